//! Fair scoring: the flawless mark, costs that are told in advance, and an Enter that is held or doubled.

use std::fs;

use super::*;
use crate::game::{Origin, Stars};
use crate::testing::TODAY;

const LIGHTS: &str = "110\n100\n000";

impl Player {
    fn is_flawless(&self) -> bool {
        self.session().records.progress.get(self.game().id()).unwrap().is_flawless
    }

    /// Presses Enter after each of these pauses, in milliseconds. No other time passes.
    fn enter_after(&mut self, pauses: impl IntoIterator<Item = u64>) -> &mut Self {
        self.is_watching = true;
        for pause in pauses {
            self.wait(pause).keys("enter");
        }
        self
    }

    /// Holds Enter down, on a keyboard that first repeats after `delay` and then at `interval`.
    fn hold_enter(&mut self, delay: u64, interval: u64) -> &mut Self {
        self.enter_after([2000, delay].into_iter().chain([interval; 30])).wait(2000)
    }
}

fn one_touch_from_a_win() -> Player {
    let mut player = Player::generated(Kind::Hunt, Level::Easy, 7);
    let names: Vec<String> = player.solution().into_iter().map(|button| player.name(button)).collect();
    player.touch(&names[1..].join(" ")).go_to(&names[0]);
    player
}

/// The puzzle of `text` as one whose score is kept for good.
fn scored(text: &str) -> Player {
    let puzzle = crate::testing::puzzle(text).into();
    Player::start(Request::Puzzle { puzzle, part: Part::Toggles, origin: Origin::Daily(TODAY) }, tempdir().unwrap())
}

#[test]
fn a_flawless_first_solve_is_marked_for_good() {
    let mut player = Player::of(HUNT);
    player.touch("A1");
    let mut player = player.crash_and_start(Request::Resume);
    player.win().shows("★★★ ✦").keys("r").hides("✦").follow_hints().hides("✦");
    let mut player = player.crash_and_start(piped(HUNT));
    assert!(player.is_flawless());
    player.visit("Statistics").shows("2 wins, 1 flawless ✦");
}

#[test]
fn taking_anything_back_keeps_the_stars_and_loses_the_mark() {
    for keys in ["u", "u U", "backspace", "space", "r", "r u", "e p"] {
        let mut player = Player::of(HUNT);
        player.touch("A1").keys(keys).win().shows("★★★").hides("✦");
        assert!(!player.is_flawless(), "{keys}");
    }
}

#[test]
fn the_mark_is_put_forward_after_the_stars_and_only_while_it_is_to_be_had() {
    let mut player = Player::generated(Kind::Hunt, Level::Easy, 1);
    player
        .keys("i")
        .win()
        .keys("n")
        .shows("★★★: win unaided")
        .hides("✦")
        .keys("space u")
        .win()
        .keys("n")
        .shows("✦: win");
    player.keys("space u").hides("✦").keys("n").win().keys("n").hides("✦");
}

#[test]
fn rubbing_out_a_note_takes_nothing_back() {
    Player::of(LIGHTS).keys("x u x x").win().shows("★★★ ✦");
}

#[test]
fn neither_a_replay_nor_a_better_finish_earns_the_mark() {
    let mut player = Player::of(HUNT);
    player.follow_hints().keys("r").win().shows("★★★").hides("✦");
    let mut player = player.crash_and_start(piped(HUNT));
    assert!(!player.win().shows("★★★").is_flawless());
    assert!(!Player::of(LIGHTS).touch("C0 C0 A2").shows("★★☆").keys("u u u").win().shows("★★★").is_flawless());
}

#[test]
fn deleting_the_save_wipes_neither_help_nor_having_begun() {
    type Delete = fn(&mut Player);
    let from_the_list: Delete = |player| _ = player.keys("n").visit("Saved games").keys("backspace backspace");
    let its_file: Delete = |player| fs::remove_dir_all(player.home.path().join("games")).unwrap();
    for delete in [from_the_list, its_file] {
        for (keys, verdict) in [
            ("i", "A hint showed where"),
            ("i i i", "1 hint used"),
            ("s esc", "The solution was used"),
            ("space", "★★★"),
        ] {
            let mut player = Player::of(HUNT);
            delete(player.keys(keys));
            let mut player = player.crash_and_start(piped(HUNT));
            assert!(!player.shows("Moves: 0").win().shows(verdict).is_flawless(), "{keys}");
            let mut player = player.crash_and_start(piped(HUNT));
            player.win().shows("★★★");
        }
    }
}

#[test]
fn deleting_the_save_of_an_earlier_release_wipes_no_hint() {
    let mut player = Player::of(HUNT);
    player.keys("i i i n");
    fs::remove_file(player.home.path().join("attempts.json")).unwrap();
    player.visit("Saved games").keys("backspace backspace");
    player.crash_and_start(piped(HUNT)).shows("You had help").win().shows("1 hint used");
}

#[test]
fn a_hint_in_another_running_copy_counts() {
    let mut player = Player::of(HUNT);
    let store = Store::new(player.home.path().into());
    let mut other = Runner::new(store, Jobs::new(Duration::MAX, || {}), crate::testing::clock(), piped(HUNT)).unwrap();
    other.send(Command::WholeHint);
    other.poll();
    other.finish(player.now);
    player.win().shows("1 hint used");
}

