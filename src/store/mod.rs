//! Files: the user's puzzles, and the saved games, attempts, progress, wins and settings that eggflip keeps for them.
//!
//! Trouble with the store never stops play. What cannot be written is handed back to be tried again, and what cannot be
//! read is set aside rather than overwritten. Any thread may use the store.

mod attempts;
mod changes;
mod export;
mod folder;
mod games;
mod heading;
mod pack_addition;
mod packs;
mod progress;
mod save_file;
mod settings;
mod source;
mod standings;
mod stored_origin;
mod stored_story;
mod typed_path;
mod wins;

use std::path::PathBuf;
use std::sync::Mutex;

use etcetera::BaseStrategy;

pub use attempts::Attempts;
pub use changes::{Change, Changes, DraftKey, Refused, SettingsChange};
pub use export::{count_puzzles, create_puzzle_file, replace_puzzle_file};
use folder::Folder;
pub use folder::Locking;
pub use games::{Listing, SavedGame};
pub use heading::Heading;
pub use pack_addition::add_to_pack;
pub use packs::{ReadPack, assemble_pack, pack_folder, read_pack};
pub use progress::{Progress, Record};
pub use settings::{AutoSweep, Counts, Graphics, Settings};
pub use source::{Source, SourceError};
pub use standings::Tally;
pub use typed_path::typed_path;

/// Everything that eggflip keeps between runs.
pub struct Store {
    folder: Folder,
    /// The files of the games that this run has opened or saved.
    slots: Mutex<games::Slots>,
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
        Self { folder: Folder::new(path), slots: Mutex::default() }
    }

    /// Where the player may have written keys of their own.
    pub fn keys_file(&self) -> PathBuf {
        self.folder.join("keys.toml")
    }

    /// What the player should be told since this was last asked.
    pub fn take_warnings(&self) -> Vec<String> {
        self.folder.take_warnings()
    }
}

#[cfg(test)]
mod pack_tests;
#[cfg(test)]
mod tests;
