//! What the player can ask for, whatever key or click it came from.

use crate::game::notebook::Stroke;
use crate::genre::Aid;
use crate::levers::Row;
use crate::puzzle::{Button, Cell, Direction};

/// Back or on along a list.
pub fn sign(direction: Direction) -> isize {
    match direction {
        Direction::Left | Direction::Up => -1,
        Direction::Right | Direction::Down => 1,
    }
}

/// Something on the screen that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Button(Button),
    /// What presses a reversible switch backwards, on its left, or forwards.
    Arrow(Button, Direction),
    /// A lamp, a gauge, or a dial that has no switch of its own.
    Cell(Cell),
    /// Where a machine's button and light cross.
    Link(Button, Cell),
    /// The name of a row of the table of levers.
    Handle(Row),
    /// Where such a row crosses the column of a cell.
    Square(Row, Cell),
    /// An item of a list.
    Item(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    /// Move a long way.
    Leap(Direction),
    First,
    Last,
    /// Put the cursor where the mouse is.
    Point(Spot),
    /// The main thing to do at the cursor: touch, paint or choose.
    Select,
    Confirm,
    Close,
    /// Take back a press, rub out a letter, or remove a row.
    Erase,
    /// Rub out the letter after the caret.
    EraseAhead,
    /// Rub out everything.
    Clear,
    Type(char),

    GoTo,
    Autoplay,
    SwitchPart,
    Undo,
    ShowSolution,
    /// Go to the whole answer, or from it to the steps.
    ShowAnswer,
    /// Show or hide the reason for a step.
    ShowReason,
    /// Go to a solution's rounds of halving.
    ShowHalving,
    /// Show and copy what the screen has to give: an answer, a share code, or the daily's result.
    Copy,

    /// On a map, go to the track beside this one, or to the one at this place.
    NextTrack(Direction),
    ShowTrack(usize),

    /// The key of an aid that the game does not have.
    Lacking(Aid),

    Game(GameAction),
    Table(TableAction),
    Edit(EditAction),
    /// Write in the table of what is seen of dials.
    Note(Stroke),

    ShowHelp,
    Redraw,
    Suspend,
    Quit,
}

/// What only a game in play can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    /// Press a switch forwards, whatever a hint says.
    Forwards,
    Leave,
    Sweep,
    Sources,
    Pin,
    Counts,
    NextClue,
    NextIsland,
    Hint,
    Redo,
    Restart,
    NewPuzzle,
    ChoosePuzzle,
    Sibling(isize),
    Siblings,
    Lever,
    ChooseLevers,
    ShowTable,
    Edit,
    /// Go to the lesson for this sort of game.
    Learn,
    Home,
}

/// What only the table of levers can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAction {
    /// Take a row, or add the one that is held to it.
    Combine,
    /// Have up to so many columns cleared.
    Clear(usize),
    /// Go to the column that takes the fewest adds.
    Thinnest,
    Claim,
}

/// What only the editor can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    Rewire,
    Resize(Direction),
    NextRule,
    NextColours,
    NextGoal,
    Hole,
    Touch,
    Scramble,
    Title,
    NextMode,
    Play,
    Save,
    AddToPack,
}
