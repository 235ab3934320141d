//! The player's choices, in `settings.json`.

use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::{self, Folder};

const FILE: &str = "settings.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The name of a theme, once one has been chosen.
    pub theme: Option<String>,
    /// Whether to keep the count of undecided togglers off the board.
    pub hide_counts: bool,
}

impl Store {
    pub fn settings(&mut self) -> Settings {
        read(&mut self.folder).unwrap_or_default()
    }

    /// Changes what is stored now, so that a choice made in another running copy is kept.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.folder.change(|folder| {
            let mut settings = read(folder)?;
            change(&mut settings);
            folder.write(&folder.join(FILE), &folder::encode(&settings)?)
        });
    }
}

fn read(folder: &mut Folder) -> io::Result<Settings> {
    Ok(folder.read(&folder.join(FILE), Some)?.map(|(settings, _)| settings).unwrap_or_default())
}
