//! The player's choices, in `settings.json`. Version 1 had only the first two.

use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::Stored;

const FILE: &str = "settings.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The name of a theme, once one has been chosen.
    pub theme: Option<String>,
    /// Whether to keep the counts of undecided buttons off the board.
    pub hide_counts: bool,
    pub hide_time: bool,
    /// Whether a wrong decision in knots passes without being flagged or counted.
    pub hide_mistakes: bool,
    pub no_animation: bool,
    pub auto_sweep: AutoSweep,
}

impl Stored for Settings {
    const VERSION: u64 = 2;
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
        self.read_settings().unwrap_or_default()
    }

    pub(super) fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> io::Result<()> {
        let mut settings = self.read_settings()?;
        change(&mut settings);
        self.folder.write(&self.folder.join(FILE), &settings)?;
        Ok(())
    }

    fn read_settings(&self) -> io::Result<Settings> {
        Ok(self.folder.read(&self.folder.join(FILE), Some)?.map(|(settings, _)| settings).unwrap_or_default())
    }
}
