//! Rows of marks, as grids, POJ boards and their answers have them: what one looks like, and how to write them.

use super::error::{AS_ROWS, Fault, quoted};
use super::lines::{Line, Lines, is_separator, symbols, tokens};
use super::{FormatError, title};
use crate::puzzle::text::counted;
use crate::puzzle::{Cell, Id, MAX_CELLS, PuzzleError, Shape, Size, whole_number};

/// Whether a line is mostly the usual marks, or is one unbroken run that starts with one.
pub(super) fn resembles(text: &str) -> bool {
    let text = title::head(text);
    // Small x and o are mostly just letters, unless dots stand among them.
    let is_dotted = text.contains('.');
    let is_mark = |mark| matches!(mark, '0' | '1' | '.' | '#' | '*' | 'X' | 'O') || (is_dotted && "xo".contains(mark));
    let sample = symbols(text);
    let (marks, all) = title::tally(text, |token| token.len() == 1 && token.starts_with(is_mark));
    2 * sample.clone().filter(|&mark| is_mark(mark)).count() > sample.count()
        || 2 * marks > all
        || (all == 1 && text.starts_with(['0', '1', '.', '#', '*']))
}

/// Skips the title above rows of marks, and returns it.
pub(super) fn take_title<'a>(lines: &mut Lines<'a>) -> &'a str {
    title::take_in_context(lines, resembles_row)
}

/// Whether a line is more likely a row than a title, judged together with the one below it.
pub(super) fn resembles_row(line: Line<'_>, below: Option<Line<'_>>) -> bool {
    resembles(line.text) || is_lettered_row(line, below, None)
}

/// Whether what looks like a word is a row such as `RWWRW`: it is as wide as the line below, give or take a cell, and
/// but for one typo and `hole` the two lines have only two marks between them.
pub(super) fn is_lettered_row(line: Line<'_>, below: Option<Line<'_>>, hole: Option<char>) -> bool {
    let below = below.unwrap_or(line);
    let sample = [line, below].into_iter().flat_map(|line| symbols(title::head(line.text)));
    let mut marks: Vec<char> =
        sample.filter(|&mark| Some(mark) != hole).map(|mark| mark.to_ascii_uppercase()).collect();
    marks.sort_unstable();
    let mut counts: Vec<usize> = marks.chunk_by(char::eq).map(<[char]>::len).collect();
    counts.sort_unstable();
    counts.iter().rev().skip(2).sum::<usize>() <= 1 && width(&line).abs_diff(width(&below)) <= 1
}

/// The number of cells in a row, counted no further than one past the limit.
pub(super) fn width(row: &Line<'_>) -> usize {
    count(row.text)
}

/// The number of marks in `text`, counted no further than one past the limit.
pub(super) fn count(text: &str) -> usize {
    symbols(text).take(MAX_CELLS + 1).count()
}

/// Whether a line is just the usual marks, packed or with one separator between every two. Nearly every line of a large
/// file is, and needs no closer look.
pub(super) fn is_plain_row(text: &str) -> bool {
    let is_mark = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'#' | b'*');
    match text.as_bytes() {
        [first, between @ (b' ' | b',' | b'\t'), ..] => {
            is_mark(first)
                && text.as_bytes()[1..]
                    .chunks(2)
                    .all(|pair| matches!(pair, [gap, mark] if gap == between && is_mark(mark)))
        }
        packed => packed.iter().all(is_mark),
    }
}

/// The mark for a cell as a program prints it: `True`, `false`, `1.` or `0.00e+00`.
pub(super) fn spelled_out(token: &str) -> Option<char> {
    match token.strip_suffix("e+00").or_else(|| token.strip_suffix("E+00")).unwrap_or(token).as_bytes() {
        [digit @ b'0'..=b'9', b'.', zeros @ ..] if zeros.iter().all(|&zero| zero == b'0') => Some(char::from(*digit)),
        _ if token.eq_ignore_ascii_case("true") => Some('1'),
        _ if token.eq_ignore_ascii_case("false") => Some('0'),
        _ => None,
    }
}

/// Whether a row has separators between its cells.
pub(super) fn is_spaced(row: &Line<'_>) -> bool {
    tokens(title::head(row.text)).nth(1).is_some()
}

