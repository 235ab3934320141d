//! A grid of eggs or lights, as large as the window allows. One too large for the smallest sprites scrolls.

use std::ops::Range;

use ratatui::layout::Rect;

use super::scene::{Mark, Scene};
use super::tile::Tile;
use crate::puzzle::{Cell, Id, Layout, Point, Size};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, centred, part, scrolled};
use crate::tui::sprites::{Sprite, SpriteSet};

/// How many cells stay in view beyond the cursor while a board scrolls.
const SCROLL_MARGIN: usize = 2;

/// How a board is laid out in a room.
struct Geometry {
    sprite: &'static Sprite,
    /// From one tile to the next, across.
    pitch: usize,
    /// The width of the row labels.
    labels: usize,
    /// How many columns and rows are shown.
    shown: (usize, usize),
    /// 1 if the board scrolls, and so needs a border to point at what is out of sight.
    border: usize,
}

impl Geometry {
    fn new(scene: &Scene<'_>, set: SpriteSet, room: Rect) -> Self {
        let (size, layout) = (scene.puzzle.arrangement(), scene.puzzle.layout());
        let labels = row_label(layout, size, size.height() - 1).len() + 1;
        let (width, height) =
            (usize::from(room.width).saturating_sub(labels), usize::from(room.height).saturating_sub(1));
        let sprites = set.sprites(layout.has_eggs());
        let fits =
            |sprite: &&Sprite| sprite.width() * size.width() <= width && sprite.height() * size.height() <= height;
        if let Some(sprite) = sprites.iter().rfind(fits) {
            let pitch = (width / size.width()).min(sprite.width() + usize::from(sprite.height() > 2) * 2);
            return Self { sprite, pitch, labels, shown: (size.width(), size.height()), border: 0 };
        }
        let sprite = &sprites[0];
        let pitch = sprite.width().max(column_label(layout, size.width() - 1).len() + 1);
        let shown = (size.width().min(width.saturating_sub(2) / pitch), size.height().min(height.saturating_sub(2)));
        Self { sprite, pitch, labels, shown, border: 1 }
    }

    /// The size of the tiles together.
    fn extent(&self) -> (usize, usize) {
        (self.shown.0 * self.pitch, self.shown.1 * self.sprite.height())
    }

    fn width(&self) -> usize {
        self.labels + self.extent().0 + 2 * self.border
    }
}

/// How much of the width of `room` the board would use.
pub fn width(scene: &Scene<'_>, set: SpriteSet, room: Rect) -> usize {
    Geometry::new(scene, set, room).width()
}

pub fn draw(canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
    let (size, layout, text) = (scene.puzzle.arrangement(), scene.puzzle.layout(), &canvas.theme.text);
    let geometry = Geometry::new(scene, canvas.theme.sprites, room);
    let Geometry { sprite, pitch, labels, shown, border } = geometry;
    let (width, height) = geometry.extent();
    let area = centred(room, geometry.width(), height + 2 * border + 1);
    let tiles = part(area, labels + border, border, width, height);

    let focus = size.point(scene.focus.cell());
    let margin = if canvas.view.follows_mouse { 0 } else { SCROLL_MARGIN };
    let (left, bottom) = canvas.view.scroll;
    let left = scrolled(left, focus.column, shown.0, size.width(), margin);
    let bottom = scrolled(bottom, focus.row, shown.1, size.height(), margin);
    canvas.view.scroll = (left, bottom);
    let (columns, rows) = (left..left + shown.0, bottom..bottom + shown.1);

    canvas.tint(tiles, text.board);
    let label_look = |is_current| if is_current { text.key } else { text.faint };
    for column in columns.clone() {
        let label = column_label(layout, column);
        let spot = part(area, labels + border + (column - left) * pitch, height + 2 * border, pitch, 1);
        canvas.write_centred(spot, &label, label_look(column == focus.column));
    }
    for row in rows.clone() {
        let top = (rows.end - 1 - row) * sprite.height();
        let spot = part(area, 0, border + top + sprite.height() / 2, labels, 1);
        let label = format!("{}{}", row_label(layout, size, row), if labels > 2 || area.x > room.x { " " } else { "" });
        canvas.write_right(spot, &label, label_look(row == focus.row));
        for column in columns.clone() {
            let cell =
                size.cell(Point { column, row }).filter(|cell| cell.index() < scene.puzzle.wiring().cell_count());
            let Some(cell) = cell else { continue };
            let spot = part(tiles, (column - left) * pitch, top, pitch, sprite.height());
            tile(canvas, scene, cell).draw(canvas, centred(spot, sprite.width(), sprite.height()), sprite);
            canvas.on_click(spot, Action::Point(Target::Button(cell.button())));
        }
    }
    if border > 0 && shown.0 > 0 && shown.1 > 0 {
        draw_border(canvas, part(area, labels, 0, width + 2, height + 2), scene, pitch, (columns, rows));
    }
}

