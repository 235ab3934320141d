//! What the wrong cells say by themselves, with no algebra. Near a clear board that is often everything.

use std::cmp::Reverse;

use crate::puzzle::{Button, ButtonSet, CellSet, Id, Wiring};
use crate::solver::meter::{Meter, Spent};

/// A lower bound from the fact that every wrong cell needs a press.
///
/// Let a press share its cost of 1 equally among the wrong cells that it flips. Each wrong cell then bears at least
/// the smallest share that any of its buttons offers, and the shares add up to no more than the presses.
pub fn lower_bound(wiring: &Wiring, wrong: &CellSet, meter: &Meter<'_>) -> Result<usize, Spent> {
    /// One press, in fixed point. Rounding shares down keeps the bound true.
    const WHOLE: u64 = 1 << 40;
    let mut most_sharers = vec![1; wiring.cell_count()];
    let is_wrong = unpacked(wrong);
    for button in wiring.buttons() {
        meter.charge(wiring.cells_of(button).len())?;
        let sharers = wrong_count(wiring, button, &is_wrong) as u64;
        for cell in wiring.cells_of(button) {
            most_sharers[cell.index()] = sharers.max(most_sharers[cell.index()]);
        }
    }
    let shares: u64 = wrong.iter().map(|cell| WHOLE / most_sharers[cell.index()]).sum();
    Ok(shares.div_ceil(WHOLE) as usize)
}

/// A guess at the presses: first buttons whose cells are all wrong, then those with a smaller and smaller majority.
pub fn guess(wiring: &Wiring, wrong: &CellSet, meter: &Meter<'_>) -> Result<ButtonSet, Spent> {
    let mut is_wrong = unpacked(wrong);
    let mut guess = ButtonSet::empty(wiring.button_count());
    let mut largest_first: Vec<Button> = wiring.buttons().collect();
    largest_first.sort_by_key(|&button| Reverse(wiring.cells_of(button).len()));
    for eighths in [8, 7, 6, 5] {
        for &button in &largest_first {
            let cells = wiring.cells_of(button);
            meter.charge(cells.len())?;
            if 8 * wrong_count(wiring, button, &is_wrong) >= eighths * cells.len() {
                guess.flip(button);
                for cell in cells {
                    is_wrong[cell.index()] ^= true;
                }
            }
        }
    }
    Ok(guess)
}

fn unpacked(cells: &CellSet) -> Vec<bool> {
    let mut flags = vec![false; cells.capacity()];
    for cell in cells.iter() {
        flags[cell.index()] = true;
    }
    flags
}

fn wrong_count(wiring: &Wiring, button: Button, is_wrong: &[bool]) -> usize {
    wiring.cells_of(button).iter().filter(|cell| is_wrong[cell.index()]).count()
}
