//! How large a board's cells are in a room, and where each one goes.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::genre::Widget;
use crate::puzzle::{Cell, Geometry, Point};
use crate::tui::canvas::within;
use crate::tui::widgets::Scene;
use crate::tui::widgets::silhouette::{Profile, Silhouette};
use crate::tui::widgets::tile::MARGINS;

/// The columns and rows between tiles that wires need.
const WIRE_GAP: (usize, usize) = (3, 1);

pub struct Floor {
    pub geometry: Geometry,
    pub silhouette: Silhouette,
    /// The columns and rows between tiles.
    pub gap: (usize, usize),
    pub has_wires: bool,
    /// The width of the row labels.
    pub labels: usize,
    /// The columns and rows of the board that are shown.
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// 1 if the board scrolls, and so needs a border to point at what is out of sight.
    pub border: usize,
}

impl Floor {
    /// The largest cells with which the whole board fits or, if none do, as many of the smallest as fit.
    pub fn new(scene: &Scene<'_>, room: Rect) -> Self {
        let geometry = scene.puzzle.geometry();
        let size = geometry.size();
        let profile = match scene.genre.widget {
            _ if geometry.is_hex() => Profile::Hexagon,
            Widget::Eggs => Profile::Egg,
            Widget::Lights | Widget::Dials | Widget::Lamps | Widget::Gauges => Profile::Light,
        };
        let labels = row_label(scene, size.height() - 1).len() + 1;
        let width = usize::from(room.width).saturating_sub(labels);
        let height = usize::from(room.height).saturating_sub(1);
        let fits = |&(rows, gap): &(usize, (usize, usize))| {
            let across = (profile.width(rows) + MARGINS + gap.0) * size.width() - gap.0;
            across <= width && (rows + gap.1) * size.height() - gap.1 <= height
        };
        let wired = (2..=profile.tallest()).rev().map(|rows| (rows, WIRE_GAP)).filter(|_| scene.wants_wires());
        // One more column, where there is room, sets off the signs of one tile from the next's.
        let plain = (1..=profile.tallest()).rev().flat_map(|rows| [(rows, (1, 0)), (rows, (0, 0))]);
        let whole = wired.chain(plain).find(fits);

        let label_width = column_label(scene, size.width() - 1).len();
        let (rows, gap) = whole.unwrap_or((1, (label_width.saturating_sub(MARGINS), 0)));
        let mut floor = Self {
            silhouette: Silhouette::new(profile, rows),
            has_wires: gap == WIRE_GAP,
            columns: 0..size.width(),
            rows: 0..size.height(),
            border: usize::from(whole.is_none()),
            geometry,
            gap,
            labels,
        };
        if whole.is_none() {
            let indent = usize::from(floor.geometry.is_hex());
            floor.columns.end = size.width().min((width.saturating_sub(2) / floor.pitch().0).saturating_sub(indent));
            floor.rows.end = size.height().min(height.saturating_sub(2));
        }
        floor
    }

    /// The columns and rows of one tile.
    pub fn tile(&self) -> (usize, usize) {
        (self.silhouette.width + MARGINS, self.silhouette.height)
    }

    /// From one tile to the next, across and down.
    pub fn pitch(&self) -> (usize, usize) {
        (self.tile().0 + self.gap.0, self.tile().1 + self.gap.1)
    }

    /// The size of the tiles together.
    pub fn extent(&self) -> (usize, usize) {
        let across = (self.columns.len() * self.pitch().0).saturating_sub(self.gap.0);
        let down = (self.rows.len() * self.pitch().1).saturating_sub(self.gap.1);
        (across, down)
    }

    pub fn width(&self) -> usize {
        self.labels + self.extent().0 + 2 * self.border
    }

    /// How far right a cell is shown, in half cells.
    pub fn halves(&self, cell: Cell) -> usize {
        let Point { column, row } = self.geometry.size().point(cell);
        2 * column + self.geometry.indent(row)
    }

    /// The top left of a cell's tile among the tiles, if it is in view.
    pub fn corner(&self, cell: Cell) -> Option<(usize, usize)> {
        let row = self.geometry.size().point(cell).row;
        let left = self.halves(cell).checked_sub(2 * self.columns.start)? * self.pitch().0 / 2;
        let is_in_view = self.rows.contains(&row) && left + self.tile().0 <= self.extent().0;
        is_in_view.then(|| (left, (self.rows.end - 1 - row) * self.pitch().1))
    }

    /// Where the arms of a cell meet, if it is in view.
    pub fn hub(&self, cell: Cell) -> Option<(usize, usize)> {
        let (left, top) = self.corner(cell)?;
        let (middle, waist) = self.silhouette.middle();
        Some((left + 1 + middle, top + waist))
    }

    /// The rectangle of a cell within `tiles`, if it is in view.
    pub fn rectangle(&self, tiles: Rect, cell: Cell) -> Option<Rect> {
        let (left, top) = self.corner(cell)?;
        Some(within(tiles, left, top, self.tile().0, self.tile().1))
    }

    /// The places of the rows in view, some of which may be out of it sideways.
    pub fn places(&self) -> impl Iterator<Item = Cell> + '_ {
        let size = self.geometry.size();
        self.rows.clone().flat_map(move |row| {
            let first = self.columns.start.saturating_sub(self.geometry.indent(row).div_ceil(2));
            (first..self.columns.end).filter_map(move |column| size.cell(Point { column, row }))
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
