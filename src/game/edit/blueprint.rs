//! An empty board, as a person describes the one in another game.

use crate::puzzle::{Colours, Goal, Pattern, Puzzle, PuzzleError, Size, Value};

#[derive(Clone, Copy, Debug)]
pub struct Blueprint {
    pub size: Size,
    pub colours: Colours,
    pub rule: Pattern,
    pub goal: GoalKind,
}

/// A goal before its picture, if it has one, is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Colour(Value),
    Same,
    Picture,
}

impl Default for Blueprint {
    /// The original toy.
    fn default() -> Self {
        Self { size: Size::fixed(5, 5), colours: Colours::TWO, rule: Pattern::default(), goal: GoalKind::Colour(0) }
    }
}

impl Blueprint {
    pub fn build(self) -> Result<Puzzle, PuzzleError> {
        let shape = self.rule.shape(self.size)?;
        let dark = vec![0u8; shape.size().area()];
        let board = Puzzle::lights(shape, self.rule)?.with_colours(self.colours, &dark)?;
        let goal = self.goal.goal(&board);
        board.with_goal(goal)
    }
}

impl GoalKind {
    pub fn all(colours: Colours) -> Vec<Self> {
        (0..colours.count().into()).map(Self::Colour).chain([Self::Same, Self::Picture]).collect()
    }

    pub fn of(goal: &Goal) -> Self {
        match *goal {
            Goal::All(colour) => Self::Colour(colour),
            Goal::Same => Self::Same,
            Goal::Each(_) => Self::Picture,
        }
    }

    /// The next after the goal of `puzzle`, going round.
    pub(super) fn after(puzzle: &Puzzle) -> Self {
        let current = Self::of(puzzle.goal());
        let mut later = Self::all(puzzle.colours()).into_iter().skip_while(|&kind| kind != current);
        later.nth(1).unwrap_or(Self::Colour(0))
    }

    pub(super) fn goal(self, puzzle: &Puzzle) -> Goal {
        match self {
            Self::Colour(colour) => Goal::All(colour),
            Self::Same => Goal::Same,
            Self::Picture => Goal::picture(&puzzle.first_part().targets()),
        }
    }

    pub fn describe(self, colours: Colours) -> String {
        match self {
            Self::Colour(0) if colours == Colours::TWO => "all off".into(),
            Self::Colour(_) if colours == Colours::TWO => "all on".into(),
            Self::Colour(colour) => format!("all {colour}"),
            Self::Same => "all alike".into(),
            Self::Picture => "a picture".into(),
        }
    }
}
