//! What sort of game a puzzle is: its aim, its words, the aids that suit it, and how it is scored and drawn.
//!
//! Each genre is one constant in a file of its own, and [`Genre::of`] says which a puzzle has. Play, hints and
//! scoring ask the genre; only code that makes or fingerprints a puzzle looks at its mode.
//! Where a cell lies is geometry, and what a press does is arithmetic: both are in
//! [`puzzle`](crate::puzzle).

mod dials;
mod eggs;
mod hunt;
mod knots;
mod lights;
mod machine;
mod stones;

pub use dials::DIALS;
pub use eggs::{EGGS, LEVER_RULES};
pub use hunt::HUNT;
pub use knots::KNOTS;
pub use lights::LIGHTS;
pub use machine::LAMPS;
pub use stones::STONES;

use crate::puzzle::{Colours, Goal, Layout, Mode, Part, Puzzle};

/// The levels of a genre whose puzzles are graded by par.
const LEVELS_BY_PAR: &[&str] = &["A harder puzzle takes more presses."; 4];

pub struct Genre {
    /// As the statistics list it. Wins are stored under it.
    pub name: &'static str,
    /// One sentence, for choosing a game.
    pub blurb: &'static str,
    /// A sentence for each of its levels, from the easiest.
    pub levels: &'static [&'static str],
    /// Whether a win leads on to the next level.
    pub climbs_levels: bool,
    pub words: Words,
    /// What the count of wrong cells is called while the goal is the usual one, as in `Red: 43`.
    pub wrong_label: &'static str,
    /// What the player is trying to do, in one sentence.
    pub aim: fn(&Puzzle) -> String,
    /// The least that a newcomer needs to be told.
    pub first_tip: &'static str,
    /// What is said instead at the wild level, where that plays differently.
    pub wild_tip: Option<&'static str>,
    /// How to play, in paragraphs.
    pub rules: &'static [&'static str],
    pub aids: &'static [Aid],
    /// Those of the aids that earn a place in the footer.
    pub main_aids: &'static [Aid],
    /// Why some aids are missing, where that is worth saying.
    pub excuses: &'static [(&'static [Aid], &'static str)],
    pub touches: Touches,
    /// Whether the sweep follows each decision, unless the settings say otherwise.
    pub sweeps_by_default: bool,
    /// Whether every count is of use, rather than only the lowest.
    pub uses_every_count: bool,
    /// Whether the game depends on the eggs' arms, so that even the smallest eggs must wear them.
    pub needs_arms: bool,
    /// Whether a board that small clues cannot decide puts levers forward unasked.
    pub invites_levers: bool,
    pub opening: Opening,
    pub hints: HintStyle,
    /// Whether a hint may end in leaving a button, rather than always in a touch.
    pub hints_at_leaving: bool,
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

/// Something that the program does for the player, or lets them note down. A pack's lessons name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    /// Noting that a button is finished with.
    Leave,
    /// Making every move that one cell forces.
    Sweep,
    /// Showing on each cell how many undecided buttons flip it.
    Counts,
    /// Weighing two or three cells together.
    Pins,
    /// Putting decisions off.
    Levers,
    /// Working the table that they leave.
    Table,
    /// Having the next column of that cleared.
    #[serde(skip)]
    Clearing,
    /// Showing who flips a cell, rather than what it flips.
    Sources,
    /// Drawing the wires of undecided buttons.
    Wires,
    /// Drawing whether the last two buttons that flip a cell are alike or differ.
    Ties,
    /// Flagging a wrong decision at once.
    Flags,
    /// Counting down the touches that par allows.
    Countdown,
    /// Jumping from one group of wrong cells to the next.
    Islands,
    TakeBack,
    /// Typing how many times to press.
    Repeat,
    OtherPart,
    /// Stepping through a solution.
    Steps,
    /// Seeing a solution of counters as rounds of halving.
    #[serde(skip)]
    Halving,
}

/// What a touch means to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touches {
    /// The button is settled for good.
    Decide,
    /// It may well be undone by another.
    Try,
    /// Presses add up, and there is no one decision.
    Count,
}

/// Where the cursor starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    FirstButton,
    /// On a wrong cell with several arms near the middle, so that the highlight shows the rule at once.
    WrongCell,
    /// On a cell that forces a move, if there is one.
    ForcingCell,
}

/// How a hint argues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStyle {
    Clues,
    Hunt,
    /// By the few clues that lead to the next touch.
    Proofs,
    Chase,
    /// By clues that end in a press.
    Presses,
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

impl Aid {
    fn noun(self) -> &'static str {
        match self {
            Self::Leave => "marks",
            Self::Sweep => "sweep",
            Self::Counts => "counts",
            Self::Pins => "pins",
            Self::Levers | Self::Table | Self::Clearing => "levers",
            Self::Sources | Self::Wires | Self::Ties => "wires",
            Self::Flags => "flags",
            Self::Countdown | Self::Islands => "hunt",
            Self::TakeBack | Self::Repeat => "repeats",
            Self::OtherPart => "other part",
            Self::Steps => "steps",
            Self::Halving => "counters to halve",
        }
    }
}

impl Genre {
    pub fn of(puzzle: &Puzzle, part: Part) -> &'static Self {
        if puzzle.colours() != Colours::TWO {
            return &DIALS;
        }
        match puzzle.layout() {
            Layout::Eggs(_) | Layout::Numbered => match puzzle.mode() {
                Mode::Plain => &EGGS,
                Mode::Hunt if puzzle.has_stones() => &STONES,
                Mode::Hunt => &HUNT,
                Mode::Knots => &KNOTS,
            },
            Layout::Lights(_) => &LIGHTS,
            Layout::Machine => match part {
                Part::Toggles => &LAMPS,
                Part::Counters => &machine::COUNTERS,
            },
        }
    }

    pub fn has(&self, aid: Aid) -> bool {
        self.aids.contains(&aid)
    }

    /// What to tell a player who asks for an aid that the genre lacks.
    pub fn excuse(&self, aid: Aid) -> String {
        let excuse = self.excuses.iter().find(|(aids, _)| aids.contains(&aid));
        excuse.map_or_else(|| format!("This game has no {}.", aid.noun()), |&(_, text)| text.into())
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

    /// The words, with those for a wrong and a right cell as the goal of `puzzle` has them.
    pub fn words_for(&self, puzzle: &Puzzle) -> Words {
        match puzzle.goal() {
            Goal::Colour(0) => self.words,
            _ => Words { wrong: "wrong", right: "right", ..self.words },
        }
    }

    /// What to call the count of the cells of `puzzle` that are not at their goal.
    pub fn label_for(&self, puzzle: &Puzzle) -> &'static str {
        let is_usual = !self.widget.is_board() || *puzzle.goal() == Goal::default();
        if is_usual { self.wrong_label } else { "Wrong" }
    }
}
