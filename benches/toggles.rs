//! Times the toggle solver, elimination included.

mod support;

use std::sync::atomic::{AtomicBool, Ordering};

use divan::Bencher;
use eggflip::puzzle::Puzzle;
use eggflip::solver::{Budget, Solution};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use support::solve;

fn main() {
    divan::main();
}

/// For each button, the cells that it flips.
type Wiring = Vec<Vec<usize>>;

/// Every sample has a new board, so that the processor cannot learn its branches.
#[divan::bench(args = [10, 32, 100], max_time = 2, sample_count = 2000)]
fn wild_eggs(bencher: Bencher, side: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    bencher
        .with_inputs(|| scrambled(&wild_wiring(side, &mut random), &mut random))
        .bench_local_refs(|puzzle| solve(puzzle, Budget::unlimited()));
}

#[divan::bench(args = [1024, 4096], sample_count = 10)]
fn random_dense(bencher: Bencher, cells: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let wiring: Wiring = (0..cells).map(|_| (0..cells).filter(|_| random.random()).collect()).collect();
    let puzzle = scrambled(&wiring, &mut random);
    bencher.bench(|| solve(&puzzle, Budget::unlimited()));
}

#[divan::bench(args = [5, 30, 47, 100], sample_count = 5)]
fn all_lit_proven(bencher: Bencher, side: usize) {
    let puzzle = all_lit(side);
    bencher.bench(|| solve(&puzzle, Budget::unlimited()));
}

#[divan::bench(args = [79, 256], sample_count = 5)]
fn all_lit_first_solution(bencher: Bencher, side: usize) {
    let puzzle = all_lit(side);
    bencher.bench(|| {
        let has_one = AtomicBool::new(false);
        let stop = |_: &Solution| has_one.store(true, Ordering::Relaxed);
        solve(&puzzle, Budget::unlimited().cancelled_by(&has_one).observed_by(&stop))
    });
}

fn all_lit(side: usize) -> Puzzle {
    support::puzzle(&format!("{}\n", "#".repeat(side)).repeat(side))
}

/// The puzzle left by pressing about half the buttons. It is written as a machine, which may have any wiring.
fn scrambled(wiring: &Wiring, random: &mut Xoshiro256PlusPlus) -> Puzzle {
    let mut is_lit = vec![false; wiring.len()];
    let mut buttons = String::new();
    for cells in wiring {
        if random.random() {
            for &cell in cells {
                is_lit[cell] ^= true;
            }
        }
        let numbers: Vec<String> = cells.iter().map(usize::to_string).collect();
        buttons += &format!(" ({})", numbers.join(","));
    }
    let lights: String = is_lit.iter().map(|&is_lit| if is_lit { '#' } else { '.' }).collect();
    support::puzzle(&format!("[{lights}]{buttons}"))
}

/// Each egg toggles itself and two to five others up to two steps away, wrapping.
fn wild_wiring(side: usize, random: &mut Xoshiro256PlusPlus) -> Wiring {
    let steps = side - 2..=side + 2;
    let mut shifts: Vec<_> = steps.clone().flat_map(|up| steps.clone().map(move |right| (right, up))).collect();
    shifts.retain(|&shift| shift != (side, side));
    let mut wiring = Wiring::new();
    for egg in 0..side * side {
        let count = random.random_range(2..=5);
        let mut cells = vec![egg];
        for (right, up) in shifts.sample(random, count) {
            cells.push((egg / side + up) % side * side + (egg % side + right) % side);
        }
        wiring.push(cells);
    }
    wiring
}
