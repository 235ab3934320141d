//! For a reader who has no flags to give: what a pasted text leaves unsaid, and the ways in which it could be meant.

use super::header::{self, Header};
use super::lines::{Lines, is_space, symbols};
use super::{Format, Reading, code, detect, read_any, title};
use crate::puzzle::{Colours, Rule};

/// Each way is tried on the whole text, and nobody copies a longer board from another game.
const LONGEST_TEXT: usize = 1 << 16;
/// With more marks than ten digits, a hole and a stray, a text is no board.
const MOST_MARKS: usize = 12;

/// The format of a text that has no header lines and is no share code.
pub(crate) fn bare_format(text: &str) -> Option<Format> {
    let lines = Lines::new(text);
    let mut below_header = lines.clone();
    Header::take(&mut below_header, detect::resembles_data).ok()?;
    let has_header = below_header.peek().map(|line| line.number) != lines.peek().map(|line| line.number);
    (!has_header && !code::begins(lines.clone())).then(|| detect::format_of(&lines, &Reading::default()))
}

/// The readings that make sense of a text which `reading` does not: those that say one thing more, or else two.
pub(crate) fn other_readings(text: &str, reading: &Reading) -> Vec<Reading> {
    let additions = if text.len() <= LONGEST_TEXT { additions(text) } else { Vec::new() };
    let sensible = |additions: Vec<Reading>| -> Vec<Reading> {
        let readings = additions.into_iter().map(|addition| addition.or(reading.clone()));
        readings
            .filter(|reading| reading.lit.is_none() || reading.lit != reading.hole)
            .filter(|reading| read_any(text, reading).is_ok())
            .collect()
    };
    let singles = sensible(additions.clone());
    if !singles.is_empty() {
        return singles;
    }
    let pairs = additions.iter().enumerate().flat_map(|(place, first)| {
        additions[place + 1..].iter().map(|second| first.clone().or(second.clone())).filter(move |pair| pair != first)
    });
    sensible(pairs.collect())
}

/// Readings that each say one thing which the marks of `text` suggest, the likeliest first.
fn additions(text: &str) -> Vec<Reading> {
    let is_word = |line: &str| title::has_word(line) && line.contains(char::is_lowercase);
    let rows = Lines::new(text).filter(|&line| !header::is_header_line(line) && !is_word(line.text));
    // The rules of numbered eggs have digits that are no colours.
    let rows = rows.filter(|line| !line.text.contains(':'));
    let mut marks: Vec<char> =
        rows.clone().flat_map(|row| symbols(row.text)).filter(|mark| !"/[]\u{fe0f}".contains(*mark)).collect();
    marks.sort_unstable();
    marks.dedup();
    if marks.len() > MOST_MARKS {
        return Vec::new();
    }
    let (digits, others): (Vec<char>, Vec<char>) = marks.into_iter().partition(char::is_ascii_digit);
    let highest = digits.last().map_or(0, |&digit| digit as u8 - b'0');
    // A board with no 0 may count its colours from 1.
    let fewest = if digits.contains(&'0') { highest + 1 } else { highest };
    let counts = (fewest.max(3)..=highest + 1).filter_map(|count| Colours::new(count).ok());
    let has_blanks = rows.clone().any(|row| row.raw.starts_with(is_space) || row.text.contains("  "));

    let none = Reading::default;
    let colours = counts.map(|colours| Reading { colours: Some(colours), ..none() });
    let lit = others.iter().map(|&mark| Reading { lit: Some(mark), ..none() });
    let hexagon = Reading { rule: Some(Rule::Hex.into()), ..none() };
    let holes = others.iter().copied().filter(|mark| !mark.is_alphabetic() || matches!(mark, 'x' | 'X'));
    let holes = holes.chain(has_blanks.then_some(' ')).map(|mark| Reading { hole: Some(mark), ..none() });
    colours.chain(lit).chain([hexagon]).chain(holes).collect()
}
