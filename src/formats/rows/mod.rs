//! The first step in reading a grid: from text, however it was pasted, to one row of marks a line.
//!
//! Each notation is undone here, and nothing here knows what a mark means. Titles and size lines pass through.

mod blanks;
mod joined;
mod lists;

pub(super) use lists::begins_list;

use super::lines::{BOARD_GAP, Line, Lines, Provenance, is_presentation_selector, symbols, tokens};
use super::{FormatError, Reading, marks, title};
use crate::puzzle::{Colours, MAX_CELLS, PuzzleError, Size};

/// The mark that stands for a blank which is a hole, since rows forget their spaces.
pub(super) const BLANK_HOLE: char = '␣';

/// Plain lines, which remember where in the file they were.
pub(super) struct Rows {
    text: String,
    origins: Vec<Provenance>,
    pub notes: Vec<String>,
    /// The gap that the next line has at least.
    gap: usize,
    fold: Option<Size>,
    has_ten_colours: bool,
}

impl Rows {
    /// Reads all that is left of `lines`.
    pub fn read(lines: Lines<'_>, reading: &Reading) -> Result<Self, FormatError> {
        let mut rows = Self {
            text: String::new(),
            origins: Vec::new(),
            notes: Vec::new(),
            gap: 0,
            fold: reading.size,
            has_ten_colours: reading.colours == Some(Colours::MOST),
        };
        let is_done = blanks::read(&lines, reading, &mut rows)? || joined::read_poj(lines.clone(), reading, &mut rows);
        if !is_done {
            rows.read_lines(lines, reading)?;
        }
        Ok(rows)
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines::with_origins(&self.text, &self.origins)
    }

    fn read_lines(&mut self, mut lines: Lines<'_>, reading: &Reading) -> Result<(), FormatError> {
        let mut above = None;
        let mut run = Run::default();
        while let Some(line) = lines.peek() {
            self.leave_gap(line.gap);
            if !lists::read(&mut lines, self)? {
                lines.next();
                let is_plain = self.read_line(line, above, lines.peek(), reading);
                run = if is_plain { run.extended(line, reading)? } else { Run::default() };
            }
            above = Some(line);
        }
        Ok(())
    }

    /// Returns whether the line was plain already.
    fn read_line(
        &mut self,
        line: Line<'_>,
        above: Option<Line<'_>>,
        below: Option<Line<'_>>,
        reading: &Reading,
    ) -> bool {
        // With ten colours, a size line has two numbers at most and tops its board.
        let has_ten = self.has_ten_colours && (tokens(line.text).count() > 2 || (above.is_some() && line.gap == 0));
        if let Some(cells) = spelled_out_cells(line.text, has_ten) {
            self.add_row(line.number, &cells);
        } else if let Some(parts) = joined::rows_of(line, above, below, reading) {
            parts.iter().for_each(|part| self.add_row(line.number, part));
            if !joined::goes_on(line) {
                self.end_board();
            }
        } else if !self.add_folded(line.number, line.text) {
            self.add(line.number, line.raw, false);
            return true;
        }
        false
    }

    /// Adds what is certainly a row, and never a title or a size.
    fn add_row(&mut self, number: usize, text: &str) {
        if !self.add_folded(number, text) {
            self.add(number, text, true);
        }
    }

    /// Adds `text` as a whole board, if it has as many marks as `--size` asks for.
    fn add_folded(&mut self, number: usize, text: &str) -> bool {
        let marks = || symbols(text).filter(|&mark| !is_presentation_selector(mark));
        let fits = |size: &Size| size.height() > 1 && marks().take(size.area() + 1).count() == size.area();
        let Some(size) = self.fold.filter(fits) else { return false };
        let marks: Vec<String> = marks().map(String::from).collect();
        let is_spaced = tokens(text).count() == size.area();
        for row in marks.chunks(size.width()) {
            self.add(number, &row.join(if is_spaced { " " } else { "" }), true);
        }
        self.end_board();
        true
    }

    fn add(&mut self, number: usize, text: &str, is_row: bool) {
        let start = self.text.len();
        text.split(is_presentation_selector).for_each(|piece| self.text.push_str(piece));
        if symbols(&self.text[start..]).next().is_none() {
            self.text.truncate(start);
            return;
        }
        self.text.push('\n');
        self.origins.push(Provenance::new(number, std::mem::take(&mut self.gap), is_row));
    }

    fn leave_gap(&mut self, gap: usize) {
        self.gap = self.gap.max(gap);
    }

    fn end_board(&mut self) {
        self.leave_gap(BOARD_GAP);
    }
}

/// Lines of one width with no gap, which can only be one board. Counting its cells here spares rewriting the rest of
/// a huge file before it is refused.
#[derive(Clone, Copy, Default)]
struct Run {
    width: usize,
    cells: usize,
}

impl Run {
    fn extended(self, line: Line<'_>, reading: &Reading) -> Result<Self, FormatError> {
        let width = marks::width(&line);
        let could_be_size = reading.colours.is_none() && line.text.contains(|digit| matches!(digit, '2'..='9'));
        // POJ boards follow one another with nothing between.
        if could_be_size || title::has_word(line.text) || width == joined::POJ_WIDTH {
            return Ok(Self::default());
        }
        let cells = width + if line.gap == 0 && width == self.width { self.cells } else { 0 };
        if cells > MAX_CELLS { Err(line.blame()(PuzzleError::TooManyCells)) } else { Ok(Self { width, cells }) }
    }
}

/// The mark for a cell as a program prints it: `True`, `false`, `1.` or `0.00e+00`.
pub(super) fn spelled_out(token: &str) -> Option<char> {
    match token.strip_suffix("e+00").unwrap_or(token).as_bytes() {
        [digit @ b'0'..=b'9', b'.', zeros @ ..] if zeros.iter().all(|&zero| zero == b'0') => Some(char::from(*digit)),
        _ if token.eq_ignore_ascii_case("true") => Some('1'),
        _ if token.eq_ignore_ascii_case("false") => Some('0'),
        _ => None,
    }
}

/// A line of cells that take more than a character each, with one mark for each instead. The tenth colour is 0.
fn spelled_out_cells(text: &str, has_ten: bool) -> Option<String> {
    let cell = |token: &str| match token.as_bytes() {
        b"10" if has_ten => Some('0'),
        &[digit @ b'0'..=b'9'] if has_ten => Some(char::from(digit)),
        // Alone, `1.` is a lit cell and a dark one.
        [_, _] if token == text => None,
        _ => spelled_out(token),
    };
    let cells: Vec<String> = tokens(text).map(|token| cell(token).map(String::from)).collect::<Option<_>>()?;
    Some(cells.join(" "))
}
