//! Hands each puzzle to the solver for its arithmetic.

use std::sync::Arc;

use super::colours::ColourSolver;
use super::toggles::SmallElimination;
use super::{Budget, Elimination, Outcome, SolveError, common_colour, counters};
use crate::puzzle::{Arithmetic, Cell, CellSet, Colours, Goal, Part, Puzzle, Wiring};

/// Solves puzzles of any kind. It keeps its last elimination, so a run of boards with one wiring costs only one.
#[derive(Default)]
pub struct Solver {
    last: Option<(Arc<Wiring>, Elimination)>,
    last_small: Option<(Arc<Wiring>, SmallElimination)>,
    last_coloured: Option<ColourSolver>,
}

/// What the solver found out about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The solution, or why there is none.
    pub outcome: Outcome,
    /// For a puzzle of two colours, how many buttons can be chosen freely: a solvable board has 2^nullity solutions.
    pub nullity: Option<usize>,
    /// For [`Goal::Same`], the colour that the solution ends in.
    pub goal: Option<u8>,
    /// With more than two colours, the proof that there is no solution: no press changes the sum of these cells'
    /// colours, each times its weight and modulo the number of colours, while the goal needs that sum changed.
    pub weights: Option<Vec<(Cell, u8)>>,
}

impl From<Outcome> for Report {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, nullity: None, goal: None, weights: None }
    }
}

impl Solver {
    /// Finds the fewest presses for one part of `puzzle`, or as few as `budget` allows.
    pub fn solve(&mut self, puzzle: &Puzzle, part: Part, budget: Budget<'_>) -> Result<Report, SolveError> {
        match puzzle.arithmetic(part) {
            Arithmetic::Counters => {
                let targets = puzzle.counters().ok_or(SolveError::NoCounters)?;
                Ok(counters::fewest(puzzle.wiring(), targets, budget)?.into())
            }
            Arithmetic::Cyclic(Colours::TWO) => self.solve_two_colours(puzzle, budget),
            Arithmetic::Cyclic(colours) => self.solve_more_colours(puzzle, colours, budget),
        }
    }

    fn solve_two_colours(&mut self, puzzle: &Puzzle, budget: Budget<'_>) -> Result<Report, SolveError> {
        let wiring = puzzle.wiring_for_solving();
        if *puzzle.goal() != Goal::Same {
            let report = self.flip(&wiring, puzzle.wrong(), budget)?;
            // The elimination takes each stone for a free button, but nobody can choose to press it.
            return Ok(Report { nullity: report.nullity.map(|nullity| nullity - puzzle.stone_count()), ..report });
        }
        common_colour::fewest(puzzle, budget, |colour, budget| {
            self.flip(&wiring, &common_colour::wrong_for(puzzle, colour), budget)
        })
    }

    fn solve_more_colours(
        &mut self,
        puzzle: &Puzzle,
        colours: Colours,
        budget: Budget<'_>,
    ) -> Result<Report, SolveError> {
        let wiring = puzzle.wiring_for_solving();
        let Some(solver) = self.for_colours(&wiring, colours, budget)? else { return Ok(Outcome::Unknown.into()) };
        let mut reach = |colour, budget: Budget<'_>| Ok(solver.fewest(&puzzle.steps_to_goal(colour), budget).into());
        let is_any_colour = *puzzle.goal() == Goal::Same;
        let report = if is_any_colour { common_colour::fewest(puzzle, budget, reach)? } else { reach(0, budget)? };
        if !matches!(report.outcome, Outcome::Unsolvable { .. }) {
            return Ok(report);
        }
        let every_cell = || wiring.cells().map(|cell| u8::from(!puzzle.is_hole(cell))).collect::<Vec<_>>();
        let leeway = is_any_colour.then(every_cell);
        Ok(solver.refute(&puzzle.steps_to_goal(0), leeway.as_deref(), budget))
    }

    fn flip(&mut self, wiring: &Arc<Wiring>, wrong: &CellSet, budget: Budget<'_>) -> Result<Report, SolveError> {
        if let Some((outcome, nullity)) = self.fewest_if_small(wiring, wrong) {
            return Ok(Report { nullity: Some(nullity), ..outcome.into() });
        }
        let elimination = self.elimination(wiring, budget)?;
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

    /// Refuses what [`solve`](Self::solve) would, as far as that can be told without any work.
    pub(crate) fn admit(puzzle: &Puzzle, part: Part) -> Result<(), SolveError> {
        match part {
            Part::Toggles => Ok(()),
            Part::Counters if puzzle.has(part) => counters::check_size(puzzle.wiring()),
            Part::Counters => Err(SolveError::NoCounters),
        }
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
