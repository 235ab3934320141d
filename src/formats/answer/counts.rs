//! The fewest presses of each puzzle: a list of numbers, or a table whose first column says which puzzle a row is for.

use std::collections::BTreeMap;

use super::{Asked, Claim};
use crate::formats::FormatError;
use crate::formats::lines::{Line, Lines, is_separator};
use crate::puzzle::text::counted;
use crate::puzzle::{Layout, Part, Puzzle};

/// The most numbers that a puzzle has in an answer: its own, and one for each part.
const COLUMNS: usize = 3;
/// How many numbers too many are still counted for the error.
const SURPLUS: usize = 1_000_000;

/// What is claimed, by part and index.
pub(crate) type Counts = BTreeMap<(Part, usize), Claim<u128>>;

/// The numbers of a text that has nothing else but words around them.
pub(super) struct Numbers<'a> {
    rows: Vec<Row<'a>>,
}

/// The index of a puzzle, with the line and the cells that are about it.
type Share<'a> = (usize, Line<'a>, &'a [Claim<u128>]);

struct Row<'a> {
    line: Line<'a>,
    cells: Vec<Claim<u128>>,
}

impl<'a> Numbers<'a> {
    pub fn of(text: &'a str, asked: &Asked<'_>) -> Option<Self> {
        let mut lines = Lines::new(text);
        lines.next_if(|line| line.text.ends_with(':') || !words(line.text).any(|word| cell(word).is_some()));
        let mut room = COLUMNS * asked.all.len() + SURPLUS;
        let mut rows = Vec::new();
        for line in lines.filter(|line| !is_total(line.text)) {
            let cells = cells(line.text, room)?;
            room -= cells.len();
            if !cells.is_empty() {
                rows.push(Row { line, cells });
            }
        }
        let numbers = Self { rows };
        let has_a_number = numbers.cells().any(|cell| matches!(cell, Claim::Solved(_)));
        let is_a_grid = numbers.words().any(|word| is_row_of(word, &asked.entries()[0].puzzle));
        (has_a_number && !is_a_grid).then_some(numbers)
    }

    /// Whether tabs or words set the first column apart, as nobody does in a list of touches or of sums.
    pub fn is_labelled(&self) -> bool {
        let is_label = |character: char| matches!(character, '\t' | ':') || character.is_alphabetic();
        self.rows.iter().all(|row| row.cells.len() > 1 && row.line.text.contains(is_label))
    }

    /// Whether they were more likely meant as presses: the names of numbered eggs, or a count for each cell.
    pub fn resemble_presses(&self, asked: &Asked<'_>) -> bool {
        let puzzle = &asked.entries()[0].puzzle;
        let is_digit = |cell| matches!(cell, Claim::Solved(count) if count < u128::from(puzzle.colours().count()));
        match puzzle.layout() {
            Layout::Machine => false,
            Layout::Dials(_) => asked.all.len() == 1,
            Layout::Numbered => true,
            _ => asked.all.len() == 1 || self.cells().all(is_digit),
        }
    }

    /// Whether they were more likely meant as the sums of machines.
    pub fn resemble_sums(&self, asked: &Asked<'_>) -> bool {
        let count = self.cells().count();
        count != asked.all.len() && count <= COLUMNS && asked.part.is_none()
    }

    /// Gives each number to its puzzle.
    pub fn assign(&self, asked: &Asked<'_>) -> Result<Counts, FormatError> {
        let mut counts = Counts::new();
        for (index, line, cells) in self.by_puzzle(asked)? {
            if !asked.indices.contains(&index) {
                continue;
            }
            let has_counters = asked.all[index].puzzle.has(Part::Counters);
            match (cells, asked.part) {
                (&[_], None) if has_counters => {
                    let cause = "it is not clear which part the numbers are for";
                    return Err(line.error(cause, "add --part 1 or --part 2"));
                }
                (&[count], part) => {
                    counts.insert((part.unwrap_or_default(), index), count);
                }
                (&[lights, counters], _) if has_counters => {
                    counts.insert((Part::Toggles, index), lights);
                    counts.insert((Part::Counters, index), counters);
                }
                _ => {
                    let cause = format!("there are {} for puzzle {}", counted(cells.len(), "number"), index + 1);
                    return Err(line.error(cause, "give only its fewest presses"));
                }
            }
        }
        Ok(counts)
    }

