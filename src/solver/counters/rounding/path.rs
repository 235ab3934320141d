//! The central path of the relaxation, by the primal-dual interior-point method.
//!
//! Give each counter a *price*, and call what a press costs beyond the prices of its counters the button's *loss*. The
//! path is where `presses · loss` is the same *gap* for every button. With a large gap that is the middle of the
//! relaxation, and as the gap shrinks it leads to the best corner.

use super::vector::{add_multiple, dot};
use crate::solver::meter::{Meter, Spent};

/// The most steps to one point on the path, or to its end.
pub const MAX_STEPS: usize = 60;
/// A step goes at most this share of the way to where a count or a loss would be zero.
const STEP_SHARE: f64 = 0.95;
/// An equation is taken to repeat the earlier ones if eliminating them leaves less than this share of it.
const DEPENDENT_SHARE: f64 = 1e-13;

/// A point near the path. Presses and losses are always positive.
pub struct Path<'a> {
    /// For each counter, 1 for each button that raises it and 0 for the others.
    equations: &'a [Vec<f64>],
    targets: Vec<f64>,
    pub presses: Vec<f64>,
    pub prices: Vec<f64>,
    pub losses: Vec<f64>,
}

impl<'a> Path<'a> {
    pub fn new(equations: &'a [Vec<f64>], targets: Vec<f64>) -> Self {
        let buttons = equations[0].len();
        let links: f64 = equations.iter().flatten().sum();
        let usual_count = 1.0 + targets.iter().sum::<f64>() / links.max(1.0);
        let presses = vec![usual_count; buttons];
        Self { equations, presses, prices: vec![0.0; targets.len()], losses: vec![1.0; buttons], targets }
    }

    /// The mean gap of the buttons.
    pub fn gap(&self) -> f64 {
        dot(&self.presses, &self.losses) / self.presses.len() as f64
    }

    /// Moves to about the point with this `gap`.
    pub fn go_to(&mut self, gap: f64, meter: &Meter<'_>) -> Result<(), Spent> {
        for _ in 0..MAX_STEPS {
            if self.step(gap, meter)? {
                break;
            }
        }
        self.step(gap, meter).map(drop)
    }

    /// Takes one step of Newton's method towards the point with this `gap`, and says whether it was a full one.
    pub fn step(&mut self, gap: f64, meter: &Meter<'_>) -> Result<bool, Spent> {
        let buttons = 0..self.presses.len();
        meter.charge(self.equations.len().pow(2) * buttons.len() / 2)?;
        let ratios: Vec<f64> = buttons.clone().map(|button| self.presses[button] / self.losses[button]).collect();
        // Where the presses would go if the prices stayed as they are.
        let true_losses = self.losses_at(&self.prices);
        let goal = |button: usize, loss: f64| gap / self.losses[button] + self.presses[button] - ratios[button] * loss;
        let drifted: Vec<f64> = buttons.clone().map(|button| goal(button, true_losses[button])).collect();
        let shortfalls = self.equations.iter().zip(&self.targets).map(|(row, target)| target - dot(row, &drifted));

        let mut prices = solve_weighted(self.equations, &ratios, shortfalls.collect());
        add_multiple(&mut prices, 1.0, &self.prices);
        let losses = self.losses_at(&prices);
        let presses: Vec<f64> = buttons.map(|button| goal(button, losses[button])).collect();

        let press_share = safe_share(&self.presses, &presses);
        let price_share = safe_share(&self.losses, &losses);
        move_towards(&mut self.presses, &presses, press_share);
        move_towards(&mut self.losses, &losses, price_share);
        move_towards(&mut self.prices, &prices, price_share);
        Ok(press_share == 1.0 && price_share == 1.0)
    }

    fn losses_at(&self, prices: &[f64]) -> Vec<f64> {
        let mut losses = vec![1.0; self.presses.len()];
        for (row, price) in self.equations.iter().zip(prices) {
            add_multiple(&mut losses, -price, row);
        }
        losses
    }
}

/// How much of the way from `now` to `goal` keeps every entry positive.
fn safe_share(now: &[f64], goal: &[f64]) -> f64 {
    let falling = now.iter().zip(goal).filter(|(now, goal)| goal < now);
    falling.map(|(now, goal)| STEP_SHARE * now / (now - goal)).fold(1.0, f64::min)
}

fn move_towards(now: &mut [f64], goal: &[f64], share: f64) {
    for (now, goal) in now.iter_mut().zip(goal) {
        *now += share * (goal - *now);
    }
}

/// Solves `A·W·Aᵀ·y = values` for `y`, where `W` has the `weights` on its diagonal, by Cholesky's method.
fn solve_weighted(equations: &[Vec<f64>], weights: &[f64], mut values: Vec<f64>) -> Vec<f64> {
    let mut triangle: Vec<Vec<f64>> = Vec::new();
    for (index, equation) in equations.iter().enumerate() {
        let weighted: Vec<f64> = equation.iter().zip(weights).map(|(link, weight)| link * weight).collect();
        let mut row = Vec::with_capacity(index + 1);
        for (earlier, theirs) in equations.iter().zip(&triangle) {
            row.push((dot(&weighted, earlier) - dot(&row, theirs)) / theirs[row.len()]);
        }
        let whole = dot(&weighted, equation);
        let rest = whole - dot(&row, &row);
        // An infinite pivot gives this unknown the value 0.
        let pivot = if rest > whole * DEPENDENT_SHARE { rest.sqrt() } else { f64::INFINITY };
        values[index] = (values[index] - dot(&row, &values)) / pivot;
        row.push(pivot);
        triangle.push(row);
    }
    for (index, row) in triangle.iter().enumerate().rev() {
        let value = values[index] / row[index];
        values[index] = value;
        add_multiple(&mut values[..index], -value, row);
    }
    values
}
