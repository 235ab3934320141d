//! Share codes: their length, their pinned form, and what damage comes to.

use eggflip::formats;
use eggflip::generate::{Kind, Level, Recipe};
use eggflip::puzzle::Puzzle;

use crate::support::{case_text, eggflip, puzzles};

const EXAMPLE: &str = "eggs/example-5x5.txt";

fn hunt(level: Level, seed: u64) -> Puzzle {
    let mut recipe = Recipe::default();
    (recipe.kind, recipe.level, recipe.seed) = (Kind::Hunt, level, seed);
    recipe.generate().unwrap()
}

/// Each line of the fixture has a code and its puzzle, with `|` for a line break.
#[test]
fn codes_of_version_1_stay_as_they_are() {
    let fixture = include_str!("../fixtures/codes-v1.tsv");
    assert!(fixture.lines().count() >= 10);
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
        others.filter(|&other| !is_same(other)).for_each(|other| is_reported(format!("{before}{other}{after}")));
        is_reported(format!("{before}{after}"));
        if place >= "eggflip1-".len() {
            is_reported(before.into());
            is_reported(format!("{before}\n1"));
        }
    }
    assert!(puzzles(&code.replacen('1', "2", 1)).unwrap_err().cause.contains("version 2, from a newer eggflip"));
}

#[test]
fn every_command_takes_a_code_in_place_of_a_file() {
    for file in [EXAMPLE, "eggs/numbered-20.txt", "kinds/self-described.txt", "factory/twelve-parts.txt"] {
        let printed = eggflip(&format!("share {file}"), "").out;
        let code = printed.strip_suffix('\n').unwrap();
        assert_eq!(eggflip("share", case_text(file)).out, printed);
        assert_eq!(eggflip(&format!("share {code}"), "").out, printed);
        for command in ["solve", "solve --json", "explain"] {
            let expected = eggflip(&format!("{command} {file}"), "").out;
            assert_eq!(eggflip(&format!("{command} {code}"), "").ends(0, "").out, expected);
            assert_eq!(eggflip(command, code).out, expected);
        }
        eggflip(&format!("check {code}"), eggflip(&format!("solve {file}"), "").out).ends(0, "Correct");
        eggflip(&format!("solve {}", &code[..code.len() - 3]), "").ends(2, "damaged or cut short");
        eggflip(&format!("solve {}", &code[2..]), "").ends(2, "its beginning is damaged");
    }
}

#[test]
fn share_takes_one_puzzle_of_several_with_the_flags_that_it_was_read_by() {
    let text = "120\n011\n\n21\n10\n";
    let first = eggflip("share --colours 3", text);
    assert_eq!(puzzles(&first.ends(0, "the first of 2 puzzles").out), puzzles("colours: 3\n120\n011"));
    assert_eq!(puzzles(&eggflip("share --colours 3 --puzzle 2", text).out), puzzles("colours: 3\n21\n10"));
    eggflip("share --colours 3 --puzzle 3", text).ends(2, "there is no puzzle 3, as it has 2 puzzles");
    eggflip("solve --rule king", first.out).ends(2, "this is a share code");
}
