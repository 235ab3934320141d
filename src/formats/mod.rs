//! Puzzles to and from text, one file for each format.
//!
//! All formats forgive the ways in which people save files: any line ending, blank lines, odd spaces, a title on top.
//! None guesses. What could mean two things is a [`FormatError`] with its line, cause and remedy.

pub(crate) mod answer;
mod detect;
mod eggs;
mod error;
mod factory;
mod flip;
mod grid;
mod header;
mod lines;
mod marks;
mod numbered;
mod poj;
mod reading;
mod sums;
mod title;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub use error::FormatError;
use header::Header;
use lines::{Line, Lines};
pub(crate) use reading::mark_named;
pub use reading::{NotAGoal, ReadOptions, Reading, WrittenGoal};

use crate::puzzle::{Layout, Puzzle, Rule};

/// The most bytes that a file may have.
pub const MAX_BYTES: usize = 64 << 20;

/// The most puzzles that a file may have. Millions of tiny ones would fit in a file, but not in memory.
const MAX_PUZZLES: usize = 1_000_000;

/// A way of writing puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// The red eggs, then a rule for each egg, by name.
    Eggs,
    /// A colour for each egg, then a rule for each egg, by number.
    Numbered,
    /// POJ 1222: a count, then boards of five rows of six.
    Poj,
    /// Rows of lit and unlit marks.
    Grid,
    /// Game IDs of Simon Tatham's Flip.
    Flip,
    /// The machines of Advent of Code 2025, day 10.
    Factory,
}

/// A puzzle and where it stands in its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its first line, counted from 1.
    pub line: usize,
}

/// The puzzles of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Document {
    /// The format that it was read in.
    pub format: Format,
    /// One puzzle or more.
    pub entries: Vec<Entry>,
    /// Readings that the user should know were chosen.
    pub notes: Vec<String>,
    /// Whether rows have space between their cells, as their answers then do.
    spaced: bool,
}

impl Document {
    fn new(format: Format, entries: Vec<Entry>) -> Self {
        Self { format, entries, notes: Vec::new(), spaced: false }
    }
}

/// Refuses a puzzle on `line` if as many as a file may have stand `before` it.
fn admit_another(before: usize, line: Line<'_>) -> Result<(), FormatError> {
    if before < MAX_PUZZLES {
        return Ok(());
    }
    Err(line.error("the input is past the limit of 1,000,000 puzzles", "split it into smaller files"))
}

/// Reads a format that has one puzzle a line. They share the title.
fn read_each_line(
    mut lines: Lines<'_>,
    resembles: impl Fn(&str) -> bool,
    read_line: impl Fn(Line<'_>) -> Result<Puzzle, FormatError>,
) -> Result<Vec<Entry>, FormatError> {
    let title = title::take(&mut lines, resembles);
    let first = lines.require()?;
    let entry = |(before, line)| {
        admit_another(before, line)?;
        let puzzle = read_line(line)?;
        Ok(Entry { puzzle: if title.is_empty() { puzzle } else { puzzle.with_title(title) }, line: line.number })
    };
    [first].into_iter().chain(lines).enumerate().map(entry).collect()
}

/// The text of a file: UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, FormatError> {
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::new(1, "the input is past the limit of 64 MiB", "split it into smaller files"));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let fault = if is_malformed { text.find(['\0', char::REPLACEMENT_CHARACTER]) } else { text.find('\0') };
    match fault {
        Some(at) => Err(FormatError::new(
            text[..at].matches('\n').count() + 1,
            "this is binary data, or text in an unknown encoding",
            "give a plain text file saved as UTF-8",
        )),
        None => Ok(text),
    }
}

/// Reads the puzzles in `text`.
pub fn read(text: &str, options: &ReadOptions) -> Result<Document, FormatError> {
    read_any(text, &Reading::from(*options))
}

