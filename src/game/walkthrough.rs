//! A whole solution, played out hint by hint on a copy of the game.

use super::advisor::Goal;
use super::{Advice, Game, Hint, Move, Position};
use crate::puzzle::{Button, ButtonSet, Presses};

/// Finding a hint costs time in proportion to the board, so hints are found only so far ahead: this many divided by
/// the number of links. That is to the end for any board that a person would finish.
const FORESIGHT: usize = 100_000;

pub struct Walkthrough {
    /// The game as far as `hints` reach.
    ahead: Game,
    /// The game as far as it is shown.
    shown: Game,
    goal: Presses,
    is_proven: bool,
    hints: Vec<Hint>,
    /// How many of `hints` are shown as followed.
    followed: usize,
    /// The buttons that the whole solution presses or takes back. Each is one step.
    steps: ButtonSet,
}

impl Walkthrough {
    pub fn new(game: &Game, goal: Goal<'_>) -> Self {
        let buttons = game.puzzle().wiring().buttons();
        let made = game.position().presses();
        let steps = ButtonSet::of(buttons.len(), buttons.filter(|&button| made[button] != goal.presses[button]));
        let (ahead, shown, is_proven) = (game.clone(), game.clone(), goal.is_proven);
        let mut walk =
            Self { ahead, shown, goal: goal.presses.clone(), is_proven, hints: Vec::new(), followed: 0, steps };
        walk.foresee(walk.foresight());
        walk
    }

    pub fn position(&self) -> &Position {
        self.shown.position()
    }

    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// The hints followed so far.
    pub fn followed(&self) -> &[Hint] {
        &self.hints[..self.followed]
    }

    /// The hint for the position shown.
    pub fn upcoming(&self) -> Option<&Hint> {
        self.hints.get(self.followed)
    }

    /// The steps taken, and the steps in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.followed().iter().filter(|hint| is_step(hint)).count(), self.steps.count())
    }

    /// Whether a step on `button` is still to come.
    pub fn is_pending(&self, button: Button) -> bool {
        self.position().presses()[button] != self.goal[button]
    }

    /// Every step with its count: in the order of play as far as that is worked out, and then in the board's.
    pub fn steps(&self) -> impl Iterator<Item = (Button, Advice)> + '_ {
        let made = self.ahead.position().presses();
        let later = self.steps.iter().filter(move |&button| made[button] != self.goal[button]).map(move |button| {
            let (made, wanted) = (made[button], self.goal[button]);
            (button, if made > wanted { Advice::TakeBack(made - wanted) } else { Advice::Press(wanted - made) })
        });
        self.hints.iter().filter(|hint| is_step(hint)).map(|hint| (hint.button, hint.advice)).chain(later)
    }

    /// Follows one hint, whether a step or a mark, and says whether there was one.
    pub fn decide(&mut self) -> bool {
        let Some(step) = self.upcoming().map(Hint::to_move) else { return false };
        self.shown.play(step);
        self.followed += 1;
        self.foresee(self.followed + 1);
        true
    }

    /// Takes back one hint.
    pub fn undecide(&mut self) {
        self.rewind(self.followed.saturating_sub(1));
    }

    /// Takes the next step, and marks the buttons to leave up to the step after it.
    pub fn step_on(&mut self) {
        while self.decide() && !self.followed().last().is_some_and(is_step) {}
        while self.upcoming().is_some_and(|hint| !is_step(hint)) {
            self.decide();
        }
    }

    /// Follows as many hints as can be worked out in a moment.
    pub fn hurry(&mut self) {
        let end = self.hints.len() + self.foresight();
        while self.followed < end && self.decide() {}
    }

    /// Goes back to just before the last step, or to the very start if that was the first.
    pub fn step_back(&mut self) {
        let is_first = self.progress().0 <= 1;
        self.rewind(self.followed().iter().rposition(is_step).filter(|_| !is_first).unwrap_or(0));
    }

    /// Goes back to where only `followed` hints are shown.
    pub fn rewind(&mut self, followed: usize) {
        self.shown.undo(self.followed - followed);
        self.followed = followed;
    }

    /// The moves that lead from the player's position to the one shown.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.followed().iter().map(Hint::to_move)
    }

    fn foresight(&self) -> usize {
        (FORESIGHT / self.shown.puzzle().wiring().link_count().max(1)).max(1)
    }

    /// Works out hints until there are `count`, or the puzzle is solved.
    fn foresee(&mut self, count: usize) {
        while self.hints.len() < count {
            let (game, goal) = (&mut self.ahead, Goal { presses: &self.goal, is_proven: self.is_proven });
            let Some(hint) = Hint::for_game(game, goal) else { return };
            game.play(hint.to_move());
            game.cursor = hint.button;
            self.hints.push(hint);
        }
    }
}

fn is_step(hint: &Hint) -> bool {
    hint.advice != Advice::Leave
}
