//! Files of every format as people save them, and their faults.

use proptest::prelude::*;
use strum::VariantArray;

use super::case_text;
use crate::formats::{self, Format, FormatError, ReadOptions};
use crate::puzzle::Puzzle;
use crate::testing::seeded;

const GRIDS: &str = "4x3\n#..#\n.##.\n#...\n\n.#\n#.\n";

/// A file in `format`.
fn sample(format: Format) -> String {
    match format {
        Format::Eggs => case_text("eggs/wild-7x4.txt"),
        Format::Numbered => case_text("eggs/numbered-20.txt"),
        Format::Dials => {
            "dials: A=1 B=2 C=7\npositions: 1..7\ngoal: 4 * 4\nreverse: yes\nA: B-\nB: C+2 A\n".to_lowercase()
        }
        Format::Poj => case_text("lights/poj-example.txt"),
        Format::Grid => GRIDS.into(),
        Format::Flip => case_text("lights/flip-7x4-random.txt"),
        Format::Factory => "[.##.] (3) (1,3) (2) {3,5,4,7}\n[#.] (0) (0,1) {9,2}\n".into(),
    }
}

/// The puzzles in a file, without their titles.
fn puzzles(bytes: impl AsRef<[u8]>) -> Result<Vec<Puzzle>, FormatError> {
    let document = formats::read(&formats::decode(bytes.as_ref())?, &ReadOptions::default())?;
    Ok(document.entries.into_iter().map(|entry| entry.puzzle.with_title("")).collect())
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for &format in Format::VARIANTS {
        let text = sample(format);
        assert_eq!(formats::read(&text, &ReadOptions::default()).unwrap().format, format);
        let utf16 =
            format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            text.trim_end().into(),
            format!("\n\n{text}\n\n"),
            text.replace('\n', "\n\n"),
            text.replace(' ', "   ").replace('\n', " \n  "),
            text.replace(' ', "\t"),
            text.replace(' ', "\u{a0}"),
            text.replace(' ', ", "),
            text.to_lowercase(),
            format!("input data:\n{text}"),
        ];
        for form in forms.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(puzzles(&form), puzzles(&text), "{}", String::from_utf8_lossy(&form));
        }
    }
}

#[test]
fn a_grid_may_be_drawn_in_many_ways() {
    let clean = puzzles("100\n011\n").unwrap();
    assert_eq!(clean[0].first_part().starts(), [0, 1, 1, 1, 0, 0]);
    for form in
        ["1 0 0\n0 1 1", "1;0;0\n0;1;1", "*..\n.**", "O..\n.OO", "X . .\n. x X", "3 2\n100\n011", "2x3\n#..\n.##"]
    {
        assert_eq!(puzzles(form).unwrap(), clean, "{form}");
    }
    let options = ReadOptions { lit: Some('O'), ..ReadOptions::default() };
    assert_eq!(formats::read("O##\n#OO", &options).unwrap().entries[0].puzzle, clean[0]);
}

