//! Wins: recording one, and what its stars asked for.

use std::cmp::Reverse;

use super::{Event, Session};
use crate::game::{Assistance, Stars, Win};
use crate::genre::Mastery;
use crate::store::Record;

impl Session {
    /// The win of the game in play, while it stands won.
    pub fn win(&self) -> Option<&Win> {
        let game = self.game();
        if !game.effort.is_won || !game.position().is_over() {
            return None;
        }
        self.wins.iter().rfind(|win| win.game == game.id())
    }

    /// What so many stars ask of a win, beyond what fewer do.
    pub fn demand(&self, stars: Stars) -> &'static str {
        match stars {
            Stars::Solved => "solve it",
            Stars::Unaided if matches!(Assistance::of(self.game()), Some(Assistance::Sweep)) => "by moves of your own",
            Stars::Unaided => "without being told a move",
            Stars::Mastered if self.game().effort.nudges > 0 => "with no hint at all",
            Stars::Mastered if self.scores_mistakes() => "with no mistake",
            Stars::Mastered => "in par",
        }
    }

    /// Whether wrong decisions bear on the stars. Those that were flagged still do after flagging is turned off.
    pub fn scores_mistakes(&self) -> bool {
        let were_counted = self.counts_mistakes() || self.win().is_some_and(|win| win.mistakes > 0);
        self.game().genre().mastery == Mastery::NoMistake && were_counted
    }

    /// Records a win, once. Par becoming known, or a better finish after undoing, can only improve that record.
    pub(super) fn judge(&mut self) {
        let game = self.game();
        let is_solved = game.position().is_solved() && game.position().moves() > 0;
        if !is_solved && game.position().proof().is_none() {
            return;
        }
        if !game.effort.is_won {
            self.recall_earlier_play();
        }
        // A search that is still going on may yet find a shorter way, and stars are never taken back.
        let par = if self.advisor().is_settled() { self.advisor().fewest() } else { None };
        let mut win = Win::of(self.game(), self.origin(), par, self.today());
        if self.is_lesson() {
            win = win.guided();
        }
        match self.win() {
            Some(known) if (win.stars, Reverse(win.moves)) <= (known.stars, Reverse(known.moves)) => return,
            Some(known) => win = Win { key: known.key, day: known.day, ..win },
            None => {
                self.current.game.effort.is_won = true;
                self.events.push(Event::Won);
            }
        }
        let fewest_moves = (is_solved && win.stars > Stars::Solved).then_some(win.moves);
        let record = Record { stars: win.stars, fewest_moves, is_flawless: win.is_flawless };
        self.attempts.remove(win.game);
        self.progress.add(win.game, record);
        self.head_past_win();
        self.daily_won = win.daily.or(self.daily_won);
        win.enter(&mut self.wins);
        self.saver.changes.win(win, record);
    }

    /// Has the game own up to any play of its puzzle besides itself, in this running copy or another.
    fn recall_earlier_play(&mut self) {
        self.recall_attempt();
        self.progress.merge(self.store.progress());
        if self.has_won_before() {
            self.current.game.effort.story.add_past();
        }
    }

    pub(super) fn has_won_before(&self) -> bool {
        let id = self.game().id();
        self.progress.get(id).is_some() || self.wins.iter().any(|win| win.game == id)
    }
}
