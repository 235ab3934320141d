//! The player while its jobs are still running.

use std::sync::mpsc::{self, Receiver};

use super::*;

/// A player that waits for no job, and what wakes it.
fn impatient(request: Request) -> (Player, Receiver<()>) {
    let (sender, woken) = mpsc::channel();
    let jobs = Jobs::new(Duration::ZERO, move || _ = sender.send(()));
    (Player::with(request, tempdir().unwrap(), jobs, MODERN, None), woken)
}

/// Ticks only when woken, as the event loop does, so news that woke nobody would fail the test.
#[track_caller]
fn wait_for(player: &mut Player, woken: &Receiver<()>, text: &str) {
    while !player.screen().contains(text) {
        assert!(woken.recv_timeout(Duration::from_secs(60)).is_ok(), "no {text:?} in\n{}", player.screen());
        player.settle();
    }
}

#[test]
fn help_that_is_asked_for_before_par_is_known_arrives_by_itself() {
    let (mut player, woken) = impatient(piped(WILD));
    player.keys("i i");
    wait_for(&mut player, &woken, "Hint: ");
    player.keys("s end");
    wait_for(&mut player, &woken, "Step 46/46");
}

#[test]
fn keys_typed_while_a_puzzle_is_being_made_act_on_that_puzzle() {
    let (mut player, woken) = impatient(piped(EXAMPLE));
    player.keys("N").set("Level", "hard").select("Width").keys("4 0 down 4 0 enter space right space");
    wait_for(&mut player, &woken, "Moves: 2");
    player.shows("hard 40x40 eggs");
}

#[test]
fn edits_typed_ahead_are_made_in_order() {
    let (mut player, woken) = impatient(piped("000\n000\n000"));
    player.keys("e K 1 1 0 1 1 u s");
    wait_for(&mut player, &woken, "Step 0/1");
}

#[test]
fn quitting_waits_for_the_edits_that_were_asked_for() {
    let (mut player, _woken) = impatient(piped(&format!("{}\n", "0".repeat(120)).repeat(120)));
    player.keys("e");
    for name in ["space", "right", "space", "right", "space"] {
        player.app.handle(Event::Key(key(name)), player.now);
    }
    player.app.finish(player.now);
    player.crash_and_start(Request::Resume).shows("from the editor").shows("Lit: 3");
}

#[test]
fn keys_typed_on_the_way_out_of_the_editor_act_on_the_game() {
    let (mut player, woken) = impatient(piped("000\n000\n000"));
    player.keys("e space p right space");
    wait_for(&mut player, &woken, "Moves: 1");
    player.is_on("Play").shows("Cursor: B0");
}
