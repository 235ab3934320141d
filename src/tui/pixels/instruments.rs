//! The needle of a dial, a slider, a gauge, and the wires under them.

use std::cmp::Ordering;
use std::f32::consts::TAU;

use super::brush::{Brush, Point, arrow_head, circle, line, polygon, rounded_box};
use super::palette::{Palette, Rgb};
use super::{bodies, lettering};
use crate::tui::scene::{Coat, Gauge, Ink, Junction, Piece, Plug, Pointer, Sign};

/// With more places than this, only every twelfth of the way has a tick.
const MOST_TICKS: i32 = 36;
/// The arc of a whole turn is drawn as so many straight pieces.
const ARC_PIECES: f32 = 48.0;
/// In pixels: the greatest half width of a gauge, and the least room between the holes of a slider.
const WIDEST_GAUGE: f32 = 22.0;
const NEAREST_HOLES: f32 = 9.0;

/// So far from the origin, at an angle clockwise from the top.
fn polar(angle: f32, radius: f32) -> Point {
    let (sine, cosine) = angle.sin_cos();
    (radius * sine, -radius * cosine)
}

/// What is on the body of a dial: its ticks, the arc that the press on show turns it through, its goal and its needle.
pub fn draw_needle(brush: &mut Brush<'_>, pointer: Pointer, coat: Coat) {
    let palette = brush.palette;
    let shell = palette.shells.of(coat);
    let ink = shell.ink.towards(Rgb::SHADOW, 0.5);
    let radius = bodies::button_size(brush);
    let brush = &mut brush.at((0.0, 0.0), radius);
    let now = pointer.angle(pointer.at);

    if pointer.turn != 0 {
        // Whole turns change nothing, but a press that makes only those still has an arc.
        let rest = pointer.angle(pointer.turn % pointer.places);
        let sweep = if rest == 0.0 { 0.95 * TAU.copysign(pointer.turn as f32) } else { rest };
        let pieces = (sweep.abs() / TAU * ARC_PIECES).ceil();
        let arc = |sweep: f32, radius| {
            (0..=pieces as u8).map(move |piece| polar(now + sweep * f32::from(piece) / pieces, radius))
        };
        let blue = palette.touch.towards(palette.reach, 0.25);
        brush.fill(&polygon(arc(sweep, 0.98).chain([(0.0, 0.0)])), shell.body.towards(blue, 0.42));
        let head = f32::min(0.5, sweep.abs()).copysign(sweep);
        let deep = palette.touch.towards(Rgb::from(0x0a_3c_8c), 0.7);
        brush.stroke(&line(arc(sweep - 0.8 * head, 0.56)), deep, 0.08);
        brush.fill(&arrow_head(polar(now + sweep - head, 0.56), polar(now + sweep, 0.56), 0.56 * head.abs()), deep);
    }
    let ticks = if pointer.places <= MOST_TICKS { pointer.places } else { 12 };
    for tick in 0..ticks {
        let angle = TAU * tick as f32 / ticks as f32;
        brush.stroke(&line([polar(angle, 0.78), polar(angle, 0.9)]), ink.towards(shell.body, 0.35), 0.05);
    }
    if let Some(goal) = pointer.goal {
        let angle = pointer.angle(goal);
        let mark = arrow_head(polar(angle, 2.0), polar(angle, 0.86), 0.32);
        brush.stroke(&mark, palette.ground, 0.07);
        brush.fill(&mark, palette.notable);
    }
    let needle = [polar(now, 0.8), polar(now + TAU / 4.0, 0.11), polar(now, -0.2), polar(now - TAU / 4.0, 0.11)];
    brush.fill(&polygon(needle), ink);
    brush.stroke(&polygon(needle), ink, 0.03);
    brush.fill(&circle((0.0, 0.0), 0.15), ink);
    brush.fill(&circle((0.0, 0.0), 0.055), shell.body);
}

/// A plate with a hole for each place. The first and the last are `travel` pixels apart.
pub fn draw_slider(brush: &mut Brush<'_>, pointer: Pointer, piece: &Piece, travel: u32) {
    let palette = brush.palette;
    let travel = travel as f32 * brush.pixel;
    let across = |place: i32| travel * (pointer.share(place) - 0.5);
    let overhang = brush.half_width - travel / 2.0;
    // A low slider fills its row, and a tall one leaves room for the mark of its goal.
    let size = (0.34 + 6.0 * brush.pixel).min(0.9).min(0.8 * overhang);
    bodies::draw_highlight(brush, piece.touch, brush.half_width, f32::min(1.0, 2.0 * size));

    let plate = palette.ground.towards(palette.note, 0.3);
    brush.fill(&rounded_box(travel / 2.0 + 0.8 * size, 0.5 * size, 0.5 * size), plate);
    if travel / (pointer.places - 1) as f32 >= NEAREST_HOLES * brush.pixel {
        for place in 0..pointer.places {
            brush.fill(&circle((across(place), 0.0), 0.2 * size), palette.ground);
        }
    }
    if let Some(goal) = pointer.goal {
        for side in [-1.0, 1.0] {
            let mark = arrow_head((across(goal), side), (across(goal), side * 0.3 * size), 0.7 * size);
            brush.fill(&mark, palette.notable);
        }
    }
    let from = (across(pointer.at), 0.0);
    match pointer.slid() {
        None => {
            let stop = (brush.half_width - 0.1 * overhang - 0.12 * size).copysign(pointer.turn as f32);
            brush.stroke(&line([from, (stop, 0.0)]), palette.wrong, 0.24 * size);
            brush.stroke(&line([(stop, -0.8 * size), (stop, 0.8 * size)]), palette.wrong, 0.24 * size);
        }
        Some(place) if place != pointer.at => {
            let to = (across(place), 0.0);
            let head = f32::min(0.75 * size, (to.0 - from.0).abs());
            brush.stroke(&line([from, (to.0 - head.copysign(to.0 - from.0), 0.0)]), palette.touch, 0.3 * size);
            brush.fill(&arrow_head(from, to, head), palette.touch);
        }
        Some(_) => {}
    }
    let knob = &mut brush.at(from, size);
    bodies::draw_button(knob, &rounded_box(0.6, 1.0, 0.45), piece.coat);
    let shell = palette.shells.of(piece.coat);
    knob.stroke(&line([(0.0, -0.5), (0.0, 0.5)]), shell.ink.towards(shell.body, 0.3), 0.14);
}

