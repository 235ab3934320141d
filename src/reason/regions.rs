//! Large clues on a board of colours: rows of the inverse of what is still undecided.
//!
//! The cells' rows are brought to Howell form, each remembering which cells it is the sum of. That is an echelon form
//! whose rows from any column on span *every* sum that starts there, even modulo 4 or 6. So a button is forced exactly
//! if its unit row reduces to zero, and the cells remembered on the way are its clue.
//!
//! A small board is eliminated afresh for each clue, to find a small one. A large board is eliminated once, after
//! peeling: lone cells decide most buttons once a few others are known, so only those few need columns.

use std::collections::VecDeque;

use super::clues::{Clue, Deduction};
use crate::puzzle::{Button, Cell, Colours, Id};
use crate::solver::Budget;

/// How many sums that no button changes are kept, to make clues smaller with.
const MOST_BLANKS: usize = 128;
/// Only the smallest clues are made smaller: as many as this number of trials gives a turn with each blank.
const SHRINKING_TRIALS: usize = 2_500;
/// How many columns are worked out at once.
const LANES: usize = 32;

/// An entry for each column, and then a weight for each of the cells that are remembered so far.
type Sum = Vec<u8>;

pub(super) struct Regions {
    modulus: u8,
    /// Lone cells with their buttons, in an order that works once the buttons of the columns are known.
    peeled: Vec<(Cell, Button)>,
    columns: Vec<Button>,
    remembered: Vec<Cell>,
    /// For each column, the sum that starts there. Its first entry divides the modulus.
    pivots: Vec<Option<Sum>>,
    blanks: Vec<Sum>,
}

impl Regions {
    /// A column for every undecided button. Each `shuffle` favours other cells. `None` if the budget is spent.
    pub fn whole(deduction: &Deduction, colours: Colours, shuffle: usize, budget: Budget<'_>) -> Option<Self> {
        let mut cells: Vec<Cell> = deduction.wiring().cells().filter(|&cell| deduction.open(cell) > 0).collect();
        let scattered = |cell: Cell| ((cell.index() + 1) * shuffle * 40_503) % 65_521;
        cells.sort_by_key(|&cell| (deduction.open(cell) + scattered(cell) % 4, cell));
        Self::new(deduction, colours, Vec::new(), deduction.undecided().iter().collect(), &cells, budget)
    }

    /// Columns only for enough buttons that lone cells decide the rest. `None` if the budget is spent.
    pub fn peeling(deduction: &Deduction, colours: Colours, budget: Budget<'_>) -> Option<Self> {
        let wiring = deduction.wiring();
        let mut rest = deduction.clone();
        let mut peeled = Vec::new();
        let mut columns = Vec::new();
        let mut is_left_over: Vec<bool> = wiring.cells().map(|cell| deduction.open(cell) > 0).collect();
        let having = |open| wiring.cells().filter(|&cell| deduction.open(cell) == open).collect::<VecDeque<_>>();
        let mut lone = having(1);
        let mut ties = having(2);
        let mut all = wiring.buttons();
        loop {
            let step = std::iter::from_fn(|| lone.pop_front()).find_map(|cell| Some((cell, rest.last_button(cell)?)));
            let button = if let Some((cell, button)) = step {
                peeled.push((cell, button));
                is_left_over[cell.index()] = false;
                button
            } else {
                let tied = std::iter::from_fn(|| ties.pop_front()).find_map(|cell| rest.row(cell).last());
                let Some(button) = tied.or_else(|| all.rfind(|&button| rest.undecided().contains(button))) else {
                    break;
                };
                columns.push(button);
                button
            };
            rest.decide(button);
            for &cell in wiring.cells_of(button) {
                match rest.open(cell) {
                    1 => lone.push_back(cell),
                    2 => ties.push_back(cell),
                    _ => {}
                }
            }
        }
        // Columns are decided from the last, and this way each lets lone cells carry on from where they stopped.
        columns.reverse();
        let left_over: Vec<Cell> = wiring.cells().filter(|cell| is_left_over[cell.index()]).collect();
        Self::new(deduction, colours, peeled, columns, &left_over, budget)
    }

