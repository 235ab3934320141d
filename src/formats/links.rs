//! The header lines that wire a button of a grid otherwise than its rule does.
//!
//! ```text
//! links: A0 > A0 B0 C2
//! ```

use strum::VariantArray;

use super::FormatError;
use super::error::quoted;
use super::lines::{Line, is_separator, tokens};
use crate::puzzle::{Button, Cell, Id, Pattern, Puzzle, Rule, Shape, Wiring};

/// How many buttons are compared to find the rule that a board is nearest to.
const SAMPLE: usize = 64;

/// Gives each button that `lines` name exactly the cells listed for it.
pub(super) fn apply(puzzle: Puzzle, lines: &[Line<'_>]) -> Result<Puzzle, FormatError> {
    let Some(first) = lines.first() else { return Ok(puzzle) };
    let old = puzzle.wiring();
    let mut listed: Vec<Option<Vec<Cell>>> = vec![None; old.button_count()];
    for line in lines {
        let named = |name: &str| {
            let unknown =
                || line.error(format!("{} is no cell of the board", quoted(name)), "write links like A0 > A0 B0");
            puzzle.button_named(name).ok_or_else(unknown)
        };
        let (button, cells) = line.text.split_once('>').unwrap_or((line.text, ""));
        let button = named(button.trim_matches(is_separator))?;
        let cells = tokens(cells).map(|name| named(name).map(Button::cell)).collect::<Result<_, _>>()?;
        if listed[button.index()].replace(cells).is_some() {
            let cause = format!("a second line of links for {}", puzzle.layout().name(button));
            return Err(line.error(cause, "keep one for each cell"));
        }
    }
    let list = |button: Button| listed[button.index()].take().unwrap_or_else(|| old.list_of(button).collect());
    let wiring = Wiring::listed(old.cell_count(), old.buttons().map(list), puzzle.colours()).map_err(first.blame())?;
    puzzle.with_wiring(wiring).map_err(first.blame())
}

/// The rule that most buttons of a board follow.
pub(super) fn nearest_rule(puzzle: &Puzzle, shape: &Shape) -> Pattern {
    let sample = shape.size().cells().step_by(shape.size().area().div_ceil(SAMPLE));
    let misses = |pattern: &Pattern| {
        sample.clone().filter(|&cell| pattern.changes(shape, cell) != puzzle.wiring().cells_of(cell.button())).count()
    };
    let fitting = Rule::VARIANTS.iter().map(|&rule| Pattern::from(rule)).filter(|pattern| pattern.admit(shape).is_ok());
    fitting.min_by_key(misses).unwrap_or_default()
}

/// A line for each button that is not wired by `pattern`.
pub(super) fn write<'a>(puzzle: &'a Puzzle, shape: &'a Shape, pattern: Pattern) -> impl Iterator<Item = String> + 'a {
    let layout = puzzle.layout();
    shape.size().cells().filter_map(move |cell| {
        let cells = puzzle.wiring().list_of(cell.button());
        let line = || format!("links: {} > {}\n", layout.name(cell), layout.names(cells.clone()));
        (!cells.clone().eq(pattern.changes(shape, cell))).then(line)
    })
}
