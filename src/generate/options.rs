//! What a recipe for lights can choose, and a recipe as named values.

use std::fmt;

use super::Recipe;
use crate::puzzle::{Colours, Goal};

/// A goal that needs no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UniformGoal {
    /// All this colour.
    Colour(u8),
    /// All one colour, whichever takes the fewest presses.
    Same,
}

impl UniformGoal {
    /// The same goal, unless it is a picture.
    pub(crate) fn of(goal: &Goal) -> Option<Self> {
        match goal {
            Goal::All(colour) => u8::try_from(*colour).ok().map(Self::Colour),
            Goal::Same => Some(Self::Same),
            Goal::Each(_) => None,
        }
    }
}

impl Default for UniformGoal {
    fn default() -> Self {
        Self::Colour(0)
    }
}

impl From<UniformGoal> for Goal {
    fn from(goal: UniformGoal) -> Self {
        match goal {
            UniformGoal::Colour(colour) => Self::All(colour.into()),
            UniformGoal::Same => Self::Same,
        }
    }
}

impl fmt::Display for UniformGoal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(colour) => colour.fmt(formatter),
            Self::Same => formatter.write_str("same"),
        }
    }
}

impl Recipe {
    /// Whether it has more colours than two or a goal other than off, as only lights may.
    pub(crate) fn has_colour_options(&self) -> bool {
        self.colours != Colours::TWO || self.goal != UniformGoal::default()
    }

    /// The recipe under the names of the flags that make it.
    pub(crate) fn to_pairs(self) -> Vec<(String, String)> {
        let mut pairs = Vec::new();
        let mut add = |key: &str, value: &dyn fmt::Display| pairs.push((key.to_owned(), value.to_string()));
        add("kind", &self.kind);
        if let Some(size) = self.size {
            add("size", &size);
        }
        add("level", &self.level);
        if let Some(pattern) = self.rule {
            add("rule", &pattern);
        }
        if self.colours != Colours::TWO {
            add("colours", &self.colours);
        }
        if self.goal != UniformGoal::default() {
            add("goal", &self.goal);
        }
        add("seed", &self.seed);
        pairs
    }

    /// The reverse of [`to_pairs`](Self::to_pairs), unless a key or a value means nothing.
    pub(crate) fn from_pairs<K: AsRef<str>, V: AsRef<str>>(pairs: impl IntoIterator<Item = (K, V)>) -> Option<Self> {
        let mut recipe = Self::default();
        for (key, value) in pairs {
            let value = value.as_ref();
            match key.as_ref() {
                "kind" => recipe.kind = value.parse().ok()?,
                "size" => recipe.size = Some(value.parse().ok()?),
                "level" => recipe.level = value.parse().ok()?,
                "rule" => recipe.rule = Some(value.parse().ok()?),
                "colours" => recipe.colours = value.parse().ok()?,
                "goal" if value == "same" => recipe.goal = UniformGoal::Same,
                "goal" => recipe.goal = UniformGoal::Colour(value.parse().ok()?),
                "seed" => recipe.seed = value.parse().ok()?,
                _ => return None,
            }
        }
        Some(recipe)
    }
}
