//! A board, its table of levers and their panel, placed together in the middle of the window.

use ratatui::layout::Rect;

use super::playfield::{extent, puzzle};
use super::{Panel, TableView};
use crate::tui::canvas::{Canvas, Extent, within};

/// The columns that the board and the words keep, however wide the table is. It leaves 18 levers room in 80.
const LEAST_BESIDE: usize = 35;
const MARGIN: usize = 2;
/// The room that the words need, and the widest that they are set.
const TEXT_ROWS: usize = 10;
const WIDEST_TEXT: usize = 52;
/// A narrower window has no board, and its words in a strip of so many rows under the table.
const WITH_BOARD: usize = 64;
const STRIP: usize = 6;

pub fn workbench(canvas: &mut Canvas<'_>, area: Rect, view: &TableView<'_>, panel: &Panel) {
    let Extent { columns: width, rows: height } = Extent::of(area);
    if width < WITH_BOARD {
        let table_rows = height.saturating_sub(STRIP);
        let fit = view.fit(Extent::new(width - 1, table_rows));
        view.draw(canvas, within(area, (width - fit.extent().columns) / 2, 0, width, table_rows), fit);
        return panel.draw_flowing(canvas, within(area, 1, table_rows, width - 2, STRIP));
    }
    let large = view.fit_large(Extent::new(width / 2, height.saturating_sub(TEXT_ROWS + 1)));
    let fit = large.unwrap_or_else(|| view.fit(Extent::new(width - LEAST_BESIDE - MARGIN - 1, height)));
    let table = fit.extent();
    let has_text_under_table = table.rows + 1 + TEXT_ROWS <= height;
    let (side, board_rows) = if has_text_under_table {
        (table.columns.max(LEAST_BESIDE), height)
    } else {
        (table.columns, height.saturating_sub(TEXT_ROWS + 1))
    };
    let room = Extent::new(width - side - MARGIN - 1, board_rows);
    let board = extent(canvas, view.scene, room);
    let wanted_width = if has_text_under_table { board.columns } else { board.columns.max(WIDEST_TEXT) };
    let board_width = wanted_width.min(room.columns);
    let spare = room.columns - board_width;
    let margin = MARGIN + (spare / 4).min(2 * MARGIN);
    let left = (spare + MARGIN - margin) / 2;
    let right = within(area, left + board_width + margin, 0, usize::MAX, height);

    let (text, table_top) = if has_text_under_table {
        let top = height.saturating_sub(board.rows.max(table.rows + 1 + TEXT_ROWS)) / 2;
        let columns = usize::from(right.width).saturating_sub(1).min(side.max(WIDEST_TEXT));
        puzzle(canvas, within(area, left, 0, board_width, height), view.scene);
        (within(right, 0, top + table.rows + 1, columns, usize::MAX), top)
    } else {
        let top = height.saturating_sub(board.rows + 1 + TEXT_ROWS) / 2;
        puzzle(canvas, within(area, left, top, board_width, board.rows), view.scene);
        (within(area, left + 1, top + board.rows + 1, board_width, usize::MAX), (height - table.rows) / 2)
    };
    view.draw(canvas, within(right, 0, table_top, usize::MAX, usize::MAX), fit);
    panel.draw(canvas, text, 0..0);
}
