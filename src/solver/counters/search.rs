//! The general method: branch and bound on the coordinates of a reduced lattice basis, after Lenstra.
//!
//! A few cuts come first, because they settle loosely linked groups of counters one after another, where branching
//! would multiply them.
//!
//! An *attempt* then looks for solutions within a cap on the total. It fixes one coordinate after another, and abandons
//! a branch when the relaxation has nothing left under the cap. An attempt that runs to its end proves that nothing
//! within the cap was missed.
//!
//! A tight cap makes for a short proof and a loose one for an easy find, so each *round* tries several. Early rounds
//! use few branches and only the cheapest parameters. Often that finds a solution that meets the lower bound, and most
//! of a wide machine is never looked at.

use std::collections::VecDeque;

use dashu_int::IBig;
use dashu_int::ops::BitTest;

use super::lattice::Lattice;
use super::progress::Progress;
use super::reduction::Guide;
use super::tableau::Tableau;
use crate::puzzle::Wiring;
use crate::solver::meter::{Meter, Spent};

/// So many values of one coordinate show that the basis does not suit this branch, which then gets its own.
const MAX_SIBLINGS: usize = 16;
/// Cuts that succeed at all take about one for each counter, and at most so many more.
const SPARE_CUTS: usize = 8;
/// Cuts that lengthen the denominator by more than this rarely succeed.
const MAX_GROWTH_BITS: usize = 6;

/// Where a search stands between its rounds.
pub(super) struct Rounds {
    /// The most cuts before branching.
    pub max_cuts: usize,
    /// The relaxation, once it is known.
    root: Option<Tableau>,
    effort: Effort,
}

impl Rounds {
    pub fn new(targets: &[u64]) -> Self {
        Self { max_cuts: targets.len() + SPARE_CUTS, root: None, effort: Effort::FIRST }
    }

    /// Makes the relaxation and its cuts, or else the next round. What the meter interrupts is done anew next time.
    pub fn advance(
        &mut self,
        wiring: &Wiring,
        targets: &[u64],
        progress: &mut Progress,
        meter: &Meter<'_>,
    ) -> Result<(), Spent> {
        let cap = targets.iter().sum();
        let mut search = Search { meter, progress, cap, branches_left: 0 };
        if let Some(root) = &self.root {
            search.round(root, self.effort)?;
            self.effort = self.effort.raised();
        } else if let Some(root) = Tableau::relax(wiring, targets, cap, meter)? {
            search.trim(root.clone(), self.max_cuts)?;
            self.root = Some(root);
        } else {
            progress.settle(meter.budget);
        }
        Ok(())
    }
}

/// Why a search stops early.
enum Halt {
    BudgetSpent,
    /// One attempt has used its share of branches.
    OutOfBranches,
}

impl From<Spent> for Halt {
    fn from(_: Spent) -> Self {
        Self::BudgetSpent
    }
}

/// What each attempt of a round may use.
#[derive(Clone, Copy)]
struct Effort {
    dimension: usize,
    branches: u64,
}

impl Effort {
    const FIRST: Self = Self { dimension: 18, branches: 100 };

    fn raised(self) -> Self {
        Self { dimension: self.dimension.saturating_add(self.dimension / 2), branches: self.branches.saturating_mul(3) }
    }
}

struct Search<'a> {
    meter: &'a Meter<'a>,
    progress: &'a mut Progress,
    /// The cap of the attempt under way.
    cap: u64,
    branches_left: u64,
}

