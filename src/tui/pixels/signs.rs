//! The badges at a cell's top corners: a reason on the left, and a note on the right.

use super::brush::{Brush, circle, line, star};
use super::{Outline, bodies, faces, lettering};
use crate::tui::scene::{Piece, Sign};

pub fn draw(brush: &mut Brush<'_>, outline: Outline, piece: &Piece) {
    let radius = (0.17 + 4.0 * brush.pixel).min(0.42);
    let (room_across, room_up) = match outline {
        // On the egg's shoulder, so that it is plain whose it is.
        Outline::Egg => (0.8, 0.9),
        Outline::Square | Outline::Disc => (0.9, 0.9),
        Outline::Hexagon => (0.82, 0.62),
    };
    let frame = if piece.touch.has_cursor() && outline != Outline::Egg { bodies::frame_width(brush) } else { 0.0 };
    let across = f32::min(room_across, brush.half_width - brush.pixel / 2.0) - radius - frame;
    let up = room_up - radius - frame;
    let mut taken = None;
    for sign in piece.signs().filter(|&sign| sign != Sign::Ringed) {
        let preferred: f32 = if matches!(sign, Sign::Wrong | Sign::Lit | Sign::Struck) { -1.0 } else { 1.0 };
        let side = if taken == Some(preferred) { -preferred } else { preferred };
        taken = Some(side);
        let mut badge = brush.at((side * across, -up), radius);
        badge.fade(piece.is_faded && sign != Sign::Struck);
        draw_badge(&mut badge, sign);
    }
}

fn draw_badge(brush: &mut Brush<'_>, sign: Sign) {
    let palette = brush.palette;
    let disc = circle((0.0, 0.0), 1.0);
    let quiet = palette.ground.towards(palette.note, 0.2);
    match sign {
        Sign::Ringed => {}
        Sign::Lit => {
            brush.at((0.0, 0.0), 0.85).stroke(&star(), palette.ground, 0.4);
            brush.fill(&star(), palette.notable);
        }
        Sign::Wrong => {
            brush.fill(&disc, palette.wrong);
            brush.stroke(&line([(0.0, -0.52), (0.0, 0.1)]), palette.ground, 0.3);
            brush.fill(&circle((0.0, 0.54), 0.18), palette.ground);
        }
        Sign::Struck => {
            brush.fill(&disc, palette.ground);
            brush.stroke(&circle((0.0, 0.0), 0.66), palette.note, 0.18);
            brush.stroke(&line([(-0.7, 0.7), (0.7, -0.7)]), palette.note, 0.18);
        }
        Sign::Touched => {
            brush.fill(&disc, quiet);
            faces::draw_diamond(&mut brush.at((0.0, 0.0), 0.66), palette.note);
        }
        Sign::Left => {
            brush.fill(&disc, quiet);
            faces::draw_cross(&mut brush.at((0.0, 0.0), 0.38), palette.note);
        }
        // A count of 1 is what the player is looking for.
        Sign::Count(1) => {
            brush.fill(&disc, palette.notable);
            lettering::write(&mut brush.at((0.0, 0.0), 0.56), "1", palette.ground);
        }
        Sign::Count(count) | Sign::Presses(count) => {
            let text = if count > 9 { "+".into() } else { count.to_string() };
            brush.fill(&disc, quiet);
            lettering::write(&mut brush.at((0.0, 0.0), 0.56), &text, palette.note);
        }
    }
}
