//! The answer to one board: names, or a count for each cell in the shape of the board.

use super::{Claim, Given};
use crate::formats::error::quoted;
use crate::formats::lines::{Line, Lines, is_space, symbols, tokens};
use crate::formats::marks::spelled_out;
use crate::formats::palette::Palette;
use crate::formats::{FormatError, ReadOptions, marks, title};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Cell, Colours, Id, Layout, Part, Presses, Puzzle, Shape, Size, whole_number};

const BRACKETS: [char; 7] = ['[', ']', '(', ')', '{', '}', '\''];

/// A line of an answer without the numbers of a numbered list, or the brackets and quotes that other programs print.
pub(super) fn plain(line: &str) -> String {
    let is_item_number = |token: &str| token.strip_suffix(['.', ')']).and_then(whole_number).is_some();
    let unbracketed = |text: &str| text.replace(BRACKETS, " ");
    let cells: Option<Vec<String>> = tokens(&unbracketed(line)).map(|token| Some(spelled_out(token)?.into())).collect();
    if let Some(cells) = cells.filter(|cells| cells.len() > 1) {
        return cells.join(" ");
    }
    let mut words: Vec<&str> = line.split(is_space).filter(|word| !word.is_empty()).collect();
    // The last word is no item's number, but may end a sentence.
    let last = words.pop().unwrap_or_default();
    if !words.first().is_some_and(|first| is_item_number(first)) {
        return unbracketed(line);
    }
    words.retain(|word| !is_item_number(word));
    words.push(last);
    unbracketed(&words.join(" "))
}

/// Reads the answer to one board: a grid of presses, or names on one line. An only board's names may fill many lines.
pub(super) fn read_claim(lines: &mut Lines<'_>, puzzle: &Puzzle, is_only: bool) -> Result<Claim<Given>, FormatError> {
    let in_words = |text: &str| Claim::in_words(unlabelled(text));
    let tally = |text: &str| title::tally(unlabelled(text), |name| puzzle.button_named(unpunctuated(name)).is_some());
    let solved = |presses: Presses| Claim::Solved(presses.into());
    let heading = lines.peek();
    title::take(lines, |text| {
        // A line with a name in it is never dropped, but a bare number may belong to a heading like "9 touches:".
        let (names, all) = tally(text);
        let is_heading = *puzzle.layout() == Layout::Numbered && 2 * names <= all && text.ends_with(':');
        in_words(text).is_some() || (names > 0 && !is_heading) || resembles_row(text)
    });
    let buttons = puzzle.wiring().button_count();
    let mut presses = Presses::none(buttons);
    let Some(first) = lines.peek() else {
        return match heading {
            Some(line) if !line.text.ends_with(':') => Err(no_button(puzzle, line.text, line.number)),
            _ => Ok(if is_only { solved(presses) } else { Claim::NoAnswer }),
        };
    };
    if let Some(claim) = in_words(first.text) {
        lines.next();
        return Ok(claim);
    }
    match puzzle.shape() {
        Some(shape) if tally(first.text).0 == 0 && resembles_row(first.text) => {
            return read_grid(lines, first, puzzle, &shape).map(solved);
        }
        None if is_row_of_counts(first, puzzle) => {
            return read_grid(lines, first, puzzle, &Shape::rectangle(Size::fixed(buttons, 1))).map(solved);
        }
        Some(_) | None => {}
    }
    for line in lines.by_ref().take(if is_only { usize::MAX } else { 1 }) {
        for name in tokens(unlabelled(line.text)).map(unpunctuated).filter(|&name| name != "and") {
            press(&mut presses, puzzle, name, 1, line.number)?;
        }
    }
    Ok(solved(presses))
}

fn resembles_row(text: &str) -> bool {
    marks::resembles(text) || !title::head(text).contains(char::is_alphabetic)
}

/// Whether a line has a count for each of some numbered eggs, rather than their numbers.
fn is_row_of_counts(line: Line<'_>, puzzle: &Puzzle) -> bool {
    let buttons = puzzle.wiring().button_count();
    if marks::width(&line) != buttons || !marks::has_digits_below(puzzle.colours().count(), line) {
        return false;
    }
    if puzzle.is_binary() {
        // Nobody names the eggs 0 and 1 over and over.
        return buttons > 2;
    }
    // With more colours it could be either, and so it is the numbers only if they solve the puzzle.
    let mut presses = Presses::none(buttons);
    let is_numbers = tokens(line.text).all(|name| press(&mut presses, puzzle, name, 1, line.number).is_ok());
    let counts: Vec<u64> = symbols(line.text).filter_map(|digit| digit.to_digit(10)).map(u64::from).collect();
    let solves = |presses: &Presses| puzzle.unmet(Part::Toggles, presses).is_empty();
    solves(&counts.into()) || !(is_numbers && solves(&presses))
}

