//! The whole points of a relaxation, negative presses allowed: an origin plus whole multiples of some basis vectors.
//!
//! A tableau's parameters are whole in a whole solution, so the candidates are `(corner + Σ tⱼ·columnⱼ) / denominator`
//! for whole `tⱼ`. Each row then demands that its numerator be a multiple of the denominator, and Euclid's algorithm
//! thins the lattice to the points where it is.
//!
//! For example, the row `(1 + t₀ + 3·t₁) / 2` moves the origin to `t = (1, 0)` and turns the basis `(1, 0), (0, 1)`
//! into `(2, 0), (−1, 1)`. The row `(1 + 2·t₀) / 2` is never whole, however large the targets.

use dashu_int::IBig;
use dashu_int::ops::{DivRem, RemEuclid};

use super::tableau::Tableau;
use crate::solver::meter::{Meter, Spent};

/// The points `origin + Σ zⱼ·basisⱼ` for whole `zⱼ`. A vector has an entry for each bounded row of the tableau.
pub(super) struct Lattice {
    pub origin: Vec<IBig>,
    pub basis: Vec<Vec<IBig>>,
}

impl Lattice {
    /// The points at which every bounded row is whole, or `None` if there are none.
    pub fn of(tableau: &Tableau, meter: &Meter<'_>) -> Result<Option<Self>, Spent> {
        let rows = tableau.bounded_rows();
        let denominator = tableau.denominator();
        let column = |column: usize| rows.iter().map(|row| row.slopes[column].clone()).collect();
        let origin = rows.iter().map(|row| row.constant.clone()).collect();
        let mut lattice = Self { origin, basis: (0..tableau.dimension()).map(column).collect() };
        for row in 0..rows.len() {
            if !lattice.keep_multiples(row, denominator, meter)? {
                return Ok(None);
            }
        }
        for vector in lattice.basis.iter_mut().chain([&mut lattice.origin]) {
            meter.charge(vector.len())?;
            for entry in vector {
                *entry /= denominator;
            }
        }
        Ok(Some(lattice))
    }

    /// Keeps the points whose entry for `row` is a multiple of `modulus`. Returns whether there are any.
    fn keep_multiples(&mut self, row: usize, modulus: &IBig, meter: &Meter<'_>) -> Result<bool, Spent> {
        let residue_of = |vector: &[IBig]| IBig::from((&vector[row]).rem_euclid(modulus));
        // The carrier collects the greatest common divisor of the residues, and leaves each basis vector with none.
        let mut carrier = vec![IBig::ZERO; self.origin.len()];
        let mut divisor = modulus.clone();
        meter.charge(self.basis.len())?;
        for vector in &mut self.basis {
            let mut residue = residue_of(vector);
            while !residue.is_zero() {
                let (quotient, remainder) = residue.div_rem(&divisor);
                subtract_multiple(vector, &quotient, &carrier, meter)?;
                residue = remainder;
                if !residue.is_zero() {
                    std::mem::swap(vector, &mut carrier);
                    std::mem::swap(&mut residue, &mut divisor);
                }
            }
        }
        let (quotient, remainder) = residue_of(&self.origin).div_rem(&divisor);
        subtract_multiple(&mut self.origin, &quotient, &carrier, meter)?;
        Ok(remainder.is_zero())
    }
}

/// Takes `factor` times `other` from `vector`, as far as the shorter one goes.
pub(super) fn subtract_multiple(
    vector: &mut [IBig],
    factor: &IBig,
    other: &[IBig],
    meter: &Meter<'_>,
) -> Result<(), Spent> {
    if factor.is_zero() {
        return Ok(());
    }
    for (ours, theirs) in vector.iter_mut().zip(other) {
        if !theirs.is_zero() {
            *ours -= factor * theirs;
        }
    }
    meter.charge(other.len())
}
