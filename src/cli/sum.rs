//! The answer to a file of machines: the sum of their fewest presses.

use std::fmt;

use super::selection::Selection;
use super::{Status, at_once};
use crate::formats::answer::{NO_ANSWER, NO_SOLUTION};
use crate::puzzle::Part;
use crate::solver::Outcome;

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

    /// The sum of a long file, if it can be found [at once](at_once).
    pub fn at_once(selection: &Selection, part: Part) -> Option<Self> {
        let shares = at_once::gather(selection, part, |sum: &mut u128, _, outcome| {
            *sum += outcome.solution().map_or(0, |best| u128::from(best.lower_bound));
        })?;
        let presses = shares.into_iter().sum();
        Some(Self::Known { presses, lower_bound: presses })
    }

    pub fn add(&mut self, outcome: &Outcome) {
        *self = match (*self, outcome) {
            (Self::Unsolvable, _) | (_, Outcome::Unsolvable(_)) => Self::Unsolvable,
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
