//! A cell from the back to the front: its ground, its ring, and its shaded body.

use tiny_skia::{Path, PathBuilder, Transform};

use super::brush::{Brush, circle, line, polygon, rounded, rounded_box};
use super::palette::Rgb;
use super::{Outline, faces, stone};
use crate::tui::animation::Pose;
use crate::tui::scene::{Coat, Face, Piece, Sign, Touch};

/// The widest that a ground is, against its height.
const WIDEST_GROUND: f32 = 1.12;
/// Half the width of an egg, and how far below its middle that is.
const EGG_WIDTH: f32 = 0.79;
const EGG_WAIST: f32 = 0.18;

pub fn draw(brush: &mut Brush<'_>, outline: Outline, piece: &Piece) {
    draw_ground(brush, outline, piece.touch);
    let shape = if piece.is_stone { stone::shape() } else { shape(outline, brush.half_width) };
    let mut size = match outline {
        Outline::Egg => 0.89 - 0.06 * (3.0 - 60.0 * brush.pixel).clamp(0.0, 1.0),
        Outline::Square | Outline::Disc => button_size(brush),
        Outline::Hexagon => 0.8,
    };
    if piece.signs().any(|sign| sign == Sign::Ringed) {
        let colour = brush.palette.notable;
        let width = 0.06 + 0.8 * brush.pixel;
        brush.at((0.0, 0.0), size - width / 4.0).stroke(&shape, colour, width / size);
        size -= 1.7 * width;
    }
    let pose = match piece.pose {
        Pose::Still => Transform::identity(),
        Pose::Turning(tenths) => Transform::from_scale(f32::from(tenths) / 10.0, 1.0),
        Pose::Tilted(degrees) if outline == Outline::Egg => Transform::from_rotate_at(degrees.into(), 0.0, 0.4),
        Pose::Tilted(_) => Transform::identity(),
    };
    let mut brush = brush.changed(pose.post_scale(size, size));
    brush.fade(piece.is_faded);
    match (outline, piece.face) {
        (Outline::Egg, Face::Chick(quarters)) => return draw_chick(&mut brush, piece.coat, quarters),
        (Outline::Egg, _) if piece.is_stone => {
            stone::draw(&mut brush, piece.coat);
            let body = brush.palette.shells.of(piece.coat).body;
            return draw_rim(&mut brush, &shape, body);
        }
        (Outline::Egg, _) => draw_shell(&mut brush, &shape, piece.coat),
        (Outline::Square | Outline::Disc | Outline::Hexagon, _) => {
            // A button may be as blue as its ground.
            if piece.touch.is_reached() {
                brush.stroke(&shape, brush.palette.ground, 0.1);
            }
            draw_button(&mut brush, &shape, piece.coat);
        }
    }
    faces::draw(&mut brush, outline, piece);
}

pub fn draw_hole(brush: &mut Brush<'_>, touch: Touch) {
    draw_ground(brush, Outline::Square, touch);
    brush.fade(true);
    brush.fill(&circle((0.0, 0.0), 0.12), brush.palette.note);
}

/// The share of its room that a square or round body has.
pub fn button_size(brush: &Brush<'_>) -> f32 {
    0.76 * brush.half_width.min(1.0)
}

/// The ground and the frame of the touch, around an instrument that reaches so far across and down.
pub fn draw_highlight(brush: &mut Brush<'_>, touch: Touch, across: f32, down: f32) {
    let frame = 2.0 * brush.pixel;
    let ground = rounded_box(across - frame / 2.0, down - frame, f32::min(10.0 * brush.pixel, down - frame));
    if touch.is_reached() {
        brush.fill(&ground, brush.palette.reach);
    }
    if touch.has_cursor() {
        brush.stroke(&ground, brush.palette.touch, frame);
    }
}

/// The width of the cursor's frame.
pub fn frame_width(brush: &Brush<'_>) -> f32 {
    (0.04 + 1.2 * brush.pixel).min(0.12)
}

fn draw_ground(brush: &mut Brush<'_>, outline: Outline, touch: Touch) {
    let frame = frame_width(brush);
    let inset = 0.5 * brush.pixel + if touch.has_cursor() { frame / 2.0 } else { 0.0 };
    let ground = match outline {
        Outline::Hexagon => hexagon(brush.half_width - inset, 1.0 - inset),
        Outline::Egg => rounded_box(brush.half_width.min(WIDEST_GROUND) - inset, 1.0 - inset, 0.4),
        Outline::Square | Outline::Disc => rounded_box(brush.half_width.min(1.0) - inset, 1.0 - inset, 0.42),
    };
    if touch.is_reached() {
        // Less of it shows around a button than around an egg, so it is brighter, unless that would hide the frame.
        let brightening = if outline == Outline::Egg || touch.has_cursor() { 0.0 } else { 0.3 };
        brush.fill(&ground, brush.palette.reach.towards(brush.palette.touch, brightening));
    }
    if touch.has_cursor() {
        brush.stroke(&ground, brush.palette.touch, frame);
    }
}

