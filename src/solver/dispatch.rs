//! Hands each problem to the solver for its arithmetic.

use std::sync::Arc;

use super::colours::{ColourSolver, steps_to_goal};
use super::toggles::{SmallElimination, medium};
use super::{Budget, Elimination, Outcome, Proof, Report, SolveError, common_colour, counters, modular, stops};
use crate::puzzle::{Arithmetic, CellSet, Colours, Ends, Goal, Part, Problem, Puzzle, Wiring};

/// Solves puzzles of any kind. It keeps its last elimination, so a run of boards with one wiring costs only one.
#[derive(Default)]
pub struct Solver {
    last: Option<(Arc<Wiring>, Elimination)>,
    last_small: Option<(Arc<Wiring>, SmallElimination)>,
    last_coloured: Option<ColourSolver>,
}

impl Solver {
    /// Finds the fewest presses for one part of `puzzle`, or as few as `budget` allows.
    pub fn solve(&mut self, puzzle: &Puzzle, part: Part, budget: Budget<'_>) -> Result<Report, SolveError> {
        match part {
            Part::Toggles => self.fewest(puzzle.first_part(), budget),
            Part::Counters => {
                let targets = puzzle.counters().ok_or(SolveError::NoCounters)?;
                Ok(counters::fewest(puzzle.wiring(), targets, budget)?.into())
            }
        }
    }

    pub(crate) fn fewest(&mut self, problem: &Problem, budget: Budget<'_>) -> Result<Report, SolveError> {
        match problem.arithmetic() {
            Arithmetic::BINARY => self.fewest_in_two_colours(problem, budget),
            Arithmetic::Colours(colours) => self.fewest_in_more_colours(problem, colours, budget),
            Arithmetic::Modular => Ok(with_common_value(problem, modular::fewest(problem, budget)?)),
            Arithmetic::Stops => Ok(with_common_value(problem, stops::fewest(problem, budget)?)),
            Arithmetic::Counters => Ok(fewest_on_counters(problem, budget)?.into()),
        }
    }

    /// Whether there is any solution, unless the budget runs out first. Where cells wrap, that needs no search.
    pub(crate) fn can_solve(problem: &Problem, budget: Budget<'_>) -> Result<Option<bool>, SolveError> {
        if problem.ends() == Ends::Wrap {
            return modular::can_solve(problem, budget);
        }
        Ok(match Self::default().fewest(problem, budget)?.outcome {
            Outcome::Solved(_) => Some(true),
            Outcome::Unsolvable(_) => Some(false),
            Outcome::Unknown => None,
        })
    }

    /// Refuses what [`solve`](Self::solve) would, as far as that can be told without any work.
    pub(crate) fn admit(puzzle: &Puzzle, part: Part) -> Result<(), SolveError> {
        if !puzzle.has(part) {
            return Err(SolveError::NoCounters);
        }
        if part == Part::Counters {
            return counters::check_size(puzzle.wiring());
        }
        let problem = puzzle.first_part();
        match problem.arithmetic() {
            Arithmetic::Colours(_) => Ok(()),
            Arithmetic::Modular => modular::check_size(problem),
            Arithmetic::Stops => stops::check_size(problem),
            Arithmetic::Counters => counters::check_size(problem.wiring()),
        }
    }

    fn fewest_in_two_colours(&mut self, problem: &Problem, budget: Budget<'_>) -> Result<Report, SolveError> {
        if *problem.goal() == Goal::Same {
            let reach =
                |colour, budget: Budget<'_>| self.flip(problem, &common_colour::wrong_for(problem, colour), budget);
            return common_colour::fewest(problem, budget, reach);
        }
        if problem.stone_count() == 0 {
            return self.flip(problem, problem.wrong(), budget);
        }
        let report = self.flip(problem, problem.wrong(), budget)?;
        // The elimination takes each stone for a free button, but nobody can choose to press it.
        Ok(Report { nullity: report.nullity.map(|nullity| nullity - problem.stone_count()), ..report })
    }

