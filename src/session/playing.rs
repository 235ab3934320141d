//! Moves, sweeps, undo, and what the board flags.

use std::time::Duration;

use super::{Event, Request, Session};
use crate::game::{Beat, LeverMove, Move, Position, Turn, Waves};
use crate::generate::Level;
use crate::genre::Aid;
use crate::puzzle::Button;
use crate::reason::{self, Situation};
use crate::store::{AutoSweep, Counts};

/// After so long without input the player is taken to have been away, and the rest is not counted as playing.
const LONGEST_THOUGHT: Duration = Duration::from_secs(180);

impl Session {
    /// Makes a move of the player's, and perhaps the sweep that follows it. Says whether the position allowed it.
    pub fn play(&mut self, step: Move) -> bool {
        let before = self.game().position().clone();
        let is_held_up = step.button().is_some_and(|button| self.check_lesson(button).is_err());
        if is_held_up || !self.current.game.play(step) {
            return false;
        }
        if self.counts_mistakes() {
            self.current.game.note(step);
        }
        let waves = match before.has_levers() {
            true => self.answer_levers(step),
            false => self.answer(step),
        };
        self.played(before, waves);
        true
    }

    /// The move that has been made, and the sweep that follows it by itself.
    fn answer(&mut self, step: Move) -> Waves {
        let mut waves = vec![vec![step]];
        let is_decision = step.button().is_some_and(|button| self.game().position().decided().contains(button));
        if is_decision && self.sweeps_by_itself() && self.flagged().is_empty() && self.has_forced_move() {
            waves.extend(self.make_sweep(true));
        }
        waves
    }

    /// The move that has been made as it ripples through the followers, and then any new followers.
    fn answer_levers(&mut self, step: Move) -> Waves {
        let game = self.game();
        let levers = game.position().levers();
        let ripple = |buttons| {
            let to_moves = |wave: Vec<Button>| wave.into_iter().map(|button| Move::Press(button, 1)).collect();
            levers.ripple(game.puzzle().wiring(), buttons).waves.into_iter().map(to_moves).collect()
        };
        let mut waves: Waves = match step {
            Move::Press(button, _) => ripple(vec![button]),
            Move::Lever(LeverMove::Pull(row)) => return ripple(levers.levers_of(row)),
            Move::Leave(_) => vec![vec![step]],
            Move::TakeBack(..) | Move::Restart | Move::Lever(_) => return Waves::new(),
        };
        let following = game.follower_waves();
        self.current.game.sweep(following.iter().flatten().copied(), true);
        waves.extend(following);
        waves
    }

    /// Makes every move that one cell forces, as one turn, and says whether there was any.
    pub fn sweep(&mut self) -> bool {
        let before = self.game().position().clone();
        let waves = self.make_sweep(false);
        if waves.is_empty() {
            return false;
        }
        self.played(before, waves);
        true
    }

    fn make_sweep(&mut self, follows: bool) -> Waves {
        let waves = self.sweep_waves();
        self.current.game.sweep(waves.iter().flatten().copied(), follows);
        waves
    }

    pub(super) fn sweep_waves(&self) -> Waves {
        let game = self.game();
        let position = game.position();
        // Beside levers, all that is forced has followed already.
        if position.has_levers() || !self.has(Aid::Sweep) {
            return Waves::new();
        }
        let situation = Situation {
            puzzle: game.puzzle(),
            part: game.part(),
            made: position.presses(),
            decided: position.decided(),
            levers: None,
            latest: &[],
            cursor: self.cursor(),
        };
        let to_moves =
            |wave: Vec<_>| wave.into_iter().flat_map(|(button, advice)| position.settling(button, advice)).collect();
        reason::sweep(&situation).into_iter().map(to_moves).collect()
    }

    pub fn sweeps_by_itself(&self) -> bool {
        let genre = self.game().genre();
        match self.settings.auto_sweep {
            // In the lesson that brings the sweep, the player asks for it.
            _ if !self.has(Aid::Sweep) || self.stage().is_some_and(|stage| stage.brings(Aid::Sweep)) => false,
            AutoSweep::Knots => genre.sweeps_by_default,
            AutoSweep::Everywhere => genre.has(Aid::Sweep),
            AutoSweep::Nowhere => false,
        }
    }

    /// Whether some cell has just one undecided button left.
    pub fn has_forced_move(&self) -> bool {
        let game = self.game();
        game.puzzle().wiring().cells().any(|cell| game.position().last_source(game.puzzle(), cell).is_some())
    }

