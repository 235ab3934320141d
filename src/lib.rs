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
//!
//! The package has two more examples: `solve` reads any file, and `generate` makes a puzzle.
//!
//! # Features
//!
//! The default feature `player` is the game and the command line. Without it nothing needs a terminal, and the library
//! builds for `wasm32-wasip1`:
//!
//! ```toml
//! eggflip = { path = "../eggflip", default-features = false }
//! ```

#![warn(missing_docs)]
// Hints, levers and genres are here for the generator too, which needs only some of each.
#![cfg_attr(not(feature = "player"), allow(dead_code, unused_imports))]

// In the order of `docs/architecture.md`, from the model to the front ends.

pub mod puzzle;

pub mod formats;

pub mod solver;

mod genre;

mod levers;

mod reason;

pub mod generate;

#[cfg(feature = "player")]
mod game;

#[cfg(feature = "player")]
mod store;

#[cfg(feature = "player")]
mod session;

#[cfg(feature = "player")]
mod runner;

#[cfg(feature = "player")]
mod tui;

#[cfg(feature = "player")]
mod plain;

#[cfg(feature = "player")]
mod cli;

#[cfg(test)]
mod testing;

#[cfg(feature = "player")]
pub use cli::run;
#[doc(hidden)]
pub use reason::probe;
