//! `eggflip explain`: a solution one decision a line, each with its reason.

use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use anyhow::Result;

use super::Status;
use super::args::AnswerArgs;
use super::chosen::Chosen;
use super::output::Output;
use super::search::{self, Search};
use super::solve::solve_in_order;
use crate::formats::answer::{NO_ANSWER, NO_SOLUTION};
use crate::puzzle::text::counted;
use crate::puzzle::{Layout, Part, Puzzle};
use crate::reason::{self, Ground, Line, Target};
use crate::solver::{Outcome, Report};
use crate::store::Source;

pub fn run(args: &AnswerArgs) -> Result<Status> {
    let source = Source::named(args.file.as_deref());
    let chosen = Chosen::of(&source, search::load(&source, &args.read.reading()?)?, args.search.puzzle)?;
    let mut search = Search::start(&source, args.search.time_limit)?;
    let parts = args.search.part.map_or(vec![Part::Toggles, Part::Counters], |part| vec![part]);
    let is_wanted = |puzzle: &Puzzle, part| args.search.part.is_some() || puzzle.has(part);
    let mut sections = 0;
    for &part in &parts {
        let entries = chosen.entries().iter().filter(|entry| is_wanted(&entry.puzzle, part));
        sections += entries.clone().count();
        search.admit(entries, part)?;
    }

    let mut out = BufWriter::new(Output::default());
    let mut is_first = true;
    let sums = solve_in_order(&mut search, &chosen, &parts, &mut out, |out, index, part, report| {
        let section = Section { puzzle: Arc::new(chosen.document.entries[index].puzzle.clone()), index, part, report };
        if args.json {
            section.lines().try_for_each(|line| section.write_json(out, &line))?;
        } else {
            if sections > 1 {
                let gap = if std::mem::take(&mut is_first) { "" } else { "\n" };
                writeln!(out, "{gap}{}", section.heading())?;
            }
            section.write_text(out)?;
        }
        out.flush()
    })?;
    Ok(sums.iter().map(|sum| sum.status()).max().unwrap_or(Status::Success))
}

/// One part of the puzzle at `index` in its file.
struct Section<'a> {
    puzzle: Arc<Puzzle>,
    index: usize,
    part: Part,
    report: &'a Report,
}

impl Section<'_> {
    fn lines(&self) -> impl Iterator<Item = Line> {
        self.report.outcome.solution().into_iter().flat_map(|solution| {
            let target = Target { presses: &solution.presses, is_proven: solution.is_proven() };
            reason::explain(&self.puzzle, self.part, target)
        })
    }

    fn is_machine(&self) -> bool {
        self.puzzle.layout() == Layout::Machine
    }

    fn heading(&self) -> String {
        let mut heading = format!("Puzzle {}", self.index + 1);
        if self.is_machine() {
            heading += &format!(", part {}", self.part.number());
        }
        if let Some(solution) = self.report.outcome.solution() {
            heading +=
                &format!(": {}", counted(solution.presses.total(), if self.is_machine() { "press" } else { "touch" }));
        }
        heading
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        match self.report.outcome {
            Outcome::Solved(_) => self.lines().try_for_each(|line| writeln!(out, "{}", line.text)),
            Outcome::Unsolvable { .. } => writeln!(out, "{NO_SOLUTION}"),
            Outcome::Unknown => writeln!(out, "{NO_ANSWER}"),
        }
    }

    /// Written by hand, since a weight may have any number of digits. Names are letters and digits, and need no escapes.
    fn write_json(&self, out: &mut impl Write, line: &Line) -> io::Result<()> {
        let layout = self.puzzle.layout();
        write!(out, r#"{{"puzzle":{}"#, self.index + 1)?;
        if self.is_machine() {
            write!(out, r#","part":{}"#, self.part.number())?;
        }
        if let Some(colour) = self.report.goal {
            write!(out, r#","goal":{colour}"#)?;
        }
        let reason: &str = line.ground.into();
        write!(out, r#","button":"{}","presses":{},"reason":"{reason}""#, layout.name(line.button), line.presses)?;
        if line.ground != Ground::Choice {
            let cells: Vec<String> =
                line.cells.iter().map(|(cell, weight)| format!(r#""{}":{weight}"#, layout.name(*cell))).collect();
            write!(out, r#","cells":{{{}}}"#, cells.join(","))?;
        }
        writeln!(out, "}}")
    }
}
