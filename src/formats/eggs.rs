//! CodeAbbey's "Easter Eggs Advanced": the red eggs, then for each egg the others that it toggles.
//!
//! ```text
//! A0 B1
//! A0 B0
//! B0 A1 B1
//! A1
//! B1 A1
//! ```
//!
//! In a hunt, a header line like `stones: B1 C3` names cells that have no rule.

use super::error::quoted;
use super::format::Syntax;
use super::header::{self, Header};
use super::lines::{Line, Lines, is_separator, tokens};
use super::{Document, Entry, Format, FormatError, title};
use crate::puzzle::{Cell, CellSet, Id, Layout, MAX_CELLS, Point, Puzzle, Size, WiringBuilder};

pub(super) const SYNTAX: Syntax = Syntax {
    resembles,
    begins: |text, _| tokens(text).all(|token| Point::named(token).is_some()) && resembles(text),
    goes_on: |line| resembles(line.text) && !header::is_header_line(line),
    read,
};

/// Whether at least half of a line is names of eggs. `Day10` is more likely a title than a name.
pub(super) fn resembles(text: &str) -> bool {
    let (names, all) = title::tally(text, |token| {
        let name = token.trim_end_matches(':');
        Point::named(name).is_some_and(|point| point.column < 26 * 27 || !name.contains(char::is_lowercase))
    });
    names > 0 && 2 * names >= all
}

fn read(mut lines: Lines<'_>, header: &Header<'_>) -> Result<Document, FormatError> {
    let stones = read_stones(&header.stones)?;
    let title = title::take(&mut lines, resembles);
    let first = lines.require()?;
    let mut rules = lines.take(MAX_CELLS + 1).map(Rule::read).collect::<Result<Vec<_>, _>>()?;
    // Blank lines at the top are usually just untidy. They mean "no red egg" if the first line is needed as a rule.
    let red = match Rule::read(first) {
        Ok(rule) if first.gap > 0 && rules.iter().chain(&stones).all(|other| other.egg != rule.egg) => {
            rules.insert(0, rule);
            None
        }
        _ => Some(first),
    };
    let puzzle = assemble(red, &rules, &stones, first)?.with_title(title);
    Ok(Document::new(Format::Eggs, vec![Entry::new(puzzle, first.number)]))
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let wiring = puzzle.wiring();
    let mut text = layout.names(wiring.cells().filter(|&egg| puzzle.first_part().start(egg) > 0)) + "\n";
    for egg in wiring.cells().filter(|&egg| !puzzle.is_stone(egg)) {
        let others = wiring.cells_of(egg.button()).iter().copied().filter(|&other| other != egg);
        text += &(layout.names([egg].into_iter().chain(others)) + "\n");
    }
    text
}

/// A line, and the egg that it starts with or a stone that it names.
struct Rule<'a> {
    egg: Point,
    line: Line<'a>,
}

impl<'a> Rule<'a> {
    fn read(line: Line<'a>) -> Result<Self, FormatError> {
        Ok(Self { egg: names(line).next().unwrap_or_else(|| Err(not_a_name(line, line.text)))?, line })
    }
}

fn read_stones<'a>(lines: &[Line<'a>]) -> Result<Vec<Rule<'a>>, FormatError> {
    let mut stones = Vec::new();
    for &line in lines {
        for stone in names(line).take(MAX_CELLS + 1 - stones.len()) {
            stones.push(Rule { egg: stone?, line });
        }
    }
    Ok(stones)
}

