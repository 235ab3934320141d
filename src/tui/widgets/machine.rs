//! A machine: lamps or gauges against their targets, and under them a row for each button with its wiring.
//!
//! ```text
//!          ███  ▄▄▄
//!   now     5    2
//!   goal    5    4
//!   [0] 3  ─●    │
//!    1  2✓ ─○────○
//! ```

use std::cmp::Ordering;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::characters::{Silhouette, draw_tile};
use crate::genre::Widget;
use crate::puzzle::{Button, Cell, Id};
use crate::reason::Advice;
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, centred, row_of, scrolled, within};
use crate::tui::pixels::Outline;
use crate::tui::scene::{Highlight, Scene};

/// The rows between a lamp or gauge and the first button.
const READINGS: usize = 4;
/// A room of so few rows cannot spare one above and below.
const LOW_ROOM: usize = 20;

/// How a machine is laid out in a room.
struct MachineLayout {
    /// The width left of the first light, for the buttons' names and counts.
    gutter: usize,
    /// From one light to the next.
    pitch: usize,
    lights: usize,
    /// The height of a lamp or gauge.
    dial: usize,
    /// From one button to the next.
    spacing: usize,
    buttons: usize,
}

impl MachineLayout {
    fn new(scene: &Scene<'_>, room: Extent) -> Self {
        let puzzle = scene.puzzle;
        let wiring = puzzle.wiring();
        let digits = |number: u64| number.to_string().len();
        let targets =
            if scene.genre.widget == Widget::Gauges { puzzle.counters().unwrap_or_default() } else { Vec::new() };
        let (mut highest, mut overshoot) = (0, 0);
        for (cell, target) in wiring.cells().zip(targets) {
            let now = scene.position.value(cell);
            highest = highest.max(now).max(target);
            overshoot = overshoot.max(now.saturating_sub(target));
        }
        let gutter = digits(wiring.button_count() as u64) + digits(highest).max(2) + 7;
        let width = room.columns.saturating_sub(gutter + 1);
        let narrowest = (digits(highest.max(wiring.cell_count() as u64)).max(digits(overshoot) + "+".len()) + 1).max(4);
        let pitch = (width / wiring.cell_count()).clamp(narrowest, narrowest.max(11));

        let margins = if room.rows > LOW_ROOM { 2 } else { 0 };
        let height = room.rows.saturating_sub(READINGS + margins);
        let spacing = if 2 * wiring.button_count() + 5 <= height { 2 } else { 1 };
        let dial = height.saturating_sub(spacing * wiring.button_count()).clamp(1 + usize::from(height > 8), 12);
        let buttons = wiring.button_count().min(height.saturating_sub(dial) / spacing);
        let is_lamp_height = |&rows: &usize| rows <= dial && Silhouette::tile(Outline::Square, rows).columns <= pitch;
        let dial = match scene.genre.widget {
            Widget::Lamps => (1..=Silhouette::tallest(Outline::Square)).rfind(is_lamp_height).unwrap_or(1),
            _ => dial,
        };
        Self { gutter, pitch, lights: wiring.cell_count().min(width / pitch), dial, spacing, buttons }
    }

    fn width(&self) -> usize {
        self.gutter + self.lights * self.pitch + 1
    }

    fn height(&self) -> usize {
        self.dial + READINGS + self.buttons * self.spacing
    }

    /// The column of the wire of the light that is shown at `place`.
    fn wire(&self, place: usize) -> usize {
        self.gutter + place * self.pitch + (self.pitch - 1) / 2
    }
}

/// How much of `room` the machine would use.
pub fn extent(scene: &Scene<'_>, room: Extent) -> Extent {
    let plan = MachineLayout::new(scene, room);
    Extent::new(plan.width(), plan.height())
}

