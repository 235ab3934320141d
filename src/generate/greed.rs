//! The player who always makes the touch that leaves the fewest reds. Above easy, a hunt must defeat that.

use std::collections::HashSet;
use std::ops::BitXorAssign;

use super::mask::Mask;

/// Whether some way of breaking ties lets greedy play finish in par, which is to make only the planted `touches`.
///
/// `shapes` has the cells that each egg flips, and `count` says how many cells a set has.
pub(super) fn greed_can_win<Cells>(
    shapes: &[Cells],
    touches: &[usize],
    red: Cells,
    count: impl Fn(&Cells) -> usize,
) -> bool
where
    Cells: Clone + for<'a> BitXorAssign<&'a Cells>,
{
    let flipped = |red: &Cells, shape: &Cells| {
        let mut red = red.clone();
        red ^= shape;
        red
    };
    let eggs: Vec<&Cells> = shapes.iter().filter(|shape| count(shape) > 0).collect();
    let mut seen = HashSet::new();
    let mut waiting = vec![(u64::of(0..touches.len()), red)];
    while let Some((left, red)) = waiting.pop() {
        if left.is_empty() {
            return true;
        }
        let fewest = eggs.iter().map(|shape| count(&flipped(&red, shape))).min();
        for place in left.members() {
            let red = flipped(&red, &shapes[touches[place]]);
            let left = left ^ u64::only(place);
            if Some(count(&red)) == fewest && seen.insert(left) {
                waiting.push((left, red));
            }
        }
    }
    false
}
