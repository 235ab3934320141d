//! What the board tells and does unasked, as far as the settings let it: counts, flags and the sweep.

use super::OpenGame;
use crate::game::Waves;
use crate::generate::Level;
use crate::genre::{Aid, Words};
use crate::puzzle::{Button, Cell, Presses};
use crate::store::{AutoSweep, Counts, Settings};

#[derive(Clone, Copy)]
pub struct Signs<'a> {
    pub(super) open: &'a OpenGame,
    pub(super) settings: &'a Settings,
}

impl Signs<'_> {
    pub fn shows_time(self) -> bool {
        !self.settings.hide_time && !self.open.is_brought()
    }

    pub fn sweeps_by_itself(self) -> bool {
        let guide = self.open.guide();
        // In the lesson that brings the sweep, the player asks for it.
        if !guide.has(Aid::Sweep) || guide.brings(Aid::Sweep) {
            return false;
        }
        match self.settings.auto_sweep {
            AutoSweep::Knots => self.open.game.genre().sweeps_by_default,
            AutoSweep::Everywhere => true,
            AutoSweep::Nowhere => false,
        }
    }

    /// The moves that a sweep would make now.
    pub(super) fn sweep_waves(self) -> Waves {
        if !self.open.guide().has(Aid::Sweep) {
            return Waves::new();
        }
        self.open.game.forced_waves(self.open.bookmark.cursor)
    }

    /// The highest count of undecided buttons that is worth showing unasked. A 1 forces a move. A 2 leads to a pair,
    /// but only a graded board promises pairs that lead anywhere.
    pub(super) fn highest_useful_count(self) -> usize {
        if self.open.game.genre().uses_every_count {
            return usize::MAX;
        }
        match self.open.origin().level() {
            Some(Level::Medium | Level::Hard) => 2,
            Some(Level::Easy | Level::Wild) | None => 1,
        }
    }

    /// The highest count that is shown.
    pub fn highest_count(self) -> usize {
        let open = self.open;
        if !open.guide().has(Aid::Counts) {
            return 0;
        }
        match self.settings.counts {
            Counts::Useful if open.game.position().has_levers() || open.is_tangled() || open.is_brought() => 0,
            Counts::Useful => self.highest_useful_count(),
            Counts::All => usize::MAX,
            Counts::Hidden => 0,
        }
    }

    pub fn counts_mistakes(self) -> bool {
        !(self.open.game.genre().has(Aid::Flags) && self.settings.hide_mistakes)
    }

    /// The solution that decisions are held against, in a game that flags them.
    fn yardstick(&self) -> Option<&Presses> {
        if !self.open.game.genre().has(Aid::Flags) || self.settings.hide_mistakes {
            return None;
        }
        Some(&self.open.advisor.only_solution()?.presses)
    }

    /// How many wrong decisions have been flagged, in a game that flags them.
    pub fn mistakes(self) -> Option<u64> {
        Some(self.open.game.effort.mistakes(self.yardstick()?))
    }

    /// The decisions on the board that are flagged as wrong.
    pub fn flagged(self) -> Vec<Button> {
        let Some(solution) = self.yardstick() else { return Vec::new() };
        let game = &self.open.game;
        game.lever_board()
            .fixed()
            .iter()
            .filter(|&button| game.position().presses()[button] != solution[button])
            .collect()
    }

    /// Like `Touching B1 is wrong.`
    pub fn blame(self, button: Button) -> String {
        let game = &self.open.game;
        let decision = if game.position().is_pressed(button) { "Touching" } else { "Leaving" };
        format!("{decision} {} is wrong.", game.puzzle().layout().name(button))
    }

    /// A wrong cell that nothing undecided can put right, in a game of decisions, with a sentence that says so.
    pub fn stranded(self) -> Option<(Cell, String)> {
        let game = &self.open.game;
        let (puzzle, position) = (game.puzzle(), game.position());
        let is_deciding = self.highest_count() > 0 || puzzle.has_stones();
        if !is_deciding || position.has_levers() || self.open.advisor.best().is_none() {
            return None;
        }
        let cell = position.unmet().iter().find(|&cell| position.sources(puzzle, cell).next().is_none())?;
        let Words { wrong, button, .. } = game.genre().words_in(self.open.shades);
        let name = puzzle.layout().name(cell);
        Some((cell, format!("{name} is {wrong} and no undecided {button} flips it, so a decision was wrong.")))
    }
}
