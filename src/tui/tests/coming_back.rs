//! The campaign, the daily puzzle, the statistics and the clock.

use super::*;
use crate::game::campaign::StageId;
use crate::testing::TODAY;

#[test]
fn the_campaign_leads_from_stage_to_stage_and_lists_the_stars() {
    let titles: Vec<String> = StageId::all().map(|id| id.stage().puzzle().unwrap().title().unwrap().into()).collect();
    let mut player = Player::of(EXAMPLE);
    player.visit("Campaign").keys("enter").is_on("Play").shows(&titles[0]).hides("x leave").win().shows("★★★");
    player.keys("enter").shows(&titles[1]).keys("[").shows(&titles[0]).keys("]");
    player.visit("Campaign").shows("★★★").shows("3 of ");
}

#[test]
fn a_small_stage_leads_on_to_the_next_stage_or_a_full_sized_game() {
    let stage = |key| Player::start(Request::Stage(StageId::named(key).unwrap()), tempdir().unwrap());
    stage("pin-it-down").visit("New game").choose("Start").is_on("Play").shows("easy 4x4 knots");
    stage("mind-the-gap").win().visit("Campaign").keys("enter").shows("4/8");
    for id in StageId::all() {
        Player::start(Request::Stage(id), tempdir().unwrap()).keys("n").hides("Not opened").shows("seed");
    }
}

#[test]
fn a_stage_brings_its_key_to_the_footer_and_reveals_its_picture() {
    let stage = |key| Player::start(Request::Stage(StageId::named(key).unwrap()), tempdir().unwrap());
    stage("leave-it-be").shows("x leave").hides("c pin").shows("Lone egg").follow_hints().shows("★★★");
    stage("pin-it-down").shows("c pin");
    stage("downhill").hides("a sweep").keys("]").shows("a sweep");
    let mut player = Player::themed(Request::Stage(StageId::named("mind-the-gap").unwrap()), "ascii");
    assert_eq!(
        player.win().board().split_whitespace().filter(|top| top.contains('#')).count(),
        16,
        "the eggs of the heart are filled"
    );
    stage("the-great-egg").win().keys("enter").is_on("Campaign").choose("First touch").shows("Classics 1/42");
}

#[test]
fn the_solution_of_a_scored_puzzle_is_asked_for_twice() {
    for item in ["Campaign", "Daily puzzle"] {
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
    player.shows(&format!("daily {today}")).keys("tick tick tick").win().keys("enter").is_on("Daily puzzle");
    player.shows("Streak: 1 day").shows("★★★").keys("right").shows("Today");
    let line = player.app.finish(Instant::now()).share_line.unwrap();
    assert!(line.starts_with(&format!("eggflip {today} ")) && line.contains("★★★ ✦ no hints, no misses, 0:"), "{line}");

    let yesterday = today.yesterday().unwrap();
    player.keys("left enter").shows(&format!("daily {yesterday}")).win().keys("enter").shows("Streak: 1 day");
    assert_eq!(player.crash_and_start(Request::Resume).app.finish(Instant::now()).share_line, None);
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
