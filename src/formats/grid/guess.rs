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
use crate::formats::{Format, FormatError, ReadOptions, header, marks, title};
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
    options: &ReadOptions,
    finish: impl Fn(&[Board<'_>], Framing) -> Result<T, FormatError>,
) -> Result<(T, Vec<String>), FormatError> {
    let first = lines.clone().require()?;
    let admit = |rows: &[Row]| match first_fit(framings(rows, options), |framing| framing.cut(rows, options)) {
        Err(error) if error.fault == Fault::Limit => Err(error),
        Ok(_) | Err(_) => Ok(()),
    };
    let ((found, mut notes), notation_note) = first_fit(notations(&lines, options)?, |notation| {
        let mut rows = Rows::new(options.size, &admit);
        notation.read(lines.clone(), options, &mut rows)?;
        let rows = rows.finish();
        if rows.is_empty() {
            return Err(FormatError::not_a_puzzle(first.number));
        }
        let cut = |framing: Framing| Ok((framing.cut(&rows, options)?, framing));
        let ((boards, framing), framing_note) = first_fit(framings(&rows, options), cut)?;
        let found = finish(&boards, framing)?;

        let mut notes = Vec::new();
        notes.extend(rows.iter().filter_map(Row::with_letters).find_map(header::near_miss));
        notes.extend(framing_note);
        if framing != Framing::Poj {
            notes.extend(boards.iter().find_map(|board| note_on_shape(board, options)));
        }
        if framing == Framing::Parted {
            notes.extend(note_on_gap(&boards));
        }
        Ok((found, notes))
    })?;
    notes.extend(notation_note);
    let hole = options.hole.filter(|&hole| hole != ' ');
    if let Some(mark) = options.lit.into_iter().chain(hole).find(|&mark| is_separator(mark)) {
        notes.push(format!("line {}: {mark:?} only parts cells, so it marks none", first.number));
    }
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

fn notations(lines: &Lines<'_>, options: &ReadOptions) -> Result<Vec<Guess<Notation>>, FormatError> {
    if is_unbroken_poj(lines.clone(), options) {
        return Ok(vec![Guess::sure(Notation::Unbroken)]);
    }
    let is_data = |line: &Line<'_>| !sheet::is_heading(line.text) || line.text.contains('|');
    let sample: Vec<Line<'_>> = lines.clone().take(2 * title::MAX_LINES).filter(is_data).collect();
    let mut guesses = with_bars(lines, &sample, options);
    if guesses.is_empty() {
        let top = sample.first().map_or(1, |line| line.number);
        guesses.push(with_blanks(lines, top, options)?);
    }
    if guesses[0].way != Notation::Lines {
        return Ok(guesses);
    }

    let is_one_value =
        |line: &Line<'_>| line.text.len() > 2 && marks::spelled_out(line.text).is_some() && !options.names('.');
    let is_ten = |line: &Line<'_>| line.text == "10" && options.colours == Some(Colours::MOST);
    if !sample.is_empty() && sample.iter().all(is_one_value) {
        guesses.insert(0, Guess::sure(Notation::Column));
    } else if sample.iter().any(|line| is_one_value(line) || is_ten(line)) {
        guesses.push(Guess::sure(Notation::Column));
    }
    if let Some((size, cells)) = sample.first().and_then(|top| notation::size_first(top.text))
        && sample.iter().all(|line| notation::size_first(line.text).is_some())
    {
        // A size before single cells could be a cell itself, but hardly one before groups of them.
        if tokens(&cells).count() < size.area() || options.colours.is_none() {
            guesses.insert(0, Guess::sure(Notation::SizeFirst));
        } else {
            guesses.push(Guess::sure(Notation::SizeFirst));
        }
    }
    Ok(guesses)
}

/// Whether `lines` are a count and then thirty cells for each board, on one line or two.
fn is_unbroken_poj(mut lines: Lines<'_>, options: &ReadOptions) -> bool {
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
    if !is_unbroken || options.size.is_some() || options.format == Some(Format::Grid) {
        return false;
    }
    numbers.clone().all(|cell| matches!(cell, "0" | "1")) && numbers.count() == boards.saturating_mul(area)
}

/// The guesses for a text with a `|` in every row, which may part cells, part rows, or be a mark.
fn with_bars(lines: &Lines<'_>, sample: &[Line<'_>], options: &ReadOptions) -> Vec<Guess<Notation>> {
    let is_size = |line: Line<'_>| marks::sides(line.text).is_some() && !marks::has_digits_below(2, line);
    let rows: Vec<Line<'_>> = sample.iter().copied().filter(|&line| !is_size(line)).collect();
    if rows.is_empty() || !rows.iter().all(|row| row.text.contains('|')) {
        return Vec::new();
    }
    let is_ruled = |row: &Line<'_>| row.text.starts_with("| ") && row.text.ends_with(" |");
    let as_marks = |remedy: &str| {
        if !rows.iter().all(|row| is_ruled(row) || has_bar_between_all_marks(row.text)) {
            return Guess::sure(Notation::Lines);
        }
        let note = format!("each '|' was read as a place on the board; if the bars only separate cells, {remedy}");
        Guess::noted(Notation::Lines, rows[0].number, note)
    };
    let mut other_marks: Vec<char> = rows.iter().flat_map(|row| marks::distinct(row.text)).collect();
    other_marks.retain(|&mark| mark != '|' && Some(mark) != options.hole);
    other_marks.dedup();
    if options.names('|') {
        vec![as_marks("leave out the flag that names them")]
    } else if other_marks == ['.'] {
        vec![as_marks("remove them")]
    } else if other_marks.len() < 2 && !rows.iter().all(is_ruled) {
        vec![as_marks("remove them"), parted_by_bars(lines, &rows, options)]
    } else {
        vec![parted_by_bars(lines, &rows, options)]
    }
}

/// Bars part cells if no field has more than one mark, and otherwise rows.
fn parted_by_bars(lines: &Lines<'_>, rows: &[Line<'_>], options: &ReadOptions) -> Guess<Notation> {
    let top = rows[0];
    let table = Sheet::barred(lines);
    let Some(survey) = table.survey(lines, options) else {
        if rows.len() > 1 && top.text.trim_matches('|').contains('|') {
            return Guess::noted(
                Notation::Bars,
                top.number,
                "read as a board on each line, with bars between its rows",
            );
        }
        return Guess::sure(Notation::Bars);
    };
    if options.hole == Some(' ') {
        Guess::sure(Notation::Sheet(table, Some(BLANK_HOLE)))
    } else if survey.has_empty_cell
        && let Some(lit) = survey.lone_mark
    {
        empty_as_dark(table, lit, top.number)
    } else if let Some(labels) = table.labels {
        Guess::noted(Notation::Sheet(table, None), labels, "read as the names of the columns, and left out")
    } else {
        Guess::sure(Notation::Sheet(table, None))
    }
}

