//! Seeded, graded puzzles. Every one is solvable, and a [`Recipe`] gives the same puzzle on every platform.

mod dice;
mod eggs;
mod graded;
mod lights;
mod machines;

use std::fmt;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::puzzle::{Layout, Puzzle, PuzzleError, Rule, Size};
use crate::solver::SolveError;
use dice::Dice;
pub(crate) use eggs::level_of_eggs;

/// What sort of puzzle to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Eggs, each with a rule of its own.
    #[default]
    Eggs,
    /// Lights Out.
    Lights,
    /// A factory machine with both parts.
    Factory,
}

impl Kind {
    pub(crate) fn of(layout: Layout) -> Self {
        match layout {
            Layout::Eggs(_) | Layout::Numbered => Self::Eggs,
            Layout::Lights(_) => Self::Lights,
            Layout::Machine => Self::Factory,
        }
    }
}

/// How hard a puzzle is. Eggs are graded by the clues that they need; lights and machines by par.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Clues of one egg decide everything.
    #[default]
    Easy,
    /// Clues of up to two eggs decide everything, and clues of one cannot finish the board.
    Medium,
    /// Clues of up to three eggs decide everything, and clues of up to two cannot finish the board.
    Hard,
    /// No promise but that there is a solution.
    Wild,
}

/// Everything that decides a generated puzzle. The default is easy 10×10 eggs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The sort of puzzle.
    pub kind: Kind,
    /// Columns × rows or, for a machine, lights × buttons. By default 10×10 eggs, 5×5 lights, or the machine that suits
    /// the level.
    pub size: Option<Size>,
    /// How hard it is.
    pub level: Level,
    /// How lights are wired, by default with a cross. Other kinds take no rule.
    pub rule: Option<Rule>,
    /// Picks one of all such puzzles.
    pub seed: u64,
}

/// Why a recipe makes no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum GenerateError {
    #[error("{size} is too small for {level} {kind}; choose a larger size or another level")]
    TooSmall { kind: Kind, size: Size, level: Level },
    #[error("a rule is for lights only; choose that kind or leave the rule out")]
    RuleWithoutLights,
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl Recipe {
    /// Makes the puzzle.
    pub fn generate(&self) -> Result<Puzzle, GenerateError> {
        let (mut dice, size) = (Dice::new(self.seed), self.size_or_default());
        let puzzle = match (self.kind, self.rule) {
            (Kind::Lights, rule) => lights::generate(size, rule.unwrap_or_default(), self.level, &mut dice)?,
            (_, Some(_)) => return Err(GenerateError::RuleWithoutLights),
            (Kind::Eggs, None) => eggs::generate(size, self.level, &mut dice)?,
            (Kind::Factory, None) => machines::generate(size, self.level, &mut dice)?,
        };
        puzzle.ok_or(GenerateError::TooSmall { kind: self.kind, size, level: self.level })
    }

    /// The same recipe with a fresh seed, short enough to read out to a friend.
    #[must_use]
    pub fn reseeded(self) -> Self {
        Self { seed: rand::random_range(0..1_000_000), ..self }
    }

    pub(crate) fn size_or_default(&self) -> Size {
        self.size.unwrap_or(match (self.kind, self.rule) {
            (Kind::Eggs, _) => Size::fixed(10, 10),
            (Kind::Lights, Some(Rule::Merlin)) => Rule::MERLIN_SIZE,
            (Kind::Lights, _) => Size::fixed(5, 5),
            (Kind::Factory, _) => machines::usual_size(self.level),
        })
    }
}

/// In words, like `easy 10x10 eggs, seed 7`.
impl fmt::Display for Recipe {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {} {}", self.level, self.size_or_default(), self.kind)?;
        if let Some(rule) = self.rule.filter(|&rule| rule != Rule::Cross) {
            write!(formatter, ", {rule}")?;
        }
        write!(formatter, ", seed {}", self.seed)
    }
}