    fn new(
        deduction: &Deduction,
        colours: Colours,
        peeled: Vec<(Cell, Button)>,
        columns: Vec<Button>,
        cells: &[Cell],
        budget: Budget<'_>,
    ) -> Option<Self> {
        let pivots = vec![None; columns.len()];
        let mut regions =
            Self { modulus: colours.count(), peeled, columns, remembered: Vec::new(), pivots, blanks: Vec::new() };
        for (&cell, row) in cells.iter().zip(regions.rows(deduction, cells, budget)?) {
            if budget.is_spent() {
                return None;
            }
            regions.insert(cell, row);
        }
        Some(regions)
    }

    /// For each of `cells`, what a press of each column's button adds to it, once the peeled cells are put right again.
    fn rows(&self, deduction: &Deduction, cells: &[Cell], budget: Budget<'_>) -> Option<Vec<Sum>> {
        let wiring = deduction.wiring();
        let mut rows = vec![Sum::new(); cells.len()];
        for batch in self.columns.chunks(LANES) {
            if budget.is_spent() {
                return None;
            }
            let mut boards = vec![[0; LANES]; wiring.cell_count()];
            for (lane, &button) in batch.iter().enumerate() {
                for cell in wiring.cells_of(button) {
                    boards[cell.index()][lane] = 1;
                }
            }
            for &(cell, button) in &self.peeled {
                let presses = boards[cell.index()].map(|colour| if colour == 0 { 0 } else { self.modulus - colour });
                for cell in wiring.cells_of(button) {
                    self.add(&mut boards[cell.index()], &presses, 1);
                }
            }
            for (row, cell) in rows.iter_mut().zip(cells) {
                row.extend(&boards[cell.index()][..batch.len()]);
            }
        }
        Some(rows)
    }

    fn insert(&mut self, cell: Cell, mut row: Sum) {
        let length = self.columns.len() + self.remembered.len() + 1;
        row.resize(length, 0);
        row[length - 1] = 1;
        let mut is_needed = false;
        let mut waiting = vec![row];
        while let Some(mut sum) = waiting.pop() {
            sum.resize(length, 0);
            let Err(column) = self.reduce(&mut sum, 0, self.columns.len()) else {
                if self.blanks.len() < MOST_BLANKS && sum.iter().any(|&weight| weight != 0) {
                    self.blanks.push(sum);
                    is_needed = true;
                }
                continue;
            };
            // Some mix with the old pivot starts with the common divisor of the two.
            let old = self.pivots[column].take().unwrap_or_default();
            let old_entry = old.get(column).copied().unwrap_or(0);
            let mixes = (1..self.modulus).flat_map(|ours| (0..self.modulus).map(move |theirs| (ours, theirs)));
            let entry = |&(ours, theirs): &(u8, u8)| (ours * sum[column] + theirs * old_entry) % self.modulus;
            let (ours, theirs) = mixes.filter(|mix| entry(mix) != 0).min_by_key(entry).unwrap_or((1, 0));
            let mut pivot = vec![0; length];
            self.add(&mut pivot, &sum, ours);
            self.add(&mut pivot, &old, theirs);
            // The multiple of the pivot that loses its first entry may start a later column.
            let mut later = vec![0; length];
            self.add(&mut later, &pivot, self.modulus / pivot[column] % self.modulus);
            waiting.extend([old, sum, later]);
            self.pivots[column] = Some(pivot);
            is_needed = true;
        }
        if is_needed {
            self.remembered.push(cell);
        }
    }

    /// Clears the columns `first..end` of `sum` by adding pivots, or names the first that none clears.
    fn reduce(&self, sum: &mut [u8], first: usize, end: usize) -> Result<(), usize> {
        for column in first..end {
            let entry = sum[column];
            if entry != 0 {
                let pivot =
                    self.pivots[column].as_ref().filter(|pivot| entry.is_multiple_of(pivot[column])).ok_or(column)?;
                self.add(&mut sum[column..], &pivot[column..], (self.modulus - entry) / pivot[column]);
            }
        }
        Ok(())
    }

