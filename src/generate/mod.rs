//! Seeded, graded puzzles. Every one is solvable, and a [`Recipe`] gives the same puzzle on every platform.

mod dice;
mod eggs;
mod graded;
mod hunts;
mod knots;
mod lights;
mod likeness;
mod machines;
mod options;
mod paint;
mod stones;

use std::fmt;
use std::sync::Arc;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::genre::{self, Genre};
use crate::puzzle::{Colours, Pattern, Puzzle, PuzzleError, Rule, Size, Stencil};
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
}

impl Kind {
    /// What the player and the manual call it. A machine's own name, `factory`, is what recipes are stored under.
    pub(crate) fn noun(self) -> &'static str {
        if self == Self::Factory { "machine" } else { self.into() }
    }

    /// The genre of its puzzles, as long as they have two colours.
    pub(crate) fn genre(self) -> &'static Genre {
        match self {
            Self::Eggs => &genre::EGGS,
            Self::Lights => &genre::LIGHTS,
            Self::Factory => &genre::LAMPS,
            Self::Hunt => &genre::HUNT,
            Self::Knots => &genre::KNOTS,
            Self::Stones => &genre::STONES,
        }
    }
}

/// How hard a puzzle is. Eggs, knots and stones are graded by the clues that they need, hunts by how well their touches hide,
/// and lights and machines by par. Each level is described here as it is for eggs.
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
    /// Columns × rows or, for a machine, lights × buttons. By default 10×10 eggs or hunt, 7×7 stones,
    /// 5×5 lights, or the knots or machine that suit the level.
    pub size: Option<Size>,
    /// How hard it is.
    pub level: Level,
    /// How lights are wired, by default with a cross. Other kinds take no rule.
    pub rule: Option<Rule>,
    /// A stencil to wire lights with, in place of the rule.
    pub stencil: Option<Stencil>,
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
    #[error("a rule is for lights only; choose that kind or leave the rule out")]
    RuleWithoutLights,
    #[error("knots have no wild level; choose easy, medium or hard")]
    WildKnots,
    #[error("more colours and other goals are for lights only; choose that kind or leave them out")]
    ColoursWithoutLights,
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error("stones have no wild level; choose easy, medium or hard")]
    WildStones,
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

    /// `None` if the size is too small for the level, or the budget is spent.
    fn attempt(&self, budget: Budget<'_>) -> Result<Option<Puzzle>, GenerateError> {
        let dice = &mut Dice::new(self.seed);
        let size = self.size_or_default();
        match (self.kind, self.pattern()) {
            (Kind::Lights, _) => lights::generate(self, dice, budget),
            _ if self.has_colour_options() => Err(GenerateError::ColoursWithoutLights),
            (_, Some(_)) => Err(GenerateError::RuleWithoutLights),
            (Kind::Eggs, None) => eggs::generate(size, self.level, dice, budget),
            (Kind::Factory, None) => machines::generate(size, self.level, dice, budget),
            (Kind::Hunt, None) => hunts::generate(size, self.level, dice, budget),
            (Kind::Knots, None) => knots::generate(size, self.level, dice, budget),
            (Kind::Stones, None) => stones::generate(size, self.level, dice, budget),
        }
    }

    fn too_small(&self) -> GenerateError {
        GenerateError::TooSmall { kind: self.kind, size: self.size_or_default(), level: self.level }
    }

    /// The recipe to offer a player in place of this one. An easy or medium machine gets the first seed from its own on
    /// whose machine yields to plain reasons, if one is near. Any other recipe stays as it is.
    pub(crate) fn offered(self, budget: Budget<'_>) -> Self {
        const SEEDS: usize = 500;
        if self.kind != Kind::Factory || !machines::can_be_plain(self.size_or_default(), self.level) {
            return self;
        }
        let recipes = (self.seed..=u64::MAX).take(SEEDS).map(|seed| Self { seed, ..self });
        let mut made = recipes.map_while(|recipe| Some((recipe, Arc::new(recipe.generate_within(budget).ok()??))));
        made.find(|(_, machine)| machines::is_plain(machine, self.level, budget)).map_or(self, |(recipe, _)| recipe)
    }

    /// The same recipe with a fresh seed, short enough to read out to a friend.
    #[must_use]
    pub fn reseeded(self) -> Self {
        Self { seed: rand::random_range(FRESH_SEEDS), ..self }
    }

    pub(crate) fn size_or_default(&self) -> Size {
        self.size.unwrap_or(match (self.kind, self.rule) {
            (Kind::Eggs | Kind::Hunt, _) => Size::fixed(10, 10),
            (Kind::Stones, _) => stones::USUAL_SIZE,
            (Kind::Knots, _) => knots::usual_size(self.level),
            (Kind::Lights, Some(Rule::Merlin)) => Rule::MERLIN_SIZE,
            (Kind::Lights, _) => Size::fixed(5, 5),
            (Kind::Factory, _) => machines::usual_size(self.level),
        })
    }
}

/// Short enough to read out to a friend.
pub(crate) const FRESH_SEEDS: std::ops::Range<u64> = 0..1_000_000;

/// In words, like `easy 10x10 eggs, seed 7`.
impl fmt::Display for Recipe {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe(formatter, self.kind.into())
    }
}

impl Recipe {
    /// Like its [`Display`](fmt::Display), but with the name that the game has on the screen.
    pub(crate) fn label(&self) -> String {
        let noun = if self.colours == Colours::TWO { self.kind.noun() } else { genre::DIALS.name };
        let mut label = String::new();
        // Writing to a string cannot fail.
        _ = self.describe(&mut label, noun);
        label
    }

    fn describe(&self, formatter: &mut impl fmt::Write, noun: &str) -> fmt::Result {
        write!(formatter, "{} {} {noun}", self.level, self.size_or_default())?;
        if let Some(rule) = self.pattern().filter(|&pattern| pattern != Pattern::default()) {
            write!(formatter, ", {rule}")?;
        }
        if self.colours != Colours::TWO {
            write!(formatter, ", {} colours", self.colours)?;
        }
        if self.goal != UniformGoal::default() {
            write!(formatter, ", goal {}", self.goal)?;
        }
        write!(formatter, ", seed {}", self.seed)
    }
}
