//! What the forms share: a list of values that Left and Right turn, some of which can be typed.
//!
//! What is typed is shown as it is. A [`Number`] that is out of range is refused when the form is sent, and never changed.

use std::fmt;
use std::ops::RangeInclusive;

use crate::puzzle::{Colours, Direction, MAX_CELLS, PuzzleError, Size};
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
    pub fn among<T: PartialEq + Clone>(self, all: &[T], value: T) -> T {
        if let Self::Turn(by) = self { cycled(all, value, by) } else { value }
    }
}

/// The one of `all` so many places on from `value`, going round.
pub fn cycled<T: PartialEq + Clone>(all: &[T], value: T, by: isize) -> T {
    let place = all.iter().position(|other| *other == value).unwrap_or(0);
    all[(place as isize + by).rem_euclid(all.len() as isize) as usize].clone()
}

/// A whole number as it was typed, whether or not its field can take it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Number(u128);

impl Number {
    /// A number as large as this is out of every range, so further digits would make no difference.
    const FULL: u128 = 10u128.pow(24);

    pub fn of(value: u64) -> Self {
        Self(value.into())
    }

    /// Left and Right keep within `range`, and typing need not.
    #[must_use]
    pub fn changed(self, change: Change, range: RangeInclusive<u64>) -> Self {
        let (lowest, highest) = range.into_inner();
        Self(match change {
            Change::Turn(by) => self.0.saturating_add_signed(by as i128).clamp(lowest.into(), highest.into()),
            Change::FirstDigit(digit) => digit.into(),
            Change::NextDigit(_) if self.0 >= Self::FULL => self.0,
            Change::NextDigit(digit) => self.0 * 10 + u128::from(digit),
            Change::Erase => self.0 / 10,
        })
    }

    /// Unless it is too large for the type.
    pub fn value<T: TryFrom<u128>>(self) -> Option<T> {
        T::try_from(self.0).ok()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Width,
    Height,
}

/// A size while it is being typed, when it may be none that a board can have.
#[derive(Clone, Copy)]
pub struct Sides([Number; 2]);

impl Sides {
    pub fn of(size: Size) -> Self {
        Self([size.width(), size.height()].map(|side| Number::of(side as u64)))
    }

    pub fn get(self, side: Side) -> Number {
        self.0[side as usize]
    }

    #[must_use]
    pub fn changed(mut self, side: Side, change: Change) -> Self {
        self.0[side as usize] = self.get(side).changed(change, 1..=MAX_CELLS as u64);
        self
    }

    pub fn size(self) -> Result<Size, PuzzleError> {
        let side = |side| self.get(side).value().ok_or(PuzzleError::TooManyCells);
        Size::new(side(Side::Width)?, side(Side::Height)?)
    }
}

/// A number of colours while it is being typed.
#[derive(Clone, Copy)]
pub struct ColourCount(pub Number);

impl ColourCount {
    pub fn of(colours: Colours) -> Self {
        Self(Number::of(colours.count().into()))
    }

    /// Left and Right go round.
    #[must_use]
    pub fn changed(self, change: Change) -> Self {
        if let (Change::Turn(by), Ok(colours)) = (change, self.colours()) {
            return Self::of(cycled(&Colours::all(), colours, by));
        }
        Self(self.0.changed(change, Colours::TWO.count().into()..=Colours::MOST.count().into()))
    }

    pub fn colours(self) -> Result<Colours, PuzzleError> {
        Colours::new(self.0.value().ok_or(PuzzleError::ColourCount)?)
    }
}
