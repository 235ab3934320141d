//! Fewest presses, with proof. There is one solver for each arithmetic, and no I/O.

mod budget;
mod counters;
mod outcome;
mod toggles;

pub use budget::Budget;
pub use outcome::{Outcome, Solution, SolveError};
pub use toggles::Elimination;
pub(crate) use toggles::fewest_if_small;
