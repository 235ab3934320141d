//! What is at stake, so that a front end can say what something costs before it is done.

use super::{Help, Session};
use crate::game::{Game, Move, Waves};

/// A larger board is not swept just to see what would come of it.
const LARGEST_TRIAL: usize = 400;

impl Session {
    /// Whether being given a move would still take stars away.
    pub fn has_stars_at_stake(&self) -> bool {
        let game = self.game();
        !(self.is_brought() || game.effort.is_won || game.effort.was_given_a_move() || game.position().is_over())
    }

    /// Whether a win with every star would be flawless.
    pub fn can_be_flawless(&self) -> bool {
        let effort = &self.game().effort;
        let is_marred = effort.had_help() || effort.story.has_gone_back();
        self.has_stars_at_stake() && !(is_marred || self.is_lesson() || self.has_won_before())
    }

    /// Whether no move on the board is the player's own. A win that needs none gets one star.
    fn awaits_own_move(&self) -> bool {
        self.game().latest_turns().all(|turn| turn.own.is_none())
    }

    /// Whether having `help` now would leave a win one star, where it could have had three.
    pub fn costs_stars(&self, help: Help) -> bool {
        if !self.has_stars_at_stake() || self.check(help).is_err() {
            return false;
        }
        let game = self.game();
        match help {
            Help::Nudge => false,
            Help::Hint | Help::Solution | Help::Elimination | Help::Finishing => true,
            Help::Clearing => !game.has_cleared_by_hand(),
            Help::Levers => self.offered_levers().is_none(),
            Help::Sweep | Help::LoneLever if !self.awaits_own_move() => false,
            Help::Sweep | Help::LoneLever if game.puzzle().wiring().cell_count() > LARGEST_TRIAL => {
                self.has_forced_move()
            }
            Help::Sweep => is_solved_by(game, self.sweep_waves()),
            Help::LoneLever => is_solved_by(game, game.lever_waves(&[vec![self.cursor()]], None)),
        }
    }

    /// What `help` would cost, if the player must agree to that first. That is so where the score is kept for good,
    /// and where one key would spoil work with levers. A hint never asks.
    pub fn warning(&self, help: Help) -> Option<String> {
        let is_scored = self.origin().daily().is_some() || self.origin().stage().is_some();
        if !is_scored && !self.has_worked_levers() {
            return None;
        }
        let what = match help {
            Help::Nudge | Help::Hint => return None,
            Help::Solution => "Seeing the solution",
            Help::Elimination | Help::Finishing => "Having the table solved for you",
            Help::Levers => "Having the levers chosen",
            Help::Clearing => "Having a column cleared",
            Help::Sweep => "A win by the sweep alone",
            Help::LoneLever => "A win by one lever alone",
        };
        let costs_streak = help == Help::Solution && self.check(help).is_ok() && self.has_streak_at_stake();
        match (self.costs_stars(help), costs_streak) {
            (true, true) => Some(format!("{what} leaves you one star, and no day of your streak.")),
            (true, false) => Some(format!("{what} leaves you one star.")),
            (false, true) => Some(format!("{what} leaves you no day of your streak.")),
            (false, false) => None,
        }
    }

    fn has_worked_levers(&self) -> bool {
        self.game().latest_turns().filter(|turn| matches!(turn.own, Some(Move::Lever(_)))).count() > 1
    }

    fn has_streak_at_stake(&self) -> bool {
        let Some(date) = self.origin().daily() else { return false };
        let effort = &self.game().effort;
        let is_on_time = effort.begun.is_some_and(|begun| begun <= date);
        is_on_time && !effort.saw_solution && self.wins.iter().all(|win| win.daily != Some(date))
    }
}

fn is_solved_by(game: &Game, waves: Waves) -> bool {
    let mut trial = game.clone();
    trial.sweep(waves.concat(), false);
    trial.position().is_solved()
}
