//! Running the solver over a file for `solve` and `check`: the time limit, Ctrl-C, and progress on a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use signal_hook::consts::SIGINT;

use super::note;
use crate::formats::{self, Document, Entry, ReadOptions};
use crate::puzzle::Part;
use crate::solver::{Budget, Census, Report, Solution, SolveError, Solver};
use crate::store::Source;

/// Work that ends sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(400);

/// Reads the puzzles of a command, and passes on any notes about how they were read.
pub fn load(source: &Source, options: &ReadOptions) -> Result<Document> {
    if *source == Source::Stdin && io::stdin().is_terminal() {
        note(format_args!("type or paste a puzzle, then press {}", crate::cli::END_OF_INPUT));
    }
    let document = source.parse(|text| formats::read(text, options))?;
    for text in &document.notes {
        note(format_args!("{source}: {text}"));
    }
    Ok(document)
}

pub struct Search<'a> {
    source: &'a Source,
    solver: Solver,
    time_limit: Duration,
    interrupted: Arc<AtomicBool>,
    /// Only when standard error is a terminal.
    progress: Option<ProgressBar>,
}

impl<'a> Search<'a> {
    /// From here on the first Ctrl-C only ends the search, so that its best answer can still be printed.
    pub fn start(source: &'a Source, time_limit: Duration) -> Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
        signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
        let progress = io::stderr().is_terminal().then(delayed_spinner).transpose()?;
        Ok(Self { source, solver: Solver::default(), time_limit, interrupted, progress })
    }

    /// Refuses a file before any of its answers is printed, if one of its puzzles would be refused later.
    pub fn admit<'e>(&self, entries: impl IntoIterator<Item = &'e Entry>, part: Part) -> Result<()> {
        for entry in entries {
            Solver::admit(&entry.puzzle, part).map_err(|error| self.refusal(entry, &error))?;
        }
        Ok(())
    }

    pub fn solve(&mut self, entry: &Entry, part: Part) -> Result<Report> {
        let show = |best: &Solution| {
            if let Some(bar) = &self.progress {
                let presses = best.presses.total();
                let bound = best.lower_bound;
                bar.set_message(format!("best so far {presses} presses, at least {bound}; Ctrl-C prints it"));
            }
        };
        let mut budget = Budget::within(self.time_limit).cancelled_by(&self.interrupted);
        if let Some(bar) = &self.progress {
            bar.set_position(entry.line as u64);
            if !bar.message().is_empty() {
                bar.set_message("");
            }
            budget = budget.observed_by(&show);
        }
        self.solver.solve(&entry.puzzle, part, budget).map_err(|error| self.refusal(entry, &error))
    }

    /// A budget that Ctrl-C spends.
    pub fn until_interrupted(&self) -> Budget<'_> {
        Budget::unlimited().cancelled_by(&self.interrupted)
    }

    /// Like [`solve`](Self::solve), but it stops at the first solution, however long.
    pub fn find_any(&mut self, entry: &Entry, part: Part) -> Result<Report> {
        let is_found = AtomicBool::new(self.is_interrupted());
        let stop = |_: &Solution| is_found.store(true, Ordering::Relaxed);
        let budget = Budget::within(self.time_limit).cancelled_by(&is_found).observed_by(&stop);
        self.solver.solve(&entry.puzzle, part, budget).map_err(|error| self.refusal(entry, &error))
    }

    /// Counts the solutions of a puzzle of two colours.
    pub fn census(&mut self, entry: &Entry) -> Result<Census> {
        if let Some(bar) = &self.progress {
            bar.set_position(entry.line as u64);
        }
        let budget = Budget::within(self.time_limit).cancelled_by(&self.interrupted);
        self.solver.census(&entry.puzzle, budget).map_err(|error| self.refusal(entry, &error))
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Why a search ended before it was done.
    pub fn early_end(&self) -> &'static str {
        if self.is_interrupted() { "interrupted" } else { "time ran out (see --time-limit)" }
    }

    /// Runs something that prints, with the progress line out of its way.
    pub fn print<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Tells the user something about one puzzle.
    pub fn note(&self, entry: &Entry, message: impl Display) {
        self.print(|| note(format_args!("{}: line {}: {message}", self.source, entry.line)));
    }

    /// An error about one puzzle.
    pub fn error(&self, entry: &Entry, message: impl Display) -> anyhow::Error {
        self.source.error(format_args!("line {}: {message}", entry.line)).into()
    }

    fn refusal(&self, entry: &Entry, error: &SolveError) -> anyhow::Error {
        let remedy = match error {
            SolveError::MachineTooLarge | SolveError::NoCounters => "use --part 1",
            SolveError::TooManySettings => "use fewer dials or positions, or split a lock whose parts share no switch",
            SolveError::TooManyPositions => "give the dials fewer different numbers of positions",
            SolveError::TooDense
            | SolveError::TooDenseForColours
            | SolveError::TooManyDials
            | SolveError::TooManySwitches => "use a smaller puzzle",
        };
        self.error(entry, format_args!("{error}; {remedy}"))
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        if let Some(bar) = &self.progress {
            bar.finish_and_clear();
        }
    }
}

fn delayed_spinner() -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{spinner} {elapsed} solving line {pos}  {wide_msg}")?.tick_chars("-\\|/ ");
    let bar = ProgressBar::hidden().with_style(style);
    let pending = bar.downgrade();
    std::thread::spawn(move || {
        std::thread::sleep(PATIENCE);
        if let Some(bar) = pending.upgrade().filter(|bar| !bar.is_finished()) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(Duration::from_millis(120));
        }
    });
    Ok(bar)
}
