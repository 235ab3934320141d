//! A whole solution, played out hint by hint on a copy of the position.
//!
//! The hints arrive from another thread while the first are already being shown. Runs can be billions of presses
//! long, so there nothing is kept for each press: any place among them is worked out from the start.

use std::sync::Arc;

use super::position::Replaced;
use super::{Game, Move, Plan, Position};
use crate::puzzle::{Presses, Puzzle, Run};
use crate::reason::{self, Advice, Hint};

/// A longer run is taken over as one move, rather than press by press.
const LONGEST_IN_SINGLE_MOVES: u64 = 1000;

#[derive(Clone, Copy)]
pub enum WalkTo {
    /// Where so many steps are taken.
    Step(usize),
    /// On by one decision: a button's, or a whole run.
    NextDecision,
    PreviousDecision,
}

pub struct Walkthrough {
    puzzle: Arc<Puzzle>,
    start: Position,
    position: Position,
    /// Whether it starts afresh rather than from the player's position.
    restarts: bool,
    goal: Presses,
    /// The presses in their order, where the puzzle is solved in runs.
    runs: Option<Vec<Run>>,
    /// Among those, the hints for the last press and for the next.
    last_press: Option<Hint>,
    next_press: Option<Hint>,
    is_proven: bool,
    hints: Vec<Hint>,
    /// For each hint that has been followed, its moves and what they replaced.
    followed: Vec<Vec<(Move, Replaced)>>,
    steps_taken: usize,
    /// How many buttons the whole solution presses or takes back. Each is one step, and leaving one is none. In
    /// runs, each press is a step.
    steps: usize,
}

impl Walkthrough {
    /// From the position of `game`, along `plan`.
    pub fn new(game: &Game, plan: &Plan, is_proven: bool) -> Self {
        let position = game.walk_start();
        let goal = plan.presses().clone();
        let made = position.presses();
        let runs = plan.runs_from(game.puzzle(), &position);
        let steps = match &runs {
            Some(runs) => runs.iter().map(|run| run.times as usize).sum(),
            None => game.puzzle().wiring().buttons().filter(|&button| made[button] != goal[button]).count(),
        };
        Self {
            steps,
            last_press: None,
            next_press: runs.as_ref().and_then(|runs| reason::runs::hint(game.puzzle(), runs, 0, is_proven)),
            runs,
            puzzle: Arc::clone(game.puzzle()),
            restarts: game.walk_restarts(),
            start: position.clone(),
            position,
            goal,
            is_proven,
            hints: Vec::new(),
            followed: Vec::new(),
            steps_taken: 0,
        }
    }

    pub fn add(&mut self, hint: Hint) {
        self.hints.push(hint);
    }

    pub fn go(&mut self, to: WalkTo) {
        let taken = self.steps_taken;
        match to {
            WalkTo::Step(steps) => self.seek(steps),
            WalkTo::NextDecision if self.runs.is_some() => {
                let end = self.run_ends().find(|&end| end > taken);
                self.seek(end.unwrap_or(taken));
            }
            WalkTo::PreviousDecision if self.runs.is_some() => {
                let start = self.run_ends().take_while(|&end| end < taken).last();
                self.seek(start.unwrap_or(0));
            }
            WalkTo::NextDecision => _ = self.follow(),
            WalkTo::PreviousDecision => _ = self.retract(),
        }
    }

    /// How many steps are taken by the end of each run.
    pub fn run_ends(&self) -> impl Iterator<Item = usize> + use<'_> {
        self.runs.iter().flatten().scan(0, |taken, run| {
            *taken += run.times as usize;
            Some(*taken)
        })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn goal(&self) -> &Presses {
        &self.goal
    }

    /// The position before the first step.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The presses from there to the goal, in an order in which they can be made.
    pub fn answer(&self) -> Vec<Run> {
        self.runs.clone().unwrap_or_else(|| self.start.presses_to(&self.goal).runs())
    }

