//! A long file of easy puzzles, solved on every core.
//!
//! That will do only if each answer is proven at once. Any other needs a time limit, progress or a note, and so the file
//! is left to be solved in order.

use std::ops::Range;
use std::thread;
use std::time::Duration;

use super::selection::Selection;
use crate::puzzle::Part;
use crate::solver::{Budget, Outcome, Solution, Solver};

/// Fewer puzzles than this are solved sooner than a thread starts.
const LEAST_SHARE: usize = 500;

/// Has `add` gather the outcomes of each core's share of the puzzles, given with their indices. The shares are in order.
pub fn gather<T: Default + Send>(
    selection: &Selection,
    part: Part,
    add: impl Fn(&mut T, usize, &Outcome) + Sync,
) -> Option<Vec<T>> {
    let Range { start, end } = selection.indices;
    if end - start < 2 * LEAST_SHARE {
        return None;
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = (end - start).div_ceil(cores).max(LEAST_SHARE);
    let solve_share = |first: usize| {
        let mut solver = Solver::default();
        let budget = Budget::within(Duration::ZERO);
        let mut gathered = T::default();
        for index in first..end.min(first + share) {
            let outcome = solver.solve(&selection.document.entries[index].puzzle, part, budget).ok()?.outcome;
            if !outcome.solution().is_some_and(Solution::is_proven) {
                return None;
            }
            add(&mut gathered, index, &outcome);
        }
        Some(gathered)
    };
    thread::scope(|scope| {
        let spawn = |first| thread::Builder::new().spawn_scoped(scope, move || solve_share(first));
        let others: Vec<_> = (start..end).step_by(share).skip(1).map(spawn).collect();
        let mut shares = vec![solve_share(start)];
        for other in others {
            shares.push(other.ok()?.join().ok()?);
        }
        shares.into_iter().collect()
    })
}