#[test]
fn in_a_hunt_a_second_touch_takes_the_first_back() {
    Player::of(HUNT).touch("C2").shows("Moves: 1").keys("space").shows("Moves: 0").win().shows("exactly par");
    Player::of(LIGHTS).touch("C0 C0").shows("Moves: 2");
}

#[test]
fn a_hint_says_what_its_move_will_cost_until_that_is_paid() {
    let mut player = Player::of(HUNT);
    player
        .keys("i")
        .shows("i again tells more")
        .keys("i")
        .shows("leaves you one")
        .keys("i space i i")
        .hides("one star");
}

/// Where the score is kept for good, or work with levers is at stake, no key but the hint's takes stars unasked.
#[test]
fn a_costly_key_asks_first() {
    let easy = formats::write(&Recipe { size: "4x4".parse().ok(), ..Recipe::default() }.generate().unwrap());
    let easy = easy.unwrap();
    let table = |player: &mut Player| {
        while let Some(button) = { player.game().lever_board().undecided().next() } {
            let name = player.name(button);
            player.go_to(&name).keys("b");
        }
        player.keys("v");
    };
    let mut costly = Vec::new();
    for (text, is_in_table) in [(HUNT, false), (&easy, false), (POJ, false), (MACHINES, false), (EXAMPLE, true)] {
        for start in [Player::of, scored] {
            for name in ["i", "s", "a", "b", "B", "v", "c", "C", "p", "end", "r", "w", "x", "tab"] {
                let mut player = start(text);
                if is_in_table {
                    table(&mut player);
                }
                player.keys(name).keys("tick tick");
                let has_one_star = player.session().win().is_some_and(|win| win.stars == Stars::Solved);
                if !has_one_star && !player.game().effort.had_help() {
                    continue;
                }
                let must_ask = is_in_table || player.session().origin().daily().is_some();
                assert!(name == "i" || !must_ask, "{name} did not ask");
                costly.push(name);
            }
        }
    }
    assert!(["i", "s", "a", "B", "v"].iter().all(|name| costly.contains(name)), "{costly:?}");
}

#[test]
fn a_held_enter_neither_skips_the_card_nor_plays_on_the_next_board() {
    for (delay, interval) in [(200, 20), (500, 33), (500, 83), (660, 40), (1000, 100)] {
        let mut player = one_touch_from_a_win();
        player.hold_enter(delay, interval).shows("Solved");
        assert!(player.hold_enter(delay, interval).hides("Solved").game().is_untouched());
        assert!(player.visit("Today").hold_enter(delay, interval).is_on("Play").game().is_untouched());
        player.win().hold_enter(delay, interval).is_on("Today");
    }
}

#[test]
fn a_doubled_enter_or_click_acts_once() {
    for pause in [0, 120, 290] {
        let mut player = one_touch_from_a_win();
        player.enter_after([0, pause]).wait(2000).shows("Solved");
        player.enter_after([0, pause]).wait(2000).hides("Solved").shows("Moves: 0");
    }
    let mut player = Player::of(HUNT);
    player.visit("Today").is_watching = true;
    player.click(25, 12).wait(150).click(25, 12).is_on("Play").shows("Moves: 0");
    player.wait(400).click(25, 12).shows("Moves: 1");
}

#[test]
fn a_deliberate_enter_works() {
    one_touch_from_a_win().enter_after([0, 1200]).hides("Solved").enter_after([1200]).shows("Moves: 1");
    one_touch_from_a_win().keys("space").enter_after([0]).hides("Solved");
    one_touch_from_a_win().enter_after([0, 500]).wait(120).hides("Solved");
    one_touch_from_a_win().enter_after([0, 500]).keys("space").hides("Solved").shows("Moves: 1");
    Player::of(LIGHTS).keys("left").enter_after([0, 0, 0, 0]).shows("Moves: 4");
}

#[test]
fn only_a_replay_can_be_your_best() {
    let mut player = Player::generated(Kind::Hunt, Level::Easy, 1);
    player.wait(60_000).win().hides("Your best!");
    player.keys("n").wait(30_000).win().hides("Your best!").shows("A record for easy hunt");
    player.keys("r").wait(90_000).win().hides("Your best!").keys("r").win().shows("Your best!");
}

#[test]
fn a_lesson_has_no_mark_and_stays_out_of_the_statistics() {
    let mut player = Player::start(stage("one-touch"), tempdir().unwrap());
    assert!(player.session().guide().is_lesson());
    player.win().shows("★★★").hides("✦");
    player.crash_and_start(piped(HUNT)).visit("Statistics").shows("0 wins").hides("with ★★★");
}

#[test]
fn the_clock_stands_still_while_the_window_is_without_the_focus() {
    let mut player = Player::of(EXAMPLE);
    player.keys("right");
    let before = player.game().effort.time;
    player.wait(2000).send(Event::FocusLost);
    player.wait(60_000).mouse(MouseEventKind::ScrollUp, 1, 1).wait(60_000).send(Event::FocusGained);
    player.wait(3000).keys("right").send(Event::FocusLost);
    player.wait(60_000).keys("left tick left");
    assert_eq!(player.game().effort.time - before, Duration::from_secs(6));
}
