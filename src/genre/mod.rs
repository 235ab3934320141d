//! What sort of game a puzzle is: its aim, its words, the aids that suit it, and how it is scored and drawn.
//!
//! Each genre is one constant in a file of its own, and [`Genre::of`] is the only place that tells them apart. The rest
//! of the program asks the genre. Where a cell lies is geometry, and what a press does is arithmetic: both are in
//! [`puzzle`](crate::puzzle).

mod dials;
mod eggs;
mod hunt;
mod knots;
mod lights;
mod machine;

use crate::puzzle::{Colours, Goal, Layout, Mode, Part, Puzzle};

pub struct Genre {
    /// As the statistics list it. Wins are stored under it.
    pub name: &'static str,
    pub words: Words,
    /// What the count of wrong cells is called while the goal is the usual one, as in `Red: 43`.
    pub wrong_label: &'static str,
    /// What the player is trying to do, in one sentence.
    pub aim: fn(&Puzzle) -> String,
    /// The least that a newcomer needs to be told.
    pub first_tip: &'static str,
    /// How to play, in paragraphs.
    pub rules: &'static [&'static str],
    pub aids: &'static [Aid],
    /// Those of the aids that earn a place in the footer.
    pub main_aids: &'static [Aid],
    pub hints: HintStyle,
    pub mastery: Mastery,
    pub widget: Widget,
}

/// The vocabulary of a genre.
#[derive(Clone, Copy)]
pub struct Words {
    pub cell: &'static str,
    pub button: &'static str,
    /// Both the verb and the noun.
    pub touch: &'static str,
    /// A cell that is not at the usual goal.
    pub wrong: &'static str,
    /// A cell that is at the usual goal.
    pub right: &'static str,
}

/// Something that the program does for the player, or lets them note down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// Noting that a button is finished with.
    Leave,
    /// Making every move that one cell forces.
    Sweep,
    /// Showing on each cell how many undecided buttons flip it.
    Counts,
    /// Weighing two or three cells together.
    Pins,
    /// Showing who flips a cell, rather than what it flips.
    Sources,
    /// Drawing the wires of undecided buttons, with the ties between them.
    Wires,
    /// Flagging a wrong decision at once.
    Flags,
    /// Counting down the touches that par allows.
    Countdown,
    TakeBack,
    /// Typing how many times to press.
    Repeat,
    OtherPart,
    /// Stepping through a solution.
    Steps,
}

/// How a hint argues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStyle {
    Clues,
    Hunt,
    Chase,
    Machine,
}

/// What the third star asks of a win without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastery {
    Par,
    /// Deduction reaches par by itself, so no decision may have been wrong either, even if it was undone.
    NoMistake,
}

/// What is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widget {
    Eggs,
    Lights,
    /// Cells that show a number as well as a colour.
    Dials,
    Lamps,
    Gauges,
}

impl Widget {
    /// Whether each button lies on a cell, rather than in a list of its own.
    pub fn is_board(self) -> bool {
        match self {
            Self::Eggs | Self::Lights | Self::Dials => true,
            Self::Lamps | Self::Gauges => false,
        }
    }
}

impl Genre {
    pub fn of(puzzle: &Puzzle, part: Part) -> &'static Self {
        if puzzle.colours() != Colours::TWO {
            return &dials::DIALS;
        }
        match puzzle.layout() {
            Layout::Eggs(_) | Layout::Numbered => match puzzle.mode() {
                Mode::Plain => &eggs::EGGS,
                Mode::Hunt => &hunt::HUNT,
                Mode::Knots => &knots::KNOTS,
            },
            Layout::Lights(_) => &lights::LIGHTS,
            Layout::Machine => match part {
                Part::Toggles => &machine::LAMPS,
                Part::Counters => &machine::COUNTERS,
            },
        }
    }

    pub fn has(&self, aid: Aid) -> bool {
        self.aids.contains(&aid)
    }

    /// The size and genre of `puzzle`, like `10x10 hunt`. A machine's size is its lights and buttons.
    pub fn describe(&self, puzzle: &Puzzle) -> String {
        let wiring = puzzle.wiring();
        match puzzle.layout() {
            Layout::Eggs(size) | Layout::Lights(size) => format!("{size} {}", self.name),
            Layout::Numbered => format!("{} numbered {}s", wiring.cell_count(), self.words.cell),
            Layout::Machine => format!("{}x{} {}", wiring.cell_count(), wiring.button_count(), self.name),
        }
    }

    /// What to call the count of the cells of `puzzle` that are not at their goal.
    pub fn label_for(&self, puzzle: &Puzzle) -> &'static str {
        let is_usual = !self.widget.is_board() || *puzzle.goal() == Goal::default();
        if is_usual { self.wrong_label } else { "Wrong" }
    }
}
