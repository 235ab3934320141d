//! Moving a cursor over a board or a machine.

use crate::game::Game;
use crate::puzzle::{Button, Cell, Id, Layout, Point, Puzzle};
use crate::tui::action::{Action, Direction, Target};

/// How far a leap goes.
const LEAP: isize = 10;

/// The direction and distance of a movement key.
pub fn movement(action: Action) -> Option<(Direction, isize)> {
    match action {
        Action::Move(direction) => Some((direction, 1)),
        Action::Leap(direction) => Some((direction, LEAP)),
        _ => None,
    }
}

/// Moves the game's cursor. On a machine, sideways keys move the one among the lights instead, if there is one.
pub fn follow(action: Action, game: &mut Game, light: Option<&mut Cell>) {
    let puzzle = game.puzzle();
    if let Some(light) = light.filter(|_| puzzle.layout() == Layout::Machine)
        && let Some(next) = light_after(puzzle, *light, action)
    {
        *light = next;
        if !matches!(action, Action::Point(_)) {
            return;
        }
    }
    game.cursor = button_after(puzzle, game.cursor, action).unwrap_or(game.cursor);
}

/// Where a movement key or the mouse puts the cursor. It stops at the edges, and a machine's buttons are one line.
fn button_after(puzzle: &Puzzle, cursor: Button, action: Action) -> Option<Button> {
    if let Action::Point(Target::Button(button) | Target::Link(button, _)) = action {
        // What was clicked may be left from the frame of another puzzle.
        return Some(button).filter(|button| button.index() < puzzle.wiring().button_count());
    }
    let (direction, distance) = movement(action)?;
    let (right, up) = if puzzle.layout() == Layout::Machine { (direction.sign(), 0) } else { direction.offset() };
    let size = puzzle.arrangement();
    let Point { column, row } = size.point(cursor.cell());
    let point =
        Point { column: along(column, right * distance, size.width()), row: along(row, up * distance, size.height()) };
    Some(Button::new(along(size.cell(point)?.index(), 0, puzzle.wiring().button_count())))
}

/// Where a sideways key or the mouse puts the cursor among a machine's lights.
fn light_after(puzzle: &Puzzle, light: Cell, action: Action) -> Option<Cell> {
    let lights = puzzle.wiring().cell_count();
    if let Action::Point(Target::Light(light) | Target::Link(_, light)) = action {
        return Some(light).filter(|light| light.index() < lights);
    }
    let (direction, distance) = movement(action).filter(|(direction, _)| direction.offset().1 == 0)?;
    Some(Cell::new(along(light.index(), direction.sign() * distance, lights)))
}

fn along(from: usize, by: isize, length: usize) -> usize {
    from.saturating_add_signed(by).min(length.saturating_sub(1))
}
