//! Fewest presses on cells that wrap, whatever their numbers of values and the amounts that buttons add.
//!
//! `system` scales every cell's equation up to one modulus, and `ring` brings that to Howell form. This gives one
//! solution and all the presses that change nothing, or else a sum that proves there is no solution. `search` finds the
//! lightest. The solver of colours does the same for its own case, on bytes and on boards of any size.

mod ring;
mod search;
mod system;

use system::System;

use super::meter::{Meter, Spent};
use super::{Budget, Outcome, Proof, SolveError};
use crate::puzzle::{Problem, Value};

/// The most cells, and the most switches, that elimination takes on.
const MAX_SIZE: usize = 512;

pub(super) fn fewest(problem: &Problem, budget: Budget<'_>) -> Result<Outcome, SolveError> {
    let system = System::new(problem, |cell| problem.size(cell))?;
    Ok(solve(&system, &Meter::new(budget)).unwrap_or(Outcome::Unknown))
}

pub(super) fn can_solve(problem: &Problem, budget: Budget<'_>) -> Result<Option<bool>, SolveError> {
    let system = System::new(problem, |cell| problem.size(cell))?;
    Ok(system.solutions(&Meter::new(budget)).ok().map(|solutions| solutions.is_some()))
}

fn solve(system: &System, meter: &Meter<'_>) -> Result<Outcome, Spent> {
    Ok(match system.solutions(meter)? {
        Some(solutions) => Outcome::Solved(search::lightest(system, &solutions, meter)),
        None => Outcome::Unsolvable(system.refutation(meter)?.unwrap_or(Proof::Exhaustion)),
    })
}

/// Refuses too many cells or switches, and numbers of values with too large a common multiple.
pub(super) fn check_size(problem: &Problem) -> Result<(), SolveError> {
    System::new(problem, |cell| problem.size(cell))?;
    Ok(())
}

/// A sum modulo `modulus` that no press changes and the goal needs changed, for cells that never wrap.
pub(super) fn refutation(problem: &Problem, modulus: Value, meter: &Meter<'_>) -> Option<Proof> {
    System::new(problem, |_| modulus).ok()?.refutation(meter).ok()?
}
