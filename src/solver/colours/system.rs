//! One solution for any position, or the proof that it has none.
//!
//! Every link counts 1, and 1 can be divided by whatever the modulus. So the [`Peeling`] of two colours serves all: a
//! peel's button is pressed as often as its cell still needs. Only the buttons set aside and the cells left over are
//! eliminated as a dense system.

use std::sync::Arc;

use super::Modulus;
use super::echelon::{Echelon, PivotRow};
use crate::puzzle::{Button, Id, Wiring};
use crate::solver::SolveError;
use crate::solver::meter::{Meter, Spent};
use crate::solver::toggles::peeling::{Peel, Peeling, Stop};

/// The most unknowns, and equations, that dense elimination takes on.
const MAX_DENSE_UNKNOWNS: usize = 4096;
/// How many boards are chased at once.
const LANES: usize = 32;

/// Peels a wiring, unless that leaves too much or the budget runs out. Cells with no button count as left over.
pub fn peel(wiring: &Wiring, meter: &Meter<'_>) -> Result<Option<Peeling>, SolveError> {
    let mut peeling = match Peeling::new(wiring, meter) {
        Ok(peeling) => peeling,
        Err(Stop::BudgetSpent) => return Ok(None),
        Err(Stop::TooDense) => return Err(SolveError::TooDenseForColours),
    };
    peeling.left_over.append(&mut peeling.unwired);
    let is_small = peeling.set_aside.len().max(peeling.left_over.len()) <= MAX_DENSE_UNKNOWNS;
    if is_small { Ok(Some(peeling)) } else { Err(SolveError::TooDenseForColours) }
}

pub struct System {
    pub wiring: Arc<Wiring>,
    pub modulus: Modulus,
    peeling: Peeling,
    /// For each button set aside, what the cells left over need after one press of it and the chase that follows.
    effects: Vec<Vec<u8>>,
    /// Combinations of those, each followed by how often it takes each button.
    echelon: Echelon,
}

/// Several boards in the middle of a chase, one in each lane.
struct Chase<'a, const N: usize> {
    wiring: &'a Wiring,
    modulus: Modulus,
    /// The steps that each cell has still to go.
    needs: Vec<[u8; N]>,
    presses: Vec<[u8; N]>,
}

impl<'a, const N: usize> Chase<'a, N> {
    fn new(wiring: &'a Wiring, modulus: Modulus) -> Self {
        Self { wiring, modulus, needs: vec![[0; N]; wiring.cell_count()], presses: vec![[0; N]; wiring.button_count()] }
    }

    fn press(&mut self, button: Button, times: [u8; N]) {
        if times == [0; N] {
            return;
        }
        let modulus = self.modulus;
        let mut change = times;
        for steps in &mut change {
            *steps = modulus.negate(*steps);
        }
        self.presses[button.index()] = times;
        for cell in self.wiring.cells_of(button) {
            modulus.add_row(&mut self.needs[cell.index()], &change);
        }
    }

    /// Presses the buttons set aside as often as each lane's `choices` say, and then takes every peel.
    fn run(mut self, peeling: &Peeling, choices: &[impl AsRef<[u8]>]) -> Self {
        for (place, &button) in peeling.set_aside.iter().enumerate() {
            self.press(button, std::array::from_fn(|lane| choices.get(lane).map_or(0, |row| row.as_ref()[place])));
        }
        for &Peel { cell, button } in &peeling.peels {
            self.press(button, self.needs[cell.index()]);
        }
        self
    }

    fn left_over(&self, peeling: &Peeling, lane: usize) -> Vec<u8> {
        peeling.left_over.iter().map(|cell| self.needs[cell.index()][lane]).collect()
    }
}

impl System {
    pub fn new(wiring: Arc<Wiring>, peeling: Peeling, modulus: Modulus, meter: &Meter<'_>) -> Result<Self, Spent> {
        let unknowns = peeling.set_aside.len();
        let singles: Vec<Vec<u8>> = (0..unknowns).map(|place| unit_row(unknowns, place)).collect();
        let mut effects = Vec::with_capacity(unknowns);
        for choices in singles.chunks(LANES) {
            meter.charge(2 * wiring.link_count())?;
            let chase = Chase::<LANES>::new(&wiring, modulus).run(&peeling, choices);
            effects.extend((0..choices.len()).map(|lane| chase.left_over(&peeling, lane)));
        }
        let rows = effects.iter().zip(singles).map(|(effect, single)| [&effect[..], &single].concat()).collect();
        let echelon = Echelon::new(rows, 0..peeling.left_over.len(), modulus, meter)?;
        Ok(Self { wiring, modulus, peeling, effects, echelon })
    }

