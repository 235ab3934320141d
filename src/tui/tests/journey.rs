//! The home, the map, lessons, packs, and coming back to where one was going.

use std::fs;

use super::*;
use crate::game::pack::{StageRef, journey};
use crate::game::{Assistance, Stars};
use crate::genre::Aid;

fn lessons() -> impl Iterator<Item = StageRef> {
    journey().stages().filter(|stage| stage.lesson.is_some())
}

impl Player {
    fn at_stage(key: &str) -> Self {
        Self::start(stage(key), tempdir().unwrap())
    }

    fn title(&self) -> String {
        self.screen().lines().next().unwrap().into()
    }

    /// Wins a stage with the stepper, which works in every genre.
    fn skip_stage(&mut self) -> &mut Self {
        self.keys("s y end enter").shows("Solved").keys("tick")
    }
}

#[test]
fn the_home_has_four_ways_in_and_a_quiet_row_that_keys_and_clicks_reach() {
    let mut player = Player::of(EXAMPLE);
    player.keys("m").shows("Journey").shows("Today").shows("The hundred eggs").shows("Solve a board");
    for name in HOME {
        player.keys("esc").visit(name).keys("esc").is_on("Home");
    }
    player.click(60, 8).is_on("Today").keys("esc").click(72, 21).is_on("Settings");
}

#[test]
fn the_hundred_eggs_begin_with_lessons_and_have_a_credited_warm_up() {
    let mut player = Player::of(POJ);
    player
        .visit("The hundred eggs")
        .keys("enter")
        .is_on("Map")
        .shows("One lever")
        .keys("esc down")
        .shows("CodeAbbey")
        .keys("enter")
        .shows("Warm-up")
        .shows("Par: 8")
        .win();
    player.visit("The hundred eggs").keys("enter").shows("wild 10x10 eggs");
    player.visit("The hundred eggs").choose("Learn levers").is_on("Map").shows("One lever");
}

#[test]
fn a_puzzle_pasted_on_a_board_or_the_home_opens_and_undo_leads_back() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space").paste(POJ).shows("Lit: ").shows("your puzzle").keys("u").shows("Red: ").shows("Moves: 1");
    let code = formats::code(player.game().puzzle());
    player.keys("m").paste(MACHINES).is_on("Play").shows("Puzzle 1/3").paste(&code).shows("Moves: 1");
    player.paste("[#] (0)\n[#").shows("Not opened: in what was pasted, line 2").shows("Moves: 1");
    let path = player.home.path().join("dragged in.txt");
    fs::write(&path, POJ).unwrap();
    player.paste(&format!("'{}' ", path.display())).shows("dragged in.txt");
}

#[test]
fn the_map_leads_from_stage_to_stage_and_every_track_is_open() {
    let mut player = Player::of(EXAMPLE);
    player.visit("Journey").keys("enter").shows("Hatching 1/7").win().keys("tick enter").shows("Two stamps");
    player.keys("[").shows("One touch").keys("] f").is_on("Map").shows("★★★").shows("Two stamps");
    player.keys("tab enter").shows("Threads 1/6").keys("f end").shows("Rain later");
    player.click(66, 1).shows("More hunts").keys("end enter").shows("Plain eggs 27/27");
}

#[test]
fn a_chapter_ends_with_its_picture_which_the_gallery_keeps() {
    let mut player = Player::at_stage("too-good");
    player.visit("Gallery").shows("The walls are bare").keys("esc esc");
    player.win().keys("tick enter").is_on("End of a chapter").shows("Win 6 stages more").keys("esc").is_on("Map");
    let mut player = player.crash_and_start(stage("one-touch"));
    for _ in 0..7 {
        player.win().keys("tick enter tick");
    }
    player
        .is_on("End of a chapter")
        .shows("21 of 21 ★")
        .shows("Now they mix")
        .keys("tick enter")
        .shows("Hide and seek 1/");
    player.visit("Gallery").shows("Mind the gap").keys("end").shows("6 pictures won").keys("enter").shows("Hatching");
}

