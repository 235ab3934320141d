//! The best way on from a position that the player has reached.
//!
//! On colours that is the fewest further touches. Counters only rise, so there it is a shortest solution from the start,
//! and of those one that keeps what it can of the presses made.

use std::collections::HashSet;
use std::time::Duration;

use super::Position;
use crate::puzzle::{Arithmetic, Button, ButtonSet, CellSet, Goal, Id, Presses, Puzzle};
use crate::reason::Advice;
use crate::solver::{Budget, Elimination, Outcome, Solution, Solver};

/// A way to the goal.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The net presses when the goal is reached, counting those already made.
    presses: Presses,
    /// That no way from `origin` is shorter, and that if this one undoes a decision, so does every other as short.
    is_proven: bool,
    origin: Position,
}

impl Plan {
    pub(super) fn new(presses: Presses, is_proven: bool, origin: Position) -> Self {
        Self { presses, is_proven, origin }
    }

    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    pub(super) fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// The touches left or, where taking back is free, all the presses.
    pub(super) fn length_from(&self, position: &Position) -> u64 {
        if position.takes_back() { self.presses.total() } else { position.presses_to(&self.presses).total() }
    }

    /// Whether a search from `position` could not do better. A shortest way stays one while every move is a step along
    /// it. But if it undoes a decision, a rival may not.
    pub(super) fn holds_at(&self, position: &Position, could_be_proven: bool) -> bool {
        if self.origin == *position {
            return true;
        }
        // With levers the fewest moves are counted from the start, and so say nothing of the way on without them.
        if self.origin.has_levers() {
            return false;
        }
        let is_followed = self.is_followed_to(position);
        if self.is_proven { is_followed && !self.undoes_a_decision(position) } else { is_followed && !could_be_proven }
    }

    /// Whether no button needs more now than it did at the origin.
    fn is_followed_to(&self, position: &Position) -> bool {
        (0..position.decided().capacity()).map(Button::new).all(|button| {
            match (self.origin.advice(button, &self.presses), position.advice(button, &self.presses)) {
                (_, Advice::Leave) => true,
                (Advice::Press(then), Advice::Press(now)) | (Advice::TakeBack(then), Advice::TakeBack(now)) => {
                    now <= then
                }
                _ => false,
            }
        })
    }

    fn undoes_a_decision(&self, position: &Position) -> bool {
        let made = position.presses();
        let overshoots = made.iter().any(|(button, count)| count > self.presses[button]);
        overshoots || position.decided().iter().any(|button| made[button] != self.presses[button])
    }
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
    pub fn best_way_on(&self, solver: &mut Solver, latest: &[Button]) -> Option<Plan> {
        match self.puzzle.problem(self.position.part()).arithmetic() {
            Arithmetic::BINARY => self.by_flipping(solver),
            Arithmetic::Colours(_) | Arithmetic::Modular | Arithmetic::Stops => self.by_turning(solver),
            Arithmetic::Counters => Some(self.by_keeping(solver, latest)),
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
    fn by_turning(&self, solver: &mut Solver) -> Option<Plan> {
        let made = self.position.presses();
        let rest = self.puzzle.first_part().starting_at(self.position.values()).ok()?;
        let report = solver.fewest(&rest, self.budget()).ok()?;
        let solution = report.outcome.solution()?;
        let mut presses = solution.presses.clone();
        for (button, count) in made.iter() {
            let sum = presses[button] + count;
            presses[button] = rest.arithmetic().colours().map_or(sum, |colours| colours.after(sum).into());
        }
        Some(Plan::new(presses, solution.is_proven(), self.position.clone()))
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
