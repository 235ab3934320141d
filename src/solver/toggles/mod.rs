//! Fewest presses over GF(2), where a second press undoes the first.
//!
//! `peeling` and `exchange` eliminate a wiring once, into a `system`. For any position that yields a witness
//! that there is no solution, or else the `coset` of all solutions, in which `search` finds the lightest.
//! `small` does the same in single words. `docs/solver-toggles.md` gives an overview of the methods.

mod bits;
mod coset;
mod cover;
mod exchange;
mod explore;
mod mirror;
pub(super) mod peeling;
mod search;
mod small;
mod split;
mod sweep;
mod system;
mod table;
#[cfg(test)]
mod tests;
mod walk;
mod walsh;

use std::sync::Arc;

use coset::{Coset, NullSpace};
use peeling::Peeling;
pub(crate) use small::fewest_if_small;
use system::System;

use super::meter::Meter;
use super::{Budget, Outcome, Solution, SolveError};
use crate::puzzle::{ButtonSet, CellSet, Wiring};

/// A wiring made ready for solving. It is made once, and then serves every position on that wiring.
pub struct Elimination {
    system: System,
    null: NullSpace,
}

impl Elimination {
    /// Eliminates `wiring`, or returns `None` if the budget runs out first. A small wiring is always finished.
    ///
    /// # Errors
    /// [`SolveError::TooDense`] if more than 16,384 unknowns, and as many equations, are left after peeling.
    pub fn new(wiring: &Arc<Wiring>, budget: Budget<'_>) -> Result<Option<Self>, SolveError> {
        let meter = Meter::new(budget);
        let eliminated = System::new(Arc::clone(wiring), Peeling::new(wiring)?, &meter)
            .and_then(|system| Ok(Self { null: system.null_space(&meter)?, system }));
        Ok(eliminated.ok())
    }

    /// The most buttons of which none can be replaced by others.
    pub fn rank(&self) -> usize {
        self.null.basic.len()
    }

    /// The number of buttons less the rank. A position that can be solved has 2 to this power solutions.
    pub fn nullity(&self) -> usize {
        self.null.free.len()
    }

    /// The fewest presses that flip exactly the `wrong` cells, or a witness that none do.
    ///
    /// The outcome is never unknown: if the budget runs out, it is the best solution so far with a lower bound. A
    /// proven solution is the same on every run and every machine.
    ///
    /// # Panics
    /// If `wrong` has a cell that the wiring does not.
    pub fn fewest(&self, wrong: &CellSet, budget: Budget<'_>) -> Outcome {
        match self.system.solve(wrong) {
            Ok(origin) => Outcome::Solved(search::lightest(self.system.wiring(), wrong, &self.null, &origin, budget)),
            Err(witness) => Outcome::Unsolvable { witness: Some(witness) },
        }
    }

    /// Like [`fewest`](Self::fewest) among the solutions that press none of `avoid`, if there are any.
    pub(crate) fn fewest_avoiding(&self, wrong: &CellSet, avoid: &ButtonSet, budget: Budget<'_>) -> Option<Solution> {
        let origin = self.system.solve(wrong).ok()?;
        let Coset { null, origin } = Coset { null: self.null.clone(), origin }.avoiding(avoid)?;
        Some(search::lightest(self.system.wiring(), wrong, &null, &origin, budget))
    }
}
