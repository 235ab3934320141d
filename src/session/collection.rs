//! The puzzles of a file, which `[` and `]` move through.

use std::path::PathBuf;
use std::sync::Arc;

use super::Request;
use crate::formats::answer::AnswerForm;
use crate::formats::{Document, ReadOptions};
use crate::game::Origin;
use crate::puzzle::{Part, Puzzle};
use crate::store::Source;

#[derive(Default)]
pub struct Collection {
    puzzles: Vec<Arc<Puzzle>>,
    /// The places of those that the text offers as games, in order.
    games: Vec<usize>,
    pub(super) answer_form: AnswerForm,
    /// There is none for text that was piped or pasted in.
    path: Option<PathBuf>,
    reading: ReadOptions,
}

impl Collection {
    pub fn of_file(source: &Source, reading: ReadOptions, document: Document) -> Self {
        let path = match source {
            Source::File(path) => Some(std::path::absolute(path).unwrap_or_else(|_| path.clone())),
            Source::Stdin | Source::Code(_) => None,
        };
        let answer_form = document.answer_form();
        let games = (0..document.entries.len()).filter(|&place| document.entries[place].is_game).collect();
        let puzzles = document.entries.into_iter().map(|entry| Arc::new(entry.puzzle)).collect();
        Self { puzzles, games, answer_form, path, reading }
    }

    pub fn puzzles(&self) -> &[Arc<Puzzle>] {
        &self.puzzles
    }

    /// Where a puzzle stands, if it is here.
    pub fn place_of(&self, puzzle: &Arc<Puzzle>, origin: &Origin) -> Option<usize> {
        let Origin::File { path, reading, index, .. } = origin else { return None };
        (*path == self.path && *reading == self.reading && self.puzzles.get(*index)? == puzzle).then_some(*index)
    }

    /// The request for the puzzle at `place`. A machine is opened at `part`.
    pub fn request(&self, place: usize, part: Part) -> Option<Request> {
        Some(Request::Puzzle { puzzle: Arc::clone(self.puzzles.get(place)?), part, origin: self.origin(place) })
    }

    /// Whether the puzzle at `place` is played for stars.
    pub fn is_game(&self, place: usize) -> bool {
        self.games.binary_search(&place).is_ok()
    }

    fn origin(&self, place: usize) -> Origin {
        let (path, reading) = (self.path.clone(), self.reading.clone());
        Origin::File { path, reading, index: place, is_game: self.is_game(place) }
    }
}
