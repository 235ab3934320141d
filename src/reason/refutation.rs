//! Why a puzzle has no solution, in words.

use std::fmt;

use crate::genre::{Genre, Shades, Words};
use crate::puzzle::{Cell, CellSet, Dials, Goal, Layout, Part, Positions, Puzzle, Value};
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
        let cells: Vec<(Cell, Value)> = match proof {
            Proof::Parity(witness) => witness.iter().map(|cell| (cell, 1)).collect(),
            Proof::Sum { weights, .. } => weights.clone(),
            Proof::Reach(_) | Proof::Exhaustion => Vec::new(),
        };
        let reason = match (proof, puzzle.layout().dials()) {
            (Proof::Parity(_), Some(dials)) => by_sum_of_dials(puzzle, dials, &cells, 2),
            (Proof::Parity(witness), None) => by_parity(puzzle, witness, shades),
            (Proof::Sum { modulus, .. }, Some(dials)) => by_sum_of_dials(puzzle, dials, &cells, *modulus),
            (Proof::Sum { modulus, .. }, None) => by_sum(puzzle, &cells, *modulus),
            (Proof::Reach(1), _) => "No press can turn a dial without taking one past its end.".into(),
            (Proof::Reach(settings), _) => {
                format!("The stops leave only {settings} settings of the dials within reach, and none is the goal.")
            }
            (Proof::Exhaustion, _) if puzzle.layout().is_machine() => {
                "No whole numbers of presses bring every counter exactly to its target.".into()
            }
            (Proof::Exhaustion, _) => "Every way of pressing was ruled out.".into(),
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
        // The reason names any dials itself.
        if !self.cells.is_empty() && self.layout.dials().is_none() {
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

/// The sum is of the numbers that the player sees, and a weight just under the modulus is told as one below zero.
fn by_sum_of_dials(puzzle: &Puzzle, dials: &Dials, weights: &[(Cell, Value)], modulus: Value) -> String {
    let problem = puzzle.first_part();
    if let &[(cell, weight)] = weights
        && let Some(target) = problem.target(cell)
    {
        let dial = dials.dial(cell);
        let way = format!("from {} to {}", dial.positions.name(problem.start(cell)), dial.positions.name(target));
        if puzzle.wiring().buttons_of(cell).is_empty() {
            return format!("No switch turns dial {}, and it has to go {way}.", dial.name);
        }
        if weight == 1 {
            return format!("Dial {} only turns by multiples of {modulus}, so it cannot go {way}.", dial.name);
        }
    }
    let sum = |value: &dyn Fn(Cell) -> Value| {
        let seen = |cell| match dials.dial(cell).positions {
            Positions::Numbered { first, .. } => i128::from(first) + i128::from(value(cell)),
            Positions::Named(_) => value(cell).into(),
        };
        weights.iter().map(|&(cell, weight)| i128::from(weight) * seen(cell)).sum::<i128>().rem_euclid(modulus.into())
    };
    let now = sum(&|cell| problem.start(cell));
    let needed = sum(&|cell| problem.target(cell).unwrap_or(0));
    let expression = expression(dials, weights, modulus);
    let counting = counting(dials, weights);
    if modulus == 2 {
        let parity = |remainder| if remainder == 0 { "even" } else { "odd" };
        return format!("{expression} stays {}{counting}, and the goal needs it {}.", parity(now), parity(needed));
    }
    format!(
        "Dividing {expression} by {modulus} leaves {now}{counting}. No press changes that, and the goal needs {needed}."
    )
}

/// Like `A + 2*B - C`.
fn expression(dials: &Dials, weights: &[(Cell, Value)], modulus: Value) -> String {
    let mut text = String::new();
    for &(cell, weight) in weights {
        let is_negative = 2 * weight > modulus && !text.is_empty();
        if !text.is_empty() {
            text += if is_negative { " - " } else { " + " };
        }
        let size = if is_negative { modulus - weight } else { weight };
        if size > 1 {
            text += &format!("{size}*");
        }
        let name = &dials.dial(cell).name;
        text += &if name.starts_with(char::is_numeric) { format!("dial {name}") } else { name.clone() };
    }
    text
}

/// What numbers the named positions stand for, if the sum has any.
fn counting(dials: &Dials, weights: &[(Cell, Value)]) -> String {
    let positions = weights.iter().map(|&(cell, _)| &dials.dial(cell).positions);
    let mut named = positions.filter(|positions| matches!(positions, Positions::Named(_)));
    match named.next() {
        None => String::new(),
        Some(first) if named.all(|other| other == first) => {
            let rest = if first.count() > 2 { " and so on" } else { "" };
            format!(" (counting {} as 0, {} as 1{rest})", first.name(0), first.name(1))
        }
        Some(_) => " (counting named positions from 0, in their order)".into(),
    }
}
