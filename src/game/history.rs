//! A game: a puzzle and the turns taken in it. The position is always the start with those turns replayed.

use std::sync::Arc;

use super::position::Replaced;
use super::{Effort, GameId, Move, Position};
use crate::genre::Genre;
use crate::levers::{LeverBoard, Table};
use crate::puzzle::{Button, Part, Puzzle};

/// What one undo takes back: a move of the player's, a sweep, or a move and the sweep that followed it by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub own: Option<Move>,
    /// The moves that the program made, whether by sweeping or with levers.
    pub swept: Vec<Move>,
}

impl Turn {
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + '_ {
        self.own.into_iter().chain(self.swept.iter().copied())
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Arc<Puzzle>,
    id: GameId,
    /// Oldest first.
    turns: Vec<Turn>,
    /// The turns undone, the next to redo last.
    undone: Vec<Turn>,
    /// What each move of `turns` replaced.
    trail: Vec<Replaced>,
    position: Position,
    /// A restart does not wipe this, or one could look at the solution, restart and copy it.
    pub effort: Effort,
}

impl Game {
    /// A game of `part`, or of the first part if the puzzle has no such part.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>, part: Part) -> Self {
        let puzzle = puzzle.into();
        let part = puzzle.part_or_first(part);
        let id = GameId::of(&puzzle, part);
        Self::start(puzzle, part, id)
    }

    fn start(puzzle: Arc<Puzzle>, part: Part, id: GameId) -> Self {
        Self {
            id,
            position: Position::start(&puzzle, part),
            effort: Effort::none(puzzle.wiring().button_count()),
            puzzle,
            turns: Vec::new(),
            undone: Vec::new(),
            trail: Vec::new(),
        }
    }

    /// The same puzzle with a clean slate.
    pub fn afresh(&self) -> Self {
        Self::start(Arc::clone(&self.puzzle), self.part(), self.id)
    }

    /// This game with `turns` taken and the last `undone` of them undone, unless one of them makes no sense.
    pub fn with_turns(mut self, turns: impl IntoIterator<Item = Turn>, undone: usize) -> Option<Self> {
        for turn in turns {
            for a_move in turn.moves() {
                if !self.advance(a_move) {
                    return None;
                }
            }
            self.turns.push(turn);
        }
        for _ in 0..undone {
            self.undo()?;
        }
        Some(self)
    }

    /// This game with the turns and effort of `earlier`, if those fit. Puzzles with one fingerprint can differ in their
    /// title and in how their goal is put.
    pub fn continuing(&self, earlier: &Self) -> Option<Self> {
        if self.position.decided().capacity() != earlier.position.decided().capacity() {
            return None;
        }
        let game = self.afresh().with_turns(earlier.all_turns().cloned(), earlier.undone.len())?;
        Some(Self { effort: earlier.effort.clone(), ..game })
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub fn part(&self) -> Part {
        self.position.part()
    }

    pub fn genre(&self) -> &'static Genre {
        Genre::of(&self.puzzle, self.part())
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn lever_board(&self) -> LeverBoard<'_> {
        self.position.lever_board(&self.puzzle)
    }

    /// The table of the levers that there are.
    pub fn table(&self) -> Table {
        Table::of(self.lever_board())
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn undone_count(&self) -> usize {
        self.undone.len()
    }

    /// The turns taken and then those undone, all in the order of play.
    pub fn all_turns(&self) -> impl Iterator<Item = &Turn> {
        self.turns.iter().chain(self.undone.iter().rev())
    }

    /// Whether the game has only been looked at.
    pub fn is_untouched(&self) -> bool {
        self.turns.is_empty() && self.undone.is_empty() && !self.effort.had_help()
    }

    /// Makes a move as a turn of its own, and says whether the position allowed it.
    pub fn play(&mut self, a_move: Move) -> bool {
        let is_made = self.advance(a_move);
        if is_made {
            self.undone.clear();
            self.turns.push(Turn { own: Some(a_move), swept: Vec::new() });
        }
        is_made
    }

    /// Notes the decision that `a_move` has just made, so that it counts as a mistake if it proves to be one.
    pub fn note(&mut self, a_move: Move) {
        match a_move.button() {
            Some(button) if self.position.levers().role(button).is_some() => {}
            Some(button) if self.position.is_pressed(button) => self.effort.ever_pressed.insert(button),
            Some(button) if self.position.is_left(button) => self.effort.ever_left.insert(button),
            Some(_) | None => {}
        }
    }

    /// Makes the program's moves as a turn of their own, and says whether the position allowed any.
    pub fn sweep(&mut self, moves: impl IntoIterator<Item = Move>) -> bool {
        self.turns.push(Turn::default());
        let is_made = self.extend_turn(moves);
        if !is_made {
            self.turns.pop();
        }
        is_made
    }

    /// The same as a part of the last turn, for moves that follow by themselves.
    pub fn extend_turn(&mut self, moves: impl IntoIterator<Item = Move>) -> bool {
        let swept: Vec<Move> = moves.into_iter().filter(|&a_move| self.advance(a_move)).collect();
        if swept.is_empty() {
            return false;
        }
        self.undone.clear();
        let mut turn = self.turns.pop().unwrap_or_default();
        turn.swept.extend(swept);
        self.turns.push(turn);
        true
    }

    /// Takes back the last turn, and returns it.
    pub fn undo(&mut self) -> Option<&Turn> {
        let turn = self.turns.pop()?;
        let kept = self.trail.len() - turn.moves().count();
        for replaced in self.trail.drain(kept..).rev() {
            self.position.restore(&self.puzzle, replaced);
        }
        self.undone.push(turn);
        self.undone.last()
    }

    pub fn redo(&mut self) -> Option<&Turn> {
        let turn = self.undone.pop()?;
        for a_move in turn.moves() {
            self.advance(a_move);
        }
        self.turns.push(turn);
        self.turns.last()
    }

    /// The turns since the last restart, the latest first.
    pub fn latest_turns(&self) -> impl Iterator<Item = &Turn> {
        self.turns.iter().rev().take_while(|turn| turn.own != Some(Move::Restart))
    }

    /// The buttons that have been decided or pressed, some perhaps more than once: the player's own from the latest
    /// back, and then those of sweeps, which can only be wrong because one of the player's was.
    pub fn latest_buttons(&self) -> Vec<Button> {
        let own = self.latest_turns().filter_map(|turn| turn.own);
        let swept = self.latest_turns().flat_map(|turn| turn.swept.iter().copied());
        own.chain(swept).filter_map(Move::button).collect()
    }

    fn advance(&mut self, a_move: Move) -> bool {
        let is_allowed = self.position.allows(&self.puzzle, a_move);
        if is_allowed {
            self.trail.push(self.position.apply(&self.puzzle, a_move));
        }
        is_allowed
    }
}
