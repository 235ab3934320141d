//! Rules out several blocks at once, for a fraction of the cost of weighing them.
//!
//! Leave the lowest few directions *open*, and group the buttons by their pattern in those. Whatever is chosen there only
//! turns the signs of whole groups. So the score is at most the sum of the groups' scores without their signs, and each of
//! those is a transform of the other directions alone.
//!
//! Those transforms are short and fit the fastest cache. Where directions overlap only with their neighbours, as on a
//! grid, most groups are empty too. The more directions are open, the cheaper the bound is and the looser.

use std::collections::BTreeMap;

use multiversion::multiversion;

use super::rows::{LANES, Lanes, RADIX, Score, Table, Term, add_terms, pass, store, transformed};
use super::{BLOCK_BITS, Space};
use crate::solver::toggles::bits::Word;

/// A group's table takes three passes.
const ROWS: usize = RADIX.pow(3);
const TABLE_BITS: usize = (LANES * ROWS).ilog2() as usize;
/// With fewer open directions the bound costs about as much as the exact weights.
const FEWEST_OPEN: usize = 4;
const MOST_OPEN: usize = 8;
/// A smaller space is searched before a sieve is chosen.
const MIN_DIMENSION: usize = 26;
/// A sieve is tried on so many spans, and taken if it lets at most one through.
const SAMPLES: Word = 8;

pub struct Sieve {
    open: usize,
    groups: Vec<Vec<Term>>,
    buttons: usize,
}

impl Sieve {
    /// The cheapest sieve that rules out most of `space`, if any does.
    pub fn fitting<S: Score>(space: &Space, limit: usize) -> Option<Self> {
        if space.dimension < MIN_DIMENSION {
            return None;
        }
        let mut table = Table::<S>::new();
        for open in (FEWEST_OPEN..=MOST_OPEN).rev() {
            let sieve = Self::new(space, open);
            let spans: Word = 1 << (space.dimension - open - TABLE_BITS);
            // Dividing by one more than a power of two spreads the samples over all the bits.
            let samples = (1..=SAMPLES).map(|sample| spans / (SAMPLES + 1) * sample);
            if samples.filter(|&span| sieve.lets_through(&mut table, span, limit)).nth(1).is_none() {
                return Some(sieve);
            }
        }
        None
    }

    fn new(space: &Space, open: usize) -> Self {
        let mut groups: BTreeMap<Word, Vec<Term>> = BTreeMap::new();
        for &(pattern, is_pressed) in &space.buttons {
            groups.entry(pattern % (1 << open)).or_default().push(Term::new(pattern >> open, is_pressed, ROWS));
        }
        Self { open, groups: groups.into_values().collect(), buttons: space.buttons.len() }
    }

    /// How many blocks in a row make a *span*, which is ruled out as one.
    pub fn blocks_at_once(&self) -> Word {
        1 << (self.open + TABLE_BITS - BLOCK_BITS)
    }

    /// Whether this span may hold a choice lighter than `limit`.
    pub fn lets_through<S: Score>(&self, table: &mut Table<S>, span: Word, limit: usize) -> bool {
        let least_weight = (self.buttons as i64 - highest_bound(&self.groups, table, span).into()) / 2;
        least_weight < limit as i64
    }
}

/// No choice in the span has a higher score.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn highest_bound<S: Score>(groups: &[Vec<Term>], table: &mut Table<S>, span: Word) -> S {
    let Table { signs, rows } = table;
    let rows = &mut rows[..2 * ROWS];
    rows.fill(Lanes::zero());
    let (scores, bounds) = rows.split_at_mut(ROWS);
    let add_unsigned = |bound: S, score: S| bound + score.max(S::from(0) - score);
    for terms in groups {
        add_terms(scores, terms, signs, span);
        pass(scores, RADIX * RADIX, store);
        pass(scores, RADIX, store);
        // The last pass goes straight into the bounds, and clears the table for the next group.
        for (scores, bounds) in scores.as_chunks_mut().0.iter_mut().zip(bounds.as_chunks_mut::<RADIX>().0) {
            let eight = transformed(std::mem::replace(scores, [Lanes::zero(); RADIX]));
            for index in 0..RADIX {
                bounds[index] = bounds[index].combine(eight[index], add_unsigned);
            }
        }
    }
    let mut highest = Lanes::zero();
    for &bounds in bounds.iter() {
        highest = highest.combine(bounds, S::max);
    }
    highest.0.into_iter().fold(S::MIN, S::max)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::solver::toggles::tests::random;

    #[test]
    fn a_span_with_a_lighter_choice_is_let_through_and_others_are_ruled_out() {
        let random = &mut random(1);
        for open in FEWEST_OPEN..=MOST_OPEN {
            // The origin is one choice and 20 presses from pressing nothing, so that choice weighs 20.
            let choice: Word = random.random_range(0..1 << MIN_DIMENSION);
            let buttons = (0..2000).map(|button| {
                let pattern: Word = random.random_range(0..1 << MIN_DIMENSION);
                (pattern, ((pattern & choice).count_ones() % 2 == 1) != (button < 20))
            });
            let sieve = Sieve::new(&Space::new(MIN_DIMENSION, buttons), open);
            let table = &mut Table::<i16>::new();
            let span = (choice >> BLOCK_BITS) / sieve.blocks_at_once();
            assert!(sieve.lets_through(table, span, 21));
            assert!(!sieve.lets_through(table, span ^ 1, 21));
        }
    }
}
