//! The puzzles that are begun and not yet won, with the help that each has had, in `attempts.json`.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::Stored;
use super::stored_origin::StoredDate;
use crate::game::{Attempt, GameId};

const FILE: &str = "attempts.json";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempts(BTreeMap<GameId, Attempt>);

impl Attempts {
    pub fn get(&self, id: GameId) -> Option<Attempt> {
        self.0.get(&id).copied()
    }

    /// Merges `attempt` with what was there, and says whether that told anything new.
    pub fn add(&mut self, id: GameId, attempt: Attempt) -> bool {
        let known = self.get(id);
        let merged = known.map_or(attempt, |known| known.merged(attempt));
        self.0.insert(id, merged);
        known != Some(merged)
    }

    /// Says whether there was one.
    pub fn remove(&mut self, id: GameId) -> bool {
        self.0.remove(&id).is_some()
    }
}

#[derive(Serialize, Deserialize)]
struct AttemptsFile {
    /// By fingerprint.
    attempts: BTreeMap<String, StoredAttempt>,
}

impl Stored for AttemptsFile {
    const VERSION: u64 = 4;
}

#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    begun: Option<StoredDate>,
    hints: u64,
    /// Since version 4.
    #[serde(default)]
    nudges: u64,
    saw_solution: bool,
    went_back: bool,
}

impl AttemptsFile {
    fn of(attempts: &Attempts) -> Self {
        let stored = |attempt: &Attempt| StoredAttempt {
            begun: attempt.begun.map(StoredDate::of),
            hints: attempt.hints,
            nudges: attempt.nudges,
            saw_solution: attempt.saw_solution,
            went_back: attempt.has_gone_back,
        };
        Self { attempts: attempts.0.iter().map(|(id, attempt)| (id.to_string(), stored(attempt))).collect() }
    }

    fn restore(self) -> Option<Attempts> {
        let restore = |(id, stored): (String, StoredAttempt)| {
            let attempt = Attempt {
                begun: StoredDate::restore_optional(stored.begun)?,
                hints: stored.hints,
                nudges: stored.nudges,
                saw_solution: stored.saw_solution,
                has_gone_back: stored.went_back,
            };
            Some((GameId::parse(&id)?, attempt))
        };
        self.attempts.into_iter().map(restore).collect::<Option<_>>().map(Attempts)
    }
}

impl Store {
    /// A file that cannot be read is reported when there is next something to save in it.
    pub fn attempts(&self) -> Attempts {
        self.folder.read_or_default(FILE, AttemptsFile::restore).unwrap_or_default()
    }

    /// Has `change` alter what is stored, and writes that if it says that it did.
    pub(super) fn change_attempts(&self, change: impl FnOnce(&mut Attempts) -> bool) -> io::Result<()> {
        let mut attempts = self.folder.read_or_default(FILE, AttemptsFile::restore)?;
        if change(&mut attempts) {
            self.folder.write(&self.folder.join(FILE), &AttemptsFile::of(&attempts))?;
        }
        Ok(())
    }
}
