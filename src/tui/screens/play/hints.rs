//! Asking for a hint, waiting for it, and going through its stages.

use crate::game::{Par, Plan};
use crate::puzzle::Button;
use crate::reason::{Hint, HintStage};
use crate::session::{Job, Session};

/// The hint for one position.
#[derive(Default)]
pub struct Hints {
    /// How many stages the player has asked for.
    asked: usize,
    /// How many of them have been shown.
    given: usize,
    job: Option<Job<(Plan, Option<Hint>)>>,
    /// Once worked out. It is `Some(None)` if there is no hint to be had.
    found: Option<Option<Hint>>,
    /// Where the cursor was when the latest stage appeared.
    cursor_then: Option<Button>,
}

/// What is to be drawn of a hint.
pub struct Shown<'a> {
    pub hint: &'a Hint,
    pub stage: &'a HintStage,
    pub is_last: bool,
    /// Whether a lesson gives it unasked.
    pub is_lesson: bool,
}

impl Hints {
    pub fn ask(&mut self) {
        self.asked += 1;
    }

    pub fn is_waiting(&self) -> bool {
        self.asked > 0 && self.found.is_none()
    }

    /// Whether the cursor has moved since the hint appeared, perhaps to check it.
    pub fn is_being_checked(&self, cursor: Button) -> bool {
        self.cursor_then != Some(cursor)
    }

    pub fn tick(&mut self, session: &mut Session) {
        let is_wanted = self.asked > 0 || (is_lesson(session) && !session.game().position().is_solved());
        if is_wanted && self.found.is_none() && self.job.is_none() {
            self.start(session);
        }
        if let Some((plan, hint)) = Job::result(&mut self.job) {
            session.adopt(plan);
            self.found = Some(hint);
        }
        let Some(Some(hint)) = self.found.as_ref().filter(|_| self.asked > self.given) else { return };
        if self.given == 0 && !is_lesson(session) {
            session.count_hint();
        }
        if is_lesson(session) {
            self.asked = hint.stages.len().max(self.asked);
        }
        self.given = self.asked;
        if self.given >= hint.stages.len() {
            session.move_cursor(hint.button);
        }
        self.cursor_then = Some(session.cursor());
    }

    fn start(&mut self, session: &Session) {
        match session.advisor().survey(session.game(), session.cursor()) {
            Some(mut survey) => {
                self.job = Some(session.jobs().patient().start(move |reporter| {
                    survey.replan(reporter.budget());
                    (survey.plan().clone(), survey.hint(reporter.budget()))
                }));
            }
            None if matches!(session.advisor().par(), Par::Pending) => {}
            None => self.found = Some(None),
        }
    }

    pub fn shown(&self, session: &Session) -> Option<Shown<'_>> {
        let hint = self.found.as_ref()?.as_ref()?;
        let is_lesson = self.given == 0 && is_lesson(session);
        let stages = if is_lesson { hint.stages.len() } else { self.given.min(hint.stages.len()) };
        let stage = hint.stages.get(stages.checked_sub(1)?)?;
        Some(Shown { hint, stage, is_last: stages == hint.stages.len(), is_lesson })
    }
}

fn is_lesson(session: &Session) -> bool {
    session.origin().stage().is_some_and(|id| id.stage().is_guided)
}
