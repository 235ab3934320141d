//! The campaign: ordinary puzzle files from `puzzles/campaign`, embedded, in chapters.

/// The stage in `puzzles/campaign/KEY.txt`, perhaps with the picture of the same name.
macro_rules! stage {
    ($key:literal, $level:ident) => {
        Stage::new($key, include_str!(concat!("../../../puzzles/campaign/", $key, ".txt")), Level::$level)
    };
    ($key:literal, $level:ident, picture) => {
        stage!($key, $level).revealing(include_str!(concat!("../../../puzzles/campaign/pictures/", $key, ".txt")))
    };
}

mod classics;
mod picture;
mod stages;
#[cfg(test)]
mod tests;

use crate::formats::{self, FormatError, Reading};
use crate::generate::Level;
use crate::genre::Aid;
use crate::puzzle::{Part, Puzzle};
pub use picture::Picture;
use stages::CHAPTERS;

pub struct Chapter {
    pub name: &'static str,
    pub stages: &'static [Stage],
}

pub struct Stage {
    /// The file's name without `.txt`. Saved games refer to a stage by it.
    pub key: &'static str,
    text: &'static str,
    pub level: Level,
    pub part: Part,
    /// Whether each move is explained before it is made, at no cost in stars.
    pub is_guided: bool,
    /// What the stage teaches, or "".
    pub tip: &'static str,
    /// The aids whose keys join the footer from this stage on.
    introduces: &'static [Aid],
    /// What a win reveals.
    pub picture: Option<Picture>,
}

impl Stage {
    const fn new(key: &'static str, text: &'static str, level: Level) -> Self {
        Self { key, text, level, part: Part::Toggles, is_guided: false, tip: "", introduces: &[], picture: None }
    }

    pub fn puzzle(&self) -> Result<Puzzle, FormatError> {
        Ok(formats::read_any(self.text, &Reading::default())?.entries.swap_remove(0).puzzle)
    }

    const fn tip(self, tip: &'static str) -> Self {
        Self { tip, ..self }
    }

    const fn introducing(self, introduces: &'static [Aid]) -> Self {
        Self { introduces, ..self }
    }

    const fn revealing(self, picture: &'static str) -> Self {
        Self { picture: Some(Picture(picture)), ..self }
    }

    const fn guided(self) -> Self {
        Self { is_guided: true, ..self }
    }

    const fn counters(self) -> Self {
        Self { part: Part::Counters, ..self }
    }
}

/// A place in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageId {
    chapter: usize,
    index: usize,
}

impl StageId {
    /// Every stage, in the order of play.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let stages =
            |(chapter, stages): (usize, &Chapter)| (0..stages.stages.len()).map(move |index| Self { chapter, index });
        CHAPTERS.iter().enumerate().flat_map(stages)
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::all().find(|id| id.stage().key == key)
    }

    pub fn chapter(self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    pub fn stage(self) -> &'static Stage {
        &self.chapter().stages[self.index]
    }

    /// The place within the chapter, counted from 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// Another place in the same chapter.
    pub fn sibling(self, index: usize) -> Option<Self> {
        (index < self.chapter().stages.len()).then_some(Self { index, ..self })
    }

    /// Whether `aid` is known by this stage: no later one introduces it.
    pub fn has_met(self, aid: Aid) -> bool {
        let mut later = Self::all().skip_while(|&id| id != self).skip(1);
        !later.any(|id| id.stage().introduces.contains(&aid))
    }

    /// The stage after this one. The last chapter stands apart, so the one before it does not lead on.
    pub fn next(self) -> Option<Self> {
        let next = Self::all().skip_while(|&id| id != self).nth(1)?;
        (next.chapter == self.chapter || next.chapter + 1 < CHAPTERS.len()).then_some(next)
    }
}
