//! Moves, sweeps, undo, help and wins.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Event, Request, Session};
use crate::game::{Move, Plan, Position, Stars, Turn, Win, daily};
use crate::generate::Level;
use crate::genre::Aid;
use crate::puzzle::Button;
use crate::reason::{self, Situation};
use crate::store::{AutoSweep, Counts, Record};

impl Session {
    /// Makes a move of the player's, and perhaps the sweep that follows it. Says whether the position allowed it.
    pub fn play(&mut self, step: Move) -> bool {
        let before = self.game().position().clone();
        if !self.current.game.play(step) {
            return false;
        }
        if self.counts_mistakes() {
            self.current.game.note(step);
        }
        let mut waves = vec![vec![step]];
        let is_decision = step.button().is_some_and(|button| self.game().position().decided().contains(button));
        if is_decision && self.sweeps_by_itself() && self.flagged().is_empty() && self.has_forced_move() {
            waves.extend(self.make_sweep(true));
        }
        self.undone_games.clear();
        self.moved(before, waves);
        true
    }

    /// Makes moves that the solution has shown, each a turn of its own.
    pub fn play_all(&mut self, moves: impl Iterator<Item = Move>) {
        let before = self.game().position().clone();
        for step in moves {
            self.current.game.play(step);
            self.move_cursor(step.button().unwrap_or(self.cursor()));
        }
        self.undone_games.clear();
        self.moved(before, Vec::new());
    }

    /// Makes every move that one cell forces, as one turn, and says whether there was any.
    pub fn sweep(&mut self) -> bool {
        let before = self.game().position().clone();
        let waves = self.make_sweep(false);
        if waves.is_empty() {
            return false;
        }
        self.undone_games.clear();
        self.moved(before, waves);
        true
    }

    fn make_sweep(&mut self, follows: bool) -> Vec<Vec<Move>> {
        let game = self.game();
        let position = game.position();
        let situation = Situation {
            puzzle: game.puzzle(),
            part: game.part(),
            made: position.presses(),
            decided: position.decided(),
            latest: &[],
            cursor: self.cursor(),
        };
        let to_moves =
            |wave: Vec<_>| wave.into_iter().flat_map(|(button, advice)| position.settling(button, advice)).collect();
        let waves: Vec<Vec<Move>> = reason::sweep(&situation).into_iter().map(to_moves).collect();
        self.current.game.sweep(waves.iter().flatten().copied(), follows);
        waves
    }

    pub fn sweeps_by_itself(&self) -> bool {
        let genre = self.game().genre();
        match self.settings.auto_sweep {
            AutoSweep::Knots => genre.has(Aid::Wires),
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
            _ if self.game().genre().has(Aid::Wires) => usize::MAX,
            Some(Level::Medium | Level::Hard) => 2,
            Some(Level::Easy | Level::Wild) | None => 1,
        }
    }

    /// The highest count that is shown, by the settings.
    pub fn highest_count(&self) -> usize {
        match self.settings.counts {
            _ if !self.game().genre().has(Aid::Counts) => 0,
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
        position.decided().iter().filter(|&button| position.presses()[button] != solution.presses[button]).collect()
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
        if let Some(button) = self.current.game.undo().map(button_of) {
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
            Some(button) => self.retraced(before, button),
            None => self.tell("There is nothing to redo."),
        }
    }

    fn retraced(&mut self, before: Position, button: Option<Button>) {
        self.move_cursor(button.unwrap_or(self.cursor()));
        self.moved(before, Vec::new());
    }

    fn moved(&mut self, before: Position, waves: Vec<Vec<Move>>) {
        self.is_changed = true;
        self.current.is_played = true;
        self.events.push(Event::Moved { before: Box::new(before), waves });
        self.judge();
    }

    /// Counts time spent on the game, until it is won.
    pub fn spend(&mut self, time: Duration) {
        let effort = &mut self.current.game.effort;
        if !effort.is_won {
            effort.time = effort.time.saturating_add(time);
        }
    }

    pub fn count_hint(&mut self) {
        let effort = &mut self.current.game.effort;
        effort.hints = effort.hints.saturating_add(1);
        self.is_changed = true;
    }

    pub fn count_solution(&mut self) {
        self.is_changed |= !std::mem::replace(&mut self.current.game.effort.saw_solution, true);
    }

    /// Keeps the plan that a search for a hint arrived at, so that the next hint needs no search.
    pub fn adopt(&mut self, plan: Plan) {
        self.current.advisor.adopt(plan);
    }

    /// The win of the game in play, while it stands solved.
    pub fn win(&self) -> Option<&Win> {
        let game = self.game();
        let is_won = game.effort.is_won && game.position().is_solved();
        self.wins.iter().rfind(|win| is_won && win.game == game.id())
    }

    /// Records a win, once. Par becoming known, or a better finish after undoing, can only improve that record.
    pub(super) fn judge(&mut self) {
        let game = self.game();
        if !game.position().is_solved() || game.position().moves() == 0 {
            return;
        }
        // A search that is still going on may yet find a shorter way, and stars are never taken back.
        let par = self.advisor().fewest().filter(|_| self.advisor().is_settled());
        let mut win = Win::of(game, self.origin(), par, daily::today());
        match self.win() {
            Some(known) if (win.stars, Reverse(win.moves)) <= (known.stars, Reverse(known.moves)) => return,
            Some(known) => win = Win { key: known.key, day: known.day, ..win },
            None => {
                self.current.game.effort.is_won = true;
                self.events.push(Event::Won);
            }
        }
        let record = Record { stars: win.stars, fewest_moves: (win.stars > Stars::Solved).then_some(win.moves) };
        self.progress.add(win.game, record);
        self.daily_won = win.daily.or(self.daily_won);
        win.enter(&mut self.wins);
        self.saver.changes.win(win, record);
    }
}

fn button_of(turn: &Turn) -> Option<Button> {
    turn.own?.button()
}
