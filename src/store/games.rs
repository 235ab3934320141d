//! Unfinished games, one file each: `games/FINGERPRINT-N.json`.
//!
//! A file is only replaced or removed while it still holds what this run last saw in it. If another copy of eggflip has
//! played on in the same game, this one saves under the next number, and both lines of play survive.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::PathBuf;

use super::save_file::{PuzzleText, SaveFile};
use super::{Store, folder};
use crate::game::{Game, GameId};

const GAMES: &str = "games";

/// A game's file, as this run last saw it.
pub(super) struct Slot {
    path: PathBuf,
    bytes: Vec<u8>,
    /// Kept because writing a large puzzle out again would slow every move.
    puzzle: PuzzleText,
}

impl Slot {
    fn is_ours(&self) -> bool {
        fs::read(&self.path).is_ok_and(|bytes| bytes == self.bytes)
    }
}

/// A game read from the store.
pub struct SavedGame {
    pub game: Game,
    slot: Slot,
}

impl Store {
    pub fn save(&mut self, game: &Game) {
        let (id, slots) = (game.id(), &mut self.slots);
        self.folder.change(|folder| {
            let known = slots.get(&id);
            let puzzle = known.map_or_else(|| PuzzleText::of(game.puzzle()), |slot| Ok(slot.puzzle.clone()));
            let file = SaveFile::of(game, puzzle.map_err(io::Error::other)?);
            let bytes = folder::encode(&file)?;
            let path = known.filter(|slot| slot.is_ours()).map(|slot| slot.path.clone());
            let path =
                path.unwrap_or_else(|| folder::unused(|number| folder.join(GAMES).join(format!("{id}-{number}.json"))));
            folder.write(&path, &bytes)?;
            slots.insert(id, Slot { path, bytes, puzzle: file.puzzle });
            Ok(())
        });
    }

    /// Whether a game's file is as this run last saw it.
    pub fn holds(&self, id: GameId) -> bool {
        self.slots.get(&id).is_some_and(Slot::is_ours)
    }

    /// Removes the file of a game that is won, or that was never begun.
    pub fn forget(&mut self, id: GameId) {
        if let Some(slot) = self.slots.remove(&id) {
            self.remove(&slot);
        }
    }

    /// Removes a game that the player has chosen to give up.
    pub fn discard(&mut self, saved: &SavedGame) {
        self.remove(&saved.slot);
    }

    /// Takes up a saved game, so that further saves go to its file.
    pub fn resume(&mut self, saved: SavedGame) -> Game {
        self.slots.insert(saved.game.id(), saved.slot);
        saved.game
    }

    /// The saved games, or those of one puzzle, the last played first. Each is read only when it is asked for.
    pub fn saved_games(&mut self, only: Option<GameId>) -> impl Iterator<Item = SavedGame> + '_ {
        let prefix = only.map(|id| id.to_string()).unwrap_or_default();
        let entries = fs::read_dir(self.folder.join(GAMES)).into_iter().flatten().flatten();
        let mut entries: Vec<_> = entries
            .filter(|entry| {
                entry.file_name().to_str().is_some_and(|name| name.starts_with(&prefix) && name.ends_with(".json"))
            })
            .collect();
        entries.sort_by_cached_key(|entry| {
            Reverse((entry.metadata().and_then(|data| data.modified()).ok(), entry.path()))
        });
        entries.into_iter().filter_map(|entry| {
            let path = entry.path();
            let restore = |file: SaveFile| Some((file.restore()?, file.puzzle));
            let ((game, puzzle), bytes) = self.folder.read(&path, restore).ok()??;
            Some(SavedGame { game, slot: Slot { path, bytes, puzzle } })
        })
    }

    fn remove(&mut self, slot: &Slot) {
        self.folder.change(|_| if slot.is_ours() { fs::remove_file(&slot.path) } else { Ok(()) });
    }
}
