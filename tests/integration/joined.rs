//! Files that hold several puzzles, each with its own title, header and format.

use std::collections::BTreeSet;

use eggflip::formats::{self, Format, Reading};

use crate::support::{eggflip, puzzles};

fn generated(flags: &str) -> String {
    eggflip(&format!("generate --seed 5 {flags}"), "").ends(0, "").out.clone()
}

/// Each says for itself where it begins, and how it is read.
fn files() -> Vec<String> {
    let flags = [
        "--kind hunt",
        "--kind hunt --size 5x5",
        "--kind knots",
        "--size 3x2",
        "--size 12x4",
        "--kind factory",
        "--rule torus",
        "--rule king",
        "--colours 3",
        "--colours 3 --rule king",
        "--colours 4 --rule hex --goal same",
    ];
    let written = [
        "\nA0 B0\nB0\nA1\nB1 A1\n",
        "E0\nA0 B0\nB0\nC0\nD0\nE0 A0\n",
        "Four eggs\nA0 B1\nA0 B0\nB0 A1 B1\nA1\nB1 A1\n",
        "Sunday hunt\nmode: hunt\nA0 B0\nA0 B0\nB0\n",
        "mode: hunt\nstones: B0\nA0 B0\nA0 B0\nA1 B1\nB1 B0\n",
        "1 0 1\n0: 0 1\n1: 1 2\n2: 2\n",
        "Pillars\ncolours: 4\ngoal: same\n3 0\n0: 0 1\n1: 1\n",
        "links: A0 > A0 C1\n110\n011\n",
        "A pond\ngoal: 010/1_1/010\nhole: _\n110\n0_1\n011\n",
        "Small machine\n[.#] (0) (0,1) {2,1}\n",
    ];
    flags.map(generated).into_iter().chain(written.map(String::from)).collect()
}

/// Whether a grid's header is only part of the one above, and so keeps the rest.
fn repeats_part_of(first: &str, second: &str) -> bool {
    let header =
        |text: &str| text.lines().filter(|line| line.contains(": ")).map(String::from).collect::<BTreeSet<_>>();
    let is_grid = |text: &str| formats::read_any(text, &Reading::default()).unwrap().format == Format::Grid;
    is_grid(first) && is_grid(second) && header(second).is_subset(&header(first)) && header(second) != header(first)
}

#[test]
fn any_two_files_may_be_joined() {
    let files = files();
    for first in &files {
        for second in files.iter().filter(|second| !repeats_part_of(first, second)) {
            let mut expected = [puzzles(first).unwrap(), puzzles(second).unwrap()].concat();
            // Machines share the title above them.
            if second.starts_with('[') && first.starts_with("Small machine") {
                expected[1] = expected[1].clone().with_title("Small machine");
            }
            for joint in ["", "\n"] {
                let text = format!("{first}{joint}{second}");
                assert!(puzzles(&text).as_ref() == Ok(&expected), "{text}{:?}", puzzles(&text).map(|all| all.len()));
            }
        }
    }
    let mut all = files.concat();
    let mut expected: Vec<_> = files.iter().flat_map(|file| puzzles(file).unwrap()).collect();
    all += &formats::code(&expected[0]);
    expected.push(expected[0].clone());
    assert!(puzzles(&all) == Ok(expected));
}

#[test]
fn the_header_of_a_grid_holds_until_the_next() {
    let colours = |text| puzzles(text).unwrap().iter().map(|board| board.colours().count()).collect::<Vec<_>>();
    assert_eq!(colours("colours: 3\n12\n01\n\n10\n01\n\ncolours: 4\n13\n01\n\nLast one\n11\n01\n"), [3, 3, 4, 4]);
    assert_eq!(colours("10\n01\ncolours: 3\n12\n01\nrule: cross\n10\n01\n"), [2, 3, 2]);
    assert_eq!(colours("colours: 3\nrule: king\n12\n01\nrule: king\n12\n01\n"), [3, 3]);
    let repeats_part = "colours: 3\nrule: king\n11\n11\ncolours: 3\n110\n110\n";
    assert_eq!(puzzles(repeats_part), puzzles("colours: 3\nrule: king\n11\n11\n\n110\n110\n"));
    eggflip("solve", repeats_part).ends(0, "line 5: the rest of the header above still holds");
    assert_eq!(colours("colours: 3\nrule: king\n12\n01\nrule: king\n#.\n.#\n"), [3, 2]);
    assert_eq!(colours("mode: hunt\nA0\nA0 B0\nB0\n10\n01\n"), [2, 2]);
}

#[test]
fn a_fault_is_blamed_on_the_puzzle_that_has_it() {
    let hunt = "mode: hunt\nA0\nA0 B0\nB0\n";
    for (text, line, cause) in [
        (format!("{hunt}mode: hnut\nA0\nA0 B0\nB0\n"), 5, "a mode is"),
        (format!("{hunt}mode: hunt\nA0\nA0 B0\n"), 7, "B0 is named here but has no rule"),
        (format!("mode: hunt\nA0\nA0 B0\n{hunt}"), 3, "B0 is named here but has no rule"),
        (format!("{hunt}A0\nA0 BO\nB0\n"), 6, "\"BO\" is not the name"),
        (format!("{hunt}B0\n"), 5, "second rule"),
        (format!("{hunt}10\n"), 5, "\"10\" is not the name"),
        (format!("{hunt}colours: 3\n120\n011\n0\n"), 8, "this row has 1 cell"),
        (format!("{hunt}eggflip1-AAAA\n"), 5, "damaged"),
        ("1\n[#] (0)\n".into(), 1, "in place of a light diagram"),
        ("10\ncolours: 3\n12\n01\n".into(), 2, "is not how the boards above are read"),
        ("1 0\n1 0\n0: 0\n1: 1\n".into(), 2, "not a rule"),
        ("A0\nA0 B0\nstray words\nB0\nC0\n".into(), 3, "\"stray\" is not the name"),
    ] {
        let error = puzzles(&text).expect_err(&text);
        assert!(error.line == line && error.cause.contains(cause), "{text}{error}");
    }
}

#[test]
fn each_puzzle_of_a_mixed_file_is_answered_in_its_own_form() {
    let text = "[##] (0) (0,1) {2,1}\nmode: hunt\nA0 B0\nA0 B0\nB0\ncolours: 3\n220\n200\n1 0\n0: 0\n1: 1\n";
    let solved = eggflip("solve", text);
    assert_eq!((&*solved.out, &*solved.err), ("1\n\nA0\n\n100\n000\n\n0\n", ""));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mixed.txt");
    std::fs::write(&path, text).unwrap();
    let checked = eggflip(&format!("check {}", path.display()), solved.out);
    assert_eq!(checked.ends(0, "Puzzle 4: Correct").out.lines().count(), 4);
}
