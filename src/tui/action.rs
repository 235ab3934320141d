//! What the player can ask for, whatever key or click it came from.

use crate::puzzle::{Button, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

impl Direction {
    /// Columns to the right and rows up.
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Left => (-1, 0),
            Self::Down => (0, -1),
            Self::Up => (0, 1),
            Self::Right => (1, 0),
        }
    }

    /// Back or on along a list.
    pub fn sign(self) -> isize {
        if matches!(self, Self::Left | Self::Up) { -1 } else { 1 }
    }
}

/// Something on the screen that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Button(Button),
    /// A machine's lamp or gauge.
    Light(Cell),
    /// Where a machine's button and light cross.
    Link(Button, Cell),
    /// A row of a list.
    Row(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    /// Move a long way.
    Leap(Direction),
    First,
    Last,
    /// Put the cursor where the mouse is.
    Point(Target),
    /// The main thing to do at the cursor: touch, paint or choose.
    Select,
    Confirm,
    Close,
    /// Take back a press, rub out a letter, or remove a row.
    Erase,
    Type(char),

    GoTo,
    Mark,
    Reverse,
    Pin,
    Counts,
    NextClue,
    Hint,
    Solution,
    Undo,
    Redo,
    Restart,
    NewPuzzle,
    ChoosePuzzle,
    Sibling(isize),
    Siblings,
    SwitchPart,
    Matrix,
    Edit,
    Menu,
    Help,

    Autoplay,
    /// The time that a screen asked to wait has passed.
    Tick,

    Rewire,
    Clear,
    Resize(Direction),
    CycleKind,
    Play,
    Save,

    Redraw,
    Suspend,
    Quit,
}
