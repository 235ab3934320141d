//! What the cells are to hold in the end.

use std::sync::Arc;

use super::Value;

/// The values that the cells must end with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// All this value: 0 is off or white, and 1 is on.
    All(Value),
    /// All one value, whichever takes the fewest presses.
    Same,
    /// A value for each cell, in the order of their numbers, or `None` where any will do.
    Each(Arc<[Option<Value>]>),
}

impl Goal {
    /// Every light off, or every egg white.
    pub const OFF: Self = Self::All(0);
    /// Every light on.
    pub const ON: Self = Self::All(1);

    /// The goal of exactly these values.
    pub(crate) fn picture<V: Copy + Into<Value>>(values: &[V]) -> Self {
        Self::Each(values.iter().map(|&value| Some(value.into())).collect())
    }

    /// Whether each cell has a goal of its own.
    pub(crate) fn is_picture(&self) -> bool {
        matches!(self, Self::Each(_))
    }

    /// Whether some cell may end with any value.
    pub(crate) fn leaves_any(&self) -> bool {
        matches!(self, Self::Each(targets) if targets.contains(&None))
    }
}

impl Default for Goal {
    fn default() -> Self {
        Self::OFF
    }
}
