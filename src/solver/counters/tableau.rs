//! The relaxation, solved exactly by the simplex method on integers of any size.
//!
//! Every quantity of interest is a *row*: `(constant + Σ slopeⱼ·tⱼ) / denominator`. Each parameter `tⱼ` is itself one
//! of the rows, so the *corner*, where all parameters are zero, is where those rows are zero. A pivot makes another row
//! a parameter. All entries are minors of the first tableau, so that a pivot divides without remainder (Bareiss).
//!
//! The rows are the presses to spare under a cap, then the presses of each button. None of these may be negative.
//! Unbounded rows may follow, which are there to be [fixed](Tableau::fix_last). Between calls the corner is *optimal*:
//! no parameter adds to the spare presses.

use std::ops::Neg;

use dashu_int::IBig;
use dashu_int::ops::{DivEuclid, RemEuclid};

use super::equations::Equations;
use crate::puzzle::{Button, Id, Presses, Wiring};
use crate::solver::meter::{Meter, Spent};

/// The row of the cap less the total.
const SPARE: usize = 0;
const FIRST_BUTTON: usize = 1;
/// Greedy pivots can cycle. After this many, the lowest row is always chosen, which cannot (Bland).
const GREEDY_PIVOTS: usize = 500;
/// About so many rows for each dimension are enough to feel out the shape of the relaxation.
const GOALS_PER_DIMENSION: usize = 2;

/// A linear function of the parameters, times the tableau's denominator.
#[derive(Clone, Debug)]
pub(super) struct Quantity {
    pub constant: IBig,
    pub slopes: Vec<IBig>,
}

impl Quantity {
    /// The row that equals one of so many parameters.
    fn parameter(column: usize, columns: usize) -> Self {
        Self { constant: IBig::ZERO, slopes: (0..columns).map(|other| IBig::from(other == column)).collect() }
    }

    fn negate(&mut self) {
        self.constant = -std::mem::take(&mut self.constant);
        for slope in &mut self.slopes {
            *slope = -std::mem::take(slope);
        }
    }
}

/// The fractional solutions that stay within a cap on the total.
#[derive(Clone, Debug)]
pub(super) struct Tableau {
    rows: Vec<Quantity>,
    /// How many rows, from the first, may not be negative.
    bounded: usize,
    /// The row that each parameter equals. A cut has no row, and stands here as a number past the last.
    parameters: Vec<usize>,
    denominator: IBig,
    cap: u64,
}

impl Tableau {
    /// The relaxation of a machine, or `None` if even fractions of presses cannot reach the targets.
    pub fn relax(wiring: &Wiring, targets: &[u64], cap: u64, meter: &Meter<'_>) -> Result<Option<Self>, Spent> {
        let Equations { solved, free, rows: equations, determinant, unused } = Equations::of(wiring, targets, meter)?;
        let row_of = |button: &Button| FIRST_BUTTON + button.index();
        let zero = Quantity { constant: IBig::ZERO, slopes: vec![IBig::ZERO; free.len()] };
        let mut rows = vec![zero; FIRST_BUTTON + wiring.button_count()];
        for (column, button) in free.iter().enumerate() {
            rows[row_of(button)].slopes[column] = determinant.clone();
        }
        for (button, mut equation) in solved.iter().zip(equations) {
            let constant = equation.pop().expect("an equation ends with its constant");
            rows[row_of(button)] = Quantity { constant, slopes: equation.into_iter().map(Neg::neg).collect() };
        }
        let parameters: Vec<_> = free.iter().map(row_of).collect();
        let mut tableau = Self { bounded: rows.len(), rows, parameters, denominator: determinant, cap };

        // While only the free buttons count towards the cap, the corner is optimal, and so can be made feasible.
        tableau.rows[SPARE] = tableau.shortfall(cap, &free, meter)?;
        for cell in unused {
            tableau.rows.push(tableau.shortfall(targets[cell.index()], wiring.buttons_of(cell), meter)?);
            if !tableau.fix_last(&IBig::ZERO, meter)? {
                return Ok(None);
            }
        }
        if !tableau.restore(meter)? {
            return Ok(None);
        }
        tableau.rows[SPARE] = tableau.shortfall(cap, &[solved, free].concat(), meter)?;
        tableau.maximise(SPARE, meter)?;
        Ok(Some(tableau))
    }

