//! What is painted on a body.

use super::brush::{Brush, arrow_head, circle, line, polygon, star};
use super::palette::Rgb;
use super::{Outline, lettering};
use crate::puzzle::Direction;
use crate::tui::scene::{Arms, Coat, Face, Piece};

pub fn draw(brush: &mut Brush<'_>, outline: Outline, piece: &Piece) {
    let shell = brush.palette.shells.of(piece.coat);
    let ink = shell.ink;
    if let Some(name) = piece.name {
        let is_alone = piece.face == Face::Blank;
        let (down, scale) = if is_alone { (0.0, 0.22) } else { (-0.52, 0.15) };
        let scale = f32::max(scale, 3.4 * brush.pixel);
        lettering::write(&mut brush.at((0.0, down), scale), &name.to_string(), ink.towards(shell.body, 0.25));
    }
    let (down, scale) = match outline {
        Outline::Egg => (0.1, 1.0),
        Outline::Hexagon => (0.2, 0.85),
        Outline::Square | Outline::Disc => (0.0, 1.0),
    };
    let brush = &mut brush.at((0.0, down), scale);
    if piece.coat == Coat::Red && piece.face != Face::Blank {
        // On a small egg, bright ones would be taken for the heads of arms.
        let fading = (9.0 * brush.pixel + 0.1).min(0.62);
        draw_speckles(brush, ink.towards(shell.body, fading));
    }
    match piece.face {
        Face::Blank if piece.coat == Coat::Red => draw_zigzag(brush, ink),
        Face::Blank | Face::Chick(_) => {}
        Face::Arms(arms) => draw_arms(brush, arms, ink),
        Face::FadedArms(arms) => draw_arms(brush, arms, ink.towards(shell.body, 0.66)),
        Face::Number(number) => lettering::write(&mut brush.at((0.0, 0.0), 0.42), &number.to_string(), ink),
        Face::Letter(letter) => lettering::write(&mut brush.at((0.0, 0.0), 0.42), &letter.to_string(), ink),
        Face::Times(times) => lettering::write(&mut brush.at((0.0, 0.0), 0.36), &format!("×{times}"), ink),
        Face::Touched => draw_diamond(&mut brush.at((0.0, 0.0), 0.36), ink),
        Face::Left => draw_cross(&mut brush.at((0.0, 0.0), 0.22), ink.towards(shell.body, 0.2)),
        Face::Lever(letter) => {
            let radius = (0.36 + 4.0 * brush.pixel).min(0.64);
            brush.fill(&circle((0.0, 0.0), radius), brush.palette.ground);
            let colour = brush.palette.notable;
            lettering::write(&mut brush.at((0.0, 0.0), 0.74 * radius), &letter.to_string(), colour);
        }
        Face::Follower => brush.fill(&circle((0.0, 0.0), 0.15), ink),
        Face::Gain(gain) => {
            let scale = if gain > 9 { 0.29 } else { 0.36 };
            lettering::write(&mut brush.at((0.0, 0.0), scale), &format!("+{gain}"), ink);
        }
        Face::Star => brush.at((0.0, 0.0), 0.54).fill(&star(), ink),
    }
}

/// The pattern that tells a red egg from a white one without colour.
fn draw_zigzag(brush: &mut Brush<'_>, ink: Rgb) {
    let corner = |corner: u8| (0.2 * f32::from(corner) - 0.6, if corner.is_multiple_of(2) { 0.1 } else { -0.14 });
    brush.stroke(&line((0..7).map(corner)), ink, 0.11);
}

/// The pattern of a red egg that has something else in the middle.
fn draw_speckles(brush: &mut Brush<'_>, ink: Rgb) {
    for speckle in [(-0.36, -0.48), (0.36, -0.48), (-0.42, 0.48), (0.42, 0.48)] {
        brush.fill(&circle(speckle, 0.06), ink);
    }
}

fn draw_arms(brush: &mut Brush<'_>, arms: Arms, ink: Rgb) {
    const HEAD: f32 = 0.34;
    brush.fill(&circle((0.0, 0.0), 0.13), ink);
    for direction in Direction::ALL.into_iter().filter(|&direction| arms.has(direction)) {
        let (right, up) = direction.offset();
        let length = if up == 0 { 0.7 } else { 0.78 };
        let along = |distance: f32| (right as f32 * distance, -up as f32 * distance);
        brush.stroke(&line([(0.0, 0.0), along(length - HEAD)]), ink, 0.14);
        brush.fill(&arrow_head((0.0, 0.0), along(length), HEAD), ink);
    }
}

/// Touched. It is not a tick, which players read as "correct".
pub fn draw_diamond(brush: &mut Brush<'_>, ink: Rgb) {
    brush.fill(&polygon([(0.0, -1.0), (0.85, 0.0), (0.0, 1.0), (-0.85, 0.0)]), ink);
}

/// Left.
pub fn draw_cross(brush: &mut Brush<'_>, ink: Rgb) {
    for side in [-1.0, 1.0] {
        brush.stroke(&line([(-1.0, side), (1.0, -side)]), ink, 0.5);
    }
}
