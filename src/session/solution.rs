//! A solution on show. It is charged for as it arrives, and the player's own game is untouched until they take over.

use std::time::{Duration, Instant};

use super::{Help, Job, Jobs, Refusal, Session};
use crate::game::{HintSearch, Par, Plan, Walkthrough};
use crate::reason::Hint;

/// Hints are sent over in batches, this often.
const BATCH: Duration = Duration::from_millis(5);

/// Both wait for par.
#[derive(Default)]
pub(super) struct Showing {
    job: Option<Job<News>>,
    walk: Option<Walkthrough>,
}

enum News {
    Plan { plan: Box<Plan>, is_proven: bool },
    Hints(Vec<Hint>),
}

impl Session {
    /// Starts on the [`walkthrough`](Self::walkthrough) of a shortest solution.
    pub fn show_solution(&mut self) -> Result<(), Refusal> {
        self.check(Help::Solution)?;
        self.dismiss_hint();
        self.showing = Some(Showing::default());
        Ok(())
    }

    pub fn is_showing_solution(&self) -> bool {
        self.showing.is_some()
    }

    pub fn close_solution(&mut self) {
        self.showing = None;
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        self.showing.as_ref()?.walk.as_ref()
    }

    pub fn walkthrough_mut(&mut self) -> Option<&mut Walkthrough> {
        self.showing.as_mut()?.walk.as_mut()
    }

    /// Makes the moves that the walkthrough has got to, each a turn of its own, and closes it.
    pub fn take_over(&mut self) {
        let Some(walk) = self.showing.take().and_then(|showing| showing.walk) else { return };
        let before = self.game().position().clone();
        for step in walk.moves() {
            self.current.game.play(step);
            self.move_cursor(step.button().unwrap_or(self.cursor()));
        }
        self.played(before, Vec::new());
    }

    pub(super) fn poll_solution(&mut self) {
        let Some(mut showing) = self.showing.take() else { return };
        if showing.job.is_none() {
            match self.advisor().search_for_walk(self.game(), self.cursor()) {
                Some(hint_search) => showing.job = Some(start(&self.jobs, hint_search)),
                None if matches!(self.advisor().par(), Par::Pending) => {}
                None => return,
            }
        }
        while let Some(news) = showing.job.as_ref().and_then(Job::poll) {
            match (news, &mut showing.walk) {
                (News::Plan { plan, is_proven }, walk) => {
                    *walk = Some(Walkthrough::new(self.game(), plan.presses().clone(), is_proven));
                    self.current.advisor.adopt(*plan);
                    self.charge(Help::Solution);
                }
                (News::Hints(hints), Some(walk)) => walk.extend(hints),
                (News::Hints(_), None) => {}
            }
        }
        self.showing = Some(showing);
    }
}

fn start(jobs: &Jobs, mut hint_search: HintSearch) -> Job<News> {
    jobs.patient().start(move |reporter| {
        hint_search.replan(reporter.budget());
        reporter.report(News::Plan { plan: Box::new(hint_search.plan().clone()), is_proven: hint_search.is_proven() });
        let mut batch = Vec::new();
        let mut sent = Instant::now();
        hint_search.walk(reporter.budget(), &mut |mut hint| {
            hint.stages.drain(..hint.stages.len().saturating_sub(1));
            batch.push(hint);
            if sent.elapsed() > BATCH {
                reporter.report(News::Hints(std::mem::take(&mut batch)));
                sent = Instant::now();
            }
        });
        News::Hints(batch)
    })
}
