//! What comes along when a puzzle is copied from its web page: a Markdown fence, sentences, and the example's answer.
//!
//! Such lines are blanked, so that the others keep their numbers, and a note names every one that held any text.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::error::quoted;
use super::lines::{Line, Lines, tokens};
use super::{code, detect, factory, flip, header, marks, title};
use crate::puzzle::text::printable;

/// A line that is one of these, or begins with one and a colon, has an answer after it.
const OUTPUT_LABELS: [&str; 5] = ["out", "output", "sample output", "example output", "expected output"];
/// These do only with the colon, since they could be titles.
const ANSWER_LABELS: [&str; 2] = ["answer", "solution"];
const LONGEST_LABEL: usize = 24;
/// With fewer words, a line above the puzzle is just its title.
const SHORTEST_SENTENCE: usize = 5;

/// A text with some of its lines passed over.
pub(super) struct Page<'a> {
    pub text: Cow<'a, str>,
    pub notes: Vec<String>,
    /// The lines from the first fence to the last.
    fenced: Option<RangeInclusive<usize>>,
}

impl<'a> Page<'a> {
    /// Without what can be no part of a puzzle: fences, and an answer that is labelled as one.
    pub fn of(text: &'a str) -> Self {
        let mut page = Self { text: text.into(), notes: Vec::new(), fenced: None };
        // It takes a letter or a fence, and the longest files have neither.
        if Lines::new(text).has_only_bytes_below(b':') {
            return page;
        }
        page.pass_over_fences();
        page.pass_over_answer();
        page
    }

    /// The same without the words around the puzzle, if there are any. This is only for a text that cannot be read as
    /// it is, since lines of words may also be titles or rows of letters.
    pub fn without_prose(&self) -> Option<Page<'static>> {
        if Lines::new(&self.text).peek().is_some_and(flip::begins_save_file) {
            return None;
        }
        let mut above = Vec::new();
        let mut below = Vec::new();
        let mut has_met_data = false;
        for line in Lines::new(&self.text) {
            let is_outside = self.fenced.as_ref().is_some_and(|fenced| !fenced.contains(&line.number));
            let is_prose = is_prose(line) || (is_outside && !header::is_header_line(line));
            // One word directly under the rows is more likely a row with a typo.
            let is_set_off = line.gap > 0 || !below.is_empty() || line.text.contains([' ', ':']);
            if is_prose && !has_met_data {
                above.push(line);
            } else if is_prose && is_set_off {
                below.push(line);
            } else {
                has_met_data = true;
                below.clear();
            }
        }
        if matches!(above[..], [line] if title::has_word(line.text) && is_prose(line) && !is_sentence(line)) {
            above.clear();
        }
        if !has_met_data || (above.is_empty() && below.is_empty()) {
            return None;
        }
        let passed: Vec<RangeInclusive<usize>> = [&above, &below].into_iter().filter_map(|lines| span(lines)).collect();
        let mut notes = self.notes.clone();
        notes.extend(prose_note(&above, "above"));
        notes.extend(prose_note(&below, "below"));
        let text = blanked(&self.text, |number| passed.iter().any(|lines| lines.contains(&number)));
        Some(Page { text: text.into(), notes, fenced: None })
    }

    /// The note for sentences that a reader has taken for the puzzle's title.
    pub fn note_on_preface(&self) -> Option<String> {
        let lines = Lines::new(&self.text).take(title::MAX_LINES);
        let above: Vec<Line<'_>> = lines.take_while(|&line| is_prose(line)).collect();
        if above.iter().copied().any(is_sentence) { prose_note(&above, "above") } else { None }
    }

    fn pass_over_fences(&mut self) {
        for mark in ['`', '~'] {
            if !self.text.contains(mark) {
                continue;
            }
            let mut fences = Vec::new();
            for line in Lines::new(&self.text).filter(|line| line.text.contains(mark)) {
                if is_fence(line.text, mark) {
                    fences.push(line.number);
                } else if !title::has_word(line.text) {
                    // The mark is one of the board's own.
                    fences.clear();
                    break;
                }
            }
            let [first, .., last] = fences[..] else { continue };
            self.notes.push(format!("lines {first} and {last}: passed over as a Markdown fence"));
            self.text = blanked(&self.text, |number| fences.binary_search(&number).is_ok()).into();
            self.fenced = Some(first..=last);
        }
    }

    fn pass_over_answer(&mut self) {
        let mut lines = Lines::new(&self.text).skip_while(|&line| is_prose(line) || header::is_header_line(line));
        let Some(label) = lines.find(|line| is_answer_label(line.text)) else { return };
        let (first, last) = (label.number, lines.last().unwrap_or(label).number);
        let label = printable(&quoted(label.text));
        self.notes.push(format!("{}: passed over as an answer, from {label} on", numbered(&(first..=last))));
        self.text = blanked(&self.text, |number| number >= first).into();
    }
}

