//! What moves by itself on a board: flips rippling out from a touch, a sweep's chain reaction, and a win.
//!
//! The game has always moved on already. This only delays what is drawn of it, so no key waits and none is dropped.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::game::{LeverMove, Move, Position, Waves};
use crate::puzzle::{Button, Cell, Puzzle};
use crate::session::Session;

const FRAME: Duration = Duration::from_millis(30);
/// How long a ripple takes from one cell to the next, and at the most.
const RIPPLE: Duration = Duration::from_millis(60);
const LONGEST_RIPPLE: Duration = Duration::from_millis(180);
/// How wide a cell is at each moment of turning, in tenths. It shows its new colour from half way.
const TURN_WIDTHS: [u8; 4] = [7, 3, 3, 7];
const TURN: Duration = Duration::from_millis(140);
/// How far the touched egg leans at each moment of its wobble, in degrees.
const WOBBLE_LEANS: [i8; 3] = [10, -7, 3];
const WOBBLE: Duration = Duration::from_millis(180);
/// The time between the waves of a sweep, and for all of them at the most.
const WAVE: Duration = Duration::from_millis(170);
const LONGEST_SWEEP: Duration = Duration::from_millis(1500);
/// The same for a cascade of followers, which is there to be read, and for the touches that the levers have found.
const CASCADE_WAVE: Duration = Duration::from_millis(320);
const LONGEST_CASCADE: Duration = Duration::from_millis(2800);
/// How long the board is shown as it began, before those touches.
const BREATH: Duration = Duration::from_millis(500);
/// How long the glow of a win takes to cross the board, and how long it rests on each cell.
const CELEBRATION: Duration = Duration::from_millis(600);
const GLOW: Duration = Duration::from_millis(160);
/// How long a chick takes to come out.
const RISING: Duration = Duration::from_millis(240);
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
    /// The cell that was touched, and when it starts to wobble.
    wobble: Option<(Cell, Instant)>,
    /// Where the glow of a win spreads from, and when it starts.
    celebration: Option<(Cell, Instant)>,
}

/// How far a win has got on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hatching {
    NotYet,
    Glowing,
    /// A chick would be so many quarters of the way out.
    Rising(u8),
}

impl Hatching {
    pub const DONE: Self = Self::Rising(4);
}

/// How a cell stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    Still,
    /// Turning over, and so many tenths as wide as usual.
    Turning(u8),
    /// Leaning by so many degrees.
    Tilted(i8),
}

impl Animation {
    pub fn is_wanted(session: &Session) -> bool {
        !session.settings.no_animation && session.game().genre().widget.is_board()
    }

    /// The `waves` of moves played out from `before`.
    pub fn of_moves(puzzle: &Arc<Puzzle>, before: Position, waves: Waves, now: Instant) -> Self {
        let is_cascade = waves.iter().flatten().any(|a_move| matches!(a_move, Move::Lever(LeverMove::Follow(..))));
        let (pace, longest) = if is_cascade { (CASCADE_WAVE, LONGEST_CASCADE) } else { (WAVE, LONGEST_SWEEP) };
        let pace = pace.min(longest / waves.len().max(1) as u32);
        Self::paced(puzzle, before, waves, pace, now, now)
    }

    /// The touches of a `solved` position, played one by one on the board as it began, and then the win.
    pub fn of_solution(puzzle: &Arc<Puzzle>, solved: &Position, origin: Cell, now: Instant) -> Self {
        let waves: Waves = solved.presses().iter().map(|(button, _)| vec![Move::Press(button, 1)]).collect();
        let pace = WAVE.min(LONGEST_CASCADE / waves.len().max(1) as u32);
        let mut animation = Self::paced(puzzle, Position::start(puzzle, solved.part()), waves, pace, now + BREATH, now);
        animation.celebrate(origin);
        animation
    }

    fn paced(
        puzzle: &Arc<Puzzle>,
        before: Position,
        waves: Waves,
        pace: Duration,
        first: Instant,
        now: Instant,
    ) -> Self {
        let waves: VecDeque<_> = (0..).map(|wave| first + pace * wave).zip(waves).collect();
        let touched = waves.front().and_then(|(_, moves)| moves.first()?.button());
        let last = waves.back().map_or(now, |&(due, _)| due);
        let mut animation = Self {
            puzzle: Arc::clone(puzzle),
            now,
            end: last + LONGEST_RIPPLE + TURN,
            shown: before,
            waves,
            front: Vec::new(),
            turns: HashMap::new(),
            wobble: touched.map(|button| (button.cell(), first + TURN)),
            celebration: None,
        };
        animation.advance(now);
        animation
    }

