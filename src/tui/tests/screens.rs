//! The screens around the game: menus, the campaign, the editor and the elimination.

use std::fs;

use super::*;

#[test]
fn the_lesson_can_be_played_by_doing_what_it_says() {
    let mut player = Player::of(EXAMPLE);
    player.keys("m down enter enter").shows("First touch").shows("Press Space").keys("space").shows("Move to B0");
    player.keys("right space").shows("★★★").keys("enter").shows("Touch or leave").shows("Press x");
    player.keys("m down enter").shows("✓ ★★★ best 2").shows("3 of ");
    player.crash_and_start(Start::Resume).shows("Touch or leave").keys("[").shows("First touch");
}

#[test]
fn the_form_makes_the_puzzle_that_a_seed_names_and_refuses_the_impossible() {
    let mut player = Player::of(EXAMPLE);
    player.keys("N down left left down 1 down 2 enter").shows("1x2 is too small for hard eggs");
    player
        .keys("home right down down 6 down 1 2 backspace 0 down right down 4 2 enter")
        .shows("hard 6x10 lights, torus, seed 42");
    player.keys("m down down down enter").shows("daily 2");
}

#[test]
fn a_real_board_is_copied_in_and_stepped_through() {
    let mut player = Player::of(EXAMPLE);
    player.keys("m up up enter").shows("5x5 lights, cross").shows("Cursor: A4").keys("space").shows("No solution");
    player
        .keys("right space left down space")
        .shows("Par: 1")
        .keys("s")
        .shows("Step 0/1")
        .keys("right")
        .shows("touch A4");
}

#[test]
fn the_editor_rewires_saves_and_asks_before_overwriting() {
    let mut player = Player::of("A0 B0\nA0\nB0");
    let path = player.home.path().join("mine.txt");
    player
        .keys("e")
        .shows("Par: 2")
        .keys("w space")
        .shows("always toggles itself")
        .keys("right space w")
        .shows("Par: 1");
    player.keys("S").type_text(path.to_str().unwrap()).keys("enter").shows("Saved as");
    assert_eq!(fs::read_to_string(&path).unwrap(), "A0 B0\nA0 B0\nB0\n");

    player.keys("space ctrl-s enter").shows("Overwrite it?").keys("n");
    assert!(fs::read_to_string(&path).unwrap().starts_with("A0 B0\n"));
    player.keys("enter y esc m down down down down enter").type_text(path.to_str().unwrap()).keys("enter");
    player.shows("mine.txt").shows("Red: 1").shows("Par: 2");
}

#[test]
fn a_draft_that_is_left_is_kept_and_can_be_given_up() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space e > + esc").shows("Moves: 1").keys("m up up up enter").shows("from the editor").shows("1 move");
    let row = player
        .screen()
        .lines()
        .filter(|line| line.contains(" move") && !line.contains("choose"))
        .position(|line| line.contains("editor"));
    player
        .keys(&"down ".repeat(row.unwrap()))
        .keys("backspace")
        .shows("from the editor")
        .keys("backspace")
        .hides("from the editor");
}

#[test]
fn a_file_that_cannot_be_read_is_explained_and_the_game_goes_on() {
    let mut player = Player::of(EXAMPLE);
    let path = player.home.path().join("bad.txt");
    fs::write(&path, "010\n01\n010").unwrap();
    player.keys("space m down down down down enter").type_text(path.to_str().unwrap()).keys("enter").shows("line 2");
    player.keys("esc esc").shows("Moves: 1");
}

#[test]
fn the_elimination_runs_both_ways_to_a_solution_or_a_contradiction() {
    let mut player = Player::of(EXAMPLE);
    let start = player.keys("v").screen();
    player.keys("right right").shows("Column 2/25").shows("Rank: 2").keys("left left");
    assert_eq!(player.screen(), start);
    let finish = |player: &mut Player| {
        player.keys("end");
        while player.app.pace().is_some() {
            player.keys("tick");
        }
    };
    finish(&mut player);
    player.shows("Rank: 24").shows("Solution, ").hides("Free eggs: -");
    assert!(player.game().help.solution, "a solution was shown");
    let mut player = Player::of(UNSOLVABLE);
    finish(player.keys("v"));
    player.shows("Rank: 99").shows("No solution");
}

#[test]
fn a_theme_is_remembered_but_no_color_outranks_it() {
    let mut player = Player::of(EXAMPLE);
    player.keys("m up right").shows("◂ light ▸");
    let theme = |flag, no_color| {
        Session::new(Store::new(player.home.path().into()), Start::Resume, flag, no_color).unwrap().theme.name
    };
    assert_eq!([theme(None, false), theme(None, true), theme(None, false)], ["light", "mono", "light"]);
    assert_eq!(
        [theme(Some("ascii"), false), theme(None, true), theme(Some("default"), true)],
        ["ascii", "ascii", "default"]
    );
}
