//! The rules of a position once it has a lever. Whatever is touched, the followers answer at once, so the cells that
//! they keep are never wrong.

use super::{Move, Position, Replaced};
use crate::genre::{Aid, Genre};
use crate::levers::{Follower, LeverBoard, Levers, Role, Row, Table};
use crate::puzzle::{Button, Cell, CellSet, Goal, Puzzle};

/// A move that only levers have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeverMove {
    /// Make a lever of a button, even one that was decided.
    PutOff(Button),
    /// The last undecided button that flips the cell is to keep it right.
    Follow(Button, Cell),
    /// Where any one colour will do, settle on this one. Followers have to know.
    Aim(u8),
    Pull(Row),
    Combine {
        from: Row,
        into: Row,
    },
    /// That the table proves the board impossible.
    Claim,
}

impl LeverMove {
    pub(super) fn button(self) -> Option<Button> {
        match self {
            Self::PutOff(button) | Self::Follow(button, _) => Some(button),
            Self::Aim(_) | Self::Pull(_) | Self::Combine { .. } | Self::Claim => None,
        }
    }
}

impl Position {
    pub fn levers(&self) -> &Levers {
        &self.levers
    }

    pub fn has_levers(&self) -> bool {
        !self.levers.is_empty()
    }

    pub fn lever_board<'a>(&'a self, puzzle: &'a Puzzle) -> LeverBoard<'a> {
        LeverBoard { puzzle, levers: &self.levers, decided: &self.decided, wrong: &self.unmet }
    }

    pub fn table(&self, puzzle: &Puzzle) -> Table {
        Table::of(self.lever_board(puzzle))
    }

    /// The witness, once the player has claimed that the board is impossible.
    pub fn proof(&self) -> Option<&CellSet> {
        self.proof.as_ref()
    }

    pub(super) fn allows_lever_move(&self, puzzle: &Puzzle, lever_move: LeverMove) -> bool {
        let is_row = |row| self.levers.rows().has(row);
        let lacks_aim = *puzzle.goal() == Goal::Same && self.aim.is_none();
        match lever_move {
            LeverMove::PutOff(button) => {
                let is_free = self.levers.role(button).is_none() && !self.levers.is_full();
                is_free && Genre::of(puzzle, self.part).has(Aid::Levers)
            }
            _ if !self.has_levers() => false,
            LeverMove::Aim(colour) => lacks_aim && colour < 2,
            _ if lacks_aim => false,
            LeverMove::Follow(button, cell) => {
                puzzle.geometry().has(cell) && self.last_source(puzzle, cell) == Some(button)
            }
            LeverMove::Pull(row) => is_row(row),
            LeverMove::Combine { from, into } => from != into && is_row(from) && is_row(into),
            LeverMove::Claim => self.table(puzzle).proof(self.lever_board(puzzle)).is_ok(),
        }
    }

    /// Whether one of the usual moves is allowed beside levers. None may undo a decision that a follower relies on.
    pub(super) fn allows_beside_levers(&self, a_move: Move) -> bool {
        match a_move {
            Move::Press(button, _) => !matches!(self.levers.role(button), Some(Role::Follower(_))),
            Move::TakeBack(button, _) => self.levers.followers().is_empty() && self.levers.role(button).is_none(),
            Move::Leave(button) => !self.decided.contains(button),
            Move::Restart | Move::Lever(_) => true,
        }
    }

    pub(super) fn apply_lever_move(&mut self, puzzle: &Puzzle, lever_move: LeverMove) -> Replaced {
        match lever_move {
            LeverMove::PutOff(button) => {
                self.levers.add_lever(button);
                return self.give_role(puzzle, button, false);
            }
            LeverMove::Follow(button, keeps) => {
                self.levers.add_follower(Follower { button, keeps });
                // A board that is all the other colour has no wrong cell, but followers keep to the aim.
                let is_wrong = self.aim.map_or(self.unmet.contains(keeps), |aim| self.value(keeps) != u64::from(aim));
                return self.give_role(puzzle, button, is_wrong);
            }
            LeverMove::Aim(colour) => self.set_aim(puzzle, Some(colour)),
            LeverMove::Pull(row) => self.touch_with_followers(puzzle, self.levers.levers_of(row)),
            LeverMove::Combine { from, into } => self.levers.combine(from, into),
            LeverMove::Claim => self.proof = self.table(puzzle).proof(self.lever_board(puzzle)).ok(),
        }
        Replaced::Lever(lever_move)
    }

    pub(super) fn undo_lever_move(&mut self, puzzle: &Puzzle, lever_move: LeverMove) {
        match lever_move {
            LeverMove::Aim(_) => self.set_aim(puzzle, None),
            LeverMove::Claim => self.proof = None,
            LeverMove::Pull(row) => self.touch_with_followers(puzzle, self.levers.levers_of(row)),
            LeverMove::Combine { from, into } => self.levers.separate(from, into),
            // These are undone from what their button was.
            LeverMove::PutOff(_) | LeverMove::Follow(..) => {}
        }
    }

    pub(super) fn touch_with_followers(&mut self, puzzle: &Puzzle, buttons: Vec<Button>) {
        let ripple = self.levers.ripple(puzzle.wiring(), buttons);
        for button in ripple.waves.into_iter().flatten() {
            self.touch_alone(puzzle, button);
        }
    }

    /// Touches a button and settles it, with no answer from the followers. That is for showing a ripple half way.
    pub fn touch_alone(&mut self, puzzle: &Puzzle, button: Button) {
        self.set_tally(puzzle, button, self.tally[button] ^ 1);
        self.decided.insert(button);
    }

    fn give_role(&mut self, puzzle: &Puzzle, button: Button, is_touched: bool) -> Replaced {
        let replaced = Replaced::Role { button, tally: self.tally[button], is_decided: self.decided.contains(button) };
        if is_touched {
            self.touch_alone(puzzle, button);
        }
        self.decided.insert(button);
        replaced
    }

    fn set_aim(&mut self, puzzle: &Puzzle, aim: Option<u8>) {
        self.aim = aim;
        self.judge(puzzle, puzzle.wiring().cells());
    }
}