/// Reads the puzzles in `text`, whatever their colours, goals and shapes.
pub fn read_any(text: &str, reading: &Reading) -> Result<Document, FormatError> {
    let mut lines = Lines::new(text);
    let header =
        Header::take(&mut lines, |line, below| marks::resembles(line.text) || marks::is_lettered_row(line, below))?;
    let reading = reading.clone().or(header.reading);
    let options =
        ReadOptions { format: reading.format, lit: reading.lit, rule: reading.rule.and_then(|rule| rule.rule()) };
    if Reading::from(options) != reading || !header.links.is_empty() {
        return Err(FormatError::new(1, "only the rule and the lit mark can be chosen", "leave out the rest"));
    }
    let mut document = read_body(text, lines, &options)?;
    document.notes.extend(header.notes);
    for Entry { puzzle, .. } in document.entries.iter_mut().filter(|_| header.mode.is_some()) {
        *puzzle = puzzle.clone().with_mode(header.mode.unwrap_or_default()).with_title(header.title);
    }
    Ok(document)
}

fn read_body(text: &str, lines: Lines<'_>, options: &ReadOptions) -> Result<Document, FormatError> {
    if lines.peek().is_none() {
        return Err(FormatError::new(1, "the input is empty", "give a puzzle, or make one with eggflip generate"));
    }
    let format = options.format.unwrap_or_else(|| detect::format_of(&lines));
    let entries = match format {
        Format::Grid => return grid::read(lines, options),
        Format::Poj => return poj::read(lines, options),
        Format::Eggs => vec![eggs::read(lines)?],
        Format::Numbered => vec![numbered::read(lines)?],
        Format::Flip => flip::read(lines)?,
        Format::Factory => factory::read(lines, text.ends_with(['\n', '\r']))?,
    };
    // These formats hold their own wiring and colours. An option that would change them must not pass unnoticed.
    for Entry { puzzle, line } in &entries {
        let defies = |rule: Rule| !puzzle.layout().size().is_some_and(|size| rule.describes(size, puzzle.wiring()));
        let option = if options.rule.is_some_and(defies) { "--rule" } else { options.lit.map_or("", |_| "--lit") };
        if !option.is_empty() {
            let cause = format!("{option} is for grids, and this is in the {format} format");
            return Err(FormatError::new(*line, cause, format!("leave out {option}")));
        }
    }
    Ok(Document::new(format, entries))
}

/// A puzzle's text would be too long to read back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these lights can only be written as a Flip ID, which at this size would be past the limit of 64 MiB")]
#[non_exhaustive]
pub struct TooLong;

/// Writes a puzzle so that [`read`] gives it back with the default options. Lights become a grid if the cross rule
/// wires them, and otherwise a Flip ID. A title that could be taken for data is left out.
pub fn write(puzzle: &Puzzle) -> Result<String, TooLong> {
    let (text, options) = write_with_options(puzzle, puzzle.rule().filter(|&rule| rule == Rule::Cross))?;
    let reads_back = |titled: &String| {
        let document = read(titled, &ReadOptions { format: None, ..options });
        document.is_ok_and(|document| matches!(&document.entries[..], [entry] if entry.puzzle == *puzzle))
    };
    Ok(puzzle.title().map(|title| format!("{title}\n{text}")).filter(reads_back).unwrap_or(text))
}

/// Writes any puzzle so that [`read_any`] gives it back equal. Saved games and the editor's files need this, since
/// [`write`] gives lights with a wiring of their own as a Flip ID, which is drawn as Flip would draw it.
pub fn write_any(puzzle: &Puzzle) -> Result<String, TooLong> {
    write(puzzle)
}

/// A puzzle without its title, and the options that read it back. Lights become a grid if `rule` wires them.
pub(crate) fn write_with_options(puzzle: &Puzzle, rule: Option<Rule>) -> Result<(String, ReadOptions), TooLong> {
    let (format, text) = match puzzle.layout() {
        Layout::Eggs(_) => (Format::Eggs, eggs::write(puzzle)),
        Layout::Numbered => (Format::Numbered, numbered::write(puzzle)),
        Layout::Machine => (Format::Factory, factory::write(puzzle)),
        Layout::Lights(size) if rule.is_some() => (Format::Grid, marks::write(size, puzzle.wrong(), false)),
        Layout::Lights(size) if flip::length(size) < MAX_BYTES as u64 => (Format::Flip, flip::write(puzzle, size)),
        Layout::Lights(_) => return Err(TooLong),
    };
    Ok((text, ReadOptions { format: Some(format), lit: None, rule }))
}
