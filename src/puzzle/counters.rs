//! Part 2 of a machine.

use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::{MAX_COUNTER, Problem, PuzzleError, Value, Wiring};

/// A target for each counter. Those of the puzzle's own machines allocate nothing.
pub(crate) type Targets = SmallVec<[Value; 10]>;

/// The counters behind the lights of a machine.
#[derive(Clone, Debug)]
pub(super) struct Counters {
    targets: Targets,
    /// Made when first needed. Solving takes only the targets, and less time than making this.
    problem: OnceLock<Box<Problem>>,
}

impl Counters {
    #[inline]
    pub fn new(wiring: &Wiring, targets: Targets) -> Result<Self, PuzzleError> {
        if targets.len() != wiring.cell_count() {
            return Err(PuzzleError::CounterCount { lights: wiring.cell_count(), counters: targets.len() });
        }
        if targets.iter().any(|&target| target > MAX_COUNTER) {
            return Err(PuzzleError::CounterTooHigh);
        }
        Ok(Self { targets, problem: OnceLock::new() })
    }

    pub fn targets(&self) -> &[Value] {
        &self.targets
    }

    /// The problem on the `wiring` that the counters were made for.
    pub fn problem(&self, wiring: &Arc<Wiring>) -> &Problem {
        self.problem.get_or_init(|| Box::new(Problem::counting(Arc::clone(wiring), &self.targets)))
    }
}

impl PartialEq for Counters {
    fn eq(&self, other: &Self) -> bool {
        self.targets == other.targets
    }
}

impl Eq for Counters {}
