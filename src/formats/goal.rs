//! From a goal as it is written to the goal of one puzzle.

use super::error::quoted;
use super::grid::{self, Picture};
use super::header::Header;
use super::lines::{Lines, symbols};
use super::options::NotAGoal;
use super::{Document, Entry, Format, FormatError, ReadOptions, WrittenGoal, dials, marks};
use crate::puzzle::{Goal, Id, Puzzle};

/// Gives every puzzle the goal that `options` have, if any.
pub(super) fn apply(document: &mut Document, options: &ReadOptions) -> Result<(), FormatError> {
    let Some(written) = &options.goal else { return Ok(()) };
    // It is read once, and only if there is a board.
    let mut picture = None;
    for entry in &mut document.entries {
        if entry.puzzle.layout().dials().is_some() {
            entry.puzzle = dials::written_goal(entry.puzzle.clone(), written, entry.line)?;
            continue;
        }
        let goal = match written {
            WrittenGoal::Same => Goal::Same,
            WrittenGoal::Colour(digit) => Goal::All(entry.puzzle.colours().named_by(*digit).into()),
            WrittenGoal::Positions(text) => {
                let cause = format!("--goal {}: there is no such file, and otherwise {NotAGoal}", quoted(text));
                return Err(FormatError::new(entry.line, cause, "give one of those"));
            }
            WrittenGoal::Picture(text) => match &picture {
                Some(picture) => fit(picture, entry)?,
                None => {
                    let (read, notes) = read_picture(text, options).map_err(|error| {
                        let cause = format!("on line {} of the goal, {}", error.line, error.cause);
                        FormatError::new(entry.line, cause, error.remedy)
                    })?;
                    document.notes.extend(notes.first().map(|note| format!("in the goal, {note}")));
                    fit(picture.insert(read), entry)?
                }
            },
        };
        let with_goal = entry.puzzle.clone().with_goal(goal);
        entry.puzzle = with_goal.map_err(|error| FormatError::invalid(entry.line, &error))?;
    }
    Ok(())
}

/// A picture is read as the board is, except that it may have digits where the board has other marks.
fn read_picture(text: &str, options: &ReadOptions) -> Result<(Picture, Vec<String>), FormatError> {
    let mut lines = Lines::new(text);
    let header = Header::take(&mut lines)?;
    let is_in_digits = lines.clone().flat_map(|line| symbols(line.text)).any(|mark| matches!(mark, '0' | '1'));
    let lit = options.lit.filter(|lit| !is_in_digits || lit.is_ascii_digit());
    grid::read_picture(lines, &ReadOptions { lit, format: Some(Format::Grid), ..options.clone() }.or(header.options))
}

fn fit(picture: &Picture, Entry { puzzle, line, .. }: &Entry) -> Result<Goal, FormatError> {
    let misfit = |cause: String| Err(FormatError::new(*line, cause, "give the goal the shape of the board"));
    let layout = puzzle.layout();
    let size = puzzle.written_size();
    if picture.shape.size() != size {
        return misfit(format!("the board is {size}, but the goal is {}", picture.shape.size()));
    }
    if let Some(hole) = picture.shape.holes().iter().find(|&hole| !puzzle.is_hole(hole)) {
        return misfit(format!("the goal has no colour for {}", layout.name(hole)));
    }
    Ok(Goal::picture(&picture.colours))
}

/// The value of a puzzle's `goal:` line.
pub(super) fn write(puzzle: &Puzzle) -> String {
    match puzzle.goal() {
        Goal::All(0) => "off".into(),
        Goal::All(1) if puzzle.is_binary() => "on".into(),
        Goal::All(colour) => colour.to_string(),
        Goal::Same => "same".into(),
        Goal::Each(_) => {
            let colours = puzzle.first_part().targets();
            let text = match puzzle.shape() {
                Some(shape) => marks::write(&shape, marks::Style::default(), |cell| colours[cell.index()] as u8),
                None => colours.iter().map(ToString::to_string).collect(),
            };
            let rows = text.replace(' ', "").trim_end().replace('\n', "/");
            // Without a slash, a row of one cell would be a colour.
            if rows.contains('/') { rows } else { rows + "/" }
        }
    }
}
