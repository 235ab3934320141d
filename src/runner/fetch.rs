//! The slow half of opening a game: generating, reading and replaying.

use std::collections::HashMap;
use std::sync::Arc;

use crate::formats::{self, ReadOptions};
use crate::game::{Bookmark, Game, GameId, Origin, daily};
use crate::generate::{GenerateError, Recipe};
use crate::puzzle::{Cell, Part, Puzzle};
use crate::session::{Arrival, Collection, Fetched, OpenError, Order, Request, first_game};
use crate::solver::Budget;
use crate::store::{self, Heading, ReadPack, SavedGame, Source, Store};

/// `seed` is for a puzzle that is to be a new one.
pub fn fetch(order: Order, store: &Store, seed: u64, cancel: Budget<'_>) -> Result<Fetched, OpenError> {
    let Order { request, collection, open } = order;
    Fetcher { store, collection, open, notes: Vec::new(), seed }.fetch(request, cancel)
}

struct Fetcher<'a> {
    store: &'a Store,
    collection: Arc<Collection>,
    open: HashMap<GameId, (Arc<Puzzle>, Part, Origin)>,
    notes: Vec<String>,
    seed: u64,
}

impl Fetcher<'_> {
    fn fetch(mut self, request: Request, budget: Budget<'_>) -> Result<Fetched, OpenError> {
        match request {
            Request::Resume => self.resume(budget),
            Request::Recipe(recipe, part) => {
                Ok(self.fresh(generate(recipe, budget)?, part, Origin::Generated(recipe), Arrival::AsNew))
            }
            Request::Random(recipe, part) => {
                let recipe = Recipe { seed: self.seed, ..recipe }.offered(budget);
                self.fetch(Request::Recipe(recipe, part), budget)
            }
            Request::Like(puzzle, level, part) => {
                let recipe = Recipe::like(&puzzle, level).reseeded().offered(budget);
                match generate(recipe, budget) {
                    // A puzzle that was made by hand may be smaller than any that can be generated.
                    Err(OpenError::Generate(GenerateError::TooSmall { .. })) => {
                        self.fetch(Request::Recipe(Recipe { size: None, ..recipe }, part), budget)
                    }
                    made => Ok(self.fresh(made?, part, Origin::Generated(recipe), Arrival::AsNew)),
                }
            }
            Request::Daily(date) => {
                let puzzle = generate(daily::recipe(date), budget)?;
                Ok(self.fresh(puzzle, Part::Toggles, Origin::Daily(date), Arrival::ToPlay))
            }
            Request::Stage(stage) => {
                let puzzle = stage.puzzle().map_err(OpenError::Stage)?;
                Ok(self.fresh(puzzle, stage.part, Origin::Stage(stage), Arrival::ToPlay))
            }
            Request::Pack(ReadPack { pack, notes }) => {
                let stage = self.store.progress().next_in(&pack).unwrap_or_else(|| pack.first());
                self.notes = notes;
                self.fetch(Request::Stage(stage), budget)
            }
            Request::Pasted(text) => self.pasted(&text, budget),
            Request::File(source) => {
                if let Source::File(path) = &source
                    && let Some(folder) = store::pack_folder(path)
                {
                    return self.fetch(Request::Pack(store::read_pack(&folder)?), budget);
                }
                let document = source.puzzles(&ReadOptions::default())?;
                self.notes.clone_from(&document.notes);
                let collection = Collection::of_file(&source, ReadOptions::default(), document);
                self.fetch(Request::Collected { collection, place: 0, part: Part::Toggles }, budget)
            }
            Request::Collected { collection, place, part } => {
                let request = collection.request(place, part).ok_or(OpenError::Gone)?;
                self.collection = Arc::new(collection);
                Ok(Fetched { arrival: Arrival::ToPlay, ..self.fetch(request, budget)? })
            }
            Request::Puzzle { puzzle, part, origin } => Ok(self.fresh(puzzle, part, origin, Arrival::AsLeft)),
            Request::Draft(puzzle, part) => Ok(self.fresh(puzzle, part, Origin::Editor, Arrival::FromStart)),
            Request::Saved(path) => {
                let saved = self.store.load(&path).ok_or(OpenError::Gone)?;
                Ok(self.stored(saved, Arrival::FromFile))
            }
            Request::Known(id) => match self.open.get(&id).cloned() {
                Some((puzzle, part, origin)) => Ok(self.fresh(puzzle, part, origin, Arrival::Retracing)),
                None => {
                    let saved = self.store.game_of(id).ok_or(OpenError::Gone)?;
                    Ok(self.stored(saved, Arrival::Retracing))
                }
            },
        }
    }

    fn resume(self, budget: Budget<'_>) -> Result<Fetched, OpenError> {
        let heading = self.store.heading();
        let is_heading_first = heading.as_ref().is_some_and(|heading| heading.is_latest);
        let ahead = heading.and_then(|Heading { origin, part, .. }| match origin {
            Origin::Stage(stage) => Some(Request::Stage(stage)),
            Origin::Generated(recipe) => Some(Request::Random(recipe, part)),
            Origin::Daily(_) | Origin::File { .. } | Origin::Editor => None,
        });
        if !(is_heading_first && ahead.is_some())
            && let Some(saved) = self.store.game_to_resume()
        {
            return Ok(self.stored(saved, Arrival::FromFile));
        }
        let fetched = self.fetch(ahead.unwrap_or(Request::Random(first_game(), Part::Toggles)), budget)?;
        Ok(Fetched { is_welcome: fetched.saved.is_none(), ..fetched })
    }

    /// Undo leads back to the game before.
    fn pasted(mut self, text: &str, budget: Budget<'_>) -> Result<Fetched, OpenError> {
        // A file that is dragged onto a terminal arrives as its path.
        let path = store::typed_path(text);
        let request = if path.is_absolute() && (path.is_file() || path.is_dir()) {
            Request::File(Source::File(path))
        } else {
            let document = formats::read(text, &ReadOptions::default())?;
            self.notes.clone_from(&document.notes);
            let collection = Collection::of_file(&Source::Stdin, ReadOptions::default(), document);
            Request::Collected { collection, place: 0, part: Part::Toggles }
        };
        Ok(Fetched { arrival: Arrival::AsNew, ..self.fetch(request, budget)? })
    }

    /// A new game of `puzzle`, with the moves of a saved one if there is one.
    fn fresh(self, puzzle: Arc<Puzzle>, part: Part, mut origin: Origin, arrival: Arrival) -> Fetched {
        let game = Game::new(puzzle, part);
        let open = self.open.get(&game.id());
        let saved = if open.is_some() { None } else { self.store.game_of(game.id()) };
        // Passing through the editor unchanged does not make a puzzle the editor's.
        if origin == Origin::Editor {
            let known = open.map(|(_, _, origin)| origin).or(saved.as_ref().map(|saved| &saved.bookmark.origin));
            origin = known.cloned().unwrap_or(origin);
        }
        if let Some(saved) = saved
            && let Some(continued) = game.continuing(&saved.game)
        {
            let bookmark = Bookmark { origin, ..saved.bookmark };
            return self.finish(continued, bookmark, Some(saved), arrival);
        }
        // The file of a stage may have changed since its pack was read.
        let stage = origin.stage().filter(|stage| stage.game == game.id());
        let cursor = stage.and_then(|stage| stage.cursor).unwrap_or_else(|| game.opening_cursor());
        self.finish(game, Bookmark { origin, cursor, replaced: None }, None, arrival)
    }

    fn stored(self, saved: SavedGame, arrival: Arrival) -> Fetched {
        self.finish(saved.game.clone(), saved.bookmark.clone(), Some(saved), arrival)
    }

    fn finish(self, game: Game, bookmark: Bookmark, saved: Option<SavedGame>, arrival: Arrival) -> Fetched {
        // The first look from the cells' side builds an index, which the first frame would otherwise wait for.
        game.puzzle().wiring().buttons_of(Cell::default());
        let mut collection = self.collection;
        let mut place = collection.place_of(game.puzzle(), &bookmark.origin);
        if place.is_none()
            && let Some(around) = collection_around(&bookmark.origin)
        {
            place = around.place_of(game.puzzle(), &bookmark.origin);
            collection = Arc::new(around);
        }
        Fetched { game, bookmark, saved, arrival, collection, place, notes: self.notes, is_welcome: false }
    }
}

/// The collection that a puzzle came from, if that can still be had.
fn collection_around(origin: &Origin) -> Option<Collection> {
    let Origin::File { path: Some(path), reading, .. } = origin else { return None };
    // Reading a pipe again would wait for ever.
    if !path.is_file() {
        return None;
    }
    let source = Source::File(path.clone());
    Some(Collection::of_file(&source, reading.clone(), source.puzzles(reading).ok()?))
}

fn generate(recipe: Recipe, budget: Budget<'_>) -> Result<Arc<Puzzle>, OpenError> {
    recipe.generate_within(budget)?.map(Arc::new).ok_or(OpenError::Cancelled)
}
