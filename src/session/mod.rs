//! The middle of the player: the game in play, the others that are open, and the store behind them.
//!
//! A front end changes a [`Session`] only through its methods, and hears what came of that as [`Event`]s. There is one
//! way to open a game, [`Session::open`]. Every change is saved by the next [`tick`](Session::tick), with nothing for
//! the caller to remember, and help is charged for as it is given. The session names no key. Whatever could be slow is a [`Job`].

mod after_win;
mod attempts;
mod clock;
mod collection;
mod contradiction;
mod costs;
mod deciding;
mod handing_in;
mod help;
mod hints;
mod jobs;
mod lesson;
mod levers;
mod opening;
mod playing;
mod remarks;
mod request;
mod saver;
mod solution;
mod summaries;
#[cfg(test)]
mod tests;
mod winning;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use jiff::civil::Date;

use crate::game::{Advisor, Bookmark, Game, GameId, Origin, ParNews, Position, Waves, Win, find_par};
use crate::puzzle::{Button, Part, Puzzle};
use crate::solver::Budget;
use crate::store::{Attempts, DraftKey, Heading, Listing, Progress, Settings, Store};
pub use after_win::AfterWin;
pub use clock::Clock;
use clock::Seeds;
pub use collection::Collection;
use contradiction::Contradiction;
pub use help::{Help, Refusal};
pub use hints::GivenHint;
use hints::Hints;
pub use jobs::{Job, Jobs};
pub use lesson::StepInHand;
use levers::LeverAid;
use request::{Fetched, Fetcher};
pub use request::{OpenError, Request};
use saver::Saver;
use solution::Showing;
pub use summaries::{Fewest, Summaries, Summary};

/// Something that has happened to the game in play.
#[derive(Debug)]
pub enum Event {
    /// Another game is in play now.
    Opened,
    /// It is the game that was played last, with its moves.
    Resumed,
    /// It had moves, and has been restarted. Undo brings them back.
    BegunAgain,
    /// A stage of a hint has been given.
    Hinted,
    /// What was asked for has turned out not to be had.
    Refused(Refusal),
    /// The position has changed: by these waves of moves or, with none, by an undo or a restart.
    Moved { before: Box<Position>, waves: Waves },
    /// The puzzle has just been solved for the first time in this game.
    Won,
}

/// A game with all that goes with it.
#[derive(Clone)]
struct OpenGame {
    game: Game,
    bookmark: Bookmark,
    advisor: Advisor,
    /// Whether this run has made a move in it.
    is_played: bool,
}

impl OpenGame {
    fn new(game: Game, bookmark: Bookmark) -> Self {
        Self { game, bookmark, advisor: Advisor::default(), is_played: false }
    }

    /// Whether throwing this game away would lose something. An edited puzzle exists nowhere else, even once it is won.
    fn is_worth_keeping(&self) -> bool {
        self.bookmark.origin == Origin::Editor || !(self.game.position().is_over() || self.game.is_untouched())
    }
}

pub struct Session {
    current: OpenGame,
    /// Whether `current` has changed since it was last handed to the saver.
    is_changed: bool,
    par_search: Option<Job<ParNews>>,
    hints: Hints,
    contradiction: Contradiction,
    lever_aid: LeverAid,
    showing: Option<Showing>,
    opening: Option<Job<Result<Fetched, OpenError>>>,
    /// The games left, the most recent first.
    parked: VecDeque<OpenGame>,
    /// The new puzzles that were undone, each with the game and the number of turns that it can be redone from.
    undone_games: Vec<(GameId, GameId, usize)>,
    collection: Arc<Collection>,
    place: Option<usize>,
    heading: Option<Heading>,
    progress: Progress,
    attempts: Attempts,
    wins: Vec<Win>,
    /// The last day whose puzzle was won in this run.
    daily_won: Option<Date>,
    /// The game that someone who has won nothing was given unasked.
    welcome: Option<GameId>,
    /// What was copied last.
    copied: Option<Arc<str>>,
    settings: Settings,
    drafts: usize,
    notices: Vec<String>,
    events: Vec<Event>,
    store: Arc<Store>,
    saver: Saver,
    jobs: Jobs,
    clock: Clock,
    seeds: Seeds,
}

