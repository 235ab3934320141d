//! The wire of a button, which runs across to the last cell that it changes, and has a plug under each.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::genre::Widget;
use crate::puzzle::{Button, Cell, Id};
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, centred, ellipsed, row_of, width_of, within};
use crate::tui::pixels::{self, Item, Offset, Subject};
use crate::tui::scene::{Highlight, Ink, Junction, Plug, Scene};

/// Where the wires of the cells on show come down.
pub struct Wired {
    pub gutter: usize,
    pub pitch: usize,
    pub cells: Range<usize>,
}

impl Wired {
    /// The button is on the last of the `rows`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, rows: Rect, scene: &Scene<'_>, button: Button) {
        let last = usize::from(rows.height).saturating_sub(1);
        for (place, cell) in self.cells.clone().map(Cell::new).enumerate() {
            let tile = within(rows, self.gutter + place * self.pitch, 0, self.pitch, usize::MAX);
            let junction = scene.junction(button, cell);
            let junctions = (0..last).map(|_| junction.lead_in()).chain([junction]);
            if canvas.pixels().is_some() {
                draw_in_pixels(canvas, tile, junctions);
            } else {
                if place == 0
                    && let Some(ink) = junction.left
                {
                    canvas.put(rows, (self.gutter - 1, last), '─', ink.look(canvas.theme));
                }
                for (row, junction) in junctions.enumerate() {
                    draw_in_characters(canvas, row_of(tile, row), junction);
                }
            }
            if scene.genre.widget != Widget::Dials {
                let spot = within(tile, (self.pitch - 1) / 2 - 1, last, 3, 1);
                canvas.on_click(spot, Action::Point(Spot::Link(button, cell)));
            }
        }
    }
}

/// One junction for each row of the `tile`.
fn draw_in_pixels(canvas: &mut Canvas<'_>, tile: Rect, junctions: impl Iterator<Item = Junction>) {
    let Some((palette, character)) = canvas.pixels() else { return };
    let cell = character.times(Extent::new(tile.width.into(), 1));
    let mut items = Vec::new();
    for (row, junction) in (0..).zip(junctions) {
        let at = Offset { x: cell.width as i32 / 2, y: (row * cell.height + cell.height / 2) as i32 };
        if junction != Junction::default() {
            items.push(Item { at, cell, subject: Subject::Junction(junction) });
        }
    }
    if !tile.is_empty() {
        canvas.show(pixels::cut(&items, palette, tile, Extent::of(tile), character));
    }
}

fn draw_in_characters(canvas: &mut Canvas<'_>, row: Rect, junction: Junction) {
    let theme = canvas.theme;
    let width = usize::from(row.width);
    let middle = width.saturating_sub(1) / 2;
    for (ink, columns) in [(junction.left, 0..middle + 1), (junction.right, middle..width)] {
        let Some(ink) = ink else { continue };
        for column in columns {
            canvas.put(row, (column, 0), '─', ink.look(theme));
        }
    }
    let (mark, ink) = match (junction.plug, junction.above, junction.right) {
        (Some((Plug::Amount(amount), ink)), ..) => {
            let text = ellipsed(&format!("{amount:+}"), width);
            canvas.write(centred(row, width_of(&text), 1), &text, ink.look(theme));
            return;
        }
        (Some((Plug::Live, ink)), ..) => ('●', ink),
        (Some((Plug::Finished, ink)), ..) => ('○', ink),
        (Some((Plug::Struck, ink)), ..) => (Highlight::Struck.signs()[0], ink),
        (None, Some(Ink::Notable), Some(_)) => ('┼', Ink::Notable),
        (None, Some(_), Some(across)) => ('┼', across),
        (None, Some(upright), None) => ('│', upright),
        (None, None, Some(across)) => ('─', across),
        (None, None, None) => (' ', Ink::Rule),
    };
    canvas.put(row, (middle, 0), mark, ink.look(theme));
    if junction.has_cursor {
        let [before, after] = Highlight::Cursor.signs();
        canvas.put(row, (middle.saturating_sub(1), 0), before, theme.roles.cursor);
        canvas.put(row, (middle + 1, 0), after, theme.roles.cursor);
    }
}
