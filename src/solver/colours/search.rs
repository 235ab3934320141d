//! The lightest solution: branch and bound through the kernel, in turns with guessing.
//!
//! Each group has a table of what its buttons cost at each shift, over the least that they can. Turns are measured in
//! work and not in time, so a proven solution is the same on every run.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::echelon::{BYTES_PER_WORK, Echelon};
use super::kernel::{Component, Kernel, Member};
use super::{Modulus, presses};
use crate::puzzle::Colours;
use crate::solver::Solution;
use crate::solver::meter::{Meter, Spent, Work};

/// The work of one component's turn at branching.
const TURN: Work = 1 << 20;
/// Branching gets this many times the work of guessing.
const BRANCHING_PER_GUESSING: Work = 4;
/// A component with no more solutions than this is searched in one pass.
const FEW_SOLUTIONS: u64 = 1 << 24;

type Costs = [u32; Colours::MOST.count() as usize];

/// The lightest solution that differs from `origin` by the kernel. None has fewer presses than `floor`.
pub fn lightest(kernel: &Kernel, origin: &[u8], floor: u64, meter: &Meter<'_>) -> Solution {
    let modulus = kernel.modulus;
    let mut searches: Vec<Search<'_>> =
        kernel.components.iter().map(|each| Search::new(each, origin, modulus)).collect();
    let solution = |searches: &[Search<'_>]| {
        let mut counts = origin.to_vec();
        for search in searches {
            search.apply(&mut counts);
        }
        let presses = presses(&counts);
        let doubt: u64 = searches.iter().map(|search| u64::from(search.best_cost - search.bound)).sum();
        let lower_bound = floor.max(presses.total() - doubt);
        Solution::new(presses, lower_bound)
    };
    let standing =
        |searches: &[Search<'_>]| searches.iter().map(|each| (each.best_cost, each.bound)).collect::<Vec<_>>();
    let mut best = solution(&searches);
    while !best.is_proven() {
        let before = standing(&searches);
        let round = take_turns(&mut searches, meter);
        if standing(&searches) != before {
            best = solution(&searches);
            meter.budget.report(|| best.clone());
        }
        if round.is_err() {
            break;
        }
    }
    best
}

fn take_turns(searches: &mut [Search<'_>], meter: &Meter<'_>) -> Result<(), Spent> {
    for search in searches {
        search.take_turn(meter)?;
    }
    Ok(())
}

/// The search of one component.
struct Search<'a> {
    component: &'a Component,
    modulus: Modulus,
    costs: Vec<Costs>,
    /// The shift of each group in the lightest solution so far.
    best: Vec<u8>,
    best_cost: u32,
    /// No solution costs less.
    bound: u32,
    pass: Pass,
    random: Xoshiro256PlusPlus,
    branching_work: Work,
    guessing_work: Work,
}

/// A walk through every solution that costs less than `ceiling`, which can stop and go on.
///
/// Going back up needs no undoing: what deeper levels have added shifts no group that is settled higher up, and from
/// wherever they left off they will again try all their multiples.
struct Pass {
    ceiling: u32,
    /// How far this ceiling is above the last.
    rise: u32,
    shifts: Vec<u8>,
    /// From the top level to the current one.
    path: Vec<Branch>,
    work: Work,
    work_of_last: Work,
}

struct Branch {
    untried: u8,
    /// The cost of the groups settled above.
    cost: u32,
}

impl<'a> Search<'a> {
    fn new(component: &'a Component, origin: &[u8], modulus: Modulus) -> Self {
        let costs = component.groups.iter().enumerate().map(|(group, members)| {
            // Every shift that a group can have is a multiple of this.
            let divisors = component.levels.iter().map(|level| level.pattern[group]);
            let divides_all =
                |&stride: &u8| modulus.get().is_multiple_of(stride) && divisors.clone().all(|by| by % stride == 0);
            let stride = (2..modulus.get()).rev().find(divides_all).unwrap_or(1);
            costs(members, origin, stride, modulus)
        });
        let costs: Vec<Costs> = costs.collect();
        let best = vec![0; costs.len()];
        let best_cost = cost(&costs, &best);
        let solutions = component.levels.iter().fold(1u64, |count, level| count.saturating_mul(level.order.into()));
        let ceiling = if solutions <= FEW_SOLUTIONS { best_cost } else { 1 };
        let path = vec![Branch { untried: component.levels[0].order, cost: 0 }];
        let pass = Pass { ceiling, rise: 1, shifts: best.clone(), path, work: 0, work_of_last: 0 };
        let random = Xoshiro256PlusPlus::seed_from_u64(0);
        Self { component, modulus, costs, best, best_cost, bound: 0, pass, random, branching_work: 0, guessing_work: 0 }
    }

    /// Shifts the counts of the origin to those of the best solution.
    fn apply(&self, counts: &mut [u8]) {
        for (members, &shift) in self.component.groups.iter().zip(&self.best) {
            for &Member { button, factor } in members {
                counts[button] = self.modulus.add(counts[button], self.modulus.multiply(factor, shift));
            }
        }
    }

    fn is_proven(&self) -> bool {
        self.bound == self.best_cost
    }

    fn take_turn(&mut self, meter: &Meter<'_>) -> Result<(), Spent> {
        let start = meter.work();
        while !self.is_proven() && meter.work() - start < TURN {
            self.branch(meter)?;
        }
        self.branching_work += meter.work() - start;
        while !self.is_proven() && self.guessing_work * BRANCHING_PER_GUESSING < self.branching_work {
            let start = meter.work();
            self.guess(meter)?;
            self.guessing_work += meter.work() - start;
        }
        Ok(())
    }

    /// Tries the next multiple of the current level's pattern.
    #[inline]
    fn branch(&mut self, meter: &Meter<'_>) -> Result<(), Spent> {
        let pass = &mut self.pass;
        let depth = pass.path.len();
        let Some(branch) = pass.path.last_mut() else {
            self.start_next_pass();
            return Ok(());
        };
        if branch.untried == 0 {
            pass.path.pop();
            return Ok(());
        }
        branch.untried -= 1;
        let level = &self.component.levels[depth - 1];
        let unsettled = level.settles.start..;
        self.modulus.add_row(&mut pass.shifts[unsettled.clone()], &level.pattern[unsettled.clone()]);
        let cost = branch.cost + cost(&self.costs[level.settles.clone()], &pass.shifts[unsettled.clone()]);
        let work = 8 + level.settles.len() + pass.shifts[unsettled].len() / BYTES_PER_WORK;
        if cost < pass.ceiling.min(self.best_cost) {
            match self.component.levels.get(depth) {
                Some(next) => pass.path.push(Branch { untried: next.order, cost }),
                None => {
                    self.best.copy_from_slice(&pass.shifts);
                    self.best_cost = cost;
                }
            }
        }
        pass.work += work as Work;
        meter.charge(work)
    }

    /// A finished pass proves its ceiling. The next rises by enough to take a few times the work.
    fn start_next_pass(&mut self) {
        let pass = &mut self.pass;
        self.bound = pass.ceiling.min(self.best_cost);
        if pass.work < 2 * pass.work_of_last {
            pass.rise = pass.rise.saturating_mul(2);
        } else if pass.work > 8 * pass.work_of_last {
            pass.rise = pass.rise.div_ceil(2);
        }
        pass.ceiling = pass.ceiling.saturating_add(pass.rise);
        pass.work_of_last = std::mem::take(&mut pass.work);
        pass.path.push(Branch { untried: self.component.levels[0].order, cost: 0 });
    }

    /// Gives a random choice of groups their cheapest shifts, which fixes all the others, and goes downhill from there.
    fn guess(&mut self, meter: &Meter<'_>) -> Result<(), Spent> {
        let modulus = self.modulus;
        let mut groups: Vec<usize> = (0..self.costs.len()).collect();
        groups.shuffle(&mut self.random);
        meter.charge(8 * groups.len())?;
        let patterns = self.component.levels.iter().map(|level| level.pattern.clone()).collect();
        let rows = Echelon::new(patterns, groups, modulus, meter)?.reduced(modulus, meter)?;

        let mut shifts = self.best.clone();
        for row in &rows {
            let shift_after = |times| modulus.add(shifts[row.column], modulus.multiply(row.pivot(), times));
            let cost_after = |&times: &u8| self.costs[row.column][usize::from(shift_after(times))];
            let times = (0..row.order(modulus)).min_by_key(cost_after).unwrap_or(0);
            modulus.add_multiple(&mut shifts, &row.entries, times);
        }
        let mut least = cost(&self.costs, &shifts);
        let mut fruitless = 0;
        for row in rows.iter().cycle() {
            if least < self.best_cost {
                self.best.copy_from_slice(&shifts);
                self.best_cost = least;
            }
            if fruitless == rows.len() {
                break;
            }
            fruitless += 1;
            let mut trial = shifts.clone();
            for _ in 1..modulus.get() {
                meter.charge(8 + trial.len())?;
                modulus.add_row(&mut trial, &row.entries);
                let cost = cost(&self.costs, &trial);
                if cost < least {
                    shifts.copy_from_slice(&trial);
                    least = cost;
                    fruitless = 0;
                }
            }
        }
        Ok(())
    }
}

/// What a group costs at each shift that is a multiple of `stride`, over the least of those.
fn costs(members: &[Member], origin: &[u8], stride: u8, modulus: Modulus) -> Costs {
    let shifts = (0..modulus.get()).step_by(stride.into());
    let mut costs = Costs::default();
    for shift in shifts.clone() {
        let count = |member: &Member| modulus.add(origin[member.button], modulus.multiply(member.factor, shift));
        costs[usize::from(shift)] = members.iter().map(|member| u32::from(count(member))).sum();
    }
    let least = shifts.map(|shift| costs[usize::from(shift)]).min().unwrap_or(0);
    costs.map(|cost| cost.saturating_sub(least))
}

#[inline]
fn cost(costs: &[Costs], shifts: &[u8]) -> u32 {
    costs.iter().zip(shifts).map(|(costs, &shift)| costs[usize::from(shift)]).sum()
}
