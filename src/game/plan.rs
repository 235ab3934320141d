//! A way to the goal, and whether it is still the best once the player has moved on.

use super::Position;
use crate::puzzle::{Button, Id, Presses, Puzzle, Run};
use crate::reason::Advice;
use crate::solver::Solution;

#[derive(Clone, Debug)]
pub struct Plan {
    /// The net presses when the goal is reached, counting those already made.
    presses: Presses,
    /// The presses from `origin` in their order, where the puzzle [is solved in runs](crate::puzzle::Arithmetic::has_runs).
    runs: Option<Vec<Run>>,
    /// That no way from `origin` is shorter, and that if this one undoes a decision, so does every other as short.
    is_proven: bool,
    origin: Position,
}

impl Plan {
    /// For presses that can be made and taken back in any order.
    pub(super) fn new(presses: Presses, is_proven: bool, origin: Position) -> Self {
        Self { presses, runs: None, is_proven, origin }
    }

    /// For a `solution` from the start, to be followed from `origin`, which has no presses or only those of levers.
    pub(super) fn from_start(solution: &Solution, origin: Position) -> Self {
        let runs = origin.arithmetic().has_runs().then(|| solution.runs());
        Self { presses: solution.presses.clone(), runs, is_proven: solution.is_proven(), origin }
    }

    /// For a `solution` of the cells as they stand at `origin`.
    pub(super) fn onward(solution: &Solution, origin: Position) -> Self {
        let mut plan = Self::from_start(solution, origin);
        for (button, count) in plan.origin.presses().iter() {
            let sum = plan.presses[button] + count;
            plan.presses[button] = plan.origin.arithmetic().colours().map_or(sum, |colours| colours.after(sum).into());
        }
        plan
    }

    /// The same way, once a search from `position` has found none as short without proving that there is none shorter.
    pub(super) fn kept_at(&self, puzzle: &Puzzle, position: &Position) -> Self {
        let runs = self.runs_from(puzzle, position);
        Self { presses: self.presses.clone(), runs, is_proven: false, origin: position.clone() }
    }

    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    pub(super) fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// What is left of its runs at `position`, if every press since the origin is among them and the rest never jams.
    pub fn runs_from(&self, puzzle: &Puzzle, position: &Position) -> Option<Vec<Run>> {
        let runs = self.runs.as_ref()?;
        let mut made = position.presses().clone();
        for (button, count) in self.origin.presses().iter() {
            made[button] = made[button].checked_sub(count)?;
        }
        let mut rest: Vec<Run> = Vec::new();
        for run in runs {
            let done = made[run.button].min(run.times);
            made[run.button] -= done;
            match rest.last_mut() {
                Some(last) if last.button == run.button => last.times += run.times - done,
                _ if done < run.times => rest.push(Run { button: run.button, times: run.times - done }),
                _ => {}
            }
        }
        let problem = puzzle.first_part().starting_at(position.values()).ok()?;
        (made.total() == 0 && problem.first_jam(&rest).is_none()).then_some(rest)
    }

    /// The touches left or, where taking back is free, all the presses. `None` if it leads nowhere from `position`.
    pub(super) fn length_from(&self, puzzle: &Puzzle, position: &Position) -> Option<u64> {
        if self.runs.is_some() {
            Some(self.runs_from(puzzle, position)?.iter().map(|run| run.times).sum())
        } else if position.takes_back() {
            Some(self.presses.total())
        } else {
            Some(position.presses_to(&self.presses).total())
        }
    }

    /// Whether it is no longer from `position` than `other` is.
    pub(super) fn rivals(&self, other: &Self, puzzle: &Puzzle, position: &Position) -> bool {
        let length = |plan: &Self| plan.length_from(puzzle, position).unwrap_or(u64::MAX);
        length(self) <= length(other)
    }

    /// Whether a search from `position` could not do better. A shortest way stays one while every move is a step along
    /// it. But if it undoes a decision, a rival may not.
    pub(super) fn holds_at(&self, puzzle: &Puzzle, position: &Position, could_be_proven: bool) -> bool {
        if self.origin == *position {
            return true;
        }
        if self.runs.is_some() {
            return self.runs_from(puzzle, position).is_some() && (self.is_proven || !could_be_proven);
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
