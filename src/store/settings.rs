//! The player's choices, in `settings.json`. What an earlier version lacks has its default.

use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::Stored;

const FILE: &str = "settings.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own, stored under its name")]
pub struct Settings {
    /// The name of a theme, once one has been chosen.
    pub theme: Option<String>,
    pub graphics: Graphics,
    pub counts: Counts,
    pub hide_time: bool,
    /// Whether a wrong decision in knots passes without being flagged or counted.
    pub hide_mistakes: bool,
    pub no_animation: bool,
    /// Whether the mouse is left to the terminal.
    pub no_mouse: bool,
    pub auto_sweep: AutoSweep,
    /// Whether the player has been told that a larger window gives larger eggs.
    pub has_had_size_tip: bool,
}

impl Stored for Settings {
    const VERSION: u64 = 3;
}

/// The settings as any version has stored them.
#[derive(Deserialize)]
struct StoredSettings {
    #[serde(flatten)]
    settings: Settings,
    /// What versions 1 and 2 had in place of `counts`.
    #[serde(default)]
    hide_counts: bool,
}

impl Stored for StoredSettings {
    const VERSION: u64 = Settings::VERSION;
}

impl StoredSettings {
    fn restore(self) -> Option<Settings> {
        let counts = if self.hide_counts { Counts::Hidden } else { self.settings.counts };
        Some(Settings { counts, ..self.settings })
    }
}

/// How boards are drawn: as images by one protocol or the best that the terminal has, or else in characters.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Graphics {
    #[default]
    Auto,
    Off,
    Kitty,
    Sixel,
    Iterm,
}

/// Which eggs show how many undecided eggs flip them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Counts {
    /// Those whose count is low enough to reason from.
    #[default]
    Useful,
    All,
    Hidden,
}

/// Where a sweep follows each decision by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum AutoSweep {
    #[default]
    Knots,
    Everywhere,
    Nowhere,
}

impl Store {
    pub fn settings(&self) -> Settings {
        self.folder.read_or_default(FILE, StoredSettings::restore).unwrap_or_default()
    }

    pub(super) fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> io::Result<()> {
        let mut settings = self.folder.read_or_default(FILE, StoredSettings::restore)?;
        change(&mut settings);
        self.folder.write(&self.folder.join(FILE), &settings)?;
        Ok(())
    }
}
