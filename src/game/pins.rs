//! Cells that the player weighs together: the pinned ones, and the cursor's.

use super::Position;
use crate::puzzle::{Button, ButtonSet, Cell, Puzzle};
use crate::reason::LARGEST_CLUE;

#[derive(Default)]
pub struct Pins {
    /// The newest first.
    cells: Vec<Cell>,
    /// Whether they are a whole clue, which the cursor no longer adds to.
    is_held: bool,
}

/// Some cells, and the undecided buttons that flip them.
pub struct Comparison {
    pub cells: Vec<Cell>,
    /// Those that flip an odd number of the cells.
    pub left_over: ButtonSet,
    pub cancelled: Vec<Button>,
}

impl Pins {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    /// Pins or unpins `cell`, and returns any pin that had to make room.
    pub fn toggle(&mut self, cell: Cell) -> Option<Cell> {
        if self.is_held {
            *self = Self::default();
        }
        match self.cells.iter().position(|&pin| pin == cell) {
            Some(place) => _ = self.cells.remove(place),
            None => self.cells.insert(0, cell),
        }
        // The cursor's cell makes up the last of a clue.
        if self.cells.len() == LARGEST_CLUE { self.cells.pop() } else { None }
    }

    pub fn compare(&self, puzzle: &Puzzle, position: &Position, cursor: Cell) -> Comparison {
        let mut cells = self.cells.clone();
        if !self.is_held {
            cells.push(cursor);
        }
        cells.sort_unstable();
        cells.dedup();
        let sources = || cells.iter().flat_map(|&cell| position.sources(puzzle, cell));
        let mut left_over = ButtonSet::empty(puzzle.wiring().button_count());
        for button in sources() {
            left_over.flip(button);
        }
        let cancelled = sources().filter(|&button| !left_over.contains(button)).collect();
        Comparison { cells, left_over, cancelled }
    }

    /// If the comparison leaves one button, keeps it as it is wherever the cursor goes, and returns that button.
    pub fn hold(&mut self, puzzle: &Puzzle, position: &Position, cursor: Cell) -> Option<Button> {
        let Comparison { cells, left_over, .. } = self.compare(puzzle, position, cursor);
        if self.is_empty() || left_over.count() != 1 {
            return None;
        }
        *self = Self { cells, is_held: true };
        left_over.iter().next()
    }
}
