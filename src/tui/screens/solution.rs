//! Stepping through a solution. The player's own game is untouched until they choose to keep a position.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Next, Screen, autoplay_pace, status};
use crate::game::{Advice, Walkthrough};
use crate::puzzle::{Button, Layout, Part};
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Context;
use crate::tui::session::Session;
use crate::tui::widgets::{self, Mark, Panel, Scene, Tone};

/// Autoplay aims to take this long.
const PLAYING_TIME: Duration = Duration::from_secs(12);

pub struct Solution {
    walk: Walkthrough,
    motion: Motion,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    Still,
    Playing,
    /// Going to the end as fast as the screen allows.
    Rushing,
}

impl Solution {
    pub fn new(walk: Walkthrough) -> Self {
        Self { walk, motion: Motion::Still }
    }

    /// Lists the steps with the last one taken in brackets, leaving out those long past.
    fn list_steps(&self, layout: Layout, part: Part, panel: &mut Panel) {
        const LOOK_BACK: usize = 8;
        let (taken, all) = self.walk.progress();
        let skipped = if all > 6 * LOOK_BACK { taken.saturating_sub(LOOK_BACK) / LOOK_BACK * LOOK_BACK } else { 0 };
        let name = |(place, (button, advice)): (usize, (Button, Advice))| {
            let name = match (advice, part) {
                (Advice::Press(count), Part::Counters) => format!("{}×{count}", layout.name(button)),
                (Advice::TakeBack(count), _) => format!("{}×-{count}", layout.name(button)),
                _ => layout.name(button),
            };
            if place + 1 == taken { format!("[{name}]") } else { name }
        };
        let label = format!("{} Steps:{}", Mark::Pending.sides()[0], if skipped > 0 { " …" } else { "" });
        panel.group().list(Tone::Faint, &label, self.walk.steps().enumerate().skip(skipped).map(name));
    }
}

impl Screen for Solution {
    fn title(&self, _: &Session) -> String {
        if self.walk.is_proven() { "A shortest solution" } else { "The best known solution, not proven shortest" }
            .into()
    }

    fn context(&self, _: &Session) -> Context {
        Context::Solution
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        let motion = std::mem::replace(&mut self.motion, Motion::Still);
        match action {
            Action::Move(Direction::Right) | Action::Select => self.walk.step_on(),
            Action::Move(Direction::Left) => self.walk.step_back(),
            Action::Move(Direction::Down) => _ = self.walk.decide(),
            Action::Move(Direction::Up) => self.walk.undecide(),
            Action::First => self.walk.rewind(0),
            Action::Last => {
                self.motion = Motion::Rushing;
                self.walk.hurry();
            }
            Action::Autoplay if motion == Motion::Still => {
                self.motion = Motion::Playing;
                self.walk.step_on();
            }
            Action::Tick => {
                self.motion = motion;
                if motion == Motion::Rushing { self.walk.hurry() } else { self.walk.step_on() }
            }
            Action::Point(_) => self.motion = motion,
            Action::Confirm => {
                for step in self.walk.moves() {
                    session.play(step);
                    session.game.cursor = step.button().unwrap_or(session.game.cursor);
                }
                return Next::GAME;
            }
            Action::Close => return Next::Close,
            _ => {}
        }
        if self.walk.upcoming().is_none() {
            self.motion = Motion::Still;
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let (walk, puzzle) = (&self.walk, session.game.puzzle());
        let (position, layout) = (walk.position(), puzzle.layout());
        let last = walk.followed().iter().rfind(|hint| hint.advice != Advice::Leave);
        let focus = last.or(walk.upcoming()).map_or(session.game.cursor, |hint| hint.button);
        let mut scene = Scene::new(puzzle, position, focus);
        let mut panel = Panel::default();
        scene.mark_buttons(Mark::Pending, puzzle.wiring().buttons().filter(|&button| walk.is_pending(button)));

        status::score(&mut panel, layout, position, &session.advisor);
        let (taken, all) = walk.progress();
        let step = last.map(|hint| format!(": {}", hint.full_order(layout))).unwrap_or_default();
        panel.group().say(Tone::Advice, format!("Step {taken}/{all}{step}"));
        if let Some(hint) = last {
            scene.mark_buttons(Mark::Cursor, [hint.button]);
            status::reach(&mut panel, &mut scene, hint.button);
        }
        match walk.upcoming() {
            Some(hint) => {
                scene.mark_buttons(Mark::Hint, [hint.button]);
                scene.mark_cells(Mark::Clue, hint.clue().into_iter().flat_map(|clue| &clue.cells).copied());
                panel.group().say(Tone::Plain, format!("Next: {}", hint.sentence(puzzle, position)));
            }
            None => _ = panel.group().say(Tone::Good, "Solved").say(Tone::Plain, "Enter keeps this position."),
        }
        self.list_steps(layout, position.part(), &mut panel);
        widgets::playfield(canvas, area, &scene, &panel);
    }

    fn pace(&self) -> Option<Duration> {
        match self.motion {
            Motion::Still => None,
            Motion::Playing => Some(autoplay_pace(PLAYING_TIME, self.walk.progress().1)),
            Motion::Rushing => Some(Duration::ZERO),
        }
    }
}
