//! Copying in the dials of another game by watching them.

use std::fs;

use insta::assert_snapshot;

use super::*;
use crate::testing::puzzle;

/// From the home to the form, and through it with these answers.
const SEPARATE: &str = "down right enter down down enter";
const ROW: &str = "down right enter down enter";
const COMPASS_FORM: &str = "3 enter 3 enter 6 enter enter enter enter enter enter";
const COMPASS_ENTRIES: &str = "5 2 2  0 0 2  0 4 3  1 4 4";
const COMPASS: &str = "dials: 1 4 4\npositions: 6\nS1: A B-2\nS2: B-2 C\nS3: A C\n";

fn at_home() -> Player {
    let mut player = Player::of(EXAMPLE);
    player.keys("m");
    player
}

fn compass(entries: &str) -> Player {
    let mut player = at_home();
    player.keys(SEPARATE).keys(COMPASS_FORM).keys(entries);
    player
}

/// Presses the keys on the home, and says how many they were.
#[track_caller]
fn keys_to_answer(keys: &[&str], expected: &str) -> usize {
    let keys = keys.join(" ");
    let mut player = at_home();
    player.keys(&keys).is_on("A shortest solution");
    assert_eq!(**player.game().puzzle(), puzzle(expected));
    keys.split_whitespace().count()
}

#[test]
fn a_compass_is_answered_in_under_forty_keys() {
    assert_eq!(keys_to_answer(&[SEPARATE, COMPASS_FORM, COMPASS_ENTRIES, "enter"], COMPASS), 30);
}

#[test]
fn a_box_of_eight_lights_is_answered_in_under_a_hundred_keys() {
    let seen = "10110010 01010010 00100010 00011010 00000110 00001000 00001111 10001100 01001101";
    let entries = seen.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let form = "8 enter 8 enter 2 enter enter enter";
    let lights = "dials: 0 1 0 0 1 1 0 1\npositions: 2\n\
                  S1: A B C\nS2: B C D\nS3: C D E\nS4: D E F\nS5: E F G\nS6: F G H\nS7: G H A\nS8: H A B\n";
    assert_eq!(keys_to_answer(&[SEPARATE, form, &entries, "enter"], lights), 87);
}

#[test]
fn dials_of_two_positions_are_shown_as_lights() {
    let mut player = at_home();
    player.keys(SEPARATE).keys("3 enter 2 enter 2 end enter 1 0 1").shows("type the lights").hides("↓").hides("◆");
}

#[test]
fn a_space_after_a_row_of_lights_flips_the_first_unless_spaces_part_the_positions() {
    let form = "3 enter 1 enter 2 end enter";
    keys_to_answer(&[SEPARATE, form, "0 0 0  space right space enter", "enter"], "dials: 1 1 0\npositions: 2\nS1: A B");
    let spaced = "0 space 0 space 0 space  1 space 1 space 0 space";
    keys_to_answer(&[SEPARATE, form, spaced, "enter"], "dials: 1 1 0\npositions: 2\nS1: A B");
}

#[test]
fn a_plate_that_seems_to_move_two_steps_is_doubted() {
    let mut player = at_home();
    player.keys(ROW).keys("enter 7 enter right enter right enter right enter 4 enter enter");
    player.keys("2 7 4 1  3 6 enter  3 7 6 enter  x  3 7 4 2  3 7 4 3");
    player.shows("The steps of C look odd").shows("Most likely C after B is 5, not 6");
}

#[test]
fn cubes_have_facings_and_one_cannot_be_hit() {
    let form = "3 enter enter right right enter enter enter left enter enter";
    let cubes = "dials: E W W\npositions: N/E/S/W\ngoal: same\nA: B\nB: C\n";
    keys_to_answer(&[ROW, form, "n e S  e s enter  right w w  x", "enter"], cubes);
}

#[test]
fn clocks_take_two_digits() {
    let form = "2 enter 2 enter 1 2 enter right enter enter enter 1 2 enter enter";
    let clocks = "dials: 1 4\npositions: 1..12\ngoal: 12\nS1: A B\nS2: B+3\n";
    keys_to_answer(&[SEPARATE, form, "1 2 space 1 2  1 space 1 enter  right 4", "enter"], clocks);
}

#[test]
fn a_lock_is_pushed_the_way_that_it_will_go() {
    let mut player = at_home();
    player.keys(ROW).keys("3 enter 7 enter right enter right enter right enter 4 enter enter 4 1 7");
    player.shows("move A one step towards 7").keys("x").shows("move A one step towards 1").keys("x");
    player.shows("move B one step towards 7").keys("4 2 7").shows("move C one step towards 1").keys("4 2 6");
    player.shows("move A one step towards 7").keys("5 3 7");
    assert_snapshot!("lock", player.screen());
    let lock = "dials: 5 3 7\npositions: 1..7\ngoal: 4\nreverse: yes\nwrap: no\nA: B C\nB:\nC:\n";
    assert_eq!(**player.keys("enter").game().puzzle(), puzzle(lock));
}

