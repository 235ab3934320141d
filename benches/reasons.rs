//! Times whole explanations, without the search for the solution that they follow, and the choice of levers.

use std::sync::Arc;

use divan::Bencher;
use eggflip::generate::{Kind, Level, Recipe};
use eggflip::probe;
use eggflip::puzzle::{Part, Presses, Puzzle};
use eggflip::solver::{Budget, Solver};

const WILD_SEEDS: u64 = 200;

fn main() {
    let count = |seed| probe::levers(&generated(Kind::Eggs, Level::Wild, "10x10", seed)).unwrap();
    let mut counts: Vec<usize> = (1..=WILD_SEEDS).map(count).collect();
    counts.sort_unstable();
    let [fewest, median, most] = [0, counts.len() / 2, counts.len() - 1].map(|place| counts[place]);
    println!("levers on {WILD_SEEDS} wild 10x10 boards: fewest {fewest}, median {median}, most {most}");
    divan::main();
}

fn generated(kind: Kind, level: Level, size: &str, seed: u64) -> Puzzle {
    let mut recipe = Recipe::default();
    recipe.kind = kind;
    recipe.level = level;
    recipe.size = size.parse().ok();
    recipe.seed = seed;
    recipe.generate().unwrap()
}

fn solved(kind: Kind, level: Level, size: &str, seed: u64) -> (Arc<Puzzle>, Presses) {
    let puzzle = generated(kind, level, size, seed);
    let report = Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited()).unwrap();
    (Arc::new(puzzle), report.outcome.solution().unwrap().presses.clone())
}

/// Every sample has a new board.
#[divan::bench(args = ["10x10", "30x30"], sample_count = WILD_SEEDS as u32, sample_size = 1)]
fn levers_on_wild(bencher: Bencher, size: &str) {
    let mut seed = 0;
    let board = || {
        seed += 1;
        generated(Kind::Eggs, Level::Wild, size, seed)
    };
    bencher.with_inputs(board).bench_local_refs(|puzzle| probe::levers(puzzle));
}

const BOARDS: [(Kind, Level, &str); 5] = [
    (Kind::Eggs, Level::Easy, "256x256"),
    (Kind::Eggs, Level::Hard, "100x100"),
    (Kind::Eggs, Level::Wild, "10x10"),
    (Kind::Hunt, Level::Hard, "100x100"),
    (Kind::Lights, Level::Wild, "100x100"),
];

#[divan::bench(args = BOARDS, sample_count = 5, sample_size = 1)]
fn explain(bencher: Bencher, (kind, level, size): (Kind, Level, &str)) {
    let (puzzle, solution) = solved(kind, level, size, 1);
    bencher.bench_local(|| probe::explain(&puzzle, &solution));
}
