//! The commands of the real binary: what they print, where, and with which status.

use std::fs;

use serde_json::json;

use crate::support::{case_text, eggflip};

const EXAMPLE: &str = "eggs/example-5x5.txt";

fn all_lit(side: usize) -> String {
    ("1".repeat(side) + "\n").repeat(side)
}

#[test]
fn json_gives_the_moves_or_the_witness() {
    let run = eggflip("solve --json", "111\n\n10\n\n1\n\n010\n111\n010\n");
    let solved = json!({
        "puzzle": 1, "status": "solved", "presses": 1, "proven": true, "lower_bound": 1, "nullity": 0, "moves": {"B0": 1}
    });
    let unsolvable = json!({"puzzle": 2, "status": "unsolvable", "nullity": 1, "witness": ["A0", "B0"]});
    assert_eq!(run.ends(1, "line 3: no solution").records()[..2], [solved, unsolvable]);
    assert_eq!(run.records()[3]["moves"], json!({"B1": 1}));

    let records = eggflip("solve --json", "[##] (0) (1) (0,1) {2,3}").records();
    assert_eq!([&records[0]["part"], &records[1]["part"]], [1, 2]);
    assert_eq!(records[1]["moves"], json!({"1": 1, "2": 2}));
}

#[test]
fn an_unsolvable_board_does_not_stop_the_others() {
    let run = eggflip("solve", "10\n\n010\n111\n010\n");
    assert_eq!(run.ends(1, "Witness: A0 B0").out, "No solution\n\n000\n010\n000\n");
}

#[test]
fn a_long_file_of_boards_is_answered_as_its_parts_are() {
    let board = |lights: u32| format!("{:04b}\n{:04b}\n{:04b}\n\n", lights >> 8, lights >> 4 & 15, lights & 15);
    let boards: Vec<String> = (0..1200).map(board).collect();
    let parts: Vec<String> = boards.chunks(400).map(|part| eggflip("solve", part.concat()).out).collect();
    let whole = parts.join("\n");
    assert_eq!(eggflip("solve", boards.concat()).out, whole);
    assert_eq!(eggflip("solve", boards.concat() + "10\n").ends(1, "line 4801").out, whole + "\nNo solution\n");
}

#[test]
fn machines_print_sums_unless_one_is_impossible() {
    assert_eq!(eggflip("solve factory/typical.txt", "").out, "Part 1: 486\nPart 2: 23027\n");
    assert_eq!(eggflip("solve --part 2", case_text("factory/typical.txt")).out, "23027\n");
    assert_eq!(eggflip("solve factory/no-braces.txt", "").out, "Part 1: 3\n");
    eggflip("solve --part 2 factory/no-braces.txt", "").ends(2, "no-braces.txt: line 1");
    let run = eggflip("solve", "[#] (0) {4}\n[##.] (0,1) (1,2) (0,2) {1,1,1}\n");
    assert_eq!(run.ends(1, "line 2: part 2: no solution").out, "Part 1: 2\nPart 2: No solution\n");
}

#[test]
fn a_file_long_enough_to_share_between_cores_gets_the_same_answers() {
    let long = case_text("factory/typical.txt").repeat(7);
    assert_eq!(eggflip("solve", long.as_str()).out, format!("Part 1: {}\nPart 2: {}\n", 7 * 486, 7 * 23027));
    let run = eggflip("solve", long + "[##.] (0,1) (1,2) (0,2) {1,1,1}\n");
    assert_eq!(run.ends(1, "line 1261: part 2").out, format!("Part 1: {}\nPart 2: No solution\n", 7 * 486 + 1));
}

#[test]
fn an_answer_cut_short_by_the_time_limit_is_not_called_shortest() {
    let run = eggflip("solve --json --time-limit 0.2", all_lit(79));
    let record = &run.ends(0, "not proven; the lower bound is").records()[0];
    assert_eq!((&record["proven"], &record["nullity"]), (&json!(false), &json!(64)));
    assert!(record["lower_bound"].as_u64() < record["presses"].as_u64());
}

