//! Toggle puzzles: buttons wired to cells, with a goal.

#![warn(missing_docs)]

pub mod formats;
pub mod puzzle;
pub mod solver;
