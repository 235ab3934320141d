//! Hunts: a board that is a few touches from white.

use super::{Aid, Genre, GenreId, HintStyle, Mastery, Opening, Touches, eggs};

pub static HUNT: Genre = Genre {
    id: GenreId::Hunt,
    name: "hunt",
    blurb: "Find the few touches that clear a board of painted eggs.",
    levels: &[
        "The shapes are in plain sight.",
        "Some touches hide, and the tempting fit is wrong.",
        "Many touches hide. Work in from the edges.",
        "Unpainted eggs with random rules: only the cursor shows them.",
    ],
    climbs_levels: true,
    first_tip: "A touch flips an egg and those that its arms point at. Find arms that fit the {red} eggs.",
    wild_tip: Some("Only the cursor shows an egg's rule. `w` shows instead which eggs flip it."),
    rules: &[
        "Turn every egg {white}. A touch flips an egg and the eggs that its arms point at. The board was made by a few \
         touches, and par says how many: find them. Order never matters, and undo is free.",
        "Stamp: an egg whose whole shape is {red}. Peel: start from the outermost {red} egg, which few eggs can \
         explain. Hole: a {white} gap among {red} eggs is where two shapes cancel. Budget: count the touches that each \
         island can have.",
    ],
    aids: &[Aid::Countdown, Aid::Islands, Aid::Sources, Aid::TakeBack, Aid::Steps],
    main_aids: &[Aid::Steps],
    excuses: &[(
        &[Aid::Leave, Aid::Sweep, Aid::Pins, Aid::Levers, Aid::Table],
        "A hunt needs no bookkeeping: just find the touches.",
    )],
    touches: Touches::Try,
    needs_arms: true,
    invites_levers: false,
    opening: Opening::WrongCell,
    hints: HintStyle::Hunt,
    mastery: Mastery::Par,
    ..eggs::EGGS
};
