//! From any position of any genre and goal, hints and steps win as soon as brute force can.
//!
//! On colours that is the fewest further touches. On counters taking back is free, so it is the fewest in all.

use proptest::prelude::*;

use super::tests::{Table, all_presses};
use super::{Commitment, Move, Position, Walkthrough};
use crate::puzzle::{Button, Cell, CellSet, Goal, Id, Layout, Mode, Part, Presses, Puzzle, Rule, Shape, Size, Wiring};
use crate::reason::{Advice, Hint, Manner};
use crate::solver::{Budget, Solver};
use crate::testing::{seeded, solvable_lights};

/// No solution of a machine here presses a button more often.
const MOST_PRESSES: u64 = 5;

fn counts(buttons: usize, below: u64) -> impl Strategy<Value = Presses> {
    prop::collection::vec(0..below, buttons).prop_map(Presses::from)
}

/// Lights of any colours that `secret` solves.
fn lights() -> impl Strategy<Value = (Puzzle, Part)> {
    let boards = vec![(3, 3, 2), (3, 3, 2), (5, 2, 2), (3, 2, 2), (3, 2, 3), (4, 1, 4), (2, 2, 6), (5, 1, 3)];
    let rules = vec![Rule::Cross, Rule::Cross, Rule::Torus, Rule::Diagonal, Rule::King];
    let parts = (prop::sample::select(boards), prop::sample::select(rules), 0..5usize, 1..30usize, counts(10, 6));
    parts.prop_map(|((width, height, colours), rule, goal, hole, secret)| {
        let size = Size::fixed(width, height);
        let holes = CellSet::of(size.area(), size.cells().filter(|cell| cell.index() == hole));
        let shape = Shape::rectangle(size).with_holes(&holes).unwrap();
        let secret: Vec<u64> = size.cells().map(|cell| secret[cell.button()]).collect();
        let picture = Goal::Each(size.cells().map(|cell| Some(cell.index() as u64 % 2)).collect());
        let goal = [Goal::OFF, Goal::ON, Goal::Same, Goal::Same, picture][goal].clone();
        (solvable_lights(shape, rule, colours, goal, &secret), Part::Toggles)
    })
}

/// Eggs that are plain, a hunt, knots, among stones, numbered, or to end alike.
fn eggs() -> impl Strategy<Value = (Puzzle, Part)> {
    let rules = prop::collection::vec(prop::collection::vec(0..9usize, 0..3), 9);
    (rules, counts(9, 2), 0..6).prop_map(|(rules, mut secret, sort)| {
        let rule = |(egg, others): (usize, Vec<usize>)| others.into_iter().chain([egg]).map(Cell::new);
        let wiring = Wiring::new(9, rules.into_iter().enumerate().map(rule)).unwrap();
        let stones = CellSet::of(9, [2, 4].map(Cell::new));
        if sort == 3 {
            for stone in stones.iter() {
                secret[stone.button()] = 0;
            }
        }
        let red = wiring.flipped_by(&secret.odd());
        let layout = if sort == 4 { Layout::Numbered } else { Layout::Eggs(Size::fixed(3, 3)) };
        let eggs = Puzzle::new(layout, wiring, red).unwrap();
        let eggs = match sort {
            1 => eggs.with_mode(Mode::Hunt),
            2 => eggs.with_mode(Mode::Knots),
            3 => eggs.with_stones(&stones).unwrap(),
            5 => eggs.with_goal(Goal::Same).unwrap(),
            _ => eggs,
        };
        (eggs, Part::Toggles)
    })
}

fn machines() -> impl Strategy<Value = (Puzzle, Part)> {
    let rules = prop::collection::vec(prop::collection::vec((0..3usize).prop_map(Cell::new), 1..4), 5);
    let part = prop::sample::select(vec![Part::Toggles, Part::Counters]);
    (rules, counts(5, 2), part).prop_map(|(rules, secret, part)| {
        let wiring = Wiring::new(3, rules).unwrap();
        let diagram = wiring.flipped_by(&secret.odd());
        let machine = Puzzle::new(Layout::Machine, wiring, diagram).unwrap();
        let targets = machine.wiring().totals(&secret);
        (machine.with_counters(&targets).unwrap(), part)
    })
}

fn solutions(puzzle: &Puzzle, part: Part) -> Vec<Presses> {
    let most = if part == Part::Counters { MOST_PRESSES } else { u64::from(puzzle.colours().count()) - 1 };
    let all = all_presses(puzzle.wiring().button_count(), most);
    let spares_stones = |presses: &Presses| presses.iter().all(|(button, _)| !puzzle.is_stone(button.cell()));
    all.filter(spares_stones).filter(|presses| puzzle.unmet(part, presses).is_empty()).collect()
}

/// The least that `Moves` can say at a win from `position`.
fn fewest_moves(solutions: &[Presses], puzzle: &Puzzle, position: &Position) -> u64 {
    let colours = u64::from(puzzle.colours().count());
    let moves = |solution: &Presses| {
        if position.part() == Part::Counters {
            return solution.total();
        }
        let further = |button| (solution[button] + colours - position.presses()[button]) % colours;
        position.moves() + puzzle.wiring().buttons().map(further).sum::<u64>()
    };
    solutions.iter().map(moves).min().unwrap()
}

