//! Recognising a puzzle again, wherever it came from.

use std::fmt;

use crate::puzzle::{Ends, Goal, Id, Layout, Mode, Part, Puzzle};

/// A fingerprint of one part of a puzzle, without its title. Saved games and records are filed under it, so the way it
/// is computed is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl GameId {
    pub fn of(puzzle: &Puzzle, part: Part) -> Self {
        let wiring = puzzle.wiring();
        let (kind, width) = match puzzle.layout() {
            Layout::Eggs(size) => (0, size.width()),
            Layout::Numbered => (1, 0),
            Layout::Lights(size) => (2, size.width()),
            Layout::Machine => (3, 0),
            Layout::Dials(_) => (4, 0),
        };
        let shape = [kind, width, wiring.cell_count(), wiring.button_count(), part.number().into()];
        let rules = wiring.buttons().map(|button| wiring.cells_of(button));
        let links = rules.flat_map(|cells| [cells.len()].into_iter().chain(cells.iter().map(|cell| cell.index())));
        let numbers = shape.into_iter().chain(links).chain(puzzle.wrong().iter().map(Id::index));
        let numbers = numbers.map(|number| number as u64).chain(puzzle.counters().into_iter().flatten().copied());
        let numbers = numbers.chain(novelties(puzzle));
        // FNV-1a, a number at a time, with a rotation so that high bits reach low ones.
        Self(numbers.fold(0xcbf2_9ce4_8422_2325, |hash: u64, number| {
            (hash ^ number).wrapping_mul(0x0100_0000_01b3).rotate_left(29)
        }))
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

/// What the wiring and the wrong cells do not tell. A plain puzzle of two colours has nothing here, whichever colour
/// its goal is, so that it keeps the fingerprint that it has always had.
fn novelties(puzzle: &Puzzle) -> Vec<u64> {
    let mut numbers = match puzzle.mode() {
        Mode::Plain => vec![],
        Mode::Hunt => vec![u64::MAX],
        Mode::Knots => vec![u64::MAX - 1],
    };
    let problem = puzzle.first_part();
    let wiring = problem.wiring();
    if !problem.is_binary() || *problem.goal() == Goal::Same {
        numbers.push(puzzle.colours().count().into());
        for cell in wiring.cells() {
            numbers.push(problem.start(cell));
            numbers.push(problem.target(cell).unwrap_or(u64::MAX));
        }
    }
    if problem.arithmetic().colours().is_none() {
        numbers.push((problem.ends() == Ends::Stop).into());
        numbers.push((*problem.goal() == Goal::Same).into());
        numbers.extend(wiring.cells().map(|cell| problem.size(cell)));
        for button in wiring.buttons() {
            numbers.extend(wiring.links_of(button).map(|link| i64::from(link.amount).cast_unsigned()));
        }
    }
    numbers
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
