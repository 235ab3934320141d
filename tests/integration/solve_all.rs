//! `eggflip solve --all`. The list itself is held to brute force beside the code that makes it.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{case_text, eggflip};

const EIGHT: &str = "eggs/wild-10x10-eight-solutions.txt";

/// A machine with 2^`exponent` solutions.
fn machine(exponent: usize) -> String {
    format!("[#]{}\n", " (0)".repeat(exponent + 1))
}

#[test]
fn eight_solutions_come_shortest_first_and_check_accepts_each() {
    let [text, json] = ["", "--json"].map(|flag| eggflip(&format!("solve --all {flag} {EIGHT}"), ""));
    assert_eq!((text.status, text.err.as_str()), (0, ""));
    assert_eq!(text.out.lines().collect::<BTreeSet<_>>().len(), 8);
    let lengths: Vec<usize> = text.out.lines().map(|line| line.split(' ').count()).collect();
    assert!(lengths.len() == 8 && lengths[0] == 46 && lengths.is_sorted(), "{lengths:?}");
    assert_eq!(json.records().len(), 8);
    for ((names, record), length) in text.out.lines().zip(json.records()).zip(lengths) {
        let claims = [&record["presses"], &record["lower_bound"], &record["proven"], &record["nullity"]];
        assert_eq!(json!(claims), json!([length, 46, length == 46, 3]));
        for answer in [names.into(), record.to_string()] {
            eggflip(&format!("check {EIGHT}"), answer).ends(0, &format!("clears the board in {length} touches"));
        }
    }
}

#[test]
fn every_format_begins_with_a_shortest_solution_that_check_accepts() {
    let samples = ["eggs", "numbered", "grid", "poj", "flip", "factory"];
    let samples = samples.map(|format| format!("../../puzzles/samples/{format}.txt"));
    let kinds = ["--hole _ kinds/holes.txt", "--goal kinds/plus.txt kinds/small.txt", "--goal same kinds/either.txt"];
    for file in samples.into_iter().chain(kinds.map(String::from)) {
        let mut firsts = eggflip(&format!("solve --all --json {file}"), "").records();
        firsts.dedup_by_key(|record| record["puzzle"].clone());
        let answers: String = firsts.iter().map(|record| format!("{record}\n")).collect();
        let verdicts = eggflip(&format!("check --part 1 {file}"), answers);
        assert!(verdicts.ends(0, "Correct").out.lines().all(|line| line.ends_with("the fewest possible.")), "{file}");
    }
}

#[test]
fn solutions_and_puzzles_are_told_apart() {
    assert_eq!(eggflip("solve --all", "11").out, "10\n\n01\n");
    assert_eq!(eggflip("solve --all --hole _", "11_1").out, "10_1\n\n01_1\n");
    let run = eggflip("solve --all", "One\n11\nTwo\n10\nThree\n00\n");
    assert_eq!(run.ends(1, "no solution").out, "PUZZLE #1\n10\n\n01\nPUZZLE #2\nNo solution\nPUZZLE #3\n00\n\n11\n");
    let run = eggflip("solve --all", "[.] (0) (0) {1}\n[##] (0) (1) (0,1) {2,3}\n");
    assert_eq!(run.out, "PUZZLE #1\n\n0 1\nPUZZLE #2\n2\n0 1\n");
    assert_eq!(eggflip("solve --all lights/poj-example.txt", "").out, case_text("lights/poj-example.out"));
}

#[test]
fn the_goal_of_any_colour_lists_both() {
    let record = |goal: u8, moves, presses: u8| {
        json!({
            "puzzle": 1, "status": "solved", "presses": presses, "proven": presses == 0, "lower_bound": 0,
            "nullity": 1, "moves": moves, "goal": goal
        })
    };
    let expected = [
        record(1, json!({}), 0),
        record(0, json!({"A0": 1}), 1),
        record(0, json!({"B0": 1}), 1),
        record(1, json!({"A0": 1, "B0": 1}), 2),
    ];
    assert_eq!(eggflip("solve --all --json --goal same", "11").records(), expected);
}

#[test]
fn without_a_solution_it_is_plain_solve() {
    let dense = ("1".repeat(60) + "\n").repeat(60);
    for (flags, input, status) in [
        ("eggs/wild-10x10-unsolvable.txt", "", 1),
        ("--goal same", "10", 1),
        ("--part 1", &format!("[.#]{}", " (0)".repeat(40)), 1),
        ("--rule row-column --time-limit 0", &dense, 3),
    ] {
        for output in ["", "--json"] {
            let [all, plain] = ["--all", ""].map(|all| eggflip(&format!("solve {all} {output} {flags}"), input));
            assert_eq!((all.status, all.out), (status, plain.out), "{flags}");
            assert!(!all.err.is_empty() && all.err == plain.err, "{}", all.err);
        }
    }
}

#[test]
fn the_limit_is_65536_solutions() {
    assert_eq!(eggflip("solve --all", machine(16)).out.lines().collect::<BTreeSet<_>>().len(), 65_536);
    let pairs = ["11"; 16].join("_");
    for (flags, input, words) in [
        ("", machine(1) + &machine(17), "line 2: the puzzle has 131,072 solutions"),
        ("--json", machine(63), "has 9,223,372,036,854,775,808 solutions"),
        ("", machine(64), "has 2^64 solutions"),
        ("--hole _ --goal same", pairs, "has 131,072 solutions"),
    ] {
        assert_eq!(eggflip(&format!("solve --all {flags}"), input).ends(2, words).out, "");
    }
}

#[test]
fn it_is_only_for_solving_two_colours() {
    assert_eq!(eggflip("solve --all --colours 3", "110/100").ends(2, "two colours, and this puzzle has 3").out, "");
    assert_eq!(eggflip("solve --all --part 2 factory/typical.txt", "").ends(2, "--part 2").out, "");
    eggflip(&format!("explain --all {EIGHT}"), "").ends(2, "unexpected argument '--all'");
}

#[cfg(unix)]
mod cut_short {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Child, ChildStdout, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    use super::machine;

    /// A run that has begun to print far more than a pipe holds, and so cannot finish unless it is read.
    fn begun(last_machine: &str) -> (Child, BufReader<ChildStdout>) {
        let mut command = Command::new(crate::support::program());
        command.args(["solve", "--all", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all((machine(16) + last_machine).as_bytes()).unwrap();
        let mut out = BufReader::new(child.stdout.take().unwrap());
        assert!(!out.fill_buf().unwrap().is_empty());
        (child, out)
    }

    #[test]
    fn a_closed_pipe_changes_no_status() {
        for (last_machine, status) in [("[#] (0)", 0), ("[.#] (0)", 1)] {
            let (mut child, out) = begun(last_machine);
            drop(out);
            assert_eq!(child.wait().unwrap().code(), Some(status));
        }
    }

    #[test]
    fn ctrl_c_ends_the_list_and_says_how_far_it_got() {
        let (child, out) = begun("[#] (0)");
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        let mut lines: Vec<String> = out.lines().map(Result::unwrap).collect();
        assert_eq!(lines.pop().unwrap(), r#"{"puzzle":2,"part":1,"status":"unknown"}"#);
        let end = child.wait_with_output().unwrap();
        let notes = String::from_utf8(end.stderr).unwrap();
        assert!(notes.contains(&format!("interrupted after {} of 65536 solutions", lines.len())), "{notes}");
        assert_eq!(end.status.code(), Some(3));
    }
}
