//! Boards in which a blank is a place: spreadsheets with empty cells, and drawings whose spaces are holes.

use super::{BLANK_HOLE, Rows, spelled_out};
use crate::formats::lines::{Lines, is_presentation_selector, is_separator, is_space, symbols};
use crate::formats::{FormatError, MAX_BYTES, Reading, marks, title};
use crate::puzzle::MAX_CELLS;

const DELIMITERS: [char; 3] = ['\t', ',', ';'];
/// One more than the longest side of any board.
const MAX_SIDE: usize = MAX_CELLS + 1;

/// A line of the file, blank or not, with its number.
type RawLine<'a> = (usize, &'a str);

/// Reads all that is left of `lines` if their blanks are places, and returns whether they are.
pub(super) fn read(lines: &Lines<'_>, reading: &Reading, rows: &mut Rows) -> Result<bool, FormatError> {
    let has_blank_holes = reading.hole == Some(' ') && !reading.is_hex();
    match Sheet::hint_search(lines.raw()) {
        Some(sheet) if has_blank_holes => fill(lines, BLANK_HOLE, rows, |text| Some(sheet.places(text))),
        None if has_blank_holes => fill(lines, BLANK_HOLE, rows, |text| drawn_places(text, reading)),
        Some(sheet) => sheet.read(lines, rows),
        None => Ok(false),
    }
}

/// The places of one row, where `None` is a blank.
struct Places {
    marks: Vec<Option<char>>,
    is_spaced: bool,
}

/// Adds the rows with `blank` for each blank place, and short rows filled up. A line with no places stays as it is.
fn fill(
    lines: &Lines<'_>,
    blank: char,
    rows: &mut Rows,
    places: impl Fn(&str) -> Option<Places>,
) -> Result<bool, FormatError> {
    let places = |text: &str| if is_blank_line(text) || is_heading(text) { None } else { places(text) };
    let mut lines = lines.raw();
    let mut width = 0;
    let mut gap = 0;
    while let Some((number, text)) = lines.next() {
        let Some(Places { mut marks, is_spaced }) = places(text) else {
            gap = if is_blank_line(text) { gap + 1 } else { 0 };
            rows.leave_gap(gap);
            rows.add(number, text, false);
            width = 0;
            continue;
        };
        if width == 0 {
            let below = lines.clone().map_while(|(_, text)| places(text)).map(|row| row.marks.len());
            width = below.take(MAX_SIDE).fold(marks.len(), usize::max);
        }
        marks.resize(width.max(marks.len()), None);
        let marks: Vec<String> = marks.into_iter().map(|mark| mark.unwrap_or(blank).into()).collect();
        rows.add_row(number, &marks.join(if is_spaced { " " } else { "" }));
        gap = 0;
        if rows.text.len() > MAX_BYTES {
            let cause = "with its short rows filled up, the input is past the limit of 64 MiB";
            return Err(FormatError::new(number, cause, "use smaller boards"));
        }
    }
    Ok(true)
}

/// A line of tabs is a row of empty cells.
fn is_blank_line(text: &str) -> bool {
    text.chars().all(|mark| mark != '\t' && is_space(mark))
}

/// Whether a line is a title or a size like `3x3`. A word among several lone marks is a row with a fault.
fn is_heading(text: &str) -> bool {
    let text = title::head(text);
    let is_size = text.contains(['x', 'X', '×']) && text.contains(|digit| matches!(digit, '2'..='9'));
    let fields = text.split(DELIMITERS);
    let has_cells = fields.clone().count() > 2 && fields.clone().any(|field| matches!(mark_in(field), Some(Some(_))));
    (is_size && marks::sides(text).is_some()) || (title::has_word(text) && !marks::has_few_marks(text, 3) && !has_cells)
}

/// The mark in a field if it has one, unless it has more.
fn mark_in(field: &str) -> Option<Option<char>> {
    let mut marks = symbols(field).filter(|&mark| !is_presentation_selector(mark));
    let first = marks.next();
    if marks.next().is_none() { Some(first) } else { spelled_out(field.trim_matches(is_separator)).map(Some) }
}

