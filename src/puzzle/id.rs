//! Cells and buttons are both small numbers. Separate types keep one from being used for the other.

use std::fmt::Debug;

/// Whether a number is that of a cell or of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Cell,
    Button,
}

/// The number of a [`Cell`] or a [`Button`], counted from 0.
pub trait Id: Copy + Ord + Debug {
    #[doc(hidden)]
    const ROLE: Role;

    /// The item with this number.
    ///
    /// # Panics
    /// If `index` is 65,536 or more, which no puzzle has.
    fn new(index: usize) -> Self;

    /// The number of this item.
    fn index(self) -> usize;
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u16);

        impl Id for $name {
            const ROLE: Role = Role::$name;

            #[inline]
            fn new(index: usize) -> Self {
                Self(u16::try_from(index).expect("a puzzle has at most 65,536 cells or buttons"))
            }

            #[inline]
            fn index(self) -> usize {
                self.0.into()
            }
        }
    };
}

id! {
    /// Something that a press changes: an egg, a light or a counter. On a grid, cells are numbered row by row from
    /// the bottom left.
    Cell
}

id! {
    /// Something to press. On a board of eggs or lights, each button lies on the cell with the same number.
    Button
}

impl Cell {
    /// The button that lies on this cell of a board.
    pub(crate) fn button(self) -> Button {
        Button(self.0)
    }
}

impl Button {
    /// The cell of a board that this button lies on.
    pub(crate) fn cell(self) -> Cell {
        Cell(self.0)
    }
}