#[test]
fn each_rule_wires_a_grid_its_own_way() {
    let centre_pressed = [
        ("cross", "010\n111\n010"),
        ("merlin", "010\n111\n010"),
        ("diagonal", "101\n010\n101"),
        ("row-column", "010\n111\n010"),
        ("knight", "000\n010\n000"),
    ];
    for (rule, board) in centre_pressed {
        assert_eq!(eggflip(&format!("solve --rule {rule}"), board).out, "000\n010\n000\n", "{rule}");
    }
    let corner_pressed =
        [("torus", "1000\n0000\n1000\n1101"), ("knight", "010\n001\n100"), ("merlin", "000\n110\n110")];
    for (rule, board) in corner_pressed {
        assert_eq!(eggflip(&format!("solve --json --rule {rule}"), board).records()[0]["moves"], json!({"A0": 1}));
    }
    eggflip("solve --rule merlin", "10\n01").ends(2, "3x3");
}

#[test]
fn check_accepts_what_solve_prints() {
    for row in case_text("expected.tsv").lines().skip(1).filter(|row| !row.contains("beyond")) {
        let file = row.split('\t').next().unwrap();
        for flags in ["", "--json"] {
            let answer = eggflip(&format!("solve {flags} {file}"), "").out;
            assert!(!eggflip(&format!("check {file}"), answer).ends(0, "Correct").out.contains("Wrong"));
        }
    }
}

#[test]
fn check_compares_with_the_fewest_and_names_what_stays_red() {
    let check = |answer: &str| eggflip(&format!("check {EXAMPLE}"), answer);
    check("A1 D2 D1 C4 C3 A2 C0 E2 D3 B2").ends(0, "10 touches. That is 2 more than the fewest, 8");
    check("answer: [a1, d2, d1, c4,\r\nc3, a2, c0, b2]").ends(0, "the fewest possible");
    check("A1 D2 D1 C4 C3 A2 C0 B2 A0").ends(1, "4 eggs stay red: A0 B0 B1 A2");
    check("No solution").ends(1, "there is a solution of length 8");
    check("A1 F7").ends(2, "line 1: \"F7\" is nothing to press");
}

