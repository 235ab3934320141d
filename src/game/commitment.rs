//! What a player is bound to, and the shortest solution that goes along with it.

use super::Position;
use crate::puzzle::{ButtonSet, Presses, Problem};
use crate::solver::{Budget, Outcome, Solver};

pub struct Commitment {
    pub made: Presses,
    /// The buttons that are to have no more presses.
    pub finished: ButtonSet,
}

impl Commitment {
    pub fn of(position: &Position) -> Self {
        Self { made: position.presses().clone(), finished: position.decided().clone() }
    }

    /// The solution and its lower bound count the presses that are made.
    pub fn complete(&self, problem: &Problem, budget: Budget<'_>) -> Outcome {
        let rest = problem.starting_at(&problem.values_after(&self.made));
        let Ok(rest) = rest.and_then(|rest| rest.without_links_of(&self.finished)) else { return Outcome::Unknown };
        let Ok(mut report) = Solver::default().fewest(&rest, budget) else { return Outcome::Unknown };
        if let Outcome::Solved(solution) = &mut report.outcome {
            solution.lower_bound += self.made.total();
            for (button, count) in self.made.iter() {
                solution.presses[button] += count;
            }
        }
        report.outcome
    }
}
