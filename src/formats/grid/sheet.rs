//! Notations in which a blank is a place: spreadsheets and Markdown tables, and drawings whose spaces are holes.

use super::row::Rows;
use crate::formats::lines::{Lines, is_presentation_selector, is_separator, is_space, symbols};
use crate::formats::palette::BLANK_HOLE;
use crate::formats::{FormatError, MAX_BYTES, ReadOptions, marks, title};
use crate::puzzle::MAX_CELLS;

const DELIMITERS: [char; 3] = ['\t', ',', ';'];
/// One more than the longest side of any board.
const MAX_SIDE: usize = MAX_CELLS + 1;

/// The places of one row, where `None` is a blank.
type Places = Vec<Option<char>>;

/// Text whose rows are fields of one mark at most.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sheet {
    delimiter: char,
    /// The line of a table that names its columns.
    pub labels: Option<usize>,
    /// Whether the first field of each row names it, as an empty corner shows.
    has_row_labels: bool,
}

/// What all the rows of a sheet have in common.
pub(super) struct Survey {
    pub has_empty_cell: bool,
    /// The mark, if there is only one and it could be lit.
    pub lone_mark: Option<char>,
    /// Whether all rows are alike and have their marks side by side.
    pub is_only_padded: bool,
    /// The first line whose marks are not in the fields of the line above, though it has as many fields.
    pub shifted_line: Option<usize>,
}

impl Sheet {
    /// The spreadsheet that `lines` are, if they have its delimiter near the top.
    pub fn delimited(lines: &Lines<'_>) -> Option<Self> {
        let rows = lines.raw().map(|(_, text)| text).filter(|text| !is_blank_line(text) && !is_heading(text));
        let mut near_the_top = rows.take(title::MAX_LINES).flat_map(|text| title::head(text).chars());
        let delimiter = near_the_top.find(|character| DELIMITERS.contains(character))?;
        Some(Self { delimiter, labels: None, has_row_labels: false })
    }

    /// `lines` as a table with bars between its cells.
    pub fn barred(lines: &Lines<'_>) -> Self {
        let table = Self { delimiter: '|', labels: None, has_row_labels: false };
        let mut barred = lines.clone().take(title::MAX_LINES).filter(|line| line.text.contains('|'));
        let (Some(top), Some(second)) = (barred.next(), barred.next()) else { return table };
        if !is_rule(second.text) {
            return table;
        }
        // Markdown needs a top row, and some put the first cells there. Labels are blank, are words, or count up.
        let fields: Vec<Option<Option<char>>> = table.fields(top.text).map(mark_in).collect();
        let marks: Vec<u32> = fields.iter().copied().flatten().flatten().map(u32::from).collect();
        let counts_up =
            marks.windows(2).all(|pair| pair[0] + 1 == pair[1]) && marks.iter().any(|&mark| mark > '1'.into());
        let has_names = fields.contains(&None) || (counts_up && marks.len() > 1);
        let labels = (has_names || marks.is_empty()).then_some(top.number);
        Self { labels, has_row_labels: has_names && fields[0] == Some(None), ..table }
    }

    pub fn is_table(self) -> bool {
        self.delimiter == '|'
    }

    /// Looks at every row, unless one has a field with several marks.
    pub fn survey(self, lines: &Lines<'_>, options: &ReadOptions) -> Option<Survey> {
        let mut survey = Survey { has_empty_cell: false, lone_mark: None, is_only_padded: true, shifted_line: None };
        let mut marks: Vec<char> = Vec::new();
        let mut above: Option<Vec<bool>> = None;
        for (number, text) in lines.raw().filter(|&(number, text)| self.is_row(number, text, options)) {
            let places = self.places(text)?;
            for mark in places.iter().flatten() {
                if marks.len() < 2 && !marks.iter().any(|known| known.eq_ignore_ascii_case(mark)) {
                    marks.push(*mark);
                }
            }
            let filled: Vec<bool> = places.iter().map(Option::is_some).collect();
            let runs = filled.chunk_by(bool::eq).filter(|run| run[0]).count();
            let above = above.replace(filled.clone()).unwrap_or_else(|| filled.clone());
            survey.has_empty_cell |= filled.contains(&false);
            survey.is_only_padded &= filled == above && runs == 1;
            if filled.len() == above.len() && above.contains(&true) && filled != above && runs > 0 {
                survey.shifted_line.get_or_insert(number);
            }
        }
        if let [mark] = marks[..]
            && !matches!(mark, '0' | '.')
        {
            survey.lone_mark = Some(mark);
        }
        above.is_some().then_some(survey)
    }

    /// Adds the rows with `empty` for each empty cell. With no such mark, an empty cell is an error.
    pub fn read(
        self,
        lines: &Lines<'_>,
        empty: Option<char>,
        options: &ReadOptions,
        rows: &mut Rows<'_>,
    ) -> Result<(), FormatError> {
        let lines = lines.raw().filter(|&(number, text)| !self.is_trimming(number, text));
        fill(
            lines,
            empty,
            " ",
            rows,
            |number, text| if self.is_row(number, text, options) { self.places(text) } else { None },
        )
    }

