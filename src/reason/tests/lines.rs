//! Every line of an explanation, checked from the wiring and the goal alone.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use proptest::prelude::*;

use super::{any_puzzle, generated, shortest};
use crate::generate::{Kind, Level, Recipe};
use crate::puzzle::{Button, ButtonSet, Cell, Goal, Id, Mode, Part, Presses, Puzzle, Rule, Shape, Size};
use crate::reason::{Ground, Line, Target, explain, undecidable};
use crate::solver::{Budget, Elimination};
use crate::testing::{decided_by, seeded, small_sets, solvable_lights};

fn lines(puzzle: &Arc<Puzzle>, part: Part, presses: &Presses) -> Vec<Line> {
    explain(puzzle, part, Target { presses, is_proven: true }).collect()
}

/// Checks each claim given those before it, and returns the number of choices.
fn check(puzzle: &Arc<Puzzle>, part: Part, solution: &Presses) -> usize {
    let wiring = puzzle.wiring();
    let modulus = (part == Part::Toggles).then(|| i128::from(puzzle.colours().count()));
    let reduced = |number: i128| modulus.map_or(number, |modulus| number.rem_euclid(modulus));
    let common = puzzle.first_part().common_value_after(solution);
    let mut lacks: Vec<i128> = match part {
        Part::Counters => puzzle.counters().unwrap().iter().map(|&target| target.into()).collect(),
        Part::Toggles => puzzle.first_part().all_steps_to_goal(common).into_iter().map(i128::from).collect(),
    };
    let mut undecided: HashSet<Button> = wiring.buttons().filter(|button| !puzzle.is_hole(button.cell())).collect();
    let mut total = 0;
    let mut choices = 0;
    for line in lines(puzzle, part, solution) {
        let weights: Vec<(Cell, i128)> =
            line.cells.iter().map(|(cell, weight)| (*cell, weight.try_into().unwrap())).collect();
        let presses = i128::from(line.presses);
        assert!(undecided.remove(&line.button) && line.text.is_ascii(), "{line:?}");
        assert_eq!(line.ground == Ground::Fit, puzzle.mode() == Mode::Hunt && !puzzle.has_stones());
        match line.ground {
            Ground::Clue => {
                let mut changes: HashMap<Button, i128> = HashMap::new();
                for &(cell, weight) in &weights {
                    for &button in wiring.buttons_of(cell) {
                        *changes.entry(button).or_default() += weight;
                    }
                }
                assert!(
                    changes.iter().all(|(other, &change)| !undecided.contains(other) || reduced(change) == 0),
                    "{line:?}"
                );
                let lack = reduced(weights.iter().map(|&(cell, weight)| weight * lacks[cell.index()]).sum());
                let fits = |&count: &i128| reduced(count * changes[&line.button]) == lack;
                assert!((0..modulus.unwrap_or(presses + 2)).filter(fits).eq([presses]), "{line:?}");
            }
            Ground::Met => {
                let [(counter, _)] = weights[..] else { panic!("{line:?}") };
                assert!(modulus.is_none() && presses == 0 && lacks[counter.index()] == 0);
                assert!(wiring.links(line.button, counter));
            }
            Ground::Choice => {
                assert!(
                    modulus.is_none_or(|modulus| could_differ(puzzle, line.button, &undecided, modulus)),
                    "{line:?}"
                );
                choices += 1;
            }
            Ground::Fit => {
                let reds = wiring.cells_of(line.button).iter().filter(|cell| lacks[cell.index()] == 1);
                assert!(presses == 1 && !weights.is_empty() && reds.eq(weights.iter().map(|(cell, _)| cell)));
            }
        }
        for cell in wiring.cells_of(line.button) {
            lacks[cell.index()] = reduced(lacks[cell.index()] - presses);
        }
        total += line.presses;
    }
    assert!(lacks.iter().all(|&lack| lack == 0) && total == solution.total());
    assert!(undecided.is_empty() || puzzle.mode() == Mode::Hunt);
    choices
}

/// Whether the `others` can make up for some presses of `button`. It is taken on trust if they have too many ways.
fn could_differ(puzzle: &Puzzle, button: Button, others: &HashSet<Button>, modulus: i128) -> bool {
    if (modulus as f64).powi(others.len() as i32) > 1100.0 {
        return true;
    }
    let pressed = |board: &Vec<i128>, button: Button, count: i128| {
        let mut board = board.clone();
        for cell in puzzle.wiring().cells_of(button) {
            board[cell.index()] = (board[cell.index()] + count) % modulus;
        }
        board
    };
    let blank = vec![0; puzzle.wiring().cell_count()];
    let mut boards: HashSet<Vec<i128>> = (1..modulus).map(|count| pressed(&blank, button, count)).collect();
    for &other in others {
        boards = boards.iter().flat_map(|board| (0..modulus).map(|count| pressed(board, other, count))).collect();
    }
    boards.contains(&blank)
}

