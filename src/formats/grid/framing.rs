//! The second step in reading a grid: from rows to boards, by blank lines, sizes, names and counts.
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

use super::row::{BOARD_GAP, Content, Row};
use crate::formats::error::{Fault, admit_another, quoted};
use crate::formats::lines::{is_separator, symbols, tokens};
use crate::formats::palette::TEN;
use crate::formats::{FormatError, ReadOptions, header, marks, title};
use crate::puzzle::text::counted;
use crate::puzzle::{MAX_CELLS, Size, whole_number};

pub(super) const POJ_BOARD: Size = Size::fixed(6, 5);

/// What shows where the boards of a file begin and end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    /// Blank lines, sizes or names.
    Parted,
    /// The same, below a count of the boards.
    Counted,
    /// Only a count, since all have this size.
    Stacked(Size),
    /// POJ 1222, "Extended Lights Out": stacked boards of five rows of six.
    Poj,
}

/// Rows of marks whose meaning is not settled yet.
pub(super) struct Board<'a> {
    pub title: &'a str,
    /// As wide as the longest row.
    pub size: Size,
    /// Top first, and never none.
    pub rows: &'a [Row],
    pub has_size_line: bool,
    /// Whether it could be the rest of the board above, from which only empty lines part it.
    pub could_be_rest: bool,
}

impl<'a> Board<'a> {
    fn new(size: Size, rows: &'a [Row]) -> Self {
        Self { title: "", size, rows, has_size_line: false, could_be_rest: false }
    }
}

impl Framing {
    pub fn cut<'a>(self, rows: &'a [Row], options: &ReadOptions) -> Result<Vec<Board<'a>>, FormatError> {
        let size = match self {
            Self::Parted => return parted(rows, options).and_then(refuse_pieces),
            Self::Counted => None,
            Self::Stacked(size) => Some(size),
            Self::Poj => Some(POJ_BOARD),
        };
        let (title, below_title) = split_title(rows, options);
        let (top, rest) = below_title.split_first().ok_or_else(|| no_rows_after(rows))?;
        let count = count(top).filter(|&count| count > 0).ok_or_else(|| {
            let line = top.line();
            line.error(format!("{} is not a count of boards", quoted(line.text)), "begin with the number of boards")
        })?;
        let mut boards = match size {
            Some(size) => stacked(top, count, size, rest)?,
            None => parted(rest, options)?,
        };
        if boards.len() != count {
            let cause = format!("this count promises {}, but the file has {}", counted(count, "board"), boards.len());
            return Err(top.line().error(cause, "correct the count or the boards (is the file cut short?)"));
        }
        for board in boards.iter_mut().filter(|board| board.title.is_empty()) {
            board.title = title;
        }
        Ok(boards)
    }
}

/// The number that a row is, unless it is certainly cells.
pub(super) fn count(row: &Row) -> Option<usize> {
    if row.content == Content::Cells { None } else { whole_number(row.line().text.trim_matches(is_separator)) }
}

/// Pieces of one width and unlike heights are as likely one board with a stray empty line.
fn refuse_pieces(boards: Vec<Board<'_>>) -> Result<Vec<Board<'_>>, FormatError> {
    if boards[1..].iter().all(|board| board.could_be_rest)
        && let Some([above, below]) = boards.windows(2).find(|pair| pair[0].rows.len() != pair[1].rows.len())
    {
        let heights = format!("{} from {}", counted(above.rows.len(), "row"), below.rows.len());
        let cause = format!("this empty line parts {heights} that could be of the same board");
        let remedy = "remove it or, if there are two boards, put a title or a size above the second";
        return Err(FormatError::new(below.rows[0].number() - 1, cause, remedy));
    }
    Ok(boards)
}

fn no_rows_after(rows: &[Row]) -> FormatError {
    FormatError::not_a_puzzle(rows.last().map_or(1, Row::number))
}

fn stacked<'a>(top: &Row, count: usize, size: Size, rows: &'a [Row]) -> Result<Vec<Board<'a>>, FormatError> {
    admit_another(count - 1, top.number())?;
    let promise = format!("the count on line {} promises {}", top.number(), counted(count, "board"));
    let (promised, extra) = rows.split_at(rows.len().min(count * size.height()));
    if let Some(row) = promised.iter().find(|row| row.width() != size.width()) {
        return Err(marks::ragged(&row.line(), size.width(), &format!("a row of a {size} board")));
    }
    if let Some(row) = extra.first() {
        return Err(row
            .line()
            .error(format!("the file goes on, but {promise}"), "correct the count or remove the rest"));
    }
    if rows.len() < count * size.height() {
        let whole = counted(rows.len() / size.height(), "whole board");
        let more = counted(rows.len() % size.height(), "more row");
        let cause = format!("the file ends after {whole} and {more}, but {promise}");
        let remedy = "add the missing rows or correct the count (for one grid, write its size as WxH)";
        return Err(rows.last().unwrap_or(top).line().error(cause, remedy));
    }
    Ok(rows.chunks(size.height()).map(|rows| Board::new(size, rows)).collect())
}

