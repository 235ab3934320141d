//! What the reader of a file is told about it, by flags or by the file's own header lines.

use std::fmt;
use std::str::FromStr;

use super::Format;
use super::lines::is_presentation_selector;
use crate::puzzle::{Colours, Pattern, Rule, Size};

/// What a text cannot say about itself. The default detects the format and wires grids with [`Rule::Cross`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, instead of detecting it.
    pub format: Option<Format>,
    /// The mark of a lit cell in a grid.
    pub lit: Option<char>,
    /// How a grid is wired.
    pub rule: Option<Rule>,
}

/// Everything that can be said about how to read a text. What is set here wins over the text's header lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The format, instead of detecting it.
    pub format: Option<Format>,
    /// The mark of a lit cell in a grid.
    pub lit: Option<char>,
    /// How a grid is wired.
    pub rule: Option<Pattern>,
    /// How many colours a grid or numbered eggs have.
    pub colours: Option<Colours>,
    /// What the cells must show in the end.
    pub goal: Option<WrittenGoal>,
    /// The mark of a place in a grid that is no cell.
    pub hole: Option<char>,
    /// The shape to fold one long row into.
    pub size: Option<Size>,
}

impl From<ReadOptions> for Reading {
    fn from(options: ReadOptions) -> Self {
        Self { format: options.format, lit: options.lit, rule: options.rule.map(Pattern::from), ..Self::default() }
    }
}

impl Reading {
    /// What is set, under the names of the flags.
    pub fn to_pairs(&self) -> Vec<(String, String)> {
        fn pair(key: &str, value: Option<impl ToString>) -> Option<(String, String)> {
            Some((key.into(), value?.to_string()))
        }
        let goal_key = if matches!(self.goal, Some(WrittenGoal::Picture(_))) { "picture" } else { "goal" };
        let pairs = [
            pair("format", self.format),
            pair("lit", self.lit),
            pair("rule", self.rule),
            pair("colours", self.colours),
            pair(goal_key, self.goal.as_ref()),
            pair("hole", self.hole),
            pair("size", self.size),
        ];
        pairs.into_iter().flatten().collect()
    }

    /// The reverse of [`to_pairs`](Self::to_pairs), unless a key or a value means nothing.
    pub fn from_pairs<K: AsRef<str>, V: AsRef<str>>(pairs: impl IntoIterator<Item = (K, V)>) -> Option<Self> {
        let mut reading = Self::default();
        for (key, value) in pairs {
            let value = value.as_ref();
            match key.as_ref() {
                "format" => reading.format = Some(value.parse().ok()?),
                "lit" => reading.lit = Some(value.parse().ok()?),
                "rule" => reading.rule = Some(value.parse().ok()?),
                "colours" => reading.colours = Some(value.parse().ok()?),
                "goal" => reading.goal = Some(value.parse().ok()?),
                "picture" => reading.goal = Some(WrittenGoal::Picture(value.into())),
                "hole" => reading.hole = Some(value.parse().ok()?),
                "size" => reading.size = Some(value.parse().ok()?),
                _ => return None,
            }
        }
        Some(reading)
    }

    pub(super) fn is_hex(&self) -> bool {
        self.rule == Some(Rule::Hex.into())
    }

    /// Whether `--lit` or `--hole` says that this is a mark.
    pub(super) fn names(&self, mark: char) -> bool {
        [self.lit, self.hole].contains(&Some(mark))
    }

    /// Whether this says nothing that `other` does not.
    pub(super) fn is_part_of(&self, other: &Self) -> bool {
        self.clone().or(other.clone()) == *other
    }

    /// This reading, with what it leaves open taken from `other`.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            format: self.format.or(other.format),
            lit: self.lit.or(other.lit),
            rule: self.rule.or(other.rule),
            colours: self.colours.or(other.colours),
            goal: self.goal.or(other.goal),
            hole: self.hole.or(other.hole),
            size: self.size.or(other.size),
        }
    }
}

/// A goal as a person gives it, before the board that it is for is known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WrittenGoal {
    /// All this colour. The number of colours means the same as 0.
    Colour(u8),
    /// All one colour.
    Same,
    /// The text of the board to reach.
    Picture(String),
}

/// A text is not one of the words for a goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a goal is off, on, a digit, same, or rows like 010/111/010")]
pub struct NotAGoal;

/// Reads `off`, `on`, a digit, `same`, or rows of digits parted by `/`.
impl FromStr for WrittenGoal {
    type Err = NotAGoal;

    fn from_str(text: &str) -> Result<Self, NotAGoal> {
        let word = text.to_lowercase();
        let is_picture = text.contains('/') && !text.contains(char::is_alphabetic);
        match word.strip_prefix("all").map_or(&word[..], |rest| rest.trim_start_matches([' ', '-'])) {
            "off" => Ok(Self::Colour(0)),
            "on" => Ok(Self::Colour(1)),
            "same" => Ok(Self::Same),
            _ if is_picture => Ok(Self::Picture(text.into())),
            digit => digit.parse().ok().filter(|_| digit.len() == 1).map(Self::Colour).ok_or(NotAGoal),
        }
    }
}

impl fmt::Display for WrittenGoal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(0) => formatter.write_str("off"),
            Self::Colour(1) => formatter.write_str("on"),
            Self::Colour(colour) => colour.fmt(formatter),
            Self::Same => formatter.write_str("same"),
            Self::Picture(text) => formatter.write_str(text),
        }
    }
}

/// The mark that `text` names: one character, which may be an emoji with its selector or stand in quotes.
pub(crate) fn mark_named(text: &str) -> Result<char, &'static str> {
    let characters: Vec<char> = text.chars().filter(|&character| !is_presentation_selector(character)).collect();
    match characters[..] {
        // A line loses a closing double quote with its trailing separators.
        [mark] | ['\'', mark, '\''] | ['"', mark, '"'] | ['"', mark] => Ok(mark),
        _ if text == "space" => Ok(' '),
        _ => Err("a mark is one character"),
    }
}
