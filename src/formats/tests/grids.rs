//! Boards as people paste them: each is read as it was meant, or with a note, or refused with the flag that it needs.

use proptest::prelude::*;

use super::{case_text, read, untitled};
use crate::formats;
use crate::puzzle::Goal;
use crate::testing::seeded;

/// The files that a folder's `expected.tsv` does not expect to be refused, with their flags.
fn cases() -> Vec<(String, String)> {
    let mut cases = Vec::new();
    for folder in ["pasted", "kinds"] {
        for row in case_text(&format!("{folder}/expected.tsv")).lines().skip(1) {
            let fields: Vec<&str> = row.split('\t').collect();
            let flags = fields[1].replace("' '", "space").replace("plus.txt", "kinds/plus.txt");
            if fields[2] != "(refused)" {
                cases.push((format!("{folder}/{}", fields[0]), flags));
            }
        }
    }
    cases
}

#[test]
fn every_case_reads_the_same_however_it_was_saved_and_survives_a_write() {
    for (file, flags) in cases() {
        let text = case_text(&file);
        let clean = untitled(&text, &flags).unwrap();
        let forms = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.trim_end_matches('\n').into(),
            format!("\n\n{text}\n\n"),
            format!("My puzzle\n{text}"),
            text.replace('\u{fe0f}', ""),
        ];
        for form in forms {
            assert_eq!(untitled(&form, &flags).as_ref(), Ok(&clean), "{form}");
        }
        for puzzle in clean {
            assert_eq!(untitled(&formats::write(&puzzle).unwrap(), ""), Ok(vec![puzzle]), "{file}");
        }
    }
}

