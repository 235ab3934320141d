//! What the screens look like, in every theme.

use std::collections::HashSet;

use insta::assert_snapshot;
use ratatui::style::Color;
use strum::VariantArray;

use super::*;
use crate::tui::scene::Highlight;
use crate::tui::theme::Art;

/// Ways to reach every screen and overlay, from a fresh game.
pub(super) const TOUR: &[fn(&mut Player) -> &mut Player] = &[
    |player| player.is_on("Play"),
    |player| player.keys("space i"),
    |player| player.keys("space i i i"),
    |player| player.keys("w c right"),
    |player| player.keys("g"),
    |player| player.keys("s right").is_on("A shortest solution"),
    |player| player.keys("s right i tab").shows("Answer: "),
    |player| player.keys("s end enter").shows("Solved"),
    |player| player.keys("v right"),
    |player| player.keys("e w").is_on("Editor"),
    |player| player.keys("e S").is_on("Editor"),
    |player| player.keys("?").is_on("Help"),
    |player| player.keys("m").is_on("Home"),
    |player| player.keys("f"),
    |player| player.keys("tab 9 space i"),
    |player| player.visit("Journey"),
    |player| player.visit("Journey").keys("enter").win().keys("f tab tab tab tab tab tab end"),
    |player| player.visit("Journey").keys("tab tab tab end enter s y end enter tick enter").is_on("End of"),
    |player| player.visit("Journey").keys("right right enter").win().visit("Gallery"),
    |player| player.visit("Gallery"),
    |player| player.visit("The hundred eggs"),
    |player| player.visit("Journey").keys("enter s").is_on("Play"),
    |player| player.visit("Today"),
    |player| player.visit("New game"),
    |player| player.visit("Solve a board"),
    |player| player.visit("Solve a board").keys("enter"),
    |player| player.visit("Solve a board").keys("down enter"),
    |player| player.visit("Solve a board").keys("down enter end enter 1 0 0 0 x x 3 enter x").shows("No solution"),
    |player| player.visit("Open a file"),
    |player| player.keys("space").visit("Saved games"),
    |player| player.keys("s end enter").visit("Statistics"),
    |player| player.visit("Settings"),
];

#[test]
fn snapshots() {
    let hunt = || Player::generated(Kind::Hunt, Level::Easy, 7);
    let knots = || Player::generated(Kind::Knots, Level::Medium, 7);
    assert_snapshot!("hunt", hunt().screen());
    assert_snapshot!("large", hunt().resize(160, 50).keys("i i").screen());
    assert_snapshot!("narrow", hunt().resize(40, 16).screen());
    assert_snapshot!("ascii", Player::themed(seeded(Kind::Hunt, Level::Easy, 7), "ascii").screen());
    assert_snapshot!("won", hunt().win().screen());
    assert_snapshot!("knots", knots().screen());
    assert_snapshot!("hint", knots().keys("i i").screen());
    assert_snapshot!("solution", Player::of(WILD).keys("s right right right").wait(1000).screen());
    assert_snapshot!("reason", Player::of(WILD).keys("s right right right i").wait(1000).screen());
    assert_snapshot!("answer", Player::of(WILD).keys("s tab").screen());
    assert_snapshot!("mono", Player::themed(piped(WILD), "mono").keys("i i").screen());
    assert_snapshot!("witness", Player::of(UNSOLVABLE).screen());
    assert_snapshot!("numbered", Player::of(NUMBERED).keys("up right").screen());
    assert_snapshot!("lights", Player::of(POJ).keys("up right space").screen());
    assert_snapshot!("hexagon", Player::of(HEXAGON).keys("up space").screen());
    assert_snapshot!("lamps", Player::of(MACHINES).keys("down space").screen());
    assert_snapshot!("counters", Player::of(MACHINES).keys("tab i i").screen());
    assert_snapshot!("levers", Player::of(WILD).keys("tab b tab b tab b tab b tab b tab b tab").screen());
    assert_snapshot!("table", Player::of(WILD).keys("v c c c enter").screen());
    assert_snapshot!("editor", Player::of(POJ).keys("e w right right space").screen());
    assert_snapshot!("map", Player::of(POJ).visit("Journey").screen());
    assert_snapshot!("lesson", Player::start(stage("odd-couple"), tempdir().unwrap()).screen());
    assert_snapshot!("help", Player::of(POJ).keys("?").screen());
}

/// Shows `check` every stop of the tour in `theme`, from each of these puzzles.
fn tour(theme: &str, texts: &[&str], check: impl Fn(&Player)) {
    for (text, reach) in texts.iter().flat_map(|text| TOUR.iter().map(move |reach| (text, reach))) {
        check(reach(&mut Player::themed(piped(text), theme)));
    }
}

fn every_cell(player: &Player, holds: impl Fn(&ratatui::buffer::Cell) -> bool) {
    let odd = player.frame.text.content.iter().find(|cell| !holds(cell));
    assert_eq!(odd, None, "{}", player.screen());
}

#[test]
fn plain_themes_have_no_colour_and_ascii_has_nothing_else() {
    let is_plain = |cell: &ratatui::buffer::Cell| cell.fg == Color::Reset && cell.bg == Color::Reset;
    tour("mono", &[HUNT, COLOURS, MACHINES], |player| every_cell(player, is_plain));
    tour("ascii", &[HUNT, HEXAGON, MACHINES], |player| {
        every_cell(player, is_plain);
        let screen = player.screen();
        assert!(screen.is_ascii(), "{screen}");
        assert!(!screen.contains("??") && !screen.contains(" ? ?"), "a character has no stand-in in\n{screen}");
    });
    Player::themed(piped("Grüße\n#..\n...\n.#.\n"), "ascii").shows("Gr??e");
}