pub fn draw(canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
    let wiring = scene.puzzle.wiring();
    let text = &canvas.theme.text;
    let has_lamps = scene.genre.widget == Widget::Lamps;
    let plan = MachineLayout::new(scene, Extent::of(room));
    let MachineLayout { gutter, pitch, dial, spacing, .. } = plan;
    let lamp = has_lamps.then(|| Silhouette::new(Outline::Square, dial));
    let area = centred(room, plan.width(), plan.height());

    let margin = usize::from(!canvas.view.follows_mouse);
    let (left, top) = canvas.view.scroll;
    let left = scrolled(left, scene.light.map_or(left, Cell::index), plan.lights, wiring.cell_count(), 0);
    let top = scrolled(top, scene.focus.index(), plan.buttons, wiring.button_count(), margin);
    canvas.view.scroll = (left, top);
    let lights = left..left + plan.lights;

    let labels = if has_lamps { ["goal", "", "light"] } else { ["goal", "to go", "counter"] };
    for (row, label) in ["now"].into_iter().chain(labels).enumerate() {
        canvas.write_right(within(area, 0, dial + row, gutter - 1, 1), label, text.faint);
    }
    for (place, light) in lights.clone().map(Cell::new).enumerate() {
        let column = within(area, gutter + place * pitch, 0, pitch, dial + READINGS);
        let face = within(column, 0, 0, pitch, dial);
        if let Some(lamp) = &lamp {
            let tile = centred(face, Silhouette::tile(Outline::Square, dial).columns, dial);
            draw_tile(canvas, tile, lamp, &scene.lamp(light));
            lamp_readings(canvas, within(column, 0, dial, pitch, READINGS), scene, light);
        } else {
            let target = scene.puzzle.problem(scene.position.part()).target(light).unwrap_or(0);
            gauge(canvas, column, dial, scene.position.value(light), target);
        }
        draw_light_name(canvas, row_of(column, dial + READINGS - 1), scene, light);
        canvas.on_click(column, Action::Point(Spot::Light(light)));
    }
    point_beyond(canvas, row_of(area, dial + READINGS - 1), scene, gutter, &lights);

    for (place, button) in (top..top + plan.buttons).map(Button::new).enumerate() {
        let rows = within(area, 0, dial + READINGS + place * spacing, usize::MAX, spacing);
        draw_button(canvas, rows, scene, &plan, button, lights.clone());
    }
    let edge = plan.width() - 1;
    for (is_cut, row, arrow) in [
        (top > 0, dial + READINGS, '▲'),
        (top + plan.buttons < wiring.button_count(), usize::from(area.height).saturating_sub(1), '▼'),
    ] {
        if is_cut {
            canvas.put(area, (edge, row), arrow, text.key);
        }
    }
}

/// A light's number, between the signs of its ring and of the touch. Colour shows the touch as a ground instead.
fn draw_light_name(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, light: Cell) {
    let theme = canvas.theme;
    let mut name = light.index().to_string();
    let mut style = Style::from(theme.text.faint);
    let highlights = scene.on_cell(light);
    if highlights.has(Highlight::Reach) {
        style = theme.roles.reach.into();
    }
    if let Some(reason) = highlights.iter().find(|&highlight| highlight != Highlight::Reach) {
        let [before, after] = reason.signs();
        name = format!("{before}{name}{after}");
        style = style.patch(reason.look(theme));
    }
    let needs_signs = highlights.has(Highlight::Reach) && !theme.has_colours();
    let [before, after] = if needs_signs { Highlight::Reach.signs() } else { [' '; 2] };
    let enclosed = format!("{before}{name}{after}");
    canvas.write_centred(area, if enclosed.len() <= area.width.into() { &enclosed } else { &name }, style);
}