#[test]
fn what_looks_like_something_else_is_read_as_the_manual_says() {
    let sizes = |text: &str| {
        puzzles(text).unwrap().iter().map(|puzzle| puzzle.layout().size().unwrap().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(sizes("10\n01\n11"), ["2x3"], "a full-width line is a row");
    assert_eq!(sizes(&format!("2\n{}", "0 1 0 1 1 0\n".repeat(10))), ["6x5", "6x5"]);
    let six = format!("6\n{}", "0 1 0 1 1 0\n".repeat(6));
    assert_eq!(sizes(&six), ["6x6"]);
    assert!(formats::read(&six, &ReadOptions::default()).unwrap().notes[0].contains("POJ"));
    assert!(puzzles("\nA0 B0\nB0\n").unwrap()[0].wrong().is_empty(), "a blank first line means no red egg");
    assert_eq!(puzzles("A0 A0\nA0 B0 B0 A0\nB0"), puzzles("A0\nA0 B0\nB0"));
    let titled = formats::read("My board\n10\n01", &ReadOptions::default()).unwrap();
    assert_eq!(titled.entries[0].puzzle.title(), Some("My board"));
}

#[test]
fn a_fault_is_reported_with_its_line_and_cause() {
    let wide = ("01".repeat(300) + "\n").repeat(600);
    let faults = [
        ("A0\nA0 B1\nB0\nB1", 4, "A1"),
        ("A0\nA0 B0\nB0\nA0", 4, "second rule"),
        ("A0 B0\nA0 BO\nB0", 2, "\"BO\""),
        ("1 0\n0: 0 2\n1: 1", 2, "2"),
        ("2\n0 1 0 1 1 0\n0 1 0 1 1 0\n0 1 0 1 1 0\n0 1 0 1 1 0\n0 1 0 1 1 0", 6, "promises 2 boards"),
        ("010\n01\n010", 2, "2 cells"),
        ("0101\n0l01\n0101", 2, "'l'"),
        ("01l1\n0101\n0101", 1, "'l'"),
        ("#O\nO#", 1, "--lit"),
        ("4x4\n0101\n0101", 1, "does not agree"),
        ("1,,0\n1,0,", 2, "empty cell"),
        ("2x2:ffff", 1, "ends before its comma"),
        ("5x5#12345", 1, "game ID"),
        ("[.#] (0) (2) {1,1}", 1, "light 2 is out of range"),
        ("[.#] (0) (1) {1,1}\n[.#] (0) (1) {1,1,1}", 2, "3 counters"),
        ("[.#] (0) (1) {1,1}\n[.#] (0) (1", 2, "cut short"),
        ("[.#] (0) (1) {1,1}\n[.#] (0)", 2, "before this machine's counters"),
        ("[#] (0) {-1}", 1, "whole number"),
        ("[#] (0) {1000000000000001}", 1, "10^15"),
        ("60000x60000:00,00", 1, "65,536"),
        (&wide, 110, "65,536"),
    ];
    let is_reported = |&(text, line, cause): &(&str, usize, &str)| {
        let message = puzzles(text).err().map(|error| error.to_string()).unwrap_or_default();
        let is_reported = message.starts_with(&format!("line {line}: ")) && message.contains(cause);
        (!is_reported).then(|| format!("{text:.60?} gave {message:?}"))
    };
    assert_eq!(faults.iter().filter_map(is_reported).collect::<Vec<_>>(), [""; 0]);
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
        let notes = formats::read(text, &ReadOptions::default()).unwrap().notes;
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
    assert_eq!(puzzles(text.replace(' ', "\n")), puzzles(text));
    assert!(puzzles(text.replace("12", "1\n2")).unwrap_err().cause.contains("between two digits"));
}

#[test]
fn a_count_of_poj_boards_may_look_like_a_row() {
    for (count, row) in [(100_000, "0 1 0 1 1 0\n"), (10_000, "010110\n")] {
        let document = formats::read(&format!("{count}\n{}", row.repeat(5 * count)), &ReadOptions::default()).unwrap();
        assert_eq!((document.format, document.entries.len()), (Format::Poj, count));
    }
}

#[test]
fn too_many_boards_are_refused_before_the_rest_is_read() {
    let endless = "1\n0\n\n".repeat(1_100_000) + "[[1, 0], [1, never closed";
    assert!(puzzles(&endless).unwrap_err().cause.contains("1,000,000 puzzles"));
    assert!(puzzles("1000001\n0 1 0 1 1 0\n").unwrap_err().cause.contains("1,000,000 puzzles"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// POJ files are only ever read, so this test writes its own.
    #[test]
    fn poj_boards_are_read_as_their_grids(boards in prop::collection::vec("([01]( [01]){5}\n){5}", 1..8)) {
        prop_assert_eq!(puzzles(format!("{}\n{}", boards.len(), boards.concat())), puzzles(boards.join("\n")));
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_line_that_it_has(
        format in prop::sample::select(Format::VARIANTS),
        is_detected: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, "[ -~\n\r\té\u{a0}]{0,3}|[0-9]{25}"), 1..4),
    ) {
        let mut text: Vec<char> = sample(format).chars().collect();
        for (place, length, insertion) in edits {
            let start = place.index(text.len() + 1);
            let end = if length == 5 { text.len() } else { text.len().min(start + length) };
            text.splice(start..end, insertion.chars());
        }
        let text = String::from_iter(text);
        let options = ReadOptions { format: (!is_detected).then_some(format), ..ReadOptions::default() };
        match formats::read(&text, &options) {
            Ok(document) => prop_assert!(!document.entries.is_empty()),
            Err(error) => prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line), "{}", error),
        }
    }
}
