//! What is known of a game's solutions.
//!
//! The advisor keeps par and one [`Plan`]. What is left to do is the difference between the plan and the position, so a
//! move costs nothing here. A search is needed only when the player asks for help after straying from a plan that has
//! rivals. The searches run elsewhere: [`ParSearch`] and [`HintSearch`] take all that they need with them.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::route::{self, NoWayOn};
use super::{Game, Plan, Position};
use crate::genre::{HintStyle, Shades};
use crate::puzzle::{Button, ButtonSet, Goal, Part, Puzzle, Run};
use crate::reason::{self, Hint, HintStage, Manner, Premises, Target};
use crate::solver::{Budget, Outcome, Proof, Report, Solution, SolutionCount, SolveError, Solver};

/// How long a search for a proof may take.
const PROOF_TIME: Duration = Duration::from_secs(10);
/// How long a search may take where even par could not be proven.
const GUESS_TIME: Duration = Duration::from_millis(300);

/// What is known of the fewest presses from the start.
#[derive(Clone, Debug, Default)]
pub enum Par {
    #[default]
    Pending,
    Known(Solution),
    Unsolvable(Proof),
    /// Time ran out with no solution found.
    Unknown,
    Refused(SolveError),
}

/// What the search for par has found.
#[derive(Clone, Debug)]
pub enum ParNews {
    /// A solution. The search goes on.
    Progress(Solution),
    Settled(Result<Report, SolveError>),
}

/// One solver for all the searches of a game, so that a hint reuses the elimination that par was found with.
type SharedSolver = Arc<Mutex<Solver>>;

#[derive(Clone, Default)]
pub struct Advisor {
    par: Par,
    is_settled: bool,
    /// Whether the puzzle has only one solution, so that the plan is the shortest from anywhere.
    is_unique: bool,
    plan: Option<Plan>,
    solver: SharedSolver,
}

#[derive(Clone)]
pub struct ParSearch {
    solver: SharedSolver,
    puzzle: Arc<Puzzle>,
    part: Part,
}

impl ParSearch {
    /// Searches until `cancel` is spent or time is up, reporting better solutions on the way.
    pub fn run(&self, cancel: Budget<'_>, report: &(dyn Fn(ParNews) + Sync)) {
        let observer = |solution: &Solution| report(ParNews::Progress(solution.clone()));
        let budget = cancel.ending_in(PROOF_TIME).observed_by(&observer);
        let outcome = self.solver.lock().unwrap_or_else(PoisonError::into_inner).solve(&self.puzzle, self.part, budget);
        report(ParNews::Settled(outcome));
    }

    /// The elimination that this takes is kept for the search.
    pub fn count_solutions(&self, cancel: Budget<'_>) -> Option<SolutionCount> {
        let mut solver = self.solver.lock().unwrap_or_else(PoisonError::into_inner);
        solver.count_solutions(self.puzzle.problem(self.part), cancel.ending_in(PROOF_TIME))
    }

    /// Whether both are for one advisor.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.solver, &other.solver)
    }
}

impl Advisor {
    pub fn par(&self) -> &Par {
        &self.par
    }

    /// The search whose news this advisor is to [learn](Self::learn).
    pub fn par_search(&self, puzzle: &Arc<Puzzle>, part: Part) -> ParSearch {
        ParSearch { solver: Arc::clone(&self.solver), puzzle: Arc::clone(puzzle), part }
    }

    /// The shortest solution known from the start.
    pub fn best(&self) -> Option<&Solution> {
        if let Par::Known(solution) = &self.par { Some(solution) } else { None }
    }

    pub fn fewest(&self) -> Option<u64> {
        self.best().map(|solution| solution.presses.total())
    }

    /// The solution, if it is known that there is no other.
    pub fn only_solution(&self) -> Option<&Solution> {
        if self.is_unique { self.best() } else { None }
    }

    /// Whether the search for par has ended.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Takes news of the search for the par of `puzzle`, in which the player has reached `position`.
    pub fn learn(&mut self, puzzle: &Puzzle, position: &Position, news: ParNews) {
        let report = match news {
            ParNews::Progress(solution) => return self.learn_solution(puzzle, position, solution),
            ParNews::Settled(report) => report,
        };
        self.is_settled = true;
        let report = match report {
            Ok(report) => report,
            Err(error) => return self.par = Par::Refused(error),
        };
        self.is_unique = report.nullity == Some(0) && position.is_binary() && *puzzle.goal() != Goal::Same;
        match report.outcome {
            Outcome::Solved(solution) => self.learn_solution(puzzle, position, solution),
            Outcome::Unsolvable(proof) => self.par = Par::Unsolvable(proof),
            Outcome::Unknown if self.plan.is_none() => self.par = Par::Unknown,
            Outcome::Unknown => {}
        }
    }

    fn learn_solution(&mut self, puzzle: &Puzzle, position: &Position, solution: Solution) {
        if self.fewest().is_some_and(|known| known < solution.presses.total()) {
            return;
        }
        let origin = Position::start(puzzle, position.part());
        let plan = Plan::from_start(&solution, origin);
        if self.plan.as_ref().is_none_or(|known| plan.rivals(known, puzzle, position)) {
            self.plan = Some(plan);
        }
        self.par = Par::Known(solution);
    }

    /// Keeps the plan that a [`HintSearch`] arrived at.
    pub fn adopt(&mut self, plan: Plan) {
        self.plan = Some(plan);
    }

