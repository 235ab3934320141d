//! A game: a puzzle and the moves made in it. The position is always the start with those moves replayed.

use std::sync::Arc;

use super::{GameId, Move, Origin, Position};
use crate::generate::GenerateError;
use crate::puzzle::{Button, Part, Puzzle};

/// The help that a player has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hints: u64,
    pub solution: bool,
}

impl Help {
    pub fn is_none(self) -> bool {
        self == Self::default()
    }
}

/// How well a puzzle was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stars {
    Helped = 1,
    Unaided = 2,
    UnaidedInPar = 3,
}

#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Arc<Puzzle>,
    id: GameId,
    /// The moves made, oldest first.
    history: Vec<Move>,
    /// The moves undone, the next to redo last.
    undone: Vec<Move>,
    position: Position,
    pub origin: Origin,
    pub cursor: Button,
    /// A restart does not wipe this, or one could look at the solution, restart and copy it.
    pub help: Help,
    /// The game that was in play before this one, which undoing past the first move goes back to.
    pub replaced: Option<GameId>,
}

impl Game {
    /// A game of `part`, or of the toggles if the puzzle has no such part.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>, part: Part, origin: Origin) -> Self {
        let puzzle = puzzle.into();
        let part = if puzzle.has(part) { part } else { Part::Toggles };
        Self {
            id: GameId::of(&puzzle, part),
            position: Position::start(&puzzle, part),
            puzzle,
            history: Vec::new(),
            undone: Vec::new(),
            origin,
            cursor: Button::default(),
            help: Help::default(),
            replaced: None,
        }
    }

    /// A game of the puzzle that `origin` has the recipe for, or of the default one if it has none.
    pub fn generated(origin: Origin, part: Part) -> Result<Self, GenerateError> {
        Ok(Self::new(origin.recipe().unwrap_or_default().generate()?, part, origin))
    }

    /// This game's moves, with the title and origin of `fresh`, which is a game of the same puzzle. Passing through the
    /// editor unchanged takes neither from it.
    #[must_use]
    pub fn reopened_as(self, fresh: &Self) -> Self {
        // Two puzzles could share a fingerprint, and these moves might then not fit.
        let is_same = fresh.puzzle.wiring() == self.puzzle.wiring() && fresh.puzzle.wrong() == self.puzzle.wrong();
        match fresh.origin {
            _ if !is_same => fresh.clone(),
            Origin::Editor => self,
            _ => Self { puzzle: Arc::clone(&fresh.puzzle), origin: fresh.origin.clone(), ..self },
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub fn part(&self) -> Part {
        self.position.part()
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn history(&self) -> &[Move] {
        &self.history
    }

    pub fn undone(&self) -> &[Move] {
        &self.undone
    }

    /// Whether throwing this game away would lose something. An edited puzzle exists nowhere else, and even with no
    /// cell wrong it may have a wiring of its own.
    pub fn is_worth_keeping(&self) -> bool {
        let is_edited = self.origin == Origin::Editor;
        match self.position.is_solved() {
            true => is_edited && self.history.is_empty() && self.puzzle.rule().is_none(),
            false => is_edited || !self.is_untouched(),
        }
    }

    /// The puzzle's title or, without one, where it came from.
    pub fn name(&self) -> String {
        self.puzzle.title().map_or_else(|| self.origin.label(), String::from)
    }

    pub fn is_untouched(&self) -> bool {
        self.history.is_empty() && self.undone.is_empty() && self.help.is_none()
    }

    /// Makes a move, and says whether the position allowed it.
    pub fn play(&mut self, step: Move) -> bool {
        let is_allowed = self.position.allows(step);
        if is_allowed {
            self.undone.clear();
            self.advance(step);
        }
        is_allowed
    }

    /// Takes back the last `count` moves, or as many as there are, and returns the earliest of them.
    pub fn undo(&mut self, count: usize) -> Option<Move> {
        let kept = self.history.len().saturating_sub(count);
        let earliest = *self.history.get(kept)?;
        self.undone.extend(self.history.drain(kept..).rev());
        self.position = Position::start(&self.puzzle, self.part());
        for &step in Self::since_restart(&self.history) {
            self.position.apply(&self.puzzle, step);
        }
        Some(earliest)
    }

    pub fn redo(&mut self) -> Option<Move> {
        let step = self.undone.pop()?;
        self.advance(step);
        Some(step)
    }

    /// The buttons that the player has decided or pressed, the latest first, some perhaps more than once.
    pub fn latest_buttons(&self) -> impl Iterator<Item = Button> + '_ {
        Self::since_restart(&self.history).iter().rev().filter_map(|step| step.button())
    }

    /// The stars for a win in this many moves with this much help, given the fewest moves known.
    pub fn stars(&self, par: Option<u64>) -> Stars {
        match par {
            _ if !self.help.is_none() => Stars::Helped,
            Some(par) if self.position.moves() <= par => Stars::UnaidedInPar,
            _ => Stars::Unaided,
        }
    }

    fn advance(&mut self, step: Move) {
        self.position.apply(&self.puzzle, step);
        self.history.push(step);
    }

    fn since_restart(history: &[Move]) -> &[Move] {
        history.rsplit(|&step| step == Move::Restart).next().unwrap_or_default()
    }
}
