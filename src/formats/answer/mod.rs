//! Answers as `solve` prints them, or as another solver or a person wrote them.

mod board;
mod claim;
mod counts;
mod dials;
mod form;
mod machine;
mod sums;

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;

use board::{press, read_claim};
pub(crate) use claim::{Claim, NO_ANSWER, NO_SOLUTION};
pub(crate) use counts::Counts;
use counts::Numbers;
pub(crate) use form::{AnswerForm, heading};
use machine::Readings;

use super::lines::Lines;
use super::{Entry, FormatError};
use crate::puzzle::{Ends, Part, Presses, Puzzle, Run};

/// The presses for each puzzle, by part and index. Puzzles that the answer skips are absent.
pub(crate) type Claims = BTreeMap<(Part, usize), Claim<Given>>;

/// The presses that an answer gives for one puzzle.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Given {
    pub presses: Presses,
    /// For dials, the same in their order.
    pub runs: Vec<Run>,
}

impl Given {
    fn of_runs(puzzle: &Puzzle, runs: Vec<Run>) -> Self {
        Self { presses: Presses::of_runs(puzzle.wiring().button_count(), &runs), runs }
    }
}

impl From<Presses> for Given {
    fn from(presses: Presses) -> Self {
        Self { presses, runs: Vec::new() }
    }
}

/// What a file of answers says, in one way of reading it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    Presses(Claims),
    /// The same, read from a count for each button of a machine.
    Tallies(Claims),
    /// For machines: the sum of the fewest presses, by part.
    Sums(BTreeMap<Part, Claim<u128>>),
    /// The fewest presses of each puzzle.
    Counts(Counts),
}

impl Answers {
    fn leaves_a_puzzle_out(&self) -> bool {
        matches!(self, Self::Presses(claims) if claims.values().any(|claim| *claim == Claim::NoAnswer))
    }
}

/// What answers are wanted to.
pub(crate) struct Asked<'a> {
    /// All the puzzles of the file.
    pub all: &'a [Entry],
    /// Those to be judged.
    pub indices: Range<usize>,
    /// What an answer that does not name its part is for.
    pub part: Option<Part>,
}

