//! Puzzles as text.

use super::marks::{self, Style};
use super::read::{read, read_any};
use super::{Document, FormatError, MAX_BYTES, ReadOptions, Reading, eggs, factory, flip, goal, links, numbered};
use crate::puzzle::{Colours, Goal, Layout, Mode, Pattern, Puzzle, Rule, Shape};

/// A puzzle's text would be too long to read back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these lights have so many links of their own that their text would be past the limit of 64 MiB")]
#[non_exhaustive]
pub struct TooLong;

/// Writes a puzzle so that [`read`] gives it back with the default options. Lights that are to go off become a grid if
/// the cross rule wires them, and otherwise a Flip ID. Any that `read` refuses is written as by [`write_any`]. A title
/// that could be taken for data is left out.
pub fn write(puzzle: &Puzzle) -> Result<String, TooLong> {
    let size = match puzzle.layout() {
        Layout::Lights(size) if puzzle.is_classic() && *puzzle.goal() == Goal::OFF => size,
        Layout::Lights(_) | Layout::Eggs(_) | Layout::Numbered | Layout::Machine => return write_any(puzzle),
    };
    if puzzle.rule() == Some(Rule::Cross) {
        return write_any(puzzle);
    }
    let text = flip::write(puzzle, size).ok_or(TooLong)?;
    Ok(titled(puzzle, text, |text| read(text, &ReadOptions::default())))
}

/// Writes any puzzle so that [`read_any`] gives it back equal with the default reading. Header lines say whatever the
/// format cannot. A title that could be taken for data is left out.
pub fn write_any(puzzle: &Puzzle) -> Result<String, TooLong> {
    write_naming(puzzle, RuleLine::Inferred)
}

/// Which rule a grid of lights is said to have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RuleLine {
    /// The first that wires it, unless that is the default.
    Inferred,
    /// The one that it was made with, unless that is the default.
    Chosen,
    /// The same even if it is, and its colours and goal too, so that it keeps nothing of a grid that a file has above it.
    Always,
}

/// Like [`write_any`], with a choice of rule line.
pub(crate) fn write_naming(puzzle: &Puzzle, rule_line: RuleLine) -> Result<String, TooLong> {
    let text = match puzzle.layout() {
        Layout::Eggs(_) => header(puzzle) + &eggs::write(puzzle),
        Layout::Numbered => header(puzzle) + &numbered::write(puzzle),
        Layout::Machine => factory::write(puzzle),
        Layout::Lights(size) => lights(puzzle, &puzzle.shape().unwrap_or_else(|| Shape::rectangle(size)), rule_line)?,
    };
    Ok(titled(puzzle, text, |text| read_any(text, &Reading::default())))
}

fn titled(puzzle: &Puzzle, text: String, read: impl Fn(&str) -> Result<Document, FormatError>) -> String {
    let reads_back = |titled: &String| {
        read(titled).is_ok_and(|document| matches!(&document.entries[..], [entry] if entry.puzzle == *puzzle))
    };
    puzzle.title().map(|title| format!("{title}\n{text}")).filter(reads_back).unwrap_or(text)
}

fn line(key: &str, value: Option<impl std::fmt::Display>) -> String {
    value.map(|value| format!("{key}: {value}\n")).unwrap_or_default()
}

fn header(puzzle: &Puzzle) -> String {
    let mode = line("mode", Some(puzzle.mode()).filter(|&mode| mode != Mode::Plain));
    let colours = line("colours", Some(puzzle.colours()).filter(|&colours| colours != Colours::TWO));
    let stones = line("stones", puzzle.has_stones().then(|| puzzle.layout().names(puzzle.stones().iter())));
    mode + &stones + &colours + &line("goal", goal::write(puzzle))
}

fn lights(puzzle: &Puzzle, shape: &Shape, rule_line: RuleLine) -> Result<String, TooLong> {
    let pattern = puzzle.pattern();
    let chosen = if rule_line == RuleLine::Inferred { None } else { puzzle.chosen_pattern() };
    let is_like_flip = chosen.or(pattern).is_none() && puzzle.is_classic() && *puzzle.goal() == Goal::ON;
    if let Some(id) = is_like_flip.then(|| flip::write(puzzle, shape.size())).flatten() {
        return Ok(id);
    }
    let rule = chosen.or(pattern).unwrap_or_else(|| links::nearest_rule(puzzle, shape));
    let style = Style::default();
    let rows = marks::write(shape, style, |cell| puzzle.start(cell));
    let mut text = header(puzzle);
    if rule_line == RuleLine::Always {
        text += &line("colours", Some(Colours::TWO).filter(|&two| puzzle.colours() == two));
        text += &line("goal", (*puzzle.goal() == Goal::OFF).then_some("off"));
    }
    text += &line("rule", Some(rule).filter(|&rule| rule != Pattern::default() || rule_line == RuleLine::Always));
    text += &line("hole", rows.contains(style.hole).then_some(style.hole));
    if pattern != Some(rule) {
        for links in links::write(puzzle, shape, rule) {
            text += &links;
            if text.len() + rows.len() >= MAX_BYTES {
                return Err(TooLong);
            }
        }
    }
    Ok(text + &rows)
}
