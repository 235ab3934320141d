//! Counts work, so that the clock is read seldom and a small job never reads it at all.

use crate::solver::Budget;

/// An amount of work, where adding one word or following one link is about 1.
pub type Work = u64;

/// The work between two looks at the budget: about a millisecond's.
pub const WORK_PER_CHECK: Work = 1 << 20;

/// The budget ran out.
#[derive(Debug)]
pub struct Spent;

/// A budget and the work done on it.
pub struct Meter<'a> {
    budget: Budget<'a>,
    work: Work,
    next_check: Work,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, work: 0, next_check: WORK_PER_CHECK }
    }

    /// The work done so far.
    pub fn work(&self) -> Work {
        self.work
    }

    /// Accounts for `work`, and fails if it is time to look at the budget and that is spent.
    #[inline]
    pub fn charge(&mut self, work: usize) -> Result<(), Spent> {
        self.work = self.work.saturating_add(work as Work);
        if self.work >= self.next_check {
            if self.budget.is_spent() {
                return Err(Spent);
            }
            self.next_check = self.work.saturating_add(WORK_PER_CHECK);
        }
        Ok(())
    }
}
