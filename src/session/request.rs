//! The ways to name a game to open, and what comes back.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::Collection;
use crate::formats::FormatError;
use crate::game::pack::StageRef;
use crate::game::{Bookmark, Game, GameId, Origin};
use crate::generate::{GenerateError, Level, Recipe};
use crate::puzzle::{Part, Puzzle};
use crate::store::{ReadPack, SavedGame, Source, SourceError};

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
pub enum Arrival {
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
    #[error("{0}")]
    Stage(String),
    #[error("that game is no longer there")]
    Gone,
    #[error("cancelled")]
    Cancelled,
}

/// A game that is ready to be played.
pub struct Fetched {
    pub game: Game,
    pub bookmark: Bookmark,
    /// The file that it goes on from.
    pub saved: Option<SavedGame>,
    pub arrival: Arrival,
    pub collection: Arc<Collection>,
    pub place: Option<usize>,
    /// Choices made in reading it that the player should know of.
    pub notes: Vec<String>,
    /// Whether it is given unasked, for want of any game to go on with.
    pub is_welcome: bool,
}

/// A request, with what the session has at hand for it.
pub struct Order {
    pub request: Request,
    pub collection: Arc<Collection>,
    /// The games that are in memory, which are never behind their files.
    pub open: HashMap<GameId, (Arc<Puzzle>, Part, Origin)>,
}

impl Order {
    pub fn of(request: Request) -> Self {
        Self { request, collection: Arc::default(), open: HashMap::new() }
    }
}
