//! Files: the user's puzzles, and the saved games, progress and settings that eggflip keeps for them.
//!
//! Trouble with the store never stops play. It becomes a warning for the player, and what cannot be read is set aside
//! rather than overwritten.

mod export;
mod folder;
mod games;
mod progress;
mod save_file;
mod settings;
mod source;

use std::collections::HashMap;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::game::GameId;
pub use export::{create_puzzle_file, replace_puzzle_file};
use folder::Folder;
pub use games::SavedGame;
pub use progress::{Progress, Record};
pub use settings::Settings;
pub use source::{Source, SourceError};

/// Everything that eggflip keeps between runs.
pub struct Store {
    folder: Folder,
    /// The file of each game that this run has opened or saved.
    slots: HashMap<GameId, games::Slot>,
}

impl Store {
    /// The store in `$EGGFLIP_HOME`, or else in the platform's usual place.
    pub fn at_home() -> Self {
        let chosen = std::env::var_os("EGGFLIP_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("eggflip"));
        Self::new(chosen.or_else(usual).unwrap_or_else(|| ".eggflip".into()))
    }

    /// The store in a folder, which is made when there is first something to keep.
    pub fn new(path: PathBuf) -> Self {
        Self { folder: Folder::new(path), slots: HashMap::new() }
    }

    /// Why the last attempt to keep something failed, if it did.
    pub fn failure(&self) -> Option<&str> {
        self.folder.failure.as_deref()
    }

    /// What the player should be told since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.folder.take_warnings()
    }
}

#[cfg(test)]
mod tests;
