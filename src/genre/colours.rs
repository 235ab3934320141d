//! Boards with more than two colours.

use super::{Aid, Genre, GenreId, HintStyle, Touches, Widget, Words, lights};
use crate::puzzle::{Goal, Puzzle};

pub static COLOURS: Genre = Genre {
    id: GenreId::Colours,
    name: "coloured lights",
    blurb: "Lights Out with more than two colours.",
    words: Words { cell: "light", button: "light", touch: "touch", wrong: "wrong", right: "right" },
    wrong_label: "Wrong",
    aim,
    first_tip: "A touch advances the lights highlighted.",
    rules: &[
        "A touch advances a light and the others highlighted with it by one, or by more where that is listed, as in \
         B0+2. After the highest number comes 0. Order never matters. Par is the fewest touches that reach the goal, \
         and taking one back is free.",
        "On a grid, chase as in Lights Out: once you are done with the top row, touch the light below each until the \
         one above is right.",
    ],
    aids: &[Aid::Leave, Aid::Sweep, Aid::Sources, Aid::TakeBack, Aid::Repeat, Aid::Steps],
    main_aids: &[Aid::TakeBack, Aid::Steps],
    excuses: &[(&[Aid::Pins, Aid::Levers, Aid::Table], "Pins and levers are for two colours.")],
    touches: Touches::Count,
    hints: HintStyle::Presses,
    widget: Widget::Colours,
    ..lights::LIGHTS
};

fn aim(puzzle: &Puzzle) -> String {
    match puzzle.goal() {
        Goal::All(colour) => format!("Turn every light to {colour}."),
        Goal::Same => "Make every light alike.".into(),
        Goal::Each(_) => "Match the goal.".into(),
    }
}
