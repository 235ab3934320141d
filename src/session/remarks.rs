//! What any front end says of a game unasked: a tip, what has gone wrong, and how a win compares with par.

use super::Session;
use crate::game::Par;
use crate::generate::Level;
use crate::genre::Words;
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Cell};

impl Session {
    pub fn has_won_this_genre(&self) -> bool {
        self.wins.iter().any(|win| win.genre == self.game().genre().name)
    }

    /// Whether this is the game that a newcomer was given unasked.
    pub fn is_welcome(&self) -> bool {
        self.welcome == Some(self.game().id()) && self.wins.is_empty() && self.origin().recipe().is_some()
    }

    pub fn shows_time(&self) -> bool {
        !self.settings.hide_time && !self.is_brought()
    }

    /// What a stage teaches or, until the player has won a game of this genre, its one rule.
    pub fn tip(&self) -> Option<&str> {
        let genre = self.game().genre();
        match self.stage() {
            Some(stage) if stage.tip.is_some() || stage.pack().folder.is_none() => stage.tip.as_deref(),
            _ if genre.wild_tip.is_some() && self.origin().level() == Some(Level::Wild) => genre.wild_tip,
            _ => (!self.has_won_this_genre()).then_some(genre.first_tip),
        }
    }

    /// Like `Touching B1 is wrong.`
    pub fn blame(&self, button: Button) -> String {
        let decision = if self.game().position().is_pressed(button) { "Touching" } else { "Leaving" };
        format!("{decision} {} is wrong.", self.game().puzzle().layout().name(button))
    }

    /// A wrong cell that nothing undecided can put right, in a game of decisions, with a sentence that says so.
    pub fn stranded(&self) -> Option<(Cell, String)> {
        let (puzzle, position) = (self.game().puzzle(), self.game().position());
        let is_deciding = self.highest_count() > 0 || puzzle.has_stones();
        if !is_deciding || position.has_levers() || self.advisor().best().is_none() {
            return None;
        }
        let cell = position.unmet().iter().find(|&cell| position.sources(puzzle, cell).next().is_none())?;
        let Words { wrong, button, .. } = self.game().genre().words;
        let name = puzzle.layout().name(cell);
        Some((cell, format!("{name} is {wrong} and no undecided {button} flips it, so a decision was wrong.")))
    }

    /// Like `9 moves: 1 over par of 8`.
    pub fn moves_against_par(&self) -> String {
        let moves = self.game().position().moves();
        let made = counted(moves, "move");
        let Par::Known(best) = self.advisor().par() else { return made };
        let par = best.presses.total();
        let name = if best.is_proven() { "par" } else { "the best known" };
        match moves.checked_sub(par) {
            Some(0) => format!("{made}: exactly {name}"),
            Some(over) => format!("{made}: {over} over {name} of {par}"),
            None => format!("{made}: better than {name} of {par}"),
        }
    }
}
