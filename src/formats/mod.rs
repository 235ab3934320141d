//! Puzzles to and from text: [`read()`], [`write()`], and [`code()`] for sharing.
//!
//! All formats forgive the ways in which people save files: any line ending, blank lines, odd spaces, a title on top.
//!
//! Some things are guessed: the format, where one puzzle ends and the next begins, and how a grid is set out. A guess
//! gives way to a flag, and is dropped unless the whole text reads under it. Where the text could have meant something
//! else, one of the [`Document::notes`] says what was chosen. A text that no guess fits is a [`FormatError`] with its
//! line, cause and remedy.

// A format is a file with a `Syntax`, which the table in `format.rs` lists.

mod advice;
pub(crate) mod answer;
mod code;
mod dials;
mod eggs;
mod error;
mod factory;
mod flip;
mod foreign;
mod format;
mod goal;
mod grid;
mod header;
mod lines;
mod links;
mod marks;
mod numbered;
mod options;
mod page;
mod palette;
mod read;
mod sections;
#[cfg(test)]
mod tests;
mod title;
mod write;

pub(crate) use advice::other_readings;
pub use code::code;
pub(crate) use code::{is_code, is_like_code};
pub(crate) use dials::AS_DIALS;
pub use error::FormatError;
pub(crate) use format::{Format, bare_format};
pub(crate) use options::{NEIGHBOURS, WrittenGoal, mark_named, rule_named};
pub use options::{ReadOptions, ReadOptions as Reading};
pub use read::{read, read as read_any};
pub use write::{TooLong, write, write as write_any};

use crate::puzzle::Puzzle;

/// The most bytes that a file may have.
pub(crate) const MAX_BYTES: usize = 64 << 20;

/// A puzzle and where it stands in its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its first line, counted from 1.
    pub line: usize,
    /// Whether the text offers it as a game: it has a `mode:` line, or is a share code.
    pub(crate) is_game: bool,
}

impl Entry {
    fn new(puzzle: Puzzle, line: usize) -> Self {
        Self { puzzle, line, is_game: false }
    }
}

/// The puzzles of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Document {
    /// The format that it was read in. Of several it is the first, and [`Format::Factory`] only if all are machines. A
    /// share code has the usual format of its puzzle.
    pub(crate) format: Format,
    /// One puzzle or more.
    pub entries: Vec<Entry>,
    /// Readings that the user should know were chosen.
    pub notes: Vec<String>,
    /// How its rows are set out, as their answers then are.
    style: marks::Style,
}

impl Document {
    fn new(format: Format, entries: Vec<Entry>) -> Self {
        Self { format, entries, notes: Vec::new(), style: marks::Style::default() }
    }

    fn append(&mut self, section: Self) {
        if !self.format.is_grid() && section.style != marks::Style::default() {
            self.style = section.style;
        }
        // Machines are answered with sums, and POJ boards with headings, only where there is nothing else.
        self.format = match (self.format, section.format) {
            (first, second) if first == second => first,
            (Format::Poj, _) | (Format::Factory, Format::Poj) => Format::Grid,
            (Format::Factory, other) | (other, _) => other,
        };
        self.entries.extend(section.entries);
        self.notes.extend(section.notes);
    }
}

/// The text of a file: UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, FormatError> {
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::past_limit(1, "the input is past the limit of 64 MiB", "split it into smaller files"));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let fault =
        if is_malformed { text.find(['\0', char::REPLACEMENT_CHARACTER]) } else { memchr::memchr(0, text.as_bytes()) };
    match fault {
        Some(at) => Err(FormatError::new(
            text[..at].matches('\n').count() + 1,
            "this is binary data, or text in an unknown encoding",
            "give a plain text file saved as UTF-8",
        )),
        None => Ok(text),
    }
}
