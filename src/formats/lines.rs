//! Text as numbered lines and tokens. Every format reads through this, so all forgive the same untidiness.

use super::FormatError;
use crate::puzzle::PuzzleError;

/// White space, including the invisible kinds that come along from a web page or a joined file.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// What may stand between two values. Spreadsheets add the quotes.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '"') || is_space(character)
}

/// The values in `text`, without what stands between them.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// The characters of `text` that are not separators.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> + Clone + '_ {
    text.chars().filter(|&character| !is_separator(character))
}

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Without leading space or trailing separators.
    pub text: &'a str,
    /// How many blank lines come just before it.
    pub gap: usize,
}

impl Line<'_> {
    pub fn error(&self, cause: impl AsRef<str>, remedy: impl AsRef<str>) -> FormatError {
        FormatError::new(self.number, cause, remedy)
    }

    /// For `map_err`: blames this line for parts that do not make a puzzle.
    pub fn blame(&self) -> impl Fn(PuzzleError) -> FormatError + use<> {
        let number = self.number;
        move |error| FormatError::invalid(number, &error)
    }
}

/// The lines of a text that are not blank. LF, CRLF and CR each end a line.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    read: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, read: 0 }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    /// Takes the next line if it meets `condition`.
    pub fn next_if(&mut self, condition: impl FnOnce(&Line<'a>) -> bool) -> Option<Line<'a>> {
        let mut ahead = self.clone();
        let line = ahead.next().filter(condition)?;
        *self = ahead;
        Some(line)
    }

    /// The next line, which a puzzle cannot do without.
    pub fn require(&mut self) -> Result<Line<'a>, FormatError> {
        let last = self.read.max(1);
        self.next().ok_or_else(|| {
            let remedy = "give eggs, numbered eggs, a POJ 1222 input, a grid, a Flip game ID or factory machines";
            FormatError::new(last, "the input ends where a puzzle should begin", remedy)
        })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut gap = 0;
        while !self.rest.is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
            let (text, rest) = self.rest.split_at(end);
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
            self.read += 1;
            let text = text.trim_end_matches(is_separator).trim_start_matches(is_space);
            if !text.is_empty() {
                return Some(Line { number: self.read, text, gap });
            }
            gap += 1;
        }
        None
    }
}
