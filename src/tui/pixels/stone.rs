//! A stone: low, matt and cut in facets, where an egg is tall, glossy and round.

use tiny_skia::Path;

use super::brush::{Brush, circle, polygon, rounded};
use super::palette::Rgb;
use crate::tui::scene::Coat;

type Corners = [(f32, f32); 7];

/// Clockwise from the left.
const OUTLINE: Corners =
    [(-0.84, 0.2), (-0.6, -0.34), (-0.1, -0.56), (0.54, -0.42), (0.86, 0.14), (0.6, 0.66), (-0.54, 0.68)];
/// The flat top. A facet runs from each of its sides down to the same side of the outline.
const TOP: Corners =
    [(-0.54, 0.08), (-0.4, -0.22), (-0.08, -0.36), (0.34, -0.28), (0.5, 0.04), (0.34, 0.32), (-0.32, 0.34)];
/// How far each facet lies in the shade, or below zero in the light, which comes from above and to the left.
const SHADES: [f32; 7] = [0.04, -0.3, 0.1, 0.28, 0.48, 0.34, 0.2];
const SLATE: Rgb = Rgb([52, 58, 70]);
/// How much of the slate shows through a shell's colour.
const GREYNESS: f32 = 0.1;

pub fn shape() -> Option<Path> {
    rounded(&OUTLINE, 0.05)
}

pub fn draw(brush: &mut Brush<'_>, coat: Coat) {
    let shell = brush.palette.shells.of(coat);
    let body = shell.body.towards(SLATE, GREYNESS);
    brush.fill(&shape(), body.towards(SLATE, 0.2));
    for (side, shade) in SHADES.into_iter().enumerate() {
        let next = (side + 1) % OUTLINE.len();
        let colour = if shade < 0.0 { body.towards(Rgb::WHITE, -shade) } else { body.towards(SLATE, shade) };
        brush.fill(&polygon([OUTLINE[side], OUTLINE[next], TOP[next], TOP[side]]), colour);
    }
    brush.fill(&polygon(TOP), body);
    // As on an egg, colour is not all that tells red from white.
    if coat == Coat::Red {
        for speckle in [(-0.24, -0.04), (0.2, -0.1), (0.02, 0.16)] {
            brush.fill(&circle(speckle, 0.065), shell.ink.towards(body, 0.25));
        }
    }
}
