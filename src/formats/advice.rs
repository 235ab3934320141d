//! Flags that would make sense of a text that was refused. Each is tried on the whole text, and is only advised if it
//! gives a board that somebody could have meant.

use std::collections::BTreeMap;

use super::error::Fault;
use super::lines::{Line, Lines, is_space, symbols, tokens};
use super::read::read_sections;
use super::{Document, FormatError, Reading, foreign, header, marks, numbered, title};
use crate::puzzle::text::printable;
use crate::puzzle::{Cell, Colours, Id, Rule, Shape};

/// The largest board fits in this, and trying flags on more would hold up the refusal.
const LONGEST_TEXT: usize = 1 << 18;
/// With more marks than ten digits, a hole and a stray, a text is no board.
const MOST_MARKS: usize = 12;

/// `error` with the flags that would help, or else what the text looks like if that is nothing which is read.
pub(super) fn improve(mut error: FormatError, text: &str, flags: &Reading) -> FormatError {
    if error.fault == Fault::Limit {
        return error;
    }
    let additions = helpful_additions(text, flags, &error);
    if additions.is_empty() {
        return foreign::recognise(text, &error).unwrap_or(error);
    }
    let flags_of = |addition: &Reading| addition.to_pairs().into_iter().map(|(flag, _)| flag).collect::<Vec<_>>();
    for alike in additions.chunk_by(|one, next| flags_of(one) == flags_of(next)).take(2) {
        error.remedy += &format!(", or add {}", in_words(alike));
    }
    error
}

/// The readings that make sense of a text which `reading` refused with `error`.
pub(crate) fn other_readings(text: &str, reading: &Reading, error: &FormatError) -> Vec<Reading> {
    helpful_additions(text, reading, error).into_iter().map(|addition| addition.or(reading.clone())).collect()
}

/// Advice for additions that set the same flags. Where a value is open, the choice is left to the user.
fn in_words(alike: &[Reading]) -> String {
    let choices = |flag: &str, mark: fn(&Reading) -> Option<char>| {
        let mut marks: Vec<char> = alike.iter().filter_map(mark).collect();
        marks.sort_unstable();
        marks.dedup();
        let choices: Vec<String> = marks.iter().map(|mark| format!("{flag} '{mark}'")).collect();
        printable(&choices.join(" or "))
    };
    let first = &alike[0];
    let hole = if first.hole == Some(' ') { "if blanks are holes" } else { "if that is no cell" };
    let clauses = [
        first.rule.map(|rule| format!("--rule {rule} for a hexagon")),
        first.colours.map(|_| "--colours with the number of colours".into()),
        first.lit.map(|_| format!("{} to say which is lit", choices("--lit", |addition| addition.lit))),
        first.hole.map(|_| format!("{} {hole}", choices("--hole", |addition| addition.hole))),
    ];
    clauses.into_iter().flatten().collect::<Vec<_>>().join(" and ")
}

/// The additions that say one thing more than `reading` and give a plausible board, or else those that say two.
fn helpful_additions(text: &str, reading: &Reading, error: &FormatError) -> Vec<Reading> {
    if text.len() > LONGEST_TEXT || !matches!(error.fault, Fault::Marks | Fault::Shape) {
        return Vec::new();
    }
    let helps = |addition: &Reading| {
        let tried = addition.clone().or(reading.clone());
        let is_new = tried != *reading && (tried.lit.is_none() || tried.lit != tried.hole);
        is_new && read_sections(text, &tried, true).is_ok_and(|document| is_plausible(&document, addition))
    };
    let suggested = suggestions(text, error);
    let singles: Vec<Reading> = suggested.iter().filter(|addition| helps(addition)).cloned().collect();
    if !singles.is_empty() {
        return singles;
    }
    let pairs = suggested.iter().enumerate().flat_map(|(place, first)| {
        suggested[place + 1..].iter().map(|second| first.clone().or(second.clone())).filter(move |pair| pair != first)
    });
    pairs.filter(helps).collect()
}

