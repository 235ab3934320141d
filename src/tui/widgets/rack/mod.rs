//! A puzzle whose buttons are apart from its cells: the cells as instruments, and under them a row for each button.
//!
//! ```text
//!          ███  ▄▄▄
//!   now     5    2
//!   goal    5    4
//!   [0] 3  ─●    │
//!    1  2✓ ─○────○
//! ```
//!
//! Lamps, gauges and round dials stand in [`columns`], and [`sliders`] lie in rows. Under a single line of columns each
//! button has [`wires`]. Otherwise its row says in words what it turns. A switch with the name of a dial has no row.

mod buttons;
mod columns;
mod faces;
mod sliders;
mod wires;

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::genre::Widget;
use crate::puzzle::{Cell, Goal, Id};
use crate::tui::canvas::{Canvas, Extent, centred, ellipsed, width_of, within};
use crate::tui::scene::{Highlight, Scene};
use buttons::ButtonRows;
use columns::Columns;
use sliders::Sliders;

/// A longer name is cut short here. The panel has it whole.
const LONGEST_NAME: usize = 12;

/// A puzzle that has been fitted to a room.
pub struct Rack {
    cells: Cells,
    rows: ButtonRows,
}

enum Cells {
    Columns(Columns),
    Sliders(Sliders),
}

impl Rack {
    pub fn fit(canvas: &Canvas<'_>, scene: &Scene<'_>, room: Extent) -> Self {
        let mut rows = ButtonRows::of(scene);
        let cells = if scene.genre.widget != Widget::Dials {
            Cells::Columns(Columns::of_machine(canvas, scene, room, &mut rows))
        } else if scene.puzzle.has_stops() {
            Cells::Sliders(Sliders::fit(scene, room, &rows))
        } else {
            Cells::Columns(Columns::of_dials(canvas, scene, room, &rows))
        };
        let left = Extent::new(room.columns, room.rows.saturating_sub(cells.extent().rows));
        match &cells {
            Cells::Columns(columns) if columns.has_wires => rows.fit_wired(left),
            _ => rows.fit_worded(scene, left),
        }
        Self { cells, rows }
    }

    pub fn extent(&self) -> Extent {
        let (cells, rows) = (self.cells.extent(), self.rows.extent());
        Extent::new(cells.columns.max(rows.columns), cells.rows + rows.rows)
    }

    /// Draws it in the middle of `room`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, room: Rect, scene: &Scene<'_>) {
        let area = centred(room, self.extent().columns, self.extent().rows);
        let above = within(area, 0, 0, self.cells.extent().columns, self.cells.extent().rows);
        let below = within(area, 0, self.cells.extent().rows, usize::MAX, usize::MAX);
        let wired = match &self.cells {
            Cells::Columns(columns) => columns.draw(canvas, above, scene),
            Cells::Sliders(sliders) => {
                sliders.draw(canvas, above, scene);
                None
            }
        };
        self.rows.draw(canvas, below, scene, wired.as_ref());
    }
}

impl Cells {
    fn extent(&self) -> Extent {
        match self {
            Self::Columns(columns) => columns.extent(),
            Self::Sliders(sliders) => sliders.extent(),
        }
    }
}

/// The columns that the names of the dials need, and those that the names of their positions do.
fn name_widths(scene: &Scene<'_>) -> (usize, usize) {
    let (mut name, mut position) = (1, 1);
    for dial in scene.puzzle.layout().dials().map_or(&[][..], |dials| dials.dials()) {
        name = name.max(width_of(&dial.name));
        position = position.max(dial.positions.longest_names().iter().map(|name| width_of(name)).max().unwrap_or(0));
    }
    (name.min(LONGEST_NAME), position.min(LONGEST_NAME))
}

/// Dials that are shown without their switches have no turn to tell of.
fn turn_label(scene: &Scene<'_>) -> &'static str {
    if scene.puzzle.wiring().button_count() > 0 { "turn" } else { "" }
}

/// Where a dial is, where it must be, and how far the press on show turns it.
fn dial_readings(canvas: &Canvas<'_>, scene: &Scene<'_>, dial: Cell) -> [(String, Style); 3] {
    let text = &canvas.theme.text;
    let now = scene.puzzle.layout().value_name(dial, scene.position.value(dial));
    let goal = match scene.puzzle.goal_name(dial) {
        None if *scene.puzzle.goal() != Goal::Same => ("any".into(), text.faint),
        _ if scene.is_met(dial) => ("✓".into(), text.good),
        None => ("same".into(), text.faint),
        Some(goal) => (goal, text.base),
    };
    let pointer = scene.pointer(dial);
    let turn = if pointer.turn == 0 { String::new() } else { format!("{:+}", pointer.turn) };
    let turn = if scene.puzzle.has_stops() && pointer.slid().is_none() {
        (format!("{turn}{}", Highlight::Wrong.signs()[0]), text.bad)
    } else {
        (turn, text.touch)
    };
    [(now, text.strong), goal, turn].map(|(reading, look)| (reading, look.into()))
}

/// A cell's name, between the signs of its ring and of the touch. Colour shows the touch as a ground instead.
fn draw_cell_name(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, cell: Cell) {
    let theme = canvas.theme;
    let width = usize::from(area.width);
    let mut name = scene.puzzle.layout().name(cell);
    let mut style = Style::from(theme.text.faint);
    if scene.genre.widget == Widget::Dials {
        name = ellipsed(&name, width.saturating_sub(2).min(LONGEST_NAME));
        // A dial with no switch, among those that have one, is the faint one.
        if scene.own_button(cell).is_some() {
            style = theme.text.strong.into();
        }
    }
    let highlights = scene.on_cell(cell);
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
    let is_enclosed = width_of(&enclosed) <= width && (needs_signs || !highlights.has(Highlight::Cursor));
    canvas.write_centred(area, if is_enclosed { &enclosed } else { &name }, style);
    if highlights.has(Highlight::Cursor) {
        canvas.rest_caret(centred(area, width_of(&name), 1));
    }
}

/// An arrow towards cells that are scrolled out of sight, coloured if any of those is highlighted.
fn point_beyond(canvas: &mut Canvas<'_>, spot: Rect, scene: &Scene<'_>, hidden: Range<usize>, arrow: char) {
    let highlight = hidden.clone().find_map(|cell| scene.on_cell(Cell::new(cell)).iter().next());
    if !hidden.is_empty() {
        let look = highlight.map_or(canvas.theme.text.key, |highlight| highlight.look(canvas.theme));
        canvas.put(spot, (0, 0), arrow, look);
    }
}
