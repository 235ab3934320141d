//! Lights Out grids. [`rows`](super::rows) and [`boards`] find the marks, and a [`Palette`] says what they mean.
//!
//! ```text
//! 3x2
//! #..
//! .##
//! ```

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;

use super::boards::{self, Board};
use super::lines::{Line, Lines, is_separator, symbols, tokens};
use super::marks::{self, Style};
use super::palette::Palette;
use super::{Document, Entry, Format, FormatError, Reading};
use crate::puzzle::text::counted;
use crate::puzzle::{Cell, CellSet, Id, MAX_LINKS, Puzzle, PuzzleError, Shape};

/// The cells of a board, not yet wired.
pub(super) struct Picture {
    pub shape: Shape,
    pub colours: Vec<u8>,
}

pub(super) fn read(lines: Lines<'_>, reading: &Reading) -> Result<Document, FormatError> {
    let boards = boards::read(lines, reading)?;
    let mut document = wire(Format::Grid, &boards, reading)?;
    document.notes.extend(boards.iter().find_map(|board| doubt(board, reading)));
    Ok(document)
}

/// Makes puzzles of boards. Those of one shape share one wiring, which is then eliminated only once.
pub(super) fn wire(format: Format, boards: &[Board<'_>], reading: &Reading) -> Result<Document, FormatError> {
    let palette = Palette::infer(boards.iter().flat_map(|board| board.rows.iter().copied()), reading)?;
    let pattern = reading.rule.unwrap_or_default();

    // The links of the whole file are counted before any are built.
    let mut blanks: HashMap<Shape, Option<Puzzle>> = HashMap::new();
    let mut links = 0usize;
    let is_plain = reading.hole.is_none() && !reading.is_hex();
    for alike in boards.chunk_by(|one, next| is_plain && one.size == next.size) {
        let board = &alike[0];
        if let Slot::Vacant(slot) = blanks.entry(Picture::of(board, &palette, reading)?.shape) {
            slot.insert(None);
            links = links.saturating_add(pattern.most_links(board.size));
            if links > MAX_LINKS {
                return Err(board.rows[0].blame()(PuzzleError::TooManyLinks));
            }
        }
    }
    let entries = boards.iter().map(|board| {
        let top = board.rows[0];
        let Picture { shape, colours } = Picture::of(board, &palette, reading)?;
        let blank = match blanks.get_mut(&shape) {
            Some(Some(blank)) => blank.clone(),
            Some(slot) => slot.insert(Puzzle::lights(shape, pattern).map_err(top.blame())?).clone(),
            None => Puzzle::lights(shape, pattern).map_err(top.blame())?,
        };
        let puzzle = blank.with_colours(reading.colours.unwrap_or_default(), colours).map_err(top.blame())?;
        Ok(Entry { puzzle: puzzle.with_title(board.title), line: top.number })
    });
    let mut document = Document::new(format, entries.collect::<Result<_, FormatError>>()?);
    let is_spaced = boards.first().is_some_and(|board| marks::is_spaced(&board.rows[0]));
    // Between spaces, a blank would not show where a hole is.
    let hole = reading.hole.filter(|&hole| hole != ' ' || !is_spaced).unwrap_or(Style::default().hole);
    document.style = Style { is_spaced, hole };
    document.notes.extend(palette.note);
    Ok(document)
}

impl Picture {
    pub fn of(board: &Board<'_>, palette: &Palette, reading: &Reading) -> Result<Self, FormatError> {
        let size = board.size;
        let top = board.rows[0];
        if let Some(wanted) = reading.size.filter(|&wanted| wanted != size) {
            let cause = format!("this board is {size}, and --size {wanted} needs {}", counted(wanted.area(), "cell"));
            return Err(top.error(cause + " in one row", "correct --size or leave it out"));
        }
        let mut colours = vec![0; size.area()];
        let mut holes = CellSet::empty(size.area());
        for (row, line) in board.rows.iter().rev().enumerate() {
            for (place, mark) in (row * size.width()..).zip(symbols(line.text)) {
                match palette.colour(mark) {
                    Some(colour) => colours[place] = colour,
                    None => holes.insert(Cell::new(place)),
                }
            }
        }
        let outline = if reading.is_hex() {
            Shape::honeycomb(board.rows.iter().rev().map(marks::width).collect())
        } else {
            refuse_blank_cells(board, &colours)?;
            Ok(Shape::rectangle(size))
        };
        Ok(Self { shape: outline.and_then(|shape| shape.with_holes(&holes)).map_err(top.blame())?, colours })
    }
}

/// Refuses a board that seems all lit only because its unlit cells were left blank, as uneven spacing betrays.
fn refuse_blank_cells(board: &Board<'_>, colours: &[u8]) -> Result<(), FormatError> {
    // Nobody draws with ones and spaces.
    let has_blanks = |row: &Line<'_>| marks::is_spaced(row) && !row.text.contains('1');
    if colours.iter().any(|&colour| colour != 1) || !board.rows.iter().any(has_blanks) {
        return Ok(());
    }
    let top = columns(&board.rows[0]);
    match board.rows.iter().find(|row| columns(row) != top) {
        Some(row) => Err(row.error(
            "the rows are unevenly spaced, as if blanks stood for cells",
            "write '.' for each unlit cell or, if blanks are holes, add --hole ' '",
        )),
        None => Ok(()),
    }
}

/// Where the marks of a row stand in its line.
fn columns(row: &Line<'_>) -> Vec<usize> {
    row.raw.chars().enumerate().filter(|&(_, mark)| !is_separator(mark)).map(|(column, _)| column).collect()
}

/// A note for a board that could also have been read in another shape.
fn doubt(board: &Board<'_>, reading: &Reading) -> Option<String> {
    let size = board.size;
    let top = board.rows[0];
    let side = size.area().isqrt();
    let has_groups = marks::is_spaced(&top) && tokens(top.text).count() < size.width();
    let could_be_size = marks::sides(top.text) == Some((size.width(), size.height() - 1))
        && !top.is_row
        && !marks::has_digits_below(2, top);
    let advice = if reading.size.is_some() || reading.is_hex() {
        return None;
    } else if has_uneven_gaps(&board.rows) {
        "ignoring the uneven gaps; if blanks are holes, add --hole ' '".into()
    } else if board.size_line.is_some() {
        return None;
    } else if has_groups {
        "a row to each line; if each group is a row, part them with / or add --size".into()
    } else if size.height() == 1 && side > 1 && side * side == size.area() {
        format!("one row; to fold it into a square, add --size {side}x{side}")
    } else if could_be_size {
        "with this line as its top row; if it is the size, write it as WxH".into()
    } else {
        return None;
    };
    Some(format!("line {}: read as {size}, {advice}", top.number))
}

/// Whether the marks of some rows stand so differently that the spaces look drawn.
fn has_uneven_gaps(rows: &[Line<'_>]) -> bool {
    let is_drawn = |row: &Line<'_>| row.raw.starts_with(' ') || row.text.contains("  ");
    if !rows.iter().any(is_drawn) {
        return false;
    }
    let layouts: Vec<Vec<usize>> = rows.iter().map(columns).collect();
    // Copying often loses the indent of the first row.
    let indent = layouts.get(1).map_or(0, |second| second[0]);
    let lost_its_indent =
        layouts.len() > 2 && layouts[0].iter().map(|column| column + indent).eq(layouts[1].iter().copied());
    layouts[usize::from(lost_its_indent)..].windows(2).any(|pair| pair[0] != pair[1])
}
