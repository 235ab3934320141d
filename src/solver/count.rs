//! How many solutions a board of colours has.

use std::fmt;

use super::colours::steps_to_goal;
use super::{Budget, Solver, common_colour};
use crate::puzzle::{Arithmetic, Goal, Problem};

/// Up to 2 to this power, a count is told exactly.
const EXACT_BITS: f64 = 30.0;

/// A count of at least one. It may have thousands of digits, so it is kept as a power of 2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SolutionCount {
    bits: f64,
}

impl Solver {
    /// Solutions differ if they press some button a different number of times, short of a whole round. There is no count
    /// if there is no solution, if the budget runs out, or if the problem is not one of colours.
    pub(crate) fn count_solutions(&mut self, problem: &Problem, budget: Budget<'_>) -> Option<SolutionCount> {
        let wiring = problem.wiring_for_solving();
        let endings = 0..if *problem.goal() == Goal::Same { problem.widest() } else { 1 };
        // The solutions for one ending differ by the presses that change nothing. Those on stones cannot be made.
        let (quiet_bits, reached) = match problem.arithmetic() {
            Arithmetic::BINARY => {
                let elimination = self.elimination(&wiring, budget).ok()??;
                let reached =
                    endings.filter(|&colour| elimination.can_flip(&common_colour::wrong_for(problem, colour)));
                ((elimination.nullity() - problem.stone_count()) as f64, reached.count())
            }
            Arithmetic::Colours(colours) => {
                let solver = self.for_colours(&wiring, colours, budget).ok()??;
                (solver.freedom(), endings.filter(|&colour| solver.can_turn(&steps_to_goal(problem, colour))).count())
            }
            Arithmetic::Modular | Arithmetic::Stops | Arithmetic::Counters => return None,
        };
        (reached > 0).then(|| SolutionCount { bits: quiet_bits + (reached as f64).log2() })
    }
}

impl fmt::Display for SolutionCount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.bits <= EXACT_BITS {
            write!(formatter, "{:.0}", self.bits.exp2())
        } else {
            write!(formatter, "about 10^{:.0}", self.bits * std::f64::consts::LOG10_2)
        }
    }
}
