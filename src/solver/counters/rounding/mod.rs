//! Good solutions and a first bound for a machine that is too large for exact arithmetic to get far.
//!
//! Floating point only suggests. A solution counts once it has been replayed, and a bound is worked out from the
//! suggested prices in integers, so a rounding error can lose an improvement but cannot make a false claim.
//!
//! The central [`path`] leads from the middle of the relaxation to its best corner. Its end gives the bound, and is
//! sometimes whole. Points along it are rounded to the lattice of whole solutions, whose [`basis`] is reduced for each,
//! and then [`walk`] along the basis vectors to where no count is negative and the total is low.

mod basis;
mod path;
mod vector;
mod walk;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::progress::Progress;
use crate::puzzle::{Button, Cell, Id, Presses, Wiring};
use crate::solver::meter::{Meter, Spent};
use basis::Basis;
use path::{MAX_STEPS, Path};

/// The path is at its end when the gap is this small.
const LAST_GAP: f64 = 1e-9;
/// With at most so many more buttons than counters, the search needs no help to find solutions.
const FEW_FREE_BUTTONS: usize = 18;
/// Rounding is first tried with only so many more buttons than counters, which is quicker and needs less precision.
const FIRST_FREE_BUTTONS: usize = 64;
/// How far below zero a count may be and still round to zero.
const MARGIN: f64 = 0.5;
/// The gap is halved from one rounded point to the next, down to this, or until so many in a row give no solution.
const LAST_ROUNDED_GAP: f64 = 0.003;
const MAX_FAILURES: usize = 3;
/// Each point is rounded in so many ways, with nudges that grow to this share of a count.
const TRIES: u32 = 30;
const LARGEST_NUDGE: f64 = 0.5;

/// Adds to `progress` what rounding can find.
pub(super) fn improve(
    wiring: &Wiring,
    targets: &[u64],
    progress: &mut Progress,
    meter: &Meter<'_>,
) -> Result<(), Spent> {
    let mut rounding = Rounding { wiring, targets, progress, meter };
    let best_first = rounding.follow_to_corner()?;
    if best_first.len() > targets.len() + FEW_FREE_BUTTONS {
        let first_count = targets.len() + FIRST_FREE_BUTTONS;
        if best_first.len() > first_count {
            rounding.round_along_path(&best_first[..first_count])?;
        }
        rounding.round_along_path(&best_first)?;
    }
    Ok(())
}

struct Rounding<'a> {
    wiring: &'a Wiring,
    targets: &'a [u64],
    progress: &'a mut Progress,
    meter: &'a Meter<'a>,
}

