//! A theme's colours for pixels.

use serde::Deserialize;
use tiny_skia::Color;

use crate::tui::theme::Coats;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    /// The same as the ground of the theme's text.
    pub ground: Rgb,
    /// The cursor's frame and its arrows.
    pub touch: Rgb,
    /// The ground of what a touch changes.
    pub reach: Rgb,
    /// Rings and stars.
    pub notable: Rgb,
    pub wrong: Rgb,
    /// Wires, counts and other notes.
    pub note: Rgb,
    /// A fine line around each body, where the ground is too like it.
    pub rim: Option<Rgb>,
    pub shells: Coats<Shell>,
}

/// The colour of a body, and of what is written on it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shell {
    pub body: Rgb,
    pub ink: Rgb,
}

/// Written `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "u32")]
pub struct Rgb(pub [u8; 3]);

impl From<u32> for Rgb {
    fn from(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }
}

impl Rgb {
    pub const WHITE: Self = Self([255; 3]);
    /// A warm black, since grey shadows look dirty on a shell.
    pub const SHADOW: Self = Self([36, 20, 16]);

    /// This colour moved so far, from 0 to 1, towards `other`.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mixed = |channel: usize| f32::from(self.0[channel]) * (1.0 - share) + f32::from(other.0[channel]) * share;
        Self([0, 1, 2].map(|channel| mixed(channel).round() as u8))
    }

    pub fn opaque(self) -> Color {
        let [red, green, blue] = self.0;
        Color::from_rgba8(red, green, blue, u8::MAX)
    }
}
