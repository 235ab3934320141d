//! From a cell that is stuck in the table to a witness on the board: cells of which every button flips an even number,
//! while an odd number are wrong.

use super::{Column, LeverBoard, Table};
use crate::puzzle::{Button, CellSet, Goal};

/// Why a table is no proof that the board is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blocked {
    NotStuck,
    /// It is only stuck while these buttons stay as the player has decided them.
    Decisions(Vec<Button>),
    /// It rules out just one colour, where either would do.
    OneColour,
}

impl Table {
    pub fn proof(&self, lever_board: LeverBoard<'_>) -> Result<CellSet, Blocked> {
        let stuck = self.stuck().and_then(|cell| self.column(cell)).ok_or(Blocked::NotStuck)?;
        let mut witness = self.invariant(stuck, lever_board);
        unhindered(&witness, lever_board)?;
        // Heading for the other colour makes every cell wrong that was right, which changes the count of an odd witness.
        if *lever_board.puzzle.goal() == Goal::Same && witness.count() % 2 == 1 {
            witness = self.even_witness(&witness, lever_board).ok_or(Blocked::OneColour)?;
            unhindered(&witness, lever_board)?;
        }
        Ok(witness)
    }

    /// Cells of which every lever and follower flips an even number: a column that no open row flips, the finished
    /// columns that add up to it, and the kept cells that make up for the followers.
    fn invariant(&self, dead: &Column, lever_board: LeverBoard<'_>) -> CellSet {
        let wiring = lever_board.puzzle.wiring();
        let mut cells = CellSet::of(wiring.cell_count(), [dead.cell]);
        let mut odd_rows = dead.rows;
        for column in self.columns.iter().rev() {
            if column.owner.is_some_and(|row| odd_rows.has(row)) {
                odd_rows ^= column.rows;
                cells.insert(column.cell);
            }
        }
        for follower in lever_board.levers.followers().iter().rev() {
            if flips_odd(follower.button, &cells, lever_board) {
                cells.insert(follower.keeps);
            }
        }
        cells
    }

    /// A witness with an even number of cells: another stuck column's, or `odd` with an odd invariant that is right.
    fn even_witness(&self, odd: &CellSet, lever_board: LeverBoard<'_>) -> Option<CellSet> {
        let mut dead =
            self.columns.iter().filter(|column| column.owner.is_none() && (column.rows & self.open).is_empty());
        dead.find_map(|column| {
            let mut cells = self.invariant(column, lever_board);
            if !column.is_wrong {
                cells ^= odd;
            }
            cells.count().is_multiple_of(2).then_some(cells)
        })
    }
}

fn unhindered(witness: &CellSet, lever_board: LeverBoard<'_>) -> Result<(), Blocked> {
    let blamed: Vec<Button> =
        lever_board.fixed().iter().filter(|&button| flips_odd(button, witness, lever_board)).collect();
    if blamed.is_empty() { Ok(()) } else { Err(Blocked::Decisions(blamed)) }
}

fn flips_odd(button: Button, cells: &CellSet, lever_board: LeverBoard<'_>) -> bool {
    lever_board.puzzle.wiring().cells_of(button).iter().filter(|&&cell| cells.contains(cell)).count() % 2 == 1
}
