//! Lights Out grids, and POJ 1222 input, which is a stack of them.
//!
//! ```text
//! 3x2
//! #..
//! .##
//! ```
//!
//! A [`notation`] turns text into rows, a [`framing`] cuts those into boards, and a [`Palette`] says what their marks
//! mean. Neither of the first two steps chooses among its kinds: [`guess`] does.

mod framing;
mod goals;
mod guess;
mod lists;
mod notation;
mod row;
mod sheet;
mod tidy_poj;

use std::collections::HashMap;

use framing::{Board, Framing};
pub(super) use lists::begins as begins_list;
use row::{Content, Row};

use super::error::Fault;
use super::format::Syntax;
use super::header::Header;
use super::lines::{Lines, is_separator, is_space};
use super::marks::{self, Style};
use super::palette::Palette;
use super::{Document, Entry, Format, FormatError, ReadOptions, foreign};
use crate::puzzle::text::counted;
use crate::puzzle::{Cell, CellSet, Id, MAX_LINKS, Puzzle, PuzzleError, Shape};

/// No line shows that it is of a grid, so grids get the lines that no other format claims.
pub(super) const SYNTAX: Syntax =
    Syntax { resembles: marks::resembles, begins: |_, _| false, goes_on: |_| false, read };

/// The cells of a board, not yet wired.
pub(super) struct Picture {
    pub shape: Shape,
    pub colours: Vec<u8>,
}

fn read(lines: Lines<'_>, Header { options, .. }: &Header<'_>) -> Result<Document, FormatError> {
    if let Some(document) = tidy_poj::read(&lines, options) {
        return Ok(document);
    }
    let (mut document, notes) = guess::read(lines, options, |boards, framing| wire(boards, framing, options))?;
    document.notes.extend(notes);
    goals::pair(&mut document, options)?;
    Ok(document)
}

/// Reads one board as a picture, with notes on how it was read.
pub(super) fn read_picture(lines: Lines<'_>, options: &ReadOptions) -> Result<(Picture, Vec<String>), FormatError> {
    let ((picture, note), notes) = guess::read(lines, options, |boards, _| {
        if let Some(second) = boards.get(1) {
            return Err(second.rows[0].line().error("a second board begins", "give one board as the goal"));
        }
        let palette = palette_of(boards, options)?;
        Ok((Picture::of(&boards[0], &palette, options)?, palette.note))
    })?;
    Ok((picture, note.into_iter().chain(notes).collect()))
}

