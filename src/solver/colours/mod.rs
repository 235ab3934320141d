//! Fewest presses modulo any number of colours from 2 to 10, prime or not.
//!
//! `system` chases the lights down to a small dense system, which `echelon` brings to Howell form. For any position
//! that gives one solution, or weights which prove that there is none. All other solutions differ from it by the
//! `kernel`, in which `search` finds the lightest. `docs/internals/solver-colours.md` gives an overview.

mod echelon;
mod kernel;
mod modulus;
mod search;
mod system;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use kernel::Kernel;
use modulus::Modulus;
use system::System;

use super::meter::Meter;
use super::{Budget, Outcome, Proof, Solution, SolveError};
use crate::puzzle::{Cell, Colours, Id, Presses, Problem, Value, Wiring};

/// A wiring made ready for solving with some number of colours. It serves every position on that wiring.
pub(crate) struct ColourSolver {
    system: System,
    /// Made when first needed, so that a first solution does not wait for it.
    kernel: Option<Kernel>,
}

impl ColourSolver {
    /// `None` if the budget runs out first.
    pub fn new(wiring: &Arc<Wiring>, colours: Colours, budget: Budget<'_>) -> Result<Option<Self>, SolveError> {
        let Some(peeling) = system::peel(wiring, &Meter::new(budget))? else { return Ok(None) };
        let system = System::new(Arc::clone(wiring), peeling, Modulus::of(colours), &Meter::new(budget));
        Ok(system.ok().map(|system| Self { system, kernel: None }))
    }

    /// Whether this was made for that wiring and those colours.
    pub fn serves(&self, wiring: &Arc<Wiring>, colours: Colours) -> bool {
        self.system.modulus == Modulus::of(colours) && self.system.wiring == *wiring
    }

    /// A position that can be solved has 2 to this power solutions.
    pub fn freedom(&self) -> f64 {
        self.system.freedom()
    }

    /// Whether any presses move each cell on by its `steps`.
    pub fn can_turn(&self, steps: &[u8]) -> bool {
        self.system.solve(steps).is_some()
    }

    /// The fewest presses that move each cell on by its `steps`. That there are none is reported with no proof, which
    /// [`refute`](Self::refute) gives.
    pub fn fewest(&mut self, steps: &[u8], budget: Budget<'_>) -> Outcome {
        let Some(origin) = self.system.solve(steps) else { return Outcome::Unsolvable(Proof::Exhaustion) };
        let meter = Meter::new(budget);
        let floor = least_presses(&self.system.wiring, steps);
        if self.kernel.is_none() {
            self.kernel = Kernel::new(&self.system, &meter).ok();
        }
        Outcome::Solved(match &self.kernel {
            Some(kernel) => search::lightest(kernel, &origin, floor, &meter),
            None => Solution::new(presses(&origin), floor),
        })
    }

    /// The proof that `steps` cannot be made, even with any multiple of `leeway` added to them.
    pub fn refute(&self, steps: &[u8], leeway: Option<&[u8]>, budget: Budget<'_>) -> Outcome {
        let Ok(Some(weights)) = self.system.weights(steps, leeway, &Meter::new(budget)) else {
            return Outcome::Unknown;
        };
        let weighted = (0..).zip(weights).filter(|&(_, weight)| weight > 0);
        let weights = weighted.map(|(cell, weight)| (Cell::new(cell), weight.into())).collect();
        Outcome::Unsolvable(Proof::Sum { weights, modulus: self.system.modulus.get().into() })
    }
}

/// How many steps each cell of a board of colours must go. `common` is the colour to reach if any one will do.
pub(super) fn steps_to_goal(problem: &Problem, common: Value) -> Vec<u8> {
    problem.wiring().cells().map(|cell| problem.steps_to_goal(cell, common) as u8).collect()
}

/// A lower bound that needs no elimination: a press moves only so many cells, and each by one step.
pub(super) fn least_presses(wiring: &Wiring, steps: &[u8]) -> u64 {
    let widest = wiring.buttons().map(|button| wiring.cells_of(button).len()).max().unwrap_or(0).max(1);
    let all: u64 = steps.iter().map(|&steps| u64::from(steps)).sum();
    let furthest = steps.iter().max().map_or(0, |&steps| u64::from(steps));
    all.div_ceil(widest as u64).max(furthest)
}

fn presses(counts: &[u8]) -> Presses {
    counts.iter().map(|&count| u64::from(count)).collect::<Vec<_>>().into()
}
