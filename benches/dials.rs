//! Times reading and solving dials, and counts the memory that it takes.

mod support;

use divan::{AllocProfiler, black_box};
use eggflip::solver::{Budget, Outcome};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const LOCK: &str = include_str!("../tests/cases/dials/lock-7.txt");
const CLOCKS: &str = include_str!("../tests/cases/dials/sixteen-clocks.txt");

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 20)]
fn lock_of_seven_plates() -> Outcome {
    solve(LOCK)
}

/// Each plate moves by itself and is as far from its goal as it can be, so the search meets every setting.
#[divan::bench(sample_count = 10)]
fn lock_of_seven_free_plates() -> Outcome {
    solve("dials: 7 7 7 7 7 7 7\npositions: 1..7\nreverse: yes\nwrap: no\nA:\nB:\nC:\nD:\nE:\nF:\nG:\n")
}

#[divan::bench(sample_count = 200)]
fn sixteen_clocks() -> Outcome {
    solve(CLOCKS)
}

fn solve(text: &str) -> Outcome {
    let outcome = support::solve(&support::puzzle(black_box(text)), Budget::unlimited()).outcome;
    assert!(outcome.solution().is_some_and(|solution| solution.is_proven()));
    outcome
}
