//! A wiring in a code: the links in which it differs from a base that both sides can work out.
//!
//! A link is known by the step from its button to its cell. Most boards use a few steps over and over, so those are
//! listed once, and a table then has a row for each button and a column for each step.

use super::bits::{Reader, Writer};
use crate::puzzle::{Button, Cell, CellSet, Id, Layout, MAX_LINKS, Size, Wiring, WiringBuilder};

/// Steps on a grid wrap round both edges. Numbered eggs stand in one row, and a machine's steps all start at light 0.
#[derive(Clone, Copy)]
struct Steps {
    size: Size,
    is_machine: bool,
}

impl Steps {
    fn of(layout: &Layout, cells: usize) -> Self {
        Self { size: layout.size().unwrap_or(Size::fixed(cells, 1)), is_machine: layout.is_machine() }
    }

    /// A step is named by the cell that it reaches from cell 0.
    fn between(self, button: Button, cell: Cell) -> Cell {
        let (right, up) = self.origin(button);
        self.size.wrapping_offset(cell, (-right, -up))
    }

    fn taken(self, button: Button, step: Cell) -> Cell {
        self.size.wrapping_offset(step, self.origin(button))
    }

    fn origin(self, button: Button) -> (isize, isize) {
        let point = self.size.point(if self.is_machine { Cell::default() } else { button.cell() });
        (point.column as isize, point.row as isize)
    }
}

pub fn write(bits: &mut Writer, layout: &Layout, wiring: &Wiring, base: impl Fn(Button) -> Vec<Cell>) {
    let steps = Steps::of(layout, wiring.cell_count());
    let row = |button| {
        let cells = differences(wiring.cells_of(button), &base(button));
        let mut row: Vec<Cell> = cells.into_iter().map(|cell| steps.between(button, cell)).collect();
        row.sort_unstable();
        row
    };
    let rows: Vec<Vec<Cell>> = wiring.buttons().map(row).collect();
    let used: Vec<Cell> = CellSet::of(wiring.cell_count(), rows.iter().flatten().copied()).iter().collect();
    bits.set(used.iter().map(|step| step.index() as u64));

    let place = |row: u64, step: &Cell| row * used.len() as u64 + used.partition_point(|other| other < step) as u64;
    bits.set((0..).zip(&rows).flat_map(|(number, row)| row.iter().map(move |step| place(number, step))));
}

pub fn read(
    bits: &mut Reader<'_>,
    layout: &Layout,
    cells: usize,
    buttons: usize,
    base: impl Fn(Button) -> Vec<Cell>,
) -> Option<Wiring> {
    let steps = Steps::of(layout, cells);
    let mut used = Vec::new();
    bits.set(cells as u64, |step| used.push(Cell::new(step as usize)))?;
    let columns = used.len() as u64;
    let mut rows = vec![Vec::new(); buttons];
    bits.set(buttons as u64 * columns, |place| {
        let button = Button::new((place / columns) as usize);
        rows[button.index()].push(steps.taken(button, used[(place % columns) as usize]));
    })?;
    if rows.iter().map(Vec::len).sum::<usize>() > MAX_LINKS {
        return None;
    }
    let rules = rows.into_iter().enumerate().map(|(button, mut row)| {
        row.sort_unstable();
        differences(&row, &base(Button::new(button)))
    });
    WiringBuilder::new(cells, buttons, 0).and_then(|wiring| wiring.with_buttons(rules)).ok()
}

/// The cells that are in just one of two sorted lists.
fn differences(first: &[Cell], second: &[Cell]) -> Vec<Cell> {
    if first == second {
        return Vec::new();
    }
    let only_first = first.iter().filter(|cell| second.binary_search(cell).is_err());
    let only_second = second.iter().filter(|cell| first.binary_search(cell).is_err());
    only_first.chain(only_second).copied().collect()
}
