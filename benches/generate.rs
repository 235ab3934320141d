//! Times the generator. Every sample has a new seed.

use divan::Bencher;
use eggflip::generate::{Level, Recipe};

fn main() {
    divan::main();
}

#[divan::bench(args = [Level::Easy, Level::Medium, Level::Hard, Level::Wild], sample_count = 200, sample_size = 1)]
fn eggs_10x10(bencher: Bencher, level: Level) {
    let mut recipe = Recipe::default();
    recipe.level = level;
    bencher.bench_local(|| {
        recipe.seed += 1;
        recipe.generate().unwrap()
    });
}
