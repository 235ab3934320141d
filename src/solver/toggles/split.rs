//! Takes a coset apart into components that can be searched one by one.
//!
//! Free buttons whose rows share no basic button do not affect one another. So two components of nullity 30 cost 2^30 +
//! 2^30 to search, where the whole would cost 2^60. A basic button in no row is the same in every solution.

use std::collections::HashSet;

use super::bits::{BitMatrix, BitRow, Word, row_of};
use super::coset::{Coset, NullSpace};
use crate::puzzle::Button;
use crate::solver::components::DisjointSets;
use crate::solver::meter::{Meter, Spent};

/// A coset taken apart: a shortest solution is the forced buttons and a shortest solution of each component.
pub struct Split {
    pub forced: Vec<Button>,
    /// The smallest come first, and each has its basic buttons in order.
    pub components: Vec<Coset>,
}

impl Split {
    /// Takes apart the cosets of all the blocks of a wiring.
    pub fn of_all(blocks: &[(&NullSpace, Vec<Word>)], meter: &Meter<'_>) -> Result<Self, Spent> {
        let mut whole = Self { forced: Vec::new(), components: Vec::new() };
        for (null, origin) in blocks {
            let split = Self::new(null, origin, meter)?;
            whole.forced.extend(split.forced);
            whole.components.extend(split.components);
        }
        whole.components.sort_by_key(Coset::dimension);
        Ok(whole)
    }

    fn new(null: &NullSpace, origin: &[Word], meter: &Meter<'_>) -> Result<Self, Spent> {
        let mut forced = origin.to_vec();
        let mut components = Vec::new();
        let mut new_column = vec![0; null.basic.len()];
        for group in independent_groups(null, useful_rows(null, meter)?, meter)? {
            let mut reached = vec![0; origin.len()];
            for &row in &group {
                for (reached, word) in reached.iter_mut().zip(&null.rows[row]) {
                    *reached |= word;
                }
            }
            for (forced, reached) in forced.iter_mut().zip(&reached) {
                *forced &= !reached;
            }
            let mut columns: Vec<usize> = reached.ones().collect();
            columns.sort_unstable_by_key(|&column| null.basic[column]);
            for (new, &old) in columns.iter().enumerate() {
                new_column[old] = new;
            }

            let mut rows = BitMatrix::zeros(group.len(), columns.len());
            for (new, &old) in rows.rows_mut().zip(&group) {
                meter.charge(origin.len() + columns.len())?;
                for column in null.rows[old].ones() {
                    new.flip(new_column[column]);
                }
            }
            let free = group.iter().map(|&row| null.free[row]).collect();
            let basic = columns.iter().map(|&column| null.basic[column]).collect();
            let origin = row_of(columns.len(), (0..columns.len()).filter(|&new| origin.bit(columns[new])));
            components.push(Coset { null: NullSpace { rows, free, basic }, origin });
        }
        Ok(Self { forced: null.solution(&forced, []), components })
    }
}

/// Groups the `rows` so that no two groups share a basic button.
fn independent_groups(null: &NullSpace, rows: Vec<usize>, meter: &Meter<'_>) -> Result<Vec<Vec<usize>>, Spent> {
    let mut linked = DisjointSets::new(null.free.len());
    let mut first_row_of = vec![None; null.basic.len()];
    for &row in &rows {
        meter.charge(null.rows.row_words() + null.rows[row].weight())?;
        for column in null.rows[row].ones() {
            linked.join(row, *first_row_of[column].get_or_insert(row));
        }
    }
    let mut groups = vec![Vec::new(); null.free.len()];
    for row in rows {
        groups[linked.root(row)].push(row);
    }
    groups.retain(|group| !group.is_empty());
    Ok(groups)
}

/// The rows of the free buttons that can help: not those that flip nothing, or the same cells as another button.
fn useful_rows(null: &NullSpace, meter: &Meter<'_>) -> Result<Vec<usize>, Spent> {
    let mut seen = HashSet::new();
    let mut useful = Vec::new();
    for (index, row) in null.rows.rows().enumerate() {
        meter.charge(row.len())?;
        if row.weight() > 1 && seen.insert(row) {
            useful.push(index);
        }
    }
    Ok(useful)
}
