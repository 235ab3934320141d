//! Asking for a hint, waiting for it, and going through its stages. Where to look costs one star, and the move two.

use super::{Event, Help, Job, Refusal, Session};
use crate::game::{Par, Plan};
use crate::puzzle::Button;
use crate::reason::{Advice, Hint, HintStage, Manner, Suggestion};

/// The hint for one position.
#[derive(Default)]
pub(super) struct Hints {
    /// How many stages the player has asked for.
    asked: usize,
    /// How many of them have been given.
    given: usize,
    /// The most that has been paid for them.
    paid_for: Option<Help>,
    search: Search,
    /// Where the cursor was when the latest stage was given.
    cursor_then: Option<Button>,
}

impl Hints {
    pub fn has_nudged(&self) -> bool {
        self.paid_for == Some(Help::Nudge)
    }
}

#[derive(Default)]
enum Search {
    #[default]
    NotBegun,
    Running(Job<(Plan, Option<Hint>)>),
    Found(Hint),
    Fruitless,
}

/// As much of a hint as has been given.
#[derive(Clone, Copy)]
pub struct GivenHint<'a> {
    pub hint: &'a Hint,
    pub stage: &'a HintStage,
    pub is_last: bool,
    /// Whether the cursor has moved since, perhaps to check it.
    pub is_being_checked: bool,
}

impl Session {
    /// Asks for a hint, or for its next stage. [`Event::Hinted`] says when that is there.
    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.check(Help::Hint)?;
        self.hints.asked += 1;
        Ok(())
    }

    /// Asks for a hint's last stage at once, or for that again.
    pub fn ask_for_whole_hint(&mut self) -> Result<(), Refusal> {
        /// More than any hint has.
        const ALL_STAGES: usize = 100;
        self.ask_for_hint()?;
        self.hints.asked += ALL_STAGES;
        Ok(())
    }

    pub fn dismiss_hint(&mut self) {
        self.hints = Hints::default();
    }

    pub fn is_finding_hint(&self) -> bool {
        self.hints.asked > 0 && matches!(self.hints.search, Search::NotBegun | Search::Running(_))
    }

    pub fn hint(&self) -> Option<GivenHint<'_>> {
        let Search::Found(hint) = &self.hints.search else { return None };
        let stages = self.hints.given.min(hint.stages.len());
        Some(GivenHint {
            hint,
            stage: hint.stages.get(stages.checked_sub(1)?)?,
            is_last: stages == hint.stages.len(),
            is_being_checked: self.hints.cursor_then != Some(self.cursor()),
        })
    }

    pub(super) fn poll_hint(&mut self) {
        if self.hints.asked > 0 && matches!(self.hints.search, Search::NotBegun) {
            self.hints.search = self.search_for_hint();
        }
        if let Search::Running(job) = &self.hints.search
            && let Some((plan, hint)) = job.poll()
        {
            self.current.advisor.adopt(plan);
            self.hints.search = hint.map_or(Search::Fruitless, Search::Found);
        }
        if self.hints.asked > self.hints.given {
            self.give_hint();
        }
    }

    /// The move that the hint on show has given, if the cursor is on it.
    pub fn hinted_move(&self) -> Option<Advice> {
        let given = self.hint()?;
        (given.is_last && given.hint.button == self.cursor()).then_some(given.hint.advice)
    }

    fn hint_manner(&self) -> Manner {
        if self.game().genre().hints_at_leaving || self.stage().is_some_and(|stage| stage.teaches_leaving()) {
            Manner::EachDecision
        } else if self.is_brought() || self.is_tangled() {
            Manner::Bare
        } else {
            Manner::Reasoned
        }
    }

    fn search_for_hint(&self) -> Search {
        if self.is_looking_for_tangle() {
            return Search::NotBegun;
        }
        let manner = self.hint_manner();
        let Some(mut hint_search) = self.advisor().hint_search(self.game(), self.cursor()) else {
            return if matches!(self.advisor().par(), Par::Pending) { Search::NotBegun } else { Search::Fruitless };
        };
        Search::Running(self.jobs.patient().start(move |reporter| {
            hint_search.replan(reporter.budget());
            (hint_search.plan().clone(), hint_search.hint(manner, reporter.budget()))
        }))
    }

    fn give_hint(&mut self) {
        match self.hints.search {
            Search::NotBegun | Search::Running(_) => return,
            Search::Found(_) => {}
            Search::Fruitless => {
                self.hints.asked = 0;
                let refusal = self.check(Help::Hint).err().unwrap_or(Refusal::NoAnswer);
                return self.events.push(Event::Refused(refusal));
            }
        }
        self.hints.given = self.hints.asked;
        let help = if self.hint().is_some_and(GivenHint::gives_a_move) { Help::Hint } else { Help::Nudge };
        if self.hints.paid_for != Some(help) {
            self.charge(help);
            self.hints.paid_for = Some(help);
        }
        if let Some(button) = self.hint().and_then(GivenHint::button) {
            self.move_cursor(button);
        }
        self.hints.cursor_then = Some(self.cursor());
        self.events.push(Event::Hinted);
    }
}

impl GivenHint<'_> {
    /// A step of the table is a move as much as a touch is.
    fn gives_a_move(self) -> bool {
        self.is_last || matches!(self.stage.figure.suggestion, Some(Suggestion::Table(_)))
    }

    /// The button that this stage is about, if it says.
    fn button(self) -> Option<Button> {
        match self.stage.figure.suggestion {
            Some(Suggestion::Lever(button)) => Some(button),
            _ => self.is_last.then_some(self.hint.button),
        }
    }
}