    /// The base-2 logarithm of the number of ways to press the buttons set aside, over the number of their effects.
    pub fn freedom(&self) -> f64 {
        let ways = self.peeling.set_aside.len() as f64 * f64::from(self.modulus.get()).log2();
        ways - self.echelon.rows.iter().map(|row| f64::from(row.order(self.modulus)).log2()).sum::<f64>()
    }

    /// How often to press each button so that each cell goes its `steps`, if that can be done.
    pub fn solve(&self, steps: &[u8]) -> Option<Vec<u8>> {
        let mut remainder = self.left_over(steps);
        let equations = remainder.len();
        remainder.resize(equations + self.peeling.set_aside.len(), 0);
        for row in &self.echelon.rows {
            let times = row.times_to_clear(&remainder, self.modulus);
            self.modulus.add_multiple(&mut remainder, &row.entries, times);
        }
        let (unmet, choice) = remainder.split_at(equations);
        unmet.iter().all(|&need| need == 0).then(|| self.chase(steps, &[choice]).presses.into_flattened())
    }

    /// Presses of all the buttons, from which every way to change nothing is made up. Most buttons set aside are in
    /// only one of them.
    pub fn quiet_patterns(&self, meter: &Meter<'_>) -> Result<Vec<Vec<u8>>, Spent> {
        let choices = self.echelon.rest.iter().map(|row| row[self.peeling.left_over.len()..].to_vec()).collect();
        let echelon = Echelon::new(choices, 0..self.peeling.set_aside.len(), self.modulus, meter)?;
        let reduced = echelon.reduced(self.modulus, meter)?;
        let choices: Vec<Vec<u8>> = reduced.into_iter().map(|PivotRow { entries, .. }| entries).collect();
        let mut patterns = Vec::with_capacity(choices.len());
        for choices in choices.chunks(LANES) {
            meter.charge(2 * self.wiring.link_count() + choices.len() * self.wiring.button_count())?;
            let chase = Chase::<LANES>::new(&self.wiring, self.modulus).run(&self.peeling, choices);
            patterns.extend((0..choices.len()).map(|lane| chase.presses.iter().map(|times| times[lane]).collect()));
        }
        Ok(patterns)
    }

    /// A weight for each cell, such that the weighted sum is 0 for every button and for `leeway`, but not for `steps`.
    /// Modulo any k there are such weights whenever there is no solution.
    pub fn weights(&self, steps: &[u8], leeway: Option<&[u8]>, meter: &Meter<'_>) -> Result<Option<Vec<u8>>, Spent> {
        let leeway = leeway.map(|leeway| self.left_over(leeway));
        let columns: Vec<&Vec<u8>> = self.effects.iter().chain(&leeway).collect();
        let equations = self.peeling.left_over.len();
        let equation = |place: usize| columns.iter().map(move |column| column[place]).chain(unit_row(equations, place));
        let rows = (0..equations).map(|place| equation(place).collect()).collect();
        let echelon = Echelon::new(rows, 0..columns.len(), self.modulus, meter)?;

        let needs = self.left_over(steps);
        let unchanging = echelon.rest.iter().map(|row| &row[columns.len()..]);
        let proofs = unchanging.filter(|weights| self.modulus.dot(weights, &needs) != 0);
        let shortest = proofs.min_by_key(|weights| weights.iter().filter(|&&weight| weight > 0).count());
        Ok(shortest.map(|weights| self.balanced(weights)))
    }

    /// Extends weights of the cells left over to all cells, so that the sum is 0 for the button of each peel.
    fn balanced(&self, left_over: &[u8]) -> Vec<u8> {
        let mut weights = vec![0; self.wiring.cell_count()];
        for (cell, &weight) in self.peeling.left_over.iter().zip(left_over) {
            weights[cell.index()] = weight;
        }
        for &Peel { cell, button } in self.peeling.peels.iter().rev() {
            let reached = self.wiring.cells_of(button).iter();
            let sum = reached.fold(0, |sum, cell| self.modulus.add(sum, weights[cell.index()]));
            weights[cell.index()] = self.modulus.negate(sum);
        }
        weights
    }

    fn chase(&self, steps: &[u8], choice: &[&[u8]]) -> Chase<'_, 1> {
        let needs = steps.iter().map(|&steps| [steps]).collect();
        Chase { needs, ..Chase::new(&self.wiring, self.modulus) }.run(&self.peeling, choice)
    }

    /// What the cells left over need after a chase that presses no button set aside.
    fn left_over(&self, steps: &[u8]) -> Vec<u8> {
        self.chase(steps, &[]).left_over(&self.peeling, 0)
    }
}

fn unit_row(length: usize, place: usize) -> Vec<u8> {
    let mut row = vec![0; length];
    row[place] = 1;
    row
}
