//! The goal of any one colour: a search for each colour, of which the shortest counts.

use super::colours::{least_presses, steps_to_goal};
use super::{Budget, Outcome, Proof, Report, Solution, SolveError};
use crate::puzzle::{CellSet, Problem, Value};

/// A colour to end in, and what is known of reaching it.
struct Candidate {
    colour: Value,
    /// No solution is shorter. It is `u64::MAX` once there is known to be none.
    bound: u64,
}

/// The fewest presses to any colour, given a way to `reach` one. With more than two colours, that there is no solution
/// is left for the caller to prove.
pub(super) fn fewest(
    problem: &Problem,
    budget: Budget<'_>,
    mut reach: impl FnMut(Value, Budget<'_>) -> Result<Report, SolveError>,
) -> Result<Report, SolveError> {
    let candidate =
        |colour| Candidate { colour, bound: least_presses(problem.wiring(), &steps_to_goal(problem, colour)) };
    let mut candidates: Vec<Candidate> = (0..problem.widest()).map(candidate).collect();
    // The nearest colour comes first, as its solution may rule out the others unseen.
    candidates.sort_by_key(|candidate| candidate.bound);

    let mut report = Report::from(Outcome::Unknown);
    let mut best: Option<Solution> = None;
    let mut witnesses = Vec::new();
    for place in 0..candidates.len() {
        let Candidate { colour, bound } = candidates[place];
        if best.as_ref().is_some_and(|best| best.presses.total() <= bound) {
            break;
        }
        let others = candidates.iter().filter(|other| other.colour != colour);
        let bound_of_others = others.map(|other| other.bound).min().unwrap_or(u64::MAX);
        let pass_on = |found: &Solution| {
            let shorter = best.as_ref().filter(|best| best.presses.total() <= found.presses.total()).unwrap_or(found);
            let lower_bound = found.lower_bound.min(bound_of_others);
            budget.report(|| Solution::new(shorter.presses.clone(), lower_bound));
        };
        let mut attempt = reach(colour, budget.share(candidates.len() - place).observed_by(&pass_on))?;
        if attempt.outcome == Outcome::Unknown {
            // The elimination serves every colour, so it may have all the time.
            attempt = reach(colour, budget.observed_by(&pass_on))?;
        }
        report.nullity = attempt.nullity.or(report.nullity);
        match attempt.outcome {
            Outcome::Solved(found) => {
                candidates[place].bound = found.lower_bound.max(bound);
                if best.as_ref().is_none_or(|best| found.presses.total() < best.presses.total()) {
                    best = Some(found);
                    report.goal = Some(colour);
                }
            }
            Outcome::Unsolvable(proof) => {
                candidates[place].bound = u64::MAX;
                if let Proof::Parity(witness) = proof {
                    witnesses.push(witness);
                }
            }
            Outcome::Unknown => break,
        }
    }
    let lower_bound = candidates.iter().map(|candidate| candidate.bound).min().unwrap_or(0);
    report.outcome = match best {
        Some(best) => Outcome::Solved(Solution { lower_bound, ..best }),
        None if lower_bound == u64::MAX => {
            Outcome::Unsolvable(witness_for_both(witnesses).map_or(Proof::Exhaustion, Proof::Parity))
        }
        None => Outcome::Unknown,
    };
    Ok(report)
}

/// The cells to flip for a puzzle of two colours to end in `colour`.
pub(super) fn wrong_for(problem: &Problem, colour: Value) -> CellSet {
    CellSet::matching(&steps_to_goal(problem, colour), |&steps| steps > 0)
}

/// A witness of an even number of cells holds for off and on alike. If both are odd, their sum is such a one.
fn witness_for_both(mut witnesses: Vec<CellSet>) -> Option<CellSet> {
    if let Some(even) = witnesses.iter().position(|witness| witness.count() % 2 == 0) {
        return Some(witnesses.swap_remove(even));
    }
    let mut sum = witnesses.pop()?;
    sum ^= &witnesses.pop()?;
    Some(sum)
}
