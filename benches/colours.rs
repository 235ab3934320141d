//! Times the colour solver, elimination included. `colours.py` compares it with HiGHS.

use std::time::Duration;

use divan::Bencher;
use eggflip::puzzle::{Colours, Id, Part, Presses, Puzzle, Rule, Shape, Size};
use eggflip::solver::{Budget, Solution, Solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn main() {
    divan::main();
}

/// A sample is one board of each size, so the column of the slowest is the one to read.
#[divan::bench(args = [2, 3, 4, 5, 6], sample_count = 100, sample_size = 1)]
fn every_cross_up_to_10x10_proven(bencher: Bencher, colours: u8) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut sizes = (1..=10).flat_map(|width| (1..=10).map(move |height| Size::new(width, height).unwrap())).cycle();
    bencher
        .with_inputs(|| scrambled(sizes.next().unwrap(), Rule::Cross, colours, &mut random))
        .bench_local_refs(|puzzle| assert!(solve(puzzle, Budget::unlimited()).is_proven()));
}

#[divan::bench(args = [5, 100, 256], max_time = 2)]
fn three_colours(bencher: Bencher, side: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    bencher
        .with_inputs(|| scrambled(Size::new(side, side).unwrap(), Rule::Cross, 3, &mut random))
        .bench_local_refs(|puzzle| solve(puzzle, Budget::within(Duration::from_secs(1))));
}

/// The 3×3 block has a large kernel when a side is 2 more than a multiple of 3.
#[divan::bench(args = [(5, 6), (5, 10), (8, 3), (8, 4)], sample_count = 5)]
fn king_proven(bencher: Bencher, (side, colours): (usize, u8)) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    bencher
        .with_inputs(|| scrambled(Size::new(side, side).unwrap(), Rule::King, colours, &mut random))
        .bench_local_refs(|puzzle| solve(puzzle, Budget::unlimited()));
}

fn solve(puzzle: &Puzzle, budget: Budget<'_>) -> Solution {
    Solver::default().solve(puzzle, Part::Toggles, budget).unwrap().outcome.solution().unwrap().clone()
}

/// The board left by pressing each button a random number of times.
fn scrambled(size: Size, rule: Rule, colours: u8, random: &mut Xoshiro256PlusPlus) -> Puzzle {
    let presses: Vec<u64> = size.cells().map(|_| random.random_range(0..colours).into()).collect();
    let colours = Colours::new(colours).unwrap();
    let blank = Puzzle::lights(Shape::rectangle(size), rule).unwrap();
    let mut start = vec![0; size.area()];
    for (button, times) in Presses::from(presses).iter() {
        for cell in blank.wiring().cells_of(button) {
            start[cell.index()] = (start[cell.index()] + times) % u64::from(colours.count());
        }
    }
    blank.with_colours(colours, &start).unwrap()
}