fn lamp_readings(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, light: Cell) {
    let (is_on, should_be_on) = (scene.is_on(light), scene.puzzle.wrong().contains(light));
    let text = &canvas.theme.text;
    for (row, is_on) in [is_on, should_be_on].into_iter().enumerate() {
        let (word, look) = if is_on { ("on", text.base) } else { ("off", text.faint) };
        canvas.write_centred(row_of(area, row), word, look);
    }
    let (verdict, look) = if is_on == should_be_on { ("✓", text.faint) } else { ("≠", text.bad) };
    canvas.write_centred(row_of(area, 2), verdict, look);
}

/// A bar that is full at the target, and its readings. Overshoot has a pattern, a cap and a sign of its own.
fn gauge(canvas: &mut Canvas<'_>, area: Rect, height: usize, now: u64, target: u64) {
    let text = &canvas.theme.text;
    let (look, left) = match now.cmp(&target) {
        Ordering::Less => (text.base, (target - now).to_string()),
        Ordering::Equal => (text.good, "✓".into()),
        Ordering::Greater => (text.bad, format!("+{}", now - target)),
    };
    // In half rows. Only an empty gauge looks empty, and only one at its target looks full.
    let halves = 2 * height as u128;
    let filled =
        if now >= target { halves } else { (u128::from(now) * halves).div_ceil(target.into()).min(halves - 1) };
    for row in 0..height {
        let (block, look) = match filled.saturating_sub(2 * (height - 1 - row) as u128) {
            _ if now > target => (if row == 0 { "▲" } else { "▒" }, look),
            0 => ("░", text.rule),
            1 => ("▄", look),
            _ => ("█", look),
        };
        let width = if area.width > 7 { 5 } else { 3 };
        canvas.write_centred(row_of(area, row), &block.repeat(width), look);
    }
    for (row, (reading, look)) in
        [(now.to_string(), text.strong), (target.to_string(), text.base), (left, look)].iter().enumerate()
    {
        canvas.write_centred(row_of(area, height + row), reading, *look);
    }
}

/// Arrows towards the lights that are scrolled out of sight, coloured if any of those is highlighted.
fn point_beyond(canvas: &mut Canvas<'_>, row: Rect, scene: &Scene<'_>, gutter: usize, shown: &Range<usize>) {
    let last = usize::from(row.width).saturating_sub(1);
    for (hidden, column, arrow) in
        [(0..shown.start, gutter - 1, '«'), (shown.end..scene.puzzle.wiring().cell_count(), last, '»')]
    {
        let highlight = hidden.clone().find_map(|light| scene.on_cell(Cell::new(light)).iter().next());
        if !hidden.is_empty() {
            canvas.put(
                row,
                (column, 0),
                arrow,
                highlight.map_or(canvas.theme.text.key, |highlight| highlight.look(canvas.theme)),
            );
        }
    }
}

