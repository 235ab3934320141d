//! What is wrong with an input, where, and what to do about it.

use crate::puzzle::PuzzleError;
use crate::puzzle::text::printable;

/// A fault in a puzzle or an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}; {remedy}")]
#[non_exhaustive]
pub struct FormatError {
    /// The line of the fault, counted from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
    /// What to do.
    pub remedy: String,
}

impl FormatError {
    pub(super) fn new(line: usize, cause: impl AsRef<str>, remedy: impl AsRef<str>) -> Self {
        Self { line, cause: printable(cause.as_ref()), remedy: printable(remedy.as_ref()) }
    }

    /// The text on `line` is no data, and stands above none.
    pub(super) fn not_a_puzzle(line: usize) -> Self {
        let remedy = "remove it, or give eggs, numbered eggs, a POJ 1222 input, a grid, Flip game IDs or machines";
        Self::new(line, "this text is neither a puzzle nor the title of one", remedy)
    }

    /// The parts read from `line` do not make a puzzle.
    pub(super) fn invalid(line: usize, error: &PuzzleError) -> Self {
        let remedy = match error {
            PuzzleError::TooManyCells | PuzzleError::TooManyButtons => "use a smaller puzzle",
            PuzzleError::CounterTooHigh => "use a lower target",
            PuzzleError::CounterCount { .. } => "give one counter for each light",
            PuzzleError::MerlinSize(_) => "choose another --rule",
            _ => "correct the line",
        };
        Self::new(line, error.to_string(), remedy)
    }
}

/// A piece of input in quotes, cut short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}...\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
