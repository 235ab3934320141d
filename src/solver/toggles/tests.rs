//! Holds the solver to brute force, to published values and to its promises about budgets.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::bits::{BitMatrix, BitRow, ones_of, row_of};
use super::explore::Explorer;
use super::sweep::Sweep;
use super::*;
use crate::puzzle::{Button, Cell, Id, Rule, Size};
use crate::solver::meter::Meter;
use crate::testing::seeded;

pub fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// About one in so many of the items.
pub fn at_random<T>(items: impl IntoIterator<Item = T>, one_in: u32, random: &mut impl RngExt) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if random.random_ratio(1, one_in) {
            kept.push(item);
        }
    }
    kept
}

fn spent() -> Budget<'static> {
    Budget::within(Duration::ZERO)
}

/// A wiring, eliminated.
struct Case {
    wiring: Arc<Wiring>,
    elimination: Elimination,
}

impl Case {
    fn new(wiring: Wiring) -> Self {
        let wiring = Arc::new(wiring);
        Self { elimination: Elimination::new(&wiring, Budget::unlimited()).unwrap().unwrap(), wiring }
    }

    fn square(rule: Rule, side: usize) -> Self {
        Self::new(rule.wiring(Size::new(side, side).unwrap()).unwrap())
    }

    /// Each button flips up to `links` cells, and may flip none.
    fn random(cells: usize, buttons: usize, links: usize, random: &mut impl RngExt) -> Self {
        let button =
            |_| (0..random.random_range(0..=links)).map(|_| Cell::new(random.random_range(0..cells))).collect();
        Self::new(Wiring::new::<Vec<_>>(cells, (0..buttons).map(button)).unwrap())
    }

    fn all_lit(&self) -> CellSet {
        CellSet::full(self.wiring.cell_count())
    }

    fn some_buttons(&self, one_in: u32, random: &mut impl RngExt) -> ButtonSet {
        ButtonSet::of(self.wiring.button_count(), at_random(self.wiring.buttons(), one_in, random))
    }

    fn scrambled(&self, random: &mut impl RngExt) -> CellSet {
        self.wiring.flipped_by(&self.some_buttons(2, random))
    }

    /// A position that is often unsolvable.
    fn any_position(&self, random: &mut impl RngExt) -> CellSet {
        let mut wrong = self.scrambled(random);
        if random.random() {
            wrong.flip(Cell::new(random.random_range(0..wrong.capacity())));
        }
        wrong
    }

    fn coset(&self, wrong: &CellSet) -> Coset {
        let block = &self.elimination.blocks[0];
        Coset { null: block.null.clone(), origin: block.solve(wrong).unwrap() }
    }

    /// The solution, if there is one, after checking it or the witness against the wiring.
    fn checked(&self, wrong: &CellSet, budget: Budget<'_>) -> Option<Solution> {
        match self.elimination.fewest(wrong, budget) {
            Outcome::Solved(solution) => {
                assert_eq!(&self.wiring.flipped_by(&solution.presses.odd()), wrong);
                assert!(solution.lower_bound <= solution.presses.total());
                Some(solution)
            }
            Outcome::Unsolvable(Proof::Parity(witness)) => {
                let is_odd = |cells: &[Cell]| cells.iter().filter(|&&cell| witness.contains(cell)).count() % 2 == 1;
                assert!(is_odd(&wrong.iter().collect::<Vec<_>>()));
                assert!(!self.wiring.buttons().any(|button| is_odd(self.wiring.cells_of(button))));
                None
            }
            outcome => panic!("{outcome:?}"),
        }
    }

    fn proven(&self, wrong: &CellSet, budget: Budget<'_>) -> Option<u64> {
        self.checked(wrong, budget).map(|solution| proven_total(&solution))
    }

    fn assert_solves(&self, buttons: &[Button], wrong: &CellSet) {
        let set = ButtonSet::of(self.wiring.button_count(), buttons.iter().copied());
        assert_eq!((set.count(), &self.wiring.flipped_by(&set)), (buttons.len(), wrong));
    }

    /// The fewest presses for every position that `buttons` reach, by trying each with and without each button.
    fn brute_force(&self, buttons: impl Iterator<Item = Button>) -> HashMap<u64, u64> {
        let mut fewest = HashMap::from([(0, 0)]);
        for button in buttons {
            let change = mask(self.wiring.cells_of(button).iter().copied());
            for (position, presses) in fewest.clone() {
                let known = fewest.entry(position ^ change).or_insert(u64::MAX);
                *known = (presses + 1).min(*known);
            }
        }
        fewest
    }
}

