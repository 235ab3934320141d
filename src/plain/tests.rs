use tempfile::{TempDir, tempdir};

use super::*;
use crate::game::pack::journey;
use crate::game::{Origin, Stars};
use crate::puzzle::Part;
use crate::session::Request;
use crate::store::Store;
use crate::testing::{WallClock, puzzle};

const HUNT: &str = "mode: hunt\nB0 C0 A1 A2\nA0 B0\nB0 C0 B1\nC0 C1\nA1 B1 A2\nB1 B2\nC1 B1\nA2 B2\nB2 C2\nC2 C1\n";

struct Player {
    plain: Plain,
    runner: Runner,
    home: TempDir,
}

impl Player {
    fn start(request: Request, home: TempDir) -> Self {
        let plain = Plain::new();
        let runner =
            Runner::new(Store::new(home.path().into()), plain.jobs(), WallClock::default().clock(), request).unwrap();
        Self { plain, runner, home }
    }

    fn of(text: &str, part: Part) -> Self {
        Self::start(Request::Puzzle { puzzle: puzzle(text).into(), part, origin: Origin::Editor }, tempdir().unwrap())
    }

    fn at_stage(key: &str) -> Self {
        Self::start(Request::Stage(journey().stage_named(key).unwrap()), tempdir().unwrap())
    }

    fn say(&mut self, lines: impl AsRef<[u8]>) -> String {
        let mut output = Vec::new();
        self.plain.play(&mut self.runner, lines.as_ref(), &mut output, "").unwrap();
        String::from_utf8(output).unwrap()
    }

    /// What was typed and what was answered, by turns.
    fn transcript(&mut self, commands: &str) -> String {
        let opening = self.say("");
        commands.split("; ").fold(opening, |all, command| format!("{all}> {command}\n{}", self.say(command)))
    }
}

#[test]
fn transcripts() {
    let commands =
        "help; draw; look b1; leave A0; touch A0; touch A0; touch Z9; touch; dance; touch a1; hint; touch B0";
    insta::assert_snapshot!("hunt", Player::of(HUNT, Part::Toggles).transcript(commands));
    let commands = "touch A0; leave B1; undo; touch B1; look; touch B0";
    insta::assert_snapshot!("lesson", Player::at_stage("odd-couple").transcript(commands));
    let commands = "look 1; press 1, 3 times; hint; take back 1; leave 1; press 0; look";
    insta::assert_snapshot!("counters", Player::of("[#.] (0) (0,1) {3,2}", Part::Counters).transcript(commands));
    let said = Player::at_stage("clocking-in").say("press 2\nlook");
    assert!(said.contains("3 is off, and must be on") && said.contains("3 is on, and must be on"), "{said}");
    assert!(Player::at_stage("one-lever").say("").contains("needs the screen"));
    insta::assert_snapshot!("stones", Player::at_stage("molehill").transcript("draw; look D1; touch D1; touch E2"));
    insta::assert_snapshot!(
        "colours",
        Player::of("colours: 3\ngoal: 01/22\n12\n01\n", Part::Toggles).transcript("look A0")
    );
    let lock = "dials: 3 2\npositions: 1..3\ngoal: 2\nreverse: yes\nwrap: no\nA: B-\nB:\n";
    let commands = "press A; take back A; hint; press B; press b backwards; press B-; undo; look A; look";
    insta::assert_snapshot!("dials", Player::of(lock, Part::Toggles).transcript(commands));
    insta::assert_snapshot!("impossible", Player::of("10\n", Part::Toggles).transcript("hint; sweep"));
}

#[test]
fn typing_the_hints_back_wins_every_sort_of_stage() {
    for key in [
        "too-good",
        "ladybird",
        "both-tricks",
        "sign-writing",
        "honeycomb",
        "five-pillars",
        "switched-over",
        "count-to-four",
        "last-orders",
        "warm-up",
    ] {
        let mut player = Player::at_stage(key);
        for _ in 0..100 {
            let answer = player.say("hint");
            let Some(order) = answer.lines().find_map(|line| line.strip_prefix("Hint: ")) else { break };
            assert!(player.say(order).contains("Moves: "), "{key}: {order}");
        }
        assert_eq!(player.runner.win().map(|win| win.stars), Some(Stars::Solved), "{key}");
    }
}

#[test]
fn each_move_is_saved_and_a_win_is_scored() {
    let mut player = Player::of(HUNT, Part::Toggles);
    player.say("touch A1\nquit\ntouch B0\n");
    let mut player = Player::start(Request::Resume, player.home);
    let said = player.say("\u{feff}\r\n  TOUCH b0.\r\n");
    assert!(
        said.contains("as you left it") && said.contains("2 moves: exactly par. 3 of 3 stars, and flawless"),
        "{said}"
    );
    assert_eq!(Store::new(player.home.path().into()).wins().len(), 1);
}

#[test]
fn no_line_of_input_reaches_the_output_as_a_control_code() {
    let long = "x".repeat(500) + " touch A1\n";
    let said = Player::of(HUNT, Part::Toggles).say([b"\x1b[2J\nlook \x07\xff\n", long.as_bytes(), b"look"].concat());
    assert!(said.chars().all(|letter| letter == '\n' || !letter.is_control()), "{said:?}");
    assert!(!said.contains("Moves: 1") && said.ends_with("Moves: 0, Par: 2\n"), "{said}");
}

#[test]
fn commands_read_the_same_with_any_line_ending() {
    let said = |ending: &str| Player::of(HUNT, Part::Toggles).say(["touch A0", "", "undo", "look B1", ""].join(ending));
    assert!(said("\n").contains("B1 is"), "{}", said("\n"));
    assert_eq!([said("\r\n"), said("\r")], [said("\n"), said("\n")]);
}
