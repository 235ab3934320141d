//! What the forms share: a list of values that Left and Right turn, some of which can be typed.

use crate::puzzle::{Direction, PuzzleError, Size};
use crate::tui::action::{Action, sign};
use crate::tui::widgets::list;

#[derive(Default)]
pub struct Form {
    selected: usize,
    /// Whether the next digit adds to a number rather than replacing it.
    is_typing: bool,
}

/// What a key does to the selected value.
#[derive(Clone, Copy)]
pub enum Change {
    Turn(isize),
    /// It replaces the number.
    FirstDigit(u64),
    NextDigit(u64),
    Erase,
}

impl Form {
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Takes a key in a form of `count` values.
    pub fn update(&mut self, action: Action, count: usize) -> Option<Change> {
        self.selected = list::selection(self.selected, count, action);
        let was_typing = std::mem::replace(&mut self.is_typing, matches!(action, Action::Type(_) | Action::Erase));
        match action {
            Action::Move(direction @ (Direction::Left | Direction::Right)) => Some(Change::Turn(sign(direction))),
            Action::Type(digit) if was_typing => Some(Change::NextDigit(digit.to_digit(10)?.into())),
            Action::Type(digit) => Some(Change::FirstDigit(digit.to_digit(10)?.into())),
            Action::Erase => Some(Change::Erase),
            _ => None,
        }
    }
}

impl Change {
    pub fn number(self, number: u64) -> u64 {
        match self {
            Self::Turn(by) => number.saturating_add_signed(by as i64).max(1),
            Self::FirstDigit(digit) => digit,
            Self::NextDigit(digit) => number.saturating_mul(10).saturating_add(digit),
            Self::Erase => number / 10,
        }
    }

    pub fn among<T: PartialEq + Clone>(self, all: &[T], value: T) -> T {
        if let Self::Turn(by) = self { cycled(all, value, by) } else { value }
    }
}

/// The one of `all` so many places on from `value`, going round.
pub fn cycled<T: PartialEq + Clone>(all: &[T], value: T, by: isize) -> T {
    let place = all.iter().position(|other| *other == value).unwrap_or(0);
    all[(place as isize + by).rem_euclid(all.len() as isize) as usize].clone()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Width,
    Height,
}

/// A size while it is being typed, when it may be none that a board can have.
#[derive(Clone, Copy)]
pub struct Sides([u64; 2]);

impl Sides {
    const LONGEST: u64 = 99_999;

    pub fn of(size: Size) -> Self {
        Self([size.width() as u64, size.height() as u64])
    }

    pub fn get(self, side: Side) -> u64 {
        self.0[side as usize]
    }

    #[must_use]
    pub fn changed(mut self, side: Side, change: Change) -> Self {
        self.0[side as usize] = change.number(self.get(side)).min(Self::LONGEST);
        self
    }

    pub fn size(self) -> Result<Size, PuzzleError> {
        Size::new(self.get(Side::Width) as usize, self.get(Side::Height) as usize)
    }
}
