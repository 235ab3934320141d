use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::progress::Progress;
use super::*;
use crate::puzzle::{Cell, Id, MAX_COUNTER};
use crate::solver::Proof;
use crate::solver::Solution;
use crate::solver::meter::Meter;
use crate::testing::{puzzle, seeded};

#[derive(Clone, Debug)]
struct Machine {
    wiring: Wiring,
    targets: Vec<u64>,
}

impl Machine {
    fn new(buttons: impl IntoIterator<Item = Vec<usize>>, targets: Vec<u64>) -> Self {
        let buttons = buttons.into_iter().map(|cells| cells.into_iter().map(Cell::new));
        Self { wiring: Wiring::new(targets.len(), buttons).unwrap(), targets }
    }

    fn written(text: &str) -> Self {
        let puzzle = puzzle(text);
        Self { wiring: Wiring::clone(puzzle.wiring()), targets: puzzle.counters().unwrap().to_vec() }
    }

    /// Half of all links, and targets that up to `most` presses of each button reach.
    fn dense(counters: usize, buttons: usize, most: u64, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut targets = vec![0; counters];
        let mut button = |_| {
            let mut cells = Vec::new();
            for cell in 0..counters {
                if random.random() {
                    cells.push(cell);
                }
            }
            let count = random.random_range(0..=most);
            for &cell in &cells {
                targets[cell] += count;
            }
            cells
        };
        Self::new((0..buttons).map(&mut button).collect::<Vec<_>>(), targets)
    }

    /// The total of a solution, after replaying it.
    fn replayed(&self, solution: &Solution) -> u64 {
        let reading = |cell| self.wiring.buttons_of(cell).iter().map(|&button| solution.presses[button]).sum::<u64>();
        assert_eq!(self.wiring.cells().map(reading).collect::<Vec<_>>(), self.targets);
        solution.presses.total()
    }

    /// The proven fewest presses of an outcome, or `None` if it is proven that there is no solution.
    fn verdict(&self, outcome: &Outcome) -> Option<u64> {
        assert_ne!(*outcome, Outcome::Unknown);
        outcome.solution().inspect(|solution| assert!(solution.is_proven())).map(|solution| self.replayed(solution))
    }

    fn fewest(&self) -> Option<u64> {
        self.verdict(&fewest(&self.wiring, &self.targets, Budget::unlimited()).unwrap())
    }

    /// The verdict of every method that gives one, after checking that they agree.
    fn fewest_by_every_method(&self) -> Option<u64> {
        let Self { wiring, targets } = self;
        let verdict = self.verdict(&schedule::fewest(wiring, targets, Budget::unlimited()));
        let mut outcomes =
            vec![self.by_branching_alone(Progress::new(targets)), self.by_branching_alone(self.rounded())];
        outcomes.extend(cuts::fewest(wiring, targets));
        for outcome in outcomes {
            assert_eq!(self.verdict(&outcome), verdict);
        }
        verdict
    }

    fn by_branching_alone(&self, mut progress: Progress) -> Outcome {
        let mut rounds = search::Rounds::new(&self.targets);
        rounds.max_cuts = 0;
        while !progress.is_settled() {
            rounds.advance(&self.wiring, &self.targets, &mut progress, &Meter::new(Budget::unlimited())).unwrap();
        }
        progress.solution().map_or(Outcome::Unsolvable(Proof::Exhaustion), Outcome::Solved)
    }

    /// What rounding alone finds out.
    fn rounded(&self) -> Progress {
        let mut progress = Progress::new(&self.targets);
        rounding::improve(&self.wiring, &self.targets, &mut progress, &Meter::new(Budget::unlimited())).unwrap();
        progress
    }

    /// The machines side by side, their buttons taken from each in turn.
    fn beside_each_other(machines: &[Self]) -> Self {
        let mut buttons = Vec::new();
        let mut targets = Vec::new();
        for Self { wiring, targets: own } in machines {
            let cells_of = |button| wiring.cells_of(button).iter().map(|cell| targets.len() + cell.index()).collect();
            buttons.extend(wiring.buttons().map(cells_of).enumerate());
            targets.extend(own);
        }
        buttons.sort_by_key(|&(turn, _)| turn);
        Self::new(buttons.into_iter().map(|(_, cells)| cells), targets)
    }

