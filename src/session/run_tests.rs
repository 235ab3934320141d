//! Hints and steps for dials and for boards with amounts, against a search through every setting that shares no code
//! with them.

use std::collections::{HashSet, VecDeque};

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::game::{Game, Origin, WalkTo};
use crate::puzzle::{Button, Cell, Colours, Goal, Id, Link, Puzzle, Shape, Size, Wiring};
use crate::solver::Budget;
use crate::testing::{puzzle, seeded};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sort {
    Board,
    Dials { is_reversible: bool, has_stops: bool },
}

/// A puzzle as bare numbers, whose goal is 0 or any one position.
#[derive(Clone, Debug)]
struct Spec {
    sort: Sort,
    size: i64,
    start: Vec<i64>,
    /// The amount of each switch for each dial.
    switches: Vec<Vec<i64>>,
    is_any_goal: bool,
}

impl Spec {
    fn puzzle(&self) -> Puzzle {
        let Sort::Dials { is_reversible, has_stops } = self.sort else { return self.board() };
        let yes = |is_so| if is_so { "yes" } else { "no" };
        let start: Vec<String> = self.start.iter().map(i64::to_string).collect();
        let goal = if self.is_any_goal { "same" } else { "0" };
        let mut text = format!("dials: {}\npositions: {}\ngoal: {goal}\n", start.join(" "), self.size);
        text += &format!("reverse: {}\nwrap: {}\n", yes(is_reversible), yes(!has_stops));
        for (switch, amounts) in self.switches.iter().enumerate() {
            let links: Vec<String> = ('A'..).zip(amounts).map(|(dial, amount)| format!("{dial}{amount:+}")).collect();
            text += &format!("s{switch}: {}\n", links.join(" "));
        }
        puzzle(&text)
    }

    fn board(&self) -> Puzzle {
        let link = |(cell, &amount): (usize, &i64)| Link {
            cell: Cell::new(cell),
            amount: amount.rem_euclid(self.size) as i32,
        };
        let links = self.switches.iter().map(|amounts| amounts.iter().enumerate().map(link).collect::<Vec<_>>());
        let wiring = Wiring::weighted(self.start.len(), links.collect::<Vec<_>>()).unwrap();
        let board = Puzzle::wired_lights(Shape::rectangle(Size::fixed(self.start.len(), 1)), wiring).unwrap();
        let start: Vec<u64> = self.start.iter().map(|&value| value as u64).collect();
        let board = board.with_colours(Colours::new(self.size as u8).unwrap(), &start).unwrap();
        board.with_goal(if self.is_any_goal { Goal::Same } else { Goal::OFF }).unwrap()
    }

    /// The settings that are one press from `values`.
    fn onward(&self, values: &[i64]) -> Vec<Vec<i64>> {
        let signs: &[i64] = if matches!(self.sort, Sort::Dials { is_reversible: true, .. }) { &[1, -1] } else { &[1] };
        let has_stops = matches!(self.sort, Sort::Dials { has_stops: true, .. });
        let mut settings = Vec::new();
        for amounts in &self.switches {
            for sign in signs {
                let after: Vec<i64> = values.iter().zip(amounts).map(|(value, amount)| value + sign * amount).collect();
                if !has_stops || after.iter().all(|value| (0..self.size).contains(value)) {
                    settings.push(after.iter().map(|value| value.rem_euclid(self.size)).collect());
                }
            }
        }
        settings
    }

    fn fewest(&self, from: &[i64]) -> Option<u64> {
        let mut seen = HashSet::from([from.to_vec()]);
        let mut waiting = VecDeque::from([(from.to_vec(), 0)]);
        while let Some((values, presses)) = waiting.pop_front() {
            let goal = if self.is_any_goal { values[0] } else { 0 };
            if values.iter().all(|&value| value == goal) {
                return Some(presses);
            }
            for next in self.onward(&values) {
                if seen.insert(next.clone()) {
                    waiting.push_back((next, presses + 1));
                }
            }
        }
        None
    }
}

fn specs() -> impl Strategy<Value = Spec> {
    let dials = any::<(bool, bool)>().prop_map(|(is_reversible, has_stops)| Sort::Dials { is_reversible, has_stops });
    let sorts = prop_oneof![1 => Just(Sort::Board), 4 => dials];
    let specs = (sorts, 2..=6i64, 1..=3usize, 1..=4usize, any::<bool>()).prop_flat_map(
        |(sort, size, dials, switches, is_plain)| {
            let (size, switches) = if sort == Sort::Board { (size.max(3), dials) } else { (size, switches) };
            let amounts = if is_plain && sort != Sort::Board { 0..=1i64 } else { -2..=2 };
            let parts = (vec(0..size, dials), vec(vec(amounts, dials), switches), any::<bool>());
            parts.prop_map(move |(start, switches, is_any_goal)| Spec { sort, size, start, switches, is_any_goal })
        },
    );
    let is_played_in_runs = |spec: &Spec| spec.puzzle().arithmetic_of_play(Part::Toggles).has_runs();
    specs.prop_filter("to be solved in runs", move |spec| spec.fewest(&spec.start) > Some(0) && is_played_in_runs(spec))
}