impl Search<'_> {
    /// Tries the tightest cap, then the loosest, then closes in from both sides on where solutions begin.
    fn round(&mut self, root: &Tableau, effort: Effort) -> Result<(), Spent> {
        let base = self.progress.lower_bound();
        // Caps that are less than so far above the base have yielded all that they will with this effort.
        let mut near = 0;
        for attempts in 0.. {
            if self.progress.is_settled() {
                break;
            }
            let best_before = self.progress.too_many();
            let far = best_before - 1 - base;
            let distance = match attempts {
                0 => 0,
                1 => far,
                _ if far >= 2 * near => (u128::from(near) * u128::from(far)).isqrt() as u64,
                _ => break,
            };
            match self.attempt(root.clone(), base + distance, effort) {
                Err(Halt::OutOfBranches) if self.progress.too_many() < best_before => {}
                Ok(()) | Err(Halt::OutOfBranches) => near = distance + 1,
                Err(Halt::BudgetSpent) => return Err(Spent),
            }
            if base + near >= self.progress.too_many() {
                break;
            }
        }
        Ok(())
    }

    /// Raises the lower bound with cuts, for as long as they look like reaching a whole corner.
    fn trim(&mut self, mut tableau: Tableau, max_cuts: usize) -> Result<(), Spent> {
        self.progress.raise_bound(tableau.lower_bound(), self.meter.budget);
        let max_bits = tableau.denominator().bit_len() + MAX_GROWTH_BITS;
        for _ in 0..max_cuts {
            if tableau.denominator().bit_len() > max_bits || !self.needs_branching(&mut tableau) {
                break;
            }
            let bound = if tableau.cut(self.meter)? { tableau.lower_bound() } else { self.progress.too_many() };
            self.progress.raise_bound(bound, self.meter.budget);
        }
        Ok(())
    }

    /// Looks for solutions of at most `cap` presses, and raises the lower bound if it has looked everywhere.
    fn attempt(&mut self, mut tableau: Tableau, cap: u64, effort: Effort) -> Result<(), Halt> {
        self.cap = cap;
        self.branches_left = effort.branches;
        tableau.cap_at(cap);
        tableau.drop_unaffordable();
        if tableau.dimension() <= effort.dimension {
            self.explore(tableau)?;
        } else if Lattice::of(&tableau, self.meter)?.is_some() {
            tableau.keep_cheapest(effort.dimension);
            return self.explore(tableau);
        }
        self.progress.raise_bound(cap + 1, self.meter.budget);
        Ok(())
    }

    /// Applies the cap to `tableau`, and records its corner if that is whole. Returns whether it may hold better.
    fn needs_branching(&mut self, tableau: &mut Tableau) -> bool {
        if self.progress.is_settled() || !tableau.cap_at(self.cap.min(self.progress.too_many() - 1)) {
            return false;
        }
        let Some(presses) = tableau.whole_corner() else { return true };
        self.progress.offer(presses, self.meter.budget);
        false
    }

    /// Searches all of `tableau`, in coordinates chosen for it.
    fn explore(&mut self, mut tableau: Tableau) -> Result<(), Halt> {
        if !self.needs_branching(&mut tableau) {
            return Ok(());
        }
        tableau.drop_unaffordable();
        let Some(mut lattice) = Lattice::of(&tableau, self.meter)? else { return Ok(()) };
        let guide = Guide::reduce(&mut lattice, &tableau, self.meter)?;
        let tableau = tableau.with_coordinates(&lattice.origin, &lattice.basis, self.meter)?;
        self.branch(tableau, &guide, &mut Vec::new())
    }

    /// Tries every value of the last coordinate that `tableau` allows. `chosen` holds those fixed before it.
    fn branch(&mut self, mut tableau: Tableau, guide: &Guide, chosen: &mut Vec<IBig>) -> Result<(), Halt> {
        if !self.needs_branching(&mut tableau) {
            return Ok(());
        }
        let central = guide.suggest(chosen);
        self.descend(&tableau, central.clone(), guide, chosen)?;

        // The bound only worsens away from the corner, so each direction ends at its first impossible value.
        let below = tableau.last_value();
        let mut directions = VecDeque::from([(&below + 1, 1), (below, -1)]);
        let mut siblings = 0;
        while let Some((value, step)) = directions.pop_front()
            && self.needs_branching(&mut tableau)
        {
            siblings += 1;
            if siblings > MAX_SIBLINGS && !chosen.is_empty() {
                return self.explore(tableau.without_coordinates());
            }
            if value == central || self.descend(&tableau, value.clone(), guide, chosen)? {
                directions.push_back((value + step, step));
            }
        }
        Ok(())
    }

    /// Searches the branch in which the last coordinate is `value`. Returns whether its relaxation has any solution.
    fn descend(&mut self, parent: &Tableau, value: IBig, guide: &Guide, chosen: &mut Vec<IBig>) -> Result<bool, Halt> {
        self.branches_left = self.branches_left.checked_sub(1).ok_or(Halt::OutOfBranches)?;
        let mut tableau = parent.clone();
        let is_possible = tableau.fix_last(&value, self.meter)? && tableau.restore(self.meter)?;
        if is_possible {
            chosen.push(value);
            self.branch(tableau, guide, chosen)?;
            chosen.pop();
        }
        Ok(is_possible)
    }
}