#[test]
fn starting_again_goes_where_the_player_was_going() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space").visit("Journey").keys("enter");
    let mut player = player.crash_and_start(Request::Resume);
    player.shows("One touch").win();
    let mut player = player.crash_and_start(Request::Resume);
    player.shows("Two stamps").paste(POJ).keys("space");
    let mut player = player.crash_and_start(Request::Resume);
    player.shows("Lit: ").shows("Moves: 1");

    let mut player = Player::start(Request::Resume, tempdir().unwrap());
    player.shows("easy 10x10 hunt").win();
    player.crash_and_start(Request::Resume).shows("medium 10x10 hunt");
}

#[test]
fn a_lesson_brings_each_key_and_sign_in_its_turn() {
    let mut player = Player::at_stage("along-the-thread");
    player.hides("x leave").hides("c pin").keys("x").shows("That comes in a later lesson");
    assert!(player.game().is_untouched() && player.session().signs().highest_count() == 0);
    player.touch("A0").shows("Lesson, 2 of 2").shows("Moves: 1").keys("u").shows("Lesson, 1 of 2");
    Player::at_stage("leave-it-be").shows("x leave").hides("c pin");
    assert!(Player::at_stage("domino-run").session().signs().highest_count() > 0);

    let mut player = Player::at_stage("domino-run");
    player.hides("a sweep").touch("A0").go_to("B0").keys("x").touch("C0 D0").go_to("E0").keys("x");
    player.hides("Solved").shows("a sweep").keys("a").shows("★★★");
    assert!(!Player::at_stage("both-tricks").session().guide().has(Aid::Ties));
    assert!(Player::at_stage("ties-that-bind").session().guide().has(Aid::Ties));
}

#[test]
fn a_lesson_holds_the_player_to_its_question_and_explains_a_slip() {
    let mut player = Player::at_stage("mind-the-gap");
    player.touch("A0").shows("changes nothing that is ringed").shows("Moves: 0");
    player.touch("D2").shows("Touching D2 is wrong").touch("C2").shows("The wrong move comes first").shows("Moves: 1");
    player.keys("u").touch("C2 E2").shows("★★★");
}

#[test]
fn a_move_of_any_shortest_solution_is_no_slip() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("lit.txt"), "1111\n".repeat(4)).unwrap();
    fs::write(
        folder.path().join("pack.toml"),
        "[[stage]]\nfile = 'lit.txt'\n[[stage.step]]\nsay = 'Go.'\noops = 'No.'",
    )
    .unwrap();
    let lesson = || Player::start(Request::File(Source::File(folder.path().into())), tempdir().unwrap());
    for (touches, last, of_the_other) in [("B0 D1 A2", "C3", "C0"), ("C0 A1 D2", "B3", "B0")] {
        let mut player = lesson();
        player.touch(touches).hides("is wrong").touch(of_the_other).shows(&format!("Touching {of_the_other} is wrong"));
        player.keys("u").touch(last).shows("exactly par");
    }
    lesson().touch("A0").shows("Touching A0 is wrong").shows("No.");
}

#[test]
fn a_wrong_decision_in_knots_shows_its_contradiction_for_free() {
    let mut player = Player::at_stage("birds-of-a-feather");
    player
        .touch("A0")
        .shows("it would be a guess")
        .touch("B1")
        .shows("Touching B1 is wrong.")
        .shows("Just one of A0 and A1");
    assert_eq!(player.session().coach.contradiction().unwrap().figure.ringed.len(), 2);
    assert!(!player.game().effort.had_help());
    Player::at_stage("along-the-thread").touch("B1").shows("Go on with the forced");
    for seed in 0..20 {
        let mut player = Player::generated(Kind::Knots, Level::Medium, seed);
        let name = player.name(player.solution()[0]);
        assert!(player.go_to(&name).keys("x").session().coach.contradiction().is_some(), "{seed}");
    }
}

