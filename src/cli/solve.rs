//! `eggflip solve`: answers on standard output, and everything else on standard error.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use super::args::AnswerArgs;
use super::output::Output;
use super::search::{self, Search};
use super::sum::Sum;
use super::{Status, json};
use crate::formats::answer::{NO_ANSWER, NO_SOLUTION};
use crate::formats::{Document, Entry, Format};
use crate::puzzle::{Layout, Part};
use crate::reason::Refutation;
use crate::solver::{Outcome, Report};
use crate::store::Source;

pub(super) const GIVING_UP: &str = "interrupted; the puzzles from here on are left unsolved";

pub fn run(args: &AnswerArgs) -> Result<Status> {
    let source = Source::named(args.file.as_deref());
    let document = search::load(&source, &args.read.reading()?)?;
    let mut search = Search::start(&source, args.search.time_limit)?;
    let parts = parts(&document, args, &search)?;
    let prints_sums = document.format == Format::Factory && !args.json;
    let mut out = BufWriter::new(Output::default());

    let at_once = prints_sums.then(|| parts.iter().map(|&part| Sum::at_once(&document.entries, part)).collect());
    let sums = match at_once.flatten() {
        Some(sums) => sums,
        None => solve_in_order(&mut search, &document, &parts, &mut out, |out, index, part, report| match args.json {
            true => json::write(out, index, document.entries[index].puzzle.layout(), part, report),
            false if prints_sums => Ok(()),
            false => write_board(out, &document, index, &report.outcome),
        })?,
    };
    drop(search);

    for (part, sum) in parts.iter().zip(&sums).filter(|_| prints_sums) {
        if args.search.part.is_none() {
            write!(out, "Part {}: ", part.number())?;
        }
        match sum {
            Sum::Known { presses, .. } => writeln!(out, "{presses}"),
            Sum::Unknown => writeln!(out, "{NO_ANSWER}"),
            Sum::Unsolvable => writeln!(out, "{NO_SOLUTION}"),
        }?;
    }
    out.flush()?;
    // The process is about to end, and freeing thousands of machines one by one would take a twentieth of its time.
    std::mem::forget(document);
    Ok(sums.iter().map(|sum| sum.status()).max().unwrap_or(Status::Success))
}

/// Solves one puzzle after another, has `print` show each answer, and returns the sum for each of `parts`.
pub(super) fn solve_in_order(
    search: &mut Search<'_>,
    document: &Document,
    parts: &[Part],
    out: &mut BufWriter<Output>,
    mut print: impl FnMut(&mut BufWriter<Output>, usize, Part, &Report) -> io::Result<()>,
) -> Result<Vec<Sum>> {
    let mut sums = vec![Sum::ZERO; parts.len()];
    let mut has_given_up = false;
    for (index, entry) in document.entries.iter().enumerate() {
        if !has_given_up && search.is_interrupted() {
            search.note(entry, GIVING_UP);
            has_given_up = true;
        }
        for (&part, sum) in parts.iter().zip(&mut sums).filter(|(part, _)| entry.puzzle.has(**part)) {
            // With nobody reading, all that is left to find out is the status.
            if out.get_ref().is_closed() && !has_given_up {
                sum.add(&search.find_any(entry, part)?.outcome);
                continue;
            }
            let report = match has_given_up {
                true => Outcome::Unknown.into(),
                false => search.solve(entry, part)?,
            };
            sum.add(&report.outcome);
            search.print(|| print(out, index, part, &report))?;
            if !has_given_up {
                note_shortfall(search, entry, part, &report);
            }
        }
    }
    Ok(sums)
}

/// The parts to solve: the one asked for, or all for which there is something to print.
fn parts(document: &Document, args: &AnswerArgs, search: &Search<'_>) -> Result<Vec<Part>> {
    if let Some(part) = args.search.part {
        search.admit(&document.entries, part)?;
        return Ok(vec![part]);
    }
    let having = |wanted| document.entries.iter().filter(move |entry| entry.puzzle.has(Part::Counters) == wanted);
    match (having(true).next(), having(false).next()) {
        (None, _) => return Ok(vec![Part::Toggles]),
        (Some(_), Some(_)) if !args.json && document.format != Format::Factory => return Ok(vec![Part::Toggles]),
        (Some(_), Some(without)) if !args.json => {
            search.note(without, "this machine has no counters, so there is no sum for part 2");
            return Ok(vec![Part::Toggles]);
        }
        (Some(_), _) => search.admit(having(true), Part::Counters)?,
    }
    Ok(vec![Part::Toggles, Part::Counters])
}

fn write_board(out: &mut impl Write, document: &Document, index: usize, outcome: &Outcome) -> io::Result<()> {
    if document.format == Format::Poj {
        write_heading(out, index)?;
    } else if index > 0 {
        writeln!(out)?;
    }
    write_outcome(out, document, index, outcome)?;
    out.flush()
}

pub(super) fn write_heading(out: &mut impl Write, index: usize) -> io::Result<()> {
    writeln!(out, "PUZZLE #{}", index + 1)
}

pub(super) fn write_outcome(
    out: &mut impl Write,
    document: &Document,
    index: usize,
    outcome: &Outcome,
) -> io::Result<()> {
    match outcome {
        Outcome::Solved(solution) => {
            write!(out, "{}", document.write_answer(&document.entries[index].puzzle, &solution.presses))
        }
        Outcome::Unsolvable { .. } => writeln!(out, "{NO_SOLUTION}"),
        Outcome::Unknown => writeln!(out, "{NO_ANSWER}"),
    }
}

/// Notes anything short of a proven answer.
pub(super) fn note_shortfall(search: &Search<'_>, entry: &Entry, part: Part, report: &Report) {
    let layout = entry.puzzle.layout();
    let message = match &report.outcome {
        Outcome::Solved(solution) if solution.is_proven() => return,
        Outcome::Solved(solution) => format!(
            "{}: {} presses is the best known and not proven; the lower bound is {}",
            search.early_end(),
            solution.presses.total(),
            solution.lower_bound,
        ),
        Outcome::Unsolvable { .. } => format!("no solution. {}", Refutation::of(&entry.puzzle, report)),
        Outcome::Unknown => format!("{} before any answer was found", search.early_end()),
    };
    match layout {
        Layout::Machine => search.note(entry, format_args!("part {}: {message}", part.number())),
        _ => search.note(entry, message),
    }
}
