//! `eggflip solve --all`: every solution of each puzzle, shortest first.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};

use super::args::AnswerArgs;
use super::output::Output;
use super::search::Search;
use super::selection::Selection;
use super::sum::Sum;
use super::{Status, json, solve};
use crate::formats::{Entry, Format, answer};
use crate::puzzle::{Layout, Part};
use crate::solver::{Census, Outcome, Report, Solutions};

/// What is to be printed for a puzzle: its solutions, or the report of why it has none.
type Counted = Result<Solutions, Report>;

pub fn run(args: &AnswerArgs) -> Result<Status> {
    ensure!(args.search.part != Some(Part::Counters), "--all is for two colours, so not for the counters of --part 2");
    let selection = Selection::load(args.file.as_deref(), &args.read, args.search.puzzle)?;
    let mut search = Search::start(&selection.source, args.search.time_limit)?;
    let counted = count(&mut search, selection.entries())?;

    let mut printer = Printer { out: BufWriter::new(Output::default()), selection: &selection, is_json: args.json };
    let mut worst = Status::Success;
    let mut counted = counted.into_iter();
    let mut index = selection.indices.start;
    while !search.is_interrupted()
        && let Some(found) = counted.next()
    {
        let entry = &selection.document.entries[index];
        match found {
            Ok(solutions) => {
                let printed = search.print(|| printer.list(index, &solutions, || search.is_interrupted()))?;
                let count = solutions.count();
                if printed < count && !printer.is_closed() {
                    search.note(entry, format_args!("interrupted after {printed} of {count} solutions"));
                    worst = worst.max(Status::OutOfTime);
                }
            }
            Err(report) => {
                search.print(|| printer.unsolved(index, &report))?;
                solve::note_shortfall(&search, entry, Part::Toggles, &report);
                worst = worst.max(Sum::of(&report.outcome).status());
            }
        }
        index += 1;
    }

    if index < selection.indices.end {
        search.note(&selection.document.entries[index], solve::GIVING_UP);
        let unknown = Outcome::Unknown.into();
        for index in index..selection.indices.end {
            search.print(|| printer.unsolved(index, &unknown))?;
        }
        worst = worst.max(Status::OutOfTime);
    }
    Ok(worst)
}

/// Counts the solutions of every puzzle up to a Ctrl-C, so that a refusal comes before anything is printed.
fn count(search: &mut Search<'_>, entries: &[Entry]) -> Result<Vec<Counted>> {
    if let Some(entry) = entries.iter().find(|entry| !entry.puzzle.is_binary()) {
        if entry.puzzle.layout().dials().is_some() {
            let refusal = "--all is for two colours, and not for these dials; leave it out for a shortest answer";
            return Err(search.error(entry, refusal));
        }
        let colours = entry.puzzle.colours();
        return Err(search.error(entry, format_args!("--all is for two colours, and this puzzle has {colours}")));
    }
    let mut counted = Vec::with_capacity(entries.len());
    for entry in entries {
        if search.is_interrupted() {
            break;
        }
        counted.push(match search.census(entry)? {
            Census::Few(solutions) => Ok(solutions),
            Census::Unsolved(report) => Err(report),
            Census::TooMany { exponent } => return Err(search.error(entry, too_many(exponent))),
        });
    }
    Ok(counted)
}

fn too_many(exponent: usize) -> String {
    let count = if exponent < 64 { with_commas(1 << exponent) } else { format!("2^{exponent}") };
    format!("the puzzle has {count} solutions, which is past the limit of 65,536; leave out --all for a shortest one")
}

fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// Prints for the puzzle at an index in the document.
struct Printer<'a> {
    out: BufWriter<Output>,
    selection: &'a Selection,
    is_json: bool,
}

impl Printer<'_> {
    fn is_closed(&self) -> bool {
        self.out.get_ref().is_closed()
    }

    /// Prints the solutions until nobody reads them or it `must_stop`, and returns how many it printed.
    fn list(&mut self, index: usize, solutions: &Solutions, must_stop: impl Fn() -> bool) -> io::Result<usize> {
        if self.is_closed() {
            return Ok(0);
        }
        let layout = self.selection.document.entries[index].puzzle.layout();
        let has_many_lines = matches!(layout, Layout::Lights(_) | Layout::Dials(_));
        self.heading(index)?;
        let mut printed = 0;
        for report in solutions.shortest_first() {
            if printed > 0 && has_many_lines && !self.is_json {
                writeln!(self.out)?;
            }
            self.answer(index, &report)?;
            printed += 1;
            if self.is_closed() || must_stop() {
                break;
            }
        }
        self.out.flush()?;
        Ok(printed)
    }

    fn unsolved(&mut self, index: usize, report: &Report) -> io::Result<()> {
        self.heading(index)?;
        self.answer(index, report)?;
        self.out.flush()
    }

    /// An empty line cannot part two puzzles, as it parts two grids and is also the solution without a press.
    fn heading(&mut self, index: usize) -> io::Result<()> {
        let is_numbered = self.selection.document.format == Format::Poj || self.selection.indices.len() > 1;
        if is_numbered && !self.is_json {
            writeln!(self.out, "{}", answer::heading(index))?;
        }
        Ok(())
    }

    fn answer(&mut self, index: usize, report: &Report) -> io::Result<()> {
        let puzzle = &self.selection.document.entries[index].puzzle;
        if self.is_json {
            json::write(&mut self.out, index, puzzle, Part::Toggles, report)
        } else {
            solve::write_outcome(&mut self.out, &self.selection.document, index, &report.outcome)
        }
    }
}
