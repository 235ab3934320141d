//! Stones in files, and the commands on them.

use std::collections::BTreeSet;

use crate::support::{case_text, eggflip};

const FILE: &str = "eggs/stones-3x2.txt";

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
        eggflip("solve", text.replace(right, wrong)).ends(2, &format!("line {line}: ")).ends(2, cause);
    }
    eggflip("solve", "mode: hunt\nstones: A0\n101\n010\n").ends(2, "stones are for the eggs format");
    eggflip("solve", "mode: hunt\nstones: A0\nA0\n").ends(2, "every cell is a stone");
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

#[test]
fn explain_proves_every_touch_and_solve_agrees() {
    for level in ["easy", "medium", "hard"] {
        let text = eggflip(&format!("generate --kind stones --level {level} --seed 5"), "").out;
        let lines = eggflip("explain --json", &*text).records();
        assert!(!lines.is_empty() && lines.iter().all(|line| line["reason"] == "clue"), "{level}");
        let touches = lines.iter().filter(|line| line["presses"] == 1);
        let proven: BTreeSet<&str> = touches.map(|line| line["button"].as_str().unwrap()).collect();
        assert_eq!(eggflip("solve", text).out.split_whitespace().collect::<BTreeSet<_>>(), proven);
    }
    // Nothing here is a clue, since the two eggs are alike.
    let twins = "mode: hunt\nstones: C0\nA0 B0 C0\nA0 B0 C0\nB0 A0 C0\n";
    assert_eq!(eggflip("explain --json", twins).records()[0]["reason"], "fit");
}