    /// The row of `amount` less the presses of `buttons`.
    fn shortfall(&self, amount: u64, buttons: &[Button], meter: &Meter<'_>) -> Result<Quantity, Spent> {
        let mut sum = Quantity { constant: &self.denominator * amount, slopes: vec![IBig::ZERO; self.dimension()] };
        for row in buttons.iter().map(|button| &self.rows[FIRST_BUTTON + button.index()]) {
            sum.constant -= &row.constant;
            for (ours, theirs) in sum.slopes.iter_mut().zip(&row.slopes) {
                *ours -= theirs;
            }
            meter.charge(1 + self.dimension())?;
        }
        Ok(sum)
    }

    /// The same solutions, with an unbounded row for each coordinate `zⱼ` of `origin + Σ zⱼ·basisⱼ`. Those vectors have
    /// an entry for each bounded row, and must span the same space as the parameters.
    pub fn with_coordinates(&self, origin: &[IBig], basis: &[Vec<IBig>], meter: &Meter<'_>) -> Result<Self, Spent> {
        let mut rows: Vec<_> = (origin.iter().enumerate())
            .map(|(row, constant)| Quantity {
                constant: constant.clone(),
                slopes: basis.iter().map(|vector| vector[row].clone()).collect(),
            })
            .collect();
        rows.extend((0..basis.len()).map(|column| Quantity::parameter(column, basis.len())));
        let parameters = (self.bounded..rows.len()).collect();
        let mut tableau = Self { rows, parameters, denominator: IBig::ONE, ..*self };
        for &row in &self.parameters {
            let column = (0..basis.len())
                .find(|&column| {
                    tableau.parameters[column] >= self.bounded && !tableau.rows[row].slopes[column].is_zero()
                })
                .expect("the parameters are independent");
            tableau.exchange(row, column, meter)?;
        }
        Ok(tableau)
    }

    /// Drops the unbounded rows.
    pub fn without_coordinates(&self) -> Self {
        let rows = self.bounded_rows().to_vec();
        Self { rows, parameters: self.parameters.clone(), denominator: self.denominator.clone(), ..*self }
    }

    pub fn bounded_rows(&self) -> &[Quantity] {
        &self.rows[..self.bounded]
    }

    pub fn denominator(&self) -> &IBig {
        &self.denominator
    }

    /// The number of parameters.
    pub fn dimension(&self) -> usize {
        self.parameters.len()
    }

    /// The value of the last row at the corner, rounded down.
    pub fn last_value(&self) -> IBig {
        (&self.rows[self.rows.len() - 1].constant).div_euclid(&self.denominator)
    }

    /// The total at the corner, rounded up: no whole solution here has fewer presses.
    pub fn lower_bound(&self) -> u64 {
        self.cap - self.count(SPARE)
    }

    /// The presses at the corner, if they are all whole.
    pub fn whole_corner(&self) -> Option<Presses> {
        let is_whole = self.bounded_rows().iter().all(|row| (&row.constant % &self.denominator).is_zero());
        is_whole.then(|| (FIRST_BUTTON..self.bounded).map(|row| self.count(row)).collect::<Vec<_>>().into())
    }

    /// The value of a bounded row at a feasible corner, rounded down.
    fn count(&self, row: usize) -> u64 {
        (&self.rows[row].constant / &self.denominator).try_into().expect("a bounded row lies between 0 and the cap")
    }

    /// Lowers the cap to `cap`, if it is higher. Returns whether the corner is still within it.
    pub fn cap_at(&mut self, cap: u64) -> bool {
        let spare = &mut self.rows[SPARE].constant;
        *spare -= &self.denominator * self.cap.saturating_sub(cap);
        self.cap = self.cap.min(cap);
        *spare >= IBig::ZERO
    }

    /// Holds at zero each parameter of which a single press would break the cap. No whole solution is lost.
    pub fn drop_unaffordable(&mut self) {
        for column in (0..self.dimension()).rev() {
            if self.cost(column) > self.rows[SPARE].constant {
                self.drop_column(column);
            }
        }
    }

