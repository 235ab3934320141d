//! The table that is transformed: rows of vector lanes, the terms that fill them, and the passes over them.

use std::ops::{Add, Sub};

use crate::solver::toggles::bits::Word;

const LANE_BITS: usize = 4;
pub const LANES: usize = 1 << LANE_BITS;
/// A pass of the transform combines eight rows, which fit in registers.
pub const RADIX: usize = 8;
/// The table takes four passes.
pub const ROWS: usize = RADIX.pow(4);

/// What one button adds to the table.
pub struct Term {
    block_pattern: Word,
    row: u16,
    /// The pattern among the lanes, doubled, plus one if the origin presses the button.
    signs: u8,
}

impl Term {
    /// For a table of so many `rows`.
    pub fn new(pattern: Word, is_pressed: bool, rows: usize) -> Self {
        Self {
            block_pattern: pattern / (LANES * rows) as Word,
            row: ((pattern >> LANE_BITS) % rows as Word) as u16,
            signs: (pattern % LANES as Word) as u8 * 2 + u8::from(is_pressed),
        }
    }
}

/// An integer that holds plus or minus the number of buttons.
pub trait Score: Copy + Ord + From<i8> + Into<i64> + Add<Output = Self> + Sub<Output = Self> {
    const MIN: Self;
}

impl Score for i16 {
    const MIN: Self = Self::MIN;
}

impl Score for i32 {
    const MIN: Self = Self::MIN;
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Lanes<S>(pub [S; LANES]);

impl<S: Score> Lanes<S> {
    #[inline(always)]
    pub fn zero() -> Self {
        Self([S::from(0); LANES])
    }

    #[inline(always)]
    pub fn combine(mut self, other: Self, operation: impl Fn(S, S) -> S) -> Self {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

/// One thread's working memory.
pub struct Table<S> {
    /// The value in each lane of every possible [`Term::signs`].
    pub signs: [Lanes<S>; 2 * LANES],
    pub rows: Vec<Lanes<S>>,
}

impl<S: Score> Table<S> {
    pub fn new() -> Self {
        let sign = |signs: usize, lane: usize| S::from([1, -1][(signs & (2 * lane + 1)).count_ones() as usize % 2]);
        Self {
            signs: std::array::from_fn(|signs| Lanes(std::array::from_fn(|lane| sign(signs, lane)))),
            rows: vec![Lanes::zero(); ROWS],
        }
    }
}

/// Adds the `terms` to `rows`, with the signs that they have in `block`.
#[inline(always)]
pub fn add_terms<S: Score>(rows: &mut [Lanes<S>], terms: &[Term], signs: &[Lanes<S>; 2 * LANES], block: Word) {
    for term in terms {
        let is_negated = (term.block_pattern & block).count_ones() as usize % 2;
        let row = &mut rows[usize::from(term.row) % rows.len()];
        *row = row.combine(signs[(usize::from(term.signs) ^ is_negated) % signs.len()], S::add);
    }
}

#[inline(always)]
pub fn store<S>(row: &mut Lanes<S>, scores: Lanes<S>) {
    *row = scores;
}

/// Transforms each eight rows that lie `stride` apart, and hands every row with its new value to `finish`.
#[inline(always)]
pub fn pass<S: Score>(rows: &mut [Lanes<S>], stride: usize, mut finish: impl FnMut(&mut Lanes<S>, Lanes<S>)) {
    for group in rows.chunks_exact_mut(RADIX * stride) {
        for first in 0..stride {
            let mut eight = [Lanes::zero(); RADIX];
            for index in 0..RADIX {
                eight[index] = group[first + index * stride];
            }
            let eight = transformed(eight);
            for index in 0..RADIX {
                finish(&mut group[first + index * stride], eight[index]);
            }
        }
    }
}

#[inline(always)]
pub fn transformed<S: Score>(rows: [Lanes<S>; RADIX]) -> [Lanes<S>; RADIX] {
    butterflies(butterflies(butterflies(rows)))
}

/// The sums of neighbours, then their differences. Three rounds of this transform eight rows.
#[inline(always)]
fn butterflies<S: Score>(rows: [Lanes<S>; RADIX]) -> [Lanes<S>; RADIX] {
    let mut result = rows;
    for pair in 0..RADIX / 2 {
        result[pair] = rows[2 * pair].combine(rows[2 * pair + 1], S::add);
        result[pair + RADIX / 2] = rows[2 * pair].combine(rows[2 * pair + 1], S::sub);
    }
    result
}
