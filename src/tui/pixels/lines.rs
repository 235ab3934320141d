//! What runs between cells: arrows from the touch, and the wires and ties of knots.

use super::Offset;
use super::brush::{Brush, Point, arrow_head, circle, line, step};
use crate::tui::scene::Emphasis;

/// How far a wire or a tie may stray from the straight line between its cells.
pub const WIDEST: f32 = 0.9;
/// An arrow is drawn as so many straight pieces.
const PIECES: u8 = 24;
/// How far from the middles of its cells an arrow starts and ends.
const START: f32 = 0.66;
const END: f32 = 0.42;
/// A longer arrow bows, so that two in one direction stay apart.
const LONGEST_STRAIGHT: f32 = 3.4;
/// How far the curve's handle lies from the straight line, as a share of its length.
const BOW: f32 = 0.17;

/// Of an arrow longer than this, only so much of the end is drawn. All of it would cross, and redraw, half the board.
const LONGEST_WHOLE: f32 = 9.5;
const STUB: f32 = 1.5;
/// How far behind such a stub its dots lie, which say that it comes from further off.
const TRAIL: [f32; 3] = [0.28, 0.56, 0.84];

/// Which way an arrow bows, as seen along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bow {
    Left,
    Right,
}

impl Bow {
    /// For the arrow along `to`, the side on which `inwards` lies. Both are from its start.
    pub fn towards(inwards: Offset, to: Offset) -> Self {
        if i64::from(inwards.x) * i64::from(to.y) >= i64::from(inwards.y) * i64::from(to.x) {
            Self::Left
        } else {
            Self::Right
        }
    }
}

/// The length of an arrow's head and the width of its shaft, given the length of a pixel.
fn arrow_size(pixel: f32) -> (f32, f32) {
    (0.2 + 4.4 * pixel, 0.055 + 1.3 * pixel)
}

/// The points of an arrow to the cell at `to`.
fn arrow_points(to: Point, bow: Bow) -> impl Iterator<Item = Point> + Clone {
    let length = to.0.hypot(to.1);
    let share = if length > LONGEST_STRAIGHT && length <= LONGEST_WHOLE { BOW } else { 0.0 };
    let bow = if bow == Bow::Left { share } else { -share };
    let bend = (to.0 / 2.0 + to.1 * bow, to.1 / 2.0 - to.0 * bow);
    let end = step(to, bend, END);
    let (start, bend) = if length > LONGEST_WHOLE {
        (step(to, bend, STUB), step(to, bend, (STUB + END) / 2.0))
    } else {
        (step((0.0, 0.0), bend, START), bend)
    };
    (0..=PIECES).map(move |piece| {
        let far = f32::from(piece) / f32::from(PIECES);
        let near = 1.0 - far;
        let blend = |start: f32, bend: f32, end: f32| near * near * start + 2.0 * near * far * bend + far * far * end;
        (blend(start.0, bend.0, end.0), blend(start.1, bend.1, end.1))
    })
}

/// The dots behind the stub of a long arrow.
fn trail(to: Point) -> impl Iterator<Item = Point> {
    let behind: &[f32] = if to.0.hypot(to.1) > LONGEST_WHOLE { &TRAIL } else { &[] };
    behind.iter().map(move |distance| step(to, (0.0, 0.0), STUB + distance))
}

/// Points in pixels, each with a distance, that together cover an arrow. `radius` is half the height of a cell.
pub fn arrow_course(to: Offset, bow: Bow, radius: f32) -> impl Iterator<Item = (Point, f32)> {
    let to = (to.x as f32 / radius, to.y as f32 / radius);
    let (head, shaft) = arrow_size(1.0 / radius);
    let gap = to.0.hypot(to.1).min(LONGEST_WHOLE) / f32::from(PIECES);
    arrow_points(to, bow).chain(trail(to)).map(move |(x, y)| {
        let is_in_head = (to.0 - x).hypot(to.1 - y) < END + head + gap;
        let reach = gap / 2.0 + shaft + if is_in_head { head * 0.7 } else { 0.0 };
        ((x * radius, y * radius), reach * radius + 1.0)
    })
}