#[test]
fn check_compares_the_sums_of_machines() {
    let check = |flags: &str, answer: &str| eggflip(&format!("check {flags} factory/typical.txt"), answer);
    check("", "Day 10, part one = 486\nPart two: 23,027").ends(0, "Part 2: Correct");
    check("--part 2", "23028").ends(1, "too high");
    check("--part 1", "485").ends(1, "too low");
    check("", "486").ends(2, "which part");
    check("", r#"{"puzzle":1,"part":2,"moves":{"0":1}}"#).ends(1, "Machine 1, part 2: Wrong: after 1 press, counter");
}

#[test]
fn generate_reports_the_seed_that_it_picks() {
    let run = eggflip("generate --size 4x4", "");
    let seed: String = run.err.split("seed ").nth(1).unwrap().chars().take_while(char::is_ascii_digit).collect();
    let again = eggflip(&format!("generate --size 4x4 --seed {seed}"), "");
    assert_eq!((&again.out, again.err.as_str()), (&run.out, ""));
    eggflip("solve --json", run.out).ends(0, "\"solved\"");
    eggflip("generate --level hard --size 1x2", "").ends(2, "too small");
}

#[test]
fn what_is_no_puzzle_file_is_named_with_its_cause() {
    eggflip("solve eggs", "").ends(2, "eggs: ").ends(2, "folder");
    eggflip("solve absent.txt", "").ends(2, "absent.txt: ");
    eggflip("solve", "").ends(2, "standard input: line 1: the input is empty");
    eggflip("solve", b"01\n\x89PNG\0".to_vec()).ends(2, "line 2: this is binary data");
    eggflip("slove eggs.txt", "").ends(2, "begin with a command");
    eggflip("solve --time-limit soon", "").ends(2, "a number of seconds");
}

#[cfg(unix)]
#[test]
fn an_endless_stream_is_refused_at_the_limit() {
    eggflip("solve /dev/zero", "").ends(2, "64 MiB");
}

#[test]
fn control_codes_in_a_file_or_its_name_are_not_repeated() {
    for run in [eggflip("solve", "A0\nA0 \x1b[2J\u{202e}\n"), eggflip("solve \x1b]0;title\x07.txt", "")] {
        assert_eq!(run.status, 2);
        assert!(!run.err.contains(['\x1b', '\x07', '\u{202e}']), "{run:?}");
    }
}

#[test]
fn the_player_refuses_a_redirected_output() {
    assert_eq!(eggflip(EXAMPLE, "").ends(2, "eggflip solve").out, "");
}

#[test]
fn the_manual_is_built_in() {
    eggflip("--version", "").ends(0, env!("CARGO_PKG_VERSION"));
    for command in ["", "play", "solve", "check", "generate"] {
        eggflip(&format!("{command} --help"), "").ends(0, "Examples:");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        eggflip(&format!("completions {shell}"), "").ends(0, "time-limit");
    }
    eggflip("man", "").ends(0, ".TH eggflip 1").ends(0, "EXIT STATUS");
}

#[test]
fn the_manual_shows_the_values_of_options_in_its_synopses() {
    let page = eggflip("man", "").out.replace(r"\fB", "").replace(r"\fI", "").replace(r"\fR", "").replace('\\', "");
    let synopsis = |name: &str| page.split(&format!(".SY \"{name}\"")).nth(1).unwrap().split(".YS").next().unwrap();
    assert!(synopsis("eggflip").contains("[--seed N]"));
    assert!(
        ["[--time-limit SECONDS]", "[--json]", "[FILE]"].iter().all(|usage| synopsis("eggflip solve").contains(usage))
    );
    assert!(synopsis("eggflip check").contains("\nFILE\n[ANSWER_FILE]"));
}

#[test]
fn every_sample_has_a_solution() {
    let samples: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/samples")).unwrap().collect();
    assert!(samples.len() >= 6, "one for each format");
    for sample in samples {
        let path = sample.unwrap().path();
        let format = path.file_stem().unwrap().to_str().unwrap().split('-').next().unwrap();
        let [detected, named] =
            ["", &format!("--format {format}")].map(|flag| eggflip(&format!("solve {flag}"), fs::read(&path).unwrap()));
        assert_eq!((detected.status, &detected.out), (0, &named.out), "{format}");
    }
}

/// The other fields and statuses are tested in `explain.rs`, `kinds.rs` and `pasted.rs`.
#[test]
fn the_commands_keep_their_flags_fields_and_statuses() {
    let choice = json!({"puzzle": 1, "button": "A0", "presses": 1, "reason": "choice"});
    assert_eq!(eggflip("explain --json", "11").records()[0], choice);
    let clue =
        json!({"puzzle": 1, "goal": 2, "button": "C0", "presses": 0, "reason": "clue", "cells": {"A0": 2, "B0": 1}});
    assert_eq!(eggflip("explain --json --colours 3 --goal same", "112").records()[0], clue);
    let unsolvable = json!({"puzzle": 1, "status": "unsolvable", "weights": {"A0": 3, "B0": 1}});
    assert_eq!(eggflip("solve --json --colors 4", "2 1").records(), [unsolvable]);
    let dense = ("1".repeat(60) + "\n").repeat(60);
    eggflip("explain --rule row-column --time-limit 0", dense).ends(3, "No answer in time");

    for command in ["play", "solve", "explain", "check"] {
        let help = eggflip(&format!("{command} --help"), "");
        for flag in ["--format <", "--lit <", "--hole <", "--size <", "--rule <", "--colours <", "--goal <", "--part <"]
        {
            help.ends(0, flag);
        }
    }
    eggflip("generate --kind knots --level wild", "").ends(2, "no wild level");
    eggflip("play --daily --colours 3", "").ends(2, "cannot be used with");
}
