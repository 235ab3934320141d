//! `eggflip check`: a verdict on each answer.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};

use super::args::CheckArgs;
use super::output::Output;
use super::search::{self, Search};
use super::sum::Sum;
use super::{Status, note};
use crate::formats::answer::{Answers, Claim};
use crate::formats::{Document, Entry};
use crate::genre::Genre;
use crate::puzzle::text::counted;
use crate::puzzle::{Goal, Id, Layout, Part, Presses, Puzzle};
use crate::solver::Outcome;
use crate::store::Source;

type Verdict = (Status, String);

pub fn run(args: &CheckArgs) -> Result<Status> {
    let source = Source::named(Some(&args.file));
    let answer_source = Source::named(args.answer_file.as_deref());
    ensure!(
        source != Source::Stdin || answer_source != Source::Stdin,
        "the puzzle and the answer cannot both come from standard input; put one of them in a file"
    );
    let document = search::load(&source, &args.read.reading()?)?;
    if answer_source == Source::Stdin && io::stdin().is_terminal() {
        note("type or paste the answer, then press Ctrl-D");
    }
    let answers = answer_source.parse(|text| document.read_answers(text, args.search.part))?;
    let mut search = Search::start(&source, args.search.time_limit)?;

    let mut parts: Vec<Part> = match (&answers, args.search.part) {
        (_, Some(part)) => vec![part],
        (Answers::Sums(sums), None) => sums.keys().copied().collect(),
        (Answers::Claims(claims), None) => claims.keys().map(|&(part, _)| part).collect(),
    };
    parts.dedup();
    let mut worst = Status::Success;
    for part in parts {
        let status = match &answers {
            Answers::Sums(sums) => check_sum(&mut search, &document, part, sums.get(&part).copied())?,
            Answers::Claims(claims) => check_claims(&mut search, &document, part, claims)?,
        };
        worst = worst.max(status);
    }
    Ok(worst)
}

fn check_claims(
    search: &mut Search<'_>,
    document: &Document,
    part: Part,
    claims: &BTreeMap<(Part, usize), Claim<Presses>>,
) -> Result<Status> {
    let having = || document.entries.iter().enumerate().filter(|(_, entry)| entry.puzzle.has(part));
    if having().next().is_none() {
        search.admit(&document.entries, part)?;
    }
    let mut worst = Status::Success;
    for (index, entry) in having() {
        let (status, verdict) = judge(search, entry, part, claims.get(&(part, index)))?;
        let label = match entry.puzzle.layout() {
            Layout::Machine => format!("Machine {}, part {}: ", index + 1, part.number()),
            _ if document.entries.len() > 1 => format!("Puzzle {}: ", index + 1),
            _ => String::new(),
        };
        search.print(|| writeln!(Output::default(), "{label}{verdict}"))?;
        worst = worst.max(status);
    }
    Ok(worst)
}

fn judge(search: &mut Search<'_>, entry: &Entry, part: Part, claim: Option<&Claim<Presses>>) -> Result<Verdict> {
    let Some(claim @ (Claim::Solved(_) | Claim::NoSolution)) = claim else {
        return Ok((Status::Failure, "Wrong: no answer is given.".into()));
    };
    let outcome = search.solve(entry, part)?.outcome;
    let Claim::Solved(presses) = claim else { return Ok(judge_denial(Sum::of(&outcome))) };

    let (puzzle, words) = (&entry.puzzle, Genre::of(&entry.puzzle, part).words);
    let length = counted(presses.total(), words.touch);
    if let Some(shortfall) = shortfall(puzzle, part, presses) {
        let fewest = match &outcome {
            Outcome::Solved(best) if best.is_proven() => format!(" The fewest is {}.", best.presses.total()),
            Outcome::Solved(best) => format!(" The best known is {}.", best.presses.total()),
            Outcome::Unsolvable { .. } => " This puzzle has no solution.".into(),
            Outcome::Unknown => String::new(),
        };
        return Ok((Status::Failure, format!("Wrong: after {length}, {shortfall}.{fewest}")));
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
    let goal = if puzzle.layout() == Layout::Machine || !(puzzle.is_classic() || puzzle.has_stones()) {
        "reaches the goal"
    } else {
        "clears the board"
    };
    Ok((Status::Success, format!("Correct: the answer {goal} in {length}. {comparison}")))
}

/// What is still wrong after `presses`, if anything is.
fn shortfall(puzzle: &Puzzle, part: Part, presses: &Presses) -> Option<String> {
    let layout = puzzle.layout();
    let unmet = puzzle.unmet(part, presses);
    if unmet.is_empty() {
        return None;
    }
    let words = Genre::of(puzzle, part).words;
    let wrong = if *puzzle.goal() == Goal::OFF { words.wrong } else { "wrong" };
    Some(match puzzle.counters().filter(|_| part == Part::Counters) {
        Some(targets) => {
            let miss = |cell| {
                let number = Id::index(cell);
                format!("counter {number} is at {}, not {}", puzzle.reading(cell, presses), targets[number])
            };
            unmet.iter().map(miss).collect::<Vec<_>>().join("; ")
        }
        None => {
            let verb = if unmet.count() == 1 { "stays" } else { "stay" };
            format!("{} {verb} {}: {}", counted(unmet.count(), words.cell), wrong, layout.names(unmet.iter()))
        }
    })
}

/// The verdict on an answer that says there is no solution.
fn judge_denial(truth: Sum) -> Verdict {
    match truth {
        Sum::Unsolvable => (Status::Success, "Correct: there is no solution.".into()),
        Sum::Unknown => undecided(),
        Sum::Known { presses, .. } => (Status::Failure, format!("Wrong: there is a solution of length {presses}.")),
    }
}

fn undecided() -> Verdict {
    (Status::OutOfTime, "Undecided: time ran out (see --time-limit).".into())
}

fn check_sum(search: &mut Search<'_>, document: &Document, part: Part, claim: Option<Claim<u128>>) -> Result<Status> {
    search.admit(&document.entries, part)?;
    let mut truth = Sum::ZERO;
    for entry in &document.entries {
        let outcome = search.solve(entry, part)?.outcome;
        if matches!(outcome, Outcome::Unsolvable { .. }) {
            search.note(entry, format_args!("part {}: no solution", part.number()));
        }
        truth.add(&outcome);
    }
    let wrong = |why: String| (Status::Failure, format!("Wrong: {why}."));
    let (status, verdict) = match (claim, truth) {
        (None | Some(Claim::NoAnswer), _) => wrong("no sum is given".into()),
        (Some(Claim::NoSolution), _) => judge_denial(truth),
        (Some(Claim::Solved(_)), Sum::Unknown) => undecided(),
        (Some(Claim::Solved(_)), Sum::Unsolvable) => wrong("a machine has no solution, so there is no sum".into()),
        (Some(Claim::Solved(sum)), Sum::Known { presses, lower_bound }) => {
            let truth =
                if presses == lower_bound { presses.to_string() } else { format!("{lower_bound} to {presses}") };
            match sum {
                _ if sum < lower_bound => wrong(format!("{sum} is too low; the fewest presses sum to {truth}")),
                _ if sum > presses => wrong(format!("{sum} is too high; the fewest presses sum to {truth}")),
                _ if presses == lower_bound => (Status::Success, format!("Correct: the fewest presses sum to {sum}.")),
                _ => (Status::OutOfTime, format!("Undecided: time ran out knowing only that the sum is {truth}.")),
            }
        }
    };
    search.print(|| writeln!(Output::default(), "Part {}: {verdict}", part.number()))?;
    Ok(status)
}
