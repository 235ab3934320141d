//! The keys and signs that only some genres have.

use crate::puzzle::Puzzle;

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

impl Aid {
    /// Why it is of no use on `puzzle`, if that is so even where the genre has it.
    pub fn misfit(self, puzzle: &Puzzle) -> Option<&'static str> {
        match self {
            Self::Sweep if puzzle.first_part().arithmetic().has_runs() => {
                Some("There is no sweep where touches add different amounts. `i` gives a hint.")
            }
            Self::TakeBack if puzzle.has_stops() && !puzzle.is_reversible() => {
                Some("These switches only go forwards. `u` undoes the last press.")
            }
            _ => None,
        }
    }

    pub(super) fn noun(self) -> &'static str {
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
