//! Choosing what to branch on: a basis of the lattice that suits the shape of the relaxation.
//!
//! Lengths are measured so that the relaxation is about as wide in every direction. The algorithm of Lenstra, Lenstra
//! and Lovász then makes the basis short and nearly orthogonal, with the longest vectors last. Few layers of the
//! lattice along a long vector meet the relaxation, so the last coordinate has few values to try. If it has many, the
//! lattice is dense in every direction, and a point near the centre is a solution.
//!
//! Nothing here can change an answer, only how soon it is found: every step leaves the lattice the same.

use dashu_int::IBig;
use dashu_int::ops::DivEuclid;

use super::lattice::{Lattice, subtract_multiple};
use super::tableau::Tableau;
use crate::solver::meter::{Meter, Spent};

/// The shape is measured in units of one press divided by this.
const RESOLUTION: u32 = 64;
/// Neighbours in the basis are swapped if that shrinks the earlier one's squared height to under so many hundredths.
const SWAP_PERCENT: u32 = 90;

/// Roughly where a relaxation lies.
struct Shape {
    /// A point well inside, times [`RESOLUTION`].
    centre: Vec<IBig>,
    /// What the square of each entry counts towards a squared length: the narrower the relaxation there, the more.
    weights: Vec<IBig>,
}

impl Shape {
    fn of(tableau: &Tableau, meter: &Meter<'_>) -> Result<Self, Spent> {
        let corners = tableau.extremes(RESOLUTION, meter)?;
        let values = |row: usize| corners.iter().map(move |corner| &corner[row]);
        let rows = 0..tableau.bounded_rows().len();
        let centre = rows.clone().map(|row| values(row).sum::<IBig>() / corners.len()).collect();
        let width =
            |row: usize| values(row).max().unwrap_or(&IBig::ZERO) - values(row).min().unwrap_or(&IBig::ZERO) + 1u8;
        let widths: Vec<IBig> = rows.map(width).collect();
        let widest_squared = widths.iter().max().map(|widest| widest * widest).unwrap_or_default();
        Ok(Self { centre, weights: widths.iter().map(|width| &widest_squared / (width * width)).collect() })
    }

    fn inner_product(&self, one: &[IBig], other: &[IBig]) -> IBig {
        let terms =
            one.iter().zip(other).zip(&self.weights).filter(|((one, other), _)| !one.is_zero() && !other.is_zero());
        terms.map(|((one, other), weight)| one * other * weight).sum()
    }
}

/// The Gram-Schmidt orthogonalisation of a basis, in integers (de Weger).
struct Orthogonal {
    /// `volumes[k]` is the squared volume that the first `k` vectors span.
    volumes: Vec<IBig>,
    /// `shadows[k][j] / volumes[j + 1]` is how far vector `k` reaches along the height of the earlier vector `j`.
    shadows: Vec<Vec<IBig>>,
}

impl Orthogonal {
    /// Reduces `basis` in place, and returns its orthogonalisation.
    fn reduce(basis: &mut [Vec<IBig>], shape: &Shape, meter: &Meter<'_>) -> Result<Self, Spent> {
        let mut this = Self { volumes: vec![IBig::ONE], shadows: Vec::new() };
        let mut index = 0;
        while index < basis.len() {
            if index == this.shadows.len() {
                let mut shadows = this.project(&basis[index], &basis[..=index], shape, meter)?;
                this.volumes.extend(shadows.pop());
                this.shadows.push(shadows);
            }
            if index > 0 {
                this.shorten(basis, index, index - 1, meter)?;
                if this.swap_if_shorter(basis, index, meter)? {
                    index -= 1;
                    continue;
                }
                for earlier in (0..index - 1).rev() {
                    this.shorten(basis, index, earlier, meter)?;
                }
            }
            index += 1;
        }
        Ok(this)
    }

