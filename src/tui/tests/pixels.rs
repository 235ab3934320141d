//! Boards in pixels: what is drawn, where, and what is sent.

use std::collections::HashSet;

use insta::assert_snapshot;
use tiny_skia::Pixmap;

use super::dials::{COMPASS, LOCK};
use super::looks::{TOUR, with_rule};
use super::*;
use crate::tui::action::{Action, Spot};
use crate::tui::frame::FrameWriter;
use crate::tui::graphics::{Pane, Protocol, Route};

type Colour = [u8; 3];

const KITTY: Protocol = Protocol::Kitty(Route::Direct);

impl Player {
    /// The images of the frame put together, on black.
    fn picture(&self) -> Pixmap {
        let area = self.frame.text.area;
        let mut picture = Pixmap::new(10 * u32::from(area.width), 20 * u32::from(area.height)).unwrap();
        for patch in &self.frame.patches {
            let (x, y) = (10 * i32::from(patch.area.x), 20 * i32::from(patch.area.y));
            let sprite = patch.sprite.rasterise().unwrap();
            picture.draw_pixmap(x, y, sprite.as_ref(), &Default::default(), Default::default(), None);
        }
        picture
    }

    /// The pixel in the middle of a cell.
    fn middle_of(&self, name: &str) -> (i32, i32) {
        let button = self.game().puzzle().button_named(name).unwrap();
        let is_on_it = |&at: &_| self.app.view().action_at(at) == Some(Action::Point(Spot::Button(button)));
        let tile: Vec<_> = self.frame.text.area.positions().filter(is_on_it).collect();
        let (first, last) = (tile[0], tile[tile.len() - 1]);
        (5 * i32::from(first.x + last.x + 1), 10 * i32::from(first.y + last.y + 1))
    }

    /// The bytes that take the terminal from the frame that `writer` last had to this one.
    fn sent(&mut self, writer: &mut FrameWriter, protocol: Protocol) -> String {
        String::from_utf8(writer.update(self.app.draw(self.window), Some(protocol)).unwrap().bytes).unwrap()
    }
}