/// Three or more of `mark`, and perhaps the name of a language.
fn is_fence(text: &str, mark: char) -> bool {
    let language = text.trim_start_matches(mark);
    text.len() - language.len() >= 3 && language.trim_start().chars().all(|letter| letter.is_ascii_alphanumeric())
}

fn is_answer_label(text: &str) -> bool {
    let bare = text.trim_start_matches(['#', '*', '_', ' ']);
    if !bare.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        return false;
    }
    let colon = bare.bytes().take(LONGEST_LABEL).position(|byte| byte == b':');
    let label = bare[..colon.unwrap_or(bare.len())].trim_end_matches(['*', '_', ' ']);
    let is_among = |labels: &[&str]| labels.iter().any(|known| label.eq_ignore_ascii_case(known));
    is_among(&OUTPUT_LABELS) || (colon.is_some() && is_among(&ANSWER_LABELS))
}

/// Whether a line is words for people. It may name eggs, as `Possible solution is A1 D2 C4.` does, after two words.
fn is_prose(line: Line<'_>) -> bool {
    let text = title::head(line.text);
    if text.strip_suffix(':').is_some_and(is_word) {
        return !header::is_header_line(line);
    }
    let is_of_a_puzzle = || {
        header::is_header_line(line)
            || marks::resembles(text)
            || factory::resembles(text)
            || flip::resembles(text)
            || flip::begins_save_file(line)
            || text.starts_with(['<', '{'])
            || code::is_like_code(text)
    };
    if !title::has_word(text) || is_of_a_puzzle() {
        return false;
    }
    let (words, all) = title::tally(text, is_word);
    let begins_with_words = all >= 2 && tokens(text).take(2).all(is_word);
    begins_with_words || (2 * words >= all && !detect::resembles_data(line, None))
}

fn is_word(token: &str) -> bool {
    let letters = token.trim_matches(|character: char| !character.is_alphanumeric());
    !letters.is_empty() && !letters.contains(|character: char| character.is_numeric())
}

fn is_sentence(line: Line<'_>) -> bool {
    tokens(line.text).count() >= SHORTEST_SENTENCE && line.text.contains(['.', ':', '?', '!'])
}

fn span(lines: &[Line<'_>]) -> Option<RangeInclusive<usize>> {
    Some(lines.first()?.number..=lines.last()?.number)
}

fn prose_note(lines: &[Line<'_>], side: &str) -> Option<String> {
    let beginning = printable(&quoted(lines.first()?.text));
    Some(format!("{}: {beginning} is passed over as text {side} the puzzle", numbered(&span(lines)?)))
}

fn numbered(lines: &RangeInclusive<usize>) -> String {
    let (first, last) = (lines.start(), lines.end());
    if first == last { format!("line {first}") } else { format!("lines {first} to {last}") }
}

fn blanked(text: &str, is_passed: impl Fn(usize) -> bool) -> String {
    let mut kept = String::with_capacity(text.len());
    for (number, line) in Lines::new(text).raw() {
        if !is_passed(number) {
            kept += line;
        }
        kept.push('\n');
    }
    kept
}
