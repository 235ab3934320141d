//! A problem as equations with one modulus.
//!
//! An equation modulo k says the same modulo m, for any multiple m of k, once it is multiplied by m/k.

use super::MAX_SIZE;
use super::ring::{PivotRow, Ring, gcd};
use crate::puzzle::{Button, Cell, Goal, Id, Link, MAX_COUNTER, Problem, Value, Wiring};
use crate::solver::meter::{Meter, Spent};
use crate::solver::{Proof, SolveError};

/// What one cell must end with, or that it must end as another does.
struct Equation {
    cell: Cell,
    like: Option<Cell>,
    /// What takes the cell's own modulus up to the system's.
    scale: u64,
}

/// One unknown: a button, with the one that undoes it if there is one.
pub struct Switch {
    pub forwards: Button,
    pub backwards: Option<Button>,
    /// What a press adds to each equation.
    effect: Vec<u64>,
    /// So many presses change nothing that matters.
    pub period: u64,
}

pub struct System {
    pub ring: Ring,
    pub switches: Vec<Switch>,
    pub button_count: usize,
    cell_count: usize,
    equations: Vec<Equation>,
    /// What the presses must add to each equation.
    needs: Vec<u64>,
}

/// Every solution, as a count for each switch: the `origin` with any multiples of the `kernel` added.
pub struct Solutions {
    pub origin: Vec<u64>,
    pub kernel: Vec<PivotRow>,
}

impl System {
    /// The equations of `problem`, with each cell taken modulo its `size`.
    pub fn new(problem: &Problem, size: impl Fn(Cell) -> Value) -> Result<Self, SolveError> {
        let wiring = problem.wiring();
        let mut cells: Vec<Cell> = wiring.cells().filter(|&cell| !problem.is_hole(cell)).collect();
        let like = if *problem.goal() == Goal::Same { cells.pop() } else { None };
        cells.retain(|&cell| like.is_some() || problem.target(cell).is_some());
        let pairs = pairs_of_buttons(problem);
        if cells.len().max(pairs.len()) > MAX_SIZE {
            return Err(SolveError::TooManyDials);
        }

        let mut modulus = 1;
        for &cell in &cells {
            modulus = modulus / gcd(modulus, size(cell)) * size(cell);
            if modulus > MAX_COUNTER {
                return Err(SolveError::TooManyPositions);
            }
        }
        let mut system = Self {
            ring: Ring(modulus),
            switches: Vec::new(),
            button_count: wiring.button_count(),
            cell_count: wiring.cell_count(),
            equations: cells.into_iter().map(|cell| Equation { cell, like, scale: modulus / size(cell) }).collect(),
            needs: Vec::new(),
        };
        let way = |cell| problem.target(cell).unwrap_or(0) as i64 - problem.start(cell) as i64;
        system.needs = system.scaled(&wiring.cells().map(way).collect::<Vec<_>>());
        for (forwards, backwards) in pairs {
            let effect = system.scaled(&amounts(wiring, forwards));
            let period = modulus / effect.iter().fold(modulus, |divisor, &entry| gcd(divisor, entry));
            system.switches.push(Switch { forwards, backwards, effect, period });
        }
        Ok(system)
    }

    /// What a change of each cell adds to each equation.
    fn scaled(&self, changes: &[i64]) -> Vec<u64> {
        let added = |equation: &Equation| {
            let change = changes[equation.cell.index()] - equation.like.map_or(0, |like| changes[like.index()]);
            self.ring.multiply(self.ring.reduce(change), equation.scale)
        };
        self.equations.iter().map(added).collect()
    }

