//! Answers as `solve` prints them, or as another solver or a person wrote them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::error::quoted;
use super::lines::{Line, Lines, symbols, tokens};
use super::marks::{self, LitMarks};
use super::{Document, Format, FormatError, grid, sums, title};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Id, Layout, Part, Presses, Puzzle, Size};

/// What stands in an answer's place when there is none to be had.
pub(crate) const NO_SOLUTION: &str = "No solution";
/// What stands in an answer's place when time ran out before one was found.
pub(crate) const NO_ANSWER: &str = "No answer in time";

/// What a file of answers says.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    /// A claim for each puzzle, by part and index. Puzzles that the file skips are absent.
    Claims(BTreeMap<(Part, usize), Claim<Presses>>),
    /// For machines: the sum of the fewest presses, by part.
    Sums(BTreeMap<Part, Claim<u128>>),
}

/// What an answer says of one puzzle, or of one part of all machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim<T> {
    Solved(T),
    NoSolution,
    NoAnswer,
}

impl<T> Claim<T> {
    /// The claim that `text` makes if it is one of the phrases that stand in an answer's place.
    pub(super) fn in_words(text: &str) -> Option<Self> {
        let letters = |text: &str| symbols(title::head(text)).collect::<String>().to_lowercase();
        let said = letters(text);
        let says = |phrase: &str| said.trim_end_matches(['.', '!']) == letters(phrase);
        if [NO_SOLUTION, "no solutions", "unsolvable", "impossible"].into_iter().any(says) {
            Some(Self::NoSolution)
        } else {
            says(NO_ANSWER).then_some(Self::NoAnswer)
        }
    }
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
        let object = text.trim_start().strip_prefix('{');
        if object.is_some_and(|object| object.trim_start().starts_with('"') && object.contains(':')) {
            return self.read_records(text, part);
        }
        if self.format == Format::Factory {
            let has_one_part = self.entries.iter().any(|entry| !entry.puzzle.has(Part::Counters));
            return sums::read(Lines::new(text), part.or(has_one_part.then_some(Part::Toggles))).map(Answers::Sums);
        }
        // Other programs print their lists in brackets, and names in quotes.
        let text = text.replace(['[', ']', '(', ')', '{', '}', '\''], " ");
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

/// Reads the answer to one board: a grid of presses, or names on one line. An only board's names may fill many lines.
fn read_claim(lines: &mut Lines<'_>, puzzle: &Puzzle, is_only: bool) -> Result<Claim<Presses>, FormatError> {
    let in_words = |text: &str| Claim::in_words(unlabelled(text));
    let tally = |text: &str| title::tally(unlabelled(text), |name| puzzle.button_named(unpunctuated(name)).is_some());
    let heading = lines.peek();
    title::take(lines, |text| {
        // A line with a name in it is never dropped, but a bare number may belong to a heading like "9 touches:".
        let (names, all) = tally(text);
        let is_heading = puzzle.layout() == Layout::Numbered && 2 * names <= all && text.ends_with(':');
        in_words(text).is_some() || (names > 0 && !is_heading) || marks::resembles(text)
    });
    let buttons = puzzle.wiring().button_count();
    let mut presses = Presses::none(buttons);
    let Some(first) = lines.peek() else {
        return match heading {
            Some(line) if !line.text.ends_with(':') => Err(no_button(puzzle, line.text, line.number)),
            _ => Ok(if is_only { Claim::Solved(presses) } else { Claim::NoAnswer }),
        };
    };
    if let Some(claim) = in_words(first.text) {
        lines.next();
        return Ok(claim);
    }
    let rows = match puzzle.layout().size() {
        Some(size) => (tally(first.text).0 == 0 && marks::resembles(first.text)).then_some(size),
        // Nobody names the eggs 0 and 1 over and over, so that is a row with a 0 or 1 for each egg.
        None => Size::new(buttons, 1)
            .ok()
            .filter(|_| buttons > 2 && marks::width(&first) == buttons && grid::is_binary(first)),
    };
    if let Some(size) = rows {
        return read_grid(lines, first, size).map(Claim::Solved);
    }
    for line in lines.by_ref().take(if is_only { usize::MAX } else { 1 }) {
        let mut names = tokens(unlabelled(line.text)).map(unpunctuated).filter(|&name| name != "and");
        names.try_for_each(|name| press(&mut presses, puzzle, name, 1, line.number))?;
    }
    Ok(Claim::Solved(presses))
}

fn read_grid(lines: &mut Lines<'_>, first: Line<'_>, size: Size) -> Result<Presses, FormatError> {
    const REMEDY: &str = "write 1 for each cell to press and 0 for every other";
    let rows: Vec<Line<'_>> = lines.take(size.height()).collect();
    if let Some(row) = rows.iter().find(|row| marks::width(row) != size.width()) {
        return Err(marks::ragged(row, size.width(), "a row of the puzzle"));
    }
    if rows.len() < size.height() {
        let cause = format!("the answer has {}, but the puzzle has {}", counted(rows.len(), "row"), size.height());
        return Err(first.error(cause, REMEDY));
    }
    let unclear = |error: FormatError| FormatError::new(error.line, "it is not clear which cells are pressed", REMEDY);
    let pressed = LitMarks::infer(rows.iter().copied(), None).map_err(unclear)?.cells(size, &rows);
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

/// A name without the full stop that ends a sentence.
fn unpunctuated(name: &str) -> &str {
    name.strip_suffix('.').unwrap_or(name)
}

fn no_button(puzzle: &Puzzle, name: &str, line: usize) -> FormatError {
    let name_of = |index| puzzle.layout().name(Button::new(index));
    let remedy = match puzzle.wiring().button_count().checked_sub(1) {
        Some(last) => format!("use names from {} to {}", name_of(0), name_of(last)),
        None => "leave it out, as this machine has no buttons".into(),
    };
    FormatError::new(line, format!("{} is nothing to press in this puzzle", quoted(name)), remedy)
}
