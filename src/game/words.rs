//! What each kind of puzzle calls things, and the sentences built from that.

use crate::puzzle::{CellSet, Layout};

/// Why a machine's counters have no solution. There is no short proof to show, as there is for toggles.
pub const IMPOSSIBLE_COUNTERS: &str = "No whole numbers of presses bring every counter exactly to its target.";

/// The vocabulary of a kind of puzzle.
pub struct Words {
    pub cell: &'static str,
    pub button: &'static str,
    /// Both the verb and the noun.
    pub touch: &'static str,
    /// A cell that must be flipped.
    pub wrong: &'static str,
    /// A cell that is at its goal.
    pub right: &'static str,
}

impl Words {
    pub fn of(layout: Layout) -> Self {
        match layout {
            Layout::Eggs(_) | Layout::Numbered => {
                Self { cell: "egg", button: "egg", touch: "touch", wrong: "red", right: "white" }
            }
            Layout::Lights(_) => Self { cell: "light", button: "light", touch: "touch", wrong: "lit", right: "off" },
            Layout::Machine => Self { cell: "light", button: "button", touch: "press", wrong: "wrong", right: "right" },
        }
    }
}

/// Why a witness proves that there is no solution, in one sentence.
pub fn witness(layout: Layout, witness: &CellSet) -> String {
    let Words { cell, touch, wrong, .. } = Words::of(layout);
    match witness.count() {
        1 => format!("This {cell} is {wrong}, and no {touch} toggles it."),
        count => format!(
            "Every {touch} toggles an even number of these {count} {cell}s, so the number of them that are {wrong} \
             stays odd and never reaches 0."
        ),
    }
}

/// Names as a sentence lists them: `A0`, `A0 and B0`, `A0, B0 and C0`.
pub fn listed(names: impl Iterator<Item = String>) -> String {
    let names: Vec<String> = names.collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
