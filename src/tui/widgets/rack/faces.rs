//! One lamp, gauge or round dial, in pixels or in characters.

use std::cmp::Ordering;
use std::f32::consts::TAU;

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::genre::Widget;
use crate::puzzle::Cell;
use crate::tui::canvas::{Canvas, centred, row_of, within};
use crate::tui::pixels::{Outline, Subject};
use crate::tui::scene::{Gauge, Piece, Pointer, Scene};
use crate::tui::theme::Art;
use crate::tui::widgets::board::characters::{Silhouette, draw_tile};

/// The mark of a goal.
pub const GOAL: char = '◆';
const HUB: char = '•';
const NUDGE: f32 = 1.001;
/// A dial with more places than this has no tick for each.
const MOST_TICKS: i32 = 12;

/// Fills `area` with the instrument of `cell`.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, cell: Cell) {
    let rows = usize::from(area.height);
    if rows == 0 {
        return;
    }
    let piece = scene.housing(cell);
    let widget = scene.genre.widget;
    let outline = if widget == Widget::Dials { Outline::Disc } else { Outline::Square };
    if let Some((_, character)) = canvas.pixels() {
        let (body, signs) = (Subject::Body(outline, piece), Subject::Signs(outline, piece));
        let subjects = match widget {
            Widget::Gauges => vec![Subject::Gauge(scene.gauge(cell, character.height * rows as u32 / 2), piece)],
            Widget::Dials if scene.has_needle(cell) => {
                vec![body, Subject::Needle(scene.pointer(cell), piece.coat), signs]
            }
            _ => vec![body, signs],
        };
        return canvas.fill_with_pixels(area, &subjects);
    }
    if widget == Widget::Gauges {
        return draw_gauge(canvas, area, scene.gauge(cell, 2 * rows as u32));
    }
    let tile = centred(area, Silhouette::tile(outline, rows).columns, rows);
    let silhouette = Silhouette::new(outline, rows);
    draw_tile(canvas, tile, &silhouette, &piece);
    if scene.has_needle(cell) {
        draw_needle(canvas, within(tile, 1, 0, silhouette.width, rows), scene.pointer(cell), &piece);
    }
}

/// A bar that is full at the target, in half rows. Overshoot has a pattern and a cap of its own.
fn draw_gauge(canvas: &mut Canvas<'_>, area: Rect, gauge: Gauge) {
    let text = &canvas.theme.text;
    let height = usize::from(area.height);
    let look = if gauge.against_target == Ordering::Equal { text.good } else { text.base };
    for row in 0..height {
        let (block, look) = match (gauge.filled as usize).saturating_sub(2 * (height - 1 - row)) {
            _ if gauge.against_target == Ordering::Greater => (if row == 0 { "▲" } else { "▒" }, text.bad),
            0 => ("░", text.rule),
            1 => ("▄", look),
            _ => ("█", look),
        };
        let width = if area.width > 7 { 5 } else { 3 };
        canvas.write_centred(row_of(area, row), &block.repeat(width), look);
    }
}

/// What is on the `body` of a dial: the goal on its rim, and inside that its ticks, where it turns to, and its needle.
fn draw_needle(canvas: &mut Canvas<'_>, body: Rect, pointer: Pointer, piece: &Piece) {
    let theme = canvas.theme;
    let paint = theme.paints.of(piece.coat);
    let radius = usize::from(body.height) / 2;
    let middle = (usize::from(body.width) / 2, radius);
    let ink = if theme.art == Art::Solid && radius > 0 { Style { bg: None, ..paint.ink() } } else { paint.body() };
    let along = |middle: usize, offset: f32| middle.saturating_add_signed(offset.round() as isize);
    let from_middle = |across: f32, down: f32| (along(middle.0, across), along(middle.1, down));
    let towards = |place: i32, columns: f32, rows: f32| {
        let (sine, cosine) = pointer.angle(place).sin_cos();
        // Without the nudge, two places that mirror each other half way between rows could round apart.
        from_middle(sine * columns * NUDGE, -cosine * rows * NUDGE)
    };
    if let Some(goal) = pointer.goal
        && radius > 0
    {
        let notch = Style::from(theme.text.base).remove_modifier(Modifier::REVERSED).patch(theme.roles.notable);
        canvas.put(body, towards(goal, middle.0 as f32, radius as f32), GOAL, notch);
    }
    let bold = ink.add_modifier(Modifier::BOLD);
    if radius < 2 {
        let eighth = (pointer.angle(pointer.at) / TAU * 8.0).round() as usize % 8;
        return canvas.put(body, middle, ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][eighth], bold);
    }
    let (columns, rows) = ((2 * radius - 1) as f32, (radius - 1) as f32);
    if pointer.places <= MOST_TICKS {
        for place in 0..pointer.places {
            canvas.put(body, towards(place, columns, rows), '·', ink);
        }
    }
    if pointer.turn != 0 {
        canvas.put(body, towards((pointer.at + pointer.turn).rem_euclid(pointer.places), columns, rows), '○', bold);
    }
    let tip = towards(pointer.at, columns, rows);
    let (shaft, head) = match (tip.0.cmp(&middle.0), tip.1.cmp(&middle.1)) {
        (Ordering::Equal, Ordering::Less) => ('┃', '▲'),
        (Ordering::Equal, _) => ('┃', '▼'),
        (Ordering::Less, Ordering::Equal) => ('━', '◀'),
        (Ordering::Greater, Ordering::Equal) => ('━', '▶'),
        _ => (HUB, '●'),
    };
    let [high, level, low] = if theme.art == Art::Solid { ['▀', '■', '▄'] } else { ['\'', HUB, '.'] };
    let length = tip.0.abs_diff(middle.0).max(tip.1.abs_diff(middle.1));
    for step in 1..length {
        let share = step as f32 / length as f32;
        let across = (tip.0 as f32 - middle.0 as f32) * share;
        let down = (tip.1 as f32 - middle.1 as f32) * share;
        // The marks of a slanting needle lie high or low in their rows, as the line passes.
        let dot = match down - down.round() {
            _ if shaft != HUB => shaft,
            ..-0.2 => high,
            0.2.. => low,
            _ => level,
        };
        canvas.put(body, from_middle(across, down), dot, bold);
    }
    canvas.put(body, middle, HUB, bold);
    canvas.put(body, tip, head, bold);
}
