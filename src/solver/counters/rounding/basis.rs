//! The lattice of whole solutions, negative presses allowed, with a basis that is reduced in floating point.
//!
//! It starts as all whole points and is thinned by one equation after another. Reducing the basis in between keeps the
//! entries so small that they are exact as `f64`. Should one grow past that, the points that come out fail their check.

use super::vector::{add_multiple, dot};
use crate::solver::meter::{Meter, Spent};

/// Neighbours are swapped if that shrinks the earlier one's squared height to under this share.
const SWAP_SHARE: f64 = 0.95;
/// A vector is shortened if it reaches further than this share of an earlier one's height: a half, with room for error.
const MAX_LEAN: f64 = 0.51;
/// Rounding errors build up, so after so many swaps for each vector the heights are worked out afresh.
const SWAPS_PER_REFRESH: usize = 50;
/// A reduction that has not ended after so many refreshes is left as it is.
const MAX_REFRESHES: usize = 10;
/// While the lattice is being built, the basis is reduced whenever an entry is larger than this.
const SMALL_ENTRY: f64 = 4.0;
/// An entry that stays larger than this shows a lattice too coarse to round to, or that precision has run out.
const HOPELESS_ENTRY: f64 = 1e5;
/// Entries from here on may not be exact.
const TOO_LARGE: f64 = (1u64 << 50) as f64;

/// The points `origin + Σ zⱼ·vectorsⱼ` for whole `zⱼ`.
pub struct Basis {
    origin: Vec<f64>,
    pub vectors: Vec<Vec<f64>>,
    /// What each entry is multiplied by before a length is measured.
    scales: Vec<f64>,
    /// Axes at right angles, such that each scaled vector lies in the span of its own and the earlier ones.
    axes: Vec<Vec<f64>>,
    /// Each scaled vector along those axes. Its last entry is its *height*.
    triangle: Vec<Vec<f64>>,
}

impl Basis {
    /// The whole solutions of the equations, unless there seem to be none. They are looked for around `centre`.
    pub fn of(
        equations: &[Vec<f64>],
        targets: &[f64],
        centre: &[f64],
        meter: &Meter<'_>,
    ) -> Result<Option<Self>, Spent> {
        let buttons = centre.len();
        let unit = |button| (0..buttons).map(|other| f64::from(other == button)).collect();
        let mut basis = Self {
            origin: centre.iter().map(|count| count.round()).collect(),
            vectors: (0..buttons).map(unit).collect(),
            scales: vec![1.0; buttons],
            axes: Vec::new(),
            triangle: Vec::new(),
        };
        for (equation, &target) in equations.iter().zip(targets) {
            meter.charge(buttons * buttons)?;
            if !basis.keep_solutions(equation, target) {
                return Ok(None);
            }
            if basis.largest_entry() > SMALL_ENTRY {
                basis.reduce(meter)?;
                basis.origin = basis.nearest(centre, || 0.0);
                if basis.largest_entry() > HOPELESS_ENTRY {
                    return Ok(None);
                }
            }
        }
        Ok(Some(basis))
    }

    fn largest_entry(&self) -> f64 {
        self.vectors.iter().flatten().fold(0.0, |largest, entry| entry.abs().max(largest))
    }

    /// Keeps the points that meet one more equation, and says whether there are any.
    fn keep_solutions(&mut self, equation: &[f64], target: f64) -> bool {
        let mut readings: Vec<f64> = self.vectors.iter().map(|vector| dot(vector, equation)).collect();
        let mut shortfall = target - dot(&self.origin, equation);
        if !readings.iter().chain([&shortfall]).all(|reading| reading.abs() < TOO_LARGE) {
            return false;
        }
        // Euclid's algorithm on the two largest readings, again and again, keeps the factors small.
        let mut live: Vec<usize> = (0..readings.len()).filter(|&index| readings[index] != 0.0).collect();
        live.sort_by(|&one, &other| readings[one].abs().total_cmp(&readings[other].abs()));
        while let Some(largest) = live.pop() {
            let factor = (shortfall / readings[largest]).round();
            add_multiple(&mut self.origin, factor, &self.vectors[largest]);
            shortfall -= factor * readings[largest];
            let Some(&next) = live.last() else {
                self.vectors.remove(largest);
                break;
            };
            let factor = (readings[largest] / readings[next]).round();
            let [ours, theirs] = self.vectors.get_disjoint_mut([largest, next]).expect("no vector is live twice");
            add_multiple(ours, -factor, theirs);
            readings[largest] -= factor * readings[next];
            if readings[largest] != 0.0 {
                live.insert(live.partition_point(|&other| readings[other].abs() < readings[largest].abs()), largest);
            }
        }
        shortfall == 0.0
    }

