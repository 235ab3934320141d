//! Where the buttons of a puzzle are shown, and which lies next to which.

use std::sync::Arc;

use super::{Button, Cell, Id, Layout, Point, Puzzle, Shape, Size};

/// A way to go on the screen. Row 0 is at the bottom, so up leads to higher rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Columns right and rows up.
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (0, 1),
            Self::Down => (0, -1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

/// The places of a puzzle's buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    size: Size,
    /// The places from this number on are empty, so the last row may be short.
    buttons: usize,
    shape: Option<Arc<Shape>>,
}

impl Geometry {
    /// Numbered eggs lie in rows of a round number, and separate buttons in one line.
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let buttons = puzzle.wiring().button_count();
        let places = buttons.max(1);
        let in_rows_of = |width: usize| Size::fixed(width.min(places), places.div_ceil(width));
        let size = match puzzle.layout {
            Layout::Eggs(size) | Layout::Lights(size) => size,
            Layout::Numbered => {
                in_rows_of([5, 10, 20, 50, 100].into_iter().find(|width| places <= 2 * width * width).unwrap_or(256))
            }
            Layout::Machine | Layout::Dials(_) => in_rows_of(places),
        };
        Self { size, buttons, shape: puzzle.shape.clone() }
    }

    /// The grid that the buttons are shown on.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_hex(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.is_hex())
    }

    /// How far right a row is shown, in half cells.
    pub fn indent(&self, row: usize) -> usize {
        self.shape.as_ref().map_or(0, |shape| shape.indent(row))
    }

    /// Whether there is a button at this place.
    pub fn has(&self, place: Cell) -> bool {
        place.index() < self.buttons && self.shape.as_ref().is_none_or(|shape| !shape.holes().contains(place))
    }

    /// The button with the lowest number.
    pub fn first(&self) -> Button {
        self.size.cells().find(|&place| self.has(place)).unwrap_or_default().button()
    }

    /// The cell that touches `cell` on that side. In a honeycomb none is straight above or below.
    pub fn beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (right, up) = direction.offset();
        let place = match &self.shape {
            Some(shape) => shape.shown_offset(cell, (2 * right, up)),
            None => self.size.offset(cell, (right, up)),
        };
        place.filter(|&place| self.has(place))
    }

    /// Where a cursor key leads, unless that is off the board. Every button can be reached from every other.
    pub fn step(&self, from: Button, direction: Direction) -> Option<Button> {
        let from = from.cell();
        let offset = direction.offset();
        let mut line = std::iter::successors(Some(from), |&place| self.size.offset(place, offset)).skip(1);
        let straight_on = line.find(|&place| self.has(place));
        let to = match direction {
            Direction::Left | Direction::Right => straight_on,
            Direction::Up | Direction::Down => self.step_between_rows(from, offset.1, straight_on),
        };
        to.map(Cell::button)
    }

    /// The square of the distance between two places as they are shown, in cells and rounded up.
    pub fn distance_squared(&self, from: Cell, to: Cell) -> usize {
        let halves = self.across(from).abs_diff(self.across(to));
        let rows = self.size.point(from).row.abs_diff(self.size.point(to).row);
        // The rows of a honeycomb are √3/2 of a cell apart.
        let row_weight = if self.is_hex() { 3 } else { 4 };
        (halves * halves + row_weight * rows * rows).div_ceil(4)
    }

    fn step_between_rows(&self, from: Cell, up: isize, straight_on: Option<Cell>) -> Option<Cell> {
        let row = self.size.point(from).row;
        let further = |row: &usize| row.checked_add_signed(up).filter(|&row| row < self.size.height());
        let next_row = std::iter::successors(further(&row), further).find(|&row| self.row(row).next().is_some())?;
        // Jumping a hole must not shut off the row that it is in.
        let is_entered_elsewhere = self.row(next_row).any(|place| {
            let column = self.size.point(place).column;
            self.size.cell(Point { column, row }).is_some_and(|place| self.has(place))
        });
        if straight_on.is_some() && is_entered_elsewhere && !self.is_hex() {
            return straight_on;
        }
        // Ties go left and right in turn, so that a column is kept and a step back undoes a step.
        let leans_right = row.is_multiple_of(2);
        let is_against_the_lean = |place: Cell| (self.across(place) > self.across(from)) != leans_right;
        self.row(next_row)
            .min_by_key(|&place| (self.across(place).abs_diff(self.across(from)), is_against_the_lean(place)))
    }

    fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        let width = self.size.width();
        (row * width..(row + 1) * width).map(Cell::new).filter(|&place| self.has(place))
    }

    /// How far right a place is shown, in half cells.
    fn across(&self, place: Cell) -> usize {
        let Point { column, row } = self.size.point(place);
        self.indent(row) + 2 * column
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{ButtonSet, CellSet, Rule};
    use crate::testing::seeded;

    fn geometry(shape: Shape) -> Geometry {
        let rule = if shape.is_hex() { Rule::Hex } else { Rule::Cross };
        Puzzle::lights(shape, rule).unwrap().geometry()
    }

    #[test]
    fn the_cursor_jumps_a_hole_and_keeps_its_column_in_a_hexagon() {
        let centre = CellSet::of(9, [Cell::new(4)]);
        let ring = geometry(Shape::rectangle(Size::fixed(3, 3)).with_holes(&centre).unwrap());
        assert_eq!(ring.step(Button::new(1), Direction::Up), Some(Button::new(7)));
        assert_eq!(ring.step(Button::new(3), Direction::Right), Some(Button::new(5)));
        assert_eq!(ring.beside(Cell::new(1), Direction::Up), None);

        let hexagon = geometry(Shape::hexagon(Size::fixed(5, 5)).unwrap());
        let climb = std::iter::successors(Some(Button::new(1)), |&from| hexagon.step(from, Direction::Up));
        assert_eq!(Layout::Lights(hexagon.size()).names(climb), "B0 C1 C2 C3 B4");
        assert_eq!(hexagon.distance_squared(Cell::new(1), Cell::new(7)), 1);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_cell_can_be_reached(is_hex: bool, holes in prop::collection::vec(any::<bool>(), 25)) {
            let size = Size::fixed(5, 5);
            let outline = if is_hex { Shape::hexagon(size).unwrap() } else { Shape::rectangle(size) };
            let shape = outline.with_holes(&CellSet::of(25, size.cells().filter(|cell| holes[cell.index()]))).unwrap();
            let cells = 25 - shape.holes().count();
            let geometry = geometry(shape);
            for start in size.cells().filter(|&cell| geometry.has(cell)) {
                let mut reached = ButtonSet::empty(25);
                let mut waiting = vec![start.button()];
                while let Some(button) = waiting.pop() {
                    if !reached.contains(button) {
                        reached.insert(button);
                        waiting.extend(Direction::ALL.iter().filter_map(|&way| geometry.step(button, way)));
                    }
                }
                prop_assert_eq!(reached.count(), cells);
            }
        }
    }
}
