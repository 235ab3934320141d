//! Light chasing for any sparse wiring.
//!
//! A cell that only one undecided button flips decides that button: press it if the cell is wrong. That is a *peel*,
//! and it may leave other cells with one undecided button. When none has, some buttons are *set aside*, to be treated
//! as known. In the end every button is in a peel or set aside, and the cells in no peel are *left over*.
//!
//! *Chasing* takes the peels in order, and clears every cell but those left over. What remains is a small dense system:
//! which of the buttons set aside clear those too? Lights Out sets aside about one button for each column.

use std::collections::VecDeque;

use super::bits::Word;
use crate::puzzle::{Button, Cell, Id, Wiring};
use crate::solver::meter::{Meter, Spent};

/// The most unknowns that dense elimination takes on.
const MAX_DENSE_UNKNOWNS: usize = 16_384;
/// A wiring with more than one in so many of all possible links has too few peels to be worth peeling.
const DENSE_ONE_IN: usize = 8;

/// Why a wiring is not eliminated.
#[derive(Debug)]
pub enum Stop {
    TooDense,
    BudgetSpent,
}

impl From<Spent> for Stop {
    fn from(_: Spent) -> Self {
        Self::BudgetSpent
    }
}

/// A button, and the cell that decides it.
#[derive(Clone, Copy)]
pub struct Peel {
    pub cell: Cell,
    pub button: Button,
}

/// A wiring taken apart. No peel's button flips the cell of an earlier peel.
#[derive(Default)]
pub struct Peeling {
    pub peels: Vec<Peel>,
    pub set_aside: Vec<Button>,
    pub left_over: Vec<Cell>,
    /// Buttons found to flip nothing, and cells found to have no button. They are kept out of the dense system.
    pub idle: Vec<Button>,
    pub unwired: Vec<Cell>,
}

impl Peeling {
    pub fn new(wiring: &Wiring, meter: &Meter<'_>) -> Result<Self, Stop> {
        let cells = wiring.cell_count();
        let buttons = wiring.button_count();
        if wiring.link_count() <= cells.saturating_mul(buttons) / DENSE_ONE_IN {
            Peeler::new(wiring, meter)?.run(meter)
        } else if buttons <= max_set_aside(cells, buttons) {
            Ok(Self { set_aside: wiring.buttons().collect(), left_over: wiring.cells().collect(), ..Self::default() })
        } else {
            Err(Stop::TooDense)
        }
    }

    /// Takes every peel on all `boards`. A peel's cell is left saying where its button was pressed.
    pub fn chase(&self, boards: &mut Boards<'_>) {
        for &Peel { cell, button } in &self.peels {
            let wrong = boards.get(cell);
            if wrong != 0 {
                boards.press(button, wrong);
                boards.flip(cell, wrong);
            }
        }
    }

    /// Adds cells of peels to sets of cells left over, so that the button of each peel flips an even number of a set.
    pub fn balance(&self, sets: &mut Boards<'_>) {
        for &Peel { cell, button } in self.peels.iter().rev() {
            let odd = sets.wiring.cells_of(button).iter().fold(0, |odd, &flipped| odd ^ sets.get(flipped));
            sets.flip(cell, odd);
        }
    }
}

/// Buttons in excess of the cells only widen the null space: there are no equations to eliminate them with.
fn max_set_aside(cells: usize, buttons: usize) -> usize {
    MAX_DENSE_UNKNOWNS + buttons.saturating_sub(cells)
}

/// Up to 64 sets of cells, handled at once: bit `i` of a cell's word belongs to board `i`.
#[derive(Clone)]
pub struct Boards<'a> {
    wiring: &'a Wiring,
    cells: Vec<Word>,
}

impl<'a> Boards<'a> {
    pub fn clear(wiring: &'a Wiring) -> Self {
        Self { wiring, cells: vec![0; wiring.cell_count()] }
    }

    /// The boards that have `cell`.
    #[inline]
    pub fn get(&self, cell: Cell) -> Word {
        self.cells[cell.index()]
    }

    #[inline]
    pub fn flip(&mut self, cell: Cell, boards: Word) {
        self.cells[cell.index()] ^= boards;
    }

    #[inline]
    pub fn press(&mut self, button: Button, boards: Word) {
        let cells = self.cells.as_mut_slice();
        for cell in self.wiring.cells_of(button) {
            cells[cell.index()] ^= boards;
        }
    }
}

/// The undecided buttons of a cell, as the wrapping sums of the powers 0, 1 and 2 of their numbers.
///
/// That is enough to name them once two are left, and so spares transposing the wiring.
#[derive(Clone, Copy, Default)]
struct Undecided {
    count: u32,
    sum: u32,
    squares: u32,
}

