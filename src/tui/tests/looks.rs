//! What the screens look like, in every theme.

use insta::assert_snapshot;
use ratatui::style::Color;
use strum::VariantArray;

use super::*;
use crate::tui::Theme;
use crate::tui::widgets::Mark;

/// Keys that reach every screen and overlay, from a fresh game.
pub(super) const TOUR: &[&str] = &[
    "",
    "space i i",
    "w c right",
    "g",
    "s right",
    "s end enter",
    "v right",
    "e w",
    "e S",
    "?",
    "m",
    "N",
    "f",
    "tab 9 space i",
    "m down enter",
    "m down enter enter",
    "m up up up enter",
    "m down down down down enter",
];

#[test]
fn snapshots() {
    let seven = || Player::generated(Recipe { seed: 7, ..Recipe::default() });
    assert_snapshot!("hint", seven().keys("i i space i i").screen());
    assert_snapshot!("large", seven().resize(160, 50).keys("i i space up").screen());
    assert_snapshot!("narrow", seven().resize(40, 16).keys("i i").screen());
    assert_snapshot!("ascii", seven().keys("m up left esc i i").screen());
    assert_snapshot!("solution", Player::of(WILD).keys("s right right right").screen());
    assert_snapshot!("witness", Player::of(UNSOLVABLE).screen());
    assert_snapshot!("won", Player::of(EXAMPLE).follow_hints().screen());
    assert_snapshot!("numbered", Player::of(NUMBERED).keys("up right").screen());
    assert_snapshot!("lights", Player::of(POJ).keys("up right space").screen());
    assert_snapshot!("lamps", Player::of(MACHINES).keys("down space").screen());
    assert_snapshot!("counters", Player::of(MACHINES).keys("tab 2 0 space down down 4 space i").screen());
    assert_snapshot!("matrix", Player::of("101\n010\n111").keys("v right right right").screen());
    assert_snapshot!("editor", Player::of(POJ).keys("e w right right space").screen());
    assert_snapshot!("campaign", Player::of(POJ).keys("m down enter").screen());
    assert_snapshot!("help", Player::of(POJ).keys("?").screen());
}

#[test]
fn plain_themes_have_no_colour_and_ascii_has_nothing_else() {
    for (text, keys) in [EXAMPLE, MACHINES, "Grüße\n#..\n...\n.#.\n"]
        .into_iter()
        .flat_map(|text| TOUR.iter().map(move |keys| (text, keys)))
    {
        let mut player = Player::of(text);
        player.keys(keys);
        for name in ["mono", "ascii"] {
            player.app.session.theme = Theme::named(name).unwrap();
            player.settle();
            let cells = &player.terminal.backend().buffer().content;
            assert!(cells.iter().all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset), "{name}: {keys}");
        }
        assert!(player.screen().is_ascii(), "{}", player.screen());
    }
}

#[test]
fn coloured_themes_never_rely_on_the_terminals_own_background() {
    for (name, keys) in
        ["default", "light", "colour-blind"].into_iter().flat_map(|name| TOUR.iter().map(move |keys| (name, keys)))
    {
        let mut player = Player::of(EXAMPLE);
        player.app.session.theme = Theme::named(name).unwrap();
        player.keys(keys).settle();
        let is_legible = |cell: &ratatui::buffer::Cell| {
            cell.fg != Color::Reset && cell.bg != Color::Reset && (cell.fg != cell.bg || cell.symbol() == " ")
        };
        assert!(player.terminal.backend().buffer().content.iter().all(is_legible), "{name}: {keys}");
    }
}

#[test]
fn no_two_states_differ_only_in_colour() {
    for theme in Theme::names().filter_map(Theme::named) {
        let signs: std::collections::HashSet<String> =
            Mark::VARIANTS.iter().map(|mark| theme.spell(&mark.sides()[0].to_string()).into_owned()).collect();
        assert_eq!(signs.len(), Mark::VARIANTS.len(), "{}", theme.name);
    }
    // A red egg and a white one, each undecided, marked and touched, at the three smallest sizes.
    for (columns, rows) in [(40, 16), (80, 24), (160, 50)] {
        let board = |is_red: bool, keys: &str| {
            let rules: String = (0..100).map(|egg| format!("{}{}\n", char::from(b'A' + egg % 10), egg / 10)).collect();
            let mut player =
                Player::of(&format!("J9 {}\n{rules}", if is_red != (keys == "space") { "A0" } else { "" }));
            player.resize(columns, rows).keys(keys).keys("esc right right");
            player
                .screen()
                .lines()
                .skip(1)
                .map(|line| line.chars().take(16).collect::<String>())
                .filter(|line| !line.contains(':'))
                .collect::<String>()
        };
        let looks: std::collections::HashSet<String> =
            [true, false].into_iter().flat_map(|is_red| ["", "x", "space"].map(|keys| board(is_red, keys))).collect();
        assert_eq!(looks.len(), 6, "{columns}x{rows}");
    }
}

#[test]
fn the_real_cursor_is_on_the_current_cell() {
    let mut player = Player::of(WILD);
    player.terminal.backend_mut().assert_cursor_position((2, 20));
    player.keys("right up up").terminal.backend_mut().assert_cursor_position((7, 16));
}

#[test]
fn text_from_a_file_stays_text() {
    let mut player = Player::of("Hello \x1b[2J\x07\u{202e}there\n101\n010\n");
    player.shows("Hello ?[2J??there").keys("g").type_text("\x1b[31m").shows("Go to: ?[31m");
}
