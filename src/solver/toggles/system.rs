//! The linear algebra of a wiring: one solution, all the others, or the proof that there is none.
//!
//! [Peeling](super::peeling) leaves the *core*: a row for each button set aside, holding the cells left over that it
//! flips once its press has been chased. After [elimination](super::exchange) the core has
//!
//! - a row for each pivot cell, saying which pivot buttons flip it and no other pivot cell;
//! - a row for each *free* button, saying which pivot buttons undo it;
//! - a column for each *dependent* cell, saying which pivot cells it always changes with.

use std::sync::Arc;

use super::bits::{BitMatrix, BitRow, WORD_BITS, Word, ones_of, row_of, zeros};
use super::coset::NullSpace;
use super::exchange::{Pivot, eliminate};
use super::peeling::{Boards, Peeling};
use super::walk::lightest_sum;
use crate::puzzle::{Cell, CellSet, Id, Wiring};
use crate::solver::meter::{Meter, Spent};

/// How many other sets of cells are tried, in every combination, to make a witness smaller.
const WITNESS_DIMENSIONS: usize = 8;

/// An eliminated wiring.
pub struct System {
    wiring: Arc<Wiring>,
    peeling: Peeling,
    core: BitMatrix,
    pivots: Vec<Pivot>,
}

impl System {
    pub fn new(wiring: Arc<Wiring>, peeling: Peeling, meter: &Meter<'_>) -> Result<Self, Spent> {
        let mut core = BitMatrix::zeros(peeling.set_aside.len(), peeling.left_over.len());
        for (batch, buttons) in peeling.set_aside.chunks(WORD_BITS).enumerate() {
            meter.charge(wiring.cell_count() + wiring.link_count())?;
            let mut boards = Boards::clear(&wiring);
            for (board, &button) in buttons.iter().enumerate() {
                boards.press(button, 1 << board);
            }
            peeling.chase(&mut boards);
            core.set_columns(batch * WORD_BITS, peeling.left_over.iter().map(|&cell| boards.get(cell)));
        }
        let pivots = eliminate(&mut core, meter)?;
        Ok(Self { wiring, peeling, core, pivots })
    }

    /// The null space. Its basic buttons are those of the peels, then those of the pivots.
    pub fn null_space(&self, meter: &Meter<'_>) -> Result<NullSpace, Spent> {
        let Peeling { peels, set_aside, idle, .. } = &self.peeling;
        let pivot_buttons = self.pivots.iter().map(|pivot| set_aside[pivot.row]);
        let basic: Vec<_> = peels.iter().map(|peel| peel.button).chain(pivot_buttons).collect();
        let free_rows = all_but(set_aside.len(), self.pivots.iter().map(|pivot| pivot.row));
        let mut rows = BitMatrix::zeros(free_rows.len() + idle.len(), basic.len());
        for (batch, free_rows) in free_rows.chunks(WORD_BITS).enumerate() {
            meter.charge(self.wiring.cell_count() + self.wiring.link_count())?;
            let mut boards = Boards::clear(&self.wiring);
            for (board, &row) in free_rows.iter().enumerate() {
                boards.press(set_aside[row], 1 << board);
            }
            let columns: Vec<Word> = self.core.columns(free_rows).collect();
            rows.set_columns(batch * WORD_BITS, self.basic_presses(boards, |column| columns[column]));
        }
        let free = free_rows.iter().map(|&row| set_aside[row]).chain(idle.iter().copied()).collect();
        Ok(NullSpace { rows, free, basic })
    }