fn tile(canvas: &Canvas<'_>, scene: &Scene<'_>, cell: Cell) -> Tile {
    let (position, paints, has_eggs) = (scene.position, &canvas.theme.paints, scene.puzzle.layout().has_eggs());
    let is_wrong = position.unmet().contains(cell);
    let paint = match (has_eggs, is_wrong) {
        (true, true) => paints.red,
        (true, false) => paints.white,
        (false, true) => paints.lit,
        (false, false) => paints.unlit,
    };
    let decision = match position.decided().contains(cell.button()) {
        true if position.is_touched(cell.button()) => Some('✓'),
        true => Some('×'),
        false => None,
    };
    let count = if scene.shows_counts { position.undecided_togglers(scene.puzzle, cell).take(10).count() } else { 0 };
    Tile {
        is_wrong,
        paint: if decision.is_some() && !position.is_solved() { paint.once_decided() } else { paint },
        marks: scene.on_cell(cell),
        decision,
        // Lights are all wired alike, so only the last one left is news.
        count: if has_eggs || count == 1 { count } else { 0 },
    }
}

/// Dots the edges that have more board beyond them, with an arrow towards each highlight that is out of sight.
fn draw_border(
    canvas: &mut Canvas<'_>,
    frame: Rect,
    scene: &Scene<'_>,
    pitch: usize,
    shown: (Range<usize>, Range<usize>),
) {
    let (size, theme, (columns, rows)) = (scene.puzzle.arrangement(), canvas.theme, shown);
    let (right, bottom) = (columns.len() * pitch + 1, rows.len() + 1);
    for (is_open, edge) in [(rows.end < size.height(), 0), (rows.start > 0, bottom)] {
        (1..right).filter(|_| is_open).for_each(|column| canvas.put(frame, (column, edge), '┄', theme.text.rule));
    }
    for (is_open, edge) in [(columns.start > 0, 0), (columns.end < size.width(), right)] {
        (1..bottom).filter(|_| is_open).for_each(|row| canvas.put(frame, (edge, row), '┆', theme.text.rule));
    }
    for cell in scene.puzzle.wiring().cells() {
        let Some(mark) = scene.on_cell(cell).iter().find(|&mark| mark != Mark::Pending) else { continue };
        let Point { column, row } = size.point(cell);
        let across = 1 + (column.clamp(columns.start, columns.end - 1) - columns.start) * pitch + pitch / 2;
        let down = rows.end - row.clamp(rows.start, rows.end - 1);
        let (spot, arrow) = match () {
            () if row >= rows.end => ((across, 0), '▲'),
            () if row < rows.start => ((across, bottom), '▼'),
            () if column < columns.start => ((0, down), '«'),
            () if column >= columns.end => ((right, down), '»'),
            () => continue,
        };
        canvas.put(frame, spot, arrow, mark.look(theme));
    }
}

fn column_label(layout: Layout, column: usize) -> String {
    if layout == Layout::Numbered { format!("+{column}") } else { Point::column_name(column) }
}

/// Numbered eggs are labelled so that the row's and the column's labels add up to the egg's number.
fn row_label(layout: Layout, size: Size, row: usize) -> String {
    if layout == Layout::Numbered { row * size.width() } else { row }.to_string()
}
