//! All the solutions of a position: one of them, plus the null space.
//!
//! The *basic* buttons are independent and can do whatever all the buttons can. So the *free* buttons may be pressed
//! at will, and each choice of them gives exactly one solution. In coding theory they are an information set.

use super::bits::{BitMatrix, BitRow, Word};
use super::exchange::{Pivot, exchange};
use super::walsh::Space;
use crate::puzzle::{Button, ButtonSet};
use crate::solver::Budget;
use crate::solver::meter::{Meter, Spent};

/// The sets of presses that change nothing.
#[derive(Clone)]
pub struct NullSpace {
    /// For each free button, the basic buttons that undo it.
    pub rows: BitMatrix,
    pub free: Vec<Button>,
    pub basic: Vec<Button>,
}

/// The solutions of one position.
#[derive(Clone)]
pub struct Coset {
    pub null: NullSpace,
    /// The basic buttons of the solution that presses no free one.
    pub origin: Vec<Word>,
}

impl NullSpace {
    /// The rows whose free buttons are among `buttons`.
    pub fn rows_of(&self, buttons: &ButtonSet) -> impl Iterator<Item = usize> {
        (0..self.free.len()).filter(|&row| buttons.contains(self.free[row]))
    }

    /// The solution that presses the free buttons of `rows`, given the `origin` that presses none.
    pub fn solution(&self, origin: &[Word], rows: impl IntoIterator<Item = usize>) -> Vec<Button> {
        let mut sum = origin.to_vec();
        let mut buttons = Vec::with_capacity(origin.weight());
        for row in rows {
            sum.add(&self.rows[row]);
            buttons.push(self.free[row]);
        }
        buttons.extend(sum.ones().map(|column| self.basic[column]));
        buttons
    }
}

impl Coset {
    /// How many free buttons there are.
    pub fn dimension(&self) -> usize {
        self.null.free.len()
    }

    /// The number of every row.
    pub fn all_rows(&self) -> Vec<usize> {
        (0..self.dimension()).collect()
    }

    /// The solution that presses the free buttons of `rows`.
    pub fn solution(&self, rows: impl IntoIterator<Item = usize>) -> Vec<Button> {
        self.null.solution(&self.origin, rows)
    }

    /// Makes as many of the `columns` free as it can, earliest first, and returns those. Each is exchanged with one of
    /// the `open_rows`, which is then closed.
    pub fn make_free(
        &mut self,
        columns: &[usize],
        open_rows: &mut Vec<usize>,
        meter: &Meter<'_>,
    ) -> Result<Vec<usize>, Spent> {
        let mut freed = Vec::new();
        for &column in columns {
            if open_rows.is_empty() {
                break;
            }
            meter.charge(open_rows.len())?;
            if let Some(place) = open_rows.iter().position(|&row| self.null.rows[row].bit(column)) {
                meter.charge(self.null.rows.word_count())?;
                self.exchange(Pivot { row: open_rows.swap_remove(place), column });
                freed.push(column);
            }
        }
        Ok(freed)
    }

    /// Lets a free and a basic button trade places. The origin moves if it pressed the basic one.
    fn exchange(&mut self, pivot: Pivot) {
        if self.origin.bit(pivot.column) {
            self.origin.add(&self.null.rows[pivot.row]);
            self.origin.flip(pivot.column);
        }
        exchange(&mut self.null.rows, pivot);
        std::mem::swap(&mut self.null.free[pivot.row], &mut self.null.basic[pivot.column]);
    }

    /// The solutions that differ from one by any of up to 63 `rows`. That one presses the `basic` buttons, and the free
    /// buttons that are `pressed`. Free buttons outside `rows` do not count towards the weights.
    pub fn subspace(&self, rows: &[usize], basic: &[Word], pressed: impl Fn(usize) -> bool) -> Space {
        let basic = self.null.rows.columns(rows).zip((0..self.null.basic.len()).map(|column| basic.bit(column)));
        let free = rows.iter().enumerate().map(|(place, &row)| (1 << place, pressed(row)));
        // A button that is never pressed adds nothing to any weight.
        Space::new(rows.len(), basic.filter(|&button| button != (0, false)).chain(free))
    }

    /// The solutions that press none of `avoid`, if there are any.
    pub fn avoiding(self, avoid: &ButtonSet) -> Option<Self> {
        let NullSpace { free, basic, .. } = &self.null;
        let allowed = (0..free.len()).filter(|&row| !avoid.contains(free[row])).collect();
        let avoided: Vec<_> = (0..basic.len()).filter(|&column| avoid.contains(basic[column])).collect();
        self.restricted(allowed, &avoided, &Meter::new(Budget::unlimited())).expect("there is no limit")
    }

    /// The solutions that use only the `allowed` rows and have zeros in the `avoided` columns, if there are any.
    /// The columns must be in order.
    pub fn restricted(
        mut self,
        mut allowed: Vec<usize>,
        avoided: &[usize],
        meter: &Meter<'_>,
    ) -> Result<Option<Self>, Spent> {
        // An avoided button is made free and then dropped. If it cannot be, it is the same in every solution.
        let freed = self.make_free(avoided, &mut allowed, meter)?;
        if avoided.iter().any(|&column| self.origin.bit(column) && freed.binary_search(&column).is_err()) {
            return Ok(None);
        }
        self.null.free = allowed.iter().map(|&row| self.null.free[row]).collect();
        self.null.rows = self.null.rows.select(allowed.into_iter());
        Ok(Some(self))
    }
}
