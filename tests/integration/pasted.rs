//! The boards in `tests/cases` that are easily misread: each gives the answer that was meant, or says what is in the way.

use crate::support::{case_text, eggflip};

/// A row of a folder's `expected.tsv`.
struct Case {
    file: String,
    flags: String,
    fewest: String,
    message: String,
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for folder in ["pasted", "kinds"] {
        for row in case_text(&format!("{folder}/expected.tsv")).lines().skip(1) {
            let fields: Vec<&str> = row.split('\t').collect();
            let flags = fields[1].replace("' '", "space").replace("plus.txt", "kinds/plus.txt");
            let file = format!("{folder}/{}", fields[0]);
            cases.push(Case { file, flags, fewest: fields[2].into(), message: fields[3].into() });
        }
    }
    cases
}

#[test]
fn every_case_has_its_expected_answer_and_message() {
    for Case { file, flags, fewest, message } in cases() {
        let run = eggflip(&format!("solve --json {flags} {file}"), "");
        let words = match &message[..] {
            "" => "",
            "the witness" => "Witness: ",
            "a note that empty cells were read as dark" => "empty cells were read as dark",
            "a message that names the size read or the uneven gaps" => "read as 2x4, ignoring the uneven gaps",
            names_a_flag => names_a_flag.rsplit(' ').next().unwrap(),
        };
        assert!(run.err.contains(words) && run.err.is_empty() == words.is_empty(), "{file}: {run:?}");
        let presses: Vec<String> = run.records().iter().map(|record| record["presses"].to_string()).collect();
        match &fewest[..] {
            "(refused)" => assert_eq!(run.status, 2, "{file}"),
            "(as 2x4, or refused)" => assert_eq!(presses.len(), 1, "{file}"),
            "none" => assert_eq!((run.status, run.records()[0]["status"].as_str()), (1, Some("unsolvable"))),
            _ => assert_eq!((run.status, presses.join(" ")), (0, fewest), "{file}"),
        }
    }
}

#[test]
fn check_accepts_what_solve_prints_for_every_case() {
    for Case { file, flags, .. } in cases().into_iter().filter(|case| case.fewest != "(refused)") {
        for output in ["", "--json"] {
            let answer = eggflip(&format!("solve {output} {flags} {file}"), "").out;
            assert!(!eggflip(&format!("check {flags} {file}"), answer).ends(0, "Correct").out.contains("more than"));
        }
    }
}

#[test]
fn every_ambiguous_case_has_its_expected_result_and_message() {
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
