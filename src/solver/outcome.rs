//! What a search ends with.

use crate::puzzle::{CellSet, Presses};

/// Presses that reach the goal, and how far from the fewest they can be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The shortest solution found.
    pub presses: Presses,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
}

impl Solution {
    /// Whether it is proven that no solution is shorter.
    pub fn is_proven(&self) -> bool {
        self.presses.total() == self.lower_bound
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The goal can be reached.
    Solved(Solution),
    /// It is proven that the goal cannot be reached.
    Unsolvable {
        /// For a puzzle of two colours, the proof: cells of which every button flips an even number, while an odd number of
        /// them are wrong.
        witness: Option<CellSet>,
    },
    /// The budget ran out before any solution was found.
    Unknown,
}

impl Outcome {
    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Unsolvable { .. } | Self::Unknown => None,
        }
    }
}

/// Why the solver refuses a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SolveError {
    #[error("the wiring is past the limit of 16,384 unknowns left for dense elimination")]
    TooDense,
    #[error("the machine is past the limit of 256 counters or buttons in part 2")]
    MachineTooLarge,
    #[error("the puzzle has no counters, so it has no part 2")]
    NoCounters,
    #[error("the wiring is past the limit of 4,096 unknowns left for dense elimination with more than two colours")]
    TooDenseForColours,
}
