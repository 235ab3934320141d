//! Lights Out boards, graded by par as a share of the wiring's rank, which no board of two colours needs more than.

use std::ops::RangeInclusive;

use super::{Dice, Level, Made, Maker, Recipe, UniformGoal};
use crate::genre::GenreId;
use crate::puzzle::{Button, Colours, Part, Presses, Puzzle, Rule, Size, Value};
use crate::solver::{Budget, Solver};

pub(super) static MAKER: Maker = Maker { genre: GenreId::Lights, usual_size, shortest_side: 1, make };

/// Up to this nullity par is found exactly. Past it the number of presses made stands in, which par cannot exceed: a
/// search cut off by a clock would give different puzzles on different machines.
const EXACT_NULLITY: usize = 20;
/// The same with more colours, as a power of two that no number of solutions is near.
const EXACT_FREEDOM: f64 = 16.3;
/// How many boards are tried before a level is taken to be out of a small wiring's reach.
const ATTEMPTS: usize = 500;

fn usual_size(recipe: &Recipe) -> Size {
    if recipe.rule == Some(Rule::Merlin.into()) { Rule::MERLIN_SIZE } else { Size::fixed(5, 5) }
}

fn make(recipe: &Recipe, dice: &mut Dice, budget: Budget<'_>) -> Made {
    let colours = recipe.colours;
    let pattern = recipe.rule.unwrap_or_default();
    let size = recipe.size_or_default();
    let blank = Puzzle::lights(pattern.shape(size)?, pattern)?.with_colours(colours, &vec![0u8; size.area()])?;
    let blank = blank.with_goal(recipe.goal.into())?;
    let buttons: Vec<Button> = blank.wiring().buttons().filter(|button| !blank.is_hole(button.cell())).collect();

    let mut solver = Solver::default();
    let wiring = blank.first_part().wiring_for_solving();
    let Some(nullity) = solver.elimination(&wiring, budget)?.map(|found| found.nullity()) else { return Ok(None) };
    let is_exact = match colours {
        Colours::TWO => nullity <= EXACT_NULLITY,
        _ => solver.for_colours(&wiring, colours, budget)?.is_some_and(|solver| solver.freedom() <= EXACT_FREEDOM),
    };
    let pars = pars(recipe.level, (buttons.len() - nullity) * usize::from(colours.count()) / 2);

    for _ in 0..ATTEMPTS {
        if budget.is_spent() {
            break;
        }
        let mut presses = Presses::none(size.area());
        for button in draw(&buttons, recipe, pars.clone(), dice) {
            presses[button] += 1;
        }
        let end = match recipe.goal {
            UniformGoal::Colour(colour) => colour.into(),
            UniformGoal::Same => dice.below(colours.count().into()) as Value,
        };
        let start: Vec<Value> =
            blank.first_part().values_after(&presses).into_iter().map(|steps| colours.distance(steps, end)).collect();
        let puzzle = blank.clone().with_colours(colours, &start)?;
        if puzzle.wrong().is_empty() {
            continue;
        }
        if !is_exact {
            return Ok(Some(puzzle));
        }
        let outcome = solver.solve(&puzzle, Part::Toggles, budget)?.outcome;
        if outcome.solution().is_some_and(|best| best.presses.total() >= *pars.start() as u64) {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

/// The presses that are to solve a board, with a button as often as it is pressed.
fn draw(buttons: &[Button], recipe: &Recipe, pars: RangeInclusive<usize>, dice: &mut Dice) -> Vec<Button> {
    let colours = usize::from(recipe.colours.count());
    let buttons = buttons.iter().copied();
    match (recipe.level, recipe.colours) {
        (Level::Wild, Colours::TWO) => dice.some(buttons, 50),
        (Level::Wild, _) => buttons.flat_map(|button| std::iter::repeat_n(button, dice.below(colours))).collect(),
        (Level::Easy | Level::Medium | Level::Hard, _) => {
            let count = dice.within(pars);
            dice.draw(buttons.flat_map(|button| std::iter::repeat_n(button, colours - 1)), count)
        }
    }
}

/// The pars of a level. On 5×5, whose rank is 23, they are 3-5, 6-8 and 9-11. Each further colour adds half the rank.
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
