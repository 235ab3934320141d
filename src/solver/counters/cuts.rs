//! The fast path for small machines: the dual simplex method with Gomory's cuts, in vector registers.
//!
//! The solutions of the relaxation lie in a cone, `(corner + Σ tⱼ·rayⱼ) / denominator` with every `tⱼ ≥ 0`. No ray
//! lowers the total, so the corner is the cheapest point. Each `tⱼ` is a whole number in every whole solution.
//!
//! The first corner presses nothing. Each step takes a condition that the corner breaks, and slides the corner along
//! the ray that meets the condition most cheaply. The conditions are, in turn: a counter is at its target; a button is
//! not pressed a negative number of times; and a *cut*, which every whole solution obeys and a fractional corner does
//! not.
//!
//! For example, `(0,1) (1,2) (0,2) (0) (1) (2) {1,1,1}` reaches a corner with each pair pressed half a time, and
//!
//! ```text
//! total = (3 + t₀ + t₁ + t₂) / 2        where tⱼ counts the presses of the single button (j).
//! ```
//!
//! The total is whole, so `t₀ + t₁ + t₂ ≥ 1`. Sliding to that cut gives `t₀ = 1` and a whole corner of 2 presses.

use multiversion::multiversion;

use crate::puzzle::{Id, Wiring};
use crate::solver::{Outcome, Proof, Solution};

/// Entries of rays, and so denominators, have at most this many bits, and entries of the corner at most
/// [`CORNER_BITS`]. The difference of two products of one with the other then fits an `i32`.
const RAY_BITS: u32 = 10;
const CORNER_BITS: u32 = 30 - RAY_BITS;
/// While at most so many counters are met, rays need no check. Their entries are determinants of zeros and ones with
/// at most ten rows, which Hadamard's bound keeps below 522.
const SAFE_COUNTERS: usize = 9;
/// Cuts can take very long to converge. After this many steps the general search is the better bet.
const MAX_STEPS: usize = 200;

/// A lane for the total, then one for each button's presses, then one for each counter's excess over its target.
type Vector<const LANES: usize> = [i32; LANES];
const TOTAL: usize = 0;
const FIRST_BUTTON: usize = 1;

