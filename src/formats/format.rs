//! The table of formats, and which of them a text is in.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::header::Header;
use super::lines::{Line, Lines, symbols};
use super::{Document, FormatError, ReadOptions, code, dials, eggs, factory, flip, grid, marks, numbered, title};

/// So many lines vote on the format, so that a title or a typo cannot decide it.
const VOTERS: usize = 12;

/// A way of writing puzzles. A line that looks like two of them is given to the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Format {
    Factory,
    Numbered,
    Flip,
    Eggs,
    Grid,
    Poj,
    Dials,
}

/// All that the rest of the reader knows of a format.
pub(super) struct Syntax {
    /// Whether a line looks like one of this format, even with a typo. Such a line is never a title.
    pub resembles: fn(&str) -> bool,
    /// Whether a line plainly begins a puzzle, given the line below it.
    pub begins: fn(&str, Option<Line<'_>>) -> bool,
    /// Whether a line carries on the lines of this format above it.
    pub goes_on: fn(Line<'_>) -> bool,
    /// Reads all the lines below a header.
    pub read: fn(Lines<'_>, &Header<'_>) -> Result<Document, FormatError>,
}

impl Format {
    pub(super) fn syntax(self) -> Syntax {
        match self {
            Self::Factory => factory::SYNTAX,
            Self::Numbered => numbered::SYNTAX,
            Self::Flip => flip::SYNTAX,
            Self::Eggs => eggs::SYNTAX,
            Self::Grid | Self::Poj => grid::SYNTAX,
            Self::Dials => dials::SYNTAX,
        }
    }

    pub(super) fn is_grid(self) -> bool {
        matches!(self, Self::Grid | Self::Poj)
    }

    pub(super) fn goes_on_with(self, line: Line<'_>) -> bool {
        (self.syntax().goes_on)(line)
    }

    pub(super) fn begun_by(text: &str, below: Option<Line<'_>>) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|format| (format.syntax().begins)(text, below))
    }

    fn resembled_by(text: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|format| (format.syntax().resembles)(text))
    }

    /// The format of the lines below a header. POJ input counts as a grid here.
    pub(super) fn detect(lines: &Lines<'_>, options: &ReadOptions) -> Self {
        if lines.peek().is_some_and(flip::begins_save_file) {
            return Self::Flip;
        }
        if dials::begins(lines) {
            return Self::Dials;
        }
        let is_cell = |mark: char| mark.is_ascii_digit() || mark == '/' || Some(mark) == options.hole;
        let mut lines = lines.clone();
        let mut current: Option<Self> = None;
        let mut votes = Vec::with_capacity(VOTERS);
        for _ in 0..title::MAX_LINES + VOTERS {
            // The brackets of a list would pass for a machine's.
            if votes.iter().all(|&vote| vote == Self::Grid) && grid::begins_list(&lines, options) {
                return Self::Grid;
            }
            let Some(line) = lines.next() else { break };
            if !current.is_some_and(|format| format.goes_on_with(line)) {
                current = Self::begun_by(line.text, lines.peek());
            }
            if symbols(title::head(line.text)).all(is_cell) {
                votes.push(Self::Grid);
            } else {
                votes.extend(current.or_else(|| Self::resembled_by(line.text)));
            }
            if votes.len() == VOTERS {
                break;
            }
        }
        // A tie goes to the later line, since titles come first.
        let winner = votes.iter().max_by_key(|&format| votes.iter().filter(|&vote| vote == format).count());
        winner.copied().unwrap_or(Self::Grid)
    }
}

/// Whether a line could be part of a puzzle in any format.
pub(super) fn resembles_data(line: Line<'_>, below: Option<Line<'_>>) -> bool {
    marks::resembles_row(line, below) || Format::resembled_by(line.text).is_some()
}

/// The format of a text that has no header lines and is no share code.
pub(crate) fn bare_format(text: &str) -> Option<Format> {
    let lines = Lines::new(text);
    if dials::begins(&lines) {
        return Some(Format::Dials);
    }
    let mut below_header = lines.clone();
    Header::take(&mut below_header).ok()?;
    let has_header = below_header.peek().map(|line| line.number) != lines.peek().map(|line| line.number);
    if has_header || code::begins(lines.clone()) {
        return None;
    }
    Some(Format::detect(&lines, &ReadOptions::default()))
}
