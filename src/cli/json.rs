//! The lines of `solve --json`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::puzzle::{Cell, Dials, Ends, Id, Layout, Part, Positions, Presses, Puzzle, Run, Value};
use crate::solver::{Outcome, Proof, Report};

#[derive(Serialize)]
struct Record<'a> {
    puzzle: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<u8>,
    status: &'static str,
    #[serde(flatten)]
    length: Option<Length>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nullity: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Moves<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Vec<(&'a str, i128)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    witness: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<Weights<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    modulus: Option<Value>,
}

#[derive(Serialize)]
struct Length {
    presses: u64,
    proven: bool,
    lower_bound: u64,
}

/// A map from names to counts, in the order of the buttons.
struct Moves<'a>(&'a Layout, &'a Presses);

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(layout, presses) = self;
        let Some(dials) = layout.dials() else {
            return serializer.collect_map(presses.iter().map(|(button, count)| (layout.name(button), count)));
        };
        let counts: Vec<_> = presses.runs().into_iter().map(|run| signed(dials, run)).collect();
        // A lock may need one switch pressed both ways.
        let switches = counts.chunk_by(|one, next| one.0 == next.0);
        serializer.collect_map(switches.map(|ways| (ways[0].0, ways.iter().map(|way| way.1).sum::<i128>())))
    }
}

/// The name of a switch, and a count that is below zero for backwards.
fn signed(dials: &Dials, Run { button, times }: Run) -> (&str, i128) {
    let sign = if dials.is_backwards(button) { -1 } else { 1 };
    (dials.switch_name(button), sign * i128::from(times))
}

/// The value that all cells end with, as the puzzle writes it.
fn common_value(layout: &Layout, value: Value) -> serde_json::Value {
    match layout.dials().map(|dials| &dials.dial(Cell::new(0)).positions) {
        Some(Positions::Numbered { first, .. }) => first.saturating_add_unsigned(value).into(),
        Some(named @ Positions::Named(_)) => named.name(value).into(),
        None => value.into(),
    }
}

/// A map from names to weights, in the order of the cells.
struct Weights<'a>(&'a Layout, &'a [(Cell, Value)]);

impl Serialize for Weights<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.1.iter().map(|&(cell, weight)| (self.0.name(cell), weight)))
    }
}

/// Writes the line for one part of the puzzle at `index` in its file.
pub fn write(out: &mut impl Write, index: usize, puzzle: &Puzzle, part: Part, report: &Report) -> io::Result<()> {
    let layout = puzzle.layout();
    let (status, proof) = match &report.outcome {
        Outcome::Solved(_) => ("solved", None),
        Outcome::Unsolvable(proof) => ("unsolvable", Some(proof)),
        Outcome::Unknown => ("unknown", None),
    };
    let (witness, weights) = match proof {
        Some(Proof::Parity(cells)) => (Some(cells), None),
        Some(Proof::Sum { weights, .. }) => (None, Some(Weights(layout, weights))),
        Some(Proof::Reach(_) | Proof::Exhaustion) | None => (None, None),
    };
    let modulus = match proof {
        // On any other board it is the number of colours.
        Some(&Proof::Sum { modulus, .. }) if layout.dials().is_some() || !puzzle.wiring().is_plain() => Some(modulus),
        _ => None,
    };
    let solution = report.outcome.solution();
    let order = match (solution, layout.dials()) {
        (Some(solution), Some(dials)) if puzzle.first_part().ends() == Ends::Stop => {
            Some(solution.runs().into_iter().map(|run| signed(dials, run)).collect())
        }
        _ => None,
    };
    let record = Record {
        puzzle: index + 1,
        part: layout.is_machine().then(|| part.number()),
        status,
        length: solution.map(|solution| Length {
            presses: solution.presses.total(),
            proven: solution.is_proven(),
            lower_bound: solution.lower_bound,
        }),
        nullity: report.nullity,
        moves: solution.map(|solution| Moves(layout, &solution.presses)),
        witness: witness.map(|cells| cells.iter().map(|cell| layout.name(cell)).collect()),
        order,
        goal: report.goal.map(|value| common_value(layout, value)),
        weights,
        modulus,
    };
    serde_json::to_writer(&mut *out, &record)?;
    writeln!(out)
}
