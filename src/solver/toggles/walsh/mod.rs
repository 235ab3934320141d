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
//! In a large space, a [sieve] first rules out most blocks for less.

mod rows;
mod sieve;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use multiversion::multiversion;

use super::bits::Word;
use rows::{LANES, Lanes, RADIX, ROWS, Score, Table, Term, add_terms, pass, store};
use sieve::Sieve;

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

/// A space of fewer than 64 dimensions, ready to be weighed.
pub struct Space {
    buttons: Vec<(Word, bool)>,
    dimension: usize,
}

impl Space {
    /// The space with these `buttons`: the pattern of each, and whether the origin presses it.
    pub fn new(dimension: usize, buttons: impl Iterator<Item = (Word, bool)>) -> Self {
        Self { buttons: buttons.collect(), dimension }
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
        match i16::try_from(self.buttons.len()) {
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
        let terms: Vec<Term> =
            self.buttons.iter().map(|&(pattern, is_pressed)| Term::new(pattern, is_pressed, ROWS)).collect();
        let sieve = Sieve::fitting::<S>(self, limit);
        let span = sieve.as_ref().map_or(1, Sieve::blocks_at_once);
        let next_block = AtomicU64::new(0);
        let best = Mutex::new((Candidate { weight: limit, choice: 0 }, found));
        let work = || {
            let mut limit = limit;
            let mut table = Table::<S>::new();
            while let first = next_block.fetch_add(span, Ordering::Relaxed)
                && first < blocks
            {
                if sieve.as_ref().is_none_or(|sieve| sieve.lets_through(&mut table, first / span, limit)) {
                    for block in first..first + span {
                        let Some(candidate) = lightest_in_block(&terms, &mut table, block, limit) else { continue };
                        limit = candidate.weight;
                        let (best, found) = &mut *best.lock().expect("no other thread has panicked");
                        if candidate < *best {
                            *best = candidate;
                            found(candidate);
                        }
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

/// The first of the lightest choices in `block`, if it is lighter than `limit`.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn lightest_in_block<S: Score>(terms: &[Term], table: &mut Table<S>, block: Word, limit: usize) -> Option<Candidate> {
    let Table { signs, rows } = table;
    let rows = &mut rows[..ROWS];
    rows.fill(Lanes::zero());
    add_terms(rows, terms, signs, block);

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