    /// Whether a line is a table's labels, or the rule below them.
    fn is_trimming(self, number: usize, text: &str) -> bool {
        self.is_table() && (self.labels == Some(number) || is_rule(text))
    }

    fn is_row(self, number: usize, text: &str, options: &ReadOptions) -> bool {
        if self.is_table() {
            return text.contains('|') && !self.is_trimming(number, text);
        }
        !is_blank_line(text) && !is_heading(text) && (text.contains(self.delimiter) || !is_size(text, options))
    }

    fn fields(self, text: &str) -> impl Iterator<Item = &str> {
        let mut inner = text;
        if self.is_table() {
            inner = inner.trim_matches(is_space);
            if let Some(rest) = inner.strip_prefix('|') {
                inner = rest.strip_suffix('|').unwrap_or(rest);
            }
        }
        inner.split(self.delimiter).skip(self.has_row_labels.into()).take(MAX_SIDE)
    }

    fn places(self, text: &str) -> Option<Places> {
        self.fields(text).map(mark_in).collect()
    }
}

pub(super) fn read_drawing(lines: &Lines<'_>, options: &ReadOptions, rows: &mut Rows<'_>) -> Result<(), FormatError> {
    fill(lines.raw(), Some(BLANK_HOLE), "", rows, |_, text| {
        let characters = text.trim_end_matches(is_space).chars();
        let marks = characters.filter(|&mark| !is_presentation_selector(mark) && mark != '\u{feff}');
        let places = marks.take(MAX_SIDE).map(|mark| (!is_separator(mark)).then_some(mark));
        (!is_blank_line(text) && !is_heading(text) && !is_size(text, options)).then(|| places.collect())
    })
}

/// Adds the rows with `empty` for each blank place, and short rows filled up. A line with no places stays as it is.
fn fill<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)> + Clone,
    empty: Option<char>,
    between: &str,
    rows: &mut Rows<'_>,
    places: impl Fn(usize, &str) -> Option<Places>,
) -> Result<(), FormatError> {
    let mut width = 0;
    let mut gap = 0;
    let mut written = 0;
    while let Some((number, text)) = lines.next() {
        let Some(mut row) = places(number, text) else {
            gap = if is_blank_line(text) { gap + 1 } else { 0 };
            width = 0;
            rows.leave_gap(gap);
            rows.add_line(number, text)?;
            continue;
        };
        if width == 0 && empty.is_some() {
            let below = lines.clone().map_while(|(number, text)| places(number, text));
            width = below.take(MAX_SIDE).map(|row| row.len()).fold(row.len(), usize::max);
        }
        row.resize(width.max(row.len()), None);
        let marks: Option<Vec<String>> = row.iter().map(|mark| mark.or(empty).map(String::from)).collect();
        let text = marks.ok_or_else(|| FormatError::empty_cell(number))?.join(between);
        rows.add_cells(number, &text)?;
        gap = 0;
        written += text.len();
        if written > MAX_BYTES {
            let cause = "with its short rows filled up, the input is past the limit of 64 MiB";
            return Err(FormatError::past_limit(number, cause, "use smaller boards"));
        }
    }
    Ok(())
}

/// A line of tabs is a row of empty cells.
fn is_blank_line(text: &str) -> bool {
    text.chars().all(|mark| mark != '\t' && is_space(mark))
}

/// Whether a line is like `|---|:-:|`.
fn is_rule(text: &str) -> bool {
    let is_long = ["--", ":-", "-:"].iter().any(|stroke| text.contains(stroke));
    is_long && text.contains('|') && symbols(text).all(|mark| matches!(mark, '|' | '-' | ':' | '+'))
}

/// Whether a line is a size whose digits are no colours.
fn is_size(text: &str, options: &ReadOptions) -> bool {
    options.colours.is_none() && text.contains(|digit| matches!(digit, '2'..='9')) && marks::sides(text).is_some()
}

/// Whether a line is a title or a size like `3x3`. A word among several lone marks is a row with a fault.
pub(super) fn is_heading(text: &str) -> bool {
    let text = title::head(text);
    let fields = text.split(DELIMITERS);
    let has_cells =
        || fields.clone().count() > 2 && fields.clone().any(|field| matches!(mark_in(field), Some(Some(_))));
    (text.contains(['x', 'X', '×']) && is_size(text, &ReadOptions::default()))
        || (title::has_word(text) && !marks::has_few_marks(text, 3) && !has_cells())
}

/// The mark in a field if it has one, unless it has more.
fn mark_in(field: &str) -> Option<Option<char>> {
    let mut marks = symbols(field).filter(|&mark| !is_presentation_selector(mark));
    let first = marks.next();
    if marks.next().is_none() { Some(first) } else { marks::spelled_out(field.trim_matches(is_separator)).map(Some) }
}