/// Holds each length that a hint states against the `fewest` moves at the win.
fn assert_true_lengths(hint: &Hint, position: &Position, fewest: u64) {
    let text = &hint.stages.last().unwrap().text;
    let stated = |before: &str| text.split_once(before).map(|(_, rest)| rest.split(' ').next().unwrap().parse::<u64>());
    for from_here in ["From here a shortest way takes ", "way on, with ", "the rest takes "] {
        assert!(stated(from_here).is_none_or(|length| length == Ok(fewest - position.moves())), "{text}");
    }
    assert!(stated("solution takes ").is_none_or(|length| length == Ok(fewest)), "{text}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn solutions_are_counted_as_by_brute_force((puzzle, part) in prop_oneof![lights(), eggs()]) {
        let count = Solver::default().count_solutions(puzzle.problem(part), Budget::unlimited());
        let spares_holes = |presses: &&Presses| presses.iter().all(|(button, _)| !puzzle.is_hole(button.cell()));
        prop_assert_eq!(count.unwrap().to_string(), solutions(&puzzle, part).iter().filter(spares_holes).count().to_string());
    }

    #[test]
    fn a_commitment_is_completed_in_par_just_if_a_shortest_solution_has_it(
        (puzzle, part) in prop_oneof![lights(), eggs(), machines()],
        deeds in prop::collection::vec((any::<bool>(), 0..10usize), 0..4),
    ) {
        let solutions = solutions(&puzzle, part);
        let par = solutions.iter().map(Presses::total).min().unwrap();
        let mut game = super::Game::new(puzzle.clone(), part);
        for (leaves, button) in deeds {
            let button = Button::new(button % puzzle.wiring().button_count());
            game.play(if leaves { Move::Leave(button) } else { Move::Press(button, 1) });
        }
        let commitment = Commitment::of(game.position());
        let Commitment { made, finished } = &commitment;
        let has_it = |solution: &Presses| {
            made.iter().all(|(button, count)| solution[button] >= count)
                && finished.iter().all(|button| solution[button] == made[button])
        };
        let fitting: Vec<&Presses> = solutions.iter().filter(|&it| it.total() == par && has_it(it)).collect();
        let outcome = commitment.complete(puzzle.problem(part), Budget::unlimited());
        match outcome.solution().filter(|solution| solution.lower_bound <= par) {
            Some(found) => prop_assert!(fitting.contains(&&found.presses)),
            None => prop_assert!(fitting.is_empty()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn hints_and_steps_win_in_the_fewest_from_any_position(
        (puzzle, part) in prop_oneof![2 => lights(), 2 => eggs(), 1 => machines()],
        deeds in prop::collection::vec((0..8u8, 0..10usize), 0..12),
        manner in prop::sample::select(vec![Manner::Bare, Manner::Reasoned, Manner::EachDecision]),
    ) {
        let solutions = solutions(&puzzle, part);
        let buttons = puzzle.wiring().button_count();
        let mut table = Table::new(puzzle, part);
        for (deed, button) in deeds {
            let button = Button::new(button % buttons);
            match deed {
                // A hint along the way leaves a plan behind, which later moves may or may not follow.
                0 => _ = table.hint(),
                1 => _ = table.game.play(Move::Leave(button)),
                2 => _ = table.game.play(Move::Press(button, 3)),
                _ => _ = table.game.play(Move::Press(button, 1)),
            }
        }
        let start = table.game.position().clone();
        if start.is_solved() {
            return Ok(());
        }
        let fewest = fewest_moves(&solutions, table.game.puzzle(), &start);

        let hint_search = table.hint_search();
        let mut walk = Walkthrough::new(&table.game, hint_search.plan(), hint_search.is_proven());
        hint_search.walk(Budget::unlimited(), &mut |hint| walk.add(hint));
        walk.seek(walk.steps());
        let end = walk.position();
        prop_assert!(walk.is_proven() && end.is_solved());
        prop_assert_eq!(end.moves(), fewest);

        let mut plan = hint_search.plan().presses().clone();
        for _ in 0..60 {
            let Some(hint) = table.hint_in(manner) else { break };
            prop_assert!(manner == Manner::EachDecision || hint.advice != Advice::Leave);
            prop_assert!(part == Part::Counters || !matches!(hint.advice, Advice::TakeBack(_)));
            prop_assert!(manner != Manner::Bare || hint.stages.len() == 1);
            plan = table.hint_search().plan().presses().clone();
            assert_true_lengths(&hint, table.game.position(), fewest);
            table.follow(hint.button, hint.advice);
        }
        let end = table.game.position();
        prop_assert!(end.is_solved());
        if part == Part::Toggles || *end.presses() == plan {
            prop_assert_eq!(end.moves(), fewest);
        } else {
            // Taking back has passed through a longer solution, which ends the game.
            prop_assert_eq!(plan.total(), fewest);
        }
    }
}