    /// Suits the basis to lengths in which each entry is multiplied by its scale.
    pub fn rescale(&mut self, scales: Vec<f64>, meter: &Meter<'_>) -> Result<(), Spent> {
        self.scales = scales;
        self.reduce(meter)
    }

    /// A point near `goal`, by Babai's nearest plane. `nudge` gives a scaled distance to move the goal along each axis.
    pub fn nearest(&self, goal: &[f64], mut nudge: impl FnMut() -> f64) -> Vec<f64> {
        let way: Vec<f64> =
            (0..goal.len()).map(|entry| (goal[entry] - self.origin[entry]) * self.scales[entry]).collect();
        let mut rest: Vec<f64> = self.axes.iter().map(|axis| dot(axis, &way) + nudge()).collect();
        let mut point = self.origin.clone();
        for (index, row) in self.triangle.iter().enumerate().rev() {
            let factor = (rest[index] / row[index]).round();
            if factor != 0.0 {
                add_multiple(&mut rest, -factor, row);
                add_multiple(&mut point, factor, &self.vectors[index]);
            }
        }
        point
    }

    /// The algorithm of Lenstra, Lenstra and Lovász.
    fn reduce(&mut self, meter: &Meter<'_>) -> Result<(), Spent> {
        for _ in 0..MAX_REFRESHES {
            self.refresh(meter)?;
            let mut swaps_left = SWAPS_PER_REFRESH * self.vectors.len();
            let mut index = 1;
            while index < self.vectors.len() && swaps_left > 0 {
                meter.charge(self.origin.len())?;
                self.shorten(index, index - 1);
                if self.swap_if_shorter(index) {
                    swaps_left -= 1;
                    index = (index - 1).max(1);
                } else {
                    for earlier in (0..index - 1).rev() {
                        self.shorten(index, earlier);
                    }
                    index += 1;
                }
            }
            if swaps_left > 0 {
                break;
            }
        }
        self.refresh(meter)
    }

    /// Works out the axes and the triangle, by the modified method of Gram and Schmidt.
    fn refresh(&mut self, meter: &Meter<'_>) -> Result<(), Spent> {
        self.axes.clear();
        self.triangle.clear();
        for vector in &self.vectors {
            meter.charge(self.axes.len() * vector.len())?;
            let mut rest: Vec<f64> = vector.iter().zip(&self.scales).map(|(entry, scale)| entry * scale).collect();
            let mut row = Vec::with_capacity(self.axes.len() + 2);
            for axis in &self.axes {
                let along = dot(&rest, axis);
                add_multiple(&mut rest, -along, axis);
                row.push(along);
            }
            let height = dot(&rest, &rest).sqrt();
            row.push(height);
            self.triangle.push(row);
            self.axes.push(rest.iter().map(|entry| entry / height).collect());
        }
        Ok(())
    }

    /// Takes from the vector at `index` the multiple of an earlier one that leaves the least along that one's axis.
    #[inline]
    fn shorten(&mut self, index: usize, earlier: usize) {
        let along = self.triangle[index][earlier];
        let height = self.triangle[earlier][earlier];
        if along.abs() > MAX_LEAN * height.abs() {
            let factor = (along / height).round();
            for rows in [&mut self.vectors, &mut self.triangle] {
                let (before, rest) = rows.split_at_mut(index);
                add_multiple(&mut rest[0], -factor, &before[earlier]);
            }
        }
    }

    /// Swaps the vector at `index` with the one before if it would be clearly lower there, and turns their two axes.
    fn swap_if_shorter(&mut self, index: usize) -> bool {
        let before = index - 1;
        let along = self.triangle[index][before];
        let height = self.triangle[index][index];
        let old_height = self.triangle[before][before];
        let squared = along * along + height * height;
        let is_shorter = squared < SWAP_SHARE * old_height * old_height;
        if is_shorter {
            self.vectors.swap(before, index);
            self.triangle.swap(before, index);
            self.triangle[index].push(0.0);
            let cosine = along / squared.sqrt();
            let sine = height / squared.sqrt();
            for row in &mut self.triangle[before..] {
                let first = row[before];
                row[before] = cosine * first + sine * row[index];
                row[index] = cosine * row[index] - sine * first;
            }
            self.triangle[before].pop();
        }
        is_shorter
    }
}