fn colour_at(picture: &Pixmap, (x, y): (i32, i32)) -> Colour {
    let pixel = picture.pixel(x as u32, y as u32).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

/// The hue of a colour as a letter, which is a capital if it is bright. Grey is a dot, an `o` or a `W`.
fn letter(colour: Colour) -> char {
    let [red, green, blue] = colour.map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if most < 45 {
        return ' ';
    }
    if most - least < 40 {
        return ['.', '.', 'o', 'W'][most as usize / 64];
    }
    let hue = if most == blue {
        'b'
    } else if most == green {
        'g'
    } else if 3 * (green - blue) > red - blue {
        'y'
    } else {
        'r'
    };
    if most > 150 { hue.to_ascii_uppercase() } else { hue }
}

/// The picture at a size that can be read as text, and that no rounding in the rasteriser changes much.
fn thumbnail(player: &Player) -> String {
    let picture = player.picture();
    let row = |y: i32| (0..135).map(|x| letter(colour_at(&picture, (4 * x + 2, 8 * y + 4)))).collect::<String>();
    (2..57).map(|y| row(y).trim_end().to_owned() + "\n").collect()
}

#[test]
fn snapshots() {
    let stage = stage("mind-the-gap");
    assert_snapshot!("step", thumbnail(Player::of(EXAMPLE).with_pixels().keys("s")));
    assert_snapshot!("knots", thumbnail(Player::generated(Kind::Knots, Level::Easy, 7).with_pixels().keys("i i")));
    assert_snapshot!("chicks", thumbnail(Player::of(HUNT).with_pixels().win()));
    assert_snapshot!("hexagon", thumbnail(Player::of(HEXAGON).with_pixels().keys("s tab")));
    assert_snapshot!("lights", thumbnail(Player::of(POJ).with_pixels().keys("i i")));
    assert_snapshot!("compass", thumbnail(Player::of(COMPASS).with_pixels().keys("s right")));
    assert_snapshot!("lock", thumbnail(&Player::of(LOCK).with_pixels()));
    assert_snapshot!("gauges", thumbnail(Player::of(MACHINES).with_pixels().keys("tab 9 space down down 9 space")));
    assert_snapshot!("picture", thumbnail(Player::start(stage, tempdir().unwrap()).with_pixels().win()));
}

#[test]
fn each_arm_points_at_the_egg_that_it_flips() {
    let neighbours = [("E5", (0, -7)), ("F4", (8, 1)), ("E3", (0, 10)), ("D4", (-9, 1))];
    for theme in ["default", "light", "colour-blind"] {
        for (arms, reds) in (0..16).flat_map(|arms| [(arms, ""), (arms, "E4")]) {
            let has_arm = |arm: usize| arms >> arm & 1 == 1;
            let others: Vec<&str> = (0..4).filter(|&arm| has_arm(arm)).map(|arm| neighbours[arm].0).collect();
            let player = Player::themed(with_rule("mode: hunt\n", reds, &others.join(" ")), theme).with_pixels();
            let picture = player.picture();
            let (x, y) = player.middle_of("E4");
            let ink = colour_at(&picture, (x, y + 1));
            for (arm, (_, (across, down))) in neighbours.into_iter().enumerate() {
                let colour = colour_at(&picture, (x + across, y + down));
                let is_inked = (0..3).all(|channel| colour[channel].abs_diff(ink[channel]) < 30);
                assert_eq!(is_inked, has_arm(arm), "{theme} {arms:04b} {reds} {arm}: {colour:?} {ink:?}");
            }
        }
    }
}

#[test]
fn the_ground_is_under_just_what_the_step_toggles_and_the_mouse_hits_the_egg_that_it_is_over() {
    let mut player = Player::of(WILD).with_pixels();
    player.keys("s");
    for _ in 0..12 {
        let picture = player.keys("right").wait(1000).picture();
        let toggles = player.words_after("Toggles:");
        let wiring = player.game().puzzle().wiring();
        let mut reds = 0;
        for name in wiring.buttons().map(|button| player.name(button)) {
            let (x, y) = player.middle_of(&name);
            // An arrow may cross any one place.
            let letters = |spots: [(i32, i32); 4]| {
                spots.map(|(across, down)| letter(colour_at(&picture, (x + across, y + down))))
            };
            let corners = letters([(-16, -13), (15, -13), (-16, 14), (15, 14)]);
            assert_eq!(!corners.contains(&' '), toggles.contains(&name), "{name} {corners:?}");
            reds += usize::from(letters([(-6, 9), (6, 9), (6, -6), (-7, -5)]).contains(&'R'));
        }
        assert_eq!(reds.to_string(), player.words_after("Red:")[0]);
    }
}

#[test]
fn words_stay_text_and_no_image_lies_over_any() {
    for (text, stops) in [(WILD, TOUR.len()), (HEXAGON, 10), (HOLES, 10)] {
        for (reach, (columns, rows)) in
            TOUR[..stops].iter().flat_map(|reach| [(80, 24), (44, 30), (61, 17)].map(|size| (reach, size)))
        {
            let mut player = Player::of(text).with_pixels();
            reach(&mut player)
                .resize(columns, rows)
                .paste("A notice of several lines, which covers part of the board.");
            let mut covered = HashSet::new();
            for patch in &player.frame.patches {
                assert_eq!(patch.sprite.size.height, 20 * u32::from(patch.area.height));
                assert!(patch.area.bottom() < rows, "a sixel on the last row would scroll the screen");
                for position in patch.area.positions() {
                    assert!(
                        covered.insert(position) && player.frame.text[position].symbol() == " ",
                        "{}",
                        player.screen()
                    );
                }
            }
        }
    }
}

#[test]
fn plain_themes_and_crowded_boards_are_characters() {
    let has_pixels = |player: Player| !player.with_pixels().frame.patches.is_empty();
    for theme in Theme::names() {
        let is_plain = ["mono", "console", "ascii"].contains(&theme);
        assert_eq!(has_pixels(Player::themed(piped(HUNT), theme)), !is_plain, "{theme}");
    }
    assert!(!has_pixels(Player::of(&"###############\n".repeat(15))));
}

#[test]
fn only_what_has_changed_is_sent_and_a_still_board_sends_nothing() {
    const ROW_NUMBERS: usize = 10;
    for (protocol, image) in [(KITTY, "\x1b_Ga=p"), (Protocol::Sixel(256), "\x1bP"), (Protocol::Iterm, "File=")] {
        let mut player = Player::generated(Kind::Hunt, Level::Easy, 7).with_pixels();
        let mut writer = FrameWriter::default();
        assert_eq!(player.go_to("E4").sent(&mut writer, protocol).matches(image).count(), 100 + ROW_NUMBERS);
        assert_eq!(player.sent(&mut writer, protocol), "");
        let mut changed = HashSet::<String>::from_iter(player.words_after("Toggles:"));
        changed.extend(player.go_to("B8").words_after("Toggles:"));
        assert_eq!(player.sent(&mut writer, protocol).matches(image).count(), changed.len() + 2, "and two row numbers");
    }
}

#[test]
fn a_page_rubs_out_every_image() {
    let mut player = Player::of(WILD).with_pixels();
    let covered: Vec<_> = player.frame.patches.iter().flat_map(|patch| patch.area.positions()).collect();
    let mut kitty = FrameWriter::default();
    let mut sixel = FrameWriter::default();
    let placed = player.sent(&mut kitty, KITTY).matches("a=p").count();
    player.sent(&mut sixel, Protocol::Sixel(256));
    assert_eq!(player.keys("?").sent(&mut kitty, KITTY).matches("a=d,d=i").count(), placed);

    let mut terminal = vt100::Parser::new(24, 80, 0);
    terminal.process("#".repeat(24 * 80).as_bytes());
    let sent = player.sent(&mut sixel, Protocol::Sixel(256));
    // In xterm.js only erasing takes an image away, and these commands come before the first colour.
    terminal.process(&sent.as_bytes()[..sent.find("\x1b[38").unwrap()]);
    assert!(covered.iter().all(|at| terminal.screen().cell(at.y, at.x).unwrap().contents() != "#"));
}

#[test]
fn kitty_is_told_to_forget_what_is_no_longer_wanted() {
    let mut player = Player::of(WILD).with_pixels();
    let mut writer = FrameWriter::default();
    let mut stored = 0;
    for name in player.game().puzzle().wiring().buttons().map(|button| player.name(button)).collect::<Vec<_>>() {
        let sent = player.go_to(&name).sent(&mut writer, KITTY);
        stored = stored + sent.matches("a=t").count() - sent.matches("d=I").count();
        assert!(stored < 520);
        for command in sent.split("a=t,f=100,i=").skip(1) {
            let id: usize = command.split(',').next().unwrap().parse().unwrap();
            assert!(id < 640, "an id is used again, or Konsole would keep every image");
        }
    }
    let mut farewell = Vec::new();
    writer.release(&mut farewell).unwrap();
    assert_eq!(String::from_utf8(farewell).unwrap().matches("d=I").count(), stored);
}

#[test]
fn under_tmux_images_are_passed_through_and_shown_by_placeholders() {
    const TMUX: Protocol = Protocol::Kitty(Route::Tmux(Pane(0)));
    let mut player = Player::of(WILD).with_pixels();
    let mut writer = FrameWriter::default();
    let mut terminal = vt100::Parser::new(24, 80, 0);
    let mut stored = HashSet::new();
    for keys in ["right", "space", "?", "esc"] {
        let sent = player.keys(keys).sent(&mut writer, TMUX);
        assert_eq!(sent.matches("\x1b_G").count(), sent.matches("\x1bPtmux;\x1b\x1b_G").count());
        for command in sent.split("a=T,U=1,f=100,i=").skip(1) {
            stored.insert(command.split(',').next().unwrap().parse::<u32>().unwrap() as u8);
        }
        terminal.process(sent.as_bytes());
        for position in player.frame.text.area.positions() {
            let cell = terminal.screen().cell(position.y, position.x).unwrap();
            let is_covered = player.frame.patches.iter().any(|patch| patch.area.contains(position));
            assert_eq!(cell.contents().starts_with('\u{10eeee}'), is_covered, "{keys} {position}");
            assert!(!is_covered || matches!(cell.fgcolor(), vt100::Color::Idx(id) if stored.contains(&id)));
        }
    }
}
