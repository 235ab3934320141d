//! The ways to name a game to open, and the slow half of opening it: generating, reading and replaying.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::Collection;
use crate::formats::{self, FormatError, Reading};
use crate::game::pack::StageRef;
use crate::game::{Bookmark, Game, GameId, Origin, daily};
use crate::generate::{GenerateError, Kind, Level, Recipe};
use crate::genre::Opening;
use crate::puzzle::{Button, Cell, Part, Point, Puzzle};
use crate::solver::Budget;
use crate::store::{self, Heading, ReadPack, SavedGame, Source, SourceError, Store};

pub enum Request {
    /// Where the player was: the game played last, or what their last win led to, or else an easy hunt.
    Resume,
    /// The puzzle of exactly this recipe.
    Recipe(Recipe, Part),
    /// A puzzle of this recipe with a new seed.
    Random(Recipe, Part),
    /// A new puzzle like one that has no recipe.
    Like(Arc<Puzzle>, Level, Part),
    Daily(Date),
    Stage(StageRef),
    /// The first stage of a pack that is still to win.
    Pack(ReadPack),
    /// The first puzzle of a file, or a folder as a pack.
    File(Source),
    /// Puzzles as text, a code, or the path of a file.
    Pasted(String),
    /// One of the puzzles of a file that has been read.
    Collected {
        collection: Collection,
        place: usize,
        part: Part,
    },
    /// A puzzle as it was left, even if that was solved.
    Puzzle {
        puzzle: Arc<Puzzle>,
        part: Part,
        origin: Origin,
    },
    /// The editor's draft, from the board that it shows.
    Draft(Arc<Puzzle>, Part),
    Saved(PathBuf),
    /// A game that undo or redo leads to.
    Known(GameId),
}

/// What to do with an earlier game of the puzzle that is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    AsLeft,
    /// Go on with it, unless it is solved.
    ToPlay,
    /// The same, and undo leads back to the game before.
    AsNew,
    FromStart,
    /// Take it from its file, whatever is in memory.
    FromFile,
    /// As it was left, on the way of an undo or a redo.
    Retracing,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error("in what was pasted, {0}")]
    Pasted(#[from] FormatError),
    #[error("that game is no longer there")]
    Gone,
    #[error("cancelled")]
    Cancelled,
}

/// A game that is ready to be played.
pub(super) struct Fetched {
    pub game: Game,
    pub bookmark: Bookmark,
    /// The file that it goes on from.
    pub saved: Option<SavedGame>,
    pub arrival: Arrival,
    pub collection: Arc<Collection>,
    pub place: Option<usize>,
    /// Choices made in reading it that the player should know of.
    pub notes: Vec<String>,
}

/// What fetching has to work with.
pub(super) struct Fetcher {
    pub store: Arc<Store>,
    pub collection: Arc<Collection>,
    /// The games that are in memory, which are never behind their files.
    pub open: Vec<(GameId, Arc<Puzzle>, Part, Origin)>,
    pub notes: Vec<String>,
    /// For a puzzle that is to be a new one.
    pub seed: u64,
}

impl Fetcher {
    pub fn fetch(mut self, request: Request, budget: Budget<'_>) -> Result<Fetched, OpenError> {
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
                Ok(self.fresh(Arc::clone(&stage.puzzle), stage.part, Origin::Stage(stage), Arrival::ToPlay))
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
                let document = source.puzzles(&Reading::default())?;
                self.notes.clone_from(&document.notes);
                let collection = Collection::of_file(&source, Reading::default(), document);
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
            Request::Known(id) => match self.open.iter().find(|open| open.0 == id).cloned() {
                Some((_, puzzle, part, origin)) => Ok(self.fresh(puzzle, part, origin, Arrival::Retracing)),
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
        self.fetch(ahead.unwrap_or(Request::Random(first_game(), Part::Toggles)), budget)
    }

    /// Undo leads back to the game before.
    fn pasted(mut self, text: &str, budget: Budget<'_>) -> Result<Fetched, OpenError> {
        // A file that is dragged onto a terminal arrives as its path.
        let path = store::typed_path(text);
        let request = if path.is_absolute() && (path.is_file() || path.is_dir()) {
            Request::File(Source::File(path))
        } else {
            let document = formats::read_any(text, &Reading::default())?;
            self.notes.clone_from(&document.notes);
            let collection = Collection::of_file(&Source::Stdin, Reading::default(), document);
            Request::Collected { collection, place: 0, part: Part::Toggles }
        };
        Ok(Fetched { arrival: Arrival::AsNew, ..self.fetch(request, budget)? })
    }

    /// A new game of `puzzle`, with the moves of a saved one if there is one.
    fn fresh(self, puzzle: Arc<Puzzle>, part: Part, mut origin: Origin, arrival: Arrival) -> Fetched {
        let mut game = Game::new(puzzle, part);
        let open = self.open.iter().find(|open| open.0 == game.id());
        let saved = if open.is_some() { None } else { self.store.game_of(game.id()) };
        // Passing through the editor unchanged does not make a puzzle the editor's.
        if origin == Origin::Editor {
            let known = open.map(|open| &open.3).or(saved.as_ref().map(|saved| &saved.bookmark.origin));
            origin = known.cloned().unwrap_or(origin);
        }
        let cursor = origin.stage().and_then(|stage| stage.cursor).unwrap_or_else(|| opening_cursor(&game));
        let mut bookmark = Bookmark { origin, cursor, replaced: None };
        let continued = saved.and_then(|saved| Some((game.continuing(&saved.game)?, saved)));
        let saved = continued.map(|(continued, saved)| {
            game = continued;
            bookmark.cursor = saved.bookmark.cursor;
            bookmark.replaced = saved.bookmark.replaced;
            saved
        });
        self.finish(game, bookmark, saved, arrival)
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
            && let Some(around) = Collection::around(&bookmark.origin)
        {
            place = around.place_of(game.puzzle(), &bookmark.origin);
            collection = Arc::new(around);
        }
        Fetched { game, bookmark, saved, arrival, collection, place, notes: self.notes }
    }
}

/// What someone who has never played is given.
pub(super) fn first_game() -> Recipe {
    Recipe { kind: Kind::Hunt, ..Recipe::default() }
}

fn generate(recipe: Recipe, budget: Budget<'_>) -> Result<Arc<Puzzle>, OpenError> {
    recipe.generate_within(budget)?.map(Arc::new).ok_or(OpenError::Cancelled)
}

fn opening_cursor(game: &Game) -> Button {
    let geometry = game.puzzle().geometry();
    let wiring = game.puzzle().wiring();
    let position = game.position();
    let size = geometry.size();
    let middle = size.cell(Point { column: size.width() / 2, row: size.height() / 2 }).unwrap_or_default();
    let cell = match game.genre().opening {
        Opening::FirstButton => None,
        Opening::WrongCell => {
            let has_few_arms = |egg: Cell| wiring.cells_of(egg.button()).len() < 4;
            position.unmet().iter().min_by_key(|&egg| (has_few_arms(egg), geometry.distance_squared(egg, middle), egg))
        }
        Opening::ForcingCell => wiring.cells().find(|&egg| position.last_source(game.puzzle(), egg).is_some()),
    };
    cell.map_or(geometry.first(), Cell::button)
}