/// The proven outcome, or `None` if the machine is too much for this method.
#[inline]
pub(super) fn fewest(wiring: &Wiring, targets: &[u64]) -> Option<Outcome> {
    if targets.iter().any(|target| target >> CORNER_BITS != 0) {
        return None;
    }
    let result = match FIRST_BUTTON + wiring.button_count() + targets.len() {
        ..=16 => solve::<16>(wiring, targets),
        17..=24 => solve::<24>(wiring, targets),
        25..=48 => solve::<48>(wiring, targets),
        _ => return None,
    };
    match result {
        Ok(solution) => Some(Outcome::Solved(solution)),
        Err(Failure::Unsolvable) => Some(Outcome::Unsolvable(Proof::Exhaustion)),
        Err(Failure::GaveUp) => None,
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn solve<const LANES: usize>(wiring: &Wiring, targets: &[u64]) -> Result<Solution, Failure> {
    let mut room = Aligned([[0; LANES]; LANES]);
    Cone::new(wiring, targets, &mut room.0).solve()
}

/// Keeps a register's worth of lanes from straddling two cache lines.
#[repr(align(32))]
struct Aligned<T>(T);

enum Failure {
    Unsolvable,
    GaveUp,
}

struct Cone<'a, const LANES: usize> {
    corner: &'a mut Vector<LANES>,
    rays: &'a mut [Vector<LANES>],
    denominator: i32,
    first_counter: usize,
    counters: usize,
}

// Every method is inlined so that it is compiled with the vector instructions that `solve` selects.
impl<'a, const LANES: usize> Cone<'a, LANES> {
    /// The cone of all presses, whatever the counters show. `room` is zeroed, and holds the corner and the rays.
    #[inline(always)]
    fn new(wiring: &Wiring, targets: &[u64], room: &'a mut [Vector<LANES>; LANES]) -> Self {
        let first_counter = FIRST_BUTTON + wiring.button_count();
        let (corner, rays) = room[..=wiring.button_count()].split_first_mut().expect("the range is not empty");
        for (button, ray) in wiring.buttons().zip(&mut *rays) {
            ray[TOTAL] = 1;
            ray[FIRST_BUTTON + button.index()] = 1;
            for cell in wiring.cells_of(button) {
                ray[first_counter + cell.index()] = 1;
            }
        }
        for (excess, &target) in corner[first_counter..].iter_mut().zip(targets) {
            *excess = -(target as i32);
        }
        Self { corner, rays, denominator: 1, first_counter, counters: targets.len() }
    }

    #[inline(always)]
    fn solve(mut self) -> Result<Solution, Failure> {
        for counter in 0..self.counters {
            self.hold_at_zero(self.first_counter + counter)?;
            if counter >= SAFE_COUNTERS {
                check_length(self.rays.as_flattened(), RAY_BITS)?;
            }
        }
        for _ in 0..MAX_STEPS {
            let denominator = self.denominator;
            let corner = &self.corner[..self.first_counter];
            if let Some(lane) = corner.iter().position(|&value| value < 0) {
                self.slide(corner[lane], |ray| ray[lane])?;
            } else if let Some(lane) = corner.iter().position(|&value| value % denominator != 0) {
                self.slide(corner[lane] % denominator - denominator, |ray| ray[lane].rem_euclid(denominator))?;
            } else {
                let counts = corner[FIRST_BUTTON..].iter().map(|&value| (value / denominator) as u64);
                let lower_bound = (corner[TOTAL] / denominator) as u64;
                return Ok(Solution::new(counts.collect::<Vec<_>>().into(), lower_bound));
            }
            check_length(self.rays.as_flattened(), RAY_BITS)?;
        }
        Err(Failure::GaveUp)
    }

    /// Narrows the cone to where `lane` is zero.
    #[inline(always)]
    fn hold_at_zero(&mut self, lane: usize) -> Result<(), Failure> {
        let value = self.corner[lane];
        let sign = match value {
            0 => match self.rays.iter().find(|ray| ray[lane] != 0) {
                Some(ray) => ray[lane].signum(),
                None => return Ok(()),
            },
            _ => -value.signum(),
        };
        self.slide(sign * value, |ray| sign * ray[lane])?;
        self.rays.split_off_last_mut();
        Ok(())
    }

    /// Moves the corner to meet the condition `value + Σ tⱼ·slope(rayⱼ) ≥ 0`, where `value` is not positive. Afterwards
    /// only the last ray leads off the condition's boundary. The caller sees to it that the rays have not grown too long.
    #[inline(always)]
    #[expect(clippy::manual_swap, reason = "the elimination is twice as fast with `along` as a copy")]
    fn slide(&mut self, value: i32, slope: impl Fn(&Vector<LANES>) -> i32) -> Result<(), Failure> {
        let mut cheapest = 0;
        let mut cost = 1;
        let mut pivot = 0;
        for (index, ray) in self.rays.iter().enumerate() {
            // No cost is negative, so a ray that does not rise never wins.
            if ray[TOTAL] * pivot < cost * slope(ray) {
                (cheapest, cost, pivot) = (index, ray[TOTAL], slope(ray));
            }
        }
        if pivot == 0 {
            return Err(Failure::Unsolvable);
        }
        let last = self.rays.len() - 1;
        let along = self.rays[cheapest];
        self.rays[cheapest] = self.rays[last];
        self.rays[last] = along;

        let divisor = ExactDivisor::new(self.denominator);
        for ray in &mut self.rays[..last] {
            eliminate(ray, pivot, &along, slope(ray), divisor);
        }
        eliminate(self.corner, pivot, &along, value, divisor);
        self.denominator = pivot;
        check_length(self.corner, CORNER_BITS)
    }
}

/// Sets `vector` to `(vector·pivot − along·slope) / divisor`.
#[inline(always)]
fn eliminate<const LANES: usize>(
    vector: &mut Vector<LANES>,
    pivot: i32,
    along: &Vector<LANES>,
    slope: i32,
    divisor: ExactDivisor,
) {
    // Dividing the two factors by the odd part, modulo 2³², saves doing that in every lane.
    let pivot = pivot.wrapping_mul(divisor.inverse);
    let slope = slope.wrapping_mul(divisor.inverse);
    for lane in 0..LANES {
        let difference = vector[lane].wrapping_mul(pivot).wrapping_sub(along[lane].wrapping_mul(slope));
        vector[lane] = difference >> divisor.twos;
    }
}

/// Gives up if any of `entries` has more than so many `bits`. It is slower to gather them during the elimination.
#[inline(always)]
fn check_length(entries: &[i32], bits: u32) -> Result<(), Failure> {
    let used = entries.iter().fold(0, |used, entry| used | entry.abs());
    if used >> bits == 0 { Ok(()) } else { Err(Failure::GaveUp) }
}

/// Stands for a positive number. Its multiples are divided by it with a multiplication and a shift, which vector units
/// have.
#[derive(Clone, Copy)]
struct ExactDivisor {
    twos: u32,
    /// The inverse of the odd part, modulo 2³².
    inverse: i32,
}

impl ExactDivisor {
    #[inline(always)]
    fn new(divisor: i32) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        // `3·odd ^ 2` is right in its low five bits, and each step of Newton's method doubles that.
        let refine = |inverse: i32| inverse.wrapping_mul(2i32.wrapping_sub(odd.wrapping_mul(inverse)));
        Self { twos, inverse: refine(refine(refine((3 * odd) ^ 2))) }
    }
}