#[test]
fn each_notation_gives_the_plain_board_with_no_note() {
    let one = "110\n011\n101\n";
    let two = "110\n011\n101\n\n10\n01\n";
    let forms = [
        (one, "", "110,011,101"),
        (one, "", "110 011 101"),
        (one, "", "3 3\n110 011 101"),
        (one, "", "1 1 0; 0 1 1; 1 0 1"),
        (one, "", "1,1,0;0,1,1;\n1,0,1"),
        (one, "", "##./.##/#.#/"),
        (one, "--lit R", "RRW/WRR/RWR"),
        (one, "", "A = [1 1 0\n     0 1 1\n     1 0 1];"),
        (one, "", "array([[1, 1, 0],\n       [0, 1, 1],\n       [1, 0, 1]], dtype=int8)"),
        (one, "", "[[ True  True False]\n [False  True  True]\n [ True False  True]]"),
        (one, "", "[1, 1, 0]\n[0, 1, 1]\n[1, 0, 1]"),
        (one, "", "[1,1,0],[0,1,1],[1,0,1]"),
        (one, "", "((1, 1, 0), (0, 1, 1), (1, 0, 1))"),
        (one, "", "int a[3][3] = {{1,1,0},{0,1,1},{1,0,1}};"),
        (one, "", "{\"board\": [\"##.\", \".##\", \"#.#\"]}"),
        (one, "", "[['#','#','.'],['.','#','#'],['#','.','#']]"),
        (one, "", "[\n [\n  1,\n  1,\n  0\n ],\n [0, 1, 1],\n [1.0, 0.0, 1.0]\n]"),
        (one, "", "TRUE\tTRUE\tFALSE\nFALSE\tTRUE\tTRUE\nTRUE\tFALSE\tTRUE"),
        (one, "", "1. 1. 0.\n0. 1. 1.\n1.00e+00 0.00e+00 1.00e+00"),
        (one, "--size 3x3", "[1,1,0,0,1,1,1,0,1]"),
        (one, "--colours 2", "112\n211\n121"),
        (one, "", "Day (1, 2) again\n110\n011\n101"),
        (one, "--lit #", "lit: O\n##O\nO##\n#O#"),
        (one, "", "Lit: O\nOO#\n#OO\nO#O"),
        (two, "", "110/011/101\n10/01"),
        (two, "", "[[[1,1,0],[0,1,1],[1,0,1]],[[1,0],[0,1]]]"),
        (two, "", "3 3\n1 1 0\n0 1 1\n1 0 1\n2 2\n1 0\n0 1\n0 0"),
        (two, "", "2\n110\n011\n101\n\n10\n01"),
        (two, "", "2\n3 3\n110\n011\n101\n2 2\n10\n01"),
        (two, "", "2\nfirst\n110\n011\n101\nsecond\n10\n01\nEND"),
        ("colours: 3\n12\n02", "--colours 3", "1 2\n3 2"),
        ("colours: 3\n21\n02", "--colours 3", "2 2\n21\n02"),
        ("colours: 3\n21\n02\n\n11\n10", "", "colours: 3\n21\n02\ncolours: 3\n11\n10"),
        ("colours: 10\n109\n020", "--colours 10", "1 10 9\n10 2 10"),
        ("hole: _\n1_0\n_01", "--hole space", "1\t\t0\n\t0\t1"),
        ("hole: _\n1_0\n_01", "--hole space", "| 1 |   | 0 |\n|   | 0 | 1 |"),
        (one, "", "1|1|0\n0|1|1\n1|0|1"),
        (one, "", "| 1 | 1 | 0 |\n|---|:-:|---|\n| 0 | 1 | 1 |\n| 1 | 0 | 1 |"),
        (one, "", "|110|\n|011|\n|101|"),
        (one, "", "110|011|101"),
        (one, "", "1\n3\n110\n011\n101"),
        (one, "", "||.\n.||\n|.|"),
        (one, "", "3 110 011 101"),
        (one, "", "3x3 110/011/101"),
        (one, "", "3 1 1 0 0 1 1 1 0 1"),
        (two, "", "3 110 011 101\n2 2 10 01"),
        (one, "", "1.0 1.0 0.0; 0.0 1.0 1.0; 1.0 0.0 1.0"),
        (one, "", "True True False/False True True/True False True"),
        ("1\n0\n1", "", "1.0\n0.0\n1.0"),
        ("110\n011\n\n101\n001", "--size 3x2", "2\n110\n011\n101\n001"),
        // What a flag has said, no guess overrides.
        (one, "--size 3x3", "110 011 101"),
        ("hole: _\n1_\n01", "--size 2x2 --hole space", "1,,0,1"),
        ("110011\n101010", "--size 6x2", "1100 1110 1010"),
        (one, "--hole space", "1\t1\t0\n0\t1\t1\n1\t0\t1"),
        ("hole: _\n1_0\n0_0\n111", "--hole .", "1.0\n0.0\n111"),
        ("hole: _\n10_\n_01\n110", "--lit R --hole B", "RWB\nBWR\nRRW"),
        ("colours: 4\nhole: _\n3_1\n111\n012", "--colours 4 --hole x", "3x1\n111\n012"),
        ("colours: 4\nhole: _\n1_1", "--colours 4 --hole x", "3x1\n1x1"),
        ("colours: 10\n10\n02", "--colours 10", "1 10\n10 2"),
        ("colours: 10\n12\n10", "--colours 10", "12\n10"),
        ("colours: 3\ngoal: 221/\n012", "--colours 3 --goal 221", "012"),
        ("colours: 3\ngoal: 21/\n01", "--colours 3 --goal 2,1", "01"),
        ("goal: 101/\n1 0 0\n0: 0\n1: 1\n2: 2", "--goal #.#", "1 0 0\n0: 0\n1: 1\n2: 2"),
        ("goal: 100/\n011", "", "goal: 1 0 0\n011"),
        ("goal: same\n011", "", "goal: all alike\n011"),
        ("rule: 010/101/010\n011", "--rule neighbours", "011"),
        ("rule: 010/101/010\n011", "", "rule: Neighbors\n011"),
        ("colours: 10\n3\n0\n4", "--colours 10", "3\n10\n4"),
    ];
    for (plain, flags, form) in forms {
        assert_eq!(untitled(form, flags), Ok(untitled(plain, "").unwrap()), "{form}");
        assert_eq!(read(form, flags).unwrap().notes, [""; 0], "{form}");
    }
}