    /// The basic buttons that flip exactly the `wrong` cells, as a row; or else a witness that no buttons do.
    pub fn solve(&self, wrong: &CellSet) -> Result<Vec<Word>, CellSet> {
        if let Some(&cell) = self.peeling.unwired.iter().find(|&&cell| wrong.contains(cell)) {
            return Err(CellSet::of(self.wiring.cell_count(), [cell]));
        }
        let mut board = Boards::clear(&self.wiring);
        for cell in wrong.iter() {
            board.flip(cell, 1);
        }
        let mut chased = board.clone();
        self.peeling.chase(&mut chased);

        // The cells still wrong are a sum of columns, and take part in the exchanges like one more row.
        let left_over = &self.peeling.left_over;
        let still_wrong = packed(left_over.len(), left_over.iter().map(|&cell| chased.get(cell)));
        let mut sum = still_wrong.clone();
        for pivot in self.pivots.iter().filter(|pivot| still_wrong.bit(pivot.column)) {
            sum.flip(pivot.column);
            sum.add(&self.core[pivot.row]);
        }

        let dependent = all_but(left_over.len(), self.pivots.iter().map(|pivot| pivot.column));
        if dependent.iter().any(|&column| sum.bit(column)) {
            return Err(self.witness(dependent, &sum));
        }
        let rank = self.peeling.peels.len() + self.pivots.len();
        Ok(packed(rank, self.basic_presses(board, |column| sum.bit(column).into())))
    }

    /// For each basic button, the `boards` on which it is pressed to clear them, given that for the pivot buttons.
    fn basic_presses(&self, mut boards: Boards<'_>, of_column: impl Fn(usize) -> Word) -> impl Iterator<Item = Word> {
        let Peeling { peels, set_aside, .. } = &self.peeling;
        if !peels.is_empty() {
            for pivot in &self.pivots {
                boards.press(set_aside[pivot.row], of_column(pivot.column));
            }
            self.peeling.chase(&mut boards);
        }
        let of_peels = peels.iter().map(move |peel| boards.get(peel.cell));
        of_peels.chain(self.pivots.iter().map(move |pivot| of_column(pivot.column)))
    }

    /// A small set of cells of which every button flips an even number, while an odd number are wrong.
    ///
    /// Each `dependent` column gives a set of the first kind, and those that are `odd` are of the second kind too.
    fn witness(&self, mut dependent: Vec<usize>, odd: &[Word]) -> CellSet {
        dependent.sort_by_key(|&column| !odd.bit(column));
        dependent.truncate(WORD_BITS);
        let mut sets = self.even_sets(&dependent);
        let mut by_size: Vec<usize> = (0..sets.height()).collect();
        by_size.sort_by_cached_key(|&set| sets[set].weight());
        let is_odd = |set: usize| odd.bit(dependent[set]);
        let smallest = by_size.iter().position(|&set| is_odd(set)).expect("an odd column was sorted to the front");
        let mut witness = sets[by_size.remove(smallest)].to_vec();

        by_size.truncate(WITNESS_DIMENSIONS);
        for &set in by_size.iter().filter(|&&set| is_odd(set)) {
            sets[set].add(&witness);
        }
        let even = sets.select(by_size.into_iter());
        for set in ones_of(lightest_sum(&witness, &even, 0)) {
            witness.add(&even[set]);
        }
        CellSet::of(self.wiring.cell_count(), witness.ones().map(Cell::new))
    }

    /// For each of up to 64 `dependent` columns, a set with its cell of which every button flips an even number.
    fn even_sets(&self, dependent: &[usize]) -> BitMatrix {
        let left_over = &self.peeling.left_over;
        let mut sets = Boards::clear(&self.wiring);
        for (set, &column) in dependent.iter().enumerate() {
            sets.flip(left_over[column], 1 << set);
            for pivot in self.pivots.iter().filter(|pivot| self.core[pivot.row].bit(column)) {
                sets.flip(left_over[pivot.column], 1 << set);
            }
        }
        self.peeling.balance(&mut sets);
        let mut rows = BitMatrix::zeros(dependent.len(), self.wiring.cell_count());
        rows.set_columns(0, self.wiring.cells().map(|cell| sets.get(cell)));
        rows
    }
}

/// The numbers below `count` that are not `taken`.
fn all_but(count: usize, taken: impl Iterator<Item = usize>) -> Vec<usize> {
    let taken = row_of(count, taken);
    (0..count).filter(|&number| !taken.bit(number)).collect()
}

/// The row of `length` `bits`, each given as a word that is 0 or 1.
fn packed(length: usize, bits: impl Iterator<Item = Word>) -> Vec<Word> {
    let mut row = zeros(length);
    for (place, bit) in bits.enumerate() {
        row[place / WORD_BITS] |= bit << (place % WORD_BITS);
    }
    row
}
