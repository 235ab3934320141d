//! Telling a title from a data line with a typo.
//!
//! A line is a title only if it holds a real word *and* does not resemble the data of the format. Whatever is in doubt
//! is read as data, where it fails with a message instead of vanishing.

use super::lines::{Line, Lines, is_separator, tokens};

/// The most lines that a title may have. A longer text is no puzzle, and need not be read to its end.
pub(super) const MAX_LINES: usize = 40;

/// Skips the title lines that come next, and returns the first of them, or "" if there is none.
pub(super) fn take<'a>(lines: &mut Lines<'a>, resembles_data: impl Fn(&str) -> bool) -> &'a str {
    take_in_context(lines, |line, _| resembles_data(line.text))
}

/// Like [`take`], but a line is judged together with the one below it.
pub(super) fn take_in_context<'a>(
    lines: &mut Lines<'a>,
    resembles_data: impl Fn(Line<'a>, Option<Line<'a>>) -> bool,
) -> &'a str {
    let mut first = "";
    for _ in 0..MAX_LINES {
        let Some(line) = lines.peek() else { break };
        if !has_word(line.text) || resembles_data(line, lines.clone().nth(1)) {
            break;
        }
        if first.is_empty() {
            first = line.text.trim_matches(is_separator);
        }
        lines.next();
    }
    first
}

/// Whether `text` has a run of letters that is neither a column's name nor a row of marks like `XOX` or `LLL`.
pub(super) fn has_word(text: &str) -> bool {
    // Nearly every line is a row of digits or a machine.
    if head(text).bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()) {
        return false;
    }
    head(text).split(|character: char| !character.is_alphabetic()).any(|run| {
        let mut letters = run.chars().map(|letter| letter.to_ascii_uppercase());
        // Three bytes are three Latin letters, or two of another alphabet.
        run.len() >= 3
            && letters.clone().any(|letter| !matches!(letter, 'X' | 'O'))
            && letters.next().is_some_and(|first| letters.any(|letter| letter != first))
    })
}

/// How many of the first tokens of `text` meet `condition`, and how many were looked at.
pub(super) fn tally(text: &str, condition: impl Fn(&str) -> bool) -> (usize, usize) {
    let mut meeting = 0;
    let mut all = 0;
    for token in tokens(head(text)) {
        meeting += usize::from(condition(token));
        all += 1;
    }
    (meeting, all)
}

/// As much of a line as is needed to tell what it looks like.
pub(super) fn head(text: &str) -> &str {
    (0..=256).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or_default()
}
