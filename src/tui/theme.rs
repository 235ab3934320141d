//! Colours and characters, from `assets/themes`.

use std::borrow::Cow;
use std::sync::LazyLock;

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use super::sprites::SpriteSet;

const SOURCES: [(&str, &str); 5] = [
    ("default", include_str!("../../assets/themes/default.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("colour-blind", include_str!("../../assets/themes/colour-blind.toml")),
    ("mono", include_str!("../../assets/themes/mono.toml")),
    ("ascii", include_str!("../../assets/themes/ascii.toml")),
];

static THEMES: LazyLock<[Theme; SOURCES.len()]> = LazyLock::new(|| {
    SOURCES.map(|(name, source)| Theme { name, ..toml::from_str(source).expect("the embedded themes are tested") })
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    #[serde(skip)]
    pub name: &'static str,
    pub about: String,
    pub sprites: SpriteSet,
    /// If only ASCII may be shown: pairs of a character and its stand-in, with spaces between.
    ascii: Option<String>,
    pub text: TextStyles,
    pub marks: MarkStyles,
    pub paints: Paints,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextStyles {
    pub base: Look,
    #[serde(default)]
    pub board: Look,
    pub bar: Look,
    pub faint: Look,
    pub rule: Look,
    pub strong: Look,
    pub key: Look,
    pub good: Look,
    pub bad: Look,
    pub advice: Look,
    pub selected: Look,
    pub notice: Look,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarkStyles {
    pub cursor: Look,
    pub hint: Look,
    pub clue: Look,
    pub witness: Look,
    pub pinned: Look,
    pub toggled: Look,
    pub toggler: Look,
    pub pending: Look,
    pub flipped: Look,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paints {
    pub red: Paint,
    pub white: Paint,
    pub lit: Paint,
    pub unlit: Paint,
}

/// A style as a theme file writes it. What it leaves out shows through from below.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    fg: Option<u8>,
    bg: Option<u8>,
    bold: bool,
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
        add_modifier.set(Modifier::REVERSED, look.reverse);
        Self { fg: look.fg.map(Color::Indexed), bg: look.bg.map(Color::Indexed), add_modifier, ..Self::new() }
    }
}

/// The colours of an egg or a light.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paint {
    body: Option<u8>,
    ink: Option<u8>,
    decided: Option<u8>,
}

impl Paint {
    #[must_use]
    pub fn once_decided(self) -> Self {
        Self { body: self.decided.or(self.body), ..self }
    }

    /// For a character that is a piece of the body.
    pub fn body(self) -> Style {
        Look { fg: self.body, ..Look::default() }.into()
    }

    /// For a character written on the body.
    pub fn ink(self) -> Style {
        Look { fg: self.ink, bg: self.body, bold: false, reverse: self.body.is_none() }.into()
    }
}

impl Theme {
    pub fn names() -> impl Iterator<Item = &'static str> {
        SOURCES.into_iter().map(|(name, _)| name)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        THEMES.iter().find(|theme| theme.name == name)
    }

    /// The theme to start with when no flag names one. `NO_COLOR` outranks a remembered theme that has colours.
    pub fn preferred(remembered: Option<&str>, no_color: bool) -> &'static Self {
        let is_allowed = |theme: &&Self| !no_color || !theme.has_colours();
        remembered.and_then(Self::named).into_iter().chain(THEMES.iter()).find(is_allowed).unwrap_or(&THEMES[0])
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
        self.ascii.is_some()
    }

    /// `text` in the characters that this theme allows.
    pub fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let Some(pairs) = self.ascii.as_deref().filter(|_| !text.is_ascii()) else { return text.into() };
        let stand_in = |character| pairs.split(' ').find_map(|pair| pair.strip_prefix(character)?.chars().next());
        text.chars()
            .map(|character| if character.is_ascii() { character } else { stand_in(character).unwrap_or('?') })
            .collect()
    }
}
