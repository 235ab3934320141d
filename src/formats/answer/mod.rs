//! Answers as `solve` prints them, or as another solver or a person wrote them.

mod board;
mod claim;
mod sums;

use std::collections::BTreeMap;

use serde::Deserialize;

use board::{press, read_claim};
pub(crate) use claim::{Claim, NO_ANSWER, NO_SOLUTION};

use super::lines::Lines;
use super::{Document, Format, FormatError, marks};
use crate::puzzle::{Colours, Part, Presses, Puzzle};

/// What a file of answers says.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    /// A claim for each puzzle, by part and index. Puzzles that the file skips are absent.
    Claims(BTreeMap<(Part, usize), Claim<Presses>>),
    /// For machines: the sum of the fewest presses, by part.
    Sums(BTreeMap<Part, Claim<u128>>),
}

impl Document {
    /// The answer to one of the document's boards, as `solve` prints it: a count for each cell, or for eggs of two
    /// colours the names of those to touch.
    pub(crate) fn write_answer(&self, puzzle: &Puzzle, presses: &Presses) -> String {
        let shape = if puzzle.layout().has_eggs() { None } else { puzzle.shape() };
        match shape {
            Some(shape) => marks::write(&shape, self.style, |cell| puzzle.colours().after(0, presses[cell.button()])),
            None if puzzle.colours() == Colours::TWO => puzzle.layout().names(presses.odd().iter()) + "\n",
            None => {
                let counts: Vec<String> = puzzle.wiring().buttons().map(|button| presses[button].to_string()).collect();
                counts.join(" ") + "\n"
            }
        }
    }

    /// Reads answers to this document. `part` says what an answer that does not name its part is for.
    pub(crate) fn read_answers(&self, text: &str, part: Option<Part>) -> Result<Answers, FormatError> {
        let object = text.trim_start().strip_prefix('{');
        if object.is_some_and(|object| object.trim_start().starts_with('"') && object.contains(':')) {
            return self.read_records(text, part);
        }
        if self.format == Format::Factory {
            let has_one_part = self.entries.iter().any(|entry| !entry.puzzle.has(Part::Counters));
            return sums::read(Lines::new(text), part.or(has_one_part.then_some(Part::Toggles))).map(Answers::Sums);
        }
        let text: String = Lines::new(text).raw().map(|(_, line)| board::plain(line) + "\n").collect();
        let mut lines = Lines::new(&text);
        let mut claims = BTreeMap::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let claim = read_claim(&mut lines, &entry.puzzle, self.entries.len() == 1)?;
            claims.insert((Part::Toggles, index), claim);
        }
        match lines.next() {
            Some(extra) => Err(extra.error("the answers go on after the last puzzle's", "remove the rest")),
            None => Ok(Answers::Claims(claims)),
        }
    }

    fn read_records(&self, text: &str, part: Option<Part>) -> Result<Answers, FormatError> {
        #[derive(Deserialize)]
        struct Record {
            puzzle: Option<usize>,
            part: Option<u8>,
            status: Option<String>,
            moves: Option<BTreeMap<String, u64>>,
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

            let number = record.puzzle.unwrap_or(1);
            let entry = number.checked_sub(1).and_then(|index| self.entries.get(index));
            let puzzle = &entry.ok_or_else(|| fault(format!("there is no puzzle {number}")))?.puzzle;
            let part =
                record.part.map_or(Some(part.unwrap_or_default()), Part::numbered).filter(|&part| puzzle.has(part));
            let part = part.ok_or_else(|| fault(format!("puzzle {number} has no such part")))?;
            let claim = match (record.status.as_deref(), record.moves) {
                (Some("unknown"), None) => Claim::NoAnswer,
                (Some("unsolvable"), None) => Claim::NoSolution,
                (_, None) => return Err(fault("the answer has no \"moves\"".into())),
                (_, Some(moves)) => {
                    let mut presses = Presses::none(puzzle.wiring().button_count());
                    moves.iter().try_for_each(|(name, &count)| press(&mut presses, puzzle, name, count, line))?;
                    Claim::Solved(presses)
                }
            };
            if claims.insert((part, number - 1), claim).is_some() {
                return Err(fault(format!("a second answer to puzzle {number}")));
            }
        }
        Ok(Answers::Claims(claims))
    }
}
