//! Instruments side by side, each with its readings under it. Dials go on to further lines, and a machine scrolls sideways.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::buttons::ButtonRows;
use super::wires::Wired;
use super::{dial_readings, draw_cell_name, faces, name_widths, point_beyond, turn_label};
use crate::genre::Widget;
use crate::puzzle::{Cell, Id};
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, ellipsed, row_of, scrolled, within};
use crate::tui::pixels::Outline;
use crate::tui::scene::Scene;
use crate::tui::widgets::board::characters::Silhouette;

/// The rows under an instrument: its name and three readings.
const READINGS: usize = 4;
/// A room of so few rows cannot spare one above and below.
const LOW_ROOM: usize = 20;
/// The most rows that a dial has, and the fewest on which it is clear. In characters it needs a middle one.
const TALLEST_DIAL: usize = 9;
const CLEAR_DIAL: usize = 3;
/// The width that the readings' labels need, and the least that a dial's readings do.
const LABELS: usize = 6;
const NARROWEST_DIAL: usize = 5;

#[derive(Clone, Copy)]
pub struct Columns {
    /// The width left of the first instrument, for labels and for the names of the buttons.
    gutter: usize,
    /// From one instrument to the next.
    pitch: usize,
    /// The height of an instrument.
    face: usize,
    /// How many are shown on a line, and on how many lines.
    across: usize,
    lines: usize,
    /// Whether all are on one line, with buttons under it.
    pub has_wires: bool,
}

impl Columns {
    /// It also widens the gutter of the `rows` for counts as long as the counters'.
    pub fn of_machine(canvas: &Canvas<'_>, scene: &Scene<'_>, room: Extent, rows: &mut ButtonRows) -> Self {
        let puzzle = scene.puzzle;
        let wiring = puzzle.wiring();
        let digits = |number: u64| number.to_string().len();
        let targets = if scene.genre.widget == Widget::Gauges { puzzle.counters().unwrap_or_default() } else { &[] };
        let (mut highest, mut overshoot) = (0, 0);
        for (cell, &target) in wiring.cells().zip(targets) {
            let now = scene.position.value(cell);
            highest = highest.max(now).max(target);
            overshoot = overshoot.max(now.saturating_sub(target));
        }
        rows.allow_counts_of(digits(highest));
        let gutter = rows.gutter();
        let width = room.columns.saturating_sub(gutter + 1);
        let narrowest = (digits(highest.max(wiring.cell_count() as u64)).max(digits(overshoot) + "+".len()) + 1).max(4);
        let widest = (width / wiring.cell_count()).min(11);
        let pitch = if canvas.pixels().is_some() { odd_if_possible(widest, narrowest) } else { widest.max(narrowest) };

        let margins = if room.rows > LOW_ROOM { 2 } else { 0 };
        let height = room.rows.saturating_sub(READINGS + margins);
        let spacing = if 2 * rows.count() + 5 <= height { 2 } else { 1 };
        let tallest = height.saturating_sub(spacing * rows.count()).clamp(1 + usize::from(height > 8), 12);
        rows.keep_within(height.saturating_sub(tallest));
        let fits_lamp = |&rows: &usize| rows <= tallest && Silhouette::tile(Outline::Square, rows).columns <= pitch;
        let face = match scene.genre.widget {
            Widget::Lamps => (1..=Silhouette::tallest(Outline::Square)).rfind(fits_lamp).unwrap_or(1),
            _ => tallest,
        };
        Self { gutter, pitch, face, across: wiring.cell_count().min(width / pitch), lines: 1, has_wires: true }
    }

    /// What matters most is that every dial is in sight, then that each can be made out, then that the switches are.
    pub fn of_dials(canvas: &Canvas<'_>, scene: &Scene<'_>, room: Extent, rows: &ButtonRows) -> Self {
        let dials = scene.puzzle.wiring().cell_count();
        let (name, position) = name_widths(scene);
        let text = (name + 2).max(position + 1).max(NARROWEST_DIAL);
        let has_pixels = canvas.pixels().is_some();
        let layout = |face: usize, has_wires: bool| {
            let gutter = if has_wires { rows.gutter() } else { LABELS };
            let width = room.columns.saturating_sub(gutter + 1);
            let narrowest = text.max(Silhouette::tile(Outline::Disc, face).columns);
            let lines = dials.div_ceil((width / narrowest).max(1));
            let across = dials.div_ceil(lines);
            let pitch = odd_if_possible((width / across).min(narrowest + 2), narrowest);
            Self { gutter, pitch, face, across, lines, has_wires }
        };
        let fits = |layout: &Self, button_rows: usize| {
            layout.extent().columns <= room.columns && layout.extent().rows + button_rows <= room.rows
        };
        let mut layouts = Vec::new();
        for face in (1..=TALLEST_DIAL).filter(|face| has_pixels || face % 2 == 1) {
            layouts.push(layout(face, false));
            let wired = layout(face, true);
            if wired.lines == 1 && rows.count() > 0 {
                layouts.push(wired);
            }
        }
        layouts.retain(|layout| fits(layout, rows.least_height()));
        let rank = |layout: &Self| {
            let is_in_line = layout.has_wires || (rows.count() == 0 && layout.lines == 1 && layout.face > CLEAR_DIAL);
            (layout.face.min(CLEAR_DIAL), is_in_line, fits(layout, rows.full_height()), layout.face)
        };
        layouts.into_iter().max_by_key(rank).unwrap_or_else(|| {
            let smallest = layout(1, false);
            let lines = room.rows.saturating_sub(rows.least_height()) / (smallest.face + READINGS);
            Self { lines: lines.clamp(1, smallest.lines), ..smallest }
        })
    }

