//! What moves by itself on a board: flips rippling out from a touch, a sweep's chain reaction, and a win.
//!
//! The game has always moved on already. This only delays what is drawn of it, so no key waits and none is dropped.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::game::{Move, Position};
use crate::puzzle::{Button, Cell, Puzzle};

const FRAME: Duration = Duration::from_millis(25);
/// How long a ripple takes from one cell to the next, and at the most.
const RIPPLE: Duration = Duration::from_millis(60);
const LONGEST_RIPPLE: Duration = Duration::from_millis(180);
/// How long a cell is seen edge on.
const TURN: Duration = Duration::from_millis(70);
/// The time between the waves of a sweep, and for all of them at the most.
const WAVE: Duration = Duration::from_millis(170);
const LONGEST_SWEEP: Duration = Duration::from_millis(1500);
/// How long the glow of a win takes to cross the board, and how long it rests on each cell.
const CELEBRATION: Duration = Duration::from_millis(600);
const GLOW: Duration = Duration::from_millis(160);
/// A wave that changes more cells than this is shown at once, since few of them can be on the screen.
const MOST_RIPPLES: usize = 2000;

pub struct Animation {
    puzzle: Arc<Puzzle>,
    now: Instant,
    end: Instant,
    /// The position as far as the waves have been shown.
    shown: Position,
    waves: VecDeque<(Instant, Vec<Move>)>,
    /// The buttons of the sweep's latest wave.
    front: Vec<Button>,
    /// When each cell turns, and what it shows until then.
    turns: HashMap<Cell, (Instant, u64)>,
    /// Where the glow of a win spreads from, and when it starts.
    celebration: Option<(Cell, Instant)>,
}

/// How far a win has got on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hatching {
    NotYet,
    Glowing,
    Done,
}

impl Animation {
    /// The `waves` of moves played out from `before`.
    pub fn of_moves(puzzle: &Arc<Puzzle>, before: Position, waves: Vec<Vec<Move>>, now: Instant) -> Self {
        let pace = WAVE.min(LONGEST_SWEEP / waves.len().max(1) as u32);
        let waves: VecDeque<_> = (0..).map(|wave| now + pace * wave).zip(waves).collect();
        let last = waves.back().map_or(now, |&(due, _)| due);
        let mut animation = Self {
            puzzle: Arc::clone(puzzle),
            now,
            end: last + LONGEST_RIPPLE + TURN,
            shown: before,
            waves,
            front: Vec::new(),
            turns: HashMap::new(),
            celebration: None,
        };
        animation.advance(now);
        animation
    }

    /// The cells that differ turning, outwards from `origin`.
    pub fn of_change(puzzle: &Arc<Puzzle>, before: &Position, after: &Position, origin: Cell, now: Instant) -> Self {
        let mut animation = Self::of_moves(puzzle, after.clone(), Vec::new(), now);
        let changed = puzzle.wiring().cells().filter(|&cell| before.value(cell) != after.value(cell));
        for cell in changed.take(MOST_RIPPLES) {
            animation.turns.insert(cell, (now + animation.delay(origin, cell), before.value(cell)));
        }
        animation
    }

    /// Ends with a glow that spreads from `origin`.
    pub fn celebrate(&mut self, origin: Cell) {
        self.celebration = Some((origin, self.end));
        self.end += CELEBRATION + GLOW;
    }

    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        self.turns.retain(|_, &mut (start, _)| now < start + TURN);
        while self.waves.front().is_some_and(|&(due, _)| due <= now) {
            let Some((due, moves)) = self.waves.pop_front() else { break };
            self.front = moves.iter().filter_map(|step| step.button()).collect();
            moves.into_iter().for_each(|step| self.show(step, due));
        }
    }

    fn show(&mut self, step: Move, due: Instant) {
        if let Move::Press(button, _) | Move::TakeBack(button, _) = step {
            let room = MOST_RIPPLES.saturating_sub(self.turns.len());
            for &cell in self.puzzle.wiring().cells_of(button).iter().take(room) {
                self.turns.insert(cell, (due + self.delay(button.cell(), cell), self.shown.value(cell)));
            }
        }
        if self.shown.allows(&self.puzzle, step) {
            self.shown.apply(&self.puzzle, step);
        }
    }

    fn delay(&self, from: Cell, to: Cell) -> Duration {
        RIPPLE.mul_f32(self.distance(from, to)).min(LONGEST_RIPPLE)
    }

    fn distance(&self, from: Cell, to: Cell) -> f32 {
        (self.puzzle.geometry().distance_squared(from, to) as f32).sqrt()
    }

    /// When to draw again, unless it is over.
    pub fn next_frame(&self) -> Option<Instant> {
        (self.now < self.end).then(|| self.end.min(self.now + FRAME))
    }

    pub fn position(&self) -> &Position {
        &self.shown
    }

    /// The buttons that a sweep is deciding just now.
    pub fn front(&self) -> &[Button] {
        if self.waves.is_empty() { &[] } else { &self.front }
    }

    /// The colour that `cell` shows, and whether it is seen edge on.
    pub fn face(&self, cell: Cell) -> (u64, bool) {
        match self.turns.get(&cell) {
            Some(&(start, before)) if self.now < start => (before, false),
            turn => (self.shown.value(cell), turn.is_some()),
        }
    }

    pub fn hatching(&self, cell: Cell) -> Hatching {
        let Some((origin, start)) = self.celebration else { return Hatching::NotYet };
        let size = self.puzzle.geometry().size();
        let diagonal = (size.width() as f32).hypot(size.height() as f32);
        let arrival = start + CELEBRATION.mul_f32((self.distance(origin, cell) / diagonal).min(1.0));
        match self.now.checked_duration_since(arrival) {
            None => Hatching::NotYet,
            Some(since) if since < GLOW => Hatching::Glowing,
            Some(_) => Hatching::Done,
        }
    }
}
