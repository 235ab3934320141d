//! Which format a text is in. The first lines vote, so that a title or a typo cannot decide it.

use super::lines::Lines;
use super::{Format, eggs, factory, flip, marks, numbered, poj, title};

const VOTERS: usize = 12;

pub(super) fn format_of(lines: &Lines<'_>) -> Format {
    let mut votes: Vec<Format> = Vec::with_capacity(VOTERS);
    for line in lines.clone().take(title::MAX_LINES + VOTERS) {
        // `2:1,5` could be a rule or a tiny Flip ID. Rules follow a line of colours, and IDs have a comma.
        let is_rule = |text: &str| numbered::is_rule(text) && (votes.contains(&Format::Grid) || !text.contains(','));
        let vote = match line.text {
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
    match winner.copied().unwrap_or(Format::Grid) {
        Format::Grid if poj::resembles(lines.clone()) => Format::Poj,
        format => format,
    }
}
