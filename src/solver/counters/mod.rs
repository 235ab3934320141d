//! Fewest presses for a machine's counters: minimise Σx subject to A·x = b over the non-negative integers.
//!
//! The two exact methods start from the *relaxation*, in which presses may be fractions, and use only integers.
//!
//! - [`cuts`] trims fractional corners off the relaxation until a whole one is best. It works in a few vector registers
//!   and settles a machine of the usual size in under a microsecond, but it may give up.
//! - [`search`] takes whatever is left, with integers of any size. The [`equations`] yield the relaxation as a
//!   [`tableau`], and that the [`lattice`] of whole solutions. The search branches on a [`reduction`] of the lattice's
//!   basis, so that large targets do not lengthen it.
//!
//! The [`schedule`] gives the search one component of a machine at a time. Where that is slow, [`rounding`] in floating
//! point suggests solutions and a bound, which are checked in integers.
//!
//! `docs/internals/solver-counters.md` has the longer account.

mod cuts;
mod equations;
mod lattice;
mod progress;
mod reduction;
mod rounding;
mod schedule;
mod search;
mod tableau;
#[cfg(test)]
mod tests;

use super::{Budget, Outcome, SolveError};
use crate::puzzle::Wiring;

/// The most counters, and the most buttons, that a machine may have.
const MAX_SIZE: usize = 256;

/// Fewest presses that raise each counter from 0 to exactly its target. There is one target for each cell, and none is
/// above [`MAX_COUNTER`](crate::puzzle::MAX_COUNTER).
#[inline]
pub(crate) fn fewest(wiring: &Wiring, targets: &[u64], budget: Budget<'_>) -> Result<Outcome, SolveError> {
    check_size(wiring)?;
    Ok(cuts::fewest(wiring, targets).unwrap_or_else(|| schedule::fewest(wiring, targets, budget)))
}

/// Refuses a machine with too many counters or buttons.
pub(crate) fn check_size(wiring: &Wiring) -> Result<(), SolveError> {
    if wiring.cell_count().max(wiring.button_count()) > MAX_SIZE { Err(SolveError::MachineTooLarge) } else { Ok(()) }
}
