//! Stones: cells of a hunt that others flip, and that cannot be touched.
//!
//! A stone keeps its place among the buttons, with no links. So cells and buttons still share their numbers, and no
//! shortest solution presses one.

use std::sync::Arc;

use super::{Cell, CellSet, Goal, Layout, Mode, Puzzle, PuzzleError, Wiring};

impl Puzzle {
    /// Makes stones of exactly these cells of a grid of eggs, and a hunt of the board if there are any. A new stone
    /// loses its rule, and one that is a stone no longer becomes an egg that toggles only itself.
    pub fn with_stones(self, stones: &CellSet) -> Result<Self, PuzzleError> {
        let cells = self.wiring.cell_count();
        if stones.capacity() != cells {
            return Err(PuzzleError::Mismatch);
        }
        if stones.is_empty() && !self.has_stones() {
            return Ok(self);
        }
        if !matches!(self.layout, Layout::Eggs(_)) || self.goal != Goal::OFF {
            return Err(PuzzleError::StonesOutsideHunt);
        }
        if stones.count() == cells {
            return Err(PuzzleError::OnlyStones);
        }
        let rule = |cell: Cell| match (stones.contains(cell), self.is_stone(cell)) {
            (true, _) => Vec::new(),
            (false, true) => vec![cell],
            (false, false) => self.wiring.cells_of(cell.button()).to_vec(),
        };
        let wiring = Arc::new(Wiring::new(cells, self.wiring.cells().map(rule))?);
        let stones = (!stones.is_empty()).then(|| Arc::new(stones.clone()));
        Ok(Self { wiring, stones, mode: Mode::Hunt, ..self })
    }

    /// Whether any cell is a stone.
    pub fn has_stones(&self) -> bool {
        self.stones.is_some()
    }

    /// Whether this cell is flipped by others but cannot be touched. Its button changes nothing.
    pub fn is_stone(&self, cell: Cell) -> bool {
        self.stones.as_ref().is_some_and(|stones| stones.contains(cell))
    }

    /// The cells that are stones.
    pub fn stones(&self) -> CellSet {
        self.stones.as_deref().cloned().unwrap_or_else(|| CellSet::empty(self.wiring.cell_count()))
    }

    /// How many cells are stones.
    pub(crate) fn stone_count(&self) -> usize {
        self.stones.as_deref().map_or(0, CellSet::count)
    }

    /// The same stones and colours, with a wiring in which every egg toggles itself and no stone toggles anything.
    pub(super) fn rewired_among_stones(self, wiring: Arc<Wiring>) -> Result<Self, PuzzleError> {
        let cells = self.wiring.cell_count();
        if wiring.cell_count() != cells || wiring.button_count() != cells {
            return Err(PuzzleError::Mismatch);
        }
        for cell in wiring.cells() {
            if self.is_stone(cell) && !wiring.cells_of(cell.button()).is_empty() {
                return Err(PuzzleError::RuledStone(self.layout.name(cell)));
            }
            if !self.is_stone(cell) && !wiring.links(cell.button(), cell) {
                return Err(PuzzleError::EggIgnoresItself(self.layout.name(cell)));
            }
        }
        Ok(Self { wiring, ..self })
    }
}
