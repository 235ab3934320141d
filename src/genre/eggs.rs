//! Eggs with any wiring, decided one by one.

use super::{Aid, Genre, GenreId, HintStyle, Mastery, Opening, Touches, Widget, Words};
use crate::puzzle::{Goal, Puzzle};

pub const WORDS: Words = Words { cell: "egg", button: "egg", touch: "touch", wrong: "red", right: "white" };

/// How levers work, on whatever board has them.
pub const LEVER_RULES: &[&str] = &[
    "Levers win a board that is too tangled to reason about. A lever is an egg whose decision you put off. An egg that \
     is the last undecided one to flip some egg has no choice: it follows, and from then on is touched whenever the \
     egg that it keeps would be {red}. Go on making levers until nothing is undecided. Moves now counts the eggs that \
     stand touched, so try things freely.",
    "Now every egg is kept {white} by a follower, except a few that are left over. Pulling a lever runs through its \
     followers and changes only leftovers. So the whole puzzle has become a small table: a row for each lever, a \
     column for each leftover, and a square where the one flips the other.",
    "Pull rows until every leftover is {white}. If you cannot see which, take a column and add one row that has a \
     square there to each other that has: two squares cancel. That row alone then flips the egg, so pull it if the egg \
     is {red}, and go on with the rest. Adding loses nothing, since pulling both rows does what the old one did. This \
     is Gaussian elimination.",
    "A row that cancels altogether is a quiet pattern, which leads from one solution to another. A {red} egg that no \
     unfinished row flips proves the board impossible.",
];

pub static EGGS: Genre = Genre {
    id: GenreId::Eggs,
    name: "eggs",
    blurb: "Eggs with tangled rules. At wild, the original puzzle.",
    levels: &[
        "Every move follows from looking at one egg.",
        "Now and then you must weigh two eggs together.",
        "Now and then you must weigh three eggs together.",
        "Random wiring, which clues cannot undo. Levers can.",
    ],
    climbs_levels: false,
    words: WORDS,
    wrong_label: "Red",
    reach_label: "Toggles",
    aim,
    first_tip: "A touch flips the eggs highlighted.",
    wild_tip: None,
    rules: &[
        "Turn every egg {white}. A touch flips an egg and the others highlighted with it. Order never matters and a \
         second touch undoes the first, so each egg is one decision: touch it, or leave it.",
        "A number beside an egg is how many undecided eggs flip it. When that is 1, the last of them is forced: touch \
         it if this egg is {red}, and leave it if this egg is {white}. The sweep makes all such moves for you. When \
         none is left, pin an egg and move to another: eggs that flip both cancel, and if one is left it is forced.",
    ],
    aids: &[
        Aid::Leave,
        Aid::Sweep,
        Aid::Counts,
        Aid::Pins,
        Aid::Levers,
        Aid::Table,
        Aid::Clearing,
        Aid::Sources,
        Aid::TakeBack,
        Aid::Steps,
    ],
    main_aids: &[Aid::Leave, Aid::Sweep, Aid::Pins, Aid::Steps],
    excuses: &[],
    touches: Touches::Decide,
    sweeps_by_default: false,
    uses_every_count: false,
    needs_arms: false,
    invites_levers: true,
    opening: Opening::FirstButton,
    hints: HintStyle::Clues,
    hints_at_leaving: false,
    mastery: Mastery::NoMistake,
    widget: Widget::Eggs,
};

fn aim(puzzle: &Puzzle) -> String {
    match puzzle.goal() {
        Goal::All(0) => "Turn every egg {white}.",
        Goal::All(_) => "Turn every egg {red}.",
        Goal::Same => "Make every egg alike.",
        Goal::Each(_) => "Match the goal.",
    }
    .into()
}
