//! The answer to a file of machines: the sum of their fewest presses.

use std::fmt;
use std::thread;
use std::time::Duration;

use super::Status;
use crate::formats::Entry;
use crate::formats::answer::{NO_ANSWER, NO_SOLUTION};
use crate::puzzle::Part;
use crate::solver::{Budget, Outcome, Solver};

/// Fewer machines than this are solved sooner than a thread starts.
const LEAST_SHARE: usize = 500;

/// A running sum, which one machine without an answer spoils.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sum {
    Known { presses: u128, lower_bound: u128 },
    Unknown,
    Unsolvable,
}

impl Sum {
    pub const ZERO: Self = Self::Known { presses: 0, lower_bound: 0 };

    pub fn of(outcome: &Outcome) -> Self {
        let mut sum = Self::ZERO;
        sum.add(outcome);
        sum
    }

    /// The sum of a long file, found on every core, if each machine's answer is proven at once. Any other needs a time
    /// limit, progress or a note, and so the file is left to be solved in order.
    pub fn at_once(entries: &[Entry], part: Part) -> Option<Self> {
        if entries.len() < 2 * LEAST_SHARE {
            return None;
        }
        let sum = |share: &[Entry]| -> Option<u128> {
            let mut solver = Solver::default();
            let budget = Budget::within(Duration::ZERO);
            let fewest = |entry: &Entry| {
                let outcome = solver.solve(&entry.puzzle, part, budget).ok()?.outcome;
                outcome.solution().filter(|best| best.is_proven()).map(|best| u128::from(best.lower_bound))
            };
            share.iter().map(fewest).sum()
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut shares = entries.chunks(entries.len().div_ceil(cores).max(LEAST_SHARE));
        let presses = thread::scope(|scope| {
            let own = shares.next()?;
            let others: Vec<_> =
                shares.map(|share| thread::Builder::new().spawn_scoped(scope, move || sum(share))).collect();
            Some(sum(own)? + others.into_iter().map(|other| other.ok()?.join().ok()?).sum::<Option<u128>>()?)
        })?;
        Some(Self::Known { presses, lower_bound: presses })
    }

    pub fn add(&mut self, outcome: &Outcome) {
        *self = match (*self, outcome) {
            (Self::Unsolvable, _) | (_, Outcome::Unsolvable { .. }) => Self::Unsolvable,
            (Self::Unknown, _) | (_, Outcome::Unknown) => Self::Unknown,
            (Self::Known { presses, lower_bound }, Outcome::Solved(solution)) => Self::Known {
                presses: presses + u128::from(solution.presses.total()),
                lower_bound: lower_bound + u128::from(solution.lower_bound),
            },
        };
    }

    pub fn status(self) -> Status {
        match self {
            Self::Known { .. } => Status::Success,
            Self::Unknown => Status::OutOfTime,
            Self::Unsolvable => Status::Failure,
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Known { presses, .. } => presses.fmt(formatter),
            Self::Unknown => formatter.write_str(NO_ANSWER),
            Self::Unsolvable => formatter.write_str(NO_SOLUTION),
        }
    }
}
