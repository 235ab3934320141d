//! Whole numbers modulo any number up to 10^15, and Howell form over them.
//!
//! A pivot is a divisor d of the modulus m, and its row times m/d goes back among the rows still to be eliminated. So the
//! rows below any pivot make up every combination that is 0 up to there.

use crate::solver::meter::{Meter, Spent};

/// A product and a remainder take about this much work.
pub const WORK_PER_ENTRY: usize = 4;

/// The modulus. Every number that it is given must be below it.
#[derive(Clone, Copy)]
pub struct Ring(pub u64);

/// A row that is the last to have anything in its pivot's column.
pub struct PivotRow {
    pub column: usize,
    pub entries: Vec<u64>,
}

impl PivotRow {
    /// A divisor of the modulus.
    pub fn pivot(&self) -> u64 {
        self.entries[self.column]
    }
}

/// Rows in Howell form on their first columns.
pub struct Howell {
    pub rows: Vec<PivotRow>,
    /// These make up every combination that is 0 in all those columns.
    pub rest: Vec<Vec<u64>>,
}

pub fn gcd(mut one: u64, mut other: u64) -> u64 {
    while other > 0 {
        (one, other) = (other, one % other);
    }
    one
}

impl Ring {
    pub fn reduce(self, number: i64) -> u64 {
        number.rem_euclid(self.0 as i64) as u64
    }

    pub fn negate(self, number: u64) -> u64 {
        (self.0 - number) % self.0
    }

    pub fn multiply(self, one: u64, other: u64) -> u64 {
        match one.checked_mul(other) {
            Some(product) => product % self.0,
            None => (u128::from(one) * u128::from(other) % u128::from(self.0)) as u64,
        }
    }

    pub fn add_multiple(self, row: &mut [u64], other: &[u64], times: u64) {
        for (ours, &theirs) in row.iter_mut().zip(other) {
            let sum = *ours + self.multiply(theirs, times);
            *ours = if sum < self.0 { sum } else { sum - self.0 };
        }
    }

    /// Eliminates the first `columns` of `rows`.
    pub fn howell(self, rows: Vec<Vec<u64>>, columns: usize, meter: &Meter<'_>) -> Result<Howell, Spent> {
        let width = rows.first().map_or(columns, Vec::len);
        let mut howell = Howell { rows: Vec::new(), rest: rows };
        for column in 0..columns {
            // The modulus is a row of zeros to all but Euclid's algorithm, which so ends on a divisor of it.
            let mut pivot_row = vec![0; width];
            let mut pivot = self.0;
            for row in howell.rest.iter_mut().filter(|row| row[column] > 0) {
                let mut entry = row[column];
                while entry > 0 {
                    meter.charge(WORK_PER_ENTRY * width)?;
                    if entry < pivot {
                        std::mem::swap(row, &mut pivot_row);
                        std::mem::swap(&mut entry, &mut pivot);
                    }
                    self.add_multiple(&mut row[column..], &pivot_row[column..], self.negate(entry / pivot % self.0));
                    entry %= pivot;
                }
            }
            if pivot < self.0 {
                howell.rows.push(PivotRow { column, entries: pivot_row });
            }
        }
        Ok(howell)
    }
}
