//! The two parts of a factory machine.

use super::{Aid, Genre, GenreId, HintStyle, Touches, Widget, Words, lights};

const NO_LEVERS: (&[Aid], &str) = (&[Aid::Levers, Aid::Table], "A machine is a table already: each button is a row.");

pub static LAMPS: Genre = Genre {
    id: GenreId::Lamps,
    name: "machine lights",
    blurb: "A machine whose buttons drive lights and counters.",
    words: Words { cell: "light", button: "button", touch: "press", wrong: "wrong", right: "right" },
    wrong_label: "Wrong",
    aim: |_| "Match each light's goal.".into(),
    first_tip: "A button flips the lights above its dots.",
    rules: &[
        "Each row is a button, wired to the lights above its dots. A press flips those lights, and the aim is to \
         match the goal. Par is the fewest presses that can do it.",
    ],
    aids: &[Aid::Leave, Aid::Sweep, Aid::Sources, Aid::TakeBack, Aid::OtherPart, Aid::Steps],
    main_aids: &[Aid::Leave, Aid::Steps],
    excuses: &[NO_LEVERS],
    touches: Touches::Decide,
    hints: HintStyle::Presses,
    widget: Widget::Lamps,
    ..lights::LIGHTS
};

pub static COUNTERS: Genre = Genre {
    id: GenreId::Counters,
    name: "machine counters",
    blurb: "A machine whose buttons raise counters.",
    words: Words { cell: "counter", button: "button", touch: "press", wrong: "off target", right: "met" },
    wrong_label: "Off target",
    reach_label: "Adds to",
    aim: |_| "Hit every goal exactly.".into(),
    first_tip: "A button adds 1 to the counters above its dots.",
    rules: &[
        "Each row is a button, wired to the counters above its dots. A press raises those counters by 1, and the aim \
         is to reach every goal exactly. Par is the fewest presses that can do it.",
        "A counter with one button left says how often to press it. A counter at its goal rests its other buttons. \
         Two counters that share all their buttons but one differ by the presses of that one.",
    ],
    aids: &[Aid::Leave, Aid::Sources, Aid::TakeBack, Aid::Repeat, Aid::OtherPart, Aid::Steps, Aid::Halving],
    main_aids: &[Aid::TakeBack, Aid::Leave, Aid::Steps],
    excuses: &[NO_LEVERS, (&[Aid::Sweep], "Counters have no sweep. `i` gives a hint.")],
    touches: Touches::Count,
    widget: Widget::Gauges,
    ..LAMPS
};
