//! Light chasing for any sparse wiring.
//!
//! A cell that only one undecided button flips decides that button: press it if the cell is wrong. That is a *step*,
//! and it may leave other cells with one undecided button. When none has, some buttons are *set aside*, to be treated
//! as known. In the end every button is in a step or set aside, and the cells in no step are *left over*.
//!
//! *Chasing* takes the steps in order, and clears every cell but those left over. What remains is a small dense system:
//! which of the buttons set aside clear those too? Lights Out sets aside about one button for each column.

use super::bits::Word;
use crate::puzzle::{Button, Cell, Id, Wiring};
use crate::solver::SolveError;

/// The most unknowns that dense elimination takes on.
const MAX_DENSE_UNKNOWNS: usize = 16_384;
/// A wiring with more than one in so many of all possible links has too few steps to be worth peeling.
const DENSE_ONE_IN: usize = 8;
/// Cells with this many undecided buttons, or more, are not told apart.
const MANY: usize = 4;

/// A button, and the cell that decides it.
#[derive(Clone, Copy)]
pub struct Step {
    pub cell: Cell,
    pub button: Button,
}

/// A wiring taken apart. No step's button flips the cell of an earlier step.
pub struct Peeling {
    pub steps: Vec<Step>,
    pub set_aside: Vec<Button>,
    pub left_over: Vec<Cell>,
}

impl Peeling {
    pub fn new(wiring: &Wiring) -> Result<Self, SolveError> {
        let (cells, buttons) = (wiring.cell_count(), wiring.button_count());
        // Buttons in excess of the cells only widen the null space: there are no equations to eliminate them with.
        let max_set_aside = MAX_DENSE_UNKNOWNS + buttons.saturating_sub(cells);
        let is_dense = wiring.link_count() > cells.saturating_mul(buttons) / DENSE_ONE_IN;
        let peeling = if is_dense {
            Self { steps: Vec::new(), set_aside: wiring.buttons().collect(), left_over: wiring.cells().collect() }
        } else {
            Peeler::new(wiring).run(max_set_aside)?
        };
        if peeling.set_aside.len() > max_set_aside { Err(SolveError::TooDense) } else { Ok(peeling) }
    }

    /// Takes every step on all `boards`. A step's cell is left saying where its button was pressed.
    pub fn chase(&self, boards: &mut Boards<'_>) {
        for &Step { cell, button } in &self.steps {
            let wrong = boards.get(cell);
            if wrong != 0 {
                boards.press(button, wrong);
                boards.flip(cell, wrong);
            }
        }
    }

    /// Adds cells of steps to sets of cells left over, so that the button of each step flips an even number of a set.
    pub fn balance(&self, sets: &mut Boards<'_>) {
        for &Step { cell, button } in self.steps.iter().rev() {
            let odd = sets.wiring.cells_of(button).iter().fold(0, |odd, &flipped| odd ^ sets.get(flipped));
            sets.flip(cell, odd);
        }
    }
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
        self.wiring.cells_of(button).iter().for_each(|cell| cells[cell.index()] ^= boards);
    }
}

/// The state of peeling.
struct Peeler<'a> {
    wiring: &'a Wiring,
    is_decided: Vec<bool>,
    /// For each cell, how many undecided buttons flip it.
    undecided: Vec<usize>,
    /// Stack `i` has the cells that have had `i + 1` undecided buttons. Taking the latest keeps the work in one place.
    waiting: [Vec<Cell>; MANY],
}

impl<'a> Peeler<'a> {
    fn new(wiring: &'a Wiring) -> Self {
        let undecided: Vec<usize> = wiring.cells().map(|cell| wiring.buttons_of(cell).len()).collect();
        let mut waiting = std::array::from_fn(|_| Vec::with_capacity(wiring.cell_count()));
        for cell in wiring.cells().rev().filter(|cell| undecided[cell.index()] > 0) {
            waiting[undecided[cell.index()].min(MANY) - 1].push(cell);
        }
        Self { wiring, is_decided: vec![false; wiring.button_count()], undecided, waiting }
    }

    fn run(mut self, max_set_aside: usize) -> Result<Peeling, SolveError> {
        let wiring = self.wiring;
        let mut steps = Vec::with_capacity(wiring.cell_count());
        let mut set_aside = Vec::new();
        let mut is_left_over = vec![true; wiring.cell_count()];
        while let Some(cell) = self.next_cell() {
            for &button in wiring.buttons_of(cell) {
                if self.is_decided[button.index()] {
                    continue;
                }
                if self.undecided[cell.index()] == 1 {
                    steps.push(Step { cell, button });
                } else {
                    set_aside.push(button);
                }
                self.decide(button);
            }
            is_left_over[cell.index()] = false;
            if set_aside.len() > max_set_aside {
                return Err(SolveError::TooDense);
            }
        }
        set_aside.extend(wiring.buttons().filter(|button| !self.is_decided[button.index()]));
        Ok(Peeling { steps, set_aside, left_over: wiring.cells().filter(|cell| is_left_over[cell.index()]).collect() })
    }

    /// A cell with the fewest undecided buttons, but at least one.
    fn next_cell(&mut self) -> Option<Cell> {
        let mut cells = self.waiting.iter_mut().flat_map(|stack| std::iter::from_fn(|| stack.pop()));
        cells.find(|cell| self.undecided[cell.index()] > 0)
    }

    fn decide(&mut self, button: Button) {
        self.is_decided[button.index()] = true;
        for &cell in self.wiring.cells_of(button) {
            let undecided = &mut self.undecided[cell.index()];
            *undecided -= 1;
            if (1..MANY).contains(undecided) {
                self.waiting[*undecided - 1].push(cell);
            }
        }
    }
}