fn has_bar_between_all_marks(text: &str) -> bool {
    let cells = title::head(text).trim_matches('|').split('|');
    cells.clone().count() > 1 && cells.clone().all(|cell| symbols(cell).count() == 1)
}

fn empty_as_dark(sheet: Sheet, lit: char, top: usize) -> Guess<Notation> {
    let dark = if lit.is_ascii_digit() { '0' } else { '.' };
    let note = "empty cells were read as dark; if they are holes, add --hole ' '";
    Guess::noted(Notation::Sheet(sheet, Some(dark)), top, note)
}

/// What a blank is in a text whose rows begin on line `top`: a hole, a dark cell, or only space.
fn with_blanks(lines: &Lines<'_>, top: usize, options: &ReadOptions) -> Result<Guess<Notation>, FormatError> {
    let sheet = Sheet::delimited(lines);
    if options.hole == Some(' ') && !options.is_hex() {
        return Ok(Guess::sure(match sheet {
            Some(sheet) if sheet.survey(lines, options).is_some() => Notation::Sheet(sheet, Some(BLANK_HOLE)),
            Some(_) | None => Notation::Drawing,
        }));
    }
    if let Some(sheet) = sheet
        && lines.raw().any(|(_, text)| !text.is_empty() && !marks::is_plain_row(text))
        && let Some(survey) = sheet.survey(lines, options)
        && survey.has_empty_cell
    {
        if survey.lone_mark.is_some() && survey.is_only_padded {
            let note = "the empty columns beside the marks were left out of the board";
            return Ok(Guess::noted(Notation::Lines, top, note));
        }
        if let Some(lit) = survey.lone_mark {
            return Ok(empty_as_dark(sheet, lit, top));
        }
        if let Some(line) = survey.shifted_line {
            let cause = "this row or the one above has an empty cell";
            return Err(FormatError::new(line, cause, "give every cell a mark").of(Fault::Shape));
        }
    }
    Ok(Guess::sure(Notation::Lines))
}

