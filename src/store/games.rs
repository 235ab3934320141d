//! Unfinished games and drafts, one file each: `games/FINGERPRINT-N.json`.
//!
//! A file is only replaced or removed while it still holds what this run last saw in it. If another copy of eggflip has
//! played on in the same game, this one saves under the next number, and both lines of play survive.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, MutexGuard, PoisonError};
use std::{fs, io};

use super::save_file::{Outline, PuzzleText, SaveFile, Snapshot};
use super::{DraftKey, Store, folder};
use crate::game::{Bookmark, Game, GameId, Origin};
use crate::puzzle::{Part, Puzzle};

const GAMES: &str = "games";

#[derive(Default)]
pub(super) struct Slots {
    games: HashMap<GameId, Slot>,
    /// The file that each visit to the editor has made.
    drafts: HashMap<DraftKey, GameId>,
    /// The text of the puzzle saved last, since writing a large one out again would slow every save.
    text: Option<(Arc<Puzzle>, PuzzleText)>,
}

/// A game's file, as this run last saw it.
#[derive(Clone)]
struct Slot {
    path: PathBuf,
    digest: u64,
}

/// A game read from the store.
pub struct SavedGame {
    pub game: Game,
    pub bookmark: Bookmark,
    slot: Slot,
}

/// What a list shows of a saved game. It is made without reading the puzzle.
#[derive(Clone, Debug)]
pub struct Listing {
    pub path: PathBuf,
    pub id: Option<GameId>,
    pub name: String,
    /// Its size and genre, which the first format did not store.
    pub about: String,
    pub turns: usize,
    pub is_solved: bool,
}

impl Store {
    /// The saved games, the last played first. Each is read only when it is asked for.
    pub fn listings(&self) -> impl Iterator<Item = Listing> + '_ {
        self.game_files(None).into_iter().filter_map(|path| {
            let (listing, _) = self.folder.read(&path, |outline: Outline| outline.listing(&path)).ok()??;
            Some(listing)
        })
    }

    /// The game to go on with: the last played that is not solved, and for choice one that has moves.
    pub fn game_to_resume(&self) -> Option<SavedGame> {
        let mut unbegun = Vec::new();
        for listing in self.listings().filter(|listing| !listing.is_solved) {
            if listing.turns == 0 {
                unbegun.push(listing);
            } else if let Some(saved) = self.load(&listing.path) {
                return Some(saved);
            }
        }
        unbegun.iter().find_map(|listing| self.load(&listing.path))
    }

    /// The last played game of one puzzle.
    pub fn game_of(&self, id: GameId) -> Option<SavedGame> {
        self.game_files(Some(id)).iter().find_map(|path| self.load(path))
    }

    pub fn load(&self, path: &Path) -> Option<SavedGame> {
        let ((game, bookmark), bytes) = self.folder.read(path, SaveFile::restore).ok()??;
        Some(SavedGame { game, bookmark, slot: Slot { path: path.into(), digest: digest(&bytes) } })
    }

    /// Takes up a saved game, so that further saves go to its file.
    pub fn claim(&self, saved: &SavedGame) {
        self.slots().games.insert(saved.game.id(), saved.slot.clone());
    }

    pub(super) fn save(&self, snapshot: &Snapshot) -> io::Result<()> {
        let id = snapshot.id();
        let file = snapshot.file(self.text_of(snapshot.puzzle())?);
        let numbered = |number| self.folder.join(GAMES).join(format!("{id}-{number}.json"));
        let path = self.own_file(id).unwrap_or_else(|| folder::unused(numbered));
        let digest = digest(&self.folder.write(&path, &file)?);
        self.slots().games.insert(id, Slot { path, digest });
        Ok(())
    }

    pub(super) fn forget(&self, id: GameId) -> io::Result<()> {
        self.own_file(id).map_or(Ok(()), |path| remove(&path))?;
        self.slots().games.remove(&id);
        Ok(())
    }

    /// Replaces the draft of one visit to the editor. A puzzle that is among the saved games already needs no file.
    pub(super) fn keep_draft(&self, key: DraftKey, draft: Option<&(Arc<Puzzle>, Part)>) -> io::Result<()> {
        let game = draft.map(|(puzzle, part)| Game::new(Arc::clone(puzzle), *part));
        let earlier = self.slots().drafts.get(&key).copied();
        let own = game.filter(|game| earlier == Some(game.id()) || self.game_files(Some(game.id())).is_empty());
        if let Some(game) = &own {
            let bookmark =
                Bookmark { origin: Origin::Editor, cursor: game.puzzle().geometry().first(), replaced: None };
            self.save(&Snapshot::of(game, &bookmark))?;
        }
        let id = own.map(|game| game.id());
        if let Some(earlier) = earlier.filter(|&earlier| Some(earlier) != id) {
            self.forget(earlier)?;
        }
        match id {
            Some(id) => self.slots().drafts.insert(key, id),
            None => self.slots().drafts.remove(&key),
        };
        Ok(())
    }

    /// A game's file, if it is as this run last saw it.
    pub(super) fn own_file(&self, id: GameId) -> Option<PathBuf> {
        let slot = self.slots().games.get(&id).cloned()?;
        fs::read(&slot.path).is_ok_and(|bytes| digest(&bytes) == slot.digest).then_some(slot.path)
    }

    fn text_of(&self, puzzle: &Arc<Puzzle>) -> io::Result<PuzzleText> {
        let last = self.slots().text.take();
        let text = match last {
            Some((last, text)) if Arc::ptr_eq(&last, puzzle) => text,
            _ => PuzzleText::of(puzzle).map_err(io::Error::other)?,
        };
        let kept = (Arc::clone(puzzle), text.clone());
        self.slots().text = Some(kept);
        Ok(text)
    }

    /// All the files, or those of one puzzle, the last played first.
    fn game_files(&self, only: Option<GameId>) -> Vec<PathBuf> {
        let prefix = only.map(|id| id.to_string()).unwrap_or_default();
        let is_wanted = |entry: &fs::DirEntry| {
            entry.file_name().to_str().is_some_and(|name| name.starts_with(&prefix) && name.ends_with(".json"))
        };
        let entries = fs::read_dir(self.folder.join(GAMES)).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.filter(is_wanted).map(|entry| entry.path()).collect();
        paths.sort_by_cached_key(|path| Reverse((path.metadata().and_then(|data| data.modified()).ok(), path.clone())));
        paths
    }

    /// Never held while a file is read or written, since the screen's thread takes it too.
    fn slots(&self) -> MutexGuard<'_, Slots> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
