//! That nothing loses a game or a draft: not a crash, a full disk, the editor or a second copy of the program.

use std::fs::{self, File};

use super::*;
use crate::game::Stars;
use crate::store::Counts;
use crate::testing::clock;

fn saved_files(player: &Player) -> usize {
    fs::read_dir(player.home.path().join("games")).map_or(0, Iterator::count)
}

#[test]
fn a_draft_does_not_replace_a_game_of_the_same_puzzle() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space right space e w L space w space space w L space w").is_on("Editor");
    player.keys("space esc").shows("under Saved games");
    player.crash_and_start(piped(EXAMPLE)).shows("Moves: 2");
}

#[test]
fn an_edited_puzzle_is_kept_though_it_has_no_move_or_no_red_egg() {
    Player::of("A0 B0\nA0\nB0").keys("e space p").is_on("Play").keys("n").visit("Saved games").shows("from the editor");
    let mut player = Player::of(EXAMPLE);
    player.keys("e c w L space w esc").visit("Saved games").choose("from the editor").is_on("Play");
    player.keys("n").visit("Saved games").shows("from the editor");
}

#[test]
fn winning_a_puzzle_from_the_editor_keeps_it() {
    let mut player = Player::of("A0 B0\nA0\nB0");
    player.keys("e space p").win().keys("enter");
    let mut player = player.crash_and_start(Request::Resume);
    player.shows("hunt").visit("Saved games").shows("won").choose("from the editor").shows("Red: 1").shows("Moves: 0");
}

#[test]
fn a_draft_survives_a_crash_and_is_one_file_however_often_it_changes() {
    let mut player = Player::of(EXAMPLE);
    player.keys("e c space right space right space");
    assert_eq!(saved_files(&player), 1);
    let mut player = player.crash_and_start(Request::Resume);
    player.shows("from the editor").shows("Red: 3").keys("e space u");
    assert_eq!(saved_files(&player), 1, "a change that is undone leaves no draft");
}

#[test]
fn the_editor_plays_the_board_that_it_shows_and_keeps_its_origin() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space e p").shows("your puzzle").shows("Moves: 0").keys("u").shows("Moves: 1");
    player.keys("e s").is_on("A shortest solution").shows("Red: 10").shows("Step 0/8");
}

#[test]
fn games_that_were_only_looked_at_are_neither_kept_nor_resumed() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space n n n").app.finish(Instant::now());
    let mut player = player.crash_and_start(piped(POJ));
    player.keys("right up").app.finish(Instant::now());
    assert_eq!(saved_files(&player), 1);
    player.crash_and_start(Request::Resume).shows("Red: 12").shows("Moves: 1");
}

#[test]
fn a_save_that_fails_stays_visible_and_is_made_once_it_can_be() {
    let mut player = Player::of(MACHINES);
    let obstacle = player.home.path().join("games");
    fs::write(&obstacle, "").unwrap();
    player.keys("space").shows("cannot save").keys("down space ]").shows("not saved").keys("tick").shows("not saved");
    fs::remove_file(obstacle).unwrap();
    player.keys("tick").hides("not saved");
    player.crash_and_start(piped(MACHINES)).shows("Moves: 2");
}

#[test]
fn a_win_or_a_setting_that_cannot_be_saved_is_saved_on_quitting() {
    let mut player = Player::of(HUNT);
    let obstacles = ["progress.json", "settings.json"].map(|name| player.home.path().join(name));
    for obstacle in &obstacles {
        fs::create_dir(obstacle).unwrap();
    }
    player.visit("Settings").set("Counts", "on").keys("esc esc").win().shows("not saved");
    for obstacle in &obstacles {
        fs::remove_dir(obstacle).unwrap();
    }
    assert_eq!(player.app.finish(Instant::now()).save_failure, None);
    let player = player.crash_and_start(piped(HUNT));
    assert_eq!((player.session().records.wins.len(), player.session().settings.counts), (1, Counts::All));
}

#[test]
fn a_lock_that_another_program_holds_stops_neither_play_nor_the_last_save() {
    let mut player = Player::of(EXAMPLE);
    let lock = File::create(player.home.path().join("lock")).unwrap();
    lock.lock().unwrap();
    player.keys("space").shows("Moves: 1").shows("not saved");
    assert_eq!(player.app.finish(Instant::now()).save_failure, None);
    drop(lock);
    player.crash_and_start(Request::Resume).shows("Moves: 1");
}

#[test]
fn quitting_brings_back_neither_a_stale_game_nor_a_deleted_one() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space");
    let jobs = Jobs::new(Duration::MAX, || {});
    let mut idle = Runner::new(Store::new(player.home.path().into()), jobs, clock(), Request::Resume).unwrap();
    idle.tick(Instant::now());
    idle.send(Command::Spend(Duration::from_secs(5)));
    idle.finish(Instant::now());
    player.keys("right space");
    idle.finish(Instant::now());
    let mut player = player.crash_and_start(Request::Resume);
    player
        .shows("Moves: 2")
        .visit("Saved games")
        .hides("1 move")
        .keys("backspace backspace")
        .app
        .finish(Instant::now());
    player.crash_and_start(Request::Resume).shows("easy 10x10 hunt");
}

#[test]
fn a_win_before_par_is_known_gets_its_stars_when_it_is() {
    let home = tempdir().unwrap();
    let mut session =
        Runner::new(Store::new(home.path().into()), Jobs::new(Duration::MAX, || {}), clock(), piped("A0\nA0")).unwrap();
    session.send(Command::Touch(Button::default(), 1));
    assert_eq!(session.win().unwrap().stars, Stars::Unaided);
    session.poll();
    assert_eq!(session.win().unwrap().stars, Stars::Mastered);
    session.finish(Instant::now());
    let store = Store::new(home.path().into());
    assert_eq!(store.progress().get(session.game().id()).unwrap().stars, Stars::Mastered);
    assert_eq!(store.wins(), session.records.wins);
    assert_eq!(store.wins().len(), 1);
}

#[test]
fn a_game_survives_a_crash_and_the_opening_of_another() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space right x up space u");
    let mut player = player.crash_and_start(Request::Resume);
    player.shows("Moves: 1").keys("U").shows("Moves: 2");
    let mut player = player.crash_and_start(piped(POJ));
    player.shows("Lit: 15").follow_hints();
    player.crash_and_start(Request::Resume).shows("Moves: 2").shows("Par: 8").keys("u u u").shows("Red: 10");
}
