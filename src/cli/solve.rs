//! `eggflip solve`: answers on standard output, and everything else on standard error.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use super::args::SolveArgs;
use super::chosen::Chosen;
use super::output::Output;
use super::search::{self, Search};
use super::sum::Sum;
use super::{Status, at_once, json};
use crate::formats::answer::{self, NO_ANSWER, NO_SOLUTION};
use crate::formats::{Document, Entry, Format};
use crate::puzzle::{Colours, Layout, Part, Puzzle};
use crate::reason::Refutation;
use crate::solver::{Outcome, Report, Solution};
use crate::store::Source;

pub(super) const GIVING_UP: &str = "interrupted; the puzzles from here on are left unsolved";

/// How the answers are printed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Json,
    /// A line for each puzzle, with its fewest presses.
    Each,
    /// The sum for each part of some machines.
    Sums,
    /// The presses of each board.
    Boards,
}

pub fn run(SolveArgs { each, answer: args, .. }: &SolveArgs) -> Result<Status> {
    let source = Source::named(args.file.as_deref());
    let chosen = Chosen::of(&source, search::load(&source, &args.read.reading()?)?, args.search.puzzle)?;
    let mut search = Search::start(&source, args.search.time_limit)?;
    let form = match (args.json, each) {
        (true, _) => Form::Json,
        (_, true) => Form::Each,
        _ if chosen.are_machines() => Form::Sums,
        _ => Form::Boards,
    };
    let parts = parts(chosen.entries(), args.search.part, form, &search)?;
    let mut out = BufWriter::new(Output::default());

    if form == Form::Boards
        && parts == [Part::Toggles]
        && let Some(texts) = boards_at_once(&chosen)
    {
        drop(search);
        texts.iter().try_for_each(|text| out.write_all(text))?;
        return finish(out, chosen, Status::Success);
    }
    let at_once = (form == Form::Sums).then(|| parts.iter().map(|&part| Sum::at_once(&chosen, part)).collect());
    let sums = match at_once.flatten() {
        Some(sums) => sums,
        None => solve_in_order(&mut search, &chosen, &parts, &mut out, |_, out, index, part, report| {
            let puzzle = &chosen.document.entries[index].puzzle;
            match form {
                Form::Json => json::write(out, index, puzzle.layout(), part, report),
                Form::Each => write_column(out, index, puzzle, &parts, part, &report.outcome),
                Form::Sums => Ok(()),
                Form::Boards => write_board(out, &chosen, index, &report.outcome),
            }
        })?,
    };
    drop(search);

    if form == Form::Sums {
        for (part, sum) in parts.iter().zip(&sums) {
            if args.search.part.is_none() {
                write!(out, "Part {}: ", part.number())?;
            }
            writeln!(out, "{sum}")?;
        }
    }
    finish(out, chosen, sums.iter().map(|sum| sum.status()).max().unwrap_or(Status::Success))
}

fn finish(mut out: BufWriter<Output>, chosen: Chosen, status: Status) -> Result<Status> {
    out.flush()?;
    // The process is about to end, and freeing thousands of puzzles one by one would take a twentieth of its time.
    std::mem::forget(chosen);
    Ok(status)
}

/// The answers to a long file of tiny boards, in pieces, if they can be found [at once](at_once).
fn boards_at_once(chosen: &Chosen) -> Option<Vec<Vec<u8>>> {
    let write = |text: &mut Vec<u8>, index, outcome: &Outcome| write_board(text, chosen, index, outcome).ok();
    chosen.entries().iter().all(is_tiny).then(|| at_once::gather(chosen, Part::Toggles, write))?
}

/// Solves one puzzle after another, has `print` show each answer, and returns the sum for each of `parts`.
pub(super) fn solve_in_order(
    search: &mut Search<'_>,
    chosen: &Chosen,
    parts: &[Part],
    out: &mut BufWriter<Output>,
    mut print: impl FnMut(&Search<'_>, &mut BufWriter<Output>, usize, Part, &Report) -> io::Result<()>,
) -> Result<Vec<Sum>> {
    let mut sums = vec![Sum::ZERO; parts.len()];
    let mut has_given_up = false;
    for (index, entry) in chosen.indexed() {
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
            // An answer shows at once, unless the next follows in microseconds with no note between.
            let is_proven = report.outcome.solution().is_some_and(Solution::is_proven);
            let can_wait =
                is_proven && parts == [Part::Toggles] && chosen.document.entries.get(index + 1).is_some_and(is_tiny);
            search.print(|| {
                print(search, out, index, part, &report).and_then(|()| if can_wait { Ok(()) } else { out.flush() })
            })?;
            if !has_given_up {
                note_shortfall(search, entry, part, &report);
            }
        }
    }
    Ok(sums)
}

fn is_tiny(Entry { puzzle, .. }: &Entry) -> bool {
    const MOST_BUTTONS: usize = 36;
    puzzle.colours() == Colours::TWO && puzzle.wiring().button_count() <= MOST_BUTTONS
}

/// The parts to solve: the one asked for, or all for which there is something to print.
fn parts(entries: &[Entry], asked: Option<Part>, form: Form, search: &Search<'_>) -> Result<Vec<Part>> {
    if let Some(part) = asked {
        search.admit(entries, part)?;
        return Ok(vec![part]);
    }
    let having = |wanted| entries.iter().filter(move |entry| entry.puzzle.has(Part::Counters) == wanted);
    match (having(true).next(), having(false).next(), form) {
        (None, ..) | (_, _, Form::Boards) => return Ok(vec![Part::Toggles]),
        (Some(_), Some(without), Form::Sums) => {
            search.note(without, "this machine has no counters, so there is no sum for part 2");
            return Ok(vec![Part::Toggles]);
        }
        (Some(_), ..) => search.admit(having(true), Part::Counters)?,
    }
    Ok(vec![Part::Toggles, Part::Counters])
}

/// Writes what `part` adds to its puzzle's line of `--each`.
fn write_column(
    out: &mut impl Write,
    index: usize,
    puzzle: &Puzzle,
    parts: &[Part],
    part: Part,
    outcome: &Outcome,
) -> io::Result<()> {
    if parts.first() == Some(&part) {
        write!(out, "{}", index + 1)?;
    }
    write!(out, "\t{}", Sum::of(outcome))?;
    if parts.iter().rfind(|&&part| puzzle.has(part)) == Some(&part) {
        writeln!(out)?;
    }
    Ok(())
}

fn write_board(out: &mut impl Write, chosen: &Chosen, index: usize, outcome: &Outcome) -> io::Result<()> {
    let document = &chosen.document;
    if document.format == Format::Poj {
        write_heading(out, index)?;
    } else if index > chosen.places.start {
        writeln!(out)?;
    }
    write_outcome(out, document, index, outcome)
}

pub(super) fn write_heading(out: &mut impl Write, index: usize) -> io::Result<()> {
    writeln!(out, "{}", answer::heading(index))
}

pub(super) fn write_outcome(
    out: &mut impl Write,
    document: &Document,
    index: usize,
    outcome: &Outcome,
) -> io::Result<()> {
    match outcome {
        Outcome::Solved(solution) => {
            out.write_all(document.answer_form().presses(&document.entries[index].puzzle, &solution.presses).as_bytes())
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