fn parted<'a>(all: &'a [Row], options: &ReadOptions) -> Result<Vec<Board<'a>>, FormatError> {
    let (mut title, mut rows) = split_heading(all, options)?;
    let parting = Parting { options, spacing: row_spacing(rows), has_names: !title.is_empty() };
    let mut boards: Vec<Board<'a>> = Vec::new();
    let mut has_heading = false;
    loop {
        let top = rows.first().ok_or_else(|| no_rows_after(all))?;
        admit_another(boards.len(), top.number())?;
        if is_title(rows, options) {
            return Err(FormatError::not_a_puzzle(top.number()));
        }
        let mut board = Board { title, ..parting.board(rows)? };
        if let Some(above) = boards.last() {
            let is_framed = has_heading || board.has_size_line || above.has_size_line || top.gap() == BOARD_GAP;
            let step = top.width().abs_diff(above.rows[above.rows.len() - 1].width());
            board.could_be_rest = !is_framed && step == usize::from(options.is_hex());
        }
        rows = &rows[board.rows.len() + usize::from(board.has_size_line)..];
        let is_last = rows.is_empty() || is_closing(rows, board.has_size_line);
        boards.push(board);
        if is_last {
            return Ok(boards);
        }
        let rows_left = rows.len();
        (title, rows) = split_heading(rows, options)?;
        has_heading = rows.len() < rows_left;
    }
}

/// Whether the first of `rows` is words rather than marks. The mark of a hole makes no word.
pub(super) fn is_title(rows: &[Row], options: &ReadOptions) -> bool {
    let Some(line) = rows.first().and_then(Row::with_letters) else { return false };
    title::has_word(line.text)
        && !marks::resembles(line.text)
        && !marks::is_lettered_row(line, rows.get(1).map(Row::line), options.hole)
}

fn said_by(row: &Row) -> Option<ReadOptions> {
    header::options_of(row.with_letters()?)
}

/// The first line of the title, or "", and the rows below the title.
pub(super) fn split_title<'a>(rows: &'a [Row], options: &ReadOptions) -> (&'a str, &'a [Row]) {
    let is_title = |&at: &usize| is_title(&rows[at..], options) && said_by(&rows[at]).is_none();
    let (title, rest) = rows.split_at((0..title::MAX_LINES).take_while(is_title).count());
    (title.first().map_or("", |row| row.line().text.trim_matches(is_separator)), rest)
}

/// Like [`split_title`], but also passes header lines, which must only repeat how the file is being read.
fn split_heading<'a>(mut rows: &'a [Row], options: &ReadOptions) -> Result<(&'a str, &'a [Row]), FormatError> {
    let mut first = "";
    loop {
        let (title, rest) = split_title(rows, options);
        first = if first.is_empty() { title } else { first };
        let Some(said) = rest.first().and_then(said_by) else { return Ok((first, rest)) };
        if !said.is_part_of(options) {
            let line = rest[0].line();
            let cause = format!("{} is not how the boards above are read", quoted(line.text));
            return Err(line.error(cause, "put the header lines of each board just above its rows"));
        }
        rows = &rest[1..];
    }
}

/// Whether all that is left is `end` or, where boards have sizes, a size of zero.
fn is_closing(rows: &[Row], has_sizes: bool) -> bool {
    let [last] = rows else { return false };
    let text = last.line().text;
    let is_zero = matches!(tokens(text).take(3).collect::<Vec<_>>()[..], ["0"] | ["0", "0"]);
    last.content != Content::Cells && (text.eq_ignore_ascii_case("end") || (has_sizes && is_zero))
}

/// How many blank lines follow every row. It is 0 unless the text is double-spaced.
pub(super) fn row_spacing(rows: &[Row]) -> usize {
    rows.iter().skip(1).take(MAX_CELLS).map(Row::gap).fold(BOARD_GAP - 1, usize::min)
}

/// The height that a size promises for rows of this width. Its sides may come in either order.
pub(super) fn height_for((first, second): (usize, usize), width: usize) -> Option<usize> {
    let height = [(first, second), (second, first)].into_iter().find(|&(across, _)| across == width)?.1;
    (height > 0).then_some(height)
}

/// What is the same for all the boards of a file.
struct Parting<'r> {
    options: &'r ReadOptions,
    spacing: usize,
    /// Whether the first board has a name, so that a name may end a board.
    has_names: bool,
}

