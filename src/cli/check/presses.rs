//! The verdict on the presses that an answer gives for each puzzle.

use anyhow::Result;

use super::{Judge, Verdict, judge_denial};
use crate::cli::Status;
use crate::cli::search::Search;
use crate::cli::sum::Sum;
use crate::formats::Entry;
use crate::formats::answer::{Claim, Claims, Given};
use crate::genre::Genre;
use crate::puzzle::text::counted;
use crate::puzzle::{Cell, Dial, Goal, Id, Layout, Part, Presses, Puzzle, Run};
use crate::solver::Outcome;

impl Judge<'_> {
    pub(super) fn presses(&mut self, part: Part, claims: &Claims) -> Result<()> {
        for (index, entry) in self.having(part)? {
            let (status, verdict) = judge(&mut self.search, entry, part, claims.get(&(part, index)))?;
            let label = match entry.puzzle.layout() {
                Layout::Machine => format!("Machine {}, part {}: ", index + 1, part.number()),
                _ if self.selection.document.entries.len() > 1 => format!("Puzzle {}: ", index + 1),
                _ => String::new(),
            };
            self.say(&label, (status, verdict))?;
        }
        Ok(())
    }
}

fn judge(search: &mut Search<'_>, entry: &Entry, part: Part, claim: Option<&Claim<Given>>) -> Result<Verdict> {
    let Some(claim @ (Claim::Solved(_) | Claim::NoSolution)) = claim else {
        return Ok((Status::Failure, "Wrong: no answer is given.".into()));
    };
    let outcome = search.solve(entry, part)?.outcome;
    let Claim::Solved(Given { presses, runs }) = claim else { return Ok(judge_denial(Sum::of(&outcome))) };

    let (puzzle, words) = (&entry.puzzle, Genre::of(&entry.puzzle, part).words);
    let length = counted(presses.total(), words.touch);
    let missed = || Some(format!("after {length}, {}", shortfall(puzzle, part, presses)?));
    if let Some(fault) = jam(puzzle, runs).or_else(missed) {
        let fewest = match &outcome {
            Outcome::Solved(best) if best.is_proven() => format!(" The fewest is {}.", best.presses.total()),
            Outcome::Solved(best) => format!(" The best known is {}.", best.presses.total()),
            Outcome::Unsolvable(_) => " This puzzle has no solution.".into(),
            Outcome::Unknown => String::new(),
        };
        return Ok((Status::Failure, format!("Wrong: {fault}.{fewest}")));
    }
    let comparison = match outcome.solution().map(|best| (best.presses.total(), best.lower_bound)) {
        Some((_, bound)) if presses.total() == bound => "That is the fewest possible.".into(),
        Some((best, bound)) if best == bound => {
            format!("That is {} more than the fewest, {best}.", presses.total() - best)
        }
        Some((best, bound)) if presses.total() < best => {
            format!("That beats the {best} that eggflip found in time; the lower bound is {bound}.")
        }
        Some((best, bound)) => {
            format!("The best that eggflip found is {best}, not proven; the lower bound is {bound}.")
        }
        None => "Time ran out before anything was known of the fewest.".into(),
    };
    let goal = if !puzzle.layout().is_board() || !(puzzle.is_classic() || puzzle.has_stones()) {
        "reaches the goal"
    } else {
        "clears the board"
    };
    Ok((Status::Success, format!("Correct: the answer {goal} in {length}. {comparison}")))
}

/// The first press that cannot be made, if there is one.
fn jam(puzzle: &Puzzle, runs: &[Run]) -> Option<String> {
    let dials = puzzle.layout().dials()?;
    let problem = puzzle.first_part();
    let (place, _) = problem.first_jam(runs)?;
    let before = Presses::of_runs(puzzle.wiring().button_count(), &runs[..place]);
    let mut values = problem.values_after(&before);
    let mut made = before.total();
    let button = runs[place].button;
    let cell = loop {
        made = made.saturating_add(1);
        match problem.jam(&values, button, 1) {
            Some(cell) => break cell,
            None => problem.press(&mut values, button, 1),
        }
    };
    let way = if dials.is_backwards(button) { " backwards" } else { "" };
    let dial = dials.dial(cell);
    Some(format!(
        "press {made}, of {}{way}, jams: it would take dial {} past its end from {}",
        dials.switch_name(button),
        dial.name,
        dial.positions.name(values[cell.index()]),
    ))
}

/// What is still wrong after `presses`, if anything is.
fn shortfall(puzzle: &Puzzle, part: Part, presses: &Presses) -> Option<String> {
    let layout = puzzle.layout();
    let unmet = puzzle.unmet(part, presses);
    if unmet.is_empty() {
        return None;
    }
    if let Some(dials) = layout.dials() {
        let problem = puzzle.first_part();
        let values = problem.values_after(presses);
        let at = |cell: Cell| {
            let Dial { name, positions } = dials.dial(cell);
            let goal = problem.target(cell).map(|goal| format!(", not {}", positions.name(goal)));
            format!("dial {name} is at {}{}", positions.name(values[cell.index()]), goal.unwrap_or_default())
        };
        let ending = if *puzzle.goal() == Goal::Same { ", unlike the rest" } else { "" };
        return Some(unmet.iter().map(at).collect::<Vec<_>>().join("; ") + ending);
    }
    let words = Genre::of(puzzle, part).words;
    if part == Part::Counters
        && let Some(targets) = puzzle.counters()
    {
        let readings = puzzle.wiring().totals(presses);
        let miss = |cell| {
            let number = Id::index(cell);
            format!("counter {number} is at {}, not {}", readings[number], targets[number])
        };
        return Some(unmet.iter().map(miss).collect::<Vec<_>>().join("; "));
    }
    let wrong = if *puzzle.goal() == Goal::OFF { words.wrong } else { "wrong" };
    let verb = if unmet.count() == 1 { "stays" } else { "stay" };
    Some(format!("{} {verb} {wrong}: {}", counted(unmet.count(), words.cell), layout.names(unmet.iter())))
}