    /// An independent exact method. Some buttons are pressed an odd number of times; one press of each leaves targets
    /// that are all even, and half of those is a smaller machine.
    fn fewest_by_halving(&self) -> Option<u64> {
        let mut choices = vec![(0, vec![0; self.targets.len()])];
        for button in self.wiring.buttons() {
            for (presses, mut readings) in choices.clone() {
                for cell in self.wiring.cells_of(button) {
                    readings[cell.index()] += 1;
                }
                choices.push((presses + 1, readings));
            }
        }
        let mut states = HashMap::from([(self.targets.clone(), 0)]);
        for bit in 0..u64::BITS - self.targets.iter().max()?.leading_zeros() {
            for (left, cost) in std::mem::take(&mut states) {
                for (presses, readings) in &choices {
                    let halve = |(left, reading): (&u64, &u64)| {
                        left.checked_sub(*reading).filter(|rest| rest % 2 == 0).map(|rest| rest / 2)
                    };
                    if let Some(halved) = left.iter().zip(readings).map(halve).collect() {
                        let least = states.entry(halved).or_insert(u64::MAX);
                        *least = (cost + (presses << bit)).min(*least);
                    }
                }
            }
        }
        states.into_values().min()
    }

    /// Tries every number of presses of every button from `first` on.
    fn fewest_by_brute_force(&self, first: usize, mut left: Vec<u64>) -> Option<u64> {
        let Some(button) = self.wiring.buttons().nth(first) else {
            return left.iter().all(|&rest| rest == 0).then_some(0);
        };
        let cells = self.wiring.cells_of(button);
        let most = cells.iter().map(|cell| left[cell.index()]).min().unwrap_or(0);
        let after_pressing = |count| {
            for cell in cells {
                left[cell.index()] -= u64::from(count > 0);
            }
            Some(count + self.fewest_by_brute_force(first + 1, left.clone())?)
        };
        (0..=most).filter_map(after_pressing).min()
    }
}

