//! Colours and characters, from `assets/themes`.

use std::borrow::Cow;
use std::sync::LazyLock;

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use super::capabilities::{Capabilities, Depth, Shade};
use super::pixels::{Palette, Rgb};
use super::scene::Coat;
use crate::genre::Shades;

const SOURCES: [(&str, &str); 6] = [
    ("default", include_str!("../../assets/themes/default.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("colour-blind", include_str!("../../assets/themes/colour-blind.toml")),
    ("mono", include_str!("../../assets/themes/mono.toml")),
    ("console", include_str!("../../assets/themes/console.toml")),
    ("ascii", include_str!("../../assets/themes/ascii.toml")),
];

/// Each character outside ASCII that the screens use, followed by its stand-in. Any other becomes a question mark.
const STAND_INS: &str = "─- │| ┼+ ╭. ╮. ╰' ╯' ━= ┃| ┏# ┓# ┗# ┛# ┄- ┆: ●# ○o ■# ·. •* ▸> ◂< ▶> ◀< ▲^ △- ▼v «< »> ←< →> ↑^ ↓v \
                         ✓+ ◆+ ×x ≠# ★* ☆. ✦+ …~ █# ▄= ▀= ░: ▒% ø/ ≈~ ▾v ├| ┤| ↗/ ↙/ ↘\\ ↖\\";

static THEMES: LazyLock<[Theme; SOURCES.len()]> = LazyLock::new(|| {
    SOURCES.map(|(name, source)| Theme { name, ..toml::from_str(source).expect("the embedded themes are tested") })
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    #[serde(skip)]
    pub name: &'static str,
    pub about: String,
    pub art: Art,
    pub text: TextStyles,
    pub roles: Roles,
    #[serde(default)]
    pub paints: Coats<Paint>,
    /// Without this, boards are characters on any terminal.
    pub pixels: Option<Palette>,
}

/// What cells are drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Art {
    /// Block characters in colour.
    Solid,
    /// Blocks for a red egg or a lit light, and an outline for the rest.
    Mono,
    /// Outlines in ASCII, as all text is then.
    Ascii,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TextStyles {
    pub base: Look,
    pub board: Look,
    pub faint: Look,
    pub rule: Look,
    pub strong: Look,
    pub key: Look,
    /// What belongs to the touch on show.
    pub touch: Look,
    pub good: Look,
    pub bad: Look,
    pub advice: Look,
    pub selected: Look,
    pub notice: Look,
}

/// What colour may say on a board. There is one accent for the touch, one for "look here" and one for "wrong".
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roles {
    pub cursor: Look,
    pub reach: Look,
    pub notable: Look,
    pub wrong: Look,
    /// Wires, counts and other notes.
    pub note: Look,
    /// The same, where they are no part of the reason that is up.
    pub faded: Look,
}

/// Something for each kind of cell.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coats<T> {
    red: T,
    pub white: T,
    lit: T,
    unlit: T,
    pub chick: T,
    /// For the wave that runs over a board when it is won.
    glow: T,
    /// For lights of many colours, and of the pictures that stages reveal.
    dyes: [T; 10],
}

impl<T: Copy> Coats<T> {
    pub fn of(&self, coat: Coat) -> T {
        match coat {
            Coat::White => self.white,
            Coat::Red => self.red,
            Coat::Unlit => self.unlit,
            Coat::Lit => self.lit,
            Coat::Glow => self.glow,
            Coat::Dye(number) => self.dyes[usize::from(number) % self.dyes.len()],
        }
    }
}

/// A style as a theme file writes it. What it leaves out shows through from below.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    fg: Option<u8>,
    bg: Option<u8>,
    bold: bool,
    dim: bool,
    reverse: bool,
}

impl Look {
    /// Only the background, if there is one.
    pub fn backdrop(self) -> Option<Style> {
        self.bg.map(|colour| Style::new().bg(Color::Indexed(colour)))
    }

    /// Everything but the background.
    pub fn lettering(self) -> Style {
        Self { bg: None, ..self }.into()
    }
}

impl From<Look> for Style {
    fn from(look: Look) -> Self {
        let mut add_modifier = Modifier::empty();
        add_modifier.set(Modifier::BOLD, look.bold);
        add_modifier.set(Modifier::DIM, look.dim);
        add_modifier.set(Modifier::REVERSED, look.reverse);
        Self { fg: look.fg.map(Color::Indexed), bg: look.bg.map(Color::Indexed), add_modifier, ..Self::new() }
    }
}

/// The colours of an egg or a light.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paint {
    body: Option<u8>,
    ink: Option<u8>,
    faded: Option<u8>,
    faded_ink: Option<u8>,
    /// How bright the body is drawn, where the terminal has true colour.
    #[serde(skip)]
    brightness: Option<f32>,
}

