//! Sets of cells or buttons, which are also the vectors of GF(2).

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{BitOrAssign, BitXorAssign};

use bitvec::prelude::{BitVec, Lsb0};

use super::{Button, Cell, Id};

/// A set of cells.
pub type CellSet = Set<Cell>;
/// A set of buttons.
pub type ButtonSet = Set<Button>;

/// A subset of the first [`capacity`](Self::capacity) cells or buttons, one bit each.
///
/// The bits start at the first word and the unused tail is zero. That makes it safe to work on whole words, which is
/// some fifty times faster than `BitVec`'s own operators.
#[derive(Clone)]
pub struct Set<I> {
    bits: BitVec<usize, Lsb0>,
    member: PhantomData<I>,
}

impl<I: Id> Set<I> {
    /// The set with none of `capacity` possible members.
    pub fn empty(capacity: usize) -> Self {
        Self::from_words(capacity, vec![0; capacity.div_ceil(usize::BITS as usize)])
    }

    /// The set with all `capacity` possible members.
    pub fn full(capacity: usize) -> Self {
        Self::from_words(capacity, vec![usize::MAX; capacity.div_ceil(usize::BITS as usize)])
    }

    /// The set of `members`.
    ///
    /// # Panics
    /// If a member is not below `capacity`.
    pub fn of(capacity: usize, members: impl IntoIterator<Item = I>) -> Self {
        let mut set = Self::empty(capacity);
        members.into_iter().for_each(|member| set.insert(member));
        set
    }

    /// The places of the `items` that meet `condition`.
    #[inline]
    pub(crate) fn matching<T>(items: &[T], condition: impl Fn(&T) -> bool) -> Self {
        let word_of = |items: &[T]| items.iter().rfold(0, |word, item| word << 1 | usize::from(condition(item)));
        Self::from_words(items.len(), items.chunks(usize::BITS as usize).map(word_of).collect())
    }

    /// The first `capacity` bits of `words`, lowest bit first. There must be no word to spare.
    pub(crate) fn from_words(capacity: usize, mut words: Vec<usize>) -> Self {
        let tail = capacity % usize::BITS as usize;
        if let Some(last) = words.last_mut().filter(|_| tail > 0) {
            *last &= (1 << tail) - 1;
        }
        let mut bits = BitVec::from_vec(words);
        bits.truncate(capacity);
        Self { bits, member: PhantomData }
    }

    /// The members as words, lowest bit first, with a zero tail.
    pub(crate) fn words(&self) -> &[usize] {
        self.bits.as_raw_slice()
    }

    fn word_pairs<'a>(&'a mut self, other: &'a Self) -> impl Iterator<Item = (&'a mut usize, &'a usize)> {
        assert_eq!(self.capacity(), other.capacity(), "the sets belong to different puzzles");
        self.bits.as_raw_mut_slice().iter_mut().zip(other.words())
    }

    /// How many members the set could have.
    pub fn capacity(&self) -> usize {
        self.bits.len()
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
        self.bits.get(member.index()).is_some_and(|bit| *bit)
    }

    /// Whether the two sets have a member in common.
    pub fn meets(&self, other: &Self) -> bool {
        self.words().iter().zip(other.words()).any(|(ours, theirs)| ours & theirs != 0)
    }

    /// Adds `member`, which must be below the capacity.
    #[inline]
    pub fn insert(&mut self, member: I) {
        self.bits.set(member.index(), true);
    }

    /// Takes out `member`, which must be below the capacity.
    #[inline]
    pub fn remove(&mut self, member: I) {
        self.bits.set(member.index(), false);
    }

    /// Adds `member` if it is absent and takes it out if it is present. It must be below the capacity.
    #[inline]
    pub fn flip(&mut self, member: I) {
        let present = self.bits[member.index()];
        self.bits.set(member.index(), !present);
    }

    /// The members, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = I> + '_ {
        self.words().iter().enumerate().flat_map(|(place, &word)| {
            let remaining = std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
            remaining
                .take_while(|&word| word != 0)
                .map(move |word| I::new(place * usize::BITS as usize + word.trailing_zeros() as usize))
        })
    }
}

/// Addition over GF(2): keeps the members that are in exactly one of two sets of equal capacity.
impl<I: Id> BitXorAssign<&Self> for Set<I> {
    fn bitxor_assign(&mut self, other: &Self) {
        self.word_pairs(other).for_each(|(ours, theirs)| *ours ^= theirs);
    }
}

/// Adds the members of a set of equal capacity.
impl<I: Id> BitOrAssign<&Self> for Set<I> {
    fn bitor_assign(&mut self, other: &Self) {
        self.word_pairs(other).for_each(|(ours, theirs)| *ours |= theirs);
    }
}

impl<I: Id> PartialEq for Set<I> {
    fn eq(&self, other: &Self) -> bool {
        self.capacity() == other.capacity() && self.words() == other.words()
    }
}

impl<I: Id> Eq for Set<I> {}

impl<I: Id> Hash for Set<I> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.words().hash(state);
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
