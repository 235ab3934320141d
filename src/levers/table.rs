//! The table: a column for each leftover, and a square in it for each row whose pull flips it.
//!
//! A row is *finished* once it is the only row still open that flips some leftover. It is then to that leftover what a
//! follower is to its cell: it must be pulled if that is wrong, and no row that is open can disturb it. The finished rows
//! make a staircase, and the rest is the same puzzle, smaller.

use super::{LeverBoard, Row, Rows};
use crate::puzzle::{Cell, CellSet, Goal, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub cell: Cell,
    pub rows: Rows,
    pub is_wrong: bool,
    /// The finished row that this cell belongs to.
    pub owner: Option<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// First those with an owner, in the order of the staircase. Last are those that no open row flips.
    pub columns: Vec<Column>,
    /// The rows that are not finished and flip something.
    pub open: Rows,
    /// The rows that flip nothing.
    pub quiet: Rows,
}

/// A step of the elimination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableStep {
    /// A finished row's cell is wrong.
    Pull { row: Row, cell: Cell },
    /// Add `row` to the `others` that are open and flip the cell, which finishes it.
    Clear { row: Row, cell: Cell, others: Rows },
    /// The cell is wrong, and nothing can put it right.
    Stuck(Cell),
}

impl Table {
    pub fn of(lever_board: LeverBoard<'_>) -> Self {
        let mut rest = leftovers(lever_board);
        let mut columns = Vec::new();
        let mut unfinished = lever_board.levers.rows();
        let mut oldest_first = rest.clone();
        // A column last changed when one of its rows was last added.
        oldest_first
            .sort_by_cached_key(|column| lever_board.levers.added.iter().rposition(|&row| column.rows.has(row)));
        while let Some(&column) = oldest_first.iter().find(|column| (column.rows & unfinished).count() == 1) {
            rest.retain(|other| other.cell != column.cell);
            columns.push(Column { owner: (column.rows & unfinished).lowest(), ..column });
            unfinished = unfinished - column.rows;
        }
        let quiet = rest.iter().fold(unfinished, |quiet, column| quiet - column.rows);
        let open = unfinished - quiet;
        rest.sort_by_key(|column| (column.rows & open).is_empty());
        columns.append(&mut rest);
        Self { columns, open, quiet }
    }

    /// From the top: the staircase, the open rows, and the quiet ones.
    pub fn rows(&self) -> Vec<Row> {
        let finished = self.columns.iter().map_while(|column| column.owner);
        finished.chain(self.open.iter()).chain(self.quiet.iter()).collect()
    }

    pub fn column(&self, cell: Cell) -> Option<&Column> {
        self.columns.iter().find(|column| column.cell == cell)
    }

    /// The column that a finished row owns.
    pub fn column_of(&self, row: Row) -> Option<&Column> {
        self.columns.iter().find(|column| column.owner == Some(row))
    }

    /// The open rows that flip a cell.
    pub fn open_in(&self, cell: Cell) -> Rows {
        self.column(cell).map_or(Rows::NONE, |column| column.rows & self.open)
    }

    /// The cells that pulling a row flips.
    pub fn flipped_by(&self, row: Row) -> impl Iterator<Item = Cell> {
        self.columns.iter().filter(move |column| column.rows.has(row)).map(|column| column.cell)
    }

    /// Of some rows, the one with the fewest squares. Adding that to others makes the fewest new ones.
    pub fn lightest(&self, rows: Rows) -> Option<Row> {
        rows.iter().min_by_key(|&row| self.flipped_by(row).count())
    }

    /// What the elimination does next. There is nothing once every cell is right and no row is open.
    pub fn next_step(&self) -> Option<TableStep> {
        let pull = |column: &Column| Some(TableStep::Pull { row: column.owner?, cell: column.cell });
        let due = self.columns.iter().filter(|column| column.is_wrong).find_map(pull);
        due.or_else(|| self.next_clearing()).or_else(|| self.stuck().map(TableStep::Stuck))
    }

    /// The clearing of the first column that open rows flip.
    pub fn next_clearing(&self) -> Option<TableStep> {
        self.columns.iter().find_map(|column| self.clearing(column))
    }

    /// The clearing that takes the fewest combinations.
    pub fn shortest_clearing(&self) -> Option<TableStep> {
        let open = self.columns.iter().filter(|column| !(column.rows & self.open).is_empty());
        self.clearing(open.min_by_key(|column| (column.rows & self.open).count())?)
    }

    fn clearing(&self, column: &Column) -> Option<TableStep> {
        let open = column.rows & self.open;
        let row = self.lightest(open)?;
        Some(TableStep::Clear { row, cell: column.cell, others: open - row.into() })
    }

    /// A wrong cell that no open row flips, once the finished rows have no pull left to make.
    pub fn stuck(&self) -> Option<Cell> {
        let mut wrong = self.columns.iter().filter(|column| column.is_wrong);
        let first = wrong.find(|column| (column.rows & self.open).is_empty())?;
        first.owner.is_none().then_some(first.cell)
    }
}

/// The cells that nobody keeps and no undecided button flips. One that is right, and that no row flips, is of no interest
/// unless the other colour would do as well.
fn leftovers(lever_board: LeverBoard<'_>) -> Vec<Column> {
    let LeverBoard { puzzle, levers, wrong, .. } = lever_board;
    let wiring = puzzle.wiring();
    let mut flipped_by = vec![Rows::NONE; wiring.cell_count()];
    for lever in &levers.levers {
        for cell in wiring.cells_of(lever.button) {
            flipped_by[cell.index()] ^= lever.pulled_by;
        }
    }
    let mut kept = CellSet::empty(wiring.cell_count());
    for follower in levers.followers() {
        let touched_by = flipped_by[follower.keeps.index()];
        for cell in wiring.cells_of(follower.button) {
            flipped_by[cell.index()] ^= touched_by;
        }
        kept.insert(follower.keeps);
    }
    let is_left_over = |&cell: &Cell| !kept.contains(cell) && !puzzle.is_hole(cell) && lever_board.is_closed(cell);
    let column =
        |cell: Cell| Column { cell, rows: flipped_by[cell.index()], is_wrong: wrong.contains(cell), owner: None };
    let matters = |column: &Column| column.is_wrong || !column.rows.is_empty() || *puzzle.goal() == Goal::Same;
    wiring.cells().filter(is_left_over).map(column).filter(matters).collect()
}
