//! Howell form: elimination modulo a number that need not be prime.
//!
//! Modulo 4 a row such as `2 1` cannot be scaled to begin with 1, and twice the row is `0 2`, which begins further
//! right. So a pivot is a divisor d of k, and the row times k/d goes back among those still to be eliminated. Then the
//! rows below any pivot make up *every* combination that is 0 up to there, and each combination of all the rows is, in
//! just one way, a sum of fewer than k/d of each.

use super::Modulus;
use crate::solver::meter::{Meter, Spent};

/// So many bytes of a row are added in about one unit of work.
pub const BYTES_PER_WORK: usize = 8;

/// A row that is the last to have anything in its pivot's column.
#[derive(Clone)]
pub struct PivotRow {
    pub column: usize,
    pub entries: Vec<u8>,
}

impl PivotRow {
    /// A divisor of k.
    pub fn pivot(&self) -> u8 {
        self.entries[self.column]
    }

    /// How many of its multiples differ in the pivot's column.
    pub fn order(&self, modulus: Modulus) -> u8 {
        modulus.get() / self.pivot()
    }

    /// How often to add this row to `other` to leave the least in the pivot's column.
    pub fn times_to_clear(&self, other: &[u8], modulus: Modulus) -> u8 {
        let order = self.order(modulus);
        (order - other[self.column] / self.pivot()) % order
    }
}

/// Rows brought to Howell form on some of their columns.
pub struct Echelon {
    pub rows: Vec<PivotRow>,
    /// These make up every combination that is 0 in all those columns.
    pub rest: Vec<Vec<u8>>,
}

impl Echelon {
    /// Eliminates `columns` in the order given.
    pub fn new(
        rows: Vec<Vec<u8>>,
        columns: impl IntoIterator<Item = usize>,
        modulus: Modulus,
        meter: &Meter<'_>,
    ) -> Result<Self, Spent> {
        let mut echelon = Self { rows: Vec::new(), rest: rows };
        for column in columns {
            if echelon.rest.is_empty() {
                break;
            }
            meter.charge(echelon.rest.len())?;
            let Some(row) = take_pivot(&mut echelon.rest, column, modulus) else { continue };
            clear(&row, &mut echelon.rest, modulus, meter)?;
            if row.pivot() > 1 {
                echelon.rest.push(modulus.scaled(&row.entries, row.order(modulus)));
            }
            echelon.rows.push(row);
        }
        Ok(echelon)
    }

    /// The pivot rows, with the columns of the pivots cleared upwards too, as far as they can be.
    pub fn reduced(mut self, modulus: Modulus, meter: &Meter<'_>) -> Result<Vec<PivotRow>, Spent> {
        for place in 1..self.rows.len() {
            let (above, below) = self.rows.split_at_mut(place);
            clear(&below[0], above.iter_mut().map(|row| &mut row.entries), modulus, meter)?;
        }
        Ok(self.rows)
    }
}

/// Takes out a combination of `rows` whose entry in `column` divides k and all the other entries there.
fn take_pivot(rows: &mut Vec<Vec<u8>>, column: usize, modulus: Modulus) -> Option<PivotRow> {
    let mut place = rows.iter().position(|row| row[column] != 0)?;
    loop {
        let entry = rows[place][column];
        let divisor = modulus.divisor(entry);
        let unit = modulus.units().find(|&unit| modulus.multiply(entry, unit) == divisor)?;
        let row = PivotRow { column, entries: modulus.scaled(&rows.swap_remove(place), unit) };
        let Some(other) = rows.iter().position(|other| other[column] % divisor != 0) else { return Some(row) };
        // As in Euclid's algorithm, the remainder is a smaller pivot.
        let times = row.times_to_clear(&rows[other], modulus);
        modulus.add_multiple(&mut rows[other], &row.entries, times);
        rows.push(row.entries);
        place = other;
    }
}

fn clear<'a>(
    row: &PivotRow,
    others: impl IntoIterator<Item = &'a mut Vec<u8>>,
    modulus: Modulus,
    meter: &Meter<'_>,
) -> Result<(), Spent> {
    let mut multiples: Vec<Option<Vec<u8>>> = vec![None; modulus.get().into()];
    for other in others.into_iter().filter(|other| other[row.column] >= row.pivot()) {
        let times = row.times_to_clear(other, modulus);
        let multiple = multiples[usize::from(times)].get_or_insert_with(|| modulus.scaled(&row.entries, times));
        modulus.add_row(other, multiple);
        meter.charge(1 + other.len() / BYTES_PER_WORK)?;
    }
    Ok(())
}