    /// The cells that differ turning, outwards from `origin`.
    pub fn of_change(puzzle: &Arc<Puzzle>, before: &Position, after: &Position, origin: Cell, now: Instant) -> Self {
        let mut animation = Self::of_moves(puzzle, after.clone(), Vec::new(), now);
        animation.wobble = Some((origin, now + TURN));
        let changed = puzzle.wiring().cells().filter(|&cell| before.value(cell) != after.value(cell));
        for cell in changed.take(MOST_RIPPLES) {
            animation.turns.insert(cell, (now + animation.delay(origin, cell), before.value(cell)));
        }
        animation
    }

    /// Ends with a glow that spreads from `origin`.
    pub fn celebrate(&mut self, origin: Cell) {
        if self.celebration.is_none() {
            self.celebration = Some((origin, self.end));
            self.end += CELEBRATION + GLOW + RISING;
        }
    }

    /// Brings an animation up to `now`, and drops it once it is over.
    pub fn run(animation: &mut Option<Self>, now: Instant) {
        if let Some(animation) = animation {
            animation.advance(now);
        }
        animation.take_if(|animation| animation.next_frame().is_none());
    }

    fn advance(&mut self, now: Instant) {
        self.now = now;
        self.turns.retain(|_, &mut (start, _)| now < start + TURN);
        while self.waves.front().is_some_and(|&(due, _)| due <= now) {
            let Some((due, moves)) = self.waves.pop_front() else { break };
            self.front = moves.iter().filter_map(|a_move| a_move.button()).collect();
            for a_move in moves {
                self.show(a_move, due);
            }
        }
    }

    fn show(&mut self, a_move: Move, due: Instant) {
        let puzzle = Arc::clone(&self.puzzle);
        let room = MOST_RIPPLES.saturating_sub(self.turns.len());
        let cells = a_move.button().map_or(&[][..], |button| puzzle.wiring().cells_of(button));
        let before: Vec<u64> = cells.iter().take(room).map(|&cell| self.shown.value(cell)).collect();
        match a_move {
            // The followers that answer it are in later waves.
            Move::Press(button, _) if self.shown.has_levers() => self.shown.touch_alone(&puzzle, button),
            _ if self.shown.allows(&puzzle, a_move) => _ = self.shown.apply(&puzzle, a_move),
            _ => {}
        }
        let origin = a_move.button().unwrap_or_default().cell();
        for (&cell, before) in cells.iter().zip(before).filter(|&(&cell, before)| self.shown.value(cell) != before) {
            self.turns.insert(cell, (due + self.delay(origin, cell), before));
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

    /// Whether some moves are still to be shown.
    pub fn is_behind(&self) -> bool {
        !self.waves.is_empty()
    }

    /// The buttons that a sweep is deciding just now.
    pub fn front(&self) -> &[Button] {
        if self.is_behind() { &self.front } else { &[] }
    }

    /// The buttons of the latest wave, of which the followers are to be shown with their links.
    pub fn followers(&self) -> &[Button] {
        &self.front
    }

    /// The colour that `cell` shows, and how it stands.
    pub fn face(&self, cell: Cell) -> (u64, Pose) {
        let colour = self.shown.value(cell);
        let Some(&(start, before)) = self.turns.get(&cell) else { return (colour, self.lean(cell)) };
        let Some(since) = self.now.checked_duration_since(start) else { return (before, Pose::Still) };
        let pose = moment(since, TURN, &TURN_WIDTHS).map_or(Pose::Still, Pose::Turning);
        (if since < TURN / 2 { before } else { colour }, pose)
    }

    fn lean(&self, cell: Cell) -> Pose {
        let wobble = self.wobble.filter(|&(touched, _)| touched == cell);
        let since = wobble.and_then(|(_, start)| self.now.checked_duration_since(start));
        since.and_then(|since| moment(since, WOBBLE, &WOBBLE_LEANS)).map_or(Pose::Still, Pose::Tilted)
    }

    pub fn hatching(&self, cell: Cell) -> Hatching {
        let Some((origin, start)) = self.celebration else { return Hatching::NotYet };
        let size = self.puzzle.geometry().size();
        let diagonal = (size.width() as f32).hypot(size.height() as f32);
        let arrival = start + CELEBRATION.mul_f32((self.distance(origin, cell) / diagonal).min(1.0));
        match self.now.checked_duration_since(arrival) {
            None => Hatching::NotYet,
            Some(since) if since < GLOW => Hatching::Glowing,
            Some(since) => Hatching::Rising(moment(since - GLOW, RISING, &[0, 1, 2, 3]).unwrap_or(4)),
        }
    }
}

/// Which of `moments`, spread evenly over `whole`, has come by `since`. There is none once that is over.
fn moment<T: Copy>(since: Duration, whole: Duration, moments: &[T]) -> Option<T> {
    moments.get((since.div_duration_f32(whole) * moments.len() as f32) as usize).copied()
}
