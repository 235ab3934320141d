//! Asking for a hint, waiting for it, and going through its stages. Where to look costs one star, and the move two.

use super::effect::{Inquiry, Outbox};
use super::{Event, Help, OpenGame, Refusal, Task, Topic};
use crate::game::Par;
use crate::puzzle::Button;
use crate::reason::{Advice, Hint, HintStage, Manner, Suggestion};

/// More than any hint has.
pub(super) const ALL_STAGES: usize = 100;

/// The hint for one position.
#[derive(Default)]
pub(super) struct Hinting {
    /// How many stages the player has asked for.
    asked: usize,
    /// How many of them have been given.
    given: usize,
    paid: Paid,
    search: Inquiry<Option<Hint>>,
    /// Where the cursor was when the latest stage was given.
    cursor_then: Option<Button>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Paid {
    #[default]
    Nothing,
    ForLooking,
    ForMove,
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

impl Hinting {
    /// Asks for so many more stages.
    pub fn ask(&mut self, stages: usize, open: &OpenGame) -> Result<(), Refusal> {
        open.check(Help::Hint)?;
        self.asked += stages;
        Ok(())
    }

    pub fn dismiss(&mut self, outbox: &mut Outbox) {
        *self = Self::default();
        outbox.cancel(Topic::Hint);
    }

    pub fn take(&mut self, hint: Option<Hint>) {
        self.search = Inquiry::Answered(hint);
    }

    pub fn is_awaited(&self) -> bool {
        self.asked > 0 && !matches!(self.search, Inquiry::Answered(_))
    }

    pub fn given(&self, cursor: Button) -> Option<GivenHint<'_>> {
        let Inquiry::Answered(Some(hint)) = &self.search else { return None };
        let stages = self.given.min(hint.stages.len());
        Some(GivenHint {
            hint,
            stage: hint.stages.get(stages.checked_sub(1)?)?,
            is_last: stages == hint.stages.len(),
            is_being_checked: self.cursor_then != Some(cursor),
        })
    }

    /// The move of a hint whose last stage has been given.
    pub fn given_move(&self) -> Option<(Button, Advice)> {
        let GivenHint { hint, is_last, .. } = self.given(self.cursor_then?)?;
        is_last.then_some((hint.button, hint.advice))
    }

    /// Takes the stages that have been asked for as far as it can.
    pub fn advance(&mut self, open: &mut OpenGame, outbox: &mut Outbox) {
        if self.asked <= self.given {
            return;
        }
        if matches!(self.search, Inquiry::NotBegun) && !open.is_looking_for_tangle() {
            self.search = begin_search(open, outbox);
        }
        match self.search {
            Inquiry::NotBegun | Inquiry::Running => {}
            Inquiry::Answered(Some(_)) => self.give(open, outbox),
            Inquiry::Answered(None) => {
                self.asked = 0;
                outbox.events.push(Event::Refused(open.check(Help::Hint).err().unwrap_or(Refusal::NoAnswer)));
            }
        }
    }

    fn give(&mut self, open: &mut OpenGame, outbox: &mut Outbox) {
        self.given = self.asked;
        let given = self.given(open.bookmark.cursor);
        let due = if given.is_some_and(GivenHint::gives_a_move) { Paid::ForMove } else { Paid::ForLooking };
        if let Some(button) = given.and_then(GivenHint::button) {
            open.move_cursor(button);
        }
        match (self.paid, due) {
            (Paid::Nothing, Paid::ForMove) => open.charge().add_hint(),
            (Paid::ForLooking, Paid::ForMove) => open.charge().follow_nudge_with_hint(),
            (Paid::Nothing | Paid::ForMove, Paid::ForLooking) => open.charge().add_nudge(),
            _ => {}
        }
        self.paid = due;
        self.cursor_then = Some(open.bookmark.cursor);
        outbox.events.push(Event::Hinted);
    }
}

/// A search can only begin once some solution is known.
fn begin_search(open: &OpenGame, outbox: &mut Outbox) -> Inquiry<Option<Hint>> {
    match open.advisor.hint_search(&open.game, open.bookmark.cursor) {
        Some(search) => {
            outbox.start(Task::Hint(search.in_shades(open.shades), manner(open)));
            Inquiry::Running
        }
        None if matches!(open.advisor.par(), Par::Pending) => Inquiry::NotBegun,
        None => Inquiry::Answered(None),
    }
}

fn manner(open: &OpenGame) -> Manner {
    if open.game.genre().hints_at_leaving || open.guide().stage.is_some_and(|stage| stage.teaches_leaving()) {
        Manner::EachDecision
    } else if open.is_brought() || open.is_tangled() {
        Manner::Bare
    } else {
        Manner::Reasoned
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
