//! Why a puzzle has no solution, in words.

use std::fmt;

use crate::genre::{Genre, Shades, Words};
use crate::puzzle::{Cell, CellSet, Goal, Layout, Part, Puzzle, Value};
use crate::solver::Proof;

/// A proof that there is no solution, as it is told.
pub struct Refutation {
    layout: Layout,
    /// The cells that it is about, with their weights. A proof by search has none.
    pub cells: Vec<(Cell, Value)>,
    pub reason: String,
}

impl Refutation {
    pub fn of(puzzle: &Puzzle, proof: &Proof, shades: Shades) -> Self {
        let (cells, reason) = match proof {
            Proof::Parity(witness) => {
                (witness.iter().map(|cell| (cell, 1)).collect(), by_parity(puzzle, witness, shades))
            }
            Proof::Sum { weights, modulus } => (weights.clone(), by_sum(puzzle, weights, *modulus)),
            Proof::Reach(1) => (Vec::new(), "Every press would take a dial past its end.".into()),
            Proof::Reach(settings) => {
                (Vec::new(), format!("The stops leave {settings} settings within reach, and none is the goal."))
            }
            Proof::Exhaustion => {
                (Vec::new(), "No whole numbers of presses bring every counter exactly to its target.".into())
            }
        };
        Self { layout: puzzle.layout().clone(), cells, reason }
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

fn by_parity(puzzle: &Puzzle, witness: &CellSet, shades: Shades) -> String {
    let Words { cell, touch, wrong, .. } = Genre::of(puzzle, Part::Toggles).words_for(puzzle, shades);
    let count = witness.count();
    let premise = format!("Every {touch} flips an even number of these {count} {cell}s");
    match puzzle.goal() {
        Goal::Same => format!("{premise}, so an odd number of them keep each colour."),
        Goal::All(_) | Goal::Each(_) if count == 1 => format!("This {cell} is {wrong}, and no {touch} flips it."),
        Goal::All(_) | Goal::Each(_) => {
            format!("{premise}, so the number of them that are {wrong} stays odd and never reaches 0.")
        }
    }
}

fn by_sum(puzzle: &Puzzle, weights: &[(Cell, Value)], modulus: Value) -> String {
    let problem = puzzle.first_part();
    let sum = |value: &dyn Fn(Cell) -> Value| {
        let terms = weights.iter().map(|&(cell, weight)| u128::from(weight) * u128::from(value(cell)));
        terms.sum::<u128>() % u128::from(modulus)
    };
    format!(
        "No touch changes the sum of these colours modulo {modulus}. It is {}, and the goal needs {}.",
        sum(&|cell| problem.start(cell)),
        sum(&|cell| problem.target(cell).unwrap_or(0)),
    )
}
