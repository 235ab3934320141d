//! Hunts, knots, the sweep and animation.

use super::*;
use crate::puzzle::Id;

#[test]
fn a_first_run_opens_an_easy_hunt_that_explains_itself_and_leads_on() {
    let mut player = Player::start(Request::Resume, tempdir().unwrap());
    player.shows("easy 10x10 hunt").shows("Turn every egg white").shows("arms").shows("touches left");
    let footer = player.screen().lines().last().unwrap().to_owned();
    assert_eq!(footer.split("  ").count(), 8, "{footer}");
    let cursor = player.session().cursor();
    assert!(player.game().position().unmet().contains(cursor.cell()));
    assert!(player.game().puzzle().wiring().cells_of(cursor).len() > 1);

    player.win().shows("★★★").shows("a harder one").keys("enter").shows("medium 10x10 hunt").hides("arms");
    player.win().keys("n").shows("medium 10x10 hunt");
}

#[test]
fn a_hunt_counts_down_says_when_par_is_passed_and_undoes_for_free() {
    let mut player = Player::of(HUNT);
    player.shows("2 touches left").touch("A0").shows("1 touch left").touch("C2").shows("No touches left");
    player.touch("C1").shows("Past par by 1").keys("u u").go_to("A0").keys("backspace").shows("Moves: 0");
    player.keys("a").shows("no bookkeeping").keys("x").shows("Moves: 0");
    player.win().shows("★★★").hides("Not one miss");
    player.keys("r").shows("Moves: 0").win().shows("Not one miss");
}

#[test]
fn tab_goes_round_the_reds_of_a_hunt() {
    let mut player = Player::generated(Kind::Hunt, Level::Easy, 7);
    for _ in 0..6 {
        let from = player.session().cursor().cell();
        let to = player.keys("tab").session().cursor().cell();
        assert!(player.game().position().unmet().contains(to));
        assert!(player.game().puzzle().geometry().distance_squared(from, to) > 8);
    }
}

#[test]
fn knots_open_on_a_forced_move_and_say_what_is_swept() {
    let mut player = Player::generated(Kind::Knots, Level::Medium, 14);
    player.shows("Cursor: A4").shows("a sweep").keys("a").shows("Swept up 1 forced move.").hides("a sweep");
}

#[test]
fn hints_win_hunts_and_knots_of_every_level_after_a_mistake() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for kind in [Kind::Hunt, Kind::Knots] {
            Player::generated(kind, level, 3).keys("space right space").follow_hints().shows("★☆☆");
        }
    }
    Player::generated(Kind::Hunt, Level::Wild, 3).keys("space").follow_hints();
}

/// A button that the solution does not touch.
fn needless(player: &Player) -> String {
    let solution = player.solution();
    player.name(player.game().puzzle().wiring().buttons().find(|button| !solution.contains(button)).unwrap())
}

#[test]
fn a_wrong_decision_in_knots_is_flagged_counted_and_costs_the_third_star() {
    let mut player = Player::generated(Kind::Knots, Level::Easy, 1);
    let (needless, needed) = (needless(&player), player.name(player.solution()[0]));
    player.shows("Mistakes: 0").touch(&needless).shows(&format!("Touching {needless} is wrong")).shows("Mistakes: 1");
    assert_eq!(player.game().position().decided().count(), 1, "nothing is swept from a wrong decision");
    player.keys("u").hides("is wrong").go_to(&needed).keys("x").shows(&format!("Leaving {needed} is wrong"));
    let mut player = player.crash_and_start(Request::Resume);
    player.shows("Mistakes: 2").keys("u").win().shows("★★☆").shows("2 mistakes").shows("r: try again");
    player.keys("r").shows("Mistakes: 0").win().shows("Solved!  ★★★");
}

#[test]
fn mistakes_can_go_unflagged_and_uncounted() {
    let mut player = Player::generated(Kind::Knots, Level::Easy, 1);
    player.visit("Settings").set("Flag mistakes", "off").keys("esc esc").is_on("Play");
    let needless = needless(&player);
    player.touch(&needless).hides("is wrong.").hides("Mistakes").keys("u").win().shows("Solved!  ★★★");
}

#[test]
fn knots_draw_their_wires_until_they_are_decided_and_sweep_by_themselves() {
    let mut player = Player::generated(Kind::Knots, Level::Hard, 2);
    let arrows = |player: &Player| player.board().matches(['▶', '◀', '▲', '▼']).count();
    let live_links = |player: &Player| {
        let wiring = player.game().puzzle().wiring();
        let undecided = wiring.buttons().filter(|&button| !player.game().position().decided().contains(button));
        undecided.map(|button| wiring.cells_of(button).len() - 1).sum::<usize>()
    };
    let mut longest_sweep = 0;
    let mut has_shown_a_tie = false;
    while !player.game().position().is_solved() {
        assert_eq!(arrows(&player), live_links(&player), "{}", player.screen());
        has_shown_a_tie |= player.board().contains(['=', '≠']);
        let before = player.game().position().clone();
        let key = if player.keys("i i").screen().contains("Hint: leave") { "x" } else { "space" };
        longest_sweep = longest_sweep.max(player.keys(key).game().turns().last().unwrap().swept.len());
        assert_eq!(*player.keys("u").game().position(), before, "one undo takes back the decision and its sweep");
        assert!(!player.keys("U").session().game().has_forced_move() || player.game().position().is_solved());
    }
    assert!(longest_sweep > 1 && has_shown_a_tie);
}

