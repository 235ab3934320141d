//! Reading and writing: files as people save them, the errors, and properties that hold for any input.

use eggflip::formats::{self, Format, FormatError, ReadOptions};
use eggflip::puzzle::{Cell, CellSet, Id, Layout, Puzzle, Rule, Size, Wiring};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use crate::support::case_text;

const GRIDS: &str = "4x3\n#..#\n.##.\n#...\n\n.#\n#.\n";

/// A clean file of each format.
/// A file in `format`. A new format fails these tests until it has one.
fn sample(format: Format) -> String {
    match format {
        Format::Eggs => case_text("eggs/wild-7x4.txt"),
        Format::Numbered => case_text("eggs/numbered-20.txt"),
        Format::Poj => case_text("lights/poj-example.txt"),
        Format::Grid => GRIDS.into(),
        Format::Flip => case_text("lights/flip-7x4-random.txt"),
        Format::Factory => "[.##.] (3) (1,3) (2) {3,5,4,7}\n[#.] (0) (0,1) {9,2}\n".into(),
        _ => panic!("{format} has no sample"),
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
    assert_eq!(clean[0].layout().names(clean[0].wrong().iter()), "B0 C0 A1");
    for form in
        ["1 0 0\n0 1 1", "1;0;0\n0;1;1", "*..\n.**", "O..\n.OO", "X . .\n. x X", "3 2\n100\n011", "2x3\n#..\n.##"]
    {
        assert_eq!(puzzles(form).unwrap(), clean, "{form}");
    }
    let mut options = ReadOptions::default();
    options.lit = Some('O');
    assert_eq!(formats::read("O##\n#OO", &options).unwrap().entries[0].puzzle, clean[0]);
}

#[test]
fn what_looks_like_something_else_is_read_as_the_contract_says() {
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

prop_compose! {
    fn any_puzzle()(kind in 0..5, width in 1..7usize, height in 1..7usize)(
        kind in Just(kind),
        size in Just(Size::new(width, height).unwrap()),
        wrong in prop::collection::vec(any::<bool>(), width * height),
        links in prop::collection::vec(prop::collection::btree_set(0..width * height, 0..4), width * height),
        counters in prop::collection::vec(0..1000u64, width * height),
    ) -> Puzzle {
        let area = size.area();
        let wrong = CellSet::of(area, (0..area).filter(|&cell| wrong[cell]).map(Cell::new));
        let layout = [Layout::Eggs(size), Layout::Numbered, Layout::Lights(size), Layout::Lights(size), Layout::Machine][kind as usize];
        let rules = links.into_iter().enumerate().map(|(button, mut cells)| {
            cells.extend(layout.has_eggs().then_some(button));
            cells.into_iter().map(Cell::new)
        });
        let wiring = if kind == 2 { Rule::Cross.wiring(size) } else { Wiring::new(area, rules) };
        let puzzle = Puzzle::new(layout, wiring.unwrap(), wrong).unwrap();
        if layout == Layout::Machine { puzzle.with_counters(counters).unwrap() } else { puzzle }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_puzzle_survives_a_write_and_a_read(puzzle in any_puzzle(), title in "|Sunday puzzle|A0 B0|[ -~]{0,12}") {
        let text = formats::write(&puzzle.clone().with_title(&title)).unwrap();
        prop_assert_eq!(puzzles(&text), Ok(vec![puzzle]), "{}", text);
    }

    #[test]
    fn a_puzzle_of_any_wiring_survives_a_share_code(puzzle in any_puzzle()) {
        prop_assert_eq!(puzzles(formats::code(&puzzle)), Ok(vec![puzzle]));
    }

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
        let (text, mut options) = (String::from_iter(text), ReadOptions::default());
        options.format = (!is_detected).then_some(format);
        match formats::read(&text, &options) {
            Ok(document) => prop_assert!(!document.entries.is_empty()),
            Err(error) => prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line), "{}", error),
        }
    }
}
