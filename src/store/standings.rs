//! How far the player has come in a pack.

use std::sync::Arc;

use super::Progress;
use crate::game::Stars;
use crate::game::pack::{Pack, StageRef};

/// What has been won of some stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub stages: usize,
    pub stars: usize,
}

impl Tally {
    pub fn is_complete(self) -> bool {
        self.won == self.stages
    }
}

impl Progress {
    pub fn stars(&self, stage: &StageRef) -> Option<Stars> {
        self.get(stage.game).map(|record| record.stars)
    }

    pub fn tally(&self, stages: impl Iterator<Item = StageRef>) -> Tally {
        let mut tally = Tally::default();
        for stage in stages {
            tally.stages += 1;
            if let Some(stars) = self.stars(&stage) {
                tally.won += 1;
                tally.stars += stars as usize;
            }
        }
        tally
    }

    pub fn first_unwon(&self, mut stages: impl Iterator<Item = StageRef>) -> Option<StageRef> {
        stages.find(|stage| self.stars(stage).is_none())
    }

    /// The first stage that is still to win, archives aside.
    pub fn next_in(&self, pack: &Arc<Pack>) -> Option<StageRef> {
        self.first_unwon(pack.stages().filter(|stage| !stage.chapter().is_archive))
    }

    /// Where to go after winning `stage`: on along its track, or else to whatever is still to win.
    pub fn stage_after(&self, stage: &StageRef) -> Option<StageRef> {
        let onward = stage.pack().stages_in(&(stage.index() + 1..stage.track().stages.end));
        self.first_unwon(onward).or_else(|| self.next_in(stage.pack()))
    }
}
