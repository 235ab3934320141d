//! The daily puzzle, the statistics and the clock.

use super::*;
use crate::testing::TODAY;

#[test]
fn a_stage_reveals_its_picture() {
    let mut player = Player::themed(stage("mind-the-gap"), "ascii");
    let filled = player.win().board().split_whitespace().filter(|top| top.contains('#')).count();
    assert_eq!(filled, 16, "the eggs of the heart are filled");
}

#[test]
fn the_solution_of_a_scored_puzzle_is_asked_for_twice() {
    for item in ["Journey", "Today"] {
        let mut player = Player::of(EXAMPLE);
        player.visit(item).keys("enter s").is_on("Play").shows("leaves you one star").keys("space n").hides("one star");
        assert!(player.game().is_untouched());
        player.keys("v").is_on("Play").keys("esc s y").is_on("A shortest solution").keys("esc s").is_on("A shortest");
    }
}

#[test]
fn the_daily_is_a_hunt_with_a_streak_a_calendar_and_a_line_to_share() {
    let today = TODAY;
    let mut player = Player::start(Request::Daily(today), tempdir().unwrap());
    player.shows(&format!("daily {today}")).keys("tick tick tick").win().keys("enter").is_on("Today");
    player.shows("Streak: 1 day").shows("★★★").keys("right").shows("Today");
    let line = player.app.finish(Instant::now()).keepsakes.concat();
    assert!(line.starts_with(&format!("eggflip {today} ")) && line.contains("★★★ ✦ no hints, no misses, 0:"), "{line}");

    let yesterday = today.yesterday().unwrap();
    player.keys("left enter").shows(&format!("daily {yesterday}")).win().keys("enter").shows("Streak: 1 day");
    assert_eq!(player.crash_and_start(Request::Resume).app.finish(Instant::now()).keepsakes, [""; 0]);
}

#[test]
fn time_counts_only_in_the_game_and_can_be_hidden() {
    let mut player = Player::of(HUNT);
    player.visit("Settings").set("Animation", "off").keys("esc esc");
    player.wait(7000).touch("A0").shows("Time: 0:07").keys("m").wait(60_000).keys("esc u").shows("Time: 0:07");
    player.wait(3_600_000).keys("U").shows("Time: 3:07");
    let mut player = player.crash_and_start(Request::Resume);
    player.keys("u").win().shows("Time: 3:07").visit("Settings").set("Time", "off").keys("esc esc").hides("Time");
}

#[test]
fn statistics_count_each_win_once_by_genre_and_level() {
    let mut player = Player::generated(Kind::Knots, Level::Easy, 1);
    player.win().keys("u U u U enter").shows("medium").follow_hints();
    let mut player = player.crash_and_start(seeded(Kind::Hunt, Level::Hard, 1));
    player.win().visit("Statistics").shows("3 wins").shows("hunt").shows("knots");
    player
        .shows("easy      1 win, 1 with ★★★, 1 with ✦, best time 0:")
        .shows("medium    1 win, 0 with ★★★, 0 mistakes");
}
