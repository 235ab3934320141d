//! How long a search may run, and who hears of its progress.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Solution;

/// When a search must stop. It then returns the best that it has, which says whether it is proven.
#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    deadline: Option<Instant>,
    cancel: Option<&'a AtomicBool>,
    observer: Option<&'a (dyn Fn(&Solution) + Sync)>,
}

impl<'a> Budget<'a> {
    /// Search until the answer is proven, however long that takes.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Search for at most `limit` from now.
    pub fn within(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::default() }
    }

    /// The same cancellation and observer, with a time limit that starts now.
    #[must_use]
    pub(crate) fn ending_in(self, limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..self }
    }

    /// Also stop once `flag` is set, by any thread.
    #[must_use]
    pub fn cancelled_by(self, flag: &'a AtomicBool) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Tell `observer` of each better solution or bound during a long search. A quick one may tell it nothing.
    #[must_use]
    pub fn observed_by(self, observer: &'a (dyn Fn(&Solution) + Sync)) -> Self {
        Self { observer: Some(observer), ..self }
    }

    /// One of so many equal shares of the time that is left.
    pub(crate) fn share(self, shares: usize) -> Self {
        let now = Instant::now();
        let shares = u32::try_from(shares).unwrap_or(u32::MAX).max(1);
        Self { deadline: self.deadline.map(|deadline| now + deadline.saturating_duration_since(now) / shares), ..self }
    }

    /// Whether the search must stop now.
    pub(crate) fn is_spent(&self) -> bool {
        self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Passes on an improvement, which is only built if someone listens.
    pub(crate) fn report(&self, solution: impl FnOnce() -> Solution) {
        if let Some(observer) = self.observer {
            observer(&solution());
        }
    }
}
