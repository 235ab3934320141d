//! Counts work, so that the clock is read seldom and a small job never reads it at all.

use std::cell::Cell;

use super::Budget;

/// An amount of work, where adding one word or following one link is about 1.
pub type Work = u64;

/// The work between two looks at the budget: about a millisecond's.
pub const WORK_PER_CHECK: Work = 1 << 20;

/// The budget ran out.
#[derive(Debug)]
pub struct Spent;

/// A budget and the work done on it.
pub struct Meter<'a> {
    pub budget: Budget<'a>,
    /// The work that one operation stands for.
    weight: Work,
    work: Cell<Work>,
    next_check: Cell<Work>,
    /// The work after which the meter acts as if the budget were spent.
    limit: Work,
}

impl<'a> Meter<'a> {
    /// A meter for operations on words.
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, weight: 1, work: Cell::new(0), next_check: Cell::new(WORK_PER_CHECK), limit: Work::MAX }
    }

    /// A meter for operations on big integers, each counted as if they were the longest that occur.
    pub fn for_big_integers(budget: Budget<'a>) -> Self {
        Self { weight: 2048, ..Self::new(budget) }
    }

    /// The same meter, which also stops after about so many operations.
    pub fn limited_to(self, operations: usize) -> Self {
        Self { limit: self.weight.saturating_mul(operations as Work), ..self }
    }

    /// The work done so far.
    pub fn work(&self) -> Work {
        self.work.get()
    }

    /// Accounts for so many operations, and fails if it is time to look at the budget and that is spent.
    #[inline]
    pub fn charge(&self, operations: usize) -> Result<(), Spent> {
        self.work.update(|work| work.saturating_add(self.weight.saturating_mul(operations as Work)));
        if self.work() >= self.next_check.get() {
            if self.work() > self.limit || self.budget.is_spent() {
                return Err(Spent);
            }
            self.next_check.set(self.work().saturating_add(WORK_PER_CHECK));
        }
        Ok(())
    }
}
