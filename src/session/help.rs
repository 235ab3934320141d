//! The kinds of help: when each is to be had, and what it costs. Only the session charges for help, as it gives it.

use super::{Contradiction, Session};
use crate::game::{Beat, Move, Par};
use crate::genre::Aid;
use crate::levers::TooMany;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    /// Seeing a solution, step by step or whole.
    Solution,
    /// Having the program work the table to its end, which counts as that too.
    Elimination,
    /// Having the program choose levers. It counts as a hint.
    Levers,
    /// Having it clear columns of the table, which does too.
    Clearing,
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
}

impl Session {
    /// Whether `help` is to be had now.
    pub fn check(&self, help: Help) -> Result<(), Refusal> {
        let game = self.game();
        match help {
            _ if !game.position().is_over() => {}
            // Quiet rows may yet lead to a shorter solution, and to the last star with it.
            Help::Elimination if game.effort.had_help() => {}
            Help::Elimination => return Err(Refusal::YoursToShorten),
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

    /// What `help` would cost, if the player must agree to that first. That is so where the score is kept for good,
    /// and where one key would spoil a table that has been worked unaided.
    pub fn warning(&self, help: Help) -> Option<String> {
        let effort = &self.game().effort;
        let is_daily = self.origin().daily().is_some();
        let is_scored = is_daily || self.origin().stage().is_some();
        let own_lever_moves = self.game().latest_turns().filter(|turn| matches!(turn.own, Some(Move::Lever(_))));
        let has_worked = own_lever_moves.count() > 1 && !effort.had_help();
        let what = match help {
            _ if effort.is_won || effort.saw_solution => return None,
            Help::Elimination if is_scored || has_worked => "Having the table solved for you",
            _ if !is_scored => return None,
            Help::Hint | Help::Elimination => return None,
            Help::Solution => "Seeing the solution",
            _ if effort.had_help() => return None,
            Help::Levers if self.offered_levers().is_some() => return None,
            Help::Levers => "Having the levers chosen",
            Help::Clearing => "Having a column cleared",
        };
        let streak = if is_daily { ", and no day of your streak" } else { "" };
        Some(format!("{what} leaves you one star{streak}."))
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
            Help::Hint | Help::Levers | Help::Clearing => {
                effort.hints = effort.hints.saturating_add(1);
                effort.story.add(Beat::Hint);
            }
            Help::Solution | Help::Elimination if effort.saw_solution => {}
            Help::Solution | Help::Elimination => {
                effort.saw_solution = true;
                effort.story.add(Beat::Solution);
            }
        }
        self.is_changed = true;
    }
}