#[test]
fn no_lesson_is_won_by_one_key_and_hints_lead_through_each() {
    for lesson in lessons() {
        for key in ["space", "x", "a", "b", "enter"] {
            let mut player = Player::at_stage(&lesson.key);
            player.keys(&format!("{key} ").repeat(8));
            assert!(player.session().records.wins.is_empty(), "{lesson:?} is won by {key}");
        }
        if lesson.key != "no-way" {
            let mut player = Player::at_stage(&lesson.key);
            player.follow_hints();
            assert!(matches!(Assistance::of(player.game()), Some(Assistance::Hints(_))), "{lesson:?}");
            assert_eq!(player.session().records.progress.stars(&lesson), Some(Stars::Solved));
        }
    }
}

#[test]
fn every_stage_leads_on_to_a_full_sized_game_and_none_has_a_part() {
    for stage in journey().stages() {
        let mut player = Player::at_stage(&stage.key);
        assert!(!player.title().contains("part"), "{stage:?}");
        player.keys("n").hides("Not opened").shows("seed");
    }
}

#[test]
fn a_folder_is_a_pack_that_keeps_its_place_and_its_games_outlive_it() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("1.txt"), HUNT).unwrap();
    fs::write(folder.path().join("2.txt"), format!("Second\n{EXAMPLE}")).unwrap();
    let open = || Request::File(Source::File(folder.path().into()));
    let mut player = Player::of(POJ);
    player.visit("Open a file").paste(&folder.path().join("").to_string_lossy()).choose("All of this folder");
    player.shows(" 1/2").skip_stage();
    let mut player = player.crash_and_start(open());
    player.shows("Second").keys("space f").is_on("Map").shows("1 of 2 won");
    let mut player = player.crash_and_start(Request::Resume);
    player.shows(" 2/2").shows("Moves: 1");
    fs::remove_file(folder.path().join("2.txt")).unwrap();
    player.crash_and_start(Request::Resume).shows("Second").shows("Moves: 1");
}

#[test]
fn a_puzzle_too_small_to_generate_leads_on_to_one_of_the_usual_size() {
    Player::of(HUNT).win().keys("tick enter").shows("easy 10x10 hunt");
}

#[test]
fn neither_a_side_game_nor_a_finished_pack_loses_the_way() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("only.txt"), HUNT).unwrap();
    let mut player = Player::of(EXAMPLE);
    player.keys("space").visit("Journey").keys("enter").win().paste(POJ).win();
    let mut player = player.crash_and_start(Request::Resume);
    player.shows("Two stamps").paste(&folder.path().to_string_lossy()).win();
    player.crash_and_start(Request::Resume).shows("Two stamps");
}

#[test]
fn a_wrong_leave_is_not_blamed_for_what_a_touch_does() {
    Player::at_stage("lamplight").go_to("B2").keys("x").shows("Leaving B2 is wrong").hides("has lit");
}

#[test]
fn a_ring_under_the_cursor_keeps_its_frame() {
    let mut player = Player::at_stage("round-the-bend");
    player.keys("x left down down space tick");
    assert_eq!(player.marked("╰"), ["C1".into(), "D0".into()].into());
    assert_eq!(player.marked("["), ["C1".into()].into());
}

#[test]
fn a_diagonal_tie_has_strokes_to_its_two_eggs() {
    let mut player = Player::of(include_str!("../../../puzzles/journey/round-the-bend.txt"));
    let board = player.keys("x left down down space tick").board();
    assert_eq!(board.matches(['/', '\\']).collect::<String>(), "//", "{board}");
}

#[test]
fn a_dyed_board_has_no_count_of_red_eggs() {
    Player::at_stage("too-good").shows("Red: ").win().keys("tick").shows("Dyed").shows("Moves: ").hides("Red: ");
}

#[test]
fn the_map_says_that_a_lesson_cannot_be_flawless_once_the_mark_is_known() {
    Player::at_stage("one-touch").visit("Journey").shows("A lesson: ").hides("✦");
    let mut player = Player::at_stage("too-good");
    player.win().keys("tick").shows("Flawless");
    player.crash_and_start(stage("one-touch")).visit("Journey").shows("A lesson, so no ✦");
}