impl Parting<'_> {
    /// The board that `rows` begin with.
    fn board<'a>(&self, rows: &'a [Row]) -> Result<Board<'a>, FormatError> {
        let Some(sides) = self.size_on_top(rows) else { return self.block(rows, None) };
        let sized = self.sized(&rows[0], sides, &rows[1..]);
        // `1x1` is a row if it is not the size, and with `--hole x` so is `1x3`.
        let is_named = |mark| self.options.names(mark) || mark == TEN;
        let is_full_width = rows.get(1).is_none_or(|next| next.width() == rows[0].width());
        let is_binary = rows.len() > 1 && rows[0].marks().all(|mark| matches!(mark, '0' | '1' | 'x' | 'X'));
        let could_be_row = is_full_width && (is_binary || rows[0].marks().any(is_named));
        if sized.is_err() && could_be_row { self.block(rows, None) } else { sized }
    }

    /// The size on the first of `rows`, unless that is more likely a row itself.
    fn size_on_top(&self, rows: &[Row]) -> Option<(usize, usize)> {
        let (top, next) = (&rows[0], rows.get(1));
        let has_digits_below = |limit| top.marks().all(|mark| mark.to_digit(10).is_some_and(|digit| digit < limit));
        let is_full_width = next.is_some_and(|next| next.width() == top.width());
        if self.options.is_hex() || (is_full_width && has_digits_below(2)) {
            return None;
        }
        let sides = top.sides()?;
        let is_spaced = marks::is_spaced(&top.line());
        let is_colours = has_digits_below(self.options.colours.map_or(2, |colours| u32::from(colours.count()) + 1));
        let is_row = match next {
            Some(next) if height_for(sides, next.width()).is_some() => {
                is_full_width && is_colours && is_spaced == marks::is_spaced(&next.line())
            }
            // A row is packed or has a space after every cell, so `10 10` is none.
            _ if is_colours => is_full_width || !is_spaced || top.width() == 2,
            // It may be a row with a typo or of more colours, like 12011.
            _ => has_digits_below(10) && (is_full_width || (next.is_none() && top.width() > 2)),
        };
        (!is_row).then_some(sides)
    }

    fn sized<'a>(&self, size_row: &Row, sides: (usize, usize), rows: &'a [Row]) -> Result<Board<'a>, FormatError> {
        let line = size_row.line();
        let no_rows = || line.error("the input ends after this size header", "add the rows (is the file cut short?)");
        let height = height_for(sides, rows.first().ok_or_else(no_rows)?.width());
        let board = self.block(rows, height)?;
        if height == Some(board.rows.len()) {
            return Ok(Board { has_size_line: true, ..board });
        }
        Size::new(sides.0.max(1), sides.1.max(1)).map_err(line.blame())?;
        let found = format!("{} of {}", counted(board.rows.len(), "row"), counted(board.size.width(), "cell"));
        let cause = format!("the size header {} does not agree with the {found} below", quoted(line.text));
        Err(line.error(cause, "correct the header or the rows (is the file cut short?)").of(Fault::Shape))
    }

    /// The rows up to whatever ends a board. A promised `height` counts for more than a stray blank line.
    fn block<'a>(&self, rows: &'a [Row], height: Option<usize>) -> Result<Board<'a>, FormatError> {
        let mut size = Size::new(rows[0].width(), 1).map_err(rows[0].line().blame())?;
        loop {
            let (board, rest) = rows.split_at(size.height());
            let is_short = Some(board.len()) < height;
            if rest.is_empty() || (!is_short && self.ends(board, height == Some(board.len()), rest)) {
                return Ok(Board::new(size, board));
            }
            let next = &rest[0];
            self.check_width(board, rest)?;
            size = Size::new(size.width().max(next.width()), board.len() + 1)
                .map_err(|error| next.line().blame()(error))?;
        }
    }

    /// Whether the first of `rest` is no longer part of `board`.
    fn ends(&self, board: &[Row], is_whole: bool, rest: &[Row]) -> bool {
        let next = &rest[0];
        let is_size = || {
            self.size_on_top(rest).zip(rest.get(1)).is_some_and(|(sides, top)| height_for(sides, top.width()).is_some())
        };
        next.gap() > self.spacing
            || is_closing(rest, is_whole)
            || (is_whole && is_size())
            || ((self.has_names || is_whole) && is_name(next, board))
            || said_by(next).is_some()
    }

    fn check_width(&self, board: &[Row], rest: &[Row]) -> Result<(), FormatError> {
        let (top, above, next) = (&board[0], &board[board.len() - 1], &rest[0]);
        if self.options.is_hex() && next.width().abs_diff(above.width()) != 1 {
            let cause = format!("this row has {}, and the one above {}", counted(next.width(), "cell"), above.width());
            return Err(next
                .line()
                .error(cause, "for --rule hex, make each row one cell longer or shorter than the last"));
        }
        if self.options.is_hex() || next.width() == top.width() {
            return Ok(());
        }
        let is_top_the_odd_one = board.len() == 1 && rest.get(1).is_some_and(|third| third.width() == next.width());
        let (odd, usual) = if is_top_the_odd_one { (top, next) } else { (next, top) };
        Err(marks::ragged(&odd.line(), usual.width(), &format!("line {}", usual.number())))
    }
}

/// Whether a row is words that have little in common with the rows of `board`.
fn is_name(row: &Row, board: &[Row]) -> bool {
    let Some(line) = row.with_letters().filter(|line| title::has_word(line.text) && !marks::resembles(line.text))
    else {
        return false;
    };
    let known: Vec<char> = board.iter().take(4).flat_map(|row| symbols(title::head(row.line().text))).collect();
    let letters = symbols(title::head(line.text));
    2 * letters.clone().filter(|letter| known.contains(letter)).count() < letters.count()
}
