//! The date where the player is, which nothing else in the program reads, and the seeds that start from it.

use std::sync::Arc;

use jiff::ZonedDateTime;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::generate::FRESH_SEEDS;

/// Tells the time in the player's own zone.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> ZonedDateTime + Send + Sync>);

impl Clock {
    pub fn new(now: impl Fn() -> ZonedDateTime + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    /// Tests of the binary stop it, at the time in `EGGFLIP_TEST_NOW`.
    pub fn system() -> Self {
        let stopped = || std::env::var("EGGFLIP_TEST_NOW").ok()?.parse::<DateTime>().ok();
        match stopped().and_then(|time| time.to_zoned_datetime(TimeZone::UTC).ok()) {
            Some(time) => Self::new(move || time.clone()),
            None => Self::new(ZonedDateTime::now),
        }
    }

    pub fn today(&self) -> Date {
        self.now().date()
    }

    pub(super) fn seeds(&self) -> Seeds {
        Seeds(Xoshiro256PlusPlus::seed_from_u64(self.now().timestamp().as_nanosecond() as u64))
    }

    pub(super) fn now(&self) -> ZonedDateTime {
        self.0()
    }
}

/// The seeds of new puzzles. They follow from the moment that a session began, so a stopped clock repeats them.
pub struct Seeds(Xoshiro256PlusPlus);

impl Seeds {
    pub fn draw(&mut self) -> u64 {
        self.0.random_range(FRESH_SEEDS)
    }
}
