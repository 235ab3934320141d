//! What is at stake, so that a front end can say what help costs before it is asked for.

use super::signs::Signs;
use super::{OpenGame, Records};
use crate::game::{Assistance, Game, Move, Stars, Waves};
use crate::genre::Mastery;

/// A larger board is not swept just to see what would come of it.
const LARGEST_TRIAL: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// Being shown where to look, and then given a move.
    Hint,
    /// Seeing a solution, step by step or whole.
    Solution,
    /// Having the program work the table to its end, which counts as that too.
    Elimination,
    /// Having the program choose levers. It counts as a hint.
    Levers,
    /// Having it clear columns of the table, which does too until the player has cleared one by hand.
    Clearing,
    /// The sweep, which is help only if it wins with no move of the player's.
    Sweep,
    /// A first lever, whose cascade is only the sweep again.
    LoneLever,
}

/// What this game could still earn that the player has never had in its genre.
#[derive(Clone, Copy)]
pub enum Prospect {
    Mastery,
    Flawless,
}

#[derive(Clone, Copy)]
pub struct Stakes<'a> {
    pub(super) open: &'a OpenGame,
    pub(super) records: &'a Records,
    pub(super) signs: Signs<'a>,
}

impl Stakes<'_> {
    /// Whether being given a move would still take stars away.
    pub fn has_stars(self) -> bool {
        let game = &self.open.game;
        !(self.open.is_brought() || game.effort.is_won || game.effort.was_given_a_move() || game.position().is_over())
    }

    /// Whether wrong decisions bear on the stars. Those that were flagged still do after flagging is turned off.
    pub fn scores_mistakes(self) -> bool {
        let game = &self.open.game;
        let were_counted =
            self.signs.counts_mistakes() || self.records.win_of(game).is_some_and(|win| win.mistakes > 0);
        game.genre().mastery == Mastery::NoMistake && were_counted
    }

    /// What so many stars ask of a win, beyond what fewer do.
    pub fn demand(self, stars: Stars) -> &'static str {
        let game = &self.open.game;
        match stars {
            Stars::Solved => "solve it",
            Stars::Unaided if Assistance::of(game) == Some(Assistance::Sweep) => "by moves of your own",
            Stars::Unaided => "without being told a move",
            Stars::Mastered if game.effort.nudges > 0 => "with no hint at all",
            Stars::Mastered if self.scores_mistakes() => "with no mistake",
            Stars::Mastered => "in par",
        }
    }

    pub fn prospect(self) -> Option<Prospect> {
        let game = &self.open.game;
        let is_lesson = self.open.guide().is_lesson();
        // Stars mean nothing before the first win, and nobody wins a tangle without levers.
        let is_out_of_reach = self.open.is_tangled() && !game.position().has_levers();
        if self.records.wins.is_empty() || is_out_of_reach || !self.has_stars() || game.effort.had_help() {
            return None;
        }
        // A lesson leads to par by itself, but a wrong decision may cost a star.
        let is_decided = if self.scores_mistakes() { self.signs.mistakes() > Some(0) } else { is_lesson };
        if is_decided {
            return None;
        }
        let wins = || self.records.wins_in(game.genre().id).filter(|win| !win.is_lesson);
        if !wins().any(|win| win.stars == Stars::Mastered) {
            return Some(Prospect::Mastery);
        }
        let is_marred = is_lesson || game.effort.story.has_gone_back() || self.records.has_won(game.id());
        (!is_marred && !wins().any(|win| win.is_flawless)).then_some(Prospect::Flawless)
    }

    /// What `help` would cost now, if anything, as a sentence. A hint says its own cost, stage by stage.
    pub fn cost(self, help: Help) -> Option<String> {
        self.open.check(help).ok()?;
        let what = match help {
            Help::Hint => return None,
            Help::Solution => "Seeing the solution",
            Help::Elimination => "Having the table solved for you",
            Help::Levers => "Having the levers chosen",
            Help::Clearing => "Having a column cleared",
            Help::Sweep => "A win by the sweep alone",
            Help::LoneLever => "A win by one lever alone",
        };
        let costs_stars = self.has_stars() && self.gives_a_move(help);
        let costs_streak = help == Help::Solution && self.has_streak();
        match (costs_stars, costs_streak) {
            (true, true) => Some(format!("{what} leaves you one star, and no day of your streak.")),
            (true, false) => Some(format!("{what} leaves you one star.")),
            (false, true) => Some(format!("{what} leaves you no day of your streak.")),
            (false, false) => None,
        }
    }

    /// That cost, if it is worth interrupting a key for. That is so where the score is kept for good, and where one
    /// key would spoil work with levers.
    pub fn warning(self, help: Help) -> Option<String> {
        let origin = self.open.origin();
        let is_scored = origin.daily().is_some() || origin.stage().is_some();
        let lever_moves = self.open.game.latest_turns().filter(|turn| matches!(turn.own, Some(Move::Lever(_))));
        if is_scored || lever_moves.count() > 1 { self.cost(help) } else { None }
    }

    /// Whether a win after `help` would not be the player's own.
    fn gives_a_move(self, help: Help) -> bool {
        let game = &self.open.game;
        match help {
            Help::Hint | Help::Solution | Help::Elimination => true,
            Help::Clearing => !game.has_cleared_by_hand(),
            Help::Levers => self.open.offered_levers().is_none(),
            Help::Sweep | Help::LoneLever if game.latest_turns().any(|turn| turn.own.is_some()) => false,
            Help::Sweep | Help::LoneLever if game.puzzle().wiring().cell_count() > LARGEST_TRIAL => {
                game.has_forced_move()
            }
            Help::Sweep => is_solved_by(game, &self.signs.sweep_waves()),
            Help::LoneLever => is_solved_by(game, &game.lever_waves(&[vec![self.open.bookmark.cursor]], None)),
        }
    }

    fn has_streak(self) -> bool {
        let Some(date) = self.open.origin().daily() else { return false };
        let effort = &self.open.game.effort;
        let is_on_time = effort.begun.is_some_and(|begun| begun <= date);
        is_on_time && !effort.saw_solution && self.records.wins.iter().all(|win| win.daily != Some(date))
    }
}

fn is_solved_by(game: &Game, waves: &Waves) -> bool {
    let mut trial = game.clone();
    trial.sweep(waves.concat());
    trial.position().is_solved()
}
