//! Gauss-Jordan elimination in place, as a series of exchanges.
//!
//! Think of each row and each column of a matrix as naming a vector, and of a row as saying that its vector is the sum
//! of the columns where it has ones. An *exchange* at a one solves that row for that column and substitutes the result
//! into the other rows, so that the row and the column trade names:
//!
//! ```text
//!      x y z                        p y z
//!   p  1 1 0    exchange p, x    x  1 1 0      x = p + y
//!   q  1 0 1    ------------>    q  1 1 1      q = x + z = p + y + z
//! ```
//!
//! The pivot row keeps its bits, and is added to every other row with a one in the pivot column, leaving that one.
//! No identity matrix is carried along, yet the result holds the inverse and both null spaces.

use multiversion::multiversion;

use super::bits::{BitMatrix, BitRow, WORD_BITS, Word};
use crate::solver::meter::{Meter, Spent};

/// With fewer rows than this, building tables costs more than it saves.
const MIN_ROWS_FOR_TABLES: usize = 192;
/// The pivots that share a table: those of one byte.
const TABLE_BITS: usize = 8;
const TABLE_ROWS: usize = 1 << TABLE_BITS;
const TABLES: usize = WORD_BITS / TABLE_BITS;

/// Where an exchange takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pivot {
    pub row: usize,
    pub column: usize,
}

/// Makes as many exchanges as possible with no row or column used twice. Their number is the rank.
pub fn eliminate(matrix: &mut BitMatrix, meter: &Meter<'_>) -> Result<Vec<Pivot>, Spent> {
    let mut pivots = Vec::with_capacity(matrix.height());
    let mut unused_rows: Vec<usize> = (0..matrix.height()).collect();
    let mut tables = None;
    for word in 0..matrix.row_words() {
        meter.charge(unused_rows.len())?;
        let done = pivots.len();
        choose_pivots(matrix, word, &mut unused_rows, &mut pivots);
        let batch = &pivots[done..];
        if matrix.height() < MIN_ROWS_FOR_TABLES || batch.len() < TABLE_BITS {
            for &pivot in batch {
                meter.charge(matrix.word_count())?;
                exchange(matrix, pivot);
            }
        } else {
            let tables =
                tables.get_or_insert_with(|| BitMatrix::zeros(TABLES * TABLE_ROWS, matrix.row_words() * WORD_BITS));
            exchange_batch(matrix, batch, tables, meter)?;
        }
    }
    Ok(pivots)
}

/// Makes one exchange.
#[multiversion(targets("x86_64+avx2"))]
pub fn exchange(matrix: &mut BitMatrix, pivot: Pivot) {
    let mut addend = matrix[pivot.row].to_vec();
    addend.flip(pivot.column);
    for (index, row) in matrix.rows_mut().enumerate() {
        if row.bit(pivot.column) && index != pivot.row {
            row.add(&addend);
        }
    }
}

/// Moves from `unused_rows` to `pivots` the rows that can be exchanged, in order, with the columns of one `word`.
fn choose_pivots(matrix: &BitMatrix, word: usize, unused_rows: &mut Vec<usize>, pivots: &mut Vec<Pivot>) {
    let mut by_lowest_one = [0; WORD_BITS];
    let mut taken: Word = 0;
    unused_rows.retain(|&row| {
        if taken == Word::MAX {
            return true;
        }
        let mut rest = matrix[row][word];
        while rest & taken != 0 {
            rest ^= by_lowest_one[(rest & taken).trailing_zeros() as usize];
        }
        if rest != 0 {
            let place = rest.trailing_zeros() as usize;
            by_lowest_one[place] = rest;
            taken |= 1 << place;
            pivots.push(Pivot { row, column: word * WORD_BITS + place });
        }
        rest == 0
    });
}

