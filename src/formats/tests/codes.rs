//! Share codes: their length, their pinned form, and what damage comes to.

use super::puzzles;
use crate::formats;
use crate::generate::{Kind, Level, Recipe};
use crate::puzzle::Puzzle;

fn hunt(level: Level, seed: u64) -> Puzzle {
    Recipe { kind: Kind::Hunt, level, seed, ..Recipe::default() }.generate().unwrap()
}

/// Each line of the fixture has a code and its puzzle, with `|` for a line break.
#[test]
fn codes_of_every_version_stay_as_they_are() {
    let fixture = concat!(
        include_str!("../../../tests/fixtures/codes-v1.tsv"),
        include_str!("../../../tests/fixtures/codes-v2.tsv")
    );
    assert!(fixture.lines().count() >= 17);
    for (code, text) in fixture.lines().map(|line| line.split_once('\t').unwrap()) {
        let expected = puzzles(&text.replace('|', "\n")).unwrap();
        assert_eq!(puzzles(code).as_ref(), Ok(&expected), "{text}");
        assert_eq!(formats::code(&expected[0]), code);
    }
}

/// A wild wiring has 1,400 bits of entropy, which no 200 of 64 characters could hold.
#[test]
fn a_hunt_of_a_hundred_eggs_is_one_short_word() {
    let title = "A title of sixty bytes, which leaves room for a whole phrase";
    for (level, longest) in [(Level::Easy, 200), (Level::Medium, 200), (Level::Hard, 200), (Level::Wild, 410)] {
        for seed in 0..40 {
            let puzzle = hunt(level, seed).with_title(title);
            let code = formats::code(&puzzle);
            assert!(code.len() <= longest, "{level} {seed}: {}", code.len());
            assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
            assert_eq!(puzzles(&code), Ok(vec![puzzle]));
        }
    }
}

#[test]
fn a_code_reads_the_same_however_it_was_sent() {
    for seed in 0..10 {
        let puzzle = hunt(Level::Easy, seed).with_title("Sunday");
        let code = formats::code(&puzzle);
        let wrapped = |width: usize, joint: &str| {
            code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(joint)
        };
        let framed = [
            format!("\n  {code}\t\n\n"),
            format!("\"{code}\""),
            format!("`{code}`."),
            format!("Try this one:\n{code}"),
            code.replacen('e', "E", 1),
        ];
        let wraps = (9..code.len()).flat_map(|width| ["\n", "\r\n  ", " ", "\n\n"].map(|joint| wrapped(width, joint)));
        for form in wraps.chain(framed) {
            assert_eq!(puzzles(&form), Ok(vec![puzzle.clone()]), "{form}");
        }
        assert_eq!(puzzles(&format!("{}\n{code}", wrapped(40, "\n"))), Ok(vec![puzzle; 2]));
    }
}

#[test]
fn every_slip_in_a_code_is_reported() {
    let code = formats::code(&hunt(Level::Medium, 1).with_title("Sunday"));
    let is_reported = |text: String| {
        let cause = puzzles(&text).expect_err(&text).cause;
        assert!(cause.contains("damaged") || cause.contains("newer"), "{text}: {cause}");
    };
    for place in 0..code.len() {
        let (before, after) = (&code[..place], &code[place + 1..]);
        let others = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['-', '_']);
        let is_same =
            |other: char| code[place..].starts_with(if place < 7 { other.to_ascii_lowercase() } else { other });
        for other in others.filter(|&other| !is_same(other)) {
            is_reported(format!("{before}{other}{after}"));
        }
        is_reported(format!("{before}{after}"));
        if place >= "eggflip1-".len() {
            is_reported(before.into());
            is_reported(format!("{before}\n1"));
        }
    }
    assert!(puzzles(&code.replacen('1', "3", 1)).unwrap_err().cause.contains("version 3, from a newer eggflip"));
}

#[test]
fn a_damaged_code_in_a_list_is_blamed_on_its_own_line() {
    for code in [formats::code(&hunt(Level::Easy, 1)), formats::code(&crate::testing::puzzle("10\n01"))] {
        for lost in 0..code.len() {
            for place in 0..3 {
                let mut list = vec![code.clone(); 3];
                list[place].remove(lost);
                let error = puzzles(&list.join("\n")).expect_err(&list[place]);
                assert!(error.line == place + 1 && error.cause.contains("damaged"), "{list:?}: {error}");
            }
        }
        assert_eq!(puzzles(&format!("{}\n110\n011", &code[1..])).unwrap_err().line, 1);
        assert_eq!(puzzles(&format!("110\n011\n\n{}\n110\n011", &code[1..])).unwrap_err().line, 4);
    }
}
