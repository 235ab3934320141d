//! Dials, and links that add up, on the command line.

use serde_json::json;

use crate::support::{Run, case_text, eggflip};

const LOCK: &str = "dials: 0 2\npositions: 3\ngoal: 2 2\nreverse: yes\nwrap: no\nA: B\nB:\n";
const RINGS: &str = "dials: inner=4 outer=5\npositions: 6\nleft: inner\nred lever: outer\n";

fn check(puzzle: &str, answer: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dials.txt");
    std::fs::write(&path, puzzle).unwrap();
    eggflip(&format!("check {}", path.display()), answer)
}

#[test]
fn every_case_has_its_expected_answer_and_check_accepts_it() {
    let expected = case_text("dials/expected.tsv");
    let rows: Vec<_> = expected.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    // The largest lock would take seconds each time without optimisation.
    let (large, small): (Vec<_>, Vec<_>) = rows.into_iter().partition(|&(file, _)| file == "lock-7.txt");
    for rows in [&large, &small] {
        let joined: String = rows.iter().map(|(file, _)| case_text(&format!("dials/{file}"))).collect();
        let fewest: Vec<&str> = rows.iter().map(|&(_, fewest)| fewest).collect();
        let each = eggflip("solve --each", joined.as_str()).out.replace("No solution", "none");
        assert_eq!(each.lines().map(|line| line.split_once('\t').unwrap().1).collect::<Vec<_>>(), fewest);
    }
    let joined: String = small.iter().map(|(file, _)| case_text(&format!("dials/{file}"))).collect();
    for command in ["solve", "solve --json"] {
        let verdicts = check(&joined, &eggflip(command, joined.as_str()).out);
        assert_eq!(verdicts.ends(0, "").out.matches("Correct").count(), small.len());
        assert!(!verdicts.out.contains("more than the fewest"));
    }
}

#[test]
fn the_examples_of_the_manual_give_the_answers_shown() {
    let page = include_str!("../../docs/dials.md");
    for name in ["compass", "lock", "cubes", "clocks"] {
        let path = format!("puzzles/samples/dials-{name}.txt");
        let puzzle = case_text(&format!("../../{path}"));
        let answer = eggflip("solve", puzzle.as_str()).ends(0, "").out.clone();
        let example = format!("```text\n{puzzle}```\n\n```console\n$ eggflip solve {path}\n{answer}```");
        assert!(page.contains(&example), "{example}");
    }
}

#[test]
fn json_has_signed_counts_an_order_where_it_matters_and_the_goal_by_name() {
    let record = |text: &str| eggflip("solve --json", text).records().remove(0);
    let lock = record(LOCK);
    assert_eq!((&lock["moves"], &lock["order"]), (&json!({"A": 2, "B": -2}), &json!([["B", -2], ["A", 2]])));
    assert_eq!(lock["presses"], 4);
    assert_eq!(eggflip("solve", LOCK).out, "B- x2\nA+ x2\n");
    assert_eq!(record(&LOCK.replace("wrap: no\n", "")).get("order"), None);
    assert_eq!(record("dials: N E\npositions: N/E/S/W\ngoal: same\nA:\nB:")["goal"], "E");
    assert_eq!(record("dials: 3 4\npositions: 1..5\ngoal: same\nA:\nB:")["goal"], 4);
    let impossible = record("dials: 1\npositions: 6\nA: A+2");
    assert_eq!((&impossible["weights"], &impossible["modulus"]), (&json!({"A": 1}), &json!(2)));
}

#[test]
fn check_replays_what_a_person_would_type() {
    for answer in [
        "B- B- A A",
        "b-2, a+2",
        "B -2\nA 2",
        "B: -2\nA: 2",
        "Answer: B- ×2, A ×2.",
        "1. B ◀ x2\n2. A ▶ x2",
        "2 x B-, 2x A",
        "press B backwards twice, then A 2 times",
        "Press B backwards twice. Now: A=0 B=0\nPress A twice. Now: A=2 B=2",
        "B-*2 AA",
        "B- x2, 2 x A",
        "B-, B- then 2 x A",
        "2 x B-, A x2",
        "B-, 2, A, 2",
        "B- backwards twice; A A",
    ] {
        check(LOCK, answer).ends(0, "That is the fewest possible");
    }
    for answer in ["left left red_lever", "red lever x1, Left x2", "2 1", "3"] {
        check(RINGS, answer).ends(0, "Correct");
    }
    check(RINGS, "left x1\nred_lever x1").ends(1, "dial inner is at 5, not 0. The fewest is 3.");
    check(RINGS, "left left lever").ends(2, "line 1: \"lever\" is no switch of this puzzle");
    check(RINGS, "left\nleft-").ends(2, "line 2: left cannot be pressed backwards");
    let solved = "dials: 0\npositions: 3\nA:\n";
    check(&format!("{solved}{RINGS}"), &eggflip("solve", format!("{solved}{RINGS}")).out).ends(0, "Puzzle 2: Correct");
}