fn open(puzzle: Puzzle) -> Session {
    let mut session = Session::alone(Game::new(puzzle, Part::Toggles), Origin::Editor);
    session.start_wanted_work();
    session.run_effects(Budget::unlimited());
    session
}

fn run(session: &mut Session, command: Command) -> Result<(), Refusal> {
    session.perform(command, Budget::unlimited())
}

fn values(position: &Position) -> Vec<i64> {
    position.values().iter().map(|&value| value as i64).collect()
}

/// Follows a hint, which must be one press of a shortest way, or must say that there is no way.
fn follow_hint(session: &mut Session, spec: &Spec) {
    let before = values(session.game().position());
    let moves = session.game().position().moves();
    let Some(fewest) = spec.fewest(&before) else {
        assert_eq!(run(session, Command::Hint), Err(Refusal::DeadEnd));
        assert_eq!(run(session, Command::ShowSolution), Err(Refusal::DeadEnd));
        assert!(!session.coach.is_showing_solution() && !session.coach.is_finding_hint());
        return run(session, Command::Undo).unwrap();
    };
    run(session, Command::Hint).unwrap();
    assert!(session.hint().unwrap().hint.reason().contains(&format!("a shortest way takes {fewest} ")));
    run(session, Command::TouchAsHinted(session.cursor())).unwrap();
    let after = values(session.game().position());
    assert!(spec.onward(&before).contains(&after));
    assert_eq!((spec.fewest(&after), session.game().position().moves()), (Some(fewest - 1), moves + 1));
}

/// The steps from where the player is must be single presses, as few as can be.
fn check_steps(session: &mut Session, spec: &Spec) {
    let mut before = values(session.game().position());
    let Some(fewest @ 1..) = spec.fewest(&before) else { return };
    run(session, Command::ShowSolution).unwrap();
    assert_eq!(session.coach.walkthrough().unwrap().steps() as u64, fewest);
    for step in 1..=fewest as usize {
        run(session, Command::Walk(WalkTo::Step(step))).unwrap();
        let after = values(session.coach.walkthrough().unwrap().position());
        assert!(spec.onward(&before).contains(&after));
        before = after;
    }
    assert_eq!(spec.fewest(&before), Some(0));
    run(session, Command::CloseSolution).unwrap();
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn hints_and_steps_win_in_the_fewest_presses_from_anywhere(spec in specs(), strays in vec((0..6, 0..4usize), 0..10)) {
        let mut session = open(spec.puzzle());
        let switches = session.game().puzzle().listed_buttons();
        for (stray, switch) in strays {
            if session.game().position().is_solved() {
                break;
            }
            let switch: Button = switches[switch % switches.len()];
            match stray {
                0 | 1 => _ = run(&mut session, Command::Touch(switch, 1)),
                2 => _ = run(&mut session, Command::TakeBack(switch, 1)),
                3 => _ = run(&mut session, Command::Undo),
                4 => check_steps(&mut session, &spec),
                _ => follow_hint(&mut session, &spec),
            }
        }
        check_steps(&mut session, &spec);
        while !session.game().position().is_solved() {
            follow_hint(&mut session, &spec);
        }
    }
}

#[test]
fn one_way_switches_among_stops_can_jam_and_shut_the_player_in() {
    let mut session = open(puzzle("dials: 2 1\npositions: 1..3\ngoal: 1 2\nwrap: no\ndown: A-1\nup: B+1\n"));
    let [down, up] = [0, 1].map(Button::new);
    let jam = |dial: &str, end: &str| Err(Refusal::Jam { dial: dial.into(), end: end.into() });
    assert_eq!(run(&mut session, Command::Touch(down, 2)), jam("A", "1"));
    run(&mut session, Command::Touch(up, 2)).unwrap();
    assert_eq!(run(&mut session, Command::Touch(up, 1)), jam("B", "3"));
    assert!(matches!(run(&mut session, Command::TakeBack(up, 1)), Err(Refusal::Misfit(_))));
    assert_eq!(run(&mut session, Command::Hint), Err(Refusal::DeadEnd));
    assert!(!session.game().effort.had_help());
    run(&mut session, Command::Undo).unwrap();
    assert_eq!(run(&mut session, Command::Hint), Ok(()));
}