    fn fewest_in_more_colours(
        &mut self,
        problem: &Problem,
        colours: Colours,
        budget: Budget<'_>,
    ) -> Result<Report, SolveError> {
        let wiring = problem.wiring_for_solving();
        let Some(solver) = self.for_colours(&wiring, colours, budget)? else { return Ok(Outcome::Unknown.into()) };
        let mut reach = |colour, budget: Budget<'_>| Ok(solver.fewest(&steps_to_goal(problem, colour), budget).into());
        let is_any_colour = *problem.goal() == Goal::Same;
        let report = if is_any_colour { common_colour::fewest(problem, budget, reach)? } else { reach(0, budget)? };
        if !matches!(report.outcome, Outcome::Unsolvable(_)) {
            return Ok(report);
        }
        let every_cell = || wiring.cells().map(|cell| u8::from(!problem.is_hole(cell))).collect::<Vec<_>>();
        let leeway = is_any_colour.then(every_cell);
        Ok(solver.refute(&steps_to_goal(problem, 0), leeway.as_deref(), budget).into())
    }

    fn flip(&mut self, problem: &Problem, wrong: &CellSet, budget: Budget<'_>) -> Result<Report, SolveError> {
        let wiring = problem.wiring_for_solving();
        if let Some((outcome, nullity)) = self.fewest_if_small(&wiring, wrong) {
            return Ok(Report { nullity: Some(nullity), ..outcome.into() });
        }
        // Boards that share a wiring are better served by one elimination for all.
        if Arc::strong_count(problem.wiring()) == 1
            && let Some((outcome, nullity)) = medium::fewest(&wiring, wrong)
        {
            return Ok(Report { nullity: Some(nullity), ..outcome.into() });
        }
        let elimination = self.elimination(&wiring, budget)?;
        let outcome = elimination.map_or(Outcome::Unknown, |elimination| elimination.fewest(wrong, budget));
        Ok(Report { nullity: elimination.map(Elimination::nullity), ..outcome.into() })
    }

    fn fewest_if_small(&mut self, wiring: &Arc<Wiring>, wrong: &CellSet) -> Option<(Outcome, usize)> {
        // No other puzzle has this wiring, so its elimination is not worth keeping.
        if Arc::strong_count(wiring) == 1 {
            return SmallElimination::new(wiring)?.fewest(wrong);
        }
        if self.last_small.as_ref().is_none_or(|(last, _)| !Arc::ptr_eq(last, wiring)) {
            self.last_small = Some((Arc::clone(wiring), SmallElimination::new(wiring)?));
        }
        self.last_small.as_ref()?.1.fewest(wrong)
    }

    /// The solver for `wiring` with more than two colours, unless the budget runs out first.
    pub(crate) fn for_colours(
        &mut self,
        wiring: &Arc<Wiring>,
        colours: Colours,
        budget: Budget<'_>,
    ) -> Result<Option<&mut ColourSolver>, SolveError> {
        if self.last_coloured.as_ref().is_none_or(|last| !last.serves(wiring, colours)) {
            self.last_coloured = None;
            self.last_coloured = ColourSolver::new(wiring, colours, budget)?;
        }
        Ok(self.last_coloured.as_mut())
    }

    /// The elimination of `wiring`, unless the budget runs out first.
    pub(crate) fn elimination(
        &mut self,
        wiring: &Arc<Wiring>,
        budget: Budget<'_>,
    ) -> Result<Option<&Elimination>, SolveError> {
        if self.last.as_ref().is_none_or(|(last, _)| last != wiring) {
            self.last = None;
            self.last = Elimination::new(wiring, budget)?.map(|elimination| (Arc::clone(wiring), elimination));
        }
        Ok(self.last.as_ref().map(|(_, elimination)| elimination))
    }
}

fn fewest_on_counters(problem: &Problem, budget: Budget<'_>) -> Result<Outcome, SolveError> {
    let mut needs = Vec::with_capacity(problem.wiring().cell_count());
    for counter in problem.wiring().cells() {
        match problem.target(counter).unwrap_or(0).checked_sub(problem.start(counter)) {
            Some(need) => needs.push(need),
            None => return Ok(Outcome::Unsolvable(Proof::Exhaustion)),
        }
    }
    counters::fewest(problem.wiring(), &needs, budget)
}

/// The report of `outcome`, which names the value that the cells end in if any one would have done.
fn with_common_value(problem: &Problem, outcome: Outcome) -> Report {
    let mut goal = None;
    if let (Goal::Same, Outcome::Solved(solution)) = (problem.goal(), &outcome) {
        goal = Some(problem.common_value_after(&solution.presses));
    }
    Report { goal, ..outcome.into() }
}
