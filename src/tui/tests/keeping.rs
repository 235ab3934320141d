//! That neither the editor nor a second copy of the program loses a game.

use super::*;

const SAVED_GAMES: &str = "m up up up enter";

#[test]
fn a_draft_does_not_replace_a_game_of_the_same_puzzle() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space right space e space p e space esc").shows("under Saved games");
    player.crash_and_start(piped(EXAMPLE)).shows("Moves: 2");
}

#[test]
fn an_edited_puzzle_is_kept_though_it_has_no_move_or_no_red_egg() {
    Player::of(EXAMPLE).keys("e space p n").keys(SAVED_GAMES).shows("from the editor");
    let mut player = Player::of(EXAMPLE);
    player.keys("e c w L space w esc").keys(SAVED_GAMES).keys("down enter").shows("from the editor");
    player.keys("n").keys(SAVED_GAMES).shows("from the editor");
}

#[test]
fn the_editor_plays_the_board_that_it_shows_and_keeps_its_origin() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space e p").shows("standard input").shows("Moves: 0").keys("u").shows("Moves: 1");
    player.keys("e s").shows("Red: 10").shows("Step 0/8");
}

#[test]
fn quitting_brings_back_neither_a_stale_game_nor_a_deleted_one() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space");
    let mut idle = App::new(Session::new(Store::new(player.home.path().into()), Start::Resume, None, false).unwrap());
    idle.session.save();
    player.keys("right space");
    idle.finish();
    let mut player = player.crash_and_start(Start::Resume);
    player.shows("Moves: 2").keys(SAVED_GAMES).hides("1 move").keys("backspace backspace").app.finish();
    player.crash_and_start(Start::Resume).shows("easy 10x10");
}
