//! The way to the next touch of a hunt with stones: the few eggs to rule out first, and then the touch.
//!
//! A [trace](super::trace) decides every button, but most eggs of a hunt are never touched and need no thought. So
//! this looks ahead, ruling out all that it can until some touch is forced, and keeps only what that touch rests on.

use std::collections::{BTreeSet, HashMap, VecDeque};

use super::clues::{Clue, ClueSearch, Deduction, LARGEST_CLUE};
use super::groundwork::odd_flippers;
use super::hunt::Hunter;
use super::trace::Trace;
use crate::puzzle::{Button, Cell, Id};

/// Clues are looked for within so many rows and columns of the nearest touch. That is all of a board up to 11×11.
const REACH: isize = 10;
/// The links that may be followed in search of a clue with one given cell.
const EFFORT: usize = 20_000;

pub(super) struct Prover {
    /// The rest of the way to the next touch.
    ahead: VecDeque<Clue>,
    /// The eggs that have been ruled out on that way so far.
    behind: Vec<Clue>,
    focus: Cell,
}

impl Prover {
    pub fn new(cursor: Button) -> Self {
        Self { ahead: VecDeque::new(), behind: Vec::new(), focus: cursor.cell() }
    }

    /// The next clue on the way to a touch, unless no small ones lead to any. The caller decides its egg before asking
    /// again.
    pub fn next(&mut self, trace: &Trace) -> Option<Clue> {
        if self.ahead.is_empty() {
            self.behind.clear();
            self.ahead = Search::new(trace, self.focus)?.way()?.into();
        }
        let clue = self.ahead.pop_front()?;
        self.focus = clue.button.cell();
        if !self.ahead.is_empty() {
            self.behind.push(clue.clone());
        }
        Some(clue)
    }

    /// The clues that ruled eggs out on the way to the latest touch.
    pub fn groundwork(&self) -> &[Clue] {
        &self.behind
    }

    /// A hunter for the touch that no small clue leads to.
    pub fn hunter(&self, trace: &Trace) -> Hunter {
        Hunter::new(&trace.board, trace.deduction.decided(), self.focus.button())
    }
}

/// A look ahead from the trace.
struct Search<'a> {
    trace: &'a Trace,
    deduction: Deduction,
    /// The nearest first.
    cells: Vec<Cell>,
    /// In the order in which they were found.
    ruled_out: Vec<Clue>,
    /// For each egg that is ruled out, the places in `ruled_out` of its clue and of all that this rests on.
    grounds: HashMap<Button, BTreeSet<usize>>,
}

impl<'a> Search<'a> {
    /// `None` if no touch is left to make.
    fn new(trace: &'a Trace, focus: Cell) -> Option<Self> {
        let board = &trace.board;
        let size = board.puzzle.geometry().size();
        let due = size.cells().filter(|cell| board.is_due(cell.button()));
        let nearest = due.min_by_key(|&touch| size.distance_squared(focus, touch))?;
        let offsets = (-REACH..=REACH).flat_map(|up| (-REACH..=REACH).map(move |right| (right, up)));
        let mut cells: Vec<Cell> = offsets.filter_map(|by| size.offset(nearest, by)).collect();
        cells.sort_by_key(|&cell| (size.distance_squared(focus, cell), cell.index()));
        Some(Self { trace, deduction: trace.deduction.clone(), cells, ruled_out: Vec::new(), grounds: HashMap::new() })
    }

    /// Clues in an order in which each holds. The last is to a touch, and no other is.
    fn way(mut self) -> Option<Vec<Clue>> {
        loop {
            let clues = (1..=LARGEST_CLUE).map(|size| self.clues(size)).find(|clues| !clues.is_empty())?;
            if let Some(touch) = clues.iter().find(|clue| self.trace.board.is_due(clue.button)) {
                let groundwork = self.grounds_of(touch).into_iter().map(|place| self.ruled_out[place].clone());
                return Some(groundwork.chain([touch.clone()]).collect());
            }
            for clue in clues {
                self.rule_out(clue);
            }
        }
    }

    /// The clues of up to so many cells, the plainest first: with the least groundwork, and then the most stones.
    fn clues(&self, largest: usize) -> Vec<Clue> {
        let board = &self.trace.board;
        let with = |cell: Cell| {
            let search = |accepts: &dyn Fn(&Clue) -> bool| {
                self.deduction.clue_with(cell, &mut ClueSearch { largest, effort: EFFORT, accepts })
            };
            let any = search(&|_| true)?;
            search(&|clue| board.is_due(clue.button)).or(Some(any))
        };
        let mut clues: Vec<Clue> = self.cells.iter().copied().filter_map(with).collect();
        let eggs = |clue: &Clue| clue.terms.iter().filter(|(cell, _)| !board.puzzle.is_stone(*cell)).count();
        clues.sort_by_cached_key(|clue| (self.grounds_of(clue).len(), eggs(clue)));
        clues
    }

    /// What must be ruled out for a clue to hold: the other eggs that flip an odd number of its cells.
    fn grounds_of(&self, clue: &Clue) -> BTreeSet<usize> {
        let odd = odd_flippers(clue, self.deduction.wiring());
        odd.iter().filter_map(|egg| self.grounds.get(egg)).flatten().copied().collect()
    }

    fn rule_out(&mut self, clue: Clue) {
        if self.grounds.contains_key(&clue.button) {
            return;
        }
        let mut grounds = self.grounds_of(&clue);
        grounds.insert(self.ruled_out.len());
        self.grounds.insert(clue.button, grounds);
        self.deduction.decide(clue.button);
        self.ruled_out.push(clue);
    }
}
