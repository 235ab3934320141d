//! Stones in files, and the commands on them.

use eggflip::formats::{self, ReadOptions, Reading};
use eggflip::puzzle::{Cell, CellSet, Goal, Id, Mode, Puzzle, PuzzleError};

use crate::support::{case_text, eggflip};

const FILE: &str = "eggs/stones-3x2.txt";

fn read(text: &str) -> Puzzle {
    formats::read_any(text, &Reading::default()).unwrap().entries.remove(0).puzzle
}

#[test]
fn stones_are_read_as_people_write_them_and_written_back() {
    let text = case_text(FILE);
    let puzzle = read(&text);
    assert_eq!(puzzle.layout().names(puzzle.stones().iter()), "C0 B1");
    assert_eq!(formats::write(&puzzle).unwrap(), text);
    for stones in ["Stones: b1, c0", "stones: C0\nstones: B1", "STONES:,C0,B1,,", "stones: C0 B1\n"] {
        assert_eq!(read(&text.replace("stones: C0 B1", stones)), puzzle, "{stones}");
    }
    assert_eq!(read(&text.replace("mode: hunt\nstones: C0 B1", "stones: C0 B1\nmode: hunt")), puzzle);
    // After a blank line, red cells that begin with a stone are still not a rule.
    assert_eq!(read(&text.replace("A0 B0 C0 B1 C1", "\nC0 A0 B0 B1 C1")), puzzle);
    assert_eq!(read("Stones: a story\nA0\nA0\n").title(), Some("Stones: a story"));
    assert_eq!(read("mode: hunt\nstones: A1 B1\nA0\nA0 A1\nB0 B1\n").layout().size().unwrap().to_string(), "2x2");
}

#[test]
fn a_fault_in_the_stones_is_named_with_its_line() {
    let text = case_text(FILE);
    for (right, wrong, line, cause) in [
        ("A1 B1\n", "A1 B1\nB1 A1\n", 8, "a rule for B1, which line 3 makes a stone"),
        ("stones: C0 B1", "stones: C0 B1 F7", 3, "the stone F7 is off the 3x2 board"),
        ("stones: C0 B1", "stones: C0 B1 ZZZ99999", 3, "the stone ZZZ99999 is off the 3x2 board"),
        ("stones: C0 B1", "stones: C0 B1 c0", 3, "the stone C0 is named twice"),
        ("stones: C0 B1", "stones: C0 B1 7", 3, "\"7\" is not the name of an egg"),
        ("stones: C0 B1", "stones: 2", 3, "stones are named like B1 C3"),
        ("stones: C0 B1", "stones: C0", 4, "B1 is named here but has no rule"),
        ("mode: hunt", "mode: knots", 3, "stones are for a hunt only"),
        ("mode: hunt\n", "", 2, "stones are for a hunt only"),
        ("mode: hunt", "mode: hunt\ngoal: on", 5, "stones are for a hunt"),
    ] {
        let error = formats::read_any(&text.replace(right, wrong), &Reading::default()).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{wrong}: {error}");
    }
    eggflip("solve", "mode: hunt\nstones: A0\n101\n010\n").ends(2, "stones are for the eggs format");
    eggflip("solve", "mode: hunt\nstones: A0\nA0\n").ends(2, "every cell is a stone");
}

#[test]
fn an_old_caller_is_not_given_stones() {
    let error = formats::read(&case_text(FILE), &ReadOptions::default()).unwrap_err();
    assert!(error.cause.contains("stones"), "{error}");
}

#[test]
fn a_puzzle_with_stones_stays_valid() {
    let puzzle = read(&case_text(FILE));
    assert_eq!(puzzle.clone().with_mode(Mode::Knots), puzzle);
    assert_eq!(puzzle.clone().with_goal(Goal::Same), Err(PuzzleError::StonesOutsideHunt));
    assert_eq!(puzzle.clone().with_wiring(puzzle.wiring().clone()).as_ref(), Ok(&puzzle));
    let eggs = puzzle.clone().with_stones(&CellSet::empty(6)).unwrap();
    assert_eq!(eggs.wiring().cells_of(Cell::new(2).button()), [Cell::new(2)]);
    assert_eq!(puzzle.clone().with_wiring(eggs.wiring().clone()), Err(PuzzleError::RuledStone("C0".into())));
    assert_eq!(eggs.with_stones(&puzzle.stones()), Ok(puzzle));
}

#[test]
fn no_command_touches_a_stone_or_counts_it_as_a_choice() {
    let text = case_text(FILE);
    assert_eq!(eggflip("solve", &*text).out, "B0 C1\n");
    assert_eq!(eggflip("solve --all", &*text).out, "B0 C1\n");
    assert_eq!(eggflip("solve --json", &*text).records()[0]["nullity"], 0);
    eggflip("solve", "mode: hunt\nstones: B0\nB0\nA0\n").ends(1, "No solution");
    // The two eggs are alike, so either will do.
    assert_eq!(eggflip("solve --all", "mode: hunt\nstones: C0\nA0 B0 C0\nA0 B0 C0\nB0 A0 C0\n").out, "A0\nB0\n");
    eggflip(&format!("check {FILE} -"), "B0 C1").ends(0, "clears the board in 2 touches");
    for answer in ["B0 C1 B1", "011\n010", r#"{"moves": {"B1": 1}}"#] {
        eggflip(&format!("check {FILE} -"), answer).ends(2, "B1 is a stone, which cannot be touched");
    }
}
