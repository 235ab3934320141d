//! Makes a hunt and prints it with its answer: `cargo run --example generate`.

use std::error::Error;

use eggflip::formats;
use eggflip::generate::{Kind, Level, Recipe};
use eggflip::puzzle::Part;
use eggflip::solver::{Budget, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    // A recipe gives the same puzzle on every platform, and in every release.
    let mut recipe = Recipe::default();
    recipe.kind = Kind::Hunt;
    recipe.level = Level::Medium;
    recipe.seed = 7;
    let puzzle = recipe.generate()?;
    println!("To play it: eggflip {}", formats::code(&puzzle));

    let report = Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited())?;
    let solution = report.outcome.solution().ok_or("every generated puzzle has a solution")?;
    println!("The answer: {}", puzzle.layout().names(solution.presses.odd().iter()));
    Ok(())
}