    fn by_puzzle(&self, asked: &Asked<'_>) -> Result<Vec<Share<'_>>, FormatError> {
        let cell_count = self.cells().count();
        // The answer may be about the whole file even if only one puzzle is asked about.
        for range in [asked.indices.clone(), 0..asked.all.len()] {
            if cell_count == range.len() && !self.is_misnumbered() {
                let cells = self.rows.iter().flat_map(|row| row.cells.chunks(1).map(|cell| (row.line, cell)));
                return Ok(range.zip(cells).map(|(index, (line, cell))| (index, line, cell)).collect());
            }
            if self.rows.len() != range.len() {
                continue;
            }
            if let Some(indices) = self.indices(range.start) {
                let rows = indices.into_iter().zip(&self.rows);
                return Ok(rows.map(|(index, row)| (index, row.line, &row.cells[1..])).collect());
            }
            let is_both_parts =
                |(index, row): (usize, &Row<'_>)| row.cells.len() == 2 && asked.all[index].puzzle.has(Part::Counters);
            if range.clone().zip(&self.rows).all(is_both_parts) && !self.is_misnumbered() {
                return Ok(range.zip(&self.rows).map(|(index, row)| (index, row.line, &row.cells[..])).collect());
            }
        }
        Err(self.miscount(asked))
    }

    /// The first column, if every row has a number there and more after it.
    fn labels(&self) -> Option<Vec<usize>> {
        let label = |row: &Row<'_>| match row.cells[..] {
            [Claim::Solved(label), _] | [Claim::Solved(label), _, _] => usize::try_from(label).ok(),
            _ => None,
        };
        self.rows.iter().map(label).collect()
    }

    /// The index that each row is for, if the rows number the puzzles from the `first` on, in any order. A program may
    /// count a whole file from 0.
    fn indices(&self, first: usize) -> Option<Vec<usize>> {
        let labels = self.labels()?;
        let mut sorted = labels.clone();
        sorted.sort_unstable();
        let lowest = sorted[0];
        let is_from_zero = lowest == 0 && first == 0 && sorted.len() > 1;
        let is_numbering =
            (lowest == first + 1 || is_from_zero) && sorted.iter().copied().eq(lowest..lowest + sorted.len());
        is_numbering.then(|| labels.iter().map(|label| label - lowest + first).collect())
    }

    /// Whether the first column mostly counts up by one, and so is a numbering even if a faulty one.
    fn is_misnumbered(&self) -> bool {
        let steps =
            |labels: Vec<usize>| labels.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1)).count();
        self.labels().is_some_and(|labels| 4 * steps(labels) >= 3 * self.rows.len())
    }

    fn miscount(&self, asked: &Asked<'_>) -> FormatError {
        const REMEDY: &str = "give one number for each puzzle, or choose one with --puzzle";
        let last = self.rows.last().map_or(1, |row| row.line.number);
        let puzzles = counted(asked.all.len(), "puzzle");
        let is_table = self.is_misnumbered() || self.is_labelled();
        let cause = match self.labels() {
            Some(labels) if is_table && labels.len() == asked.all.len() => {
                format!("the lines do not number the {puzzles} once each")
            }
            Some(labels) if is_table => {
                format!("the answer has {}, but the file has {puzzles}", counted(labels.len(), "numbered line"))
            }
            _ => format!("the answer has {}, but the file has {puzzles}", counted(self.cells().count(), "number")),
        };
        FormatError::new(last, cause, REMEDY)
    }

    fn cells(&self) -> impl Iterator<Item = Claim<u128>> {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(|row| words(row.line.text))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| is_separator(character) || "()[]{}:=#'|".contains(character)).filter(|word| !word.is_empty())
}

/// The cells of a line, unless there are more than `room` or it has something that is neither a cell nor a word.
fn cells(text: &str, room: usize) -> Option<Vec<Claim<u128>>> {
    let words: Vec<&str> = words(text).take(room + 1).collect();
    if words.len() > room {
        return None;
    }
    let mut cells = Vec::new();
    let mut rest = &words[..];
    while let [word, ..] = rest {
        let length = if let Some(cell) = cell(word) {
            cells.push(cell);
            1
        } else if let Some((claim, length)) = Claim::at_start_of(rest) {
            cells.push(claim);
            length
        } else if is_remark(word) {
            1
        } else {
            return None;
        };
        rest = &rest[length..];
    }
    Some(cells)
}

/// A whole number, perhaps written as a float, or what programs print in its place when there is no solution.
fn cell(word: &str) -> Option<Claim<u128>> {
    if ["-1", "none", "null", "inf"].iter().any(|nothing| word.eq_ignore_ascii_case(nothing)) {
        return Some(Claim::NoSolution);
    }
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    if fraction.bytes().any(|digit| digit != b'0') {
        return None;
    }
    whole.parse().ok().map(Claim::Solved)
}

/// A word like `machine` or `presses`. The name of a cell is none, and a named part makes a number its sum.
fn is_remark(word: &str) -> bool {
    let is_word =
        word.chars().filter(|letter| letter.is_alphabetic()).count() > 1 && !word.starts_with(char::is_numeric);
    (is_word && !word.to_lowercase().starts_with("part")) || matches!(word, "-" | "->" | ">")
}

/// The line with which a program sums up.
fn is_total(text: &str) -> bool {
    words(text).next().is_some_and(|first| ["total", "sum"].iter().any(|name| first.eq_ignore_ascii_case(name)))
}

/// Whether digits like `10110` are a row of presses, since no shortest solution of the board could be so long.
fn is_row_of(word: &str, puzzle: &Puzzle) -> bool {
    let colours = u32::from(puzzle.colours().count());
    let is_digits = word.len() > 1 && word.chars().all(|digit| digit.is_digit(colours));
    let most = puzzle.wiring().button_count() as u64 * u64::from(colours - 1);
    let is_count = !word.starts_with('0') && word.parse().is_ok_and(|count: u64| count <= most);
    puzzle.layout().is_board() && is_digits && !is_count
}
