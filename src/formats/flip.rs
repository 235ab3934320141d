//! Game IDs of Simon Tatham's Flip, one a line: `WxH:MATRIX,GRID`.
//!
//! With n cells numbered row by row from the top left, MATRIX is n² bits in hex, high bit first, and bit i·n + j says
//! that pressing i flips j. GRID is the n lit bits, packed alike.

use super::error::quoted;
use super::lines::{Line, Lines, is_separator, is_space};
use super::{Entry, FormatError, read_each_line, title};
use crate::puzzle::{Cell, CellSet, Id, Layout, Puzzle, PuzzleError, Size, Wiring};

/// Whether a line is a size and then no words, or has a run of hex digits too long for a word.
pub(super) fn resembles(text: &str) -> bool {
    let head = game_id(title::head(text));
    let is_sized = head.split_once([':', '#']).is_some_and(|(parameters, rest)| {
        let is_hex = rest.chars().all(|digit| digit.is_ascii_hexdigit() || is_separator(digit));
        size(parameters) != Err(PuzzleError::NotASize) && (is_hex || !rest.contains(is_space))
    });
    let is_long_hex = |run: &str| run.len() >= 16 && run.matches(|digit| digit > '1').count() > 2;
    is_sized || head.split(|digit: char| !digit.is_ascii_hexdigit()).any(is_long_hex)
}

pub(super) fn read(lines: Lines<'_>) -> Result<Vec<Entry>, FormatError> {
    read_each_line(lines, resembles, read_id)
}

pub(super) fn write(puzzle: &Puzzle, size: Size) -> String {
    let matrix = size.reading_order().flat_map(|button| {
        let flipped = CellSet::of(size.area(), puzzle.wiring().cells_of(button.button()).iter().copied());
        size.reading_order().map(move |cell| flipped.contains(cell))
    });
    let grid = size.reading_order().map(|cell| puzzle.wrong().contains(cell));
    format!("{size}:{},{}\n", to_hex(matrix), to_hex(grid))
}

/// The number of hex digits in the ID of a board.
pub(super) fn length(size: Size) -> u64 {
    let cells = size.area() as u64;
    (cells * cells).div_ceil(4) + cells.div_ceil(4)
}

/// The ID in a line, which may be the link that Flip's web page offers.
fn game_id(text: &str) -> &str {
    let text = text.trim_start_matches(is_separator);
    text.strip_prefix("http").and_then(|link| link.split_once('#')).map_or(text, |(_, id)| id)
}

/// The size in an ID's parameters, where `c` or `r` says how Flip chose the wiring.
fn size(parameters: &str) -> Result<Size, PuzzleError> {
    let parameters = parameters.trim_matches(is_space);
    parameters.strip_suffix(['c', 'r', 'C', 'R']).unwrap_or(parameters).parse()
}

fn read_id(line: Line<'_>) -> Result<Puzzle, FormatError> {
    const COPY_AGAIN: &str = "copy the whole game ID, WxH:MATRIX,GRID, onto one line";
    let id = game_id(line.text);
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
        let (found, needed) = (digits.len(), bits.div_ceil(4));
        if found != needed {
            return Err(line.error(format!("the {name} has {found} hex digits, but {size} needs {needed}"), COPY_AGAIN));
        }
        Ok(Hex(digits.as_bytes()))
    };
    let cells = size.area();
    let (matrix, grid) = (hex("matrix", matrix, cells.saturating_mul(cells))?, hex("grid", grid, cells)?);

    // Flipping the rows over is its own inverse, so this also gives each cell's place in Flip's numbering.
    let places: Vec<usize> = size.reading_order().map(Cell::index).collect();
    let cells_at = |bits: Hex<'_>, start: usize| -> Vec<Cell> {
        size.cells().filter(|cell| bits.get(start + places[cell.index()])).collect()
    };
    let wiring =
        Wiring::new(cells, places.iter().map(|place| cells_at(matrix, place * cells))).map_err(line.blame())?;
    Puzzle::new(Layout::Lights(size), wiring, CellSet::of(cells, cells_at(grid, 0))).map_err(line.blame())
}

/// Bits packed into hex digits, high bit first.
#[derive(Clone, Copy)]
struct Hex<'a>(&'a [u8]);

impl Hex<'_> {
    fn get(self, bit: usize) -> bool {
        char::from(self.0[bit / 4]).to_digit(16).is_some_and(|digit| digit & (8 >> (bit % 4)) != 0)
    }
}

fn to_hex(bits: impl Iterator<Item = bool>) -> String {
    let mut bits = bits.peekable();
    let digits = std::iter::from_fn(|| {
        bits.peek()?;
        char::from_digit((0..4).fold(0, |digit, _| 2 * digit + u32::from(bits.next() == Some(true))), 16)
    });
    digits.collect()
}
