//! Small clues.
//!
//! Each button is one decision. A *clue* is a weighted sum of cells that only one undecided button changes, so what the
//! sum lacks says how often to press that button. On two colours every weight is 1: the number of wrong cells must end
//! at 0, so odd means touch and even means leave. In matrix terms, the cells' rows, cut down to the undecided columns,
//! add up to a single entry:
//!
//! ```text
//!        B1 C1 D1
//!   A0    1  1  1
//!   B0    1  0  1
//!   sum   0  1  0    {A0, B0} is a clue to C1
//! ```
//!
//! The search grows a sum from one cell. While it has two entries or more, one of the first two must cancel, so the
//! next cell is wired to one of those two buttons. That keeps the search local on a sparse wiring, yet complete on two
//! colours.

use std::sync::Arc;

use dashu_int::IBig;

use crate::puzzle::{Arithmetic, Button, ButtonSet, Cell, Id, Wiring};
use crate::solver::Budget;

/// The most cells that a person can be asked to weigh at once.
pub const LARGEST_CLUE: usize = 3;

/// How many links the search from one cell may follow when grading. Only a dense wiring has more, and none of its clues
/// is small in any useful sense.
const GRADING_EFFORT: usize = 2_000_000;

/// Cells that decide a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    /// The cells in order, with their weights. None is 0.
    pub terms: Vec<(Cell, IBig)>,
    pub button: Button,
}

impl Clue {
    pub fn lone(cell: Cell, button: Button) -> Self {
        Self { terms: vec![(cell, IBig::ONE)], button }
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }
}

/// A cell's weight, or a button's entry in a sum of rows.
type Weight = i32;

/// What a search is for, and how long it may go on.
pub(super) struct ClueSearch<'a> {
    pub largest: usize,
    /// How many more links it may follow.
    pub effort: usize,
    pub accepts: &'a dyn Fn(&Clue) -> bool,
}

/// A wiring with some of its buttons decided.
#[derive(Clone)]
pub(super) struct Deduction {
    wiring: Arc<Wiring>,
    arithmetic: Arithmetic,
    undecided: ButtonSet,
    undecided_count: usize,
    /// For each cell, how many undecided buttons change it.
    open: Vec<usize>,
}

/// The buttons that stay undecided on two colours once every clue of up to `largest` cells has been followed, or the
/// budget is spent. A clue remains one until its button is decided, so the order of following them does not matter.
pub fn undecidable(wiring: &Arc<Wiring>, largest: usize, budget: Budget<'_>) -> ButtonSet {
    let mut deduction = Deduction::new(wiring, Arithmetic::BINARY, []);
    // A new clue must hold a cell that has just lost a button.
    let mut changed: Vec<Cell> = wiring.cells().collect();
    while largest > 0
        && !budget.is_spent()
        && let Some(cell) = changed.pop()
    {
        let mut search = ClueSearch { largest, effort: GRADING_EFFORT, accepts: &|_| true };
        if let Some(clue) = deduction.clue_with(cell, &mut search) {
            deduction.decide(clue.button);
            changed.push(cell);
            changed.extend(wiring.cells_of(clue.button));
        }
    }
    deduction.undecided
}

impl Deduction {
    pub fn new(wiring: &Arc<Wiring>, arithmetic: Arithmetic, decided: impl IntoIterator<Item = Button>) -> Self {
        let mut deduction = Self {
            wiring: Arc::clone(wiring),
            arithmetic,
            undecided: ButtonSet::full(wiring.button_count()),
            undecided_count: wiring.button_count(),
            open: wiring.cells().map(|cell| wiring.buttons_of(cell).len()).collect(),
        };
        for button in decided {
            deduction.decide(button);
        }
        deduction
    }

    pub fn wiring(&self) -> &Arc<Wiring> {
        &self.wiring
    }

    pub fn undecided(&self) -> &ButtonSet {
        &self.undecided
    }

    pub fn decided(&self) -> ButtonSet {
        let mut decided = ButtonSet::full(self.wiring.button_count());
        decided ^= &self.undecided;
        decided
    }

    pub fn undecided_count(&self) -> usize {
        self.undecided_count
    }

    /// How many undecided buttons change a cell.
    pub fn open(&self, cell: Cell) -> usize {
        self.open[cell.index()]
    }

