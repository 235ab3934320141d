//! One position of a wiring as large as a hundred eggs, by plain Gauss-Jordan elimination in vector registers.
//!
//! At this size that is over before [peeling](super::peeling) would be, whose branches cannot be predicted.

use std::hint::select_unpredictable;

use multiversion::multiversion;

use super::bits::{WORD_BITS, Word};
use super::search::MAX_WALK_DIMENSION;
use super::walk::gray_code;
use crate::puzzle::{CellSet, Id, Wiring};
use crate::solver::{Outcome, Solution};

/// A bit for each button. The equation of a cell has those that flip it, and [`WRONG`] if it must be flipped.
type Row = u128;

/// The most cells, and the most buttons.
const MAX_SIZE: usize = Row::BITS as usize - 1;
const WRONG: Row = 1 << MAX_SIZE;

/// The outcome and the nullity, if one solution is shorter than all others. Ties and witnesses depend on the order of
/// elimination, and so are left to [`Elimination`](super::Elimination), as are large wirings and null spaces.
pub fn fewest(wiring: &Wiring, wrong: &CellSet) -> Option<(Outcome, usize)> {
    let buttons = wiring.button_count();
    let cells = wiring.cell_count();
    if buttons > MAX_SIZE || cells > MAX_SIZE {
        return None;
    }
    let mut equations = Equations::new(wiring, wrong);
    let mut free: Row = (1 << buttons) - 1;
    let mut pivots = [0; MAX_SIZE];
    for (cell, pivot) in pivots[..cells].iter_mut().enumerate() {
        *pivot = lowest(equations.get(cell));
        if *pivot == WRONG {
            return None;
        }
        free ^= *pivot;
        substitute(&mut equations, cell, *pivot);
    }
    let nullity = free.count_ones() as usize;
    if nullity > MAX_WALK_DIMENSION {
        return None;
    }

    // Each equation now gives its pivot in terms of the free buttons and the position.
    let pivots_moved_by = |column: Row| {
        let mut moved = 0;
        for (cell, &pivot) in pivots[..cells].iter().enumerate() {
            moved |= select_unpredictable(equations.get(cell) & column != 0, pivot, 0);
        }
        moved
    };
    let mut quiet = [0; MAX_WALK_DIMENSION];
    for pattern in &mut quiet[..nullity] {
        let button = lowest(free);
        free ^= button;
        *pattern = button | pivots_moved_by(button);
    }
    let lightest = only_lightest(pivots_moved_by(WRONG), &quiet[..nullity])?;
    let counts: Vec<u64> = (0..buttons).map(|button| (lightest >> button & 1) as u64).collect();
    Some((Outcome::Solved(Solution::new(counts.into(), lightest.count_ones().into())), nullity))
}

/// A [`Row`] for each cell. The halves are kept apart, so that a register holds those of several cells. Each array
/// must fill whole registers, or the compiler uses none.
#[repr(C, align(32))]
struct Equations {
    low: [Word; MAX_SIZE + 1],
    high: [Word; MAX_SIZE + 1],
    count: usize,
}

impl Equations {
    fn new(wiring: &Wiring, wrong: &CellSet) -> Self {
        let mut equations = Self { low: [0; _], high: [0; _], count: wiring.cell_count() };
        for button in wiring.buttons() {
            let half = if button.index() < WORD_BITS { &mut equations.low } else { &mut equations.high };
            for cell in wiring.cells_of(button) {
                half[cell.index()] |= 1 << (button.index() % WORD_BITS);
            }
        }
        for cell in wrong.iter() {
            equations.high[cell.index()] |= halves(WRONG).1;
        }
        equations
    }

    #[inline]
    fn get(&self, cell: usize) -> Row {
        Row::from(self.low[cell]) | Row::from(self.high[cell]) << WORD_BITS
    }
}

/// Adds the equation of `cell` to every other that has its `pivot`.
#[multiversion(targets("x86_64+avx2"))]
fn substitute(equations: &mut Equations, cell: usize, pivot: Row) {
    let Equations { low, high, count } = equations;
    let own = (low[cell], high[cell]);
    let pivot = halves(pivot);
    for (low, high) in low[..*count].iter_mut().zip(&mut high[..*count]) {
        let mask = Word::from(*low & pivot.0 | *high & pivot.1 != 0).wrapping_neg();
        *low ^= own.0 & mask;
        *high ^= own.1 & mask;
    }
    (low[cell], high[cell]) = own;
}

/// The lightest sum of `solution` and some of the `quiet` patterns, unless two are as light.
fn only_lightest(mut solution: Row, quiet: &[Row]) -> Option<Row> {
    let mut least = solution.count_ones();
    let mut lightest = Some(solution);
    for pattern in gray_code(quiet.len()) {
        solution ^= quiet[pattern];
        let weight = solution.count_ones();
        if weight <= least {
            lightest = (weight < least).then_some(solution);
            least = weight;
        }
    }
    lightest
}

/// The lowest bit of `row`, or 0 if it has none.
fn lowest(row: Row) -> Row {
    row & row.wrapping_neg()
}

/// The low half and the high half.
#[inline]
fn halves(row: Row) -> (Word, Word) {
    (row as Word, (row >> WORD_BITS) as Word)
}
