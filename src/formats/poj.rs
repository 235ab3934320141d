//! POJ 1222, "Extended Lights Out": a count, then five rows of six 0/1 for each board.

use super::boards::{self, Board};
use super::error::{admit_another, quoted};
use super::lines::{Line, Lines, is_separator};
use super::{Document, Format, FormatError, Reading, grid, marks};
use crate::puzzle::text::counted;
use crate::puzzle::{Size, whole_number};

const BOARD: Size = Size::fixed(6, 5);

/// Whether a text of marks is a count above rows of six. A 6 above six such rows is a grid under its size.
pub(super) fn resembles(mut lines: Lines<'_>) -> bool {
    marks::take_title(&mut lines);
    let Some(first) = lines.next().filter(|line| !line.is_row) else { return false };
    if lines.peek().is_some_and(|second| boards::heads_a_board(second, lines.clone().nth(1))) {
        return false;
    }
    let is_row = |line: &Line<'_>| marks::width(line) == BOARD.width();
    let sample = lines.clone().take(BOARD.height());
    let has_rows = 2 * sample.clone().filter(is_row).count() > sample.count();
    // Something like 01101 or 110100 above packed rows is a row itself, whole or ragged.
    let could_be_row =
        marks::width(&first) + 1 >= BOARD.width() && lines.peek().is_some_and(|row| !marks::is_spaced(&row));
    match count(first) {
        Some(6) if lines.take(7).take_while(is_row).count() == 6 => false,
        Some(_) => has_rows && !could_be_row && !(is_row(&first) && marks::has_digits_below(2, first)),
        None => false,
    }
}

/// A note for a grid that begins with `lines`, has this size, and could also be a POJ file cut short.
pub(super) fn doubt(mut lines: Lines<'_>, size: Size) -> Option<String> {
    marks::take_title(&mut lines);
    let top = lines.next()?;
    let boards = count(top).filter(|&boards| boards == BOARD.width() && size == Size::fixed(boards, boards))?;
    let line = top.number;
    let note = format!(
        "line {line}: read as the size of one {size} grid; if it counts {boards} POJ boards, the file is cut short"
    );
    (marks::width(&top) == 1).then_some(note)
}

pub(super) fn read(mut lines: Lines<'_>, reading: &Reading) -> Result<Document, FormatError> {
    let title = marks::take_title(&mut lines);
    let first = lines.require()?;
    let promised = count(first).filter(|&boards| boards > 0).ok_or_else(|| {
        first.error(format!("{} is not a count of boards", quoted(first.text)), "begin with the number of boards")
    })?;
    let promise = format!("the count on line {} promises {}", first.number, counted(promised, "board"));

    let mut boards: Vec<Board<'_>> = Vec::new();
    let mut last = first;
    while boards.len() < promised {
        admit_another(boards.len(), last.number)?;
        let rows: Vec<Line<'_>> = lines.by_ref().take(BOARD.height()).collect();
        if let Some(row) = rows.iter().find(|row| marks::width(row) != BOARD.width()) {
            return Err(marks::ragged(row, BOARD.width(), "a POJ row"));
        }
        last = rows.last().copied().unwrap_or(last);
        if rows.len() < BOARD.height() {
            let whole = counted(boards.len(), "whole board");
            let extra = counted(rows.len(), "more row");
            let remedy = "add the missing rows or correct the count (for one grid, write its size as WxH)";
            return Err(last.error(format!("the file ends after {whole} and {extra}, but {promise}"), remedy));
        }
        boards.push(Board { title, size: BOARD, rows, size_line: None });
    }
    match lines.next() {
        Some(extra) => {
            Err(extra.error(format!("the file goes on, but {promise}"), "correct the count or remove the rest"))
        }
        None => {
            let mut document = grid::wire(Format::Poj, &boards, reading)?;
            document.style.is_spaced = true;
            Ok(document)
        }
    }
}

fn count(line: Line<'_>) -> Option<usize> {
    whole_number(line.text.trim_matches(is_separator))
}
