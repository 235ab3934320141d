//! Stepping through a solution. The player's own game is untouched until they choose to keep a position.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::autoplay::Autoplay;
use super::{Next, Screen, status};
use crate::game::{Par, Plan, Survey, Walkthrough};
use crate::genre::Aid;
use crate::puzzle::Direction;
use crate::reason::Hint;
use crate::session::{Job, Jobs, Session};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::widgets::{self, Panel, Scene, Tone};

const PLAYING_TIME: Duration = Duration::from_secs(12);
/// Hints are sent over in batches, this often.
const BATCH: Duration = Duration::from_millis(5);

pub struct Stepper {
    job: Option<Job<News>>,
    walk: Option<Walkthrough>,
    is_proven: bool,
    autoplay: Autoplay,
    /// Whether the player has gone by single decisions, and so may be between two steps.
    is_between_steps: bool,
}

enum News {
    Plan { plan: Box<Plan>, is_proven: bool },
    Hints(Vec<Hint>),
}

impl Stepper {
    pub fn new() -> Self {
        Self {
            job: None,
            walk: None,
            is_proven: true,
            autoplay: Autoplay::lasting(PLAYING_TIME),
            is_between_steps: false,
        }
    }

    fn describe(walk: &Walkthrough, scene: &mut Scene<'_>, panel: &mut Panel) {
        let layout = scene.puzzle.layout();
        let genre = scene.genre;
        let order = |hint: &Hint| status::full_order(genre, &layout.name(hint.button), hint.advice);
        let last = walk.last_step().map(|hint| format!(": {}", order(hint))).unwrap_or_default();
        panel.group().say(Tone::Strong, format!("Step {}/{}{last}", walk.steps_taken(), walk.steps()));
        match walk.upcoming() {
            _ if walk.position().is_solved() => {
                panel.group().say(Tone::Good, "Solved").say(Tone::Plain, "Enter keeps this position.");
                return;
            }
            Some(hint) => {
                panel.group().say(Tone::Advice, format!("Next: {}", order(hint)));
                if let Some(stage) = hint.stages.last() {
                    scene.show_figure(&stage.figure);
                    panel.say(Tone::Plain, format!("{}. {}", hint.pattern, stage.text));
                }
            }
            None => _ = panel.group().say(Tone::Faint, "Thinking…"),
        }
        let name = |button| match scene.pending(button) {
            Some(count @ 2..) => format!("{}×{count}", layout.name(button)),
            _ => layout.name(button),
        };
        panel.group().list(Tone::Faint, "* To come:", walk.pending().map(name));
    }
}

fn start(jobs: &Jobs, mut survey: Survey) -> Job<News> {
    jobs.patient().start(move |reporter| {
        survey.replan(reporter.budget());
        reporter.report(News::Plan { plan: Box::new(survey.plan().clone()), is_proven: survey.is_proven() });
        let mut batch = Vec::new();
        let mut sent = Instant::now();
        survey.walk(reporter.budget(), &mut |mut hint| {
            hint.stages.drain(..hint.stages.len().saturating_sub(1));
            batch.push(hint);
            if sent.elapsed() > BATCH {
                reporter.report(News::Hints(std::mem::take(&mut batch)));
                sent = Instant::now();
            }
        });
        News::Hints(batch)
    })
}

impl Screen for Stepper {
    fn name(&self) -> &'static str {
        "A shortest solution"
    }

    fn title(&self, _: &Session) -> String {
        if self.is_proven { self.name() } else { "The best known solution, not proven shortest" }.into()
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::Stepping.into()
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        match (action, &mut self.walk) {
            (Action::Close, _) | (Action::Confirm, None) => return Next::Close,
            (Action::Point(_) | Action::Select, _) => return Next::Stay,
            (Action::Confirm, Some(walk)) => {
                session.play_all(walk.moves());
                return Next::Close;
            }
            (Action::Move(Direction::Down), Some(walk)) => _ = walk.follow(),
            (Action::Move(Direction::Up), Some(walk)) => _ = walk.retract(),
            _ => {}
        }
        self.is_between_steps = matches!(action, Action::Move(Direction::Down | Direction::Up));
        self.autoplay.update(action, self.walk.as_ref().map_or(0, Walkthrough::steps_taken));
        Next::Stay
    }

    fn tick(&mut self, now: Instant, session: &mut Session) -> Next {
        if self.job.is_none() {
            match session.advisor().survey(session.game(), session.cursor()) {
                Some(survey) => self.job = Some(start(session.jobs(), survey)),
                None if matches!(session.advisor().par(), Par::Pending) => {}
                None => return Next::Close,
            }
        }
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            match news {
                News::Plan { plan, is_proven } => {
                    self.walk = Some(Walkthrough::new(session.game(), plan.presses().clone()));
                    self.is_proven = is_proven;
                    session.adopt(*plan);
                    session.count_solution();
                }
                News::Hints(hints) => {
                    if let Some(walk) = &mut self.walk {
                        walk.extend(hints);
                    }
                }
            }
        }
        if let Some(walk) = self.walk.as_mut().filter(|_| !self.is_between_steps) {
            walk.seek(self.autoplay.tick(now, walk.steps()));
        }
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        self.autoplay.next_tick()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let game = session.game();
        let walk = self.walk.as_ref();
        let position = walk.map_or(game.position(), Walkthrough::position);
        let hint = walk.and_then(|walk| walk.upcoming().or(walk.last_step()));
        let mut scene = Scene::new(game.puzzle(), position, hint.map_or(session.cursor(), |hint| hint.button));
        scene.shows_counts = scene.genre.has(Aid::Counts) && !position.is_solved();
        scene.solution = walk.map(Walkthrough::goal);
        scene.light = hint.and_then(|hint| hint.stages.last()?.figure.ringed.first().copied());

        let mut panel = Panel::default();
        status::score(&mut panel, &scene, position, session.advisor());
        match walk {
            Some(walk) => Self::describe(walk, &mut scene, &mut panel),
            None => _ = panel.group().say(Tone::Faint, "Thinking…"),
        }
        status::goal(panel.optional(), &scene, canvas.theme);
        widgets::playfield(canvas, area, &scene, &panel);
    }
}