pub fn draw_arrow(brush: &mut Brush<'_>, to: Offset, bow: Bow) {
    let (head, shaft) = arrow_size(brush.pixel);
    let points = arrow_points(brush.in_units(to), bow);
    let Some(tip) = points.clone().last() else { return };
    let is_shaft = |&(x, y): &Point| (tip.0 - x).hypot(tip.1 - y) > head * 0.7;
    let neck = points.clone().take_while(is_shaft).last().unwrap_or_default();
    let shaft_path = line(points.take_while(is_shaft).chain([step(tip, neck, head * 0.7)]));
    let head_path = arrow_head(neck, tip, head);
    // A dark edge keeps it apart from the eggs that it crosses.
    let edge = brush.palette.ground.towards(brush.palette.reach, 0.5);
    brush.stroke(&shaft_path, edge, 1.8 * shaft);
    brush.stroke(&head_path, edge, 0.8 * shaft);
    brush.stroke(&shaft_path, brush.palette.touch, shaft);
    brush.fill(&head_path, brush.palette.touch);
    for dot in trail(brush.in_units(to)) {
        brush.fill(&circle(dot, shaft), edge);
        brush.fill(&circle(dot, 0.6 * shaft), brush.palette.touch);
    }
}

pub fn draw_wire(brush: &mut Brush<'_>, to: Offset, forth: Option<Emphasis>, back: Option<Emphasis>) {
    let palette = brush.palette;
    let to = brush.in_units(to);
    let clearance = if to.1 == 0.0 { 0.86 } else { 0.95 };
    let ends = [step((0.0, 0.0), to, clearance), step(to, (0.0, 0.0), clearance)];
    let head = 0.17 + 3.6 * brush.pixel;
    let mut links = [(back, ends[1], ends[0]), (forth, ends[0], ends[1])];
    links.sort_by_key(|&(emphasis, ..)| emphasis);
    let is_two_way = forth.is_some() && back.is_some();
    for (emphasis, tail, tip) in links {
        let (colour, width) = match emphasis {
            None => continue,
            Some(Emphasis::Faded) => (palette.ground.towards(palette.note, 0.22), 0.08),
            Some(Emphasis::Plain) => (palette.ground.towards(palette.note, 0.78), 0.08),
            Some(Emphasis::Notable) => (palette.notable, 0.12),
            Some(Emphasis::Touch) => (palette.touch, 0.12),
        };
        let start = step(tail, tip, if is_two_way { head } else { 0.05 });
        brush.stroke(&line([start, step(tip, tail, head * 0.8)]), colour, width);
        brush.fill(&arrow_head(tail, tip, head), colour);
    }
}

/// A badge beside the wire between two cells or, if they lie corner to corner, on a dotted line that joins them.
pub fn draw_tie(brush: &mut Brush<'_>, to: Offset, must_differ: bool) {
    let palette = brush.palette;
    let to = brush.in_units(to);
    let radius = (0.15 + 4.0 * brush.pixel).min(0.36);
    let mut middle = (to.0 / 2.0, to.1 / 2.0);
    if to.1 == 0.0 {
        middle.1 += radius + 0.14;
    } else if to.0 == 0.0 {
        middle.0 -= radius + 0.24;
    } else {
        let dots = (0u8..).map(|dot| 1.0 + 0.2 * f32::from(dot)).take_while(|&along| along < to.0.hypot(to.1) - 0.95);
        for along in dots {
            brush.fill(&circle(step((0.0, 0.0), to, along), 0.05), palette.note);
        }
    }
    let badge = &mut brush.at(middle, radius);
    badge.fill(&circle((0.0, 0.0), 1.0), palette.note);
    for down in [-0.24, 0.24] {
        badge.stroke(&line([(-0.5, down), (0.5, down)]), palette.ground, 0.2);
    }
    if must_differ {
        badge.stroke(&line([(-0.26, 0.62), (0.26, -0.62)]), palette.ground, 0.2);
    }
}
