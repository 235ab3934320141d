//! Times the generator. Every sample has a new seed, so the slowest is the worst of 200.

use divan::Bencher;
use eggflip::generate::{Kind, Level, Recipe};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Wild];

fn main() {
    divan::main();
}

fn at_default_size(bencher: Bencher, kind: Kind, level: Level) {
    let mut recipe = Recipe::default();
    recipe.kind = kind;
    recipe.level = level;
    bencher.bench_local(|| {
        recipe.seed += 1;
        recipe.generate().unwrap()
    });
}

#[divan::bench(args = LEVELS, sample_count = 200, sample_size = 1)]
fn eggs_10x10(bencher: Bencher, level: Level) {
    at_default_size(bencher, Kind::Eggs, level);
}

#[divan::bench(args = LEVELS, sample_count = 200, sample_size = 1)]
fn hunt_10x10(bencher: Bencher, level: Level) {
    at_default_size(bencher, Kind::Hunt, level);
}

#[divan::bench(args = &LEVELS[..3], sample_count = 200, sample_size = 1)]
fn knots(bencher: Bencher, level: &Level) {
    at_default_size(bencher, Kind::Knots, *level);
}

#[divan::bench(args = &LEVELS[..3], sample_count = 200, sample_size = 1)]
fn stones_7x7(bencher: Bencher, level: &Level) {
    at_default_size(bencher, Kind::Stones, *level);
}
