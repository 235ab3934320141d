//! The picture that a stage's board is dyed with when it is won.

use crate::puzzle::Point;

/// The letter of each of the theme's dyes: dark, yellow, blue, red, green, violet, orange, cyan, pink and nut brown.
pub(super) const DYES: &str = "dybrgvocpn";

/// A line for each row of the board, from the top, with a letter for each cell. A dot leaves its cell as it is.
#[derive(Clone, Copy, Debug)]
pub struct Picture(pub(super) &'static str);

impl Picture {
    /// The number of the dye at `point`.
    pub fn dye(self, point: Point) -> Option<usize> {
        let letter = self.0.lines().rev().nth(point.row)?.chars().nth(point.column)?;
        DYES.find(letter)
    }
}
