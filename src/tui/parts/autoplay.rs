//! Going through the steps of something, by key or by itself.

use std::time::{Duration, Instant};

use crate::puzzle::Direction;
use crate::tui::action::Action;

/// Any faster could not be drawn, and any slower would bore.
pub const FASTEST: Duration = Duration::from_millis(30);
const SLOWEST: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Starting,
    NextAt(Instant),
    Paused,
}

impl Pace {
    pub fn next_tick(self) -> Option<Instant> {
        if let Self::NextAt(due) = self { Some(due) } else { None }
    }
}

pub struct Autoplay {
    /// How long playing all the steps should take.
    whole: Duration,
    /// How many steps should have been taken. The screen gets there as fast as it can.
    destination: usize,
    pace: Pace,
}

impl Autoplay {
    pub fn lasting(whole: Duration) -> Self {
        Self { whole, destination: 0, pace: Pace::Paused }
    }

    /// Takes a key, with `taken` steps on show. Any key but the mouse's stops the playing.
    pub fn update(&mut self, action: Action, taken: usize) {
        self.destination = match action {
            Action::Point(_) => return,
            Action::Move(Direction::Right) => self.destination.max(taken).saturating_add(1),
            Action::Move(Direction::Left) => taken.saturating_sub(1),
            Action::First => 0,
            Action::Last => usize::MAX,
            _ => taken,
        };
        self.pace = if action == Action::Autoplay && self.pace == Pace::Paused { Pace::Starting } else { Pace::Paused };
    }

    /// How many of `all` the steps should have been taken by now.
    pub fn tick(&mut self, now: Instant, all: usize) -> usize {
        let is_due = match self.pace {
            Pace::Starting => true,
            Pace::NextAt(due) => due <= now,
            Pace::Paused => false,
        };
        if is_due {
            let ideal = self.whole.div_f64(all.max(1) as f64);
            self.destination = self.destination.saturating_add(FASTEST.div_duration_f64(ideal).ceil() as usize);
            self.pace = Pace::NextAt(now + ideal.clamp(FASTEST, SLOWEST));
        }
        if self.destination >= all {
            self.destination = all;
            self.pace = Pace::Paused;
        }
        self.destination
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.pace.next_tick()
    }
}
