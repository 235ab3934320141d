//! Game IDs of Simon Tatham's Flip, one a line: `WxH:MATRIX,GRID`.
//!
//! With n cells numbered row by row from the top left, MATRIX is n² bits in hex, high bit first, and bit i·n + j says
//! that pressing i flips j. GRID has a bit for each cell, packed alike, which is set if the cell is wrong. Flip draws
//! those dark, and its goal is all lit.

use std::borrow::Cow;

use super::error::{admit_another, quoted};
use super::format::Syntax;
use super::header::{self, Header};
use super::lines::{Line, Lines, is_separator, is_space};
use super::{Document, Entry, Format, FormatError, title};
use crate::puzzle::{Cell, CellSet, Colours, Goal, Id, Layout, Puzzle, PuzzleError, Rule, Size, Wiring};

pub(super) const SYNTAX: Syntax = Syntax {
    resembles,
    begins: |text, _| is_id(text),
    goes_on: |line| is_id(line.text) && !header::is_header_line(line),
    read,
};

fn is_id(text: &str) -> bool {
    title::head(text).contains(':') && resembles(text)
}

/// Whether a line is a size and then no words, or has a run of hex digits too long for a word.
fn resembles(text: &str) -> bool {
    let head = game_id(title::head(text));
    let is_sized = head.split_once([':', '#']).is_some_and(|(parameters, rest)| {
        let is_hex = rest.chars().all(|digit| digit.is_ascii_hexdigit() || is_separator(digit));
        size(parameters) != Err(PuzzleError::NotASize) && (is_hex || !rest.contains(is_space))
    });
    let is_long_hex = |run: &str| run.len() >= 16 && run.matches(|digit| digit > '1').count() > 2;
    is_sized || head.split(|digit: char| !digit.is_ascii_hexdigit()).any(is_long_hex)
}

/// Whether this is the first line of a game saved by one of Simon Tatham's puzzles.
pub(super) fn begins_save_file(line: Line<'_>) -> bool {
    line.text.starts_with("SAVEFILE:")
}

/// The IDs share the title above them.
fn read(mut lines: Lines<'_>, _: &Header<'_>) -> Result<Document, FormatError> {
    if let Some(top) = lines.peek().filter(|&line| begins_save_file(line)) {
        return read_save_file(top, &lines);
    }
    let title = title::take(&mut lines, resembles);
    let mut entries = Vec::new();
    while entries.is_empty() || lines.peek().is_some() {
        let line = lines.require()?;
        admit_another(entries.len(), line.number)?;
        entries.push(Entry::new(read_id(line)?.with_title(title), line.number));
    }
    Ok(Document::new(Format::Flip, entries))
}

/// A save file has lines of `KEY:LENGTH:VALUE`, among which are the two halves of the game's ID.
fn read_save_file(top: Line<'_>, lines: &Lines<'_>) -> Result<Document, FormatError> {
    const REMEDY: &str = "save the game again in Flip, or give its ID (Game > Specific)";
    let field = |key: &str| {
        lines.clone().find_map(|line| match line.text.splitn(3, ':').collect::<Vec<_>>()[..] {
            [name, _, text] if name.trim_end() == key => Some(Line { text, ..line }),
            _ => None,
        })
    };
    let needed = |key: &str| field(key).ok_or_else(|| top.error(format!("this saved game has no {key} line"), REMEDY));
    let game = needed("GAME")?;
    if game.text != "Flip" {
        return Err(game.error(format!("this is a saved game of {}", quoted(game.text)), "give one of Flip"));
    }
    let parameters = needed("CPARAMS").or_else(|_| needed("PARAMS"))?;
    let description = needed("DESC")?;
    let id = format!("{}:{}", parameters.text, description.text);
    let puzzle = read_id(Line { text: &id, ..description })?;
    let mut document = Document::new(Format::Flip, vec![Entry::new(puzzle, description.number)]);
    let note =
        |line: Line<'_>| format!("line {}: read as the game began, without its moves; restart it in Flip", line.number);
    document.notes.extend(field("MOVE").map(note));
    Ok(document)
}

