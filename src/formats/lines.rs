//! Text as numbered lines and tokens. Every format reads through this, so all forgive the same untidiness.

use super::FormatError;
use crate::puzzle::PuzzleError;

/// White space, including the invisible kinds that come along from a web page, a joined file or DOS.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// The invisible marks that ask for a character to be drawn as an emoji or as text.
pub(super) fn is_presentation_selector(character: char) -> bool {
    matches!(character, '\u{fe0e}' | '\u{fe0f}')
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
    /// How many bytes of space stood before the text.
    pub indent: usize,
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
    /// Found ahead of time, so that looking at it again and again costs nothing.
    upcoming: Option<Line<'a>>,
    rest: &'a str,
    /// The number of the line taken last, or 0.
    taken: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lines = Self { upcoming: None, rest: text, taken: 0 };
        lines.upcoming = lines.find();
        lines
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.upcoming
    }

    /// Takes the next line if it meets `condition`.
    pub fn next_if(&mut self, condition: impl FnOnce(&Line<'a>) -> bool) -> Option<Line<'a>> {
        self.upcoming.filter(condition).and_then(|_| self.next())
    }

    /// The next line, which a puzzle cannot do without.
    pub fn require(&mut self) -> Result<Line<'a>, FormatError> {
        self.next().ok_or_else(|| FormatError::not_a_puzzle(self.taken.max(1)))
    }

    fn find(&mut self) -> Option<Line<'a>> {
        let start = self.rest.find(|character| !is_separator(character))?;
        let bytes = self.rest.as_bytes();
        let blank = &bytes[..memchr::memrchr2(b'\n', b'\r', &bytes[..start]).map_or(0, |at| at + 1)];
        let end = memchr::memchr2(b'\n', b'\r', &bytes[start..]).map_or(bytes.len(), |at| start + at);
        let gap = blank.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count()
            - blank.windows(2).filter(|&pair| pair == b"\r\n").count();

        let (indented, rest) = (&self.rest[blank.len()..end], &self.rest[end..]);
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        let text = indented.trim_start_matches(is_space);
        let (number, indent) = (self.taken + gap + 1, indented.len() - text.len());
        Some(Line { number, text: text.trim_end_matches(is_separator), gap, indent })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let line = self.upcoming?;
        self.taken = line.number;
        self.upcoming = self.find();
        Some(line)
    }
}
