//! Sets of cells in one word, for boards that are graded thousands of times over.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Sub};

/// Some cells of a small board, a bit for each.
pub(super) trait Mask:
    Copy
    + Eq
    + From<u8>
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
{
    fn only(cell: usize) -> Self {
        Self::from(1) << cell
    }

    fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        cells.into_iter().fold(Self::from(0), |mask, cell| mask | Self::only(cell))
    }

    fn is_empty(self) -> bool {
        self == Self::from(0)
    }

    fn is_single(self) -> bool {
        !self.is_empty() && self.without_first().is_empty()
    }

    fn count(self) -> usize {
        self.into().count_ones() as usize
    }

    /// The lowest member. There must be one.
    fn first(self) -> usize {
        self.into().trailing_zeros() as usize
    }

    fn without_first(self) -> Self {
        self & (self - Self::from(1))
    }

    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let first = self.first();
            self = self.without_first();
            Some(first)
        })
    }
}

impl Mask for u64 {}
impl Mask for u128 {}
