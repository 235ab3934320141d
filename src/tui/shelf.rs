//! The puzzles that `[` and `]` move through: those of a file or of a chapter.

use std::path::PathBuf;
use std::sync::Arc;

use crate::formats::{Document, ReadOptions};
use crate::game::campaign::StageId;
use crate::game::{Game, GameId, Origin};
use crate::puzzle::{Part, Puzzle};
use crate::store::Source;

#[derive(Default)]
pub struct Shelf {
    items: Vec<(Arc<Puzzle>, Origin)>,
}

impl Shelf {
    pub fn of_file(source: &Source, options: ReadOptions, document: Document) -> Self {
        let path = match source {
            Source::File(path) => Some(std::path::absolute(path).unwrap_or_else(|_| PathBuf::from(path))),
            Source::Stdin => None,
        };
        let origins = (0..).map(|index| Origin::File { path: path.clone(), options, index });
        Self { items: document.entries.into_iter().map(|entry| Arc::new(entry.puzzle)).zip(origins).collect() }
    }

    /// The shelf that a game came from, if that can still be had.
    pub fn around(game: &Game) -> Option<Self> {
        let shelf = match &game.origin {
            Origin::Campaign(stage) => {
                let item = |id: StageId| Some((Arc::new(id.stage().puzzle().ok()?), Origin::Campaign(id)));
                Self { items: (0..).map_while(|index| item(stage.sibling(index)?)).collect() }
            }
            // Reading a pipe again would wait for ever.
            Origin::File { path: Some(path), options, .. } if path.is_file() => {
                let source = Source::File(path.clone());
                Self::of_file(&source, *options, source.puzzles(options).ok()?)
            }
            _ => return None,
        };
        shelf.place_of(game).map(|_| shelf)
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Where a game's puzzle stands, if it is here.
    pub fn place_of(&self, game: &Game) -> Option<usize> {
        let place = match game.origin {
            Origin::Campaign(stage) => stage.index(),
            Origin::File { index, .. } => index,
            _ => return None,
        };
        let (puzzle, origin) = self.items.get(place)?;
        let is_same = Arc::ptr_eq(puzzle, game.puzzle()) || puzzle == game.puzzle();
        (is_same && *origin == game.origin).then_some(place)
    }

    pub fn puzzle(&self, place: usize) -> Option<&Puzzle> {
        self.items.get(place).map(|(puzzle, _)| &**puzzle)
    }

    /// A fresh game of the puzzle at `place`. A campaign stage has a part of its own; a machine in a file takes `part`.
    pub fn game(&self, place: usize, part: Part) -> Option<Game> {
        let (puzzle, origin) = self.items.get(place)?;
        Some(Game::new(Arc::clone(puzzle), Self::part(puzzle, origin, part), origin.clone()))
    }

    /// The fingerprint of what [`game`](Self::game) would give.
    pub fn id(&self, place: usize, part: Part) -> Option<GameId> {
        self.items.get(place).map(|(puzzle, origin)| GameId::of(puzzle, Self::part(puzzle, origin, part)))
    }

    fn part(puzzle: &Puzzle, origin: &Origin, wanted: Part) -> Part {
        match origin {
            Origin::Campaign(id) => id.stage().part,
            _ if puzzle.has(wanted) => wanted,
            _ => Part::Toggles,
        }
    }
}
