//! Rows sorted into boards, by blank lines, size lines and the framing of contests.
//!
//! ```text
//! 2
//! morning
//! 3x2
//! #..
//! .##
//! evening
//! .#
//! #.
//! end
//! ```

use super::error::{admit_another, quoted};
use super::lines::{BOARD_GAP, Line, Lines, is_space, symbols, tokens};
use super::{FormatError, Reading, header, marks, title};
use crate::puzzle::text::counted;
use crate::puzzle::{MAX_CELLS, Size, whole_number};

/// Rows of marks whose meaning is not settled yet.
pub(super) struct Board<'a> {
    pub title: &'a str,
    /// As wide as the longest row.
    pub size: Size,
    /// Top first, and never none.
    pub rows: Vec<Line<'a>>,
    pub size_line: Option<Line<'a>>,
}

/// Reads one board or more. A lone number on top is a size if the rows allow that, and otherwise counts the boards.
pub(super) fn read<'a>(mut lines: Lines<'a>, reading: &Reading) -> Result<Vec<Board<'a>>, FormatError> {
    let as_size = match read_all(lines.clone(), reading) {
        Ok(boards) => return Ok(boards),
        Err(error) => error,
    };
    let title = marks::take_title(&mut lines);
    let count_line = lines.next().filter(|line| !line.is_row && !reading.is_hex());
    let Some((line, count)) = count_line.and_then(|line| Some((line, count(line)?))) else { return Err(as_size) };
    let is_surely_a_count = lines.peek().is_some_and(|next| heads_a_board(next, lines.clone().nth(1)));
    match read_all(lines, reading) {
        Ok(mut boards) if boards.len() == count => {
            boards.iter_mut().filter(|board| board.title.is_empty()).for_each(|board| board.title = title);
            Ok(boards)
        }
        Ok(boards) if is_surely_a_count => {
            let cause = format!("this count promises {}, but the file has {}", counted(count, "board"), boards.len());
            Err(line.error(cause, "correct the count or the boards (is the file cut short?)"))
        }
        Err(error) if is_surely_a_count => Err(error),
        Ok(_) | Err(_) => Err(as_size),
    }
}

/// The number of boards that a line could be promising. One with a leading zero is a row.
fn count(line: Line<'_>) -> Option<usize> {
    whole_number(line.text.trim_start_matches('"')).filter(|_| !line.text.starts_with('0'))
}

/// Whether a line is the name or the size of the board that the next one begins.
pub(super) fn heads_a_board(line: Line<'_>, below: Option<Line<'_>>) -> bool {
    let is_name = title::has_word(line.text) && !marks::resembles_row(line, below);
    let width = below.map(|below| marks::width(&below));
    let could_be_row = width == Some(marks::width(&line)) && marks::has_digits_below(2, line);
    let fits = |(first, second)| !could_be_row && [Some(first), Some(second)].contains(&width);
    is_name || (!line.is_row && marks::sides(line.text).is_some_and(fits))
}

fn read_all<'a>(mut lines: Lines<'a>, reading: &Reading) -> Result<Vec<Board<'a>>, FormatError> {
    let title = take_heading(&mut lines, reading)?;
    let framing = Framing { reading, spacing: row_spacing(lines.clone()), has_names: !title.is_empty() };
    let mut boards = vec![framing.read_board(&mut lines, title)?];
    while let Some(line) = lines.peek() {
        if boards.last().is_some_and(|last| is_closing(&lines, last.size_line.is_some())) {
            break;
        }
        admit_another(boards.len(), line.number)?;
        let title = take_heading(&mut lines, reading)?;
        boards.push(framing.read_board(&mut lines, title)?);
    }
    Ok(boards)
}

/// Skips the title of a board and returns it. Header lines there must only repeat how the file is being read.
fn take_heading<'a>(lines: &mut Lines<'a>, reading: &Reading) -> Result<&'a str, FormatError> {
    let mut first = "";
    loop {
        let is_data = |line, below| marks::resembles_row(line, below) || header::reading_of(line).is_some();
        let title = title::take_in_context(lines, is_data);
        first = if first.is_empty() { title } else { first };
        let Some((line, said)) = lines.peek().and_then(|line| Some((line, header::reading_of(line)?))) else {
            return Ok(first);
        };
        if said.or(reading.clone()) != *reading {
            let cause = format!("{} is not how the boards above are read", quoted(line.text));
            return Err(line.error(cause, "put the header lines of each board just above its rows"));
        }
        lines.next();
    }
}