impl Undecided {
    const INSERT: u32 = 1;
    const REMOVE: u32 = 1u32.wrapping_neg();

    #[inline]
    fn change(&mut self, button: Button, sign: u32) {
        let number = button.index() as u32;
        self.count = self.count.wrapping_add(sign);
        self.sum = self.sum.wrapping_add(sign.wrapping_mul(number));
        self.squares = self.squares.wrapping_add(sign.wrapping_mul(number * number));
    }

    fn only(self) -> Button {
        Button::new(self.sum as usize)
    }

    /// Uses (a - b)² = 2(a² + b²) - (a + b)².
    fn lower_of_two(self) -> Button {
        let difference = self.squares.wrapping_mul(2).wrapping_sub(self.sum.wrapping_mul(self.sum)).isqrt();
        Button::new((self.sum - difference) as usize / 2)
    }
}

/// The state of peeling.
struct Peeler<'a> {
    wiring: &'a Wiring,
    is_decided: Vec<bool>,
    undecided: Vec<Undecided>,
    /// The cells that have had one undecided button, and two. Taking the oldest keeps the front short.
    waiting: [VecDeque<Cell>; 2],
}

impl<'a> Peeler<'a> {
    fn new(wiring: &'a Wiring, meter: &Meter<'_>) -> Result<Self, Spent> {
        let mut undecided = vec![Undecided::default(); wiring.cell_count()];
        for button in wiring.buttons() {
            meter.charge(wiring.cells_of(button).len())?;
            for cell in wiring.cells_of(button) {
                undecided[cell.index()].change(button, Undecided::INSERT);
            }
        }
        let waiting = [1, 2].map(|count| {
            let mut cells = VecDeque::with_capacity(wiring.cell_count());
            cells.extend(wiring.cells().filter(|cell| undecided[cell.index()].count == count));
            cells
        });
        Ok(Self { wiring, is_decided: vec![false; wiring.button_count()], undecided, waiting })
    }

    fn run(mut self, meter: &Meter<'_>) -> Result<Peeling, Stop> {
        let wiring = self.wiring;
        let is_idle = |button: &Button| wiring.cells_of(*button).is_empty();
        let idle: Vec<_> = wiring.buttons().filter(is_idle).collect();
        let mut is_left_over: Vec<bool> = self.undecided.iter().map(|undecided| undecided.count > 0).collect();
        let unwired: Vec<_> = wiring.cells().filter(|cell| !is_left_over[cell.index()]).collect();
        let max_set_aside = max_set_aside(wiring.cell_count() - unwired.len(), wiring.button_count() - idle.len());

        let mut peels = Vec::with_capacity(wiring.cell_count());
        let mut set_aside = Vec::new();
        let mut in_order = wiring.buttons().filter(|button| !is_idle(button));
        loop {
            while let Some(cell) = self.next_with(1) {
                let button = self.undecided[cell.index()].only();
                peels.push(Peel { cell, button });
                is_left_over[cell.index()] = false;
                meter.charge(wiring.cells_of(button).len())?;
                self.decide(button);
            }
            // Setting aside one of a cell's last two buttons gives a peel at once.
            let of_a_pair = self.next_with(2).map(|cell| self.undecided[cell.index()].lower_of_two());
            let Some(button) = of_a_pair.or_else(|| in_order.find(|button| !self.is_decided[button.index()])) else {
                let left_over = wiring.cells().filter(|cell| is_left_over[cell.index()]).collect();
                return Ok(Peeling { peels, set_aside, left_over, idle, unwired });
            };
            if set_aside.len() == max_set_aside {
                return Err(Stop::TooDense);
            }
            set_aside.push(button);
            meter.charge(wiring.cells_of(button).len())?;
            self.decide(button);
        }
    }

    /// A cell with `count` undecided buttons, which is 1 or 2.
    #[inline]
    fn next_with(&mut self, count: u32) -> Option<Cell> {
        let waiting = &mut self.waiting[count as usize - 1];
        std::iter::from_fn(|| waiting.pop_front()).find(|cell| self.undecided[cell.index()].count == count)
    }

    #[inline]
    fn decide(&mut self, button: Button) {
        self.is_decided[button.index()] = true;
        for &cell in self.wiring.cells_of(button) {
            let undecided = &mut self.undecided[cell.index()];
            undecided.change(button, Undecided::REMOVE);
            if let count @ (1 | 2) = undecided.count {
                self.waiting[count as usize - 1].push_back(cell);
            }
        }
    }
}
