//! Plain Lights Out grids: rows of marks, perhaps under a size header, with a blank line between boards.
//!
//! ```text
//! 3x2
//! #..
//! .##
//! ```

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::sync::Arc;

use super::error::quoted;
use super::lines::{Line, Lines, symbols, tokens};
use super::marks::{self, LitMarks};
use super::{Document, Entry, Format, FormatError, ReadOptions, admit_another, poj, title};
use crate::puzzle::text::counted;
use crate::puzzle::{Layout, MAX_CELLS, Puzzle, Size, whole_number};

/// A rectangle of marks whose meaning is not settled yet.
pub(super) struct Board<'a> {
    pub title: &'a str,
    pub size: Size,
    /// Top first, and never none.
    pub rows: Vec<Line<'a>>,
}

pub(super) fn read(mut lines: Lines<'_>, options: &ReadOptions) -> Result<Document, FormatError> {
    let first_title = marks::take_title(&mut lines);
    let spacing = row_spacing(lines.clone());
    let mut boards = vec![read_board(&mut lines, first_title, spacing)?];
    while let Some(line) = lines.peek() {
        admit_another(boards.len(), line)?;
        let title = marks::take_title(&mut lines);
        boards.push(read_board(&mut lines, title, spacing)?);
    }
    let notes = boards.first().and_then(|(board, header)| poj::doubt(header.as_ref()?.line, board.size));
    let boards: Vec<Board<'_>> = boards.into_iter().map(|(board, _)| board).collect();
    Ok(Document { notes: notes.into_iter().collect(), ..wire(Format::Grid, &boards, options)? })
}

/// Makes puzzles of boards. Those of one size share one wiring, which is then eliminated only once.
pub(super) fn wire(format: Format, boards: &[Board<'_>], options: &ReadOptions) -> Result<Document, FormatError> {
    let rows = boards.iter().flat_map(|board| board.rows.iter().copied());
    let lit = LitMarks::infer(rows.clone(), options.lit)?;
    let mut wirings = HashMap::new();
    let entries = boards.iter().map(|board| {
        let top = board.rows[0];
        lit.refuse_blank_cells(&board.rows)?;
        let wiring = match wirings.entry(board.size) {
            Slot::Occupied(slot) => slot.into_mut(),
            Slot::Vacant(slot) => {
                slot.insert(Arc::new(options.rule.unwrap_or_default().wiring(board.size).map_err(top.blame())?))
            }
        };
        let puzzle = Puzzle::new(Layout::Lights(board.size), Arc::clone(wiring), lit.cells(board.size, &board.rows));
        Ok(Entry { puzzle: puzzle.map_err(top.blame())?.with_title(board.title), line: top.number })
    });
    let document = Document::new(format, entries.collect::<Result<_, FormatError>>()?);
    Ok(Document { spaced: rows.take(1).any(|row| marks::is_spaced(&row)), ..document })
}

/// How many blank lines follow every row. It is 0 unless the text is double-spaced.
fn row_spacing(lines: Lines<'_>) -> usize {
    lines
        .skip(1)
        .take(MAX_CELLS)
        .try_fold(usize::MAX, |least, line| (line.gap > 0).then_some(least.min(line.gap)))
        .unwrap_or(0)
}

fn read_board<'a>(
    lines: &mut Lines<'a>,
    title: &'a str,
    spacing: usize,
) -> Result<(Board<'a>, Option<Header<'a>>), FormatError> {
    let first = lines.require()?;
    if title::has_word(first.text) && !marks::resembles(first.text) && !marks::is_lettered_row(first, lines.peek()) {
        return Err(FormatError::not_a_puzzle(first.number));
    }
    let header = Header::read(first, lines.clone(), spacing);
    let no_rows = || first.error("the input ends after this size header", "add the rows (is the file cut short?)");
    let top = if header.is_some() { lines.next().ok_or_else(no_rows)? } else { first };
    let width = marks::width(&top);
    let promised_height = header.as_ref().and_then(|header| header.height_for(width));

    let mut size = Size::new(width, 1).map_err(top.blame())?;
    let mut rows = vec![top];
    // A header's word is better than a stray blank line's.
    while let Some(row) = lines.next_if(|row| row.gap <= spacing || Some(rows.len()) < promised_height) {
        let row_width = marks::width(&row);
        if row_width != width {
            let is_top_the_odd_one =
                rows.len() == 1 && lines.peek().is_some_and(|next| marks::width(&next) == row_width);
            let (odd, usual) = if is_top_the_odd_one { (top, row) } else { (row, top) };
            return Err(marks::ragged(&odd, marks::width(&usual), &format!("line {}", usual.number)));
        }
        rows.push(row);
        size = Size::new(width, rows.len()).map_err(row.blame())?;
    }
    match header {
        Some(header) if promised_height != Some(size.height()) => Err(header.disagreement(size)),
        header => Ok((Board { title, size, rows }, header)),
    }
}

/// A line that gives a board's size, in either order: `5`, `5 6` or `6x5`.
struct Header<'a> {
    line: Line<'a>,
    sides: (usize, usize),
}

impl<'a> Header<'a> {
    /// The header on `line`, unless that is a row like those `below`.
    fn read(line: Line<'a>, mut below: Lines<'_>, spacing: usize) -> Option<Self> {
        let numbers = title::head(line.text).split(['x', 'X', '×']).flat_map(tokens).take(3).map(whole_number);
        let sides = match numbers.collect::<Option<Vec<_>>>()?[..] {
            [side] if !line.text.contains(['x', 'X', '×']) => (side, side),
            [first, second] => (first, second),
            _ => return None,
        };
        let header = Self { line, sides };
        let next = below.next();
        let next_width = next.map(|next| marks::width(&next));
        let is_full_width = next_width == Some(marks::width(&line));
        let is_row = if is_binary(line) {
            // A row is packed or has a space after every cell, so `10 10` is none.
            let is_even = !marks::is_spaced(&line) || marks::width(&line) == tokens(line.text).count();
            let stands_alone = is_even && next.is_none_or(|next| next.gap > spacing);
            let is_above_ragged_row = below.next().is_some_and(|row| marks::width(&row) == marks::width(&line));
            is_full_width
                || ((stands_alone || is_above_ragged_row)
                    && next_width.and_then(|width| header.height_for(width)).is_none())
        } else {
            // Then it is a row with a typo, like 12011.
            is_full_width && Size::new(sides.0, sides.1).is_err()
        };
        (!is_row).then_some(header)
    }

    fn height_for(&self, width: usize) -> Option<usize> {
        let (first, second) = self.sides;
        [(first, second), (second, first)].into_iter().find(|&(across, _)| across == width).map(|(_, down)| down)
    }

    fn disagreement(&self, size: Size) -> FormatError {
        let is_unlikely_size = self.line.text.starts_with('0') || Size::new(self.sides.0, self.sides.1).is_err();
        if is_binary(self.line) && is_unlikely_size {
            return marks::ragged(&self.line, size.width(), "the next");
        }
        if let Err(error) = Size::new(self.sides.0, self.sides.1) {
            return self.line.blame()(error);
        }
        let (rows, cells) = (counted(size.height(), "row"), counted(size.width(), "cell"));
        let cause =
            format!("the size header {} does not agree with the {rows} of {cells} below", quoted(self.line.text));
        self.line.error(cause, "correct the header or the rows (is the file cut short?)")
    }
}

pub(super) fn is_binary(line: Line<'_>) -> bool {
    symbols(line.text).take(MAX_CELLS).all(|mark| matches!(mark, '0' | '1'))
}
