//! A lower bound that rises step by step, by the method of Brouwer and Zimmermann.
//!
//! After trying every solution with at most `depth` free buttons, any other presses more of them than that. The same
//! holds for another choice of free buttons, and if the choices are disjoint their bounds add up. One that has to reuse
//! some buttons counts for that many fewer. Each sweep goes through the same choices, one press deeper.

use multiversion::multiversion;

use super::bits::{BitMatrix, BitRow, Word};
use super::coset::Coset;
use crate::puzzle::Button;
use crate::solver::meter::{Meter, Spent, Work};

/// How far the sweeps have come.
pub struct Sweep {
    depth: usize,
    /// The current choice of free buttons, and how many choices of this sweep are done.
    current: Coset,
    done: usize,
    /// The columns whose buttons have not been free in this sweep.
    unused: Vec<usize>,
    /// For each choice, how many of its own buttons every solution not yet tried presses.
    shares: Vec<usize>,
}

impl Sweep {
    pub fn new(coset: &Coset) -> Self {
        let unused = (0..coset.null.basic.len()).collect();
        Self { depth: 1, current: coset.clone(), done: 0, unused, shares: Vec::new() }
    }

    /// No solution is lighter than this, except those that [`step`](Self::step) has tried.
    pub fn bound(&self) -> usize {
        self.shares.iter().sum()
    }

    /// About how much work the next step is.
    pub fn cost(&self) -> Work {
        let rows = &self.current.null.rows;
        let height = rows.height() as Work;
        let depth = self.depth as Work;
        let sums =
            (0..depth.min(height / 2)).fold(1, |sums: Work, used| sums.saturating_mul(height - used) / (used + 1));
        sums.saturating_mul(rows.row_words() as Work)
    }

    /// Tries one more choice of free buttons for `coset`, and returns the lightest solution that it met.
    pub fn step(&mut self, coset: &Coset, meter: &Meter<'_>) -> Result<Vec<Button>, Spent> {
        let mut reused = 0;
        if self.done > 0 {
            let freed = self.current.make_free(&self.unused, &mut coset.all_rows(), meter)?;
            self.unused.retain(|column| freed.binary_search(column).is_err());
            reused = coset.dimension() - freed.len();
        }
        if reused > self.depth || (self.done > 0 && reused == coset.dimension()) {
            *self = Self { depth: self.depth + 1, shares: std::mem::take(&mut self.shares), ..Self::new(coset) };
            return Ok(coset.solution([]));
        }

        let Coset { null, origin } = &self.current;
        let mut sums =
            Sums { rows: &null.rows, sum: origin.clone(), chosen: Vec::new(), lightest: (origin.weight(), Vec::new()) };
        sums.extend(self.depth, meter)?;
        self.shares.resize(self.shares.len().max(self.done + 1), 0);
        self.shares[self.done] = self.depth + 1 - reused;
        self.done += 1;
        Ok(self.current.solution(sums.lightest.1))
    }
}

/// A depth-first search of the sums of an origin and a few rows.
struct Sums<'a> {
    rows: &'a BitMatrix,
    sum: Vec<Word>,
    /// The rows in the sum, in rising order.
    chosen: Vec<usize>,
    /// The fewest presses so far, and the rows that give them.
    lightest: (usize, Vec<usize>),
}

impl Sums<'_> {
    /// Tries every way to add from one to `depth` later rows.
    fn extend(&mut self, depth: usize, meter: &Meter<'_>) -> Result<(), Spent> {
        let first = self.chosen.last().map_or(0, |last| last + 1);
        meter.charge((self.rows.height() + 1 - first) * (self.sum.len() + 1))?;
        let Some((distance, nearest)) = nearest_row(&self.sum, self.rows, first) else { return Ok(()) };
        let weight = distance + self.chosen.len() + 1;
        if weight < self.lightest.0 {
            self.lightest = (weight, [&self.chosen[..], &[nearest]].concat());
        }
        if depth > 1 {
            for row in first..self.rows.height() {
                self.sum.add(&self.rows[row]);
                self.chosen.push(row);
                self.extend(depth - 1, meter)?;
                self.chosen.pop();
                self.sum.add(&self.rows[row]);
            }
        }
        Ok(())
    }
}

/// The least distance from `target` to a row from `first` on, and that row.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn nearest_row(target: &[Word], rows: &BitMatrix, first: usize) -> Option<(usize, usize)> {
    let mut nearest = None;
    for row in first..rows.height() {
        let distance = target.distance(&rows[row]);
        if nearest.is_none_or(|(least, _)| distance < least) {
            nearest = Some((distance, row));
        }
    }
    nearest
}
