//! A game on its way to a known solution, in numbers that suit every arithmetic.

use std::sync::Arc;

use super::{Advice, Premises, Target};
use crate::puzzle::{Arithmetic, Button, Cell, Id, Link, Puzzle, Wiring};

/// A signed number of presses, or of steps of a cell.
pub(super) type Amount = i128;

pub(super) struct Board {
    pub puzzle: Arc<Puzzle>,
    pub arithmetic: Arithmetic,
    /// For each button, the presses still to make. On counters it is negative after too many.
    due: Vec<Amount>,
    /// For each cell, how far it is from its goal.
    lacks: Vec<Amount>,
    /// The sum of what is due, whatever its sign.
    to_go: Amount,
}

impl Board {
    pub fn new(premises: &Premises<'_>, target: Target<'_>) -> Self {
        let wiring = premises.puzzle.wiring();
        let mut board = Self {
            puzzle: Arc::clone(premises.puzzle),
            arithmetic: premises.puzzle.problem(premises.part).arithmetic(),
            due: vec![0; wiring.button_count()],
            lacks: vec![0; wiring.cell_count()],
            to_go: 0,
        };
        for button in wiring.buttons() {
            board.owe(button, Amount::from(target.presses[button]) - Amount::from(premises.made[button]));
        }
        board
    }

    pub fn wiring(&self) -> &Arc<Wiring> {
        self.puzzle.wiring()
    }

    pub fn has_two_colours(&self) -> bool {
        self.arithmetic == Arithmetic::BINARY
    }

    /// `amount` modulo the colours, if there are any.
    pub fn reduced(&self, amount: Amount) -> Amount {
        match self.arithmetic.colours() {
            Some(colours) => amount.rem_euclid(colours.count().into()),
            None => amount,
        }
    }

    pub fn due(&self, button: Button) -> Amount {
        self.due[button.index()]
    }

    pub fn is_due(&self, button: Button) -> bool {
        self.due(button) != 0
    }

    pub fn lack(&self, cell: Cell) -> Amount {
        self.lacks[cell.index()]
    }

    pub fn is_wrong(&self, cell: Cell) -> bool {
        self.lack(cell) != 0
    }

    pub fn to_go(&self) -> Amount {
        self.to_go
    }

    /// The move that settles a button.
    pub fn advice(&self, button: Button) -> Advice {
        let count = u64::try_from(self.due(button).unsigned_abs()).unwrap_or(u64::MAX);
        match self.due(button) {
            0 => Advice::Leave,
            1.. => Advice::Press(count),
            ..0 => Advice::TakeBack(count),
        }
    }

    /// Makes the presses that are due on a button.
    pub fn settle(&mut self, button: Button) {
        self.owe(button, -self.due(button));
    }

    fn owe(&mut self, button: Button, presses: Amount) {
        if presses == 0 {
            return;
        }
        let due = self.reduced(self.due(button) + presses);
        self.to_go += due.abs() - self.due(button).abs();
        self.due[button.index()] = due;
        for Link { cell, amount } in self.puzzle.wiring().links_of(button) {
            self.lacks[cell.index()] = self.reduced(self.lacks[cell.index()] + presses * Amount::from(amount));
        }
    }
}
