//! The exact search for many buttons on few cells: a table of the fewest presses for every position.
//!
//! With r basic buttons there are only 2^r positions that can be solved, each named by the basic buttons that solve
//! it. The table starts with those counts. Each free button in turn then offers every position a shortcut.

use super::coset::Coset;
use crate::puzzle::Button;
use crate::solver::meter::{Meter, Spent};

/// The table takes a byte for each position.
const MAX_RANK: usize = 24;
/// The positions between two looks at the meter.
const CHUNK: usize = 1 << 16;

/// How much work the table is, unless it is too large.
pub fn cost(coset: &Coset) -> Option<usize> {
    let rank = coset.null.basic.len();
    (rank <= MAX_RANK).then(|| coset.dimension().saturating_mul(1 << rank))
}

/// A lightest solution of a coset that has a [`cost`].
pub fn lightest(coset: &Coset, meter: &Meter<'_>) -> Result<Vec<Button>, Spent> {
    let positions = 1usize << coset.null.basic.len();
    let moves: Vec<usize> = coset.null.rows.rows().map(|row| row[0] as usize).collect();
    let mut fewest: Vec<u8> = (0..positions).map(|position| position.count_ones() as u8).collect();
    for &change in &moves {
        for start in (0..positions).step_by(CHUNK) {
            meter.charge(CHUNK.min(positions))?;
            for position in start..positions.min(start + CHUNK) {
                fewest[position] = fewest[position].min(fewest[position ^ change] + 1);
            }
        }
    }

    let mut position = coset.origin[0] as usize;
    let mut rows = Vec::new();
    while let Some(row) = moves.iter().position(|change| fewest[position ^ change] < fewest[position]) {
        position ^= moves[row];
        rows.push(row);
    }
    Ok(coset.solution(rows))
}
