//! All the solutions of a position: one of them, plus the null space.
//!
//! The *basic* buttons are independent and can do whatever all the buttons can. So the *free* buttons may be pressed
//! at will, and each choice of them gives exactly one solution. In coding theory they are an information set.

use std::collections::HashSet;

use super::bits::{Matrix, Row, Word, row_of};
use super::exchange::{Pivot, exchange};
use super::meter::{Meter, Spent};
use crate::puzzle::{Button, ButtonSet};

/// The sets of presses that change nothing.
#[derive(Clone)]
pub struct NullSpace {
    /// For each free button, the basic buttons that undo it.
    pub rows: Matrix,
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

    /// Groups the `rows` so that no two groups share a basic button.
    fn independent_groups(&self, rows: Vec<usize>, meter: &mut Meter<'_>) -> Result<Vec<Vec<usize>>, Spent> {
        let mut linked = DisjointSets::new(self.free.len());
        let mut first_row_of = vec![None; self.basic.len()];
        for &row in &rows {
            meter.charge(self.rows.row_words() + self.rows[row].weight())?;
            self.rows[row].ones().for_each(|column| linked.join(row, *first_row_of[column].get_or_insert(row)));
        }
        let mut groups = vec![Vec::new(); self.free.len()];
        rows.into_iter().for_each(|row| groups[linked.root(row)].push(row));
        groups.retain(|group| !group.is_empty());
        Ok(groups)
    }

    /// The rows of the free buttons that can help: not those that flip nothing, or the same cells as another button.
    fn useful_rows(&self, meter: &mut Meter<'_>) -> Result<Vec<usize>, Spent> {
        let mut seen = HashSet::new();
        let mut useful = Vec::new();
        for (index, row) in self.rows.rows().enumerate() {
            meter.charge(row.len())?;
            if row.weight() > 1 && seen.insert(row) {
                useful.push(index);
            }
        }
        Ok(useful)
    }
}

impl Coset {
    /// How many free buttons there are.
    pub fn dimension(&self) -> usize {
        self.null.free.len()
    }

    /// The solution that presses the free buttons of `rows`.
    pub fn solution(&self, rows: impl IntoIterator<Item = usize>) -> Vec<Button> {
        self.null.solution(&self.origin, rows)
    }

    /// Lets a free and a basic button trade places. The origin moves if it pressed the basic one.
    pub fn exchange(&mut self, pivot: Pivot) {
        if self.origin.bit(pivot.column) {
            self.origin.add(&self.null.rows[pivot.row]);
            self.origin.flip(pivot.column);
        }
        exchange(&mut self.null.rows, pivot);
        std::mem::swap(&mut self.null.free[pivot.row], &mut self.null.basic[pivot.column]);
    }

    /// The solutions that press none of `avoid`, if there are any.
    pub fn avoiding(mut self, avoid: &ButtonSet) -> Option<Self> {
        // Make the avoided buttons free wherever possible, and then drop them.
        let mut allowed: Vec<usize> =
            (0..self.dimension()).filter(|&row| !avoid.contains(self.null.free[row])).collect();
        for column in 0..self.null.basic.len() {
            if !avoid.contains(self.null.basic[column]) {
                continue;
            }
            match allowed.iter().position(|&row| self.null.rows[row].bit(column)) {
                Some(place) => self.exchange(Pivot { row: allowed.swap_remove(place), column }),
                None if self.origin.bit(column) => return None,
                None => {}
            }
        }
        self.null.free = allowed.iter().map(|&row| self.null.free[row]).collect();
        self.null.rows = self.null.rows.select(allowed.into_iter());
        Some(self)
    }
}

/// A coset taken apart: a shortest solution is the forced buttons and a shortest solution of each part.
pub struct Split {
    pub forced: Vec<Button>,
    pub parts: Vec<Coset>,
}

impl Split {
    pub fn new(null: &NullSpace, origin: &[Word], meter: &mut Meter<'_>) -> Result<Self, Spent> {
        let mut forced = origin.to_vec();
        let mut parts = Vec::new();
        let mut new_column = vec![0; null.basic.len()];
        for group in null.independent_groups(null.useful_rows(meter)?, meter)? {
            let mut reached = vec![0; origin.len()];
            for &row in &group {
                reached.iter_mut().zip(&null.rows[row]).for_each(|(reached, word)| *reached |= word);
            }
            forced.iter_mut().zip(&reached).for_each(|(forced, reached)| *forced &= !reached);
            let columns: Vec<usize> = reached.ones().collect();
            columns.iter().enumerate().for_each(|(new, &old)| new_column[old] = new);

            let mut rows = Matrix::zeros(group.len(), columns.len());
            for (new, &old) in rows.rows_mut().zip(&group) {
                meter.charge(origin.len() + columns.len())?;
                null.rows[old].ones().for_each(|column| new.flip(new_column[column]));
            }
            let free = group.iter().map(|&row| null.free[row]).collect();
            let basic = columns.iter().map(|&column| null.basic[column]).collect();
            let origin = row_of(columns.len(), (0..columns.len()).filter(|&new| origin.bit(columns[new])));
            parts.push(Coset { null: NullSpace { rows, free, basic }, origin });
        }
        parts.sort_by_key(Coset::dimension);
        Ok(Self { forced: null.solution(&forced, []), parts })
    }
}

/// Union-find with path halving.
struct DisjointSets {
    parents: Vec<usize>,
}

impl DisjointSets {
    fn new(count: usize) -> Self {
        Self { parents: (0..count).collect() }
    }

    fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    fn join(&mut self, first: usize, second: usize) {
        let (first, second) = (self.root(first), self.root(second));
        self.parents[first.max(second)] = first.min(second);
    }
}