    /// Holds at zero all but so many parameters, the cheapest. Solutions may be lost.
    pub fn keep_cheapest(&mut self, count: usize) {
        while let Some(costliest) = (0..self.dimension()).max_by_key(|&column| self.cost(column))
            && self.dimension() > count
        {
            self.drop_column(costliest);
        }
    }

    /// Holds the last row at `value` and removes it. Returns false if that is impossible. The corner may be left with
    /// negative rows, for [`restore`](Self::restore).
    pub fn fix_last(&mut self, value: &IBig, meter: &Meter<'_>) -> Result<bool, Spent> {
        let mut row = self.rows.pop().expect("there is an unbounded row");
        row.constant -= value * &self.denominator;
        // A pivot raises a row to zero, so turn this one to face that way.
        let can_rise = row.slopes.iter().any(|slope| *slope > IBig::ZERO);
        if row.constant > IBig::ZERO || (row.constant.is_zero() && !can_rise) {
            row.negate();
        }
        let Some(column) = self.cheapest_rise(&row) else { return Ok(row.constant.is_zero()) };
        self.pivot(row, column, meter)?;
        self.drop_column(column);
        Ok(true)
    }

    /// Pivots until no bounded row is negative (the dual simplex method). Returns false if there is no such corner.
    pub fn restore(&mut self, meter: &Meter<'_>) -> Result<bool, Spent> {
        for pivots in 0.. {
            let mut negative = (0..self.bounded).filter(|&row| self.rows[row].constant < IBig::ZERO).peekable();
            let row = match negative.peek() {
                None => return Ok(true),
                Some(&SPARE) => break,
                Some(&lowest) if pivots >= GREEDY_PIVOTS => lowest,
                Some(&lowest) => negative.min_by_key(|&row| &self.rows[row].constant).unwrap_or(lowest),
            };
            let Some(column) = self.cheapest_rise(&self.rows[row]) else { break };
            self.exchange(row, column, meter)?;
        }
        Ok(false)
    }

    /// Cuts off a fractional corner, as [`cuts`](super::cuts) does, and moves to the next. Returns false if there is
    /// none. The cut is forgotten once the corner has left it.
    pub fn cut(&mut self, meter: &Meter<'_>) -> Result<bool, Spent> {
        let fraction = |entry: &IBig| IBig::from(entry.rem_euclid(&self.denominator));
        // A cut on the total would tie together components of the machine that have nothing else in common.
        let fractional = self.rows[FIRST_BUTTON..].iter().filter(|row| !fraction(&row.constant).is_zero());
        let Some(row) = fractional.min_by_key(|row| fraction(&row.constant)) else { return Ok(true) };
        let slopes = row.slopes.iter().map(fraction).collect();
        let cut = Quantity { constant: fraction(&row.constant) - &self.denominator, slopes };
        let Some(column) = self.cheapest_rise(&cut) else { return Ok(false) };
        self.parameters[column] = self.rows.len() + column;
        self.pivot(cut, column, meter)?;
        self.restore(meter)
    }

    /// Corners on all sides of the relaxation, each as the values of the bounded rows times `scale`, rounded down.
    pub fn extremes(&self, scale: u32, meter: &Meter<'_>) -> Result<Vec<Vec<IBig>>, Spent> {
        let mut walker = self.clone();
        let stride = self.bounded.div_ceil(GOALS_PER_DIMENSION * self.dimension() + 1);
        (0..self.bounded)
            .filter(|row| row % stride == 0 || self.parameters.contains(row))
            .map(|row| {
                walker.maximise(row, meter)?;
                meter.charge(self.bounded)?;
                Ok(walker.bounded_rows().iter().map(|row| &row.constant * scale / &walker.denominator).collect())
            })
            .collect()
    }

