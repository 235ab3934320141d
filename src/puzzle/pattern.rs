//! Wirings that are the same all over a board: a named rule, or a stencil.

use std::fmt;
use std::str::FromStr;

use super::{Cell, MAX_LINKS, PuzzleError, Rule, Shape, Size, Wiring, WiringBuilder};

/// How far a stencil may reach from its centre.
const REACH: isize = 3;
const SIDE: isize = 2 * REACH + 1;

/// The cells around a press that it changes. Written as rows of 0 and 1, top first: `010/111/010`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stencil {
    /// A bit for each place of a 7×7 square, row by row from the bottom left. Never 0.
    bits: u64,
}

impl Stencil {
    /// The stencil of these offsets, in columns right and rows up, if there are any and all are within reach.
    fn of(offsets: impl IntoIterator<Item = (isize, isize)>) -> Option<Self> {
        let bits = offsets.into_iter().try_fold(0, |bits, (right, up)| {
            (right.abs() <= REACH && up.abs() <= REACH).then(|| bits | 1 << ((up + REACH) * SIDE + right + REACH))
        })?;
        (bits != 0).then_some(Self { bits })
    }

    /// The smallest stencil that covers every link of a board.
    pub(super) fn covering(size: Size, wiring: &Wiring) -> Option<Self> {
        Self::of(size.cells().flat_map(|from| {
            let origin = size.point(from);
            let offset = move |&to: &Cell| {
                let to = size.point(to);
                (to.column as isize - origin.column as isize, to.row as isize - origin.row as isize)
            };
            wiring.cells_of(from.button()).iter().map(offset)
        }))
    }

    /// In the order of the cells that they lead to.
    fn offsets(self) -> impl Iterator<Item = (isize, isize)> {
        let places = (0..SIDE * SIDE).filter(move |place| self.bits >> place & 1 == 1);
        places.map(|place| (place % SIDE - REACH, place / SIDE - REACH))
    }
}

impl FromStr for Stencil {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let rows: Vec<&[u8]> = text.split('/').map(|row| row.trim().as_bytes()).collect();
        let width = rows[0].len();
        let is_side = |side: usize| side % 2 == 1 && side <= SIDE as usize;
        let is_row = |row: &&[u8]| row.len() == width && row.iter().all(|mark| matches!(mark, b'0' | b'1'));
        if !is_side(width) || !is_side(rows.len()) || !rows.iter().all(is_row) {
            return Err(PuzzleError::NotAStencil);
        }
        let top = rows.len() as isize / 2;
        let left = -(width as isize / 2);
        let offsets = rows.iter().zip(0..).flat_map(|(row, down)| {
            row.iter().zip(left..).filter(|&(&mark, _)| mark == b'1').map(move |(_, right)| (right, top - down))
        });
        Self::of(offsets).ok_or(PuzzleError::NotAStencil)
    }
}

impl fmt::Display for Stencil {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let across = self.offsets().map(|(right, _)| right.abs()).max().unwrap_or(0);
        let above = self.offsets().map(|(_, up)| up.abs()).max().unwrap_or(0);
        let mark = |offset| if self.offsets().any(|each| each == offset) { '1' } else { '0' };
        let row = |up| (-across..=across).map(|right| mark((right, up))).collect::<String>();
        formatter.write_str(&(-above..=above).rev().map(row).collect::<Vec<_>>().join("/"))
    }
}

/// What a press on a board of lights changes. Written as the rule's name or the stencil's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// One of the named rules.
    Rule(Rule),
    /// The cells under a stencil that is centred on the press.
    Stencil(Stencil),
}

impl Pattern {
    /// The rule, if it is one.
    pub(crate) fn rule(self) -> Option<Rule> {
        match self {
            Self::Rule(rule) => Some(rule),
            Self::Stencil(_) => None,
        }
    }

    /// The full board of this size that the pattern is for: a hexagon for [`Rule::Hex`], and otherwise a rectangle.
    pub(crate) fn shape(self, size: Size) -> Result<Shape, PuzzleError> {
        if self == Self::Rule(Rule::Hex) { Shape::hexagon(size) } else { Ok(Shape::rectangle(size)) }
    }

