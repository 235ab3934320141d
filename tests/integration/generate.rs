//! The generator's promises: pinned seeds, levels by par, and prompt refusals.

use eggflip::formats;
use eggflip::generate::{GenerateError, Kind, Level, Recipe};
use eggflip::puzzle::{Id, Part, Puzzle, Rule};
use eggflip::solver::{Budget, Solver};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Wild];

fn recipe(kind: Kind, level: Level, size: &str, seed: u64) -> Recipe {
    let mut recipe = Recipe::default();
    (recipe.kind, recipe.level, recipe.size, recipe.seed) = (kind, level, size.parse().ok(), seed);
    recipe
}

fn par(puzzle: &Puzzle, part: Part) -> u64 {
    let report = Solver::default().solve(puzzle, part, Budget::unlimited()).unwrap();
    report.outcome.solution().expect("a generated puzzle has a solution").presses.total()
}

/// People share seeds, so these puzzles must never change.
#[test]
fn seeds_are_pinned() {
    let mut all = String::new();
    for kind in [Kind::Eggs, Kind::Lights, Kind::Factory] {
        for level in LEVELS {
            let recipe = recipe(kind, level, "", 2025);
            all +=
                &format!("{recipe}\n{}\n", formats::write(&recipe.generate().unwrap()).unwrap().replace('\n', " / "));
        }
    }
    insta::assert_snapshot!(all);
}

#[test]
fn lights_and_machines_have_the_par_of_their_level() {
    let lights = [3..=5, 6..=8, 9..=11, 1..=15];
    let counters = [6..=12, 15..=30, 40..=80, 100..=300];
    for ((level, lights), counters) in LEVELS.into_iter().zip(lights).zip(counters) {
        for seed in 0..30 {
            assert!(lights.contains(&par(&recipe(Kind::Lights, level, "", seed).generate().unwrap(), Part::Toggles)));
            let machine = recipe(Kind::Factory, level, "", seed).generate().unwrap();
            assert!(par(&machine, Part::Toggles) > 0 && counters.contains(&par(&machine, Part::Counters)));
        }
    }
}

#[test]
fn every_rule_and_odd_size_gives_a_puzzle_to_solve_or_a_refusal() {
    let rules = [Rule::Cross, Rule::Torus, Rule::Diagonal, Rule::Knight, Rule::RowColumn]
        .map(|rule| (Kind::Lights, Some(rule)));
    for (kind, rule) in rules.into_iter().chain([(Kind::Eggs, None), (Kind::Factory, None)]) {
        for (size, level) in
            ["1x1", "1x2", "2x2", "9x1", "1x20", "7x4"].into_iter().flat_map(|size| LEVELS.map(|level| (size, level)))
        {
            let mut recipe = recipe(kind, level, size, 1);
            recipe.rule = rule;
            match recipe.generate() {
                Ok(puzzle) => assert!(par(&puzzle, Part::Toggles) > 0, "{recipe}"),
                Err(error) => {
                    assert!(matches!(error, GenerateError::TooSmall { .. }) && size != "7x4", "{recipe}: {error}")
                }
            }
        }
    }
}

#[test]
fn what_cannot_exist_is_refused() {
    for (level, size) in [(Level::Hard, "1x2"), (Level::Hard, "3x1"), (Level::Medium, "2x1")] {
        assert!(matches!(recipe(Kind::Eggs, level, size, 0).generate(), Err(GenerateError::TooSmall { .. })));
    }
    assert!(matches!(recipe(Kind::Factory, Level::Easy, "300x5", 0).generate(), Err(GenerateError::Solve(_))));
}

#[test]
fn a_wild_egg_toggles_two_to_five_others_within_two_steps() {
    let puzzle = recipe(Kind::Eggs, Level::Wild, "", 3).generate().unwrap();
    let is_near = |from: usize, to: usize| from.abs_diff(to).min(10 - from.abs_diff(to)) <= 2;
    for egg in puzzle.wiring().buttons() {
        let (rule, from) = (puzzle.wiring().cells_of(egg), egg.index());
        assert!((3..=6).contains(&rule.len()));
        assert!(rule.iter().all(|to| is_near(from % 10, to.index() % 10) && is_near(from / 10, to.index() / 10)));
    }
}
