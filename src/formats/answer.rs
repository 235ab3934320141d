//! Answers as `solve` prints them, or as another solver or a person wrote them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::error::quoted;
use super::lines::{Line, Lines, symbols, tokens};
use super::marks::{self, LitMarks};
use super::{Document, Format, FormatError, title};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Id, Part, Presses, Puzzle, Size};

/// What stands in an answer's place when there is none to be had.
pub(crate) const NO_SOLUTION: &str = "No solution";

/// What a file of answers says.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    /// A claim for each puzzle, by part and index. Puzzles that the file skips are absent.
    Claims(BTreeMap<(Part, usize), Claim>),
    /// For machines: the sum of the fewest presses, or `None` if some machine is said to have no solution.
    Sums(BTreeMap<Part, Option<u128>>),
}

/// What an answer says of one puzzle.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Presses(Presses),
    NoSolution,
}

impl Document {
    /// The answer to one of the document's boards, as `solve` prints it: names on a line, or rows of 0 and 1.
    pub(crate) fn write_answer(&self, puzzle: &Puzzle, presses: &Presses) -> String {
        match puzzle.layout().size().filter(|_| self.format != Format::Eggs) {
            Some(size) => marks::write(size, &presses.odd(), self.spaced),
            None => puzzle.layout().names(presses.odd().iter()) + "\n",
        }
    }

    /// Reads answers to this document. `part` says what an answer that does not name its part is for.
    pub(crate) fn read_answers(&self, text: &str, part: Option<Part>) -> Result<Answers, FormatError> {
        let mut lines = Lines::new(text);
        if lines.peek().is_some_and(|line| line.text.starts_with('{')) {
            return self.read_records(text, part).map(Answers::Claims);
        }
        if self.format == Format::Factory {
            return self.read_sums(lines, part).map(Answers::Sums);
        }
        let mut claims = BTreeMap::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let claim = read_claim(&mut lines, &entry.puzzle, self.entries.len() == 1)?;
            claims.extend(claim.map(|claim| ((Part::Toggles, index), claim)));
        }
        match lines.next() {
            Some(extra) => Err(extra.error("the answers go on after the last puzzle's", "remove the rest")),
            None => Ok(Answers::Claims(claims)),
        }
    }

    fn read_records(&self, text: &str, part: Option<Part>) -> Result<BTreeMap<(Part, usize), Claim>, FormatError> {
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
        let (mut line, mut offset) = (1, 0);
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
                (Some("unknown"), None) => continue,
                (Some("unsolvable"), None) => Claim::NoSolution,
                (_, None) => return Err(fault("the answer has no \"moves\"".into())),
                (_, Some(moves)) => {
                    let mut presses = Presses::none(puzzle.wiring().button_count());
                    moves.iter().try_for_each(|(name, &count)| press(&mut presses, puzzle, name, count, line))?;
                    Claim::Presses(presses)
                }
            };
            if claims.insert((part, number - 1), claim).is_some() {
                return Err(fault(format!("a second answer to puzzle {number}")));
            }
        }
        Ok(claims)
    }

    fn read_sums(&self, mut lines: Lines<'_>, part: Option<Part>) -> Result<BTreeMap<Part, Option<u128>>, FormatError> {
        const REMEDY: &str =
            "write \"Part 1: N\" and \"Part 2: N\", or give one number and --part, or use solve's --json";
        title::take(&mut lines, |text| text.contains(|digit: char| digit.is_ascii_digit()) || says_no_solution(text));
        let first = lines.peek().ok_or_else(|| FormatError::new(1, "the answer has no sum", REMEDY))?;
        let mut sums = BTreeMap::new();
        let mut bare = Vec::new();
        for line in lines {
            let not_a_sum = || line.error(format!("{} is not a sum of presses", quoted(line.text)), REMEDY);
            let (label, values) = line.text.split_once([':', '=']).unwrap_or(("", line.text));
            let values: Vec<Option<u128>> = if says_no_solution(values) {
                vec![None]
            } else {
                values
                    .split_whitespace()
                    .map(|sum| sum.parse().map(Some))
                    .collect::<Result<_, _>>()
                    .map_err(|_| not_a_sum())?
            };
            let named = match symbols(label).collect::<String>().to_lowercase().as_str() {
                "part1" | "partone" | "p1" => Some(Part::Toggles),
                "part2" | "parttwo" | "p2" => Some(Part::Counters),
                _ => None,
            };
            match (named, &values[..]) {
                (Some(part), &[sum]) if sums.insert(part, sum).is_none() => {}
                (Some(_), _) => return Err(not_a_sum()),
                (None, _) => bare.extend(values),
            }
        }
        let has_one_part = self.entries.iter().any(|entry| !entry.puzzle.has(Part::Counters));
        match bare[..] {
            [] => {}
            [sum] if sums.is_empty() && (part.is_some() || has_one_part) => {
                sums.extend([(part.unwrap_or_default(), sum)])
            }
            [one, two] if sums.is_empty() => sums.extend([(Part::Toggles, one), (Part::Counters, two)]),
            _ => return Err(first.error("it is not clear which part each number is for", REMEDY)),
        }
        Ok(sums)
    }
}

