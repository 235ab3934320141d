//! The rules of calm, and where the panel stands.

use super::*;

const DIGITS: &str = "0123456789+";

#[test]
fn counts_are_shown_where_they_are_of_use_or_asked_for() {
    let mut player = Player::generated(Kind::Eggs, Level::Easy, 1);
    let forced = |player: &Player| {
        let game = player.game();
        let cells = game.puzzle().wiring().cells();
        cells.filter(|&cell| game.position().last_source(game.puzzle(), cell).is_some()).count()
    };
    assert_eq!(player.marked(DIGITS).len(), forced(&player));
    assert_eq!(player.keys("#").marked(DIGITS).len(), 100);
    assert_eq!(player.keys("#").marked(DIGITS).len(), 0);
    player.keys("#").touch("A0 B0 C0 A1 B1 C1");
    assert!(forced(&player) > 0 && player.marked(DIGITS).len() == forced(&player));

    let mut knots = Player::generated(Kind::Knots, Level::Medium, 7);
    assert_eq!([knots.marked(DIGITS).len(), knots.keys("#").marked(DIGITS).len()], [25, 0]);
    let mut hunt = Player::of(HUNT);
    assert_eq!(hunt.keys("#").session().settings, Default::default());
}

#[test]
fn a_board_is_painted_or_it_is_not() {
    const ARMS: &str = "○╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
    let painted = |player: Player| player.marked(ARMS).len();
    assert_eq!(painted(Player::generated(Kind::Hunt, Level::Hard, 1)), 100);
    assert_eq!(painted(Player::generated(Kind::Hunt, Level::Wild, 1)), 0);
    assert_eq!([WILD, EXAMPLE, POJ, FLIP].map(|text| painted(Player::of(text))), [0; 4]);
}

#[test]
fn no_cell_wears_more_than_two_signs_and_what_is_no_part_of_a_reason_fades() {
    let generated = [Kind::Hunt, Kind::Knots, Kind::Eggs].map(|kind| seeded(kind, Level::Hard, 4));
    for request in generated.into_iter().chain([piped(WILD), piped(POJ)]) {
        let mut player = Player::themed(request, "mono");
        for key in "# space up i i i right up space i i i esc c right c up w".split(' ') {
            player.keys(key);
            let mut is_any_faded = false;
            for (_, tile) in player.tiles() {
                let has = |signs: &str| tile.iter().any(|at| signs.contains(at.symbol()));
                let signs = ["[:", "(╭", "*", "!", "ø", DIGITS].map(has);
                // A hollow egg of two rows has brackets of its own.
                let is_hollow = tile.len() == 10 && tile[6].symbol() == "(";
                let is_ringed = if is_hollow { [0, 5].map(|at| tile[at].symbol()).contains(&"(") } else { signs[1] };
                let count = signs.iter().filter(|&&sign| sign).count() - usize::from(signs[1] && !is_ringed);
                assert!(count <= 2, "{}", player.screen());
                let is_faded = tile.iter().any(|at| at.modifier.contains(ratatui::style::Modifier::DIM));
                assert!(!(is_faded && (has("[") || signs[2] || is_ringed)), "{}", player.screen());
                is_any_faded |= is_faded;
            }
            let has_reason = player.session().hint().is_some_and(|given| given.is_last && given.hint.pattern.is_some());
            assert!(is_any_faded || !has_reason, "{}", player.screen());
        }
    }
}

#[test]
fn the_panel_stays_beside_the_board_with_a_margin() {
    for (columns, rows) in [(80, 24), (120, 30), (200, 55), (400, 60)] {
        for mut player in [Player::of(WILD), Player::of(WILD).with_pixels(), Player::of(POJ)] {
            player.resize(columns, rows);
            let view = player.app.view();
            let on_board =
                |position: &ratatui::layout::Position| position.y + 1 < rows && view.action_at(*position).is_some();
            let board: Vec<_> = player.frame.text.area.positions().filter(on_board).collect();
            let screen = player.screen();
            let aim = screen.lines().enumerate().find_map(|(row, line)| Some((line.split_once("Turn every")?.0, row)));
            let (before, row) = aim.unwrap();
            let margin = before.chars().count() - usize::from(board.iter().map(|at| at.x + 1).max().unwrap());
            assert!((2..=6).contains(&margin) && row.abs_diff(board[0].y.into()) <= 3, "{screen}");
        }
    }
}

#[test]
fn the_rules_and_the_stars_are_dropped_once_they_are_known() {
    let mut player = Player::generated(Kind::Hunt, Level::Easy, 7);
    player.shows("its arms").hides("★★★").keys("i").win().keys("n").hides("its arms").shows("★★★");
    player.win().keys("n").shows("Turn every egg white").hides("★★★");
}

#[test]
fn without_colour_the_words_fit_the_picture() {
    for theme in ["mono", "ascii"] {
        let mut player = Player::themed(seeded(Kind::Knots, Level::Medium, 1), theme);
        player.shows("Turn every egg hollow").shows("Red: 11").shows("Red counts the solid");
        for key in ["i", "i", "?"] {
            player.keys(key).hides("white").hides(" red");
        }
        for text in [HUNT, WILD, UNSOLVABLE, include_str!("../../../tests/cases/eggs/stones-3x2.txt")] {
            let mut player = Player::themed(piped(text), theme);
            for keys in ["", "i", "i", "esc c right", "esc ?", "esc B y", "v", "?"] {
                player.resize(120, 70).keys(keys).hides("hite").hides(" red ").hides(" red.").hides(" red,").hides("{");
            }
        }
    }
}

#[test]
fn without_colour_the_words_of_a_pack_stay_as_they_were_written() {
    const CREDIT: &str = "white-rabbit.example/red `u`";
    let folder = tempdir().unwrap();
    let manifest = format!(
        "[[stage]]\nfile = 'red.txt'\ntip = 'Two white reds.'\ncredit = '{CREDIT}'\n\
         [[stage]]\nfile = 'red.txt'\n[[stage.step]]\nsay = 'Find a red egg.'"
    );
    std::fs::write(folder.path().join("pack.toml"), manifest).unwrap();
    std::fs::write(folder.path().join("red.txt"), format!("Snow white\n{HUNT}")).unwrap();
    let mut player = Player::themed(Request::File(Source::File(folder.path().into())), "mono");
    player.resize(130, 40).shows("Snow white").shows(CREDIT).shows("Two white reds.").shows("Turn every egg hollow");
    player.shows("Red is solid here").keys("]").shows("Find a red egg.").shows("Red is solid here");
}

#[test]
fn that_a_larger_window_gives_larger_eggs_is_said_once_and_only_if_true() {
    let mut player = Player::generated(Kind::Eggs, Level::Easy, 1);
    player.hides("window").keys("a").resize(160, 24).shows("A taller window").resize(160, 50).hides("window");
    player.resize(160, 24).keys("esc u a").shows("Solved").hides("window");
    player.crash_and_start(seeded(Kind::Eggs, Level::Easy, 1)).resize(160, 24).keys("a").hides("window");
    Player::of(HUNT).win().hides("window");
}