/// Each character is a place, unless the line gives a size.
fn drawn_places(text: &str, reading: &Reading) -> Option<Places> {
    let has_no_colour = reading.colours.is_none() && text.contains(|digit| matches!(digit, '2'..='9'));
    if has_no_colour && marks::sides(text).is_some() {
        return None;
    }
    let characters = text.trim_end_matches(is_space).chars();
    let marks = characters.filter(|&mark| !is_presentation_selector(mark) && mark != '\u{feff}');
    Some(Places {
        marks: marks.take(MAX_SIDE).map(|mark| (!is_separator(mark)).then_some(mark)).collect(),
        is_spaced: false,
    })
}

/// Text whose every line is fields of one mark at most, of which some are empty.
#[derive(Clone, Copy)]
struct Sheet {
    delimiter: char,
    first_line: usize,
    /// The mark, if there is only one.
    lone_mark: Option<char>,
    /// The first line whose marks are not in the fields of the line above, though it has as many fields.
    shifted_line: Option<usize>,
    /// Whether all rows are alike and have their marks side by side.
    is_only_padded: bool,
}

impl Sheet {
    fn hint_search<'a>(lines: impl Iterator<Item = RawLine<'a>> + Clone) -> Option<Self> {
        let mut rows = lines.filter(|&(_, text)| !is_blank_line(text) && !is_heading(text));
        let (first_line, top) = rows.clone().next()?;
        let mut near_the_top = rows.clone().take(title::MAX_LINES).flat_map(|(_, text)| title::head(text).chars());
        let delimiter = near_the_top.find(|character| DELIMITERS.contains(character))?;

        let mut sheet = Self { delimiter, first_line, lone_mark: None, shifted_line: None, is_only_padded: true };
        let mut marks: Vec<char> = Vec::new();
        let mut has_empty_field = false;
        let mut above = sheet.filled(top)?;
        rows.try_for_each(|(number, text)| {
            let filled = sheet.filled(text)?;
            for mark in sheet.places(text).marks.into_iter().flatten() {
                if marks.len() < 3 && !marks.iter().any(|known| known.eq_ignore_ascii_case(&mark)) {
                    marks.push(mark);
                }
            }
            has_empty_field |= filled.contains(&false);
            let runs = filled.chunk_by(bool::eq).filter(|run| run[0]).count();
            sheet.is_only_padded &= filled == above && runs == 1;
            let is_beside_a_row = filled.len() == above.len() && above.contains(&true);
            if is_beside_a_row && filled != above && runs > 0 {
                sheet.shifted_line.get_or_insert(number);
            }
            above = filled;
            Some(())
        })?;
        sheet.lone_mark = marks.first().copied().filter(|mark| marks.len() == 1 && !matches!(mark, '0' | '.'));
        has_empty_field.then_some(sheet)
    }

    /// Which fields of a row have a mark, unless one has several.
    fn filled(self, text: &str) -> Option<Vec<bool>> {
        text.split(self.delimiter).take(MAX_SIDE).map(|field| Some(mark_in(field)?.is_some())).collect()
    }

    fn places(self, text: &str) -> Places {
        let fields = text.split(self.delimiter).take(MAX_SIDE);
        Places { marks: fields.map(|field| mark_in(field).flatten()).collect(), is_spaced: true }
    }

    fn read(self, lines: &Lines<'_>, rows: &mut Rows) -> Result<bool, FormatError> {
        let line = self.first_line;
        match (self.lone_mark, self.shifted_line) {
            (Some(_), _) if self.is_only_padded => {
                rows.notes.push(format!("line {line}: the empty columns beside the marks were left out of the board"));
                Ok(false)
            }
            (Some(mark), _) => {
                let dark = if mark.is_ascii_digit() { '0' } else { '.' };
                rows.notes
                    .push(format!("line {line}: empty cells were read as dark; if they are holes, add --hole ' '"));
                fill(lines, dark, rows, |text| Some(self.places(text)))
            }
            (None, Some(line)) => Err(FormatError::new(
                line,
                "this row or the one above has an empty cell",
                "give every cell a mark or, if the empty ones are holes, add --hole ' '",
            )),
            (None, None) => Ok(false),
        }
    }
}
