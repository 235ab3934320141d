//! Hunts: a few touches planted on a white board, in groups whose shapes overlap, until they make a board of the level.
//!
//! A painted wiring is made with only one solution to any board, so the planted touches are the fewest.

mod grade;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::paint::{self, Patch};
use super::{Dice, Level, Made, Maker, Recipe, eggs};
use crate::genre::GenreId;
use crate::puzzle::{Button, ButtonSet, Cell, CellSet, Id, Layout, Mode, Puzzle, PuzzleError, Size, Wiring};
use crate::solver::{Budget, Elimination};
use grade::Planting;

pub(super) static MAKER: Maker =
    Maker { genre: GenreId::Hunt, usual_size: |_| Size::fixed(10, 10), shortest_side: 5, make };

const LONGEST_PATCH_SIDE: usize = 15;
/// How many plantings are tried on one wiring.
const PLANTINGS: usize = 200;
/// A group starts at the loneliest of so many random eggs.
const SITES: usize = 4;
/// Up to this area the par of a wild hunt is confirmed. Past it the planted touches stand in, which par cannot exceed.
const EXACT_WILD_AREA: usize = 1024;

fn make(recipe: &Recipe, dice: &mut Dice, budget: Budget<'_>) -> Made {
    let size = recipe.size_or_default();
    let level = recipe.level;
    if level == Level::Wild {
        return wild(size, dice, budget);
    }
    let mut is_first = true;
    paint::patchwork(size, LONGEST_PATCH_SIDE, Mode::Hunt, |size| {
        // An easy board has one hidden touch at most, however large it is.
        let may_hide = std::mem::take(&mut is_first) || level != Level::Easy;
        while !budget.is_spent() {
            let wiring = painted_wiring(size, dice)?;
            let par = dice.within(pars(level, size));
            for _ in 0..PLANTINGS {
                let touches = plant(size, &wiring, par, level, dice);
                let planting = Planting::new(size, &wiring, &touches);
                if touches.len() == par && planting.is_of(level) && (may_hide || planting.hidden() == 0) {
                    return Ok(Some(Patch { touches: ButtonSet::of(size.area(), touches), wiring }));
                }
            }
        }
        Ok(None)
    })
}

fn wild(size: Size, dice: &mut Dice, budget: Budget<'_>) -> Made {
    while !budget.is_spent() {
        let wiring = Arc::new(eggs::wild_wiring(size, dice)?);
        let par = dice.within(pars(Level::Wild, size));
        let touches = plant(size, &wiring, par, Level::Wild, dice);
        let red = wiring.flipped_by(&ButtonSet::of(size.area(), touches));
        if size.area() <= EXACT_WILD_AREA {
            let Some(elimination) = Elimination::new(&wiring, budget)? else { break };
            let outcome = elimination.fewest(&red, budget);
            if outcome.solution().is_none_or(|best| best.presses.total() < par as u64) {
                continue;
            }
        }
        return Ok(Some(Puzzle::new(Layout::Eggs(size), wiring, red)?.with_mode(Mode::Hunt)));
    }
    Ok(None)
}

/// The pars of a level. They grow in step with the area from 10×10 up, and shrink more slowly below it, where a hunt
/// would soon have too few touches to hide any.
fn pars(level: Level, size: Size) -> RangeInclusive<usize> {
    let percent = size.area().max((2 * size.area() + 100) / 3);
    let scaled = |par: usize| (par * percent + 50) / 100;
    match level {
        Level::Easy => scaled(4)..=scaled(6),
        Level::Medium | Level::Wild => scaled(6).max(4)..=scaled(9),
        Level::Hard => scaled(9).max(6)..=scaled(13),
    }
}

/// A painted wiring on which every board has exactly one solution.
///
/// With no arms at all the matrix is the identity. Changing one egg's column keeps it invertible if the new rule meets
/// that egg's row of the inverse an odd number of times. Some rule always does, since the row holds the egg itself:
/// one arm that misses the row, or two that meet it.
fn painted_wiring(size: Size, dice: &mut Dice) -> Result<Wiring, PuzzleError> {
    let mut inverse: Vec<CellSet> = size.cells().map(|egg| CellSet::of(size.area(), [egg])).collect();
    let mut rules = vec![Vec::new(); size.area()];
    let is_odd = |row: &CellSet, rule: &[Cell]| rule.iter().filter(|&&cell| row.contains(cell)).count() % 2 == 1;
    for egg in dice.draw(size.cells(), usize::MAX) {
        let own_row = inverse[egg.index()].clone();
        let rule = loop {
            let rule = paint::rule(size, egg, dice);
            if is_odd(&own_row, &rule) {
                break rule;
            }
        };
        for row in inverse.iter_mut().filter(|row| is_odd(row, &rule)) {
            *row ^= &own_row;
        }
        inverse[egg.index()] = own_row;
        rules[egg.index()] = rule;
    }
    Wiring::new(size.area(), rules)
}

/// Up to `par` touches, in groups that lie apart. Within a group, each shape overlaps an earlier one.
fn plant(size: Size, wiring: &Wiring, par: usize, level: Level, dice: &mut Dice) -> Vec<Button> {
    let group_sizes = match level {
        Level::Easy => 1..=2,
        Level::Medium | Level::Wild => 2..=4,
        Level::Hard => 3..=7,
    };
    // One arm makes a poor shape to look for.
    let is_shapely = |&egg: &Button| wiring.cells_of(egg).len() > 2;
    let shapely: Vec<Button> = wiring.buttons().filter(is_shapely).collect();
    let mut touches: Vec<Button> = Vec::new();
    let mut left = par;
    while left > 0 && !shapely.is_empty() {
        let drawn = dice.within(group_sizes.clone());
        let count = if left < drawn + group_sizes.start() { left } else { drawn };
        left -= count;

        let room = |egg: &Button| touches.iter().map(|touch| size.distance_squared(touch.cell(), egg.cell())).min();
        let sites = (0..SITES).map(|_| shapely[dice.below(shapely.len())]);
        let mut candidates: Vec<Button> = sites.max_by_key(room).into_iter().collect();
        let end = touches.len() + count;
        while touches.len() < end && !candidates.is_empty() {
            let touch = candidates.swap_remove(dice.below(candidates.len()));
            if is_shapely(&touch) && !touches.contains(&touch) {
                touches.push(touch);
                candidates.extend(wiring.cells_of(touch).iter().flat_map(|&cell| wiring.buttons_of(cell)));
            }
        }
    }
    touches
}
