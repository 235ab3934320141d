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

use super::bits::{Matrix, Row, WORD_BITS, Word};
use super::meter::{Meter, Spent};

/// With fewer rows than this, building tables costs more than it saves.
const MIN_ROWS_FOR_TABLES: usize = 192;
/// The words of a row that the tables cover at a time, which keeps them within a second-level cache.
const STRIP_WORDS: usize = 16;
/// The pivots that share a table.
const TABLE_BITS: usize = 8;

/// Where an exchange takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pivot {
    pub row: usize,
    pub column: usize,
}

/// Makes as many exchanges as possible with no row or column used twice. Their number is the rank.
pub fn eliminate(matrix: &mut Matrix, meter: &mut Meter<'_>) -> Result<Vec<Pivot>, Spent> {
    let mut pivots = Vec::with_capacity(matrix.height());
    let mut unused_rows: Vec<usize> = (0..matrix.height()).collect();
    let mut tables = Vec::new();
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
            exchange_batch(matrix, batch, &mut tables, meter)?;
        }
    }
    Ok(pivots)
}

/// Makes one exchange.
#[multiversion(targets("x86_64+avx2"))]
pub fn exchange(matrix: &mut Matrix, pivot: Pivot) {
    let mut addend = matrix[pivot.row].to_vec();
    addend.flip(pivot.column);
    for (index, row) in matrix.rows_mut().enumerate() {
        if row.bit(pivot.column) && index != pivot.row {
            row.add(&addend);
        }
    }
}

/// Moves from `unused_rows` to `pivots` the rows that can be exchanged, in order, with the columns of one `word`.
fn choose_pivots(matrix: &Matrix, word: usize, unused_rows: &mut Vec<usize>, pivots: &mut Vec<Pivot>) {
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

/// Part of a row, aligned to cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Strip([Word; STRIP_WORDS]);

/// Every sum of eight strips.
type Table = [Strip; 1 << TABLE_BITS];

/// Makes exchanges whose columns lie in one word, by the method of the Four Russians.
///
/// Once the pivot rows have been exchanged among themselves, that word of any other row says which of them to add to
/// it. Each byte of the word looks up the sum of its eight in a table.
fn exchange_batch(
    matrix: &mut Matrix,
    batch: &[Pivot],
    tables: &mut Vec<Table>,
    meter: &mut Meter<'_>,
) -> Result<(), Spent> {
    let mut pivot_rows = matrix.select(batch.iter().map(|pivot| pivot.row));
    for (row, &pivot) in batch.iter().enumerate() {
        exchange(&mut pivot_rows, Pivot { row, ..pivot });
    }

    let word = batch[0].column / WORD_BITS;
    let mut selectors: Vec<Word> = matrix.rows().map(|row| row[word]).collect();
    let mut addends = Matrix::zeros(WORD_BITS, matrix.row_words() * WORD_BITS);
    for (pivot, row) in batch.iter().zip(pivot_rows.rows()) {
        matrix[pivot.row].copy_from_slice(row);
        selectors[pivot.row] = 0;
        let addend = &mut addends[pivot.column % WORD_BITS];
        addend.copy_from_slice(row);
        addend.flip(pivot.column);
    }

    tables.resize_with(WORD_BITS / TABLE_BITS, || [Strip::default(); _]);
    for start in (0..matrix.row_words()).step_by(STRIP_WORDS) {
        meter.charge(matrix.height() * STRIP_WORDS)?;
        add_selected(matrix, start, &selectors, &addends, tables);
    }
    Ok(())
}

/// Adds to each row the `addends` that its selector picks, within the strip that begins at word `start`.
#[multiversion(targets("x86_64+avx2"))]
fn add_selected(matrix: &mut Matrix, start: usize, selectors: &[Word], addends: &Matrix, tables: &mut [Table]) {
    for (byte, table) in tables.iter_mut().enumerate() {
        for bit in 0..TABLE_BITS {
            let mut addend = Strip::default();
            addend.0.add(&addends[byte * TABLE_BITS + bit][start..]);
            let (without, with) = table.split_at_mut(1 << bit);
            for (with, without) in with.iter_mut().zip(without) {
                *with = *without;
                with.0.add(&addend.0);
            }
        }
    }
    for (row, &selector) in matrix.rows_mut().zip(selectors).filter(|&(_, &selector)| selector != 0) {
        let mut sum = Strip::default();
        for (table, byte) in tables[..WORD_BITS / TABLE_BITS].iter().zip(selector.to_le_bytes()) {
            sum.0.add(&table[usize::from(byte)].0);
        }
        match row[start..].first_chunk_mut::<STRIP_WORDS>() {
            Some(whole) => whole.add(&sum.0),
            None => row[start..].add(&sum.0),
        }
    }
}
