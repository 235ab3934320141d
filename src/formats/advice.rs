//! Flags that would make sense of a text that was refused. Each is tried on the whole text, and is only advised if it
//! gives a board that somebody could have meant.

use std::collections::BTreeMap;

use super::error::Fault;
use super::lines::{Line, Lines, is_space, symbols, tokens};
use super::read::read_strictly;
use super::{Document, FormatError, ReadOptions, foreign, header, marks, numbered, title};
use crate::puzzle::text::printable;
use crate::puzzle::{Cell, Colours, Id, Rule, Shape};

/// The largest board fits in this, and trying flags on more would hold up the refusal.
const LONGEST_TEXT: usize = 1 << 18;
/// With more marks than ten digits, a hole and a stray, a text is no board.
const MOST_MARKS: usize = 12;

/// `error` with the flags that would help, or else what the text looks like if that is nothing which is read.
pub(super) fn improve(mut error: FormatError, text: &str, flags: &ReadOptions) -> FormatError {
    if error.fault == Fault::Limit {
        return error;
    }
    let additions = helpful_additions(text, flags, &error);
    if additions.is_empty() {
        return foreign::recognise(text, &error).unwrap_or_else(|| foreign::offer_dials(error, text));
    }
    let flags_of = |addition: &ReadOptions| addition.to_pairs().into_iter().map(|(flag, _)| flag);
    for alike in additions.chunk_by(|one, next| flags_of(one).eq(flags_of(next))).take(2) {
        error.remedy += &format!(", or add {}", printable(&in_words(alike)));
    }
    foreign::offer_dials(error, text)
}

/// The options under which a text can be read that `options` refused with `error`.
pub(crate) fn other_readings(text: &str, options: &ReadOptions, error: &FormatError) -> Vec<ReadOptions> {
    helpful_additions(text, options, error).into_iter().map(|addition| addition.or(options.clone())).collect()
}

/// Advice for additions that set the same flags. Where a value is open, the choice is left to the user.
fn in_words(alike: &[ReadOptions]) -> String {
    let choices = |flag: &str, mark_of: fn(&ReadOptions) -> Option<char>| {
        let mut choices: Vec<String> =
            alike.iter().filter_map(mark_of).map(|mark| format!("{flag} '{mark}'")).collect();
        choices.sort_unstable();
        choices.dedup();
        choices.join(" or ")
    };
    let first = &alike[0];
    let mut clauses = Vec::new();
    if first.rule.is_some() {
        clauses.push("--rule hex for a hexagon".into());
    }
    if first.colours.is_some() {
        clauses.push("--colours with the number of colours".into());
    }
    if first.lit.is_some() {
        clauses.push(choices("--lit", |addition| addition.lit) + " to say which is lit");
    }
    if let Some(hole) = first.hole {
        let condition = if hole == ' ' { " if blanks are holes" } else { " if that is no cell" };
        clauses.push(choices("--hole", |addition| addition.hole) + condition);
    }
    clauses.join(" and ")
}

/// The additions that say one thing more than `options` and give a plausible board, or else those that say two.
fn helpful_additions(text: &str, options: &ReadOptions, error: &FormatError) -> Vec<ReadOptions> {
    if text.len() > LONGEST_TEXT || !error.is_about_rows() {
        return Vec::new();
    }
    let helps = |addition: &ReadOptions| {
        let tried = addition.clone().or(options.clone());
        let is_new = tried != *options && (tried.lit.is_none() || tried.lit != tried.hole);
        is_new && read_strictly(text, &tried).is_ok_and(|document| is_plausible(&document, addition))
    };
    let suggestions = Census::of(text).suggestions(error);
    let mut helpful: Vec<ReadOptions> = suggestions.iter().filter(|single| helps(single)).cloned().collect();
    if !helpful.is_empty() {
        return helpful;
    }
    for (index, first) in suggestions.iter().enumerate() {
        for second in &suggestions[index + 1..] {
            let pair = first.clone().or(second.clone());
            if pair != *first && helps(&pair) {
                helpful.push(pair);
            }
        }
    }
    helpful
}

/// The lines of a text that look like rows, and their marks.
struct Census<'a> {
    rows: Vec<Line<'a>>,
    /// How often each mark stands in them.
    counts: BTreeMap<char, usize>,
}

impl<'a> Census<'a> {
    fn of(text: &'a str) -> Self {
        let mut census = Self { rows: Vec::new(), counts: BTreeMap::new() };
        for line in Lines::new(text) {
            let text = line.text;
            let is_words = title::has_word(text) && !marks::has_few_marks(text, 3) && !text.contains(['[', '|', '/']);
            // The rules of numbered eggs have digits that are no colours.
            if is_words || header::is_header_line(line) || numbered::is_rule(text) {
                continue;
            }
            census.rows.push(line);
            let cells = &text[text.find('[').unwrap_or(0)..];
            for mark in symbols(cells).filter(|&mark| !"/|[]'\u{fe0f}".contains(mark)) {
                *census.counts.entry(mark).or_default() += 1;
            }
        }
        census
    }