#[test]
fn the_last_two_eggs_to_flip_a_white_one_are_alike_and_a_red_one_different() {
    for (reds, tie) in [("A0", "◀≠─"), ("B0", "◀=─")] {
        Player::of(&format!("mode: knots\n{reds}\nA0\nB0 A0")).shows(tie);
    }
}

#[test]
fn a_tie_that_another_egg_contradicts_is_not_drawn() {
    let board = |reds: &str| Player::of(&format!("mode: knots\n{reds}\nA0 B0\nB0 A0")).board();
    assert!(board("A0 B0").contains('≠'));
    assert!(!board("A0").contains(['=', '≠']));
}

#[test]
fn the_help_scrolls_by_pages_that_overlap_by_a_row() {
    let mut player = Player::of("A0\nA0");
    let first = player.keys("?").screen();
    let second = player.keys("space").screen();
    let last_row = first.lines().take_while(|line| !line.contains("▼ more ▼")).last();
    assert_eq!(second.lines().nth(2), last_row, "{first}{second}");
}

#[test]
fn pins_strike_out_what_cancels_and_state_the_rule() {
    let mut player = Player::of("A0\nA0 B0\nB0 A0 C0\nC0 B0");
    player.keys("c right").shows("Comparing A0 B0: 1 red").shows("Left over: C0").shows("differ");
    assert_eq!([player.marked("╰").len(), player.marked("*").len()], [2, 1]);
    player.shows("Tab goes to it").keys("tab").shows("Cursor: C0").shows("Comparing A0 B0: 1 red").hides("Tab goes");
    player.keys("c").shows("Comparing C0:");
    let mut player = Player::of("A0\nA0\nB0\nC0 A0 B0");
    assert_eq!(player.keys("c right").marked("ø"), ["C0".into()].into());
}

#[test]
fn a_sweep_is_one_turn_and_alone_earns_one_star() {
    let mut player = Player::generated(Kind::Eggs, Level::Easy, 7);
    player
        .keys("a")
        .shows("Solved")
        .shows("★☆☆")
        .shows("The sweep did it all")
        .hides("with no hint")
        .keys("u")
        .shows("Moves: 0");
    Player::of(WILD).keys("a a").shows("No single egg forces");
}

#[test]
fn on_lights_the_sweep_is_the_chase() {
    let mut player = Player::of(POJ);
    let top_row: Vec<Button> = player.solution().into_iter().filter(|button| button.index() >= 24).collect();
    player.keys("a");
    assert!(player.game().position().unmet().iter().all(|cell| cell.index() < 6), "only the bottom row is left");
    player.keys("u").shows("Lit: 15");
    for button in top_row {
        let name = player.name(button);
        player.touch(&name);
    }
    player.keys("a").shows("Solved!  ★★★");
}

#[test]
fn the_sweep_can_follow_every_decision_or_none() {
    let mut player = Player::of("B0 C0\nA0 B0\nB0 C0\nC0");
    player.visit("Settings").set("Sweep by itself", "everywhere").keys("esc esc x").shows("Solved");
    let mut player = Player::generated(Kind::Knots, Level::Easy, 1);
    player.visit("Settings").set("Sweep by itself", "never").keys("esc esc").shows("a sweep").follow_hints();
    assert!(player.game().turns().iter().all(|turn| turn.swept.is_empty()));
}

#[test]
fn animation_holds_back_only_the_picture_and_ends_by_itself() {
    let mut still = Player::of(HUNT);
    still.visit("Settings").set("Animation", "off").keys("esc esc");
    still.is_watching = true;
    still.touch("A1 B0");
    assert_eq!(still.app.next_tick(), None);

    let mut player = Player::of(HUNT);
    player.is_watching = true;
    player.touch("A1").shows("Moves: 1").shows("Red: 3").touch("B0").shows("Solved").shows("Red: 0");
    let mut boards = vec![player.board()];
    while player.app.next_tick().is_some() {
        boards.push(player.wait(25).board());
    }
    assert!(boards.len() < 80, "it is over within two seconds");
    boards.dedup();
    assert!(boards.len() > 3);
    assert_eq!(player.board(), still.board());
    assert_eq!(player.board().matches('▾').count(), 2, "the touched eggs have hatched");
}

#[test]
fn the_card_waits_for_a_winning_sweep_and_enter_only_hurries_that() {
    let sweeping = || {
        let mut player = Player::generated(Kind::Eggs, Level::Easy, 1);
        player.is_watching = true;
        player.keys("a").shows("the rest is forced").hides("Solved");
        player
    };
    sweeping().wait(1600).shows("Solved!");
    sweeping().wait(1200).keys("enter").shows("Solved!");
}
