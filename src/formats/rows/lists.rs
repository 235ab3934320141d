//! Boards as programs print them: lists from Python, JSON, NumPy, MATLAB or C.
//!
//! ```text
//! board = [[True, False], [False, True]]
//! [1 0; 0 1]
//! ["#.", ".#"]
//! ```

use super::{Rows, spelled_out};
use crate::formats::error::quoted;
use crate::formats::lines::{Line, Lines, is_presentation_selector, is_space, symbols};
use crate::formats::{FormatError, title};
use crate::puzzle::MAX_CELLS;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
/// Cells in rows in boards in a file.
const MAX_DEPTH: usize = 3;

/// What a list has been found to hold.
enum Item<'a> {
    Row { number: usize, marks: &'a str },
    EndOfBoard,
}

/// Whether a list of cells begins on the next line.
pub(in crate::formats) fn begins_list(lines: &Lines<'_>) -> bool {
    !matches!(Parser::new(true, &mut |_| {}).run(&mut lines.clone()), Ok(false))
}

/// Takes the list that begins on the next line, and returns whether there is one.
pub(super) fn read(lines: &mut Lines<'_>, rows: &mut Rows) -> Result<bool, FormatError> {
    if !begins_list(lines) {
        return Ok(false);
    }
    let has_ten = rows.has_ten_colours;
    let mut add = |item: Item<'_>| match item {
        Item::Row { number, marks } => rows.add_row(number, marks),
        Item::EndOfBoard => rows.end_board(),
    };
    Parser::new(has_ten, &mut add).run(lines)
}

/// The text from a list's opening bracket on, which may follow a name and a call such as `board = np.array(`.
fn from_bracket(text: &str) -> Option<&str> {
    title::head(text).find(OPENING)?;
    let values = [Some(text), text.split_once('=').map(|(_, rest)| rest), text.split_once(':').map(|(_, rest)| rest)];
    values.into_iter().flatten().rev().find_map(|value| {
        let value = value.trim_start_matches(is_space);
        let call = value.trim_start_matches(|letter: char| letter.is_ascii_alphabetic() || "._!".contains(letter));
        if call.len() == value.len() {
            return value.starts_with(OPENING).then_some(value);
        }
        let is_macro = value[..value.len() - call.len()].ends_with('!');
        (if is_macro { Some(call) } else { call.strip_prefix('(') }).filter(|list| list.starts_with('['))
    })
}

/// Whether text after a list is only the end of its statement.
fn is_ending(text: &str) -> bool {
    let rest = text.trim_start_matches(|character| is_space(character) || ")},;".contains(character));
    rest.is_empty() || ["dtype", "#", "//", "%"].iter().any(|start| rest.starts_with(start))
}

struct Parser<'a> {
    has_ten: bool,
    found: &'a mut dyn FnMut(Item<'_>),
    /// For each list that is open, whether it has rows in it.
    open: Vec<bool>,
    /// The cells since the last row, with spaces between.
    row: String,
    cells: usize,
}

impl<'a> Parser<'a> {
    fn new(has_ten: bool, found: &'a mut dyn FnMut(Item<'_>)) -> Self {
        Self { has_ten, found, open: Vec::new(), row: String::new(), cells: 0 }
    }

    /// Until it has two cells, text in brackets may be a title or a machine, so a fault only means that it is no list.
    fn run(mut self, lines: &mut Lines<'_>) -> Result<bool, FormatError> {
        let Some(first) = lines.next() else { return Ok(false) };
        let Some(text) = from_bracket(first.raw) else { return Ok(false) };
        let mut result = self.scan(first, text);
        while result.is_ok() && !self.open.is_empty() {
            let unclosed = || first.error("this list is never closed", "add its closing bracket (is it cut short?)");
            result = lines.next().ok_or_else(unclosed).and_then(|line| self.scan(line, line.raw));
        }
        let is_title = result.is_err() && self.cells <= 2 && title::has_word(text);
        if self.cells < 2 || is_title { Ok(false) } else { result.map(|()| true) }
    }

    fn scan(&mut self, line: Line<'_>, mut text: &str) -> Result<(), FormatError> {
        let fault = |piece: &str| {
            line.error(format!("{} is not a cell of the list", quoted(piece)), "write rows like [[0, 1], [1, 0]]")
        };
        loop {
            text = text.trim_start_matches(|character| character == ',' || is_space(character));
            let Some(next) = text.chars().next() else { break };
            let mut length = next.len_utf8();
            if OPENING.contains(&next) && self.open.len() < MAX_DEPTH && self.row.is_empty() {
                self.open.push(false);
            } else if self.open.is_empty() {
                return if is_ending(text) { Ok(()) } else { Err(fault(text)) };
            } else if CLOSING.contains(&next) {
                self.close(line.number);
                if self.open.is_empty() && self.cells < 2 {
                    return Err(fault(text));
                }
            } else if next == ';' {
                self.end_rows_within(line.number);
            } else {
                length = value_length(text, next);
                self.add(&text[..length], line.number).ok_or_else(|| fault(&text[..length]))?;
            }
            text = &text[length..];
        }
        // Only where rows have no brackets of their own does a line break end one.
        if self.open.len() == 1 {
            self.end_rows_within(line.number);
        }
        Ok(())
    }

    /// Adds a cell, or a whole row if the value is a string of marks.
    fn add(&mut self, value: &str, number: usize) -> Option<()> {
        let inner = value.trim_matches(QUOTES);
        let mut marks = symbols(inner).filter(|&mark| !is_presentation_selector(mark));
        let first = marks.next().filter(|&mark| !OPENING.contains(&mark) && mark != ':')?;
        let cell = match marks.next() {
            None => Some(first),
            Some(_) if self.has_ten && value == "10" => Some('0'),
            Some(_) => spelled_out(inner),
        };
        let is_string = inner.len() < value.len() && !inner.contains(':');
        let is_packed = self.open.len() == 1 && inner.bytes().all(|digit| digit.is_ascii_digit());
        match cell {
            // A row past the limit is refused later, however much longer it is.
            Some(_) if self.row.len() > 5 * (MAX_CELLS + 1) => {}
            Some(mark) => self.row.extend([mark, ' ']),
            None if (is_string || is_packed) && self.row.is_empty() => {
                self.row.push_str(inner);
                self.end_rows_within(number);
            }
            None => return None,
        }
        self.cells += 1;
        Some(())
    }

    fn close(&mut self, number: usize) {
        let has_rows = self.open.pop() == Some(true);
        self.end_rows_within(number);
        if has_rows {
            (self.found)(Item::EndOfBoard);
        }
    }

    /// Ends the row that has been gathered, as one of the innermost open list's.
    fn end_rows_within(&mut self, number: usize) {
        if self.row.is_empty() {
            return;
        }
        (self.found)(Item::Row { number, marks: &self.row });
        self.row.clear();
        if let Some(has_rows) = self.open.last_mut() {
            *has_rows = true;
        }
    }
}

/// The length of the value at the start of `text`, which begins with `first`. It is never 0.
fn value_length(text: &str, first: char) -> usize {
    let rest = &text[first.len_utf8()..];
    let end = if QUOTES.contains(&first) {
        rest.find(first).map(|quote| quote + 1)
    } else {
        rest.find(|mark| is_space(mark) || matches!(mark, ',' | ';') || CLOSING.contains(&mark))
    };
    first.len_utf8() + end.unwrap_or(rest.len())
}
