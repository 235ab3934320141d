//! CodeAbbey's "Easter Eggs Advanced": the red eggs, then for each egg the others that it toggles.
//!
//! ```text
//! A0 B1
//! A0 B0
//! B0 A1 B1
//! A1
//! B1 A1
//! ```

use std::collections::HashMap;

use super::error::quoted;
use super::lines::{Line, Lines, tokens};
use super::{Entry, FormatError, title};
use crate::puzzle::{CellSet, Layout, Point, Puzzle, Size, Wiring};

/// Whether at least half of a line is names of eggs. `Day10` is more likely a title than a name.
pub(super) fn resembles(text: &str) -> bool {
    let (names, all) = title::tally(text, |token| {
        let name = token.trim_end_matches(':');
        Point::named(name).is_some_and(|point| point.column < 26 * 27 || !name.contains(char::is_lowercase))
    });
    names > 0 && 2 * names >= all
}

pub(super) fn read(mut lines: Lines<'_>) -> Result<Entry, FormatError> {
    let title = title::take(&mut lines, resembles);
    let all = lines.clone();
    let first = lines.require()?;
    // Blank lines at the top are usually just untidy. They mean "no red egg" only if every line after them is a rule.
    let (red, rules) = match (first.gap > 0).then(|| Rules::read(all, None)) {
        Some(Ok(rules)) => (None, rules),
        _ => (Some(first), Rules::read(lines, Some(first))?),
    };
    let size = rules.size;
    let cells = |line| names(line).filter_map(move |point| size.cell(point.ok()?));
    let wiring = Wiring::new(size.area(), rules.lines.into_iter().map(cells)).map_err(first.blame())?;
    let wrong = CellSet::of(size.area(), red.into_iter().flat_map(cells));
    let puzzle = Puzzle::new(Layout::Eggs(size), wiring, wrong).map_err(first.blame())?;
    Ok(Entry { puzzle: puzzle.with_title(title), line: first.number })
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let (layout, wiring) = (puzzle.layout(), puzzle.wiring());
    let mut text = layout.names(puzzle.wrong().iter()) + "\n";
    for egg in wiring.cells() {
        let others = wiring.cells_of(egg.button()).iter().copied().filter(|&other| other != egg);
        text += &(layout.names([egg].into_iter().chain(others)) + "\n");
    }
    text
}

/// A full set of rules: one for each egg of a rectangle, naming only eggs within it.
struct Rules<'a> {
    size: Size,
    /// In the order of the cells.
    lines: Vec<Line<'a>>,
}

impl<'a> Rules<'a> {
    fn read(lines: Lines<'a>, red: Option<Line<'a>>) -> Result<Self, FormatError> {
        let mut rules: HashMap<(usize, usize), Line<'a>> = HashMap::new();
        let mut size = Size::fixed(1, 1);
        let mut last = red;
        red.into_iter().flat_map(names).try_for_each(|name| name.map(drop))?;
        for line in lines.clone() {
            let egg = names(line).next().unwrap_or_else(|| Err(not_a_name(line, line.text)))?;
            let (width, height) = (egg.column.saturating_add(1), egg.row.saturating_add(1));
            size = Size::new(size.width().max(width), size.height().max(height)).map_err(|error| {
                line.error(format!("with egg {egg}, {error}"), "correct the name or use fewer eggs")
            })?;
            if let Some(earlier) = rules.insert((egg.column, egg.row), line) {
                let cause = format!("a second rule for {egg}, which already has one on line {}", earlier.number);
                return Err(line.error(cause, "keep one rule for each egg"));
            }
            last = Some(line);
        }
        let rule_of = |egg: Point| rules.get(&(egg.column, egg.row)).copied();
        for line in red.into_iter().chain(lines) {
            for egg in names(line) {
                let egg = egg?;
                if rule_of(egg).is_none() {
                    return Err(line.error(format!("{egg} is named here but has no rule"), remedy(egg, red)));
                }
            }
        }
        let end = last.map_or(1, |line| line.number);
        let in_order = size.cells().map(|cell| {
            let egg = size.point(cell);
            rule_of(egg).ok_or_else(|| {
                FormatError::new(
                    end,
                    format!("the rules end with no rule for {egg} of the {size} board"),
                    remedy(egg, red),
                )
            })
        });
        Ok(Self { size, lines: in_order.collect::<Result<_, _>>()? })
    }
}

/// What to do about an egg with no rule. If the line of red eggs begins with it, that line may be meant as its rule.
fn remedy(egg: Point, red: Option<Line<'_>>) -> String {
    if red.and_then(|line| names(line).next()) == Some(Ok(egg)) {
        format!("add a line that starts with {egg} or, if no egg is red, put a blank line first")
    } else {
        format!("add a line that starts with {egg}, or correct a mistyped name (is the file cut short?)")
    }
}

fn names(line: Line<'_>) -> impl Iterator<Item = Result<Point, FormatError>> {
    let names = line.text.split(':').flat_map(tokens);
    names.map(move |name| Point::named(name).ok_or_else(|| not_a_name(line, name)))
}

fn not_a_name(line: Line<'_>, token: &str) -> FormatError {
    line.error(
        format!("{} is not the name of an egg", quoted(token)),
        "write a column letter and a row number, like C4",
    )
}
