//! Answers written in the form of the text that their puzzles came in.

use crate::formats::{Document, Format, marks};
use crate::puzzle::{Part, Presses, Puzzle};

/// How the answers to a text are set out. The default is for a puzzle that came in none.
#[derive(Clone, Copy, Default)]
pub(crate) struct AnswerForm {
    format: Option<Format>,
    style: marks::Style,
}

impl Document {
    pub(crate) fn answer_form(&self) -> AnswerForm {
        AnswerForm { format: Some(self.format), style: self.style }
    }
}

impl AnswerForm {
    /// A count for each cell or, for eggs of two colours, the names of those to touch.
    pub fn presses(self, puzzle: &Puzzle, presses: &Presses) -> String {
        let shape = if puzzle.layout().has_eggs() { None } else { puzzle.shape() };
        match shape {
            Some(shape) => marks::write(&shape, self.style, |cell| puzzle.colours().after(presses[cell.button()])),
            None if puzzle.is_binary() => puzzle.layout().names(presses.odd().iter()) + "\n",
            None => {
                let counts: Vec<String> = puzzle.wiring().buttons().map(|button| presses[button].to_string()).collect();
                counts.join(" ") + "\n"
            }
        }
    }

    /// What `solve` prints for one part of the puzzle at `index` alone.
    pub fn whole(self, index: usize, puzzle: &Puzzle, part: Part, presses: &Presses) -> String {
        let is_among_boards = self.format.is_some_and(|format| format != Format::Factory);
        if puzzle.layout().is_machine() && !(is_among_boards && part == Part::Toggles) {
            format!("Part {}: {}\n", part.number(), presses.total())
        } else if self.format == Some(Format::Poj) {
            format!("{}\n{}", heading(index), self.presses(puzzle, presses))
        } else {
            self.presses(puzzle, presses)
        }
    }
}

/// The line above the answer to the puzzle at `index`, as POJ 1222 has it.
pub(crate) fn heading(index: usize) -> String {
    format!("PUZZLE #{}", index + 1)
}
