//! Large clues on counters, and the trades that are left where there is none.
//!
//! The counters' rows are kept in reduced echelon form over the undecided buttons, in whole numbers. A row with one
//! undecided entry is then a clue, and a button that is no row's pivot can be traded against the pivots.

use dashu_int::ops::{Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::clues::{Clue, Deduction};
use crate::puzzle::{Button, Cell, Id, Wiring};
use crate::solver::Budget;

/// Two sets of presses that raise every counter alike. The first is no longer than the second.
#[derive(Clone, Debug)]
pub(super) struct Trade {
    pub shorter: Vec<(Button, u64)>,
    pub longer: Vec<(Button, u64)>,
}

pub(super) fn length(side: &[(Button, u64)]) -> u64 {
    side.iter().map(|&(_, count)| count).sum()
}

pub(super) struct Sums {
    buttons: usize,
    /// An entry for each button, and then a weight for each counter.
    rows: Vec<Vec<IBig>>,
    pivots: Vec<Option<Button>>,
}

impl Sums {
    pub fn new(wiring: &Wiring) -> Self {
        let row = |counter: Cell| {
            let entries = wiring.buttons().map(|button| wiring.links(button, counter));
            entries.chain(wiring.cells().map(|other| other == counter)).map(IBig::from).collect()
        };
        Self {
            buttons: wiring.button_count(),
            rows: wiring.cells().map(row).collect(),
            pivots: vec![None; wiring.cell_count()],
        }
    }

    /// Gives a new pivot to each row that has lost its own. `None` if the budget is spent.
    pub fn catch_up(&mut self, deduction: &Deduction, budget: Budget<'_>) -> Option<()> {
        for index in 0..self.rows.len() {
            if budget.is_spent() {
                return None;
            }
            if self.pivots[index].is_some_and(|pivot| deduction.undecided().contains(pivot)) {
                continue;
            }
            self.pivots[index] =
                deduction.undecided().iter().find(|button| !self.rows[index][button.index()].is_zero());
            let Some(column) = self.pivots[index].map(Id::index) else { continue };
            let pivot_row = std::mem::take(&mut self.rows[index]);
            for row in self.rows.iter_mut().filter(|row| row.get(column).is_some_and(|entry| !entry.is_zero())) {
                let entry = row[column].clone();
                for (ours, theirs) in row.iter_mut().zip(&pivot_row) {
                    *ours = &*ours * &pivot_row[column] - theirs * &entry;
                }
                in_lowest_terms(row);
            }
            self.rows[index] = pivot_row;
        }
        Some(())
    }

    fn pivot_rows(&self) -> impl Iterator<Item = (Button, &[IBig])> {
        self.pivots.iter().zip(&self.rows).filter_map(|(pivot, row)| Some(((*pivot)?, &row[..])))
    }

    /// The clue of the fewest counters to a button that is `wanted`.
    pub fn smallest(&self, deduction: &Deduction, wanted: impl Fn(Button) -> bool) -> Option<Clue> {
        let is_clue = |&(pivot, row): &(Button, &[IBig])| {
            wanted(pivot) && deduction.undecided().iter().all(|other| other == pivot || row[other.index()].is_zero())
        };
        let size = |row: &[IBig]| row[self.buttons..].iter().filter(|weight| !weight.is_zero()).count();
        let (button, row) = self.pivot_rows().filter(is_clue).min_by_key(|(_, row)| size(row))?;
        let weights = row[self.buttons..].iter().enumerate().filter(|(_, weight)| !weight.is_zero());
        let terms = weights.map(|(counter, weight)| (Cell::new(counter), weight * row[button.index()].signum()));
        Some(Clue { terms: terms.collect(), button })
    }

    /// The trades of up to `largest` buttons that are small enough to count in.
    pub fn trades(&self, deduction: &Deduction, largest: usize) -> Vec<Trade> {
        let free = deduction.undecided().iter().filter(|&button| !self.pivots.contains(&Some(button)));
        free.filter_map(|button| self.trade(button, largest)).collect()
    }

    fn trade(&self, free: Button, largest: usize) -> Option<Trade> {
        let rows: Vec<_> = self.pivot_rows().filter(|(_, row)| !row[free.index()].is_zero()).collect();
        if rows.len() >= largest {
            return None;
        }
        let scale: IBig = rows.iter().map(|(pivot, row)| &row[pivot.index()]).product();
        let of_pivots = rows.iter().map(|(pivot, row)| -(&row[free.index()] * &scale) / &row[pivot.index()]);
        let mut counts: Vec<IBig> = of_pivots.chain([scale.clone()]).collect();
        in_lowest_terms(&mut counts);

        let mut sides = [Vec::new(), Vec::new()];
        for (button, count) in rows.iter().map(|&(pivot, _)| pivot).chain([free]).zip(counts) {
            let count = i32::try_from(count).ok()?;
            sides[usize::from(count < 0)].push((button, count.unsigned_abs().into()));
        }
        for side in &mut sides {
            side.sort_unstable();
        }
        sides.sort_by_key(|side| length(side));
        let [shorter, longer] = sides;
        (!shorter.is_empty()).then_some(Trade { shorter, longer })
    }
}

fn in_lowest_terms(numbers: &mut [IBig]) {
    let mut divisor = UBig::ZERO;
    for number in numbers.iter().filter(|number| !number.is_zero()) {
        divisor = divisor.gcd(number.unsigned_abs());
        if divisor.is_one() {
            return;
        }
    }
    if !divisor.is_zero() {
        let divisor = IBig::from(divisor);
        for number in numbers {
            *number /= &divisor;
        }
    }
}
