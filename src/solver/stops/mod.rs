//! Fewest presses on cells that stop at their ends, where the order matters: a search through their settings.
//!
//! A breadth-first search from the start gives each setting its distance, until it meets a goal. A second goes back from
//! the goals along the shortest ways only, a whole run of one button at a step, and so finds the fewest runs among them.

mod settings;

use settings::{Moves, Setting, Settings};

use super::meter::{Meter, Spent};
use super::{Budget, Outcome, Proof, Solution, SolveError, modular};
use crate::puzzle::{Button, Id, Presses, Problem, Run};

/// A sum that proves a puzzle impossible is looked for modulo each of these.
const MODULI: [u64; 7] = [2, 3, 4, 5, 7, 8, 9];
/// Looking up where a press leads takes about this much work.
const WORK_PER_PRESS: usize = 2;

/// The presses from the start to a setting, plus 1. It is 0 for one that has not been reached, so the table of them
/// takes no memory until it is written to.
type Depth = u32;

pub(super) fn check_size(problem: &Problem) -> Result<(), SolveError> {
    Settings::new(problem)?;
    Ok(())
}

pub(super) fn fewest(problem: &Problem, budget: Budget<'_>) -> Result<Outcome, SolveError> {
    let settings = Settings::new(problem)?;
    let meter = Meter::new(budget);
    for modulus in MODULI {
        if let Some(proof) = modular::refutation(problem, modulus, &meter) {
            return Ok(Outcome::Unsolvable(proof));
        }
    }
    Ok(search(problem, &settings, &meter).unwrap_or(Outcome::Unknown))
}

fn search(problem: &Problem, settings: &Settings<'_>, meter: &Meter<'_>) -> Result<Outcome, Spent> {
    let moves = settings.forwards();
    let mut depths: Vec<Depth> = vec![0; settings.count()];
    let mut frontier = vec![settings.start()];
    let mut depth = 1;
    let mut reached = 0;
    depths[settings.start() as usize] = depth;
    while !frontier.is_empty() {
        let goals: Vec<Setting> = frontier.iter().copied().filter(|&setting| settings.is_goal(setting)).collect();
        if !goals.is_empty() {
            let order = fewest_runs(settings, &depths, goals, meter)?;
            let presses = Presses::of_runs(problem.wiring().button_count(), &order);
            return Ok(Outcome::Solved(Solution { lower_bound: presses.total(), presses, order: Some(order.into()) }));
        }
        reached += frontier.len() as u64;
        depth += 1;
        frontier = advance(&moves, &frontier, depth, &mut depths, meter)?;
    }
    Ok(Outcome::Unsolvable(Proof::Reach(reached)))
}

/// Gives `depth` to the new settings that are one press from the `frontier`, and returns them.
fn advance(
    moves: &Moves,
    frontier: &[Setting],
    depth: Depth,
    depths: &mut [Depth],
    meter: &Meter<'_>,
) -> Result<Vec<Setting>, Spent> {
    let mut next = Vec::with_capacity(frontier.len());
    for &from in frontier {
        meter.charge(WORK_PER_PRESS * moves.button_count())?;
        for button in moves.free_at(from) {
            let to = moves.after(from, button);
            if depths[to as usize] == 0 {
                depths[to as usize] = depth;
                next.push(to);
            }
        }
    }
    Ok(next)
}

/// Of the shortest ways from the start to any of the `goals`, one that changes button least often.
fn fewest_runs(
    settings: &Settings<'_>,
    depths: &[Depth],
    goals: Vec<Setting>,
    meter: &Meter<'_>,
) -> Result<Vec<Run>, Spent> {
    let moves = settings.backwards();
    // For each setting met, the button of the run that leaves it, plus 1. A goal has no run, and is never met again.
    let mut onward = vec![0u8; depths.len()];
    // Where that run ends.
    let mut run_ends: Vec<Setting> = vec![0; depths.len()];
    // The settings that need no more runs than those of this round.
    let mut is_settled = vec![false; depths.len()];
    let goal_depth = depths[goals[0] as usize];
    let mut round = goals;
    while !round.is_empty() && onward[settings.start() as usize] == 0 {
        // In order, they are looked up along the tables rather than all over them.
        round.sort_unstable();
        for &setting in &round {
            is_settled[setting as usize] = true;
        }
        for end in std::mem::take(&mut round) {
            meter.charge(WORK_PER_PRESS * moves.button_count())?;
            for button in moves.free_at(end) {
                let mut at = end;
                loop {
                    let before = moves.after(at, button);
                    // What lies beyond a settled one is met from there, with no more runs.
                    if is_settled[before as usize] {
                        break;
                    }
                    if depths[before as usize] == 0 || depths[before as usize] + 1 != depths[at as usize] {
                        break;
                    }
                    if onward[before as usize] == 0 {
                        onward[before as usize] = button as u8 + 1;
                        run_ends[before as usize] = end;
                        round.push(before);
                    }
                    at = before;
                    if !moves.is_free(at, button) {
                        break;
                    }
                }
            }
        }
    }

    let mut runs = Vec::new();
    let mut at = settings.start() as usize;
    while depths[at] < goal_depth {
        let end = run_ends[at] as usize;
        runs.push(Run { button: Button::new((onward[at] - 1).into()), times: (depths[end] - depths[at]).into() });
        at = end;
    }
    Ok(runs)
}
