//! Stepping through a solution, or seeing it whole. The player's own game is untouched until they choose to keep a
//! position.

mod view;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::autoplay::Autoplay;
use super::{Next, Screen, cursor};
use crate::game::{Par, Plan, Survey, Walkthrough};
use crate::puzzle::{Button, Direction};
use crate::reason::Hint;
use crate::session::{Job, Jobs, Session};
use crate::tui::action::Action;
use crate::tui::animation::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};

const PLAYING_TIME: Duration = Duration::from_secs(12);
/// Hints are sent over in batches, this often.
const BATCH: Duration = Duration::from_millis(5);

pub struct Stepper {
    job: Option<Job<News>>,
    walk: Option<Walkthrough>,
    is_proven: bool,
    autoplay: Autoplay,
    animation: Option<Animation>,
    /// Whether the player has gone by single decisions, and so may be between two steps.
    is_between_steps: bool,
    shows_reason: bool,
    shows_answer: bool,
    /// The part of the answer to keep in view, on a board that scrolls.
    answer_focus: Button,
}

enum News {
    Plan { plan: Box<Plan>, is_proven: bool },
    Hints(Vec<Hint>),
}

impl Stepper {
    pub fn at_first_step(session: &Session) -> Self {
        Self {
            job: None,
            walk: None,
            is_proven: true,
            autoplay: Autoplay::lasting(PLAYING_TIME),
            animation: None,
            is_between_steps: false,
            shows_reason: false,
            shows_answer: false,
            answer_focus: session.cursor(),
        }
    }

    pub fn at_answer(session: &Session) -> Self {
        Self { shows_answer: true, ..Self::at_first_step(session) }
    }

    /// Goes to the step that has been asked for. A single step, on or back, ripples as a touch does.
    fn seek(&mut self, now: Instant, session: &Session) {
        if self.is_between_steps {
            return;
        }
        let Some(walk) = &mut self.walk else { return };
        let taken = walk.steps_taken();
        let wanted = self.autoplay.tick(now, walk.steps());
        let is_animated = !session.settings().no_animation && session.game().genre().widget.is_board();
        let before = (is_animated && taken.abs_diff(wanted) == 1).then(|| walk.position().clone());
        walk.seek(wanted);
        if walk.steps_taken() == taken {
            return;
        }
        let step = if wanted > taken { walk.last_step() } else { walk.upcoming() };
        self.animation = before.zip(step).map(|(before, step)| {
            Animation::of_change(session.game().puzzle(), &before, walk.position(), step.button.cell(), now)
        });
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
        if self.shows_answer { Context::Answer } else { Context::Stepping }.into()
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        match (action, &mut self.walk) {
            (Action::Close, _) | (Action::Confirm, None) => return Next::Close,
            (Action::Point(_) | Action::Select, _) => return Next::Stay,
            (Action::ShowReason, _) => self.shows_reason = !self.shows_reason,
            (Action::ShowAnswer, _) => self.shows_answer = !self.shows_answer,
            (Action::Move(direction) | Action::Leap(direction), _) if self.shows_answer => {
                let game = session.game();
                let leap = Action::Leap(direction);
                self.answer_focus = cursor::follow(leap, game.puzzle(), game.genre(), self.answer_focus, None);
                return Next::Stay;
            }
            (Action::Confirm, Some(walk)) => {
                // The leaves before the first step are shown, but the player has not asked for them.
                if walk.steps_taken() > 0 || self.is_between_steps {
                    session.play_all(walk.moves());
                }
                return Next::Close;
            }
            (Action::Move(direction @ (Direction::Down | Direction::Up)), Some(walk)) => {
                _ = if direction == Direction::Down { walk.follow() } else { walk.retract() };
                self.is_between_steps = true;
                self.animation = None;
            }
            _ => self.is_between_steps = false,
        }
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
        self.seek(now, session);
        Animation::run(&mut self.animation, now);
        Next::Stay
    }

    fn next_tick(&self) -> Option<Instant> {
        let frame = self.animation.as_ref().and_then(Animation::next_frame);
        frame.into_iter().chain(self.autoplay.next_tick()).min()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, session, canvas, area);
    }
}
