//! Dials and sliders: their keys, their hints, and the answer as a list.

use insta::assert_snapshot;

use super::*;
use crate::puzzle::Direction;
use crate::tui::action::Spot;

pub(super) const LOCK: &str =
    "dials: 7 2 6 1\npositions: 1..7\ngoal: 4\nreverse: yes\nwrap: no\nA: B-\nB: D+\nC: A+ B+\nD: C-\n";
pub(super) const COMPASS: &str = "dials: inner=1 middle=4 outer=3\npositions: 6\nleft: inner+1 middle-2\ncentre: middle+1 outer-1\nright: inner+2 outer+1\n";
const CLOCKS: &str =
    "dials: 9 7 10 9\npositions: 1..12\ngoal: 12\nred: A+1 B+3\ngreen: B+2 C-1 D+4\nblue: A+2 C+3 D-1\n";
/// C has no switch.
const CUBES: &str = "dials: S S S W W\npositions: N/E/S/W\ngoal: same\nA: B\nB: A C\nD: C E\nE: D\n";
/// Its switches are listed in another order than its dials.
pub(super) const SAFE: &str = "dials: 0 998 5\npositions: 1000\nreverse: yes\nC: C-1\nA: B+300\nB:\n";
/// Its answer has a switch both ways.
const DETOUR: &str = "dials: 0 1\npositions: 3\ngoal: 0 0\nreverse: yes\nwrap: no\np: A+1\nq: A-1 B-1\n";

/// Dials with long names, each with a switch of another name.
pub(super) fn crowd(settings: &str, count: usize) -> String {
    let dials: Vec<String> = (0..count).map(|dial| format!("the_dial_with_number_{dial}=1")).collect();
    let switches: String =
        (0..count).map(|dial| format!("a_switch_for_number_{dial}: the_dial_with_number_{dial}\n")).collect();
    format!("dials: {}\n{settings}\n{switches}", dials.join(" "))
}

impl Player {
    fn values(&self) -> &[u64] {
        self.game().position().values()
    }
}

#[test]
fn snapshots() {
    assert_snapshot!("compass", Player::of(COMPASS).keys("down space").screen());
    assert_snapshot!("lock", Player::of(LOCK).keys("s right right right").screen());
    assert_snapshot!("cubes", Player::themed(piped(CUBES), "mono").keys("right i").screen());
    assert_snapshot!("small", Player::themed(piped(LOCK), "ascii").resize(40, 16).keys("s right").screen());
}

#[test]
fn the_arrows_along_reversible_switches_choose_and_those_across_press() {
    let mut player = Player::of(LOCK);
    player.shows("→ forwards  ← backwards").shows("Cursor: A").shows("Turns: A+1 B-1");
    player.keys("right").shows("That would jam: A cannot go past 7.").shows("Moves: 0");
    assert_eq!(player.keys("left down right").shows("Cursor: B").shows("Moves: 2").values(), [5, 3, 5, 1]);
    assert_eq!(player.keys("- + backspace space u").shows("Moves: 5").values(), [5, 2, 5, 0]);

    let mut player = Player::of(SAFE);
    player.shows("↑ forwards  ↓ backwards").keys("left left").shows("Cursor: A").keys("down right").shows("Cursor: B");
    assert_eq!(player.keys("3 0 0 up").shows("Moves: 301").values(), [999, 998, 5]);
}

#[test]
fn the_mouse_presses_either_way() {
    let mut player = Player::of(LOCK);
    let switch = player.game().puzzle().button_named("D").unwrap();
    let (column, row) = player.spot(|spot| spot == Spot::Button(switch));
    assert_eq!(player.click(column, row).values(), [6, 1, 4, 1]);
    assert_eq!(player.mouse(MouseEventKind::Down(MouseButton::Right), column, row).values(), [6, 1, 5, 0]);
    for (side, values) in [(Direction::Right, [6, 1, 4, 1]), (Direction::Left, [6, 1, 5, 0])] {
        let (column, row) = player.spot(|spot| spot == Spot::Arrow(switch, side));
        assert_eq!(player.click(column, row).values(), values);
    }
}

#[test]
fn the_cursor_passes_over_a_dial_with_no_switch() {
    Player::of(CUBES).keys("right").shows("Cursor: B").keys("right").shows("Cursor: D").shows("Turns: C+1 D+1 E+1");
}

#[test]
fn hints_win_in_par() {
    for text in [LOCK, COMPASS, CLOCKS, CUBES, DETOUR, "dials: 1 1 0\npositions: 2\np: A C\nq: B C\n"] {
        Player::brought(text).follow_hints().shows("exactly par");
    }
    let mut player = Player::of("dials: 1\npositions: 5\nreverse: yes\nknob: A\n");
    player.keys("i").shows("Hint: take back knob").shows("Turns: A-1").keys("right").shows("Moves: 1").hides("Solved");
}

#[test]
fn a_dead_end_says_so_and_offers_undo() {
    let mut player = Player::of("dials: 0\npositions: 4\ngoal: 3\nwrap: no\nfar: A+3\nnear: A+2\n");
    player.keys("down space i").shows("This is a dead end").keys("s").is_on("Play").shows("u undoes");
    player.keys("u i").shows("Hint: press far");
}

#[test]
fn the_answer_is_ticked_off_by_the_press_or_by_the_line_and_copied_in_its_order() {
    let mut player =
        Player::brought("dials: 0 0\npositions: 3\ngoal: 0 2\nreverse: yes\nwrap: no\nq: A-1 B+1\np: A+1\n");
    player.keys("s").shows("Answer: 4 presses").shows("▸ 1 p ▶ ×2").shows("Next: press p ▶  1 of 2");
    player.keys("right").shows("Step 1/4").shows("2 of 2").keys("down").shows("✓ 1 p ▶ ×2").shows("▸ 2 q ▶ ×2");
    player.keys("right up").shows("Step 2/4").keys("up").shows("Step 0/4");
    let answer = player.session().written_answer().unwrap();
    assert!(answer.find('p') < answer.find('q'), "{answer}");
    player.keys("end").shows("Solved").keys("enter").shows("exactly par");
}

#[test]
fn a_long_answer_turns_its_pages() {
    let mut player = Player::of(&crowd("positions: 2", 60));
    player.keys("s").shows(" more").keys("end left").shows("▸ 60 ").hides(" more");
}

#[test]
fn a_game_of_dials_is_saved_and_its_win_is_counted() {
    let mut player = Player::of(LOCK);
    player.keys("left down right");
    let mut player = player.crash_and_start(Request::Resume);
    assert_eq!(player.shows("Moves: 2").values(), [5, 3, 5, 1]);
    player.follow_hints().visit("Statistics").shows("ials");
}

#[test]
fn a_board_with_amounts_is_hinted_and_stepped() {
    let text = "colours: 5\n1 3 2\n0: 0 1 1\n1: 1 2 2 2\n2: 2 2 0\n";
    let mut player = Player::brought(text);
    player.shows("Toggles: 0 1+2").keys("a").shows("no sweep").keys("s end").shows("Solved").keys("esc");
    player.follow_hints().shows("exactly par");
}

#[test]
fn an_answer_of_a_billion_presses_is_stepped_through_and_taken_over() {
    let mut player = Player::of("dials: 1 1 1\npositions: 997 991 983\ngo: A B C\n");
    player.keys("s right right").shows("Step 2/971230540");
    player.keys("end").shows("Solved").keys("left").shows("Step 971230539/971230540").shows("Next: press go");
    assert_eq!(player.keys("enter").values(), [996, 990, 982]);
}
