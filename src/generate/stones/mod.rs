//! Hunts with stones: a random board is changed one cell at a time, and each change is kept that brings it no further
//! from its level.

mod grade;
mod proof;

use super::mask::Mask;
use super::paint::{self, Patch};
use super::sketch::Sketch;
use super::{Dice, Level, Made, Maker, Recipe};
use crate::genre::GenreId;
use crate::puzzle::{Button, ButtonSet, Id, Mode, PuzzleError, Size};
use crate::solver::Budget;

pub(super) static MAKER: Maker = Maker { genre: GenreId::Stones, usual_size: |_| USUAL_SIZE, shortest_side: 5, make };

const USUAL_SIZE: Size = Size::fixed(7, 7);
/// The cells of a patch must fit in [`Cells`].
const LONGEST_PATCH_SIDE: usize = 10;
/// A board is given up after so many changes for each of its cells.
const CHANGES_PER_CELL: usize = 20;

type Cells = u128;

fn make(recipe: &Recipe, dice: &mut Dice, budget: Budget<'_>) -> Made {
    let level = recipe.level;
    let (stones, pars) = match level {
        Level::Easy => (14, 5..=7),
        Level::Medium => (10, 8..=10),
        Level::Hard | Level::Wild => (7, 11..=13),
    };
    paint::patchwork(recipe.size_or_default(), LONGEST_PATCH_SIDE, Mode::Hunt, |size| {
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
    sketch: Sketch<Cells>,
    touches: Cells,
}

impl Draft {
    fn random(size: Size, stones: usize, par: usize, dice: &mut Dice) -> Self {
        let mut sketch = Sketch::blank(size);
        let eggs = dice.draw(0..size.area(), size.area() - stones);
        for &egg in &eggs {
            sketch.paint(egg, dice);
        }
        Self { sketch, touches: Cells::of(eggs.into_iter().take(par)) }
    }

    /// The board once it is of the level, unless that takes too long.
    fn improved(mut self, level: Level, dice: &mut Dice) -> Option<Self> {
        let mut shortfall = grade::shortfall(&self, level);
        for _ in 0..CHANGES_PER_CELL * self.area() {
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
        let eggs = self.sketch.eggs();
        let untouched = eggs & !self.touches;
        match dice.below(10) {
            0..6 => changed.sketch.paint(pick(eggs, dice), dice),
            6..9 => changed.touches ^= Cells::of([pick(self.touches, dice), pick(untouched, dice)]),
            _ => {
                changed.sketch.paint(pick(self.stones(), dice), dice);
                changed.sketch.reshape(pick(untouched, dice), 0);
            }
        }
        changed
    }

    fn area(&self) -> usize {
        self.sketch.size().area()
    }

    fn shape(&self, egg: usize) -> Cells {
        self.sketch.shapes()[egg]
    }

    fn stones(&self) -> Cells {
        Cells::of((0..self.area()).filter(|&cell| self.shape(cell) == 0))
    }

    fn red(&self) -> Cells {
        self.touches.members().fold(0, |red, touch| red ^ self.shape(touch))
    }

    fn patch(&self) -> Result<Patch, PuzzleError> {
        let touches = ButtonSet::of(self.area(), self.touches.members().map(Button::new));
        Ok(Patch { wiring: self.sketch.wiring()?, touches })
    }
}

/// One of `cells`, which must not be empty.
fn pick(cells: Cells, dice: &mut Dice) -> usize {
    cells.members().nth(dice.below(cells.count())).unwrap_or_default()
}