fn says_no_solution(text: &str) -> bool {
    symbols(text).take(title::SAMPLE).collect::<String>().trim_end_matches('.').eq_ignore_ascii_case("nosolution")
}

/// Reads the answer to one board: a grid of presses, or names on one line. An only board's names may fill many lines.
fn read_claim(lines: &mut Lines<'_>, puzzle: &Puzzle, is_only: bool) -> Result<Option<Claim>, FormatError> {
    let heading = lines.peek();
    title::take(lines, |text| {
        let (names, all) = title::tally(unlabelled(text), |name| puzzle.button_named(name).is_some());
        says_no_solution(unlabelled(text)) || (names > 0 && 2 * names >= all)
    });
    let Some(first) = lines.peek() else {
        return match heading {
            Some(line) if !line.text.ends_with(':') => Err(no_button(puzzle, line.text, line.number)),
            _ => Ok(is_only.then(|| Claim::Presses(Presses::none(puzzle.wiring().button_count())))),
        };
    };
    if lines.next_if(|line| says_no_solution(unlabelled(line.text))).is_some() {
        return Ok(Some(Claim::NoSolution));
    }
    let (names, _) = title::tally(unlabelled(first.text), |name| puzzle.button_named(name).is_some());
    if let Some(size) = puzzle.layout().size().filter(|_| names == 0 && marks::resembles(first.text)) {
        return read_grid(lines, first, size).map(|presses| Some(Claim::Presses(presses)));
    }
    let mut presses = Presses::none(puzzle.wiring().button_count());
    for line in lines.by_ref().take(if is_only { usize::MAX } else { 1 }) {
        tokens(unlabelled(line.text)).try_for_each(|name| press(&mut presses, puzzle, name, 1, line.number))?;
    }
    Ok(Some(Claim::Presses(presses)))
}

fn read_grid(lines: &mut Lines<'_>, first: Line<'_>, size: Size) -> Result<Presses, FormatError> {
    let rows: Vec<Line<'_>> = lines.take(size.height()).collect();
    if let Some(row) = rows.iter().find(|row| marks::width(row) != size.width()) {
        return Err(marks::ragged(row, size.width(), "a row of the puzzle"));
    }
    if rows.len() < size.height() {
        let cause = format!("the answer has {}, but the puzzle has {}", counted(rows.len(), "row"), size.height());
        return Err(first.error(cause, "give 0 or 1 for every cell"));
    }
    let pressed = LitMarks::infer(rows.iter().copied(), None)?.cells(size, &rows);
    Ok(size.cells().map(|cell| u64::from(pressed.contains(cell))).collect::<Vec<_>>().into())
}

/// Adds `count` presses of the button that `line` names.
fn press(presses: &mut Presses, puzzle: &Puzzle, name: &str, count: u64, line: usize) -> Result<(), FormatError> {
    let button = puzzle.button_named(name).ok_or_else(|| no_button(puzzle, name, line))?;
    presses[button] = presses[button].saturating_add(count);
    Ok(())
}

/// A line without a label like `answer:` in front.
fn unlabelled(text: &str) -> &str {
    text.split_once(':').filter(|(label, _)| title::has_word(label)).map_or(text, |(_, rest)| rest)
}

fn no_button(puzzle: &Puzzle, name: &str, line: usize) -> FormatError {
    let name_of = |index| puzzle.layout().name(Button::new(index));
    let remedy = match puzzle.wiring().button_count().checked_sub(1) {
        Some(last) => format!("use names from {} to {}", name_of(0), name_of(last)),
        None => "leave it out, as this machine has no buttons".into(),
    };
    FormatError::new(line, format!("{} is nothing to press in this puzzle", quoted(name)), remedy)
}
