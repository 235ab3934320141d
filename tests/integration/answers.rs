//! Answers as people and other programs write them, and the status that `check` and `solve` end with.

use crate::support::eggflip;

#[test]
fn a_part_that_an_answer_names_is_judged() {
    let check = |answer: &str| eggflip("check factory/typical.txt", answer);
    for wrong in [
        "Part 1: 486\nPart 2 (ilp): 999",
        "Part 1: 486\nPart 2: None",
        "Part 1: 486\nPart 2:",
        "Part 2:\nPart 1: 486",
        "Part 1: 486 (1ms) Part 2: 999 (2ms)",
        "Part 1: 486 (part 2: 999)",
    ] {
        check(wrong).ends(1, "Part 1: Correct").ends(1, "Part 2: Wrong");
    }
    for right in [
        "(486, 23027)",
        "[486,23027]",
        "Part 1: 486.0\nPart 2: 23027.0",
        "Part 1: [486] Part 2: Some(23027)",
        "Part 1 (bfs): 486 (12) Part 2 (2025): 23027 (2ms)",
        "{'part1': 486, 'part2': 23027}",
        "Day 10 (2025)\n486 (part 1)\n23027 (part 2)",
        "--- Part 1 ---\nPart 1: 486\n[Part 2] 23027",
    ] {
        check(right).ends(0, "Part 1: Correct").ends(0, "Part 2: Correct");
    }
    check("Part 1: 486.5").ends(2, "not a sum");
}

#[test]
fn the_numbers_of_a_list_are_no_touches() {
    for answer in ["1. 0\n2. 6", "1) 0\n2) 6.", "1. 0 2. 6", "Touch these:\n1. 6\n2. 0", "[0, 6]"] {
        eggflip("check ../../puzzles/samples/numbered.txt", answer).ends(0, "in 2 touches");
    }
}

#[test]
fn a_grid_of_presses_may_be_a_list_or_on_one_line() {
    let rows: Vec<String> = eggflip("solve pasted/slashes.txt", "").out.lines().map(String::from).collect();
    let list = |cell: fn(char) -> String| {
        let rows = rows.iter().map(|row| format!("[{}]", row.chars().map(cell).collect::<Vec<_>>().join(", ")));
        format!("[{}]", rows.collect::<Vec<_>>().join(", "))
    };
    let floats = list(|cell| format!("{cell}.")).replace("], ", "]\n");
    for answer in [rows.join("/"), list(String::from), list(|cell| (cell == '1').to_string()), floats] {
        eggflip("check pasted/slashes.txt", answer).ends(0, "in 7 touches");
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_changes_no_status() {
    use std::process::{Command, Stdio};

    use crate::support::{case, program};

    let folder = tempfile::tempdir().unwrap();
    let last_is_unsolvable = folder.path().join("boards.txt");
    std::fs::write(&last_is_unsolvable, "11\n11\n\n11\n11\n\nLast one\n10\n").unwrap();
    let example = case("eggs/example-5x5.txt");
    for (command, file, status) in [("solve", &last_is_unsolvable, 1), ("check", &example, 1), ("solve", &example, 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut run = Command::new(program());
        run.arg(command).arg(file).stdin(Stdio::null()).stdout(writer).stderr(Stdio::null());
        assert_eq!(run.status().unwrap().code(), Some(status), "{command} {file:?}");
    }
}
