//! The pieces that screens are drawn from.

mod board;
pub mod chrome;
pub mod equations;
pub mod list;
mod machine;
mod panel;
mod scene;
mod silhouette;
mod tile;

use ratatui::layout::Rect;

use super::canvas::{Canvas, within};
pub use board::paint;
pub use panel::{Line, Panel, Tone};
pub use scene::{Highlight, Scene};

/// The side panel's least and greatest width. The least holds the longest rule of a 10×10 board on one line.
const PANEL_WIDTH: (usize, usize) = (26, 44);
/// In a narrower window the panel goes under the picture.
const SIDE_BY_SIDE: usize = 60;
/// The height of ten rows of the smallest cells, with their labels.
const LOW_BOARD: usize = 11;

/// Draws a puzzle with its panel.
pub fn playfield(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, panel: &Panel) {
    let room = beside_panel(canvas, area, panel, |room| width(scene, room));
    puzzle(canvas, room, scene);
}

/// How much of the width of `room` a puzzle would use.
pub fn width(scene: &Scene<'_>, room: Rect) -> usize {
    if scene.genre.widget.is_board() { board::width(scene, room) } else { machine::width(scene, room) }
}

pub fn puzzle(canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
    if scene.genre.widget.is_board() { board::draw(canvas, room, scene) } else { machine::draw(canvas, room, scene) }
}

/// Draws `panel`, and returns the room left for a picture. `wanted` says how much of a room's width that would use.
pub fn beside_panel(canvas: &mut Canvas<'_>, area: Rect, panel: &Panel, wanted: impl Fn(Rect) -> usize) -> Rect {
    let width = usize::from(area.width);
    let height = usize::from(area.height);
    if width < SIDE_BY_SIDE {
        // The strip keeps one height unless its text needs more, so that the picture seldom moves.
        let columns = width.saturating_sub(2);
        let usual = height.saturating_sub(LOW_BOARD).clamp(2, 9);
        let rows = panel.least_flowing_height(canvas.theme, columns).clamp(usual, usual.max(height * 2 / 3));
        panel.draw_flowing(canvas, within(area, 1, height.saturating_sub(rows), columns, rows));
        return within(area, 0, 0, width, height.saturating_sub(rows));
    }
    let room = within(area, 0, 0, width - PANEL_WIDTH.0 - 2, height);
    let picture = wanted(room).min(room.width.into());
    let panel_width = (width - picture).saturating_sub(5).clamp(PANEL_WIDTH.0, PANEL_WIDTH.1);
    let margin = (width - picture - panel_width).min(2) - 1;
    let left = width - panel_width - margin;
    panel.draw(canvas, within(area, left, usize::from(height > 24), panel_width, height));
    within(area, 0, 0, left - 1, height)
}
