//! Counts work, so that the clock is read seldom and a small job never reads it at all.

use crate::solver::Budget;

/// The work between two looks at the budget: about a millisecond's.
pub const WORK_PER_CHECK: usize = 1 << 20;

/// The budget ran out.
#[derive(Debug)]
pub struct Spent;

/// A budget and the work done on it. The unit of work is roughly one word added or one link followed.
pub struct Meter<'a> {
    budget: Budget<'a>,
    unchecked: usize,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, unchecked: 0 }
    }

    /// Accounts for `work` that is about to be done.
    #[inline]
    pub fn charge(&mut self, work: usize) -> Result<(), Spent> {
        self.unchecked = self.unchecked.saturating_add(work);
        if self.unchecked >= WORK_PER_CHECK {
            if self.budget.is_spent() {
                return Err(Spent);
            }
            self.unchecked = 0;
        }
        Ok(())
    }
}
