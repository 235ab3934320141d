//! The main job: a board is brought, hinted touch by touch, stepped through, and its answer is handed in.

use super::*;

const CONTEST: [&str; 5] = ["★", "☆", "Time", "star", "cost"];

impl Player {
    #[track_caller]
    fn hides_all(&mut self, texts: &[&str]) -> &mut Self {
        for text in texts {
            self.hides(text);
        }
        self
    }

    /// Presses `i` and Space until the board is won, and returns how often.
    #[track_caller]
    fn win_by_hints(&mut self) -> u64 {
        let mut hints = 0;
        while !self.game().position().is_solved() {
            let order = format!("Hint: {}", self.game().genre().words.touch);
            self.keys("i").hides_all(&["leave", "no short reason", "ringed"]);
            let name = self.name(self.session().cursor());
            self.shows(&format!("{order} {name}")).keys("space");
            hints += 1;
            assert!(hints < 500);
        }
        hints
    }

    fn copied(&self) -> &str {
        self.frame.offer.as_deref().unwrap()
    }
}

#[test]
fn par_hints_win_wild_eggs_and_any_brought_board_in_par() {
    let brought = [UNIQUE, WILD, EXAMPLE, NUMBERED, POJ, FLIP, COLOURS, HEXAGON, HOLES, PILLARS, MACHINES];
    let wild = [Player::generated(Kind::Eggs, Level::Wild, 5), Player::of(UNIQUE)];
    for mut player in brought.map(Player::brought).into_iter().chain(wild) {
        let par = player.session().advisor().fewest().unwrap();
        assert_eq!(player.win_by_hints(), par);
        player.shows("Solved").shows("exactly par");
    }
}

#[test]
fn after_wrong_touches_the_hints_take_the_fewest_that_are_left() {
    let mut player = Player::brought(UNIQUE);
    let solution = player.solution();
    let wrong = player.game().puzzle().wiring().buttons().filter(|button| !solution.contains(button)).take(3);
    let names: Vec<String> = wrong.chain([solution[0]]).map(|button| player.name(button)).collect();
    player.touch(&names.join(" ")).keys("i").shows("This undoes a touch").shows("takes 50");
    assert_eq!(player.win_by_hints(), 50);
}

#[test]
fn space_plays_a_hint_on_counters_even_if_that_takes_presses_back() {
    let mut player = Player::brought("[#.] (0) (0,1) {30,12}\n");
    player.keys("tab 2 5 space i").shows("Hint: take back 0").keys("space").shows("Moves: 18");
    player.keys("i").shows("Hint: press 1").shows("12 times").keys("space").shows("30 moves: exactly par");
}

#[test]
fn on_graded_boards_a_hint_ends_in_a_touch() {
    for kind in [Kind::Eggs, Kind::Lights, Kind::Stones] {
        for level in [Level::Easy, Level::Hard] {
            let mut player = Player::generated(kind, level, 2);
            player.keys("i").hides("Hint:");
            while !player.game().position().is_solved() {
                player.keys("i i i").shows("Hint: touch").keys("space");
            }
            player.shows("exactly par");
        }
    }
}

#[test]
fn wild_eggs_and_brought_boards_open_clean() {
    for mut player in [Player::brought(UNIQUE), Player::generated(Kind::Eggs, Level::Wild, 5), Player::brought(POJ)] {
        player.hides_all(&["+", "lever", "★", "cost"]).shows("Moves: 0").shows("Par: ").shows("Toggles: ");
        player.shows("←↓↑→ move  Space touch  u undo  i hint  s solution");
    }
    insta::assert_snapshot!(Player::brought(UNIQUE).keys("i").screen());
}

#[test]
fn gains_come_with_the_first_lever_and_hidden_hides_every_number() {
    let mut player = Player::brought(UNIQUE);
    player.keys("b").shows("+1").keys("#").hides("+1").keys("#").shows("hidden");
    let has_number = |line: &str| line.chars().skip(3).any(|letter| letter.is_ascii_digit());
    assert!(!player.board().lines().any(has_number), "{}", player.screen());
}

