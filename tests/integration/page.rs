//! A puzzle that is copied from its web page, with what stands around it there.

use crate::support::eggflip;

const EGGS: &str = include_str!("../cases/eggs/example-5x5.txt");
const POJ: &str = include_str!("../cases/lights/poj-example.txt");
const POJ_ANSWER: &str = include_str!("../cases/lights/poj-example.out");
const GRID: &str = "110\n100\n000\n";
const MACHINE: &str = "[##] (0) (1) (0,1) {2,3}\n";
const NUMBERED: &str = "1 0 1\n0: 0 1\n1: 1 2\n2: 2\n";

const PARAGRAPH: &str = "The order of the touches does not matter, so any\norder will do. Good luck, and have\nfun!\n";

#[test]
fn fences_and_sentences_are_passed_over_with_a_note() {
    for puzzle in [EGGS, POJ, GRID, MACHINE, NUMBERED, "colours: 3\n110\n100\n"] {
        let clean = eggflip("solve", puzzle);
        let pages = [
            format!("```\n{puzzle}```\n"),
            format!("~~~ text\n{puzzle}~~~"),
            format!("Here is the one that I am stuck on:\n{puzzle}"),
            format!("{puzzle}Possible solution is A1 D2 C4.\n"),
            format!("{puzzle}\nPossible solution is A1 D2 C4 B0 B3 E2 E4.\n\n{PARAGRAPH}"),
            format!("## Example\n\n{PARAGRAPH}\nIn:\n\n```\n{puzzle}```\n\nIt takes A1 and D2.\n\n{PARAGRAPH}"),
            format!("{puzzle}\nPossible solution is:\n```\nA1 D2 C4\n```\n"),
            format!("So, a diagram like [.##.] means that the machine has four lights.\n\n{puzzle}"),
            format!("input data:\n{puzzle}\nanswer:\n0 6\n"),
            format!("{}{puzzle}", PARAGRAPH.repeat(20)),
        ];
        for page in pages.iter().flat_map(|page| [page.clone(), page.replace('\n', "\r\n")]) {
            let run = eggflip("solve", page.clone());
            assert_eq!((run.status, &run.out), (0, &clean.out), "{page}\n{run:?}");
            assert!(run.err.contains("passed over"), "{page}\n{run:?}");
        }
    }
}

#[test]
fn an_example_is_read_without_its_answer() {
    let clean = eggflip("solve", POJ).out;
    let label = POJ.lines().count() + 2;
    for page in [format!("In:\n{POJ}Out:\n{POJ_ANSWER}"), format!("Sample Input\n{POJ}Sample Output\n{POJ_ANSWER}")] {
        let run = eggflip("solve", page.clone());
        assert_eq!(run.out, clean);
        assert!(run.err.contains(&format!("lines {label} to")) && run.err.contains("as an answer"), "{run:?}");
    }
    assert_eq!(eggflip("solve", format!("{GRID}\nOutput:\n100\n000\n000\n")).out, "100\n000\n000\n");
}

#[test]
fn a_line_that_resembles_data_is_an_error_and_keeps_its_number() {
    let faults = [
        ("```\n110\n100\n00\n```\nThat is all there is.\n", 4),
        ("110\n100\nlOl\n", 3),
        ("110\n100\n0 0 oops\n", 3),
        ("110\n100\n000 last row\n", 3),
        ("110\n100\nlast row: 000\n", 3),
        ("110\n100\n000\ncolors 3\n", 4),
        ("110\n100\n000\nThe goal is 011/001/000\n", 4),
        ("Red eggs: A0 B0\nA0 B0\nB0\n", 1),
        ("[##] (0) (1)\n[#.] (0) and so on\n", 2),
        ("A0 B0\nA0 B0\nB0\nThe rules go on below.\nC0 A0 what\n", 4),
    ];
    for (text, line) in faults {
        let run = eggflip("solve", text);
        assert!(run.status == 2 && run.err.contains(&format!("line {line}:")), "{text}\n{run:?}");
    }
}

#[test]
fn titles_and_marks_that_look_like_a_fence_are_left_alone() {
    let run = eggflip("solve", format!("Sunday's puzzle\n{GRID}"));
    assert_eq!((run.out.as_str(), run.err.as_str()), ("100\n000\n000\n", ""));
    assert_eq!(eggflip("solve", "~~~\n~.~\n~~~\n").out, eggflip("solve", "111\n101\n111\n").out);
}

#[test]
fn no_puzzle_is_lost_among_the_words() {
    let two = eggflip("solve", format!("{GRID}\n011\n001\n000\n")).out;
    let pages = [
        format!("Input:\n{GRID}Output:\n100\n000\n000\n\nInput:\n011\n001\n000\nOutput:\n001\n000\n000\n"),
        format!("Puzzle one\n{GRID}\nSolution: unknown\n\nPuzzle two\n011\n001\n000\n"),
        format!("{GRID}\nLights Out:\n011\n001\n000\n"),
        format!("{GRID}\nAnd another:\n```\n011\n001\n000\n```\nThanks.\n"),
    ];
    for page in pages {
        assert_eq!(eggflip("solve", page.clone()).out, two, "{page}");
    }
    let pair = crate::support::case_text("reading/start-goal.txt");
    let page = format!("Here is the one that I am stuck on.\n{pair}\nThat is all there is.\n");
    assert_eq!(eggflip("solve", page).out, eggflip("solve", pair).out);
}
