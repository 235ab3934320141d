//! Lights Out, in any shape and with any goal.

use super::{Aid, Genre, GenreId, HintStyle, LEVELS_BY_PAR, Mastery, Touches, Widget, Words, eggs};
use crate::puzzle::{Goal, Puzzle};

pub static LIGHTS: Genre = Genre {
    id: GenreId::Lights,
    name: "lights",
    blurb: "Lights Out, with any rule and up to ten colours.",
    levels: LEVELS_BY_PAR,
    words: Words { cell: "light", button: "light", touch: "touch", wrong: "lit", right: "off" },
    wrong_label: "Lit",
    aim,
    first_tip: "A touch flips the lights highlighted.",
    rules: &[
        "A touch flips a light and the others highlighted with it. Order never matters, and a second touch undoes the \
         first. Par is the fewest touches that reach the goal.",
        "The chase: once you are done with the top row, a wrong light there can only be mended from just below, and \
         so on down. The sweep does that for you. If lights are left in the bottom row, the top row needs other \
         touches, and each always changes the bottom row in the same way. As levers, they are noted in a table.",
    ],
    aids: &[
        Aid::Leave,
        Aid::Sweep,
        Aid::Pins,
        Aid::Levers,
        Aid::Table,
        Aid::Clearing,
        Aid::Sources,
        Aid::TakeBack,
        Aid::Steps,
    ],
    main_aids: &[Aid::Sweep, Aid::Steps],
    touches: Touches::Try,
    invites_levers: false,
    hints: HintStyle::Chase,
    mastery: Mastery::Par,
    widget: Widget::Lights,
    ..eggs::EGGS
};

fn aim(puzzle: &Puzzle) -> String {
    match puzzle.goal() {
        Goal::All(0) => "Turn every light off.",
        Goal::All(_) => "Turn every light on.",
        Goal::Same => "Make every light alike.",
        Goal::Each(_) => "Match the goal.",
    }
    .into()
}
