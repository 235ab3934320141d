//! Gets every change into the store: in order, off the screen's thread, and again until it succeeds.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Job, Jobs};
use crate::session::Saving;
use crate::store::{Changes, Locking, Refused, Store};

const RETRY: Duration = Duration::from_secs(1);

pub struct Saver {
    store: Arc<Store>,
    jobs: Jobs,
    /// Not tried yet.
    pub changes: Changes,
    running: Option<Job<Result<(), Refused>>>,
    /// Tried in vain, with the time to try again if nothing else changes first.
    refused: Option<(Changes, Instant)>,
    /// Why something is not saved, for as long as it is not.
    failure: Option<String>,
}

impl Saver {
    pub fn new(store: Arc<Store>, jobs: Jobs) -> Self {
        Self { store, jobs, changes: Changes::default(), running: None, refused: None, failure: None }
    }

    pub fn saving(&self) -> Saving {
        match &self.failure {
            Some(reason) => Saving::Failing(reason.clone()),
            None if self.is_up_to_date() => Saving::Done,
            None => Saving::Underway,
        }
    }

    pub fn is_up_to_date(&self) -> bool {
        self.changes.is_empty() && self.running.is_none() && self.refused.is_none()
    }

    pub fn next_retry(&self) -> Option<Instant> {
        self.refused.as_ref().map(|&(_, due)| due)
    }

    pub fn tick(&mut self, now: Instant) {
        self.collect(now);
        let is_due = !self.changes.is_empty() || self.next_retry().is_some_and(|due| due <= now);
        if is_due && self.running.is_none() {
            let changes = self.take_all();
            let store = Arc::clone(&self.store);
            let jobs = if self.failure.is_some() { self.jobs.clone() } else { self.jobs.patient() };
            self.running = Some(jobs.start(move |_| store.apply(changes, Locking::Required)));
            self.collect(now);
        }
    }

    /// Makes a last attempt at everything, and waits for it.
    pub fn finish(&mut self, now: Instant) {
        if let Some(outcome) = self.running.take().and_then(|job| job.wait()) {
            self.note(outcome, now);
        }
        let changes = self.take_all();
        if !changes.is_empty() {
            self.note(self.store.apply(changes, Locking::Preferred), now);
        }
    }

    fn take_all(&mut self) -> Changes {
        let mut changes = self.refused.take().map(|(changes, _)| changes).unwrap_or_default();
        changes.append(std::mem::take(&mut self.changes));
        changes
    }

    fn collect(&mut self, now: Instant) {
        if let Some(outcome) = Job::result(&mut self.running) {
            self.note(outcome, now);
        }
    }

    fn note(&mut self, outcome: Result<(), Refused>, now: Instant) {
        self.failure = None;
        if let Err(Refused { changes, reason }) = outcome {
            self.failure = Some(reason);
            self.refused = Some((changes, now + RETRY));
        }
    }
}
