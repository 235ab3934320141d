//! What is wrong with an input, where, and what to do about it.

use crate::puzzle::PuzzleError;
use crate::puzzle::text::printable;

/// The most puzzles that a file may have. Millions of tiny ones would fit in a file, but not in memory.
const MAX_PUZZLES: usize = 1_000_000;

/// The remedy for rows that make no board, where it is not known why.
pub(super) const AS_ROWS: &str = "give only the rows, one a line and with one mark for each cell, like 110 above 011";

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
    pub(super) fault: Fault,
}

/// What sort of thing is wrong, which tells what flag could help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// A mark has no clear meaning.
    Marks,
    /// The rows do not make a board.
    Shape,
    /// There are only words.
    NoPuzzle,
    Limit,
    Other,
}

impl FormatError {
    pub(super) fn new(line: usize, cause: impl AsRef<str>, remedy: impl AsRef<str>) -> Self {
        Self { line, cause: printable(cause.as_ref()), remedy: printable(remedy.as_ref()), fault: Fault::Other }
    }

    pub(super) fn of(self, fault: Fault) -> Self {
        Self { fault, ..self }
    }

    pub(super) fn is_about_rows(&self) -> bool {
        matches!(self.fault, Fault::Marks | Fault::Shape)
    }

    pub(super) fn past_limit(line: usize, cause: &str, remedy: &str) -> Self {
        Self::new(line, cause, remedy).of(Fault::Limit)
    }

    pub(super) fn empty_cell(line: usize) -> Self {
        Self::new(line, "this row has an empty cell", "give every cell a mark").of(Fault::Shape)
    }

    /// The text on `line` is no data, and stands above none.
    pub(super) fn not_a_puzzle(line: usize) -> Self {
        let remedy =
            "remove it, or give eggs, numbered eggs, a POJ 1222 input, a grid, Flip game IDs, machines or dials";
        Self::new(line, "this text is neither a puzzle nor the title of one", remedy).of(Fault::NoPuzzle)
    }

    /// The parts read from `line` do not make a puzzle.
    pub(super) fn invalid(line: usize, error: &PuzzleError) -> Self {
        let remedy = match error {
            PuzzleError::TooManyCells | PuzzleError::TooManyButtons => "use a smaller puzzle",
            PuzzleError::TooManyLinks => "use fewer or smaller boards, or a rule that reaches fewer cells",
            PuzzleError::NoSuchColour { .. } => "choose another --goal, or give the number of colours with --colours",
            PuzzleError::ColouredMachine => "leave out --goal",
            PuzzleError::StonesOutsideHunt => "leave out --goal, or the line that says the same",
            PuzzleError::CounterTooHigh => "use a lower target",
            PuzzleError::CounterCount { .. } => "give one counter for each light",
            PuzzleError::MerlinSize(_) => "choose another --rule",
            _ => "correct the line",
        };
        let is_limit =
            matches!(error, PuzzleError::TooManyCells | PuzzleError::TooManyButtons | PuzzleError::TooManyLinks);
        Self::new(line, error.to_string(), remedy).of(if is_limit { Fault::Limit } else { Fault::Other })
    }
}

/// Refuses a puzzle on `line` if as many as a file may have stand `before` it.
pub(super) fn admit_another(before: usize, line: usize) -> Result<(), FormatError> {
    if before < MAX_PUZZLES {
        return Ok(());
    }
    Err(FormatError::past_limit(
        line,
        "the input is past the limit of 1,000,000 puzzles",
        "split it into smaller files",
    ))
}

/// A piece of input in quotes, cut short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}...\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
