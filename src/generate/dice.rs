//! Random choices that a seed fixes for good.
//!
//! The generator's stream is portable, but rand may change how it samples a range or shuffles. A shared seed has to
//! give the same puzzle in every release, so those two steps are pinned here.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 to just below `limit`, which must not be 0.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// Some of the items, in order. Each has a chance of so many in a hundred.
    pub fn some<T>(&mut self, items: impl IntoIterator<Item = T>, percent: usize) -> Vec<T> {
        let mut kept = Vec::new();
        for item in items {
            if self.percent(percent) {
                kept.push(item);
            }
        }
        kept
    }

    /// True so many times in a hundred.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// `count` of the items, or all if there are fewer, in random order.
    pub fn draw<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for place in 0..count.min(items.len()) {
            let pick = self.within(place..=items.len() - 1);
            items.swap(place, pick);
        }
        items.truncate(count);
        items
    }
}
