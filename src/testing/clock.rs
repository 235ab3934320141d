//! A clock that tests set.

use std::sync::{Arc, Mutex};

use jiff::ZonedDateTime;
use jiff::civil::{Date, DateTime, date};
use jiff::tz::TimeZone;

use crate::runner::Clock;

/// The date in every test that does not choose its own: a Monday.
pub const TODAY: Date = date(2026, 12, 28);

/// A clock that stands still until a test sets it.
#[derive(Clone)]
pub struct WallClock(Arc<Mutex<ZonedDateTime>>);

impl WallClock {
    pub fn set(&self, now: ZonedDateTime) {
        *self.0.lock().unwrap() = now;
    }

    pub fn clock(&self) -> Clock {
        let hands = Arc::clone(&self.0);
        Clock::new(move || hands.lock().unwrap().clone())
    }
}

impl Default for WallClock {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(noon())))
    }
}

pub fn noon() -> ZonedDateTime {
    TODAY.at(12, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).unwrap()
}

/// A clock that stays at noon of [`TODAY`].
pub fn clock() -> Clock {
    WallClock::default().clock()
}

/// The zone is given by its rule, so that no test needs the system's list of them.
pub fn in_los_angeles(time: DateTime) -> ZonedDateTime {
    time.to_zoned_datetime(TimeZone::posix("PST8PDT,M3.2.0,M11.1.0").unwrap()).unwrap()
}
