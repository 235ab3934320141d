//! Boards of eggs: a wiring of the right level, and then the colours that some touches leave on a white board.

use std::sync::Arc;

use strum::VariantArray;

use super::{Dice, Level, Made, Maker, Recipe, graded};
use crate::genre::GenreId;
use crate::puzzle::{ButtonSet, Cell, Layout, Puzzle, PuzzleError, Size, Wiring};
use crate::reason::undecidable;
use crate::solver::Budget;

pub(super) static MAKER: Maker =
    Maker { genre: GenreId::Eggs, usual_size: |_| Size::fixed(10, 10), shortest_side: 1, make };

/// The lowest level whose clues decide every egg of a wiring, unless the budget is spent first.
pub(crate) fn level_of_eggs(wiring: &Arc<Wiring>, budget: Budget<'_>) -> Option<Level> {
    let suffices =
        |level: &&Level| level.largest_clue().is_none_or(|clue| undecidable(wiring, clue, budget).is_empty());
    let level = Level::VARIANTS.iter().find(suffices).copied();
    if budget.is_spent() { None } else { level }
}

fn make(recipe: &Recipe, dice: &mut Dice, budget: Budget<'_>) -> Made {
    let size = recipe.size_or_default();
    let clue = recipe.level.largest_clue();
    if clue.is_some_and(|clue| size.area() < graded::fewest_eggs(clue)) {
        return Ok(None);
    }
    while !budget.is_spent() {
        let wiring = Arc::new(match clue {
            Some(clue) => graded::wiring(size, clue, dice)?,
            None => wild_wiring(size, dice)?,
        });
        let chance = if clue.is_some() { 40 } else { 50 };
        let touches = ButtonSet::of(size.area(), dice.some(wiring.buttons(), chance));
        let red = wiring.flipped_by(&touches);
        // Were every egg that smaller clues miss one to leave alone, those clues would turn the board white after all.
        let needs_its_level = clue.is_none_or(|clue| touches.meets(&undecidable(&wiring, clue - 1, budget)));
        if needs_its_level && !red.is_empty() {
            return Ok(Some(Puzzle::new(Layout::Eggs(size), wiring, red)?));
        }
    }
    Ok(None)
}

/// Each egg toggles two to five others, up to two steps away, wrapping round the edges.
pub(super) fn wild_wiring(size: Size, dice: &mut Dice) -> Result<Wiring, PuzzleError> {
    let rule = |egg: Cell| {
        let mut near: Vec<Cell> = graded::offsets(2).map(|by| size.wrapping_offset(egg, by)).collect();
        near.sort_unstable();
        near.dedup();
        let count = dice.within(2..=5);
        dice.draw(near.into_iter().filter(|&other| other != egg), count).into_iter().chain([egg])
    };
    Wiring::new(size.area(), size.cells().map(rule))
}
