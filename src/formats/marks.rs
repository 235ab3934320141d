//! Rows of marks, as grids, POJ boards and their answers have them, and which of the marks means "lit".

use super::error::quoted;
use super::lines::{Line, Lines, is_separator, is_space, symbols, tokens};
use super::{FormatError, title};
use crate::puzzle::text::counted;
use crate::puzzle::{CellSet, Id, MAX_CELLS, PuzzleError, Set, Size};

/// Whether a line is mostly the usual marks, or is one unbroken run that starts with one.
pub(super) fn resembles(text: &str) -> bool {
    let text = title::head(text);
    // Small x and o are mostly just letters, unless dots stand among them.
    let is_dotted = text.contains('.');
    let is_mark = |mark| matches!(mark, '0' | '1' | '.' | '#' | '*' | 'X' | 'O') || (is_dotted && "xo".contains(mark));
    let sample = symbols(text);
    let (marks, all) = title::tally(text, |token| token.len() == 1 && token.starts_with(is_mark));
    2 * sample.clone().filter(|&mark| is_mark(mark)).count() > sample.count()
        || 2 * marks > all
        || (all == 1 && text.starts_with(['0', '1', '.', '#', '*']))
}

/// Skips the title above rows of marks, and returns it.
pub(super) fn take_title<'a>(lines: &mut Lines<'a>) -> &'a str {
    title::take_in_context(lines, |line, below| resembles(line.text) || is_lettered_row(line, below))
}

/// Whether what looks like a word is a row such as `RWWRW`: it is as wide as the line below, give or take a cell, and
/// but for one typo the two lines have only two marks between them.
pub(super) fn is_lettered_row(line: Line<'_>, below: Option<Line<'_>>) -> bool {
    let below = below.unwrap_or(line);
    let sample = [line, below].into_iter().flat_map(|line| symbols(title::head(line.text)));
    let mut marks: Vec<char> = sample.map(|mark| mark.to_ascii_uppercase()).collect();
    marks.sort_unstable();
    let mut counts: Vec<usize> = marks.chunk_by(char::eq).map(<[char]>::len).collect();
    counts.sort_unstable();
    counts.iter().rev().skip(2).sum::<usize>() <= 1 && width(&line).abs_diff(width(&below)) <= 1
}

/// The number of cells in a row, counted no further than one past the limit.
pub(super) fn width(row: &Line<'_>) -> usize {
    symbols(row.text).take(MAX_CELLS + 1).count()
}

/// Whether a row has separators between its cells.
pub(super) fn is_spaced(row: &Line<'_>) -> bool {
    tokens(title::head(row.text)).nth(1).is_some()
}

/// The error for a row that is not `expected` cells wide, as `reference` has it.
pub(super) fn ragged(row: &Line<'_>, expected: usize, reference: &str) -> FormatError {
    if width(row) > MAX_CELLS {
        return row.blame()(PuzzleError::TooManyCells);
    }
    if !resembles(row.text) && title::has_word(row.text) {
        let remedy = "correct it, remove it or, if it is the next board's title, put a blank line above it";
        return row.error(format!("{} is not a row of {}", quoted(row.text), counted(expected, "cell")), remedy);
    }
    let cause = format!("this row has {}, but {reference} has {expected}", counted(width(row), "cell"));
    row.error(cause, "make every row the same length (is there a typo, or is the file cut short?)")
}

/// The marks that mean "lit" in a file.
pub(super) struct LitMarks(Vec<char>);

/// A mark as it is used in a file.
struct Usage {
    mark: char,
    count: usize,
    first_line: usize,
}

