//! Files that hold several puzzles, each with its own title, header and format.

use super::{puzzles, read};

#[test]
fn the_header_of_a_grid_holds_until_the_next() {
    let colours = |text| puzzles(text).unwrap().iter().map(|board| board.colours().count()).collect::<Vec<_>>();
    assert_eq!(colours("colours: 3\n12\n01\n\n10\n01\n\ncolours: 4\n13\n01\n\nLast one\n11\n01\n"), [3, 3, 4, 4]);
    assert_eq!(colours("10\n01\ncolours: 3\n12\n01\nrule: cross\n10\n01\n"), [2, 3, 2]);
    assert_eq!(colours("colours: 3\nrule: king\n12\n01\nrule: king\n12\n01\n"), [3, 3]);
    let repeats_part = "colours: 3\nrule: king\n11\n11\ncolours: 3\n110\n110\n";
    assert_eq!(puzzles(repeats_part), puzzles("colours: 3\nrule: king\n11\n11\n\n110\n110\n"));
    assert!(read(repeats_part, "").unwrap().notes[0].starts_with("line 5: the rest of the header above still holds"));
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
