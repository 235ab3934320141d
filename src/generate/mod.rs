//! Seeded, graded puzzles. Every one is solvable, and a [`Recipe`] gives the same puzzle on every platform.

// A kind of puzzle is a module with a `Maker`, and a line in `Kind::maker`.

mod dials;
mod dice;
mod eggs;
mod graded;
mod greed;
mod hunts;
mod knots;
mod lights;
mod likeness;
mod machines;
mod mask;
mod options;
mod paint;
mod sketch;
mod stones;
#[cfg(test)]
mod tests;

use std::fmt;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::genre::{Genre, GenreId};
use crate::puzzle::{Colours, Pattern, Puzzle, PuzzleError, Size};
use crate::solver::{Budget, SolveError};
use dice::Dice;
pub(crate) use eggs::level_of_eggs;
pub use options::UniformGoal;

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
    /// Painted eggs that are a few touches from white.
    Hunt,
    /// A small board of painted eggs, decided one by one with no guess.
    Knots,
    /// A hunt with stones, which cannot be touched and so prove which eggs are.
    Stones,
    /// Dials and switches: a compass, a lock or clocks, by level.
    Dials,
}

/// How puzzles of one kind are made.
struct Maker {
    /// The genre of its puzzles, as long as they have two colours. That says which levels there are.
    genre: GenreId,
    usual_size: fn(&Recipe) -> Size,
    shortest_side: usize,
    make: fn(&Recipe, &mut Dice, Budget<'_>) -> Made,
}

/// `None` if the size is too small for the level, or the budget is spent.
type Made = Result<Option<Puzzle>, GenerateError>;

impl Kind {
    fn maker(self) -> &'static Maker {
        match self {
            Self::Eggs => &eggs::MAKER,
            Self::Lights => &lights::MAKER,
            Self::Factory => &machines::MAKER,
            Self::Hunt => &hunts::MAKER,
            Self::Knots => &knots::MAKER,
            Self::Stones => &stones::MAKER,
            Self::Dials => &dials::MAKER,
        }
    }

    /// What the player and the manual call it. A machine's own name, `factory`, is what recipes are stored under.
    pub(crate) fn noun(self) -> &'static str {
        if self == Self::Factory { "machine" } else { self.into() }
    }

    /// The genre of its puzzles, as long as they have two colours.
    pub(crate) fn genre(self) -> &'static Genre {
        self.maker().genre.genre()
    }
}

/// How hard a puzzle is. Eggs, knots and stones are graded by the clues that they need, hunts by how well their touches hide,
/// and lights, machines and dials by par. Each level is described here as it is for eggs.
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

impl Level {
    /// The most cells that a clue needs, where puzzles are graded by that.
    fn largest_clue(self) -> Option<usize> {
        match self {
            Self::Easy => Some(1),
            Self::Medium => Some(2),
            Self::Hard => Some(3),
            Self::Wild => None,
        }
    }
}

/// Everything that decides a generated puzzle. The default is easy 10×10 eggs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The sort of puzzle.
    pub kind: Kind,
    /// Columns × rows or, for a machine, lights × buttons, or dials × switches. By default 10×10 eggs or hunt, 7×7
    /// stones, 5×5 lights, or the knots, machine or dials that suit the level.
    pub size: Option<Size>,
    /// How hard it is.
    pub level: Level,
    /// How lights are wired, by default with a cross. Other kinds take no rule.
    pub rule: Option<Pattern>,
    /// How many colours lights have.
    pub colours: Colours,
    /// What lights must show in the end.
    pub goal: UniformGoal,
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
    #[error("{level} dials have at most {most} dials and {most} switches; choose a smaller size")]
    TooManyDials { level: Level, most: usize },
    #[error("a rule is for lights only; choose that kind or leave the rule out")]
    RuleWithoutLights,
    #[error("{0} have no wild level; choose easy, medium or hard")]
    NoWildLevel(Kind),
    #[error("more colours and other goals are for lights only; choose that kind or leave them out")]
    ColoursWithoutLights,
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl Recipe {
    /// Makes the puzzle.
    pub fn generate(&self) -> Result<Puzzle, GenerateError> {
        self.attempt(Budget::unlimited())?.ok_or_else(|| self.too_small())
    }

    /// Makes the puzzle, unless the budget is spent first.
    pub(crate) fn generate_within(&self, budget: Budget<'_>) -> Result<Option<Puzzle>, GenerateError> {
        let puzzle = self.attempt(budget)?;
        // A search that was cut short may have accepted a board that the recipe does not give.
        if budget.is_spent() { Ok(None) } else { puzzle.map(Some).ok_or_else(|| self.too_small()) }
    }

    fn attempt(&self, budget: Budget<'_>) -> Made {
        if self.kind != Kind::Lights && self.has_colour_options() {
            return Err(GenerateError::ColoursWithoutLights);
        }
        if self.kind != Kind::Lights && self.rule.is_some() {
            return Err(GenerateError::RuleWithoutLights);
        }
        if self.kind.genre().levels.get(self.level as usize).is_none() {
            return Err(GenerateError::NoWildLevel(self.kind));
        }
        let maker = self.kind.maker();
        let size = self.size_or_default();
        if size.width().min(size.height()) < maker.shortest_side {
            return Ok(None);
        }
        (maker.make)(self, &mut Dice::new(self.seed), budget)
    }

    fn too_small(&self) -> GenerateError {
        GenerateError::TooSmall { kind: self.kind, size: self.size_or_default(), level: self.level }
    }

    /// The same recipe with a fresh seed, short enough to read out to a friend.
    #[must_use]
    pub(crate) fn reseeded(self) -> Self {
        Self { seed: rand::random_range(FRESH_SEEDS), ..self }
    }

    pub(crate) fn size_or_default(&self) -> Size {
        self.size.unwrap_or_else(|| (self.kind.maker().usual_size)(self))
    }

    /// Like its [`Display`](fmt::Display), but with the name that the game has on the screen.
    pub(crate) fn label(&self) -> String {
        self.described(self.kind.noun())
    }

    fn described(&self, noun: &str) -> String {
        let mut parts = vec![format!("{} {} {noun}", self.level, self.size_or_default())];
        if let Some(pattern) = self.rule
            && pattern != Pattern::default()
        {
            parts.push(pattern.to_string());
        }
        if self.colours != Colours::TWO {
            parts.push(format!("{} colours", self.colours));
        }
        if self.goal != UniformGoal::default() {
            parts.push(format!("goal {}", self.goal));
        }
        parts.push(format!("seed {}", self.seed));
        parts.join(", ")
    }
}

/// Short enough to read out to a friend.
pub(crate) const FRESH_SEEDS: std::ops::Range<u64> = 0..1_000_000;

/// In words, like `easy 10x10 eggs, seed 7`.
impl fmt::Display for Recipe {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.described(self.kind.into()))
    }
}
