//! What tells one genre from another.

use super::{Genre, GenreId};
use crate::formats;
use crate::puzzle::{Cell, CellSet, Goal, Id, Mode, Part, PuzzleError};
use crate::testing::puzzle as read;

const STONES: &str = include_str!("../../tests/cases/eggs/stones-3x2.txt");

#[test]
fn each_puzzle_has_its_genre_under_the_name_that_wins_are_stored_by() {
    let machine = "[.#] (0) (0,1) {1,1}";
    for (text, part, stored) in [
        ("A0\nA0\n", Part::Toggles, "eggs"),
        ("mode: hunt\nA0\nA0\n", Part::Toggles, "hunt"),
        (STONES, Part::Toggles, "stones"),
        ("mode: knots\nA0\nA0\n", Part::Toggles, "knots"),
        ("##\n##\n", Part::Toggles, "lights"),
        ("colours: 3\n12\n01\n", Part::Toggles, "dials"),
        ("dials: 1\npositions: 3\nA:\n", Part::Toggles, "dials and switches"),
        (machine, Part::Toggles, "machine lights"),
        (machine, Part::Counters, "machine counters"),
    ] {
        let genre = Genre::of(&read(text), part);
        assert_eq!((genre.id.to_string(), stored.parse()), (stored.into(), Ok(genre.id)));
        assert_eq!(genre.is_hunt(), text.contains("mode: hunt"), "{stored}");
    }
    assert_eq!("counters".parse(), Ok(GenreId::Counters));
}

#[test]
fn stones_are_read_as_people_write_them_and_written_back() {
    let text = STONES;
    let puzzle = read(text);
    assert_eq!(puzzle.layout().names(puzzle.stones().iter()), "C0 B1");
    assert_eq!(formats::write(&puzzle).unwrap(), text);
    for stones in ["Stones: b1, c0", "stones: C0\nstones: B1", "STONES:,C0,B1,,", "stones: C0 B1\n"] {
        assert_eq!(read(&text.replace("stones: C0 B1", stones)), puzzle, "{stones}");
    }
    assert_eq!(read(&text.replace("mode: hunt\nstones: C0 B1", "stones: C0 B1\nmode: hunt")), puzzle);
    // After a blank line, red cells that begin with a stone are still not a rule.
    assert_eq!(read(&text.replace("A0 B0 C0 B1 C1", "\nC0 A0 B0 B1 C1")), puzzle);
    assert_eq!(read("Stones: a story\nA0\nA0\n").title(), Some("Stones: a story"));
    assert_eq!(read("mode: hunt\nstones: A1 B1\nA0\nA0 A1\nB0 B1\n").layout().size().unwrap().to_string(), "2x2");
}

#[test]
fn a_puzzle_with_stones_stays_valid() {
    let puzzle = read(STONES);
    assert_eq!(puzzle.clone().with_mode(Mode::Knots), puzzle);
    assert_eq!(puzzle.clone().with_goal(Goal::Same), Err(PuzzleError::StonesOutsideHunt));
    assert_eq!(puzzle.clone().with_wiring(puzzle.wiring().clone()).as_ref(), Ok(&puzzle));
    let eggs = puzzle.clone().with_stones(&CellSet::empty(6)).unwrap();
    assert_eq!(eggs.wiring().cells_of(Cell::new(2).button()), [Cell::new(2)]);
    assert_eq!(puzzle.clone().with_wiring(eggs.wiring().clone()), Err(PuzzleError::RuledStone("C0".into())));
    assert_eq!(eggs.with_stones(&puzzle.stones()), Ok(puzzle));
}