fn mask(cells: impl Iterator<Item = Cell>) -> u64 {
    cells.map(|cell| 1 << cell.index()).sum()
}

fn proven_total(solution: &Solution) -> u64 {
    assert_eq!(solution.lower_bound, solution.presses.total());
    solution.lower_bound
}

fn around_word_boundaries() -> impl Strategy<Value = usize> {
    prop::sample::select(vec![1, 2, 31, 63, 64, 65, 127, 128, 129, 200, 260])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_systems_agree_with_brute_force(
        size in (1..10usize, 0..40usize).prop_union((10..40, 0..11)),
        links in 1..8usize,
        seed: u64,
    ) {
        let random = &mut random(seed);
        let case = Case::random(size.0, size.1, links, random);
        let wrong = case.any_position(random);
        let fewest = case.brute_force(case.wiring.buttons());
        let expected = fewest.get(&mask(wrong.iter())).copied();
        prop_assert_eq!(1 << case.elimination.rank(), fewest.len());
        prop_assert_eq!(case.elimination.rank() + case.elimination.nullity(), size.1);
        prop_assert_eq!(case.proven(&wrong, spent()), expected);

        if let Some((outcome, nullity)) = SmallElimination::new(&case.wiring).and_then(|small| small.fewest(&wrong)) {
            let solution = outcome.solution().unwrap();
            prop_assert_eq!((Some(proven_total(solution)), nullity), (expected, case.elimination.nullity()));
            prop_assert_eq!(&case.wiring.flipped_by(&solution.presses.odd()), &wrong);
        }

        let avoid = case.some_buttons(3, random);
        let allowed = case.brute_force(case.wiring.buttons().filter(|&button| !avoid.contains(button)));
        let avoiding = case.elimination.fewest_avoiding(&wrong, &avoid, spent());
        prop_assert_eq!(avoiding.as_ref().map(proven_total), allowed.get(&mask(wrong.iter())).copied());
        if let Some(pressed) = avoiding.map(|solution| solution.presses.odd()) {
            prop_assert!(!pressed.meets(&avoid));
            prop_assert_eq!(case.wiring.flipped_by(&pressed), wrong);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn medium_systems_agree_with_elimination_unless_solutions_tie(
        buttons in prop::sample::select(vec![33, 63, 64, 65, 100, 126, 127usize]),
        fewer_cells in 0..4usize,
        links in prop::sample::select(vec![30, 300]),
        seed: u64,
    ) {
        let random = &mut random(seed);
        let case = Case::random(buttons - fewer_cells, buttons, links, random);
        let wrong = case.any_position(random);
        let nullity = case.elimination.nullity();
        prop_assume!(nullity <= search::MAX_WALK_DIMENSION);
        let outcome = case.elimination.fewest(&wrong, spent());
        let listing = Listing::new(&case.elimination, &wrong, &CellSet::empty(wrong.capacity()));
        let is_alone = listing.zip(outcome.solution()).is_some_and(|(listing, best)| {
            listing.lengths().iter().filter(|&&(length, _)| length as u64 == best.lower_bound).count() == 1
        });
        prop_assert_eq!(medium::fewest(&case.wiring, &wrong), is_alone.then_some((outcome, nullity)));
    }

    #[test]
    fn larger_systems_give_a_solution_or_a_witness(
        cells in around_word_boundaries(),
        buttons in around_word_boundaries(),
        links in prop::sample::select(vec![3, 8, 20, 300]),
        seed: u64,
    ) {
        let random = &mut random(seed);
        let case = Case::random(cells, buttons, links, random);
        case.checked(&case.any_position(random), spent());
        let coset = case.coset(&CellSet::empty(cells));
        for row in 0..coset.dimension() { case.assert_solves(&coset.solution([row]), &CellSet::empty(cells)); }
    }

    #[test]
    fn every_method_agrees_with_the_walk(cells in prop_oneof![4..14usize, 60..70usize], spare in 1..9usize, seed: u64) {
        let random = &mut random(seed);
        let case = Case::random(cells, cells + spare, 20, random);
        let wrong = case.scrambled(random);
        let coset = case.coset(&wrong);
        prop_assume!(coset.dimension() <= 14 && case.elimination.rank() > 0);
        let meter = &Meter::new(Budget::unlimited());
        let fewest = coset.solution(ones_of(walk::lightest_sum(&coset.origin, &coset.null.rows, 1))).len();
        prop_assert_eq!(case.proven(&wrong, spent()), Some(fewest as u64));
        prop_assert!(cover::lower_bound(&case.wiring, &wrong, &Meter::new(Budget::unlimited())).unwrap() <= fewest);

        let explored = Explorer::new(&coset, meter).unwrap().round(&[], meter).unwrap();
        case.assert_solves(&explored, &wrong);

        let mut exact = Vec::new();
        if table::cost(&coset).is_some() {
            exact.push(table::lightest(&coset, meter).unwrap());
        }
        let (mut sweep, mut best) = (Sweep::new(&coset), coset.solution([]));
        while sweep.bound() < best.len() {
            best = std::cmp::min_by_key(best, sweep.step(&coset, meter).unwrap(), Vec::len);
        }
        exact.push(best);
        for buttons in &exact { case.assert_solves(buttons, &wrong); }
        prop_assert!(exact.iter().all(|buttons| buttons.len() == fewest));
    }
}

#[test]
fn the_transform_finds_the_same_choice_as_the_walk() {
    let random = &mut random(1);
    // The long rows are nearly clear, so that their scores need the wide lanes, or only just fit the narrow ones.
    for (dimension, width) in [
        (0, 5),
        (3, 64),
        (4, 65),
        (5, 9),
        (15, 63),
        (16, 130),
        (17, 20),
        (18, 70),
        (5, 32_762),
        (5, 32_763),
        (6, 65_000),
    ] {
        let mut rows = BitMatrix::zeros(dimension, width);
        for row in rows.rows_mut() {
            row.add(&row_of(width, at_random(0..width, 2, random)));
        }
        let origin = if width < 1000 { row_of(width, at_random(0..width, 2, random)) } else { row_of(width, []) };
        let expected = walk::lightest_sum(&origin, &rows, 1);
        let names = |count| vec![Button::default(); count];
        let coset = Coset { null: NullSpace { rows, free: names(dimension), basic: names(width) }, origin };
        let mut last = None;
        let space = coset.subspace(&coset.all_rows(), &coset.origin, |_| false);
        assert!(space.search(usize::MAX, |found| last = Some(found), || false));
        let weight = coset.solution(ones_of(expected)).len();
        assert_eq!(last, Some(walsh::Candidate { weight, choice: expected }), "{dimension} by {width}");
    }
}

#[test]
fn threads_agree_on_the_lowest_of_equal_choices() {
    // Only the lowest twenty directions change anything, so eight blocks tie.
    let space = walsh::Space::new(23, (0..20).map(|direction| (1 << direction, true)));
    let mut choice = 0;
    assert!(space.search(usize::MAX, |found| choice = found.choice, || false));
    assert_eq!(choice, (1 << 20) - 1);
}

/// OEIS A075464.
const FEWEST_FROM_ALL_LIT: [u64; 39] = [
    1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224, 245, 276, 231, 270, 353, 356,
    405, 416, 345, 376, 553, 428, 469, 520, 563, 600, 761, 772, 561,
];

#[test]
fn all_lit_boards_take_the_published_presses() {
    for (side, fewest) in (1..=38).zip(FEWEST_FROM_ALL_LIT) {
        let case = Case::square(Rule::Cross, side);
        assert_eq!(case.proven(&case.all_lit(), Budget::unlimited()), Some(fewest), "{side}");
    }
}

/// OEIS A159257 and A165738.
#[test]
fn nullities_are_as_published() {
    let nullity = |rule, side| Case::square(rule, side).elimination.nullity();
    let nullities = |rule| (1..=20).map(|side| nullity(rule, side)).collect::<Vec<_>>();
    assert_eq!(nullities(Rule::Cross), [0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0]);
    assert_eq!(nullities(Rule::Torus), [0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16, 0, 0, 12, 0, 16, 8, 0, 32]);
    assert_eq!([30, 39, 47, 61, 65, 79].map(|side| nullity(Rule::Cross, side)), [20, 32, 30, 40, 42, 64]);
}

#[test]
fn a_search_reports_ever_better_answers_until_it_is_cancelled() {
    let (case, fewest) = (Case::square(Rule::Cross, 39), FEWEST_FROM_ALL_LIT[38]);
    let (cancel, reports) = (AtomicBool::new(false), Mutex::new(Vec::new()));
    let observer = |solution: &Solution| {
        reports.lock().unwrap().push((solution.presses.total(), solution.lower_bound));
        cancel.fetch_or(solution.presses.total() == fewest, Ordering::Relaxed);
    };
    let last = case.checked(&case.all_lit(), Budget::unlimited().cancelled_by(&cancel).observed_by(&observer)).unwrap();
    assert!(last.presses.total() == fewest && !last.is_proven());
    let reports = reports.into_inner().unwrap();
    assert!(reports.len() > 1 && reports.is_sorted_by(|earlier, later| earlier.0 >= later.0 && earlier.1 <= later.1));
}

#[test]
fn symmetric_solutions_read_the_same_backwards() {
    let case = Case::square(Rule::Cross, 19);
    let symmetric = |wrong| mirror::symmetric(&case.coset(wrong), &Meter::new(Budget::unlimited())).unwrap();
    let wrong = case.all_lit();
    let coset = symmetric(&wrong).unwrap();
    assert_eq!(coset.dimension(), 8);
    for row in coset.all_rows() {
        let buttons = coset.solution([row]);
        case.assert_solves(&buttons, &wrong);
        assert!(buttons.iter().all(|button| buttons.contains(&Button::new(19 * 19 - 1 - button.index()))));
    }
    assert!(symmetric(&case.scrambled(&mut random(1))).is_none());
}

#[test]
fn a_spent_budget_still_gives_a_solution_and_a_true_bound() {
    let case = Case::square(Rule::Cross, 39);
    let solution = case.checked(&case.all_lit(), spent()).unwrap();
    assert!((1..=FEWEST_FROM_ALL_LIT[38]).contains(&solution.lower_bound) && !solution.is_proven());
}

#[test]
fn a_spent_budget_stops_only_a_long_elimination() {
    let eliminates = |side| {
        let wiring = Arc::new(Rule::RowColumn.wiring(Size::new(side, side).unwrap()).unwrap());
        Elimination::new(&wiring, spent()).unwrap().is_some()
    };
    assert_eq!([10, 40].map(eliminates), [true, false]);
}

#[test]
fn a_few_presses_are_proven_whatever_the_nullity() {
    for (rule, side) in [(Rule::Cross, 79), (Rule::Torus, 60), (Rule::RowColumn, 25)] {
        let case = Case::square(rule, side);
        for buttons in [&[][..], &[7], &[0, 1, 2], &[30, 31, 200, 500]] {
            let wrong = case.wiring.flipped_by(&ButtonSet::of(side * side, buttons.iter().copied().map(Button::new)));
            assert_eq!(case.proven(&wrong, Budget::unlimited()), Some(buttons.len() as u64), "{rule}");
        }
    }
}

#[test]
fn independent_parts_are_proven_one_by_one() {
    let board = Rule::Cross.wiring(Size::new(9, 9).unwrap()).unwrap();
    let copy = |copy: usize| {
        let board = &board;
        board
            .buttons()
            .map(move |button| board.cells_of(button).iter().map(move |cell| Cell::new(copy * 81 + cell.index())))
    };
    let case = Case::new(Wiring::new(50 * 81, (0..50).flat_map(copy)).unwrap());
    assert_eq!(case.elimination.nullity(), 50 * 8);
    assert_eq!(case.proven(&case.all_lit(), Budget::unlimited()), Some(50 * FEWEST_FROM_ALL_LIT[8]));
}

#[test]
fn the_most_lopsided_wirings_are_solved() {
    let random = &mut random(1);
    for (cells, buttons, links) in
        [(3, 65_536, 3), (65_536, 3, 1000), (65_536, 0, 0), (65_536, 65_536, 0), (65_536, 65_536, 1)]
    {
        let case = Case::random(cells, buttons, links, random);
        assert!(case.proven(&case.scrambled(random), Budget::unlimited()).is_some());
        case.checked(&case.all_lit(), Budget::unlimited());
    }
}

#[test]
fn too_many_dense_unknowns_are_refused() {
    let random = &mut random(1);
    let button = |_| (0..12).map(|_| Cell::new(random.random_range(0..40_000))).collect::<Vec<_>>();
    let wiring = Arc::new(Wiring::new(40_000, (0..40_000).map(button)).unwrap());
    assert_eq!(Elimination::new(&wiring, Budget::unlimited()).err(), Some(SolveError::TooDense));
}

#[test]
fn the_witness_is_a_smallest_one_on_the_classic_board() {
    let case = Case::square(Rule::Cross, 5);
    let outcome = case.elimination.fewest(&CellSet::of(25, [Cell::new(0)]), spent());
    assert!(matches!(outcome, Outcome::Unsolvable(Proof::Parity(witness)) if witness.count() == 12));
}
