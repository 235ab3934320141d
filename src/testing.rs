//! Plain, slow ways to the truth, for tests to hold the real code against.

use std::sync::{Arc, Mutex};

use jiff::ZonedDateTime;
use jiff::civil::{Date, DateTime, date};
use jiff::tz::TimeZone;
use proptest::test_runner::{Config, RngSeed};

use crate::formats::{self, Reading};
use crate::puzzle::{Button, ButtonSet, Cell, Id, Puzzle, Wiring};
use crate::session::Clock;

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
        Self(Arc::new(Mutex::new(TODAY.at(12, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).unwrap())))
    }
}

/// A clock that stays at noon of [`TODAY`].
pub fn clock() -> Clock {
    WallClock::default().clock()
}

/// The zone is given by its rule, so that no test needs the system's list of them.
pub fn in_los_angeles(time: DateTime) -> ZonedDateTime {
    time.to_zoned_datetime(TimeZone::posix("PST8PDT,M3.2.0,M11.1.0").unwrap()).unwrap()
}

/// A property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1222), failure_persistence: None, ..Config::default() }
}

/// The first puzzle of a text.
pub fn puzzle(text: &str) -> Puzzle {
    formats::read_any(text, &Reading::default()).unwrap().entries.remove(0).puzzle
}

/// Every set of up to `largest` of so many cells, smallest first.
pub fn small_sets(cells: usize, largest: usize) -> impl Iterator<Item = Vec<Cell>> {
    let grow = move |sets: &Vec<Vec<Cell>>| {
        let longer = sets.iter().flat_map(|set| {
            let after = set.last().map_or(0, |last| last.index() + 1);
            (after..cells).map(move |cell| [&set[..], &[Cell::new(cell)]].concat())
        });
        Some(longer.collect())
    };
    std::iter::successors(Some(vec![Vec::new()]), grow).skip(1).take(largest).flatten()
}

/// The definition of a clue: the undecided button that toggles an odd number of `cells`, if there is just one.
pub fn decided_by(wiring: &Wiring, decided: &ButtonSet, cells: &[Cell]) -> Option<Button> {
    let is_odd = |&button: &Button| wiring.cells_of(button).iter().filter(|cell| cells.contains(cell)).count() % 2 == 1;
    let mut buttons = wiring.buttons().filter(|&button| !decided.contains(button)).filter(is_odd);
    buttons.next().filter(|_| buttons.next().is_none())
}