    pub fn extent(&self) -> Extent {
        Extent::new(self.gutter + self.across * self.pitch + 1, self.lines * (self.face + READINGS))
    }

    /// Returns where the wires start, if there are any.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) -> Option<Wired> {
        let Self { gutter, pitch, face, across, lines, .. } = *self;
        let count = scene.puzzle.wiring().cell_count();
        // It scrolls by one instrument or, where there are lines of them, by a line.
        let (stride, strides) = if self.has_wires { (1, across) } else { (across, lines) };
        let scroll = canvas.view.scroll.0;
        let focus = scene.cell_in_focus().map_or(scroll, |cell| cell.index() / stride);
        canvas.view.scroll.0 = scrolled(scroll, focus, strides, count.div_ceil(stride), 0);
        let first = canvas.view.scroll.0 * stride;
        let shown = first..count.min(first + across * lines);

        let (name_row, labels) = match scene.genre.widget {
            Widget::Dials => (0, ["", "now", "goal", turn_label(scene)]),
            Widget::Lamps => (3, ["now", "goal", "", "light"]),
            _ => (3, ["now", "goal", "to go", "counter"]),
        };
        for (place, cell) in shown.clone().map(Cell::new).enumerate() {
            let line = within(area, 0, place / across * (face + READINGS), usize::MAX, face + READINGS);
            if place % across == 0 {
                for (row, label) in labels.into_iter().enumerate() {
                    canvas.write_right(within(line, 0, face + row, gutter - 1, 1), label, canvas.theme.text.faint);
                }
            }
            let column = within(line, gutter + place % across * pitch, 0, pitch, usize::MAX);
            faces::draw(canvas, within(column, 0, 0, pitch, face), scene, cell);
            draw_cell_name(canvas, row_of(column, face + name_row), scene, cell);
            let reading_rows = (0..READINGS).filter(|&row| row != name_row);
            for (row, (reading, style)) in reading_rows.zip(readings(canvas, scene, cell)) {
                canvas.write_centred(row_of(column, face + row), &ellipsed(&reading, pitch), style);
            }
            let spot = scene.own_button(cell).map_or(Spot::Cell(cell), Spot::Button);
            canvas.on_click(column, Action::Point(spot));
        }
        let Extent { columns, rows } = self.extent();
        let last_names = rows - READINGS + name_row;
        point_beyond(canvas, within(area, gutter - 1, face + name_row, 1, 1), scene, 0..shown.start, '«');
        point_beyond(canvas, within(area, columns - 1, last_names, 1, 1), scene, shown.end..count, '»');
        self.has_wires.then_some(Wired { gutter, pitch, cells: shown })
    }
}

/// Up to `widest`, but no less than `narrowest`. An odd width has a middle column, where a digit lines up with a wire.
fn odd_if_possible(widest: usize, narrowest: usize) -> usize {
    (widest.saturating_sub(1) | 1).max(narrowest)
}

fn readings(canvas: &Canvas<'_>, scene: &Scene<'_>, cell: Cell) -> [(String, Style); 3] {
    let text = &canvas.theme.text;
    let readings = match scene.genre.widget {
        Widget::Dials => return dial_readings(canvas, scene, cell),
        Widget::Lamps => {
            let (is_on, should_be_on) = (scene.is_on(cell), scene.puzzle.wrong().contains(cell));
            let word = |is_on| if is_on { ("on".into(), text.base) } else { ("off".into(), text.faint) };
            let verdict = if is_on == should_be_on { ("✓".into(), text.faint) } else { ("≠".into(), text.bad) };
            [word(is_on), word(should_be_on), verdict]
        }
        _ => {
            let now = scene.position.value(cell);
            let target = scene.puzzle.problem(scene.position.part()).target(cell).unwrap_or(0);
            let left = match now.cmp(&target) {
                Ordering::Less => ((target - now).to_string(), text.base),
                Ordering::Equal => ("✓".into(), text.good),
                Ordering::Greater => (format!("+{}", now - target), text.bad),
            };
            [(now.to_string(), text.strong), (target.to_string(), text.base), left]
        }
    };
    readings.map(|(reading, look)| (reading, look.into()))
}
