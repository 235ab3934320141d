//! The colours that the cells of a board cycle through.

use std::fmt;
use std::str::FromStr;

use super::{PuzzleError, Value, whole_number};

/// How many colours a cell cycles through: from 2 to 10, so that each is a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colours(u8);

impl Colours {
    /// Off and on, or white and red.
    pub const TWO: Self = Self(2);
    /// The most that there may be.
    pub const MOST: Self = Self(10);

    /// So many colours.
    pub fn new(count: u8) -> Result<Self, PuzzleError> {
        if (Self::TWO.0..=Self::MOST.0).contains(&count) { Ok(Self(count)) } else { Err(PuzzleError::ColourCount) }
    }

    /// As many as it takes to show so many values, or the most that there may be.
    pub(super) fn for_values(count: Value) -> Self {
        Self(count.clamp(Self::TWO.0.into(), Self::MOST.0.into()) as u8)
    }

    /// Every number of colours that a puzzle may have, fewest first.
    pub(crate) fn all() -> Vec<Self> {
        (Self::TWO.0..=Self::MOST.0).map(Self).collect()
    }

    /// How many there are. They are numbered from 0.
    pub(crate) const fn count(self) -> u8 {
        self.0
    }

    /// The colour that a digit stands for. People also count from 1, so the number of colours means 0.
    pub(crate) fn named_by(self, digit: u8) -> u8 {
        if digit == self.0 { 0 } else { digit }
    }

    /// The colour that so many steps lead to from colour 0.
    pub(crate) fn after(self, steps: u64) -> u8 {
        (steps % u64::from(self.0)) as u8
    }

    /// The fewest presses that turn one colour into another.
    pub(crate) fn distance(self, from: Value, to: Value) -> u64 {
        let count = Value::from(self.0);
        (to % count + count - from % count) % count
    }
}

impl Default for Colours {
    fn default() -> Self {
        Self::TWO
    }
}

impl fmt::Display for Colours {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Colours {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let count = whole_number(text.trim()).and_then(|count| u8::try_from(count).ok());
        Self::new(count.ok_or(PuzzleError::ColourCount)?)
    }
}