impl Paint {
    /// For a cell that is no part of the reason or the answer.
    #[must_use]
    pub fn faded(self) -> Self {
        Self { body: self.faded.or(self.body), ink: self.faded_ink.or(self.ink), ..self }
    }

    #[must_use]
    pub fn lit_by(self, brightness: f32) -> Self {
        Self { brightness: Some(brightness), ..self }
    }

    /// For a character that is a piece of the body.
    pub fn body(self) -> Style {
        Style { fg: self.body_colour(), ..Style::new() }
    }

    /// For a character written on the body.
    pub fn ink(self) -> Style {
        match self.body_colour() {
            Some(body) => Style { fg: self.ink.map(Color::Indexed), bg: Some(body), ..Style::new() },
            None => Style::new().add_modifier(Modifier::REVERSED),
        }
    }

    /// For a character written faintly on the body: the ink, moved most of the way to the body's colour.
    pub fn pencil(self) -> Style {
        let Some((ink, body)) = self.ink.and_then(rgb).zip(self.body.and_then(rgb)) else { return self.ink() };
        self.ink().fg(Color::Indexed(nearest_index(Rgb(ink).towards(Rgb(body), 0.7).0)))
    }

    fn body_colour(self) -> Option<Color> {
        let index = self.body?;
        let shaded = self.brightness.zip(rgb(index)).map(|(brightness, rgb)| {
            let [red, green, blue] = rgb.map(|channel| (f32::from(channel) * brightness) as u8);
            Color::Rgb(red, green, blue)
        });
        Some(shaded.unwrap_or(Color::Indexed(index)))
    }
}

/// A colour of the 256-colour palette. The first sixteen are the user's to choose, and so are not known.
fn rgb(index: u8) -> Option<[u8; 3]> {
    const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match index {
        0..16 => None,
        16..232 => Some([36, 6, 1].map(|place| CUBE[usize::from((index - 16) / place % 6)])),
        232.. => Some([8 + 10 * (index - 232); 3]),
    }
}

fn nearest_index(colour: [u8; 3]) -> u8 {
    let distance =
        |other: [u8; 3]| (0..3).map(|channel| u32::from(colour[channel].abs_diff(other[channel])).pow(2)).sum::<u32>();
    (16..=u8::MAX).min_by_key(|&index| rgb(index).map(distance)).unwrap_or_default()
}

impl Theme {
    pub fn names() -> impl Iterator<Item = &'static str> {
        SOURCES.into_iter().map(|(name, _)| name)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        THEMES.iter().find(|theme| theme.name == name)
    }

    /// The theme that the user has chosen before, or else one that suits the terminal. `NO_COLOR` outranks a
    /// remembered theme that has colours.
    pub fn preferred(remembered: Option<&str>, terminal: Capabilities) -> &'static Self {
        let suitable = match (terminal.has_blocks, terminal.no_color) {
            (true, false) if terminal.background == Shade::Light => "light",
            (true, false) => "default",
            (true, true) => "mono",
            (false, false) if terminal.depth != Depth::Unknown => "console",
            (false, _) => "ascii",
        };
        let chosen = remembered.and_then(Self::named).filter(|theme| !(terminal.no_color && theme.has_colours()));
        chosen.or(Self::named(suitable)).unwrap_or(&THEMES[0])
    }

    /// The theme so many places on in the list, going round.
    pub fn cycled(&self, by: isize) -> &'static Self {
        let place = Self::names().position(|name| name == self.name).unwrap_or(0);
        &THEMES[(place as isize + by).rem_euclid(THEMES.len() as isize) as usize]
    }

    pub fn has_colours(&self) -> bool {
        self.text.base.fg.is_some()
    }

    pub fn is_ascii(&self) -> bool {
        self.art == Art::Ascii
    }

    pub fn shades(&self) -> Shades {
        if self.has_colours() { Shades::RedAndWhite } else { Shades::SolidAndHollow }
    }

    /// `text` in the characters that this theme allows.
    pub fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if !self.is_ascii() || text.is_ascii() {
            return text.into();
        }
        let stand_in = |character| STAND_INS.split(' ').find_map(|pair| pair.strip_prefix(character)?.chars().next());
        text.chars()
            .map(|character| if character.is_ascii() { character } else { stand_in(character).unwrap_or('?') })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_is_the_same_with_the_line_ends_of_windows() {
        let read = |source: &str| toml::from_str::<toml::Table>(source).unwrap();
        for (name, source) in SOURCES {
            assert_eq!(read(&source.lines().collect::<Vec<_>>().join("\r\n")), read(source), "{name}");
        }
    }
}
