//! A stone in characters: low, angular and grainy, in the room that an egg would have.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::silhouette::{Fragment, Silhouette};
use super::tile::PATTERN;
use crate::tui::canvas::Canvas;
use crate::tui::scene::Piece;
use crate::tui::theme::{Art, Paint};

/// `area` is what the body of an egg would fill.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, silhouette: &Silhouette, paint: Paint, piece: &Piece) {
    match canvas.theme.art {
        art if silhouette.height == 1 => {
            let style = if piece.is_filled && art == Art::Ascii { paint.ink() } else { paint.body() };
            canvas.put(area, (0, 0), if piece.is_filled { '▲' } else { '△' }, style);
        }
        Art::Solid => draw_solid(canvas, area, silhouette, paint, piece),
        Art::Mono if piece.is_filled => draw_solid(canvas, area, silhouette, paint, piece),
        Art::Mono | Art::Ascii => draw_outline(canvas, area, silhouette, paint, piece),
    }
}

fn draw_solid(canvas: &mut Canvas<'_>, area: Rect, silhouette: &Silhouette, paint: Paint, piece: &Piece) {
    for row in 0..silhouette.height {
        for column in 0..silhouette.width {
            let is_shaded = canvas.has_true_colour && silhouette.height > 2;
            let paint = if is_shaded { paint.lit_by(silhouette.brightness(column, row).powi(2) - 0.04) } else { paint };
            let (character, style) = match silhouette.fragment(column, row) {
                Fragment::Empty => continue,
                // Colour is not all that tells a red stone from a white one.
                Fragment::Full if piece.is_filled => (PATTERN, paint.ink()),
                Fragment::Full => ('░', paint.pencil()),
                Fragment::Block(block) => (block, paint.body()),
                Fragment::Inverse(block) => (block, paint.body().add_modifier(Modifier::REVERSED)),
            };
            canvas.put(area, (column, row), character, style);
        }
    }
}

/// A heap with a flat foot.
fn draw_outline(canvas: &mut Canvas<'_>, area: Rect, silhouette: &Silhouette, paint: Paint, piece: &Piece) {
    let Silhouette { width, height, .. } = *silhouette;
    let rows = (height / 3 + 1).min(height - 1);
    // A tall tile has room below the foot, which keeps the stone in its middle.
    let foot = height - 1 - height / 5;
    let style = if piece.is_filled { paint.ink() } else { paint.body() };
    for up in 0..rows {
        let last = width - 1 - up;
        let filling = if piece.is_filled {
            '#'
        } else if up == 0 {
            '_'
        } else {
            ' '
        };
        for column in up + 1..last {
            canvas.put(area, (column, foot - up), filling, style);
        }
        canvas.put(area, (last, foot - up), '\\', style);
        canvas.put(area, (up, foot - up), '/', style);
    }
    for column in rows..width - rows {
        canvas.put(area, (column, foot - rows), '_', paint.body());
    }
}
