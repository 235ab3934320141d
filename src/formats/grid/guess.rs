//! The guesses that a grid needs: its [`Notation`] and its [`Framing`].
//!
//! The look of the text suggests a few of each, the likeliest first, and leaves out any that a flag contradicts. The
//! first guess under which the whole text reads is taken, with a note if the text could have meant something else. If
//! none fits, the error is that of the likeliest.

use super::framing::{self, Board, Framing, POJ_BOARD};
use super::notation::{self, Notation};
use super::row::{Row, Rows};
use super::sheet::{self, Sheet};
use crate::formats::error::Fault;
use crate::formats::lines::{Line, Lines, is_separator, symbols, tokens};
use crate::formats::palette::BLANK_HOLE;
use crate::formats::{Format, FormatError, Reading, header, marks, title};
use crate::puzzle::{Colours, Size, whole_number};

/// One way to read a text, and what the user is told if it is taken.
struct Guess<T> {
    way: T,
    note: Option<String>,
}

impl<T> Guess<T> {
    fn sure(way: T) -> Self {
        Self { way, note: None }
    }

    fn noted(way: T, line: usize, note: impl std::fmt::Display) -> Self {
        Self { way, note: Some(format!("line {line}: {note}")) }
    }
}

/// What `finish` makes of the boards under the first guess that fits, and the notes on that guess.
pub(super) fn read<T>(
    lines: Lines<'_>,
    reading: &Reading,
    finish: impl Fn(&[Board<'_>], Framing) -> Result<T, FormatError>,
) -> Result<(T, Vec<String>), FormatError> {
    let first = lines.clone().require()?;
    let admit = |rows: &[Row]| match first_fit(framings(rows, reading), |framing| framing.cut(rows, reading)) {
        Err(error) if error.fault == Fault::Limit => Err(error),
        Ok(_) | Err(_) => Ok(()),
    };
    let ((found, mut notes), notation_note) = first_fit(notations(&lines, reading)?, |notation| {
        let mut rows = Rows::new(reading.size, &admit);
        notation.read(lines.clone(), reading, &mut rows)?;
        let rows = Some(rows.finish())
            .filter(|rows| !rows.is_empty())
            .ok_or_else(|| FormatError::not_a_puzzle(first.number))?;
        let cut = |framing: Framing| Ok((framing.cut(&rows, reading)?, framing));
        let ((boards, framing), framing_note) = first_fit(framings(&rows, reading), cut)?;
        let found = finish(&boards, framing)?;
        let mut notes: Vec<String> =
            rows.iter().filter_map(|row| header::near_miss(row.with_letters()?)).take(1).collect();
        notes.extend(framing_note);
        notes.extend(boards.iter().filter(|_| framing != Framing::Poj).find_map(|board| other_shape(board, reading)));
        Ok((found, notes))
    })?;
    notes.extend(notation_note);
    let separator =
        [reading.lit, reading.hole.filter(|&hole| hole != ' ')].into_iter().flatten().find(|&mark| is_separator(mark));
    notes.extend(separator.map(|mark| format!("line {}: {mark:?} only parts cells, so it marks none", first.number)));
    Ok((found, notes))
}

fn first_fit<W, T>(
    guesses: Vec<Guess<W>>,
    attempt: impl Fn(W) -> Result<T, FormatError>,
) -> Result<(T, Option<String>), FormatError> {
    let mut first_error = None;
    for Guess { way, note } in guesses {
        match attempt(way) {
            Ok(found) => return Ok((found, note)),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or_else(|| FormatError::not_a_puzzle(1)))
}

fn notations(lines: &Lines<'_>, reading: &Reading) -> Result<Vec<Guess<Notation>>, FormatError> {
    let is_data = |line: &Line<'_>| !sheet::is_heading(line.text) || line.text.contains('|');
    let sample: Vec<Line<'_>> = lines.clone().take(2 * title::MAX_LINES).filter(is_data).collect();
    let top = sample.first().map_or(1, |line| line.number);
    if is_unbroken_poj(lines.clone(), reading) {
        return Ok(vec![Guess::sure(Notation::Unbroken)]);
    }
    let mut guesses = with_bars(lines, &sample, reading);
    if guesses.is_empty() {
        guesses.push(with_blanks(lines, top, reading)?);
    }
    if guesses[0].way != Notation::Lines {
        return Ok(guesses);
    }

    let is_number =
        |line: &Line<'_>| line.text.len() > 2 && marks::spelled_out(line.text).is_some() && !reading.names('.');
    let is_ten = |line: &Line<'_>| line.text == "10" && reading.colours == Some(Colours::MOST);
    if sample.iter().any(|line| is_number(line) || is_ten(line)) {
        guesses.insert(if sample.iter().all(is_number) { 0 } else { guesses.len() }, Guess::sure(Notation::Column));
    }
    // A size before single cells could be a cell itself, but hardly one before groups of them.
    let sized: Option<Vec<_>> = sample.iter().map(|line| notation::size_first(line.text)).collect();
    if let Some((size, cells)) = sized.and_then(|lines| lines.into_iter().next()) {
        let is_likely = tokens(&cells).count() < size.area() || reading.colours.is_none();
        guesses.insert(if is_likely { 0 } else { guesses.len() }, Guess::sure(Notation::SizeFirst));
    }
    Ok(guesses)
}

/// Whether `lines` are a count and then thirty cells for each board, on one line or two.
fn is_unbroken_poj(mut lines: Lines<'_>, reading: &Reading) -> bool {
    let area = POJ_BOARD.area();
    marks::take_title(&mut lines);
    let mut numbers = lines.clone().flat_map(|line| tokens(line.text));
    let Some(boards) = numbers.next().and_then(whole_number) else { return false };
    let is_unbroken = match lines.take(2).map(|line| tokens(line.text).count()).collect::<Vec<_>>()[..] {
        // A 30 above thirty rows of thirty is the size of a grid.
        [1, cells] => cells % area == 0 && (boards, cells) != (area, area),
        [all] => all > area,
        _ => false,
    };
    let mut count_cells = || numbers.try_fold(0, |count, cell| matches!(cell, "0" | "1").then_some(count + 1));
    is_unbroken
        && reading.size.is_none()
        && reading.format != Some(Format::Grid)
        && count_cells() == Some(boards.saturating_mul(area))
}

/// The guesses for a text with a `|` in every row, which may part cells, part rows, or be a mark.
fn with_bars(lines: &Lines<'_>, sample: &[Line<'_>], reading: &Reading) -> Vec<Guess<Notation>> {
    let rows: Vec<&Line<'_>> = sample
        .iter()
        .filter(|line| {
            line.text.contains('|') || marks::sides(line.text).is_none_or(|_| marks::has_digits_below(2, **line))
        })
        .collect();
    let Some(top) = rows.first().filter(|_| rows.iter().all(|row| row.text.contains('|'))) else { return Vec::new() };
    let line = top.number;
    let table = Sheet::barred(lines);
    let parting = match table.survey(lines, reading) {
        Some(survey) => {
            let empty = survey.lone_mark.map(dark_beside).filter(|_| survey.has_empty_cell);
            match (table.labels, empty) {
                _ if reading.hole == Some(' ') => Guess::sure(Notation::Sheet(table, Some(BLANK_HOLE))),
                (_, Some(_)) => Guess::noted(Notation::Sheet(table, empty), line, EMPTY_IS_DARK),
                (Some(labels), None) => {
                    Guess::noted(Notation::Sheet(table, None), labels, "read as the names of the columns, and left out")
                }
                (None, None) => Guess::sure(Notation::Sheet(table, None)),
            }
        }
        None if rows.len() > 1 && top.text.trim_matches('|').contains('|') => {
            Guess::noted(Notation::Bars, line, "read as a board on each line, with bars between its rows")
        }
        None => Guess::sure(Notation::Bars),
    };
    let is_ruled = |row: &&Line<'_>| row.text.starts_with("| ") && row.text.ends_with(" |");
    let mut others: Vec<char> = rows.iter().flat_map(|row| marks::distinct(row.text)).collect();
    others.retain(|&mark| mark != '|' && Some(mark) != reading.hole);
    others.dedup();
    let as_marks = |remedy: &str| {
        let is_table = rows.iter().all(|row| is_ruled(row) || has_bar_between_all_marks(row.text));
        let note = format!(
            "line {line}: each '|' was read as a place on the board; if the bars only separate cells, {remedy}"
        );
        Guess { way: Notation::Lines, note: is_table.then_some(note) }
    };
    match others[..] {
        _ if reading.names('|') => vec![as_marks("leave out the flag that names them")],
        ['.'] => vec![as_marks("remove them")],
        [] | [_] if !rows.iter().all(is_ruled) => vec![as_marks("remove them"), parting],
        _ => vec![parting],
    }
}

fn has_bar_between_all_marks(text: &str) -> bool {
    let cells = title::head(text).trim_matches('|').split('|');
    cells.clone().count() > 1 && cells.clone().all(|cell| symbols(cell).count() == 1)
}

const EMPTY_IS_DARK: &str = "empty cells were read as dark; if they are holes, add --hole ' '";

fn dark_beside(lit: char) -> char {
    if lit.is_ascii_digit() { '0' } else { '.' }
}

/// What a blank is in a text whose rows begin on line `top`: a hole, a dark cell, or only space.
fn with_blanks(lines: &Lines<'_>, top: usize, reading: &Reading) -> Result<Guess<Notation>, FormatError> {
    let has_holes = reading.hole == Some(' ') && !reading.is_hex();
    let has_blanks = || lines.raw().any(|(_, text)| !text.is_empty() && !marks::is_plain_row(text));
    let sheet = Sheet::delimited(lines).filter(|_| has_holes || has_blanks());
    Ok(match sheet.and_then(|sheet| Some((sheet, sheet.survey(lines, reading)?))) {
        Some((sheet, _)) if has_holes => Guess::sure(Notation::Sheet(sheet, Some(BLANK_HOLE))),
        None if has_holes => Guess::sure(Notation::Drawing),
        Some((sheet, survey)) if survey.has_empty_cell => match (survey.lone_mark, survey.shifted_line) {
            (Some(_), _) if survey.is_only_padded => {
                Guess::noted(Notation::Lines, top, "the empty columns beside the marks were left out of the board")
            }
            (Some(mark), _) => Guess::noted(Notation::Sheet(sheet, Some(dark_beside(mark))), top, EMPTY_IS_DARK),
            (None, Some(line)) => {
                let error =
                    FormatError::new(line, "this row or the one above has an empty cell", "give every cell a mark");
                return Err(error.of(Fault::Shape));
            }
            (None, None) => Guess::sure(Notation::Lines),
        },
        Some(_) | None => Guess::sure(Notation::Lines),
    })
}

/// A lone number on top may be a row, a size, or a count of the boards.
fn framings(rows: &[Row], reading: &Reading) -> Vec<Guess<Framing>> {
    let parted = Guess::sure(Framing::Parted);
    let mut counted = Guess::sure(Framing::Counted);
    let poj = Guess::sure(Framing::Poj);
    if reading.format == Some(Format::Poj) {
        return vec![poj];
    }
    let (_, rows) = framing::split_title(rows, reading);
    let [top, next, ..] = rows else { return vec![parted] };
    let Some(count) = framing::count(top).filter(|_| !reading.is_hex()) else { return vec![parted] };
    let line = top.number();
    let is_padded = top.line().text.starts_with('0');
    if !is_padded && heads_a_board(&rows[1..], reading) {
        let could_be_row = top.width() == next.width() && marks::has_digits_below(2, top.line());
        return if could_be_row { vec![parted, counted] } else { vec![counted, parted] };
    }

    let stacked = match reading.size {
        Some(size) => Some(Guess::sure(Framing::Stacked(size))),
        None => Size::new(next.width(), next.width()).ok().filter(|size| size.width() > 1).map(|size| {
            let note = format!("read as a count of {size} boards; for another size, add --size");
            Guess::noted(Framing::Stacked(size), line, note)
        }),
    };
    if reading.format.is_none() && reading.size.is_none_or(|size| size == POJ_BOARD) && is_like_poj(count, rows) {
        let six_wide = rows[1..].iter().take(7).take_while(|row| row.width() == POJ_BOARD.width()).count();
        let note = "read as the size of one 6x6 grid; if it counts 6 POJ boards, the file is cut short";
        return match (count, six_wide) {
            (6, 6) => vec![Guess::noted(Framing::Parted, line, note), counted],
            _ => [poj].into_iter().chain(stacked).collect(),
        };
    }
    if is_padded {
        return vec![parted];
    }
    let stands_apart = next.gap() > framing::row_spacing(rows) && next.width() > top.width() && next.width() != count;
    if stands_apart && marks::has_digits_below(reading.colours.map_or(2, |colours| colours.count() + 1), top.line()) {
        counted = Guess::noted(Framing::Counted, line, "read as a count of the boards below, and not as a board");
    }
    let likeliest = if stands_apart { [counted, parted] } else { [parted, counted] };
    likeliest.into_iter().chain(stacked).collect()
}

/// Whether `rows` are a `count` above rows of six, though perhaps not as many as it promises.
fn is_like_poj(count: usize, rows: &[Row]) -> bool {
    let (top, below) = (&rows[0], &rows[1..]);
    let first_board = &below[..below.len().min(POJ_BOARD.height())];
    let six_wide = first_board.iter().filter(|row| row.width() == POJ_BOARD.width()).count();
    // Something like 01101 or 110100 is a row itself, whole or ragged, unless it counts the rows exactly.
    let is_packed_alike = top.width() + 1 >= POJ_BOARD.width() && !marks::is_spaced(&below[0].line());
    let is_whole_row = top.width() == POJ_BOARD.width() && marks::has_digits_below(2, top.line());
    let is_exact = below.len() == count.saturating_mul(POJ_BOARD.height()) && !top.line().text.starts_with('0');
    2 * six_wide > first_board.len() && (is_exact || !(is_packed_alike || is_whole_row))
}

/// Whether the first of `rows` is the name or the size of the board that the next one begins.
fn heads_a_board(rows: &[Row], reading: &Reading) -> bool {
    let is_size = match rows {
        [top, next, ..] if top.width() == next.width() && marks::has_digits_below(2, top.line()) => false,
        [top, next, ..] => top.sides().is_some_and(|sides| framing::height_for(sides, next.width()).is_some()),
        [] | [_] => false,
    };
    is_size || framing::is_title(rows, reading)
}

/// A note for a board that could also have been read in another shape.
fn other_shape(board: &Board<'_>, reading: &Reading) -> Option<String> {
    if reading.size.is_some() || reading.is_hex() {
        return None;
    }
    let size = board.size;
    let top = board.rows[0].line();
    let side = size.area().isqrt();
    let advice = if super::has_uneven_gaps(board.rows) {
        "ignoring the uneven gaps; if blanks are holes, add --hole ' '".into()
    } else if board.has_size_line {
        return None;
    } else if marks::is_spaced(&top) && tokens(top.text).count() < size.width() {
        "a row to each line; if each group is a row, part them with / or add --size".into()
    } else if size.height() == 1 && side > 1 && side * side == size.area() {
        format!("one row; to fold it into a square, add --size {side}x{side}")
    } else if !marks::has_digits_below(2, top) && board.rows[0].sides() == Some((size.width(), size.height() - 1)) {
        "with this line as its top row; if it is the size, write it as WxH".into()
    } else if is_drawn_with_spaces(board) {
        "with each space between two cells as a hole; if the spaces only part them, leave out --hole".into()
    } else {
        return None;
    };
    Some(format!("line {}: read as {size}, {advice}", top.number))
}

fn is_drawn_with_spaces(board: &Board<'_>) -> bool {
    board.size.width() > 2 && board.rows.iter().all(|row| row.marks().skip(1).step_by(2).all(|mark| mark == BLANK_HOLE))
}
