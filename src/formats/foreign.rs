//! Texts that hold a puzzle in a form which is not read. They are named, so that nobody mends them mark by mark.

use super::error::{Fault, quoted};
use super::lines::{Line, Lines, symbols, tokens};
use super::{FormatError, marks, title};
use crate::puzzle::whole_number;

const AS_ROWS: &str = "give only the rows, one a line, like 110 above 011";
const AS_NUMBERED: &str = "write it in the numbered format: a line with 0 or 1 for each lamp, then a line like \"0: 0 1\" for what each toggles";
/// The form of a text shows in its first lines.
const SAMPLE: usize = 200;

/// A better error than `error` for `text`, if its form is known.
pub(super) fn recognise(text: &str, error: &FormatError) -> Option<FormatError> {
    let lines: Vec<Line<'_>> =
        Lines::new(text).take(SAMPLE).map(|line| Line { text: title::head(line.text), ..line }).collect();
    let first = lines.first()?;
    let find = |looks: fn(&str) -> bool| lines.iter().find(|line| looks(line.text));

    if let Some(line) = find(is_machine_without_lights).filter(|_| !lines.iter().any(|line| line.text.contains('['))) {
        let remedy = "begin it with a diagram, like [.##.] (3) (1,3) (2) {3,5,4,7}; [....] will do for part 2";
        return Some(line.error("this looks like a machine without its light diagram", remedy));
    }
    let has_keys = lines.iter().map(|line| line.text.matches("\":").count()).sum::<usize>() > 1;
    if first.text.starts_with(['{', '[']) && has_keys {
        let remedy = "give only the board, as rows or as a list like [[1, 1, 0], [0, 1, 1]]";
        return Some(first.error("this looks like JSON with more in it than a board", remedy));
    }
    if first.text.starts_with('<') && find(|text| text.contains("</") || text.contains("/>")).is_some() {
        return Some(first.error("this looks like XML or HTML", AS_ROWS));
    }
    if let Some(line) = find(is_frame) {
        return Some(line.error("this looks like a drawn frame round a board", AS_ROWS));
    }
    if let Some((line, word)) = lines.iter().find_map(|line| Some((line, word_before_list(line.text)?))) {
        let remedy = "remove it, or put = between it and the list";
        return Some(line.error(format!("{} stands before the list", quoted(word)), remedy));
    }
    if error.fault == Fault::Marks && has_numbered_rows(&lines) {
        return Some(FormatError::new(
            error.line,
            format!("{}, and the rows or columns look numbered or lettered", error.cause),
            AS_ROWS,
        ));
    }
    let line =
        list_of_pairs(&lines).filter(|_| matches!(error.fault, Fault::Marks | Fault::Shape) || lines.len() == 1)?;
    Some(line.error("this looks like a list of pairs, such as lamps and their switches", AS_NUMBERED))
}

fn is_machine_without_lights(text: &str) -> bool {
    text.starts_with('(') && text.contains(") (") && !text.starts_with("((") && !text.contains("),")
}

/// Whether a line is like `+--+--+`, or has the characters that boxes are drawn with.
fn is_frame(text: &str) -> bool {
    let is_ruled = text.contains("+-") && symbols(text).all(|mark| matches!(mark, '+' | '-' | '='));
    is_ruled || text.chars().filter(|mark| ('\u{2500}'..='\u{257f}').contains(mark)).count() > 2
}

fn word_before_list(text: &str) -> Option<&str> {
    let word = text.split_once("[[")?.0.trim_end();
    (word.ends_with(char::is_alphanumeric) && !word.contains(['=', ':', '['])).then_some(word)
}

/// Whether the first column, or the top row, counts up or down like labels.
pub(super) fn has_numbered_rows(lines: &[Line<'_>]) -> bool {
    let marks_of = |line: &Line<'_>| symbols(title::head(line.text)).filter(|&mark| mark != '|').collect::<Vec<_>>();
    let lines = lines.iter().filter(|line| !title::has_word(line.text));
    let is_spaced = lines.clone().all(marks::is_spaced);
    let rows: Vec<Vec<char>> = lines.map(marks_of).filter(|row| !row.is_empty()).collect();
    let Some((top, below)) = rows.split_first() else { return false };
    // A run could be cells by chance, unless it is set apart and begins at 1, or has marks that the board lacks.
    let are_labels = |run: &[char], fewest: usize| {
        let steps_by = |step| run.windows(2).all(|pair| pair[1] as i32 - pair[0] as i32 == step);
        let is_unique = |&label: &char| rows.iter().flatten().filter(|&&mark| mark == label).count() == 1;
        let is_set_apart = || {
            (is_spaced && run[0] == '1')
                || run.iter().filter(|label| is_unique(label)).count() > usize::from(!is_spaced)
        };
        run.len() >= fewest && (steps_by(1) || steps_by(-1)) && is_set_apart()
    };
    let column = |rows: &[Vec<char>]| rows.iter().map(|row| row[0]).collect::<Vec<_>>();
    are_labels(&column(&rows), 3) || are_labels(&column(below), 3) || (!below.is_empty() && are_labels(top, 4))
}

/// The first line of pairs like `PQ, QR, RS`, `1-2 2-3` or, one a line, `1 2`, which name four things or more.
pub(super) fn list_of_pairs<'a>(lines: &'a [Line<'a>]) -> Option<&'a Line<'a>> {
    let is_pair = |token: &str| match token.split_once('-') {
        Some((first, second)) => {
            [first, second].iter().all(|name| !name.is_empty() && name.chars().all(char::is_alphanumeric))
        }
        None => token.len() == 2 && token.bytes().all(|letter| letter.is_ascii_alphabetic()),
    };
    let has_pairs = |line: &&Line<'_>| tokens(line.text).count() > 2 && tokens(line.text).all(is_pair);
    let is_one_pair = |line: &Line<'_>| match tokens(line.text).collect::<Vec<_>>()[..] {
        [first, second] => first != second && whole_number(first).is_some() && whole_number(second).is_some(),
        [token] => token.contains('-') && is_pair(token),
        _ => false,
    };
    let names_four = |lines: &[Line<'_>]| {
        let mut names: Vec<char> =
            lines.iter().flat_map(|line| line.text.chars()).filter(|name| name.is_alphanumeric()).collect();
        names.sort_unstable();
        names.dedup();
        names.len() > 3
    };
    let in_a_line = lines.iter().filter(has_pairs).find(|line| names_four(&[**line]));
    in_a_line.or_else(|| {
        lines.windows(3).find(|three| three.iter().all(is_one_pair) && names_four(three)).map(|three| &three[0])
    })
}
