//! Puzzles as text.

use super::marks::{self, Style};
use super::{MAX_BYTES, ReadOptions, dials, eggs, factory, goal, links, numbered, read};
use crate::puzzle::{Goal, Layout, Mode, Puzzle, Shape};

/// A puzzle's text would be too long to read back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these lights have so many links of their own that their text would be past the limit of 64 MiB")]
#[non_exhaustive]
pub struct TooLong;

/// Writes a puzzle so that [`read()`] gives it back with the default options, even from a file that has other puzzles
/// above it. Header lines say whatever the format cannot. A title that could be taken for data is left out.
pub fn write(puzzle: &Puzzle) -> Result<String, TooLong> {
    let text = match puzzle.layout() {
        Layout::Eggs(_) => header_of_eggs(puzzle) + &eggs::write(puzzle),
        Layout::Numbered => header_of_eggs(puzzle) + &numbered::write(puzzle),
        Layout::Machine => factory::write(puzzle),
        Layout::Dials(names) => dials::write(puzzle, names),
        &Layout::Lights(size) => lights(puzzle, &puzzle.shape().unwrap_or_else(|| Shape::rectangle(size)))?,
    };
    if let Some(title) = puzzle.title() {
        let titled = format!("{title}\n{text}");
        if let Ok(document) = read(&titled, &ReadOptions::default())
            && matches!(&document.entries[..], [entry] if entry.puzzle == *puzzle)
        {
            return Ok(titled);
        }
    }
    Ok(text)
}

/// Only what is unusual, so that plain eggs are as their own pages have them.
fn header_of_eggs(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    if puzzle.mode() != Mode::Plain {
        text += &format!("mode: {}\n", puzzle.mode());
    }
    if puzzle.has_stones() {
        text += &format!("stones: {}\n", puzzle.layout().names(puzzle.stones().iter()));
    }
    if !puzzle.is_binary() {
        text += &format!("colours: {}\n", puzzle.colours());
    }
    if *puzzle.goal() != Goal::OFF {
        text += &format!("goal: {}\n", goal::write(puzzle));
    }
    text
}

/// The header has even the defaults, since a grid keeps what it leaves unsaid from a grid above it.
fn lights(puzzle: &Puzzle, shape: &Shape) -> Result<String, TooLong> {
    let rule = puzzle.chosen_pattern().unwrap_or_else(|| links::nearest_rule(puzzle, shape));
    let mut text = format!("colours: {}\ngoal: {}\nrule: {rule}\n", puzzle.colours(), goal::write(puzzle));
    let style = Style::default();
    let rows = marks::write(shape, style, |cell| puzzle.first_part().start(cell) as u8);
    if rows.contains(style.hole) {
        text += &format!("hole: {}\n", style.hole);
    }
    for line in links::write(puzzle, shape, rule) {
        text += &line;
        if text.len() + rows.len() >= MAX_BYTES {
            return Err(TooLong);
        }
    }
    Ok(text + &rows)
}
