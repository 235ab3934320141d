//! What comes along when a puzzle is copied from its web page: a Markdown fence, sentences, and the example's answer.
//!
//! Such lines are blanked, so that the others keep their numbers, and a note names every one that held any text.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::RangeInclusive;

use super::error::quoted;
use super::lines::{Line, Lines, tokens};
use super::{code, dials, eggs, flip, format, header, title};
use crate::puzzle::text::printable;

/// Headings that have an answer below them.
const OUTPUT_HEADINGS: [&str; 4] = ["output", "sample output", "example output", "expected output"];
/// So has a label that ends in one of these and a colon.
const ANSWER_WORDS: [&str; 4] = ["out", "output", "answer", "solution"];
const LONGEST_LABEL: usize = 24;
/// With fewer words, a line above the puzzle is just its title.
const SHORTEST_SENTENCE: usize = 5;
/// With so many words, a line only speaks of the eggs or marks that it names.
const LONG_SENTENCE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
}

/// A text with some of its lines passed over.
pub(super) struct Page<'a> {
    pub text: Cow<'a, str>,
    pub notes: Vec<String>,
}

impl<'a> Page<'a> {
    /// Without what can be no part of a puzzle: fences, and an answer that is labelled as one.
    pub fn of(text: &'a str) -> Self {
        let mut page = Self { text: text.into(), notes: Vec::new() };
        // It takes a letter or a fence, and the longest files have neither.
        if !Lines::new(text).has_byte(|byte| byte.is_ascii_alphabetic() || matches!(byte, b'`' | b'~')) {
            return page;
        }
        page.pass_over_fences();
        page.pass_over_answers();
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
        let of_dials = dials::lines_of_all(&self.text);
        for line in Lines::new(&self.text) {
            let side = if has_met_data { Side::Below } else { Side::Above };
            let is_prose = is_prose(line, side) && !is_within(&of_dials, line.number);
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
        // A few words that stand by themselves over the puzzle are its title.
        let is_alone = above.len() == 1;
        above.pop_if(|last| {
            let stands_out = is_alone || last.gap > 0 || last.text.ends_with(':');
            stands_out && title::has_word(last.text) && !is_sentence(*last)
        });
        if !has_met_data || (above.is_empty() && below.is_empty()) {
            return None;
        }
        let passed: Vec<RangeInclusive<usize>> = [&above, &below].into_iter().filter_map(|lines| span(lines)).collect();
        let mut notes = self.notes.clone();
        notes.extend(prose_note(&above, "above"));
        notes.extend(prose_note(&below, "below"));
        let text = blanked(&self.text, |number| passed.iter().any(|lines| lines.contains(&number)));
        Some(Page { text: text.into(), notes })
    }

    /// The note for sentences that a reader has taken for the puzzle's title.
    pub fn note_on_preface(&self) -> Option<String> {
        let lines = Lines::new(&self.text).take(title::MAX_LINES);
        let above: Vec<Line<'_>> = lines.take_while(|&line| is_prose(line, Side::Above)).collect();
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
            self.notes.push(format!("lines {first} to {last}: the Markdown fences are passed over"));
            self.text = blanked(&self.text, |number| fences.binary_search(&number).is_ok()).into();
        }
    }

    /// An answer is the rest of its label's line or else the lines below, up to the next words.
    fn pass_over_answers(&mut self) {
        let mut lines = Lines::new(&self.text);
        while lines.next_if(|&line| is_prose(line, Side::Above) || header::is_header_line(line)).is_some() {}
        let mut answers = Vec::new();
        let of_dials = LazyCell::new(|| dials::lines_of_all(&self.text));
        while let Some(label) = lines.next() {
            let Some(rest) = after_answer_label(label.text) else { continue };
            // A switch may be named "out".
            if is_within(&of_dials, label.number) {
                continue;
            }
            let mut last = label;
            while let Some(line) = lines.next_if(|&line| rest.is_empty() && could_be_of_an_answer(line)) {
                last = line;
            }
            let answer = label.number..=last.number;
            let label = printable(&quoted(label.text));
            self.notes.push(format!("{}: {label} is passed over as an answer", numbered(&answer)));
            answers.push(answer);
        }
        if !answers.is_empty() {
            self.text = blanked(&self.text, |number| is_within(&answers, number)).into();
        }
    }
}

