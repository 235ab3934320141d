//! The searches that a game needs, packed so that they can run on another thread.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::Position;
use crate::puzzle::{Button, Id, Part, Presses, Puzzle};
use crate::solver::{Budget, Outcome, Report, Solution, SolveError, Solver};

/// How long a search for a proof may take.
const PROOF_TIME: Duration = Duration::from_secs(10);
/// How long a search may take where even par could not be proven.
const GUESS_TIME: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub struct Question {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// The fewest presses from the start.
    Par(Part),
    /// The best way on from a position.
    Route {
        position: Position,
        /// The best solution from the start.
        par: Solution,
        /// The buttons pressed, the one least likely to be a mistake first.
        trusted: Vec<Button>,
    },
}

/// What a search has found.
#[derive(Clone, Debug)]
pub enum Finding {
    /// A solution from the start. The search goes on.
    Progress(Solution),
    Par(Result<Report, SolveError>),
    /// The best way on from a position, if the search found any.
    Route(Position, Option<Route>),
}

/// A way to the goal.
#[derive(Clone, Debug)]
pub struct Route {
    /// The net presses when the goal is reached, counting those already made.
    pub(super) goal: Presses,
    /// That no way is shorter, and that if this one undoes a decision, so does every other as short.
    pub(super) is_proven: bool,
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.puzzle, &other.puzzle) && self.topic == other.topic
    }
}

impl Question {
    /// Runs the search, passing any [`Finding::Progress`] to `progress` on the way.
    pub fn answer(&self, solver: &mut Solver, cancel: &AtomicBool, progress: &(dyn Fn(Finding) + Sync)) -> Finding {
        match &self.topic {
            Topic::Par(part) => {
                let observer = |solution: &Solution| progress(Finding::Progress(solution.clone()));
                let budget = Budget::within(PROOF_TIME).cancelled_by(cancel).observed_by(&observer);
                Finding::Par(solver.solve(&self.puzzle, *part, budget))
            }
            Topic::Route { position, par, trusted } => {
                let time = if par.is_proven() { PROOF_TIME } else { GUESS_TIME };
                let budget = || Budget::within(time).cancelled_by(cancel);
                let route = match position.part() {
                    Part::Toggles => self.toggle_route(solver, position, budget),
                    Part::Counters => Some(self.counter_route(solver, position, par, trusted, budget())),
                };
                Finding::Route(position.clone(), route)
            }
        }
    }

    /// A shortest solution of the board as it stands, and one that leaves the decided buttons alone if any does.
    fn toggle_route<'a>(
        &self,
        solver: &mut Solver,
        position: &Position,
        budget: impl Fn() -> Budget<'a>,
    ) -> Option<Route> {
        let elimination = solver.elimination(self.puzzle.wiring(), budget()).ok()??;
        let Outcome::Solved(mut best) = elimination.fewest(position.unmet(), budget()) else { return None };
        let mut is_proven = best.is_proven();
        if best.presses.odd().meets(position.decided())
            && let Some(sparing) = elimination.fewest_avoiding(position.unmet(), position.decided(), budget())
        {
            if sparing.presses.total() <= best.presses.total() {
                is_proven = sparing.presses.total() == best.lower_bound;
                best = sparing;
            } else {
                is_proven &= sparing.lower_bound > best.presses.total();
            }
        }
        let mut goal = best.presses.odd();
        goal ^= &position.presses().odd();
        Some(Route { goal: Presses::from(&goal), is_proven })
    }

    /// A shortest solution that keeps as much as it can of the presses made, favouring the `trusted` buttons. No press
    /// that it drops could have been kept as well.
    fn counter_route(
        &self,
        solver: &mut Solver,
        position: &Position,
        par: &Solution,
        trusted: &[Button],
        budget: Budget<'_>,
    ) -> Route {
        let mut is_proven = par.is_proven();
        let mut complete = |made: &Presses| {
            let (goal, is_certain) = self.complete(solver, made, par.presses.total(), budget);
            is_proven &= is_certain;
            goal
        };
        let made = position.presses();
        let goal = complete(made).unwrap_or_else(|| {
            let mut goal = par.presses.clone();
            let mut kept = Presses::none(self.puzzle.wiring().button_count());
            for &button in trusted {
                // A solution that contains some presses contains fewer too, so bisect for the most.
                let (mut possible, mut most) = (made[button].min(goal[button]), made[button]);
                while possible < most {
                    kept[button] = (possible + most).div_ceil(2);
                    match complete(&kept) {
                        Some(better) => (possible, goal) = (kept[button], better),
                        None => most = kept[button] - 1,
                    }
                }
                kept[button] = possible;
            }
            goal
        });
        Route { goal, is_proven }
    }

    /// A solution of at most `par` presses that contains those `made`, and whether it is certain that there is none if
    /// none is returned.
    fn complete(&self, solver: &mut Solver, made: &Presses, par: u64, budget: Budget<'_>) -> (Option<Presses>, bool) {
        let (puzzle, targets) = (&self.puzzle, self.puzzle.counters().unwrap_or_default());
        let left = puzzle.wiring().cells().map(|cell| targets[cell.index()].checked_sub(puzzle.reading(cell, made)));
        let rest = left.collect::<Option<Vec<u64>>>().and_then(|left| Puzzle::clone(puzzle).with_counters(left).ok());
        let (Some(rest), Some(spare)) = (rest, par.checked_sub(made.total())) else { return (None, true) };
        match solver.solve(&rest, Part::Counters, budget).map(|report| report.outcome) {
            Ok(Outcome::Solved(Solution { mut presses, .. })) if presses.total() <= spare => {
                made.iter().for_each(|(button, count)| presses[button] += count);
                (Some(presses), true)
            }
            Ok(Outcome::Solved(longer)) => (None, longer.lower_bound > spare),
            Ok(Outcome::Unsolvable { .. }) => (None, true),
            Ok(Outcome::Unknown) | Err(_) => (None, false),
        }
    }
}
