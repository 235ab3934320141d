//! `eggflip check`: a verdict on each answer.

mod numbers;
mod pack;
mod presses;

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};

use super::args::CheckArgs;
use super::output::Output;
use super::search::Search;
use super::selection::Selection;
use super::sum::Sum;
use super::{Status, note};
use crate::formats::Entry;
use crate::formats::answer::{Answers, Asked};
use crate::puzzle::Part;
use crate::store::{self, Source};

type Verdict = (Status, String);

pub fn run(args: &CheckArgs) -> Result<Status> {
    if let Some(folder) = store::pack_folder(&args.file) {
        return pack::run(&folder, args);
    }
    let answer_source = Source::named(args.answer_file.as_deref());
    ensure!(
        Source::named(Some(&args.file)) != Source::Stdin || answer_source != Source::Stdin,
        "the puzzle and the answer cannot both come from standard input; put one of them in a file"
    );
    let selection = Selection::load(Some(&args.file), &args.read, args.search.puzzle)?;
    if answer_source == Source::Stdin && io::stdin().is_terminal() {
        note(format_args!("type or paste the answer, then press {}", crate::cli::END_OF_INPUT));
    }
    let asked = Asked { all: &selection.document.entries, indices: selection.indices.clone(), part: args.search.part };
    let readings = answer_source.parse(|text| asked.read(text))?;
    let search = Search::start(&selection.source, args.search.time_limit)?;
    let mut judge = Judge { search, selection: &selection, part: args.search.part, worst: Status::Success, held: None };
    match &readings[..] {
        [answers] => judge.answers(answers),
        several => judge.best_of(several),
    }
}

struct Judge<'a> {
    search: Search<'a>,
    selection: &'a Selection,
    part: Option<Part>,
    worst: Status,
    /// What has been said, while it is not yet known whether that is to be printed.
    held: Option<String>,
}

impl<'a> Judge<'a> {
    fn answers(&mut self, answers: &Answers) -> Result<Status> {
        let mut parts: Vec<Part> = match (answers, self.part) {
            (_, Some(part)) => vec![part],
            (Answers::Sums(sums), None) => sums.keys().copied().collect(),
            (Answers::Presses(claims) | Answers::Tallies(claims), None) => {
                // Of an answer to a whole file, some parts may be only about puzzles that were not selected.
                let is_asked = |&part: &Part| self.selection.entries().iter().any(|entry| entry.puzzle.has(part));
                claims.keys().map(|&(part, _)| part).filter(is_asked).collect()
            }
            (Answers::Counts(counts), None) => counts.keys().map(|&(part, _)| part).collect(),
        };
        parts.dedup();
        if parts.is_empty() {
            parts.push(Part::Toggles);
        }
        self.worst = Status::Success;
        for part in parts {
            match answers {
                Answers::Sums(sums) => self.sum(part, sums.get(&part).copied()),
                Answers::Presses(claims) | Answers::Tallies(claims) => self.presses(part, claims),
                Answers::Counts(counts) => self.counts(part, counts),
            }?;
        }
        Ok(self.worst)
    }

    /// Judges an answer that can be read in several ways by the first that is not wrong, or else by all.
    fn best_of(&mut self, readings: &[Answers]) -> Result<Status> {
        let mut all = String::new();
        for answers in readings {
            self.held = Some(String::new());
            let status = self.answers(answers)?;
            let said = self.held.take().unwrap_or_default();
            if status != Status::Failure {
                self.search.print(|| note(format_args!("the answer is read as {}", meaning(answers))));
                self.print(&said)?;
                return Ok(status);
            }
            all += &format!("Read as {}:\n{said}", meaning(answers));
        }
        self.print(&all)?;
        Ok(Status::Failure)
    }

    /// The selected puzzles that have `part`, with their indices. It is an error if none has.
    fn having(&self, part: Part) -> Result<Vec<(usize, &'a Entry)>> {
        let having: Vec<_> = self.selection.indexed().filter(|(_, entry)| entry.puzzle.has(part)).collect();
        if having.is_empty() {
            self.search.admit(self.selection.entries(), part)?;
        }
        Ok(having)
    }

    fn say(&mut self, label: &str, (status, verdict): Verdict) -> Result<()> {
        self.worst = self.worst.max(status);
        let line = format!("{label}{verdict}\n");
        match &mut self.held {
            Some(held) => held.push_str(&line),
            None => self.print(&line)?,
        }
        Ok(())
    }

    fn print(&self, text: &str) -> io::Result<()> {
        self.search.print(|| Output::default().write_all(text.as_bytes()))
    }
}

fn meaning(answers: &Answers) -> &'static str {
    match answers {
        Answers::Presses(claims) if claims.len() == 1 => "one puzzle's presses",
        Answers::Presses(_) => "each puzzle's presses",
        Answers::Tallies(_) => "how often each button is pressed",
        Answers::Sums(_) => "the sums of the two parts",
        Answers::Counts(_) => "each puzzle's fewest",
    }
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
