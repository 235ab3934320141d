//! A board titled `Start` above one titled `Goal`, which together are one puzzle.

use crate::formats::{Document, Entry, FormatError, ReadOptions, title};
use crate::puzzle::Goal;

const STARTS: [&str; 6] = ["start", "starting", "initial", "begin", "before", "from"];
/// The first two mean a goal even below a board with no title.
const GOALS: [&str; 7] = ["goal", "target", "end", "final", "finish", "desired", "after"];

/// Whether a title is one of `words`, perhaps as in `Initial state:`.
fn is_one_of(words: &[&str], title: &str) -> bool {
    let title = title::head(title).to_lowercase();
    let mut parts = title.split(|letter: char| !letter.is_alphanumeric()).filter(|part| !part.is_empty());
    parts.next().is_some_and(|first| words.contains(&first))
        && parts.all(|part| ["state", "board", "grid", "position", "pattern"].contains(&part))
}

pub(super) fn is_role(title: &str) -> bool {
    is_one_of(&STARTS, title) || is_one_of(&GOALS, title)
}

fn is_titled(entry: &Entry, words: &[&str]) -> bool {
    entry.puzzle.title().is_some_and(|title| is_one_of(words, title))
}

/// Makes each goal board the goal of the board above it, unless `options` has a goal already.
pub(super) fn pair(document: &mut Document, options: &ReadOptions) -> Result<(), FormatError> {
    if document.entries.len() < 2 || !document.entries.iter().any(|entry| is_titled(entry, &GOALS)) {
        return Ok(());
    }
    let mut paired = None;
    let mut unpaired = None;
    for entry in std::mem::take(&mut document.entries) {
        let is_plainly_a_goal = is_titled(&entry, &GOALS[..2]);
        let start = document.entries.last_mut().filter(|start| {
            let is_start = is_titled(start, &STARTS) && is_titled(&entry, &GOALS);
            let is_open = options.goal.is_none() && *start.puzzle.goal() == Goal::OFF;
            let is_alike = start.puzzle.shape() == entry.puzzle.shape();
            (is_start || (is_plainly_a_goal && start.puzzle.title().is_none())) && is_open && is_alike
        });
        let Some(Entry { puzzle, line, .. }) = start else {
            unpaired = unpaired.or(is_plainly_a_goal.then_some(entry.line));
            document.entries.push(entry);
            continue;
        };
        let with_goal = puzzle.clone().with_title("").with_goal(Goal::picture(&entry.puzzle.first_part().starts()));
        *puzzle = with_goal.map_err(|error| FormatError::invalid(*line, &error))?;
        paired = paired.or(Some(entry.line));
    }
    if let Some(line) = paired {
        let note =
            "read as the goal of the board above; that is as with --goal; to solve it too, give it another title";
        document.notes.push(format!("line {line}: {note}"));
    }
    if let Some(line) = unpaired {
        let note = "read as a puzzle of its own; if it is the board to reach, give it with --goal instead";
        document.notes.push(format!("line {line}: {note}"));
    }
    Ok(())
}
