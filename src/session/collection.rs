//! The puzzles that `[` and `]` move through: those of a file or of a chapter.

use std::sync::Arc;

use super::Request;
use crate::formats::{Document, Reading};
use crate::game::Origin;
use crate::game::campaign::StageId;
use crate::puzzle::{Part, Puzzle};
use crate::store::Source;

#[derive(Default)]
pub struct Collection {
    puzzles: Vec<Arc<Puzzle>>,
    /// The origin of the first. Those of the others follow from their place.
    first: Option<Origin>,
}

impl Collection {
    pub fn of_file(source: &Source, reading: Reading, document: Document) -> Self {
        let path = match source {
            Source::File(path) => Some(std::path::absolute(path).unwrap_or_else(|_| path.clone())),
            Source::Stdin | Source::Code(_) => None,
        };
        Self {
            puzzles: document.entries.into_iter().map(|entry| Arc::new(entry.puzzle)).collect(),
            first: Some(Origin::File { path, reading, index: 0 }),
        }
    }

    /// The collection that a puzzle came from, if that can still be had.
    pub(super) fn around(origin: &Origin) -> Option<Self> {
        match origin {
            Origin::Campaign(stage) => {
                let puzzle = |id: StageId| id.stage().puzzle().ok().map(Arc::new);
                let puzzles = (0..).map_while(|index| puzzle(stage.sibling(index)?)).collect();
                Some(Self { puzzles, first: stage.sibling(0).map(Origin::Campaign) })
            }
            // Reading a pipe again would wait for ever.
            Origin::File { path: Some(path), reading, .. } if path.is_file() => {
                let source = Source::File(path.clone());
                Some(Self::of_file(&source, reading.clone(), source.puzzles(reading).ok()?))
            }
            Origin::File { .. } | Origin::Generated(_) | Origin::Daily(_) | Origin::Editor => None,
        }
    }

    pub fn puzzles(&self) -> &[Arc<Puzzle>] {
        &self.puzzles
    }

    /// Where a puzzle stands, if it is here.
    pub(super) fn place_of(&self, puzzle: &Arc<Puzzle>, origin: &Origin) -> Option<usize> {
        let place = match *origin {
            Origin::Campaign(stage) => stage.index(),
            Origin::File { index, .. } => index,
            Origin::Generated(_) | Origin::Daily(_) | Origin::Editor => return None,
        };
        (self.origin(place)? == *origin && self.puzzles.get(place)? == puzzle).then_some(place)
    }

    /// The request for the puzzle at `place`. A machine in a file is opened at `part`.
    pub fn request(&self, place: usize, part: Part) -> Option<Request> {
        let origin = self.origin(place)?;
        let part = self.fixed_part(place).unwrap_or(part);
        Some(Request::Puzzle { puzzle: Arc::clone(self.puzzles.get(place)?), part, origin })
    }

    /// The part that a campaign stage is played in.
    pub fn fixed_part(&self, place: usize) -> Option<Part> {
        self.origin(place)?.stage().map(|id| id.stage().part)
    }

    fn origin(&self, place: usize) -> Option<Origin> {
        match self.first.clone()? {
            Origin::Campaign(stage) => stage.sibling(place).map(Origin::Campaign),
            Origin::File { path, reading, .. } => Some(Origin::File { path, reading, index: place }),
            Origin::Generated(_) | Origin::Daily(_) | Origin::Editor => None,
        }
    }
}