/// A button's name and count, and its wire across to the lights that it drives. `rows` may have a spacer row on top.
fn draw_button(
    canvas: &mut Canvas<'_>,
    rows: Rect,
    scene: &Scene<'_>,
    plan: &MachineLayout,
    button: Button,
    lights: Range<usize>,
) {
    let theme = canvas.theme;
    let wiring = scene.puzzle.wiring();
    let row = row_of(rows, plan.spacing - 1);
    let highlights = scene.on_button(button);
    let is_finished = scene.shows_decisions() && scene.position.decided().contains(button);
    let (wire, dot) = match highlights.iter().next() {
        _ if scene.answer(button).is_some() => (theme.text.touch, theme.text.touch),
        Some(Highlight::Cursor | Highlight::Reach) => (theme.text.touch, theme.text.touch),
        Some(Highlight::Struck) => (theme.roles.faded, theme.roles.note),
        Some(highlight) => (highlight.look(theme), highlight.look(theme)),
        None if scene.is_faded(button) => (theme.roles.faded, theme.roles.faded),
        None if is_finished => (theme.text.rule, theme.text.rule),
        None => (theme.text.rule, theme.text.base),
    };
    canvas.on_click(row, Action::Point(Spot::Button(button)));

    let reach = wiring.cells_of(button).last().and_then(|last| last.index().checked_sub(lights.start));
    let end = reach.map_or(0, |place| plan.wire(place).min(plan.width() - 2));
    for column in plan.gutter - 1..=end {
        canvas.put(row, (column, 0), '─', wire);
    }
    for (place, light) in lights.map(Cell::new).enumerate() {
        let column = plan.wire(place);
        let is_wired_below = wiring.buttons_of(light).last().is_some_and(|&last| last >= button);
        // The column of a ringed light stands out, so that the buttons which drive it can be read off.
        let is_ringed = scene.on_cell(light).has(Highlight::Ringed);
        let upright = if is_ringed { theme.roles.notable } else { theme.text.rule };
        if is_wired_below {
            canvas.put(rows, (column, 0), '│', upright);
        }
        let link = if highlights.has(Highlight::Struck) && is_ringed {
            Highlight::Struck.signs()[0]
        } else if is_finished {
            '○'
        } else {
            '●'
        };
        match (wiring.links(button, light), is_wired_below, column < end) {
            (true, ..) if is_ringed && scene.is_faded(button) => canvas.put(row, (column, 0), link, theme.roles.note),
            (true, ..) => canvas.put(row, (column, 0), link, dot),
            (false, true, true) => canvas.put(row, (column, 0), '┼', if is_ringed { upright } else { wire }),
            (false, true, false) => canvas.put(row, (column, 0), '│', upright),
            (false, false, _) => {}
        }
        if scene.light_cursor == Some(light) && highlights.has(Highlight::Cursor) {
            let [before, after] = Highlight::Cursor.signs();
            canvas.put(row, (column - 1, 0), before, theme.roles.cursor);
            canvas.put(row, (column + 1, 0), after, theme.roles.cursor);
        }
        canvas.on_click(within(row, column - 1, 0, 3, 1), Action::Point(Spot::Link(button, light)));
    }

    draw_name(canvas, row, scene, button);
}

/// A button's number between the signs of its highlights, and then its presses, or those that the answer makes.
fn draw_name(canvas: &mut Canvas<'_>, row: Rect, scene: &Scene<'_>, button: Button) {
    let theme = canvas.theme;
    let position = scene.position;
    let highlights = scene.on_button(button);
    let has_cursor = highlights.has(Highlight::Cursor);
    let answer = scene.answer(button);
    if let Some(flag) = highlights.iter().find(|&highlight| highlight != Highlight::Cursor) {
        canvas.put(row, (0, 0), flag.signs()[0], flag.look(theme));
    } else if answer.is_some() {
        canvas.put(row, (0, 0), Highlight::Lit.signs()[0], theme.text.touch);
    }
    let [before, after] = if has_cursor { Highlight::Cursor.signs() } else { [' '; 2] };
    let digits = scene.puzzle.wiring().button_count().to_string().len();
    let look = match highlights.iter().next() {
        Some(highlight) => highlight.look(theme),
        None if answer.is_some() => theme.roles.reach,
        None if scene.is_faded(button) => theme.text.faint,
        None => theme.text.strong,
    };
    let name = within(row, 1, 0, usize::MAX, 1);
    let rest = canvas.write(name, &format!("{before}{:>digits$}{after}", button.index()), look);
    let count = match (answer, position.presses()[button]) {
        (Some(Advice::Press(count)), _) => format!(" ×{count}"),
        (Some(Advice::TakeBack(count)), _) => format!(" -{count}"),
        _ if !scene.shows_decisions() => String::new(),
        (_, 0) if position.is_left(button) => " ×".into(),
        (_, 0) => String::new(),
        _ if position.is_binary() => " ◆".into(),
        (_, count) if position.is_left(button) => format!(" {count}✓"),
        (_, count) => format!(" {count}"),
    };
    canvas.write(rest, &count, if answer.is_some() { theme.text.strong } else { theme.text.base });
    if has_cursor {
        canvas.rest_caret(name);
    }
}
