//! Stones: a hunt in which some cells cannot be touched, and so prove which eggs are.

use super::{Aid, Genre, GenreId, HintStyle, Words, eggs, hunt};

pub static STONES: Genre = Genre {
    id: GenreId::Stones,
    name: "stones",
    blurb: "A hunt among stones, which cannot be touched and so give proof.",
    levels: &[
        "One cell at a time proves every touch.",
        "Now and then you must compare two cells.",
        "Few stones, and pairs run out. Hunt for the rest, or weigh three cells.",
    ],
    words: Words { cell: "cell", ..eggs::WORDS },
    aim: |_| "Turn every egg and stone {white}.".into(),
    first_tip: "Only an egg that points at a stone can flip it. Find a {red} stone with just one.",
    wild_tip: None,
    rules: &[
        "Turn every egg and stone {white}. A touch flips an egg and whatever its arms point at. A stone cannot be \
         touched: only the eggs that point at it can flip it. Par says how many touches there are to find. Order \
         never matters, and undo is free.",
        "If just one egg can flip a {red} stone, touch that egg. If just one can flip a {white} stone, leave it, since \
         nothing could flip the stone back: `x` pencils it out. The arms of an egg that is touched or pencilled out \
         fade, so look again at what they point at. An egg is a clue in the same way, but remember that it flips \
         itself.",
        "Pairs: two cells must end alike, and an egg that flips both cannot change whether they match. If just one \
         egg flips one without the other, touch it when they differ, and leave it when they match. `c` pins a cell, to \
         compare it with another.",
    ],
    aids: &[Aid::Leave, Aid::Pins, Aid::Countdown, Aid::Islands, Aid::Sources, Aid::TakeBack, Aid::Steps],
    main_aids: &[Aid::Leave, Aid::Steps],
    excuses: &[(
        &[Aid::Sweep, Aid::Counts, Aid::Levers, Aid::Table],
        "Among stones the clues are yours to find. `x` pencils an egg out.",
    )],
    hints: HintStyle::Proofs,
    ..hunt::HUNT
};
