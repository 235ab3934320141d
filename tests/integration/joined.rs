//! Files that hold several puzzles, each with its own title, header and format.

use crate::support::eggflip;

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
        "--kind dials",
        "--kind dials --level hard",
        "--kind lights",
        "--kind lights --size 5x3",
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
        "A gate: the first\ndials: in=1 out=2\npositions: 1..4\nin: out-\nout:\n",
        "positions: N/E/S/W\ngoal: same\ndials: N S\nleft: A\nright: A B+2\n",
        "self: no\n1 0\n0: 1\n1: 0\n",
        "Small machine\n[.#] (0) (0,1) {2,1}\n",
    ];
    flags.map(generated).into_iter().chain(written.map(String::from)).collect()
}

/// The answers in JSON, without the puzzles' numbers.
fn answers(text: &str) -> Vec<String> {
    let out = eggflip("solve --json --part 1", text).out;
    out.lines().map(|line| line.split_once(',').unwrap().1.into()).collect()
}

#[test]
fn any_two_files_may_be_joined() {
    let files = files();
    let alone: Vec<Vec<String>> = files.iter().map(|file| answers(file)).collect();
    assert!(alone.iter().all(|answers| answers.len() == 1));
    for joint in ["", "\n"] {
        for (first, first_answer) in files.iter().zip(&alone) {
            let text: String = files.iter().map(|second| format!("{first}{joint}{second}{joint}")).collect();
            let expected: Vec<String> = alone.iter().flat_map(|second| [&first_answer[..], second].concat()).collect();
            assert_eq!(answers(&text), expected, "{first}");
        }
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
