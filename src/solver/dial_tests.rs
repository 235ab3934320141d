//! The solvers of dials against a search that knows nothing of them: through every setting, a press at a time.

use std::collections::BTreeMap;
use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::puzzle::{Cell, Dial, Ends, Goal, Id, Link, Part, Positions, Puzzle, Switch, Travel, Value};
use crate::testing::seeded;

/// A puzzle as bare numbers.
#[derive(Clone, Debug)]
struct Spec {
    sizes: Vec<i32>,
    start: Vec<i32>,
    /// The amount of each switch for each dial.
    switches: Vec<Vec<i32>>,
    goal: Goal,
    travel: Travel,
    ends: Ends,
}

impl Spec {
    fn plain(sizes: Vec<i32>, start: Vec<i32>, switches: Vec<Vec<i32>>) -> Self {
        Self { sizes, start, switches, goal: Goal::OFF, travel: Travel::Forwards, ends: Ends::Wrap }
    }

    fn puzzle(&self) -> Puzzle {
        let dial =
            |&size: &i32| Dial { name: "d".into(), positions: Positions::Numbered { first: 0, count: size as Value } };
        let link = |(cell, amount)| Link { cell: Cell::new(cell), amount };
        let switch = |amounts: &Vec<i32>| Switch {
            name: "s".into(),
            links: amounts.iter().copied().enumerate().map(link).collect(),
        };
        let start: Vec<Value> = self.start.iter().map(|&value| value as Value).collect();
        let (dials, switches) = (self.sizes.iter().map(dial).collect(), self.switches.iter().map(switch).collect());
        Puzzle::dials(dials, &start, switches, self.travel, self.ends).unwrap().with_goal(self.goal.clone()).unwrap()
    }

    /// What each button adds, in the order of their numbers.
    fn buttons(&self) -> Vec<Vec<i32>> {
        let signs: &[i32] = if self.travel == Travel::BothWays { &[1, -1] } else { &[1] };
        let ways = |amounts: &Vec<i32>| {
            signs.iter().map(|sign| amounts.iter().map(|by| by * sign).collect()).collect::<Vec<_>>()
        };
        self.switches.iter().flat_map(ways).collect()
    }

    fn pressed(&self, values: &[i32], amounts: &[i32]) -> Option<Vec<i32>> {
        let mut after = Vec::new();
        for ((value, amount), &size) in values.iter().zip(amounts).zip(&self.sizes) {
            if self.ends == Ends::Stop && !(0..size).contains(&(value + amount)) {
                return None;
            }
            after.push((value + amount).rem_euclid(size));
        }
        Some(after)
    }

    fn is_goal(&self, values: &[i32]) -> bool {
        match &self.goal {
            Goal::All(goal) => values.iter().all(|&value| value as Value == *goal),
            Goal::Same => values.iter().all(|&value| value == values[0]),
            Goal::Each(goals) => {
                values.iter().zip(goals.iter()).all(|(&value, goal)| goal.is_none_or(|goal| goal == value as Value))
            }
        }
    }

