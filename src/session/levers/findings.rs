//! What is worked out about levers without being asked for: whether a board needs them, and their gains.

use std::cell::OnceCell;

use crate::generate::Level;
use crate::genre::Aid;
use crate::levers::{Cascade, Gains, TooMany};
use crate::puzzle::Button;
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
    /// Whether small clues are known to leave much of the board undecided, so that it calls for levers. So does
    /// every board that is wild, or on a track that teaches those.
    pub fn is_tangled(&self) -> bool {
        let is_taught = self.stage().is_some_and(|stage| stage.bringer_of(Aid::Levers).is_some());
        let is_found = self.lever_aid.is_tangled.as_ref().and_then(Finding::found).unwrap_or(false);
        let is_wild = self.origin().level() == Some(Level::Wild);
        is_found || ((is_taught || is_wild) && self.game().genre().invites_levers)
    }

    pub(in crate::session) fn is_looking_for_tangle(&self) -> bool {
        matches!(self.lever_aid.is_tangled, Some(Finding::Pending(_)))
    }

    /// What each undecided button would gain as a lever.
    pub fn gains(&self) -> &Gains {
        self.lever_aid
            .gains
            .get_or_init(|| Cascade::new(self.game().puzzle(), &self.game().decided_without_guesses()).gains())
    }

    pub(super) fn look_for_tangle(&mut self) {
        let game = &self.current.game;
        let has_level = self.origin().level().is_some();
        if !game.genre().invites_levers || has_level || game.puzzle().wiring().cell_count() > LARGEST_TANGLE {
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
}
