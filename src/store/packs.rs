//! A user's folder as a pack.

use std::cmp::Ordering;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Source, SourceError};
use crate::formats::{Document, Reading};
use crate::game::pack::{Files, MANIFEST, Pack};
use crate::puzzle::text::{counted, printable};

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

pub fn read_pack(path: &Path) -> Result<ReadPack, SourceError> {
    let unreadable = |error| Source::File(path.into()).error(format_args!("cannot read it: {error}"));
    let folder = PackFolder(path.canonicalize().map_err(unreadable)?);
    let (mut pack, notes) = match path.join(MANIFEST) {
        manifest if manifest.is_file() => {
            let source = Source::File(manifest);
            let text = source.parse(|text| Ok(text.to_owned()))?;
            (Pack::from_manifest(&text, &folder).map_err(|error| source.error(error))?, Vec::new())
        }
        _ => match Pack::from_files(&folder.file_names().map_err(unreadable)?, &folder) {
            (Some(pack), passed_over) => (pack, summary(&passed_over).into_iter().collect()),
            (None, passed_over) => {
                let detail = summary(&passed_over).map(|summary| format!(". {summary}")).unwrap_or_default();
                return Err(Source::File(path.into()).error(format_args!("this folder has no puzzle file{detail}")));
            }
        },
    };
    pack.folder = Some(folder.0);
    Ok(ReadPack { pack: Arc::new(pack), notes })
}

/// The order in which the files of a folder are played. It is a person's, with 2 before 10.
pub(super) fn order(one: &str, other: &str) -> Ordering {
    natord::compare_ignore_case(one, other).then_with(|| one.cmp(other))
}

fn summary(passed_over: &[String]) -> Option<String> {
    let (first, others) = passed_over.split_first()?;
    let more = if others.is_empty() { String::new() } else { format!(" (and {})", counted(others.len(), "more file")) };
    Some(format!("Passed over {first}{more}"))
}

/// Its path has no link left in it.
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
        self.source(file)?.parse(|text| Ok(text.to_owned())).map_err(|error| error.naming(file))
    }

    fn puzzles(&self, file: &str) -> Result<Document, String> {
        self.source(file)?.puzzles(&Reading::default()).map_err(|error| error.naming(file))
    }
}
