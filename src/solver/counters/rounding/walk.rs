//! Walks from a point of the lattice to a short solution, by adding and taking away basis vectors.
//!
//! A step is taken if it lowers the total plus a fine for each negative count. The fine of a count rises for as long as
//! it stays negative, which in the end pushes the walk out of any dead end.

use super::vector::{add_multiple, debt_after};
use crate::solver::meter::{Meter, Spent};

/// How many times every step is tried before the walk gives up.
const MAX_PASSES: usize = 60;

/// The last point of the walk from `point` that has no negative count, if there is one.
pub fn to_solution(mut point: Vec<f64>, vectors: &[Vec<f64>], meter: &Meter<'_>) -> Result<Option<Vec<f64>>, Spent> {
    let totals: Vec<f64> = vectors.iter().map(|vector| vector.iter().sum()).collect();
    let mut fines = vec![1.0; point.len()];
    let mut solution = None;
    for _ in 0..MAX_PASSES {
        meter.charge(vectors.len() * point.len())?;
        let mut debt = debt_after(&point, 0.0, &point, &fines);
        let mut has_moved = false;
        for (vector, total) in vectors.iter().zip(&totals) {
            for sign in [1.0, -1.0] {
                let new_debt = debt_after(&point, sign, vector, &fines);
                if new_debt + sign * total < debt {
                    add_multiple(&mut point, sign, vector);
                    debt = new_debt;
                    has_moved = true;
                }
            }
        }
        if debt == 0.0 {
            solution = Some(point.clone());
            if !has_moved {
                break;
            }
        }
        for (fine, &count) in fines.iter_mut().zip(&point) {
            if count < 0.0 {
                *fine += 1.0;
            }
        }
    }
    Ok(solution)
}
