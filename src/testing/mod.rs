//! Plain, slow ways to the truth, for tests to hold the real code against.

#[cfg(feature = "player")]
mod clock;

use proptest::test_runner::{Config, RngSeed};

use crate::formats::{self, ReadOptions};
use crate::puzzle::{Button, ButtonSet, Cell, Colours, Goal, Id, Presses, Puzzle, Rule, Shape, Wiring};
#[cfg(feature = "player")]
pub use clock::{TODAY, WallClock, clock, in_los_angeles, noon};

/// A property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1222), failure_persistence: None, ..Config::default() }
}

/// The first puzzle of a text.
pub fn puzzle(text: &str) -> Puzzle {
    formats::read(text, &ReadOptions::default()).unwrap().entries.remove(0).puzzle
}

/// A board of lights from which `presses`, repeated as far as needed, reach `goal`.
pub fn solvable_lights(shape: Shape, rule: Rule, colours: u8, goal: Goal, presses: &[u64]) -> Puzzle {
    let colours = Colours::new(colours).unwrap();
    let area = shape.size().area();
    let blank = Puzzle::lights(shape, rule).unwrap().with_colours(colours, &vec![0u8; area]).unwrap();
    let presses: Vec<u64> = presses.iter().copied().cycle().take(area).collect();
    let added = blank.first_part().values_after(&Presses::from(presses));
    let aimed = blank.with_goal(goal).unwrap();
    let start = |cell: Cell| colours.distance(added[cell.index()], aimed.first_part().target(cell).unwrap_or(1));
    let start: Vec<u64> = aimed.wiring().cells().map(start).collect();
    aimed.with_colours(colours, &start).unwrap()
}

/// Every set of up to `largest` of so many cells, smallest first.
pub fn small_sets(cells: usize, largest: usize) -> impl Iterator<Item = Vec<Cell>> {
    let grow = move |sets: &Vec<Vec<Cell>>| {
        let longer = sets.iter().flat_map(|set| {
            let after = set.last().map_or(0, |last| last.index() + 1);
            (after..cells).map(move |cell| [&set[..], &[Cell::new(cell)]].concat())
        });
        Some(longer.collect())
    };
    std::iter::successors(Some(vec![Vec::new()]), grow).skip(1).take(largest).flatten()
}

/// The definition of a clue: the undecided button that toggles an odd number of `cells`, if there is just one.
pub fn decided_by(wiring: &Wiring, decided: &ButtonSet, cells: &[Cell]) -> Option<Button> {
    let is_odd = |&button: &Button| wiring.cells_of(button).iter().filter(|cell| cells.contains(cell)).count() % 2 == 1;
    let mut buttons = wiring.buttons().filter(|&button| !decided.contains(button)).filter(is_odd);
    match (buttons.next(), buttons.next()) {
        (only, None) => only,
        _ => None,
    }
}
