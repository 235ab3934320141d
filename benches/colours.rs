//! Times the colour solver, elimination included. `colours.py` compares it with HiGHS.

mod support;

use std::time::Duration;

use divan::Bencher;
use eggflip::puzzle::Puzzle;
use eggflip::solver::Budget;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use support::solve;

fn main() {
    divan::main();
}

/// A rule, with the most steps from a button to a cell that it changes. A diagonal counts as two.
#[derive(Clone, Copy)]
struct Rule {
    name: &'static str,
    reach: usize,
}

const CROSS: Rule = Rule { name: "cross", reach: 1 };
const KING: Rule = Rule { name: "king", reach: 2 };

/// A sample is one board of each size, so the column of the slowest is the one to read.
#[divan::bench(args = [2, 3, 4, 5, 6], sample_count = 100, sample_size = 1)]
fn every_cross_up_to_10x10_proven(bencher: Bencher, colours: u32) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut sizes = (1..=10).flat_map(|width| (1..=10).map(move |height| (width, height))).cycle();
    bencher
        .with_inputs(|| scrambled(sizes.next().unwrap(), CROSS, colours, &mut random))
        .bench_local_refs(|puzzle| assert!(solve(puzzle, Budget::unlimited()).outcome.solution().unwrap().is_proven()));
}

#[divan::bench(args = [5, 100, 256], max_time = 2)]
fn three_colours(bencher: Bencher, side: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    bencher
        .with_inputs(|| scrambled((side, side), CROSS, 3, &mut random))
        .bench_local_refs(|puzzle| solve(puzzle, Budget::within(Duration::from_secs(1))));
}

/// The 3×3 block has a large kernel when a side is 2 more than a multiple of 3.
#[divan::bench(args = [(5, 6), (5, 10), (8, 3), (8, 4)], sample_count = 5)]
fn king_proven(bencher: Bencher, (side, colours): (usize, u32)) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    bencher
        .with_inputs(|| scrambled((side, side), KING, colours, &mut random))
        .bench_local_refs(|puzzle| solve(puzzle, Budget::unlimited()));
}

/// The board left by pressing each button a random number of times.
fn scrambled((width, height): (usize, usize), rule: Rule, colours: u32, random: &mut Xoshiro256PlusPlus) -> Puzzle {
    let presses: Vec<u32> = (0..width * height).map(|_| random.random_range(0..colours)).collect();
    let around = |middle: usize, end: usize| middle.saturating_sub(1)..end.min(middle + 2);
    let mut text = format!("colours: {colours}\nrule: {}\n", rule.name);
    for row in 0..height {
        for column in 0..width {
            let mut sum = 0;
            for other_row in around(row, height) {
                for other_column in around(column, width) {
                    if row.abs_diff(other_row) + column.abs_diff(other_column) <= rule.reach {
                        sum += presses[other_row * width + other_column];
                    }
                }
            }
            text += &(sum % colours).to_string();
        }
        text += "\n";
    }
    support::puzzle(&text)
}
