//! The whole solver in single words and without the heap, for wirings as small as a factory machine's.

use super::bits::{WORD_BITS, Word};
use super::walk::gray_code;
use crate::puzzle::{Cell, CellSet, Id, Wiring};
use crate::solver::{Outcome, Solution};

/// The most cells, and the most buttons: half a word for each.
const MAX_SIZE: usize = WORD_BITS / 2;
const CELL_BITS: Word = (1 << MAX_SIZE) - 1;
const MAX_NULLITY: usize = 10;

/// The outcome and the nullity, unless the wiring is too big or its nullity too high. It also leaves a board with no
/// solution to [`Elimination`](super::Elimination), which finds the witness.
pub(crate) fn fewest_if_small(wiring: &Wiring, wrong: &CellSet) -> Option<(Outcome, usize)> {
    let buttons = wiring.button_count();
    if buttons > MAX_SIZE || wiring.cell_count() > MAX_SIZE {
        return None;
    }
    // A word holds some buttons in its high half, and in its low half the cells that they flip together.
    let mut rows = [0; MAX_SIZE];
    for (row, button) in rows.iter_mut().zip(wiring.buttons()) {
        *row = word_of(wiring.cells_of(button).iter().copied()) | 1 << (MAX_SIZE + button.index());
    }
    let mut solution = word_of(wrong.iter());
    let mut nullity = 0;
    for index in 0..buttons {
        let row = rows[index];
        if row & CELL_BITS == 0 {
            rows[nullity] = row;
            nullity += 1;
        } else {
            let pivot = row & row.wrapping_neg();
            let clear_pivot = |other: &mut Word| *other ^= if *other & pivot == 0 { 0 } else { row };
            rows[index + 1..buttons].iter_mut().for_each(clear_pivot);
            clear_pivot(&mut solution);
        }
    }
    if solution & CELL_BITS != 0 || nullity > MAX_NULLITY {
        return None;
    }

    let mut lightest = (solution.count_ones(), solution);
    for row in gray_code(nullity) {
        solution ^= rows[row];
        lightest = lightest.min((solution.count_ones(), solution));
    }
    let (total, solution) = lightest;
    let counts: Vec<u64> = (0..buttons).map(|button| solution >> (MAX_SIZE + button) & 1).collect();
    Some((Outcome::Solved(Solution { presses: counts.into(), lower_bound: total.into() }), nullity))
}

fn word_of(cells: impl Iterator<Item = Cell>) -> Word {
    cells.fold(0, |word, cell| word | 1 << cell.index())
}