/// What to tell the player once the screen is gone.
pub struct Farewell {
    /// Why something is not saved, if it is not.
    pub save_failure: Option<String>,
    /// What the player may want to take away: the daily's result, and what they copied last.
    pub keepsakes: Vec<String>,
}

impl Session {
    /// Unlike [`open`](Self::open), this waits for the game.
    pub fn new(store: Store, jobs: Jobs, clock: Clock, request: Request) -> Result<Self, OpenError> {
        let store = Arc::new(store);
        let mut seeds = clock.seeds();
        let seed = seeds.draw();
        let fetcher =
            Fetcher { store: Arc::clone(&store), collection: Arc::default(), open: vec![], notes: vec![], seed };
        let is_unasked = matches!(request, Request::Resume);
        let fetched = fetcher.fetch(request, Budget::unlimited())?;
        let game = fetched.game.clone();
        let mut session = Self {
            current: OpenGame::new(game, fetched.bookmark.clone()),
            is_changed: false,
            par_search: None,
            hints: Hints::default(),
            contradiction: Contradiction::default(),
            lever_aid: LeverAid::default(),
            showing: None,
            opening: None,
            parked: VecDeque::new(),
            undone_games: Vec::new(),
            collection: Arc::default(),
            place: None,
            heading: store.heading(),
            progress: store.progress(),
            attempts: Attempts::default(),
            wins: store.wins(),
            daily_won: None,
            welcome: (is_unasked && fetched.saved.is_none()).then(|| fetched.game.id()),
            copied: None,
            settings: store.settings(),
            drafts: 0,
            notices: Vec::new(),
            events: Vec::new(),
            saver: Saver::new(Arc::clone(&store), jobs.clone()),
            store,
            jobs,
            clock,
            seeds,
        };
        session.arrive(fetched);
        if !session.game().turns().is_empty() {
            session.events.push(Event::Resumed);
        }
        Ok(session)
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn origin(&self) -> &Origin {
        &self.current.bookmark.origin
    }

    /// Whether the board is someone's problem rather than a contest, so that it has no stars, costs or clock.
    pub fn is_brought(&self) -> bool {
        self.origin().is_brought(self.game().puzzle())
    }

    pub fn cursor(&self) -> Button {
        self.current.bookmark.cursor
    }

    pub fn move_cursor(&mut self, to: Button) {
        if self.game().puzzle().geometry().has(to.cell()) {
            self.current.bookmark.cursor = to;
        }
    }

    pub fn advisor(&self) -> &Advisor {
        &self.current.advisor
    }

    pub fn collection(&self) -> &Arc<Collection> {
        &self.collection
    }

    /// Where the game stands in its collection, if it has company there.
    pub fn place(&self) -> Option<usize> {
        self.place.filter(|_| self.collection.puzzles().len() > 1)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Every win, oldest first.
    pub fn wins(&self) -> &[Win] {
        &self.wins
    }

    /// Takes in what other running copies have won.
    pub fn reload_wins(&mut self) {
        self.progress.merge(self.store.progress());
        if self.saver.is_up_to_date() {
            self.wins = self.store.wins();
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        change(&mut self.settings);
        self.saver.changes.settings(change);
    }

    /// Changes the settings for this run alone.
    pub fn override_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
    }

    pub fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    /// Lists the saved games, the last played first. The last news is `None`.
    pub fn list_saved(&mut self) -> Job<Option<Listing>> {
        self.tick(Instant::now());
        let store = Arc::clone(&self.store);
        self.jobs.start(move |reporter| {
            let wanted = store.listings().take_while(|_| !reporter.budget().is_spent());
            wanted.for_each(|listing| reporter.report(Some(listing)));
            None
        })
    }

    /// Gives a saved game up. If it is the one in play, that goes on and is saved again at its next move.
    pub fn discard(&mut self, listing: Listing) {
        self.parked.retain(|open| Some(open.game.id()) != listing.id);
        self.saver.changes.discard(listing.path);
    }

    /// A key for the drafts of one visit to the editor.
    pub fn start_draft(&mut self) -> DraftKey {
        self.drafts += 1;
        DraftKey(self.drafts)
    }

    /// Keeps a draft among the saved games in place of the last with this key or, with `None`, withdraws that.
    pub fn keep_draft(&mut self, key: DraftKey, draft: Option<(Arc<Puzzle>, Part)>) {
        self.saver.changes.draft(key, draft);
    }

    /// Says something to the player until their next key.
    pub fn tell(&mut self, notice: impl ToString) {
        self.notices.push(notice.to_string());
    }

    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Why something is not saved, for as long as it is not.
    pub fn save_failure(&self) -> Option<&str> {
        self.saver.failure()
    }

    pub fn is_saved(&self) -> bool {
        !self.is_changed && self.saver.is_up_to_date()
    }

    /// Takes the news of finished jobs: a game that is ready, par, or help.
    pub fn poll(&mut self) {
        self.poll_opening();
        if self.par_search.is_none() && !self.advisor().is_settled() {
            self.par_search =
                Some(search_for_par(&self.jobs, self.advisor(), self.game().puzzle(), self.game().part()));
        }
        while let Some(news) = self.par_search.as_ref().and_then(Job::poll) {
            let OpenGame { game, advisor, .. } = &mut self.current;
            advisor.learn(game.puzzle(), game.position(), news);
            self.judge();
        }
        self.poll_levers();
        self.poll_hint();
        self.poll_contradiction();
        self.poll_solution();
    }

    /// Brings the store up to date. Call this before showing anything, and again at [`next_tick`](Self::next_tick).
    pub fn tick(&mut self, now: Instant) {
        self.queue_save();
        let had_failed = self.saver.failure().is_some();
        self.saver.tick(now);
        if let Some(failure) = self.saver.failure().filter(|_| !had_failed) {
            self.notices.insert(0, format!("Warning: cannot save, but will keep trying. {failure}"));
        }
        self.notices.splice(..0, self.store.take_warnings());
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.saver.next_retry()
    }

    /// Saves everything that would otherwise be lost on quitting, and waits for that.
    pub fn finish(&mut self, now: Instant) -> Farewell {
        self.queue_last_save();
        self.saver.finish(now);
        Farewell { save_failure: self.save_failure().map(String::from), keepsakes: self.keepsakes() }
    }

    fn queue_save(&mut self) {
        if !std::mem::take(&mut self.is_changed) {
            return;
        }
        self.queue_attempt();
        if self.current.is_worth_keeping() {
            self.saver.changes.save(&self.current.game, &self.current.bookmark);
            self.put_heading_second();
        } else {
            self.saver.changes.forget(self.current.game.id());
        }
    }

    /// Also saves the cursor and the time, which are not worth a save of their own, nor a change to a file that another
    /// copy may be playing on in.
    fn queue_last_save(&mut self) {
        if self.is_changed {
            self.queue_save();
        } else if self.current.is_played && self.current.is_worth_keeping() {
            self.saver.changes.refresh(&self.current.game, &self.current.bookmark);
        }
    }
}

/// Starts the search whose news `advisor` is to learn.
pub fn search_for_par(jobs: &Jobs, advisor: &Advisor, puzzle: &Arc<Puzzle>, part: Part) -> Job<ParNews> {
    let solver = advisor.solver();
    let puzzle = Arc::clone(puzzle);
    jobs.start(move |reporter| find_par(&solver, &puzzle, part, reporter.budget(), &|news| reporter.report(news)))
}