/// Machines whose targets are at most `highest`. Most can be solved, and the others only just cannot.
fn machines(counters: RangeInclusive<usize>, buttons: RangeInclusive<usize>, highest: u64) -> BoxedStrategy<Machine> {
    let most = highest / *buttons.end() as u64;
    (counters, buttons, 0..=most, any::<u64>(), vec(any::<prop::sample::Index>(), 0..3))
        .prop_map(|(counters, buttons, most, seed, lowered)| {
            let mut machine = Machine::dense(counters, buttons, most, seed);
            for index in lowered {
                let target = index.get_mut(&mut machine.targets);
                *target = target.saturating_sub(1);
            }
            machine
        })
        .boxed()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_machines_agree_with_brute_force(machine in machines(1..=6, 0..=8, 24)) {
        prop_assert_eq!(machine.fewest_by_every_method(), machine.fewest_by_brute_force(0, machine.targets.clone()));
    }

    #[test]
    fn targets_of_any_size_agree_with_halving(
        machine in (4..50u32).prop_flat_map(|bits| machines(2..=5, 1..=8, MAX_COUNTER.min(1 << bits))),
    ) {
        prop_assert_eq!(machine.fewest_by_every_method(), machine.fewest_by_halving());
    }

    #[test]
    fn the_methods_agree_around_the_limits_of_the_fast_one(
        machine in (6..=24u32).prop_flat_map(|bits| machines(6..=24, 7..=26, 1 << bits)),
    ) {
        machine.fewest_by_every_method();
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_machine_takes_the_sum_of_its_components(components in vec(machines(2..=4, 7..=8, 24), 5)) {
        let each = components.iter().map(|machine| machine.fewest_by_brute_force(0, machine.targets.clone()));
        prop_assert_eq!(Machine::beside_each_other(&components).fewest(), each.sum());
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn rounding_a_wide_machine_claims_nothing_false(
        machine in (5..50u32).prop_flat_map(|bits| machines(2..=4, 23..=25, MAX_COUNTER.min(1 << bits))),
    ) {
        let fewest = machine.fewest();
        let rounded = machine.rounded();
        prop_assert!(fewest.is_none_or(|fewest| rounded.lower_bound() <= fewest));
        prop_assert!(rounded.solution().is_none_or(|solution| machine.replayed(&solution) >= fewest.unwrap()));
    }
}

#[test]
fn rounding_comes_close_where_the_search_is_slow() {
    let machine = Machine::dense(40, 70, 200, 1);
    let solution = machine.rounded().solution().unwrap();
    assert!(machine.replayed(&solution) - solution.lower_bound < 10, "{solution:?}");
}

#[test]
fn a_hard_component_does_not_keep_the_others_from_a_solution() {
    let machine = Machine::beside_each_other(&[1, 2].map(|seed| Machine::dense(44, 74, 20, seed)));
    let cancel = AtomicBool::new(false);
    let listen = |_: &Solution| cancel.store(true, Ordering::Relaxed);
    let budget = Budget::unlimited().cancelled_by(&cancel).observed_by(&listen);
    let outcome = fewest(&machine.wiring, &machine.targets, budget).unwrap();
    let solution = outcome.solution().unwrap();
    assert!(solution.lower_bound < machine.replayed(solution));
}

#[test]
fn twelve_machines_on_one_line_are_proven() {
    assert_eq!(Machine::written(include_str!("../../../tests/cases/factory/twelve-parts.txt")).fewest(), Some(2773));
}

#[test]
fn no_trap_catches_any_method() {
    for line in include_str!("../../../tests/cases/factory/traps.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        assert_eq!(Machine::written(fields[0]).fewest_by_every_method(), fields[2].parse().ok(), "{line}");
    }
}

#[test]
fn the_fast_method_takes_every_typical_machine() {
    for machine in include_str!("../../../tests/cases/factory/typical.txt").lines().map(Machine::written) {
        assert!(cuts::fewest(&machine.wiring, &machine.targets).is_some(), "{machine:?}");
    }
}

#[test]
fn the_fast_method_gives_up_before_it_overflows() {
    // The rows of a Hadamard matrix have the greatest determinant that their size allows: 2¹⁷.
    let buttons =
        || (1..16usize).map(|button| (0..15).filter(|cell| ((cell + 1) & button).count_ones() % 2 == 1).collect());
    let machine = Machine::new(buttons(), vec![8 * 1000; 15]);
    assert_eq!(cuts::fewest(&machine.wiring, &machine.targets), None);
    assert_eq!(machine.fewest(), Some(15 * 1000));
}

#[test]
fn odd_wirings_are_solved() {
    let fewest = |buttons: &[&[usize]], targets: &[u64]| {
        Machine::new(buttons.iter().map(|cells| cells.to_vec()), targets.to_vec()).fewest_by_every_method()
    };
    assert_eq!(fewest(&[], &[0, 0]), Some(0));
    assert_eq!(fewest(&[], &[0, 1]), None);
    assert_eq!(fewest(&[&[], &[0], &[]], &[7]), Some(7));
    assert_eq!(fewest(&[&[0], &[0]], &[7, 1]), None);
    assert_eq!(fewest(&[&[0, 1][..]; 256], &[MAX_COUNTER; 2]), Some(MAX_COUNTER));
}

#[test]
fn a_remainder_rules_out_huge_targets() {
    // Each press adds 3 to the sum of the counters.
    let triples = || crate::testing::small_sets(7, 3).filter(|cells| cells.len() == 3);
    let buttons = || triples().map(|cells| cells.into_iter().map(Cell::index).collect());
    assert_eq!(Machine::new(buttons(), vec![MAX_COUNTER; 7]).fewest_by_every_method(), None);
    let with_a_single = Machine::new(buttons().chain([vec![0]]), vec![MAX_COUNTER; 7]);
    assert_eq!(with_a_single.fewest_by_every_method(), Some(7 * MAX_COUNTER / 3 + 1));
}

#[test]
fn a_determinant_that_a_working_prime_divides_does_no_harm() {
    for &prime in &equations::PRIMES[..2] {
        // Counters over {x, x + 1}, {x + 1, x + 2} and {x, x + 2, x + 3} make button x + 3 vary as −2 times button x.
        // The last counter sums those buttons by the digits of the prime in base −2, so the determinant is the prime.
        let (mut counters, mut digits) = (Vec::new(), Vec::new());
        let mut rest = i64::from(prime);
        while rest != 0 {
            let first = counters.len();
            digits.extend((rest % 2 != 0).then_some(first));
            counters.extend([vec![first, first + 1], vec![first + 1, first + 2], vec![first, first + 2, first + 3]]);
            rest = -rest.div_euclid(2);
        }
        counters.push(digits);
        let size = counters.len();
        let buttons = (0..size).map(|button| (0..size).filter(|&cell| counters[cell].contains(&button)).collect());
        let mut machine = Machine::new(buttons, counters.iter().map(|buttons| buttons.len() as u64).collect());
        assert_eq!(machine.fewest(), Some(size as u64));
        machine.targets[size - 1] += 1;
        assert_eq!(machine.fewest(), None);
    }
}

#[test]
fn independent_components_do_not_multiply_the_search() {
    let triangle = [&[0, 1][..], &[1, 2], &[0, 2], &[0], &[1], &[2]];
    let buttons =
        (0..40).flat_map(|component| triangle.map(|cells| cells.iter().map(|cell| 3 * component + cell).collect()));
    assert_eq!(Machine::new(buttons, vec![101; 120]).fewest(), Some(40 * 152));
}

#[test]
fn wide_and_large_machines_are_proven() {
    for (counters, buttons) in [(4, 13), (10, 40), (12, 256), (30, 38), (70, 72), (256, 20)] {
        for most in [200, MAX_COUNTER / 256] {
            assert!(Machine::dense(counters, buttons, most, 1).fewest().is_some());
        }
    }
}

#[test]
fn the_largest_machine_is_solved_and_a_larger_one_refused() {
    assert!(Machine::dense(256, 256, MAX_COUNTER / 256, 1).fewest().is_some());
    for Machine { wiring, targets } in [Machine::dense(257, 2, 1, 1), Machine::dense(2, 257, 1, 1)] {
        assert_eq!(fewest(&wiring, &targets, Budget::unlimited()), Err(SolveError::MachineTooLarge));
    }
}

#[test]
fn a_spent_budget_is_never_taken_for_a_proof() {
    let Machine { wiring, targets } = Machine::dense(70, 80, 200, 1);
    assert_eq!(fewest(&wiring, &targets, Budget::within(Duration::ZERO)), Ok(Outcome::Unknown));
}

#[test]
fn bounds_are_true_wherever_a_search_is_cancelled() {
    let machine = Machine::dense(26, 40, 200, 1);
    let optimum = machine.fewest().unwrap();
    let mut unproven = 0;
    for reports in 1..=4 {
        let (cancel, heard) = (AtomicBool::new(false), Mutex::new(Vec::new()));
        let listen = |solution: &Solution| {
            let mut heard = heard.lock().unwrap();
            heard.push(solution.clone());
            cancel.store(heard.len() >= reports, Ordering::Relaxed);
        };
        let budget = Budget::unlimited().cancelled_by(&cancel).observed_by(&listen);
        let outcome = fewest(&machine.wiring, &machine.targets, budget).unwrap();
        let (heard, last) = (heard.into_inner().unwrap(), outcome.solution().unwrap());
        assert_eq!(heard.last(), Some(last));
        for solution in &heard {
            assert!((solution.lower_bound..=machine.replayed(solution)).contains(&optimum));
        }
        unproven += usize::from(!last.is_proven());
    }
    assert!(unproven > 0);
}

#[test]
fn the_machine_of_the_manual_has_the_presses_worked_out_there() {
    let Machine { wiring, targets } = Machine::written("[...] (0,1) (1,2) (0,2) (0) {4,5,6}");
    let solution = Solution::new(vec![1, 4, 2, 1].into(), 8);
    assert_eq!(cuts::fewest(&wiring, &targets), Some(Outcome::Solved(solution)));
    assert_eq!(cuts::fewest(&wiring, &[4, 5, 10]), Some(Outcome::Unsolvable(Proof::Exhaustion)));
}
