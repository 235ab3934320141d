//! Times reading and solving factory machines.

use divan::{Bencher, black_box};
use eggflip::formats::{self, Entry, ReadOptions};
use eggflip::puzzle::Part;
use eggflip::solver::{Budget, Solver};

const TYPICAL: &str = include_str!("../tests/cases/factory/typical.txt");
const BEYOND: &str = include_str!("../tests/cases/factory/beyond.txt");
const TWELVE: &str = include_str!("../tests/cases/factory/twelve-parts.txt");

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 2000)]
fn typical_whole() -> [u64; 2] {
    let machines = read(TYPICAL);
    [Part::Toggles, Part::Counters].map(|part| sum(&machines, part))
}

#[divan::bench(sample_count = 1000)]
fn typical_reading() -> usize {
    read(TYPICAL).len()
}

#[divan::bench(args = [1, 2], sample_count = 1000)]
fn typical_part(bencher: Bencher, number: usize) {
    let machines = read(TYPICAL);
    let part = [Part::Toggles, Part::Counters][number - 1];
    bencher.bench(|| sum(&machines, part));
}

#[divan::bench(args = 1..=BEYOND.lines().count(), sample_count = 20)]
fn beyond_line(bencher: Bencher, line: usize) {
    let machines = read(BEYOND);
    bencher.bench(|| sum(&machines[line - 1..line], Part::Counters));
}

#[divan::bench(sample_count = 20)]
fn twelve_components(bencher: Bencher) {
    let machines = read(TWELVE);
    bencher.bench(|| sum(&machines, Part::Counters));
}

fn read(text: &str) -> Vec<Entry> {
    formats::read(black_box(text), &ReadOptions::default()).unwrap().entries
}

fn sum(machines: &[Entry], part: Part) -> u64 {
    let mut solver = Solver::default();
    let fewest = |machine: &Entry| {
        let report = solver.solve(&machine.puzzle, part, Budget::unlimited()).unwrap();
        report.outcome.solution().unwrap().presses.total()
    };
    machines.iter().map(fewest).sum()
}
