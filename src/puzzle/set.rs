//! Sets of cells or buttons, which are also the vectors of GF(2).

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitOrAssign, BitXorAssign};

use smallvec::{SmallVec, smallvec};

use super::{Button, Cell, Id};

/// A set of cells.
pub type CellSet = Set<Cell>;
/// A set of buttons.
pub type ButtonSet = Set<Button>;

const WORD_BITS: usize = usize::BITS as usize;

/// Two words hold a hundred eggs, so the usual boards and machines allocate nothing.
type Words = SmallVec<[usize; 2]>;

/// A subset of the first so many cells or buttons, one bit each.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Set<I> {
    capacity: usize,
    /// Lowest bit first. The unused tail is zero.
    words: Words,
    member: PhantomData<I>,
}

impl<I: Id> Set<I> {
    /// The set with none of `capacity` possible members.
    #[inline]
    pub(crate) fn empty(capacity: usize) -> Self {
        Self::from_words(capacity, smallvec![0; capacity.div_ceil(WORD_BITS)])
    }

    /// The set with all `capacity` possible members.
    pub(crate) fn full(capacity: usize) -> Self {
        let mut words: Words = smallvec![usize::MAX; capacity / WORD_BITS];
        if !capacity.is_multiple_of(WORD_BITS) {
            words.push((1 << (capacity % WORD_BITS)) - 1);
        }
        Self::from_words(capacity, words)
    }

    /// The set of `members`.
    ///
    /// # Panics
    /// If a member is not below `capacity`.
    pub(crate) fn of(capacity: usize, members: impl IntoIterator<Item = I>) -> Self {
        let mut set = Self::empty(capacity);
        for member in members {
            set.insert(member);
        }
        set
    }

    /// The places of the `items` that meet `condition`.
    #[inline]
    pub(crate) fn matching<T>(items: &[T], condition: impl Fn(&T) -> bool) -> Self {
        let word_of = |items: &[T]| items.iter().rfold(0, |word, item| word << 1 | usize::from(condition(item)));
        let words = match items.len() {
            1..=WORD_BITS => Words::from_buf_and_len([word_of(items), 0], 1),
            _ => items.chunks(WORD_BITS).map(word_of).collect(),
        };
        Self::from_words(items.len(), words)
    }

    #[inline]
    fn from_words(capacity: usize, words: Words) -> Self {
        Self { capacity, words, member: PhantomData }
    }

    /// The members as words, lowest bit first, with a zero tail.
    pub(crate) fn words(&self) -> &[usize] {
        &self.words
    }

    fn word_pairs<'a>(&'a mut self, other: &'a Self) -> impl Iterator<Item = (&'a mut usize, &'a usize)> {
        assert_eq!(self.capacity, other.capacity, "the sets belong to different puzzles");
        self.words.iter_mut().zip(other.words())
    }

    /// The word that `member` is in, and its bit there.
    #[inline]
    fn place_of(&mut self, member: I) -> (&mut usize, usize) {
        assert!(member.index() < self.capacity, "the member belongs to a different puzzle");
        (&mut self.words[member.index() / WORD_BITS], 1 << (member.index() % WORD_BITS))
    }

    /// How many members the set could have.
    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    /// How many members the set has.
    pub fn count(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no members.
    pub fn is_empty(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    /// Whether `member` is in the set.
    #[inline]
    pub fn contains(&self, member: I) -> bool {
        self.words.get(member.index() / WORD_BITS).is_some_and(|word| word >> (member.index() % WORD_BITS) & 1 == 1)
    }

    /// Whether the two sets have a member in common.
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.words().iter().zip(other.words()).any(|(ours, theirs)| ours & theirs != 0)
    }

    /// Adds `member`, which must be below the capacity.
    #[inline]
    pub(crate) fn insert(&mut self, member: I) {
        let (word, bit) = self.place_of(member);
        *word |= bit;
    }

    /// Takes out `member`, which must be below the capacity.
    #[inline]
    pub(crate) fn remove(&mut self, member: I) {
        let (word, bit) = self.place_of(member);
        *word &= !bit;
    }

    /// Adds `member` if it is absent and takes it out if it is present. It must be below the capacity.
    #[inline]
    pub(crate) fn flip(&mut self, member: I) {
        let (word, bit) = self.place_of(member);
        *word ^= bit;
    }

    /// The members, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = I> + '_ {
        // Unlike a `flat_map`, this makes a `for` as quick as two nested loops.
        let mut words = self.words.iter().enumerate();
        let (mut place, mut left) = (0, 0usize);
        std::iter::from_fn(move || {
            while left == 0 {
                (place, left) = words.next().map(|(place, &word)| (place, word))?;
            }
            let member = I::new(place * WORD_BITS + left.trailing_zeros() as usize);
            left &= left - 1;
            Some(member)
        })
    }
}

/// Addition over GF(2): keeps the members that are in exactly one of two sets of equal capacity.
impl<I: Id> BitXorAssign<&Self> for Set<I> {
    fn bitxor_assign(&mut self, other: &Self) {
        for (ours, theirs) in self.word_pairs(other) {
            *ours ^= theirs;
        }
    }
}

/// Adds the members of a set of equal capacity.
impl<I: Id> BitOrAssign<&Self> for Set<I> {
    fn bitor_assign(&mut self, other: &Self) {
        for (ours, theirs) in self.word_pairs(other) {
            *ours |= theirs;
        }
    }
}

impl<I: Id> fmt::Debug for Set<I> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter().map(Id::index)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tail_of_the_last_word_never_counts() {
        for capacity in [0, 1, 63, 64, 65, 128, 65_536] {
            let mut full = CellSet::full(capacity);
            assert_eq!((full.count(), full.iter().count()), (capacity, capacity));
            full ^= &CellSet::of(capacity, (0..capacity).map(Cell::new));
            assert_eq!(full, CellSet::empty(capacity));
        }
    }
}
