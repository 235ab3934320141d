//! Colours, goals and shapes, and copying in a board from another game.

use super::*;
use crate::testing::puzzle;

fn copying() -> Player {
    let mut player = Player::of(EXAMPLE);
    player.visit("Solve a board").keys("enter");
    player
}

#[test]
fn a_board_with_no_solution_stays_in_the_editor_until_it_is_put_right() {
    let mut player = copying();
    player
        .choose("Start")
        .is_on("Editor")
        .shows("5x5 lights, cross")
        .shows("Cursor: A4")
        .keys("space")
        .shows("No solution");
    player.keys("s").is_on("Editor").shows("has no solution").keys("p").is_on("Editor");
    player
        .keys("right space left down space")
        .shows("Par: 1")
        .keys("s")
        .shows("Answer: 1 touch")
        .keys("tab")
        .shows("Step 0/1")
        .shows("Next: touch A4");
}

#[test]
fn colours_are_typed_row_by_row_and_a_press_is_taken_back() {
    let mut player = copying();
    player.keys("3 down 3").set("Colours", "3").set("Goal", "all 1").keys("enter").shows("3 colours, goal: all 1");
    player.keys("2 2 1 2 1 2 backspace 1 1 1 7").shows("has 3 colours").keys("1").shows("Par: 2").keys("p");
    player
        .shows("Turn every light to 1")
        .shows("Wrong: 3")
        .touch("A2 B0")
        .shows("Moves: 2")
        .keys("backspace")
        .shows("Moves: 1");
    player.touch("A2").shows("exactly par");
}

#[test]
fn a_pasted_board_takes_the_choices_of_the_form_or_describes_itself() {
    let mut player = copying();
    player.set("Colours", "4").set("Rule", "hex").paste(" 1 1\r1 1 1\r 1 1").is_on("Editor").shows("Par: 3");
    copying().keys("enter").paste(PILLARS).shows("5 numbered lights").shows("Par: 5").keys("u").shows("5x5 lights");
    copying().keys("3 down 3 enter").paste("010111010").shows("3x3 lights").shows("Par: 1");
    copying().keys("enter").paste("101\n01\n101").keys("n").shows("line 2").shows("5x5 lights");
}

#[test]
fn a_goal_picture_and_holes_are_painted_saved_and_shown_beside_the_board() {
    let mut player = copying();
    player.keys("3 down 3").set("Goal", "a picture").keys("enter o tab").shows("This is the goal");
    player.keys("1 0 1 1 1 0 1 0 tab").shows("Wrong: 5").shows("Par: 1");
    let path = player.home.path().join("mine.txt");
    player
        .keys("S")
        .paste(path.to_str().unwrap())
        .keys("enter esc esc esc esc")
        .visit("Open a file")
        .paste(path.to_str().unwrap());
    player.keys("enter").shows("mine.txt").shows("Match the goal").shows("● ● ●").go_to("A2").shows("Nothing here");
    player.touch("B1").shows("Solved");
}

#[test]
fn hints_and_stepping_win_every_new_kind_and_its_save_comes_back() {
    for text in [COLOURS, HEXAGON, HOLES, PILLARS] {
        let mut player = Player::of(text);
        player.keys("space right space up space");
        let position = player.game().position().clone();
        let mut player = player.crash_and_start(Request::Resume);
        assert_eq!(*player.shows("Wrong: ").game().position(), position);
        player.follow_hints().keys("r s end enter").shows("Solved").shows("exactly par");
    }
}

#[test]
fn a_flip_board_is_to_be_lit() {
    Player::of(FLIP).shows("Turn every light on").shows("Wrong: ");
}

#[test]
fn a_goal_is_typed_from_its_first_cell_as_the_board_is() {
    let mut player = copying();
    player.keys("4 down 1 down 3").set("Goal", "a picture").keys("enter 0 2 1 0 tab 2 2 1 0 s");
    assert_eq!(**player.shows("Answer: ").game().puzzle(), puzzle("colours: 3\ngoal: 2210\n0210"));
}

#[test]
fn a_digit_too_many_overwrites_nothing_and_backspace_leads_to_the_last_cell() {
    let mut player = copying();
    player.keys("3 down 1 enter 0 1 1 0").shows("one digit more").shows("Lit: 2");
    player.keys("backspace 0").shows("Lit: 1").keys("backspace backspace 0").shows("Lit: 0");
}

#[test]
fn a_number_out_of_range_is_shown_as_typed_and_refused() {
    const COLOURS: &str = "from 2 to 10";
    const CELLS: &str = "past the limit";
    let lights = || Player::generated(Kind::Lights, Level::Easy, 1);
    for (form, field, number, refusal) in [
        ("A grid of lights", "Colours", "12", COLOURS),
        ("A grid of lights", "Colours", "1", COLOURS),
        ("A grid of lights", "Colours", "258", COLOURS),
        ("A grid of lights", "Width", "0", "at least one cell"),
        ("A grid of lights", "Height", "1234567", CELLS),
        ("New game", "Colours", "12", COLOURS),
        ("New game", "Width", "18446744073709551619", CELLS),
        ("New game", "Seed", "18446744073709551616", "a seed is at most"),
    ] {
        let mut player = if form == "New game" { lights() } else { copying() };
        if form == "New game" {
            player.visit(form);
        }
        player.select(field);
        for digit in number.chars() {
            player.keys(&digit.to_string());
        }
        player.keys("up enter").is_on(form).shows(refusal).keys("down").shows(&format!("◂ {number} ▸"));
    }
    assert_eq!(lights().visit("New game").select("Colours").keys("1 0 enter").game().puzzle().colours().count(), 10);
}
