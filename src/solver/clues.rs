//! Reasoning that a person can follow.
//!
//! Each button is one decision, to touch or to leave. A *clue* is a set of cells whose number of wrong members only one
//! undecided button can change between odd and even. That number must end at 0, so odd means touch and even means
//! leave. In matrix terms, the cells' rows, cut down to the undecided columns, add up to a single 1:
//!
//! ```text
//!        B1 C1 D1
//!   A0    1  1  1
//!   B0    1  0  1
//!   sum   0  1  0    {A0, B0} is a clue to C1
//! ```
//!
//! The search grows a set from one cell. While its sum has two 1s or more, one of the first two must cancel, so the
//! next cell is toggled by one of those two buttons. That keeps the search local on a sparse wiring, yet complete.

use std::sync::Arc;

use crate::puzzle::{Button, ButtonSet, Cell, CellSet, Id, Wiring};

/// The most cells that a person can be asked to weigh at once.
pub const LARGEST_CLUE: usize = 3;

/// How many sets one search may try. Only a large board with dense wiring has more, and none of its clues is small in
/// any useful sense.
const EFFORT: usize = 2_000_000;

/// Cells that decide a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// In order.
    pub cells: Vec<Cell>,
    pub button: Button,
}

impl Clue {
    /// How many of the clue's cells are among the `wrong` ones. If that is odd, the button must be touched.
    pub fn wrong_count(&self, wrong: &CellSet) -> usize {
        self.cells.iter().filter(|&&cell| wrong.contains(cell)).count()
    }
}

/// A wiring with some of its buttons decided.
pub struct Deduction {
    wiring: Arc<Wiring>,
    undecided: ButtonSet,
    /// For each cell, how many undecided buttons toggle it.
    open: Vec<usize>,
}

/// What a search for a clue has left to try.
struct Scope {
    effort: usize,
    /// Cells that have had their turn, so that no set is tried again from another of its cells.
    ruled_out: CellSet,
}

impl Deduction {
    pub fn new(wiring: &Arc<Wiring>, decided: &ButtonSet) -> Self {
        let open = wiring.cells().map(|cell| wiring.buttons_of(cell).len()).collect();
        let mut deduction =
            Self { wiring: Arc::clone(wiring), undecided: ButtonSet::full(wiring.button_count()), open };
        decided.iter().for_each(|button| deduction.decide(button));
        deduction
    }

    /// Takes an undecided button out of the reckoning.
    pub fn decide(&mut self, button: Button) {
        self.undecided.remove(button);
        self.wiring.cells_of(button).iter().for_each(|cell| self.open[cell.index()] -= 1);
    }

    /// Of the smallest clues, the one with the nearest cell.
    pub fn nearest_clue(&self, distance: impl Fn(Cell) -> usize) -> Option<Clue> {
        let open = |count: fn(usize) -> bool| self.wiring.cells().filter(move |cell| count(self.open[cell.index()]));
        let mut scope = self.whole_scope();
        if let Some(cell) = open(|count| count == 1).min_by_key(|&cell| distance(cell)) {
            return self.clue_with(cell, 1, &mut scope);
        }
        let mut cells: Vec<Cell> = open(|count| count > 1).collect();
        cells.sort_by_cached_key(|&cell| distance(cell));
        (2..=LARGEST_CLUE).find_map(|size| {
            scope.ruled_out = CellSet::empty(self.wiring.cell_count());
            cells.iter().find_map(|&cell| {
                scope.ruled_out.insert(cell);
                self.clue_with(cell, size, &mut scope)
            })
        })
    }

    fn whole_scope(&self) -> Scope {
        Scope { effort: EFFORT, ruled_out: CellSet::empty(self.wiring.cell_count()) }
    }

    /// A clue of up to `largest` cells that include `cell`.
    fn clue_with(&self, cell: Cell, largest: usize, scope: &mut Scope) -> Option<Clue> {
        if largest == 0 || scope.effort == 0 {
            return None;
        }
        let mut cells = vec![cell];
        let button = self.grow(&mut cells, &self.add_row(&[], cell).collect::<Vec<_>>(), largest, scope)?;
        cells.sort_unstable();
        Some(Clue { cells, button })
    }

    /// Adds to `cells`, whose rows come to `sum`, until they are a clue.
    fn grow(&self, cells: &mut Vec<Cell>, sum: &[Button], largest: usize, scope: &mut Scope) -> Option<Button> {
        let [first, second, ..] = *sum else { return sum.first().copied() };
        let room = largest - cells.len();
        if room == 0 {
            return None;
        }
        for &next in self.wiring.cells_of(first).iter().chain(self.wiring.cells_of(second)) {
            scope.effort = scope.effort.checked_sub(1)?;
            let found = if scope.ruled_out.contains(next) || cells.contains(&next) {
                continue;
            } else if room > 1 {
                cells.push(next);
                self.grow(cells, &self.add_row(sum, next).collect::<Vec<_>>(), largest, scope)
            } else if self.open[next.index()].abs_diff(sum.len()) == 1 {
                cells.push(next);
                let mut rest = self.add_row(sum, next);
                rest.next().filter(|_| rest.next().is_none())
            } else {
                continue;
            };
            if found.is_some() {
                return found;
            }
            cells.pop();
        }
        None
    }

    /// The undecided buttons, in order, that are in `sum` or toggle `cell`, but not both.
    fn add_row<'a>(&'a self, sum: &'a [Button], cell: Cell) -> impl Iterator<Item = Button> + 'a {
        let row = self.wiring.buttons_of(cell).iter().filter(|&&button| self.undecided.contains(button));
        let (mut sum, mut row) = (sum.iter().peekable(), row.peekable());
        std::iter::from_fn(move || {
            while sum.peek().is_some() && sum.peek() == row.peek() {
                sum.next();
                row.next();
            }
            let lower = sum.next_if(|ours| row.peek().is_none_or(|theirs| ours < theirs));
            lower.or_else(|| row.next()).copied()
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{decided_by, seeded, small_sets};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_clue_found_is_a_smallest_one(
            rules in prop::collection::vec(prop::collection::vec(0..9usize, 2..6), 1..10),
            decided in prop::collection::vec(prop::bool::weighted(0.15), 10),
        ) {
            let wiring = Arc::new(Wiring::new(9, rules.iter().map(|rule| rule.iter().map(|&cell| Cell::new(cell)))).unwrap());
            let decided = ButtonSet::of(rules.len(), wiring.buttons().filter(|button| decided[button.index()]));
            let smallest = small_sets(9, LARGEST_CLUE).find(|cells| decided_by(&wiring, &decided, cells).is_some());
            let clue = Deduction::new(&wiring, &decided).nearest_clue(Cell::index);
            prop_assert_eq!(clue.as_ref().map(|clue| clue.cells.len()), smallest.map(|cells| cells.len()));
            if let Some(clue) = clue {
                prop_assert_eq!(decided_by(&wiring, &decided, &clue.cells), Some(clue.button));
            }
        }
    }
}
