//! A grid of eggs or lights, as large as the window allows. One too large for the smallest cells scrolls.
//!
//! This file chooses the painter, and draws what both leave as text.

pub mod characters;
mod pixels;
mod placement;

use ratatui::layout::Rect;

use crate::genre::Widget;
use crate::puzzle::Cell;
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, centred, row_of, scrolled, within};
use crate::tui::pixels::{Outline, Subject};
use crate::tui::scene::{Detail, Highlight, Piece, Scene, Touch};
use characters::CharacterPainter;
use pixels::PixelPainter;
use placement::{Placement, column_label, row_label};

/// How many cells stay in view beyond the cursor while a board scrolls.
const SCROLL_MARGIN: usize = 2;

/// A board that has been fitted to a room.
pub struct Board {
    placement: Placement,
    painter: Painter,
}

enum Painter {
    Characters(CharacterPainter),
    Pixels(PixelPainter),
}

impl Board {
    /// In pixels if the canvas has them and the cells would not be too small.
    pub fn fit(canvas: &Canvas<'_>, scene: &Scene<'_>, room: Extent) -> Self {
        let outline = outline(scene);
        if let Some((painter, placement)) = PixelPainter::fit(canvas, scene, outline, room) {
            return Self { placement, painter: Painter::Pixels(painter) };
        }
        let (painter, placement) = CharacterPainter::fit(scene, outline, room);
        Self { placement, painter: Painter::Characters(painter) }
    }

    pub fn extent(&self) -> Extent {
        self.placement.extent()
    }

    /// The rows that each cell has.
    pub fn cell_height(&self) -> usize {
        self.placement.spacing.tile.rows
    }

    /// Draws it in the middle of `room`.
    pub fn draw(mut self, canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
        scroll(canvas, &mut self.placement, scene);
        let placement = &self.placement;
        let area = centred(room, self.extent().columns, self.extent().rows);
        let tiles = placement.tiles_within(area);
        draw_labels(canvas, area, placement, &self.painter, scene);
        match &self.painter {
            Painter::Characters(painter) => painter.draw(canvas, tiles, placement, scene),
            Painter::Pixels(painter) => painter.draw(canvas, tiles, placement, scene),
        }
        for (place, tile) in placement.places(scene, tiles) {
            canvas.on_click(tile, Action::Point(Spot::Button(place.button())));
            if scene.on_cell(place).has(Highlight::Cursor) {
                canvas.rest_caret(within(tile, 0, usize::from(tile.height) / 2, 1, 1));
            }
        }
        if placement.scrolls && !tiles.is_empty() {
            let Extent { columns, rows } = placement.tiles();
            let frame = within(area, placement.labels, placement.heading(), columns + 2, rows + 2);
            draw_border(canvas, frame, placement, scene);
        }
    }
}

fn outline(scene: &Scene<'_>) -> Outline {
    match scene.genre.widget {
        _ if scene.puzzle.geometry().is_hex() => Outline::Hexagon,
        Widget::Eggs => Outline::Egg,
        Widget::Colours | Widget::Dials => Outline::Disc,
        Widget::Lights | Widget::Lamps | Widget::Gauges => Outline::Square,
    }
}

/// Draws a picture of one cell's colour apart from its board, and says whether the canvas has pixels for that.
pub fn draw_sample(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, cell: Cell) -> bool {
    let Piece { coat, pose, touch, .. } = scene.piece(cell, Detail::WithoutArms);
    let touch = if touch.is_reached() { Touch::Reached } else { Touch::Apart };
    canvas.fill_with_pixels(area, &[Subject::Body(outline(scene), Piece { pose, touch, ..Piece::plain(coat) })]);
    canvas.pixels().is_some()
}

