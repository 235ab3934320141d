//! `eggflip explain`: a solution one decision a line, each with its reason.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::args::ExplainArgs;
use super::output::Output;
use super::search::Search;
use super::selection::Selection;
use super::solve::solve_in_order;
use super::{Status, note};
use crate::formats::answer::{NO_ANSWER, NO_SOLUTION};
use crate::genre::Genre;
use crate::puzzle::text::counted;
use crate::puzzle::{Part, Presses, Puzzle};
use crate::reason::{self, Ground, Line, Target, halving, runs};
use crate::solver::{Budget, Outcome, Report, Solution};

/// The search leaves one in so many parts of the time limit for explaining.
const EXPLAINING_SHARE: u32 = 4;
/// However the search ended, explaining gets this long, which is enough for all but a large board.
const LEAST_TIME: Duration = Duration::from_millis(500);

pub fn run(ExplainArgs { halving, answer: args }: &ExplainArgs) -> Result<Status> {
    let asked_part = if *halving { args.search.part.or(Some(Part::Counters)) } else { args.search.part };
    ensure!(!halving || asked_part == Some(Part::Counters), "--halving is for a machine's counters; give --part 2");
    let selection = Selection::load(args.file.as_deref(), &args.read, args.search.puzzle)?;
    let time_limit = args.search.time_limit;
    let mut search = Search::start(&selection.source, time_limit - time_limit / EXPLAINING_SHARE)?;
    let parts = asked_part.map_or(vec![Part::Toggles, Part::Counters], |part| vec![part]);
    let is_wanted = |puzzle: &Puzzle, part| asked_part.is_some() || puzzle.has(part);
    let mut sections = 0;
    for &part in &parts {
        let entries = selection.entries().iter().filter(|entry| is_wanted(&entry.puzzle, part));
        sections += entries.clone().count();
        search.admit(entries, part)?;
    }

    let mut out = BufWriter::new(Output::default());
    let mut is_first = true;
    let mut worst = Status::Success;
    let mut search_began = Instant::now();
    let sums = solve_in_order(&mut search, &selection, &parts, &mut out, |search, out, index, part, report| {
        let entry = &selection.document.entries[index];
        let puzzle = Arc::new(entry.puzzle.clone());
        let section = Section { puzzle, index, part, report, is_json: args.json, is_halving: *halving };
        if sections > 1 && !args.json {
            let gap = if std::mem::take(&mut is_first) { "" } else { "\n" };
            writeln!(out, "{gap}{}", section.heading())?;
        }
        // A Ctrl-C that ended the search asks for its best answer.
        let (time, cancel) = if search.is_interrupted() {
            (LEAST_TIME, Budget::unlimited())
        } else {
            (time_limit.saturating_sub(search_began.elapsed()).max(LEAST_TIME), search.until_interrupted())
        };
        let cut = section.write(out, time, cancel)?;
        out.flush()?;
        search_began = Instant::now();
        if let Some(lines) = cut {
            let cause = format!("{} after explaining {}", search.early_end(), counted(lines, "decision"));
            let source = &selection.source;
            note(format_args!("{source}: line {}: {cause}; eggflip solve prints the whole answer", entry.line));
            worst = Status::OutOfTime;
        }
        Ok(())
    })?;
    Ok(sums.iter().map(|sum| sum.status()).fold(worst, Status::max))
}

/// One part of the puzzle at `index` in its file.
struct Section<'a> {
    puzzle: Arc<Puzzle>,
    index: usize,
    part: Part,
    report: &'a Report,
    is_json: bool,
    is_halving: bool,
}

impl Section<'_> {
    fn is_machine(&self) -> bool {
        self.puzzle.layout().is_machine()
    }

    fn heading(&self) -> String {
        let mut heading = format!("Puzzle {}", self.index + 1);
        if self.is_machine() {
            heading += &format!(", part {}", self.part.number());
        }
        if let Some(solution) = self.report.outcome.solution() {
            let touch = Genre::of(&self.puzzle, self.part).words.touch;
            heading += &format!(": {}", counted(solution.presses.total(), touch));
        }
        heading
    }

    /// If the explanation is cut short, returns how many lines it has.
    fn write(&self, out: &mut BufWriter<Output>, time: Duration, cancel: Budget<'_>) -> io::Result<Option<usize>> {
        match &self.report.outcome {
            Outcome::Solved(solution) if self.is_halving => self.write_rounds(out, &solution.presses)?,
            Outcome::Solved(solution) if self.puzzle.arithmetic_of_play(self.part).has_runs() => {
                self.write_runs(out, solution)?;
            }
            Outcome::Solved(solution) => return self.write_decisions(out, solution, time, cancel),
            _ if self.is_json => {}
            Outcome::Unsolvable(_) => writeln!(out, "{NO_SOLUTION}")?,
            Outcome::Unknown => writeln!(out, "{NO_ANSWER}")?,
        }
        Ok(None)
    }

    /// The `time` does not run while a slow reader, such as a pager, holds up the output.
    fn write_decisions(
        &self,
        out: &mut BufWriter<Output>,
        solution: &Solution,
        mut time: Duration,
        cancel: Budget<'_>,
    ) -> io::Result<Option<usize>> {
        let target = Target { presses: &solution.presses, is_proven: solution.is_proven() };
        let mut explanation = reason::explain(&self.puzzle, self.part, target);
        let mut lines = 0;
        while !out.get_ref().is_closed() {
            let start = Instant::now();
            let Some(line) = explanation.next_within(cancel.ending_in(time)) else {
                return Ok((!explanation.is_complete()).then_some(lines));
            };
            time = time.saturating_sub(start.elapsed());
            if self.is_json {
                self.write_json(out, &line)?;
            } else {
                writeln!(out, "{}", line.text)?;
            }
            lines += 1;
        }
        Ok(None)
    }

    fn write_runs(&self, out: &mut impl Write, solution: &Solution) -> io::Result<()> {
        #[derive(Serialize)]
        struct Record {
            puzzle: usize,
            button: String,
            /// Below zero for backwards.
            presses: i128,
            reason: &'static str,
            after: BTreeMap<String, String>,
        }
        let puzzle = &*self.puzzle;
        let layout = puzzle.layout();
        for played in runs::play(puzzle, solution.runs()) {
            if !self.is_json {
                writeln!(out, "{}", played.line(puzzle))?;
                continue;
            }
            let switch = puzzle.forwards(played.run.button);
            let sign = if switch == played.run.button { 1 } else { -1 };
            let record = Record {
                puzzle: self.index + 1,
                button: layout.name(switch),
                presses: sign * i128::from(played.run.times),
                reason: "search",
                after: played
                    .values
                    .iter()
                    .map(|&(cell, value)| (layout.name(cell), layout.value_name(cell, value)))
                    .collect(),
            };
            writeln!(out, "{}", serde_json::to_string(&record)?)?;
        }
        Ok(())
    }

    fn write_rounds(&self, out: &mut impl Write, solution: &Presses) -> io::Result<()> {
        #[derive(Serialize)]
        struct Record {
            puzzle: usize,
            part: u8,
            round: u32,
            buttons: Vec<String>,
            left: Vec<u64>,
        }
        for round in halving::rounds(&self.puzzle, solution) {
            if !self.is_json {
                writeln!(out, "{}", round.line())?;
                continue;
            }
            let record = Record {
                puzzle: self.index + 1,
                part: self.part.number(),
                round: round.number,
                buttons: round.buttons.iter().map(|&button| self.puzzle.layout().name(button)).collect(),
                left: round.left,
            };
            writeln!(out, "{}", serde_json::to_string(&record)?)?;
        }
        Ok(())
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
