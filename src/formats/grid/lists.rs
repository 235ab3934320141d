//! Boards as programs print them: lists from Python, JSON, NumPy, MATLAB or C.
//!
//! ```text
//! board = [[True, False], [False, True]]
//! [1 0; 0 1]
//! ["#.", ".#"]
//! ```

use crate::formats::error::quoted;
use crate::formats::lines::{Line, Lines, is_presentation_selector, is_space, symbols};
use crate::formats::marks::spelled_out;
use crate::formats::{FormatError, ReadOptions, title};
use crate::puzzle::{MAX_CELLS, PuzzleError};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
/// Cells in rows in boards in a file.
const MAX_DEPTH: usize = 3;

/// What a list has been found to hold.
pub(super) enum Item<'a> {
    Row { number: usize, marks: &'a str },
    EndOfBoard,
}

type Found<'a> = &'a mut dyn FnMut(Item<'_>) -> Result<(), FormatError>;

/// Whether a list of cells begins on the next line. Until it has three cells, text in brackets may be a title or a
/// machine, and a fault in it only shows that it is no list.
pub(in crate::formats) fn begins(lines: &Lines<'_>, options: &ReadOptions) -> bool {
    let list = lines.peek().and_then(|first| from_bracket(first.raw));
    let Some(list) = list.filter(|list| !list.starts_with(|bracket| options.names(bracket))) else { return false };
    let mut ignore = |_: Item<'_>| Ok(());
    let mut parser =
        Parser { has_ten: true, found: &mut ignore, enough: 3, open: Vec::new(), row: String::new(), cells: 0 };
    let is_sound = parser.run(&mut lines.clone()).is_ok();
    parser.cells > 2 || (parser.cells == 2 && (is_sound || !title::has_word(list)))
}

/// Takes the list that [`begins`] on the next line.
pub(super) fn read(lines: &mut Lines<'_>, has_ten: bool, found: Found<'_>) -> Result<(), FormatError> {
    Parser { has_ten, found, enough: usize::MAX, open: Vec::new(), row: String::new(), cells: 0 }.run(lines)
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
    found: Found<'a>,
    /// It stops after so many cells.
    enough: usize,
    /// For each list that is open, whether it has rows in it.
    open: Vec<bool>,
    /// The cells since the last row, with spaces between.
    row: String,
    cells: usize,
}

impl Parser<'_> {
    fn run(&mut self, lines: &mut Lines<'_>) -> Result<(), FormatError> {
        let first = lines.require()?;
        self.scan(first, from_bracket(first.raw).unwrap_or_default())?;
        while !self.open.is_empty() && self.cells < self.enough {
            let unclosed = || first.error("this list is never closed", "add its closing bracket (is it cut short?)");
            let line = lines.next().ok_or_else(unclosed)?;
            self.scan(line, line.raw)?;
        }
        Ok(())
    }

    fn scan(&mut self, line: Line<'_>, mut text: &str) -> Result<(), FormatError> {
        while self.cells < self.enough
            && let Some(next) = text.chars().next()
        {
            let mut length = next.len_utf8();
            match next {
                ',' | ' ' => {}
                '[' | '(' | '{' if self.open.len() < MAX_DEPTH && self.row.is_empty() => self.open.push(false),
                _ if is_space(next) => {}
                _ if self.open.is_empty() => return if is_ending(text) { Ok(()) } else { Err(no_cell(line, text)) },
                ']' | ')' | '}' => {
                    self.close(line)?;
                    if self.open.is_empty() && self.cells < 2 {
                        return Err(no_cell(line, text));
                    }
                }
                ';' => self.end_row(line)?,
                '0'..='9' if matches!(text.as_bytes().get(1), Some(b',' | b']' | b' ')) => self.add_cell(next, line)?,
                _ => {
                    length = value_length(text, next);
                    self.add_value(&text[..length], line)?;
                }
            }
            text = &text[length..];
        }
        // Only where rows have no brackets of their own does a line break end one.
        if self.open.len() == 1 { self.end_row(line) } else { Ok(()) }
    }

    /// Adds a cell, or a whole row if the value is a string of marks.
    fn add_value(&mut self, value: &str, line: Line<'_>) -> Result<(), FormatError> {
        let inner = value.trim_matches(QUOTES);
        let mut marks = symbols(inner).filter(|&mark| !is_presentation_selector(mark));
        let first = marks.next().filter(|&mark| !OPENING.contains(&mark) && mark != ':');
        let first = first.ok_or_else(|| no_cell(line, value))?;
        let cell = match marks.next() {
            None => Some(first),
            Some(_) if self.has_ten && value == "10" => Some('0'),
            Some(_) => spelled_out(inner),
        };
        let is_string = inner.len() < value.len() && !inner.contains(':');
        let is_packed = self.open.len() == 1 && inner.bytes().all(|digit| digit.is_ascii_digit());
        match cell {
            Some(mark) => self.add_cell(mark, line),
            None if (is_string || is_packed) && self.row.is_empty() => {
                self.cells += 1;
                self.row.push_str(inner);
                self.end_row(line)
            }
            None => Err(no_cell(line, value)),
        }
    }

    fn add_cell(&mut self, mark: char, line: Line<'_>) -> Result<(), FormatError> {
        self.cells += 1;
        self.row.push(mark);
        self.row.push(' ');
        // A mark takes four bytes at most.
        if self.row.len() > 5 * MAX_CELLS { Err(line.blame()(PuzzleError::TooManyCells)) } else { Ok(()) }
    }

    fn close(&mut self, line: Line<'_>) -> Result<(), FormatError> {
        let has_rows = self.open.pop() == Some(true);
        self.end_row(line)?;
        if has_rows { (self.found)(Item::EndOfBoard) } else { Ok(()) }
    }

    /// Ends the row that has been gathered, as one of the innermost open list's.
    fn end_row(&mut self, line: Line<'_>) -> Result<(), FormatError> {
        if self.row.is_empty() {
            return Ok(());
        }
        (self.found)(Item::Row { number: line.number, marks: self.row.trim_end_matches(' ') })?;
        self.row.clear();
        if let Some(has_rows) = self.open.last_mut() {
            *has_rows = true;
        }
        Ok(())
    }
}

fn no_cell(line: Line<'_>, piece: &str) -> FormatError {
    line.error(format!("{} is not a cell of the list", quoted(piece)), "write rows like [[0, 1], [1, 0]]")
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
