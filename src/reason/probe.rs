//! Ways in for the benchmarks, which see only what is public. They are no part of the library's interface.

use std::sync::Arc;

use super::Target;
use crate::levers::{MOST_LEVERS, choose};
use crate::puzzle::{ButtonSet, Part, Presses, Puzzle};
use crate::solver::Budget;

/// How many levers the program chooses for the untouched puzzle, unless that is too many.
pub fn levers(puzzle: &Puzzle) -> Option<usize> {
    let decided = ButtonSet::empty(puzzle.wiring().button_count());
    choose(puzzle, &decided, MOST_LEVERS, Budget::unlimited()).ok().map(|levers| levers.len())
}

/// How many bytes of text explain `solution`.
pub fn explain(puzzle: &Arc<Puzzle>, solution: &Presses) -> usize {
    let target = Target { presses: solution, is_proven: true };
    super::explain(puzzle, Part::Toggles, target).map(|line| line.text.len()).sum()
}
