//! The pieces that screens are drawn from.

pub mod bitmap;
mod board;
pub mod chrome;
pub mod list;
mod machine;
mod panel;
mod scene;
mod tile;

use ratatui::layout::Rect;

use super::canvas::{Canvas, part};
use crate::puzzle::Layout;
pub use panel::{Panel, Tone};
pub use scene::{Mark, Scene};

/// The side panel's least and greatest width. The least holds the longest rule of a 10×10 board on one line.
const PANEL_WIDTH: (usize, usize) = (26, 44);
/// In a narrower window the panel goes under the picture.
const SIDE_BY_SIDE: usize = 60;
/// The height of ten rows of the smallest sprites, with their labels.
const LOW_BOARD: usize = 11;

/// Draws a puzzle with its panel, and returns the area of the puzzle.
pub fn playfield(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, panel: &Panel) -> Rect {
    let (sprites, is_machine) = (canvas.theme.sprites, scene.puzzle.layout() == Layout::Machine);
    let wanted = |room| if is_machine { machine::width(scene, room) } else { board::width(scene, sprites, room) };
    let picture = beside_panel(canvas, area, panel, wanted);
    if is_machine {
        machine::draw(canvas, picture, scene)
    } else {
        board::draw(canvas, picture, scene)
    }
    picture
}

/// Draws `panel`, and returns the room left for a picture. `wanted` says how much of a room's width that would use.
pub fn beside_panel(canvas: &mut Canvas<'_>, area: Rect, panel: &Panel, wanted: impl Fn(Rect) -> usize) -> Rect {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    if width < SIDE_BY_SIDE {
        // The strip keeps one height unless its text needs more, so that the picture seldom moves.
        let (columns, usual) = (width.saturating_sub(2), height.saturating_sub(LOW_BOARD).clamp(2, 9));
        let rows = panel.least_flowing_height(columns).clamp(usual, usual.max(height * 2 / 3));
        panel.draw_flowing(canvas, part(area, 1, height.saturating_sub(rows), columns, rows));
        return part(area, 0, 0, width, height.saturating_sub(rows));
    }
    let room = part(area, 0, 0, width - PANEL_WIDTH.0 - 2, height);
    let picture = wanted(room).min(room.width.into());
    let panel_width = (width - picture).saturating_sub(5).clamp(PANEL_WIDTH.0, PANEL_WIDTH.1);
    let margin = (width - picture - panel_width).min(2) - 1;
    let left = width - panel_width - margin;
    panel.draw(canvas, part(area, left, usize::from(height > 24), panel_width, height));
    part(area, 0, 0, left - 1, height)
}
