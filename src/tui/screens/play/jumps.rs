//! Where Tab takes the cursor. Each is bookkeeping that saves walking, so none is a hint.

use crate::puzzle::{Button, Cell};
use crate::session::Session;

/// The nearest other cell that only one undecided button flips.
pub fn next_clue(session: &Session) -> Option<Button> {
    let game = session.game();
    let cursor = session.cursor().cell();
    let geometry = game.puzzle().geometry();
    let is_clue = |&cell: &Cell| game.position().last_source(game.puzzle(), cell).is_some();
    let clues = game.puzzle().wiring().cells().filter(is_clue);
    // From a clue, going to the nearest would only go back and forth between two.
    let next = if is_clue(&cursor) {
        clues.min_by_key(|&cell| (cell <= cursor, cell))
    } else {
        clues.min_by_key(|&cell| geometry.distance_squared(cursor, cell))
    };
    next.map(Cell::button)
}

/// The next wrong cell that is not near the cursor, going round.
pub fn next_island(session: &Session) -> Option<Button> {
    const NEAR: usize = 8;
    let game = session.game();
    let cursor = session.cursor().cell();
    let geometry = game.puzzle().geometry();
    let is_near = |cell| geometry.distance_squared(cursor, cell) <= NEAR;
    game.position().unmet().iter().min_by_key(|&cell| (is_near(cell), cell <= cursor, cell)).map(Cell::button)
}

/// The button with the highest gain or else the next highest `after` another, going round. With nothing left to gain,
/// it is the next lever.
pub fn best_lever(session: &Session, after: Option<Button>) -> Option<Button> {
    let game = session.game();
    let position = game.position();
    let rank = |button| session.gains().rank(button);
    let mut buttons: Vec<Button> = game.lever_board().undecided().collect();
    if buttons.is_empty() {
        buttons = position.levers().buttons().collect();
    }
    let is_passed = |button| after.is_some_and(|after| rank(button) <= rank(after));
    buttons.into_iter().min_by_key(|&button| (is_passed(button), rank(button)))
}
