//! Solves every puzzle of a file: `cargo run --example solve -- puzzles/samples/grid.txt`.

use std::error::Error;
use std::time::Duration;

use eggflip::formats::{self, Reading};
use eggflip::puzzle::Part;
use eggflip::solver::{Budget, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a puzzle file")?;
    let bytes = std::fs::read(path)?;
    let document = formats::read_any(&formats::decode(&bytes)?, &Reading::default())?;

    // One solver keeps its work on a wiring for the next puzzle that has the same.
    let mut solver = Solver::default();
    for entry in &document.entries {
        let report = solver.solve(&entry.puzzle, Part::Toggles, Budget::within(Duration::from_secs(10)))?;
        let Some(solution) = report.outcome.solution() else {
            println!("line {}: no solution was found", entry.line);
            continue;
        };
        let proof = if solution.is_proven() { "the fewest" } else { "the best found" };
        println!("line {}: {} presses, {proof}", entry.line, solution.presses.total());
    }
    Ok(())
}
