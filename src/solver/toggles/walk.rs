//! The plainest search: every sum of a few rows in Gray-code order, so that each costs one addition.

use multiversion::multiversion;

use super::bits::{BitMatrix, BitRow, Word};

/// Which of a few `rows` to add to `origin` for the lightest sum, as a bit for each. A row used weighs `row_cost` more.
#[multiversion(targets("x86_64+avx2+popcnt"))]
pub fn lightest_sum(origin: &[Word], rows: &BitMatrix, row_cost: usize) -> Word {
    let mut sum = origin.to_vec();
    let mut choice: Word = 0;
    let mut lightest = (sum.weight(), choice);
    for row in gray_code(rows.height()) {
        sum.add(&rows[row]);
        choice ^= 1 << row;
        lightest = lightest.min((sum.weight() + row_cost * choice.count_ones() as usize, choice));
    }
    lightest.1
}

/// Which of so many bits to flip, one after another, to pass through all their values but zero.
#[inline]
pub fn gray_code(bits: usize) -> impl Iterator<Item = usize> {
    (1..1usize << bits).map(|step| step.trailing_zeros() as usize)
}
