//! Rows and matrices of bits, packed lowest bit first. Bits past the last column are always zero.

use std::ops::{Index, IndexMut};

/// The unit in which bits are stored and added.
pub type Word = u64;
pub const WORD_BITS: usize = Word::BITS as usize;

/// A row of `length` zeros.
pub fn zeros(length: usize) -> Vec<Word> {
    vec![0; length.div_ceil(WORD_BITS)]
}

/// A row of `length` bits with ones at `places`.
pub fn row_of(length: usize, places: impl IntoIterator<Item = usize>) -> Vec<Word> {
    let mut row = zeros(length);
    for place in places {
        row.flip(place);
    }
    row
}

/// The places of the ones in `word`, lowest first.
#[inline]
pub fn ones_of(mut word: Word) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// Words seen as a vector over GF(2).
pub trait BitRow {
    fn bit(&self, place: usize) -> bool;
    fn flip(&mut self, place: usize);
    fn add(&mut self, other: &Self);
    /// How many ones there are.
    fn weight(&self) -> usize;
    /// The weight of the sum of two rows.
    fn distance(&self, other: &Self) -> usize;
    /// The places of the ones, lowest first.
    fn ones(&self) -> impl Iterator<Item = usize>;
}

// The loops are inlined so that they are compiled for the instruction set that their caller chose.
impl BitRow for [Word] {
    #[inline]
    fn bit(&self, place: usize) -> bool {
        self[place / WORD_BITS] >> (place % WORD_BITS) & 1 == 1
    }

    #[inline]
    fn flip(&mut self, place: usize) {
        self[place / WORD_BITS] ^= 1 << (place % WORD_BITS);
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (ours, theirs) in self.iter_mut().zip(other) {
            *ours ^= theirs;
        }
    }

    #[inline(always)]
    fn weight(&self) -> usize {
        self.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    fn distance(&self, other: &Self) -> usize {
        self.iter().zip(other).map(|(ours, theirs)| (ours ^ theirs).count_ones() as usize).sum()
    }

    #[inline]
    fn ones(&self) -> impl Iterator<Item = usize> {
        // Unlike a `flat_map`, this makes a `for` as quick as two nested loops.
        let mut words = self.iter().enumerate();
        let mut first_place = 0;
        let mut ones = ones_of(0);
        std::iter::from_fn(move || {
            loop {
                if let Some(place) = ones.next() {
                    return Some(first_place + place);
                }
                let (index, &word) = words.next()?;
                first_place = index * WORD_BITS;
                ones = ones_of(word);
            }
        })
    }
}

/// Rows of equal length, laid end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitMatrix {
    words: Vec<Word>,
    height: usize,
    row_words: usize,
}

impl BitMatrix {
    pub fn zeros(height: usize, width: usize) -> Self {
        let row_words = width.div_ceil(WORD_BITS);
        Self { words: vec![0; height * row_words], height, row_words }
    }

    /// A copy of the rows with these numbers.
    pub fn select(&self, rows: impl ExactSizeIterator<Item = usize>) -> Self {
        let height = rows.len();
        let mut words = Vec::with_capacity(height * self.row_words);
        for row in rows {
            words.extend_from_slice(&self[row]);
        }
        Self { words, height, ..*self }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn row_words(&self) -> usize {
        self.row_words
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    #[inline]
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Word]> {
        (0..self.height).map(|row| &self[row])
    }

    /// Every row, unless the rows are empty.
    #[inline]
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Word]> {
        self.words.chunks_exact_mut(self.row_words.max(1))
    }

    /// One row to change, and an earlier one to read.
    #[inline]
    pub fn row_and_earlier(&mut self, row: usize, earlier: usize) -> (&mut [Word], &[Word]) {
        let (before, rest) = self.words.split_at_mut(row * self.row_words);
        (&mut rest[..self.row_words], &before[earlier * self.row_words..][..self.row_words])
    }

    /// Overwrites up to 64 rows from `first` on, given their `columns`: bit `i` of each goes to row `first + i`.
    pub fn set_columns(&mut self, first: usize, mut columns: impl Iterator<Item = Word>) {
        for index in 0..self.row_words {
            let block = transposed(columns.by_ref());
            for (row, word) in (first..self.height).zip(block) {
                self[row][index] = word;
            }
        }
    }

    /// The columns of up to 64 `rows`, with zero columns up to a whole word: bit `i` of each comes from `rows[i]`.
    pub fn columns(&self, rows: &[usize]) -> impl Iterator<Item = Word> {
        (0..self.row_words).flat_map(move |index| transposed(rows.iter().map(|&row| self[row][index])))
    }
}

impl Index<usize> for BitMatrix {
    type Output = [Word];

    #[inline]
    fn index(&self, row: usize) -> &[Word] {
        &self.words[row * self.row_words..][..self.row_words]
    }
}

impl IndexMut<usize> for BitMatrix {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [Word] {
        &mut self.words[row * self.row_words..][..self.row_words]
    }
}

/// The transpose of the next 64 `words`, padded with zeros. It swaps the off-diagonal quarters of the whole square,
/// then of each quarter, and so on down to single bits.
fn transposed(words: impl Iterator<Item = Word>) -> [Word; WORD_BITS] {
    let mut block = [0; WORD_BITS];
    for (slot, word) in block.iter_mut().zip(words) {
        *slot = word;
    }
    swap_quarters::<32>(&mut block);
    swap_quarters::<16>(&mut block);
    swap_quarters::<8>(&mut block);
    swap_quarters::<4>(&mut block);
    swap_quarters::<2>(&mut block);
    swap_quarters::<1>(&mut block);
    block
}

#[inline]
fn swap_quarters<const SIDE: usize>(block: &mut [Word; WORD_BITS]) {
    let low_halves = Word::MAX / ((1 << SIDE) + 1);
    for square in block.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> SIDE ^ *lower) & low_halves;
            *upper ^= difference << SIDE;
            *lower ^= difference;
        }
    }
}
