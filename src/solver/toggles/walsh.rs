//! Weighs every solution in a space at a fraction of a cycle each, by the Walsh-Hadamard transform.
//!
//! A *choice* y says which of the space's directions are added to its origin. Each button has a *pattern* p, the
//! directions that change it, and a sign s, which is -1 if the origin presses it. Then
//!
//! ```text
//! score(y) = buttons left alone - buttons pressed = Σ s · (-1)^(p·y)
//! ```
//!
//! and that is the transform of the signs summed by pattern. The bits of a choice fall in three groups. The lowest
//! four pick a lane of a vector, and the next pick a row of a table that fits the cache. The rest pick a *block*:
//! fixing them only changes signs, so each block fills the table afresh and transforms it, with no work across lanes.

use std::ops::{Add, Sub};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use multiversion::multiversion;

use super::bits::Word;

const LANE_BITS: usize = 4;
const LANES: usize = 1 << LANE_BITS;
/// A pass of the transform combines eight rows, which fit in registers.
const PASS_BITS: usize = 3;
const RADIX: usize = 1 << PASS_BITS;
/// The bits of a choice that pick a row of the table, for few buttons and for many.
const ROW_BITS: [usize; 2] = [9, 12];
/// From this many buttons on, filling the smaller table would take longer than transforming it.
const MANY_BUTTONS: usize = 1024;
/// A space of no more dimensions than this is not worth a thread.
const MAX_SERIAL_DIMENSION: usize = 22;

/// A choice of directions, and how many buttons it presses. Lighter ones sort first, and then lower ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub weight: usize,
    pub choice: Word,
}

/// What one button adds to the table.
struct Term {
    block_pattern: Word,
    row: u16,
    /// The pattern among the lanes, doubled, plus one if the origin presses the button.
    signs: u8,
}

/// A space of fewer than 64 dimensions, ready to be weighed.
pub struct Space {
    terms: Vec<Term>,
    dimension: usize,
    row_bits: usize,
}

impl Space {
    /// The space with these `buttons`: the pattern of each, and whether the origin presses it.
    pub fn new(dimension: usize, buttons: impl Iterator<Item = (Word, bool)>) -> Self {
        let buttons: Vec<_> = buttons.collect();
        let row_bits = ROW_BITS[usize::from(buttons.len() >= MANY_BUTTONS)]
            .min(dimension.saturating_sub(LANE_BITS).max(1).next_multiple_of(PASS_BITS));
        let terms = buttons.into_iter().map(|(pattern, is_pressed)| Term {
            block_pattern: pattern >> (LANE_BITS + row_bits),
            row: ((pattern >> LANE_BITS) % (1 << row_bits)) as u16,
            signs: (pattern % LANES as Word) as u8 * 2 + u8::from(is_pressed),
        });
        Self { terms: terms.collect(), dimension, row_bits }
    }

    /// Looks for choices lighter than `limit`, on every core if there are many, and tells `found` of each improvement.
    /// It asks `must_stop` between blocks, and returns whether it got through them all.
    ///
    /// Blocks are begun in order and always finished, so of equally light choices the lowest is found last, whatever
    /// the timing of the threads.
    pub fn search(
        &self,
        limit: usize,
        found: impl FnMut(Candidate) + Send,
        must_stop: impl Fn() -> bool + Sync,
    ) -> bool {
        let blocks: Word = 1 << self.dimension.saturating_sub(LANE_BITS + self.row_bits);
        let next_block = AtomicU64::new(0);
        let best = Mutex::new((Candidate { weight: limit, choice: 0 }, found));
        let work = || {
            let mut limit = limit;
            let mut table = Table::new(self);
            while let block = next_block.fetch_add(1, Ordering::Relaxed)
                && block < blocks
            {
                if let Some(candidate) = table.lightest(self, block, limit) {
                    limit = candidate.weight;
                    let (best, found) = &mut *best.lock().expect("no other thread has panicked");
                    if candidate < *best {
                        *best = candidate;
                        found(candidate);
                    }
                }
                if must_stop() {
                    break;
                }
            }
        };
        let threads = match self.dimension {
            ..=MAX_SERIAL_DIMENSION => 1,
            _ => thread::available_parallelism().map_or(1, usize::from),
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others take its share.
            (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
            work();
        });
        next_block.into_inner() >= blocks
    }
}

