//! Which format a text is in. The first lines vote, so that a title or a typo cannot decide it.

use super::header::Header;
use super::lines::{Line, Lines, symbols};
use super::{Format, Reading, code, eggs, factory, flip, grid, marks, numbered, title};

const VOTERS: usize = 12;

/// Whether a line could be part of a puzzle in any format.
pub(super) fn resembles_data(line: Line<'_>, below: Option<Line<'_>>) -> bool {
    let text = line.text;
    marks::resembles_row(line, below) || factory::resembles(text) || flip::resembles(text) || eggs::resembles(text)
}

/// The format of a text that has no header lines and is no share code.
pub(crate) fn bare_format(text: &str) -> Option<Format> {
    let lines = Lines::new(text);
    let mut below_header = lines.clone();
    Header::take(&mut below_header, resembles_data).ok()?;
    let has_header = below_header.peek().map(|line| line.number) != lines.peek().map(|line| line.number);
    (!has_header && !code::begins(lines.clone())).then(|| format_of(&lines, &Reading::default()))
}

/// POJ input counts as a grid here.
pub(super) fn format_of(lines: &Lines<'_>, reading: &Reading) -> Format {
    if lines.peek().is_some_and(flip::begins_save_file) {
        return Format::Flip;
    }
    let is_digit = |mark: char| mark.is_ascii_digit() || mark == '/' || Some(mark) == reading.hole;
    let mut lines = lines.clone();
    let mut votes: Vec<Format> = Vec::with_capacity(VOTERS);
    for _ in 0..title::MAX_LINES + VOTERS {
        // The brackets of a list would pass for a machine's.
        if votes.iter().all(|&vote| vote == Format::Grid) && grid::begins_list(&lines, reading) {
            return Format::Grid;
        }
        let Some(line) = lines.next() else { break };
        // `2:1,5` could be a rule or a tiny Flip ID. Rules follow a line of colours, and IDs have a comma.
        let is_rule = |text: &str| numbered::is_rule(text) && (votes.contains(&Format::Grid) || !text.contains(','));
        let vote = match line.text {
            text if symbols(title::head(text)).all(is_digit) => Some(Format::Grid),
            text if factory::resembles(text) => Some(Format::Factory),
            text if is_rule(text) => Some(Format::Numbered),
            text if flip::resembles(text) => Some(Format::Flip),
            text if eggs::resembles(text) => Some(Format::Eggs),
            text if marks::resembles(text) => Some(Format::Grid),
            _ => None,
        };
        votes.extend(vote);
        if votes.len() == VOTERS {
            break;
        }
    }
    // A tie goes to the later line, since titles come first.
    let winner = votes.iter().max_by_key(|&format| votes.iter().filter(|&vote| vote == format).count());
    winner.copied().unwrap_or(Format::Grid)
}
