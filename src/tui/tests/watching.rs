//! The methods, watched a step at a time: the elimination, halving, and the first followers.

use super::*;
use crate::game::{LeverMove, Move};

#[test]
fn the_elimination_goes_one_row_operation_on_or_back_with_a_sentence_for_each() {
    let mut player = Player::brought(UNIQUE);
    player.is_watching = true;
    player.keys("v p").shows("Operation 1: add row").shows("two flips cancel");
    let mut positions = Vec::new();
    while !player.game().position().is_solved() {
        positions.push(player.game().position().clone());
        player.shows(&format!("Operation {}: ", positions.len())).keys("right");
        let turn = &player.game().turns().last().unwrap().swept;
        assert!(matches!(turn[..], [Move::Lever(LeverMove::Combine { .. } | LeverMove::Pull(_))]));
    }
    player.shows("Solved in 48").keys("right");
    while let Some(position) = positions.pop() {
        assert_eq!(*player.keys("left").game().position(), position);
    }
    player.keys("left tick tick").shows("Operation 1: ").keys("p tick").shows("Operation 2: ");
    player.keys("esc").shows("Space pull").keys("s").shows("Step 0/48").keys("esc").shows("Space pull");
    player.keys("p end").shows("Solved!");
}

#[test]
fn counters_are_stepped_by_halving() {
    let mut player = Player::brought("[##] (0) (1) (0,1) {5,7}\n");
    player.keys("s v").hides("Round").keys("esc tab s").shows("v halving").keys("v");
    player.shows("Step 0/5  Round 0").shows("\"to go\" even").keys("right").shows("Halve what is left");
    player.keys("right").shows("Round 1").shows("stands for 2");
    insta::assert_snapshot!(player.screen());
    player.keys("end").shows("Solved").shows("So far: 7 presses").shows("1×2 2×5");
    player.keys("left left").shows("So far: 3 presses").keys("esc").shows("Step 0/");
}

#[test]
fn the_first_lesson_on_levers_has_the_player_find_each_follower() {
    let mut player = Player::start(stage("one-lever"), tempdir().unwrap());
    player.hides("+").keys("b").shows("Undecided: 8");
    player.touch("A0").shows("Find the one undecided egg").shows("Undecided: 8");
    while let Some(follower) = player.session().guide().follower_to_find() {
        let name = player.name(follower.button);
        player.shows("Which undecided egg").hides("+").touch(&name);
    }
    player.shows("Undecided: 0").hides("Solved").touch("B2").shows("Solved!  ★★★");
}
