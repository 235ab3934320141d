//! Versioned JSON files in one folder, written atomically and under a lock that all running copies share.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::puzzle::text::printable;

const SET_ASIDE: &str = "set-aside";
/// A copy that is running holds the lock for far less than this.
const LOCK_PATIENCE: Duration = Duration::from_millis(150);
const LOCK_POLL: Duration = Duration::from_millis(2);

/// The contents of a kind of stored file.
pub(super) trait Stored {
    /// The format version that is written. Every earlier one is read too.
    const VERSION: u64;
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    body: T,
}

/// What to do if another copy keeps the lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locking {
    /// Fail, to try again later.
    Required,
    /// Write anyway. On quitting there is no later, and each file is still replaced in one step.
    Preferred,
}

pub(super) struct Folder {
    path: PathBuf,
    warnings: Mutex<Vec<String>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, warnings: Mutex::default() }
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    pub fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut self.warnings.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Words for an error that happened in this folder.
    pub fn describe(&self, error: &io::Error) -> String {
        printable(&format!("{}: {error}", self.path.display()))
    }

    /// Keeps other copies of eggflip from changing the folder until the result is dropped, where it can be locked.
    pub fn lock(&self, locking: Locking) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        // Windows locks only a file that is open to read or to write; appending is not enough.
        let file = File::options().create(true).truncate(false).read(true).write(true).open(self.join("lock"))?;
        wait_for_lock(|| file.try_lock(), locking)?;
        Ok(file)
    }

    /// Replaces a file in one step, so that a crash leaves the old or the new. Returns the bytes written.
    pub fn write<T: Stored + Serialize>(&self, path: &Path, body: &T) -> io::Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec(&Versioned { version: T::VERSION, body })?;
        bytes.push(b'\n');
        let unfinished = self.join(&format!("writing-{}.tmp", std::process::id()));
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        let written = fs::write(&unfinished, &bytes).and_then(|()| fs::rename(&unfinished, path));
        written.inspect_err(|_| _ = fs::remove_file(&unfinished))?;
        Ok(bytes)
    }

    /// Reads a file and has `check` make sense of it. There is `None` if the file is absent or, being damaged or too
    /// new, has been set aside. After an error the file may still be there, and must not be overwritten.
    pub fn read<Raw: Stored + DeserializeOwned, T>(
        &self,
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
            Ok(version) if version > Raw::VERSION => "is from a newer version of eggflip",
            Ok(1..) => match serde_json::from_slice(&bytes).ok().and_then(check) {
                Some(value) => return Ok(Some((value, bytes))),
                None => "is damaged",
            },
            Ok(0) | Err(_) => "is damaged",
        };
        self.set_aside(path, problem).map(|()| None)
    }

    /// The same, for a file of the folder's own that starts out empty.
    pub fn read_or_default<Raw: Stored + DeserializeOwned, T: Default>(
        &self,
        name: &str,
        check: impl FnOnce(Raw) -> Option<T>,
    ) -> io::Result<T> {
        Ok(self.read(&self.join(name), check)?.map(|(value, _)| value).unwrap_or_default())
    }

    fn set_aside(&self, path: &Path, problem: &str) -> io::Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let aside = unused(|number| self.join(SET_ASIDE).join(format!("{number}-{name}")));
        let moved = fs::create_dir_all(self.join(SET_ASIDE)).and_then(|()| fs::rename(path, &aside));
        let place = if moved.is_ok() { &aside } else { path };
        let warning = format!("A saved file {problem}. It is kept aside, untouched: {}", place.display());
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(printable(&warning));
        moved
    }
}

fn wait_for_lock(try_lock: impl Fn() -> Result<(), TryLockError>, locking: Locking) -> io::Result<()> {
    let start = Instant::now();
    loop {
        match try_lock() {
            Ok(()) => return Ok(()),
            // Android and some network mounts have no locks. Each file is still replaced in one step.
            Err(TryLockError::Error(_)) => return Ok(()),
            Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => std::thread::sleep(LOCK_POLL),
            Err(TryLockError::WouldBlock) if locking == Locking::Preferred => return Ok(()),
            Err(TryLockError::WouldBlock) => return Err(io::Error::other("another program holds its lock")),
        }
    }
}

/// The first path, numbered from 1, that is not taken.
pub(super) fn unused(numbered: impl Fn(usize) -> PathBuf) -> PathBuf {
    (1..).map(numbered).find(|path| !path.exists()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lock_that_another_holds_stops_a_save() {
        for kind in [ErrorKind::Unsupported, ErrorKind::PermissionDenied, ErrorKind::Other] {
            assert!(wait_for_lock(|| Err(TryLockError::Error(kind.into())), Locking::Required).is_ok(), "{kind}");
        }
        assert!(wait_for_lock(|| Err(TryLockError::WouldBlock), Locking::Required).is_err());
    }
}
