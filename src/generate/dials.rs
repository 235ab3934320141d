//! Dials, graded by what their switches do and by par.

use std::ops::RangeInclusive;

use super::{Dice, GenerateError, Level, Made, Maker, Recipe};
use crate::genre::GenreId;
use crate::puzzle::{
    Amount, Button, Cell, Dial, Ends, Goal, Id, Link, Part, Point, Positions, Puzzle, Size, Switch, Travel, Value,
};
use crate::solver::{Budget, Solver};

pub(super) static MAKER: Maker = Maker { genre: GenreId::Dials, usual_size, shortest_side: 2, make };

/// A size that has not given a puzzle of its level after so many never will.
const TRIES: usize = 400;
/// Each switch past the number of dials multiplies the solutions, so that par falls and takes longer to prove.
const MOST_SPARE_SWITCHES: usize = 2;
/// The presses, for each switch, that take the dials away from their goal.
const SCRAMBLE: usize = 60;

/// The sort of puzzle that a level is.
struct Design {
    usual_side: usize,
    /// Each puzzle that is tried is solved, which takes too long past this.
    longest_side: usize,
    first_position: i64,
    positions: Value,
    goal: Value,
    /// How many dials a switch turns besides its first.
    others: RangeInclusive<usize>,
    amounts: &'static [Amount],
    travel: Travel,
    ends: Ends,
    /// For each dial or each switch, whichever there are fewer of.
    par: RangeInclusive<u64>,
}

const QUARTERS: Design = Design {
    usual_side: 3,
    longest_side: 12,
    first_position: 0,
    positions: 4,
    goal: 0,
    others: 0..=1,
    amounts: &[1],
    travel: Travel::Forwards,
    ends: Ends::Wrap,
    par: 1..=2,
};
const COMPASS: Design = Design { positions: 6, others: 1..=1, amounts: &[1, 2, -1, -2], par: 2..=4, ..QUARTERS };
const LOCK: Design = Design {
    usual_side: 5,
    longest_side: 7,
    first_position: 1,
    positions: 7,
    goal: 3,
    others: 1..=2,
    amounts: &[1, -1],
    travel: Travel::BothWays,
    ends: Ends::Stop,
    par: 3..=6,
};
const CLOCKS: Design = Design {
    usual_side: 6,
    longest_side: 12,
    first_position: 1,
    positions: 12,
    goal: 11,
    others: 1..=3,
    amounts: &[1, 2, 3, 4, 5, -1, -2, -3, -4, -5],
    travel: Travel::BothWays,
    ends: Ends::Wrap,
    par: 2..=6,
};

fn design(level: Level) -> &'static Design {
    match level {
        Level::Easy => &QUARTERS,
        Level::Medium => &COMPASS,
        Level::Hard => &LOCK,
        Level::Wild => &CLOCKS,
    }
}

/// Dials × switches.
fn usual_size(recipe: &Recipe) -> Size {
    let side = design(recipe.level).usual_side;
    Size::fixed(side, side)
}

fn make(recipe: &Recipe, dice: &mut Dice, budget: Budget<'_>) -> Made {
    let design = design(recipe.level);
    let size = recipe.size_or_default();
    let (dials, switches) = (size.width(), size.height());
    if dials.max(switches) > design.longest_side {
        return Err(GenerateError::TooManyDials { level: recipe.level, most: design.longest_side });
    }
    if switches > dials + MOST_SPARE_SWITCHES {
        return Ok(None);
    }
    let fewer = dials.min(switches) as u64;
    let pars = design.par.start() * fewer..=design.par.end() * fewer;
    for _ in 0..TRIES {
        if budget.is_spent() {
            break;
        }
        let solved = design.solved(dials, switches, dice)?;
        if !has_unlike_switches(&solved) {
            continue;
        }
        let puzzle = solved.starting_at(&scrambled(&solved, dice))?;
        let outcome = Solver::default().solve(&puzzle, Part::Toggles, budget)?.outcome;
        // The stops matter if some switch has to be come back to.
        if let Some(best) = outcome.solution()
            && pars.contains(&best.presses.total())
            && (design.ends == Ends::Wrap || best.runs().len() > switches)
        {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

impl Design {
    /// Dials at their goal, each of which some switch turns.
    fn solved(&self, dials: usize, switches: usize, dice: &mut Dice) -> Result<Puzzle, GenerateError> {
        // Each plate of a lock is its own switch.
        let has_own_switches = self.ends == Ends::Stop && dials == switches;
        let mut all = Vec::new();
        for place in 0..switches {
            let own = place % dials;
            let count = dice.within(self.others.clone());
            let mut others = dice.draw((0..dials).filter(|&dial| dial != own), count);
            for spare in (place + switches..dials).step_by(switches) {
                if !others.contains(&spare) {
                    others.push(spare);
                }
            }
            let mut links = vec![Link { cell: Cell::new(own), amount: 1 }];
            for other in others {
                links.push(Link { cell: Cell::new(other), amount: self.amounts[dice.below(self.amounts.len())] });
            }
            let name = if has_own_switches { Point::column_name(place) } else { (place + 1).to_string() };
            all.push(Switch { name, links });
        }
        let positions = Positions::Numbered { first: self.first_position, count: self.positions };
        let dial = |place| Dial { name: Point::column_name(place), positions: positions.clone() };
        let puzzle =
            Puzzle::dials((0..dials).map(dial).collect(), &vec![self.goal; dials], all, self.travel, self.ends)?;
        Ok(puzzle.with_goal(Goal::All(self.goal))?)
    }
}

fn has_unlike_switches(puzzle: &Puzzle) -> bool {
    let wiring = puzzle.wiring();
    let has_twin = |button: Button| {
        wiring.buttons().take(button.index()).any(|earlier| wiring.links_of(earlier).eq(wiring.links_of(button)))
    };
    !wiring.buttons().any(has_twin)
}

/// Where taking back presses at random leaves the dials.
fn scrambled(solved: &Puzzle, dice: &mut Dice) -> Vec<Value> {
    let problem = solved.first_part();
    let buttons = solved.wiring().button_count();
    let mut values = problem.starts();
    // With a fixed number of presses, par would always be even or always odd.
    for _ in 0..dice.within(SCRAMBLE * buttons..=2 * SCRAMBLE * buttons) {
        let button = Button::new(dice.below(buttons));
        if problem.jam(&values, button, -1).is_none() {
            problem.press(&mut values, button, -1);
        }
    }
    values
}
