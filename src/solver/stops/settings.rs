//! Every setting of the cells as one number, and the presses that lead from one to another.
//!
//! A setting has a digit for each cell, in that cell's own base. A press that does not jam carries nothing from digit to
//! digit, so it adds a fixed number. Which presses jam is looked up for several cells at once.

use crate::puzzle::{Cell, Goal, Id, Link, Problem, Value};
use crate::solver::SolveError;

pub type Setting = u32;
/// A bit for each button.
type Buttons = u128;

const MAX_SETTINGS: Value = 50_000_000;
/// Cells share a table for as long as it has no more rows than this.
const MAX_ROWS: Value = 4096;

pub struct Settings<'a> {
    problem: &'a Problem,
    /// What 1 is worth in each cell's digit, and then the number of settings.
    strides: Vec<Setting>,
}

/// The presses in one direction of time.
pub struct Moves {
    /// What each button adds to a setting, wrapping.
    shifts: Vec<Setting>,
    /// For each group of cells, from the lowest digits up: the buttons that do not jam at each of its settings.
    tables: Vec<Vec<Buttons>>,
}

impl<'a> Settings<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self, SolveError> {
        if problem.wiring().button_count() > Buttons::BITS as usize {
            return Err(SolveError::TooManySwitches);
        }
        let mut strides = vec![1];
        let mut count: Value = 1;
        for cell in problem.wiring().cells() {
            count *= problem.size(cell);
            if count > MAX_SETTINGS {
                return Err(SolveError::TooManySettings);
            }
            strides.push(count as Setting);
        }
        Ok(Self { problem, strides })
    }

    pub fn count(&self) -> usize {
        self.strides[self.strides.len() - 1] as usize
    }

    pub fn start(&self) -> Setting {
        self.problem.wiring().cells().map(|cell| self.problem.start(cell) as Setting * self.stride(cell)).sum()
    }

    pub fn is_goal(&self, setting: Setting) -> bool {
        let common = (*self.problem.goal() == Goal::Same).then(|| self.value(setting, Cell::new(0)));
        self.problem.wiring().cells().all(|cell| !self.problem.is_wrong(cell, self.value(setting, cell), common))
    }

    pub fn forwards(&self) -> Moves {
        self.moves(|link| link)
    }

    /// The presses that lead to a setting, as moves away from it.
    pub fn backwards(&self) -> Moves {
        self.moves(Link::reversed)
    }

    fn stride(&self, cell: Cell) -> Setting {
        self.strides[cell.index()]
    }

    fn value(&self, setting: Setting, cell: Cell) -> Value {
        (setting / self.stride(cell) % self.problem.size(cell) as Setting).into()
    }

    fn moves(&self, directed: fn(Link) -> Link) -> Moves {
        let wiring = self.problem.wiring();
        let all = wiring.buttons().fold(0, |all: Buttons, button| all | 1 << button.index());
        let mut shifts: Vec<Setting> = vec![0; wiring.button_count()];
        let mut free: Vec<Vec<Buttons>> =
            wiring.cells().map(|cell| vec![all; self.problem.size(cell) as usize]).collect();
        for button in wiring.buttons() {
            for Link { cell, amount } in wiring.links_of(button).map(directed) {
                let shift = (amount as Setting).wrapping_mul(self.stride(cell));
                shifts[button.index()] = shifts[button.index()].wrapping_add(shift);
                for (value, free) in (0..).zip(&mut free[cell.index()]) {
                    if !(0..self.problem.size(cell) as i32).contains(&(value + amount)) {
                        *free &= !(1 << button.index());
                    }
                }
            }
        }
        let mut tables: Vec<Vec<Buttons>> = Vec::new();
        for of_cell in free {
            match tables.last_mut() {
                Some(lower) if (lower.len() * of_cell.len()) as Value <= MAX_ROWS => {
                    *lower = of_cell.iter().flat_map(|high| lower.iter().map(move |low| high & low)).collect();
                }
                _ => tables.push(of_cell),
            }
        }
        Moves { shifts, tables }
    }
}

impl Moves {
    pub fn button_count(&self) -> usize {
        self.shifts.len()
    }

    /// The numbers of the buttons that do not jam, lowest first.
    #[inline]
    pub fn free_at(&self, setting: Setting) -> impl Iterator<Item = usize> + use<> {
        let free = self.free(setting);
        (0..self.shifts.len()).filter(move |&button| free >> button & 1 == 1)
    }

    pub fn is_free(&self, setting: Setting, button: usize) -> bool {
        self.free(setting) >> button & 1 == 1
    }

    /// Where a button that does not jam leads.
    #[inline]
    pub fn after(&self, setting: Setting, button: usize) -> Setting {
        setting.wrapping_add(self.shifts[button])
    }

    #[inline]
    fn free(&self, mut setting: Setting) -> Buttons {
        let mut free = Buttons::MAX;
        for table in &self.tables {
            let rows = table.len() as Setting;
            free &= table[(setting % rows) as usize];
            setting /= rows;
        }
        free
    }
}
