//! Hunts: a board that is a few touches from white.

use super::{Aid, Genre, HintStyle, Mastery, Widget, eggs};

pub static HUNT: Genre = Genre {
    name: "hunt",
    words: eggs::WORDS,
    wrong_label: "Red",
    aim: eggs::aim,
    first_tip: "A touch flips an egg and those that its arms point at. Find arms that fit the red eggs.",
    rules: &[
        "Turn every egg white. A touch flips an egg and the eggs that its arms point at. The board was made by a few \
         touches, and par says how many: find them. Order never matters, and undo is free.",
        "Stamp: an egg whose whole shape is red. Peel: start from the outermost red egg, which few eggs can explain. \
         Hole: a white gap among reds is where two shapes cancel. Budget: count the touches that each island can have.",
    ],
    aids: &[Aid::Countdown, Aid::Sources, Aid::TakeBack, Aid::Steps],
    main_aids: &[],
    hints: HintStyle::Hunt,
    mastery: Mastery::Par,
    widget: Widget::Eggs,
};
