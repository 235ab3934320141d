//! `eggflip solve`: answers on standard output, and everything else on standard error.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use super::args::SolveArgs;
use super::search::{self, Search};
use super::sum::Sum;
use super::{Status, json};
use crate::formats::answer::{NO_ANSWER, NO_SOLUTION};
use crate::formats::{Document, Entry, Format};
use crate::game::words;
use crate::puzzle::{Layout, Part};
use crate::solver::Outcome;
use crate::store::Source;

pub fn run(args: &SolveArgs) -> Result<Status> {
    let source = Source::named(args.file.as_deref());
    let document = search::load(&source, &args.read.options())?;
    let mut search = Search::start(&source, args.search.time_limit)?;
    let mut sums: Vec<(Part, Sum)> =
        parts(&document, args, &search)?.into_iter().map(|part| (part, Sum::ZERO)).collect();
    let has_machines = document.format == Format::Factory;
    let mut out = BufWriter::new(io::stdout().lock());

    for (index, entry) in document.entries.iter().enumerate() {
        if search.is_interrupted() {
            search.note(entry, "interrupted; the puzzles from here on are left unsolved");
            sums.iter_mut().for_each(|(_, sum)| sum.add(&Outcome::Unknown));
            break;
        }
        for (part, sum) in sums.iter_mut().filter(|(part, _)| entry.puzzle.has(*part)) {
            let report = search.solve(entry, *part)?;
            sum.add(&report.outcome);
            if args.json {
                search.print(|| {
                    json::write(&mut out, index, entry.puzzle.layout(), *part, &report)?;
                    out.flush()
                })?;
            } else if !has_machines {
                search.print(|| write_board(&mut out, &document, index, &report.outcome))?;
            }
            explain(&search, entry, *part, &report.outcome);
        }
    }
    drop(search);

    if has_machines && !args.json {
        for &(part, sum) in &sums {
            if args.search.part.is_none() {
                write!(out, "Part {}: ", part.number())?;
            }
            match sum {
                Sum::Known { presses, .. } => writeln!(out, "{presses}"),
                Sum::Unknown => writeln!(out, "{NO_ANSWER}"),
                Sum::Unsolvable => writeln!(out, "{NO_SOLUTION}"),
            }?;
        }
    }
    out.flush()?;
    // The process is about to end, and freeing thousands of machines one by one would take a twentieth of its time.
    std::mem::forget(document);
    Ok(sums.iter().map(|(_, sum)| sum.status()).max().unwrap_or(Status::Success))
}

/// The parts to solve: the one asked for, or all for which there is something to print.
fn parts(document: &Document, args: &SolveArgs, search: &Search<'_>) -> Result<Vec<Part>> {
    if let Some(part) = args.search.part {
        search.admit(&document.entries, part)?;
        return Ok(vec![part]);
    }
    let having = |wanted| document.entries.iter().filter(move |entry| entry.puzzle.has(Part::Counters) == wanted);
    match (having(true).next(), having(false).next()) {
        (None, _) => return Ok(vec![Part::Toggles]),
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
        writeln!(out, "PUZZLE #{}", index + 1)?;
    } else if index > 0 {
        writeln!(out)?;
    }
    match outcome {
        Outcome::Solved(solution) => {
            write!(out, "{}", document.write_answer(&document.entries[index].puzzle, &solution.presses))
        }
        Outcome::Unsolvable { .. } => writeln!(out, "{NO_SOLUTION}"),
        Outcome::Unknown => writeln!(out, "{NO_ANSWER}"),
    }?;
    out.flush()
}

/// Notes anything short of a proven answer.
fn explain(search: &Search<'_>, entry: &Entry, part: Part, outcome: &Outcome) {
    let layout = entry.puzzle.layout();
    let message = match outcome {
        Outcome::Solved(solution) if solution.is_proven() => return,
        Outcome::Solved(solution) => format!(
            "{}: {} presses is the best known and not proven; the lower bound is {}",
            search.early_end(),
            solution.presses.total(),
            solution.lower_bound,
        ),
        Outcome::Unsolvable { witness: Some(witness) } => {
            format!("no solution. Witness: {}. {}", layout.names(witness.iter()), words::witness(layout, witness))
        }
        Outcome::Unsolvable { witness: None } => format!("no solution. {}", words::IMPOSSIBLE_COUNTERS),
        Outcome::Unknown => format!("{} before any answer was found", search.early_end()),
    };
    match layout {
        Layout::Machine => search.note(entry, format_args!("part {}: {message}", part.number())),
        _ => search.note(entry, message),
    }
}
