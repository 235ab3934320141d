//! What an answer can say of a puzzle.

use std::borrow::Borrow;

use crate::formats::lines::symbols;
use crate::formats::title;

/// What stands in an answer's place when there is none to be had.
pub(crate) const NO_SOLUTION: &str = "No solution";
/// What stands in an answer's place when time ran out before one was found.
pub(crate) const NO_ANSWER: &str = "No answer in time";

/// What an answer says of one puzzle, or of one part of all machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim<T> {
    Solved(T),
    NoSolution,
    NoAnswer,
}

impl<T> Claim<T> {
    /// The phrase that `words` begin with, and how many of them it takes.
    pub(super) fn at_start_of<S: Borrow<str>>(words: &[S]) -> Option<(Self, usize)> {
        (1..=words.len().min(4)).find_map(|length| Some((Self::in_words(&words[..length].concat())?, length)))
    }

    /// The claim that `text` makes if it is one of the phrases that stand in an answer's place.
    pub(super) fn in_words(text: &str) -> Option<Self> {
        let letters = |text: &str| symbols(title::head(text)).collect::<String>().to_lowercase();
        let said = letters(text);
        let says = |phrase: &str| said.trim_end_matches(['.', '!']) == letters(phrase);
        if [NO_SOLUTION, "no solutions", "unsolvable", "impossible"].into_iter().any(says) {
            Some(Self::NoSolution)
        } else {
            says(NO_ANSWER).then_some(Self::NoAnswer)
        }
    }
}
