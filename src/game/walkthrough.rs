//! A whole solution, played out hint by hint on a copy of the position.
//!
//! The hints arrive from another thread while the first are already being shown.

use std::sync::Arc;

use super::position::Replaced;
use super::{Game, Move, Position};
use crate::puzzle::{Presses, Puzzle};
use crate::reason::{Advice, Hint};

#[derive(Clone, Copy)]
pub enum WalkTo {
    /// Where so many steps are taken.
    Step(usize),
    NextHint,
    PreviousHint,
}

pub struct Walkthrough {
    puzzle: Arc<Puzzle>,
    start: Position,
    position: Position,
    /// Whether it starts afresh rather than from the player's position.
    restarts: bool,
    goal: Presses,
    is_proven: bool,
    hints: Vec<Hint>,
    /// For each hint that has been followed, its moves and what they replaced.
    followed: Vec<Vec<(Move, Replaced)>>,
    steps_taken: usize,
    /// How many buttons the whole solution presses or takes back. Each is one step, and leaving one is none.
    steps: usize,
}

impl Walkthrough {
    /// From the position of `game` to the one that has the `goal`'s presses.
    pub fn new(game: &Game, goal: Presses, is_proven: bool) -> Self {
        let position = game.walk_start();
        let made = position.presses();
        Self {
            steps: game.puzzle().wiring().buttons().filter(|&button| made[button] != goal[button]).count(),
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
        match to {
            WalkTo::Step(steps) => self.seek(steps),
            WalkTo::NextHint => _ = self.follow(),
            WalkTo::PreviousHint => _ = self.retract(),
        }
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

    /// The presses from there to the goal.
    pub fn answer(&self) -> Presses {
        self.start.presses_to(&self.goal)
    }

    /// Whether it is proven that no way is shorter.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// The last step taken.
    pub fn last_step(&self) -> Option<&Hint> {
        self.hints[..self.followed.len()].iter().rfind(|hint| is_step(hint))
    }

    /// The hint for the position shown, if it has arrived.
    pub fn upcoming(&self) -> Option<&Hint> {
        self.hints.get(self.followed.len())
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
        let moves = self.position.settling(hint.button, hint.advice);
        self.steps_taken += usize::from(is_step(hint));
        let mut made = Vec::new();
        for step in moves {
            if self.position.allows(&self.puzzle, step) {
                made.push((step, self.position.apply(&self.puzzle, step)));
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
        while self.steps_taken > steps && self.retract() {}
        while self.steps_taken < steps && self.follow() {}
        while self.upcoming().is_some_and(|hint| !is_step(hint)) {
            self.follow();
        }
    }

    /// The moves that lead from the player's position to the one shown.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let followed = self.followed.iter().flatten().map(|&(step, _)| step);
        self.restarts.then_some(Move::Restart).into_iter().chain(followed)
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

fn is_step(hint: &Hint) -> bool {
    hint.advice != Advice::Leave
}
