//! The elimination as a picture: a row for each cell, a column for each button, and the board on the right.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::{FASTEST_PACE, Next, Screen, autoplay_pace};
use crate::game::Game;
use crate::game::words::Words;
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Id, Layout, Part};
use crate::solver::textbook::{Reduction, Step};
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Context;
use crate::tui::session::Session;
use crate::tui::widgets::{self, Panel, Tone, bitmap};

/// Autoplay aims to take this long.
const PLAYING_TIME: Duration = Duration::from_secs(8);
/// A long jump is made in pieces of this length, so that keys are still heard.
const SLICE: Duration = Duration::from_millis(10);

pub struct Matrix {
    reduction: Reduction,
    /// How many columns should be reduced.
    destination: usize,
    is_playing: bool,
}

impl Matrix {
    /// The elimination for the game as it stands, or why there is none to watch.
    pub fn new(game: &Game) -> Result<Self, &'static str> {
        if game.part() == Part::Counters {
            return Err("The picture is of toggles. Press Tab for this machine's lights, and then v.");
        }
        let reduction = Reduction::new(game.puzzle().wiring(), game.position().unmet());
        let reduction = reduction.ok_or("This matrix is too large to picture: the limit is 16,384 cells.")?;
        Ok(Self { reduction, destination: 0, is_playing: false })
    }

    fn describe_step(&self, layout: Layout, panel: &mut Panel) {
        let (reduction, Words { cell, button, wrong, .. }) = (&self.reduction, Words::of(layout));
        let name = layout.name(Button::new(reduction.steps().len().saturating_sub(1)));
        let sentence = match reduction.steps().last() {
            None => format!(
                "Each row is one {cell}: it shows which {button}s toggle it and, on the right, whether it is {wrong}. \
                 Adding one row to another keeps both true."
            ),
            Some(Step::Free) => format!("No row that is left has {name}, so {name} is free."),
            Some(Step::Pivot { cleared, .. }) => {
                let pivot = layout.name(reduction.rows()[reduction.rank() - 1].cell);
                format!(
                    "Row {pivot} is the pivot for {name}. Adding it to {} clears the column.",
                    counted(cleared.count(), "other row")
                )
            }
        };
        if reduction.is_done() { panel.optional() } else { panel.group() }.say(Tone::Plain, sentence);
    }

    fn describe_end(&self, layout: Layout, panel: &mut Panel) {
        let (reduction, Words { button, touch, .. }) = (&self.reduction, Words::of(layout));
        match reduction.conclusion() {
            None => {}
            Some(Ok(buttons)) => {
                let label = format!("Solution, {}:", counted(buttons.count(), touch));
                panel.group().list(Tone::Good, &label, buttons.iter().map(|button| layout.name(button)));
                if reduction.free().next().is_some() {
                    let remark = format!(
                        "It leaves the free {button}s alone. Each doubles the solutions; s finds the shortest."
                    );
                    panel.optional().say(Tone::Faint, remark);
                }
            }
            Some(Err(row)) => {
                let name = layout.name(reduction.rows()[row].cell);
                panel.group().say(Tone::Bad, "No solution");
                panel.say(Tone::Plain, format!("Row {name} has no {button} left, yet says 0 = 1: a contradiction."));
            }
        }
    }
}

impl Screen for Matrix {
    fn title(&self, _: &Session) -> String {
        "Gaussian elimination, where 1 + 1 = 0".into()
    }

    fn context(&self, _: &Session) -> Context {
        Context::Matrix
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        let (done, all) = (self.reduction.steps().len(), self.reduction.button_count());
        let stride = (all * FASTEST_PACE.as_millis() as usize).div_ceil(PLAYING_TIME.as_millis() as usize);
        (self.destination, self.is_playing) = match action {
            Action::Move(Direction::Right | Direction::Down) => (done + 1, false),
            Action::Move(Direction::Left | Direction::Up) => (done.saturating_sub(1), false),
            Action::First => (0, false),
            Action::Last => (all, false),
            Action::Autoplay if self.is_playing => (done, false),
            Action::Autoplay => (done + 1, true),
            Action::Tick if self.is_playing => (done + stride, true),
            Action::Close => return Next::Close,
            _ => (self.destination, self.is_playing),
        };
        self.destination = self.destination.min(all);
        self.is_playing &= self.destination < all;
        let start = Instant::now();
        while self.reduction.steps().len() != self.destination {
            if self.reduction.steps().len() < self.destination {
                self.reduction.forward()
            } else {
                self.reduction.back()
            }
            if start.elapsed() > SLICE {
                break;
            }
        }
        if !session.game.position().is_solved() && matches!(self.reduction.conclusion(), Some(Ok(_))) {
            session.game.help.solution = true;
            session.changed();
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let (reduction, layout) = (&self.reduction, session.game.puzzle().layout());
        let mut panel = Panel::default();
        panel.say(Tone::Advice, format!("Column {}/{}", reduction.steps().len(), reduction.button_count()));
        panel.say(Tone::Strong, format!("Rank: {}", reduction.rank()));
        let free = format!("Free {}s:", Words::of(layout).button);
        panel.list(Tone::Strong, &free, reduction.free().map(|button| layout.name(button)));
        self.describe_end(layout, &mut panel);
        self.describe_step(layout, &mut panel);
        let room = widgets::beside_panel(canvas, area, &panel, |room| {
            usize::from(room.width).min(3 * usize::from(room.height))
        });
        bitmap::draw(canvas, room, reduction, layout);
    }

    fn pace(&self) -> Option<Duration> {
        match self.is_playing {
            true => Some(autoplay_pace(PLAYING_TIME, self.reduction.button_count())),
            false => (self.reduction.steps().len() != self.destination).then_some(Duration::ZERO),
        }
    }
}
