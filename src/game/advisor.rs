//! What is known of a game's solutions, and which search would tell more.
//!
//! The advisor keeps one *plan*: the net presses of a whole solution. What is left to do is the difference between the
//! plan and the position, so a move costs nothing here. A search is needed only when the player asks for help after
//! straying from a plan that has rivals.

use std::collections::HashSet;
use std::sync::Arc;

use super::question::{Route, Topic};
use super::{Finding, Game, Position, Question};
use crate::puzzle::{Button, CellSet, Id, Part, Presses};
use crate::solver::{Outcome, Solution, SolveError};

/// What is known of the fewest presses from the start.
#[derive(Clone, Debug, Default)]
pub enum Par {
    #[default]
    Pending,
    Known(Solution),
    Unsolvable(Option<CellSet>),
    /// Time ran out with no solution found.
    Unknown,
    Refused(SolveError),
}

#[derive(Clone, Debug, Default)]
pub struct Advisor {
    par: Par,
    /// Whether the search for par has ended.
    is_settled: bool,
    /// Whether the puzzle has only one solution, so that the plan is the shortest from anywhere.
    is_unique: bool,
    plan: Option<Plan>,
}

#[derive(Clone, Debug)]
struct Plan {
    route: Route,
    /// Where the route was searched from.
    origin: Position,
}

/// The presses that end a game, counting those already made.
#[derive(Clone, Copy, Debug)]
pub struct Goal<'a> {
    pub presses: &'a Presses,
    /// Whether the way there is proven shortest.
    pub is_proven: bool,
}

impl Advisor {
    pub fn par(&self) -> &Par {
        &self.par
    }

    /// The fewest presses known from the start.
    pub fn fewest(&self) -> Option<u64> {
        match &self.par {
            Par::Known(solution) => Some(solution.presses.total()),
            _ => None,
        }
    }

    pub fn is_searching(&self) -> bool {
        !self.is_settled
    }

    /// The search to run now: for par until that is settled, and then for a route if the player `wants_help`.
    pub fn question(&self, game: &Game, wants_help: bool) -> Option<Question> {
        let topic = match &self.par {
            _ if !self.is_settled => Topic::Par(game.part()),
            Par::Known(par) if wants_help && self.goal(game.position()).is_none() => {
                let mut seen = HashSet::new();
                let mut trusted: Vec<Button> = game.latest_buttons().filter(|&button| seen.insert(button)).collect();
                trusted.reverse();
                Topic::Route { position: game.position().clone(), par: par.clone(), trusted }
            }
            _ => return None,
        };
        Some(Question { puzzle: Arc::clone(game.puzzle()), topic })
    }

    pub fn learn(&mut self, game: &Game, finding: Finding) {
        match finding {
            Finding::Progress(solution) => self.learn_par(game, solution),
            Finding::Par(report) => {
                self.is_settled = true;
                self.is_unique = report.as_ref().is_ok_and(|report| report.nullity == Some(0));
                match report.map(|report| report.outcome) {
                    Ok(Outcome::Solved(solution)) => self.learn_par(game, solution),
                    Ok(Outcome::Unsolvable { witness }) => self.par = Par::Unsolvable(witness),
                    Ok(Outcome::Unknown) if self.plan.is_some() => {}
                    Ok(Outcome::Unknown) => self.par = Par::Unknown,
                    Err(error) => self.par = Par::Refused(error),
                }
            }
            Finding::Route(origin, route) => {
                let known = self.plan.take().map(|plan| Route { is_proven: false, ..plan.route });
                // The first of equals wins, so a search that was cut short never makes the way longer.
                let best = route.into_iter().chain(known).min_by_key(|route| length(&route.goal, &origin));
                self.plan = best.map(|route| Plan { route, origin });
            }
        }
    }

    /// Where to head from `position`, unless that takes a search first or there is no solution.
    pub fn goal(&self, position: &Position) -> Option<Goal<'_>> {
        let Plan { route, origin } = self.plan.as_ref()?;
        let goal = |is_proven| Some(Goal { presses: &route.goal, is_proven });
        if self.is_unique || origin == position {
            return goal(route.is_proven);
        }
        // A route stays shortest while every move is a step along it. But if it undoes a decision, a rival may not.
        let is_followed = (0..position.decided().capacity()).map(Button::new).all(|button| {
            let (from, to) = (origin.presses()[button], route.goal[button]);
            (from.min(to)..=from.max(to)).contains(&position.presses()[button])
        });
        let undoes_decision = || match position.part() {
            Part::Toggles => position.decided().iter().any(|button| position.presses()[button] != route.goal[button]),
            Part::Counters => position.presses().iter().any(|(button, count)| count > route.goal[button]),
        };
        let could_be_proven = matches!(&self.par, Par::Known(par) if par.is_proven());
        match (is_followed, route.is_proven) {
            (true, true) if !undoes_decision() => goal(true),
            (true, false) if !could_be_proven => goal(false),
            _ if !self.is_settled => goal(false),
            _ => None,
        }
    }

    fn learn_par(&mut self, game: &Game, solution: Solution) {
        if self.fewest().is_some_and(|known| known < solution.presses.total()) {
            return;
        }
        let left = |goal| length(goal, game.position());
        if self.plan.as_ref().is_none_or(|plan| left(&solution.presses) <= left(&plan.route.goal)) {
            let route = Route { goal: solution.presses.clone(), is_proven: solution.is_proven() };
            self.plan = Some(Plan { route, origin: Position::start(game.puzzle(), game.part()) });
        }
        self.par = Par::Known(solution);
    }
}

/// How long a way to `goal` is: the touches left on toggles, and the net presses on counters.
fn length(goal: &Presses, from: &Position) -> u64 {
    match from.part() {
        Part::Counters => goal.total(),
        Part::Toggles => {
            let mut left = goal.odd();
            left ^= &from.presses().odd();
            left.count() as u64
        }
    }
}