#[test]
fn nothing_about_a_brought_board_is_a_contest() {
    let mut player = Player::brought(POJ);
    player.keys("tick space tick u i").hides_all(&CONTEST).keys("f").hides_all(&CONTEST).keys("esc ?");
    for _ in 0..10 {
        player.hides_all(&["★", "one star", "cost"]).keys("space");
    }
    player.keys("esc").win_by_hints();
    player.hides_all(&CONTEST);
}

#[test]
fn a_mode_line_or_a_share_code_makes_a_game_even_after_a_crash() {
    let code = formats::code(Player::brought(EXAMPLE).game().puzzle());
    for (text, is_brought) in
        [(EXAMPLE, true), (&format!("mode: plain\n{EXAMPLE}"), false), (&code, false), (HUNT, false)]
    {
        let mut player = Player::brought(text);
        player.keys("space");
        assert_eq!(player.crash_and_start(Request::Resume).session().current.is_brought(), is_brought, "{text}");
    }
}

#[test]
fn esc_from_the_answer_of_a_board_just_entered_returns_to_the_editor() {
    let mut player = Player::generated(Kind::Hunt, Level::Easy, 1);
    player
        .visit("Solve a board")
        .keys("enter")
        .keys("enter s")
        .is_on("Editor")
        .shows("already")
        .keys("1 1 0 0 0 1 s")
        .shows("Answer: 1 touch")
        .hides_all(&CONTEST[..3]);
    player.keys("esc").is_on("Editor").shows("Lit: 3").keys("x s").shows("Answer: 2 touches");
    player.keys("tab right enter").is_on("Play").shows("Moves: 1");
}

#[test]
fn the_answer_is_copied_in_the_form_of_its_text_and_printed_on_quitting() {
    let answers = [
        ("A0 B0\nA0 B0\nB0\n", "A0\n"),
        ("1 1 0\n1 0 0\n0 0 0\n", "1 0 0\n0 0 0\n0 0 0\n"),
        ("colours: 3\n110/100\n", "200\n000\n"),
        ("[##] (0) (1) (0,1) {2,3}\n", "Part 1: 1\n"),
    ];
    for (text, answer) in answers {
        let mut player = Player::brought(text);
        player.keys("s c").shows(answer.lines().next().unwrap());
        assert_eq!(player.copied(), answer);
        player.keys("esc").shows("Step 0/");
        assert_eq!(player.app.finish(player.now).keepsakes, [answer.trim_end()]);
    }
    let printed = include_str!("../../../tests/cases/lights/poj-example.out");
    let mut player = Player::brought(POJ);
    player.keys("s right tab c");
    assert!(player.copied().lines().eq(printed.lines().take(6).map(str::trim_end)), "{}", player.copied());
}

#[test]
fn after_a_move_the_answer_is_from_here_and_after_the_win_from_the_start() {
    let mut player = Player::brought(UNIQUE);
    player.keys("s tab").shows("Answer: 48 touches").hides("from").keys("c");
    let whole = player.copied().to_owned();
    player.keys("esc esc i space s tab").shows("Answer: 47 touches from here").keys("c").shows("from here");
    assert_eq!(player.copied().split_whitespace().count(), 47);
    player.keys("esc esc").win_by_hints();
    player.keys("s").shows("Step 0/48").keys("c").shows("from the start");
    assert_eq!(player.copied(), whole);
}

#[test]
fn a_board_is_pasted_with_the_page_around_it() {
    let page = format!("Here is the example.\n\n```text\n{EXAMPLE}```\n\nPossible solution is A1 D2 C4.\n");
    Player::brought(&page).shows("Par: 8").shows("passed over");
}

#[test]
fn the_first_launch_has_no_seed_or_prices_and_one_key_starts_the_first_lesson() {
    let mut player = Player::start(Request::Resume, tempdir().unwrap());
    player.shows("10x10").hides_all(&["seed", "★", "cost"]).shows("Press t").keys("t").shows("Hatching 1/");
    Player::brought(UNIQUE).shows("by hand").keys("t").shows("Levers 1/");
}
