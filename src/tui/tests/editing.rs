//! Making a puzzle in the editor, and keeping what was made.

use std::fs;

use super::*;
use crate::puzzle::Puzzle;
use crate::testing::puzzle;

fn editing(text: &str) -> Player {
    let mut player = Player::of(text);
    player.keys("e").is_on("Editor");
    player
}

fn form() -> Player {
    let mut player = Player::of(EXAMPLE);
    player.visit("Solve a board").keys("enter");
    player
}

/// The draft, by way of its share code.
fn draft(player: &mut Player) -> Puzzle {
    let code = player.keys("y").is_on("Share").frame.offer.clone().unwrap();
    player.keys("esc").is_on("Editor");
    puzzle(&code)
}

#[test]
fn a_hunt_with_a_stone_is_made_by_touching_and_added_to_a_pack() {
    let mut player = editing(&HUNT.replace("mode: hunt\n", ""));
    player.keys("c M").shows("3x3 hunt").keys("M").shows("3x3 knots").keys("M").shows("3x3 eggs").keys("M");
    player.go_to("A2").keys("o").shows("Cursor: A2").keys("x").shows("changes nothing").keys("M").shows("is a hunt");
    player.go_to("A1").keys("x").go_to("B0").keys("x").shows("Par: 2");
    player.keys("T 4 2 enter").shows("needs a word").keys("T").paste("My\x1b first").keys("enter").shows("My? first");
    insta::assert_snapshot!("editor", player.screen());
    let made = puzzle(
        "My? first\nmode: hunt\nstones: A2\nB0 C0 A1 A2\nA0 B0\nB0 C0 B1\nC0 C1\nA1 B1 A2\nB1 B2\nC1 B1\nB2 C2\nC2 C1\n",
    );
    assert_eq!(draft(&mut player), made);
    assert_eq!(draft(player.keys("> + < -")), made, "resizing keeps the stone and the title");

    let folder = player.home.path().join("new/pack");
    player.keys("P").paste(folder.to_str().unwrap()).keys("enter").shows("01-my-first.txt").keys("P enter");
    for name in ["01-my-first.txt", "02-my-first.txt"] {
        assert_eq!(puzzle(&fs::read_to_string(folder.join(name)).unwrap()), made);
    }
    player.keys("c").go_to("A2").keys("space w").shows("cannot be touched");
    editing("10000\n00000\n00000\n00000\n00000").keys("P").shows("has no solution").hides("Add to");
}

#[test]
fn touching_and_scrambling_leave_every_kind_of_board_solvable() {
    let picture = "goal: 00100/00100/11111/00100/00100\n00000\n00000\n00000\n00000\n00000\n";
    for text in [WILD, HUNT, COLOURS, HEXAGON, HOLES, PILLARS, MACHINES, picture] {
        let mut player = editing(text);
        for keys in ["X", "right x", "X", "tab X", "x"] {
            player.keys(keys).shows("Par: ");
        }
    }
    editing(COLOURS).keys("c x").shows("Par: 1");
    editing(MACHINES).keys("tab c x x").shows("Par: 2");
}

#[test]
fn the_files_of_the_editor_can_be_joined() {
    let texts = [COLOURS, "110\n011\n", "110\n010\n", HOLES, "Sunday\n110\n011\n", FLIP];
    let saved = texts.map(|text| {
        let mut player = editing(text);
        let path = player.home.path().join("mine.txt");
        player.keys("S").paste(path.to_str().unwrap()).keys("enter");
        fs::read_to_string(path).unwrap()
    });
    let joined = formats::read(&saved.concat(), &ReadOptions::default()).unwrap();
    assert!(joined.entries.into_iter().map(|entry| entry.puzzle).eq(texts.map(puzzle)));
}

#[test]
fn a_paste_goes_into_the_layer_that_is_shown() {
    let mut player = editing("goal: 000/000\n110\n011\n");
    player.keys("tab").paste("101\n010").shows("This is the goal").paste("10\n01").shows("the board is 3x2");
    assert_eq!(draft(&mut player), puzzle("goal: 101/010\n110\n011\n"));
    let mut player = editing("[.#] (0) (0,1) {2,1}");
    assert_eq!(draft(player.keys("tab").paste("{30, 12}")), puzzle("[.#] (0) (0,1) {30,12}"));
}

#[test]
fn pasted_cells_keep_what_was_made_by_hand() {
    const MADE: &str = "Pond\ngoal: 010/1_1/010\nhole: _\nlinks: A0 > A0 C2\n";
    let mut player = editing(&format!("{MADE}000\n0_0\n000\n"));
    for cells in ["110\n001\n011", "110\n0_1\n011", "110001011"] {
        assert_eq!(draft(player.keys("c").paste(cells)), puzzle(&format!("{MADE}110\n0_1\n011\n")));
    }
    player.paste("1000\n0000\n0000\n0001").shows("does not have the links or holes");
    assert_eq!(draft(&mut player), puzzle("Pond\ngoal: 0000/0100/1010/0100\n1000\n0000\n0000\n0001"));
    player.paste("10\n01").shows("loses 2 painted cells");

    assert_eq!(draft(editing(HUNT).paste("100\n000\n001")), puzzle(&HUNT.replace("B0 C0 A1 A2", "C0 A2")));
    assert_eq!(draft(editing(PILLARS).paste("1 1 0 0 3")), puzzle(&PILLARS.replace("3 0 2 2 1", "1 1 0 0 3")));
}

#[test]
fn a_whole_puzzle_is_pasted_as_it_describes_itself() {
    for text in [HUNT, COLOURS, MACHINES, &formats::code(&puzzle(HOLES))] {
        assert_eq!(draft(editing(HEXAGON).paste(text)), puzzle(text));
    }
}

