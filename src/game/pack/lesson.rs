//! Lessons: steps that each ask for one thing.
//!
//! A lesson has no state. The step in hand is the first that the game has not got past, so undo, restart and saving need
//! nothing of it.

use serde::Deserialize;

use crate::game::{Game, LeverMove, Move};
use crate::genre::Aid;
use crate::puzzle::{Button, Cell};

/// It has at least one step.
#[derive(Debug)]
pub struct Lesson {
    pub steps: Vec<LessonStep>,
}

#[derive(Debug)]
pub struct LessonStep {
    /// Of the manifest.
    pub line: usize,
    pub say: String,
    /// What is said after a move that no shortest solution has.
    pub oops: Option<String>,
    /// The key or sign that is new here, and is kept back until here.
    pub brings: Option<Aid>,
    /// The cells to look at. While there are any, only a button that changes one of them may be decided.
    pub ring: Vec<Cell>,
    pub aim: Aim,
}

/// All that a step waits for. One that asks for nothing lasts until the win.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub touched: Vec<Button>,
    pub left: Vec<Button>,
    /// The cells that must be at their goal.
    pub fixed: Vec<Cell>,
    pub feat: Option<Feat>,
}

/// Something that the player has done, whichever buttons it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feat {
    Sweep,
    Lever,
    /// No button is undecided beside the levers.
    Collapse,
    Combine,
}

impl Lesson {
    /// The place of the step in hand.
    pub fn place(&self, game: &Game) -> usize {
        let last = self.steps.len() - 1;
        self.steps[..last].iter().position(|step| !step.aim.is_met(game)).unwrap_or(last)
    }

    pub fn step_that_brings(&self, aid: Aid) -> Option<usize> {
        self.steps.iter().position(|step| step.brings == Some(aid))
    }
}

impl Aim {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_met(&self, game: &Game) -> bool {
        let position = game.position();
        !self.is_empty()
            && self.touched.iter().all(|&button| position.is_pressed(button))
            && self.left.iter().all(|&button| position.is_left(button))
            && self.fixed.iter().all(|&cell| !position.unmet().contains(cell))
            && self.feat.is_none_or(|feat| feat.is_done(game))
    }
}

impl Feat {
    pub fn is_done(self, game: &Game) -> bool {
        let mut turns = game.latest_turns();
        match self {
            Self::Sweep => turns.any(|turn| !turn.swept.is_empty()),
            Self::Lever => game.position().has_levers(),
            Self::Collapse => game.lever_board().is_collapsed(),
            Self::Combine => turns.any(|turn| turn.moves().any(is_combination)),
        }
    }
}

fn is_combination(a_move: Move) -> bool {
    matches!(a_move, Move::Lever(LeverMove::Combine { .. }))
}
