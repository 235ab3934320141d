//! Several rows on one line.
//!
//! ```text
//! 110/011/101
//! 1 1 0; 0 1 1; 1 0 1
//! 110 011 101
//! ```

use super::Rows;
use crate::formats::lines::{Line, Lines, is_presentation_selector, is_space, symbols, tokens};
use crate::formats::{Format, Reading, marks, title};
use crate::puzzle::{MAX_CELLS, whole_number};

pub(super) const POJ_WIDTH: usize = 6;
const POJ_CELLS: usize = 30;

/// The rows on `line`, unless it is a single row or none.
pub(super) fn rows_of<'a>(
    line: Line<'a>,
    above: Option<Line<'_>>,
    below: Option<Line<'_>>,
    reading: &Reading,
) -> Option<Vec<&'a str>> {
    let text = line.text;
    let parts = if has_slashes(text, reading) {
        enough(text.split('/'))
    } else if text.contains(';') && tokens(text.split(';').next()?).nth(1).is_some() {
        enough(text.split(';'))
    } else if has_groups(text, reading) && stands_alone(line, above, below) {
        enough(tokens(text))
    } else {
        return None;
    };
    (!title::has_word(text) || marks::has_few_marks(text, 2)).then_some(parts)
}

/// The rows among `parts`, up to one more than any board has.
fn enough<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    parts.filter(|part| symbols(part).next().is_some()).take(MAX_CELLS + 1).collect()
}

/// Whether a line ends in what parts its rows, so that the next line has more of the same board.
pub(super) fn goes_on(line: Line<'_>) -> bool {
    line.raw.trim_end_matches(is_space).ends_with(if line.text.contains('/') { '/' } else { ';' })
}

/// A slash beside nothing but dots, or one that a flag names, is a mark.
fn has_slashes(text: &str, reading: &Reading) -> bool {
    text.contains('/')
        && ![reading.lit, reading.hole].contains(&Some('/'))
        && reading.lit != Some('\\')
        && symbols(text).any(|mark| !matches!(mark, '/' | '.'))
}

fn has_groups(text: &str, reading: &Reading) -> bool {
    let length = |group: &str| group.chars().filter(|&mark| !is_presentation_selector(mark)).count();
    let mut lengths = tokens(text).map(length);
    let Some(first) = lengths.next().filter(|&first| first > 1) else { return false };
    let mut others = lengths.peekable();
    others.peek().is_some() && others.all(|other| other == first || (reading.is_hex() && other > 1))
}

/// Groups in a line among other rows are only there to make it easier to read, and `10 10` above rows is their size.
fn stands_alone(line: Line<'_>, above: Option<Line<'_>>, below: Option<Line<'_>>) -> bool {
    let width = marks::width(&line);
    let is_title = |other: &Line<'_>| title::has_word(other.text) && !marks::has_few_marks(other.text, 2);
    let is_size = |other: &Line<'_>| marks::width(other) < width && marks::sides(other.text).is_some();
    let has_row_above = line.gap == 0 && above.is_some_and(|above| !is_title(&above) && !is_size(&above));
    let has_row_below = below.is_some_and(|below| below.gap == 0 && !is_title(&below));
    let sizes_what_is_below = below.zip(marks::sides(line.text)).is_some_and(|(below, (first, second))| {
        [first, second].contains(&marks::width(&below)) || first.saturating_mul(second) == marks::width(&below)
    });
    !has_row_above && !has_row_below && !sizes_what_is_below
}

/// Reads POJ input that has lost its line breaks: a count, and then thirty cells for each board. Returns whether
/// `lines` are that.
pub(super) fn read_poj(mut lines: Lines<'_>, reading: &Reading, rows: &mut Rows) -> bool {
    let titles = lines.clone();
    marks::take_title(&mut lines);
    let Some(first) = lines.peek() else { return false };
    let numbers = lines.clone().flat_map(|line| tokens(line.text).map(move |token| (line.number, token)));
    let Some(boards) = tokens(first.text).next().and_then(whole_number) else { return false };
    let lengths: Vec<usize> = lines.take(2).map(|line| tokens(line.text).count()).collect();
    let is_unbroken = match lengths[..] {
        // A 30 above thirty rows of thirty is the size of a grid.
        [1, cells] => cells % POJ_CELLS == 0 && (boards, cells) != (POJ_CELLS, POJ_CELLS),
        [all] => all > POJ_CELLS,
        _ => false,
    };
    let cells = numbers.skip(1);
    let is_poj = is_unbroken
        && reading.size.is_none()
        && reading.format != Some(Format::Grid)
        && cells.clone().all(|(_, cell)| matches!(cell, "0" | "1"))
        && cells.clone().count() == boards.saturating_mul(POJ_CELLS);
    if !is_poj {
        return false;
    }
    titles.take_while(|line| line.number < first.number).for_each(|line| rows.add(line.number, line.raw, false));
    rows.add(first.number, &boards.to_string(), false);
    let mut row = Vec::new();
    for (number, cell) in cells {
        row.push(cell);
        if row.len() == POJ_WIDTH {
            rows.add_row(number, &std::mem::take(&mut row).join(" "));
        }
    }
    true
}
