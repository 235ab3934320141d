//! The table of levers: a row for each, a column for each leftover, and a square where the one flips the other.
//!
//! ```text
//!          A0 B0 C0 D0
//!          ●  ○  ●  ●      the leftovers as they stand
//!  ● a     ■  ·  ■  ·      finished: it decides A0, which is red
//!  ▸ b'       ■  ·  ■      under the cursor; other rows have been added to it
//!    c        ■  ■  ·
//! ```

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board;
use crate::levers::{Column, Row, Rows, Table};
use crate::puzzle::Cell;
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, scrolled, within};
use crate::tui::scene::{Coat, Scene};
use crate::tui::theme::{Look, Theme};

/// The columns for a row's mark, and those before its first square.
const MARK: usize = 2;
const INDENT: usize = MARK + 4;
/// Squares any closer than this cannot be told apart.
const NARROWEST_PITCH: usize = 2;
const LARGE_PITCH: Extent = Extent::new(4, 2);

/// A table as the player is working it.
pub struct TableView<'a> {
    pub scene: &'a Scene<'a>,
    pub table: &'a Table,
    pub row: Row,
    pub cell: Option<Cell>,
    /// The row that is being added to others.
    pub held: Option<Row>,
    /// The rows that lead to the shortest solution.
    pub starred: Rows,
}

/// How a table is set in its room.
#[derive(Clone, Copy)]
pub struct Fit {
    /// From one square to the next. In a table with two rows to each, a square is two characters wide.
    pitch: Extent,
    /// The rows of the leftovers' names, which are written downwards if they are too wide.
    name_rows: usize,
    /// How many of the table's columns and rows are in view.
    shown: Extent,
}

impl Fit {
    pub fn extent(self) -> Extent {
        let rows = self.head_rows() + self.pitch.rows * self.shown.rows;
        Extent::new(INDENT + self.pitch.columns * self.shown.columns, rows)
    }

    /// The names, and the eggs under them.
    fn head_rows(self) -> usize {
        self.name_rows + self.pitch.rows
    }

    fn is_large(self) -> bool {
        self.pitch.rows > 1
    }
}