    /// The shadows of `vector` on `basis`. If `vector` is the next of the basis, the last is the volume that it adds.
    fn project(
        &self,
        vector: &[IBig],
        basis: &[Vec<IBig>],
        shape: &Shape,
        meter: &Meter<'_>,
    ) -> Result<Vec<IBig>, Spent> {
        let mut shadows = Vec::with_capacity(basis.len());
        for (index, other) in basis.iter().enumerate() {
            meter.charge(vector.len() + index)?;
            let theirs = self.shadows.get(index).unwrap_or(&shadows);
            let shadow = (0..index).fold(shape.inner_product(vector, other), |shadow, earlier| {
                (&self.volumes[earlier + 1] * shadow - &shadows[earlier] * &theirs[earlier]) / &self.volumes[earlier]
            });
            shadows.push(shadow);
        }
        Ok(shadows)
    }

    /// Takes from the vector at `index` the multiple of an earlier one that leaves the least shadow on it.
    fn shorten(
        &mut self,
        basis: &mut [Vec<IBig>],
        index: usize,
        earlier: usize,
        meter: &Meter<'_>,
    ) -> Result<(), Spent> {
        let volume = &self.volumes[earlier + 1];
        let factor = nearest(&self.shadows[index][earlier], volume);
        self.shadows[index][earlier] -= &factor * volume;
        for vectors in [basis, &mut self.shadows] {
            let (before, rest) = vectors.split_at_mut(index);
            subtract_multiple(&mut rest[0], &factor, &before[earlier], meter)?;
        }
        meter.charge(1)
    }

    /// Swaps the vector at `index` with the one before, if it would be clearly shorter in that place.
    fn swap_if_shorter(&mut self, basis: &mut [Vec<IBig>], index: usize, meter: &Meter<'_>) -> Result<bool, Spent> {
        let before = index - 1;
        let shadow = self.shadows[index][before].clone();
        let volume = &self.volumes[index];
        let next_volume = &self.volumes[index + 1];
        let new_volume = (&self.volumes[before] * next_volume + &shadow * &shadow) / volume;
        if &new_volume * 100u8 >= volume * SWAP_PERCENT {
            return Ok(false);
        }
        for later in &mut self.shadows[index + 1..] {
            meter.charge(2)?;
            let old = std::mem::take(&mut later[index]);
            later[index] = (next_volume * &later[before] - &shadow * &old) / volume;
            later[before] = (&new_volume * old + &shadow * &later[index]) / next_volume;
        }
        basis.swap(before, index);
        self.shadows.swap(before, index);
        self.shadows[before].pop();
        self.shadows[index].push(shadow);
        self.volumes[index] = new_volume;
        Ok(true)
    }
}

/// Steers a search over lattice coordinates towards the centre of the relaxation (Babai's nearest plane).
pub(super) struct Guide {
    orthogonal: Orthogonal,
    /// The shadows of the way from the origin to the centre, times [`RESOLUTION`].
    centre: Vec<IBig>,
}

impl Guide {
    /// Reduces the basis of `lattice`, the whole points of `tableau`, and guides a search in its new coordinates.
    pub fn reduce(lattice: &mut Lattice, tableau: &Tableau, meter: &Meter<'_>) -> Result<Self, Spent> {
        let shape = Shape::of(tableau, meter)?;
        let orthogonal = Orthogonal::reduce(&mut lattice.basis, &shape, meter)?;
        let mut way = shape.centre.clone();
        subtract_multiple(&mut way, &RESOLUTION.into(), &lattice.origin, meter)?;
        Ok(Self { centre: orthogonal.project(&way, &lattice.basis, &shape, meter)?, orthogonal })
    }

    /// The most central value of the next coordinate, given the values already `chosen`, from the last one down.
    pub fn suggest(&self, chosen: &[IBig]) -> IBig {
        let Orthogonal { volumes, shadows } = &self.orthogonal;
        let next = shadows.len() - chosen.len() - 1;
        let covered: IBig =
            chosen.iter().zip(shadows.iter().rev()).map(|(value, shadows)| value * &shadows[next]).sum();
        nearest(&(&self.centre[next] - covered * RESOLUTION), &(&volumes[next + 1] * RESOLUTION))
    }
}

/// The whole number nearest to a fraction with a positive denominator.
fn nearest(numerator: &IBig, denominator: &IBig) -> IBig {
    (numerator + (denominator >> 1)).div_euclid(denominator)
}