    /// Pivots from a feasible corner to one at which the row `goal` is greatest (the primal simplex method).
    fn maximise(&mut self, goal: usize, meter: &Meter<'_>) -> Result<(), Spent> {
        for pivots in 0.. {
            let slopes = &self.rows[goal].slopes;
            let rising = (0..self.dimension()).filter(|&column| slopes[column] > IBig::ZERO);
            let column = match pivots {
                ..GREEDY_PIVOTS => rising.max_by_key(|&column| &slopes[column]),
                _ => rising.min_by_key(|&column| self.parameters[column]),
            };
            let Some(column) = column else { break };
            let rows = self.bounded_rows().iter().enumerate();
            let (blocking, _) = (rows.filter(|(_, row)| row.slopes[column] < IBig::ZERO))
                .min_by(|(_, one), (_, other)| {
                    (&other.constant * &one.slopes[column]).cmp(&(&one.constant * &other.slopes[column]))
                })
                .expect("the cap bounds every row");
            self.exchange(blocking, column, meter)?;
        }
        Ok(())
    }

    /// What a parameter adds to the total, times the denominator.
    fn cost(&self, column: usize) -> IBig {
        -&self.rows[SPARE].slopes[column]
    }

    /// The parameter that raises `row` at the least cost. Pivoting there keeps the corner optimal.
    fn cheapest_rise(&self, row: &Quantity) -> Option<usize> {
        (0..self.dimension()).filter(|&column| row.slopes[column] > IBig::ZERO).min_by(|&one, &other| {
            let by_cost = (self.cost(one) * &row.slopes[other]).cmp(&(self.cost(other) * &row.slopes[one]));
            by_cost.then(self.parameters[one].cmp(&self.parameters[other]))
        })
    }

    fn drop_column(&mut self, column: usize) {
        self.parameters.swap_remove(column);
        for row in &mut self.rows {
            row.slopes.swap_remove(column);
        }
    }

    /// Makes a row of the tableau the parameter of `column`.
    fn exchange(&mut self, row: usize, column: usize, meter: &Meter<'_>) -> Result<(), Spent> {
        self.parameters[column] = row;
        self.pivot(self.rows[row].clone(), column, meter)
    }

    /// Rewrites every row with `entering` in place of the parameter of `column`.
    fn pivot(&mut self, mut entering: Quantity, column: usize, meter: &Meter<'_>) -> Result<(), Spent> {
        // The pivot becomes the denominator, which has to stay positive.
        let is_flipped = entering.slopes[column] < IBig::ZERO;
        if is_flipped {
            entering.negate();
        }
        let pivot = &entering.slopes[column];
        for row in &mut self.rows {
            let slope = std::mem::take(&mut row.slopes[column]);
            if slope.is_zero() && *pivot == self.denominator {
                continue;
            }
            meter.charge(entering.slopes.len())?;
            let entries = row.slopes.iter_mut().zip(&entering.slopes).chain([(&mut row.constant, &entering.constant)]);
            for (entry, theirs) in entries {
                if !entry.is_zero() || !slope.is_zero() {
                    *entry = cross(entry, pivot, theirs, &slope, &self.denominator);
                }
            }
            row.slopes[column] = if is_flipped { -slope } else { slope };
        }
        self.denominator = pivot.clone();
        Ok(())
    }
}

/// `(ours·pivot − theirs·slope) / divisor`.
fn cross(ours: &IBig, pivot: &IBig, theirs: &IBig, slope: &IBig, divisor: &IBig) -> IBig {
    // Most entries are short, and then the processor's own arithmetic is several times faster.
    let shortened = [ours, pivot, theirs, slope, divisor].map(short);
    if let [Some(ours), Some(pivot), Some(theirs), Some(slope), Some(divisor)] = shortened {
        let difference = i128::from(ours) * i128::from(pivot) - i128::from(theirs) * i128::from(slope);
        return match i64::try_from(difference) {
            Ok(difference) => (difference / divisor).into(),
            Err(_) => (difference / i128::from(divisor)).into(),
        };
    }
    (ours * pivot - theirs * slope) / divisor
}

/// The value, if its magnitude fits an `i64`.
#[inline]
fn short(value: &IBig) -> Option<i64> {
    match value.as_sign_words() {
        (_, []) => Some(0),
        (sign, &[magnitude]) => i64::try_from(magnitude).ok().map(|magnitude| sign * magnitude),
        _ => None,
    }
}