/// Whether all that is left is `end` or, where boards have sizes, a size of zero.
fn is_closing(lines: &Lines<'_>, has_sizes: bool) -> bool {
    let closes = |line: Line<'_>| {
        let is_zero = matches!(tokens(line.text).take(3).collect::<Vec<_>>()[..], ["0"] | ["0", "0"]);
        !line.is_row && (line.text.eq_ignore_ascii_case("end") || (has_sizes && is_zero))
    };
    lines.peek().is_some_and(|line| line.text.len() < 16 && closes(line)) && lines.clone().nth(1).is_none()
}

/// How many blank lines follow every row. It is 0 unless the text is double-spaced.
fn row_spacing(lines: Lines<'_>) -> usize {
    let mut gaps = lines.skip(1).take(MAX_CELLS).map(|line| line.gap);
    gaps.try_fold(BOARD_GAP - 1, |least, gap| (gap > 0).then_some(least.min(gap))).unwrap_or(0)
}

/// What is the same for all the boards of a file.
struct Framing<'r> {
    reading: &'r Reading,
    spacing: usize,
    /// Whether the first board has a name, so that a name may end a board.
    has_names: bool,
}

impl Framing<'_> {
    fn read_board<'a>(&self, lines: &mut Lines<'a>, title: &'a str) -> Result<Board<'a>, FormatError> {
        let first = lines.require()?;
        if title::has_word(first.text) && !marks::resembles_row(first, lines.peek()) {
            return Err(FormatError::not_a_puzzle(first.number));
        }
        let size_line = self.size_line(first, lines.clone());
        let no_rows = || first.error("the input ends after this size header", "add the rows (is the file cut short?)");
        let top = if size_line.is_some() { lines.next().ok_or_else(no_rows)? } else { first };
        let size = Size::new(marks::width(&top), 1).map_err(top.blame())?;
        let promised_height = size_line.as_ref().and_then(|promise| promise.height_for(size.width()));

        let mut board = Board { title, size, rows: vec![top], size_line: size_line.as_ref().map(|size| size.line) };
        while let Some(row) = lines.peek().filter(|_| !self.ends(&board, promised_height, lines)) {
            lines.next();
            self.check_width(&board, row, lines.peek())?;
            board.rows.push(row);
            let width = board.size.width().max(marks::width(&row));
            board.size = Size::new(width, board.rows.len()).map_err(row.blame())?;
        }
        match size_line {
            Some(promise) if promised_height != Some(board.size.height()) => Err(promise.disagreement(board.size)),
            _ => Ok(board),
        }
    }

    /// Whether the next of `lines` is no longer part of `board`.
    fn ends(&self, board: &Board<'_>, promised_height: Option<usize>, lines: &Lines<'_>) -> bool {
        let Some(next) = lines.peek() else { return true };
        // A size line's word is better than a stray blank line's.
        if Some(board.rows.len()) < promised_height {
            return false;
        }
        let is_whole = promised_height == Some(board.rows.len());
        let is_next_size = || {
            let mut below = lines.clone();
            below.next();
            let width = below.peek().map(|row| marks::width(&row));
            self.size_line(next, below).zip(width).is_some_and(|(size, width)| size.height_for(width).is_some())
        };
        next.gap > self.spacing
            || is_closing(lines, is_whole)
            || (is_whole && is_next_size())
            || ((self.has_names || is_whole) && is_name(next, board))
            || header::reading_of(next).is_some()
    }

    fn check_width(&self, board: &Board<'_>, row: Line<'_>, below: Option<Line<'_>>) -> Result<(), FormatError> {
        let top = board.rows[0];
        let above = board.rows[board.rows.len() - 1];
        let width = marks::width(&row);
        let is_a_step = width.abs_diff(marks::width(&above)) == 1;
        if self.reading.is_hex() {
            let cause =
                || format!("this row has {}, and the one above {}", counted(width, "cell"), marks::width(&above));
            let remedy = "for --rule hex, make each row one cell longer or shorter than the last";
            return if is_a_step { Ok(()) } else { Err(row.error(cause(), remedy)) };
        }
        if width == board.size.width() {
            return Ok(());
        }
        let is_top_the_odd_one = board.rows.len() == 1 && below.is_some_and(|next| marks::width(&next) == width);
        let (odd, usual) = if is_top_the_odd_one { (top, row) } else { (row, top) };
        let mut error = marks::ragged(&odd, marks::width(&usual), &format!("line {}", usual.number));
        if [top, row].iter().any(|line| line.raw.starts_with(is_space) || marks::is_spaced(line)) {
            error.remedy += ", or add --hole ' ' if blanks are holes";
        }
        if is_a_step && below.is_none_or(|next| marks::width(&next).abs_diff(width) == 1) {
            error.remedy += ", or --rule hex for a hexagon";
        }
        Err(error)
    }

    /// The size on `line`, unless that is a row like those `below`.
    fn size_line<'a>(&self, line: Line<'a>, mut below: Lines<'_>) -> Option<SizeLine<'a>> {
        let size =
            SizeLine { line, sides: marks::sides(line.text).filter(|_| !line.is_row && !self.reading.is_hex())? };
        let width = marks::width(&line);
        let next = below.next();
        let next_width = next.map(|next| marks::width(&next));
        let is_full_width = next_width == Some(width);
        let fits_next = next_width.and_then(|width| size.height_for(width)).is_some();
        let is_spaced_alike = next.is_none_or(|next| marks::is_spaced(&next) == marks::is_spaced(&line));
        let could_be_row = marks::has_digits_below(2, line)
            || self.reading.colours.is_some_and(|colours| {
                marks::has_digits_below(colours.count() + 1, line) && (is_spaced_alike || !fits_next)
            });
        let is_row = if could_be_row {
            // A row is packed or has a space after every cell, so `10 10` is none.
            let is_even = !marks::is_spaced(&line) || width == tokens(line.text).count();
            let stands_alone = is_even && next.is_none_or(|next| next.gap > self.spacing);
            let is_above_ragged_row = below.next().is_some_and(|row| marks::width(&row) == width);
            is_full_width || ((stands_alone || is_above_ragged_row) && !fits_next)
        } else {
            // Then it is a row with a typo or of more colours, like 12011.
            let is_number = marks::has_digits_below(10, line);
            (is_full_width && is_number && !fits_next) || (next.is_none() && is_number && width > 2)
        };
        (!is_row).then_some(size)
    }
}

