//! The outline of a board of lights: a rectangle or a honeycomb, perhaps with holes.

use super::{Cell, CellSet, PuzzleError, Size};

/// Which places of a grid are cells, and how its rows lie against one another.
///
/// A hole keeps its number and name, and has no links. The rows of a honeycomb are shown centred but numbered from the
/// left of the grid, so a short one ends in holes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    size: Size,
    holes: CellSet,
    has_holes: bool,
    /// For a honeycomb, the length of each row from the bottom up.
    row_lengths: Option<Vec<usize>>,
}

impl Shape {
    /// A full rectangle.
    pub fn rectangle(size: Size) -> Self {
        Self { size, holes: CellSet::empty(size.area()), has_holes: false, row_lengths: None }
    }

    /// The honeycomb whose middle row is as wide as `size`. A square size with odd sides makes a regular hexagon.
    pub fn hexagon(size: Size) -> Result<Self, PuzzleError> {
        let middle = size.height() / 2;
        if size.width() <= middle {
            return Err(PuzzleError::HexagonSize(size));
        }
        Self::honeycomb((0..size.height()).map(|row| size.width() - row.abs_diff(middle)).collect())
    }

    /// Centred rows of these lengths, from the bottom up. Each must differ from the next by one.
    pub fn honeycomb(row_lengths: Vec<usize>) -> Result<Self, PuzzleError> {
        let size = Size::new(row_lengths.iter().copied().max().unwrap_or(0), row_lengths.len())?;
        if row_lengths.contains(&0) || row_lengths.windows(2).any(|pair| pair[0].abs_diff(pair[1]) != 1) {
            return Err(PuzzleError::HexRows);
        }
        let is_past_its_row = |&cell: &Cell| size.point(cell).column >= row_lengths[size.point(cell).row];
        let holes = CellSet::of(size.area(), size.cells().filter(is_past_its_row));
        Ok(Self { size, has_holes: !holes.is_empty(), holes, row_lengths: Some(row_lengths) })
    }

    /// The same shape with these holes as well. At least one cell must be left.
    pub fn with_holes(mut self, holes: &CellSet) -> Result<Self, PuzzleError> {
        if holes.capacity() != self.size.area() {
            return Err(PuzzleError::Mismatch);
        }
        self.holes |= holes;
        self.has_holes = !self.holes.is_empty();
        if self.holes.count() == self.size.area() { Err(PuzzleError::NoCells) } else { Ok(self) }
    }

    /// The grid that holds the shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The places of the grid that are no cells.
    pub fn holes(&self) -> &CellSet {
        &self.holes
    }

    /// Whether each cell has six neighbours rather than four.
    pub fn is_hex(&self) -> bool {
        self.row_lengths.is_some()
    }

    /// Whether it is a full rectangle.
    pub fn is_plain(&self) -> bool {
        !self.is_hex() && !self.has_holes
    }

    /// How many places a row shows, holes within it included.
    pub fn row_length(&self, row: usize) -> usize {
        self.row_lengths.as_ref().and_then(|lengths| lengths.get(row).copied()).unwrap_or(self.size.width())
    }

    /// How far right a row is shown, in half cells.
    pub fn indent(&self, row: usize) -> usize {
        self.size.width() - self.row_length(row)
    }

    /// The place so many half cells right and rows up from `cell` as it is shown, if there is one.
    pub(super) fn shown_offset(&self, cell: Cell, (halves, up): (isize, isize)) -> Option<Cell> {
        let from = self.size.point(cell);
        let row = from.row.checked_add_signed(up)?;
        let across = (self.indent(from.row) + 2 * from.column).checked_add_signed(halves)?;
        let along = across.checked_sub(self.indent(row)).filter(|along| along % 2 == 0)?;
        self.size.cell(super::Point { column: along / 2, row })
    }
}