/// Makes exchanges whose columns lie in one word, by the method of the Four Russians.
///
/// Once the pivot rows have been exchanged among themselves, that word of any other row says which of them to add to
/// it. Each byte of the word looks up the sum of its eight in a table.
fn exchange_batch(
    matrix: &mut BitMatrix,
    batch: &[Pivot],
    tables: &mut BitMatrix,
    meter: &Meter<'_>,
) -> Result<(), Spent> {
    let mut pivot_rows = matrix.select(batch.iter().map(|pivot| pivot.row));
    for (row, &pivot) in batch.iter().enumerate() {
        exchange(&mut pivot_rows, Pivot { row, ..pivot });
    }
    let mut addends = BitMatrix::zeros(WORD_BITS, matrix.row_words() * WORD_BITS);
    for (pivot, row) in batch.iter().zip(pivot_rows.rows()) {
        let addend = &mut addends[pivot.column % WORD_BITS];
        addend.copy_from_slice(row);
        addend.flip(pivot.column);
    }
    tabulate(&addends, tables);
    add_from_tables(matrix, batch[0].column / WORD_BITS, tables, meter)?;
    for (pivot, row) in batch.iter().zip(pivot_rows.rows()) {
        matrix[pivot.row].copy_from_slice(row);
    }
    Ok(())
}

/// Fills each table with every sum of its eight `addends`.
#[multiversion(targets("x86_64+avx2"))]
fn tabulate(addends: &BitMatrix, tables: &mut BitMatrix) {
    for table in 0..TABLES {
        for byte in 1..TABLE_ROWS {
            let (sum, without_lowest) =
                tables.row_and_earlier(table * TABLE_ROWS + byte, table * TABLE_ROWS + (byte & (byte - 1)));
            let lowest = &addends[table * TABLE_BITS + byte.trailing_zeros() as usize];
            for ((sum, rest), lowest) in sum.iter_mut().zip(without_lowest).zip(lowest) {
                *sum = rest ^ lowest;
            }
        }
    }
}

/// Adds to each row the sums that the bytes of its `word` look up.
#[multiversion(targets("x86_64+avx2"))]
fn add_from_tables(matrix: &mut BitMatrix, word: usize, tables: &BitMatrix, meter: &Meter) -> Result<(), Spent> {
    for row in matrix.rows_mut().filter(|row| row[word] != 0) {
        meter.charge(row.len())?;
        let mut sums: [&[Word]; TABLES] = [&[]; TABLES];
        for (table, byte) in row[word].to_le_bytes().into_iter().enumerate() {
            sums[table] = &tables[table * TABLE_ROWS + usize::from(byte)][..row.len()];
        }
        for index in 0..row.len() {
            row[index] ^= sums.iter().fold(0, |total, sum| total ^ sum[index]);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::tests::{at_random, random};
    use super::*;
    use crate::solver::Budget;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn batches_agree_with_single_exchanges(
            height in prop::sample::select(vec![1, 63, 64, 65, 191, 192, 193, 257]),
            width in prop::sample::select(vec![1, 7, 8, 63, 64, 65, 128, 200, 257, 1025]),
            one_in in prop::sample::select(vec![2, 20, 200]),
            seed: u64,
        ) {
            let mut random = random(seed);
            let mut single = BitMatrix::zeros(height, width);
            for row in single.rows_mut() {
                for column in at_random(0..width, one_in, &mut random) { row.flip(column); }
            }
            let mut batched = single.clone();
            let pivots = eliminate(&mut batched, &Meter::new(Budget::unlimited())).unwrap();
            for &pivot in &pivots {
                prop_assert!(single[pivot.row].bit(pivot.column));
                exchange(&mut single, pivot);
            }
            prop_assert_eq!(&batched, &single);
            for row in (0..height).filter(|&row| pivots.iter().all(|pivot| pivot.row != row)) {
                prop_assert!(single[row].ones().all(|column| pivots.iter().any(|pivot| pivot.column == column)));
            }
        }
    }
}
