//! Solving the counters' equations for as many buttons as they determine, in terms of the others.
//!
//! By Cramer's rule every coefficient is one minor of `[A | b]` over another. On a large machine those run to hundreds
//! of bits, and eliminating with such numbers takes seconds. So the elimination is done modulo one small prime after
//! another, and the Chinese remainder theorem puts the minors together, until Hadamard's bound says that they are
//! complete.

use std::sync::LazyLock;

use dashu_int::ops::RemEuclid;
use dashu_int::{IBig, UBig};

use super::MAX_SIZE;
use crate::puzzle::{Button, Cell, Id, Wiring};
use crate::solver::meter::{Meter, Spent};

/// Primes are below this, so that an entry can take a product of two residues from every pivot before it is reduced.
const PRIME_LIMIT: u32 = 1 << 27;
const _: () = assert!((PRIME_LIMIT as u128).pow(2) * (MAX_SIZE as u128 + 1) < u64::MAX as u128);
/// The bound on minors is below 2¹⁰⁸³. That takes 41 primes to cover, and at most 38 more can divide the determinant.
const PRIME_COUNT: usize = 41 + 38;

pub(super) static PRIMES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let is_prime = |odd: &u32| (3..=odd.isqrt()).step_by(2).all(|factor| !odd.is_multiple_of(factor));
    (1..PRIME_LIMIT).rev().step_by(2).filter(is_prime).take(PRIME_COUNT).collect()
});

/// Independent equations, each solved for one button: `determinant·solvedᵢ + Σ rowsᵢⱼ·freeⱼ = rowsᵢ.last()`.
pub(super) struct Equations {
    pub solved: Vec<Button>,
    pub free: Vec<Button>,
    pub rows: Vec<Vec<IBig>>,
    /// Always positive.
    pub determinant: IBig,
    /// The counters whose equations were not used. They may yet contradict the others, or, rarely, add to them.
    pub unused: Vec<Cell>,
}

impl Equations {
    pub fn of(wiring: &Wiring, targets: &[u64], meter: &Meter<'_>) -> Result<Self, Spent> {
        let mut cells: Vec<_> = wiring.cells().collect();
        let buttons: Vec<_> = wiring.buttons().collect();
        // What is independent modulo a prime is independent.
        let solved =
            Residues::new(wiring, targets, &cells, &buttons, PRIMES[0]).eliminate(&mut cells, &buttons, meter)?;
        let unused = cells.split_off(solved.len());
        let free: Vec<_> = wiring.buttons().filter(|button| !solved.contains(button)).collect();
        let buttons = [solved.as_slice(), &free].concat();

        let enough = squared_bound(wiring, targets, &cells) * 4u8;
        let mut minors = Minors { values: vec![IBig::ZERO; 1 + solved.len() * (free.len() + 1)], modulus: IBig::ONE };
        for &prime in PRIMES.iter() {
            let mut residues = Residues::new(wiring, targets, &cells, &buttons, prime);
            if residues.eliminate(&mut cells.clone(), &solved, meter)? == solved {
                minors.refine(residues.minors(), prime, meter)?;
            }
            if minors.modulus.sqr() > enough {
                break;
            }
        }

        let sign = minors.values[0].signum();
        let mut values = minors.values.into_iter().map(|value| value * &sign);
        let determinant = values.next().expect("the determinant is the first minor");
        let rows = solved.iter().map(|_| values.by_ref().take(free.len() + 1).collect()).collect();
        Ok(Self { solved, free, rows, determinant, unused })
    }
}

/// The square of a bound on every minor that takes a row from each of `cells`. Hadamard bounds one of `A` by the
/// product of the rows' lengths, and one with the targets for a column is a sum of such minors times targets.
fn squared_bound(wiring: &Wiring, targets: &[u64], cells: &[Cell]) -> UBig {
    let lengths: UBig = cells.iter().map(|&cell| UBig::from(wiring.buttons_of(cell).len())).product();
    lengths * UBig::from(targets.iter().sum::<u64>().max(1)).sqr()
}

