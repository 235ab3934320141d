//! The entries as a table: a row for each, a column for each dial, and at the right what each press did.

use ratatui::layout::Rect;

use super::words;
use crate::game::notebook::{Entry, Finding, Mark, Notebook, Place, Record, Row, Stroke};
use crate::puzzle::{Cell, Id};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, row_of, scrolled, width_of, within};

/// The least and the most columns for the labels of the rows.
const LABELS: (usize, usize) = (11, 18);
/// A dial's column is at most this wide, and has a character on either side for a sign.
const WIDEST_MARK: usize = 10;
const CHANGES: &str = "It changed";
/// The most that is kept for what the presses changed, for each dial.
const CHANGE_PER_DIAL: usize = 4;

pub struct Table<'a> {
    notebook: &'a Notebook,
    record: &'a Record,
    findings: Vec<Finding>,
    suspects: Vec<Place>,
    rows: Vec<Row>,
    label_width: usize,
    /// Of a dial's column.
    width: usize,
}

impl<'a> Table<'a> {
    pub fn fit(notebook: &'a Notebook, columns: usize) -> Self {
        let record = notebook.written();
        let findings = record.findings();
        let rows: Vec<Row> = [Row::Goal].into_iter().chain((0..record.entries.len()).map(Row::Entry)).collect();
        let longest_label = rows.iter().map(|&row| width_of(&words::label(record, &findings, row))).max();
        let is_roomy = LABELS.1 + 4 * record.outline.dials.len() <= columns;
        let mut widest = if is_roomy { 2 } else { 1 };
        for dial in &record.outline.dials {
            let names = (0..dial.positions.count()).map(|value| width_of(&dial.positions.name(value)));
            widest = names.fold(widest.max(width_of(&dial.name)), usize::max);
        }
        for entry in &record.entries {
            if let Entry::Wired(_, steps) = entry {
                widest = steps.iter().map(|step| format!("{step:+}").len()).fold(widest, usize::max);
            }
        }
        Self {
            notebook,
            record,
            findings,
            suspects: notebook.suspects(),
            rows,
            label_width: (longest_label.unwrap_or(0) + 2).clamp(LABELS.0, LABELS.1),
            width: widest.min(WIDEST_MARK) + 2,
        }
    }

    /// The rows that it has, or will have once every switch is seen. The heading is one.
    pub fn height(&self) -> usize {
        1 + self.rows.len().max(self.record.outline.switches.len() + 3)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let text = &canvas.theme.text;
        let cursor = self.notebook.cursor();
        let all = self.record.outline.dials.len();
        let across = (usize::from(room.width).saturating_sub(self.label_width + 2) / self.width).clamp(1, all);
        let down = usize::from(room.height).saturating_sub(1).min(self.rows.len());
        let marks_end = self.label_width + across * self.width;
        let changes_width = (all.min(5) * CHANGE_PER_DIAL).max(CHANGES.len());
        let left = centred(room, marks_end + 2 + changes_width, 1).x - room.x;
        let area = within(room, left.into(), 0, usize::MAX, usize::MAX);

        let (first_dial, first_row) = canvas.view.table_scroll;
        let cursor_row = self.rows.iter().position(|&row| row == cursor.row).unwrap_or(0);
        let first_dial = scrolled(first_dial, cursor.dial.index(), across, all, 1);
        let first_row = scrolled(first_row, cursor_row, down, self.rows.len(), 1);
        canvas.view.table_scroll = (first_dial, first_row);
        let dials = (first_dial..first_dial + across).map(Cell::new);
        let spot = |line: Rect, dial: Cell| {
            within(line, self.label_width + (dial.index() - first_dial) * self.width, 0, self.width, 1)
        };
        let after_marks = |line: Rect| within(line, marks_end + 2, 0, usize::MAX, 1);

        let heading = row_of(area, 0);
        for dial in dials.clone() {
            let look = if dial == cursor.dial { text.advice } else { text.strong };
            let name = format!("{} ", self.record.outline.dial(dial).name);
            canvas.write_right(spot(heading, dial), &name, look);
        }
        for (is_more, column, arrow) in [
            (first_row > 0, 0, '▲'),
            (first_row + down < self.rows.len(), 1, '▼'),
            (first_dial > 0, self.label_width - 1, '◂'),
            (first_dial + across < all, marks_end, '▸'),
        ] {
            if is_more {
                canvas.put(heading, (column, 0), arrow, text.faint);
            }
        }

        for (place, &row) in self.rows[first_row..first_row + down].iter().enumerate() {
            let line = row_of(area, 1 + place);
            let label = words::label(self.record, &self.findings, row);
            let look = if row == cursor.row { text.advice } else { text.base };
            canvas.write(within(line, 0, 0, self.label_width - 1, 1), &label, look);
            for dial in dials.clone() {
                canvas.on_click(spot(line, dial), Action::Note(Stroke::GoTo(Place { row, dial })));
            }
            if let Some(words) = words::across(self.record, row) {
                let start = within(line, self.label_width + 1, 0, usize::MAX, 1);
                canvas.write(start, words, if row == cursor.row { text.selected } else { text.faint });
                continue;
            }
            for dial in dials.clone() {
                self.draw_mark(canvas, spot(line, dial), Place { row, dial });
            }
            if let Some(changes) = self.changes(row) {
                let is_whole = width_of(&changes) <= after_marks(line).width.into();
                canvas.write(after_marks(line), if is_whole { &changes } else { "…" }, text.touch);
                if CHANGES.len() <= after_marks(line).width.into() {
                    canvas.write(after_marks(heading), CHANGES, text.faint);
                }
            }
        }
    }

    /// What the press of a row was seen to do.
    fn changes(&self, row: Row) -> Option<String> {
        let Row::Entry(entry) = row else { return None };
        let is_unwritten = row == self.notebook.open_row() && !self.notebook.is_writing();
        if is_unwritten || !matches!(self.record.entries[entry], Entry::Seen(..)) {
            return None;
        }
        let (_, steps) = self.findings[entry].turn.as_ref()?;
        Some(words::steps(&self.record.outline, steps))
    }

    fn draw_mark(&self, canvas: &mut Canvas<'_>, spot: Rect, place: Place) {
        let theme = canvas.theme;
        let Some(mark) = self.record.meant(place, &self.findings) else { return };
        let is_cursor = place == self.notebook.cursor();
        let is_suspect = self.suspects.contains(&place);
        let is_unwritten = place.row == self.notebook.open_row() && self.record.mark(place) == Some(Mark::Open);
        let shown = if is_cursor && !self.notebook.typed().is_empty() {
            format!("{}_", self.notebook.typed())
        } else {
            format!("{}{}", words::mark(&self.record.outline, place.dial, mark), if is_suspect { '?' } else { ' ' })
        };
        let look = if is_cursor {
            theme.text.selected
        } else if is_suspect {
            theme.roles.wrong
        } else if is_unwritten || mark == Mark::Step(0) {
            theme.text.rule
        } else if self.has_moved(place) {
            theme.text.strong
        } else {
            theme.text.base
        };
        let inside = within(spot, self.width.saturating_sub(width_of(&shown) + 1), 0, usize::MAX, 1);
        canvas.tint(inside, look);
        canvas.write_right(spot, &shown, look);
        if is_cursor {
            canvas.rest_caret(inside);
        }
    }

    fn has_moved(&self, Place { row, dial }: Place) -> bool {
        let Row::Entry(entry) = row else { return false };
        self.findings[entry].turn.as_ref().is_some_and(|(_, steps)| steps[dial.index()] != 0)
    }
}
