//! Working the table of levers, which opens beside the board. This file is what the keys do, and `view` is how it looks.

mod elimination;
pub mod view;

use crate::levers::{Row, Table, TableStep};
use crate::puzzle::{Cell, Direction};
use crate::runner::Runner;
use crate::session::{Command, Session};
use crate::tui::action::{Action, Spot, TableAction};
use crate::tui::parts::cursor;
pub use elimination::Elimination;

/// Where the player is in the table.
#[derive(Default)]
pub struct TableCursor {
    row: Row,
    cell: Option<Cell>,
    /// The row that is being added to others.
    held: Option<Row>,
    /// The cells of the rows that have just been finished.
    just_finished: Vec<Cell>,
}

impl TableCursor {
    /// At the work that is next.
    pub fn new(session: &Session) -> Self {
        let table = session.game().table();
        let is_solved = session.game().position().is_solved();
        match (table.next_step(), table.quiet.lowest()) {
            (_, Some(row)) if is_solved => Self { row, ..Self::default() },
            (Some(step), _) => Self::at(step),
            (None, _) => Self::default(),
        }
    }

    pub fn at(step: TableStep) -> Self {
        match step {
            TableStep::Pull { row, cell } | TableStep::Clear { row, cell, .. } => {
                Self { row, cell: Some(cell), ..Self::default() }
            }
            TableStep::Stuck(cell) => Self { cell: Some(cell), ..Self::default() },
        }
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Lets go of what an undo has taken away.
    pub fn mend(&mut self, session: &Session) {
        let table = session.game().table();
        self.held.take_if(|held| !table.open.has(*held));
        let has_row = session.game().position().levers().rows().has(self.row);
        if !has_row || self.cell.is_some_and(|cell| table.column(cell).is_none()) {
            *self = Self::new(session);
        }
    }

    pub fn update(&mut self, action: Action, runner: &mut Runner) {
        self.just_finished.clear();
        match action {
            Action::Move(_) | Action::Leap(_) | Action::Point(_) => self.follow(action, &runner.game().table()),
            Action::Select => self.pull(runner),
            Action::Close => self.held = None,
            Action::Last => self.have_done(Command::FinishElimination, runner),
            Action::Table(TableAction::Combine) => self.combine(runner),
            Action::Table(TableAction::Clear(columns)) => self.have_done(Command::ClearColumns(columns), runner),
            Action::Table(TableAction::Thinnest) => {
                *self = runner.game().table().shortest_clearing().map_or_else(|| Self::new(runner), Self::at);
            }
            Action::Table(TableAction::Claim) => runner.send(Command::Claim),
            _ => {}
        }
    }

    /// Has the program do some of the work, and goes to what is left.
    fn have_done(&mut self, work: Command, runner: &mut Runner) {
        if runner.try_send(work) {
            *self = Self::new(runner);
        }
    }

    fn follow(&mut self, action: Action, table: &Table) {
        match (action, cursor::movement(action)) {
            (Action::Point(Spot::Handle(row)), _) if table.rows().contains(&row) => self.row = row,
            (Action::Point(Spot::Square(row, cell)), _) if table.rows().contains(&row) => {
                self.row = row;
                // While a row is held, the column is the one being cleared.
                if self.held.is_none() && table.column(cell).is_some() {
                    self.cell = Some(cell);
                }
            }
            (_, Some((direction @ (Direction::Up | Direction::Down), distance))) => {
                self.row = along(&table.rows(), self.row, direction, distance).unwrap_or(self.row);
            }
            (_, Some((direction, distance))) => {
                // A held row can only clear the columns where it has a square.
                let columns = table.columns.iter().filter(|column| self.held.is_none_or(|held| column.rows.has(held)));
                let cells: Vec<Cell> = columns.map(|column| column.cell).collect();
                self.cell = along(&cells, self.cell.unwrap_or_default(), direction, distance);
                self.row = self.row_for_column(table).unwrap_or(self.row);
            }
            (_, None) => {}
        }
    }

    /// The row to work the cursor's column with, unless one is held.
    fn row_for_column(&self, table: &Table) -> Option<Row> {
        let column = table.column(self.cell?)?;
        if self.held.is_some() { None } else { column.owner.or(table.lightest(table.open_in(column.cell))) }
    }

    fn pull(&mut self, runner: &mut Runner) {
        let was_due = runner.game().table().column_of(self.row).is_some_and(|column| column.is_wrong);
        runner.send(Command::Pull(self.row));
        if was_due {
            *self = Self::new(runner);
        }
    }

    /// Picks the row up or, with one held, adds that to it. The cursor goes on to the next row with a square to cancel.
    fn combine(&mut self, runner: &mut Runner) {
        let table = runner.game().table();
        if !table.open.has(self.row) {
            return runner.tell(match table.column_of(self.row) {
                Some(column) if column.is_wrong => "That row is finished, and only needs a pull: Space.",
                Some(_) => "That row is finished. Take one of the rows below the staircase.",
                None => "That row has no squares left to cancel.",
            });
        }
        let was_open = table.open;
        match self.held {
            Some(held) if held == self.row => return self.held = None,
            Some(held) => runner.send(Command::Combine { from: held, into: self.row }),
            None => self.held = Some(self.row),
        }
        let table = runner.game().table();
        let held = self.held.unwrap_or(self.row);
        if !table.open.has(held) {
            let finished = table.columns.iter().filter(|column| column.owner.is_some_and(|row| was_open.has(row)));
            return *self = Self { just_finished: finished.map(|column| column.cell).collect(), ..Self::new(runner) };
        }
        if !self.cell.is_some_and(|cell| table.open_in(cell).has(held)) {
            self.cell = table.flipped_by(held).next();
        }
        let others = self.cell.map(|cell| table.open_in(cell) - held.into()).unwrap_or_default();
        self.row = others.lowest().unwrap_or(held);
    }
}

/// The item so many places before or after `from`, stopping at the ends.
fn along<T: Copy + PartialEq>(items: &[T], from: T, direction: Direction, distance: usize) -> Option<T> {
    let place = items.iter().position(|&item| item == from).unwrap_or(0);
    items.get(cursor::along(place, direction, distance, items.len())).copied()
}
