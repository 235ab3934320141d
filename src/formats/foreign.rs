//! Texts that hold a puzzle in a form which is not read. They are named, so that nobody mends them mark by mark.

use super::dials::{self, AS_DIALS};
use super::error::{AS_ROWS, Fault, quoted};
use super::lines::{Line, Lines, symbols, tokens};
use super::{FormatError, marks, numbered, title};
use crate::puzzle::{Colours, whole_number};

/// The form of a text shows in its first lines.
const SAMPLE: usize = 200;

/// A better error than `error` for `text`, if its form is known.
pub(super) fn recognise(text: &str, error: &FormatError) -> Option<FormatError> {
    let lines: Vec<Line<'_>> =
        Lines::new(text).take(SAMPLE).map(|line| Line { text: title::head(line.text), ..line }).collect();
    let first = lines.first()?;
    let find = |looks: fn(&str) -> bool| lines.iter().find(|line| looks(line.text));

    if find(|text| text.contains('[')).is_none()
        && let Some(line) = find(is_machine_without_lights)
    {
        let remedy = "begin it with a diagram, like [.##.] (3) (1,3) (2) {3,5,4,7}; [....] will do for part 2";
        return Some(line.error("this looks like a machine without its light diagram", remedy));
    }
    let keys: usize = lines.iter().map(|line| line.text.matches("\":").count()).sum();
    if first.text.starts_with(['{', '[']) && keys > 1 {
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
    if (error.is_about_rows() || error.fault == Fault::NoPuzzle)
        && let Some(error) = in_lines_of_dials(&lines, error.line)
    {
        return Some(error);
    }
    if error.is_about_rows() || lines.len() == 1 { in_rows(&lines) } else { None }
}

/// What shows that lines are of dials, or a table of what turns what, without being in their form.
fn in_lines_of_dials(lines: &[Line<'_>], faulty: usize) -> Option<FormatError> {
    let is_start = |line: &Line<'_>| dials::is_setting(*line) && line.text.to_lowercase().starts_with("dials");
    if let Some(start) = lines.iter().find(|line| is_start(line)) {
        let above = lines.iter().find(|line| line.number == faulty && faulty < start.number && is_wiring(line.text))?;
        return Some(dials::switch_above(*above));
    }
    if let Some(line) = lines.iter().find(|&&line| dials::is_setting(line)) {
        return Some(line.error("this is a line of dials, but there is no \"dials:\" line", AS_DIALS));
    }
    let has_sign = |line: &&Line<'_>| is_wiring(line.text) && line.text.contains('+');
    let table = lines.windows(2).find(|pair| pair.iter().all(|line| is_wiring(line.text)));
    let first = table.and_then(<[_]>::first).or_else(|| lines.iter().find(has_sign))?;
    Some(first.error("this looks like a table of what each switch turns", AS_DIALS))
}

/// Whether a line is like `A: B C-`, `1 -> 2 3`, `left: inner+1` or `switch 1 1 0`.
fn is_wiring(text: &str) -> bool {
    let is_turn = |word: &str| dials::split_at_sign(word).is_some() || word.len() <= 2;
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|mark| mark.is_alphanumeric() || mark == ' ');
    let Some((name, turns)) = ["->", "=>", "→", ":", ">"].iter().find_map(|arrow| text.split_once(arrow)) else {
        return ["switch ", "button ", "lever "].iter().any(|noun| text.to_lowercase().starts_with(noun));
    };
    let is_row = tokens(turns).all(|token| matches!(token, "0" | "1"));
    is_name(name.trim()) && tokens(turns).all(is_turn) && !numbered::is_rule(text) && (!is_row || name.len() < 3)
}

/// `error` with the form of dials as well, if its rows could be their positions or a table of their wiring.
pub(super) fn offer_dials(mut error: FormatError, text: &str) -> FormatError {
    let is_like_dials = |line: Line<'_>| {
        let words: Vec<&str> = tokens(title::head(line.text)).collect();
        let is_position = |word: &&str| (2..=3).contains(&word.len()) && whole_number(word).is_some();
        let is_letter = |word: &&str| word.len() == 1 && word.starts_with(char::is_alphabetic);
        let are_numbers = words.iter().all(is_position) && line.text.contains(|digit| matches!(digit, '2'..='9'));
        let are_names = words.iter().all(is_letter) && !marks::has_few_marks(line.text, 2);
        let has_ten = long_number(title::head(line.text), false).is_some() && marks::sides(line.text).is_none();
        words.len() > 1 && (are_numbers || are_names || has_ten)
    };
    if error.is_about_rows() && !error.remedy.contains(AS_DIALS) && Lines::new(text).take(SAMPLE).any(is_like_dials) {
        error.remedy += &format!("; or {AS_DIALS}");
    }
    error
}

/// With more colours, a row like `12 3 6` would otherwise pass for four cells.
pub(super) fn refuse_long_number(line: Line<'_>, colours: Option<Colours>) -> Result<(), FormatError> {
    let Some(colours) = colours.filter(|&colours| colours != Colours::TWO) else { return Ok(()) };
    match long_number(title::head(line.text), colours == Colours::MOST) {
        Some(number) => Err(not_a_cell(line, number)),
        None => Ok(()),
    }
}

