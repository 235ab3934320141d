//! `eggflip check FOLDER`: the par of each stage of a pack, and whatever would keep a player from winning one.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::cli::args::CheckArgs;
use crate::cli::output::Output;
use crate::cli::{Status, note};
use crate::formats::ReadOptions;
use crate::game::pack::{Assembly, MANIFEST, Pack, PassedOver, StageRef};
use crate::puzzle::Puzzle;
use crate::puzzle::text::{counted, printable};
use crate::session::rehearse;
use crate::solver::{Budget, Outcome, Solver};
use crate::store::{self, Source};

pub fn run(folder: &Path, args: &CheckArgs) -> Result<Status> {
    let asks_more = args.answer_file.is_some()
        || args.search.puzzle.is_some()
        || args.search.part.is_some()
        || args.read.reading()? != ReadOptions::default();
    let refusal = "a pack is checked whole, with no answer and no flag but --time-limit";
    ensure!(!asks_more, Source::File(folder.into()).error(refusal));

    let Assembly { pack, faults, passed_over } = store::assemble_pack(folder)?;
    let time_limit = args.search.time_limit;
    let mut checker = Checker { folder, time_limit, solver: Solver::default(), out: Output::default(), faults: 0 };
    let stages = pack.as_ref().map_or(0, Pack::stage_count);
    if let Some(pack) = pack {
        checker.check_stages(&Arc::new(pack))?;
    }
    for fault in faults {
        checker.fault(format_args!("{MANIFEST}: {fault}"))?;
    }
    for PassedOver { file, reason } in passed_over {
        if is_meant_as_puzzle(&file) {
            checker.fault(reason)?;
        } else {
            note(format_args!("passed over {file}, which is no puzzle"));
        }
    }
    let verdict = if checker.faults == 0 { "no fault".into() } else { counted(checker.faults, "fault") };
    writeln!(checker.out, "{}, {verdict}.", counted(stages, "stage"))?;
    Ok(if checker.faults == 0 { Status::Success } else { Status::Failure })
}

fn is_meant_as_puzzle(file: &str) -> bool {
    file.to_lowercase().strip_suffix(".txt").is_some_and(|stem| !["readme", "license", "licence"].contains(&stem))
}

struct Checker<'a> {
    folder: &'a Path,
    time_limit: Duration,
    solver: Solver,
    out: Output,
    faults: usize,
}

impl Checker<'_> {
    /// A file is read once for a run of stages.
    fn check_stages(&mut self, pack: &Arc<Pack>) -> Result<()> {
        let stages: Vec<StageRef> = pack.stages().collect();
        for run in stages.chunk_by(|one, next| one.address.file == next.address.file) {
            let puzzles = pack.read(&run[0].address.file).map_err(anyhow::Error::msg)?;
            for stage in run {
                self.check_stage(stage, stage.address.pick(&puzzles).map_err(anyhow::Error::msg)?)?;
            }
        }
        Ok(())
    }

    fn check_stage(&mut self, stage: &StageRef, puzzle: Arc<Puzzle>) -> Result<()> {
        let outcome = self.solver.solve(&puzzle, stage.part, Budget::within(self.time_limit)).map(|it| it.outcome);
        let par = match &outcome {
            Ok(Outcome::Solved(best)) if best.is_proven() => format!("par {}", best.presses.total()),
            Ok(Outcome::Solved(best)) => format!("best known {}", best.presses.total()),
            Ok(Outcome::Unsolvable(_)) if stage.is_impossible => "impossible, as it is meant to be".into(),
            Ok(Outcome::Unsolvable(_)) => "no solution".into(),
            Ok(Outcome::Unknown) | Err(_) => "no answer".into(),
        };
        writeln!(self.out, "Stage {}, {}: {par}", stage.index() + 1, printable(&stage.address.file))?;

        let problem = match outcome {
            Err(error) => error.to_string(),
            Ok(Outcome::Unknown) => "no solution was found in time (see --time-limit)".into(),
            Ok(Outcome::Unsolvable(_)) if !stage.is_impossible => "this puzzle has no solution".into(),
            Ok(Outcome::Solved(_)) if stage.is_impossible => {
                "this puzzle is called impossible, but has a solution".into()
            }
            Ok(Outcome::Solved(best)) if best.presses.total() == 0 => {
                "this puzzle starts at its goal, so it cannot be won".into()
            }
            Ok(Outcome::Solved(_) | Outcome::Unsolvable(_)) => {
                let Err(impasse) = rehearse(stage, puzzle, Budget::within(self.time_limit)) else { return Ok(()) };
                if let Some(line) = impasse.line {
                    return self.fault(format_args!("{MANIFEST}: line {line}: {}", impasse.problem));
                }
                format!("a player cannot prove that it is impossible, as {}", impasse.problem)
            }
        };
        self.fault(format_args!("{}: line {}: {problem}", stage.address.file, stage.address.line))
    }

    /// `fault` begins with the name of a file in the pack.
    fn fault(&mut self, fault: impl Display) -> Result<()> {
        self.faults += 1;
        let line = format!("{}{fault}", self.folder.join("").display());
        Ok(writeln!(self.out, "Fault: {}", printable(&line))?)
    }
}
