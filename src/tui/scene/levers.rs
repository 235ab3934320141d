//! How a board shows its levers. An egg is two things: as a button it is undecided, a lever or a follower, which its face
//! says; as a cell it is still open, kept and so faded, or left over and so ringed.

use super::{Decisions, Face, Piece, Question, Scene, Sign};
use crate::levers::Role;
use crate::puzzle::{Button, Cell, CellSet};

impl Scene<'_> {
    /// What a touch of `button` changes. Where followers answer it, that is only its net effect.
    pub fn reach_of(&self, button: Button) -> Vec<Cell> {
        self.levers.reach_of(self.puzzle.wiring(), button)
    }

    /// Links a follower to the cell that it keeps.
    pub(super) fn show_link(&mut self, button: Button) {
        if let Some(Role::Follower(keeps)) = self.position.levers().role(button) {
            self.links.push([button.cell(), keeps]);
        }
    }

    pub fn links(&self) -> &[[Cell; 2]] {
        &self.links
    }

    pub fn leftovers(&self) -> &CellSet {
        self.leftovers.get_or_init(|| {
            let mut cells = CellSet::empty(self.puzzle.wiring().cell_count());
            if self.position.has_levers() {
                for column in &self.position.table(self.puzzle).columns {
                    cells.insert(column.cell);
                }
            }
            cells
        })
    }

    /// Gives a piece the face of its role or its gain. Returns the ring of a leftover.
    pub(super) fn write_role(&self, piece: &mut Piece, cell: Cell) -> Option<Sign> {
        if !self.shows_decisions() {
            return None;
        }
        let button = cell.button();
        let is_asked_why = matches!(self.question, Question::Reason(_));
        let gain = self.gains.map_or(0, |gains| gains.of(button));
        let role = self.position.levers().role(button);
        match role {
            Some(Role::Lever(row)) => piece.face = Face::Lever(row.letter()),
            Some(Role::Follower(_)) => piece.face = Face::Follower,
            // Arms say more than a gain does.
            None if gain > 0 && !is_asked_why && !matches!(piece.face, Face::Arms(_)) => piece.face = Face::Gain(gain),
            None => {}
        }
        if !self.position.has_levers() || is_asked_why {
            return None;
        }
        if self.decisions == Decisions::WithLeftovers && self.leftovers().contains(cell) {
            return Some(Sign::Ringed);
        }
        let is_kept = self.position.lever_board(self.puzzle).is_closed(cell) && !self.position.unmet().contains(cell);
        let is_in_play = matches!(role, Some(Role::Lever(_))) || self.on_cell(cell).iter().next().is_some();
        piece.is_faded = is_kept && !is_in_play;
        None
    }
}
