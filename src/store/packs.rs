//! A user's folder as a pack.

use std::cmp::Ordering;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{Source, SourceError};
use crate::formats::{Document, ReadOptions};
use crate::game::pack::{Assembly, Files, MANIFEST, Pack, PassedOver};
use crate::puzzle::text::{counted, printable};

/// The pack that was read last, for as long as it is in use.
static LATEST: Mutex<Weak<Pack>> = Mutex::new(Weak::new());

/// A pack, with what the player should know of how it was read.
pub struct ReadPack {
    pub pack: Arc<Pack>,
    pub notes: Vec<String>,
}

/// The folder of the pack that a path names, either by being it or by being its manifest.
pub fn pack_folder(path: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return Some(path.into());
    }
    path.ends_with(MANIFEST).then(|| Path::new(".").join(path).with_file_name(""))
}

/// Refuses a pack with any fault in its manifest.
pub fn read_pack(path: &Path) -> Result<ReadPack, SourceError> {
    let Assembly { pack, faults, passed_over } = assemble_pack(path)?;
    if let Some(fault) = faults.first() {
        return Err(Source::File(path.join(MANIFEST)).error(fault));
    }
    let pack = Arc::new(pack.ok_or_else(|| without_puzzles(path, &passed_over))?);
    *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Arc::downgrade(&pack);
    Ok(ReadPack { pack, notes: summary(&passed_over).into_iter().collect() })
}

/// The pack that a saved game or a heading names. Most are of the one in play, which is not read again for each.
pub(super) fn recall_pack(folder: &Path) -> Option<Arc<Pack>> {
    let latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner).upgrade();
    match latest {
        Some(pack) if pack.folder.as_deref() == Some(folder) => Some(pack),
        _ => read_pack(folder).ok().map(|read| read.pack),
    }
}

/// Reads what it can of a pack. It has a stage or a fault in its manifest, and otherwise this is an error.
pub fn assemble_pack(path: &Path) -> Result<Assembly, SourceError> {
    let unreadable = |error| Source::File(path.into()).error(format_args!("cannot read it: {error}"));
    let folder = path.canonicalize().map_err(unreadable)?;
    let files = Box::new(PackFolder(folder.clone()));
    let manifest = path.join(MANIFEST);
    let mut assembly = if manifest.is_file() {
        let source = Source::File(manifest);
        let text = source.text()?;
        Pack::from_manifest(&text, files).map_err(|error| source.error(error))?
    } else {
        Pack::from_files(&files.file_names().map_err(unreadable)?, files)
    };
    match &mut assembly.pack {
        Some(pack) => pack.folder = Some(folder),
        None if assembly.faults.is_empty() => return Err(without_puzzles(path, &assembly.passed_over)),
        None => {}
    }
    Ok(assembly)
}

fn without_puzzles(path: &Path, passed_over: &[PassedOver]) -> SourceError {
    let detail = summary(passed_over).map(|summary| format!(". {summary}")).unwrap_or_default();
    Source::File(path.into()).error(format_args!("this folder has no puzzle file{detail}"))
}

/// The order in which the files of a folder are played. It is a person's, with 2 before 10.
pub(super) fn order(one: &str, other: &str) -> Ordering {
    natord::compare_ignore_case(one, other).then_with(|| one.cmp(other))
}

fn summary(passed_over: &[PassedOver]) -> Option<String> {
    let (first, others) = passed_over.split_first()?;
    let more = if others.is_empty() { String::new() } else { format!(" (and {})", counted(others.len(), "more file")) };
    Some(format!("Passed over {}{more}", first.reason))
}

/// Its path has no link left in it.
#[derive(Debug)]
struct PackFolder(PathBuf);

impl PackFolder {
    /// The files that may be puzzles, in order.
    fn file_names(&self) -> std::io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.0)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_hidden_or_backup = name.starts_with('.') || name.ends_with('~');
            if entry.path().is_file() && !is_hidden_or_backup {
                names.push(name);
            }
        }
        names.sort_by(|one, other| order(one, other));
        Ok(names)
    }

    /// A link may lead out of the folder too, and reading a pipe could wait for good.
    fn source(&self, file: &str) -> Result<Source, String> {
        let problem = match self.0.join(file.replace('\\', "/")).canonicalize() {
            Err(_) => "there is no such file in the pack's folder",
            Ok(path) if !path.starts_with(&self.0) => "it is a link that leads outside the pack's folder",
            Ok(path) if !path.is_file() => "it is not an ordinary file",
            Ok(path) => return Ok(Source::File(path)),
        };
        Err(printable(&format!("{file}: {problem}")))
    }
}

impl Files for PackFolder {
    fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into()
    }

    fn text(&self, file: &str) -> Result<String, String> {
        self.source(file)?.text().map_err(|error| error.naming(file))
    }

    fn puzzles(&self, file: &str) -> Result<Document, String> {
        self.source(file)?.puzzles(&ReadOptions::default()).map_err(|error| error.naming(file))
    }
}