    /// Whether it is proven that no way is shorter.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// The last step taken.
    pub fn last_step(&self) -> Option<&Hint> {
        self.hints[..self.followed.len()].iter().rfind(|hint| is_step(hint)).or(self.last_press.as_ref())
    }

    /// The hint for the position shown, if it has arrived.
    pub fn upcoming(&self) -> Option<&Hint> {
        self.hints.get(self.followed.len()).or(self.next_press.as_ref())
    }

    pub fn steps_taken(&self) -> usize {
        self.steps_taken
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Follows one hint, whether a step or a leave, and says whether there was one.
    fn follow(&mut self) -> bool {
        let Some(hint) = self.upcoming() else { return false };
        let moves: Vec<Move> = self.position.settling(hint.button, hint.advice).collect();
        self.steps_taken += usize::from(is_step(hint));
        let mut made = Vec::new();
        for a_move in moves {
            if self.position.allows(&self.puzzle, a_move) {
                made.push((a_move, self.position.apply(&self.puzzle, a_move)));
            }
        }
        self.followed.push(made);
        true
    }

    /// Takes back one hint, and says whether there was one.
    pub(super) fn retract(&mut self) -> bool {
        let Some(made) = self.followed.pop() else { return false };
        for (_, replaced) in made.into_iter().rev() {
            self.position.restore(&self.puzzle, replaced);
        }
        self.steps_taken -= usize::from(is_step(&self.hints[self.followed.len()]));
        true
    }

    /// Goes as near as the hints that have arrived allow to where `steps` are taken. That is just before the step
    /// after them, so that what is shown next is always a touch.
    pub(super) fn seek(&mut self, steps: usize) {
        if self.runs.is_some() {
            return self.seek_in_runs(steps.min(self.steps));
        }
        while self.steps_taken > steps && self.retract() {}
        while self.steps_taken < steps && self.follow() {}
        while self.upcoming().is_some_and(|hint| !is_step(hint)) {
            self.follow();
        }
    }

    fn seek_in_runs(&mut self, steps: usize) {
        self.steps_taken = steps;
        self.position = self.start.clone();
        for run in self.runs_made() {
            self.position.apply(&self.puzzle, Move::Press(run.button, run.times));
        }
        let hint = |made: usize| reason::runs::hint(&self.puzzle, self.runs.as_ref()?, made as u64, self.is_proven);
        (self.last_press, self.next_press) = (steps.checked_sub(1).and_then(hint), hint(steps));
    }

    /// As much of the runs as the steps taken have made.
    fn runs_made(&self) -> Vec<Run> {
        let mut made = Vec::new();
        let mut left = self.steps_taken as u64;
        for &run in self.runs.iter().flatten() {
            let times = run.times.min(left);
            left -= times;
            if times > 0 {
                made.push(Run { times, ..run });
            }
        }
        made
    }

    /// The moves that lead from the player's position to the one shown.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let followed = self.followed.iter().flatten().map(|&(a_move, _)| a_move);
        let pressed = self.runs_made().into_iter().flat_map(moves_of);
        self.restarts.then_some(Move::Restart).into_iter().chain(followed).chain(pressed)
    }
}

impl Game {
    /// Whether a walk is from the start: levers undo touches for free, and a solved board has nothing left to show.
    pub(super) fn walk_restarts(&self) -> bool {
        self.position().has_levers() || self.position().is_solved()
    }

    pub(super) fn walk_start(&self) -> Position {
        if self.walk_restarts() { Position::start(self.puzzle(), self.part()) } else { self.position().clone() }
    }
}

fn moves_of(Run { button, times }: Run) -> impl Iterator<Item = Move> {
    let at_once = if times > LONGEST_IN_SINGLE_MOVES { times } else { 1 };
    std::iter::repeat_n(Move::Press(button, at_once), (times / at_once) as usize)
}

fn is_step(hint: &Hint) -> bool {
    hint.advice != Advice::Leave
}
