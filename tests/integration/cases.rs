//! Answers that were computed elsewhere: the cases in `tests/cases`, and the OEIS.

use eggflip::formats::{self, ReadOptions};
use eggflip::puzzle::{CellSet, Layout, Part, Puzzle, Rule, Size};
use eggflip::solver::{Budget, Outcome, Report, Solver};

use crate::support::{case_text, eggflip};

/// The fewest presses that clear an all-lit square board of side 1, 2, 3, … (OEIS A075464).
const ALL_LIT: [u64; 38] = [
    1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224, 245, 276, 231, 270, 353, 356,
    405, 416, 345, 376, 553, 428, 469, 520, 563, 600, 761, 772,
];
/// OEIS A159257.
const CROSS_NULLITIES: [usize; 20] = [0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0];
/// OEIS A165738.
const TORUS_NULLITIES: [usize; 20] = [0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16, 0, 0, 12, 0, 16, 8, 0, 32];

/// Solves one part, and checks that the presses reach the goal or that the witness is one.
fn solve(puzzle: &Puzzle, part: Part) -> Report {
    let report = Solver::default().solve(puzzle, part, Budget::unlimited()).unwrap();
    match &report.outcome {
        Outcome::Solved(solution) => assert!(solution.is_proven() && puzzle.unmet(part, &solution.presses).is_empty()),
        Outcome::Unsolvable { witness: Some(witness) } => {
            let wiring = puzzle.wiring();
            let toggled = |button| wiring.cells_of(button).iter().filter(|&&cell| witness.contains(cell)).count();
            assert!(wiring.buttons().all(|button| toggled(button) % 2 == 0));
            assert_eq!(witness.iter().filter(|&cell| puzzle.wrong().contains(cell)).count() % 2, 1);
        }
        outcome => assert!(matches!(outcome, Outcome::Unsolvable { .. }) && part == Part::Counters),
    }
    report
}

/// The fewest presses of all the puzzles in `text` together, or `none`.
fn total(text: &str, part: Part) -> String {
    let entries = formats::read(text, &ReadOptions::default()).unwrap().entries;
    let fewest = entries.iter().map(|entry| Some(solve(&entry.puzzle, part).outcome.solution()?.presses.total()));
    fewest.sum::<Option<u64>>().map_or("none".into(), |sum| sum.to_string())
}

fn square(side: usize, rule: Rule, lit: fn(usize) -> CellSet) -> Puzzle {
    let size = Size::new(side, side).unwrap();
    Puzzle::new(Layout::Lights(size), rule.wiring(size).unwrap(), lit(size.area())).unwrap()
}

#[test]
fn every_case_has_its_expected_answer() {
    for row in case_text("expected.tsv").lines().skip(1) {
        let [file, what, values] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let parts = [Part::Toggles, Part::Counters].into_iter().skip((what == "part 2").into());
        for (value, part) in values.split(", ").zip(parts) {
            assert_eq!(total(&case_text(file), part), value, "{file}");
        }
    }
}

#[test]
fn no_trap_catches_the_solver() {
    for row in case_text("factory/traps.tsv").lines().skip(1) {
        let [machine, lights, counters, trap] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        assert_eq!([total(machine, Part::Toggles), total(machine, Part::Counters)], [lights, counters], "{trap}");
    }
}

#[test]
fn the_published_examples_get_the_published_answers() {
    let out = eggflip("solve eggs/example-5x5.txt", "").out;
    assert_eq!(out, "C0 A1 D1 A2 B2 D2 C3 C4\n");
    assert_eq!(eggflip("solve lights/poj-example.txt", "").out, case_text("lights/poj-example.out"));
}

#[test]
fn all_lit_boards_take_the_published_number_of_presses() {
    for (side, fewest) in (1..).zip(ALL_LIT) {
        let report = solve(&square(side, Rule::Cross, CellSet::full), Part::Toggles);
        assert_eq!(report.outcome.solution().unwrap().presses.total(), fewest, "{side}x{side}");
    }
}

#[test]
fn nullities_are_the_published_ones() {
    let large = [(30, 20), (39, 32), (47, 30), (61, 40), (65, 42), (79, 64)];
    let cross = (1..).zip(CROSS_NULLITIES).chain(large).map(|board| (Rule::Cross, board));
    for (rule, (side, nullity)) in cross.chain((1..).zip(TORUS_NULLITIES).map(|board| (Rule::Torus, board))) {
        assert_eq!(solve(&square(side, rule, CellSet::empty), Part::Toggles).nullity, Some(nullity), "{rule} {side}");
    }
}
