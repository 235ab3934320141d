//! What a board is to look like in the end, and how it is meant to be played.

use std::sync::Arc;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The colours that the cells must end with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// All this colour: 0 is off or white, and 1 is on.
    Colour(u8),
    /// All one colour, whichever takes the fewest presses.
    Same,
    /// A colour for each cell, in the order of their numbers.
    Picture(Arc<[u8]>),
}

impl Goal {
    /// Every light off, or every egg white.
    pub const OFF: Self = Self::Colour(0);
    /// Every light on.
    pub const ON: Self = Self::Colour(1);
}

impl Default for Goal {
    fn default() -> Self {
        Self::OFF
    }
}

/// How a board of eggs is played. It changes the aids and the hints, and never the solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Turn every egg white, by any means.
    #[default]
    Plain,
    /// Find the few touches that the board is from white.
    Hunt,
    /// Decide egg by egg, with no guess.
    Knots,
}
