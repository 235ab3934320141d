//! The words of a dials puzzle: what may be a name, and how a line falls into words.

use std::collections::HashMap;

use crate::formats::FormatError;
use crate::formats::error::quoted;
use crate::formats::lines::{Line, is_presentation_selector, tokens};
use crate::puzzle::text::printable;
use crate::puzzle::{Cell, Id, Point};

const LONGEST_NAME: usize = 40;

/// The words of `text`. Spaces round any of `joiners` part nothing, and every dash is a minus.
pub fn words(text: &str, joiners: &[&str]) -> Vec<String> {
    let text = text.replace(['\u{2010}', '\u{2011}', '\u{2012}', '–', '—', '−'], "-").replace('…', "..");
    let text = text.replace(is_presentation_selector, "");
    let mut words: Vec<String> = Vec::new();
    for token in tokens(&text) {
        match words.last_mut() {
            Some(last) if joiners.iter().any(|joiner| last.ends_with(joiner) || token.starts_with(joiner)) => {
                last.push_str(token);
            }
            _ => words.push(token.into()),
        }
    }
    words
}

/// A word like `B-2` as what stands before its sign, and the sign with any digits after it.
pub fn split_at_sign(word: &str) -> Option<(&str, &str)> {
    let name = word.trim_end_matches(|digit: char| digit.is_ascii_digit()).strip_suffix(['+', '-'])?;
    Some(word.split_at(name.len()))
}

/// Refuses a name of a dial or a switch that could not be told from what stands round it in a puzzle or an answer.
pub(super) fn admit(line: Line<'_>, name: &str) -> Result<(), FormatError> {
    let is_of_name = |character: char| character.is_alphanumeric() || !character.is_ascii() || "_-".contains(character);
    let is_clear = name.chars().all(is_of_name) && !name.contains('×') && !name.starts_with('-');
    if is_showable(name) && is_clear && split_at_sign(name).is_none() {
        return Ok(());
    }
    let remedy = "use one word of up to 40 letters and digits, which does not end like a turn, as B-2 does";
    Err(line.error(format!("{} cannot be a name", quoted(name)), remedy))
}

pub(super) fn is_showable(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.chars().count()) && printable(name) == name
}

/// The first few of `names`, for a message.
pub fn some_of(mut names: impl Iterator<Item = impl AsRef<str>>) -> String {
    const MOST: usize = 12;
    let mut shown: Vec<String> = names.by_ref().take(MOST).map(|name| name.as_ref().into()).collect();
    if names.next().is_some() {
        shown.push("...".into());
    }
    shown.join(" ")
}

/// What a dial is called unless it is given a name.
pub fn usual_name(place: usize) -> String {
    Point::column_name(place)
}

/// The dials by their names, in either case.
pub(super) struct DialNames(HashMap<String, Cell>);

impl DialNames {
    pub fn new(names: impl Iterator<Item = impl AsRef<str>>) -> Self {
        Self(names.enumerate().map(|(place, name)| (name.as_ref().to_lowercase(), Cell::new(place))).collect())
    }

    pub fn get(&self, name: &str) -> Option<Cell> {
        self.0.get(&name.to_lowercase()).copied()
    }

    /// Whether one slip could have made `word` of a dial's name.
    pub fn has_one_like(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        self.0.keys().any(|name| name.len() > 2 && strsim::damerau_levenshtein(name, &word) == 1)
    }
}
