//! The stored form of where a puzzle came from.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::packs::recall_pack;
use crate::formats::ReadOptions;
use crate::game::pack::journey;
use crate::game::{Origin, daily};
use crate::generate::{Level, Recipe};
use crate::puzzle::Size;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredOrigin {
    Generated(Pairs),
    /// Only in version 1, whose daily puzzle was plain eggs.
    Daily(StoredDate),
    DailyHunt(StoredDate),
    /// A stage of the journey.
    Campaign(String),
    Pack {
        folder: String,
        key: String,
    },
    File {
        path: Option<String>,
        options: Pairs,
        index: usize,
        /// Since version 4.
        #[serde(default)]
        game: bool,
    },
    Editor,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct StoredDate {
    year: i16,
    day_of_year: i16,
}

/// Values by the names of their flags. Version 1 has nulls for those not set, and a seed as a number.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Pairs(BTreeMap<String, Value>);

impl StoredOrigin {
    pub fn of(origin: &Origin) -> Self {
        match origin {
            Origin::Generated(recipe) => Self::Generated(Pairs::of(recipe.to_pairs())),
            Origin::Daily(date) => Self::DailyHunt(StoredDate::of(*date)),
            Origin::Stage(stage) => match &stage.pack().folder {
                Some(folder) => Self::Pack { folder: folder.to_string_lossy().into(), key: stage.key.clone() },
                None => Self::Campaign(stage.key.clone()),
            },
            Origin::File { path, reading, index, is_game } => Self::File {
                path: path.as_ref().map(|path| path.to_string_lossy().into()),
                options: Pairs::of(reading.to_pairs()),
                index: *index,
                game: *is_game,
            },
            Origin::Editor => Self::Editor,
        }
    }

    pub fn restore(&self) -> Option<Origin> {
        Some(match self {
            Self::Generated(recipe) => Origin::Generated(Recipe::from_pairs(recipe.iter())?),
            Self::Daily(date) => Origin::Generated(daily_eggs(date.restore()?)),
            Self::DailyHunt(date) => Origin::Daily(date.restore()?),
            // A game outlives its place in a pack.
            Self::Campaign(key) => journey().stage_named(key).map_or(Origin::Editor, Origin::Stage),
            Self::Pack { folder, key } => {
                let stage = recall_pack(folder.as_ref()).and_then(|pack| pack.stage_named(key));
                let path = Some(Path::new(folder).join(key));
                stage.map_or(
                    Origin::File { path, reading: ReadOptions::default(), index: 0, is_game: true },
                    Origin::Stage,
                )
            }
            Self::File { path, options, index, game } => Origin::File {
                path: path.as_ref().map(Into::into),
                reading: ReadOptions::from_pairs(options.iter())?,
                index: *index,
                is_game: *game,
            },
            Self::Editor => Origin::Editor,
        })
    }

    /// The title that keeps the name of a daily puzzle from version 1.
    pub fn title(&self) -> Option<String> {
        let Self::Daily(date) = self else { return None };
        Some(format!("daily {}", date.restore()?))
    }
}

fn daily_eggs(date: Date) -> Recipe {
    let level = match date.weekday() {
        Weekday::Monday | Weekday::Tuesday => Level::Easy,
        Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Level::Medium,
        Weekday::Saturday | Weekday::Sunday => Level::Hard,
    };
    Recipe { size: Some(Size::fixed(8, 8)), level, seed: daily::seed(date), ..Recipe::default() }
}

impl StoredDate {
    pub fn of(date: Date) -> Self {
        Self { year: date.year(), day_of_year: date.day_of_year() }
    }

    pub fn restore(self) -> Option<Date> {
        Date::new(self.year, 1, 1).and_then(|first| first.with().day_of_year(self.day_of_year).build()).ok()
    }

    /// The outer `None` is for a date that is there and makes no sense.
    pub fn restore_optional(stored: Option<Self>) -> Option<Option<Date>> {
        stored.map_or(Some(None), |date| date.restore().map(Some))
    }
}

impl Pairs {
    fn of(pairs: Vec<(String, String)>) -> Self {
        Self(pairs.into_iter().map(|(key, value)| (key, value.into())).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, String)> {
        let set = self.0.iter().filter(|(_, value)| !value.is_null());
        set.map(|(key, value)| (key.as_str(), value.as_str().map_or_else(|| value.to_string(), String::from)))
    }
}
