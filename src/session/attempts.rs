//! Keeping what a game has cost apart from its save, and bringing that back when the save is gone.

use super::Session;
use crate::game::Attempt;

impl Session {
    /// Dates the game that has just come into play, and gives it what is remembered of an earlier try.
    pub(super) fn take_up_attempt(&mut self) {
        let had_help = self.game().effort.had_help();
        self.recall_attempt();
        if self.game().effort.had_help() && !had_help {
            self.tell("You had help with this puzzle before, and that counts until you have won it.");
        }
        let today = self.today();
        self.current.game.effort.begun.get_or_insert(today);
    }

    pub(super) fn recall_attempt(&mut self) {
        if self.game().effort.is_won {
            return;
        }
        // The file also knows what other running copies have done, but is behind while a change is on its way.
        if self.saver.is_up_to_date() {
            self.attempts = self.store.attempts();
        }
        if let Some(attempt) = self.attempts.get(self.game().id()) {
            attempt.restore_to(&mut self.current.game);
        }
    }

    pub(super) fn queue_attempt(&mut self) {
        let id = self.game().id();
        if let Some(attempt) = Attempt::of(self.game())
            && self.attempts.add(id, attempt)
        {
            self.saver.changes.attempt(id, attempt);
        }
    }
}
