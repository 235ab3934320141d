//! What a search ends with.

use crate::puzzle::{Cell, CellSet, Presses, Run, Value};

/// What the solver found out about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The solution, or why there is none.
    pub outcome: Outcome,
    /// For a puzzle of two colours, how many buttons can be chosen freely: a solvable board has 2^nullity solutions.
    pub nullity: Option<usize>,
    /// Where any one value will do, the one that the solution ends in.
    pub goal: Option<Value>,
}

impl From<Outcome> for Report {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, nullity: None, goal: None }
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The goal can be reached.
    Solved(Solution),
    /// The goal cannot be reached.
    Unsolvable(Proof),
    /// The budget ran out before any solution was found.
    Unknown,
}

impl Outcome {
    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Unsolvable(_) | Self::Unknown => None,
        }
    }
}

/// Presses that reach the goal, and how far from the fewest they can be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The shortest solution found.
    pub presses: Presses,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
    /// The same presses in an order that never jams, where cells have stops.
    pub(crate) order: Option<Box<[Run]>>,
}

impl Solution {
    /// Presses that can be made in any order.
    pub(crate) fn new(presses: Presses, lower_bound: u64) -> Self {
        Self { presses, lower_bound, order: None }
    }

    /// Whether it is proven that no solution is shorter.
    pub fn is_proven(&self) -> bool {
        self.presses.total() == self.lower_bound
    }

    /// The presses in an order in which they can be made.
    pub fn runs(&self) -> Vec<Run> {
        match &self.order {
            Some(order) => order.to_vec(),
            None => self.presses.runs(),
        }
    }
}

/// Why a goal cannot be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// Every button flips an even number of these cells, while an odd number of them are wrong.
    Parity(CellSet),
    /// No press changes the sum of some cells' values, each times its weight, while the goal needs that sum changed.
    Sum {
        /// The cells, in order, with their weights.
        weights: Vec<(Cell, Value)>,
        /// The sum is taken modulo this.
        modulus: Value,
    },
    /// The stops leave only so many settings of the cells within reach, the start among them, and none is the goal.
    Reach(u64),
    /// Every way was ruled out, with no short reason.
    Exhaustion,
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
    #[error("the puzzle is past the limit of 512 dials or switches that turn by different amounts")]
    TooManyDials,
    #[error("the dials' numbers of positions are past the limit of 10^15 for their least common multiple")]
    TooManyPositions,
    #[error("the dials are past the limit of 50 million settings with \"wrap: no\"")]
    TooManySettings,
    #[error("the puzzle is past the limit of 128 switches with \"wrap: no\", or 64 that reverse")]
    TooManySwitches,
}
