//! Watching the budget from inner loops, without reading the clock at every step.

use std::cell::Cell;

use crate::solver::Budget;

/// Operations on big integers between two looks at the budget: about a millisecond where the integers are longest.
const INTERVAL: usize = 512;

/// Why a computation stops early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// The deadline has passed, or the search was cancelled.
    BudgetSpent,
    /// One attempt has used its share of branches.
    OutOfBranches,
}

/// Counts work against a [`Budget`].
pub(super) struct Meter<'a> {
    pub budget: Budget<'a>,
    unchecked: Cell<usize>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, unchecked: Cell::new(0) }
    }

    /// Counts so many operations, and fails if the budget is found to be spent.
    pub fn charge(&self, operations: usize) -> Result<(), Halt> {
        self.unchecked.set(self.unchecked.get() + operations);
        if self.unchecked.get() >= INTERVAL {
            self.unchecked.set(0);
            if self.budget.is_spent() {
                return Err(Halt::BudgetSpent);
            }
        }
        Ok(())
    }
}