/// Integers known modulo a product of primes, each as its representative nearest to zero.
struct Minors {
    values: Vec<IBig>,
    modulus: IBig,
}

impl Minors {
    /// Takes in the values' residues modulo one more prime.
    fn refine(&mut self, residues: impl Iterator<Item = u64>, prime: u32, meter: &Meter<'_>) -> Result<(), Spent> {
        let modulo = |value: &IBig| u64::try_from(value.rem_euclid(IBig::from(prime))).expect("it is below the prime");
        let prime = u64::from(prime);
        let inverse = inverse(modulo(&self.modulus), prime);
        for (value, residue) in self.values.iter_mut().zip(residues) {
            let digit = (residue + prime - modulo(value)) * inverse % prime;
            *value += &self.modulus * (digit as i64 - if digit > prime / 2 { prime as i64 } else { 0 });
            meter.charge(1)?;
        }
        self.modulus *= prime;
        Ok(())
    }
}

/// `[A | b]` modulo a prime. Entries are reduced only when they are read.
struct Residues {
    rows: Vec<Vec<u64>>,
    prime: u64,
    determinant: u64,
}

impl Residues {
    fn new(wiring: &Wiring, targets: &[u64], cells: &[Cell], buttons: &[Button], prime: u32) -> Self {
        let prime = u64::from(prime);
        let row = |&cell: &Cell| {
            let links = buttons.iter().map(|&button| u64::from(wiring.links(button, cell)));
            links.chain([targets[cell.index()] % prime]).collect()
        };
        Self { rows: cells.iter().map(row).collect(), prime, determinant: 1 }
    }

    /// Gauss-Jordan elimination of the first columns, which belong to `buttons`. Returns the buttons that got a pivot,
    /// and reorders `cells` as it does the rows, those with pivots first.
    fn eliminate(&mut self, cells: &mut [Cell], buttons: &[Button], meter: &Meter<'_>) -> Result<Vec<Button>, Spent> {
        let prime = self.prime;
        let mut solved = Vec::new();
        for (column, &button) in buttons.iter().enumerate() {
            let rank = solved.len();
            let has_pivot = |&row: &usize| !self.rows[row][column].is_multiple_of(prime);
            let Some(found) = (rank..cells.len()).find(has_pivot) else { continue };
            self.rows.swap(rank, found);
            cells.swap(rank, found);
            solved.push(button);

            let pivot = self.rows[rank][column] % prime;
            self.determinant = self.determinant * if found == rank { pivot } else { prime - pivot } % prime;
            let inverse = inverse(pivot, prime);
            let scaled: Vec<u32> =
                self.rows[rank][column..].iter().map(|entry| (entry % prime * inverse % prime) as u32).collect();
            // Adding `1 − pivot` times the scaled row to the pivot's own row scales it.
            self.rows[rank][column] += prime - 1;
            for row in &mut self.rows {
                let factor = ((prime - row[column] % prime) % prime) as u32;
                for (entry, &theirs) in row[column..].iter_mut().zip(&scaled) {
                    *entry += u64::from(factor) * u64::from(theirs);
                }
            }
            meter.charge(cells.len())?;
        }
        Ok(solved)
    }

    /// After a pivot in every row: the determinant, then row by row the other columns times the determinant.
    fn minors(&self) -> impl Iterator<Item = u64> + '_ {
        let entries = self.rows.iter().flat_map(|row| &row[self.rows.len()..]);
        [&1].into_iter().chain(entries).map(|entry| entry % self.prime * self.determinant % self.prime)
    }
}

/// The inverse of a non-zero residue: its power `prime − 2`, by Fermat's little theorem.
fn inverse(residue: u64, prime: u64) -> u64 {
    let exponent = prime - 2;
    (0..=exponent.ilog2()).rev().fold(1, |power, bit| {
        let squared = power * power % prime;
        if exponent >> bit & 1 == 1 { squared * residue % prime } else { squared }
    })
}
