//! From a goal as it is written to the goal of one puzzle.

use super::grid::{self, Picture};
use super::header::Header;
use super::lines::{Lines, symbols};
use super::{Entry, FormatError, Reading, WrittenGoal, marks};
use crate::puzzle::{Goal, Id, Puzzle, Size};

/// Gives every puzzle the goal that `reading` has, if any, and returns a note on how that was read.
pub(super) fn apply(entries: &mut [Entry], reading: &Reading) -> Result<Option<String>, FormatError> {
    let (Some(written), Some(first)) = (&reading.goal, entries.first()) else { return Ok(None) };
    let mut picture = None;
    let mut note = None;
    if let WrittenGoal::Picture(text) = written {
        let (read, remark) = read_picture(text, reading).map_err(|error| {
            FormatError::new(first.line, format!("on line {} of the goal, {}", error.line, error.cause), error.remedy)
        })?;
        picture = Some(read);
        note = remark.map(|remark| format!("in the goal, {remark}"));
    }
    for Entry { puzzle, line, .. } in entries {
        let goal = match (written, &picture) {
            (_, Some(picture)) => fit(picture, puzzle, *line)?,
            (&WrittenGoal::Colour(colour), _) => Goal::Colour(puzzle.colours().named_by(colour)),
            (WrittenGoal::Same | WrittenGoal::Picture(_), None) => Goal::Same,
        };
        *puzzle = puzzle.clone().with_goal(goal).map_err(|error| FormatError::invalid(*line, &error))?;
    }
    Ok(note)
}

/// A picture is read as the board is, except that it may have digits where the board has other marks.
fn read_picture(text: &str, reading: &Reading) -> Result<(Picture, Option<String>), FormatError> {
    let mut lines = Lines::new(text);
    let header = Header::take(&mut lines, marks::resembles_row)?;
    let is_in_digits = lines.clone().flat_map(|line| symbols(line.text)).any(|mark| matches!(mark, '0' | '1'));
    let lit = reading.lit.filter(|lit| !is_in_digits || lit.is_ascii_digit());
    let reading = Reading { lit, format: Some(super::Format::Grid), ..reading.clone() }.or(header.reading);
    let (picture, notes) = grid::read_picture(lines, &reading)?;
    Ok((picture, notes.into_iter().next()))
}

fn fit(picture: &Picture, puzzle: &Puzzle, line: usize) -> Result<Goal, FormatError> {
    const REMEDY: &str = "give the goal the shape of the board";
    let layout = puzzle.layout();
    let size = layout.size().unwrap_or(Size::fixed(puzzle.wiring().cell_count(), 1));
    if picture.shape.size() != size {
        return Err(FormatError::new(
            line,
            format!("the board is {size}, but the goal is {}", picture.shape.size()),
            REMEDY,
        ));
    }
    match picture.shape.holes().iter().find(|&hole| !puzzle.is_hole(hole)) {
        Some(hole) => Err(FormatError::new(line, format!("the goal has no colour for {}", layout.name(hole)), REMEDY)),
        None => Ok(Goal::Picture(picture.colours.clone().into())),
    }
}

/// The value of the `goal:` line for a puzzle, unless its goal is the usual one.
pub(super) fn write(puzzle: &Puzzle) -> Option<String> {
    match puzzle.goal() {
        Goal::Colour(0) => None,
        Goal::Colour(1) if puzzle.colours().count() == 2 => Some("on".into()),
        Goal::Colour(colour) => Some(colour.to_string()),
        Goal::Same => Some("same".into()),
        Goal::Picture(colours) => {
            let rows: Vec<String> = match puzzle.shape() {
                Some(shape) => {
                    let text = marks::write(&shape, marks::Style::default(), |cell| colours[cell.index()]);
                    text.lines().map(|row| row.replace(' ', "")).collect()
                }
                None => vec![colours.iter().map(u8::to_string).collect()],
            };
            // Without a slash, a row of one cell would be a colour.
            Some(rows.join("/") + if rows.len() == 1 { "/" } else { "" })
        }
    }
}
