//! What single cells force, and where a game is best begun.

use super::{Game, Waves};
use crate::genre::Opening;
use crate::genre::Shades;
use crate::puzzle::{Button, Cell, Point};
use crate::reason::{self, Premises};

impl Game {
    /// Whether some cell has just one undecided button left.
    pub fn has_forced_move(&self) -> bool {
        self.forcing_cell().is_some()
    }

    fn forcing_cell(&self) -> Option<Cell> {
        self.puzzle().wiring().cells().find(|&cell| self.position().last_source(self.puzzle(), cell).is_some())
    }

    /// Every move that single cells force. Beside levers there is none, since all that is forced has followed already.
    pub fn forced_waves(&self, cursor: Button) -> Waves {
        let position = self.position();
        if position.has_levers() {
            return Waves::new();
        }
        let premises = Premises {
            puzzle: self.puzzle(),
            part: self.part(),
            made: position.presses(),
            decided: position.decided(),
            levers: None,
            latest: &[],
            cursor,
            shades: Shades::default(),
        };
        let mut waves = Waves::new();
        for wave in reason::sweep(&premises) {
            waves.push(wave.into_iter().flat_map(|(button, advice)| position.settling(button, advice)).collect());
        }
        waves
    }

    pub fn opening_cursor(&self) -> Button {
        let geometry = self.puzzle().geometry();
        let wiring = self.puzzle().wiring();
        let position = self.position();
        let size = geometry.size();
        let middle = size.cell(Point { column: size.width() / 2, row: size.height() / 2 }).unwrap_or_default();
        let cell = match self.genre().opening {
            Opening::FirstButton => None,
            Opening::WrongCell => {
                let has_few_arms = |egg: Cell| wiring.cells_of(egg.button()).len() < 4;
                position
                    .unmet()
                    .iter()
                    .min_by_key(|&egg| (has_few_arms(egg), geometry.distance_squared(egg, middle), egg))
            }
            Opening::ForcingCell => self.forcing_cell(),
        };
        cell.map_or(geometry.first(), Cell::button)
    }
}