    /// Options that each say one thing which the marks suggest, the likeliest first.
    fn suggestions(&self, error: &FormatError) -> Vec<ReadOptions> {
        let has_typo = self.marks().any(|mark| self.is_typo(mark));
        if self.counts.len() > MOST_MARKS || has_typo || foreign::in_rows(&self.rows).is_some() {
            return Vec::new();
        }
        let none = ReadOptions::default;
        let mut all = Vec::new();
        all.extend(self.colours(error).map(|colours| ReadOptions { colours: Some(colours), ..none() }));
        if !self.are_names() {
            let lit_marks = self.marks().filter(|mark| !mark.is_ascii_digit() || self.digits().count() == 1);
            all.extend(lit_marks.map(|mark| ReadOptions { lit: Some(mark), ..none() }));
        }
        all.push(ReadOptions { rule: Some(Rule::Hex.into()), ..none() });
        let holes = self.marks().filter(|&mark| self.could_be_hole(mark));
        all.extend(holes.map(|mark| ReadOptions { hole: Some(mark), ..none() }));
        if error.fault == Fault::Shape && self.rows.iter().any(has_blank_place) {
            all.push(ReadOptions { hole: Some(' '), ..none() });
        }
        all
    }

    fn marks(&self) -> impl DoubleEndedIterator<Item = char> {
        self.counts.keys().copied()
    }

    fn digits(&self) -> impl DoubleEndedIterator<Item = u8> {
        self.marks().filter(char::is_ascii_digit).map(|digit| digit as u8 - b'0')
    }

    /// Whether a mark stands only once, and is unlike the others.
    fn is_typo(&self, mark: char) -> bool {
        if self.counts[&mark] > 1 {
            return false;
        }
        match (mark.to_digit(10), self.digits().rev().nth(1)) {
            (Some(digit), Some(second_highest)) => {
                self.counts.values().sum::<usize>() > 9 && digit > u32::from(second_highest) + 1
            }
            (Some(_), None) => self.counts.len() > 2,
            (None, _) => !self.could_be_hole(mark) && (self.counts.len() > 2 || self.digits().count() > 0),
        }
    }

    /// Whether the marks are letters that may name buttons or the positions of dials, like `ACACA`.
    fn are_names(&self) -> bool {
        let last = if self.rows.len() == 1 { 'W' } else { 'D' };
        self.marks().all(|mark| ('A'..=last).contains(&mark.to_ascii_uppercase()))
    }

    fn colours(&self, error: &FormatError) -> impl Iterator<Item = Colours> + use<> {
        // If only the line above a misshapen board has high digits, they are its size.
        let is_size = |row: &Line<'_>| {
            error.fault == Fault::Shape && row.number == error.line && marks::sides(row.text).is_some()
        };
        let has_high_cell =
            self.rows.iter().any(|row| row.text.contains(|digit| matches!(digit, '2'..='9')) && !is_size(row));
        let highest = if has_high_cell { self.digits().next_back().unwrap_or(0) } else { 0 };
        // A board with no 0 may count its colours from 1.
        let fewest = if self.counts.contains_key(&'0') { highest + 1 } else { highest };
        let has_ten = highest > 0 && self.rows.iter().any(|row| tokens(row.text).any(|token| token == "10"));
        (fewest.max(3)..=highest + 1).chain(has_ten.then_some(10)).filter_map(|count| Colours::new(count).ok())
    }

    /// Beside digits a hole may be almost any sign. Among other marks it has to look like a gap.
    fn could_be_hole(&self, mark: char) -> bool {
        let is_beside_digits = self.digits().count() > 1;
        match mark {
            '_' => true,
            _ if self.counts.len() < 3 => false,
            '-' => !self.counts.contains_key(&'_') && (is_beside_digits || self.counts.contains_key(&'.')),
            '.' | 'x' | 'X' | '#' | '*' | '?' | '~' | '@' => is_beside_digits,
            _ => !(mark.is_ascii() || mark.is_alphanumeric() || mark.is_control()),
        }
    }
}

/// Whether a row has an empty field or, if it has no fields, a space.
fn has_blank_place(row: &Line<'_>) -> bool {
    const DELIMITERS: [char; 3] = ['\t', ',', ';'];
    if row.raw.contains(DELIMITERS) {
        row.raw.split(DELIMITERS).any(|field| field.chars().all(is_space))
    } else {
        row.raw.trim_end_matches(is_space).contains(is_space)
    }
}

fn is_plausible(document: &Document, addition: &ReadOptions) -> bool {
    let mut shapes = document.entries.iter().filter_map(|entry| entry.puzzle.shape());
    shapes.all(|shape| {
        if shape.is_hex() {
            addition.rule.is_none() || is_like_a_hexagon(&shape)
        } else {
            addition.hole.is_none() || !has_line_of_holes(&shape)
        }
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