    /// `None` if there are none.
    pub fn solutions(&self, meter: &Meter<'_>) -> Result<Option<Solutions>, Spent> {
        let (ring, equations) = (self.ring, self.equations.len());
        let effects = self.switches.iter().map(|switch| switch.effect.clone()).collect();
        let howell = ring.howell(self.tagged(effects), equations, meter)?;

        // Adding rows until the needs are cancelled leaves in the tags what was pressed.
        let mut remainder: Vec<u64> = self.needs.iter().map(|&need| ring.negate(need)).collect();
        remainder.resize(equations + self.switches.len(), 0);
        for row in &howell.rows {
            let times = ring.negate(remainder[row.column] / row.pivot());
            ring.add_multiple(&mut remainder, &row.entries, times);
        }
        let origin = remainder.split_off(equations);
        if remainder.iter().any(|&need| need > 0) {
            return Ok(None);
        }
        let quiet = howell.rest.iter().map(|row| row[equations..].to_vec()).collect();
        Ok(Some(Solutions { origin, kernel: ring.howell(quiet, self.switches.len(), meter)?.rows }))
    }

    /// A short sum that no press changes and the goal needs changed. There is one whenever there is no solution.
    pub fn refutation(&self, meter: &Meter<'_>) -> Result<Option<Proof>, Spent> {
        let across = |place: usize| self.switches.iter().map(|switch| switch.effect[place]).collect();
        let rows = self.tagged((0..self.equations.len()).map(across).collect());
        let unchanging = self.ring.howell(rows, self.switches.len(), meter)?.rest;
        let sums = unchanging.iter().filter_map(|row| self.sum(&row[self.switches.len()..]));
        let shortest = sums.min_by_key(|(weights, modulus)| (weights.len(), *modulus));
        Ok(shortest.map(|(weights, modulus)| Proof::Sum { weights, modulus }))
    }

    /// The weights and the modulus that so many `multiples` of each equation come to, if the goal needs that sum changed.
    fn sum(&self, multiples: &[u64]) -> Option<(Vec<(Cell, Value)>, Value)> {
        let ring = self.ring;
        let terms = multiples.iter().zip(&self.needs).map(|(&times, &need)| ring.multiply(times, need));
        let need = terms.sum::<u64>() % ring.0;
        if need == 0 {
            return None;
        }
        // The largest multiple that still needs changing has the smallest modulus.
        let period = ring.0 / gcd(ring.0, need);
        let factor = period / (2..=period).find(|&prime| period.is_multiple_of(prime))?;

        let mut weights = vec![0; self.cell_count];
        for (equation, &times) in self.equations.iter().zip(multiples) {
            let weight = ring.multiply(ring.multiply(times, factor), equation.scale);
            weights[equation.cell.index()] = weight;
            if let Some(like) = equation.like {
                weights[like.index()] = (weights[like.index()] + ring.negate(weight)) % ring.0;
            }
        }
        let divisor = weights.iter().fold(ring.0, |divisor, &weight| gcd(divisor, weight));
        let weighted = (0..).zip(weights).filter(|&(_, weight)| weight > 0);
        Some((weighted.map(|(cell, weight)| (Cell::new(cell), weight / divisor)).collect(), ring.0 / divisor))
    }

    /// Follows each row with a 1 in a column of its own, so that a combination of rows shows what it is made of.
    fn tagged(&self, mut rows: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
        let count = rows.len();
        for (place, row) in rows.iter_mut().enumerate() {
            row.extend((0..count).map(|tag| u64::from(tag == place) % self.ring.0));
        }
        rows
    }
}

/// Each button, with the next if that undoes it.
fn pairs_of_buttons(problem: &Problem) -> Vec<(Button, Option<Button>)> {
    let wiring = problem.wiring();
    let mut buttons = wiring.buttons().filter(|&button| problem.has_button(button)).peekable();
    let mut pairs = Vec::new();
    while let Some(button) = buttons.next() {
        let undoes = |&next: &Button| wiring.links_of(next).eq(wiring.links_of(button).map(Link::reversed));
        pairs.push((button, buttons.next_if(undoes)));
    }
    pairs
}

/// What `button` adds to each cell.
fn amounts(wiring: &Wiring, button: Button) -> Vec<i64> {
    let mut amounts = vec![0; wiring.cell_count()];
    for link in wiring.links_of(button) {
        amounts[link.cell.index()] = link.amount.into();
    }
    amounts
}
