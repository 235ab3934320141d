//! Packs: puzzles in an order of play, with what is said about them. The journey is one, and so is anyone's folder.
//!
//! Stages form chapters, and chapters form tracks, each of which is played through by itself. `docs/packs.md`
//! describes the manifest.
//!
//! A pack holds no puzzle, since a small file can stand for a very large one. A stage reads its own when it is played.

mod journey;
mod lesson;
mod manifest;
mod picture;
mod reading;
#[cfg(test)]
mod tests;

use std::ops::{Deref, Range};
use std::path::PathBuf;
use std::sync::Arc;

use super::GameId;
use crate::generate::Level;
use crate::genre::{Aid, GenreId};
use crate::puzzle::text::printable;
use crate::puzzle::{Button, Part, Puzzle};
pub use journey::{LEVERS_TRACK, WARM_UP, journey};
pub use lesson::{Feat, Lesson, LessonStep};
pub use picture::{Dye, Picture};
pub use reading::{Assembly, Files, MANIFEST, MOST_STAGES, PassedOver};

#[derive(Debug)]
pub struct Pack {
    pub title: String,
    /// Where it was read from. The journey is built in.
    pub folder: Option<PathBuf>,
    /// Track by track and chapter by chapter. There is at least one.
    stages: Vec<Stage>,
    pub chapters: Vec<Chapter>,
    pub tracks: Vec<Track>,
    files: Box<dyn Files>,
}

#[derive(Debug)]
pub struct Track {
    pub name: String,
    pub chapters: Range<usize>,
    pub stages: Range<usize>,
}

#[derive(Debug, Default)]
pub struct Chapter {
    pub name: String,
    pub about: String,
    /// What is said once it is played through.
    pub ending: String,
    /// It fills in as the stages are won.
    pub picture: Option<Picture>,
    /// Whether it is only kept for those who want it, and so is no part of anyone's progress.
    pub is_archive: bool,
    pub stages: Range<usize>,
}

#[derive(Debug)]
pub struct Stage {
    /// Its file's name without `.txt`. Saved games refer to a stage by it.
    pub key: String,
    title: Option<String>,
    pub address: Address,
    pub genre: GenreId,
    /// Like `10x10 hunt`.
    pub kind: String,
    pub part: Part,
    /// Stars are filed under this, so they stay with a puzzle wherever it is moved.
    pub game: GameId,
    pub level: Option<Level>,
    /// The name of the one idea that it brings.
    pub teaches: Option<String>,
    pub tip: Option<String>,
    pub credit: Option<String>,
    /// Where the cursor starts, if the genre's choice would give something away.
    pub cursor: Option<Button>,
    /// What a win reveals.
    pub picture: Option<Picture>,
    pub lesson: Option<Lesson>,
    /// Whether it is meant to have no solution, and to be won by proving that.
    pub is_impossible: bool,
}

/// Where a stage's puzzle is written.
#[derive(Debug)]
pub struct Address {
    pub file: String,
    /// Among the file's puzzles, counted from 0.
    pub place: usize,
    pub line: usize,
}

impl Address {
    /// Its puzzle, from among all those of its file.
    pub fn pick(&self, puzzles: &[Arc<Puzzle>]) -> Result<Arc<Puzzle>, String> {
        let gone = || printable(&format!("{}: it no longer has that puzzle", self.file));
        puzzles.get(self.place).cloned().ok_or_else(gone)
    }
}

impl Stage {
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.key)
    }

    /// Whether some step is about leaving a button.
    pub fn teaches_leaving(&self) -> bool {
        let mut steps = self.lesson.iter().flat_map(|lesson| &lesson.steps);
        steps.any(|step| step.brings == Some(Aid::Leave) || !step.aim.left.is_empty())
    }

    pub fn brings(&self, aid: Aid) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.step_that_brings(aid).is_some())
    }
}

impl Pack {
    /// The puzzles that one of its files has now. An error names the file.
    pub fn read(&self, file: &str) -> Result<Vec<Arc<Puzzle>>, String> {
        Ok(self.files.puzzles(file)?.entries.into_iter().map(|entry| Arc::new(entry.puzzle)).collect())
    }

    pub fn stage_count(&self) -> usize {
        self.stages.len()
    }

    pub fn stage(self: &Arc<Self>, index: usize) -> Option<StageRef> {
        (index < self.stages.len()).then(|| StageRef { pack: Arc::clone(self), index })
    }

    pub fn stages(self: &Arc<Self>) -> impl Iterator<Item = StageRef> + Clone {
        self.stages_in(&(0..self.stages.len()))
    }

    pub fn stages_in(self: &Arc<Self>, range: &Range<usize>) -> impl Iterator<Item = StageRef> + Clone + use<> {
        let pack = Arc::clone(self);
        range.clone().filter_map(move |index| pack.stage(index))
    }

    pub fn first(self: &Arc<Self>) -> StageRef {
        StageRef { pack: Arc::clone(self), index: 0 }
    }

    pub fn stage_named(self: &Arc<Self>, key: &str) -> Option<StageRef> {
        self.stages().find(|stage| stage.key == key)
    }
}

/// A stage, with its place in its pack.
#[derive(Clone)]
pub struct StageRef {
    pack: Arc<Pack>,
    index: usize,
}

impl StageRef {
    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// The place within the pack, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Reads it from its file, as that is now. An error names the file.
    pub fn puzzle(&self) -> Result<Arc<Puzzle>, String> {
        self.address.pick(&self.pack.read(&self.address.file)?)
    }

    pub fn chapter(&self) -> &Chapter {
        &self.pack.chapters[self.pack.chapters.partition_point(|chapter| chapter.stages.end <= self.index)]
    }

    /// The place of its track within the pack.
    pub fn track_index(&self) -> usize {
        self.pack.tracks.partition_point(|track| track.stages.end <= self.index)
    }

    pub fn track(&self) -> &Track {
        &self.pack.tracks[self.track_index()]
    }

    /// The stage so many places on along the track.
    pub fn along(&self, by: isize) -> Option<Self> {
        let index = self.index.checked_add_signed(by)?;
        self.track().stages.contains(&index).then(|| Self { index, ..self.clone() })
    }

    pub fn ends_chapter(&self) -> bool {
        self.index + 1 == self.chapter().stages.end
    }

    /// The stages of its chapter, itself among them.
    pub fn chapter_stages(&self) -> impl Iterator<Item = Self> + Clone + use<> {
        self.pack.stages_in(&self.chapter().stages)
    }

    /// The stage of its track whose lesson brings `aid`.
    pub fn bringer_of(&self, aid: Aid) -> Option<Self> {
        let index = self.track().stages.clone().find(|&index| self.pack.stages[index].brings(aid))?;
        self.pack.stage(index)
    }

    /// Like `Hatching 3/7`.
    pub fn label(&self) -> String {
        let Chapter { name, stages, .. } = self.chapter();
        format!("{name} {}/{}", self.index - stages.start + 1, stages.len())
    }
}

impl Deref for StageRef {
    type Target = Stage;

    fn deref(&self) -> &Stage {
        &self.pack.stages[self.index]
    }
}

/// A pack that is read twice has the same stages.
impl PartialEq for StageRef {
    fn eq(&self, other: &Self) -> bool {
        self.pack.folder == other.pack.folder && self.key == other.key
    }
}

impl Eq for StageRef {}

impl std::fmt::Debug for StageRef {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} of {}", self.key, self.pack.title)
    }
}
