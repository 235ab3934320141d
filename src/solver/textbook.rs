//! Gauss-Jordan elimination as a textbook does it, one column at a time and reversibly, for people to watch.
//!
//! Each row is a cell's equation: the buttons that toggle it add up to 1 if it is wrong. Adding one row to another is
//! its own inverse, so a step need only remember which rows it added the pivot to.

use crate::puzzle::{Button, ButtonSet, Cell, CellSet, Id, Wiring};

/// The most bits of matrix that are worth holding for a picture: 16,384 squared, or 32 MiB.
const LARGEST: usize = 1 << 28;

/// One equation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    /// Whose equation this was before others were added to it.
    pub cell: Cell,
    pub buttons: ButtonSet,
    /// The right-hand side.
    pub is_odd: bool,
}

/// What became of one button's column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The row at `found` moved up to be the pivot, and was added to the rows of the `cleared` cells.
    Pivot { found: usize, cleared: CellSet },
    /// No row below the pivots has this button, so it can be chosen freely.
    Free,
}

/// An elimination in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reduction {
    rows: Vec<Equation>,
    button_count: usize,
    /// One for each column so far.
    steps: Vec<Step>,
    rank: usize,
}

impl Reduction {
    /// The equations for flipping `wrong`, unless they are too many to hold.
    pub fn new(wiring: &Wiring, wrong: &CellSet) -> Option<Self> {
        let button_count = wiring.button_count();
        let row = |cell| {
            let buttons = ButtonSet::of(button_count, wiring.buttons_of(cell).iter().copied());
            Equation { cell, buttons, is_odd: wrong.contains(cell) }
        };
        (wiring.cell_count().saturating_mul(button_count) <= LARGEST).then(|| Self {
            rows: wiring.cells().map(row).collect(),
            button_count,
            steps: Vec::new(),
            rank: 0,
        })
    }

    pub fn rows(&self) -> &[Equation] {
        &self.rows
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn button_count(&self) -> usize {
        self.button_count
    }

    /// The number of pivots so far. They are the first rows.
    pub fn rank(&self) -> usize {
        self.rank
    }

    pub fn is_done(&self) -> bool {
        self.steps.len() == self.button_count
    }

    /// Reduces the next column, if there is one.
    pub fn forward(&mut self) {
        if self.is_done() {
            return;
        }
        let button = Button::new(self.steps.len());
        let Some(found) = (self.rank..self.rows.len()).find(|&row| self.rows[row].buttons.contains(button)) else {
            return self.steps.push(Step::Free);
        };
        self.rows.swap(self.rank, found);
        let mut cleared = CellSet::of(
            self.rows.len(),
            self.rows.iter().filter(|row| row.buttons.contains(button)).map(|row| row.cell),
        );
        cleared.remove(self.rows[self.rank].cell);
        self.add_pivot_to(&cleared);
        self.rank += 1;
        self.steps.push(Step::Pivot { found, cleared });
    }

    /// Takes back the last step, if there is one.
    pub fn back(&mut self) {
        if let Some(Step::Pivot { found, cleared }) = self.steps.pop() {
            self.rank -= 1;
            self.add_pivot_to(&cleared);
            self.rows.swap(self.rank, found);
        }
    }

    /// The buttons found to be free so far.
    pub fn free(&self) -> impl Iterator<Item = Button> + '_ {
        self.columns().filter(|(_, step)| **step == Step::Free).map(|(button, _)| button)
    }

    /// Once done: the solution that leaves the free buttons alone, or the place of a row that says 0 = 1.
    pub fn conclusion(&self) -> Option<Result<ButtonSet, usize>> {
        let pivots = self.columns().filter(|(_, step)| **step != Step::Free).zip(&self.rows);
        let pressed = pivots.filter(|(_, row)| row.is_odd).map(|((button, _), _)| button);
        let contradiction = || (self.rank..self.rows.len()).find(|&row| self.rows[row].is_odd);
        self.is_done().then(|| contradiction().map_or_else(|| Ok(ButtonSet::of(self.button_count, pressed)), Err))
    }

    fn columns(&self) -> impl Iterator<Item = (Button, &Step)> {
        self.steps.iter().enumerate().map(|(column, step)| (Button::new(column), step))
    }

    fn add_pivot_to(&mut self, cells: &CellSet) {
        let pivot = self.rows[self.rank].clone();
        for row in self.rows.iter_mut().filter(|row| cells.contains(row.cell)) {
            row.buttons ^= &pivot.buttons;
            row.is_odd ^= pivot.is_odd;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{Layout, Part, Puzzle};
    use crate::solver::{Budget, Solver};
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn it_agrees_with_the_solver_and_runs_backwards(
            rules in prop::collection::vec(prop::collection::vec((0..7usize).prop_map(Cell::new), 0..4), 0..10),
            wrong in prop::collection::vec((0..7usize).prop_map(Cell::new), 0..5),
        ) {
            let puzzle = Puzzle::new(Layout::Machine, Wiring::new(7, rules).unwrap(), CellSet::of(7, wrong)).unwrap();
            let report = Solver::default().solve(&puzzle, Part::Toggles, Budget::unlimited()).unwrap();
            let start = Reduction::new(puzzle.wiring(), puzzle.wrong()).unwrap();
            let mut reduction = start.clone();
            (0..12).for_each(|_| reduction.forward());
            prop_assert_eq!(Some(reduction.free().count()), report.nullity);
            match reduction.conclusion().unwrap() {
                Ok(buttons) => prop_assert_eq!(&puzzle.wiring().flipped_by(&buttons), puzzle.wrong()),
                Err(_) => prop_assert!(report.outcome.solution().is_none()),
            }
            (0..12).for_each(|_| reduction.back());
            prop_assert_eq!(reduction, start);
        }
    }
}
