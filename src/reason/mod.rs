//! Reasoning that a person can follow: why each move of a solution is made, in words and as a figure to draw.
//!
//! A [`trace`] decides one button at a time, by the smallest [clue](clues) that it can find. Hints, stepping and
//! `explain` all read it, and [`explainer`] words it. Hunts and Lights Out have arguments of their own, in [`hunt`]
//! and [`chase`], and so have [`levers`]. Among stones, [`prover`] picks the clues that lead to a touch.
//! [`planner`] chooses among them. `docs/internals/reasons.md` gives an overview.

mod bare;
mod board;
mod chase;
mod choice;
mod clues;
mod contradiction;
mod explain;
mod explainer;
mod groundwork;
pub mod halving;
mod hints;
mod hunt;
mod levers;
mod mistake;
mod planner;
pub mod probe;
mod prover;
mod refutation;
mod regions;
pub mod runs;
mod stones;
mod sums;
mod sweep;
#[cfg(test)]
mod tests;
mod trace;
mod wording;

use std::sync::Arc;

pub use chase::top_row;
pub use clues::{LARGEST_CLUE, undecidable};
pub use contradiction::contradiction;
pub use explain::{Ground, Line, explain, is_plain};
pub use hints::{hint, walk};
pub use refutation::Refutation;
pub use sweep::sweep;

use crate::genre::{Genre, Shades};
use crate::levers::{LeverBoard, TableStep};
use crate::puzzle::{Button, ButtonSet, Cell, Part, Presses, Puzzle};

/// What an argument starts from: the presses and decisions of a game, without its rules or its history.
#[derive(Clone, Copy)]
pub struct Premises<'a> {
    pub puzzle: &'a Arc<Puzzle>,
    pub part: Part,
    /// The net presses, modulo the colours.
    pub made: &'a Presses,
    /// On two colours, the buttons touched or left. Otherwise those that the player has called finished.
    pub decided: &'a ButtonSet,
    /// If there are any.
    pub levers: Option<LeverBoard<'a>>,
    /// The player's buttons, latest first.
    pub latest: &'a [Button],
    pub cursor: Button,
    pub shades: Shades,
}

/// Where to head.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    /// The net presses from the start of a shortest way on, which keeps the player's decisions if any does.
    pub presses: &'a Presses,
    pub is_proven: bool,
}

/// How much a hint teaches. Beside levers it is about those, whatever the manner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Just the move, at once.
    Bare,
    /// Where to look, and then a touch. What has to be left on the way is part of its reason.
    Reasoned,
    /// Where to look, and then the next decision, which may be to leave a button.
    EachDecision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// On two colours this also undoes a wrong touch or a wrong leave.
    Press(u64),
    TakeBack(u64),
    /// The button is finished as it stands.
    Leave,
}

impl Advice {
    /// The move in a few words, like `touch C4` or `take back 3`.
    pub fn order(self, genre: &Genre, name: &str) -> String {
        match self {
            Self::Press(_) => format!("{} {name}", genre.words.touch),
            Self::TakeBack(_) => format!("take back {name}"),
            Self::Leave => format!("leave {name}"),
        }
    }

    /// The move with how often to make it, like `press 3, 17 times`.
    pub fn full_order(self, genre: &Genre, name: &str) -> String {
        match self {
            Self::Press(count @ 2..) | Self::TakeBack(count @ 2..) => {
                format!("{}, {count} times", self.order(genre, name))
            }
            Self::Press(_) | Self::TakeBack(_) | Self::Leave => self.order(genre, name),
        }
    }
}

/// What to draw for a stage of a hint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figure {
    /// The cells to look at.
    pub ringed: Vec<Cell>,
    /// The buttons that do not matter, since they cancel or are ruled out.
    pub struck: Vec<Button>,
    /// The buttons that do.
    pub lit: Vec<Button>,
    /// Where a chase would leave lights.
    pub forecast: Vec<Cell>,
    pub suggestion: Option<Suggestion>,
}

/// How to go on with levers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Lever(Button),
    Table(TableStep),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintStage {
    pub text: String,
    pub figure: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub button: Button,
    pub advice: Advice,
    /// The name of the argument, if there is one.
    pub pattern: Option<&'static str>,
    /// Where to look comes first. Only the last stage gives the move away, and it is complete by itself.
    pub stages: Vec<HintStage>,
}

impl Figure {
    pub fn ringing(ringed: Vec<Cell>) -> Self {
        Self { ringed, ..Self::default() }
    }
}

impl Hint {
    /// The button whose amounts the move adds. To take back a switch that can be reversed is to press it backwards.
    pub fn pressed(&self, puzzle: &Puzzle) -> Button {
        match (self.advice, puzzle.opposite(self.button)) {
            (Advice::TakeBack(_), Some(backwards)) => backwards,
            _ => self.button,
        }
    }

    /// What the last stage says, under the name of its argument.
    pub fn reason(&self) -> String {
        let text = self.stages.last().map_or("", |stage| &stage.text);
        match self.pattern {
            Some(pattern) => format!("{pattern}. {text}"),
            None => text.into(),
        }
    }
}
