//! Lights Out boards, graded by par as a share of the wiring's rank, which no board needs more than.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Dice, GenerateError, Level};
use crate::puzzle::{ButtonSet, Layout, Puzzle, Rule, Size};
use crate::solver::{Budget, Elimination};

/// Up to this nullity par is found exactly. Past it the number of presses made stands in, which par cannot exceed: a
/// search cut off by a clock would give different puzzles on different machines.
const EXACT_NULLITY: usize = 20;
/// How many boards are tried before a level is taken to be out of a small wiring's reach.
const ATTEMPTS: usize = 500;

/// `None` if no board of this size has the level's par, or the budget is spent.
pub(super) fn generate(
    size: Size,
    rule: Rule,
    level: Level,
    dice: &mut Dice,
    budget: Budget<'_>,
) -> Result<Option<Puzzle>, GenerateError> {
    let wiring = Arc::new(rule.wiring(size)?);
    let Some(elimination) = Elimination::new(&wiring, budget)? else { return Ok(None) };
    let pars = pars(level, elimination.rank());
    for _ in (0..ATTEMPTS).take_while(|_| !budget.is_spent()) {
        let presses: Vec<_> = if level == Level::Wild {
            wiring.buttons().filter(|_| dice.percent(50)).collect()
        } else {
            let count = dice.within(pars.clone());
            dice.draw(wiring.buttons(), count)
        };
        let lit = wiring.flipped_by(&ButtonSet::of(size.area(), presses));
        let is_hard_enough = || {
            let outcome = elimination.fewest(&lit, budget);
            outcome.solution().is_some_and(|best| best.presses.total() >= *pars.start() as u64)
        };
        if !lit.is_empty() && (elimination.nullity() > EXACT_NULLITY || is_hard_enough()) {
            return Ok(Some(Puzzle::new(Layout::Lights(size), wiring, lit)?));
        }
    }
    Ok(None)
}

/// The pars of a level. On 5×5, whose rank is 23, they are 3-5, 6-8 and 9-11.
fn pars(level: Level, rank: usize) -> RangeInclusive<usize> {
    let share = |percent: usize| (rank * percent).div_ceil(100);
    let easy = share(12).max(1);
    let medium = share(24).max(easy + 1);
    let hard = share(36).max(medium + 1);
    match level {
        Level::Easy => easy..=medium - 1,
        Level::Medium => medium..=hard - 1,
        Level::Hard => hard..=share(46).max(hard),
        Level::Wild => 1..=rank,
    }
}
