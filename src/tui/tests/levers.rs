//! Levers on the board, and their table.

use std::collections::BTreeSet;

use super::*;
use crate::levers::Row;
use crate::tui::action::{Action, Spot};

const TOY: &str = "#.#.#\n.....\n##.##\n.....\n#.#.#\n";

impl Player {
    fn collapse(&mut self) -> &mut Self {
        while !self.screen().contains("Undecided: 0") {
            self.keys("tab b");
        }
        self
    }

    /// Does what the panel says, until it says `end`.
    #[track_caller]
    fn work_table_until(&mut self, end: &str) -> &mut Self {
        for _ in 0..400 {
            match self.screen() {
                screen if screen.contains(end) => return self,
                screen if screen.contains("'s row: ") => self.keys("space"),
                _ => self.keys("enter"),
            };
        }
        panic!("the table never says {end:?}:\n{}", self.screen());
    }

    pub(super) fn spot(&self, is_wanted: impl Fn(Spot) -> bool) -> (u16, u16) {
        let is_there = |&at: &_| matches!(self.app.view().action_at(at), Some(Action::Point(spot)) if is_wanted(spot));
        self.window.area.positions().find(is_there).unwrap().into()
    }
}

#[test]
fn the_hundred_eggs_are_won_by_hand_with_every_star() {
    let mut player = Player::of(UNIQUE);
    player.hides("+").keys("tab").shows("+4").hides("Levers:").keys("b").shows("Levers: 1").shows("decided 4 eggs");
    player.collapse().shows("v opens the table").keys("v").work_table_until("Solved!");
    player.shows("★★★").shows("Moves: 48").shows("Red: 0");
}

#[test]
fn after_one_column_by_hand_a_key_in_the_footer_clears_the_next_for_free() {
    let mut player = Player::of(UNIQUE);
    player.collapse().keys("v").hides("c clear").work_table_until("c clears the next");
    let open = player.session().game().table().open.count();
    player.shows("c clear a column").keys("c");
    assert!(player.session().game().table().open.count() < open);
    player.keys("C").work_table_until("Solved!").shows("★★★");
}

#[test]
fn thin_columns_take_fewer_keys() {
    let keys_to_win = |keys_to_take_a_row: &'static str| {
        let mut player = Player::of(UNIQUE);
        player.collapse().keys("v");
        let mut keys = 0;
        while !player.screen().contains("Solved") {
            let next = match player.screen() {
                screen if screen.contains("'s row: ") => "space",
                screen if !screen.contains("Adding row") => keys_to_take_a_row,
                _ => "enter",
            };
            keys += next.split(' ').count();
            assert!(player.keys(next).game().turns().len() < 200);
        }
        keys
    };
    assert!(keys_to_win("tab enter") < keys_to_win("enter"));
}

#[test]
fn a_lever_shows_its_net_effect_and_a_follower_cannot_be_touched() {
    let mut player = Player::of(EXAMPLE);
    player.keys("B").shows("Undecided: 0");
    let levers = player.game().position().levers().clone();
    for lever in levers.buttons() {
        let name = player.name(lever);
        let promised: BTreeSet<String> =
            player.go_to(&name).words_after("Toggles:").into_iter().filter(|name| name != "-").collect();
        let mut flipped = player.game().position().unmet().clone();
        flipped ^= player.keys("space").game().position().unmet();
        assert_eq!(flipped.iter().map(|cell| player.name(cell.button())).collect::<BTreeSet<_>>(), promised);
    }
    let follower = player.name(levers.followers()[0].button);
    let before = player.game().position().clone();
    player.go_to(&follower).shows(&format!("{follower} follows")).keys("space").shows("Pull a lever instead");
    assert_eq!(*player.keys("x b backspace").game().position(), before);
}

#[test]
fn the_cascade_links_each_follower_to_the_egg_that_it_keeps() {
    let mut player = Player::of(UNIQUE).with_pixels();
    player.keys("tab b tab b tab b tab b tab b tab b tab b tab");
    player.is_watching = true;
    player.keys("b");
    let mut told = BTreeSet::new();
    while player.app.next_tick().is_some() {
        told.insert(player.wait(100).words_after("Only ")[0].clone());
    }
    assert!(told.len() > 2, "{told:?}");
}

#[test]
fn undo_redo_and_a_crash_keep_levers_rows_and_pulls() {
    let mut player = Player::of(UNIQUE);
    player.collapse().keys("v enter enter enter esc down space");
    let position = player.game().position().clone();
    let turns = player.game().turns().len();
    for _ in 0..turns {
        player.keys("u");
    }
    player.hides("Levers:").shows("Moves: 0");
    for _ in 0..turns {
        player.keys("U");
    }
    assert_eq!(*player.game().position(), position);
    let mut player = player.crash_and_start(Request::Resume);
    assert_eq!(*player.game().position(), position);
    player.keys("v").work_table_until("Solved!").shows("★★★");
}