#[test]
fn check_refuses_a_count_or_a_way_that_it_would_have_to_guess_at() {
    check(LOCK, "B- x2 2 x A").ends(2, "line 1: \"2\" is a second count in a row");
    check(LOCK, "A x1,000").ends(2, "a second count in a row");
    check(LOCK, "A, back B").ends(2, "\"back\" is no switch");
    check(RINGS, "left x9000000000000000000").ends(2, "left is pressed more than");
}

#[test]
fn a_switch_that_is_named_like_a_count_is_not_taken_for_one() {
    let text = "dials: 1 2\npositions: 3\nx1: A\nx2: B\n";
    let answer = eggflip("solve", text).out;
    assert_eq!(answer, "x1 ×2\nx2 ×1\n");
    for answer in [&answer, "x1 x2 x1"] {
        check(text, answer).ends(0, "That is the fewest possible");
    }
}

#[test]
fn check_names_the_press_that_jams() {
    check(LOCK, "A x2\nB- x2").ends(1, "press 1, of A, jams: it would take dial B past its end from 2");
    check(LOCK, "B- A B- x3").ends(1, "press 5, of B backwards, jams: it would take dial B past its end from 0");
    check(LOCK, r#"{"moves":{"A":2,"B":-2}}"#).ends(2, "no \"order\"");
}

#[test]
fn an_impossible_puzzle_says_why_in_the_numbers_that_it_has() {
    for (text, reason) in [
        ("dials: 2 4\npositions: 1..4\nA:", "No switch turns dial B, and it has to go from 4 to 1."),
        ("dials: E\npositions: N/E/S/W\nA: A+2", "Dial A only turns by multiples of 2, so it cannot go from E to N."),
        (
            "dials: 2 1\npositions: 1..5\nA: B-",
            "Dividing A + B by 5 leaves 3. No press changes that, and the goal needs 2.",
        ),
        (
            "dials: up down\npositions: up/down\nA: B",
            "A + B stays odd (counting up as 0, down as 1), and the goal needs it even.",
        ),
        ("dials: 0 0\npositions: 3\ngoal: 1\nwrap: no\np: A+2 B-1\nq: A-1 B+2", "without taking one past its end"),
    ] {
        eggflip("solve", text).ends(1, reason);
    }
}

#[test]
fn the_goal_of_the_flag_overrides_that_of_the_file_or_the_code() {
    let cubes = "dials: N E\npositions: N/E/S/W\ngoal: W\nA:\nB:\n";
    let code = eggflip("share", cubes).out;
    for text in [cubes, &code] {
        for (goal, answer) in [("s", "A x2\nB x1\n"), ("same", "A x1\n"), ("*,S", "B x1\n")] {
            assert_eq!(eggflip(&format!("solve --goal {goal}"), text).out, answer);
        }
        eggflip("solve --goal 3", text).ends(2, "in --goal, dial A has no position \"3\"; use one of N E S W");
    }
    assert_eq!(eggflip("solve --goal 12", "dials: 9\npositions: 1..12\nA:").out, "A x3\n");
    assert_eq!(eggflip("solve --goal -1", "dials: -2\npositions: -3..3\nA:").out, "A x1\n");
    eggflip("solve --goal north", "10\n01").ends(2, "there is no such file");
}

#[test]
fn what_cannot_be_done_is_refused_before_anything_is_printed() {
    let too_large = "dials: 1 1 1 1 1 1 1 1\npositions: 10\nwrap: no\nA: B C D E F G H\n";
    assert_eq!(eggflip("solve", format!("{RINGS}{too_large}")).ends(2, "line 5: the dials are past the limit").out, "");
    eggflip("solve --all", RINGS).ends(2, "leave it out for a shortest answer");
    assert_eq!(eggflip("solve --all", "dials: 1\npositions: 2\np: A\nq: A").out, "p x1\n\nq x1\n");
}

#[test]
fn a_repeated_name_adds_up_with_more_than_two_colours() {
    assert_eq!(eggflip("solve", "colours: 4\n2 3\n0: 0 0 1\n1: 1\n").out, "1 0\n");
    assert_eq!(eggflip("solve", "colours: 4\nlinks: A0 > A0 A0 B0\nlinks: B0 > B0\n23\n").out, "10\n");
    assert_eq!(eggflip("solve", "1 1\n0: 0 0 1\n1: 1\n").out, "0\n");
}

#[test]
fn a_numbered_rule_means_what_it_lists() {
    assert_eq!(eggflip("solve", "0 1\n0: 1\n1: 0 1\n").out, "0\n");
    let unsaid = "0 1 0\n0: 1\n1: 2\n2:\n";
    eggflip("solve", unsaid).ends(2, "line 2: no rule lists its own egg").ends(2, "\"self: yes\"");
    assert_eq!(eggflip("solve", format!("self: no\n{unsaid}")).out, "0\n");
    assert_eq!(eggflip("solve", format!("self: yes\n{unsaid}")).out, "1 2\n");
}
