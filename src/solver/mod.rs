//! Fewest presses, with proof. There is one solver for each arithmetic, and no I/O.

mod all;
mod budget;
mod colours;
mod common_colour;
mod components;
mod counters;
mod dispatch;
mod meter;
mod outcome;
mod toggles;

pub(crate) use all::{Census, Solutions};
pub use budget::Budget;
pub use dispatch::{Report, Solver};
pub use outcome::{Outcome, Solution, SolveError};
pub use toggles::Elimination;
