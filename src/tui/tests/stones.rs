//! Playing among stones.

use insta::assert_snapshot;

use super::{Player, piped, seeded};
use crate::generate::{Kind, Level};

/// The white stone A0 rules out B0, which leaves only C1 to flip the red stone C0.
const CHAIN: &str = "mode: hunt\nstones: A0 C0\nC0 B1 C1\nB0 A0 C0\nA1 B1\nB1 A1 C1\nC1 C0 B1\n";

#[test]
fn a_stone_says_who_flips_it_and_why_it_cannot_be_touched() {
    let mut player = Player::of(CHAIN);
    player.go_to("C0").shows("Cursor: C0 (stone)").shows("Flipped by: B0 C1").hides("Toggles:");
    player.keys("space").shows("A stone cannot be touched.").shows("Moves: 0");
    player.keys("x").shows("A stone cannot be touched.");
    assert!(player.game().is_untouched());
    player.go_to("B0").keys("x").go_to("C0").shows("Flipped by: C1");
    player.go_to("A0").shows("Flipped by: none");
}

#[test]
fn hints_rule_out_only_what_the_next_touch_needs() {
    let mut player = Player::of(CHAIN);
    player.keys("i").shows("rule out 1 egg").keys("i").shows("Hint: touch C1").shows("First white A0");
    player.keys("space").shows("Solved");
    Player::of(CHAIN).go_to("B0").keys("x i i").shows("Hint: touch C1");
}

#[test]
fn a_step_recalls_the_eggs_that_it_passes_over() {
    Player::of(CHAIN).keys("s y i").shows("Next: touch C1").shows("First white A0");
}

#[test]
fn a_wrong_touch_or_pencil_mark_is_named() {
    let mut player = Player::of(CHAIN);
    player.touch("B0").shows("A0 is red and no undecided");
    player.keys("i i").shows("Hint: touch B0").shows("Mistake. A0 is red");
    Player::of(CHAIN).go_to("C1").keys("x i i").shows("Hint: touch C1").shows("Mistake.");
}

#[test]
fn hints_win_every_level_and_the_game_comes_back() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let mut player = Player::generated(Kind::Stones, level, 3);
        player.keys("x right space up x");
        let position = player.game().position().clone();
        let mut player = player.crash_and_start(seeded(Kind::Stones, level, 3));
        assert_eq!(*player.game().position(), position);
        player.follow_hints().shows("Solved");
    }
}

#[test]
fn stones_look_like_no_egg_at_any_size() {
    for theme in ["default", "ascii"] {
        let mut player = Player::themed(seeded(Kind::Stones, Level::Easy, 1), theme);
        assert_snapshot!(theme, player.keys("x right right").screen());
        let mut player = Player::themed(piped(CHAIN), theme);
        for rows in 16..30 {
            player.resize(100, rows).shows(if theme == "ascii" { "/__" } else { "░" });
        }
    }
}
