//! What outlasts a game: wins, stars, the help that unfinished puzzles have had, and where the player was heading.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::effect::Outbox;
use super::onward::{first_game, harder};
use super::{Event, OpenGame};
use crate::game::pack::{StageRef, journey};
use crate::game::{Attempt, Game, GameId, Origin, Stars, Win};
use crate::generate::{Level, Recipe};
use crate::genre::{Aid, GenreId};
use crate::puzzle::Part;
use crate::store::{Attempts, Change, Heading, Progress, Record};

#[derive(Default)]
pub struct Records {
    pub progress: Progress,
    /// Oldest first.
    pub wins: Vec<Win>,
    /// The last day whose puzzle was won in this run.
    pub daily_won: Option<Date>,
    /// They are kept apart from the saves, so that deleting a save wipes no cost.
    attempts: Attempts,
    heading: Option<Heading>,
}

/// The records as they are stored, with what other running copies have added.
pub struct Recalled {
    pub progress: Progress,
    /// There are none while a change is on its way, since the files are then behind.
    pub logs: Option<(Vec<Win>, Attempts)>,
}

impl Records {
    /// The rest is recalled as each game arrives.
    pub fn heading_for(heading: Option<Heading>) -> Self {
        Self { heading, ..Self::default() }
    }

    pub fn wins_in(&self, genre: GenreId) -> impl Iterator<Item = &Win> {
        self.wins.iter().filter(move |win| win.genre == genre)
    }

    /// Whether the journey's lesson that brings `aid` has been won.
    pub fn has_learnt(&self, aid: Aid) -> bool {
        journey().stages().any(|stage| stage.brings(aid) && self.progress.stars(&stage).is_some())
    }

    /// The stage that the player has last been going to, in whichever pack.
    pub fn stage_ahead(&self) -> Option<&StageRef> {
        self.heading.as_ref()?.origin.stage()
    }

    pub(super) fn has_won(&self, id: GameId) -> bool {
        self.progress.get(id).is_some() || self.wins.iter().any(|win| win.game == id)
    }

    /// The win of `game`, while it stands won.
    pub(super) fn win_of(&self, game: &Game) -> Option<&Win> {
        if !game.effort.is_won || !game.position().is_over() {
            return None;
        }
        self.wins.iter().rfind(|win| win.game == game.id())
    }

    pub(super) fn merge(&mut self, recalled: Recalled) {
        self.progress.merge(recalled.progress);
        if let Some(logs) = recalled.logs {
            (self.wins, self.attempts) = logs;
        }
    }

    /// Has `game` own up to any other try at its puzzle, in this running copy or another.
    pub(super) fn restore_attempt(&self, game: &mut Game, outbox: &mut Outbox) {
        if game.effort.is_won {
            return;
        }
        let Some(attempt) = self.attempts.get(game.id()) else { return };
        let had_help = game.effort.had_help();
        attempt.restore_to(game);
        if game.effort.had_help() && !had_help && !game.position().is_over() {
            outbox.tell("You had help with this puzzle before, and that counts until you have won it.");
        }
    }

    pub(super) fn keep_attempt(&mut self, game: &Game, outbox: &mut Outbox) {
        if let Some(attempt) = Attempt::of(game)
            && self.attempts.add(game.id(), attempt)
        {
            outbox.store(Change::Attempt(game.id(), attempt));
        }
    }

    /// Records a win, once. Par becoming known, or a better finish after undoing, can only improve that record.
    pub(super) fn record_win(&mut self, open: &mut OpenGame, today: Date, outbox: &mut Outbox) {
        if !open.game.position().is_win() {
            return;
        }
        if !open.game.effort.is_won && self.has_won(open.game.id()) {
            open.game.effort.story.add_past();
        }
        // A search that is still going on may yet find a shorter way, and stars are never taken back.
        let par = if open.advisor.is_settled() { open.advisor.fewest() } else { None };
        let mut win = Win::of(&open.game, open.origin(), par, today);
        if open.guide().is_lesson() {
            win = win.guided();
        }
        match self.win_of(&open.game) {
            Some(known) if (win.stars, Reverse(win.moves)) <= (known.stars, Reverse(known.moves)) => return,
            Some(known) => win = Win { key: known.key, day: known.day, ..win },
            None => {
                open.game.effort.is_won = true;
                outbox.events.push(Event::Won);
            }
        }
        let is_unaided_solution = open.game.position().is_solved() && win.stars > Stars::Solved;
        let fewest_moves = is_unaided_solution.then_some(win.moves);
        let record = Record { stars: win.stars, fewest_moves, is_flawless: win.is_flawless };
        self.attempts.remove(win.game);
        self.progress.add(win.game, record);
        self.head_past_win(open, outbox);
        self.daily_won = win.daily.or(self.daily_won);
        win.enter(&mut self.wins);
        outbox.store(Change::Win(win, record));
    }

    /// A stage is come back to even before it has a move.
    pub(super) fn head_for_game(&mut self, open: &OpenGame, outbox: &mut Outbox) {
        if let Some(stage) = open.guide().stage {
            self.head_for(stage.part, Origin::Stage(stage.clone()), outbox);
        }
    }

    /// A game that has been saved since comes first.
    pub(super) fn put_heading_second(&mut self, open: &OpenGame, outbox: &mut Outbox) {
        let is_for_this_game = self.stage_ahead().is_some() && self.stage_ahead() == open.guide().stage;
        if let Some(heading) = &mut self.heading
            && heading.is_latest
            && !is_for_this_game
            && !open.game.position().is_over()
        {
            heading.is_latest = false;
            outbox.store(Change::Heading(heading.clone()));
        }
    }

    fn head_past_win(&mut self, open: &OpenGame, outbox: &mut Outbox) {
        let (part, origin) = match open.origin() {
            Origin::Stage(stage) => {
                match self.progress.stage_after(stage).or_else(|| self.progress.next_in(journey())) {
                    Some(next) => (next.part, Origin::Stage(next)),
                    None => (Part::Toggles, Origin::Generated(Recipe { level: Level::Hard, ..first_game() })),
                }
            }
            &Origin::Generated(recipe) => (open.game.part(), Origin::Generated(harder(recipe).unwrap_or(recipe))),
            // That was a detour, and the way from before it is the latest again.
            Origin::Daily(_) | Origin::File { .. } | Origin::Editor => match &self.heading {
                Some(heading) => (heading.part, heading.origin.clone()),
                None => return,
            },
        };
        self.head_for(part, origin, outbox);
    }

    fn head_for(&mut self, part: Part, origin: Origin, outbox: &mut Outbox) {
        let heading = Heading { origin, part, is_latest: true };
        if self.heading.as_ref() != Some(&heading) {
            outbox.store(Change::Heading(heading.clone()));
            self.heading = Some(heading);
        }
    }
}