fn not_a_cell(line: Line<'_>, number: &str) -> FormatError {
    line.error(format!("{} is not a cell, which is one digit or mark", quoted(number)), AS_DIALS)
}

/// What shows that lines which look like rows are not just the cells of a board.
pub(super) fn in_rows(lines: &[Line<'_>]) -> Option<FormatError> {
    let mut rows = lines.iter().filter(|line| marks::sides(line.text).is_none());
    if let Some((line, number)) = rows.find_map(|line| Some((line, long_number(line.text, true)?))) {
        return Some(not_a_cell(*line, number));
    }
    if let Some(line) = list_of_pairs(lines) {
        let remedy = "if each lamp is its own switch, write numbered eggs, with a line like \"0: 0 1\" for each; \
            if the switches are separate, write a machine like [##.] (0,1) (1,2)";
        return Some(line.error("this looks like a list of pairs", remedy));
    }
    let top = lines.iter().find(|line| !title::has_word(line.text))?;
    has_labels(lines).then(|| top.error("the rows or columns from here on look numbered or lettered", AS_ROWS))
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

/// A number with a sign, or one like `12` in a row that also has single digits. `10` may be the tenth colour.
fn long_number(text: &str, has_ten: bool) -> Option<&str> {
    if title::has_word(text) || numbered::is_rule(text) {
        return None;
    }
    let words = text.split(['[', ']']).flat_map(tokens);
    let is_signed = |word: &str| word.len() <= 3 && word.strip_prefix(['+', '-']).and_then(whole_number).is_some();
    let has_digit = words.clone().any(|word| matches!(word.as_bytes(), [b'0'..=b'9']));
    let is_long = |word: &str| word.len() == 2 && whole_number(word).is_some() && !(has_ten && word == "10");
    let is_row = words.clone().nth(1).is_some() && words.clone().all(|word| word.parse::<i32>().is_ok());
    words.clone().find(|word| (is_signed(word) && (is_row || has_digit)) || (is_long(word) && has_digit))
}

/// Whether the first column, or the top row, counts up or down like labels.
fn has_labels(lines: &[Line<'_>]) -> bool {
    let marks_of = |line: &Line<'_>| symbols(title::head(line.text)).filter(|&mark| mark != '|').collect::<Vec<_>>();
    let lines = lines.iter().filter(|line| !title::has_word(line.text) && !numbered::is_rule(line.text));
    let is_spaced = lines.clone().all(marks::is_spaced);
    let rows: Vec<Vec<char>> = lines.map(marks_of).filter(|row| !row.is_empty()).collect();
    let Some((top, below)) = rows.split_first() else { return false };
    let is_unique = |label: char| rows.iter().flatten().filter(|&&mark| mark == label).count() == 1;
    let are_labels = |run: &[char], fewest: usize| {
        let steps_by = |step| run.windows(2).all(|pair| pair[1] as i32 - pair[0] as i32 == step);
        if run.len() < fewest || !(steps_by(1) || steps_by(-1)) {
            return false;
        }
        // A run could be cells by chance, unless it is set apart and begins at 1, or has marks that the board lacks.
        (is_spaced && run[0] == '1') || run.iter().filter(|&&label| is_unique(label)).count() > usize::from(!is_spaced)
    };
    let column = |rows: &[Vec<char>]| rows.iter().map(|row| row[0]).collect::<Vec<_>>();
    are_labels(&column(&rows), 3) || are_labels(&column(below), 3) || (!below.is_empty() && are_labels(top, 4))
}

/// The first line of pairs like `PQ, QR, RS`, `1-2 2-3` or, one a line, `1 2`, which name four things or more.
fn list_of_pairs<'a>(lines: &'a [Line<'a>]) -> Option<&'a Line<'a>> {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
    let is_pair = |token: &str| {
        let token = token.trim_end_matches('.');
        match token.split_once('-') {
            Some((first, second)) => is_name(first) && is_name(second),
            None => token.len() == 2 && token.bytes().all(|letter| letter.is_ascii_alphabetic()),
        }
    };
    let is_one_pair = |line: &Line<'_>| match tokens(line.text).take(3).collect::<Vec<_>>()[..] {
        [first, second] => first != second && whole_number(first).is_some() && whole_number(second).is_some(),
        [token] => is_pair(token),
        _ => false,
    };
    let name_four = |lines: &[Line<'_>]| {
        let names: String = lines.iter().flat_map(|line| line.text.matches(char::is_alphanumeric)).collect();
        !marks::has_few_marks(&names, 3)
    };
    let has_pairs = |line: &Line<'_>| tokens(line.text).count() > 2 && tokens(line.text).all(is_pair);
    if let Some(line) = lines.iter().find(|&&line| has_pairs(&line) && name_four(&[line])) {
        return Some(line);
    }
    lines.windows(3).find(|three| three.iter().all(is_one_pair) && name_four(three))?.first()
}
