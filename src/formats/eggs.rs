//! CodeAbbey's "Easter Eggs Advanced": the red eggs, then for each egg the others that it toggles.
//!
//! ```text
//! A0 B1
//! A0 B0
//! B0 A1 B1
//! A1
//! B1 A1
//! ```

use super::error::quoted;
use super::lines::{Line, Lines, is_separator};
use super::{Entry, FormatError, title};
use crate::puzzle::{CellSet, Id, Layout, MAX_CELLS, Point, Puzzle, Size, WiringBuilder};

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
    let first = lines.require()?;
    let mut rules = lines.take(MAX_CELLS + 1).map(Rule::read).collect::<Result<Vec<_>, _>>()?;
    // Blank lines at the top are usually just untidy. They mean "no red egg" if the first line is needed as a rule.
    let red = match Rule::read(first) {
        Ok(rule) if first.gap > 0 && rules.iter().all(|other| other.egg != rule.egg) => {
            rules.insert(0, rule);
            None
        }
        _ => Some(first),
    };
    Ok(Entry { puzzle: assemble(red, &rules, first)?.with_title(title), line: first.number })
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let wiring = puzzle.wiring();
    let mut text = layout.names(wiring.cells().filter(|&egg| puzzle.start(egg) > 0)) + "\n";
    for egg in wiring.cells() {
        let others = wiring.cells_of(egg.button()).iter().copied().filter(|&other| other != egg);
        text += &(layout.names([egg].into_iter().chain(others)) + "\n");
    }
    text
}

/// A line, and the egg that it starts with.
struct Rule<'a> {
    egg: Point,
    line: Line<'a>,
}

impl<'a> Rule<'a> {
    fn read(line: Line<'a>) -> Result<Self, FormatError> {
        Ok(Self { egg: names(line).next().unwrap_or_else(|| Err(not_a_name(line, line.text)))?, line })
    }
}

/// The puzzle that starts on the line `first`. It needs one rule for each egg of a rectangle, and no other names.
fn assemble(red: Option<Line<'_>>, rules: &[Rule<'_>], first: Line<'_>) -> Result<Puzzle, FormatError> {
    let size = rules.iter().try_fold(Size::fixed(1, 1), |size, Rule { egg, line }| {
        Size::new(size.width().max(egg.column.saturating_add(1)), size.height().max(egg.row.saturating_add(1)))
            .map_err(|error| line.error(format!("with this egg, {error}"), "correct its name or use fewer eggs"))
    })?;
    let mut rule_of: Vec<Option<Line<'_>>> = vec![None; size.area()];
    for &Rule { egg, line } in rules {
        if let Some(earlier) = size.cell(egg).and_then(|cell| rule_of[cell.index()].replace(line)) {
            let cause = format!("a second rule for {egg}, which already has one on line {}", earlier.number);
            return Err(line.error(cause, "keep one rule for each egg"));
        }
    }
    let ruled = |line: Line<'_>, egg: Point| {
        let cell = size.cell(egg).filter(|cell| rule_of[cell.index()].is_some());
        cell.ok_or_else(|| line.error(format!("{egg} is named here but has no rule"), remedy(egg, red)))
    };

    let mut wrong = CellSet::empty(size.area());
    if let Some(line) = red {
        names(line).try_for_each(|egg| ruled(line, egg?).map(|cell| wrong.insert(cell)))?;
    }
    let mut wiring = WiringBuilder::new(size.area(), size.area(), 0).map_err(first.blame())?;
    for &line in rule_of.iter().flatten() {
        names(line).try_for_each(|egg| wiring.link(ruled(line, egg?)?.index()).map_err(line.blame()))?;
        wiring.end_button().map_err(line.blame())?;
    }
    if let Some(egg) = size.cells().find(|cell| rule_of[cell.index()].is_none()).map(|cell| size.point(cell)) {
        let last = rules.last().map_or(first, |rule| rule.line);
        return Err(last.error(format!("the rules end with no rule for {egg} of the {size} board"), remedy(egg, red)));
    }
    Puzzle::new(Layout::Eggs(size), wiring.finish(), wrong).map_err(first.blame())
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
    let names =
        line.text.split(|character| character == ':' || is_separator(character)).filter(|name| !name.is_empty());
    names.map(move |name| Point::named(name).ok_or_else(|| not_a_name(line, name)))
}

fn not_a_name(line: Line<'_>, token: &str) -> FormatError {
    line.error(
        format!("{} is not the name of an egg", quoted(token)),
        "write a column letter and a row number, like C4",
    )
}
