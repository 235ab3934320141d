//! The date where the player is. Nothing else in the program reads it.

use std::sync::Arc;
use std::time::Duration;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::Session;
use crate::game::daily::{self, Streak};

/// Tells the time in the player's own zone.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> ZonedDateTime + Send + Sync>);

impl Clock {
    pub fn new(now: impl Fn() -> ZonedDateTime + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    pub fn system() -> Self {
        Self::new(ZonedDateTime::now)
    }

    pub fn today(&self) -> Date {
        self.now().date()
    }

    fn now(&self) -> ZonedDateTime {
        self.0()
    }
}

impl Session {
    /// The date of the daily puzzle, which changes at local midnight.
    pub fn today(&self) -> Date {
        self.clock.today()
    }

    /// How long it is until [`today`](Self::today) changes.
    pub fn until_tomorrow(&self) -> Option<Duration> {
        let now = self.clock.now();
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day()).ok()?;
        now.duration_until(&midnight).try_into().ok()
    }

    pub fn streak(&self) -> Streak {
        Streak::of(&self.wins, &self.clock.now())
    }

    /// How the puzzle of `date` went, if it has been won.
    pub fn share_line(&self, date: Date) -> Option<String> {
        let win = daily::first_win(&self.wins, date)?;
        Some(daily::share_line(date, win, self.streak().on(date), !self.settings.hide_time))
    }
}
