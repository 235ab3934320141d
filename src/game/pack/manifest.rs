//! A manifest as it is written. Each value that can turn out to be wrong keeps its place in the text.

use serde::Deserialize;
use toml::Spanned;

use super::lesson::Feat;
use crate::genre::Aid;

/// The newest format that is read. A manifest that names none is of the first.
pub(super) const VERSION: u64 = 1;

/// What is read of a manifest before it is known whether the rest can be.
#[derive(Deserialize)]
pub(super) struct Header {
    pub version: Option<Spanned<u64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manifest {
    #[serde(default, rename = "version")]
    _version: u64,
    pub title: Option<String>,
    #[serde(default, rename = "chapter")]
    pub chapters: Vec<Spanned<ChapterEntry>>,
    /// These follow the chapters, as one more.
    #[serde(default, rename = "stage")]
    pub stages: Vec<StageEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChapterEntry {
    pub name: String,
    /// Without it, the chapter goes on along the track of the one before.
    pub track: Option<String>,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub ending: String,
    pub picture: Option<Spanned<String>>,
    #[serde(default)]
    pub archive: bool,
    #[serde(default, rename = "stage")]
    pub stages: Vec<StageEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StageEntry {
    pub file: Spanned<String>,
    /// Without it, every puzzle of the file is a stage.
    pub puzzle: Option<Spanned<usize>>,
    pub part: Option<Spanned<u8>>,
    pub level: Option<Spanned<String>>,
    pub teaches: Option<String>,
    pub tip: Option<String>,
    pub credit: Option<String>,
    pub cursor: Option<Spanned<String>>,
    pub picture: Option<Spanned<String>>,
    #[serde(default)]
    pub impossible: bool,
    #[serde(default, rename = "step")]
    pub steps: Vec<Spanned<StepEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StepEntry {
    pub say: String,
    pub oops: Option<String>,
    pub brings: Option<Aid>,
    pub ring: Option<Spanned<String>>,
    pub touch: Option<Spanned<String>>,
    pub leave: Option<Spanned<String>>,
    pub fix: Option<Spanned<String>>,
    pub until: Option<Feat>,
}
