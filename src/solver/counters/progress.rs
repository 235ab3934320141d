//! What is known so far of a machine's fewest presses, from whichever method.

use crate::puzzle::Presses;
use crate::solver::{Budget, Solution};

/// The best solution and the best bound, which close in on each other.
pub(super) struct Progress {
    best: Option<Presses>,
    lower_bound: u64,
    too_many: u64,
}

impl Progress {
    pub fn new(targets: &[u64]) -> Self {
        // A press that is of any use raises some counter.
        Self { best: None, lower_bound: 0, too_many: targets.iter().sum::<u64>() + 1 }
    }

    pub fn solution(&self) -> Option<Solution> {
        self.best.clone().map(|presses| Solution::new(presses, self.lower_bound))
    }

    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// The least total that is of no interest: that of the best solution, if there is one.
    pub fn too_many(&self) -> u64 {
        self.too_many
    }

    /// Whether the best solution is proven, or it is proven that there is none.
    pub fn is_settled(&self) -> bool {
        self.lower_bound >= self.too_many
    }

    pub fn is_unsolvable(&self) -> bool {
        self.is_settled() && self.best.is_none()
    }

    /// Keeps a solution if it is the best so far.
    pub fn offer(&mut self, presses: Presses, budget: Budget<'_>) {
        if presses.total() < self.too_many {
            self.too_many = presses.total();
            self.best = Some(presses);
            self.report(budget);
        }
    }

    /// Notes that no solution but the best has fewer than `bound` presses.
    pub fn raise_bound(&mut self, bound: u64, budget: Budget<'_>) {
        let bound = bound.min(self.too_many);
        if bound > self.lower_bound {
            self.lower_bound = bound;
            self.report(budget);
        }
    }

    /// Notes that there is no solution better than the best.
    pub fn settle(&mut self, budget: Budget<'_>) {
        self.raise_bound(self.too_many, budget);
    }

    fn report(&self, budget: Budget<'_>) {
        if let Some(solution) = self.solution() {
            budget.report(|| solution);
        }
    }
}
