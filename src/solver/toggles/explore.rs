//! Looks for light solutions where there are too many to try them all.
//!
//! Each round chooses the free buttons afresh, which gives new rows. It starts from the best solution so far, or from
//! the one that presses no free button; adds single rows while that saves presses; and then takes the best of all
//! sums of the lightest rows. Free buttons that are neighbours tend to give light rows on a grid, while scattered ones
//! suit an irregular wiring, so rounds draw lots between the two.

use multiversion::multiversion;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::bits::{BitMatrix, BitRow, Word, ones_of, zeros};
use super::coset::Coset;
use super::{mirror, walsh};
use crate::puzzle::{Button, ButtonSet, MAX_CELLS};
use crate::solver::meter::{Meter, Spent};

/// The rows whose sums a round weighs. That takes about as long as the rest of the round.
const SUBSPACE_DIMENSION: usize = 20;

/// Rounds of search. They are the same on every run.
pub struct Explorer<'a> {
    coset: &'a Coset,
    symmetric: Option<Coset>,
    random: Xoshiro256PlusPlus,
}

impl<'a> Explorer<'a> {
    pub fn new(coset: &'a Coset, meter: &Meter<'_>) -> Result<Self, Spent> {
        Ok(Self { coset, symmetric: mirror::symmetric(coset, meter)?, random: Xoshiro256PlusPlus::seed_from_u64(0) })
    }

    /// One more solution, which may or may not be lighter than `best`.
    pub fn round(&mut self, best: &[Button], meter: &Meter<'_>) -> Result<Vec<Button>, Spent> {
        let is_symmetric = self.below(2) == 0;
        let is_scattered = self.below(2) == 0;
        let is_from_best = self.below(2) == 0;
        let mut coset = match &self.symmetric {
            Some(symmetric) if is_symmetric => symmetric.clone(),
            _ => self.coset.clone(),
        };
        self.choose_free_buttons(&mut coset, is_scattered, meter)?;

        let rows = &coset.null.rows;
        let mut point = Point { free: zeros(rows.height()), basic: coset.origin.clone() };
        if is_from_best {
            for row in coset.null.rows_of(&ButtonSet::of(MAX_CELLS, best.iter().copied())) {
                point.add(rows, row);
            }
        }
        descend(&mut point, rows, meter)?;

        let mut lightest = coset.all_rows();
        lightest.sort_by_cached_key(|&row| rows[row].weight());
        lightest.truncate(SUBSPACE_DIMENSION);
        meter.charge(walsh::cost(lightest.len(), coset.null.basic.len()))?;
        let mut choice = 0;
        let space = coset.subspace(&lightest, &point.basic, |row| point.free.bit(row));
        space.search(usize::MAX, |found| choice = found.choice, || false);
        for place in ones_of(choice) {
            point.add(rows, lightest[place]);
        }
        descend(&mut point, rows, meter)?;
        Ok(coset.solution(point.free.ones()))
    }

    /// Chooses free buttons from all over, or else from a run of neighbours.
    fn choose_free_buttons(&mut self, coset: &mut Coset, is_scattered: bool, meter: &Meter<'_>) -> Result<(), Spent> {
        let free = coset.dimension();
        let basic = coset.null.basic.len();
        let mut columns: Vec<usize> = (0..basic).collect();
        let mut rows = coset.all_rows();
        self.shuffle(&mut rows);
        if is_scattered {
            self.shuffle(&mut columns);
            // Stopping here gives every button about the same chance to be free.
            columns.truncate((free * basic).div_ceil(free + basic));
        } else {
            columns.rotate_left(self.below(basic));
        }
        meter.charge(coset.null.rows.word_count() + free + basic)?;
        coset.make_free(&columns, &mut rows, meter).map(drop)
    }

    fn shuffle(&mut self, items: &mut [usize]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Uses only the generator's raw output, because `rand` may change how it samples ranges.
    fn below(&mut self, limit: usize) -> usize {
        (self.random.next_u64() % limit as u64) as usize
    }
}

/// A solution: the free and the basic buttons that it presses.
struct Point {
    free: Vec<Word>,
    basic: Vec<Word>,
}

impl Point {
    #[inline]
    fn add(&mut self, rows: &BitMatrix, row: usize) {
        self.free.flip(row);
        self.basic.add(&rows[row]);
    }
}

/// Adds rows to `point` until none makes it lighter.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn descend(point: &mut Point, rows: &BitMatrix, meter: &Meter) -> Result<(), Spent> {
    let mut weight = point.basic.weight();
    let mut has_moved = true;
    while std::mem::take(&mut has_moved) {
        for row in 0..rows.height() {
            meter.charge(rows.row_words())?;
            let distance = point.basic.distance(&rows[row]);
            let is_pressed = point.free.bit(row);
            if distance + usize::from(!is_pressed) < weight + usize::from(is_pressed) {
                point.add(rows, row);
                weight = distance;
                has_moved = true;
            }
        }
    }
    Ok(())
}
