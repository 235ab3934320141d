//! Where each cell of a board goes among the terminal's characters, whichever painter draws it.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::puzzle::{Cell, Geometry, Point};
use crate::tui::canvas::{Extent, within};
use crate::tui::scene::Scene;

/// The characters that one cell takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spacing {
    pub tile: Extent,
    /// Between tiles.
    pub gap: Extent,
    /// The rows kept free above and below the tiles.
    pub border: usize,
}

pub struct Placement {
    pub geometry: Geometry,
    pub spacing: Spacing,
    /// The columns for the row labels, with a blank one on their left and, if there is room, on their right.
    pub labels: usize,
    /// The columns and rows of the board that are shown.
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    pub scrolls: bool,
}

impl Placement {
    /// The whole board, if it fits `room`.
    pub fn whole(scene: &Scene<'_>, room: Extent, spacing: Spacing) -> Option<Self> {
        let mut placement = Self::unbounded(scene, spacing);
        let needed = placement.extent();
        if needed.columns > room.columns || needed.rows > room.rows {
            return None;
        }
        placement.labels += usize::from(needed.columns < room.columns);
        Some(placement)
    }

    /// As much of the board as fits `room`, within a border that can point at what is out of sight.
    pub fn scrolling(scene: &Scene<'_>, room: Extent, tile: Extent) -> Self {
        let size = scene.puzzle.geometry().size();
        let label_width = column_label(scene, size.width() - 1).len() + 1;
        let gap = Extent::new(label_width.saturating_sub(tile.columns), 0);
        let mut placement = Self { scrolls: true, ..Self::unbounded(scene, Spacing { tile, gap, border: 1 }) };
        let across = room.columns.saturating_sub(placement.labels + 2) / placement.pitch().columns;
        let indent = usize::from(placement.geometry.is_hex());
        placement.columns.end = size.width().min(across.saturating_sub(indent));
        placement.rows.end = size.height().min(room.rows.saturating_sub(3));
        placement
    }

    fn unbounded(scene: &Scene<'_>, spacing: Spacing) -> Self {
        let geometry = scene.puzzle.geometry();
        let size = geometry.size();
        let labels = 1 + row_label(scene, size.height() - 1).len();
        Self { geometry, spacing, labels, columns: 0..size.width(), rows: 0..size.height(), scrolls: false }
    }

    /// From one tile to the next.
    pub fn pitch(&self) -> Extent {
        let Spacing { tile, gap, .. } = self.spacing;
        Extent::new(tile.columns + gap.columns, tile.rows + gap.rows)
    }

    /// The size of the tiles together.
    pub fn tiles(&self) -> Extent {
        let across = (self.columns.len() * self.pitch().columns).saturating_sub(self.spacing.gap.columns);
        let down = (self.rows.len() * self.pitch().rows).saturating_sub(self.spacing.gap.rows);
        Extent::new(across, down)
    }

    /// The size of the board with its labels and border. A honeycomb has no labels above.
    pub fn extent(&self) -> Extent {
        let across = self.labels + self.tiles().columns + 2 * usize::from(self.scrolls);
        let down = self.tiles().rows + 2 * self.spacing.border + self.heading();
        Extent::new(across, down)
    }

    /// The rows for the columns' labels.
    pub fn heading(&self) -> usize {
        usize::from(!self.geometry.is_hex())
    }

    /// Where the tiles lie in the `area` of the whole board.
    pub fn tiles_within(&self, area: Rect) -> Rect {
        let Extent { columns, rows } = self.tiles();
        within(area, self.labels + usize::from(self.scrolls), self.heading() + self.spacing.border, columns, rows)
    }

    /// How far right a cell is shown, in half cells.
    pub fn halves(&self, cell: Cell) -> usize {
        let Point { column, row } = self.geometry.size().point(cell);
        2 * column + self.geometry.indent(row)
    }

    /// The column and row of the top left of a cell's tile among the tiles, if it is in view.
    pub fn corner(&self, cell: Cell) -> Option<(usize, usize)> {
        let row = self.geometry.size().point(cell).row;
        let left = self.halves(cell).checked_sub(2 * self.columns.start)? * self.pitch().columns / 2;
        let is_in_view = self.rows.contains(&row) && left + self.spacing.tile.columns <= self.tiles().columns;
        is_in_view.then(|| (left, (self.rows.end - 1 - row) * self.pitch().rows))
    }

    /// The places that are in view and are drawn, each with its tile within `tiles`.
    pub fn places<'a>(&'a self, scene: &'a Scene<'_>, tiles: Rect) -> impl Iterator<Item = (Cell, Rect)> + 'a {
        let size = self.geometry.size();
        let in_row = move |row| {
            let first = self.columns.start.saturating_sub(self.geometry.indent(row).div_ceil(2));
            (first..self.columns.end).filter_map(move |column| size.cell(Point { column, row }))
        };
        let drawn = self.rows.clone().flat_map(in_row).filter(|&place| scene.shows_holes() || self.geometry.has(place));
        drawn.filter_map(move |place| {
            let (left, top) = self.corner(place)?;
            Some((place, within(tiles, left, top, self.spacing.tile.columns, self.spacing.tile.rows)))
        })
    }
}

pub fn column_label(scene: &Scene<'_>, column: usize) -> String {
    match scene.puzzle.layout().size() {
        Some(_) => Point::column_name(column),
        None if scene.puzzle.geometry().size().height() == 1 => column.to_string(),
        None => format!("+{column}"),
    }
}

/// Numbered eggs are labelled so that the row's and the column's labels add up to the egg's number.
pub fn row_label(scene: &Scene<'_>, row: usize) -> String {
    let size = scene.puzzle.geometry().size();
    match scene.puzzle.layout().size() {
        Some(_) => row.to_string(),
        None if size.height() == 1 => String::new(),
        None => (row * size.width()).to_string(),
    }
}
