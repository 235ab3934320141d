//! Levers in play: the player's own, and the program's help with choosing them and with the table.

mod findings;

use std::sync::Arc;

use super::{Event, Help, Job, Refusal, Session};
use crate::game::{LeverMove, Move, Waves};
use crate::genre::Aid;
use crate::levers::{self, Blocked, MOST_LEVERS, Row, Step, Table, TooMany};
use crate::puzzle::{Button, Presses};
use crate::reason;
pub(super) use findings::LeverAid;

/// Whose move a lever is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Maker {
    Player,
    Program,
}

impl Session {
    /// Makes a lever of the player's own choosing, as one turn with all that follows.
    pub fn put_off(&mut self, button: Button) -> Result<(), Refusal> {
        self.put_off_and(button, None)
    }

    /// The same, with a move that is made before anyone follows.
    pub(super) fn put_off_and(&mut self, button: Button, step: Option<Move>) -> Result<(), Refusal> {
        let position = self.game().position();
        if position.is_over() {
            return Err(Refusal::Solved);
        }
        if !self.has(Aid::Levers) {
            return Err(Refusal::NotYet);
        }
        if self.follower_to_find().is_some() {
            return Err(Refusal::NotTheFollower);
        }
        if position.levers().is_full() || levers::is_hopeless(self.game().puzzle(), position.decided()) {
            return Err(TooMany.into());
        }
        if !position.allows(self.game().puzzle(), LeverMove::PutOff(button).into()) {
            return Err(Refusal::HasRole);
        }
        let mut waves = self.game().lever_waves(&[vec![button]], self.best_presses());
        waves[0].extend(step);
        if self.finds_followers() {
            waves.truncate(1);
        }
        self.make_levers(waves, Maker::Player);
        Ok(())
    }

    /// The top row of Lights Out, while the levers that there are all lie in it. Nothing is chosen there, so it is free.
    pub fn offered_levers(&self) -> Option<Vec<Button>> {
        let position = self.game().position();
        let top_row = self.lever_aid.top_row.get_or_init(|| reason::top_row(self.game().puzzle()));
        let top_row = top_row.as_ref().filter(|row| row.len() <= MOST_LEVERS)?;
        let (levers, rest): (Vec<Button>, Vec<Button>) =
            top_row.iter().partition(|&&button| position.levers().role(button).is_some());
        (levers.len() == position.levers().count() && !rest.is_empty()).then_some(rest)
    }

    /// Starts to choose levers for all that is undecided.
    pub fn choose_levers(&mut self) -> Result<(), Refusal> {
        self.check(Help::Levers)?;
        if let Some(top_row) = self.offered_levers() {
            let waves = self.game().lever_waves(&[top_row], self.best_presses());
            self.make_levers(waves, Maker::Player);
            return Ok(());
        }
        let puzzle = Arc::clone(self.game().puzzle());
        let settled = self.game().decided_without_guesses();
        let most = MOST_LEVERS - self.game().position().levers().count();
        let job = self.jobs.patient().start(move |reporter| levers::choose(&puzzle, &settled, most, reporter.budget()));
        self.lever_aid.choice = Some(job);
        Ok(())
    }

    pub fn is_choosing_levers(&self) -> bool {
        self.lever_aid.choice.is_some()
    }

    pub fn pull(&mut self, row: Row) {
        self.play(LeverMove::Pull(row).into());
    }

    pub fn combine(&mut self, from: Row, into: Row) {
        self.play(LeverMove::Combine { from, into }.into());
    }

    /// Claims that the board is impossible, which is a win if the table proves it. A false claim costs nothing.
    pub fn claim(&mut self) -> Result<(), Blocked> {
        self.table().proof(self.game().standing())?;
        self.play(LeverMove::Claim.into());
        Ok(())
    }

    /// Has the program clear up to so many columns and pull their rows, as one turn. It stops at the last few.
    pub fn clear_columns(&mut self, most: usize) -> Result<(), Refusal> {
        self.check(Help::Clearing)?;
        let before = self.game().position().clone();
        if !self.game().has_cleared_by_hand() {
            self.charge(Help::Clearing);
        }
        let game = &mut self.current.game;
        for cleared in 0..most {
            if !game.sweep(game.clearing_moves(), cleared > 0) {
                break;
            }
        }
        let mut pulled = game.clone();
        while let Some(Step::Pull { row, .. }) = Table::of(pulled.standing()).next_step()
            && pulled.sweep([LeverMove::Pull(row).into()], true)
        {}
        // If the last rows happen to need nothing, the pulls are what is handed back.
        if !pulled.position().is_solved() {
            *game = pulled;
        }
        self.played(before, Waves::new());
        Ok(())
    }

    /// The row operation that the elimination makes next.
    pub fn next_operation(&self) -> Option<LeverMove> {
        match self.next_step_of_elimination().first() {
            Some(&Move::Lever(operation)) => Some(operation),
            _ => None,
        }
    }

    /// Has the program make that operation as a turn of its own, and says whether there was one.
    pub fn operate(&mut self) -> bool {
        let Some(operation) = self.next_operation() else { return false };
        let before = self.game().position().clone();
        self.current.game.sweep([operation.into()], false);
        self.charge(Help::Elimination);
        self.played(before, Waves::new());
        true
    }

    /// Has the program make all the rest of the elimination, as one turn.
    pub fn finish_elimination(&mut self) {
        let before = self.game().position().clone();
        let mut has_begun = false;
        loop {
            let moves = self.next_step_of_elimination();
            if !self.current.game.sweep(moves, has_begun) {
                break;
            }
            has_begun = true;
        }
        if has_begun {
            self.charge(Help::Finishing);
            self.played(before, Waves::new());
        }
    }

    fn next_step_of_elimination(&self) -> Vec<Move> {
        let game = self.game();
        let mut moves = game.table_moves(self.best_presses());
        moves.retain(|&step| game.position().allows(game.puzzle(), step));
        moves
    }

    /// The table of the levers that there are.
    pub fn table(&self) -> Table {
        self.game().position().table(self.game().puzzle())
    }

    pub(super) fn poll_levers(&mut self) {
        match Job::result(&mut self.lever_aid.choice) {
            Some(Ok(mut levers)) => {
                // A board that needs no lever gets one all the same, so that it has a table.
                if levers.is_empty() {
                    levers.push(self.cursor());
                }
                let groups: Vec<Vec<Button>> = levers.into_iter().map(|lever| vec![lever]).collect();
                let waves = self.game().lever_waves(&groups, self.best_presses());
                self.charge(Help::Levers);
                self.make_levers(waves, Maker::Program);
                self.tell("Levers are chosen, and the touches that they force are made. `u` undoes it.");
            }
            Some(Err(too_many)) => self.events.push(Event::Refused(too_many.into())),
            None => {}
        }
        self.look_for_tangle();
    }

    fn best_presses(&self) -> Option<&Presses> {
        self.advisor().best().map(|best| &best.presses)
    }

    fn make_levers(&mut self, waves: Waves, maker: Maker) {
        let is_own = maker == Maker::Player;
        let before = self.game().position().clone();
        let mut moves = waves.iter().flatten().copied();
        if is_own && let Some(own) = moves.next() {
            self.current.game.play(own);
        }
        self.current.game.sweep(moves, is_own);
        self.played(before, waves);
    }
}
