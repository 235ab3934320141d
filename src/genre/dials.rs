//! Dials, and the switches that turn them.

use super::{Aid, Genre, GenreId, HintStyle, Touches, Widget, Words, machine};
use crate::puzzle::{Goal, Puzzle};

pub static DIALS: Genre = Genre {
    id: GenreId::Dials,
    name: "dials",
    blurb: "Locks and compasses, whose switches turn several dials at once.",
    levels: &[
        "Four positions, and every turn is one step on.",
        "A compass: turns of one or two steps, either way.",
        "A lock: the dials stop at their ends, so the order matters.",
        "Clocks: twelve positions, and turns of up to five.",
    ],
    words: Words { cell: "dial", button: "switch", touch: "press", wrong: "wrong", right: "right" },
    reach_label: "Turns",
    aim,
    first_tip: "A press turns the dials highlighted, each by the amount shown.",
    rules: &[
        "A press of a switch turns the dials highlighted, each by the amount shown. Bring every dial to its goal, which \
         is marked on it. Par is the fewest presses that can do it. Where a switch also goes backwards, that is a press \
         like any other. Undo is free.",
        "A dial that goes round is drawn round, and then the order of the presses never matters. One that stops at its \
         ends is drawn as a slider. A press that would take any past its end cannot be made, so there the order does.",
    ],
    aids: &[Aid::TakeBack, Aid::Repeat, Aid::Steps],
    main_aids: &[Aid::TakeBack, Aid::Steps],
    excuses: &[(
        &[Aid::Leave, Aid::Sweep, Aid::Sources, Aid::Levers, Aid::Table],
        "Dials take no notes. `i` gives a hint.",
    )],
    touches: Touches::Count,
    hints: HintStyle::Presses,
    widget: Widget::Dials,
    ..machine::LAMPS
};

fn aim(puzzle: &Puzzle) -> String {
    if *puzzle.goal() == Goal::Same {
        return "Turn all the dials to any one position.".into();
    }
    let mut goals = puzzle.wiring().cells().map(|cell| puzzle.goal_name(cell));
    match goals.next().flatten() {
        Some(first) if goals.all(|goal| goal.as_ref() == Some(&first)) => format!("Turn every dial to {first}."),
        _ => "Turn each dial to its goal.".into(),
    }
}
