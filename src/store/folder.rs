//! Versioned JSON files in one folder, written atomically and under a lock that all running copies share.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::puzzle::text::printable;

/// The format version of every stored file. A change that older files do not fit needs a new one and a migration.
const VERSION: u64 = 1;
const SET_ASIDE: &str = "set-aside";

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    body: T,
}

pub(super) struct Folder {
    path: PathBuf,
    warnings: Vec<String>,
    /// Why the last change failed, if it did. A full disk is reported once, not at every move.
    pub failure: Option<String>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, warnings: Vec::new(), failure: None }
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Runs `change` while no other copy of eggflip changes the folder. If it fails, the player is warned.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> io::Result<T>) -> Option<T> {
        let result = self.lock().and_then(|_lock| change(self));
        let failure = result.as_ref().err().map(|error| printable(&format!("{}: {error}", self.path.display())));
        if let (Some(failure), None) = (&failure, &self.failure) {
            self.warn(format!("Warning: cannot save, so progress will not be kept. {failure}"));
        }
        self.failure = failure;
        result.ok()
    }

    /// Replaces a file in one step, so that a crash leaves the old or the new. Only for use within
    /// [`change`](Self::change), whose lock keeps the temporary name for one writer.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let unfinished = self.join("writing.tmp");
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        fs::write(&unfinished, bytes)?;
        fs::rename(unfinished, path)
    }

    /// Reads a file and has `check` make sense of it. There is `None` if the file is absent or, being damaged or too
    /// new, has been set aside. After an error the file may still be there, and must not be overwritten.
    pub fn read<Raw: DeserializeOwned, T>(
        &mut self,
        path: &Path,
        check: impl FnOnce(Raw) -> Option<T>,
    ) -> io::Result<Option<(T, Vec<u8>)>> {
        let bytes = match fs::read(path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            bytes => bytes?,
        };
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let problem = match serde_json::from_slice(&bytes).map(|header: Header| header.version) {
            Ok(VERSION) => match serde_json::from_slice(&bytes).ok().and_then(check) {
                Some(value) => return Ok(Some((value, bytes))),
                None => "is damaged",
            },
            Ok(version) if version > VERSION => "is from a newer version of eggflip",
            _ => "is damaged",
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let aside = unused(|number| self.join(SET_ASIDE).join(format!("{number}-{name}")));
        let moved = fs::create_dir_all(self.join(SET_ASIDE)).and_then(|()| fs::rename(path, &aside));
        let place = if moved.is_ok() { &aside } else { path };
        self.warn(format!("A saved file {problem}. It is kept aside, untouched: {}", place.display()));
        moved.map(|()| None)
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let file = File::options().create(true).append(true).open(self.join("lock"))?;
        file.lock()?;
        Ok(file)
    }

    fn warn(&mut self, warning: String) {
        self.warnings.push(printable(&warning));
    }
}

/// The bytes of a stored file with this body.
pub(super) fn encode(body: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&Versioned { version: VERSION, body })?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// The first path, numbered from 1, that is not taken.
pub(super) fn unused(numbered: impl Fn(usize) -> PathBuf) -> PathBuf {
    (1..).map(numbered).find(|path| !path.exists()).unwrap_or_default()
}
