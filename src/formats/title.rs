//! Telling a title from a data line with a typo.
//!
//! A line is a title only if it holds a real word *and* does not resemble the data of the format. Whatever is in doubt
//! is read as data, where it fails with a message instead of vanishing.

use super::lines::{Lines, is_separator, tokens};

/// Skips the title lines that come next, and returns the first of them, or "" if there is none.
pub(super) fn take<'a>(lines: &mut Lines<'a>, resembles_data: impl Fn(&str) -> bool) -> &'a str {
    let mut titles = std::iter::from_fn(|| lines.next_if(|line| !resembles_data(line.text) && has_word(line.text)));
    let first = titles.next().map_or("", |line| line.text.trim_matches(is_separator));
    titles.for_each(drop);
    first
}

/// Whether `text` has a run of letters that is neither a column's name nor a row of marks like `XOX` or `LLL`.
pub(super) fn has_word(text: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic()).any(|run| {
        let mut letters = run.chars().map(|letter| letter.to_ascii_uppercase());
        // Three bytes are three Latin letters, or two of another alphabet.
        run.len() >= 3
            && letters.clone().any(|letter| !matches!(letter, 'X' | 'O'))
            && letters.next().is_some_and(|first| letters.any(|letter| letter != first))
    })
}

/// How many of the first tokens of `text` meet `condition`, and how many were looked at.
pub(super) fn tally(text: &str, condition: impl Fn(&str) -> bool) -> (usize, usize) {
    tokens(text).take(SAMPLE).fold((0, 0), |(met, all), token| (met + usize::from(condition(token)), all + 1))
}

/// How many tokens or characters of a line are enough to tell what it looks like.
pub(super) const SAMPLE: usize = 256;