    /// The undecided buttons that change a cell, in order.
    pub fn row(&self, cell: Cell) -> impl Iterator<Item = Button> + '_ {
        self.wiring.buttons_of(cell).iter().copied().filter(|&button| self.undecided.contains(button))
    }

    /// The undecided button that changes a cell, if there is just one.
    pub fn last_button(&self, cell: Cell) -> Option<Button> {
        if self.open(cell) == 1 { self.row(cell).next() } else { None }
    }

    /// Takes a button out of the reckoning, if it is still in it.
    pub fn decide(&mut self, button: Button) {
        if self.undecided.contains(button) {
            self.undecided.remove(button);
            self.undecided_count -= 1;
            for cell in self.wiring.cells_of(button) {
                self.open[cell.index()] -= 1;
            }
        }
    }

    /// A clue that includes `cell`.
    pub fn clue_with(&self, cell: Cell, search: &mut ClueSearch<'_>) -> Option<Clue> {
        search.spend(self.wiring.buttons_of(cell).len())?;
        let sum: Vec<_> = self.plus_row(&[], cell, 1).collect();
        self.grow(&mut vec![(cell, 1)], &sum, search)
    }

    /// Adds to `terms`, whose rows come to `sum`, until they are a clue.
    fn grow(
        &self,
        terms: &mut Vec<(Cell, Weight)>,
        sum: &[(Button, Weight)],
        search: &mut ClueSearch<'_>,
    ) -> Option<Clue> {
        let [first, second, ..] = *sum else { return self.accepted(terms, *sum.first()?, search) };
        let room = search.largest - terms.len();
        if room == 0 {
            return None;
        }
        for (button, entry) in [first, second] {
            let weight = self.reduced(-entry);
            for &next in self.wiring.cells_of(button) {
                search.spend(1)?;
                let is_hopeless = room == 1 && self.open(next).abs_diff(sum.len()) > 1;
                if is_hopeless || terms.iter().any(|&(cell, _)| cell == next) {
                    continue;
                }
                search.spend(self.wiring.buttons_of(next).len())?;
                terms.push((next, weight));
                let mut longer = self.plus_row(sum, next, weight);
                let found = if room > 1 {
                    self.grow(terms, &longer.collect::<Vec<_>>(), search)
                } else if let Some(only) = longer.next()
                    && longer.next().is_none()
                {
                    self.accepted(terms, only, search)
                } else {
                    None
                };
                if found.is_some() {
                    return found;
                }
                terms.pop();
            }
        }
        None
    }

    /// The clue whose rows come to one entry. If that shares a factor with the colours, it leaves several counts open.
    fn accepted(
        &self,
        terms: &[(Cell, Weight)],
        (button, entry): (Button, Weight),
        search: &ClueSearch<'_>,
    ) -> Option<Clue> {
        let sign = match self.arithmetic.colours() {
            None => entry.signum(),
            Some(colours) => {
                let inverse = (1..Weight::from(colours.count())).find(|inverse| self.reduced(entry * inverse) == 1)?;
                if self.reduced(inverse + 1) == 0 { -1 } else { 1 }
            }
        };
        let mut terms: Vec<_> =
            terms.iter().map(|&(cell, weight)| (cell, self.reduced(sign * weight).into())).collect();
        terms.sort_unstable();
        Some(Clue { terms, button }).filter(search.accepts)
    }

    /// The entries, in order and without zeros, of `sum` plus `weight` times the row of `cell`.
    fn plus_row<'a>(
        &'a self,
        sum: &'a [(Button, Weight)],
        cell: Cell,
        weight: Weight,
    ) -> impl Iterator<Item = (Button, Weight)> + 'a {
        let mut sum = sum.iter().copied().peekable();
        let mut row = self.row(cell).peekable();
        let merged = std::iter::from_fn(move || {
            let Some((button, entry)) = sum.next_if(|(ours, _)| row.peek().is_none_or(|theirs| ours <= theirs)) else {
                return row.next().map(|button| (button, weight));
            };
            Some((button, row.next_if_eq(&button).map_or(entry, |_| self.reduced(entry + weight))))
        });
        merged.filter(|&(_, entry)| entry != 0)
    }

    fn reduced(&self, weight: Weight) -> Weight {
        match self.arithmetic.colours() {
            Some(colours) => weight.rem_euclid(colours.count().into()),
            None => weight,
        }
    }
}

impl ClueSearch<'_> {
    fn spend(&mut self, links: usize) -> Option<()> {
        self.effort = self.effort.saturating_sub(links);
        (self.effort > 0).then_some(())
    }
}
