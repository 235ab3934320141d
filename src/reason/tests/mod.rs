//! Reasons are held against their definitions, on puzzles of every kind.

mod lines;
mod playing;

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use strum::VariantArray;

use crate::generate::{Kind, Level, Recipe};
use crate::puzzle::{Cell, CellSet, Goal, Id, Layout, Part, Presses, Puzzle, Rule, Shape, Size, Wiring};
use crate::solver::{Budget, Solver};
use crate::testing::solvable_lights;

fn generated(kind: Kind, level: Level, size: &str, seed: u64) -> Arc<Puzzle> {
    Arc::new(Recipe { kind, level, size: size.parse().ok(), seed, ..Recipe::default() }.generate().unwrap())
}

fn shortest(puzzle: &Puzzle, part: Part) -> Presses {
    let report = Solver::default().solve(puzzle, part, Budget::unlimited()).unwrap();
    report.outcome.solution().unwrap().presses.clone()
}

/// Solvable lights of up to 4×3, with any colours, goal and holes.
fn any_lights() -> impl Strategy<Value = Arc<Puzzle>> {
    let rule = prop::sample::select(vec![Rule::Cross, Rule::Cross, Rule::Torus, Rule::Diagonal, Rule::King]);
    let colours = prop::sample::select(vec![2, 2, 2, 3, 4, 6, 8, 9, 10]);
    let holes = prop::collection::vec(1..24usize, 0..3);
    let presses = prop::collection::vec(0..10u64, 12);
    (1..=4usize, 1..=3usize, rule, colours, 0..4, holes, presses).prop_map(
        |(width, height, rule, colours, goal, holes, presses)| {
            let size = Size::fixed(width, height);
            let holes = CellSet::of(size.area(), holes.into_iter().filter(|&hole| hole < size.area()).map(Cell::new));
            let picture = Goal::Each(size.cells().map(|cell| Some(cell.index() as u64 % 2)).collect());
            let goal = [Goal::OFF, Goal::ON, Goal::Same, picture][goal as usize].clone();
            Arc::new(solvable_lights(Shape::rectangle(size).with_holes(&holes).unwrap(), rule, colours, goal, &presses))
        },
    )
}

/// Machines of up to 6×8 whose parts are both solvable. Some buttons are alike, or wired to nothing.
fn any_machine() -> impl Strategy<Value = Arc<Puzzle>> {
    let button = (prop::collection::vec(0..6usize, 0..6), prop_oneof![Just(0), 0..9u64]);
    (1..=6usize, prop::collection::vec(button, 1..=8)).prop_map(|(cells, buttons)| {
        let rules = buttons.iter().map(|(rule, _)| rule.iter().map(|cell| Cell::new(cell % cells)));
        let wiring = Wiring::new(cells, rules).unwrap();
        let presses = Presses::from(buttons.iter().map(|&(_, count)| count).collect::<Vec<_>>());
        let diagram = wiring.flipped_by(&presses.odd());
        let machine = Puzzle::new(Layout::Machine, wiring, diagram).unwrap();
        let targets = machine.wiring().totals(&presses);
        Arc::new(machine.with_counters(&targets).unwrap())
    })
}

/// A generated puzzle of any kind and level, small where it can be. Making one takes longer than checking it, so the
/// tests share a few of each.
fn any_generated() -> impl Strategy<Value = Arc<Puzzle>> {
    static PUZZLES: LazyLock<Vec<Arc<Puzzle>>> = LazyLock::new(|| {
        let mut puzzles = Vec::new();
        // Dials are mostly solved by a search, which gives no reasons.
        for &kind in Kind::VARIANTS.iter().filter(|&&kind| kind != Kind::Dials) {
            let size = match kind {
                Kind::Eggs => "6x6",
                Kind::Hunt => "7x7",
                _ => "",
            };
            for &level in &Level::VARIANTS[..kind.genre().levels.len()] {
                puzzles.extend((0..5).map(|seed| generated(kind, level, size, seed)));
            }
        }
        puzzles
    });
    prop::sample::select(&PUZZLES[..])
}

fn any_puzzle() -> impl Strategy<Value = (Arc<Puzzle>, Part)> {
    (prop_oneof![any_lights(), any_machine(), any_generated()], any::<bool>()).prop_map(|(puzzle, wants_counters)| {
        let part = if wants_counters && puzzle.has(Part::Counters) { Part::Counters } else { Part::Toggles };
        (puzzle, part)
    })
}
