//! The one place that chooses how to argue, for hints, stepping and `explain` alike.

use super::board::{Amount, Board};
use super::chase::Chase;
use super::{Manner, Premises};
use crate::genre::{Genre, HintStyle};
use crate::levers::LeverBoard;

/// Lights that are no more touches than this from their goal are hinted as a hunt.
const FEW_TOUCHES: Amount = 3;

/// What an argument is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The next move.
    Hint(Manner),
    /// Every move to the win, beside the board.
    Steps,
    /// Every move in writing, where a program must be able to check each line.
    Explanation,
}

/// How the moves are found.
#[derive(Clone, Copy)]
pub(super) enum Planner<'a> {
    Clues,
    /// No argument: a touch of the solution.
    Bare,
    /// The next clue of up to three cells, whether it says to touch or to leave.
    NextDecision,
    /// The clues of up to three cells that lead to the next touch.
    NextTouch,
    /// Clues, of which only those that end in a press are told. It is for games whose players seldom say that a
    /// button is finished.
    Presses,
    Hunt,
    /// The small clues that lead to the next touch, and where there are none, as a hunt.
    Proofs,
    Chase(Chase<'a>),
    Levers(LeverBoard<'a>),
}

impl<'a> Planner<'a> {
    pub fn choose(premises: &Premises<'a>, board: &Board, purpose: Purpose) -> Self {
        if let Some(lever_board) = premises.levers {
            return Self::Levers(lever_board);
        }
        let style = Genre::of(premises.puzzle, premises.part).hints;
        match (style, purpose) {
            (_, Purpose::Hint(Manner::Bare)) => return Self::Bare,
            (HintStyle::Hunt, _) => return Self::Hunt,
            (HintStyle::Proofs, _) => return Self::Proofs,
            (_, Purpose::Explanation) => return Self::Clues,
            (HintStyle::Chase, _) if board.to_go() <= FEW_TOUCHES => return Self::Hunt,
            _ => {}
        }
        if let Some(chase) = Chase::of(premises.puzzle) {
            return Self::Chase(chase);
        }
        match purpose {
            Purpose::Hint(_) if style == HintStyle::Presses => Self::Presses,
            Purpose::Hint(Manner::EachDecision) => Self::NextDecision,
            Purpose::Hint(_) => Self::NextTouch,
            Purpose::Steps | Purpose::Explanation => Self::Clues,
        }
    }
}
