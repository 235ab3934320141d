//! Fewest presses, with proof. There is one solver for each arithmetic, and no I/O.

mod all;
mod budget;
mod colours;
mod common_colour;
mod components;
mod count;
mod counters;
#[cfg(test)]
mod dial_tests;
mod dispatch;
mod meter;
mod modular;
mod outcome;
mod stops;
mod toggles;

pub(crate) use all::{Census, Solutions};
pub use budget::Budget;
pub(crate) use count::SolutionCount;
pub use dispatch::Solver;
pub use outcome::{Outcome, Proof, Report, Solution, SolveError};
pub(crate) use toggles::Elimination;
