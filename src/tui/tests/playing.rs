//! Playing each kind of puzzle.

use crossterm::event::KeyEventKind;

use super::*;

#[test]
fn a_dead_end_is_named_unless_the_counts_are_hidden() {
    let mut player = Player::of("B0\nA0 B0\nB0");
    player.keys("x right x").shows("B0 is red and no").keys("# #").hides("B0 is red");
}

#[test]
fn a_new_puzzle_is_as_large_as_the_numbered_one_before_it() {
    let rules: String = (0..8).map(|egg| format!("{egg}: {egg}\n")).collect();
    Player::of(&format!("1 0 0 1 0 0 1 1\n{rules}")).keys("n").shows("easy 4x2 eggs");
}

#[test]
fn a_narrow_window_holds_ten_rows_and_a_whole_hint() {
    let mut player = Player::of(WILD);
    player.resize(50, 18).shows("Turn every egg white").hides("┄").shows("Space touch");
    player.keys("space").resize(40, 16).keys("i i").shows("Hint: ").shows("Space plays it");
}

#[test]
fn the_cursor_lists_what_it_toggles_and_who_toggles_it() {
    let mut player = Player::of(EXAMPLE);
    player.shows("Red: 10").shows("Par: 8").shows("Cursor: A0").shows("Toggles: A0 B0 B1 A2");
    player
        .keys("left down")
        .shows("Cursor: A0")
        .keys("l k up right")
        .shows("Cursor: C2")
        .keys("L K")
        .shows("Cursor: E4");
    player.go_to("d0").keys("w").shows("Flipped by: D0 C1 D1 D2");
    player.go_to("C1").keys("x").go_to("D1").keys("space").go_to("D0").shows("Flipped by: D0 D2");
    player.keys("c").go_to("E1").shows("Comparing D0 E1").shows("D0 E0").keys("esc").shows("Toggles: E1");
    player.go_to("Z9").shows("Nothing here is called").shows("Cursor: E1");
}

#[test]
fn touches_marks_restarts_and_new_puzzles_are_undone_and_redone() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space").shows("Red: 12").shows("Moves: 1").keys("right x r").shows("Moves: 0").shows("Red: 10");
    player.keys("u").shows("Red: 12").keys("u u").shows("Moves: 0").keys("U ctrl-r").shows("Moves: 1");
    assert_eq!(player.game().position().decided().count(), 2);
    player.keys("n").shows("easy 5x5 eggs").shows("Moves: 0").keys("u").shows("Red: 12").shows("Moves: 1");
    player.keys("U").shows("easy 5x5 eggs");
    player.keys("x");
    player.crash_and_start(Request::Resume).shows("easy 5x5 eggs").keys("u u").shows("Red: 12").shows("Moves: 1");
}

#[test]
fn the_win_card_compares_with_par_and_owns_up_to_help() {
    let mut player = Player::of(EXAMPLE);
    for egg in "A1 D2 D1 C4 C3 A2 C0 E2 D3 B2".split(' ') {
        player.hides("Solved").go_to(egg).keys("space");
    }
    player
        .shows("Solved")
        .shows("Red: 0")
        .shows("10 moves: 2 over par of 8")
        .shows("No hints or solution used")
        .shows("★★☆");
    player
        .keys("space")
        .shows("Moves: 10")
        .keys("r")
        .follow_hints()
        .shows("exactly par")
        .shows("hints used")
        .shows("Personal best: 10");
}

#[test]
fn hints_win_every_kind_of_board_after_mistakes() {
    for text in [WILD, NUMBERED, POJ, FLIP] {
        Player::of(text).keys("space right space up space right x").follow_hints();
    }
}

#[test]
fn a_hint_first_shows_where_to_look_and_points_out_mistakes_before_that() {
    let mut player = Player::of("B0\nA0 B0\nB0");
    player.keys("right i").shows("i again").hides("Hint:").shows("Cursor: B0");
    player.keys("i").shows("Hint: touch B0").shows("First white A0").keys("left").shows("Move to B0").hides("plays it");
    player.keys("x").hides("Hint:");
    player.keys("right x left i i").shows("Hint: touch B0").shows("Mistake");
    let mut player = Player::generated(Kind::Hunt, Level::Easy, 1);
    player.touch("A0").keys("i").shows("One of your moves").touch("J9").keys("i").shows("2 of your moves");
}

#[test]
fn a_solution_is_stepped_both_ways_and_kept_or_left() {
    let mut player = Player::of(WILD);
    player.keys("s").shows("Step 0/46").keys("right space right left").shows("Step 2/46").hides("Solved");
    player.keys("esc").shows("Moves: 0").shows("Red: 35");
    player.keys("s p tick tick").shows("Step 3/46").keys("p enter").shows("Moves: 3");
    player.keys("s").shows("Step 0/43").keys("end").shows("Step 43/43").keys("enter");
    player.shows("46 moves: exactly par").shows("The solution was used");
}

