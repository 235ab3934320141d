//! The log of wins, in `wins.json`. The calendar, the streak and the statistics are all read off it.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::Stored;
use super::stored_origin::StoredDate;
use super::stored_story::StoredStory;
use crate::game::{GameId, Stars, Win};

const FILE: &str = "wins.json";

#[derive(Serialize, Deserialize)]
struct WinsFile {
    /// Oldest first.
    wins: Vec<StoredWin>,
}

impl Stored for WinsFile {
    const VERSION: u64 = 5;
}

/// A new genre needs a new version, so that an earlier release does not take its wins for damage.
///
/// Version 3 added `begun` and the fields after it, and version 5 the genre of dials.
#[derive(Serialize, Deserialize)]
struct StoredWin {
    key: u64,
    game: String,
    genre: String,
    level: Option<String>,
    day: StoredDate,
    daily: Option<StoredDate>,
    stars: u8,
    moves: u64,
    mistakes: u64,
    hints: u64,
    /// Since version 4.
    #[serde(default)]
    nudges: u64,
    saw_solution: bool,
    seconds: u64,
    begun: Option<StoredDate>,
    #[serde(default)]
    flawless: bool,
    #[serde(default)]
    lesson: bool,
    #[serde(default)]
    story: StoredStory,
}

impl StoredWin {
    fn of(win: &Win) -> Self {
        Self {
            key: win.key,
            game: win.game.to_string(),
            genre: win.genre.to_string(),
            level: win.level.map(|level| level.to_string()),
            day: StoredDate::of(win.day),
            daily: win.daily.map(StoredDate::of),
            stars: win.stars as u8,
            moves: win.moves,
            mistakes: win.mistakes,
            hints: win.hints,
            nudges: win.nudges,
            saw_solution: win.saw_solution,
            seconds: win.time.as_secs(),
            begun: win.begun.map(StoredDate::of),
            flawless: win.is_flawless,
            lesson: win.is_lesson,
            story: StoredStory::of(&win.story),
        }
    }

    fn restore(self) -> Option<Win> {
        Some(Win {
            key: self.key,
            game: GameId::parse(&self.game)?,
            genre: self.genre.parse().ok()?,
            level: self.level.map(|level| level.parse()).transpose().ok()?,
            day: self.day.restore()?,
            begun: StoredDate::restore_optional(self.begun)?,
            daily: StoredDate::restore_optional(self.daily)?,
            stars: Stars::numbered(self.stars)?,
            moves: self.moves,
            mistakes: self.mistakes,
            hints: self.hints,
            nudges: self.nudges,
            saw_solution: self.saw_solution,
            time: Duration::from_secs(self.seconds),
            is_flawless: self.flawless,
            is_lesson: self.lesson,
            story: self.story.restore()?,
        })
    }
}

impl WinsFile {
    fn restore(self) -> Option<Vec<Win>> {
        self.wins.into_iter().map(StoredWin::restore).collect()
    }
}

impl Store {
    /// A file that cannot be read is reported when there is next something to save in it.
    pub fn wins(&self) -> Vec<Win> {
        self.folder.read_or_default(FILE, WinsFile::restore).unwrap_or_default()
    }

    pub(super) fn add_win(&self, win: &Win) -> io::Result<()> {
        let mut wins = self.folder.read_or_default(FILE, WinsFile::restore)?;
        win.enter(&mut wins);
        self.folder.write(&self.folder.join(FILE), &WinsFile { wins: wins.iter().map(StoredWin::of).collect() })?;
        Ok(())
    }
}
