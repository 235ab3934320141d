//! Formats that have one puzzle a line.

use super::error::admit_another;
use super::lines::{Line, Lines};
use super::{Entry, FormatError, title};
use crate::puzzle::Puzzle;

/// Reads a format that has one puzzle a line. They share the title.
pub(super) fn read_each_line(
    mut lines: Lines<'_>,
    resembles: impl Fn(&str) -> bool,
    read_line: impl Fn(Line<'_>) -> Result<Puzzle, FormatError>,
) -> Result<Vec<Entry>, FormatError> {
    let title = title::take(&mut lines, resembles);
    let first = lines.require()?;
    let entry = |(before, line): (usize, Line<'_>)| {
        admit_another(before, line.number)?;
        let puzzle = read_line(line)?;
        Ok(Entry { puzzle: if title.is_empty() { puzzle } else { puzzle.with_title(title) }, line: line.number })
    };
    [first].into_iter().chain(lines).enumerate().map(entry).collect()
}