    /// The highest count of undecided buttons that is worth showing unasked. A 1 forces a move. A 2 leads to a pair,
    /// but only a graded board promises pairs that lead anywhere.
    pub fn highest_useful_count(&self) -> usize {
        match self.origin().level() {
            _ if self.game().genre().uses_every_count => usize::MAX,
            Some(Level::Medium | Level::Hard) => 2,
            Some(Level::Easy | Level::Wild) | None => 1,
        }
    }

    /// The highest count that is shown, by the settings.
    pub fn highest_count(&self) -> usize {
        match self.settings.counts {
            _ if !self.has(Aid::Counts) => 0,
            Counts::Useful if self.game().position().has_levers() || self.is_tangled() || self.is_brought() => 0,
            Counts::Useful => self.highest_useful_count(),
            Counts::All => usize::MAX,
            Counts::Hidden => 0,
        }
    }

    pub fn counts_mistakes(&self) -> bool {
        !(self.game().genre().has(Aid::Flags) && self.settings.hide_mistakes)
    }

    /// How many wrong decisions have been flagged, in a game that flags them.
    pub fn mistakes(&self) -> Option<u64> {
        let solution = self.advisor().only_solution().filter(|_| self.game().genre().has(Aid::Flags))?;
        self.counts_mistakes().then(|| self.game().effort.mistakes(&solution.presses))
    }

    /// The decisions on the board that are flagged as wrong.
    pub fn flagged(&self) -> Vec<Button> {
        let Some(solution) = self.advisor().only_solution().filter(|_| self.mistakes().is_some()) else {
            return Vec::new();
        };
        let position = self.game().position();
        let fixed = position.standing(self.game().puzzle()).fixed();
        fixed.iter().filter(|&button| position.presses()[button] != solution.presses[button]).collect()
    }

    /// Goes back to the start. After a win that is a new attempt, with every star to be had again.
    pub fn restart(&mut self) {
        if self.win().is_none() {
            self.play(Move::Restart);
            return;
        }
        let before = self.game().position().clone();
        self.current.game = self.game().afresh();
        self.moved(before, Vec::new());
    }

    /// Undoes a turn or, with none left, goes back to the game that this one replaced.
    pub fn undo(&mut self) {
        let before = self.game().position().clone();
        if let Some(turn) = self.current.game.undo() {
            let button = button_of(turn);
            if Beat::of(turn).is_some() {
                self.current.game.effort.story.add(Beat::Back);
            }
            return self.retraced(before, button);
        }
        let Some(replaced) = self.current.bookmark.replaced else { return self.tell("There is nothing to undo.") };
        let turns = self.parked.iter().find(|open| open.game.id() == replaced).map(|open| open.game.turns().len());
        self.undone_games.extend(turns.map(|turns| (self.current.game.id(), replaced, turns)));
        self.open(Request::Known(replaced));
    }

    /// Redoes a turn, or goes on to the new puzzle that was undone.
    pub fn redo(&mut self) {
        let here = (self.game().id(), self.game().turns().len());
        if let Some((undone, ..)) = self.undone_games.pop_if(|&mut (_, from, turns)| (from, turns) == here) {
            return self.open(Request::Known(undone));
        }
        let before = self.game().position().clone();
        match self.current.game.redo().map(button_of) {
            Some(button) => {
                self.add_turn_to_story();
                self.retraced(before, button);
            }
            None => self.tell("There is nothing to redo."),
        }
    }

    fn retraced(&mut self, before: Position, button: Option<Button>) {
        self.move_cursor(button.unwrap_or(self.cursor()));
        self.moved(before, Vec::new());
    }

    pub(super) fn played(&mut self, before: Position, waves: Waves) {
        self.undone_games.clear();
        self.add_turn_to_story();
        self.moved(before, waves);
    }

    fn add_turn_to_story(&mut self) {
        if let Some(beat) = self.game().turns().last().and_then(Beat::of) {
            self.current.game.effort.story.add(beat);
        }
    }

    fn moved(&mut self, before: Position, waves: Waves) {
        self.is_changed = true;
        self.current.is_played = true;
        self.dismiss_help();
        self.events.push(Event::Moved { before: Box::new(before), waves });
        self.judge();
    }

    /// Counts the time from one input to the next, until the game is won.
    pub fn spend(&mut self, time: Duration) {
        let effort = &mut self.current.game.effort;
        if !effort.is_won {
            effort.time = effort.time.saturating_add(time.min(LONGEST_THOUGHT));
        }
    }
}

fn button_of(turn: &Turn) -> Option<Button> {
    turn.own?.button()
}
