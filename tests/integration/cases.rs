//! Answers that were computed elsewhere: the cases in `tests/cases`, and the OEIS.

use serde_json::Value;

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

/// The records of `solve --json`, each of which is proven or has no solution.
fn solve(flags: &str, text: &str) -> Vec<Value> {
    let records = eggflip(&format!("solve --json --time-limit 3600 {flags}"), text).records();
    assert!(!records.is_empty());
    assert!(records.iter().all(|record| record["proven"] == true || record["status"] == "unsolvable"));
    records
}

/// The fewest presses of all the puzzles in `text` together, or `none`.
fn total(text: &str, part: u8) -> String {
    let sum: Option<u64> = solve(&format!("--part {part}"), text).iter().map(|record| record["presses"].as_u64()).sum();
    sum.map_or("none".into(), |sum| sum.to_string())
}

fn square(side: usize, mark: &str) -> String {
    format!("{side}x{side}\n{}\n", (mark.repeat(side) + "\n").repeat(side))
}

#[test]
fn every_case_has_its_expected_answer() {
    for row in case_text("expected.tsv").lines().skip(1) {
        let [file, what, values] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let parts = [1, 2].into_iter().skip((what == "part 2").into());
        for (value, part) in values.split(", ").zip(parts) {
            assert_eq!(total(&case_text(file), part), value, "{file}");
        }
    }
}

#[test]
fn no_trap_catches_the_solver() {
    for row in case_text("factory/traps.tsv").lines().skip(1) {
        let [machine, lights, counters, trap] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        assert_eq!([total(machine, 1), total(machine, 2)], [lights, counters], "{trap}");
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
    let boards: String = (1..=ALL_LIT.len()).map(|side| square(side, "#")).collect();
    let fewest: Vec<u64> = solve("", &boards).iter().map(|record| record["presses"].as_u64().unwrap()).collect();
    assert_eq!(fewest, ALL_LIT);
}

#[test]
fn nullities_are_the_published_ones() {
    let large = [(30, 20), (39, 32), (47, 30), (61, 40), (65, 42), (79, 64)];
    let cross = (1..).zip(CROSS_NULLITIES).chain(large).map(|board| ("cross", board));
    for (rule, (side, nullity)) in cross.chain((1..).zip(TORUS_NULLITIES).map(|board| ("torus", board))) {
        assert_eq!(solve(&format!("--rule {rule}"), &square(side, "."))[0]["nullity"], nullity, "{rule} {side}");
    }
}
