//! The solver against a search through every way of pressing.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;
use crate::puzzle::{CellSet, Goal, Part, Puzzle, Rule, Shape, Size};
use crate::solver::Solver;
use crate::testing::seeded;

/// The fewest presses after which the cells show something that `is_goal`.
fn brute_force(wiring: &Wiring, colours: u8, start: &[u8], is_goal: impl Fn(&[u8]) -> bool) -> Option<u64> {
    let mut shown = start.to_vec();
    let mut counts = vec![0; wiring.button_count()];
    let mut fewest = None;
    loop {
        if is_goal(&shown) {
            let total: u64 = counts.iter().map(|&count| u64::from(count)).sum();
            fewest = Some(fewest.unwrap_or(total).min(total));
        }
        let has_next = wiring.buttons().any(|button| {
            for cell in wiring.cells_of(button) {
                shown[cell.index()] = (shown[cell.index()] + 1) % colours;
            }
            counts[button.index()] = (counts[button.index()] + 1) % colours;
            counts[button.index()] != 0
        });
        if !has_next {
            return fewest;
        }
    }
}

fn weighted(weights: &[(Cell, Value)], colours: u8, value: impl Fn(Cell) -> Value) -> Value {
    weights.iter().map(|&(cell, weight)| weight * value(cell)).sum::<Value>() % Value::from(colours)
}

fn keeps_the_sum(wiring: &Wiring, colours: u8, weights: &[(Cell, Value)]) -> bool {
    wiring.buttons().all(|button| weighted(weights, colours, |cell| wiring.links(button, cell).into()) == 0)
}

fn weights_of(outcome: Outcome) -> Vec<(Cell, Value)> {
    match outcome {
        Outcome::Unsolvable(Proof::Parity(cells)) => cells.iter().map(|cell| (cell, 1)).collect(),
        Outcome::Unsolvable(Proof::Sum { weights, .. }) => weights,
        other => panic!("{other:?} has no weights"),
    }
}

fn moved_by(wiring: &Wiring, colours: u8, counts: impl Fn(usize) -> u64) -> Vec<u8> {
    let sum = |cell| wiring.buttons_of(cell).iter().map(|button| counts(button.index())).sum::<u64>();
    wiring.cells().map(|cell| (sum(cell) % u64::from(colours)) as u8).collect()
}

/// As many buttons as can be tried in every way.
fn most_buttons(colours: u8) -> usize {
    20_000u32.ilog(colours.into()) as usize
}

fn wiring(cells: usize, links: &[Vec<bool>]) -> Arc<Wiring> {
    let rules = links.iter().map(|links| (0..cells).filter(|&cell| links[cell]).map(Cell::new));
    Arc::new(Wiring::new(cells, rules).unwrap())
}

prop_compose! {
    /// Colours, a wiring of any proportions, and steps that can be made at least half of the time.
    fn systems()(colours in 2..=10u8, cells in 1..9usize, density in 0.1..0.8)(
        links in prop::collection::vec(prop::collection::vec(prop::bool::weighted(density), cells), 0..=most_buttons(colours)),
        numbers in prop::collection::vec(0..colours, 16),
        is_planted in any::<bool>(),
        colours in Just(colours),
        cells in Just(cells),
    ) -> (u8, Arc<Wiring>, Vec<u8>) {
        let wiring = wiring(cells, &links);
        let planted = moved_by(&wiring, colours, |button| numbers[button].into());
        (colours, wiring, if is_planted { planted } else { numbers[..cells].to_vec() })
    }
}

