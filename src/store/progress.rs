//! Stars, flawless marks and personal bests, in `progress.json`.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::Stored;
use crate::game::{GameId, Stars};

const FILE: &str = "progress.json";

/// The best that the player has done in one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub stars: Stars,
    /// The fewest moves of any win without help.
    pub fewest_moves: Option<u64>,
    /// Whether it has earned the mark [`FLAWLESS`](crate::game::FLAWLESS).
    pub is_flawless: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<GameId, Record>);

impl Progress {
    pub fn get(&self, id: GameId) -> Option<Record> {
        self.0.get(&id).copied()
    }

    pub fn merge(&mut self, other: Self) {
        for (id, record) in other.0 {
            self.add(id, record);
        }
    }

    /// Keeps the better of `record` and what was there, in each respect.
    pub fn add(&mut self, id: GameId, record: Record) {
        let best = self.0.entry(id).or_insert(record);
        best.stars = best.stars.max(record.stars);
        best.is_flawless |= record.is_flawless;
        best.fewest_moves = best.fewest_moves.into_iter().chain(record.fewest_moves).min();
    }
}

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    /// By fingerprint.
    records: BTreeMap<String, StoredRecord>,
}

impl Stored for ProgressFile {
    const VERSION: u64 = 3;
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    stars: u8,
    fewest_moves: Option<u64>,
    /// Version 3 added this.
    #[serde(default)]
    flawless: bool,
}

impl ProgressFile {
    fn of(progress: &Progress) -> Self {
        let stored = |record: &Record| StoredRecord {
            stars: record.stars as u8,
            fewest_moves: record.fewest_moves,
            flawless: record.is_flawless,
        };
        Self { records: progress.0.iter().map(|(id, record)| (id.to_string(), stored(record))).collect() }
    }

    fn restore(self) -> Option<Progress> {
        let restore = |(id, record): (String, StoredRecord)| {
            let stars = Stars::numbered(record.stars)?;
            Some((
                GameId::parse(&id)?,
                Record { stars, fewest_moves: record.fewest_moves, is_flawless: record.flawless },
            ))
        };
        self.records.into_iter().map(restore).collect::<Option<_>>().map(Progress)
    }
}

impl Store {
    /// A file that cannot be read is reported when there is next something to save in it.
    pub fn progress(&self) -> Progress {
        self.folder.read_or_default(FILE, ProgressFile::restore).unwrap_or_default()
    }

    /// Stores `progress` together with what is there already, which includes the wins of other running copies.
    pub(super) fn add_progress(&self, mut progress: Progress) -> io::Result<()> {
        progress.merge(self.folder.read_or_default(FILE, ProgressFile::restore)?);
        self.folder.write(&self.folder.join(FILE), &ProgressFile::of(&progress))?;
        Ok(())
    }
}