/// A lone number on top may be a row, a size, or a count of the boards.
fn framings(rows: &[Row], options: &ReadOptions) -> Vec<Guess<Framing>> {
    let parted = Guess::sure(Framing::Parted);
    let mut counted = Guess::sure(Framing::Counted);
    let poj = Guess::sure(Framing::Poj);
    if options.format == Some(Format::Poj) {
        return vec![poj];
    }
    let (_, rows) = framing::split_title(rows, options);
    let [top, next, ..] = rows else { return vec![parted] };
    let Some(count) = framing::count(top) else { return vec![parted] };
    if options.is_hex() {
        return vec![parted];
    }
    let line = top.number();
    let is_padded = top.line().text.starts_with('0');
    if !is_padded && heads_a_board(&rows[1..], options) {
        let could_be_row = top.width() == next.width() && marks::has_digits_below(2, top.line());
        return if could_be_row { vec![parted, counted] } else { vec![counted, parted] };
    }

    let stacked = match options.size {
        Some(size) => Some(Guess::sure(Framing::Stacked(size))),
        None => Size::new(next.width(), next.width()).ok().filter(|size| size.width() > 1).map(|size| {
            let note = format!("read as a count of {size} boards; for another size, add --size");
            Guess::noted(Framing::Stacked(size), line, note)
        }),
    };
    if options.format.is_none() && options.size.is_none_or(|size| size == POJ_BOARD) && is_like_poj(count, rows) {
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
    if stands_apart && marks::has_digits_below(options.colours.map_or(2, |colours| colours.count() + 1), top.line()) {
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
fn heads_a_board(rows: &[Row], options: &ReadOptions) -> bool {
    let is_size = match rows {
        [top, next, ..] if top.width() == next.width() && marks::has_digits_below(2, top.line()) => false,
        [top, next, ..] => top.sides().is_some_and(|sides| framing::height_for(sides, next.width()).is_some()),
        [] | [_] => false,
    };
    is_size || framing::is_title(rows, options)
}

/// A note for two boards that could also be one with a stray empty line.
fn note_on_gap(boards: &[Board<'_>]) -> Option<String> {
    let could_be_one = |pair: &&[Board<'_>]| {
        let (above, below) = (pair[0].size, pair[1].size);
        let make_a_square = above.height() + below.height() == above.width();
        pair[1].could_be_rest && (above.height() != below.height() || make_a_square)
    };
    let line = boards.windows(2).find(could_be_one)?[1].rows[0].number() - 1;
    Some(format!("line {line}: read as the gap between two boards; if they are one, remove it"))
}

/// A note for a board that could also have been read in another shape.
fn note_on_shape(board: &Board<'_>, options: &ReadOptions) -> Option<String> {
    if options.size.is_some() || options.is_hex() {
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
