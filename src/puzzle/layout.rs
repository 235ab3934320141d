//! What a puzzle's cells are, and what they and its buttons are called.

use std::sync::Arc;

use super::id::Role;
use super::{Button, Cell, Dials, Id, MAX_CELLS, Point, Size, Value, Wiring, whole_number};

/// What the cells are and how they are named.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Eggs on a grid. Each is a button that toggles at least itself, unless it is a stone.
    Eggs(Size),
    /// Eggs known by number. Each is a button, which need not toggle itself.
    Numbered,
    /// Lights on a grid. Each is a button, which need not flip its own light.
    Lights(Size),
    /// Numbered lights or counters, and any number of separate buttons.
    Machine,
    /// Dials and separate switches, each with a name.
    Dials(Arc<Dials>),
}

impl Layout {
    /// The size of the grid, if cells are named by column and row.
    pub(crate) fn size(&self) -> Option<Size> {
        match self {
            Self::Eggs(size) | Self::Lights(size) => Some(*size),
            Self::Numbered | Self::Machine | Self::Dials(_) => None,
        }
    }

    /// The name of a cell or button: `C4` on a grid, the name that a dial or switch was given, and otherwise its number.
    pub fn name<I: Id>(&self, id: I) -> String {
        match (self, I::ROLE) {
            (Self::Eggs(size) | Self::Lights(size), _) => size.point(Cell::new(id.index())).to_string(),
            (Self::Numbered | Self::Machine, _) => id.index().to_string(),
            (Self::Dials(dials), Role::Cell) => dials.dial(Cell::new(id.index())).name.clone(),
            (Self::Dials(dials), Role::Button) => dials.button_name(Button::new(id.index())),
        }
    }

    /// The names of several cells or buttons, with a space between.
    pub fn names<I: Id>(&self, ids: impl IntoIterator<Item = I>) -> String {
        ids.into_iter().map(|id| self.name(id)).collect::<Vec<_>>().join(" ")
    }

    /// What a value of `cell` is called: the name of a dial's position, and otherwise its number.
    pub(crate) fn value_name(&self, cell: Cell, value: Value) -> String {
        match self.dials() {
            Some(dials) => dials.dial(cell).positions.name(value),
            None => value.to_string(),
        }
    }

    /// Whether each button lies on the cell with its number.
    pub(crate) fn is_board(&self) -> bool {
        matches!(self, Self::Eggs(_) | Self::Numbered | Self::Lights(_))
    }

    pub(crate) fn has_eggs(&self) -> bool {
        matches!(self, Self::Eggs(_) | Self::Numbered)
    }

    pub(crate) fn is_machine(&self) -> bool {
        matches!(self, Self::Machine)
    }

    pub(crate) fn dials(&self) -> Option<&Dials> {
        if let Self::Dials(dials) = self { Some(dials) } else { None }
    }

    /// The button that would have this name, in either case.
    pub(super) fn button_named(&self, name: &str) -> Option<Button> {
        match self {
            Self::Eggs(size) | Self::Lights(size) => size.cell(Point::named(name)?).map(Cell::button),
            Self::Numbered | Self::Machine => whole_number(name).filter(|&number| number < MAX_CELLS).map(Button::new),
            Self::Dials(dials) => dials.button_named(name),
        }
    }

    /// Whether `wiring` has as many cells and buttons as this layout names.
    #[inline]
    pub(super) fn fits(&self, wiring: &Wiring) -> bool {
        let (cells, buttons) = (wiring.cell_count(), wiring.button_count());
        match self {
            Self::Eggs(size) | Self::Lights(size) => cells == size.area() && buttons == cells,
            Self::Numbered => buttons == cells,
            Self::Machine => true,
            Self::Dials(dials) => cells == dials.dials().len() && buttons == dials.button_count(),
        }
    }
}
