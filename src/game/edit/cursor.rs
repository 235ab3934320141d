//! The editor's cursor, which typing moves on row by row.

use crate::puzzle::{Cell, Geometry, Puzzle};

pub(super) struct Cursor {
    /// It may be a hole.
    place: Cell,
    /// What it is a place of.
    geometry: Geometry,
    /// Whether the last cell has just been typed, so that another digit would overwrite it.
    has_run_out: bool,
}

impl Cursor {
    /// Where typing starts.
    pub fn at_first_cell(puzzle: &Puzzle) -> Self {
        let geometry = puzzle.geometry();
        let top_left = geometry.size().reading_order().find(|&cell| geometry.has(cell));
        Self { place: top_left.unwrap_or_default(), geometry, has_run_out: false }
    }

    pub fn place(&self) -> Cell {
        self.place
    }

    pub fn move_to(&mut self, place: Cell) {
        self.place = place;
        self.has_run_out = false;
    }

    /// Moves on, and returns the cell that a digit is for, unless there is none left.
    pub fn advance(&mut self) -> Option<Cell> {
        if self.has_run_out {
            return None;
        }
        let typed = self.place;
        match self.next_in(self.geometry.size().reading_order()) {
            Some(next) => self.place = next,
            None => self.has_run_out = true,
        }
        Some(typed)
    }

    /// Takes back one [advance](Self::advance).
    pub fn retreat(&mut self) {
        if self.has_run_out {
            self.has_run_out = false;
            return;
        }
        let order: Vec<Cell> = self.geometry.size().reading_order().collect();
        if let Some(previous) = self.next_in(order.into_iter().rev()) {
            self.place = previous;
        }
    }

    /// Stays where it is on a puzzle whose cells have changed, if that place is still there.
    pub fn refit(&mut self, puzzle: &Puzzle) {
        let geometry = puzzle.geometry();
        if geometry == self.geometry {
            return;
        }
        let same_place = geometry.size().cell(self.geometry.size().point(self.place));
        let is_open = |&place: &Cell| geometry.has(place) || (puzzle.is_hole(place) && !geometry.is_hex());
        self.move_to(same_place.filter(is_open).unwrap_or(geometry.first().cell()));
        self.geometry = geometry;
    }

    fn next_in(&self, order: impl Iterator<Item = Cell>) -> Option<Cell> {
        let mut later = order.skip_while(|&cell| cell != self.place).skip(1);
        later.find(|&cell| self.geometry.has(cell))
    }
}
