//! Puzzle by puzzle: `--puzzle`, `solve --each`, and `check` with a number for each puzzle.

use crate::support::{Run, eggflip};

/// Their fewest presses are 1 and 3, 2 and 4, and 1 and 5.
const MACHINES: &str = "[##] (0) (1) (0,1) {2,3}\n[.#] (0) (0,1) {4,1}\n[#] (0) {5}\n";
/// The first takes 5 touches, the second has no solution, and the third takes 1.
const BOARDS: &str = "111\n111\n111\n\n10\n\n010\n111\n010\n";
const NUMBERED: &str = "../../puzzles/samples/numbered.txt";

fn check(puzzles: &str, flags: &str, answer: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, puzzles).unwrap();
    eggflip(&format!("check {flags} {}", file.path().display()), answer)
}

fn named(run: &Run) -> Vec<&str> {
    run.out.split("puzzle ").skip(1).filter_map(|rest| rest.split(' ').next()).collect()
}

#[test]
fn each_puzzle_has_a_line_and_each_part_a_column() {
    assert_eq!(eggflip("solve --each", MACHINES).out, "1\t1\t3\n2\t2\t4\n3\t1\t5\n");
    assert_eq!(eggflip("solve --each --part 2", MACHINES).out, "1\t3\n2\t4\n3\t5\n");
    assert_eq!(eggflip("solve --each", "[#] (0)\n[#] (0) {5}\n").out, "1\t1\n2\t1\t5\n");
    assert_eq!(eggflip("solve --each", BOARDS).ends(1, "no solution").out, "1\t5\n2\tNo solution\n3\t1\n");
    eggflip("solve --each --all", BOARDS).ends(2, "cannot be used with");
}

#[test]
fn a_chosen_puzzle_keeps_its_number() {
    assert_eq!(eggflip("solve --puzzle 2", MACHINES).out, "Part 1: 2\nPart 2: 4\n");
    assert_eq!(eggflip("solve --puzzle 3 --each", MACHINES).out, "3\t1\t5\n");
    for command in ["solve", "solve --all"] {
        assert_eq!(eggflip(&format!("{command} --puzzle 3"), BOARDS).ends(0, "").out, "000\n010\n000\n");
    }
    for command in ["solve", "solve --all", "explain"] {
        let records = eggflip(&format!("{command} --json --puzzle 2"), MACHINES).records();
        assert!(!records.is_empty() && records.iter().all(|record| record["puzzle"] == 2), "{command}");
        eggflip(&format!("{command} --puzzle 4"), MACHINES).ends(2, "there is no puzzle 4, as it has 3 puzzles");
    }
}

#[test]
fn whatever_solve_prints_passes_check() {
    let numbered = crate::support::case_text(NUMBERED);
    let machines: Vec<&str> = MACHINES.split_inclusive('\n').collect();
    let files =
        [MACHINES, BOARDS, &numbered, machines[1], &machines[..2].concat(), "[#] (0)\n", "[#] (0)\n[#] (0) {5}\n"];
    for file in files {
        for part in ["", "--part 1"] {
            for form in ["", "--each", "--json"] {
                for (solved, checked) in [("", ""), ("--puzzle 1", "--puzzle 1")] {
                    let answer = eggflip(&format!("solve {form} {part} {solved}"), file).out;
                    check(file, &format!("{part} {checked}"), &answer).ends(0, "Correct");
                }
            }
        }
    }
    for (file, form) in [(MACHINES, "--each"), (MACHINES, "--json"), (BOARDS, "--each"), (BOARDS, "")] {
        let run = check(file, "--puzzle 3", &eggflip(&format!("solve {form}"), file).out);
        assert!(run.ends(0, "Correct").out.lines().all(|line| line.contains(" 3")), "{run:?}");
    }
}

#[test]
fn numbers_are_read_however_they_are_saved() {
    for form in [
        "3\n@\n5\n",
        "\u{feff}3\r\n@\r\n5\r\n\r\n",
        "3,@,5",
        "3 @ 5",
        "[3, @, 5]",
        "[\n  3,\n  @,\n  5,\n]",
        "[3. @. 5.]",
        "[np.int64(3), np.int64(@), np.int64(5)]",
        "Part 2:\n3.0\n@.0\n5.0\nTotal: 12",
        "1\t3\n2\t@\n3\t5\n",
        "1\t1\t3\n2\t2\t@\n3\t1\t5\n",
        "machine,presses\n1,3\n2,@\n3,5\n",
        "1. 3\n2. @\n3. 5",
        "Machine 3: 5 presses\nMachine 1: 3 presses\nMachine 2: @ presses",
        "0: 3\n1: @\n2: 5",
        "1 3\n2 @\n1 5",
    ] {
        let right = check(MACHINES, "--part 2", &form.replace('@', "4"));
        assert!(named(right.ends(0, "Correct")).is_empty(), "{form:?}");
        let wrong = check(MACHINES, "--part 2", &form.replace('@', "6"));
        assert_eq!(named(wrong.ends(1, "puzzle 2 takes 4 presses, not 6")), ["2"], "{form:?}");
    }
}