/// A tube that is full at the target. Overshoot has a cap of its own.
pub fn draw_gauge(brush: &mut Brush<'_>, gauge: Gauge, piece: &Piece) {
    let palette = brush.palette;
    let half = f32::min(0.58 * brush.half_width, WIDEST_GAUGE * brush.pixel).min(0.7);
    let margin = 4.0 * brush.pixel;
    bodies::draw_highlight(brush, piece.touch, f32::min(brush.half_width, half + 2.0 * margin), 1.0);
    let (height, corner) = (1.0 - margin, 0.5 * half);
    let tube = rounded_box(half, height, corner);
    brush.fill(&tube, palette.shells.of(Coat::Unlit).body);
    let colour = match gauge.against_target {
        Ordering::Less => palette.shells.of(Coat::Lit).body,
        Ordering::Equal => palette.shells.of(Coat::GREEN).body,
        Ordering::Greater => palette.wrong,
    };
    if gauge.filled > 0 {
        let rim = 2.0 * brush.pixel;
        let level = (height - rim) * gauge.filled as f32 / gauge.steps as f32;
        let liquid = &mut brush.at((0.0, height - rim - level), 1.0);
        liquid.fill(&rounded_box(half - rim, level, f32::min(corner - rim / 2.0, level)), colour);
        let gleam = (level - corner).max(0.0);
        liquid.stroke(
            &line([(-0.45 * half, -gleam), (-0.45 * half, gleam)]),
            colour.towards(Rgb::WHITE, 0.5),
            0.16 * half,
        );
    }
    if gauge.against_target == Ordering::Greater {
        brush.fill(&arrow_head((0.0, 1.0), (0.0, 0.3 * half - height), 0.9 * half), palette.ground);
    }
    if piece.signs().any(|sign| sign == Sign::Ringed) {
        brush.stroke(&tube, palette.notable, 2.5 * brush.pixel);
    }
}

fn colour(ink: Ink, palette: &Palette) -> Rgb {
    match ink {
        Ink::Faded => palette.ground.towards(palette.note, 0.16),
        Ink::Rule => palette.ground.towards(palette.note, 0.36),
        Ink::Note => palette.ground.towards(palette.note, 0.7),
        Ink::Plain => palette.note,
        Ink::Touch => palette.touch,
        Ink::Notable => palette.notable,
        Ink::Wrong => palette.wrong,
    }
}

/// Each piece of wire runs just to the edge of the row, where the next takes over.
pub fn draw_junction(brush: &mut Brush<'_>, junction: Junction) {
    let palette = brush.palette;
    let (edge, pixel) = (brush.half_width, brush.pixel);
    let pieces = [
        (junction.above, 0.0, -1.0),
        (junction.below, 0.0, 1.0),
        (junction.left, -edge, 0.0),
        (junction.right, edge, 0.0),
    ];
    for (ink, x, y) in pieces {
        let Some(ink) = ink else { continue };
        let half = if matches!(ink, Ink::Touch | Ink::Notable) { 1.5 * pixel } else { pixel };
        let (across, down) = if x == 0.0 { (half, 0.5) } else { (edge / 2.0, half) };
        brush.at((x / 2.0, y / 2.0), 1.0).fill(&rounded_box(across, down, 0.0), colour(ink, palette));
    }
    if let Some((plug, ink)) = junction.plug {
        draw_plug(brush, plug, ink);
    }
    if junction.has_cursor {
        brush.stroke(&rounded_box(1.1, 0.88, 0.4), palette.touch, 2.0 * pixel);
    }
}

fn draw_plug(brush: &mut Brush<'_>, plug: Plug, ink: Ink) {
    let palette = brush.palette;
    let colour = colour(ink, palette);
    let disc = circle((0.0, 0.0), 0.52);
    match plug {
        Plug::Live => brush.fill(&disc, colour),
        Plug::Finished | Plug::Struck => {
            brush.fill(&disc, palette.ground);
            brush.stroke(&disc, colour, 0.17);
            if plug == Plug::Struck {
                brush.stroke(&line([(-0.6, 0.6), (0.6, -0.6)]), colour, 0.17);
            }
        }
        Plug::Amount(amount) => {
            let text = format!("{amount:+}");
            let scale = f32::min(0.56, brush.half_width / (text.len() + 1) as f32);
            let badge = rounded_box(0.83 * scale * text.len() as f32 + 0.5, 0.95, 0.8);
            let is_lit = ink == Ink::Touch;
            brush.fill(&badge, if is_lit { colour } else { palette.ground.towards(palette.note, 0.22) });
            lettering::write(&mut brush.at((0.0, 0.0), scale), &text, if is_lit { palette.ground } else { colour });
        }
    }
}
