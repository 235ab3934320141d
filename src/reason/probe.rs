//! Ways in for the benchmarks, which see only what is public. They are no part of the library's interface.

use std::sync::Arc;

use super::{Manner, Situation, Target};
use crate::levers::{MOST_LEVERS, choose};
use crate::puzzle::{Button, ButtonSet, Part, Presses, Puzzle};
use crate::solver::Budget;

/// The button and the pattern of the hint on the way to `solution`, once the buttons of `decided` are settled as it has them.
pub fn hint(puzzle: &Arc<Puzzle>, solution: &Presses, decided: &ButtonSet) -> Option<(Button, &'static str)> {
    let mut made = Presses::none(decided.capacity());
    decided.iter().for_each(|button| made[button] = solution[button]);
    let situation = Situation {
        puzzle,
        part: Part::Toggles,
        made: &made,
        decided,
        levers: None,
        latest: &[],
        cursor: Button::default(),
    };
    let target = Target { presses: solution, is_proven: true };
    let hint = super::hint(&situation, target, Manner::EachDecision, Budget::unlimited())?;
    Some((hint.button, hint.pattern.unwrap_or_default()))
}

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
