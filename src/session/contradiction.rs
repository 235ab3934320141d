//! Why a flagged decision is wrong. It is free, since the flag has already given the answer away.

use std::sync::Arc;

use super::{Job, Session};
use crate::reason::{self, HintStage, Situation, Target};

/// The contradiction of one position.
#[derive(Default)]
pub(super) enum Contradiction {
    #[default]
    NotSought,
    Sought(Job<Option<HintStage>>),
    Known(Option<HintStage>),
}

impl Session {
    /// The cells that can no longer all come right, and why, while a decision is flagged.
    pub fn contradiction(&self) -> Option<&HintStage> {
        if let Contradiction::Known(known) = &self.contradiction { known.as_ref() } else { None }
    }

    pub fn is_finding_contradiction(&self) -> bool {
        matches!(self.contradiction, Contradiction::Sought(_))
    }

    pub(super) fn poll_contradiction(&mut self) {
        if matches!(self.contradiction, Contradiction::NotSought) && !self.flagged().is_empty() {
            self.contradiction = self.seek_contradiction().map_or(Contradiction::Known(None), Contradiction::Sought);
        }
        if let Contradiction::Sought(job) = &self.contradiction
            && let Some(found) = job.poll()
        {
            self.contradiction = Contradiction::Known(found);
        }
    }

    fn seek_contradiction(&self) -> Option<Job<Option<HintStage>>> {
        let presses = self.advisor().only_solution()?.presses.clone();
        let puzzle = Arc::clone(self.game().puzzle());
        let position = self.game().position().clone();
        let latest = self.game().latest_buttons();
        let cursor = self.cursor();
        Some(self.jobs.start(move |reporter| {
            let situation = Situation {
                puzzle: &puzzle,
                part: position.part(),
                made: position.presses(),
                decided: &position.standing(&puzzle).fixed(),
                levers: None,
                latest: &latest,
                cursor,
            };
            reason::contradiction(&situation, Target { presses: &presses, is_proven: true }, reporter.budget())
        }))
    }
}
