//! A grid of eggs, lights or dials, as large as the window allows. One too large for the smallest cells scrolls.

mod floor;
mod tiles;
mod wires;

use ratatui::layout::Rect;

use super::scene::Scene;
use crate::puzzle::Id;
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, centred, scrolled, within};
use floor::{Floor, column_label, row_label};
pub use tiles::paint;

/// How many cells stay in view beyond the cursor while a board scrolls.
const SCROLL_MARGIN: usize = 2;

/// How much of the width of `room` the board would use.
pub fn width(scene: &Scene<'_>, room: Rect) -> usize {
    Floor::new(scene, room).width()
}

pub fn draw(canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
    let mut floor = Floor::new(scene, room);
    scroll(canvas, &mut floor, scene);
    let (width, height) = floor.extent();
    let area = centred(room, floor.width(), height + 2 * floor.border + 1);
    let tiles = within(area, floor.labels + floor.border, floor.border, width, height);
    canvas.tint(tiles, canvas.theme.text.board);
    draw_labels(canvas, area, &floor, scene);

    for place in floor.places().filter(|place| place.index() < scene.puzzle.wiring().cell_count()) {
        let Some(spot) = floor.rectangle(tiles, place) else { continue };
        if floor.geometry.has(place) {
            tiles::tile(scene, canvas.theme, &floor, place).draw(canvas, spot, &floor.silhouette);
        } else if scene.shows_holes {
            tiles::draw_hole(canvas, spot, scene.on_cell(place));
        } else {
            continue;
        }
        canvas.on_click(spot, Action::Point(Spot::Button(place.button())));
    }
    if floor.has_wires {
        wires::draw_all(canvas, tiles, &floor, scene);
    } else if let Some(button) = scene.reaching {
        wires::draw_rays(canvas, tiles, &floor, scene, button);
    }
    if floor.border > 0 && width > 0 && height > 0 {
        draw_border(canvas, within(area, floor.labels, 0, width + 2, height + 2), &floor, scene);
    }
}

/// Moves the view as little as keeps the focus in it.
fn scroll(canvas: &mut Canvas<'_>, floor: &mut Floor, scene: &Scene<'_>) {
    let size = floor.geometry.size();
    let focus = scene.focus.cell();
    let margin = if canvas.view.follows_mouse { 0 } else { SCROLL_MARGIN };
    let (left, bottom) = canvas.view.scroll;
    let left = scrolled(left, floor.halves(focus) / 2, floor.columns.len(), size.width(), margin);
    let bottom = scrolled(bottom, size.point(focus).row, floor.rows.len(), size.height(), margin);
    canvas.view.scroll = (left, bottom);
    floor.columns = left..left + floor.columns.len();
    floor.rows = bottom..bottom + floor.rows.len();
}

fn draw_labels(canvas: &mut Canvas<'_>, area: Rect, floor: &Floor, scene: &Scene<'_>) {
    let text = &canvas.theme.text;
    let look = |is_current| if is_current { text.key } else { text.faint };
    let focus = floor.geometry.size().point(scene.focus.cell());
    // In a honeycomb the letters count along each row, so they belong to no column of the screen.
    for column in floor.columns.clone().filter(|_| !floor.geometry.is_hex()) {
        let left = floor.labels + floor.border + (column - floor.columns.start) * floor.pitch().0;
        let label = column_label(scene, column);
        let spot = within(area, left, floor.extent().1 + 2 * floor.border, floor.tile().0.max(label.len()), 1);
        canvas.write_centred(spot, &label, look(column == focus.column));
    }
    for row in floor.rows.clone() {
        let top = floor.border + (floor.rows.end - 1 - row) * floor.pitch().1 + floor.silhouette.middle().1;
        let spot = within(area, 0, top, floor.labels - 1, 1);
        canvas.write_right(spot, &row_label(scene, row), look(row == focus.row));
    }
}

/// Dots the edges that have more board beyond them, with an arrow towards each highlight that is out of sight.
fn draw_border(canvas: &mut Canvas<'_>, frame: Rect, floor: &Floor, scene: &Scene<'_>) {
    let theme = canvas.theme;
    let size = floor.geometry.size();
    let Floor { columns, rows, .. } = floor;
    let right = floor.extent().0 + 1;
    let bottom = floor.extent().1 + 1;
    for (is_open, edge) in [(rows.end < size.height(), 0), (rows.start > 0, bottom)] {
        (1..right).filter(|_| is_open).for_each(|column| canvas.put(frame, (column, edge), '┄', theme.text.rule));
    }
    for (is_open, edge) in [(columns.start > 0, 0), (columns.end < size.width(), right)] {
        (1..bottom).filter(|_| is_open).for_each(|row| canvas.put(frame, (edge, row), '┆', theme.text.rule));
    }
    for cell in scene.puzzle.wiring().cells() {
        let Some(highlight) = scene.on_cell(cell).iter().next() else { continue };
        let column = floor.halves(cell) / 2;
        let row = size.point(cell).row;
        let across = 2 + (column.clamp(columns.start, columns.end - 1) - columns.start) * floor.pitch().0;
        let down = rows.end - row.clamp(rows.start, rows.end - 1);
        let (spot, arrow) = match () {
            () if row >= rows.end => ((across, 0), '▲'),
            () if row < rows.start => ((across, bottom), '▼'),
            () if column < columns.start => ((0, down), '«'),
            () if column >= columns.end => ((right, down), '»'),
            () => continue,
        };
        canvas.put(frame, spot, arrow, highlight.look(theme));
    }
}