#[test]
fn the_console_gets_ascii_in_sixteen_colours_on_eight_grounds() {
    tour("console", &[HUNT, COLOURS], |player| {
        every_cell(player, |cell| {
            cell.symbol().is_ascii() && matches!((cell.fg, cell.bg), (Color::Indexed(0..16), Color::Indexed(0..8)))
        });
    });
}

#[test]
fn coloured_themes_never_rely_on_the_terminals_own_background() {
    for theme in ["default", "light", "colour-blind"] {
        tour(theme, &[HUNT], |player| {
            every_cell(player, |cell| {
                let is_legible = cell.fg != cell.bg || [" ", "█"].contains(&cell.symbol());
                is_legible && matches!((cell.fg, cell.bg), (Color::Indexed(_), Color::Indexed(_)))
            });
        });
    }
}

#[test]
fn eggs_are_shaded_only_where_true_colour_is_announced() {
    let terminal = &format!("{MODERN} COLORTERM=truecolor");
    let player = Player::with(piped(HUNT), tempdir().unwrap(), Jobs::new(Duration::MAX, || {}), terminal, None);
    let colours = player.frame.text.content.iter().map(|cell| cell.fg);
    assert!(colours.filter(|colour| matches!(colour, Color::Rgb(..))).collect::<HashSet<_>>().len() > 20);
}

/// A 10×10 board whose eggs flip only themselves, but for E4, which flips `others` too.
pub(super) fn with_rule(header: &str, reds: &str, others: &str) -> Request {
    let rule = |egg: u8| {
        let name = format!("{}{}", char::from(b'A' + egg % 10), egg / 10);
        if name == "E4" { format!("E4 {others}\n") } else { name + "\n" }
    };
    piped(&format!("{header}J9 {reds}\n{}", (0..100).map(rule).collect::<String>()))
}

#[test]
fn every_painted_rule_and_colour_has_a_shape_of_its_own_in_every_theme() {
    for theme in Theme::names() {
        let mut boards = HashSet::new();
        for (arms, reds) in (0..16).flat_map(|arms| [(arms, ""), (arms, "E4")]) {
            let others = ["E5", "F4", "E3", "D4"].into_iter().enumerate().filter(|(arm, _)| arms >> arm & 1 == 1);
            let others: Vec<&str> = others.map(|(_, name)| name).collect();
            boards
                .insert(Player::themed(with_rule("mode: hunt\n", reds, &others.join(" ")), theme).go_to("A0").board());
        }
        // The themes with colour tell painted reds from whites by brightness.
        assert_eq!(boards.len(), if Theme::named(theme).unwrap().art == Art::Solid { 16 } else { 32 }, "{theme}");
    }
}

#[test]
fn without_colour_every_state_has_a_shape_of_its_own() {
    for theme in Theme::names().filter_map(Theme::named) {
        let sign = |highlight: &Highlight| theme.spell(&highlight.signs()[0].to_string()).into_owned();
        assert_eq!(Highlight::VARIANTS.iter().map(sign).collect::<HashSet<_>>().len(), Highlight::VARIANTS.len());
    }
    // A red egg and a white one, each undecided, left and touched.
    for (columns, rows) in [(40, 16), (80, 24), (160, 50)] {
        let board = |is_red: bool, keys: &str| {
            let reds = if is_red == (keys == "space") { "" } else { "A0" };
            let mut player = Player::themed(with_rule("", reds, ""), "mono");
            player.resize(columns, rows).keys("#").keys(keys).keys("right right");
            let screen = player.screen();
            let left = screen.lines().skip(1).map(|line| line.chars().take(24).collect::<String>());
            left.skip_while(|line| !line.contains(" A "))
                .take_while(|line| !line.contains("Turn every"))
                .collect::<String>()
        };
        let looks = [true, false].into_iter().flat_map(|is_red| ["", "x", "space"].map(|keys| board(is_red, keys)));
        assert_eq!(looks.collect::<HashSet<_>>().len(), 6, "{columns}x{rows}");
    }
}

#[test]
fn lines_run_from_the_cursor_of_an_unpainted_egg_where_there_is_room() {
    let dots = |others| {
        let mut player = Player::start(with_rule("", "", others), tempdir().unwrap());
        player.resize(160, 50).go_to("E4").screen().matches('·').count()
    };
    assert!(dots("G6") > dots("F4") + 2);
}

#[test]
fn without_colour_a_tall_egg_has_the_reach_down_its_sides_and_no_stray_dots() {
    let mut player = Player::themed(with_rule("", "", "E6"), "mono");
    player.resize(160, 50).go_to("E4");
    let tiles = player.tiles();
    let symbols = tiles.iter().flat_map(|(_, tile)| tile).map(|at| at.symbol());
    assert_eq!(symbols.filter(|&symbol| symbol == ":").count(), 8);
    assert!(player.marked("·").is_empty());
}

#[test]
fn the_real_cursor_is_on_the_current_cell() {
    let mut player = Player::of(WILD);
    assert_eq!(player.frame.caret.unwrap().position, (2, 21).into());
    assert_eq!(player.keys("right up up").frame.caret.unwrap().position, (7, 17).into());
}

#[test]
fn text_from_a_file_stays_text() {
    let mut player = Player::of("Hello \x1b[2J\x07\u{202e}there\n101\n010\n");
    player.shows("Hello ?[2J??there").keys("g").paste("\x1b[31m").shows("Go to: ?[31m");
    player.keys("esc e").paste("10\x1b[2J\n0\x071").is_on("Editor");
    assert!(!player.screen().contains(['\x1b', '\x07']));
}
