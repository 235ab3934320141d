//! The whole solver in single words and without the heap, for wirings as small as a factory machine's.

use super::bits::{WORD_BITS, Word};
use super::walk::gray_code;
use crate::puzzle::{Cell, CellSet, Id, Wiring};
use crate::solver::{Outcome, Solution};

/// The most cells, and the most buttons: half a word for each.
const MAX_SIZE: usize = WORD_BITS / 2;
const CELL_BITS: Word = (1 << MAX_SIZE) - 1;
const MAX_NULLITY: usize = 10;

/// The elimination of a small wiring. A word holds some buttons in its high half, and in its low half the cells that they
/// flip together.
pub(crate) struct SmallElimination {
    /// A row for each button. None has the lowest cell of an earlier one.
    rows: [Word; MAX_SIZE],
    buttons: usize,
}

impl SmallElimination {
    /// Unless the wiring is too big.
    #[inline(always)]
    pub fn new(wiring: &Wiring) -> Option<Self> {
        let buttons = wiring.button_count();
        if buttons > MAX_SIZE || wiring.cell_count() > MAX_SIZE {
            return None;
        }
        let mut rows = [0; MAX_SIZE];
        for (row, button) in rows.iter_mut().zip(wiring.buttons()) {
            *row = word_of(wiring.cells_of(button)) | 1 << (MAX_SIZE + button.index());
        }
        for index in 0..buttons {
            let row = rows[index];
            if row & CELL_BITS != 0 {
                for later in rows[index + 1..buttons].iter_mut() {
                    *later = reduced(*later, row);
                }
            }
        }
        Some(Self { rows, buttons })
    }

    /// The outcome and the nullity, unless that is too high. It also leaves a board with no solution to
    /// [`Elimination`](super::Elimination), which finds the witness.
    #[inline(always)]
    pub fn fewest(&self, wrong: &CellSet) -> Option<(Outcome, usize)> {
        let mut solution = wrong.words().first().map_or(0, |&cells| cells as Word);
        let mut quiet = [0; MAX_NULLITY];
        let mut nullity = 0;
        for &row in &self.rows[..self.buttons] {
            if row & CELL_BITS == 0 {
                *quiet.get_mut(nullity)? = row;
                nullity += 1;
            } else {
                solution = reduced(solution, row);
            }
        }
        if solution & CELL_BITS != 0 {
            return None;
        }

        let mut lightest = (solution.count_ones(), solution);
        for row in gray_code(nullity) {
            solution ^= quiet[row];
            lightest = lightest.min((solution.count_ones(), solution));
        }
        let (total, solution) = lightest;
        let counts: Vec<u64> = (0..self.buttons).map(|button| solution >> (MAX_SIZE + button) & 1).collect();
        Some((Outcome::Solved(Solution::new(counts.into(), total.into())), nullity))
    }
}

/// `word` without the lowest cell of `row`, which must have one.
fn reduced(word: Word, row: Word) -> Word {
    let pivot = row & row.wrapping_neg();
    word ^ if word & pivot == 0 { 0 } else { row }
}

#[inline]
fn word_of(cells: &[Cell]) -> Word {
    let mut word = 0;
    for cell in cells {
        word |= 1 << cell.index();
    }
    word
}