/// A body that is 2 high. A hexagon is as wide as its room, so that a honeycomb closes.
fn shape(outline: Outline, half_width: f32) -> Option<Path> {
    match outline {
        Outline::Egg => {
            let mut egg = PathBuilder::new();
            egg.move_to(0.0, -1.0);
            egg.cubic_to(0.42, -1.0, EGG_WIDTH, -0.38, EGG_WIDTH, EGG_WAIST);
            round_the_bottom(&mut egg);
            egg.cubic_to(-EGG_WIDTH, -0.38, -0.42, -1.0, 0.0, -1.0);
            egg.close();
            egg.finish()
        }
        Outline::Square => rounded_box(1.0, 1.0, 0.42),
        Outline::Disc => circle((0.0, 0.0), 1.0),
        Outline::Hexagon => hexagon(half_width, 1.0),
    }
}

/// Carries a path that has reached the right of an egg's waist round to the left.
fn round_the_bottom(egg: &mut PathBuilder) {
    egg.cubic_to(EGG_WIDTH, 0.68, 0.44, 1.0, 0.0, 1.0);
    egg.cubic_to(-0.44, 1.0, -EGG_WIDTH, 0.68, -EGG_WIDTH, EGG_WAIST);
}

fn hexagon(across: f32, down: f32) -> Option<Path> {
    let side = down / 2.0;
    rounded(&[(0.0, -down), (across, -side), (across, side), (0.0, down), (-across, side), (-across, -side)], 0.14)
}

/// Lit from above and to the left, with a soft gleam.
fn draw_shell(brush: &mut Brush<'_>, shape: &Option<Path>, coat: Coat) {
    let body = brush.palette.shells.of(coat).body;
    let stops = [
        (0.0, body.towards(Rgb::WHITE, 0.72)),
        (0.1, body.towards(Rgb::WHITE, 0.36)),
        (0.24, body.towards(Rgb::WHITE, 0.08)),
        (0.48, body),
        (0.78, body.towards(Rgb::SHADOW, 0.18)),
        (1.0, body.towards(Rgb::SHADOW, 0.44)),
    ];
    brush.shade(shape, (-0.27, -0.5), ((-0.12, -0.14), 1.2), &stops);
    draw_rim(brush, shape, body);
}

/// A light glows from its middle. Anything else is a slightly domed button.
pub fn draw_button(brush: &mut Brush<'_>, shape: &Option<Path>, coat: Coat) {
    let body = brush.palette.shells.of(coat).body;
    let (focus, brightest) = match coat {
        Coat::Lit | Coat::Glow => ((0.0, -0.1), 0.7),
        Coat::Unlit => ((-0.4, -0.6), 0.08),
        Coat::White | Coat::Red | Coat::Dye(_) => ((-0.4, -0.6), 0.24),
    };
    let stops = [(0.0, body.towards(Rgb::WHITE, brightest)), (0.6, body), (1.0, body.towards(Rgb::SHADOW, 0.2))];
    brush.shade(shape, focus, ((0.0, -0.1), 1.4), &stops);
    draw_rim(brush, shape, body);
}

fn draw_rim(brush: &mut Brush<'_>, shape: &Option<Path>, body: Rgb) {
    if let Some(rim) = brush.palette.rim {
        brush.stroke(shape, body.towards(rim, 0.55), 0.025);
    }
}

/// A chick that has risen so many quarters of the way out of the lower half of its shell.
fn draw_chick(brush: &mut Brush<'_>, coat: Coat, quarters: u8) {
    let chick = brush.palette.shells.chick;
    let sunk = 0.14 * f32::from(4 - quarters.min(4));
    let mut head = brush.at((0.0, sunk - 0.22), 0.66);
    for lean in [-0.3_f32, 0.02, 0.3] {
        head.stroke(&line([(lean / 3.0, -0.9), (lean, lean.abs() / 3.0 - 1.2)]), chick.body, 0.13);
    }
    let feathers = [
        (0.0, chick.body.towards(Rgb::WHITE, 0.5)),
        (0.55, chick.body),
        (1.0, chick.body.towards(Rgb::from(0xd0_70_00), 0.55)),
    ];
    head.shade(&circle((0.0, 0.0), 1.0), (-0.3, -0.45), ((0.0, 0.0), 1.1), &feathers);
    for side in [-1.0, 1.0] {
        head.fill(&circle((0.38 * side, -0.2), 0.14), chick.ink);
        head.fill(&circle((0.38 * side - 0.04, -0.25), 0.045), Rgb::WHITE);
    }
    head.fill(&polygon([(-0.22, 0.06), (0.0, -0.06), (0.22, 0.06), (0.0, 0.34)]), Rgb::from(0xf0_6e_1e));

    const TEETH: u8 = 6;
    let mut cup = PathBuilder::new();
    cup.move_to(-EGG_WIDTH, EGG_WAIST - 0.1);
    for tooth in 1..=TEETH {
        let across = EGG_WIDTH * (2.0 * f32::from(tooth) / f32::from(TEETH) - 1.0);
        cup.line_to(across, if tooth % 2 == 1 { EGG_WAIST + 0.2 } else { EGG_WAIST - 0.1 });
    }
    round_the_bottom(&mut cup);
    cup.close();
    draw_shell(brush, &cup.finish(), coat);
}
