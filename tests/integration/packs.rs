//! `eggflip check FOLDER`.

use std::fs;

use crate::support::{Run, eggflip};

/// Its one solution is A2 and C0.
const CORNERS: &str = "110\n101\n011\n";
const UNSOLVABLE: &str = "Pond\n10000\n00000\n00000\n00000\n00000\n";

fn check(files: &[(&str, &str)]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    eggflip(&format!("check {}", folder.path().display()), "")
}

/// The steps, each given as its keys, begin on line 3 and take three lines each.
fn check_lesson(board: &str, steps: &[&str]) -> Run {
    let mut manifest = String::from("[[stage]]\nfile = 'a.txt'\n");
    for step in steps {
        manifest += &format!("[[stage.step]]\nsay = 'Go on.'\n{step}\n");
    }
    check(&[("pack.toml", &manifest), ("a.txt", board)])
}

#[test]
fn the_journey_has_no_fault_and_every_par_is_proven() {
    let run = eggflip("check ../../puzzles/journey", "");
    run.ends(0, "Stage 1, one-touch.txt: par 1\n").ends(0, "no-way.txt: impossible").ends(0, " stages, no fault.");
    assert!(!run.out.contains("best known"), "{run:?}");
}

#[test]
fn every_fault_of_a_pack_is_named_with_its_file_and_line() {
    let manifest = "[[stage]]\nfile = 'a.txt'\npicture = 'gone.txt'\n[[stage]]\nfile = 'b.txt'\n\
                    [[stage]]\nfile = 'lost.txt'\n[[stage]]\nfile = 'a.txt'\nimpossible = true\n\
                    [[stage]]\nfile = 'dark.txt'\n[[stage]]\nfile = 'b.txt'\nimpossible = true\n";
    check(&[("pack.toml", manifest), ("a.txt", CORNERS), ("b.txt", UNSOLVABLE), ("dark.txt", "00\n00")])
        .ends(1, "Stage 1, a.txt: par 2\nStage 2, b.txt: no solution\n")
        .ends(1, "pack.toml: line 3: gone.txt: there is no such file")
        .ends(1, "b.txt: line 2: this puzzle has no solution")
        .ends(1, "pack.toml: line 7: lost.txt: there is no such file")
        .ends(1, "a.txt: line 1: this puzzle is called impossible")
        .ends(1, "dark.txt: line 1: this puzzle starts at its goal")
        .ends(1, "5 stages, 5 faults.");
}

#[test]
fn a_plain_folder_may_have_a_readme_but_no_broken_puzzle() {
    check(&[("1.txt", CORNERS), ("README.txt", "Have fun!")]).ends(0, "passed over README.txt").ends(0, "1 stage, no");
    check(&[("1.txt", CORNERS), ("2.txt", "110\n1\n011")]).ends(1, "2.txt: line 2: ");
}

#[test]
fn a_pack_that_cannot_be_read_is_bad_input() {
    check(&[("pack.toml", "title = 'Mine'\n[[stage]\n")]).ends(2, "pack.toml: line 2: ");
    check(&[]).ends(2, "this folder has no puzzle file");
    eggflip("check ../../puzzles/journey --part 2", "").ends(2, "a pack is checked whole");
}

#[test]
fn a_lesson_must_lead_to_a_win() {
    let lit = "1111\n".repeat(4);
    check_lesson(CORNERS, &["leave = 'B1'", "fix = 'A2'", ""]).ends(0, "no fault");
    // Each of these is of one of the two shortest solutions, and the last of a longer one.
    for step in ["touch = 'B0'\noops = 'No.'", "touch = 'C0'\noops = 'No.'", "touch = 'A0'"] {
        check_lesson(&lit, &[step, ""]).ends(0, "no fault");
    }
    for (board, steps, fault) in [
        (CORNERS, &["touch = 'A2'", "touch = 'B1'"][..], "line 6: no solution does what the steps ask"),
        (CORNERS, &["leave = 'C0'", ""], "line 3: no solution does what the steps ask"),
        (CORNERS, &["touch = 'A2'", "ring = 'A2'"], "line 6: touching C0 is refused"),
        (CORNERS, &["", "touch = 'A2'"], "line 3: this step has no aim"),
        (CORNERS, &["until = 'lever'", ""], "line 3: the game is won without what this step asks"),
        (&lit, &["touch = 'A0'", "oops = 'No.'"], "line 6: what the lesson asks of A0 is in no shortest solution"),
    ] {
        check_lesson(board, steps).ends(1, &format!("pack.toml: {fault}"));
    }
}

#[test]
fn a_lesson_on_a_lock_is_played_in_an_order_that_does_not_jam() {
    let lock = include_str!("../../puzzles/samples/dials-lock.txt");
    for step in ["oops = 'No.'", "touch = 'B'", "touch = 'C-'", "touch = 'A-'"] {
        let steps = if step.starts_with("touch") { vec![step, ""] } else { vec![step] };
        check_lesson(lock, &steps).ends(0, "no fault");
    }
    let one_way = "dials: 1 1\npositions: 3\nwrap: no\np: A-1\nq: B-1\nr: A+1 B+2\nup: B+1\n";
    check_lesson(one_way, &["ring = 'A'"]).ends(1, "line 3: touching q is refused");
}
