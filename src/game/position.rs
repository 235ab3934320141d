//! What a board looks like after some moves.

use crate::puzzle::{Button, ButtonSet, Cell, CellSet, Id, MAX_COUNTER, Part, Presses, Puzzle};

/// Something that the player does and can undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Touch a button, or press a counter's button so many times.
    Press(Button, u64),
    /// Take back so many presses of a counter's button.
    TakeBack(Button, u64),
    /// Put on or rub out the pencil mark that says "leave this alone".
    Mark(Button),
    Restart,
}

impl Move {
    pub fn button(self) -> Option<Button> {
        match self {
            Self::Press(button, _) | Self::TakeBack(button, _) | Self::Mark(button) => Some(button),
            Self::Restart => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    part: Part,
    /// Net presses. On a toggle a second touch undoes the first, so these are 0 or 1.
    presses: Presses,
    /// The buttons that are touched or marked.
    decided: ButtonSet,
    /// The cells that are not at their goal.
    unmet: CellSet,
    /// Every touch of a toggle, but only the net presses of counters.
    moves: u64,
}

impl Position {
    pub fn start(puzzle: &Puzzle, part: Part) -> Self {
        let buttons = puzzle.wiring().button_count();
        let presses = Presses::none(buttons);
        Self { part, unmet: puzzle.unmet(part, &presses), presses, decided: ButtonSet::empty(buttons), moves: 0 }
    }

    /// Whether `step` makes sense here and would change anything.
    pub fn allows(&self, step: Move) -> bool {
        if step.button().is_some_and(|button| button.index() >= self.decided.capacity()) {
            return false;
        }
        match (step, self.part) {
            (Move::Press(_, count), Part::Toggles) => count == 1,
            (Move::Press(button, count), Part::Counters) => (1..=MAX_COUNTER - self.presses[button]).contains(&count),
            (Move::TakeBack(button, count), Part::Counters) => (1..=self.presses[button]).contains(&count),
            (Move::Mark(button), Part::Toggles) => !self.is_touched(button),
            (Move::Restart, _) => self.moves > 0 || !self.decided.is_empty(),
            (Move::TakeBack(..), Part::Toggles) | (Move::Mark(_), Part::Counters) => false,
        }
    }

    /// Makes a move that this position [allows](Self::allows).
    pub fn apply(&mut self, puzzle: &Puzzle, step: Move) {
        match (step, self.part) {
            (Move::Restart, part) => *self = Self::start(puzzle, part),
            (Move::Mark(button), _) => self.decided.flip(button),
            (Move::Press(button, _) | Move::TakeBack(button, _), Part::Toggles) => {
                self.presses[button] ^= 1;
                self.moves += 1;
                puzzle.wiring().toggle(button, &mut self.unmet);
                if self.is_touched(button) { self.decided.insert(button) } else { self.decided.remove(button) }
            }
            (Move::Press(button, count), Part::Counters) => self.count(puzzle, button, self.presses[button] + count),
            (Move::TakeBack(button, count), Part::Counters) => self.count(puzzle, button, self.presses[button] - count),
        }
    }

    fn count(&mut self, puzzle: &Puzzle, button: Button, presses: u64) {
        self.presses[button] = presses;
        self.moves = self.presses.total();
        self.unmet = puzzle.unmet(Part::Counters, &self.presses);
    }

    pub fn part(&self) -> Part {
        self.part
    }

    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    pub fn decided(&self) -> &ButtonSet {
        &self.decided
    }

    pub fn unmet(&self) -> &CellSet {
        &self.unmet
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn is_solved(&self) -> bool {
        self.unmet.is_empty()
    }

    pub fn is_touched(&self, button: Button) -> bool {
        self.presses[button] > 0
    }

    pub fn is_marked(&self, button: Button) -> bool {
        self.decided.contains(button) && !self.is_touched(button)
    }

    /// The undecided buttons that change `cell`.
    pub fn undecided_togglers<'a>(&'a self, puzzle: &'a Puzzle, cell: Cell) -> impl Iterator<Item = Button> + 'a {
        puzzle.wiring().buttons_of(cell).iter().copied().filter(|&button| !self.decided.contains(button))
    }

    /// The undecided button that changes `cell`, if there is exactly one.
    pub fn last_toggler(&self, puzzle: &Puzzle, cell: Cell) -> Option<Button> {
        let mut togglers = self.undecided_togglers(puzzle, cell);
        togglers.next().filter(|_| togglers.next().is_none())
    }
}
