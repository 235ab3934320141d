//! The lines of `solve --json`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::puzzle::{Cell, Layout, Part, Presses, Value};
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
    witness: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<Weights<'a>>,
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
        serializer.collect_map(self.1.iter().map(|(button, count)| (self.0.name(button), count)))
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
pub fn write(out: &mut impl Write, index: usize, layout: &Layout, part: Part, report: &Report) -> io::Result<()> {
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
    let solution = report.outcome.solution();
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
        goal: report.goal,
        weights,
    };
    serde_json::to_writer(&mut *out, &record)?;
    writeln!(out)
}