    /// The fewest presses to each setting within reach, and then the fewest runs.
    fn explore(&self) -> BTreeMap<Vec<i32>, (u64, usize)> {
        let buttons = self.buttons();
        let mut best = BTreeMap::new();
        let mut level = BTreeMap::from([((self.start.clone(), None), 0)]);
        for presses in 0.. {
            for ((values, _), &runs) in &level {
                let known = best.entry(values.clone()).or_insert((presses, runs));
                *known = (*known).min((presses, runs));
            }
            let mut next = BTreeMap::new();
            for ((values, last), runs) in level {
                for (button, amounts) in buttons.iter().enumerate() {
                    if let Some(after) = self.pressed(&values, amounts).filter(|after| !best.contains_key(after)) {
                        let runs = runs + usize::from(last != Some(button));
                        let known = next.entry((after, Some(button))).or_insert(runs);
                        *known = runs.min(*known);
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            level = next;
        }
        best
    }

    fn replays(&self, solution: &Solution) -> bool {
        let buttons = self.buttons();
        let mut values = Some(self.start.clone());
        for run in solution.runs() {
            for _ in 0..run.times {
                values = values.and_then(|values| self.pressed(&values, &buttons[run.button.index()]));
            }
        }
        values.is_some_and(|values| self.is_goal(&values))
    }

    /// Every setting, within reach or not.
    fn settings(&self) -> Vec<Vec<i32>> {
        let mut settings = vec![Vec::new()];
        for &size in &self.sizes {
            settings =
                settings.iter().flat_map(|head| (0..size).map(move |value| [&head[..], &[value]].concat())).collect();
        }
        settings
    }

    fn is_refuted_by(&self, weights: &[(Cell, Value)], modulus: Value) -> bool {
        let sum = |values: &[i32]| {
            weights.iter().map(|&(cell, weight)| weight * values[cell.index()] as Value).sum::<Value>() % modulus
        };
        let buttons = self.buttons();
        self.settings().iter().all(|values| {
            let is_kept =
                buttons.iter().filter_map(|by| self.pressed(values, by)).all(|after| sum(&after) == sum(values));
            is_kept && !(self.is_goal(values) && sum(values) == sum(&self.start))
        })
    }
}

prop_compose! {
    fn specs(ends: Ends, reach: i32)(dials in 1..=3usize)(
        mut sizes in vec(prop_oneof![4 => 2..7, 1 => 7..13], dials),
        numbers in vec(0..5040i32, 2 * dials),
        switches in vec(vec(prop_oneof![2 => Just(0), 2 => Just(1), 3 => -reach..=reach], dials), 0..6),
        open in vec(prop::bool::weighted(0.3), dials),
        (goal, is_uniform, reverses) in (0..4, any::<bool>(), any::<bool>()),
    ) -> Spec {
        if is_uniform || goal == 0 {
            sizes = vec![sizes[0]; sizes.len()];
        }
        let values = |from: usize| sizes.iter().zip(&numbers[from..]).map(|(size, number)| number % size).collect::<Vec<_>>();
        let goal = match goal {
            0 => Goal::Same,
            1 => Goal::ON,
            _ => Goal::Each(values(sizes.len()).iter().zip(open).map(|(&value, is_open)| (!is_open).then_some(value as Value)).collect()),
        };
        let travel = if reverses { Travel::BothWays } else { Travel::Forwards };
        Spec { start: values(0), sizes, switches, goal, travel, ends }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_dials_get_their_fewest_presses_or_a_proof(spec in prop_oneof![specs(Ends::Wrap, 13), specs(Ends::Stop, 2)]) {
        let puzzle = spec.puzzle();
        let reach = spec.explore();
        let best = reach.iter().filter(|(values, _)| spec.is_goal(values)).map(|(_, &best)| best).min();
        let report = Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited()).unwrap();
        prop_assert_eq!(report.outcome.solution().map(|found| found.presses.total()), best.map(|(presses, _)| presses));
        match report.outcome {
            Outcome::Solved(found) => {
                prop_assert!(found.is_proven() && spec.replays(&found));
                prop_assert!(puzzle.unmet(Part::Toggles, &found.presses).is_empty());
                prop_assert_eq!(report.goal.is_some(), spec.goal == Goal::Same);
                if spec.ends == Ends::Stop {
                    prop_assert_eq!(Some(found.runs().len()), best.map(|(_, runs)| runs));
                }
            }
            Outcome::Unsolvable(Proof::Parity(cells)) => {
                prop_assert!(spec.is_refuted_by(&cells.iter().map(|cell| (cell, 1)).collect::<Vec<_>>(), 2));
            }
            Outcome::Unsolvable(Proof::Sum { weights, modulus }) => prop_assert!(spec.is_refuted_by(&weights, modulus)),
            Outcome::Unsolvable(Proof::Reach(settings)) => prop_assert_eq!(settings, reach.len() as u64),
            other => prop_assert!(false, "{:?}", other),
        }
    }
}

fn solve(spec: &Spec, budget: Budget<'_>) -> Result<Outcome, SolveError> {
    Ok(Solver::default().solve(&spec.puzzle(), Part::Toggles, budget)?.outcome)
}

#[test]
fn one_crank_on_large_coprime_gears_needs_their_remainders_met() {
    let sizes = [997, 991, 983, 977];
    let presses = 123_456_789_012;
    let start = sizes.iter().map(|&size| (size - presses % size) as i32).collect();
    let spec = Spec::plain(sizes.iter().map(|&size| size as i32).collect(), start, vec![vec![1; 4]]);
    let found = solve(&spec, Budget::unlimited()).unwrap();
    assert_eq!(found.solution().map(|found| (found.presses.total(), found.lower_bound)), Some((presses, presses)));
}

#[test]
fn cells_in_several_tables_jam_as_those_in_one() {
    // The second dial must make room for each step of the first, and the third is past the first table.
    let switches = vec![vec![-1, 40, 0], vec![0, -1, 0], vec![0, 0, -1]];
    let spec = Spec { ends: Ends::Stop, ..Spec::plain(vec![90, 45, 50], vec![3, 10, 49], switches) };
    let outcome = solve(&spec, Budget::unlimited()).unwrap();
    let found = outcome.solution().unwrap();
    assert!(spec.replays(found));
    assert_eq!((found.presses.total(), found.runs().len()), (3 + 130 + 49, 8));
}

#[test]
fn a_search_that_is_stopped_has_a_solution_and_a_true_bound() {
    let amount = |switch: i32, dial: i32| {
        (switch * switch * 7 + dial * dial * 3 + switch * dial * (switch + 2 * dial)) % 23 % 11
    };
    let switches: Vec<Vec<i32>> = (0..40).map(|switch| (0..20).map(|dial| amount(switch, dial)).collect()).collect();
    let start =
        (0..20).map(|dial| (-switches.iter().map(|amounts| amounts[dial]).sum::<i32>()).rem_euclid(11)).collect();
    let spec = Spec::plain(vec![11; 20], start, switches);
    let outcome = solve(&spec, Budget::within(Duration::ZERO)).unwrap();
    let found = outcome.solution().unwrap();
    assert!(spec.replays(found));
    assert!((1..=40).contains(&found.lower_bound));
}

#[test]
fn what_is_past_a_limit_is_refused_without_a_search() {
    let stopped = |sizes: Vec<i32>, switches| {
        let spec = Spec::plain(sizes.clone(), vec![1; sizes.len()], vec![vec![-1; sizes.len()]; switches]);
        solve(&Spec { ends: Ends::Stop, ..spec }, Budget::unlimited()).map(|outcome| outcome.solution().is_some())
    };
    assert_eq!(stopped(vec![1000, 1000, 50], 128), Ok(true));
    assert_eq!(stopped(vec![1000, 1000, 51], 1), Err(SolveError::TooManySettings));
    assert_eq!(stopped(vec![3], 129), Err(SolveError::TooManySwitches));
    let coprime = Spec::plain(vec![997, 991, 983, 977, 971, 967], vec![0; 6], vec![]);
    assert_eq!(solve(&coprime, Budget::unlimited()), Err(SolveError::TooManyPositions));
}
