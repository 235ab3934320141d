//! Stars and personal bests, in `progress.json`.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::{self, Folder};
use crate::game::{GameId, Stars};

const FILE: &str = "progress.json";

/// The best that the player has done in one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub stars: Stars,
    /// The fewest moves of any win without help.
    pub fewest_moves: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<GameId, Record>);

impl Progress {
    pub fn get(&self, id: GameId) -> Option<Record> {
        self.0.get(&id).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Keeps the better of `record` and what was there, in each respect.
    pub fn add(&mut self, id: GameId, record: Record) {
        let best = self.0.entry(id).or_insert(record);
        best.stars = best.stars.max(record.stars);
        best.fewest_moves = best.fewest_moves.into_iter().chain(record.fewest_moves).min();
    }
}

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    /// By fingerprint.
    records: BTreeMap<String, StoredRecord>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    stars: u8,
    fewest_moves: Option<u64>,
}

impl ProgressFile {
    fn of(progress: &Progress) -> Self {
        let stored = |record: &Record| StoredRecord { stars: record.stars as u8, fewest_moves: record.fewest_moves };
        Self { records: progress.0.iter().map(|(id, record)| (id.to_string(), stored(record))).collect() }
    }

    fn restore(self) -> Option<Progress> {
        let restore = |(id, record): (String, StoredRecord)| {
            let all = [Stars::Helped, Stars::Unaided, Stars::UnaidedInPar];
            let stars = all.into_iter().find(|&stars| stars as u8 == record.stars)?;
            Some((GameId::parse(&id)?, Record { stars, fewest_moves: record.fewest_moves }))
        };
        self.records.into_iter().map(restore).collect::<Option<_>>().map(Progress)
    }
}

impl Store {
    /// Adds to `progress` what is stored, which includes the wins of other running copies.
    pub fn load_progress(&mut self, progress: &mut Progress) {
        // A file that cannot be read is reported when there is next something to save in it.
        let _ = merge_stored(&mut self.folder, progress);
    }

    /// Stores `progress` together with what is there already, and adds that to `progress`.
    pub fn save_progress(&mut self, progress: &mut Progress) {
        self.folder.change(|folder| {
            merge_stored(folder, progress)?;
            folder.write(&folder.join(FILE), &folder::encode(&ProgressFile::of(progress))?)
        });
    }
}

fn merge_stored(folder: &mut Folder, progress: &mut Progress) -> io::Result<()> {
    if let Some((stored, _)) = folder.read(&folder.join(FILE), ProgressFile::restore)? {
        stored.0.into_iter().for_each(|(id, record)| progress.add(id, record));
    }
    Ok(())
}