/// Moves the view as little as keeps the focus in it.
fn scroll(canvas: &mut Canvas<'_>, placement: &mut Placement, scene: &Scene<'_>) {
    let size = placement.geometry.size();
    let focus = scene.focus.cell();
    let margin = if canvas.view.follows_mouse { 0 } else { SCROLL_MARGIN };
    let (left, bottom) = canvas.view.scroll;
    let left = scrolled(left, placement.halves(focus) / 2, placement.columns.len(), size.width(), margin);
    let bottom = scrolled(bottom, size.point(focus).row, placement.rows.len(), size.height(), margin);
    canvas.view.scroll = (left, bottom);
    placement.columns = left..left + placement.columns.len();
    placement.rows = bottom..bottom + placement.rows.len();
}

fn draw_labels(canvas: &mut Canvas<'_>, area: Rect, placement: &Placement, painter: &Painter, scene: &Scene<'_>) {
    let theme = canvas.theme;
    let has_cursor = scene.on_cell(scene.focus.cell()).has(Highlight::Cursor);
    let look = |is_current| if is_current && has_cursor { theme.text.touch } else { theme.text.faint };
    let size = placement.geometry.size();
    let focus = size.point(scene.focus.cell());
    let tile = placement.spacing.tile;
    let first_column = placement.labels + usize::from(placement.scrolls);
    // In a honeycomb the letters count along each row, so they belong to no column of the screen.
    if !placement.geometry.is_hex() {
        for (place, column) in placement.columns.clone().enumerate() {
            let label = column_label(scene, column);
            let left = first_column + place * placement.pitch().columns;
            let spot = within(area, left, 0, tile.columns.max(label.len()), 1);
            canvas.write_centred(spot, &label, look(column == focus.column));
        }
    }
    let label_width = row_label(scene, size.height() - 1).len();
    for (place, row) in placement.rows.clone().rev().enumerate() {
        let top = placement.heading() + placement.spacing.border + place * placement.pitch().rows;
        let spot = within(area, 1, top, label_width, tile.rows);
        let label = row_label(scene, row);
        match (painter, label.parse()) {
            (Painter::Pixels(painter), Ok(number)) if tile.rows.is_multiple_of(2) && !spot.is_empty() => {
                painter.draw_row_number(canvas, spot, number, has_cursor && row == focus.row);
            }
            _ => canvas.write_right(row_of(spot, tile.rows / 2), &label, look(row == focus.row)),
        }
    }
}

/// Dots the edges that have more board beyond them, with an arrow towards each highlight that is out of sight.
fn draw_border(canvas: &mut Canvas<'_>, frame: Rect, placement: &Placement, scene: &Scene<'_>) {
    let theme = canvas.theme;
    let size = placement.geometry.size();
    let Placement { columns, rows, .. } = placement;
    let right = placement.tiles().columns + 1;
    let bottom = placement.tiles().rows + 1;
    for (is_open, edge) in [(rows.end < size.height(), 0), (rows.start > 0, bottom)] {
        if is_open {
            for column in 1..right {
                canvas.put(frame, (column, edge), '┄', theme.text.rule);
            }
        }
    }
    for (is_open, edge) in [(columns.start > 0, 0), (columns.end < size.width(), right)] {
        if is_open {
            for row in 1..bottom {
                canvas.put(frame, (edge, row), '┆', theme.text.rule);
            }
        }
    }
    for cell in scene.puzzle.wiring().cells() {
        let in_answer = scene.answer(cell.button()).map(|_| Highlight::Reach);
        let Some(highlight) = scene.on_cell(cell).iter().next().or(in_answer) else { continue };
        let column = placement.halves(cell) / 2;
        let row = size.point(cell).row;
        let across = 2 + (column.clamp(columns.start, columns.end - 1) - columns.start) * placement.pitch().columns;
        let down = rows.end - row.clamp(rows.start, rows.end - 1);
        let (spot, arrow) = if row >= rows.end {
            ((across, 0), '▲')
        } else if row < rows.start {
            ((across, bottom), '▼')
        } else if column < columns.start {
            ((0, down), '«')
        } else if column >= columns.end {
            ((right, down), '»')
        } else {
            continue;
        };
        canvas.put(frame, spot, arrow, highlight.look(theme).lettering());
    }
}
