//! What a press does to a cell: step it round a cycle of colours, or raise a counter.

use std::fmt;
use std::str::FromStr;

use super::{PuzzleError, whole_number};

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

    /// Every number of colours that a puzzle may have, fewest first.
    pub(crate) fn all() -> Vec<Self> {
        (Self::TWO.0..=Self::MOST.0).map(Self).collect()
    }

    /// How many there are. They are numbered from 0.
    pub const fn count(self) -> u8 {
        self.0
    }

    /// The colour that a digit stands for. People also count from 1, so the number of colours means 0.
    pub(crate) fn named_by(self, digit: u8) -> u8 {
        if digit == self.0 { 0 } else { digit }
    }

    /// The colour that so many `presses` make of `colour`.
    pub fn after(self, colour: u8, presses: u64) -> u8 {
        let count = u64::from(self.0);
        // Two colours are the commonest, and need no division.
        if self == Self::TWO {
            return (colour ^ presses as u8) & 1;
        }
        ((u64::from(colour) + presses % count) % count) as u8
    }

    /// The fewest presses that turn one colour into another.
    pub fn distance(self, from: u8, to: u8) -> u8 {
        (to % self.0 + self.0 - from % self.0) % self.0
    }

    pub(super) fn admit(self, colour: u8) -> Result<(), PuzzleError> {
        if colour < self.0 { Ok(()) } else { Err(PuzzleError::NoSuchColour { colour, colours: self }) }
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

/// The numbers that one part of a puzzle is worked in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    /// A press adds 1 modulo the number of colours, so that as many presses undo themselves.
    Cyclic(Colours),
    /// A press adds 1 for good, and no counter may pass its target.
    Counters,
}
