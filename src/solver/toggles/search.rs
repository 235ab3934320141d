//! The search for the lightest solution.

use super::bits::{Row, Word};
use super::coset::{NullSpace, Split};
use super::meter::Meter;
use super::walk::lightest_sum;
use super::walsh::Space;
use crate::puzzle::{Button, Presses, Wiring};
use crate::solver::{Budget, Solution};

/// Up to this nullity, walking through every solution is quicker than preparing for anything better.
const MAX_WALK_DIMENSION: usize = 8;

pub fn lightest(wiring: &Wiring, null: &NullSpace, origin: &[Word], budget: Budget<'_>) -> Solution {
    let solution = |buttons: &[Button], lower_bound: usize| {
        let mut presses = Presses::none(wiring.button_count());
        buttons.iter().for_each(|&button| presses[button] = 1);
        Solution { presses, lower_bound: lower_bound as u64 }
    };
    if null.free.len() <= MAX_WALK_DIMENSION {
        let buttons = null.solution(origin, [lightest_sum(origin, &null.rows, 1)].ones());
        return solution(&buttons, buttons.len());
    }
    let Ok(Split { mut forced, parts }) = Split::new(null, origin, &mut Meter::new(budget)) else {
        return solution(&null.solution(origin, []), 0);
    };
    let mut bound = forced.len();
    for part in parts {
        let mut best = part.solution([]);
        let rows: Vec<usize> = (0..part.dimension().min(63)).collect();
        let basic = part.null.rows.columns(&rows).zip((0..part.null.basic.len()).map(|column| part.origin.bit(column)));
        let space = Space::new(rows.len(), basic.chain(rows.iter().map(|row| (1 << row, false))));
        let limit = best.len();
        if space.search(limit, |found| best = part.solution([found.choice].ones()), || budget.is_spent()) {
            bound += best.len();
        }
        forced.append(&mut best);
    }
    solution(&forced, bound)
}
