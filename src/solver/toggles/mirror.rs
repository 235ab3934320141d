//! The solutions that read the same backwards. On a grid, those that look the same after half a turn.
//!
//! A symmetric board, such as one that is all lit, often has such solutions. They have about half the dimensions, and
//! since their presses come in pairs their weights spread wider, so that the lightest are unusually light.

use super::bits::{BitMatrix, BitRow, Word, zeros};
use super::coset::{Coset, NullSpace};
use crate::puzzle::{Button, Id};
use crate::solver::meter::{Meter, Spent};

/// Past this dimension, halving it is not worth the elimination that it takes.
const MAX_DIMENSION: usize = 512;

/// The symmetric solutions within `coset`, if there are any and it is small enough to look.
///
/// Each pair of opposite buttons gets an extra column that holds their sum, and those columns are restricted to zero.
pub fn symmetric(coset: &Coset, meter: &Meter<'_>) -> Result<Option<Coset>, Spent> {
    if coset.dimension() > MAX_DIMENSION {
        return Ok(None);
    }
    let NullSpace { rows, free, basic } = &coset.null;
    let mut buttons = [&free[..], basic].concat();
    buttons.sort_unstable();
    let pairs = buttons.len() / 2;
    let width = basic.len() + pairs;
    let mut pair_column = vec![None; buttons.last().map_or(0, |last| last.index() + 1)];
    for (column, (near, far)) in (basic.len()..width).zip(buttons.iter().zip(buttons.iter().rev())) {
        pair_column[near.index()] = Some(column);
        pair_column[far.index()] = Some(column);
    }

    let widen = |narrow: &[Word], free: Option<Button>, wide: &mut [Word]| {
        wide.add(narrow);
        let mut press = |button: Button| {
            if let Some(column) = pair_column[button.index()] {
                wide.flip(column);
            }
        };
        for column in narrow.ones() {
            press(basic[column]);
        }
        if let Some(button) = free {
            press(button);
        }
    };
    let mut origin = zeros(width);
    widen(&coset.origin, None, &mut origin);
    let mut wide_rows = BitMatrix::zeros(free.len(), width);
    for (row, &button) in free.iter().enumerate() {
        meter.charge(width)?;
        widen(&rows[row], Some(button), &mut wide_rows[row]);
    }

    // The extra columns need names, but no symmetric solution presses them.
    let names = [basic, &buttons[..pairs]].concat();
    let wide = Coset { null: NullSpace { rows: wide_rows, free: free.clone(), basic: names }, origin };
    wide.restricted(coset.all_rows(), &Vec::from_iter(basic.len()..width), meter)
}