prop_compose! {
    fn boards()(colours in 2..=10u8)(
        cells in 1..=most_buttons(colours).min(9),
        links in prop::collection::vec(prop::collection::vec(any::<bool>(), 9), 9),
        holes in prop::collection::vec(prop::bool::weighted(0.15), 9),
        start in prop::collection::vec(0..colours, 9),
        picture in prop::collection::vec(0..colours, 9),
        goal in 0..4,
        colours in Just(colours),
    ) -> Puzzle {
        let is_hole = |cell: usize| cell > 0 && holes[cell];
        let kept = |button: usize| (0..cells).map(|cell| links[button][cell] && !is_hole(cell) && !is_hole(button)).collect();
        let wiring = wiring(cells, &(0..cells).map(kept).collect::<Vec<_>>());
        let holes = CellSet::of(cells, (0..cells).filter(|&cell| is_hole(cell)).map(Cell::new));
        let shape = Shape::rectangle(Size::fixed(cells, 1)).with_holes(&holes).unwrap();
        let goal = match goal {
            0 => Goal::All(picture[0].into()),
            1 => Goal::picture(&picture[..cells]),
            _ => Goal::Same,
        };
        let board = Puzzle::wired_lights(shape, wiring).unwrap();
        board.with_colours(Colours::new(colours).unwrap(), &start[..cells]).unwrap().with_goal(goal).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_system_gets_its_fewest_presses_or_its_weights((colours, wiring, steps) in systems()) {
        let budget = Budget::unlimited();
        let mut solver = ColourSolver::new(&wiring, Colours::new(colours).unwrap(), budget).unwrap().unwrap();
        let fewest = brute_force(&wiring, colours, &vec![0; steps.len()], |shown| shown == steps);
        let outcome = solver.fewest(&steps, budget);
        prop_assert_eq!(outcome.solution().map(|best| best.presses.total()), fewest);
        if let Some(best) = outcome.solution() {
            prop_assert!(best.is_proven());
            prop_assert_eq!(moved_by(&wiring, colours, |button| best.presses[Id::new(button)]), steps);
        } else {
            let weights = weights_of(solver.refute(&steps, None, budget));
            prop_assert!(keeps_the_sum(&wiring, colours, &weights));
            prop_assert_ne!(weighted(&weights, colours, |cell| steps[cell.index()].into()), 0);
        }
    }

    #[test]
    fn any_goal_on_any_shape_gets_its_fewest_presses_or_its_proof(puzzle in boards()) {
        let (problem, wiring) = (puzzle.first_part(), puzzle.wiring());
        let colours = puzzle.colours().count();
        let cells: Vec<Cell> = wiring.cells().filter(|&cell| !puzzle.is_hole(cell)).collect();
        let is_goal = |shown: &[u8]| cells.iter().all(|&cell| shown[cell.index()] == problem.target(cell).map_or(shown[0], |target| target as u8));
        let report = Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited()).unwrap();
        let start: Vec<u8> = wiring.cells().map(|cell| problem.start(cell) as u8).collect();
        let fewest = brute_force(wiring, colours, &start, is_goal);
        prop_assert_eq!(report.outcome.solution().map(|best| best.presses.total()), fewest);
        prop_assert_eq!(report.nullity.is_some(), colours == 2);
        match report.outcome {
            Outcome::Solved(best) => {
                prop_assert!(best.is_proven() && puzzle.unmet(Part::Toggles, &best.presses).is_empty());
                let chosen = (*puzzle.goal() == Goal::Same).then(|| problem.values_after(&best.presses)[0]);
                prop_assert_eq!(report.goal, chosen);
            }
            Outcome::Unsolvable(ref proof) => {
                prop_assert_eq!(matches!(proof, Proof::Parity(_)), colours == 2);
                let weights = weights_of(report.outcome);
                prop_assert!(keeps_the_sum(wiring, colours, &weights));
                prop_assert!(weights.iter().all(|(cell, _)| cells.contains(cell)));
                for common in 0..colours {
                    let in_goal = weighted(&weights, colours, |cell| problem.target(cell).unwrap_or(common.into()));
                    prop_assert_ne!(weighted(&weights, colours, |cell| problem.start(cell)), in_goal);
                }
            }
            Outcome::Unknown => prop_assert!(false, "there was no time limit"),
        }
    }
}

/// A board that is turned off by pressing about one button in `every`, and the number of those presses.
fn scrambled(side: usize, rule: Rule, colours: u8, every: u64) -> (Puzzle, u64) {
    let board = Puzzle::lights(Shape::rectangle(Size::fixed(side, side)), rule).unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let pressed: Vec<bool> = (0..side * side).map(|_| random.next_u64() % every == 0).collect();
    let counts = |button: usize| u64::from(pressed[button]);
    let start: Vec<u8> =
        moved_by(board.wiring(), colours, counts).iter().map(|steps| (colours - steps) % colours).collect();
    (board.with_colours(Colours::new(colours).unwrap(), &start).unwrap(), (0..side * side).map(counts).sum())
}

#[test]
fn a_large_kernel_gives_what_the_solver_for_two_colours_does() {
    for (side, every) in [(11, 2), (11, 3), (14, 7)] {
        let (puzzle, _) = scrambled(side, Rule::King, 2, every);
        let budget = Budget::unlimited();
        let expected = Solver::default().solve(&puzzle, Part::Toggles, budget).unwrap().outcome;
        let mut solver = ColourSolver::new(puzzle.wiring(), Colours::TWO, budget).unwrap().unwrap();
        let length = |outcome: &Outcome| outcome.solution().map(|best| (best.presses.total(), best.lower_bound));
        assert_eq!(length(&solver.fewest(&steps_to_goal(puzzle.first_part(), 0), budget)), length(&expected));
    }
}

#[test]
fn a_search_that_is_stopped_has_a_solution_and_a_true_bound() {
    let (puzzle, planted) = scrambled(20, Rule::King, 6, 2);
    for puzzle in [puzzle.clone(), puzzle.with_goal(Goal::Same).unwrap()] {
        let stop = AtomicBool::new(false);
        let heard = Mutex::new(Vec::new());
        let observer = |best: &Solution| {
            heard.lock().unwrap().push(best.clone());
            stop.store(true, Ordering::Relaxed);
        };
        let cancelled = Budget::unlimited().cancelled_by(&stop).observed_by(&observer);
        for budget in [cancelled, Budget::within(Duration::ZERO)] {
            let outcome = Solver::default().solve(&puzzle, Part::Toggles, budget).unwrap().outcome;
            heard.lock().unwrap().push(outcome.solution().unwrap().clone());
        }
        let heard = heard.into_inner().unwrap();
        assert!(heard.len() > 2);
        for best in heard {
            assert!(puzzle.unmet(Part::Toggles, &best.presses).is_empty());
            assert!((1..=planted.min(best.presses.total())).contains(&best.lower_bound));
        }
    }
}
