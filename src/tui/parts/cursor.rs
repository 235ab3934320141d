//! Moving a cursor over a board or a machine.

use crate::genre::Genre;
use crate::puzzle::{Button, Cell, Direction, Id, Puzzle};
use crate::tui::action::{Action, Spot, sign};

/// How far a leap goes.
const LEAP: usize = 10;

/// The direction and distance of a movement key.
pub fn movement(action: Action) -> Option<(Direction, usize)> {
    match action {
        Action::Move(direction) => Some((direction, 1)),
        Action::Leap(direction) => Some((direction, LEAP)),
        _ => None,
    }
}

/// Where a movement key or the mouse puts the cursor. On a machine, sideways keys move the one among the lights
/// instead, if there is one.
pub fn follow(action: Action, puzzle: &Puzzle, genre: &Genre, cursor: Button, light: Option<&mut Cell>) -> Button {
    let is_board = genre.widget.is_board();
    if !is_board
        && let Some(light) = light
        && let Some(next) = light_after(puzzle, *light, action)
    {
        *light = next;
        if !matches!(action, Action::Point(_)) {
            return cursor;
        }
    }
    if let Action::Point(Spot::Button(button) | Spot::Link(button, _) | Spot::Arrow(button, _)) = action {
        // What was clicked may be left from the frame of another puzzle.
        return if button.index() < puzzle.wiring().button_count() { button } else { cursor };
    }
    let Some((direction, distance)) = movement(action) else { return cursor };
    if !is_board {
        let buttons = puzzle.listed_buttons();
        let place = buttons.iter().position(|&button| button == cursor).unwrap_or(0);
        return buttons.get(along(place, direction, distance, buttons.len())).copied().unwrap_or(cursor);
    }
    let geometry = puzzle.geometry();
    let mut cursor = cursor;
    for _ in 0..distance {
        cursor = geometry.step(cursor, direction).unwrap_or(cursor);
    }
    cursor
}

/// The button that the player has typed the name of, or what to tell them.
pub fn named(typed: &str, puzzle: &Puzzle) -> Result<Button, String> {
    let name = typed.trim();
    puzzle.button_named(name).ok_or_else(|| format!("Nothing here is called \"{name}\"."))
}

/// Where a sideways key or the mouse puts the cursor among a machine's lights.
fn light_after(puzzle: &Puzzle, light: Cell, action: Action) -> Option<Cell> {
    let lights = puzzle.wiring().cell_count();
    if let Action::Point(Spot::Cell(light) | Spot::Link(_, light)) = action {
        return Some(light).filter(|light| light.index() < lights);
    }
    let (direction, distance) = movement(action).filter(|(direction, _)| direction.offset().1 == 0)?;
    Some(Cell::new(along(light.index(), direction, distance, lights)))
}

/// A place in a line of `length`, so far back or on, stopping at the ends.
pub fn along(from: usize, direction: Direction, distance: usize, length: usize) -> usize {
    from.saturating_add_signed(sign(direction) * distance as isize).min(length.saturating_sub(1))
}
