//! Share codes on the command line.

use crate::support::{case_text, eggflip};

const EXAMPLE: &str = "eggs/example-5x5.txt";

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
    assert_eq!(first.ends(0, "the first of 2 puzzles").out, eggflip("share", "colours: 3\n120\n011").out);
    assert_eq!(eggflip("share --colours 3 --puzzle 2", text).out, eggflip("share", "colours: 3\n21\n10").out);
    eggflip("share --colours 3 --puzzle 3", text).ends(2, "there is no puzzle 3, as it has 2 puzzles");
    eggflip("solve --rule king", first.out).ends(2, "this is a share code");
}
