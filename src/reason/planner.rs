//! The one place that chooses how to argue, for hints, stepping and `explain` alike.

use super::Situation;
use super::board::{Amount, Board};
use super::chase::Chase;
use crate::genre::{Aid, Genre, HintStyle};
use crate::levers::Standing;

/// Lights that are no more touches than this from their goal are hinted as a hunt.
const FEW_TOUCHES: Amount = 3;

/// What an argument is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The next move.
    Hint,
    /// Every move to the win, beside the board.
    Steps,
    /// Every move in writing, where a program must be able to check each line.
    Explanation,
}

/// How the moves are found.
#[derive(Clone, Copy)]
pub(super) enum Planner<'a> {
    Clues,
    /// Clues of up to three cells, and the offer of a lever once there is none.
    SmallClues,
    /// Clues, of which only those that end in a press are told. It is for games whose players seldom say that a
    /// button is finished.
    Presses,
    Hunt,
    /// The small clues that lead to the next touch, and where there are none, as a hunt.
    Proofs,
    Chase(Chase<'a>),
    Levers(Standing<'a>),
}

impl<'a> Planner<'a> {
    pub fn choose(situation: &Situation<'a>, board: &Board, purpose: Purpose) -> Self {
        if let Some(standing) = situation.levers {
            return Self::Levers(standing);
        }
        let genre = Genre::of(situation.puzzle, situation.part);
        let style = genre.hints;
        match (style, purpose) {
            (HintStyle::Hunt, _) => return Self::Hunt,
            (HintStyle::Proofs, _) => return Self::Proofs,
            (_, Purpose::Explanation) => return Self::Clues,
            (HintStyle::Chase, _) if board.to_go() <= FEW_TOUCHES => return Self::Hunt,
            _ => {}
        }
        match Chase::of(situation.puzzle) {
            Some(chase) => Self::Chase(chase),
            None if style == HintStyle::Presses && purpose == Purpose::Hint => Self::Presses,
            None if genre.has(Aid::Levers) && purpose == Purpose::Hint => Self::SmallClues,
            None => Self::Clues,
        }
    }
}
