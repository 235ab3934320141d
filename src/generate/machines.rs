//! Factory machines, graded by size and by the par of their counters.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Dice, GenerateError, Kind, Level, Made, Maker, Recipe};
use crate::genre::GenreId;
use crate::puzzle::{Button, ButtonSet, Cell, CellSet, Id, Layout, Part, Presses, Puzzle, Size, Wiring};
use crate::reason::{self, Target};
use crate::solver::{Budget, Solver};

pub(super) static MAKER: Maker = Maker { genre: GenreId::Lamps, usual_size, shortest_side: 1, make };

/// Up to this many buttons par is found exactly. Past it the number of presses made stands in, which par cannot exceed.
const EXACT_BUTTONS: usize = 16;

/// How many different buttons the answer needs, where the size allows. One pressed over and over is no puzzle.
const LEAST_VARIETY: usize = 3;

/// Lights × buttons.
fn usual_size(recipe: &Recipe) -> Size {
    match recipe.level {
        Level::Easy => Size::fixed(4, 4),
        Level::Medium => Size::fixed(5, 6),
        Level::Hard => Size::fixed(7, 9),
        Level::Wild => Size::fixed(10, 13),
    }
}

/// The pars of part 2.
fn pars(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Easy => 6..=12,
        Level::Medium => 15..=30,
        Level::Hard => 40..=80,
        Level::Wild => 100..=300,
    }
}

fn make(recipe: &Recipe, dice: &mut Dice, budget: Budget<'_>) -> Made {
    let size = recipe.size_or_default();
    let level = recipe.level;
    let lights = size.width();
    let buttons = size.height();
    let pars = pars(level);
    while !budget.is_spent() {
        let wiring = Arc::new(wiring(lights, buttons, level, dice)?);
        let diagram = wiring.flipped_by(&ButtonSet::of(buttons, dice.some(wiring.buttons(), 50)));
        let mut presses = Presses::none(buttons);
        // Some buttons are favoured and some spared, so that the counts are not all alike.
        let bag: Vec<Button> = wiring.buttons().flat_map(|button| vec![button; dice.below(5)]).collect();
        if diagram.is_empty() || bag.is_empty() {
            continue;
        }
        for _ in 0..dice.within(pars.clone()) {
            presses[bag[dice.below(bag.len())]] += 1;
        }

        let machine = Puzzle::new(Layout::Machine, wiring, diagram)?;
        let targets = machine.wiring().totals(&presses);
        let machine = machine.with_counters(&targets)?;
        Solver::admit(&machine, Part::Counters)?;
        if buttons > EXACT_BUTTONS {
            return Ok(Some(machine));
        }
        let outcome = Solver::default().solve(&machine, Part::Counters, budget)?.outcome;
        if let Some(best) = outcome.solution()
            && best.presses.total() >= *pars.start() as u64
            && best.presses.iter().count() >= LEAST_VARIETY.min(lights).min(buttons)
        {
            return Ok(Some(machine));
        }
    }
    Ok(None)
}

impl Recipe {
    /// The recipe to offer a player in place of this one. An easy or medium machine gets the first seed from its own on
    /// whose machine yields to plain reasons, if one is near. Any other recipe stays as it is.
    pub(crate) fn offered(self, budget: Budget<'_>) -> Self {
        const SEEDS: usize = 500;
        let size = self.size_or_default();
        if self.kind != Kind::Factory || self.level > Level::Medium || size.width().max(size.height()) > EXACT_BUTTONS {
            return self;
        }
        for seed in (self.seed..=u64::MAX).take(SEEDS) {
            let recipe = Self { seed, ..self };
            let Ok(Some(machine)) = recipe.generate_within(budget) else { break };
            if is_plain(&Arc::new(machine), self.level, budget) {
                return recipe;
            }
        }
        self
    }
}

/// Whether both parts yield to the reasons of a level: on easy, single cells and pairs; on medium, three cells too, and
/// one choice.
fn is_plain(machine: &Arc<Puzzle>, level: Level, budget: Budget<'_>) -> bool {
    let largest = if level == Level::Easy { 2 } else { reason::LARGEST_CLUE };
    let choices = usize::from(level != Level::Easy);
    [Part::Counters, Part::Toggles].into_iter().all(|part| {
        let Ok(report) = Solver::default().solve(machine, part, budget) else { return false };
        let Some(best) = report.outcome.solution() else { return false };
        let target = Target { presses: &best.presses, is_proven: best.is_proven() };
        reason::is_plain(machine, part, target, largest, choices)
    })
}

/// Buttons that between them reach every light, and differ from one another where a few tries can manage it.
fn wiring(lights: usize, buttons: usize, level: Level, dice: &mut Dice) -> Result<Wiring, GenerateError> {
    const TRIES: usize = 8;
    let widest = if level == Level::Wild { lights } else { lights / 2 + 1 };
    let mut rules: Vec<CellSet> = Vec::new();
    for _ in 0..buttons {
        let mut draw = || {
            let width = dice.within(1..=widest);
            CellSet::of(lights, dice.draw((0..lights).map(Cell::new), width))
        };
        let recent = &rules[rules.len().saturating_sub(EXACT_BUTTONS)..];
        let fresh = std::iter::repeat_with(&mut draw).take(TRIES).find(|rule| !recent.contains(rule));
        rules.push(fresh.unwrap_or_else(draw));
    }
    for light in (0..lights).map(Cell::new) {
        if !rules.iter().any(|rule| rule.contains(light)) {
            rules[dice.below(buttons)].insert(light);
        }
    }
    Ok(Wiring::new(lights, rules.iter().map(CellSet::iter))?)
}