#[test]
fn a_choice_is_noted() {
    let choices = [
        ("1,,1\n1,1,", "", "3x2", "read as dark"),
        ("\t\t\n\tx\t\n\t\t", "", "3x3", "read as dark"),
        ("1.0,,1.0\n,1.0,", "", "3x2", "read as dark"),
        ("TRUE,,TRUE\n,TRUE,", "", "3x2", "read as dark"),
        ("3x2\nx,,\n,x,", "", "3x2", "read as dark"),
        ("1,1,\n1,1,", "", "2x2", "empty columns"),
        ("110 011 101\n010 111 010", "", "9x2", "--size"),
        (" #.\n#. ", "", "2x2", "uneven gaps"),
        ("[1,1,0,0,1,1,1,0,1]", "", "9x1", "--size 3x3"),
        ("2 2\n0 1\n1 2", "--colours 3", "2x3", "WxH"),
        ("Goal: put out every light\n10\n01", "", "2x2", "title"),
        ("2\n10\n01\n11\n00", "", "2x2", "a count of 2x2 boards"),
        ("2\n\n120\n012\n\n111\n222", "--colours 3", "3x2", "a count of the boards"),
        ("|   | a | b |\n|---|---|---|\n| 1 | x |   |\n| 2 |   | x |", "", "2x2", "read as dark"),
        ("| 0 | 1 | 2 |\n|---|---|---|\n| 1 | 2 | 0 |", "--colours 3", "3x1", "names of the columns"),
        ("110|011\n101|001", "", "3x2", "a board on each line"),
        ("1 1 0\n0 1 1", "--hole space", "5x2", "leave out --hole"),
        ("1,1\n0,1", "--hole ,", "2x2", "only parts cells"),
        ("rule king\n10\n01", "", "2x2", "\"rule: king\""),
        ("gaol: on\n10\n01", "", "2x2", "\"goal: on\""),
        ("3 colours\n10\n01", "", "2x2", "\"colours: 3\""),
        ("10\n01\n\nholes: _\n11\n01", "", "2x2", "\"hole: _\""),
        ("1111\n0110\n\n0110\n1001", "", "4x2", "line 3: read as the gap between two boards"),
        ("110\n\n011\n101\n\n10\n01", "", "3x1", "line 2: read as the gap between two boards"),
        ("Goal\n10\n01\nStart\n11\n01", "", "2x2", "--goal"),
    ];
    for (text, flags, size, words) in choices {
        let document = read(text, flags).unwrap();
        assert_eq!(document.entries[0].puzzle.layout().size().unwrap().to_string(), size, "{text}");
        assert!(document.notes.concat().contains(words), "{text}: {:?}", document.notes);
    }
}

