//! Changes on their way to the store. Making one twice does no harm, so whatever fails can be tried again.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::save_file::Snapshot;
use super::{Heading, Locking, Progress, Record, Settings, Store};
use crate::game::{Attempt, Bookmark, Game, GameId, Win};
use crate::puzzle::{Part, Puzzle};

/// One visit to the editor. Each draft that it keeps replaces the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DraftKey(usize);

/// Each is unlike every other.
impl Default for DraftKey {
    fn default() -> Self {
        static VISITS: AtomicUsize = AtomicUsize::new(0);
        Self(VISITS.fetch_add(1, Ordering::Relaxed))
    }
}

/// It is made to the settings as they are stored by then, so that a choice made in another running copy is kept.
pub type SettingsChange = Box<dyn Fn(&mut Settings) + Send>;

/// In the order in which they were asked for.
#[derive(Default)]
pub struct Changes(Vec<Change>);

pub enum Change {
    Save(Snapshot),
    /// A save that is not worth bringing back a file that another copy has deleted or played on.
    Refresh(Snapshot),
    /// Removes the file of a game that is won, or that was never begun.
    Forget(GameId),
    /// Removes a game that the player has chosen to give up.
    Discard(PathBuf),
    /// Keeps the editor's draft among the saved games or, with `None`, withdraws it.
    Draft(DraftKey, Option<(Arc<Puzzle>, Part)>),
    Attempt(GameId, Attempt),
    /// It ends the attempt at its puzzle.
    Win(Win, Record),
    Heading(Heading),
    Settings(SettingsChange),
}

/// What could not be stored, and why.
pub struct Refused {
    pub changes: Changes,
    pub reason: String,
}

impl Change {
    pub fn save(game: &Game, bookmark: &Bookmark) -> Self {
        Self::Save(Snapshot::of(game, bookmark))
    }

    pub fn refresh(game: &Game, bookmark: &Bookmark) -> Self {
        Self::Refresh(Snapshot::of(game, bookmark))
    }

    fn game(&self) -> Option<GameId> {
        match self {
            Self::Save(snapshot) | Self::Refresh(snapshot) => Some(snapshot.id()),
            Self::Forget(id) => Some(*id),
            Self::Discard(_)
            | Self::Draft(..)
            | Self::Attempt(..)
            | Self::Win(..)
            | Self::Heading(_)
            | Self::Settings(_) => None,
        }
    }

    fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Draft(key, _), Self::Draft(earlier, _)) => key == earlier,
            (Self::Heading(_), Self::Heading(_)) => true,
            (Self::Refresh(_), Self::Save(_)) => false,
            _ => self.game().is_some() && self.game() == earlier.game(),
        }
    }
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn append(&mut self, later: Self) {
        for change in later.0 {
            self.add(change);
        }
    }

    pub fn add(&mut self, change: Change) {
        self.0.retain(|earlier| !change.supersedes(earlier));
        self.0.push(change);
    }
}

impl Store {
    /// Makes as many of the changes as it can.
    pub fn apply(&self, changes: Changes, locking: Locking) -> Result<(), Refused> {
        let _lock = match self.folder.lock(locking) {
            Ok(lock) => lock,
            Err(error) => return Err(Refused { changes, reason: self.folder.describe(&error) }),
        };
        let mut failed = Vec::new();
        let mut reason = None;
        for change in changes.0 {
            // A won game keeps its file until the win is safe.
            if reason.is_some() && matches!(change, Change::Forget(_)) {
                failed.push(change);
            } else if let Err(error) = self.make(&change) {
                reason = Some(self.folder.describe(&error));
                failed.push(change);
            }
        }
        reason.map_or(Ok(()), |reason| Err(Refused { changes: Changes(failed), reason }))
    }

    fn make(&self, change: &Change) -> io::Result<()> {
        match change {
            Change::Save(snapshot) => self.save(snapshot),
            Change::Refresh(snapshot) if self.own_file(snapshot.id()).is_some() => self.save(snapshot),
            Change::Refresh(_) => Ok(()),
            Change::Forget(id) => self.forget(*id),
            Change::Discard(path) => self.discard(path),
            Change::Attempt(id, attempt) => self.change_attempts(|attempts| attempts.add(*id, *attempt)),
            Change::Draft(key, draft) => self.keep_draft(*key, draft.as_ref()),
            Change::Win(win, record) => {
                let mut progress = Progress::default();
                progress.add(win.game, *record);
                self.add_progress(progress)?;
                self.add_win(win)?;
                self.change_attempts(|attempts| attempts.remove(win.game))
            }
            Change::Heading(heading) => self.set_heading(heading),
            Change::Settings(change) => self.change_settings(change),
        }
    }

    /// The save of an earlier release is the only account of its attempt, which must outlast it.
    fn discard(&self, path: &Path) -> io::Result<()> {
        if let Some(saved) = self.load(path)
            && let Some(attempt) = Attempt::of(&saved.game)
        {
            self.change_attempts(|attempts| attempts.add(saved.game.id(), attempt))?;
        }
        super::games::remove(path)
    }
}
