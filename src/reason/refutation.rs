//! Why a puzzle has no solution, in words.

use std::fmt;

use crate::genre::{Genre, Words};
use crate::puzzle::{Cell, CellSet, Goal, Layout, Part, Puzzle};
use crate::solver::{Outcome, Report};

/// The proof in a report that says there is no solution.
pub struct Refutation {
    layout: Layout,
    /// The cells that it is about, with their weights. Counters have no short proof, and so none.
    pub cells: Vec<(Cell, u8)>,
    pub reason: String,
}

impl Refutation {
    pub fn of(puzzle: &Puzzle, report: &Report) -> Self {
        let (cells, reason) = match (&report.outcome, &report.weights) {
            (Outcome::Unsolvable { witness: Some(witness) }, _) => {
                (witness.iter().map(|cell| (cell, 1)).collect(), of_witness(puzzle, witness))
            }
            (_, Some(weights)) => (weights.clone(), of_weights(puzzle, weights)),
            (_, None) => (Vec::new(), "No whole numbers of presses bring every counter exactly to its target.".into()),
        };
        Self { layout: puzzle.layout(), cells, reason }
    }

    /// The proof that a player has found.
    pub fn of_cells(puzzle: &Puzzle, witness: &CellSet) -> Self {
        Self::of(puzzle, &Outcome::Unsolvable { witness: Some(witness.clone()) }.into())
    }

    pub fn is_weighted(&self) -> bool {
        self.cells.iter().any(|&(_, weight)| weight > 1)
    }

    /// The name of each cell, with its weight unless that is 1.
    pub fn terms(&self) -> impl Iterator<Item = String> + '_ {
        self.cells.iter().map(|&(cell, weight)| match weight {
            1 => self.layout.name(cell),
            _ => format!("{}(x{weight})", self.layout.name(cell)),
        })
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.cells.is_empty() {
            write!(formatter, "Witness: {}. ", self.terms().collect::<Vec<_>>().join(" "))?;
        }
        formatter.write_str(&self.reason)
    }
}

fn of_witness(puzzle: &Puzzle, witness: &CellSet) -> String {
    let Words { cell, touch, wrong, .. } = Genre::of(puzzle, Part::Toggles).words_for(puzzle);
    let count = witness.count();
    let premise = format!("Every {touch} flips an even number of these {count} {cell}s");
    match puzzle.goal() {
        Goal::Same => format!("{premise}, so an odd number of them keep each colour."),
        Goal::Colour(_) | Goal::Picture(_) if count == 1 => format!("This {cell} is {wrong}, and no {touch} flips it."),
        Goal::Colour(_) | Goal::Picture(_) => {
            format!("{premise}, so the number of them that are {wrong} stays odd and never reaches 0.")
        }
    }
}

fn of_weights(puzzle: &Puzzle, weights: &[(Cell, u8)]) -> String {
    let colours = puzzle.colours();
    let sum = |colour: &dyn Fn(Cell) -> u8| {
        weights.iter().fold(0, |sum, &(cell, weight)| colours.after(sum, u64::from(weight * colour(cell))))
    };
    format!(
        "No touch changes the sum of these colours modulo {colours}. It is {}, and the goal needs {}.",
        sum(&|cell| puzzle.start(cell)),
        sum(&|cell| puzzle.goal_colour(cell).unwrap_or(0)),
    )
}
