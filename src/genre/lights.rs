//! Lights Out, in any shape and with any goal.

use super::{Aid, Genre, HintStyle, Mastery, Widget, Words};
use crate::puzzle::{Goal, Puzzle};

pub static LIGHTS: Genre = Genre {
    name: "lights",
    words: Words { cell: "light", button: "light", touch: "touch", wrong: "lit", right: "off" },
    wrong_label: "Lit",
    aim,
    first_tip: "A touch flips the lights highlighted.",
    rules: &[
        "A touch flips a light and the others highlighted with it. Order never matters, and a second touch undoes the \
         first. Par is the fewest touches that reach the goal.",
        "The chase: once you are done with the top row, a wrong light there can only be mended from just below, and \
         so on down. The sweep does that for you. If lights are left in the bottom row, undo the sweep and try other \
         touches in the top row: each always changes the bottom row in the same way.",
    ],
    aids: &[Aid::Leave, Aid::Sweep, Aid::Pins, Aid::Sources, Aid::TakeBack, Aid::Steps],
    main_aids: &[Aid::Sweep, Aid::Steps],
    hints: HintStyle::Chase,
    mastery: Mastery::Par,
    widget: Widget::Lights,
};

fn aim(puzzle: &Puzzle) -> String {
    match puzzle.goal() {
        Goal::Colour(0) => "Turn every light off.",
        Goal::Colour(_) => "Turn every light on.",
        Goal::Same => "Make every light alike.",
        Goal::Picture(_) => "Match the goal.",
    }
    .into()
}