impl LitMarks {
    /// Works out the lit mark of `rows`, which may have two marks between them. `chosen` settles which one it is.
    pub fn infer<'a>(rows: impl Iterator<Item = Line<'a>>, chosen: Option<char>) -> Result<Self, FormatError> {
        let mut used = survey(rows)?;
        let spellings: Vec<char> = used.iter().map(|usage| usage.mark).collect();
        // Beside another mark, x and X are one mark typed carelessly. Alone they could be lit and unlit.
        if used.len() > 2 {
            used.sort_by_key(|usage| usage.mark.to_ascii_uppercase());
            used.dedup_by(|later, earlier| {
                let same = later.mark.eq_ignore_ascii_case(&earlier.mark);
                earlier.count += if same { later.count } else { 0 };
                same
            });
        }
        let is_plain = |mark| matches!(mark, '0' | '1' | '.') || Some(mark) == chosen;
        used.sort_by_key(|usage| (!is_plain(usage.mark), std::cmp::Reverse(usage.count)));
        let lit = match (&used[..], chosen) {
            ([first, second, strays @ ..], _) if !strays.is_empty() => {
                let stray = strays.iter().min_by_key(|usage| (usage.count, usage.first_line)).unwrap_or(second);
                let cause = format!("'{}' is a third mark beside '{}' and '{}'", stray.mark, first.mark, second.mark);
                return Err(FormatError::new(stray.first_line, cause, USE_TWO_MARKS));
            }
            (_, Some(mark)) => choose(&used, mark)?,
            (_, None) => guess(&used)?,
        };
        let is_folded = spellings.len() > used.len();
        let means_lit = |mark: &char| *mark == lit || (is_folded && mark.eq_ignore_ascii_case(&lit));
        Ok(Self(spellings.into_iter().filter(means_lit).collect()))
    }

    /// Refuses a board that seems all lit only because its unlit cells were left blank, as uneven spacing betrays.
    pub fn refuse_blank_cells(&self, rows: &[Line<'_>]) -> Result<(), FormatError> {
        let is_all_lit = rows.iter().flat_map(|row| symbols(row.text)).all(|mark| self.0.contains(&mark));
        // Nobody draws with ones and spaces, but a spreadsheet may put ones between tabs.
        let has_holes = |row: &Line<'_>| is_spaced(row) && (row.text.contains('\t') || !row.text.contains('1'));
        if !is_all_lit || !rows.iter().any(has_holes) {
            return Ok(());
        }
        let is_like =
            |one: &Line<'_>, other: &Line<'_>| one.indent == other.indent && one.text.eq_ignore_ascii_case(other.text);
        match rows.iter().find(|row| !is_like(row, &rows[0])) {
            Some(row) => {
                Err(row.error("the rows are unevenly spaced, as if blanks stood for unlit cells", USE_TWO_MARKS))
            }
            None => Ok(()),
        }
    }

    /// The lit cells of a board whose rows, top first, fill `size`.
    pub fn cells(&self, size: Size, rows: &[Line<'_>]) -> CellSet {
        let marks = rows.iter().flat_map(|row| symbols(row.text));
        let lit = size.reading_order().zip(marks).filter(|(_, mark)| self.0.contains(mark));
        CellSet::of(size.area(), lit.map(|(cell, _)| cell))
    }
}

const USE_TWO_MARKS: &str = "write each cell as 0 or 1, or as '.' or one lit mark";

/// The first few different marks of `rows`.
fn survey<'a>(rows: impl Iterator<Item = Line<'a>>) -> Result<Vec<Usage>, FormatError> {
    const ENOUGH_TO_COMPLAIN: usize = 8;
    let mut used: Vec<Usage> = Vec::new();
    let mut first_indent = None;
    for row in rows {
        // A spreadsheet that leaves unlit cells empty would otherwise read as a narrower, all-lit board.
        let indent = row.text.chars().take_while(|&character| is_separator(character));
        let indent = indent.filter(|character| matches!(character, ',' | ';')).count();
        let mut fields = row.text.split([',', ';']).skip(indent);
        if *first_indent.get_or_insert(indent) != indent || fields.any(|field| field.chars().all(is_space)) {
            return Err(row.error("this row has an empty cell", USE_TWO_MARKS));
        }
        for mark in symbols(row.text) {
            if let Some(usage) = used.iter_mut().find(|usage| usage.mark == mark) {
                usage.count += 1;
            } else if used.len() < ENOUGH_TO_COMPLAIN {
                used.push(Usage { mark, count: 1, first_line: row.number });
            }
        }
    }
    Ok(used)
}

/// The mark that `--lit` names, as the file spells it.
fn choose(used: &[Usage], chosen: char) -> Result<char, FormatError> {
    let exact = used.iter().find(|usage| usage.mark == chosen);
    match (exact.or_else(|| used.iter().find(|usage| usage.mark.eq_ignore_ascii_case(&chosen))), used) {
        (Some(usage), _) => Ok(usage.mark),
        (None, [first, second]) => {
            let cause = format!("the marks are '{}' and '{}', and neither is '{chosen}'", first.mark, second.mark);
            Err(FormatError::new(first.first_line.max(second.first_line), cause, "give one of them to --lit"))
        }
        (None, _) => Ok(chosen),
    }
}

/// The lit mark, where custom leaves no doubt. `used` has 0, 1 and the dot first.
fn guess(used: &[Usage]) -> Result<char, FormatError> {
    let marks: Vec<char> = used.iter().map(|usage| usage.mark).collect();
    let line = used.iter().map(|usage| usage.first_line).max().unwrap_or(1);
    let could_be_lit = |mark: char| !(mark.is_control() || matches!(mark, '0' | '2'..='9' | '-' | '_'));
    match marks[..] {
        [] | ['0' | '1' | '.'] | ['0', '1'] | ['1', '0' | '.'] => Ok('1'),
        [mark @ ('#' | '*' | 'X' | 'x' | 'O' | 'o')] => Ok(mark),
        ['.', mark] if could_be_lit(mark) => Ok(mark),
        ['0' | '1', stray] | [stray] => {
            let remedy = format!("{USE_TWO_MARKS}, or name the lit mark with --lit");
            Err(FormatError::new(line, format!("'{stray}' is not a known mark here"), remedy))
        }
        [first, second, ..] => {
            let cause =
                format!("either of '{first}' and '{second}' could be the lit mark, as files use them both ways");
            Err(FormatError::new(line, cause, format!("say which with --lit '{first}' or --lit '{second}'")))
        }
    }
}

/// `cells` as rows of 0 and 1, top first, with a space between the cells or none.
pub(super) fn write<I: Id>(size: Size, cells: &Set<I>, spaced: bool) -> String {
    let mut text = String::new();
    for cell in size.reading_order() {
        text.push(if cells.contains(I::new(cell.index())) { '1' } else { '0' });
        if size.point(cell).column + 1 == size.width() {
            text.push('\n');
        } else if spaced {
            text.push(' ');
        }
    }
    text
}