/// Readings that each say one thing which the marks of `text` suggest, the likeliest first.
fn suggestions(text: &str, error: &FormatError) -> Vec<Reading> {
    let census = Census::of(text);
    let is_pairs = error.fault == Fault::Shape && foreign::list_of_pairs(&census.rows).is_some();
    if is_pairs || !census.is_only_cells() {
        return Vec::new();
    }
    let none = Reading::default;
    let has_blanks = error.fault == Fault::Shape && census.rows.iter().any(has_blank_place);
    let colours = census.colours(error).map(|colours| Reading { colours: Some(colours), ..none() });
    let lit = census.lit_marks().map(|mark| Reading { lit: Some(mark), ..none() });
    let hexagon = Reading { rule: Some(Rule::Hex.into()), ..none() };
    let holes = census.holes().chain(has_blanks.then_some(' ')).map(|mark| Reading { hole: Some(mark), ..none() });
    colours.chain(lit).chain([hexagon]).chain(holes).collect()
}

/// The lines of a text that look like rows, and their marks.
struct Census<'a> {
    rows: Vec<Line<'a>>,
    /// How often each mark stands in them.
    counts: BTreeMap<char, usize>,
}

impl<'a> Census<'a> {
    fn of(text: &'a str) -> Self {
        let is_words =
            |line: &str| title::has_word(line) && !marks::has_few_marks(line, 3) && !line.contains(['[', '|', '/']);
        // The rules of numbered eggs have digits that are no colours.
        let is_row =
            |line: &Line<'_>| !header::is_header_line(*line) && !is_words(line.text) && !numbered::is_rule(line.text);
        let rows: Vec<Line<'_>> = Lines::new(text).filter(is_row).collect();
        let mut counts = BTreeMap::new();
        for row in &rows {
            let cells = row.text.find('[').map_or(row.text, |bracket| &row.text[bracket..]);
            symbols(cells)
                .filter(|mark| !"/|[]'\u{fe0f}".contains(*mark))
                .for_each(|mark| *counts.entry(mark).or_default() += 1);
        }
        Self { rows, counts }
    }

    fn marks(&self) -> impl DoubleEndedIterator<Item = char> + Clone {
        self.counts.keys().copied()
    }

    fn digits(&self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        self.marks().filter(char::is_ascii_digit).map(|digit| digit as u8 - b'0')
    }

    /// Whether every mark could be a cell or a hole, rather than a label, a border, a sign or a typo.
    fn is_only_cells(&self) -> bool {
        let is_odd = |mark: char| {
            self.is_typo(mark) || self.is_sign(mark) || (self.counts.len() > 2 && is_trimming(mark, &self.rows))
        };
        self.counts.len() <= MOST_MARKS && !foreign::has_numbered_rows(&self.rows) && !self.marks().any(is_odd)
    }

    /// Whether a mark stands only once, and is unlike the others.
    fn is_typo(&self, mark: char) -> bool {
        let is_unlike = match mark.to_digit(10) {
            Some(digit) if self.digits().count() > 1 => {
                let is_large = self.counts.values().sum::<usize>() > 9;
                is_large && self.digits().rev().nth(1).is_some_and(|next| digit > u32::from(next) + 1)
            }
            Some(_) => self.counts.len() > 2,
            None => !self.holes().any(|hole| hole == mark) && (self.counts.len() > 2 || self.digits().count() > 0),
        };
        self.counts[&mark] == 1 && is_unlike
    }

