//! Going from one game to another without losing either.

use std::sync::Arc;

use super::request::{Arrival, Fetched, Fetcher};
use super::{Event, Job, LeverAid, OpenGame, Request, Session};
use crate::game::{Beat, Bookmark, Move};
use crate::generate::{Level, Recipe};

/// How many games besides the one in play stay in memory. Those with moves are in the store as well.
const PARKED: usize = 32;

impl Session {
    /// Starts to open a game. [`Event::Opened`] says when it is in play, and a notice if it cannot be.
    pub fn open(&mut self, request: Request) {
        let describe = |open: &OpenGame| {
            (open.game.id(), Arc::clone(open.game.puzzle()), open.game.part(), open.bookmark.origin.clone())
        };
        let fetcher = Fetcher {
            store: Arc::clone(&self.store),
            collection: Arc::clone(&self.collection),
            open: self.parked.iter().chain([&self.current]).map(describe).collect(),
            notes: Vec::new(),
            seed: self.seeds.draw(),
        };
        self.opening = Some(self.jobs.start(move |reporter| fetcher.fetch(request, reporter.budget())));
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub fn cancel_opening(&mut self) {
        self.opening = None;
    }

    /// The request for another puzzle like the one in play.
    pub fn another(&self) -> Request {
        let part = self.game().part();
        match self.recipe_for_more() {
            Some(recipe) => Request::Random(recipe, part),
            None => Request::Like(Arc::clone(self.game().puzzle()), self.origin().level().unwrap_or_default(), part),
        }
    }

    /// The recipe of the puzzle in play. A stage is sized for its lesson, often too small to generate, so more like it
    /// have the usual size.
    pub fn recipe_for_more(&self) -> Option<Recipe> {
        let origin = self.origin();
        let like_stage =
            |_| Recipe { size: None, ..Recipe::like(self.game().puzzle(), origin.level().unwrap_or_default()) };
        origin.stage().map(like_stage).or(origin.recipe())
    }

    /// The request for the puzzle so many places on in the file or along the track.
    pub fn sibling(&self, by: isize) -> Option<Request> {
        if let Some(stage) = self.origin().stage() {
            return stage.along(by).map(Request::Stage);
        }
        self.collection.request(self.place()?.checked_add_signed(by)?, self.game().part())
    }

    /// The recipe one level up from the game in play, in the modes that lead on from level to level.
    pub fn harder(&self) -> Option<Recipe> {
        let recipe = self.origin().recipe().filter(|recipe| recipe.kind.genre().climbs_levels)?;
        let level = match recipe.level {
            Level::Easy => Level::Medium,
            Level::Medium => Level::Hard,
            Level::Hard | Level::Wild => return None,
        };
        Some(Recipe { level, ..recipe })
    }

    pub(super) fn poll_opening(&mut self) {
        match Job::result(&mut self.opening) {
            Some(Ok(fetched)) => {
                self.queue_last_save();
                let left = self.current.game.id();
                let is_new = fetched.arrival == Arrival::AsNew && fetched.game.id() != left;
                self.park();
                self.arrive(fetched);
                if is_new {
                    self.current.bookmark.replaced = Some(left);
                }
            }
            Some(Err(error)) => self.tell(format!("Not opened: {error}.")),
            None => {}
        }
    }

    fn park(&mut self) {
        self.parked.push_front(self.current.clone());
        // Until it is saved, a game in memory is the only one that can be gone back to.
        if self.saver.failure().is_none() {
            self.parked.truncate(PARKED);
        }
    }

    pub(super) fn arrive(&mut self, fetched: Fetched) {
        let Fetched { game, bookmark, saved, arrival, collection, place, notes } = fetched;
        let parked = self.parked.iter().position(|open| open.game.id() == game.id());
        let parked = parked.and_then(|place| self.parked.remove(place));
        // A file is only behind the game in memory while a save is outstanding.
        let parked = parked.filter(|_| arrival != Arrival::FromFile || self.saver.failure().is_some());
        let continued = parked.and_then(|parked| {
            let bookmark = Bookmark { origin: bookmark.origin.clone(), ..parked.bookmark };
            Some(OpenGame { game: game.continuing(&parked.game)?, bookmark, ..parked })
        });
        if let Some(saved) = saved.filter(|_| continued.is_none()) {
            self.store.claim(&saved);
        }
        self.current = continued.unwrap_or(OpenGame::new(game, bookmark));
        if self.game().effort.is_won {
            self.reload_wins();
        }
        self.par_search = None;
        self.dismiss_help();
        self.lever_aid = LeverAid::default();
        self.collection = collection;
        self.place = place;
        self.notices.extend(notes);
        // Saving it again makes it the game played last.
        self.is_changed = self.current.is_worth_keeping();
        if arrival != Arrival::Retracing {
            self.undone_games.clear();
        }
        match arrival {
            Arrival::AsLeft | Arrival::Retracing => {}
            _ if self.game().position().is_over() => self.current.game = self.game().afresh(),
            Arrival::FromStart => {
                if self.current.game.play(Move::Restart) {
                    self.current.game.effort.story.add(Beat::Again);
                    self.is_changed = true;
                    self.events.push(Event::BegunAgain);
                }
            }
            Arrival::ToPlay | Arrival::AsNew | Arrival::FromFile => {}
        }
        self.take_up_attempt();
        self.head_for_game();
        self.events.push(Event::Opened);
    }
}
