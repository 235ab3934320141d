//! Where a game's puzzle came from. That names it on screen, and says which puzzles are its neighbours.

use std::path::PathBuf;

use time::{Date, OffsetDateTime, Weekday};

use super::campaign::StageId;
use crate::formats::ReadOptions;
use crate::generate::{Level, Recipe};
use crate::puzzle::Size;
use crate::puzzle::text::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Generated(Recipe),
    Daily(Date),
    Campaign(StageId),
    /// The puzzle at `index` in a file, or in standard input if there is no path.
    File {
        path: Option<PathBuf>,
        options: ReadOptions,
        index: usize,
    },
    Editor,
}

impl Origin {
    /// Today's puzzle. Days are counted in UTC, so that everyone has the same one at the same time.
    pub fn today() -> Self {
        Self::Daily(OffsetDateTime::now_utc().date())
    }

    /// The recipe that made the puzzle, if one did.
    pub fn recipe(&self) -> Option<Recipe> {
        match *self {
            Self::Generated(recipe) => Some(recipe),
            Self::Daily(date) => Some(Self::daily_recipe(date)),
            Self::Campaign(_) | Self::File { .. } | Self::Editor => None,
        }
    }

    pub fn stage(&self) -> Option<StageId> {
        if let Self::Campaign(id) = *self { Some(id) } else { None }
    }

    /// The puzzle of a day. Its seed is the date, as in 20261225, and the week climbs from easy to hard.
    fn daily_recipe(date: Date) -> Recipe {
        let level = match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Level::Easy,
            Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Level::Medium,
            Weekday::Saturday | Weekday::Sunday => Level::Hard,
        };
        let digits = [u64::from(date.year().unsigned_abs()), u64::from(date.month() as u8), u64::from(date.day())];
        let seed = digits.into_iter().fold(0, |seed, next| 100 * seed + next);
        Recipe { size: Some(Size::fixed(8, 8)), level, seed, ..Recipe::default() }
    }

    /// A few words for the title bar and for lists.
    pub fn label(&self) -> String {
        match self {
            Self::Generated(recipe) => recipe.to_string(),
            Self::Daily(date) => format!("daily {date}: {}", Self::daily_recipe(*date)),
            Self::Campaign(stage) => format!("{}, {}", stage.chapter().name, stage.stage().level),
            Self::File { path: Some(path), .. } => printable(&path.file_name().unwrap_or_default().to_string_lossy()),
            Self::File { path: None, .. } => "standard input".into(),
            Self::Editor => "from the editor".into(),
        }
    }
}