    /// Whether a mark is part of a cell, as in `1 -1 1`.
    fn is_sign(&self, mark: char) -> bool {
        let has_lone_marks =
            |row: &&Line<'_>| !row.text.contains(['[', '/']) && tokens(row.text).any(|token| token.len() == 1);
        let is_signed = |token: &str| token.starts_with(mark) && token.len() > 1;
        mark == '-' && self.rows.iter().filter(has_lone_marks).any(|row| tokens(row.text).any(is_signed))
    }

    fn colours(&self, error: &FormatError) -> impl Iterator<Item = Colours> + use<> {
        // If only the line above a misshapen board has high digits, they are its size.
        let is_size = |row: &Line<'_>| {
            error.fault == Fault::Shape && row.number == error.line && marks::sides(row.text).is_some()
        };
        let has_high_cell =
            self.rows.iter().any(|row| row.text.contains(|digit| matches!(digit, '2'..='9')) && !is_size(row));
        let highest = self.digits().next_back().filter(|_| has_high_cell).unwrap_or(0);
        // A board with no 0 may count its colours from 1.
        let fewest = if self.counts.contains_key(&'0') { highest + 1 } else { highest };
        (fewest.max(3)..=highest + 1).filter_map(|count| Colours::new(count).ok())
    }

    fn lit_marks(&self) -> impl Iterator<Item = char> {
        self.marks().filter(|mark| !mark.is_ascii_digit() || self.digits().count() == 1)
    }

    /// Beside digits a hole may be almost any sign. Among other marks it has to look like a gap.
    fn holes(&self) -> impl Iterator<Item = char> {
        let is_beside_digits = self.digits().count() > 1;
        let is_picture = |mark: char| !(mark.is_ascii() || mark.is_alphanumeric() || mark.is_control());
        self.marks().filter(move |&mark| match mark {
            '_' => true,
            _ if self.counts.len() < 3 => false,
            '-' => !self.counts.contains_key(&'_') && (is_beside_digits || self.counts.contains_key(&'.')),
            '.' | 'x' | 'X' | '#' | '*' | '?' | '~' | '@' => is_beside_digits,
            _ => is_picture(mark),
        })
    }
}

/// Whether a mark stands only in whole rows and columns of itself, as a border or a separator does.
fn is_trimming(mark: char, rows: &[Line<'_>]) -> bool {
    let mixed = rows.iter().filter(|row| symbols(row.text).any(|other| other != mark));
    let mut columns =
        mixed.map(|row| symbols(row.text).enumerate().filter(|&(_, other)| other == mark).collect::<Vec<_>>());
    let first = columns.next();
    !mark.is_ascii_digit() && rows.len() > 1 && columns.all(|other| Some(other) == first)
}

/// Whether a row has an empty field or, if it has no fields, a space.
fn has_blank_place(row: &Line<'_>) -> bool {
    let fields = row.raw.split(['\t', ',', ';']);
    match fields.clone().count() {
        1 => row.raw.trim_end_matches(is_space).contains(is_space),
        _ => fields.clone().any(|field| field.chars().all(is_space)),
    }
}

fn is_plausible(document: &Document, addition: &Reading) -> bool {
    let mut shapes = document.entries.iter().filter_map(|entry| entry.puzzle.shape());
    shapes.all(|shape| match shape.is_hex() {
        true => addition.rule.is_none() || is_like_a_hexagon(&shape),
        false => addition.hole.is_none() || !has_line_of_holes(&shape),
    })
}

/// Two rows, or three with a short one in the middle, are more likely a rectangle with a typo.
fn is_like_a_hexagon(shape: &Shape) -> bool {
    let height = shape.size().height();
    height > 3 || (height == 3 && shape.row_length(1) > shape.row_length(0).min(shape.row_length(2)))
}

/// A whole row or column of holes is more likely a border or a separator.
fn has_line_of_holes(shape: &Shape) -> bool {
    let (width, height) = (shape.size().width(), shape.size().height());
    let is_hole = |column: usize, row: usize| shape.holes().contains(Cell::new(row * width + column));
    (0..width).any(|column| (0..height).all(|row| is_hole(column, row)))
        || (0..height).any(|row| (0..width).all(|column| is_hole(column, row)))
}
