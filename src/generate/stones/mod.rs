//! Hunts with stones: a random board is changed one cell at a time, and each change is kept that brings it no further
//! from its level.

mod grade;
mod proof;

use super::paint::{self, Patch};
use super::{Dice, GenerateError, Level};
use crate::puzzle::{Button, ButtonSet, Cell, Id, Mode, Puzzle, PuzzleError, Size, Wiring};
use crate::solver::Budget;

pub(super) const USUAL_SIZE: Size = Size::fixed(7, 7);
const SHORTEST_SIDE: usize = 5;
/// The cells of a patch must fit in a [`Mask`].
const LONGEST_PATCH_SIDE: usize = 10;
/// A board is given up after so many changes for each of its cells.
const CHANGES_PER_CELL: usize = 20;

/// Some cells of a patch, a bit for each.
type Mask = u128;

fn members(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(member)
    })
}

fn mask_of(cells: impl IntoIterator<Item = usize>) -> Mask {
    cells.into_iter().fold(0, |mask, cell| mask | 1 << cell)
}

fn count(mask: Mask) -> usize {
    mask.count_ones() as usize
}

/// `None` if the board is too small, or the budget is spent.
pub(super) fn generate(
    size: Size,
    level: Level,
    dice: &mut Dice,
    budget: Budget<'_>,
) -> Result<Option<Puzzle>, GenerateError> {
    let (stones, pars) = match level {
        Level::Easy => (14, 5..=7),
        Level::Medium => (10, 8..=10),
        Level::Hard => (7, 11..=13),
        Level::Wild => return Err(GenerateError::WildStones),
    };
    if size.width().min(size.height()) < SHORTEST_SIDE {
        return Ok(None);
    }
    paint::patchwork(size, LONGEST_PATCH_SIDE, Mode::Hunt, |size| {
        while !budget.is_spent() {
            let par = scaled(dice.within(pars.clone()), size);
            let draft = Draft::random(size, scaled(stones, size), par, dice);
            if let Some(draft) = draft.improved(level, dice) {
                return Ok(Some(draft.patch()?));
            }
        }
        Ok(None)
    })
}

/// What an amount on the usual board comes to on this one. It grows in step with the area, and shrinks more slowly.
fn scaled(amount: usize, size: Size) -> usize {
    let usual = USUAL_SIZE.area();
    let area = size.area().max((2 * size.area() + usual) / 3);
    (amount * area + usual / 2) / usual
}

/// A board, as the touches that were made on a white one.
#[derive(Clone)]
struct Draft {
    size: Size,
    /// For each egg, the cells that it flips. A stone has none.
    shapes: Vec<Mask>,
    touches: Mask,
}

impl Draft {
    fn random(size: Size, stones: usize, par: usize, dice: &mut Dice) -> Self {
        let mut draft = Self { size, shapes: vec![0; size.area()], touches: 0 };
        let eggs = dice.draw(0..size.area(), size.area() - stones);
        eggs.iter().for_each(|&egg| draft.paint(egg, dice));
        draft.touches = mask_of(eggs.into_iter().take(par));
        draft
    }

    /// The board once it is of the level, unless that takes too long.
    fn improved(mut self, level: Level, dice: &mut Dice) -> Option<Self> {
        let mut shortfall = grade::shortfall(&self, level);
        for _ in 0..CHANGES_PER_CELL * self.size.area() {
            if shortfall.is_none() {
                return Some(self);
            }
            let changed = self.changed(dice);
            let changed_shortfall = grade::shortfall(&changed, level);
            if changed_shortfall <= shortfall {
                self = changed;
                shortfall = changed_shortfall;
            }
        }
        None
    }

    /// With one egg repainted, or a touch or a stone moved to it.
    fn changed(&self, dice: &mut Dice) -> Self {
        let mut changed = self.clone();
        let untouched = self.eggs() & !self.touches;
        match dice.below(10) {
            0..6 => changed.paint(pick(self.eggs(), dice), dice),
            6..9 => changed.touches ^= mask_of([pick(self.touches, dice), pick(untouched, dice)]),
            _ => {
                changed.paint(pick(self.stones(), dice), dice);
                changed.shapes[pick(untouched, dice)] = 0;
            }
        }
        changed
    }

    fn paint(&mut self, egg: usize, dice: &mut Dice) {
        self.shapes[egg] = mask_of(paint::rule(self.size, Cell::new(egg), dice).into_iter().map(Cell::index));
    }

    fn eggs(&self) -> Mask {
        mask_of((0..self.shapes.len()).filter(|&cell| self.shapes[cell] != 0))
    }

    fn stones(&self) -> Mask {
        mask_of((0..self.shapes.len()).filter(|&cell| self.shapes[cell] == 0))
    }

    fn red(&self) -> Mask {
        members(self.touches).fold(0, |red, touch| red ^ self.shapes[touch])
    }

    /// For each cell, the eggs that flip it.
    fn flippers(&self) -> Vec<Mask> {
        let mut flippers = vec![0; self.shapes.len()];
        for (egg, &shape) in self.shapes.iter().enumerate() {
            members(shape).for_each(|cell| flippers[cell] |= 1 << egg);
        }
        flippers
    }

    fn patch(&self) -> Result<Patch, PuzzleError> {
        let rules = self.shapes.iter().map(|&shape| members(shape).map(Cell::new));
        let touches = ButtonSet::of(self.size.area(), members(self.touches).map(Button::new));
        Ok(Patch { wiring: Wiring::new(self.size.area(), rules)?, touches })
    }
}

/// One of `cells`, which must not be empty.
fn pick(cells: Mask, dice: &mut Dice) -> usize {
    members(cells).nth(dice.below(count(cells))).unwrap_or_default()
}
