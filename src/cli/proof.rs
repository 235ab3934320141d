//! Why a puzzle has no solution, in words.

use crate::game::words;
use crate::puzzle::{Cell, CellSet, Goal, Puzzle};
use crate::solver::{Outcome, Report};

/// The proof in a report that says there is no solution.
pub fn of(puzzle: &Puzzle, report: &Report) -> String {
    match (&report.outcome, &report.weights) {
        (Outcome::Unsolvable { witness: Some(witness) }, _) => of_witness(puzzle, witness),
        (_, Some(weights)) => of_weights(puzzle, weights),
        (_, None) => words::IMPOSSIBLE_COUNTERS.into(),
    }
}

fn of_witness(puzzle: &Puzzle, witness: &CellSet) -> String {
    let layout = puzzle.layout();
    let reason = match puzzle.goal() {
        Goal::Colour(0) => words::witness(layout, witness),
        Goal::Same => "Every touch toggles an even number of these, so an odd number of them keep each colour.".into(),
        Goal::Colour(_) | Goal::Picture(_) => {
            "Every touch toggles an even number of these, so the number that are wrong stays odd.".into()
        }
    };
    format!("Witness: {}. {reason}", layout.names(witness.iter()))
}

fn of_weights(puzzle: &Puzzle, weights: &[(Cell, u8)]) -> String {
    let colours = puzzle.colours();
    let term = |&(cell, weight): &(Cell, u8)| match weight {
        1 => puzzle.layout().name(cell),
        _ => format!("{} (x{weight})", puzzle.layout().name(cell)),
    };
    let sum = |colour: &dyn Fn(Cell) -> u8| {
        weights.iter().fold(0, |sum, &(cell, weight)| colours.after(sum, u64::from(weight * colour(cell))))
    };
    format!(
        "Witness: {}. No touch changes the sum of these colours modulo {colours}. It is {}, and the goal needs {}.",
        weights.iter().map(term).collect::<Vec<_>>().join(", "),
        sum(&|cell| puzzle.start(cell)),
        sum(&|cell| puzzle.goal_colour(cell).unwrap_or(0)),
    )
}
