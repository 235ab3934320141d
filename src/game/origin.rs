//! Where a game's puzzle came from, and where the player was in it. None of this is part of the rules.

use std::path::PathBuf;

use jiff::civil::Date;

use super::pack::StageRef;
use super::{GameId, daily};
use crate::formats::ReadOptions;
use crate::generate::{Level, Recipe};
use crate::puzzle::text::printable;
use crate::puzzle::{Button, Mode, Puzzle};

/// What is kept with a game so that the player finds it as they left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub origin: Origin,
    pub cursor: Button,
    /// The game that was in play before this one, which undoing past the first move goes back to.
    pub replaced: Option<GameId>,
}

/// Names a game on screen, and says which puzzles are its neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Generated(Recipe),
    Daily(Date),
    Stage(StageRef),
    /// The puzzle at `index` in a file, or in text that was piped or pasted in if there is no path.
    File {
        path: Option<PathBuf>,
        reading: ReadOptions,
        index: usize,
        /// Whether the text offers it as a game, by a `mode:` line or as a share code.
        is_game: bool,
    },
    Editor,
}

impl Origin {
    /// The recipe that made the puzzle, if one did.
    pub fn recipe(&self) -> Option<Recipe> {
        match *self {
            Self::Generated(recipe) => Some(recipe),
            Self::Daily(date) => Some(daily::recipe(date)),
            Self::Stage(_) | Self::File { .. } | Self::Editor => None,
        }
    }

    /// Whether `puzzle`, coming from here, is someone's problem to be solved rather than a game to be scored.
    pub fn is_brought(&self, puzzle: &Puzzle) -> bool {
        matches!(self, Self::File { is_game: false, .. } | Self::Editor) && puzzle.mode() == Mode::Plain
    }

    pub fn stage(&self) -> Option<&StageRef> {
        if let Self::Stage(stage) = self { Some(stage) } else { None }
    }

    pub fn daily(&self) -> Option<Date> {
        if let Self::Daily(date) = *self { Some(date) } else { None }
    }

    pub fn level(&self) -> Option<Level> {
        self.recipe().map(|recipe| recipe.level).or(self.stage().and_then(|stage| stage.level))
    }

    /// A few words for the title bar and for lists.
    pub fn label(&self) -> String {
        match self {
            Self::Generated(recipe) => recipe.label(),
            Self::Daily(date) => format!("daily {date}: {} hunt", daily::recipe(*date).level),
            Self::Stage(stage) => stage.label(),
            Self::File { path: Some(path), .. } => printable(&path.file_name().unwrap_or_default().to_string_lossy()),
            Self::File { path: None, .. } => "your puzzle".into(),
            Self::Editor => "from the editor".into(),
        }
    }
}
