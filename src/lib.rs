//! Toggle puzzles, solved in the fewest presses and with proof: eggs, Lights Out, and the factory machines of Advent of
//! Code 2025, day 10.
//!
//! [`formats`] reads a [`Puzzle`](puzzle::Puzzle), [`solver`] solves it, and [`generate`] makes new ones.
//!
//! ```
//! use std::time::Duration;
//!
//! use eggflip::formats::{self, ReadOptions};
//! use eggflip::puzzle::Part;
//! use eggflip::solver::{Budget, Solver};
//!
//! let document = formats::read("###\n###\n###\n", &ReadOptions::default())?;
//! let puzzle = &document.entries[0].puzzle;
//!
//! let report = Solver::default().solve(puzzle, Part::Toggles, Budget::within(Duration::from_secs(10)))?;
//! let solution = report.outcome.solution().ok_or("no solution")?;
//!
//! assert!(solution.is_proven());
//! assert_eq!(puzzle.layout().names(solution.presses.odd().iter()), "A0 C0 B1 A2 C2");
//! assert!(puzzle.unmet(Part::Toggles, &solution.presses).is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

// Each module imports only from those above it.

pub mod puzzle;

pub mod formats;

pub mod solver;

mod genre;

mod levers;

mod reason;

pub mod generate;

mod game;

mod store;

mod session;

mod tui;

mod plain;

mod cli;

#[cfg(test)]
mod testing;

pub use cli::run;
#[doc(hidden)]
pub use reason::probe;