fn nullity(puzzle: &Puzzle) -> usize {
    Elimination::new(puzzle.wiring(), Budget::unlimited()).unwrap().unwrap().nullity()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_line_holds((puzzle, part) in any_puzzle()) {
        let choices = check(&puzzle, part, &shortest(&puzzle, part));
        if puzzle.is_binary() {
            // The rank in whole numbers is at least the rank modulo 2.
            prop_assert!(choices <= nullity(&puzzle));
        }
    }

    #[test]
    fn grading_follows_every_small_clue(puzzle in super::any_machine(), largest in 0..=3usize) {
        let wiring = puzzle.wiring();
        let mut decided = ButtonSet::empty(wiring.button_count());
        while let Some(button) = small_sets(wiring.cell_count(), largest).find_map(|cells| decided_by(wiring, &decided, &cells)) {
            decided.insert(button);
        }
        decided ^= &ButtonSet::full(wiring.button_count());
        prop_assert_eq!(undecidable(wiring, largest, Budget::unlimited()), decided);
    }
}

#[test]
fn large_boards_are_explained_by_peeling() {
    for puzzle in [generated(Kind::Eggs, Level::Wild, "24x24", 1), generated(Kind::Lights, Level::Wild, "19x19", 1)] {
        assert_eq!(check(&puzzle, Part::Toggles, &shortest(&puzzle, Part::Toggles)), nullity(&puzzle));
    }
    let presses: Vec<u64> = (0..17 * 17).map(|button| button * button % 7 % 3).collect();
    for colours in [3, 4, 6] {
        let puzzle =
            Arc::new(solvable_lights(Shape::rectangle(Size::fixed(17, 17)), Rule::Cross, colours, Goal::OFF, &presses));
        assert!(check(&puzzle, Part::Toggles, &presses.clone().into()) <= 17);
    }
}

#[test]
fn a_level_is_explained_by_its_own_patterns() {
    let levels: [(Kind, Level, &[&str]); 5] = [
        (Kind::Eggs, Level::Easy, &["Lone egg"]),
        (Kind::Eggs, Level::Hard, &["Lone egg", "Pair", "Triple"]),
        (Kind::Knots, Level::Easy, &["Lone egg", "Twins"]),
        (Kind::Knots, Level::Medium, &["Lone egg", "Twins", "Corner"]),
        (Kind::Knots, Level::Hard, &["Lone egg", "Twins", "Corner", "Chain"]),
    ];
    for (kind, level, patterns) in levels {
        for seed in 0..5 {
            let puzzle = generated(kind, level, "", seed);
            let lines = lines(&puzzle, Part::Toggles, &shortest(&puzzle, Part::Toggles));
            let used: HashSet<&str> =
                lines.iter().map(|line| line.text.split(['.', ':']).nth(1).unwrap().trim()).collect();
            assert!(used.iter().all(|pattern| patterns.contains(pattern)), "{level} {kind} {seed}: {used:?}");
            assert!(used.contains(patterns[patterns.len() - 1]));
        }
    }
}

#[test]
fn the_machines_on_offer_yield_to_plain_reasons() {
    for (level, largest, choices) in [(Level::Easy, 2, 0), (Level::Medium, 3, 1)] {
        for seed in (0..400).step_by(20) {
            let offered = Recipe { kind: Kind::Factory, level, seed, ..Recipe::default() }.offered(Budget::unlimited());
            let machine = Arc::new(offered.generate().unwrap());
            let lines = lines(&machine, Part::Counters, &shortest(&machine, Part::Counters));
            let needed = &lines[..=lines.iter().rposition(|line| line.presses > 0).unwrap()];
            assert!(offered.seed >= seed && needed.iter().all(|line| line.cells.len() <= largest));
            assert!(needed.iter().filter(|line| line.ground == Ground::Choice).count() <= choices);
        }
    }
    let hard = Recipe { kind: Kind::Factory, level: Level::Hard, ..Recipe::default() };
    assert_eq!(hard.offered(Budget::unlimited()), hard);
}