#[test]
fn guesses_are_taken_back_and_cannot_spoil_the_table() {
    let mut player = Player::of(UNIQUE);
    player.touch("A0 B0 C0 D0").keys("tab b").shows("taken back").touch("E5 E6").shows("Levers: 3");
    player.collapse().keys("v").work_table_until("Solved!").shows("Moves: 48");
}

#[test]
fn a_wrong_leave_is_named_and_can_be_made_a_lever() {
    let mut player = Player::of(UNIQUE);
    let name = player.name(player.solution()[20]);
    player.go_to(&name).keys("x").collapse().keys("v").work_table_until("no unfinished row");
    player.shows(&format!("decision on {name}")).keys("!").shows("Not proven").keys("esc");
    player.go_to(&name).keys("b v").work_table_until("Solved!");
}

#[test]
fn v_plays_by_itself_and_end_finishes_on_the_board() {
    let mut player = Player::of(WILD);
    player.is_watching = true;
    player.keys("v").shows("Undecided: 0").keys("p tick").shows("Operation 2").keys("p");
    let paused = player.game().turns().len();
    assert_eq!(player.keys("tick tick").game().turns().len(), paused);
    player.keys("p");
    for _ in 0..100 {
        player.keys("tick");
    }
    player.shows("Solved in 46").keys("esc").shows("Solved!").shows("Moves: 46").shows("★☆☆");

    for board in [WILD, EXAMPLE, NUMBERED, FLIP, HOLES] {
        let mut player = Player::of(board);
        let par = player.solution().len();
        player.keys("space right x v end").shows("Solved").shows(&format!("Moves: {par}"));
    }
    Player::generated(Kind::Eggs, Level::Easy, 1).keys("v end").shows("Solved");
    Player::generated(Kind::Knots, Level::Hard, 1).keys("v end").shows("Solved");
}

#[test]
fn playing_asks_first_when_it_would_spoil_work_done_unaided() {
    let mut player = Player::of(UNIQUE);
    player.collapse().shows("v table").keys("v").shows("p watch").keys("p").shows("leaves you one star").keys("n tick");
    assert!(!player.game().effort.had_help());
    player.keys("p y tick esc").shows("Solved!").shows("★☆☆");
}

#[test]
fn quiet_rows_pass_between_solutions_and_the_shortest_is_marked() {
    let mut player = Player::of(WILD);
    player.collapse().keys("v").work_table_until("Solved");
    if player.screen().contains("Solved!") {
        player.shows("v: its other solutions").keys("v");
    }
    while player.game().position().table(player.game().puzzle()).quiet.count() < 3 {
        let open = player.game().position().table(player.game().puzzle()).open.lowest().unwrap();
        let (column, row) = player.spot(|spot| spot == Spot::Handle(open));
        player.click(column, row);
        while player.screen().contains("Adding row") {
            player.keys("enter");
        }
    }
    player.keys("esc v").shows("A quiet pattern!");
    while player.game().position().moves() == 46 {
        player.keys("space").shows("Red: 0");
    }
    player.shows("The shortest has 46").shows("marked *").keys("end").shows("yours to find");
    let best = player.session().advisor().best().unwrap().presses.clone();
    for quiet in player.game().position().rows_to(&best, player.game().puzzle()).unwrap().iter() {
        let (column, row) = player.spot(|spot| matches!(spot, Spot::Square(row, _) if row == quiet));
        player.click(column, row);
    }
    player.shows("Solved!").shows("46 moves").shows("★★★");
}

#[test]
fn an_impossible_board_is_claimed_and_ends_in_its_ringed_proof() {
    let mut player = Player::of(UNSOLVABLE);
    player.collapse().hides("The proof is ringed").keys("v !").shows("Not proven");
    player
        .keys("down up")
        .work_table_until("no unfinished row")
        .keys("!")
        .shows("Proven impossible!")
        .shows("★★★")
        .hides("Solved");
    player.shows("The proof is ringed").shows("No solution");
    assert_eq!(player.board().matches('(').count(), player.game().position().proof().unwrap().count());
    player.keys("esc").hides("Proven impossible!");
}

#[test]
fn a_sum_is_previewed_and_the_mouse_pulls_and_combines() {
    let mut player = Player::of(TOY);
    player.keys("a").shows("v makes").keys("v");
    let [a, b] = [0, 1].map(|number| Row::numbered(number).unwrap());
    let (column, row) = player.spot(|spot| spot == Spot::Handle(a));
    player.click(column, row).shows("Adding row a");
    let (column, row) = player.spot(|spot| spot == Spot::Handle(b));
    player.mouse(MouseEventKind::Moved, column, row).shows("■  ×  ×  ·  +").click(column, row);
    assert_eq!(player.game().position().levers().levers_of(b).len(), 2);
    assert!(!player.game().effort.had_help());
}