fn palette_of(boards: &[Board<'_>], options: &ReadOptions) -> Result<Palette, FormatError> {
    let rows = boards.iter().flat_map(|board| board.rows);
    // Beside two marks an empty cell could be either, and passing over it would shift the rest of its row.
    let mut first_indent = None;
    for row in rows.clone() {
        let (indent, has_empty_field) =
            if matches!(row.content, Content::Plain { .. }) { (0, false) } else { empty_fields(row.line().text) };
        if *first_indent.get_or_insert(indent) != indent || has_empty_field {
            return Err(FormatError::empty_cell(row.number()));
        }
        if !matches!(row.content, Content::Plain { .. }) && options.hole != Some(' ') && options.size.is_none() {
            foreign::refuse_long_number(row.line(), options.colours)?;
        }
    }
    Palette::infer(rows.map(|row| (row.number(), row.marks())), options)
}

/// How many empty fields `text` begins with, and whether it has one further on.
fn empty_fields(text: &str) -> (usize, bool) {
    const DELIMITERS: [char; 2] = [',', ';'];
    let indent = text.chars().take_while(|&character| is_separator(character));
    let indent = indent.filter(|character| DELIMITERS.contains(character)).count();
    let is_empty = |field: &str| field.chars().all(is_space);
    (indent, text.contains(DELIMITERS) && text.split(DELIMITERS).skip(indent).any(is_empty))
}

/// Makes puzzles of boards. Those of one shape share one wiring, which is then eliminated only once.
fn wire(boards: &[Board<'_>], framing: Framing, options: &ReadOptions) -> Result<Document, FormatError> {
    let palette = palette_of(boards, options)?;
    let pattern = options.rule.unwrap_or_default();
    let colours = options.colours.unwrap_or_default();

    // The links of the whole file are counted before any are built.
    let is_plain = options.hole.is_none() && !options.is_hex();
    let runs = || boards.chunk_by(|one, next| is_plain && one.size == next.size);
    let mut blanks: HashMap<Shape, Option<Puzzle>> = HashMap::new();
    let mut links = 0usize;
    for board in runs().map(|run| &run[0]) {
        if blanks.insert(Picture::of(board, &palette, options)?.shape, None).is_none() {
            links = links.saturating_add(pattern.most_links(board.size));
        }
        if links > MAX_LINKS {
            return Err(board.rows[0].line().blame()(PuzzleError::TooManyLinks));
        }
    }
    let mut entries = Vec::with_capacity(boards.len());
    for run in runs() {
        let shape = Picture::of(&run[0], &palette, options)?.shape;
        let blank = match blanks.entry(shape.clone()).or_default() {
            Some(blank) => blank,
            slot => slot.insert(Puzzle::lights(shape, pattern).map_err(run[0].rows[0].line().blame())?),
        };
        for board in run {
            let line = board.rows[0].number();
            let start = colours_of(board, &palette, options)?;
            let puzzle = if board.title.is_empty() { blank.clone() } else { blank.clone().with_title(board.title) };
            // A puzzle is large, so it is coloured where it lies.
            let index = entries.len();
            entries.push(Entry::new(puzzle, line));
            entries[index].puzzle.set_colours(colours, &start).map_err(|error| FormatError::invalid(line, &error))?;
        }
    }
    let mut document = Document::new(if framing == Framing::Poj { Format::Poj } else { Format::Grid }, entries);
    let is_spaced = marks::is_spaced(&boards[0].rows[0].line());
    // Between spaces, a blank would not show where a hole is.
    let hole = options.hole.filter(|&hole| hole != ' ' || !is_spaced).unwrap_or(Style::default().hole);
    document.style = Style { is_spaced: is_spaced || framing == Framing::Poj, hole };
    document.notes.extend(palette.note);
    Ok(document)
}

impl Picture {
    fn of(board: &Board<'_>, palette: &Palette, options: &ReadOptions) -> Result<Self, FormatError> {
        let size = board.size;
        let top = board.rows[0].line();
        if let Some(wanted) = options.size.filter(|&wanted| wanted != size) {
            let cause = format!("this board is {size}, and --size {wanted} needs {}", counted(wanted.area(), "cell"));
            return Err(top.error(cause + " in one row", "correct --size or leave it out"));
        }
        let holes =
            places(board).filter(|&(_, mark)| palette.colour(mark).is_none()).map(|(place, _)| Cell::new(place));
        let outline = if options.is_hex() {
            Shape::honeycomb(board.rows.iter().rev().map(Row::width).collect()).map_err(top.blame())?
        } else {
            Shape::rectangle(size)
        };
        let shape = outline.with_holes(&CellSet::of(size.area(), holes)).map_err(top.blame())?;
        Ok(Self { shape, colours: colours_of(board, palette, options)? })
    }
}

fn places<'a>(board: &Board<'a>) -> impl Iterator<Item = (usize, char)> + use<'a> {
    let row_starts = (0..).step_by(board.size.width());
    board.rows.iter().rev().zip(row_starts).flat_map(|(row, start)| (start..).zip(row.marks()))
}

/// Refuses a board that seems all lit only because its unlit cells were left blank, as uneven spacing betrays.
fn colours_of(board: &Board<'_>, palette: &Palette, options: &ReadOptions) -> Result<Vec<u8>, FormatError> {
    let mut colours = vec![0; board.size.area()];
    for (row, colours) in board.rows.iter().rev().zip(colours.chunks_mut(board.size.width())) {
        for (colour, mark) in colours.iter_mut().zip(row.marks()) {
            *colour = palette.colour(mark).unwrap_or(0);
        }
    }
    // Nobody draws with ones and spaces.
    let has_blanks = |row: &Row| marks::is_spaced(&row.line()) && row.marks().all(|mark| mark != '1');
    if options.is_hex() || colours.iter().any(|&colour| colour != 1) || !board.rows.iter().any(has_blanks) {
        return Ok(colours);
    }
    let top = columns(&board.rows[0]);
    match board.rows.iter().find(|row| columns(row) != top) {
        Some(row) => {
            let cause = "the rows are unevenly spaced, as if blanks stood for cells";
            Err(row.line().error(cause, "write '.' for each unlit cell").of(Fault::Shape))
        }
        None => Ok(colours),
    }
}

/// Where the marks of a row stand in its line.
fn columns(row: &Row) -> Vec<usize> {
    row.line().raw.chars().enumerate().filter(|&(_, mark)| !is_separator(mark)).map(|(column, _)| column).collect()
}

/// Whether the marks of some rows stand so differently that the spaces look drawn.
fn has_uneven_gaps(rows: &[Row]) -> bool {
    if !rows.iter().map(Row::line).any(|row| row.raw.starts_with(' ') || row.text.contains("  ")) {
        return false;
    }
    let layouts: Vec<Vec<usize>> = rows.iter().map(columns).collect();
    // Copying often loses the indent of the first row.
    let indent = layouts.get(1).map_or(0, |second| second[0]);
    let lost_its_indent =
        layouts.len() > 2 && layouts[0].iter().map(|column| column + indent).eq(layouts[1].iter().copied());
    layouts[usize::from(lost_its_indent)..].windows(2).any(|pair| pair[0] != pair[1])
}
