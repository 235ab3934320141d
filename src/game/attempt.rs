//! What is remembered of an unfinished game apart from its save, so that deleting the save wipes none of it.

use jiff::civil::Date;

use super::{Beat, Game};

/// A puzzle that has been begun, and not won since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub begun: Option<Date>,
    pub hints: u64,
    pub nudges: u64,
    pub saw_solution: bool,
    pub has_gone_back: bool,
}

impl Attempt {
    /// There is none for a game that is won, or has only been looked at.
    pub fn of(game: &Game) -> Option<Self> {
        let effort = &game.effort;
        if effort.is_won || game.is_untouched() {
            return None;
        }
        Some(Self {
            begun: effort.begun,
            hints: effort.hints,
            nudges: effort.nudges,
            saw_solution: effort.saw_solution,
            has_gone_back: effort.story.has_gone_back(),
        })
    }

    /// All that either account knows of.
    #[must_use]
    pub fn merged(self, other: Self) -> Self {
        Self {
            begun: self.begun.into_iter().chain(other.begun).min(),
            hints: self.hints.max(other.hints),
            nudges: self.nudges.max(other.nudges),
            saw_solution: self.saw_solution || other.saw_solution,
            has_gone_back: self.has_gone_back || other.has_gone_back,
        }
    }

    /// Gives `game` what it lacks of this attempt: its save was deleted, or another running copy has played it too.
    pub fn restore_to(self, game: &mut Game) {
        let has_lost_its_moves = game.is_untouched();
        let effort = &mut game.effort;
        effort.begun = effort.begun.into_iter().chain(self.begun).min();
        if has_lost_its_moves || (self.has_gone_back && !effort.story.has_gone_back()) {
            effort.story.add_past();
        }
        if self.hints > effort.hints || self.nudges > effort.nudges {
            effort.hints = effort.hints.max(self.hints);
            effort.nudges = effort.nudges.max(self.nudges);
            effort.story.add(Beat::Hint);
        }
        if self.saw_solution {
            effort.add_solution();
        }
    }
}
