//! CodeAbbey's "Easter Eggs": 0 or 1 for each egg, 1 being red, or a digit if there are more colours.
//! Then for each egg's number those that it toggles.
//!
//! ```text
//! 0 1 1
//! 0: 0 2
//! 1: 1
//! 2: 1 2
//! ```

use super::error::{Fault, quoted};
use super::format::Syntax;
use super::header::{Header, OwnEgg};
use super::lines::{Line, Lines, is_separator, symbols, tokens};
use super::palette::digit_colour;
use super::{Document, Entry, Format, FormatError, dials, foreign, marks, title};
use crate::puzzle::{Cell, CellSet, Colours, Id, Layout, MAX_CELLS, Puzzle, PuzzleError, Wiring, whole_number};

pub(super) const SYNTAX: Syntax = Syntax { resembles, begins, goes_on: |line| is_rule(line.text), read };

/// With a comma, as in `2:1,5`, a rule could be a tiny Flip ID, and is only known by the lines above it.
fn resembles(text: &str) -> bool {
    is_rule(text) && !text.contains(',')
}

fn begins(text: &str, below: Option<Line<'_>>) -> bool {
    let is_above_rule = below.is_some_and(|below| is_rule(below.text));
    resembles(text) || (is_above_rule && !text.contains(':') && !title::has_word(text))
}

/// Whether a line has a number, a colon, and then mostly numbers.
pub(super) fn is_rule(text: &str) -> bool {
    title::head(text).split_once(':').is_some_and(|(egg, others)| {
        let (numbers, all) = title::tally(others, |token| whole_number(token).is_some());
        whole_number(egg.trim_matches(is_separator)).is_some() && 2 * numbers >= all
    })
}

fn read(mut lines: Lines<'_>, header: &Header<'_>) -> Result<Document, FormatError> {
    let colours = header.options.colours;
    let title = title::take(&mut lines, |text| marks::resembles(text) || is_rule(text));
    let first = lines.require()?;
    let start = start(first, colours)?;
    let eggs = start.len();

    let mut rules: Vec<Option<(usize, Vec<Cell>)>> = vec![None; eggs];
    let mut last = first;
    for line in lines {
        let malformed =
            || line.error("this is not a rule", "write an egg's number, a colon and what it toggles: 2: 1 2 5");
        let (egg, others) = line.text.split_once(':').ok_or_else(malformed)?;
        let egg = number(line, egg.trim_matches(is_separator), eggs)?;
        let toggled = tokens(others).map(|token| number(line, token, eggs));
        if let Some((earlier, _)) = rules[egg.index()].replace((line.number, toggled.collect::<Result<_, _>>()?)) {
            let cause = format!("a second rule for egg {}, which already has one on line {earlier}", egg.index());
            return Err(line.error(cause, "keep one rule for each egg"));
        }
        last = line;
    }
    if let Some(egg) = rules.iter().position(Option::is_none) {
        let cause = format!("the rules end with no rule for egg {egg} of the {eggs} on line {}", first.number);
        let remedy = format!("if it can be touched, add a line that starts with \"{egg}:\" (is the file cut short?)");
        return Err(last.error(cause, remedy));
    }
    let top = rules.iter().flatten().map(|&(line, _)| line).min().unwrap_or(first.number);
    let mut lists: Vec<Vec<Cell>> = rules.into_iter().flatten().map(|(_, cells)| cells).collect();
    settle_own_eggs(&mut lists, header.own_egg, top)?;
    let wiring = Wiring::listed(eggs, lists, colours.unwrap_or_default()).map_err(first.blame())?;
    let puzzle = Puzzle::new(Layout::Numbered, wiring, CellSet::empty(eggs)).map_err(first.blame())?;
    let puzzle = puzzle.with_colours(colours.unwrap_or_default(), &start).map_err(first.blame())?;
    Ok(Document::new(Format::Numbered, vec![Entry::new(puzzle.with_title(title), first.number)]))
}

/// A rule means what it lists. But if none lists its own egg, the author may have taken that for granted.
fn settle_own_eggs(lists: &mut [Vec<Cell>], own_egg: Option<OwnEgg>, line: usize) -> Result<(), FormatError> {
    let has_own = |(egg, list): (usize, &Vec<Cell>)| list.contains(&Cell::new(egg));
    match own_egg {
        Some(OwnEgg::Implied) => {
            for (egg, list) in lists.iter_mut().enumerate() {
                if !has_own((egg, list)) {
                    list.push(Cell::new(egg));
                }
            }
        }
        None if !lists.iter().enumerate().any(has_own) => {
            let cause = "no rule lists its own egg, so a touch may toggle that egg as well, or only the eggs listed";
            let remedy = "put \"self: yes\" above the puzzle for the first, or \"self: no\" for the second";
            return Err(FormatError::new(line, cause, remedy));
        }
        Some(OwnEgg::AsListed) | None => {}
    }
    Ok(())
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let wiring = puzzle.wiring();
    let colours: Vec<_> = wiring.cells().map(|egg| puzzle.first_part().start(egg).to_string()).collect();
    let rule = |egg| format!("{}: {}\n", Id::index(egg), puzzle.layout().names(wiring.list_of(egg)));
    let has_own_egg = wiring.buttons().any(|egg| wiring.links(egg, egg.cell()));
    let header = if has_own_egg { "" } else { "self: no\n" };
    header.to_owned() + &colours.join(" ") + "\n" + &wiring.buttons().map(rule).collect::<String>()
}

fn start(line: Line<'_>, colours: Option<Colours>) -> Result<Vec<u8>, FormatError> {
    if marks::width(&line) > MAX_CELLS {
        return Err(line.blame()(PuzzleError::TooManyCells));
    }
    foreign::refuse_long_number(line, colours)?;
    let colour = |mark: char| {
        let colour = match colours {
            Some(colours) => digit_colour(mark, colours),
            None => mark.to_digit(2).map(|digit| digit as u8),
        };
        let remedy = "begin with a line of 0 for each white egg and 1 for each red one";
        colour.ok_or_else(|| line.error(format!("'{mark}' is not a colour"), remedy).of(Fault::Marks))
    };
    let has_ten = colours == Some(Colours::MOST) && marks::is_spaced(&line);
    let digits = tokens(line.text).flat_map(|token| symbols(if has_ten && token == "10" { "0" } else { token }));
    digits.map(colour).collect()
}

fn number(line: Line<'_>, token: &str, eggs: usize) -> Result<Cell, FormatError> {
    let remedy = || format!("use the numbers 0 to {}, one for each colour on the first line", eggs - 1);
    match whole_number(token) {
        Some(egg) if egg < eggs => Ok(Cell::new(egg)),
        Some(_) => Err(line.error(format!("egg {} is out of range", quoted(token)), remedy())),
        None if token.contains(['+', '-']) => {
            Err(line.error(format!("{} has a sign, which no egg's number has", quoted(token)), dials::AS_DIALS))
        }
        None => Err(line.error(format!("{} is not the number of an egg", quoted(token)), remedy())),
    }
}