/// An integer that holds plus or minus the number of buttons.
trait Score: Copy + Ord + From<i8> + Into<i64> + Add<Output = Self> + Sub<Output = Self> {}
impl Score for i16 {}
impl Score for i32 {}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes<S>([S; LANES]);

impl<S: Score> Lanes<S> {
    #[inline(always)]
    fn zero() -> Self {
        Self([S::from(0); LANES])
    }

    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(S, S) -> S) -> Self {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

/// One thread's scores for a block, in the narrowest integers that hold them.
enum Table {
    Narrow(Vec<Lanes<i16>>),
    Wide(Vec<Lanes<i32>>),
}

impl Table {
    fn new(space: &Space) -> Self {
        match i16::try_from(space.terms.len()) {
            Ok(_) => Self::Narrow(vec![Lanes::zero(); 1 << space.row_bits]),
            Err(_) => Self::Wide(vec![Lanes::zero(); 1 << space.row_bits]),
        }
    }

    /// The first of the lightest choices in `block`, if it is lighter than `limit`.
    fn lightest(&mut self, space: &Space, block: Word, limit: usize) -> Option<Candidate> {
        match self {
            Self::Narrow(rows) => lightest_in_block(&space.terms, rows, block, limit),
            Self::Wide(rows) => lightest_in_block(&space.terms, rows, block, limit),
        }
    }
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn lightest_in_block<S: Score>(terms: &[Term], rows: &mut [Lanes<S>], block: Word, limit: usize) -> Option<Candidate> {
    let signs: [Lanes<S>; 2 * LANES] = std::array::from_fn(|signs| {
        Lanes(std::array::from_fn(|lane| S::from(1 - 2 * ((signs & (2 * lane + 1)).count_ones() % 2) as i8)))
    });
    rows.fill(Lanes::zero());
    for term in terms {
        let is_negated = (term.block_pattern & block).count_ones() as usize % 2;
        let row = &mut rows[usize::from(term.row)];
        *row = row.combine(signs[(usize::from(term.signs) ^ is_negated) % signs.len()], S::add);
    }

    let mut stride = 1;
    while stride < rows.len() {
        for group in rows.chunks_exact_mut(stride * RADIX) {
            for first in 0..stride {
                let mut eight = [Lanes::zero(); RADIX];
                (0..RADIX).for_each(|index| eight[index] = group[first + index * stride]);
                butterflies(&mut eight);
                (0..RADIX).for_each(|index| group[first + index * stride] = eight[index]);
            }
        }
        stride *= RADIX;
    }

    let highest = rows.iter().fold(rows[0], |highest, &row| highest.combine(row, S::max)).0.into_iter().max()?;
    let weight = (terms.len() as i64 - highest.into()) as usize / 2;
    if weight >= limit {
        return None;
    }
    let place = rows.iter().flat_map(|row| row.0).position(|score| score == highest)?;
    Some(Candidate { weight, choice: block * (rows.len() * LANES) as Word + place as Word })
}

/// The transform of eight rows.
#[inline(always)]
fn butterflies<S: Score>(rows: &mut [Lanes<S>; RADIX]) {
    for gap in [1, 2, 4] {
        for low in 0..RADIX {
            if low & gap == 0 {
                let (first, second) = (rows[low], rows[low + gap]);
                rows[low] = first.combine(second, S::add);
                rows[low + gap] = first.combine(second, S::sub);
            }
        }
    }
}
