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
#[inline]
pub(super) fn is_separator(character: char) -> bool {
    match character {
        ',' | ';' | '"' | ' ' => true,
        '!'..='~' => false,
        _ => is_space(character),
    }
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
    /// The whole line.
    pub raw: &'a str,
}

impl<'a> Line<'a> {
    #[inline]
    pub fn new(number: usize, gap: usize, raw: &'a str) -> Self {
        let is_trimmed = |end: Option<&u8>| end.is_some_and(|&byte| byte.is_ascii() && !is_separator(byte.into()));
        let needs_no_trim = is_trimmed(raw.as_bytes().first()) && is_trimmed(raw.as_bytes().last());
        let text = if needs_no_trim { raw } else { raw.trim_start_matches(is_space).trim_end_matches(is_separator) };
        Self { number, text, gap, raw }
    }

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
    /// The text after the upcoming line.
    rest: &'a str,
    /// The text after the line taken last.
    unread: &'a str,
    /// The number of the line taken last, or 0.
    taken: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lines = Self { upcoming: None, rest: text, unread: text, taken: 0 };
        lines.look_ahead();
        lines
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.upcoming
    }

    /// These lines up to the first of `later`, which is empty or a copy of them that has gone on by a line or more.
    pub fn before(&self, later: &Self) -> Self {
        let cut = |text: &'a str| &text[..text.len().saturating_sub(later.unread.len())];
        match later.upcoming {
            Some(_) => Self { rest: cut(self.rest), unread: cut(self.unread), ..self.clone() },
            None => self.clone(),
        }
    }

    /// Takes the next line if it meets `condition`.
    pub fn next_if(&mut self, condition: impl FnOnce(&Line<'a>) -> bool) -> Option<Line<'a>> {
        if condition(&self.upcoming?) { self.next() } else { None }
    }

    /// The next line, which a puzzle cannot do without.
    pub fn require(&mut self) -> Result<Line<'a>, FormatError> {
        self.next().ok_or_else(|| FormatError::not_a_puzzle(self.taken.max(1)))
    }

    pub fn has_final_break(&self) -> bool {
        self.unread.ends_with(['\n', '\r'])
    }

    pub fn has_byte(&self, condition: impl Fn(u8) -> bool) -> bool {
        // A chunk is searched to its end, which can be done many bytes at a time.
        self.unread.as_bytes().chunks(256).any(|chunk| chunk.iter().fold(false, |found, &byte| found | condition(byte)))
    }

    /// All the lines not yet taken, blank ones included, with their numbers.
    pub fn raw(&self) -> impl Iterator<Item = (usize, &'a str)> + Clone + use<'a> {
        let split = |text: &'a str| {
            let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
            (!text.is_empty()).then(|| (&text[..end], after_line_break(&text[end..])))
        };
        let lines = std::iter::successors(split(self.unread), move |&(_, rest)| split(rest));
        (self.taken + 1..).zip(lines.map(|(line, _)| line))
    }

    fn look_ahead(&mut self) {
        let Some(start) = self.rest.find(|character| !is_separator(character)) else {
            self.upcoming = None;
            return;
        };
        let bytes = self.rest.as_bytes();
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let blank = &bytes[..bytes[..start].iter().rposition(is_break).map_or(0, |at| at + 1)];
        let end = memchr::memchr2(b'\n', b'\r', &bytes[start..]).map_or(bytes.len(), |at| start + at);
        let gap = blank.iter().filter(|byte| is_break(byte)).count()
            - blank.windows(2).filter(|&pair| pair == b"\r\n").count();

        let raw = &self.rest[blank.len()..end];
        self.rest = after_line_break(&self.rest[end..]);
        self.upcoming = Some(Line::new(self.taken + gap + 1, gap, raw));
    }
}

#[inline]
fn after_line_break(text: &str) -> &str {
    let length = if matches!(text.as_bytes(), [b'\r', b'\n', ..]) { 2 } else { 1 };
    text.get(length..).unwrap_or_default()
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        let line = self.upcoming?;
        self.taken = line.number;
        self.unread = self.rest;
        self.look_ahead();
        Some(line)
    }
}
