//! The answer to a file of machines: the sum of their fewest presses.

use super::Status;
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
