//! The thread that searches, so that the screen never has to.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::game::{Finding, Question};
use crate::solver::Solver;

/// A finding, and the search that it is from.
pub struct Reply {
    /// The search's cancel flag, which also tells a late reply from a wanted one.
    cancelled: Arc<AtomicBool>,
    finding: Finding,
}

pub struct Worker {
    jobs: Sender<(Question, Arc<AtomicBool>)>,
    running: Option<(Question, Arc<AtomicBool>)>,
}

impl Worker {
    pub fn spawn(send: impl Fn(Reply) + Send + Sync + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<(Question, Arc<AtomicBool>)>();
        thread::spawn(move || {
            // One solver for all searches: a hint then reuses the elimination that par was found with.
            let mut solver = Solver::default();
            for (question, cancelled) in queue.into_iter().filter(|(_, cancelled)| !cancelled.load(Ordering::Relaxed)) {
                let reply = |finding| send(Reply { cancelled: Arc::clone(&cancelled), finding });
                reply(question.answer(&mut solver, &cancelled, &reply));
            }
        });
        Self { jobs, running: None }
    }

    /// Makes `question` the one being worked on, and says whether that started a search.
    pub fn ask(&mut self, question: Option<Question>) -> bool {
        if self.is_working_on(question.as_ref()) {
            return false;
        }
        if let Some((_, cancelled)) = self.running.take() {
            cancelled.store(true, Ordering::Relaxed);
        }
        self.running = question.map(|question| (question, Arc::default()));
        self.running.clone().is_some_and(|job| self.jobs.send(job).is_ok())
    }

    pub fn is_working_on(&self, question: Option<&Question>) -> bool {
        self.running.as_ref().map(|(running, _)| running) == question
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// The finding in `reply`, unless its question has been withdrawn.
    pub fn accept(&mut self, reply: Reply) -> Option<Finding> {
        if reply.cancelled.load(Ordering::Relaxed) {
            return None;
        }
        if !matches!(reply.finding, Finding::Progress(_)) {
            self.running = None;
        }
        Some(reply.finding)
    }
}