impl TableView<'_> {
    /// With large squares, if all of them then fit.
    pub fn fit_large(&self, room: Extent) -> Option<Fit> {
        let shown = Extent::new(self.table.columns.len(), self.scene.position.levers().count());
        let pitch = Extent::new(LARGE_PITCH.columns.max(self.name_length() + 1), LARGE_PITCH.rows);
        let fit = Fit { pitch, name_rows: 1, shown };
        (fit.extent().columns <= room.columns && fit.extent().rows <= room.rows).then_some(fit)
    }

    /// With small squares, of which as many are shown as fit.
    pub fn fit(&self, room: Extent) -> Fit {
        let columns = self.table.columns.len();
        let name_length = self.name_length();
        let room_across = room.columns.saturating_sub(INDENT);
        let is_roomy = columns * (name_length + 1) <= room_across;
        let (pitch, name_rows) = if is_roomy { (name_length + 1, 1) } else { (NARROWEST_PITCH, name_length) };
        let rows = self.scene.position.levers().count().min(room.rows.saturating_sub(name_rows + 1));
        let shown = Extent::new(columns.min(room_across / pitch), rows);
        Fit { pitch: Extent::new(pitch, 1), name_rows, shown }
    }

    fn name_length(&self) -> usize {
        self.table.columns.iter().map(|column| self.name(column.cell).len()).max().unwrap_or(1)
    }

    /// Draws it at the top left of `area`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, fit: Fit) {
        let rows = self.table.rows();
        let (across, down) = self.scroll(canvas, &rows, fit);
        let columns = &self.table.columns[across.clone()];
        for (place, column) in columns.iter().enumerate() {
            let head = within(area, INDENT + place * fit.pitch.columns, 0, fit.pitch.columns, fit.head_rows());
            self.draw_head(canvas, head, column, fit);
        }
        for (place, &row) in rows[down.clone()].iter().enumerate() {
            let line = within(
                area,
                0,
                fit.head_rows() + place * fit.pitch.rows + usize::from(fit.is_large()),
                fit.extent().columns,
                1,
            );
            self.draw_row(canvas, line, row, columns, fit);
        }
        let more = [
            (across.start > 0, '«'),
            (across.end < self.table.columns.len(), '»'),
            (down.start > 0, '▲'),
            (down.end < rows.len(), '▼'),
        ];
        for (place, (_, arrow)) in more.into_iter().enumerate().filter(|&(_, (is_more, _))| is_more) {
            canvas.put(area, (1 + place, fit.name_rows), arrow, canvas.theme.text.key);
        }
    }

    /// The columns and rows to show, so that the cursor is among them.
    fn scroll(&self, canvas: &mut Canvas<'_>, rows: &[Row], fit: Fit) -> (Range<usize>, Range<usize>) {
        let columns = &self.table.columns;
        let margin = if canvas.view.follows_mouse { 0 } else { 2 };
        let column = columns.iter().position(|column| Some(column.cell) == self.cell).unwrap_or(0);
        let row = rows.iter().position(|&row| row == self.row).unwrap_or(0);
        let (left, top) = canvas.view.table_scroll;
        let left = scrolled(left, column, fit.shown.columns, columns.len(), margin);
        let top = scrolled(top, row, fit.shown.rows, rows.len(), margin);
        canvas.view.table_scroll = (left, top);
        (left..left + fit.shown.columns, top..top + fit.shown.rows)
    }

    fn draw_head(&self, canvas: &mut Canvas<'_>, area: Rect, column: &Column, fit: Fit) {
        let text = &canvas.theme.text;
        let look = if Some(column.cell) == self.cell { text.selected } else { text.faint };
        let name = self.name(column.cell);
        let inset = usize::from(fit.is_large());
        if fit.name_rows == 1 {
            canvas.write(within(area, inset, 0, usize::MAX, 1), &name, look);
        } else {
            for (row, letter) in format!("{name:>0$}", fit.name_rows).chars().enumerate() {
                canvas.put(area, (0, row), letter, look);
            }
        }
        let under = within(area, 0, fit.name_rows, usize::MAX, fit.pitch.rows);
        if !(fit.is_large() && board::draw_sample(canvas, under, self.scene, column.cell)) {
            let (egg, style) = self.egg(column, canvas.theme);
            canvas.put(under, (inset, 0), egg, style);
        }
    }

    /// A leftover in small: filled while it is wrong.
    fn egg(&self, column: &Column, theme: &Theme) -> (char, Style) {
        if column.is_wrong {
            ('●', theme.paints.of(Coat::of(self.scene.genre.widget, 1)).body())
        } else {
            ('○', theme.text.base.into())
        }
    }

    fn draw_row(&self, canvas: &mut Canvas<'_>, line: Rect, row: Row, columns: &[Column], fit: Fit) {
        let theme = canvas.theme;
        let owned = self.table.column_of(row);
        if row == self.row {
            canvas.tint(line, theme.roles.reach.backdrop().unwrap_or_default());
            canvas.rest_caret(line);
        }
        let look = if Some(row) == self.held {
            theme.text.selected
        } else if row == self.row {
            theme.roles.cursor
        } else if owned.is_some() {
            theme.text.faint
        } else {
            theme.text.base
        };
        let label = within(line, 0, 0, INDENT - 1, 1);
        let name = self.scene.position.levers().name_of(row);
        canvas.write(label, &format!("{:MARK$}{name:INDENT$}", ""), look);
        if let Some((mark, style)) = self.mark(row, theme) {
            canvas.put(line, (0, 0), mark, style);
        }
        canvas.on_click(label, Action::Point(Spot::Handle(row)));
        for (place, column) in columns.iter().enumerate() {
            let square = within(line, INDENT + place * fit.pitch.columns, 0, fit.pitch.columns, 1);
            let (character, style) = self.square(row, column, theme);
            if fit.is_large() {
                draw_large_square(canvas, square, character, style);
            } else {
                canvas.put(square, (0, 0), character, style);
            }
            canvas.on_click(square, Action::Point(Spot::Square(row, column.cell)));
        }
        if self.table.quiet.has(row) && !(row == self.row && self.held.is_some()) {
            let rest = within(line, INDENT, 0, usize::MAX, 1);
            canvas.write(rest, "quiet", theme.text.good);
        }
    }

    /// What stands before a row's name.
    fn mark(&self, row: Row, theme: &Theme) -> Option<(char, Style)> {
        match self.table.column_of(row) {
            Some(column) if column.is_wrong => Some(self.egg(column, theme)),
            _ if self.starred.has(row) => Some(('*', theme.roles.notable.into())),
            _ if row == self.row => Some(('▸', Style::new())),
            _ => None,
        }
    }

    /// The row under the cursor shows what adding the held row would make of it.
    fn square(&self, row: Row, column: &Column, theme: &Theme) -> (char, Style) {
        let text = &theme.text;
        let is_set = column.rows.has(row);
        let would_change = row == self.row
            && self.table.open.has(row)
            && self.held.is_some_and(|held| held != row && column.rows.has(held));
        let (character, look) = match (is_set, would_change) {
            (true, true) => ('×', text.bad),
            (false, true) => ('+', text.advice),
            (true, false) => ('■', self.look_of_square(row, column, theme)),
            // Under the staircase there is nothing, and never will be.
            (false, false) if self.is_under_staircase(row, column) || self.table.quiet.has(row) => (' ', text.rule),
            (false, false) => ('·', text.rule),
        };
        (character, look.lettering())
    }

    fn look_of_square(&self, row: Row, column: &Column, theme: &Theme) -> Look {
        let text = &theme.text;
        if column.owner == Some(row) {
            text.good
        } else if Some(row) == self.held {
            text.advice
        } else if row == self.row {
            text.strong
        } else if self.table.column_of(row).is_some() {
            text.rule
        } else if Some(column.cell) == self.cell {
            text.touch
        } else {
            text.base
        }
    }

    fn is_under_staircase(&self, row: Row, column: &Column) -> bool {
        let mut earlier = self.table.columns.iter().take_while(|earlier| earlier.cell != column.cell);
        column.owner.is_some() && earlier.all(|earlier| earlier.owner != Some(row))
    }

    fn name(&self, cell: Cell) -> String {
        self.scene.puzzle.layout().name(cell)
    }
}

/// A square is filled by its ground, since in some fonts a full block spills over its neighbours.
fn draw_large_square(canvas: &mut Canvas<'_>, area: Rect, character: char, style: Style) {
    let style = if character == '■' { Style { bg: style.fg, ..style } } else { style };
    let width = if character == '·' { 1 } else { 2 };
    for column in 1..=width {
        canvas.put(area, (column, 0), character, style);
    }
}
