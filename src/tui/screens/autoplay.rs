//! Going through the steps of something, by key or by itself.

use std::time::{Duration, Instant};

use crate::puzzle::Direction;
use crate::tui::action::Action;

/// Any faster could not be drawn, and any slower would bore.
const FASTEST: Duration = Duration::from_millis(30);
const SLOWEST: Duration = Duration::from_millis(900);

pub struct Autoplay {
    /// How long playing all the steps should take.
    whole: Duration,
    /// How many steps should have been taken. The screen gets there as fast as it can.
    destination: usize,
    is_playing: bool,
    due: Option<Instant>,
}

impl Autoplay {
    pub fn lasting(whole: Duration) -> Self {
        Self { whole, destination: 0, is_playing: false, due: None }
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
        self.is_playing = action == Action::Autoplay && !self.is_playing;
        self.due = None;
    }

    /// How many of `all` the steps should have been taken by now.
    pub fn tick(&mut self, now: Instant, all: usize) -> usize {
        if self.is_playing && self.due.is_none_or(|due| due <= now) {
            let ideal = self.whole.div_f64(all.max(1) as f64);
            self.destination = self.destination.saturating_add(FASTEST.div_duration_f64(ideal).ceil() as usize);
            self.due = Some(now + ideal.clamp(FASTEST, SLOWEST));
        }
        self.is_playing &= self.destination < all;
        self.destination = self.destination.min(all);
        self.destination
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.due.filter(|_| self.is_playing)
    }
}
