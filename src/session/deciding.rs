//! What the player can do with one button, and why it may be refused.

use super::{Refusal, Session};
use crate::game::{LeverMove, Move};
use crate::genre::Aid;
use crate::levers::Follower;
use crate::puzzle::Button;
use crate::reason::Advice;

impl Session {
    /// Where touches are counted down, a second one takes the first back. Beside levers an undecided button becomes a
    /// lever too, so that a guess can never spoil the table.
    pub fn touch(&mut self, button: Button, count: u64) -> Result<(), Refusal> {
        self.check_button(button)?;
        self.check_lesson(button)?;
        if let Some(Follower { button, keeps }) = self.follower_to_find() {
            self.play(LeverMove::Follow(button, keeps).into());
            return Ok(());
        }
        if self.game().genre().has(Aid::Countdown) && self.play(Move::TakeBack(button, 1)) {
            return Ok(());
        }
        let position = self.game().position();
        let is_undecided = position.has_levers() && !position.decided().contains(button);
        if is_undecided && self.put_off_and(button, Some(Move::Press(button, 1))).is_ok() {
            return Ok(());
        }
        if self.play(Move::Press(button, count)) {
            return Ok(());
        }
        let position = self.game().position();
        Err(match position.levers().role(button) {
            _ if position.is_over() => Refusal::Solved,
            Some(_) => Refusal::Follower,
            None => Refusal::TooManyPresses,
        })
    }

    /// Makes the move that a hint has given for `button`, and otherwise touches it once.
    pub fn touch_as_hinted(&mut self, button: Button) -> Result<(), Refusal> {
        match self.hinted_move() {
            Some(Advice::Press(count)) => self.touch(button, count),
            Some(Advice::TakeBack(count)) => self.take_back(button, count),
            Some(Advice::Leave) | None => self.touch(button, 1),
        }
    }

    pub fn leave(&mut self, button: Button) -> Result<(), Refusal> {
        self.check_button(button)?;
        if self.follower_to_find().is_some() {
            return Err(Refusal::NotTheFollower);
        }
        self.check_lesson(button)?;
        if self.play(Move::Leave(button)) {
            return Ok(());
        }
        let position = self.game().position();
        Err(match position.has_levers() {
            _ if position.is_over() => Refusal::Solved,
            true => Refusal::HasRole,
            false => Refusal::Touched,
        })
    }

    /// Takes back up to so many presses.
    pub fn take_back(&mut self, button: Button, count: u64) -> Result<(), Refusal> {
        self.check_button(button)?;
        let position = self.game().position();
        match position.retractable(button) {
            0 => Err(Refusal::NotTouched(self.game().genre().words.touch)),
            _ if position.has_levers() => self.touch(button, 1),
            made => {
                self.play(Move::TakeBack(button, count.min(made)));
                Ok(())
            }
        }
    }

    fn check_button(&self, button: Button) -> Result<(), Refusal> {
        let puzzle = self.game().puzzle();
        if puzzle.wiring().button_count() == 0 {
            return Err(Refusal::NoButton);
        }
        if puzzle.is_stone(button.cell()) {
            return Err(Refusal::Stone);
        }
        Ok(())
    }
}
