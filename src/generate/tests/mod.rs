//! The generator's promises, checked from their definitions with nothing of the generator's own.

mod dials;
mod painted;
mod stones;

use std::collections::HashSet;

use strum::VariantArray;

use super::{GenerateError, Kind, Level, Recipe};
use crate::puzzle::{Button, CellSet, Id, Part, Puzzle, Rule};
use crate::solver::{Budget, Solver};

const GRADED_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// An empty `size` is the usual one.
fn recipe(kind: Kind, level: Level, size: &str, seed: u64) -> Recipe {
    Recipe { kind, level, size: size.parse().ok(), seed, ..Recipe::default() }
}

fn generated(kind: Kind, level: Level, size: &str, seed: u64) -> Puzzle {
    recipe(kind, level, size, seed).generate().unwrap()
}

fn par(puzzle: &Puzzle, part: Part) -> u64 {
    let report = Solver::default().solve(puzzle, part, Budget::unlimited()).unwrap();
    report.outcome.solution().expect("a generated puzzle has a solution").presses.total()
}

/// The touches that clear a board, which must have no other solution.
fn only_solution(puzzle: &Puzzle) -> Vec<Button> {
    let report = Solver::default().solve(puzzle, Part::Toggles, Budget::unlimited()).unwrap();
    assert_eq!(report.nullity, Some(0));
    report.outcome.solution().unwrap().presses.odd().iter().collect()
}

fn after(puzzle: &Puzzle, red: &CellSet, touch: Button) -> CellSet {
    let mut red = red.clone();
    puzzle.wiring().toggle(touch, &mut red);
    red
}

/// Follows every way of breaking ties, wrong touches included.
fn greedy_play_can_finish(puzzle: &Puzzle, par: usize) -> bool {
    let eggs: Vec<Button> = puzzle.wiring().buttons().filter(|egg| !puzzle.is_stone(egg.cell())).collect();
    let mut boards = HashSet::from([puzzle.wrong().clone()]);
    for _ in 0..par {
        for red in std::mem::take(&mut boards) {
            let options: Vec<CellSet> = eggs.iter().map(|&egg| after(puzzle, &red, egg)).collect();
            let fewest = options.iter().map(CellSet::count).min();
            boards.extend(options.into_iter().filter(|option| Some(option.count()) == fewest));
        }
    }
    boards.iter().any(CellSet::is_empty)
}

#[test]
fn lights_and_machines_have_the_par_of_their_level() {
    let lights = [3..=5, 6..=8, 9..=11, 1..=15];
    let counters = [6..=12, 15..=30, 40..=80, 100..=300];
    for ((&level, lights), counters) in Level::VARIANTS.iter().zip(lights).zip(counters) {
        for seed in 0..12 {
            assert!(lights.contains(&par(&generated(Kind::Lights, level, "", seed), Part::Toggles)));
            let machine = generated(Kind::Factory, level, "", seed);
            assert!(par(&machine, Part::Toggles) > 0 && counters.contains(&par(&machine, Part::Counters)));
        }
    }
}

#[test]
fn every_rule_and_odd_size_gives_a_puzzle_to_solve_or_a_refusal() {
    let rules = [Rule::Cross, Rule::Torus, Rule::Diagonal, Rule::Knight, Rule::RowColumn];
    let lights = rules.map(|rule| (Kind::Lights, Some(rule.into())));
    for (kind, rule) in lights.into_iter().chain([(Kind::Eggs, None), (Kind::Factory, None)]) {
        for size in ["1x1", "1x2", "2x2", "9x1", "1x20", "7x4"] {
            for &level in Level::VARIANTS {
                let recipe = Recipe { rule, ..recipe(kind, level, size, 1) };
                match recipe.generate() {
                    Ok(puzzle) => assert!(par(&puzzle, Part::Toggles) > 0, "{recipe}"),
                    Err(GenerateError::TooSmall { .. }) => assert_ne!(size, "7x4", "{recipe}"),
                    Err(error) => panic!("{recipe}: {error}"),
                }
            }
        }
    }
}

#[test]
fn what_cannot_exist_is_refused() {
    for (kind, level, size, cause) in [
        (Kind::Eggs, Level::Hard, "1x2", "too small"),
        (Kind::Eggs, Level::Hard, "3x1", "too small"),
        (Kind::Eggs, Level::Medium, "2x1", "too small"),
        (Kind::Hunt, Level::Easy, "4x9", "too small"),
        (Kind::Knots, Level::Easy, "9x3", "too small"),
        (Kind::Stones, Level::Easy, "4x9", "too small"),
        (Kind::Knots, Level::Wild, "", "knots have no wild level"),
        (Kind::Stones, Level::Wild, "", "stones have no wild level"),
    ] {
        let error = recipe(kind, level, size, 0).generate().unwrap_err();
        assert!(error.to_string().contains(cause), "{level} {size} {kind}: {error}");
    }
    assert!(matches!(recipe(Kind::Factory, Level::Easy, "300x5", 0).generate(), Err(GenerateError::Solve(_))));
}

#[test]
fn the_recipe_for_more_like_a_puzzle_makes_it_again() {
    for &kind in Kind::VARIANTS {
        let puzzle = generated(kind, Level::Easy, "", 0);
        assert_eq!(Recipe::like(&puzzle, Level::Easy).generate(), Ok(puzzle), "{kind}");
    }
    let colourful = Recipe { colours: "3".parse().unwrap(), ..recipe(Kind::Lights, Level::Easy, "4x3", 0) };
    assert_eq!(Recipe::shaped_like(&colourful.generate().unwrap(), Level::Easy), colourful);
}

#[test]
fn a_wild_egg_toggles_two_to_five_others_within_two_steps() {
    let puzzle = generated(Kind::Eggs, Level::Wild, "", 3);
    let is_near = |from: usize, to: usize| from.abs_diff(to).min(10 - from.abs_diff(to)) <= 2;
    for egg in puzzle.wiring().buttons() {
        let (rule, from) = (puzzle.wiring().cells_of(egg), egg.index());
        assert!((3..=6).contains(&rule.len()));
        assert!(rule.iter().all(|to| is_near(from % 10, to.index() % 10) && is_near(from / 10, to.index() / 10)));
    }
}
