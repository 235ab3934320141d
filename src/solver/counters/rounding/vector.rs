//! The loops in which rounding spends its time. Their sums are in a fixed order, so every processor agrees.

use multiversion::multiversion;

const LANES: usize = 16;

#[multiversion(targets("x86_64+avx2"))]
pub fn dot(one: &[f64], other: &[f64]) -> f64 {
    let length = one.len().min(other.len());
    let (one_chunks, one_rest) = one[..length].as_chunks::<LANES>();
    let (other_chunks, other_rest) = other[..length].as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (ours, theirs) in one_chunks.iter().zip(other_chunks) {
        for lane in 0..LANES {
            sums[lane] += ours[lane] * theirs[lane];
        }
    }
    sums.iter().sum::<f64>() + one_rest.iter().zip(other_rest).map(|(ours, theirs)| ours * theirs).sum::<f64>()
}

/// Adds `factor` times `other` to `vector`, as far as the shorter one goes.
#[multiversion(targets("x86_64+avx2"))]
pub fn add_multiple(vector: &mut [f64], factor: f64, other: &[f64]) {
    for (ours, theirs) in vector.iter_mut().zip(other) {
        *ours += factor * theirs;
    }
}

/// How far the entries of `point + factor·step` are below zero, each times its fine.
#[multiversion(targets("x86_64+avx2"))]
pub fn debt_after(point: &[f64], factor: f64, step: &[f64], fines: &[f64]) -> f64 {
    let debt = |count: f64, fine: f64| if count < 0.0 { -count * fine } else { 0.0 };
    let [points, steps, fine_chunks] = [point, step, fines].map(|entries| entries.as_chunks::<LANES>().0);
    let mut sums = [0.0; LANES];
    for ((point, step), fines) in points.iter().zip(steps).zip(fine_chunks) {
        for lane in 0..LANES {
            sums[lane] += debt(point[lane] + factor * step[lane], fines[lane]);
        }
    }
    let rest = (points.len() * LANES..point.len()).map(|entry| debt(point[entry] + factor * step[entry], fines[entry]));
    sums.iter().sum::<f64>() + rest.sum::<f64>()
}
