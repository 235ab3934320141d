//! The deduction trace: the buttons of a solution decided one by one, each by the simplest reason to be found.
//!
//! A new clue must hold a cell that has just lost a button. So each kind of clue has a stack of the cells that are
//! worth another look, and a whole trace of a board that small clues decide takes time linear in the board.

use std::cmp::Reverse;

use super::board::Board;
use super::choice::{self, ChoiceReason};
use super::clues::{Clue, ClueSearch, Deduction, LARGEST_CLUE};
use super::regions::Regions;
use super::sums::Sums;
use crate::puzzle::{Arithmetic, Button, Cell, CellSet, Colours};
use crate::solver::Budget;

/// The links that may be followed in search of one small clue, and how many more for each cell of the board.
const EFFORT: usize = 400_000;
const EFFORT_PER_CELL: usize = 1_000;
/// A cell with more undecided buttons than this is part of no clue that a person would call small.
const MOST_OPEN: usize = 64;
/// If the first region is needed with up to so many buttons undecided, each is searched for afresh.
const SMALL_BOARD: usize = 256;
/// That search is repeated with the cells in other orders, about this many buttons' worth in all.
const SHUFFLED_BUTTONS: usize = 400;
const MOST_SHUFFLES: usize = 8;
/// The most buttons in a trade that is worth telling.
const LARGEST_TRADE: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Decision {
    pub button: Button,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub(super) enum Reason {
    Clue(Clue),
    /// The button raises this counter, which is at its target.
    Met(Cell),
    Choice(ChoiceReason),
}

impl From<Clue> for Decision {
    fn from(clue: Clue) -> Self {
        Self { button: clue.button, reason: Reason::Clue(clue) }
    }
}

/// The clues of two cells and of three, from the easiest to see.
#[derive(Clone, Copy)]
enum Tier {
    Twins,
    Pair,
    Chain,
    Triple,
}

/// The cells that may be in a clue of one tier.
struct Leads {
    tier: Tier,
    stack: Vec<Cell>,
    stacked: CellSet,
}

pub(super) struct Trace {
    pub board: Board,
    pub deduction: Deduction,
    /// The cell of the button decided last.
    focus: Cell,
    /// Lone cells, from those that get the player furthest: a press, a button beside a wrong cell, any other.
    lone: [Vec<Cell>; 3],
    leads: [Leads; 4],
    regions: Option<Regions>,
    sums: Option<Sums>,
}

impl Trace {
    /// Nothing may be due on a `decided` button. The trace starts as near to `cursor` as it can.
    pub fn new(board: Board, decided: impl IntoIterator<Item = Button>, cursor: Button) -> Self {
        let wiring = board.wiring();
        let holes = wiring.cells().filter(|&cell| board.puzzle.is_hole(cell)).map(Cell::button);
        let deduction = Deduction::new(wiring, board.arithmetic, decided.into_iter().chain(holes));
        let geometry = board.puzzle.geometry();
        let mut cells: Vec<Cell> = wiring.cells().collect();
        cells.sort_by_cached_key(|&cell| Reverse((geometry.distance_squared(cursor.cell(), cell), cell)));
        let leads = [Tier::Twins, Tier::Pair, Tier::Chain, Tier::Triple].map(|tier| Leads {
            tier,
            stack: Vec::new(),
            stacked: CellSet::empty(cells.len()),
        });
        let mut trace =
            Self { board, deduction, focus: cursor.cell(), lone: Default::default(), leads, regions: None, sums: None };
        for cell in cells {
            trace.note(cell);
        }
        trace
    }

    /// Makes the presses that are due on a button, and counts it as decided.
    pub fn decide(&mut self, button: Button) {
        self.board.settle(button);
        self.deduction.decide(button);
        self.focus = button.cell();
        self.review(button);
    }

    /// Has the cells of a button looked at again.
    pub fn review(&mut self, button: Button) {
        let wiring = self.board.wiring().clone();
        for &cell in wiring.cells_of(button) {
            self.note(cell);
        }
    }

    fn note(&mut self, cell: Cell) {
        if let Some(button) = self.deduction.last_button(cell) {
            let is_beside_wrong = || self.board.wiring().cells_of(button).iter().any(|&near| self.board.is_wrong(near));
            let rank = if self.board.is_due(button) { 0 } else { 2 - usize::from(is_beside_wrong()) };
            self.lone[rank].push(cell);
        } else if (2..=MOST_OPEN).contains(&self.deduction.open(cell)) {
            for leads in self.leads.iter_mut().filter(|leads| !leads.stacked.contains(cell)) {
                leads.stacked.insert(cell);
                leads.stack.push(cell);
            }
        }
    }

    /// The next decision, which is not made yet. `None` once every button is decided, or if the budget is spent.
    pub fn next(&mut self, budget: Budget<'_>) -> Option<Decision> {
        if self.deduction.undecided_count() == 0 || budget.is_spent() {
            return None;
        }
        if let Some(decision) = self.met() {
            return Some(decision);
        }
        let decision = match self.next_small_clue(budget) {
            Some(clue) => Some(clue.into()),
            None => self.last_resort(budget),
        };
        if budget.is_spent() { None } else { decision }
    }

    /// A clue of up to three cells, if one decides any button.
    pub fn next_small_clue(&mut self, budget: Budget<'_>) -> Option<Clue> {
        self.lone_clue().or_else(|| self.small_clue(budget))
    }

    pub fn met(&self) -> Option<Decision> {
        if self.board.arithmetic != Arithmetic::Counters {
            return None;
        }
        let mut met = self.board.wiring().cells().filter(|&counter| !self.board.is_wrong(counter));
        met.find_map(|counter| {
            Some(Decision { button: self.deduction.row(counter).next()?, reason: Reason::Met(counter) })
        })
    }

    fn lone_clue(&mut self) -> Option<Clue> {
        for stack in &mut self.lone {
            while let Some(&cell) = stack.last() {
                if let Some(button) = self.deduction.last_button(cell) {
                    return Some(Clue::lone(cell, button));
                }
                stack.pop();
            }
        }
        None
    }

    fn small_clue(&mut self, budget: Budget<'_>) -> Option<Clue> {
        let deduction = &self.deduction;
        let wiring = deduction.wiring();
        let mut effort = EFFORT + EFFORT_PER_CELL * wiring.cell_count();
        for leads in &mut self.leads {
            let tier = leads.tier;
            let accepts = |clue: &Clue| match tier {
                Tier::Twins => are_twins(deduction, &clue.cells()),
                Tier::Chain => clue.terms.iter().any(|&(cell, _)| deduction.open(cell) == 2),
                Tier::Pair | Tier::Triple => true,
            };
            let largest = if matches!(tier, Tier::Twins | Tier::Pair) { 2 } else { LARGEST_CLUE };
            let mut search = ClueSearch { largest, effort, accepts: &accepts };
            while let Some(&cell) = leads.stack.last() {
                let clue = deduction.clue_with(cell, &mut search);
                if clue.is_some() || search.effort == 0 || budget.is_spent() {
                    return clue;
                }
                leads.stack.pop();
                leads.stacked.remove(cell);
            }
            effort = search.effort;
        }
        None
    }

    /// The smallest clue of up to `largest` cells that holds one of `cells`, to a button that is `wanted`.
    pub fn small_clue_to(&self, cells: &[Cell], largest: usize, wanted: impl Fn(Button) -> bool) -> Option<Clue> {
        let accepts = |clue: &Clue| wanted(clue.button);
        (1..=largest).find_map(|largest| {
            let mut search = ClueSearch { largest, effort: EFFORT, accepts: &accepts };
            cells.iter().find_map(|&cell| self.deduction.clue_with(cell, &mut search))
        })
    }

    /// The smallest clue that a quick search finds to a button that is `wanted`, if the board is small enough for one.
    pub fn large_clue_to(&mut self, wanted: impl Fn(Button) -> bool, budget: Budget<'_>) -> Option<Clue> {
        let Arithmetic::Colours(colours) = self.board.arithmetic else {
            let sums = self.sums.get_or_insert_with(|| Sums::new(self.board.wiring()));
            sums.catch_up(&self.deduction, budget)?;
            return sums.smallest(&self.deduction, wanted);
        };
        let buttons = self.deduction.undecided_count();
        if !(1..=SMALL_BOARD).contains(&buttons) {
            return None;
        }
        let first = Regions::whole(&self.deduction, colours, 0, budget)?;
        let clue = first.smallest(&wanted)?;
        // Without blanks each button has only the one clue.
        let shuffles = if first.has_blanks() { (SHUFFLED_BUTTONS / buttons).min(MOST_SHUFFLES) } else { 0 };
        let others = (1..shuffles).filter_map(|shuffle| Regions::whole(&self.deduction, colours, shuffle, budget));
        [clue].into_iter().chain(others.filter_map(|other| other.smallest(&wanted))).min_by_key(|clue| clue.terms.len())
    }

    /// A large clue, or else a choice.
    fn last_resort(&mut self, budget: Budget<'_>) -> Option<Decision> {
        if let Arithmetic::Colours(colours) = self.board.arithmetic
            && (self.regions.is_some() || self.deduction.undecided_count() > SMALL_BOARD)
        {
            return self.on_large_board(colours, budget);
        }
        if let Some(clue) = self.large_clue_to(|_| true, budget) {
            return Some(clue.into());
        }
        let trades = self.sums.iter().flat_map(|sums| sums.trades(&self.deduction, LARGEST_TRADE)).collect();
        if let Some((button, choice_reason)) = choice::by_trade(trades, &self.board) {
            return Some(Decision { button, reason: Reason::Choice(choice_reason) });
        }
        let geometry = self.board.puzzle.geometry();
        let rank =
            |&button: &Button| (!self.board.is_due(button), geometry.distance_squared(self.focus, button.cell()));
        Some(self.choice(self.deduction.undecided().iter().min_by_key(rank)?, budget))
    }

    fn on_large_board(&mut self, colours: Colours, budget: Budget<'_>) -> Option<Decision> {
        if self.regions.is_none() {
            self.regions = Regions::peeling(&self.deduction, colours, budget);
        }
        let (button, clue) = self.regions.as_ref()?.next(&self.deduction)?;
        match clue {
            Some(clue) => Some(clue.into()),
            None => Some(self.choice(button, budget)),
        }
    }

    fn choice(&self, button: Button, budget: Budget<'_>) -> Decision {
        Decision { button, reason: Reason::Choice(ChoiceReason::of(button, &self.board, &self.deduction, budget)) }
    }
}

/// Whether `cells` are two undecided ones that flip each other.
pub(super) fn are_twins(deduction: &Deduction, cells: &[Cell]) -> bool {
    let flips = |from: Cell, to: Cell| {
        deduction.undecided().contains(from.button()) && deduction.wiring().links(from.button(), to)
    };
    matches!(*cells, [one, other] if flips(one, other) && flips(other, one))
}
