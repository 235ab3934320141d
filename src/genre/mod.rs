//! What sort of game a puzzle is: its aim, its words, the aids that suit it, and how it is scored and drawn.
//!
//! Each genre is a constant in a file of its own, with a [`GenreId`] to know it by. [`Genre::of`] says which a puzzle
//! has. Play, hints and scoring ask the genre; only code that makes or fingerprints a puzzle looks at its mode.

mod aid;
mod colours;
mod dials;
mod eggs;
mod hunt;
mod knots;
mod lights;
mod machine;
mod shades;
mod stones;
#[cfg(test)]
mod tests;

use strum::{Display, EnumString};

pub use aid::Aid;
pub use eggs::LEVER_RULES;
pub use shades::Shades;

use crate::puzzle::text::counted;
use crate::puzzle::{Goal, Layout, Mode, Part, Puzzle};

/// Which genre one is. Wins are stored under its text, so that never changes, whatever the genre is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GenreId {
    Eggs,
    Hunt,
    Stones,
    Knots,
    Lights,
    /// Earlier releases called these dials.
    #[strum(to_string = "dials")]
    Colours,
    #[strum(to_string = "machine lights")]
    Lamps,
    #[strum(to_string = "machine counters", serialize = "counters")]
    Counters,
    #[strum(to_string = "dials and switches")]
    Dials,
}

impl GenreId {
    pub fn genre(self) -> &'static Genre {
        match self {
            Self::Eggs => &eggs::EGGS,
            Self::Hunt => &hunt::HUNT,
            Self::Stones => &stones::STONES,
            Self::Knots => &knots::KNOTS,
            Self::Lights => &lights::LIGHTS,
            Self::Colours => &colours::COLOURS,
            Self::Lamps => &machine::LAMPS,
            Self::Counters => &machine::COUNTERS,
            Self::Dials => &dials::DIALS,
        }
    }
}

/// The levels of a genre whose puzzles are graded by par.
const LEVELS_BY_PAR: &[&str] = &["A harder puzzle takes more presses."; 4];

/// The aim, the tips and the rules are templates for [`Shades::fill`].
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts, and no state")]
pub struct Genre {
    pub id: GenreId,
    /// What the player calls it.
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
    /// What stands before the cells that a touch changes, as in `Toggles: C4 B5`.
    pub reach_label: &'static str,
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
    Colours,
    Lamps,
    Gauges,
    /// Round ones, or sliders where they have stops.
    Dials,
}

impl Widget {
    /// Whether each button lies on a cell, rather than in a list of its own.
    pub fn is_board(self) -> bool {
        match self {
            Self::Eggs | Self::Lights | Self::Colours => true,
            Self::Lamps | Self::Gauges | Self::Dials => false,
        }
    }
}

impl Genre {
    pub fn of(puzzle: &Puzzle, part: Part) -> &'static Self {
        let id = match (puzzle.layout(), part) {
            (Layout::Dials(_), _) => GenreId::Dials,
            _ if !puzzle.is_binary() => GenreId::Colours,
            (Layout::Eggs(_) | Layout::Numbered, _) => match puzzle.mode() {
                Mode::Plain => GenreId::Eggs,
                Mode::Hunt if puzzle.has_stones() => GenreId::Stones,
                Mode::Hunt => GenreId::Hunt,
                Mode::Knots => GenreId::Knots,
            },
            (Layout::Lights(_), _) => GenreId::Lights,
            (Layout::Machine, Part::Toggles) => GenreId::Lamps,
            (Layout::Machine, Part::Counters) => GenreId::Counters,
        };
        id.genre()
    }

    /// Whether the game is to find a few touches, with stones or without.
    pub fn is_hunt(&self) -> bool {
        matches!(self.id, GenreId::Hunt | GenreId::Stones)
    }

    pub fn has(&self, aid: Aid) -> bool {
        self.aids.contains(&aid)
    }

    /// What to tell a player who asks for an aid that the genre lacks.
    pub fn excuse(&self, aid: Aid) -> String {
        match self.excuses.iter().find(|(aids, _)| aids.contains(&aid)) {
            Some(&(_, excuse)) => excuse.into(),
            None => format!("This game has no {}.", aid.noun()),
        }
    }

    /// The size and genre of `puzzle`, like `10x10 hunt`. A machine's size is its lights and buttons.
    pub fn describe(&self, puzzle: &Puzzle) -> String {
        let wiring = puzzle.wiring();
        match puzzle.layout() {
            Layout::Eggs(size) | Layout::Lights(size) => format!("{size} {}", self.name),
            Layout::Numbered => format!("{} numbered {}s", wiring.cell_count(), self.words.cell),
            Layout::Machine => format!("{}x{} {}", wiring.cell_count(), wiring.button_count(), self.name),
            Layout::Dials(dials) => {
                format!("{}, {}", counted(wiring.cell_count(), "dial"), counted(dials.switches().len(), "switch"))
            }
        }
    }

    /// The words, with the colours of eggs as they are drawn.
    pub fn words_in(&self, shades: Shades) -> Words {
        if self.widget == Widget::Eggs {
            Words { wrong: shades.red(), right: shades.white(), ..self.words }
        } else {
            self.words
        }
    }

    /// The same, with those for a wrong and a right cell as the goal of `puzzle` has them.
    pub fn words_for(&self, puzzle: &Puzzle, shades: Shades) -> Words {
        match puzzle.goal() {
            Goal::All(0) => self.words_in(shades),
            _ => Words { wrong: "wrong", right: "right", ..self.words },
        }
    }

    /// What to call the count of the cells of `puzzle` that are not at their goal.
    pub fn label_for(&self, puzzle: &Puzzle) -> &'static str {
        let is_usual = !self.widget.is_board() || *puzzle.goal() == Goal::default();
        if is_usual { self.wrong_label } else { "Wrong" }
    }
}
