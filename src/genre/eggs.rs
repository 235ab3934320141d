//! Eggs with any wiring, decided one by one.

use super::{Aid, Genre, HintStyle, Mastery, Widget, Words};
use crate::puzzle::{Goal, Puzzle};

pub const WORDS: Words = Words { cell: "egg", button: "egg", touch: "touch", wrong: "red", right: "white" };

pub static EGGS: Genre = Genre {
    name: "eggs",
    words: WORDS,
    wrong_label: "Red",
    aim,
    first_tip: "A touch flips the eggs highlighted.",
    rules: &[
        "Turn every egg white. A touch flips an egg and the others highlighted with it. Order never matters and a \
         second touch undoes the first, so each egg is one decision: touch it, or leave it.",
        "A number beside an egg is how many undecided eggs flip it. When that is 1, the last of them is forced: \
         touch it if this egg is red, and leave it if this egg is white. The sweep makes all such moves for you. When \
         none is left, pin an egg and move to another: eggs that flip both cancel, and if one is left it is forced.",
    ],
    aids: &[Aid::Leave, Aid::Sweep, Aid::Counts, Aid::Pins, Aid::Sources, Aid::TakeBack, Aid::Steps],
    main_aids: &[Aid::Leave, Aid::Sweep, Aid::Pins, Aid::Steps],
    hints: HintStyle::Clues,
    mastery: Mastery::NoMistake,
    widget: Widget::Eggs,
};

pub fn aim(puzzle: &Puzzle) -> String {
    match puzzle.goal() {
        Goal::Colour(0) => "Turn every egg white.",
        Goal::Colour(_) => "Turn every egg red.",
        Goal::Same => "Make every egg alike.",
        Goal::Picture(_) => "Match the goal.",
    }
    .into()
}