/// The ID in a line, which may be the link that Flip's web page offers.
fn game_id(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches(is_separator);
    let id = text.strip_prefix("http").and_then(|link| link.split_once('#')).map_or(text, |(_, id)| id);
    if !id.contains('%') {
        return id.into();
    }
    let mut id = id.to_owned();
    for (escape, character) in [("%23", "#"), ("%3A", ":"), ("%3a", ":"), ("%2C", ","), ("%2c", ",")] {
        id = id.replace(escape, character);
    }
    id.into()
}

/// The size in an ID's parameters, where `c` or `r` says how Flip chose the wiring.
fn size(parameters: &str) -> Result<Size, PuzzleError> {
    let parameters = parameters.trim_matches(is_space);
    parameters.strip_suffix(['c', 'r', 'C', 'R']).unwrap_or(parameters).parse()
}

fn read_id(line: Line<'_>) -> Result<Puzzle, FormatError> {
    const COPY_AGAIN: &str = "copy the whole game ID, WxH:MATRIX,GRID, onto one line";
    let id = &*game_id(line.text);
    let Some((parameters, description)) = id.split_once(':') else {
        return Err(match id.split_once('#') {
            Some((parameters, _)) if size(parameters) != Err(PuzzleError::NotASize) => line.error(
                "this is a random seed, which only Flip's own generator can turn into a board",
                "give the game ID instead (Game > Specific in Flip), which looks like WxH:MATRIX,GRID",
            ),
            _ => line.error(format!("{} is not a Flip game ID", quoted(id)), COPY_AGAIN),
        });
    };
    let size = size(parameters).map_err(|error| match error {
        PuzzleError::NotASize => line.error(format!("{} is not the size of a board", quoted(parameters)), COPY_AGAIN),
        error => line.blame()(error),
    })?;
    let (matrix, grid) = description
        .split_once(',')
        .or_else(|| description.split_once([';', '\t']))
        .ok_or_else(|| line.error("the ID ends before its comma and grid", COPY_AGAIN))?;
    let hex = |name: &str, digits, bits: usize| {
        let digits = str::trim_matches(digits, is_separator);
        if let Some(stray) = digits.chars().find(|digit| !digit.is_ascii_hexdigit()) {
            return Err(line.error(format!("'{stray}' in the {name} is not a hex digit"), COPY_AGAIN));
        }
        let found = digits.len();
        let needed = bits.div_ceil(4);
        if found != needed {
            return Err(line.error(format!("the {name} has {found} hex digits, but {size} needs {needed}"), COPY_AGAIN));
        }
        Ok(Hex(digits.as_bytes()))
    };
    let cells = size.area();
    let matrix = hex("matrix", matrix, cells.saturating_mul(cells))?;
    let grid = hex("grid", grid, cells)?;

    // Flipping the rows over is its own inverse, so this also gives each cell's place in Flip's numbering.
    let places: Vec<usize> = size.reading_order().map(Cell::index).collect();
    let cells_at = |bits: Hex<'_>, start: usize| -> Vec<Cell> {
        size.cells().filter(|cell| bits.get(start + places[cell.index()])).collect()
    };
    let wiring =
        Wiring::new(cells, places.iter().map(|place| cells_at(matrix, place * cells))).map_err(line.blame())?;
    let wrong = CellSet::of(cells, cells_at(grid, 0));
    Puzzle::new(Layout::Lights(size), wiring, wrong).and_then(as_flip_draws).map_err(line.blame())
}

/// Makes the wrong cells dark, and the goal all lit.
fn as_flip_draws(puzzle: Puzzle) -> Result<Puzzle, PuzzleError> {
    // Flip wires crosses or at random. An ID with another rule is in a file or a saved game of eggflip 0.1, which wrote
    // lights to be put out in this form.
    if puzzle.rule().is_some_and(|rule| rule != Rule::Cross) {
        return Ok(puzzle);
    }
    let negative: Vec<_> = puzzle.first_part().starts().iter().map(|colour| 1 - colour).collect();
    puzzle.with_colours(Colours::TWO, &negative)?.with_goal(Goal::ON)
}

/// Bits packed into hex digits, high bit first.
#[derive(Clone, Copy)]
struct Hex<'a>(&'a [u8]);

impl Hex<'_> {
    fn get(self, bit: usize) -> bool {
        char::from(self.0[bit / 4]).to_digit(16).is_some_and(|digit| digit & (8 >> (bit % 4)) != 0)
    }
}