impl Asked<'_> {
    /// Every way to read the answers. Some texts can mean two things, as `3 4` does for two machines.
    pub fn read(&self, text: &str) -> Result<Vec<Answers>, FormatError> {
        let object = text.trim_start().strip_prefix('{');
        if object.is_some_and(|object| object.trim_start().starts_with('"') && object.contains(':')) {
            return Ok(vec![self.read_records(text)?]);
        }
        if !self.are_machines() {
            return self.or_counts(self.read_presses(text), text);
        }
        let as_presses = match machine::read(text, self)? {
            Readings::Only(presses) => return Ok(vec![presses]),
            Readings::Possible(readings) => readings,
        };
        match self.or_counts(self.read_sums(text).map(|sums| vec![sums]), text) {
            Err(error) if as_presses.is_empty() => Err(error),
            as_numbers => Ok(as_numbers.unwrap_or_default().into_iter().chain(as_presses).collect()),
        }
    }

    /// The `usual` readings of a text, and that as each puzzle's fewest presses if it has one.
    fn or_counts(&self, usual: Result<Vec<Answers>, FormatError>, text: &str) -> Result<Vec<Answers>, FormatError> {
        let Some(numbers) = Numbers::of(text, self) else { return usual };
        match (usual, numbers.assign(self)) {
            (Ok(mut readings), Ok(counts)) if self.indices.len() > 1 || numbers.is_labelled() => {
                readings.retain(|reading| self.rivals_counts(reading));
                readings.push(Answers::Counts(counts));
                Ok(readings)
            }
            (Ok(readings), _) => Ok(readings),
            (Err(_), Ok(counts)) => Ok(vec![Answers::Counts(counts)]),
            (Err(error), Err(_)) if numbers.resemble_presses(self) => Err(error),
            (Err(error), Err(_)) if self.are_machines() && numbers.resemble_sums(self) => Err(error),
            (Err(_), Err(error)) => Err(error),
        }
    }

    /// Whether a reading could be what is meant by a text that also has a number for each puzzle.
    fn rivals_counts(&self, reading: &Answers) -> bool {
        let all_have = |part| self.entries().iter().all(|entry| entry.puzzle.has(part));
        match reading {
            Answers::Presses(_) | Answers::Tallies(_) => !reading.leaves_a_puzzle_out(),
            Answers::Sums(sums) => self.part.is_some() || sums.keys().copied().all(all_have),
            Answers::Counts(_) => false,
        }
    }

    fn entries(&self) -> &[Entry] {
        &self.all[self.indices.clone()]
    }

    fn are_machines(&self) -> bool {
        self.entries().iter().all(|entry| entry.puzzle.layout().is_machine())
    }

    fn is_whole_file(&self) -> bool {
        self.indices.len() == self.all.len()
    }

    fn read_sums(&self, text: &str) -> Result<Answers, FormatError> {
        let has_one_part = self.entries().iter().any(|entry| !entry.puzzle.has(Part::Counters));
        let sums = sums::read(Lines::new(text), self.part.or(has_one_part.then_some(Part::Toggles)))?;
        if self.is_whole_file() {
            return Ok(Answers::Sums(sums));
        }
        Ok(Answers::Counts(sums.into_iter().map(|(part, sum)| ((part, self.indices.start), sum)).collect()))
    }

    /// The presses for the chosen boards. Where one is chosen, the text may still answer all of them.
    fn read_presses(&self, text: &str) -> Result<Vec<Answers>, FormatError> {
        let text: String = Lines::new(text).raw().map(|(_, line)| board::plain(line) + "\n").collect();
        let own = self.read_claims(&text, self.indices.clone());
        if !self.is_whole_file()
            && let Ok(all) = self.read_claims(&text, 0..self.all.len())
            && !all.leaves_a_puzzle_out()
        {
            return Ok(own.into_iter().chain([all]).collect());
        }
        Ok(vec![own?])
    }

    fn read_claims(&self, text: &str, indices: Range<usize>) -> Result<Answers, FormatError> {
        let mut lines = Lines::new(text);
        let mut claims = BTreeMap::new();
        let is_only = indices.len() == 1;
        for index in indices {
            let puzzle = &self.all[index].puzzle;
            let claim = match puzzle.layout().dials() {
                Some(names) => dials::read_claim(&mut lines, puzzle, names, is_only)?,
                None => read_claim(&mut lines, puzzle, is_only)?,
            };
            claims.insert((Part::Toggles, index), claim);
        }
        match lines.next() {
            Some(extra) => Err(extra.error("the answers go on after the last puzzle's", "remove the rest")),
            None => Ok(Answers::Presses(claims)),
        }
    }

    fn read_records(&self, text: &str) -> Result<Answers, FormatError> {
        #[derive(Deserialize)]
        struct Record {
            puzzle: Option<usize>,
            part: Option<u8>,
            status: Option<String>,
            moves: Option<BTreeMap<String, i128>>,
            order: Option<Vec<(String, i128)>>,
        }
        const REMEDY: &str = "write each answer as solve --json does";
        let mut claims = BTreeMap::new();
        let mut records = serde_json::Deserializer::from_str(text).into_iter::<Record>();
        let mut line = 1;
        let mut offset = 0;
        while let Some(record) = records.next() {
            let record = record.map_err(|error| FormatError::new(error.line(), error.to_string(), REMEDY))?;
            line += text[offset..records.byte_offset()].matches('\n').count();
            offset = records.byte_offset();
            let fault = |cause: String| FormatError::new(line, cause, REMEDY);

            let number = record.puzzle.unwrap_or(self.indices.start + 1);
            let entry = number.checked_sub(1).and_then(|index| self.all.get(index));
            let puzzle = &entry.ok_or_else(|| fault(format!("there is no puzzle {number}")))?.puzzle;
            let part = match record.part {
                Some(number) => Part::numbered(number),
                None => Some(self.part.unwrap_or_default()),
            };
            let part = part.filter(|&part| puzzle.has(part));
            let part = part.ok_or_else(|| fault(format!("puzzle {number} has no such part")))?;
            let has_order = record.order.is_some();
            let counts = record.order.or_else(|| record.moves.map(Vec::from_iter));
            let claim = match (record.status.as_deref(), counts, puzzle.layout().dials()) {
                (Some("unknown"), None, _) => Claim::NoAnswer,
                (Some("unsolvable"), None, _) => Claim::NoSolution,
                (_, None, _) => return Err(fault("the answer has no \"moves\"".into())),
                _ if puzzle.first_part().ends() == Ends::Stop && !has_order => {
                    return Err(fault("the answer has no \"order\", which matters with \"wrap: no\"".into()));
                }
                (_, Some(counts), Some(names)) => Claim::Solved(dials::read_record(puzzle, names, counts, line)?),
                (_, Some(counts), None) => {
                    let mut presses = Presses::none(puzzle.wiring().button_count());
                    for (name, count) in counts {
                        let count = u64::try_from(count).map_err(|_| fault(format!("{count} is no count")))?;
                        press(&mut presses, puzzle, &name, count, line)?;
                    }
                    Claim::Solved(presses.into())
                }
            };
            if claims.insert((part, number - 1), claim).is_some() {
                return Err(fault(format!("a second answer to puzzle {number}")));
            }
        }
        Ok(Answers::Presses(claims))
    }
}
