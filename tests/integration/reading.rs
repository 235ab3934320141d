//! Files that are easily misread: each gives the answer that was meant, or says what stands in the way.

use eggflip::formats::{self, Format, Reading};

use crate::support::{case_text, eggflip, puzzles};

#[test]
fn every_case_has_its_expected_result_and_message() {
    for row in case_text("reading/expected.tsv").lines().skip(1) {
        let [file, flags, result, words] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let run = eggflip(&format!("solve --json {} reading/{file}", flags.replace("' '", "space")), "");
        assert!(run.err.contains(words), "{row}: {run:?}");
        let presses: Vec<String> = run.records().iter().map(|record| record["presses"].to_string()).collect();
        match result {
            "any" => assert!(run.status <= 2, "{row}: {run:?}"),
            "refused" => assert!(run.status == 2 && !run.err.contains(" --"), "{row}: {run:?}"),
            fewest => assert_eq!((run.status, &*presses.join(" ")), (0, fewest), "{row}"),
        }
    }
}

#[test]
fn what_can_mean_only_one_thing_is_read_so_with_a_note() {
    let picture = "goal: 11/01\n10\n00";
    for (text, meant, words) in [
        ("rules: king\n110\n100", "rule: king\n110\n100", "\"rule: king\""),
        ("Colour: 3\n120\n100", "colours: 3\n120\n100", "\"colours: 3\""),
        ("goal=on\n110\n100", "goal: on\n110\n100", "\"goal: on\""),
        ("10\n01\nrule = king\n110\n100", "10\n01\nrule: king\n110\n100", "\"rule: king\""),
        ("Start:\n10\n00\nGoal:\n11\n01", picture, "--goal"),
        ("Initial state\n10\n00\n\nFinal state\n11\n01", picture, "--goal"),
        ("10\n00\n\ngoal:\n11\n01", picture, "--goal"),
        ("start = [[1, 0], [0, 0]]\ntarget = [[1, 1], [0, 1]]", picture, "--goal"),
    ] {
        assert_eq!(puzzles(text), Ok(puzzles(meant).unwrap()), "{text}");
        let notes = formats::read_any(text, &Reading::default()).unwrap().notes;
        assert!(matches!(&notes[..], [note] if note.contains(words)), "{text}: {notes:?}");
    }
    assert_eq!(puzzles("Cross\n10\n00\nTarget\n11\n01").unwrap().len(), 2);
}

#[test]
fn a_machine_may_be_wrapped_anywhere_but_in_a_number_or_its_diagram() {
    let text = "[.#.] (0,1) (1,2) (2) {10,12,8}\n[#.] (0) (0,1) {9,2}\n";
    for (at, _) in text.match_indices([' ', ',', '(', ')', '{', '}']) {
        for wrapped in [at, at + 1].map(|at| format!("{}\n{}", &text[..at], &text[at..])) {
            assert_eq!(puzzles(&wrapped), puzzles(text), "{wrapped}");
        }
    }
    assert_eq!(puzzles(&text.replace(' ', "\n")), puzzles(text));
    assert!(puzzles(&text.replace("12", "1\n2")).unwrap_err().cause.contains("between two digits"));
}

#[test]
fn a_count_of_poj_boards_may_look_like_a_row() {
    for (count, row) in [(100_000, "0 1 0 1 1 0\n"), (10_000, "010110\n")] {
        let document = formats::read_any(&format!("{count}\n{}", row.repeat(5 * count)), &Reading::default()).unwrap();
        assert_eq!((document.format, document.entries.len()), (Format::Poj, count));
    }
}

#[test]
fn too_many_boards_are_refused_before_the_rest_is_read() {
    let endless = "1\n0\n\n".repeat(1_100_000) + "[[1, 0], [1, never closed";
    assert!(puzzles(&endless).unwrap_err().cause.contains("1,000,000 puzzles"));
    assert!(puzzles("1000001\n0 1 0 1 1 0\n").unwrap_err().cause.contains("1,000,000 puzzles"));
}
