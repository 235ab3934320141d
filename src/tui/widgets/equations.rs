//! The part of a matrix under elimination that is around its pivot, with every row and column in view labelled.
//!
//! ```text
//!       ABCDE
//!       00000
//!  (A0) ■·■·· │ 1
//!  *B0  ·■■■· │ 0
//! ```

use ratatui::layout::Rect;

use crate::puzzle::{Button, Cell, Id, Layout};
use crate::solver::textbook::{Reduction, Step};
use crate::tui::canvas::{Canvas, centred, within};
use crate::tui::scene::Highlight;

/// The columns right of the matrix: a rule and the right-hand side, with spaces.
const SIDE: usize = 4;

pub fn draw(canvas: &mut Canvas<'_>, room: Rect, reduction: &Reduction, layout: Layout) {
    let theme = canvas.theme;
    let rows = reduction.rows();
    let columns = reduction.button_count();
    let done = reduction.steps().len();
    let name_length = layout.name(Cell::new(rows.len().max(columns) - 1)).len();
    let labels = name_length + 3;
    let width = usize::from(room.width).saturating_sub(labels + SIDE);
    let pitch = if 2 * columns <= width { 2 } else { 1 };

    let step = reduction.steps().last().filter(|_| !reduction.is_done());
    let pivot_row = match (step, reduction.conclusion()) {
        (Some(Step::Pivot { .. }), _) => Some(reduction.rank() - 1),
        (_, Some(Err(contradiction))) => Some(contradiction),
        _ => None,
    };
    // What is still to be reduced lies below and to the right, so that gets most of the view.
    let view = |focus: usize, room: usize, all: usize| {
        let first = focus.saturating_sub(room / 4).min(all.saturating_sub(room));
        first..all.min(first + room)
    };
    let across = view(done, width / pitch, columns);
    let down =
        view(pivot_row.unwrap_or(reduction.rank()), usize::from(room.height).saturating_sub(name_length), rows.len());
    let area = centred(room, labels + across.len() * pitch + SIDE, name_length + down.len());
    let is_pivot_column = |column: usize| step.is_some() && column + 1 == done;

    for (place, column) in across.clone().enumerate() {
        let look = if is_pivot_column(column) { theme.text.selected } else { theme.text.faint };
        for (row, letter) in format!("{:>name_length$}", layout.name(Button::new(column))).chars().enumerate() {
            canvas.put(area, (labels + place * pitch, row), letter, look);
        }
    }
    for (place, row) in down.enumerate() {
        let line = within(area, 0, name_length + place, usize::MAX, 1);
        let equation = &rows[row];
        let highlight = match step {
            _ if Some(row) == pivot_row => Some(Highlight::Ringed),
            Some(Step::Pivot { cleared, .. }) if cleared.contains(equation.cell) => Some(Highlight::Lit),
            _ => None,
        };
        let [before, after] = highlight.map_or([' '; 2], Highlight::signs);
        let row_look = highlight.map(|highlight| highlight.look(theme));
        let label = format!("{before}{:name_length$}{after}", layout.name(equation.cell));
        canvas.write(line, &label, row_look.unwrap_or(theme.text.faint));
        for (place, column) in across.clone().enumerate() {
            let is_set = equation.buttons.contains(Button::new(column));
            let look = match is_set {
                false if is_pivot_column(column) => theme.text.key,
                false => theme.text.rule,
                true if column < done => theme.text.good,
                true => theme.text.base,
            };
            canvas.put(line, (labels + place * pitch, 0), if is_set { '■' } else { '·' }, row_look.unwrap_or(look));
        }
        let side = within(line, labels + across.len() * pitch, 0, SIDE, 1);
        let rest = canvas.write(side, if across.end < columns { "… " } else { "│ " }, theme.text.rule);
        let (digit, look) = if equation.is_odd { ("1", theme.text.bad) } else { ("0", theme.text.faint) };
        canvas.write(rest, digit, look);
        if Some(row) == pivot_row {
            canvas.rest_caret(line);
        }
    }
}
