//! The rows of a table, and sets of them. A set is one machine word or two, so a whole column is added at once.

use std::fmt;
use std::ops::{BitAnd, BitXor, BitXorAssign, Sub};

/// A larger table is of no use to a person, even to watch.
pub const MOST_LEVERS: usize = u128::BITS as usize;

const LETTERS: u8 = 26;

/// Rows are numbered as their levers were made, and named by letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows(u128);

impl Row {
    pub fn numbered(number: usize) -> Option<Self> {
        (number < MOST_LEVERS).then_some(Self(number as u8))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn letter(self) -> char {
        char::from(b'a' + self.0 % LETTERS)
    }
}

/// `a` to `z`, and then `a2` and so on.
impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / LETTERS {
            0 => write!(formatter, "{}", self.letter()),
            round => write!(formatter, "{}{}", self.letter(), round + 1),
        }
    }
}

impl Rows {
    pub const NONE: Self = Self(0);

    pub(super) fn first(count: usize) -> Self {
        Self(u128::MAX.unbounded_shr((MOST_LEVERS - count) as u32))
    }

    pub fn has(self, row: Row) -> bool {
        self & row.into() != Self::NONE
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn lowest(self) -> Option<Row> {
        Row::numbered(self.0.trailing_zeros() as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Row> {
        std::iter::from_fn(move || {
            let row = self.lowest()?;
            self ^= row.into();
            Some(row)
        })
    }
}

impl From<Row> for Rows {
    fn from(row: Row) -> Self {
        Self(1 << row.0)
    }
}

impl BitAnd for Rows {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for Rows {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl BitXorAssign for Rows {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

/// The rows of one set that are not in another.
impl Sub for Rows {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
