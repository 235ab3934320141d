//! Painted eggs, whose rule is themselves and some of their four neighbours, and large boards pieced together from
//! small ones.

use std::ops::Range;

use super::{Dice, GenerateError, Made};
use crate::puzzle::{ButtonSet, Cell, CellSet, Id, Layout, Mode, Puzzle, Size, Wiring};

const SIDES: [(isize, isize); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// Numbers of arms to draw from. One arm is hardly a shape, and four are all alike.
const ARM_COUNTS: [usize; 16] = [1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4];

/// A random rule for `egg`: itself first, then one arm or more, none of them off the board.
pub(super) fn rule(size: Size, egg: Cell, dice: &mut Dice) -> Vec<Cell> {
    let arms = ARM_COUNTS[dice.below(ARM_COUNTS.len())];
    let neighbours = SIDES.into_iter().filter_map(|by| size.offset(egg, by));
    [egg].into_iter().chain(dice.draw(neighbours, arms)).collect()
}

/// A board small enough to be graded as a whole.
pub(super) struct Patch {
    /// A cell with no rule is a stone.
    pub wiring: Wiring,
    /// Its only solution.
    pub touches: ButtonSet,
}

/// A board made of as few patches as have no side over `longest_side`, or `None` if `make` fails for one.
///
/// No arm crosses from one patch to another. So the work is linear in the area, and what a level promises of each patch
/// holds of the board.
pub(super) fn patchwork(
    size: Size,
    longest_side: usize,
    mode: Mode,
    mut make: impl FnMut(Size) -> Result<Option<Patch>, GenerateError>,
) -> Made {
    let mut rules = vec![Vec::new(); size.area()];
    let mut touches = ButtonSet::empty(size.area());
    for rows in stretches(size.height(), longest_side) {
        for columns in stretches(size.width(), longest_side) {
            let patch_size = Size::new(columns.len(), rows.len())?;
            let Some(patch) = make(patch_size)? else { return Ok(None) };
            let placed = |egg: Cell| {
                let at = patch_size.point(egg);
                Cell::new((rows.start + at.row) * size.width() + columns.start + at.column)
            };
            for egg in patch_size.cells() {
                rules[placed(egg).index()] = patch.wiring.cells_of(egg.button()).iter().copied().map(placed).collect();
            }
            for touch in patch.touches.iter() {
                touches.insert(placed(touch.cell()).button());
            }
        }
    }
    let stones = CellSet::of(size.area(), size.cells().filter(|cell| rules[cell.index()].is_empty()));
    // A stone is an egg until the puzzle is made.
    for stone in stones.iter() {
        rules[stone.index()].push(stone);
    }
    let wiring = Wiring::new(size.area(), rules)?;
    let red = wiring.flipped_by(&touches);
    Ok(Some(Puzzle::new(Layout::Eggs(size), wiring, red)?.with_mode(mode).with_stones(&stones)?))
}

/// `0..length` in nearly equal stretches of up to `longest`.
fn stretches(length: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    let count = length.div_ceil(longest);
    (0..count).map(move |index| index * length / count..(index + 1) * length / count)
}