/// The error for a row that is not `expected` cells wide, as `reference` has it.
pub(super) fn ragged(row: &Line<'_>, expected: usize, reference: &str) -> FormatError {
    if width(row) > MAX_CELLS {
        return row.blame()(PuzzleError::TooManyCells);
    }
    let text = quoted(row.text);
    let error = if !resembles(row.text) && title::has_word(row.text) {
        let remedy = "correct it, remove it or, if it is the next board's title, put a blank line above it";
        row.error(format!("{text} is not a row of {}", counted(expected, "cell")), remedy)
    } else if is_plain_row(row.text) {
        let cause = format!("this row has {}, but {reference} has {expected}", counted(width(row), "cell"));
        row.error(cause, format!("{AS_ROWS} (is there a typo, or is the file cut short?)"))
    } else {
        // The marks need not be cells: they may be labels, borders or signs.
        row.error(format!("{text} has {}, but {reference} has {expected}", counted(width(row), "mark")), AS_ROWS)
    };
    error.of(Fault::Shape)
}

/// Whether a line has no more than so many different marks.
pub(super) fn has_few_marks(text: &str, most: usize) -> bool {
    distinct(text).len() <= most
}

/// The different marks that a line begins with, but for slashes.
pub(super) fn distinct(text: &str) -> Vec<char> {
    let mut marks: Vec<char> = symbols(title::head(text)).filter(|&mark| mark != '/').collect();
    marks.sort_unstable();
    marks.dedup();
    marks
}

/// Whether a line has only digits below `limit`.
pub(super) fn has_digits_below(limit: u8, line: Line<'_>) -> bool {
    symbols(line.text).take(MAX_CELLS).all(|mark| mark.to_digit(10).is_some_and(|digit| digit < limit.into()))
}

/// The sides that a line gives if it is read as a size: `5`, `5 6` or `6x5`.
pub(super) fn sides(text: &str) -> Option<(usize, usize)> {
    let text = title::head(text);
    if let Some((first, second)) = text.split_once(['x', 'X', '×']) {
        let side = |side: &str| whole_number(side.trim_matches(is_separator)).filter(|&side| side > 0);
        return side(first).zip(side(second));
    }
    match tokens(text).take(3).map(whole_number).collect::<Option<Vec<_>>>()?[..] {
        [side] => Some((side, side)),
        [first, second] => Some((first, second)),
        _ => None,
    }
}

/// How rows of marks are set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    /// Whether there is a space between two cells. In a honeycomb there always is.
    pub is_spaced: bool,
    pub hole: char,
}

impl Default for Style {
    fn default() -> Self {
        Self { is_spaced: false, hole: '_' }
    }
}

/// A digit for each cell of `shape`, in rows from the top.
pub(super) fn write(shape: &Shape, style: Style, digit: impl Fn(Cell) -> u8) -> String {
    let size = shape.size();
    let is_spaced = style.is_spaced || shape.is_hex();
    if shape.is_plain() {
        return write_rectangle(size, is_spaced, digit);
    }
    let mut text = String::with_capacity(2 * size.area() + size.height());
    for row in (0..size.height()).rev() {
        text.extend(std::iter::repeat_n(' ', shape.indent(row)));
        for column in 0..shape.row_length(row) {
            let cell = Cell::new(row * size.width() + column);
            if column > 0 && is_spaced {
                text.push(' ');
            }
            text.push(if shape.holes().contains(cell) { style.hole } else { char::from(b'0' + digit(cell)) });
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

/// The same for a shape with no holes, which is most of the work of answering a long file.
fn write_rectangle(size: Size, is_spaced: bool, digit: impl Fn(Cell) -> u8) -> String {
    let stride = 1 + usize::from(is_spaced);
    let line_length = if is_spaced { 2 * size.width() } else { size.width() + 1 };
    let mut text = vec![b' '; line_length * size.height()];
    for (row, line) in text.chunks_exact_mut(line_length).rev().enumerate() {
        for column in 0..size.width() {
            line[stride * column] = b'0' + digit(Cell::new(row * size.width() + column));
        }
        line[line_length - 1] = b'\n';
    }
    String::from_utf8(text).unwrap_or_default()
}
