//! Fewest presses, with proof. There is one solver for each arithmetic, and no I/O.

mod budget;
mod outcome;

pub use budget::Budget;
pub use outcome::{Outcome, Solution, SolveError};