#[test]
fn a_held_row_is_only_offered_the_columns_that_it_can_clear() {
    let mut player = Player::of(TOY);
    player.keys("v enter").shows("Adding row b").keys("right right right right").shows("C0.");
}

#[test]
fn a_win_by_the_first_cascade_is_the_sweeps() {
    Player::generated(Kind::Eggs, Level::Easy, 1).keys("b").shows("The sweep did it all").hides("(par");
    Player::of("0000\n0100\n1110\n0100\n").keys("v").shows("The sweep did it all");
}

#[test]
fn followers_keep_to_the_aim_when_the_board_passes_through_the_other_colour() {
    let mut player = Player::of("goal: same\n00\n11\n");
    for key in "b space right space esc left space".split(' ') {
        let position = player.keys(key).game().position();
        let colours: BTreeSet<u64> = position.levers().followers().iter().map(|it| position.value(it.keeps)).collect();
        assert!(
            colours.len() <= 1 && position.levers().followers().iter().all(|it| !position.unmet().contains(it.keeps))
        );
    }
}

#[test]
fn eighteen_levers_fit_and_more_scroll() {
    let lights = |size: &str| {
        let recipe = Recipe { kind: Kind::Lights, level: Level::Wild, size: size.parse().ok(), ..Recipe::default() };
        Player::start(Request::Recipe(recipe, Part::Toggles), tempdir().unwrap())
    };
    let mut player = lights("18x6");
    player.keys("v").shows("Levers: 18").shows("Undecided: 0");
    let is_shown = |player: &Player, row: Row| player.spot(|spot| spot == Spot::Handle(row)).1 < 23;
    assert!(player.game().position().levers().rows().iter().all(|row| is_shown(&player, row)));
    assert!(!player.screen().lines().take(6).any(|line| line.chars().skip(38).any(|sign| "»▼".contains(sign))));

    let mut player = lights("30x6");
    player.keys("v").shows("» ▼");
    for _ in 0..30 {
        player.keys("down right");
    }
    player.shows("« ▲");
}

#[test]
fn beside_levers_the_hint_offers_another_and_then_guides_through_the_table() {
    let mut player = Player::of(UNIQUE);
    player.keys("b i").shows("is the best lever").shows("b makes it a lever");
    player.hides("Hint:").keys("b").shows("Levers: 2").keys("B y i").shows("Enter takes it").shows("Space pull");
    player.keys("i").shows("Hint: touch").shows("Space touch").follow_hints().shows("Moves: 48");
}

#[test]
fn a_hint_steers_round_a_longer_solution() {
    let mut player = Player::of("A0 B1\nA0 B1\nB0 A1 B1\nA1 B0\nB1\n");
    player.keys("b right up b space i i space").hides("Solved").follow_hints().shows("Moves: 1");
}

#[test]
fn games_without_levers_say_why() {
    Player::of(HUNT).keys("b").shows("no bookkeeping").keys("v").shows("no bookkeeping").hides("Levers");
    Player::of(COLOURS).keys("B").shows("for two colours");
    Player::of(MACHINES).keys("v").shows("a table already");
}

#[test]
fn the_worked_example_of_the_manual_goes_as_it_says() {
    let mut player = Player::of(include_str!("../../../puzzles/samples/eggs-3x3.txt"));
    player
        .go_to("A2")
        .keys("b")
        .shows("decided 1 egg")
        .go_to("A0")
        .keys("b")
        .shows("decided 3 eggs")
        .go_to("B0")
        .keys("b");
    let followers = player.game().position().levers().followers().to_vec();
    let links: Vec<String> =
        followers.iter().map(|it| format!("{}>{}", player.name(it.button), player.name(it.keeps.button()))).collect();
    assert_eq!(links.join(" "), "A1>A2 B1>A0 B2>A1 C2>B2 C0>B0 C1>C0");
    let squares = |player: &Player| {
        let table = player.game().position().table(player.game().puzzle());
        let layout = player.game().puzzle().layout();
        table.rows().into_iter().map(|row| layout.names(table.flipped_by(row))).collect::<Vec<_>>()
    };
    assert_eq!(squares(&player), ["B1 C1 C2", "B1 C2", "B1 C1"]);
    assert_eq!(squares(player.keys("v up up enter enter")), ["C2 B1 C1", "B1 C1", "C1"]);
    player.shows("Red: 1").keys("space").shows("C1 is red").keys("space").shows("Solved!").shows("Moves: 8");
}