/// The puzzle that starts on the line `first`. Each cell of a rectangle needs one rule or to be a stone, and there may
/// be no other names.
fn assemble(
    red: Option<Line<'_>>,
    rules: &[Rule<'_>],
    stones: &[Rule<'_>],
    first: Line<'_>,
) -> Result<Puzzle, FormatError> {
    let ruled_size = covering(Size::fixed(1, 1), rules)?;
    refuse_stones_off_the_board(ruled_size, rules, stones)?;
    let size = covering(ruled_size, stones)?;
    let mut rule_of: Vec<Option<Line<'_>>> = vec![None; size.area()];
    for &Rule { egg, line } in rules {
        if let Some(earlier) = size.cell(egg).and_then(|cell| rule_of[cell.index()].replace(line)) {
            let cause = format!("a second rule for {egg}, which already has one on line {}", earlier.number);
            return Err(line.error(cause, "keep one rule for each egg"));
        }
    }
    let stones = place_stones(size, stones, &rule_of)?;
    let is_known = |cell: &Cell| rule_of[cell.index()].is_some() || stones.contains(*cell);
    let known = |line: Line<'_>, egg: Point| {
        let cell = size.cell(egg).filter(is_known);
        cell.ok_or_else(|| line.error(format!("{egg} is named here but has no rule"), remedy(egg, red)))
    };

    let mut wrong = CellSet::empty(size.area());
    if let Some(line) = red {
        for egg in names(line) {
            wrong.insert(known(line, egg?)?);
        }
    }
    let mut wiring = WiringBuilder::new(size.area(), size.area(), 0).map_err(first.blame())?;
    for (cell, &rule) in rule_of.iter().enumerate() {
        let line = rule.unwrap_or(first);
        match rule {
            Some(_) => {
                for egg in names(line) {
                    wiring.link(known(line, egg?)?.index()).map_err(line.blame())?;
                }
            }
            // A stone is an egg until the puzzle is made.
            None => wiring.link(cell).map_err(line.blame())?,
        }
        wiring.end_button().map_err(line.blame())?;
    }
    if let Some(egg) = size.cells().find(|cell| !is_known(cell)).map(|cell| size.point(cell)) {
        let last = rules.last().map_or(first, |rule| rule.line);
        return Err(last.error(format!("the rules end with no rule for {egg} of the {size} board"), remedy(egg, red)));
    }
    let eggs = Puzzle::new(Layout::Eggs(size), wiring.finish(), wrong).map_err(first.blame())?;
    eggs.with_stones(&stones).map_err(first.blame())
}

/// The least size that holds both `size` and the `named`.
fn covering(mut size: Size, named: &[Rule<'_>]) -> Result<Size, FormatError> {
    for Rule { egg, line } in named {
        size = Size::new(size.width().max(egg.column.saturating_add(1)), size.height().max(egg.row.saturating_add(1)))
            .map_err(|error| line.error(format!("with this egg, {error}"), "correct its name or use fewer eggs"))?;
    }
    Ok(size)
}

/// Stones may lie beyond the eggs, but only in whole rows and columns. Otherwise the furthest is taken for a typo.
fn refuse_stones_off_the_board(eggs: Size, rules: &[Rule<'_>], stones: &[Rule<'_>]) -> Result<(), FormatError> {
    let beyond = || stones.iter().filter(|stone| eggs.cell(stone.egg).is_none());
    let is_filled = covering(eggs, stones).is_ok_and(|size| beyond().count() >= size.area() - eggs.area());
    let overshoot =
        |egg: Point| egg.column.saturating_sub(eggs.width() - 1).max(egg.row.saturating_sub(eggs.height() - 1));
    match beyond().max_by_key(|stone| overshoot(stone.egg)) {
        Some(Rule { egg, line }) if !is_filled && !rules.is_empty() => Err(line.error(
            format!("the stone {egg} is off the {eggs} board that the rules make"),
            "correct its name, or add the rules that are missing (is the file cut short?)",
        )),
        Some(_) | None => Ok(()),
    }
}

fn place_stones(size: Size, stones: &[Rule<'_>], rule_of: &[Option<Line<'_>>]) -> Result<CellSet, FormatError> {
    let mut placed = CellSet::empty(size.area());
    for &Rule { egg, line } in stones {
        let Some(cell) = size.cell(egg) else { continue };
        if placed.contains(cell) {
            return Err(line.error(format!("the stone {egg} is named twice"), "name each stone once"));
        }
        if let Some(rule) = rule_of[cell.index()] {
            let cause = format!("a rule for {egg}, which line {} makes a stone", line.number);
            return Err(rule.error(cause, "remove the rule, since a stone cannot be touched"));
        }
        placed.insert(cell);
    }
    Ok(placed)
}

/// What to do about an egg with no rule. If the line of red eggs begins with it, that line may be meant as its rule.
fn remedy(egg: Point, red: Option<Line<'_>>) -> String {
    if red.and_then(|line| names(line).next()) == Some(Ok(egg)) {
        format!("add a line that starts with {egg} or, if no egg is red, put a blank line first")
    } else {
        format!(
            "if {egg} can be touched, add a line that starts with it; or correct a mistyped name (is the file cut short?)"
        )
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
