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
const RADIX: usize = 8;
/// The table takes four passes.
const ROWS: usize = RADIX.pow(4);
/// The dimensions of a block. A smaller space costs as much.
const BLOCK_BITS: usize = (LANES * ROWS).ilog2() as usize;
/// A space of no more dimensions than this is not worth a thread.
const MAX_SERIAL_DIMENSION: usize = 22;

/// About how much work it is to search a space. It saturates for one that is out of reach.
pub fn cost(dimension: usize, buttons: usize) -> usize {
    2usize.saturating_pow(dimension.saturating_sub(BLOCK_BITS) as u32).saturating_mul(4 * ROWS + buttons)
}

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
}

impl Space {
    /// The space with these `buttons`: the pattern of each, and whether the origin presses it.
    pub fn new(dimension: usize, buttons: impl Iterator<Item = (Word, bool)>) -> Self {
        let terms = buttons.map(|(pattern, is_pressed)| Term {
            block_pattern: pattern >> BLOCK_BITS,
            row: ((pattern >> LANE_BITS) % ROWS as Word) as u16,
            signs: (pattern % LANES as Word) as u8 * 2 + u8::from(is_pressed),
        });
        Self { terms: terms.collect(), dimension }
    }

    /// Looks for choices lighter than `limit`, on every core if there are many, and tells `found` of each that sorts
    /// before all so far. It asks `must_stop` between blocks, and returns whether it got through them all.
    ///
    /// Blocks are begun in order and always finished, so of equally light choices the lowest is found last, whatever
    /// the timing of the threads.
    pub fn search(
        &self,
        limit: usize,
        found: impl FnMut(Candidate) + Send,
        must_stop: impl Fn() -> bool + Sync,
    ) -> bool {
        match i16::try_from(self.terms.len()) {
            Ok(_) => self.search_with::<i16>(limit, found, must_stop),
            Err(_) => self.search_with::<i32>(limit, found, must_stop),
        }
    }

    fn search_with<S: Score>(
        &self,
        limit: usize,
        found: impl FnMut(Candidate) + Send,
        must_stop: impl Fn() -> bool + Sync,
    ) -> bool {
        let blocks: Word = 1 << self.dimension.saturating_sub(BLOCK_BITS);
        let next_block = AtomicU64::new(0);
        let best = Mutex::new((Candidate { weight: limit, choice: 0 }, found));
        let work = || {
            let mut limit = limit;
            let mut table = Table::<S>::new();
            while let block = next_block.fetch_add(1, Ordering::Relaxed)
                && block < blocks
            {
                if let Some(candidate) = lightest_in_block(&self.terms, &mut table, block, limit) {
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
            for _ in 1..threads {
                _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        next_block.into_inner() >= blocks
    }
}

/// An integer that holds plus or minus the number of buttons.
trait Score: Copy + Ord + From<i8> + Into<i64> + Add<Output = Self> + Sub<Output = Self> {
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

/// One thread's working memory.
struct Table<S> {
    /// The value in each lane of every possible [`Term::signs`].
    signs: [Lanes<S>; 2 * LANES],
    rows: Vec<Lanes<S>>,
}

impl<S: Score> Table<S> {
    fn new() -> Self {
        let sign = |signs: usize, lane: usize| S::from([1, -1][(signs & (2 * lane + 1)).count_ones() as usize % 2]);
        Self {
            signs: std::array::from_fn(|signs| Lanes(std::array::from_fn(|lane| sign(signs, lane)))),
            rows: vec![Lanes::zero(); ROWS],
        }
    }
}

/// The first of the lightest choices in `block`, if it is lighter than `limit`.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn lightest_in_block<S: Score>(terms: &[Term], table: &mut Table<S>, block: Word, limit: usize) -> Option<Candidate> {
    let Table { signs, rows } = table;
    let rows = &mut rows[..ROWS];
    rows.fill(Lanes::zero());
    for term in terms {
        let is_negated = (term.block_pattern & block).count_ones() as usize % 2;
        let row = &mut rows[usize::from(term.row) % ROWS];
        *row = row.combine(signs[(usize::from(term.signs) ^ is_negated) % signs.len()], S::add);
    }

    for eighth in rows.chunks_exact_mut(ROWS / RADIX) {
        pass(eighth, 1, store);
        pass(eighth, RADIX, store);
        pass(eighth, RADIX * RADIX, store);
    }
    // Few blocks hold an improvement, so the last pass is first made without storing anything.
    let mut highest = Lanes([S::MIN; LANES]);
    pass(
        rows,
        ROWS / RADIX,
        #[inline(always)]
        |_, scores| highest = highest.combine(scores, S::max),
    );
    let highest = highest.0.into_iter().max()?;
    let weight = (terms.len() as i64 - highest.into()) as usize / 2;
    if weight >= limit {
        return None;
    }
    pass(rows, ROWS / RADIX, store);
    let row = rows.iter().position(|row| row.0.contains(&highest))?;
    let lane = rows[row].0.iter().position(|&score| score == highest)?;
    Some(Candidate { weight, choice: block << BLOCK_BITS | (row * LANES + lane) as Word })
}

#[inline(always)]
fn store<S>(row: &mut Lanes<S>, scores: Lanes<S>) {
    *row = scores;
}

/// Transforms each eight rows that lie `stride` apart, and hands every row with its new value to `finish`.
#[inline(always)]
fn pass<S: Score>(rows: &mut [Lanes<S>], stride: usize, mut finish: impl FnMut(&mut Lanes<S>, Lanes<S>)) {
    for group in rows.chunks_exact_mut(RADIX * stride) {
        for first in 0..stride {
            let mut eight = [Lanes::zero(); RADIX];
            for index in 0..RADIX {
                eight[index] = group[first + index * stride];
            }
            let eight = butterflies(butterflies(butterflies(eight)));
            for index in 0..RADIX {
                finish(&mut group[first + index * stride], eight[index]);
            }
        }
    }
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
