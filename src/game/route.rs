//! The best way on from a position that the player has reached.
//!
//! On colours that is the fewest further touches. Counters only rise, so there it is a shortest solution from the start,
//! and of those one that keeps what it can of the presses made.

use std::collections::HashSet;
use std::time::Duration;

use super::{Plan, Position};
use crate::puzzle::{Arithmetic, Button, ButtonSet, CellSet, Goal, Presses, Puzzle};
use crate::solver::{Budget, Elimination, Outcome, Solution, Solver};

/// Why a search has no way on to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoWayOn {
    /// There is none: the stops have shut the player in.
    DeadEnd,
    NotFound,
}

/// A search for the best way on.
pub(super) struct Search<'a> {
    pub puzzle: &'a Puzzle,
    pub position: &'a Position,
    /// The best solution from the start.
    pub par: &'a Solution,
    pub cancel: Budget<'a>,
    pub time: Duration,
}

/// The touches from here that flip some cells.
struct Way {
    touches: ButtonSet,
    is_proven: bool,
}

/// Whether some presses can be made up to a solution of no more than par.
enum Completion {
    Found(Presses),
    Impossible,
    Unknown,
}

impl Search<'_> {
    /// `latest` has the player's buttons, the one most likely to be a mistake first.
    pub fn best_way_on(&self, solver: &mut Solver, latest: &[Button]) -> Result<Plan, NoWayOn> {
        match self.position.arithmetic() {
            Arithmetic::BINARY => self.by_flipping(solver).ok_or(NoWayOn::NotFound),
            Arithmetic::Colours(_) | Arithmetic::Modular | Arithmetic::Stops => self.by_turning(solver),
            Arithmetic::Counters => Ok(self.by_keeping(solver, latest)),
        }
    }

    fn budget(&self) -> Budget<'_> {
        self.cancel.ending_in(self.time)
    }

    /// A shortest solution of the board as it stands, and one that leaves the decided buttons alone if any does.
    fn by_flipping(&self, solver: &mut Solver) -> Option<Plan> {
        let position = self.position;
        let elimination = solver.elimination(self.puzzle.wiring(), self.budget()).ok()??;
        let ways: Vec<Way> =
            self.cells_to_flip().iter().filter_map(|wrong| self.way_to_flip(wrong, elimination)).collect();
        let best = ways.iter().min_by_key(|way| (way.touches.count(), way.touches.meets(position.decided())))?;
        let mut touches = position.presses().odd();
        touches ^= &best.touches;
        Some(Plan::new(Presses::from(&touches), ways.iter().all(|way| way.is_proven), position.clone()))
    }

    /// The sets of cells that would win if flipped. Where either colour will do, there are two.
    fn cells_to_flip(&self) -> Vec<CellSet> {
        let wrong = self.position.unmet();
        let mut sets = vec![wrong.clone()];
        if *self.puzzle.goal() == Goal::Same {
            let right =
                self.puzzle.wiring().cells().filter(|&cell| !wrong.contains(cell) && !self.puzzle.is_hole(cell));
            sets.push(CellSet::of(wrong.capacity(), right));
        }
        sets
    }

    fn way_to_flip(&self, wrong: &CellSet, elimination: &Elimination) -> Option<Way> {
        let decided = self.position.decided();
        let Outcome::Solved(mut best) = elimination.fewest(wrong, self.budget()) else { return None };
        let mut is_proven = best.is_proven();
        if best.presses.odd().meets(decided)
            && let Some(sparing) = elimination.fewest_avoiding(wrong, decided, self.budget())
        {
            if sparing.presses.total() <= best.presses.total() {
                is_proven = sparing.presses.total() == best.lower_bound;
                best = sparing;
            } else {
                is_proven &= sparing.lower_bound > best.presses.total();
            }
        }
        Some(Way { touches: best.presses.odd(), is_proven })
    }

    /// A shortest solution of cells with more than two values, as they stand.
    fn by_turning(&self, solver: &mut Solver) -> Result<Plan, NoWayOn> {
        let rest = self.puzzle.first_part().starting_at(self.position.values()).or(Err(NoWayOn::NotFound))?;
        match solver.fewest(&rest, self.budget()).map(|report| report.outcome) {
            Ok(Outcome::Solved(solution)) => Ok(Plan::onward(&solution, self.position.clone())),
            Ok(Outcome::Unsolvable(_)) => Err(NoWayOn::DeadEnd),
            Ok(Outcome::Unknown) | Err(_) => Err(NoWayOn::NotFound),
        }
    }

    /// A shortest solution that keeps as much as it can of the presses made, favouring the earliest. No press that it
    /// drops could have been kept as well.
    fn by_keeping(&self, solver: &mut Solver, latest: &[Button]) -> Plan {
        let budget = self.budget();
        let mut is_proven = self.par.is_proven();
        let mut complete = |kept: &Presses| match self.complete(solver, kept, budget) {
            Completion::Found(presses) => Some(presses),
            Completion::Impossible => None,
            Completion::Unknown => {
                is_proven = false;
                None
            }
        };
        let made = self.position.presses();
        let presses = complete(made).unwrap_or_else(|| {
            let mut seen = HashSet::new();
            let suspects: Vec<Button> = latest.iter().copied().filter(|&button| seen.insert(button)).collect();
            let mut best = self.par.presses.clone();
            let mut kept = Presses::none(self.puzzle.wiring().button_count());
            for &button in suspects.iter().rev() {
                // A solution that contains some presses contains fewer too, so bisect for the most.
                let mut possible = made[button].min(best[button]);
                let mut most = made[button];
                while possible < most {
                    kept[button] = (possible + most).div_ceil(2);
                    if let Some(better) = complete(&kept) {
                        possible = kept[button];
                        best = better;
                    } else {
                        most = kept[button] - 1;
                    }
                }
                kept[button] = possible;
            }
            best
        });
        Plan::new(presses, is_proven, self.position.clone())
    }

    fn complete(&self, solver: &mut Solver, made: &Presses, budget: Budget<'_>) -> Completion {
        let Some(spare) = self.par.presses.total().checked_sub(made.total()) else { return Completion::Impossible };
        let Some(rest) = self.puzzle_after(made) else { return Completion::Impossible };
        if budget.is_spent() {
            return Completion::Unknown;
        }
        match solver.solve(&rest, self.position.part(), budget).map(|report| report.outcome) {
            Ok(Outcome::Solved(Solution { mut presses, .. })) if presses.total() <= spare => {
                for (button, count) in made.iter() {
                    presses[button] += count;
                }
                Completion::Found(presses)
            }
            Ok(Outcome::Solved(longer)) if longer.lower_bound <= spare => Completion::Unknown,
            Ok(Outcome::Solved(_) | Outcome::Unsolvable(_)) => Completion::Impossible,
            Ok(Outcome::Unknown) | Err(_) => Completion::Unknown,
        }
    }

    /// What is left to solve after `made`, unless a counter is past its goal.
    fn puzzle_after(&self, made: &Presses) -> Option<Puzzle> {
        let puzzle = self.puzzle;
        let targets = puzzle.counters()?;
        let readings = puzzle.wiring().totals(made);
        let left = targets.iter().zip(readings).map(|(target, reading)| target.checked_sub(reading));
        puzzle.clone().with_counters(&left.collect::<Option<Vec<_>>>()?).ok()
    }
}
