//! Writing a puzzle to a file of the user's.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::Source;
use crate::formats::{self, ReadOptions};
use crate::puzzle::Puzzle;

/// Fails with [`io::ErrorKind::AlreadyExists`] rather than overwrite anything.
pub fn create_puzzle_file(puzzle: &Puzzle, path: &Path) -> io::Result<()> {
    let text = formats::write(puzzle).map_err(io::Error::other)?;
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(path))
}

/// Replaces the file in one step, so that a failure leaves the old one whole.
pub fn replace_puzzle_file(puzzle: &Puzzle, path: &Path) -> io::Result<()> {
    let path = path.canonicalize()?;
    let old = path.metadata()?;
    if !old.is_file() || old.permissions().readonly() {
        return Err(io::Error::other("that is not a file that can be overwritten"));
    }
    let unfinished = super::folder::unused(|number| path.with_extension(format!("{number}.tmp")));
    create_puzzle_file(puzzle, &unfinished)?;
    let replaced = fs::set_permissions(&unfinished, old.permissions()).and_then(|()| fs::rename(&unfinished, &path));
    replaced.inspect_err(|_| _ = fs::remove_file(&unfinished))
}

/// How many puzzles replacing a file would cost, if it is a puzzle file.
pub fn count_puzzles(path: &Path) -> Option<usize> {
    if !path.is_file() {
        return None;
    }
    Some(Source::File(path.into()).puzzles(&ReadOptions::default()).ok()?.entries.len())
}
