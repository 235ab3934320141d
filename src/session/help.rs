//! The kinds of help: when each is to be had, and what it costs. Only the session charges for help, as it gives it.

use super::{Contradiction, Session};
use crate::game::{Beat, Par};
use crate::genre::Aid;
use crate::levers::TooMany;
use crate::puzzle::MAX_COUNTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// Being shown where to look.
    Nudge,
    /// Being given a move.
    Hint,
    /// Seeing a solution, step by step or whole.
    Solution,
    /// Having the program work the table to its end, which counts as that too.
    Elimination,
    /// The same at one stroke.
    Finishing,
    /// Having the program choose levers. It counts as a hint.
    Levers,
    /// Having it clear columns of the table, which does too until the player has cleared one by hand.
    Clearing,
    /// The sweep, which is help only if it wins with no move of the player's.
    Sweep,
    /// A first lever, whose cascade is only the sweep again.
    LoneLever,
}

/// Why something is not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is nothing left to do here.")]
    Solved,
    #[error("This puzzle cannot be won, so there is no move to suggest.")]
    Unsolvable,
    #[error("The solver has no answer to this puzzle.")]
    NoAnswer,
    #[error("That one is a lever or a follower already.")]
    HasRole,
    #[error("Nothing is undecided, so there is no lever to choose.")]
    Collapsed,
    #[error(transparent)]
    TooManyLevers(#[from] TooMany),
    #[error("The last rows are yours.")]
    HandedBack,
    #[error("It is solved, and any shorter way is yours to find.")]
    YoursToShorten,
    #[error("That comes in a later lesson.")]
    NotYet,
    #[error("That one changes nothing that is ringed.")]
    OffRing,
    #[error("Nothing decides that one yet: it would be a guess.")]
    Guess,
    #[error("The wrong move comes first.")]
    WrongFirst,
    #[error("Find the one undecided egg that still flips the ringed one.")]
    NotTheFollower,
    #[error("There is no button to press.")]
    NoButton,
    #[error("A stone cannot be touched. Only an egg that points at it can flip it.")]
    Stone,
    #[error("That one follows: it is touched whenever it must be. Pull a lever instead.")]
    Follower,
    #[error("A button can be pressed at most {MAX_COUNTER} times.")]
    TooManyPresses,
    #[error("That one is touched.")]
    Touched,
    /// With the genre's word for a touch.
    #[error("There is no {0} to take back here.")]
    NotTouched(&'static str),
}

impl Session {
    /// Whether `help` is to be had now.
    pub fn check(&self, help: Help) -> Result<(), Refusal> {
        let game = self.game();
        match help {
            _ if !game.position().is_over() => {}
            // Whoever has brought a board may still want its answer, to hand in.
            Help::Solution if self.is_brought() && self.advisor().fewest() > Some(0) => {}
            // Quiet rows may yet lead to a shorter solution, and to the last star with it.
            Help::Elimination | Help::Finishing if game.effort.was_given_a_move() || self.is_brought() => {}
            Help::Elimination | Help::Finishing => return Err(Refusal::YoursToShorten),
            _ => return Err(Refusal::Solved),
        }
        match (help, self.advisor().par()) {
            (Help::Hint | Help::Solution, Par::Unsolvable(_)) => Err(Refusal::Unsolvable),
            (Help::Hint | Help::Solution, Par::Unknown | Par::Refused(_)) => Err(Refusal::NoAnswer),
            (Help::Levers, _) if !self.has(Aid::Table) => Err(Refusal::NotYet),
            (Help::Levers, _) if game.standing().is_collapsed() => Err(Refusal::Collapsed),
            (Help::Clearing, _) if game.clearing_moves().is_empty() => Err(Refusal::HandedBack),
            _ => Ok(()),
        }
    }

    /// Drops all help that is given or on its way.
    pub fn dismiss_help(&mut self) {
        self.dismiss_hint();
        self.close_solution();
        self.contradiction = Contradiction::default();
        self.lever_aid.forget_position();
    }

    pub(super) fn charge(&mut self, help: Help) {
        let effort = &mut self.current.game.effort;
        match help {
            Help::Nudge => {
                effort.nudges = effort.nudges.saturating_add(1);
                effort.story.add(Beat::Hint);
            }
            // The story has its mark already.
            Help::Hint if self.hints.has_nudged() => effort.hints = effort.hints.saturating_add(1),
            Help::Hint | Help::Levers | Help::Clearing => {
                effort.hints = effort.hints.saturating_add(1);
                effort.story.add(Beat::Hint);
            }
            Help::Solution | Help::Elimination | Help::Finishing if effort.saw_solution => {}
            // The turns themselves show these.
            Help::Sweep | Help::LoneLever => {}
            Help::Solution | Help::Elimination | Help::Finishing => {
                effort.saw_solution = true;
                effort.story.add(Beat::Solution);
            }
        }
        self.is_changed = true;
    }
}