/// Whether a line is words that have little in common with the rows of `board`.
fn is_name(line: Line<'_>, board: &Board<'_>) -> bool {
    if line.is_row || !title::has_word(line.text) || marks::resembles(line.text) {
        return false;
    }
    let known: Vec<char> = board.rows.iter().take(4).flat_map(|row| symbols(title::head(row.text))).collect();
    let letters = symbols(title::head(line.text));
    2 * letters.clone().filter(|letter| known.contains(letter)).count() < letters.count()
}

/// A line that gives a board's size, in either order.
struct SizeLine<'a> {
    line: Line<'a>,
    sides: (usize, usize),
}

impl SizeLine<'_> {
    fn height_for(&self, width: usize) -> Option<usize> {
        let (first, second) = self.sides;
        [(first, second), (second, first)].into_iter().find(|&(across, _)| across == width).map(|(_, down)| down)
    }

    fn disagreement(&self, size: Size) -> FormatError {
        let is_unlikely_size = self.line.text.starts_with('0') || Size::new(self.sides.0, self.sides.1).is_err();
        if marks::has_digits_below(2, self.line) && is_unlikely_size {
            return marks::ragged(&self.line, size.width(), "the next");
        }
        if let Err(error) = Size::new(self.sides.0, self.sides.1) {
            return self.line.blame()(error);
        }
        let rows = counted(size.height(), "row");
        let cells = counted(size.width(), "cell");
        let cause =
            format!("the size header {} does not agree with the {rows} of {cells} below", quoted(self.line.text));
        self.line.error(cause, "correct the header or the rows (is the file cut short?)")
    }
}
