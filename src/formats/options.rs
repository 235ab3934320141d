//! What the reader of a file is told about it, by flags or by the file's own header lines.

use std::fmt;
use std::str::FromStr;

use super::Format;
use super::lines::{is_presentation_selector, symbols};
use crate::puzzle::{Colours, Pattern, PuzzleError, Rule, Size};

/// The name of the stencil that changes the four neighbours of a cell, and not the cell itself.
pub(crate) const NEIGHBOURS: &str = "neighbours";

/// How to read a text. What is set here wins over the text's header lines, and the default sets nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The format, instead of detecting it.
    pub(crate) format: Option<Format>,
    /// The mark of a lit cell in a grid.
    pub(crate) lit: Option<char>,
    /// How a grid is wired.
    pub(crate) rule: Option<Pattern>,
    /// How many colours a grid or numbered eggs have.
    pub(crate) colours: Option<Colours>,
    /// What the cells must show in the end.
    pub(crate) goal: Option<WrittenGoal>,
    /// The mark of a place in a grid that is no cell.
    pub(crate) hole: Option<char>,
    /// The shape to fold one long row into.
    pub(crate) size: Option<Size>,
}

impl ReadOptions {
    /// What is set, under the names of the flags.
    pub(crate) fn to_pairs(&self) -> Vec<(String, String)> {
        fn pair(key: &str, value: Option<impl ToString>) -> Option<(String, String)> {
            Some((key.into(), value?.to_string()))
        }
        let goal_key = match self.goal {
            Some(WrittenGoal::Picture(_)) => "picture",
            Some(WrittenGoal::Positions(_)) => "goal-positions",
            _ => "goal",
        };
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

    /// The options that the flags of the command would set, such as `[("rule", "king"), ("colours", "3")]`, unless a
    /// key or a value means nothing.
    pub fn from_pairs<K: AsRef<str>, V: AsRef<str>>(pairs: impl IntoIterator<Item = (K, V)>) -> Option<Self> {
        let mut options = Self::default();
        for (key, value) in pairs {
            let value = value.as_ref();
            match key.as_ref() {
                "format" => options.format = Some(value.parse().ok()?),
                "lit" => options.lit = Some(value.parse().ok()?),
                "rule" => options.rule = Some(rule_named(value).ok()?),
                "colours" => options.colours = Some(value.parse().ok()?),
                "goal" => options.goal = Some(value.parse().ok()?),
                "picture" => options.goal = Some(WrittenGoal::Picture(value.into())),
                "goal-positions" => options.goal = Some(WrittenGoal::Positions(value.into())),
                "hole" => options.hole = Some(value.parse().ok()?),
                "size" => options.size = Some(value.parse().ok()?),
                _ => return None,
            }
        }
        Some(options)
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

    /// These options, with what they leave open taken from `other`.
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
pub(crate) enum WrittenGoal {
    /// All this colour. The number of colours means the same as 0.
    Colour(u8),
    /// All one colour.
    Same,
    /// The text of the board to reach.
    Picture(String),
    /// Words that only dials can make sense of, like `N` or `3 * 12`.
    Positions(String),
}

/// A text is not one of the words for a goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a goal is off, on, a digit, same, or rows like 010/111/010")]
pub(crate) struct NotAGoal;

/// Reads `off`, `on`, a digit, `same`, one row of cells, or rows parted by `/`.
impl FromStr for WrittenGoal {
    type Err = NotAGoal;

    fn from_str(text: &str) -> Result<Self, NotAGoal> {
        let word = text.to_lowercase();
        let has_rows = text.contains('/') && !text.contains(char::is_alphabetic);
        let is_one_row = symbols(text).count() > 1 && symbols(text).all(|mark| "0123456789.#*_".contains(mark));
        if has_rows || is_one_row {
            return Ok(Self::Picture(text.into()));
        }
        match word.strip_prefix("all").unwrap_or(&word).trim_start_matches([' ', '-']).as_bytes() {
            b"off" => Ok(Self::Colour(0)),
            b"on" => Ok(Self::Colour(1)),
            b"same" | b"alike" => Ok(Self::Same),
            &[digit @ b'0'..=b'9'] if !word.starts_with('-') => Ok(Self::Colour(digit - b'0')),
            _ => Err(NotAGoal),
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
            Self::Picture(text) | Self::Positions(text) => formatter.write_str(text),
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

/// The rule that `text` names, or the stencil that it names or draws.
pub(crate) fn rule_named(text: &str) -> Result<Pattern, PuzzleError> {
    let is_neighbours = text.eq_ignore_ascii_case(NEIGHBOURS) || text.eq_ignore_ascii_case("neighbors");
    if is_neighbours { "010/101/010".parse() } else { text.parse() }
}
