//! Runs a [`Session`] in the world. The threads, the files and the clock are here, and no rule is.
//!
//! A front end [sends](Runner::send) commands through the runner, and reads the session through it. The runner carries
//! out each [`Effect`], and [tells](Runner::poll) the session what came of it.

mod clock;
mod drafting;
mod fetch;
mod jobs;
mod noting;
mod saver;
mod summaries;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Instant;

use crate::session::{
    Command, Effect, Event, News, OpenError, Order, Recalled, Records, Request, Saving, Session, Topic,
};
use crate::solver::Budget;
use crate::store::{Listing, Store};
pub use clock::Clock;
use clock::Seeds;
pub use drafting::Drafting;
use fetch::fetch;
pub use jobs::{Job, Jobs};
pub use noting::Noting;
use saver::Saver;
pub use summaries::{Fewest, Summaries, Summary};

pub struct Runner {
    /// What is said to the player until their next key.
    pub notices: Vec<String>,
    /// Many terminals refuse to copy, so what was copied last is also printed on quitting.
    pub copied: Option<Arc<str>>,
    pub jobs: Jobs,
    pub seeds: Seeds,
    session: Session,
    running: BTreeMap<Topic, Job<News>>,
    store: Arc<Store>,
    saver: Saver,
    clock: Clock,
}

/// What to tell the player once the screen is gone.
pub struct Farewell {
    /// Why something is not saved, if it is not.
    pub save_failure: Option<String>,
    /// What the player may want to take away: the daily's result, and what they copied last.
    pub keepsakes: Vec<String>,
}

/// The session can be read, but is changed only by commands.
impl Deref for Runner {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Runner {
    /// Unlike [`Command::Open`], this waits for the game.
    pub fn new(store: Store, jobs: Jobs, clock: Clock, request: Request) -> Result<Self, OpenError> {
        let store = Arc::new(store);
        let mut seeds = clock.seeds();
        let first = fetch(Order::of(request), &store, seeds.draw(), Budget::unlimited())?;
        let session = Session::new(first, Records::heading_for(store.heading()), store.settings(), clock.now());
        jobs.renew();
        let saver = Saver::new(Arc::clone(&store), jobs.clone());
        let running = BTreeMap::new();
        let mut runner = Self { notices: Vec::new(), copied: None, jobs, seeds, session, running, store, saver, clock };
        runner.run_effects();
        Ok(runner)
    }

    pub fn send(&mut self, command: Command) {
        self.try_send(command);
    }

    /// Says whether the command was carried out. If not, [`Event::Refused`] says why.
    pub fn try_send(&mut self, command: Command) -> bool {
        self.session.hear(News::Time(self.clock.now()));
        let is_obeyed = self.session.obey(command);
        self.run_effects();
        is_obeyed
    }

    pub fn tell(&mut self, notice: impl ToString) {
        self.notices.push(notice.to_string());
    }

    /// Gives the session the news of its jobs. Call this after sending commands, and on being woken.
    pub fn poll(&mut self) {
        self.session.hear(News::Time(self.clock.now()));
        while let Some(news) = self.running.values().find_map(Job::poll) {
            self.session.hear(news);
            self.run_effects();
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.session.take_events()
    }

    /// Brings the store up to date. Call this before showing anything, and again at [`next_tick`](Self::next_tick).
    pub fn tick(&mut self, now: Instant) {
        self.send(Command::Save);
        self.saver.tick(now);
        let saving = self.saver.saving();
        if let Saving::Failing(reason) = &saving
            && self.session.save_failure().is_none()
        {
            self.notices.insert(0, format!("Warning: cannot save, but will keep trying. {reason}"));
        }
        self.notices.splice(..0, self.store.take_warnings());
        self.session.hear(News::Saving(saving));
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.saver.next_retry()
    }

    /// Saves everything that would otherwise be lost on quitting, and waits for that.
    pub fn finish(&mut self, now: Instant) -> Farewell {
        self.send(Command::SaveAll);
        self.saver.finish(now);
        self.session.hear(News::Saving(self.saver.saving()));
        let mut keepsakes = Vec::from_iter(self.records.daily_won.and_then(|date| self.share_line(date)));
        keepsakes.extend(self.copied.as_deref().map(|text| text.strip_suffix('\n').unwrap_or(text).into()));
        keepsakes.dedup();
        Farewell { save_failure: self.save_failure().map(String::from), keepsakes }
    }

    /// Lists the saved games, the last played first. The last news is `None`.
    pub fn list_saved(&mut self) -> Job<Option<Listing>> {
        self.tick(Instant::now());
        let store = Arc::clone(&self.store);
        self.jobs.stream(move |reporter| {
            for listing in store.listings().take_while(|_| !reporter.budget().is_spent()) {
                reporter.report(Some(listing));
            }
            reporter.report(None);
        })
    }

    fn run_effects(&mut self) {
        while let Some(effect) = self.session.next_effect() {
            match effect {
                Effect::Start(task) => {
                    let topic = task.topic();
                    self.running.remove(&topic);
                    // A frame is complete without these two, so it is not held back long for them.
                    let is_aside = matches!(topic, Topic::Par | Topic::Contradiction);
                    let jobs = if is_aside { self.jobs.clone() } else { self.jobs.patient() };
                    let job = jobs.stream(|reporter| task.run(reporter.budget(), &|news| reporter.report(news)));
                    self.running.insert(topic, job);
                }
                Effect::Fetch(order) => {
                    self.running.remove(&Topic::Opening);
                    let (store, seed) = (Arc::clone(&self.store), self.seeds.draw());
                    let job =
                        self.jobs.start(move |cancel| News::Fetched(Box::new(fetch(*order, &store, seed, cancel))));
                    self.running.insert(Topic::Opening, job);
                }
                Effect::Cancel(topic) => _ = self.running.remove(&topic),
                Effect::Recall => {
                    let logs = self.saver.is_up_to_date().then(|| (self.store.wins(), self.store.attempts()));
                    self.session.hear(News::Recalled(Recalled { progress: self.store.progress(), logs }));
                }
                Effect::Claim(saved) => self.store.claim(&saved),
                Effect::Store(change) => self.saver.changes.add(*change),
                Effect::Tell(notice) => self.notices.push(notice),
            }
        }
    }
}
