//! Answers written in the form of the text that their puzzles came in.

use super::dials;
use crate::formats::{Document, Format, marks};
use crate::puzzle::{Part, Presses, Puzzle, Run};
use crate::solver::Solution;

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
    /// For dials the runs in their order, for eggs of two colours the names of those to touch, and otherwise a count
    /// for each cell.
    fn runs(self, puzzle: &Puzzle, runs: &[Run]) -> String {
        match puzzle.layout().dials() {
            Some(names) => dials::write(names, runs),
            None => self.presses(puzzle, &Presses::of_runs(puzzle.wiring().button_count(), runs)),
        }
    }

    pub fn solution(self, puzzle: &Puzzle, solution: &Solution) -> String {
        // Listing the runs would slow a long file of boards down.
        if puzzle.layout().is_board() {
            self.presses(puzzle, &solution.presses)
        } else {
            self.runs(puzzle, &solution.runs())
        }
    }

    fn presses(self, puzzle: &Puzzle, presses: &Presses) -> String {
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
    pub fn whole(self, index: usize, puzzle: &Puzzle, part: Part, runs: &[Run]) -> String {
        let is_among_boards = self.format.is_some_and(|format| format != Format::Factory);
        if puzzle.layout().is_machine() && !(is_among_boards && part == Part::Toggles) {
            format!("Part {}: {}\n", part.number(), Presses::of_runs(puzzle.wiring().button_count(), runs).total())
        } else if self.format == Some(Format::Poj) {
            format!("{}\n{}", heading(index), self.runs(puzzle, runs))
        } else {
            self.runs(puzzle, runs)
        }
    }
}

/// The line above the answer to the puzzle at `index`, as POJ 1222 has it.
pub(crate) fn heading(index: usize) -> String {
    format!("PUZZLE #{}", index + 1)
}