#[test]
fn an_unsolvable_puzzle_says_so_and_gives_no_hint() {
    Player::of(UNSOLVABLE)
        .shows("No solution")
        .shows("ringed")
        .hides("Par:")
        .keys("i")
        .hides("Hint:")
        .keys("s")
        .hides("Step");
}

#[test]
fn counters_take_repeat_counts_and_show_overshoot() {
    let mut player = Player::of(MACHINES);
    player.keys("] tab").shows("part 2").shows("Par: 301").keys("3 0 5").shows("Repeat: 305").keys("space").shows("+4");
    player.keys("i i").shows("Hint: take back 0").shows("304 times").keys("3 0 3 backspace backspace");
    player
        .shows("Moves: 1")
        .keys("s")
        .shows("Next: press 2, 300")
        .keys("right")
        .shows("Step 1/1")
        .keys("enter")
        .shows("Solved")
        .shows("exactly par");
}

#[test]
fn a_gauge_is_nothing_to_press_and_keeps_its_figures_apart() {
    let mut player = Player::of("[##########] (0,1,2,3,4,5,6,7,8,9) {1,1,1,1,1,1,1,1,1,1}");
    player.keys("tab").click(25, 6).shows("Moves: 0").keys("space").shows("Solved");
    player.keys("u 9 9 9 space").shows("+998 +998");
}

#[test]
fn a_file_of_machines_keeps_each_game_and_lists_those_won() {
    let mut player = Player::of(MACHINES);
    player.shows("Puzzle 1/3").keys("space").follow_hints().keys("tab down 9 space").follow_hints();
    player.keys("] space ]").shows("Puzzle 3/3").shows("No solution").keys("]").shows("last puzzle");
    player.keys("[").shows("Moves: 1").keys("f").shows("par 2 ★☆☆").shows("no solution ☆☆☆");
}

#[test]
fn the_list_of_a_long_file_goes_to_a_typed_number_and_shows_its_par() {
    let machines: String = (1..=2000).map(|target| format!("[#] (0) {{{target}}}\n")).collect();
    let mut player = Player::of(&machines);
    player.keys("f").shows("par 3 ☆☆☆").keys("1 5 7 0").shows("Go to: 1570").shows("▸ 1570").shows("par 1570 ☆☆☆");
    player.keys("backspace").shows("▸  157").keys("down 9").shows("▸    9");
    player.keys("9 9 9").shows("the last is 2000").shows("▸ 2000").keys("enter").is_on("Puzzles");
    player.keys("5 7 enter").shows("Puzzle 57/2000");
}

#[test]
fn a_large_board_scrolls_and_points_at_highlights_out_of_sight() {
    let recipe =
        Recipe { kind: Kind::Lights, size: "40x40".parse().ok(), rule: "torus".parse().ok(), ..Recipe::default() };
    let mut player = Player::start(Request::Recipe(recipe, Part::Toggles), tempdir().unwrap());
    player.shows("Toggles: A0 B0 AN0 A1 A39").shows("▲").shows("»").hides(" AN ");
    player.go_to("AN39").shows("▼").shows("«").shows("AM AN").hides("▲");
}

#[test]
fn the_mouse_points_touches_marks_and_presses_footer_keys() {
    let mut player = Player::of(WILD);
    player.mouse(MouseEventKind::Moved, 49, 2).shows("Cursor: J9").click(9, 20).shows("Cursor: B0").shows("Moves: 1");
    player.mouse(MouseEventKind::Down(MouseButton::Right), 4, 18).shows("Cursor: A1");
    assert!(player.game().position().is_left(player.session().cursor()));
    player.click(u16::MAX, u16::MAX).click(60, 20).shows("Moves: 1").shows("? help");
    let help = player
        .screen()
        .lines()
        .last()
        .and_then(|footer| Some(footer[..footer.find("? help")?].chars().count()))
        .unwrap();
    player.click(help as u16, 23).is_on("Help");
}

#[test]
fn releases_and_pasted_text_are_not_commands() {
    let mut player = Player::of(EXAMPLE);
    player.keys("space").send(Event::Key(KeyEvent { kind: KeyEventKind::Release, ..key("space") }));
    assert_eq!(player.send(Event::Paste("rn q".into())), Effect::Draw);
    player.shows("Moves: 1").shows("Not opened");
    assert_eq!(player.send(Event::Key(key("esc"))), Effect::Draw);
    assert_eq!(player.keys("g").send(Event::Key(key("q"))), Effect::Draw);
    assert_eq!(player.send(Event::Key(key("ctrl-c"))), Effect::Quit);
}

#[test]
fn a_better_finish_after_undoing_improves_the_best_and_a_restart_before_it_can_be_undone() {
    let mut player = Player::of("110\n100\n000");
    player
        .touch("C0 C0 C1 C1 A2")
        .shows("5 moves")
        .keys("u u u r u")
        .shows("Moves: 2")
        .touch("A2")
        .hides("Personal best");
    assert_eq!(player.session().records.progress.get(player.game().id()).unwrap().fewest_moves, Some(3));
    assert_eq!(player.session().records.wins.len(), 1);
}
