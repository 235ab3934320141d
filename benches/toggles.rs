//! Times the toggle solver, elimination included.

use std::sync::Arc;
use std::time::Duration;

use divan::Bencher;
use eggflip::puzzle::{ButtonSet, CellSet, Point, Rule, Size, Wiring};
use eggflip::solver::{Budget, Elimination, Outcome};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn main() {
    divan::main();
}

/// A wiring and its wrong cells.
type Position = (Arc<Wiring>, CellSet);

/// Every sample has a new board, so that the processor cannot learn its branches.
#[divan::bench(args = [10, 32, 100], max_time = 2, sample_count = 2000)]
fn wild_eggs(bencher: Bencher, side: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    bencher
        .with_inputs(|| scrambled(wild_wiring(square(side), &mut random), &mut random))
        .bench_local_refs(|position| solve(position, Budget::unlimited()));
}

#[divan::bench(args = [1024, 4096], sample_count = 10)]
fn random_dense(bencher: Bencher, cells: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let row = Size::new(cells, 1).unwrap();
    let buttons = row.cells().map(|_| row.cells().filter(|_| random.random()).collect::<Vec<_>>());
    let position = scrambled(Wiring::new(cells, buttons).unwrap(), &mut random);
    bencher.bench(|| solve(&position, Budget::unlimited()));
}

#[divan::bench(args = [5, 30, 47, 100], sample_count = 5)]
fn all_lit_proven(bencher: Bencher, side: usize) {
    let position = all_lit(side);
    bencher.bench(|| solve(&position, Budget::unlimited()));
}

#[divan::bench(args = [79, 256], sample_count = 5)]
fn all_lit_first_solution(bencher: Bencher, side: usize) {
    let position = all_lit(side);
    bencher.bench(|| solve(&position, Budget::within(Duration::ZERO)));
}

/// The `budget` is for the search alone.
fn solve((wiring, wrong): &Position, budget: Budget<'_>) -> Outcome {
    Elimination::new(wiring, Budget::unlimited()).unwrap().unwrap().fewest(wrong, budget)
}

fn square(side: usize) -> Size {
    Size::new(side, side).unwrap()
}

fn all_lit(side: usize) -> Position {
    (Arc::new(Rule::Cross.wiring(square(side)).unwrap()), CellSet::full(side * side))
}

/// The position left by pressing about half the buttons.
fn scrambled(wiring: Wiring, random: &mut Xoshiro256PlusPlus) -> Position {
    let wrong = wiring.flipped_by(&ButtonSet::of(wiring.button_count(), wiring.buttons().filter(|_| random.random())));
    (Arc::new(wiring), wrong)
}

/// Each egg toggles itself and two to five others up to two steps away, wrapping.
fn wild_wiring(size: Size, random: &mut Xoshiro256PlusPlus) -> Wiring {
    let side = size.width();
    let steps = side - 2..=side + 2;
    let mut shifts: Vec<_> = steps.clone().flat_map(|up| steps.clone().map(move |right| (right, up))).collect();
    shifts.retain(|&shift| shift != (side, side));
    let buttons = size.cells().map(|egg| {
        let Point { column, row } = size.point(egg);
        let count = random.random_range(2..=5);
        let others = shifts
            .sample(random, count)
            .map(|(right, up)| Point { column: (column + right) % side, row: (row + up) % side });
        others.filter_map(|point| size.cell(point)).chain([egg]).collect::<Vec<_>>()
    });
    Wiring::new(size.area(), buttons).unwrap()
}