fn read_grid(lines: &mut Lines<'_>, first: Line<'_>, puzzle: &Puzzle, shape: &Shape) -> Result<Presses, FormatError> {
    const REMEDY: &str = "write how often to press each cell, 0 if not at all";
    let size = shape.size();
    let places = |row: usize| (row * size.width()..).take(shape.row_length(row)).map(Cell::new);
    let mut rows: Vec<Vec<Cell>> = (0..size.height()).rev().map(|row| places(row).collect()).collect();
    let cells_of = |places: &[Cell]| places.iter().copied().filter(|&place| !puzzle.is_hole(place)).collect::<Vec<_>>();
    let marks_of =
        |line: &Line<'_>| symbols(line.text).filter(|&mark| mark != '/').take(size.area() + 1).collect::<Vec<_>>();
    let all = rows.concat();
    if marks_of(&first).len() > size.width() && [all.len(), cells_of(&all).len()].contains(&marks_of(&first).len()) {
        rows = vec![all];
    }
    let lines: Vec<Line<'_>> = lines.take(rows.len()).collect();
    let mut written: Vec<(Cell, char, Line<'_>)> = Vec::new();
    for (places, &line) in rows.iter().zip(&lines) {
        let marks = marks_of(&line);
        // Holes may be marked or left blank.
        let places = if marks.len() == places.len() { places.clone() } else { cells_of(places) };
        if marks.len() != places.len() {
            return Err(marks::ragged(&line, places.len(), "a row of the puzzle"));
        }
        for (place, mark) in places.into_iter().zip(marks) {
            if !puzzle.is_hole(place) {
                written.push((place, mark, line));
            } else if matches!(mark, '1'..='9') {
                return Err(no_button(puzzle, &puzzle.layout().name(place), line.number));
            }
        }
    }
    if lines.len() < rows.len() {
        let cause = format!("the answer has {}, but the puzzle has {}", counted(lines.len(), "row"), rows.len());
        return Err(first.error(cause, REMEDY));
    }

    let marks: String = written.iter().map(|&(_, mark, _)| mark).collect();
    // Any digit is a count, whatever the number of colours.
    let options = ReadOptions { colours: (!puzzle.is_binary()).then_some(Colours::MOST), ..ReadOptions::default() };
    let palette = Palette::infer([(first.number, symbols(&marks))].into_iter(), &options)
        .map_err(|_| first.error("it is not clear which cells are pressed", REMEDY))?;
    let mut presses = Presses::none(size.area());
    for (cell, mark, line) in written {
        presses[cell.button()] = palette.colour(mark).unwrap_or(0).into();
        if presses[cell.button()] > 0 {
            refuse_stone(puzzle, cell.button(), line.number)?;
        }
    }
    Ok(presses)
}

/// Adds `count` presses of the button that `line` names.
pub(super) fn press(
    presses: &mut Presses,
    puzzle: &Puzzle,
    name: &str,
    count: u64,
    line: usize,
) -> Result<(), FormatError> {
    let button = puzzle.button_named(name).ok_or_else(|| no_button(puzzle, name, line))?;
    if count > 0 {
        refuse_stone(puzzle, button, line)?;
    }
    presses[button] = presses[button].saturating_add(count);
    Ok(())
}

fn refuse_stone(puzzle: &Puzzle, button: Button, line: usize) -> Result<(), FormatError> {
    if !puzzle.is_stone(button.cell()) {
        return Ok(());
    }
    let cause = format!("{} is a stone, which cannot be touched", puzzle.layout().name(button));
    Err(FormatError::new(line, cause, "touch only eggs"))
}

/// A line without a label like `answer:` in front.
pub(super) fn unlabelled(text: &str) -> &str {
    text.split_once(':').filter(|(label, _)| title::has_word(label)).map_or(text, |(_, rest)| rest)
}

/// A name without the full stop that ends a sentence.
fn unpunctuated(name: &str) -> &str {
    name.strip_suffix('.').unwrap_or(name)
}

fn no_button(puzzle: &Puzzle, name: &str, line: usize) -> FormatError {
    let name_of = |index| puzzle.layout().name(Button::new(index));
    let remedy = match puzzle.wiring().button_count().checked_sub(1) {
        Some(last) => format!("use names from {} to {}", name_of(0), name_of(last)),
        None => "leave it out, as this machine has no buttons".into(),
    };
    FormatError::new(line, format!("{} is nothing to press in this puzzle", quoted(name)), remedy)
}
