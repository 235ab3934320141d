//! The regular wirings of Lights Out.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Cell, Id, Pattern, PuzzleError, Shape, Size, Wiring};

/// What a press flips besides its own cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// The four neighbours.
    #[default]
    Cross,
    /// The four neighbours, wrapping round the edges.
    Torus,
    /// The four diagonal neighbours.
    Diagonal,
    /// The cells a knight's move away.
    Knight,
    /// The whole row and column.
    RowColumn,
    /// On 3×3 only: for a corner its 2×2 block, for an edge its side, for the centre a cross.
    Merlin,
    /// The eight cells around.
    King,
    /// On a [honeycomb](Shape::honeycomb) only: the six cells around.
    Hex,
}

const CROSS: [(isize, isize); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
const DIAGONAL: [(isize, isize); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
const KNIGHT: [(isize, isize); 8] = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];
/// In half cells right and rows up.
const HEX: [(isize, isize); 6] = [(-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)];

impl Rule {
    pub(crate) const MERLIN_SIZE: Size = Size::fixed(3, 3);

    /// The wiring that this rule gives a [full board](Pattern::shape).
    pub fn wiring(self, size: Size) -> Result<Wiring, PuzzleError> {
        let pattern = Pattern::from(self);
        pattern.wiring(&pattern.shape(size)?)
    }

    /// No press on a board of this size flips more cells than this.
    pub(super) fn most_flips(self, size: Size) -> usize {
        match self {
            Self::Cross | Self::Torus | Self::Diagonal | Self::Merlin => 5,
            Self::Hex => 7,
            Self::Knight | Self::King => 9,
            Self::RowColumn => size.width() + size.height() - 1,
        }
    }

    /// The places that a press on `cell` reaches, holes included, in order and once each.
    pub(super) fn flips(self, shape: &Shape, cell: Cell) -> Vec<Cell> {
        let size = shape.size();
        let at = size.point(cell);
        let around = |offsets: &[(isize, isize)]| offsets.iter().filter_map(|&by| size.offset(cell, by)).collect();
        let mut cells: Vec<Cell> = match self {
            Self::Cross => around(&CROSS),
            Self::Torus => CROSS.iter().map(|&by| size.wrapping_offset(cell, by)).collect(),
            Self::Diagonal => around(&DIAGONAL),
            Self::Knight => around(&KNIGHT),
            Self::King => around(&[CROSS, DIAGONAL].concat()),
            Self::Hex => HEX.iter().filter_map(|&by| shape.shown_offset(cell, by)).collect(),
            Self::RowColumn => {
                // Built in order, since sorting would take most of the time on a large board.
                let width = size.width();
                let row_start = at.row * size.width();
                let below = (at.column..row_start).step_by(width);
                let above = (cell.index() + width..size.area()).step_by(width);
                return below.chain(row_start..row_start + width).chain(above).map(Cell::new).collect();
            }
            Self::Merlin => match (at.column, at.row) {
                (1, 1) => around(&CROSS),
                (1, _) => around(&[(-1, 0), (1, 0)]),
                (_, 1) => around(&[(0, -1), (0, 1)]),
                _ => around(&[CROSS, DIAGONAL].concat()),
            },
        };
        cells.push(cell);
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Point;

    fn flips(rule: Rule, size: &str, name: &str) -> String {
        let size: Size = size.parse().unwrap();
        let cell = size.cell(Point::named(name).unwrap()).unwrap();
        let wiring = rule.wiring(size).unwrap();
        wiring.cells_of(cell.button()).iter().map(|&cell| size.point(cell).to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_rule_flips_what_it_says() {
        assert_eq!(flips(Rule::Cross, "3", "A0"), "A0 B0 A1");
        assert_eq!(flips(Rule::Torus, "4", "A0"), "A0 B0 D0 A1 A3");
        assert_eq!(flips(Rule::Torus, "2x1", "A0"), "A0 B0");
        assert_eq!(flips(Rule::Diagonal, "3", "B0"), "B0 A1 C1");
        assert_eq!(flips(Rule::Knight, "3", "A0"), "A0 C1 B2");
        assert_eq!(flips(Rule::RowColumn, "3x2", "B1"), "B0 A1 B1 C1");
        assert_eq!(flips(Rule::Merlin, "3", "C2"), "B1 C1 B2 C2");
        assert_eq!(flips(Rule::Merlin, "3", "A1"), "A0 A1 A2");
        assert_eq!(flips(Rule::Merlin, "3", "B0"), "A0 B0 C0");
        assert_eq!(flips(Rule::Merlin, "3", "B1"), "B0 A1 B1 C1 B2");
        assert_eq!(flips(Rule::King, "3", "B0"), "A0 B0 C0 A1 B1 C1");
        assert_eq!(flips(Rule::Hex, "3", "B1"), "A0 B0 A1 B1 C1 A2 B2");
        assert_eq!(flips(Rule::Hex, "3", "B0"), "A0 B0 B1 C1");
        assert_eq!(flips(Rule::Hex, "3", "C0"), "");
        assert!(Rule::Merlin.wiring(Size::fixed(4, 3)).is_err());
    }
}
