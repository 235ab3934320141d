//! Knots: pure deduction on a small board, with the wires drawn.

use super::{Aid, Genre, GenreId, Opening, eggs};

pub static KNOTS: Genre = Genre {
    id: GenreId::Knots,
    name: "knots",
    blurb: "Pure deduction on a small board, with the wires drawn.",
    levels: &["Twins are enough.", "Twins and corners.", "Chains too."],
    climbs_levels: true,
    first_tip: "A touch flips an egg and those that it points at. Touch or leave each one.",
    rules: &[
        "Turn every egg {white}, with no guess. A touch flips an egg and those that its wires point at. Decide each \
         egg once, touch or leave, and its wires vanish. The number beside an egg is how many undecided eggs flip it, \
         itself included. Whatever a single egg forces is swept up for you.",
        "Pairs: take two eggs. An egg that flips both cannot change whether they match. If just one undecided egg \
         flips one without the other, touch it when they differ and leave it when they match. Look for neighbours \
         that point at each other (twins) and for diagonal eggs with two sources in common (a corner).",
        "Chains: an egg with two sources ties them. If it is {white} they are decided alike (=), and if it is {red}, \
         differently (≠). An egg that both of them flip then needs only its third source.",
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
        Aid::Wires,
        Aid::Ties,
        Aid::Flags,
        Aid::TakeBack,
        Aid::Steps,
    ],
    main_aids: &[Aid::Leave, Aid::Pins, Aid::Steps],
    sweeps_by_default: true,
    uses_every_count: true,
    needs_arms: true,
    invites_levers: false,
    opening: Opening::ForcingCell,
    hints_at_leaving: true,
    ..eggs::EGGS
};
