//! `eggflip solve`: answers on standard output, and everything else on standard error.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use super::args::SolveArgs;
use super::output::Output;
use super::search::Search;
use super::selection::Selection;
use super::sum::Sum;
use super::{Status, at_once, json};
use crate::formats::answer::{self, NO_ANSWER, NO_SOLUTION};
use crate::formats::{Document, Entry, Format};
use crate::genre::Shades;
use crate::puzzle::{Layout, Part, Puzzle};
use crate::reason::Refutation;
use crate::solver::{Outcome, Report, Solution};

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
    let selection = Selection::load(args.file.as_deref(), &args.read, args.search.puzzle)?;
    let mut search = Search::start(&selection.source, args.search.time_limit)?;
    let form = if args.json {
        Form::Json
    } else if *each {
        Form::Each
    } else if selection.are_machines() {
        Form::Sums
    } else {
        Form::Boards
    };
    let parts = parts(selection.entries(), args.search.part, form, &search)?;
    let mut out = BufWriter::new(Output::default());

    if form == Form::Boards
        && parts == [Part::Toggles]
        && let Some(texts) = boards_at_once(&selection)
    {
        drop(search);
        for text in texts {
            out.write_all(&text)?;
        }
        return finish(out, selection, Status::Success);
    }
    let at_once =
        if form == Form::Sums { parts.iter().map(|&part| Sum::at_once(&selection, part)).collect() } else { None };
    let sums = match at_once {
        Some(sums) => sums,
        None => solve_in_order(&mut search, &selection, &parts, &mut out, |_, out, index, part, report| {
            let puzzle = &selection.document.entries[index].puzzle;
            match form {
                Form::Json => json::write(out, index, puzzle, part, report),
                Form::Each => write_column(out, index, puzzle, &parts, part, &report.outcome),
                Form::Sums => Ok(()),
                Form::Boards => write_board(out, &selection, index, &report.outcome),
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
    finish(out, selection, sums.iter().map(|sum| sum.status()).max().unwrap_or(Status::Success))
}

fn finish(mut out: BufWriter<Output>, selection: Selection, status: Status) -> Result<Status> {
    out.flush()?;
    // The process is about to end, and freeing thousands of puzzles one by one would take a twentieth of its time.
    std::mem::forget(selection);
    Ok(status)
}

/// The answers to a long file of tiny boards, in pieces, if they can be found [at once](at_once).
fn boards_at_once(selection: &Selection) -> Option<Vec<Vec<u8>>> {
    if !selection.entries().iter().all(is_tiny) {
        return None;
    }
    // Writing to memory cannot fail.
    at_once::gather(selection, Part::Toggles, |text, index, outcome| _ = write_board(text, selection, index, outcome))
}

/// Solves one puzzle after another, has `print` show each answer, and returns the sum for each of `parts`.
pub(super) fn solve_in_order(
    search: &mut Search<'_>,
    selection: &Selection,
    parts: &[Part],
    out: &mut BufWriter<Output>,
    mut print: impl FnMut(&Search<'_>, &mut BufWriter<Output>, usize, Part, &Report) -> io::Result<()>,
) -> Result<Vec<Sum>> {
    let mut sums = vec![Sum::ZERO; parts.len()];
    let mut has_given_up = false;
    for (index, entry) in selection.indexed() {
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
            let report = if has_given_up { Outcome::Unknown.into() } else { search.solve(entry, part)? };
            sum.add(&report.outcome);
            // An answer shows at once, unless the next follows in microseconds with no note between.
            let is_proven = report.outcome.solution().is_some_and(Solution::is_proven);
            let can_wait =
                is_proven && parts == [Part::Toggles] && selection.document.entries.get(index + 1).is_some_and(is_tiny);
            search.print(|| {
                print(search, out, index, part, &report)?;
                if can_wait { Ok(()) } else { out.flush() }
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
    puzzle.is_binary() && puzzle.wiring().button_count() <= MOST_BUTTONS
}

/// The parts to solve: the one asked for, or all for which there is something to print.
fn parts(entries: &[Entry], asked: Option<Part>, form: Form, search: &Search<'_>) -> Result<Vec<Part>> {
    if let Some(part) = asked {
        search.admit(entries, part)?;
        return Ok(vec![part]);
    }
    search.admit(entries, Part::Toggles)?;
    let has_counters = |entry: &&Entry| entry.puzzle.has(Part::Counters);
    if form == Form::Boards || !entries.iter().any(|entry| has_counters(&entry)) {
        return Ok(vec![Part::Toggles]);
    }
    if form == Form::Sums
        && let Some(without) = entries.iter().find(|entry| !has_counters(entry))
    {
        search.note(without, "this machine has no counters, so there is no sum for part 2");
        return Ok(vec![Part::Toggles]);
    }
    search.admit(entries.iter().filter(has_counters), Part::Counters)?;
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

fn write_board(out: &mut impl Write, selection: &Selection, index: usize, outcome: &Outcome) -> io::Result<()> {
    let document = &selection.document;
    if document.format == Format::Poj {
        writeln!(out, "{}", answer::heading(index))?;
    } else if index > selection.indices.start {
        writeln!(out)?;
    }
    write_outcome(out, document, index, outcome)
}

pub(super) fn write_outcome(
    out: &mut impl Write,
    document: &Document,
    index: usize,
    outcome: &Outcome,
) -> io::Result<()> {
    match outcome {
        Outcome::Solved(solution) => {
            out.write_all(document.answer_form().solution(&document.entries[index].puzzle, solution).as_bytes())
        }
        Outcome::Unsolvable(_) => writeln!(out, "{NO_SOLUTION}"),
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
        Outcome::Unsolvable(proof) => {
            format!("no solution. {}", Refutation::of(&entry.puzzle, proof, Shades::default()))
        }
        Outcome::Unknown => format!("{} before any answer was found", search.early_end()),
    };
    match layout {
        Layout::Machine => search.note(entry, format_args!("part {}: {message}", part.number())),
        _ => search.note(entry, message),
    }
}