    /// What another thread needs in order to advise on `game`, once some solution is known.
    pub fn hint_search(&self, game: &Game, cursor: Button) -> Option<HintSearch> {
        self.search_from(game, game.position().clone(), cursor)
    }

    /// The same, for a walk to the win. That [may start afresh](Game::walk_restarts).
    pub fn walk_search(&self, game: &Game, cursor: Button) -> Option<HintSearch> {
        let mut search = self.search_from(game, game.walk_start(), cursor)?;
        // A walk stays on show, so it must not be of an early solution that par is about to beat.
        if !self.is_settled && !search.is_proven {
            search.search_time = Some(GUESS_TIME);
        }
        Some(search)
    }

    fn search_from(&self, game: &Game, position: Position, cursor: Button) -> Option<HintSearch> {
        let par = self.best()?.clone();
        // From the start the answer is the solver's own, whichever rival the player has followed since.
        let plan = if position.has_levers() || position.is_fresh() {
            Plan::from_start(&par, position.clone())
        } else {
            self.plan.clone()?
        };
        let holds = self.is_unique || plan.holds_at(game.puzzle(), &position, par.is_proven());
        let leads_on = plan.length_from(game.puzzle(), &position).is_some();
        let search_time = if holds || (!self.is_settled && leads_on) {
            None
        } else {
            Some(if par.is_proven() { PROOF_TIME } else { GUESS_TIME })
        };
        let is_proven = plan.is_proven() && holds;
        // The search for par has the shared solver until it ends.
        let solver = if self.is_settled { Arc::clone(&self.solver) } else { SharedSolver::default() };
        let decided = match game.genre().hints {
            HintStyle::Hunt => position.presses().odd(),
            HintStyle::Clues | HintStyle::Proofs | HintStyle::Chase | HintStyle::Presses => position.decided().clone(),
        };
        Some(HintSearch {
            puzzle: Arc::clone(game.puzzle()),
            latest: game.latest_buttons(),
            solver,
            position,
            decided,
            cursor,
            shades: Shades::default(),
            par,
            plan,
            is_proven,
            search_time,
        })
    }
}

/// A position with what is known about it, from which hints can be worked out on any thread.
pub struct HintSearch {
    puzzle: Arc<Puzzle>,
    position: Position,
    decided: ButtonSet,
    latest: Vec<Button>,
    cursor: Button,
    shades: Shades,
    par: Solution,
    plan: Plan,
    /// Whether the plan is proven shortest from this position.
    is_proven: bool,
    /// How long to look for a better plan, if the player has strayed from this one.
    search_time: Option<Duration>,
    solver: SharedSolver,
}

impl HintSearch {
    /// With its hints worded in these shades.
    #[must_use]
    pub fn in_shades(self, shades: Shades) -> Self {
        Self { shades, ..self }
    }

    /// Searches for the best way on, if the plan may not be that.
    pub fn replan(&mut self, cancel: Budget<'_>) -> Result<(), NoWayOn> {
        let Some(time) = self.search_time.take() else { return Ok(()) };
        let Self { puzzle, position, par, .. } = &*self;
        let mut solver = self.solver.lock().unwrap_or_else(PoisonError::into_inner);
        let mut search =
            |time| route::Search { puzzle, position, par, cancel, time }.best_way_on(&mut solver, &self.latest);
        let leads_on = self.plan.length_from(puzzle, position).is_some();
        let mut found = search(time);
        if matches!(found, Err(NoWayOn::NotFound)) && !leads_on && time < PROOF_TIME {
            found = search(PROOF_TIME);
        }
        // A search that was cut short never makes the way longer.
        self.plan = match found {
            Ok(found) if found.rivals(&self.plan, puzzle, position) => found,
            Err(no_way_on) if !leads_on => return Err(no_way_on),
            _ => self.plan.kept_at(puzzle, position),
        };
        self.is_proven = self.plan.is_proven();
        Ok(())
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    pub fn hint(&self, manner: Manner, cancel: Budget<'_>) -> Option<Hint> {
        match self.runs() {
            Some(runs) => reason::runs::hint(&self.puzzle, &runs, 0, self.is_proven),
            None => reason::hint(&self.premises(), self.target(), manner, cancel),
        }
    }

    /// Why a decision that is not in the only solution is wrong.
    pub fn contradiction(&self, cancel: Budget<'_>) -> Option<HintStage> {
        let fixed = self.position.lever_board(&self.puzzle).fixed();
        let premises = Premises { decided: &fixed, levers: None, ..self.premises() };
        reason::contradiction(&premises, Target { presses: &self.par.presses, is_proven: true }, cancel)
    }

    /// Passes `each` hint from here to the win. Runs have none to pass, since a [walk](super::Walkthrough) works out theirs.
    pub fn walk(&self, cancel: Budget<'_>, each: &mut dyn FnMut(Hint)) {
        if self.runs().is_none() {
            reason::walk(&self.premises(), self.target(), cancel, each);
        }
    }

    fn runs(&self) -> Option<Vec<Run>> {
        self.plan.runs_from(&self.puzzle, &self.position)
    }

    fn premises(&self) -> Premises<'_> {
        Premises {
            puzzle: &self.puzzle,
            part: self.position.part(),
            made: self.position.presses(),
            decided: &self.decided,
            levers: self.position.has_levers().then(|| self.position.lever_board(&self.puzzle)),
            latest: &self.latest,
            cursor: self.cursor,
            shades: self.shades,
        }
    }

    fn target(&self) -> Target<'_> {
        Target { presses: self.plan.presses(), is_proven: self.is_proven }
    }
}