#[test]
fn a_fault_is_reported_with_its_line_and_its_flag() {
    let faults = [
        ("[[0,1],\n [1,0],\n [1]]", "", 3, "1 cell"),
        ("[[0,1],\n [1,maybe]]", "", 2, "\"maybe\""),
        ("Monday\n[[0,1],\n [1,0]", "", 2, "never closed"),
        ("1,1,0\n,,\n0,1,1\n1,0,1", "", 2, "this empty line parts 1 row from 2"),
        ("Mine\n110\n011\n\n101", "", 4, "this empty line"),
        ("10\n01\n\n11\n00\n\n10\n01\n11", "", 6, "this empty line"),
        ("1 1\n1 0 1\n\n1 1", "--rule hex", 3, "this empty line"),
        ("110/01/101", "", 1, "2 cells"),
        ("1\t\t0\n1\t0\t", "", 2, "empty cell"),
        ("3\n2 2\n10\n01\n2 2\n11\n01", "", 1, "promises 3 boards"),
        ("inf,,1\n1,,1\n1,1,", "", 2, "empty cell"),
        ("01\n1_", "", 2, "--hole '_'"),
        ("1 0\n0 1 1\n1 0", "", 2, "--rule hex"),
        ("10\n01", "--rule hex", 2, "longer or shorter"),
        ("012\n340", "--colours 3", 2, "--colours"),
        ("2 0\n0: 0\n1: 1", "", 1, "--colours"),
        ("10110", "--size 2x2", 1, "--size 2x2"),
        ("10\n01", "--goal 3", 1, "--colours"),
        ("10\n01", "--goal kinds/plus.txt", 1, "the goal is 3x3"),
        ("rule: kign\n10\n01", "", 1, "a rule is"),
        ("colours: 11\n10\n01", "", 1, "2 to 10"),
        ("mode: hunt\n10\n01", "", 2, "eggs format"),
        ("links: A0 > C5\n10\n01", "", 1, "\"C5\""),
        ("A0\nA0", "--colours 3", 1, "--colours is for grids"),
        ("[#] (0)", "--goal on", 1, "--goal"),
        ("https://example.org/flip.html#5x5c%23123", "", 1, "random seed"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :3:Net", "", 2, "\"Net\""),
        (&"1".repeat(65_536), "--rule row-column", 1, "268,435,456 links"),
        (&["1".repeat(12_000), "1".repeat(12_001), "1\n1".into()].join("\n\n"), "--rule row-column", 3, "links"),
    ];
    for (text, flags, line, words) in faults {
        let message = read(text, flags).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(message.starts_with(&format!("line {line}: ")) && message.contains(words), "{text:.60}: {message}");
    }
}

#[test]
fn a_flip_board_is_as_flip_draws_it_in_any_of_its_forms() {
    let board = untitled("2x2:edb7,e", "").unwrap();
    assert_eq!(board, untitled("goal: on\n00\n01", "").unwrap());
    assert_eq!(*board[0].goal(), Goal::ON);
    let saved = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :4:Flip\n\
        PARAMS  :4:5x5c\nCPARAMS :4:2x2c\nDESC    :6:edb7,e\nNSTATES :1:2\nSTATEPOS:1:2\nMOVE    :4:M0,0\n";
    assert_eq!(untitled(saved, "").as_ref(), Ok(&board));
    assert!(read(saved, "").unwrap().notes[0].contains("without its moves"));
    assert_eq!(untitled("https://example.org/flip.html#2x2%3Aedb7%2Ce", ""), Ok(board));
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_damaged_case_is_read_or_refused_with_a_line_that_it_has(
        damages in prop::collection::vec(
            prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[ -~\n\t\u{fe0f}é]{0,2}|[0-3/;,\\[\\]\t\n ]{1,3}"), 1..4),
            40,
        ),
    ) {
        for (file, flags) in cases() {
            let whole: Vec<char> = case_text(&file).chars().collect();
            for edits in &damages {
                let mut text = whole.clone();
                for (place, length, insertion) in edits {
                    let start = place.index(text.len() + 1);
                    text.splice(start..text.len().min(start + length), insertion.chars());
                }
                let text = String::from_iter(text);
                match read(&text, &flags) {
                    Ok(document) => prop_assert!(!document.entries.is_empty()),
                    Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.line), "{}: {}", text, error),
                }
            }
        }
    }
}

#[test]
fn boards_of_one_width_and_unlike_heights_need_more_than_an_empty_line() {
    let both = untitled("110/011\n101/001/111", "");
    assert_eq!(both.as_ref().map(Vec::len), Ok(2));
    for between in ["\nSecond\n", "\n3x3\n", "\nrule: cross\n"] {
        assert_eq!(untitled(&format!("110\n011\n{between}101\n001\n111"), ""), both, "{between}");
    }
    assert_eq!(untitled("2\n110\n011\n\n101\n001\n111", ""), both);
}