    /// Adds `other` so many times. It is written without a division, so that it is vectorised.
    #[inline]
    fn add(&self, sum: &mut [u8], other: &[u8], times: u8) {
        for _ in 0..times {
            for (ours, theirs) in sum.iter_mut().zip(other) {
                let total = ours.wrapping_add(*theirs);
                *ours = total.min(total.wrapping_sub(self.modulus));
            }
        }
    }

    /// The weights of the remembered cells whose sum is 1 in `column`, and 0 in the others before `end`.
    fn weights(&self, column: usize, end: usize) -> Option<Vec<u8>> {
        let mut sum = vec![0; self.columns.len() + self.remembered.len()];
        sum[column] = self.modulus - 1;
        self.reduce(&mut sum, column, end).ok()?;
        Some(sum.split_off(self.columns.len()))
    }

    /// Of a [whole](Self::whole) board, the smallest clue found to a button that is `wanted`.
    pub fn smallest(&self, wanted: impl Fn(Button) -> bool) -> Option<Clue> {
        let columns = (0..self.columns.len()).filter(|&column| wanted(self.columns[column]));
        let mut found: Vec<_> =
            columns.filter_map(|column| Some((column, self.weights(column, self.columns.len())?))).collect();
        found.sort_by_cached_key(|(_, weights)| size(weights));
        found.truncate(SHRINKING_TRIALS / (self.blanks.len() * usize::from(self.modulus - 1) + 1));
        let shrunk = found.into_iter().map(|(column, weights)| (column, self.shrunk(weights)));
        let (column, weights) = shrunk.min_by_key(|(_, weights)| size(weights))?;
        let terms = self.remembered.iter().zip(weights).filter(|&(_, weight)| weight != 0);
        let mut terms: Vec<_> = terms.map(|(&cell, weight)| (cell, weight.into())).collect();
        terms.sort_unstable();
        Some(Clue { terms, button: self.columns[column] })
    }

    /// Adds blanks for as long as one leaves fewer cells.
    fn shrunk(&self, mut weights: Vec<u8>) -> Vec<u8> {
        let mut best = size(&weights);
        let mut trial = weights.clone();
        loop {
            let before = best;
            for blank in &self.blanks {
                trial.copy_from_slice(&weights);
                for _ in 1..self.modulus {
                    self.add(&mut trial, &blank[self.columns.len()..], 1);
                    if size(&trial) < best {
                        best = size(&trial);
                        weights.copy_from_slice(&trial);
                    }
                }
            }
            if best == before {
                return weights;
            }
        }
    }

    pub fn has_blanks(&self) -> bool {
        !self.blanks.is_empty()
    }

    /// The last undecided button of the columns, with its clue unless nothing forces it. Since the elimination, every
    /// decision must have been forced or have been of a button that this gave.
    pub fn next(&self, deduction: &Deduction) -> Option<(Button, Option<Clue>)> {
        let column = self.columns.iter().rposition(|&button| deduction.undecided().contains(button))?;
        let button = self.columns[column];
        let Some(remembered) = self.weights(column, column + 1) else { return Some((button, None)) };

        let wiring = deduction.wiring();
        let mut weights = vec![0; wiring.cell_count()];
        for (cell, weight) in self.remembered.iter().zip(remembered) {
            weights[cell.index()] = weight;
        }
        // Each peeled cell gets the weight that cancels its button.
        let modulus = usize::from(self.modulus);
        for &(cell, button) in self.peeled.iter().rev() {
            let entry: usize = wiring.cells_of(button).iter().map(|cell| usize::from(weights[cell.index()])).sum();
            weights[cell.index()] = ((modulus - entry % modulus) % modulus) as u8;
        }
        let terms = wiring.cells().zip(weights).filter(|&(cell, weight)| weight != 0 && deduction.open(cell) > 0);
        Some((button, Some(Clue { terms: terms.map(|(cell, weight)| (cell, weight.into())).collect(), button })))
    }
}

fn size(weights: &[u8]) -> usize {
    weights.iter().map(|&weight| u32::from(weight != 0)).sum::<u32>() as usize
}
