//! Chooses and schedules the methods that find the lightest solution.
//!
//! The coset is [split](super::split) into components. A component is settled by an exact method, the
//! [transform](super::walsh) or the [table](super::table), whichever costs less. If that is costly, a fraction of its
//! cost first goes to [exploring](super::explore) and to [raising the bound](super::sweep). This gives good answers
//! early, and often the proof too. Where the exact method is out of reach, it simply goes on until the budget is spent.
//!
//! Turns are given by counted work, never by the clock, and only a lighter solution replaces the best. So every run
//! passes through the same solutions in the same order, and a budget only decides where it stops.

use std::cmp;

use super::bits::{WORD_BITS, Word, ones_of};
use super::coset::{Coset, NullSpace};
use super::explore::Explorer;
use super::split::Split;
use super::sweep::Sweep;
use super::walk::lightest_sum;
use super::{cover, table, walsh};
use crate::puzzle::{Button, ButtonSet, CellSet, Presses, Wiring};
use crate::solver::meter::{Meter, Spent, WORK_PER_CHECK, Work};
use crate::solver::{Budget, Solution};

/// Up to this dimension, walking through every solution is quicker than preparing for anything better.
pub const MAX_WALK_DIMENSION: usize = 8;
/// The exact method starts once the others have used its cost divided by this.
const TRIAL_SHARE: Work = 32;
/// Exploring gets this many times the work of raising the bound.
const EXPLORING_SHARE: Work = 3;

/// The lightest solution that can be found within `budget`. Each block of the wiring comes as its null space and its
/// *origin*, the solution that presses no free button.
pub fn lightest(wiring: &Wiring, wrong: &CellSet, blocks: &[(&NullSpace, Vec<Word>)], budget: Budget<'_>) -> Solution {
    if let [(null, origin)] = blocks
        && null.free.len() <= MAX_WALK_DIMENSION
    {
        let buttons = by_walking(null, origin);
        return solution(wiring, &buttons, buttons.len());
    }
    let with_free = |pressed: &ButtonSet| -> Vec<Button> {
        blocks.iter().flat_map(|(null, origin)| null.solution(origin, null.rows_of(pressed))).collect()
    };
    let floor = cover::lower_bound(wiring, wrong, &Meter::new(budget)).unwrap_or(usize::from(!wrong.is_empty()));
    let first = solution(wiring, &with_free(&ButtonSet::empty(wiring.button_count())), floor);
    if first.is_proven() {
        return first;
    }
    budget.report(|| first.clone());
    let Ok(guess) = cover::guess(wiring, wrong, &Meter::new(budget)) else { return first };
    let guessed = solution(wiring, &with_free(&guess), floor);
    if guessed.is_proven() {
        return guessed;
    }

    let meter = Meter::new(budget);
    let Ok(Split { forced, components }) = Split::of_all(blocks, &meter) else { return first };
    let best = components.iter().map(|component| {
        let buttons =
            cmp::min_by_key(component.solution([]), component.solution(component.null.rows_of(&guess)), Vec::len);
        Best { buttons, bound: 0 }
    });
    let mut search = Search { wiring, meter, floor, forced, best: best.collect() };
    // Whether it finishes or the budget runs out, the answer is the best so far.
    let (Ok(()) | Err(Spent)) = search.run(&components);
    search.solution()
}

fn by_walking(null: &NullSpace, origin: &[Word]) -> Vec<Button> {
    null.solution(origin, ones_of(lightest_sum(origin, &null.rows, 1)))
}

fn solution<'a>(wiring: &Wiring, buttons: impl IntoIterator<Item = &'a Button>, lower_bound: usize) -> Solution {
    let mut presses = Presses::none(wiring.button_count());
    for &button in buttons {
        presses[button] = 1;
    }
    Solution::new(presses, lower_bound as u64)
}

/// A way to settle a component for certain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exact {
    Walk,
    Table,
    Transform,
}

impl Exact {
    /// The cost of the cheapest way, and that way, if any applies.
    fn cheapest(component: &Coset) -> Option<(usize, Self)> {
        let dimension = component.dimension();
        let costs = [
            ((dimension <= MAX_WALK_DIMENSION).then(|| component.origin.len() << dimension), Self::Walk),
            (table::cost(component), Self::Table),
            (
                (dimension < WORD_BITS).then(|| walsh::cost(dimension, dimension + component.null.basic.len())),
                Self::Transform,
            ),
        ];
        costs.into_iter().filter_map(|(cost, method)| Some((cost?, method))).min()
    }
}

/// What is known of one component.
struct Best {
    buttons: Vec<Button>,
    bound: usize,
}

