//! The screens around the game: forms, files and the editor.

use std::fs;

use super::*;
use crate::tui::Theme;

#[test]
fn the_editor_rewires_saves_and_asks_before_overwriting() {
    let mut player = Player::of("A0 B0\nA0\nB0");
    let path = player.home.path().join("mine.txt");
    player.keys("e").shows("Par: 2").keys("w space").shows("always flips itself").keys("right space w").shows("Par: 1");
    player.keys("S").paste(path.to_str().unwrap()).keys("enter").shows("Saved as");
    assert_eq!(fs::read_to_string(&path).unwrap(), "A0 B0\nA0 B0\nB0\n");

    player.keys("space ctrl-s enter").shows("Overwrite it?").keys("n");
    assert!(fs::read_to_string(&path).unwrap().starts_with("A0 B0\n"));
    player.keys("enter y esc").visit("Open a file").paste(path.to_str().unwrap()).keys("enter");
    player.shows("mine.txt").shows("Red: 1").shows("Par: 2");
}

#[test]
fn a_file_that_cannot_be_read_is_explained_and_the_game_goes_on() {
    let mut player = Player::of(EXAMPLE);
    let path = player.home.path().join("bad.txt");
    fs::write(&path, "010\n01\n010").unwrap();
    player.keys("space").visit("Open a file").paste(path.to_str().unwrap()).keys("enter").shows("line 2");
    player.keys("esc esc").shows("Moves: 1");
}

#[test]
fn the_form_makes_the_puzzle_that_a_seed_names_and_refuses_the_impossible() {
    let mut player = Player::of(EXAMPLE);
    player
        .visit("New game")
        .set("Level", "hard")
        .select("Width")
        .keys("1 down 2 enter")
        .shows("1x2 is too small for hard eggs");
    player.set("Kind", "lights").select("Width").keys("6 down 1 2 backspace 0").set("Rule", "torus").select("Seed");
    player.keys("4 2 enter").is_on("Play").shows("hard 6x10 lights, torus, seed 42");
    player.keys("N").set("Level", "wild").set("Kind", "knots").keys("enter").shows("hard 6x6 knots");
}

#[test]
fn saving_over_a_file_of_many_puzzles_says_what_would_be_lost() {
    let mut player = Player::of(EXAMPLE);
    let path = player.home.path().join("many.txt");
    fs::write(&path, MACHINES).unwrap();
    player.keys("e S").paste(path.to_str().unwrap()).keys("enter").shows("all 3 would be lost").keys("enter esc");
    assert_eq!(fs::read_to_string(&path).unwrap(), MACHINES);
}

#[test]
fn a_draft_that_is_left_is_kept_and_can_be_given_up() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space e > + esc").shows("Moves: 1").visit("Saved games").shows("1 move").select("from the editor");
    player.keys("backspace").shows("from the editor").keys("backspace").hides("from the editor");
}

#[test]
fn the_theme_suits_the_terminal_unless_one_is_chosen() {
    let theme = |remembered, environment: &str| Theme::preferred(remembered, Capabilities::under(environment)).name;
    assert_eq!(theme(None, "LANG=en_GB.UTF-8 TERM=xterm"), "default");
    assert_eq!(theme(None, "LANG=C LC_CTYPE=de_DE.utf8 LC_ALL= TERM=xterm"), "default");
    assert_eq!(theme(None, "LANG=en_GB.UTF-8 LC_ALL=C TERM=vt100"), "ascii");
    assert_eq!(theme(None, "LANG=C.UTF-8 TERM=linux"), "console");
    assert_eq!(theme(None, "LANG=C.UTF-8 TERM=linux NO_COLOR=1"), "ascii");
    assert_eq!(theme(Some("light"), "LANG=C TERM=linux"), "light");
    assert_eq!(theme(Some("light"), "LANG=C.UTF-8 TERM=xterm NO_COLOR=1"), "mono");
    assert_eq!(theme(Some("ascii"), "LANG=C.UTF-8 NO_COLOR=1"), "ascii");
}

#[test]
fn a_theme_is_remembered_from_the_settings_or_a_flag() {
    let mut player = Player::of(EXAMPLE);
    player.visit("Settings").set("Theme", "light");
    assert_eq!(player.crash_and_start(Request::Resume).app.theme().name, "light");
    assert_eq!(Player::themed(Request::Resume, "mono").crash_and_start(Request::Resume).app.theme().name, "mono");
}

#[test]
fn a_line_of_text_is_edited_at_its_caret() {
    let mut player = Player::of(EXAMPLE);
    player.keys("e T").paste("gé蛋s").keys("left left backspace g home x home delete E").shows("Title: Egg蛋");
    assert_eq!(player.frame.caret.unwrap().position.x, " Title: E".len() as u16);
    player.keys("right right delete end ! enter").shows("│ Eggs!");

    player.keys("T end").paste(&"o".repeat(200)).keys("?").shows("oo?").hides("Title: Eggs!");
    player.keys("home").shows("Title: Eggs!oo").hides("oo?");
}