#[test]
fn the_chosen_rule_lasts_though_another_would_wire_the_board_alike() {
    let wide = puzzle("rule: row-column\n0000\n0000\n0000");
    let mut player = form();
    player.keys("3 down 3").set("Rule", "row-column").keys("enter").shows("3x3 lights, row-column");
    assert_eq!(draft(player.keys(">")), wide);
    assert_eq!(draft(player.keys("< < < - - + + > > >")), wide);
    assert_eq!(draft(player.keys("<").paste("0000\n0000\n0000")), wide);
    assert_eq!(draft(editing("rule: row-column\n000\n000\n000").keys(">")), wide);
    player.keys("< space");
    assert_eq!(draft(player.crash_and_start(Request::Resume).keys("e c >")), wide);
}

#[test]
fn a_rewired_board_grows_by_its_rule_and_keeps_its_own_links() {
    let mut player = editing("links: A0 > A0 C1\n000\n000\n");
    player.shows("cross, rewired");
    assert_eq!(draft(player.keys(">")), puzzle("links: A0 > A0 C1\n0000\n0000\n"));
}

#[test]
fn the_form_takes_typed_colours_and_merlin_at_any_size() {
    let mut player = form();
    player.keys("3 down 1 down 3").shows("◂ 3 ▸").keys("enter 2 2 1");
    assert_eq!(draft(&mut player), puzzle("colours: 3\n221"));
    form().keys("down down 1 0").shows("◂ 10 ▸");
    form().keys("enter 2").shows("has 2 colours").shows("Cursor: A4");

    let merlin = puzzle("rule: merlin\n110\n110\n000");
    assert_eq!(draft(form().set("Rule", "merlin").paste("110\n110\n000")), merlin);
    assert_eq!(draft(form().set("Rule", "merlin").keys("enter 1 1 0 1 1")), merlin);
    form().keys("1").set("Rule", "hex").paste(" 1 1\n1 1 1\n 1 1").shows("Par: 1");
}

#[test]
fn a_row_of_pillars_takes_no_rewiring() {
    let mut player = form();
    player.keys("down 1 down 4 enter right").shows("Toggles: B0 A0 C0");
    player.keys("esc").set("Rule", "neighbours").keys("enter right").shows("Toggles: A0 C0");
}

#[test]
fn a_paste_that_needs_a_flag_asks_instead() {
    for (text, answers, question, meant) in [
        ("120\n011", "", "with 3 colours?", "colours: 3\n120\n011"),
        ("123\n311", "n", "with 4 colours?", "colours: 4\n123\n311"),
        ("#O\nOO", "n", "with 'O' for a lit cell?", "01\n11"),
        ("-10\n011", "", "with '-' for a hole?", "hole: _\n_10\n011"),
        (" 1 2\n0 1 1\n 1 1", "", "as a hexagon and with 3 colours?", "rule: hex\ncolours: 3\n12\n011\n11"),
        ("2 0\n0: 0 1\n1: 1", "", "with 3 colours?", "colours: 3\n2 0\n0: 0 1\n1: 1"),
    ] {
        let mut player = form();
        player.paste(text).hides("--").keys(answers).shows(question).keys("y");
        assert_eq!(draft(&mut player), puzzle(meant), "{text}");
    }
    form().paste("120\n011").keys("n").shows("Not changed").shows("line 1").hides("--").shows("5x5 lights");
    form().paste("1010\n1\n1010").shows("line 2").hides("--").hides("y or n");
    form().paste("OO\nOO").shows("read as lit").hides("--");
}

#[test]
fn a_change_that_drops_something_says_what() {
    const LIGHTS: &str = "101\n010\n000\n";
    for (text, keys, lost) in [
        (LIGHTS, "<", "1 painted cell"),
        (LIGHTS, "w right right space w t", "1 hand-made link"),
        (LIGHTS, "w right right space w left left o", "1 hand-made link"),
        (LIGHTS, "G G G tab 1 1 G", "2 painted goal cells"),
        ("colours: 10\n987\n110\n", "C", "3 painted cells"),
        ("A0 B0\nA0 B0\nB0\nC0", "o", "1 hand-made link"),
        ("[..] (0) (0,1) {3,2}", "<", "1 counter, 1 hand-made link"),
    ] {
        Player::of(text).keys("e").keys(keys).shows(&format!("Dropped: {lost}. u undoes it."));
    }
    for keys in [">", "> <", "+", "t", "C", "G", "G G G G", "o", "w right right space w >"] {
        Player::of(LIGHTS).keys("e").keys(keys).hides("Dropped");
    }
}

#[test]
fn a_number_typed_for_a_counter_is_entered_by_any_key_but_esc_unless_it_is_too_high() {
    let mut player = editing("[..] (0) (0,1) {3,2}");
    player.keys("tab 1 2 right 4 5 6 backspace");
    assert_eq!(draft(&mut player), puzzle("[..] (0) (0,1) {12,45}"));
    player.keys("7 esc").keys(&"9 ".repeat(25)).keys("space").shows("past the limit");
    assert_eq!(draft(&mut player), puzzle("[..] (0) (0,1) {12,45}"));
}

#[test]
fn the_editor_counts_the_solutions_of_the_draft() {
    editing(WILD).shows("Solutions: 8");
    editing(&"1111\n".repeat(4)).shows("Solutions: 16").keys("space").shows("No solution").hides("Solutions");
    editing(&format!("rule: row-column\n{}", "0".repeat(101))).shows("Solutions: about 10^30");
    editing(MACHINES).shows("Solutions: 2").keys("tab").hides("Solutions");
}
