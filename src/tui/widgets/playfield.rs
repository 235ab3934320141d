//! A puzzle and its panel, placed together in the middle of the window.

use ratatui::layout::Rect;

use super::board::Board;
use super::rack::Rack;
use super::{Panel, Tone};
use crate::genre::Widget;
use crate::tui::canvas::{Canvas, Extent, SizeTip, within};
use crate::tui::scene::Scene;

/// The side panel's least and greatest width. The least holds the longest rule of a 10×10 board on one line.
const NARROWEST_PANEL: usize = 26;
const WIDEST_PANEL: usize = 38;
/// The least and the greatest margin between a picture and its panel.
const NARROWEST_MARGIN: usize = 2;
const WIDEST_MARGIN: usize = 6;
/// The panel is as high as the picture, but no lower than this.
const LOWEST_PANEL: usize = 19;
/// In a narrower window the panel goes under the picture.
const SIDE_BY_SIDE: usize = 60;
/// Below this width it also goes there if the picture is then much larger.
const USUAL_WIDTH: usize = 80;
/// The rows that it has there, in a window that can spare them and in one that has plenty.
const LOW_STRIP: usize = 6;
const HIGH_STRIP: usize = 9;
/// The height of ten rows of the smallest cells, with their labels.
const LOW_BOARD: usize = 11;
/// Eggs of so many rows are large enough not to remark on.
const ROOMY_EGG: usize = 3;
/// The rows that the remark takes, with the blank one before it.
const TIP_ROWS: usize = 3;

pub fn playfield(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, mut panel: Panel) {
    if let Some(tip) = size_tip(canvas, scene, area)
        && panel.full_height(canvas, NARROWEST_PANEL) + TIP_ROWS <= area.height.into()
    {
        canvas.view.size_tip = SizeTip::Showing;
        panel.group().say(Tone::Faint, tip);
    }
    let room = beside_panel(canvas, area, &panel, |canvas, room| extent(canvas, scene, room));
    puzzle(canvas, room, scene);
}

/// Draws a puzzle in the middle of `room`.
pub fn puzzle(canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
    if scene.genre.widget.is_board() {
        Board::fit(canvas, scene, Extent::of(room)).draw(canvas, room, scene);
    } else {
        Rack::fit(canvas, scene, Extent::of(room)).draw(canvas, room, scene);
    }
}

/// How much of `room` a puzzle would use.
pub(super) fn extent(canvas: &Canvas<'_>, scene: &Scene<'_>, room: Extent) -> Extent {
    if scene.genre.widget.is_board() {
        Board::fit(canvas, scene, room).extent()
    } else {
        Rack::fit(canvas, scene, room).extent()
    }
}

/// Draws `panel`, and returns the room left for a picture. `wanted` says how much of a room that would use.
pub fn beside_panel(
    canvas: &mut Canvas<'_>,
    area: Rect,
    panel: &Panel,
    wanted: impl Fn(&Canvas<'_>, Extent) -> Extent,
) -> Rect {
    let Extent { columns: width, rows: height } = Extent::of(area);
    let above_strip = wanted(canvas, Extent::new(width, height.saturating_sub(LOW_STRIP)));
    let beside = room_beside_panel(area).map(|room| (room, wanted(canvas, room)));
    let is_cramped = |picture: Extent| width < USUAL_WIDTH && 2 * above_strip.rows > 3 * picture.rows;
    let Some((room, picture)) = beside.filter(|&(_, picture)| !is_cramped(picture)) else {
        // The strip keeps one height unless its text needs more, so that the picture seldom moves.
        let columns = width.saturating_sub(2);
        let usual = height.saturating_sub(above_strip.rows.max(LOW_BOARD)).clamp(2, HIGH_STRIP);
        let rows = panel.least_flowing_height(canvas, columns).clamp(usual, usual.max(height * 2 / 3));
        panel.draw_flowing(canvas, within(area, 1, height.saturating_sub(rows), columns, rows));
        return within(area, 0, 0, width, height.saturating_sub(rows));
    };
    let picture_width = picture.columns.min(room.columns);
    let spare = room.columns - picture_width;
    let margin = (NARROWEST_MARGIN + spare / 4).min(WIDEST_MARGIN);
    let panel_width = (NARROWEST_PANEL + spare / 2).min(WIDEST_PANEL);
    let left = (width - picture_width - margin - panel_width) / 2;

    let panel_height = picture.rows.saturating_sub(2).max(LOWEST_PANEL);
    let panel_top = height.saturating_sub(panel_height) / 2;
    let column = within(area, left + picture_width + margin, 0, panel_width, height);
    panel.draw(canvas, column, panel_top..panel_top + panel_height);
    within(area, left, 0, picture_width, height)
}

/// The most that a picture can have of `area` with the panel beside it, if the window is wide enough for that.
fn room_beside_panel(area: Rect) -> Option<Extent> {
    let Extent { columns, rows } = Extent::of(area);
    (columns >= SIDE_BY_SIDE).then(|| Extent::new(columns - NARROWEST_PANEL - NARROWEST_MARGIN, rows))
}

/// What would make small eggs larger, unless that has been said. It waits for a win, when nothing else is on the mind.
fn size_tip(canvas: &Canvas<'_>, scene: &Scene<'_>, area: Rect) -> Option<&'static str> {
    if canvas.view.size_tip == SizeTip::Given || scene.prize.is_none() || scene.genre.widget != Widget::Eggs {
        return None;
    }
    // In a narrower window the panel may be under the board, where there is no room for remarks.
    if usize::from(area.width) < USUAL_WIDTH {
        return None;
    }
    let room = room_beside_panel(area)?;
    let height_in = |columns, rows| Board::fit(canvas, scene, Extent::new(columns, rows)).cell_height();
    let now = height_in(room.columns, room.rows);
    if now >= ROOMY_EGG {
        None
    } else if height_in(room.columns, 2 * room.rows) > now {
        Some("A taller window gives larger eggs.")
    } else if height_in(2 * room.columns, 2 * room.rows) > now {
        Some("A wider and taller window gives larger eggs.")
    } else {
        None
    }
}