    /// The wiring that this pattern gives a board. One past the limit of links is refused before any of it is built.
    pub(crate) fn wiring(self, shape: &Shape) -> Result<Wiring, PuzzleError> {
        self.admit(shape)?;
        let size = shape.size();
        let wiring = WiringBuilder::new(size.area(), size.area(), self.most_links(size))?;
        wiring.with_buttons(size.cells().map(|cell| self.changes(shape, cell)))
    }

    /// No board of this size gets more links than this.
    pub(crate) fn most_links(self, size: Size) -> usize {
        size.area().saturating_mul(match self {
            Self::Rule(rule) => rule.most_flips(size),
            Self::Stencil(stencil) => stencil.bits.count_ones() as usize,
        })
    }

    /// Whether this pattern gives a board exactly `wiring`.
    pub(crate) fn describes(self, shape: &Shape, wiring: &Wiring) -> bool {
        wiring.is_plain()
            && self.admit(shape).is_ok()
            && shape.size().cells().all(|cell| self.changes(shape, cell) == wiring.cells_of(cell.button()))
    }

    /// The cells that a press on `cell` changes, in order and once each.
    pub(crate) fn changes(self, shape: &Shape, cell: Cell) -> Vec<Cell> {
        if shape.holes().contains(cell) {
            return Vec::new();
        }
        let mut cells = match self {
            Self::Rule(rule) => rule.flips(shape, cell),
            Self::Stencil(stencil) => stencil.offsets().filter_map(|by| shape.size().offset(cell, by)).collect(),
        };
        if !shape.is_plain() {
            cells.retain(|&cell| !shape.holes().contains(cell));
        }
        cells
    }

    /// Refuses a shape that this pattern cannot wire.
    pub(crate) fn admit(self, shape: &Shape) -> Result<(), PuzzleError> {
        if self == Self::Rule(Rule::Merlin) && shape.size() != Rule::MERLIN_SIZE {
            Err(PuzzleError::MerlinSize(shape.size()))
        } else if (self == Self::Rule(Rule::Hex)) != shape.is_hex() {
            Err(PuzzleError::HexRows)
        } else if self.most_links(shape.size()) > MAX_LINKS {
            Err(PuzzleError::TooManyLinks)
        } else {
            Ok(())
        }
    }
}

/// The pattern that a board was made with. Only the wiring tells puzzles apart, so all of these are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Chosen(pub Option<Pattern>);

impl PartialEq for Chosen {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Default for Pattern {
    fn default() -> Self {
        Self::Rule(Rule::default())
    }
}

impl From<Rule> for Pattern {
    fn from(rule: Rule) -> Self {
        Self::Rule(rule)
    }
}

impl FromStr for Pattern {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        if text.starts_with(char::is_alphabetic) {
            text.to_lowercase().parse().map(Self::Rule).map_err(|_| PuzzleError::NotARule)
        } else {
            text.parse().map(Self::Stencil)
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(rule) => rule.fmt(formatter),
            Self::Stencil(stencil) => stencil.fmt(formatter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Layout;

    #[test]
    fn a_stencil_is_laid_on_the_board_as_it_is_written() {
        let size = Size::fixed(3, 3);
        let pattern: Pattern = "110/001/000".parse().unwrap();
        let centre = size.cells().nth(4).unwrap();
        assert_eq!(Layout::Lights(size).names(pattern.changes(&Shape::rectangle(size), centre)), "C1 A2 B2");
        assert_eq!(pattern.to_string(), "110/001/000");
        assert_eq!("00000/01110/00000".parse::<Stencil>().unwrap().to_string(), "111");
        for text in ["", "11", "000", "010/11/010", "010/111", "020", "111111111"] {
            assert_eq!(text.parse::<Stencil>(), Err(PuzzleError::NotAStencil), "{text}");
        }
    }

    #[test]
    fn too_many_links_are_refused_before_they_are_built() {
        for size in [Size::fixed(65_536, 1), Size::fixed(32_768, 2)] {
            assert_eq!(Rule::RowColumn.wiring(size), Err(PuzzleError::TooManyLinks));
        }
    }
}