/// Whether a line is in one of `spans`, which are in order.
fn is_within(spans: &[RangeInclusive<usize>], number: usize) -> bool {
    let next = spans.partition_point(|span| *span.end() < number);
    spans.get(next).is_some_and(|span| span.contains(&number))
}

/// Three or more of `mark`, and perhaps the name of a language.
fn is_fence(text: &str, mark: char) -> bool {
    let language = text.trim_start_matches(mark);
    text.len() - language.len() >= 3 && language.trim_start().chars().all(|letter| letter.is_ascii_alphanumeric())
}

/// If a line is a label such as `Out:` or `Possible solution is:`, what stands after that.
fn after_answer_label(text: &str) -> Option<&str> {
    const EMPHASIS: [char; 4] = ['#', '*', '_', ' '];
    let bare = text.trim_matches(EMPHASIS);
    if !bare.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        return None;
    }
    let is_among = |words: &str, known: &[&str]| known.iter().any(|known| words.eq_ignore_ascii_case(known));
    let Some(colon) = bare.bytes().take(LONGEST_LABEL).position(|byte| byte == b':') else {
        return is_among(bare, &OUTPUT_HEADINGS).then_some("");
    };
    let last_word = bare[..colon].trim_end_matches(EMPHASIS).rsplit(' ').find(|&word| word != "is")?;
    // "Lights Out:" is a title.
    let is_title = last_word.eq_ignore_ascii_case("out") && bare[..colon].contains(' ');
    (is_among(last_word, &ANSWER_WORDS) && !is_title).then(|| bare[colon + 1..].trim_matches(EMPHASIS))
}

/// The only words in an answer are headings like `PUZZLE #1` and `Part 1: 7`.
fn could_be_of_an_answer(line: Line<'_>) -> bool {
    let is_heading = line.text.contains(" #") || line.text.starts_with("Part ");
    is_heading || !(title::has_word(line.text) || is_prose(line, Side::Below))
}

/// Whether a line is words for people. One that also holds what could be data must plainly be a sentence.
fn is_prose(line: Line<'_>, side: Side) -> bool {
    let text = title::head(line.text);
    let label = text.trim_start_matches('*').strip_suffix(':').unwrap_or_default();
    if label.starts_with(char::is_alphabetic) && !label.contains([' ', ':', '#']) && is_word(label) {
        return !header::is_header_line(line);
    }
    if !title::has_word(text) || text.starts_with(['<', '{', '[']) || flip::begins_save_file(line) {
        return false;
    }
    if header::is_header_line(line)
        || dials::is_setting(line)
        || header::near_miss(line).is_some()
        || code::is_like_code(text)
    {
        return false;
    }
    let (words, all) = title::tally(text, is_word);
    let (data, _) = title::tally(text, could_be_data);
    if data == 0 && !format::resembles_data(line, None) {
        return 2 * words >= all;
    }
    let is_long = words >= LONG_SENTENCE && words > data;
    let is_whole = words > data && text.ends_with(['.', '!', '?']);
    let is_of_answer = tokens(text).any(|word| ["solution", "answer"].contains(&word.to_lowercase().as_str()));
    is_long || (side == Side::Below && (is_whole || is_of_answer))
}

/// The name of an egg, or a run of marks.
fn could_be_data(token: &str) -> bool {
    let token = token.trim_end_matches(['.', ':', '!', '?']);
    let is_marks =
        token.len() > 2 && token.chars().all(|mark| "01.#*/".contains(mark)) && token.contains(['0', '1', '.']);
    is_marks || eggs::resembles(token)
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
