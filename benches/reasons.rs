//! Times hints and whole explanations, without the search for the solution that they follow.

use std::sync::Arc;

use divan::Bencher;
use eggflip::generate::{Kind, Level, Recipe};
use eggflip::probe;
use eggflip::puzzle::{ButtonSet, Part, Presses, Puzzle};
use eggflip::solver::{Budget, Solver};

fn main() {
    divan::main();
}

fn solved(kind: Kind, level: Level, size: &str, seed: u64) -> (Arc<Puzzle>, Presses) {
    let mut recipe = Recipe::default();
    recipe.kind = kind;
    recipe.level = level;
    recipe.size = size.parse().ok();
    recipe.seed = seed;
    let puzzle = recipe.generate().unwrap();
    let report = Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited()).unwrap();
    (Arc::new(puzzle), report.outcome.solution().unwrap().presses.clone())
}

/// Every sample has a new board, played up to one of its first eight regions, which are the slowest hints.
#[divan::bench(sample_count = 200, sample_size = 1)]
fn hint_on_wild_10x10(bencher: Bencher) {
    let mut seed = 0;
    let position = || {
        seed += 1;
        let (puzzle, solution) = solved(Kind::Eggs, Level::Wild, "10x10", seed);
        let mut decided = ButtonSet::empty(100);
        let mut regions = 0;
        while let Some((button, pattern)) = probe::hint(&puzzle, &solution, &decided) {
            regions += u64::from(pattern == "Region");
            if regions > seed % 8 {
                break;
            }
            decided.insert(button);
        }
        (puzzle, solution, decided)
    };
    bencher
        .with_inputs(position)
        .bench_local_refs(|(puzzle, solution, decided)| probe::hint(puzzle, solution, decided));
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
