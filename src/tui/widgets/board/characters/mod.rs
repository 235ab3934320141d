//! The painter that every terminal can show: a board in block and line characters.

mod signs;
mod silhouette;
mod stone;
mod tile;
mod wires;

use ratatui::layout::Rect;

use super::placement::{Placement, Spacing};
use crate::tui::canvas::{Canvas, Extent, centred};
use crate::tui::pixels::Outline;
use crate::tui::scene::{Detail, Scene, Touch};
use crate::tui::theme::Art;
pub use silhouette::Silhouette;
pub use tile::draw as draw_tile;

/// The room between tiles that wires need.
const WIRE_GAP: Extent = Extent::new(3, 1);

pub struct CharacterPainter {
    silhouette: Silhouette,
    has_wires: bool,
}

impl CharacterPainter {
    /// The largest cells with which the whole board fits or, if none do, as many of the smallest as fit.
    pub fn fit(scene: &Scene<'_>, outline: Outline, room: Extent) -> (Self, Placement) {
        let heights = (1..=Silhouette::tallest(outline)).rev();
        let wired = heights.clone().filter(|&rows| rows > 1 && scene.wants_wires()).map(|rows| (rows, WIRE_GAP));
        // One more column, where there is room, sets off the signs of one tile from the next's.
        let plain = heights.flat_map(|rows| [(rows, Extent::new(1, 0)), (rows, Extent::new(0, 0))]);
        let whole = wired.chain(plain).find_map(|(rows, gap)| {
            Placement::whole(scene, room, Spacing { tile: Silhouette::tile(outline, rows), gap, border: 0 })
        });
        let placement = whole.unwrap_or_else(|| Placement::scrolling(scene, room, Silhouette::tile(outline, 1)));
        let Spacing { tile, gap, .. } = placement.spacing;
        (Self { silhouette: Silhouette::new(outline, tile.rows), has_wires: gap == WIRE_GAP }, placement)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, tiles: Rect, placement: &Placement, scene: &Scene<'_>) {
        canvas.tint(tiles, canvas.theme.text.board);
        // A dot of one character has arms only where the game depends on them.
        let shows_arms = !self.has_wires && (self.silhouette.height > 1 || scene.genre.needs_arms);
        let detail = if shows_arms { Detail::WithArms } else { Detail::WithoutArms };
        let stone = scene.puzzle.has_stones().then(|| Silhouette::stone(self.silhouette.height));
        for (place, area) in placement.places(scene, tiles) {
            if placement.geometry.has(place) {
                let piece = scene.piece(place, detail);
                let silhouette = match &stone {
                    Some(stone) if piece.is_stone => stone,
                    Some(_) | None => &self.silhouette,
                };
                tile::draw(canvas, area, silhouette, &piece);
            } else {
                draw_hole(canvas, area, scene.touch(place));
            }
        }
        if self.has_wires {
            wires::draw_wires(canvas, tiles, placement, scene);
        } else if self.silhouette.height > 2 && canvas.theme.art == Art::Solid {
            // Inside a hollow egg, a ray would be a stray dot.
            wires::draw_rays(canvas, tiles, placement, scene);
        }
    }
}

fn draw_hole(canvas: &mut Canvas<'_>, area: Rect, touch: Touch) {
    let theme = canvas.theme;
    let middle = centred(area, 3, 1);
    if touch.has_cursor() {
        canvas.write(middle, "[·]", theme.roles.cursor);
    } else {
        canvas.write(middle, " · ", theme.text.rule);
    }
}
