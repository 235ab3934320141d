//! What the benchmarks share. They use only the documented library, so the same files can time any release.

#![allow(dead_code, reason = "each benchmark uses some of it")]

use eggflip::formats::{self, Reading};
use eggflip::puzzle::{Part, Puzzle};
use eggflip::solver::{Budget, Report, Solver};

/// The first puzzle of a text.
pub fn puzzle(text: &str) -> Puzzle {
    formats::read_any(text, &Reading::default()).unwrap().entries.swap_remove(0).puzzle
}

/// Solves with a new solver, which has no elimination to reuse.
pub fn solve(puzzle: &Puzzle, budget: Budget<'_>) -> Report {
    Solver::default().solve(puzzle, Part::Toggles, budget).unwrap()
}