impl Best {
    /// Takes `buttons` if they are fewer and `bound` if it is higher, and says whether either was.
    fn improve(&mut self, buttons: Vec<Button>, bound: usize) -> bool {
        let before = self.gap();
        if buttons.len() < self.buttons.len() {
            self.buttons = buttons;
        }
        self.bound = self.bound.max(bound).min(self.buttons.len());
        self.gap() < before
    }

    fn gap(&self) -> usize {
        self.buttons.len() - self.bound
    }
}

/// The inexact methods at work on one component, and how much each has done.
struct Trial<'a> {
    index: usize,
    explorer: Explorer<'a>,
    explored: Work,
    sweep: Sweep,
    swept: Work,
}

struct Search<'a> {
    wiring: &'a Wiring,
    meter: Meter<'a>,
    /// A lower bound on the whole.
    floor: usize,
    forced: Vec<Button>,
    best: Vec<Best>,
}

impl Search<'_> {
    fn run(&mut self, components: &[Coset]) -> Result<(), Spent> {
        let mut trials = Vec::new();
        for (index, component) in components.iter().enumerate() {
            match Exact::cheapest(component) {
                Some((cost, method)) if is_brief(cost) => self.settle(index, component, method, cost)?,
                _ => trials.push(Trial {
                    index,
                    explorer: Explorer::new(component, &self.meter)?,
                    explored: 0,
                    sweep: Sweep::new(component),
                    swept: 0,
                }),
            }
        }
        self.report();
        while self.weight() > self.floor
            && let Some(trial) = trials
                .iter_mut()
                .filter(|trial| self.best[trial.index].gap() > 0)
                .min_by_key(|trial| trial.explored + trial.swept)
        {
            let component = &components[trial.index];
            match Exact::cheapest(component) {
                Some((cost, method)) if trial.explored + trial.swept >= cost as Work / TRIAL_SHARE => {
                    self.settle(trial.index, component, method, cost)?;
                    self.report();
                }
                _ => self.take_turn(trial, component)?,
            }
        }
        Ok(())
    }

    /// Raises the bound or explores, whichever is behind.
    fn take_turn(&mut self, trial: &mut Trial<'_>, component: &Coset) -> Result<(), Spent> {
        let best = &mut self.best[trial.index];
        let before = self.meter.work();
        let sweep_allowance = WORK_PER_CHECK + trial.explored / EXPLORING_SHARE;
        let (buttons, work) = if trial.swept.saturating_add(trial.sweep.cost()) <= sweep_allowance {
            (trial.sweep.step(component, &self.meter)?, &mut trial.swept)
        } else {
            (trial.explorer.round(&best.buttons, &self.meter)?, &mut trial.explored)
        };
        *work += self.meter.work() - before;
        if best.improve(buttons, trial.sweep.bound()) {
            self.report();
        }
        Ok(())
    }

    fn settle(&mut self, index: usize, component: &Coset, method: Exact, cost: usize) -> Result<(), Spent> {
        let buttons = match method {
            Exact::Walk => {
                self.meter.charge(cost)?;
                by_walking(&component.null, &component.origin)
            }
            Exact::Table => table::lightest(component, &self.meter)?,
            Exact::Transform => self.transform(index, component, cost)?,
        };
        let bound = buttons.len();
        self.best[index].improve(buttons, bound);
        Ok(())
    }

    /// A lightest solution by the transform. If that is long, it reports on its way and heeds the budget.
    fn transform(&mut self, index: usize, component: &Coset, cost: usize) -> Result<Vec<Button>, Spent> {
        self.meter.charge(cost)?;
        let budget = self.meter.budget;
        let is_complete = component.subspace(&component.all_rows(), &component.origin, |_| false).search(
            self.best[index].buttons.len(),
            |found| {
                // This may replace an equally light solution, which keeps the result free of the threads' timing.
                self.best[index].buttons = component.solution(ones_of(found.choice));
                if !is_brief(cost) {
                    self.report();
                }
            },
            || !is_brief(cost) && budget.is_spent(),
        );
        if is_complete { Ok(self.best[index].buttons.clone()) } else { Err(Spent) }
    }

    fn weight(&self) -> usize {
        self.forced.len() + self.best.iter().map(|best| best.buttons.len()).sum::<usize>()
    }

    fn solution(&self) -> Solution {
        let bound = self.forced.len() + self.best.iter().map(|best| best.bound).sum::<usize>();
        let buttons = self.forced.iter().chain(self.best.iter().flat_map(|best| &best.buttons));
        solution(self.wiring, buttons, bound.max(self.floor))
    }

    fn report(&self) {
        self.meter.budget.report(|| self.solution());
    }
}

/// Whether work of this `cost` is over before anyone would notice it.
fn is_brief(cost: usize) -> bool {
    (cost as Work) < WORK_PER_CHECK
}