#[test]
fn the_answer_and_the_questions_lead_back_to_the_entries() {
    let mut player = compass(COMPASS_ENTRIES);
    let entries = player.screen();
    assert_eq!(player.keys("enter").is_on("A shortest solution").keys("esc").screen(), entries);
    assert_eq!(player.keys("esc").shows("Keep your game").keys("enter").screen(), entries);

    player.keys("esc").select("Positions").keys("4 end enter").shows("Begin them afresh?").keys("n");
    assert_eq!(player.select("Positions").keys("6 end enter").screen(), entries);
    player.keys("2 2 4 enter");
    assert_eq!(player.game().puzzle().first_part().starts(), [2, 2, 4]);
}

#[test]
fn a_wrong_entry_is_named_and_put_right_with_the_others_kept() {
    let mut player = compass("5 2 2  0 1 2  0 4 3  1 4 4");
    player.shows("No solution. Most likely B after S1 is 0, not 1.");
    assert_snapshot!("suspect", player.screen());
    player.keys("enter").is_on("Copy dials").shows("cannot be won").keys("i 0 enter").is_on("A shortest solution");
    assert_eq!(**player.game().puzzle(), puzzle(COMPASS));
}

#[test]
fn a_slip_that_leaves_a_solution_is_doubted_and_a_check_finds_it() {
    let mut player = compass("5 2 2  0 0 2  0 4 3  1 5 4");
    player.shows("The steps of B look odd").keys("enter").is_on("A shortest solution").keys("esc");
    player.shows("S3 once").keys("2 4 5").shows("S3 cannot have turned B").shows("Most likely B after S3 is 4");
}

#[test]
fn a_value_out_of_range_is_refused() {
    compass("").hides("✓");
    compass("5 6").shows("There is no position 6: B has 0 to 5.").keys("2 2").shows("switch S1");
    for (form, refusal) in [
        ("2 7", "from 1 to 26"),
        ("down 0", "from 1 to 64"),
        ("down down 1", "from 2 to 1,000"),
        ("up up 4", "the goal is 4, but the positions are 0 to 3"),
        ("2 0 down down down down right", "50 million"),
    ] {
        at_home().keys(SEPARATE).keys(form).keys("end enter").shows(refusal).shows("Keep your game");
    }
}

#[test]
fn the_puzzle_is_copied_saved_and_played() {
    let mut player = compass(COMPASS_ENTRIES);
    let path = player.home.path().join("compass.txt");
    player.keys("c").shows("S2: B-2 C+1").keys("esc f").paste(path.to_str().unwrap()).keys("enter").shows("Saved as");
    assert_eq!(puzzle(&fs::read_to_string(&path).unwrap()), puzzle(COMPASS));
    assert_eq!(**player.keys("p").is_on("Play").game().puzzle(), puzzle(COMPASS));
}

#[test]
fn entries_that_are_cut_short_go_on_from_the_saved_games() {
    let mut player = compass("5 2 2  0 0 2").crash_and_start(Request::Resume);
    player.visit("Saved games").choose("from the editor").keys("e").shows("switch S2").keys("0 4 3  1 4 4 enter");
    assert_eq!(**player.game().puzzle(), puzzle(COMPASS));
}

#[test]
fn dials_that_are_pasted_or_edited_open_as_entries() {
    for way in ["down right enter", "down right enter enter", ROW, "esc e"] {
        let mut player = at_home();
        player.keys(way).paste(COMPASS).is_on("Copy dials").shows("S1 turns").keys("enter");
        assert_eq!(**player.game().puzzle(), puzzle(COMPASS));
    }
    Player::of(EXAMPLE).keys("e space").paste(COMPASS).is_on("Copy dials").keys("esc").is_on("Editor");
    at_home().keys("down right enter").paste("010\n111\n010").is_on("Editor").shows("Par: 1");

    Player::of(COMPASS).keys("e up up up up + c").shows("S1: A+2 B-2");
    compass("").paste("5, 2, 2\n0 0 2\n043 144").shows("That is enough");
}

#[test]
fn no_keys_and_no_size_break_the_entries() {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    let keys = "left right up down space enter tab backspace delete 0 1 1 2 3 n + - * x X i u esc";
    let keys: Vec<&str> = keys.split_whitespace().collect();
    let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    for form in ["3 enter 3 enter 1 2", "2 enter 2 enter 3 enter enter right enter right enter left left", "2 6"] {
        let mut player = at_home();
        player.keys(SEPARATE).keys(form).keys("end enter");
        for step in 0..300 {
            match *keys.choose(&mut random).unwrap() {
                "esc" => player.keys("esc enter"),
                key => player.keys(key),
            };
            if player.app.screen_name() != "Copy dials" {
                player.keys("esc");
            }
            player.is_on("Copy dials").resize(40 + step % 50, 16 + step % 17);
        }
    }
}