impl Rounding<'_> {
    /// Takes what the best corner has to give, and returns the buttons that do anything, the most promising first.
    fn follow_to_corner(&mut self) -> Result<Vec<Button>, Spent> {
        let buttons: Vec<Button> =
            self.wiring.buttons().filter(|&button| !self.wiring.cells_of(button).is_empty()).collect();
        let equations = self.equations(&buttons);
        let mut path = Path::new(&equations, self.raised_targets(&equations, 0.0));
        for _ in 0..MAX_STEPS {
            path.step(path.gap() / 5.0, self.meter)?;
            self.progress.raise_bound(bound_from_prices(self.wiring, self.targets, &path.prices), self.meter.budget);
            self.offer(&buttons, &path.presses);
            if self.progress.is_settled() || path.gap() < LAST_GAP {
                break;
            }
        }
        let promise = |place: usize| path.presses[place] / path.losses[place];
        let mut places: Vec<usize> = (0..buttons.len()).collect();
        places.sort_by(|&one, &other| promise(other).total_cmp(&promise(one)));
        Ok(places.into_iter().map(|place| buttons[place]).collect())
    }

    /// Looks for solutions that press only `buttons`, from the middle of the relaxation towards its best corner.
    fn round_along_path(&mut self, buttons: &[Button]) -> Result<(), Spent> {
        if self.progress.is_settled() {
            return Ok(());
        }
        let equations = self.equations(buttons);
        let mut path = Path::new(&equations, self.raised_targets(&equations, MARGIN));
        let mut gap = path.gap();
        path.go_to(gap, self.meter)?;
        let targets = self.raised_targets(&equations, 0.0);
        let Some(mut basis) = Basis::of(&equations, &targets, &path.presses, self.meter)? else { return Ok(()) };
        let mut failures = 0;
        while gap > LAST_ROUNDED_GAP && failures < MAX_FAILURES && !self.progress.is_settled() {
            path.go_to(gap, self.meter)?;
            basis.rescale(path.presses.iter().map(|count| 1.0 / count).collect(), self.meter)?;
            let centre: Vec<f64> = path.presses.iter().map(|count| count - MARGIN).collect();
            failures = if self.round(buttons, &centre, &basis)? { 0 } else { failures + 1 };
            gap /= 2.0;
        }
        Ok(())
    }

    /// Offers solutions near `centre`, and says whether there were any.
    fn round(&mut self, buttons: &[Button], centre: &[f64], basis: &Basis) -> Result<bool, Spent> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut has_found = false;
        for attempt in 0..TRIES {
            let reach = LARGEST_NUDGE * f64::from(attempt) / f64::from(TRIES);
            let nudge = || reach * f64::from(random.next_u32().cast_signed()) / f64::from(i32::MAX);
            if let Some(counts) = walk::to_solution(basis.nearest(centre, nudge), &basis.vectors, self.meter)? {
                has_found |= self.offer(buttons, &counts);
            }
        }
        Ok(has_found)
    }

    /// For each counter, 1 for each of `buttons` that raises it and 0 for the others.
    fn equations(&self, buttons: &[Button]) -> Vec<Vec<f64>> {
        let equation = |cell| buttons.iter().map(|&button| f64::from(self.wiring.links(button, cell))).collect();
        self.wiring.cells().map(equation).collect()
    }

    /// The targets if every count were `margin` higher, which lets the true ones go that far below zero.
    fn raised_targets(&self, equations: &[Vec<f64>], margin: f64) -> Vec<f64> {
        let raised = |(equation, &target): (&Vec<f64>, &u64)| target as f64 + margin * equation.iter().sum::<f64>();
        equations.iter().zip(self.targets).map(raised).collect()
    }

    /// Rounds the `counts` of `buttons`, passes them on if they are then a solution, and says whether they were.
    fn offer(&mut self, buttons: &[Button], counts: &[f64]) -> bool {
        let mut presses = Presses::none(self.wiring.button_count());
        for (&button, count) in buttons.iter().zip(counts) {
            presses[button] = count.round() as u64;
        }
        let is_met = |cell: Cell| {
            let reading: u128 = self.wiring.buttons_of(cell).iter().map(|&button| u128::from(presses[button])).sum();
            reading == u128::from(self.targets[cell.index()])
        };
        let is_solution = self.wiring.cells().all(is_met);
        if is_solution {
            self.progress.offer(presses, self.meter.budget);
        }
        is_solution
    }
}

/// A bound that is true for any `prices`: the targets are worth so much, and no press earns more than the best button.
fn bound_from_prices(wiring: &Wiring, targets: &[u64], prices: &[f64]) -> u64 {
    // In units of 2⁻⁵⁰ and as `i64`, so that 256 products with a target fit an `i128`.
    let prices: Vec<i128> = prices.iter().map(|price| i128::from((price * (1u64 << 50) as f64) as i64)).collect();
    let worth: i128 = prices.iter().zip(targets).map(|(price, &target)| price * i128::from(target)).sum();
    let earnings = wiring.buttons().map(|button| wiring.cells_of(button).iter().map(|cell| prices[cell.index()]).sum());
    let most: i128 = earnings.max().unwrap_or(0);
    if worth <= 0 {
        return 0;
    }
    u64::try_from(worth.unsigned_abs().div_ceil(most.max(1).unsigned_abs())).unwrap_or(u64::MAX)
}
