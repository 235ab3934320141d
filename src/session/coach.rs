//! The help that is given or on its way. It is all about one position, so a move drops it.

use std::cell::OnceCell;
use std::sync::Arc;

use super::effect::{Inquiry, Outbox};
use super::hint::Hinting;
use super::signs::Signs;
use super::{Help, OpenGame, Refusal, Task, Topic};
use crate::game::{Game, Par, Plan, WalkTo, Walkthrough};
use crate::levers::{Cascade, Gains, MOST_LEVERS};
use crate::reason::{Hint, HintStage};
use crate::store::Settings;

#[derive(Default)]
pub struct Coach {
    pub is_choosing_levers: bool,
    pub(super) hinting: Hinting,
    /// Why a flagged decision is wrong. It is free, since the flag has already given the answer away.
    contradiction: Inquiry<Option<HintStage>>,
    /// The solution on show, once it has been asked for.
    solution: Option<Inquiry<Walkthrough>>,
    gains: OnceCell<Gains>,
}

impl Coach {
    pub fn is_finding_hint(&self) -> bool {
        self.hinting.is_awaited()
    }

    /// The cells that can no longer all come right, and why, while a decision is flagged.
    pub fn contradiction(&self) -> Option<&HintStage> {
        if let Inquiry::Answered(found) = &self.contradiction { found.as_ref() } else { None }
    }

    pub fn is_finding_contradiction(&self) -> bool {
        matches!(self.contradiction, Inquiry::Running)
    }

    pub fn is_showing_solution(&self) -> bool {
        self.solution.is_some()
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        if let Some(Inquiry::Answered(walk)) = &self.solution { Some(walk) } else { None }
    }

    pub(super) fn gains(&self, game: &Game) -> &Gains {
        self.gains.get_or_init(|| Cascade::new(game.puzzle(), &game.decided_without_guesses()).gains())
    }

    pub(super) fn dismiss(&mut self, outbox: &mut Outbox) {
        *self = Self::default();
        for topic in [Topic::Levers, Topic::Hint, Topic::Contradiction, Topic::Solution] {
            outbox.cancel(topic);
        }
    }

    pub(super) fn choose_levers(&mut self, game: &Game, outbox: &mut Outbox) {
        self.is_choosing_levers = true;
        outbox.start(Task::Levers {
            puzzle: Arc::clone(game.puzzle()),
            decided: game.decided_without_guesses(),
            most: MOST_LEVERS - game.position().levers().count(),
        });
    }

    pub(super) fn show_solution(&mut self, open: &OpenGame, outbox: &mut Outbox) -> Result<(), Refusal> {
        open.check(Help::Solution)?;
        self.hinting.dismiss(outbox);
        self.close_solution(outbox);
        self.solution = Some(Inquiry::NotBegun);
        Ok(())
    }

    /// Returns the walk as it was left.
    pub(super) fn close_solution(&mut self, outbox: &mut Outbox) -> Option<Walkthrough> {
        outbox.cancel(Topic::Solution);
        if let Some(Inquiry::Answered(walk)) = self.solution.take() { Some(walk) } else { None }
    }

    pub(super) fn walk(&mut self, to: WalkTo) {
        if let Some(Inquiry::Answered(walk)) = &mut self.solution {
            walk.go(to);
        }
    }

    /// Starts or gives whatever help is due, now that what it waited for may have come.
    pub(super) fn advance(&mut self, open: &mut OpenGame, settings: &Settings, outbox: &mut Outbox) {
        self.hinting.advance(open, outbox);
        let cursor = open.bookmark.cursor;
        if matches!(self.contradiction, Inquiry::NotBegun)
            && !(Signs { open, settings }).flagged().is_empty()
            && let Some(search) = open.advisor.hint_search(&open.game, cursor)
        {
            self.contradiction = Inquiry::Running;
            outbox.start(Task::Contradiction(search.in_shades(open.shades)));
        }
        if matches!(self.solution, Some(Inquiry::NotBegun)) {
            match open.advisor.walk_search(&open.game, cursor) {
                Some(search) => {
                    self.solution = Some(Inquiry::Running);
                    outbox.start(Task::Solution(search.in_shades(open.shades)));
                }
                None if matches!(open.advisor.par(), Par::Pending) => {}
                None => self.solution = None,
            }
        }
    }

    pub(super) fn take_contradiction(&mut self, found: Option<HintStage>) {
        self.contradiction = Inquiry::Answered(found);
    }

    /// A solution is charged for as it arrives.
    pub(super) fn take_plan(&mut self, plan: Plan, is_proven: bool, open: &mut OpenGame) {
        self.solution = Some(Inquiry::Answered(Walkthrough::new(&open.game, &plan, is_proven)));
        open.advisor.adopt(plan);
        open.charge().add_solution();
    }

    pub(super) fn take_step(&mut self, hint: Hint) {
        if let Some(Inquiry::Answered(walk)) = &mut self.solution {
            walk.add(hint);
        }
    }
}
