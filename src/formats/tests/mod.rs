//! Reading and writing. What the commands make of it is tested on the binary, in `tests/integration`.

mod advice;
mod codes;
mod dials;
mod files;
mod grids;
mod joined;
mod writing;

use super::{Document, FormatError, ReadOptions};
use crate::puzzle::Puzzle;

/// A file in `tests/cases`.
fn case_text(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Reads with flags as the command line has them.
fn read(text: &str, flags: &str) -> Result<Document, FormatError> {
    let words: Vec<&str> = flags.split_whitespace().collect();
    let pairs = words.chunks(2).map(|pair| match (pair[0].trim_start_matches('-'), pair[1]) {
        (key, "space") => (key, " ".into()),
        ("goal", file) if file.ends_with(".txt") => ("picture", case_text(file)),
        (key, value) => (key, value.replace('\u{fe0f}', "")),
    });
    super::read(text, &ReadOptions::from_pairs(pairs).unwrap())
}

/// The puzzles of a text that says for itself how it is read.
fn puzzles(text: &str) -> Result<Vec<Puzzle>, FormatError> {
    Ok(read(text, "")?.entries.into_iter().map(|entry| entry.puzzle).collect())
}

fn untitled(text: &str, flags: &str) -> Result<Vec<Puzzle>, FormatError> {
    Ok(read(text, flags)?.entries.into_iter().map(|entry| entry.puzzle.with_title("")).collect())
}
