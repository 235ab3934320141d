//! What is worked out about levers without being asked for: whether a board needs them, their par, and their gains.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::generate::Level;
use crate::genre::Aid;
use crate::levers::{self, Cascade, Gains, MOST_LEVERS, TooMany};
use crate::puzzle::{Button, ButtonSet};
use crate::reason::{LARGEST_CLUE, undecidable};
use crate::session::{Job, Session};

/// A board is tangled if small clues leave so many buttons undecided.
const TANGLED: usize = 8;
/// A larger board is never looked at for that, since it would need too many levers.
const LARGEST_TANGLE: usize = 1024;

/// What is known, or being worked out, about the levers of the game in play.
#[derive(Default)]
pub struct LeverAid {
    is_tangled: Option<Finding<bool>>,
    /// With the decisions that it was searched from.
    par: Option<(ButtonSet, Finding<Option<usize>>)>,
    /// The levers being chosen for the player.
    pub(super) choice: Option<Job<Result<Vec<Button>, TooMany>>>,
    gains: OnceCell<Gains>,
    /// Of a board that can be chased. Telling that takes a look at all the wiring.
    pub(super) top_row: OnceCell<Option<Vec<Button>>>,
}

enum Finding<T> {
    Pending(Job<T>),
    Found(T),
}

impl<T: Copy> Finding<T> {
    fn poll(&mut self) {
        if let Self::Pending(job) = self
            && let Some(found) = job.poll()
        {
            *self = Self::Found(found);
        }
    }

    fn found(&self) -> Option<T> {
        if let Self::Found(found) = *self { Some(found) } else { None }
    }
}

impl LeverAid {
    pub fn forget_position(&mut self) {
        self.choice = None;
        self.gains.take();
    }
}

impl Session {
    /// Whether small clues are known to leave much of the board undecided, so that it calls for levers. On a
    /// track that teaches those, every board does.
    pub fn is_tangled(&self) -> bool {
        let is_taught = self.stage().is_some_and(|stage| stage.bringer_of(Aid::Levers).is_some());
        let is_found = self.lever_aid.is_tangled.as_ref().and_then(Finding::found).unwrap_or(false);
        is_found || (is_taught && self.game().genre().invites_levers)
    }

    /// The fewest levers that a short search has found, given the player's other decisions.
    pub fn lever_par(&self) -> Option<usize> {
        self.lever_aid.par.as_ref().and_then(|(_, par)| par.found()).flatten()
    }

    /// What each undecided button would gain as a lever.
    pub fn gains(&self) -> &Gains {
        self.lever_aid
            .gains
            .get_or_init(|| Cascade::new(self.game().puzzle(), &self.game().decided_without_guesses()).gains())
    }

    pub(super) fn look_for_tangle(&mut self) {
        let game = &self.current.game;
        let is_graded = self.origin().level().is_some_and(|level| level != Level::Wild);
        if !game.genre().invites_levers || is_graded || game.puzzle().wiring().cell_count() > LARGEST_TANGLE {
            return;
        }
        let search = || {
            let wiring = game.puzzle().wiring_for_solving().into_owned();
            let job = self
                .jobs
                .patient()
                .start(move |reporter| undecidable(&wiring, LARGEST_CLUE, reporter.budget()).count() >= TANGLED);
            Finding::Pending(job)
        };
        self.lever_aid.is_tangled.get_or_insert_with(search).poll();
    }

    pub(super) fn look_for_lever_par(&mut self) {
        let game = &self.current.game;
        if !game.position().has_levers() {
            return;
        }
        let fixed = game.standing().fixed();
        self.lever_aid.par.take_if(|(searched, _)| *searched != fixed);
        let search = || {
            let (puzzle, decided) = (Arc::clone(game.puzzle()), fixed.clone());
            let job = self.jobs.start(move |reporter| {
                levers::choose(&puzzle, &decided, MOST_LEVERS, reporter.budget()).ok().map(|levers| levers.len())
            });
            (fixed, Finding::Pending(job))
        };
        self.lever_aid.par.get_or_insert_with(search).1.poll();
    }
}
