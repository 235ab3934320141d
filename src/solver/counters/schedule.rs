//! Shares the budget among a machine's components, and between the search and rounding.
//!
//! Each component first gets a short search, which settles most. Those that are left are [rounded](super::rounding),
//! and then take turns at the search's rounds, so that a hard one cannot keep another from having a solution. Turns are
//! given by counted work, so a proven answer is the same on every run.

use std::borrow::Cow;

use super::progress::Progress;
use super::rounding;
use super::search::Rounds;
use crate::puzzle::{Button, Id, Presses, Wiring};
use crate::solver::components::Component;
use crate::solver::meter::{Meter, Spent};
use crate::solver::{Budget, Outcome, Proof, Solution};

/// A machine with at most so many buttons is searched whole. Seeds depend on which of its shortest solutions is found.
const MAX_UNSPLIT_BUTTONS: usize = 32;
/// The operations on big integers in the first, short search: some hundredths of a second.
const SHORT_SEARCH: usize = 1 << 19;

/// The best outcome that the budget allows.
pub(super) fn fewest(wiring: &Wiring, targets: &[u64], budget: Budget<'_>) -> Outcome {
    let mut schedule = Schedule { jobs: Job::all_of(wiring, targets), buttons: wiring.button_count(), budget };
    // Whether it finishes or the budget runs out, the answer is the best so far.
    let (Ok(()) | Err(Spent)) = schedule.run();
    if schedule.is_unsolvable() {
        return Outcome::Unsolvable(Proof::Exhaustion);
    }
    let solutions = schedule.jobs.iter().map(|job| Some((&job.buttons[..], job.progress.solution()?)));
    joined(schedule.buttons, solutions).map_or(Outcome::Unknown, Outcome::Solved)
}

/// One component, as a machine of its own.
struct Job<'a> {
    wiring: Cow<'a, Wiring>,
    targets: Vec<u64>,
    /// The numbers that its buttons have in the whole machine.
    buttons: Vec<Button>,
    progress: Progress,
    rounds: Rounds,
}

impl<'a> Job<'a> {
    fn all_of(wiring: &'a Wiring, targets: &[u64]) -> Vec<Self> {
        let components =
            if wiring.button_count() > MAX_UNSPLIT_BUTTONS { Component::all_of(wiring) } else { Vec::new() };
        if components.iter().filter(|component| component.buttons.len() > 1).count() < 2 {
            return vec![Self::new(Cow::Borrowed(wiring), targets.to_vec(), wiring.buttons().collect())];
        }
        let job = |component: Component| {
            let targets = component.cells.iter().map(|cell| targets[cell.index()]).collect();
            Self::new(Cow::Owned(component.wiring(wiring)), targets, component.buttons)
        };
        components.into_iter().map(job).collect()
    }

    fn new(wiring: Cow<'a, Wiring>, targets: Vec<u64>, buttons: Vec<Button>) -> Self {
        Self { progress: Progress::new(&targets), rounds: Rounds::new(&targets), wiring, targets, buttons }
    }

    fn search(&mut self, meter: &Meter<'_>) -> Result<(), Spent> {
        self.rounds.advance(&self.wiring, &self.targets, &mut self.progress, meter)
    }

    fn search_briefly(&mut self, budget: Budget<'_>) -> Result<(), Spent> {
        let meter = Meter::for_big_integers(budget).limited_to(SHORT_SEARCH);
        while !self.progress.is_settled() && self.search(&meter).is_ok() {}
        if self.progress.is_settled() || !budget.is_spent() { Ok(()) } else { Err(Spent) }
    }
}

struct Schedule<'a> {
    jobs: Vec<Job<'a>>,
    buttons: usize,
    budget: Budget<'a>,
}

impl Schedule<'_> {
    fn run(&mut self) -> Result<(), Spent> {
        self.give_turns(|job, budget| job.search_briefly(budget))?;
        self.give_turns(|job, budget| {
            rounding::improve(&job.wiring, &job.targets, &mut job.progress, &Meter::new(budget))
        })?;
        while !self.is_unsolvable() && self.jobs.iter().any(|job| !job.progress.is_settled()) {
            self.give_turns(|job, budget| job.search(&Meter::for_big_integers(budget)))?;
        }
        Ok(())
    }

    /// Does `work` on each job that needs any. What it reports is passed on once every job has a solution.
    fn give_turns(&mut self, work: impl Fn(&mut Job<'_>, Budget<'_>) -> Result<(), Spent>) -> Result<(), Spent> {
        for index in 0..self.jobs.len() {
            if self.jobs[index].progress.is_settled() || self.is_unsolvable() {
                continue;
            }
            let mut job = self.jobs.remove(index);
            let own_buttons = job.buttons.clone();
            let report = |own: &Solution| {
                let others = self.jobs.iter().map(|other| Some((&other.buttons[..], other.progress.solution()?)));
                if let Some(whole) = joined(self.buttons, others.chain([Some((&own_buttons[..], own.clone()))])) {
                    self.budget.report(|| whole);
                }
            };
            let ending = work(&mut job, self.budget.observed_by(&report));
            self.jobs.insert(index, job);
            ending?;
        }
        Ok(())
    }

    fn is_unsolvable(&self) -> bool {
        self.jobs.iter().any(|job| job.progress.is_unsolvable())
    }
}

/// The solution of a machine with so many `buttons`, if each component has one for its own.
fn joined<'a>(buttons: usize, components: impl Iterator<Item = Option<(&'a [Button], Solution)>>) -> Option<Solution> {
    let mut whole = Solution::new(Presses::none(buttons), 0);
    for component in components {
        let (numbers, solution) = component?;
        for (button, count) in solution.presses.iter() {
            whole.presses[numbers[button.index()]] = count;
        }
        whole.lower_bound += solution.lower_bound;
    }
    Some(whole)
}
