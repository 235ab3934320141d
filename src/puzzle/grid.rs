//! The geometry of a board, and the names of its cells.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Id, MAX_CELLS, PuzzleError};

/// The width and height of a board: at least one cell and at most 65,536. Written `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The size with `width` columns and `height` rows.
    pub fn new(width: usize, height: usize) -> Result<Self, PuzzleError> {
        match width.saturating_mul(height) {
            0 => Err(PuzzleError::NoCells),
            1..=MAX_CELLS => Ok(Self { width, height }),
            _ => Err(PuzzleError::TooManyCells),
        }
    }

    /// A size that the source code spells out.
    pub(crate) const fn fixed(width: usize, height: usize) -> Self {
        assert!(width * height > 0 && width * height <= MAX_CELLS);
        Self { width, height }
    }

    /// The number of columns.
    pub(crate) const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub(crate) const fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    /// Every cell, row by row from the bottom left.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(Cell::new)
    }

    /// Every cell in the order of text: row by row from the top left.
    pub(crate) fn reading_order(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).rev().flat_map(move |row| (row * self.width..(row + 1) * self.width).map(Cell::new))
    }

    /// Where `cell` lies.
    pub(crate) fn point(self, cell: Cell) -> Point {
        Point { column: cell.index() % self.width, row: cell.index() / self.width }
    }

    /// The cell at `point`, if that is on the board.
    pub(crate) fn cell(self, point: Point) -> Option<Cell> {
        (point.column < self.width && point.row < self.height).then(|| Cell::new(point.row * self.width + point.column))
    }

    /// The cell so many columns right and rows up from `cell`, if that is on the board.
    pub(crate) fn offset(self, cell: Cell, (right, up): (isize, isize)) -> Option<Cell> {
        let Point { column, row } = self.point(cell);
        self.cell(Point { column: column.checked_add_signed(right)?, row: row.checked_add_signed(up)? })
    }

    /// Like [`offset`](Self::offset), but what leaves by one edge comes back by the opposite one.
    pub(crate) fn wrapping_offset(self, cell: Cell, (right, up): (isize, isize)) -> Cell {
        let wrap = |from: usize, by: isize, length: usize| (from as isize + by).rem_euclid(length as isize) as usize;
        let Point { column, row } = self.point(cell);
        Cell::new(wrap(row, up, self.height) * self.width + wrap(column, right, self.width))
    }

    /// The square of the straight distance between two cells.
    pub(crate) fn distance_squared(self, from: Cell, to: Cell) -> usize {
        let from = self.point(from);
        let to = self.point(to);
        from.column.abs_diff(to.column).pow(2) + from.row.abs_diff(to.row).pow(2)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

/// Reads `WxH`, or `W` alone for a square.
impl FromStr for Size {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let side = |side: &str| whole_number(side.trim()).ok_or(PuzzleError::NotASize);
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?)
    }
}

/// A place on a board, with row 0 at the bottom. Written as column letters and a row number: `A0`, `J9`, `AB12`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Counted from 0 at the left.
    pub column: usize,
    /// Counted from 0 at the bottom.
    pub row: usize,
}

impl Point {
    /// The point with this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
        // Columns count in bijective base 26: A is 1, Z is 26 and AA is 27.
        let ordinal = letters.bytes().try_fold(0usize, |ordinal, letter| {
            ordinal.checked_mul(26)?.checked_add(usize::from(letter.to_ascii_uppercase() - b'A') + 1)
        })?;
        Some(Self { column: ordinal.checked_sub(1)?, row: whole_number(digits).filter(|&row| row < usize::MAX)? })
    }

    /// The letters of a column.
    pub(crate) fn column_name(column: usize) -> String {
        let mut name = if column < 26 { String::new() } else { Self::column_name(column / 26 - 1) };
        name.push(char::from(b'A' + (column % 26) as u8));
        name
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", Self::column_name(self.column), self.row)
    }
}

/// The value of a run of digits. One too large for `usize` saturates, so that it meets a limit and not a syntax error.
pub(crate) fn whole_number(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_go_on_after_z() {
        for (column, row, name) in [(0, 0, "A0"), (25, 9, "Z9"), (26, 10, "AA10"), (701, 1, "ZZ1"), (702, 1, "AAA1")] {
            assert_eq!(Point { column, row }.to_string(), name);
            assert_eq!(Point::named(&name.to_lowercase()), Some(Point { column, row }));
        }
        for name in ["", "A", "7", "A-1", "A+1", "1A", "A1B", "Ä1", "A99999999999999999999", "ZZZZZZZZZZZZZZ1"] {
            assert_eq!(Point::named(name), None, "{name}");
        }
    }

    #[test]
    fn sizes_are_checked() {
        assert_eq!("7x4".parse(), Size::new(7, 4));
        assert_eq!("5".parse(), Size::new(5, 5));
        assert_eq!("0x4".parse::<Size>(), Err(PuzzleError::NoCells));
        assert_eq!("257x256".parse::<Size>(), Err(PuzzleError::TooManyCells));
        assert_eq!("99999999999999999999999".parse::<Size>(), Err(PuzzleError::TooManyCells));
        assert_eq!("5x".parse::<Size>(), Err(PuzzleError::NotASize));
    }
}
