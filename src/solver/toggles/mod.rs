//! Fewest presses over GF(2), where a second press undoes the first.
//!
//! `peeling` and `exchange` eliminate a wiring once, into a `system` for each `block`. For any position that yields a
//! witness that there is no solution, or else the `coset` of all solutions, in which `search` finds the lightest.
//! `small` does the same in single words and `medium` in vector registers. `listing` numbers the solutions if they are few.
//! `docs/internals/solver-toggles.md` gives an overview of the methods.

mod bits;
mod block;
mod coset;
mod cover;
mod exchange;
mod explore;
mod listing;
pub(super) mod medium;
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

use bits::Word;
use block::Block;
use coset::{Coset, NullSpace};
pub(super) use listing::Listing;
use peeling::Stop;
pub(crate) use small::SmallElimination;

use super::{Budget, Outcome, Proof, Solution, SolveError};
use crate::puzzle::{ButtonSet, CellSet, Wiring};

/// A wiring made ready for solving. It is made once, and then serves every position on that wiring.
pub struct Elimination {
    wiring: Arc<Wiring>,
    blocks: Vec<Block>,
}

impl Elimination {
    /// Eliminates `wiring`, or returns `None` if the budget runs out first. A small wiring is always finished.
    ///
    /// # Errors
    /// [`SolveError::TooDense`] if more than 16,384 unknowns, and as many equations, are left in one component
    /// after peeling.
    pub fn new(wiring: &Arc<Wiring>, budget: Budget<'_>) -> Result<Option<Self>, SolveError> {
        match Block::all_of(wiring, budget) {
            Ok(blocks) => Ok(Some(Self { wiring: Arc::clone(wiring), blocks })),
            Err(Stop::BudgetSpent) => Ok(None),
            Err(Stop::TooDense) => Err(SolveError::TooDense),
        }
    }

    /// The most buttons of which none can be replaced by others.
    #[cfg(test)]
    pub fn rank(&self) -> usize {
        self.blocks.iter().map(|block| block.null.basic.len()).sum()
    }

    /// The number of buttons less the rank. A position that can be solved has 2 to this power solutions.
    pub fn nullity(&self) -> usize {
        self.blocks.iter().map(|block| block.null.free.len()).sum()
    }

    /// The fewest presses that flip exactly the `wrong` cells, or a witness that none do.
    ///
    /// The outcome is never unknown: if the budget runs out, it is the best solution so far with a lower bound. A
    /// proven solution is the same on every run and every machine.
    ///
    /// # Panics
    /// If `wrong` has a cell that the wiring does not.
    pub fn fewest(&self, wrong: &CellSet, budget: Budget<'_>) -> Outcome {
        match self.origins(wrong) {
            Ok(origins) => Outcome::Solved(search::lightest(&self.wiring, wrong, &origins, budget)),
            Err(witness) => Outcome::Unsolvable(Proof::Parity(witness)),
        }
    }

    /// Like [`fewest`](Self::fewest) among the solutions that press none of `avoid`, if there are any.
    pub(crate) fn fewest_avoiding(&self, wrong: &CellSet, avoid: &ButtonSet, budget: Budget<'_>) -> Option<Solution> {
        let restrict = |(null, origin): (&NullSpace, _)| Coset { null: null.clone(), origin }.avoiding(avoid);
        let cosets: Vec<Coset> = self.origins(wrong).ok()?.into_iter().map(restrict).collect::<Option<_>>()?;
        let origins: Vec<_> = cosets.iter().map(|coset| (&coset.null, coset.origin.clone())).collect();
        Some(search::lightest(&self.wiring, wrong, &origins, budget))
    }

    /// Whether any presses flip exactly the `wrong` cells.
    pub(super) fn can_flip(&self, wrong: &CellSet) -> bool {
        self.origins(wrong).is_ok()
    }

    /// Each block's null space and its solution that presses no free button, or else a witness.
    fn origins(&self, wrong: &CellSet) -> Result<Vec<(&NullSpace, Vec<Word>)>, CellSet> {
        self.blocks.iter().map(|block| Ok((&block.null, block.solve(wrong)?))).collect()
    }
}