#[test]
fn boards_take_numbers_too() {
    for right in ["5\nNo solution\n1", "5, -1, 1", "[5, None, 1]"] {
        check(BOARDS, "", right).ends(0, "Correct: all 3");
    }
    assert_eq!(named(check(BOARDS, "", "6 2 1").ends(1, "2 of 3 differ")), ["1", "2"]);
    check(BOARDS, "--puzzle 1", "5").ends(0, "puzzle 1 takes 5 touches");
    check(BOARDS, "--puzzle 1", "101\n010\n101").ends(0, "Puzzle 1: Correct");
    check(MACHINES, "--puzzle 3 --part 2", "6").ends(1, "puzzle 3 takes 5 presses, not 6");
}

#[test]
fn a_wrong_count_is_refused_with_both_counts() {
    check(MACHINES, "--part 2", "3 4 5 6").ends(2, "has 4 numbers, but the file has 3 puzzles");
    check(MACHINES, "--part 2", "1\t3\n2\t4\n").ends(2, "has 2 numbered lines, but the file has 3 puzzles");
    check(BOARDS, "", "1\t5\n2\t4\n2\t1").ends(2, "do not number the 3 puzzles");
    check(MACHINES, "", "3 4 5").ends(2, "add --part 1 or --part 2");
    check(BOARDS, "", "5\n7\n").ends(2, "has 2 numbers, but the file has 3 puzzles");
}

#[test]
fn numbers_that_were_sums_or_presses_still_are() {
    let two = &MACHINES[..MACHINES.rfind('[').unwrap()];
    assert_eq!(check(two, "--part 2", "3\n7").ends(0, "").out, "Part 2: Correct: the fewest presses sum to 7.\n");
    check(two, "--part 2", "3\n4").ends(0, "Correct: all 2");
    check(two, "--part 2", "3\n5").ends(1, "5 is too low").ends(1, "puzzle 2 takes 4 presses, not 5");
    check(MACHINES, "--part 2", "4 12").ends(0, "sum to 12");
    eggflip(&format!("check {NUMBERED}"), "2").ends(1, "after 1 touch");
    check("111\n111\n111\n", "", "101").ends(2, "the answer has 1 row");
}

#[test]
fn the_presses_of_a_machine_are_replayed() {
    let machine = "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}\n";
    for flags in ["--part 1", ""] {
        for answer in
            ["4 5", "[4, 5]", "Buttons: 4, 5", "(0,2) (0,1)", "(2,0)\n(0,1)", "[(0, 2), (0, 1)]", "0 0 0 0 1 1"]
        {
            check(machine, flags, answer).ends(0, "part 1: Correct: the answer reaches the goal in 2 presses");
        }
    }
    for flags in ["--part 2", ""] {
        for answer in
            ["[1,3,0,3,1,2]", "0 1 1 1 3 3 3 4 5 5", "(3) (1,3) (1,3) (1,3) (2,3) (2,3) (2,3) (0,2) (0,1) (0,1)"]
        {
            check(machine, flags, answer).ends(0, "part 2: Correct: the answer reaches the goal in 10 presses");
        }
    }
    let wrong = check(machine, "--part 1", "(0,2) (3)");
    assert!(wrong.ends(1, "after 2 presses").out.lines().count() == 1, "{wrong:?}");
    check(machine, "--part 1", "(0,2) (0,3)").ends(2, "\"(0,3)\" is no button");
    check(machine, "--part 1", "4 3").ends(1, "4 is too high").ends(1, "after 2 presses");
    check(machine, "--part 2", "[1,3,0,3,1,1]").ends(1, "how often each button").ends(1, "counter 0 is at 2, not 3");
    check(machine, "", "2 10").ends(0, "Part 2: Correct: the fewest presses sum to 10");
    check(MACHINES, "--part 1", "(0,1)\n(0) (0,1)\n(0)").ends(0, "Machine 3, part 1: Correct");
    check(MACHINES, "--part 2", "0 1 2\n3 1\n5").ends(0, "Machine 3, part 2: Correct");
}
