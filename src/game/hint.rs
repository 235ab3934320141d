//! Choosing the next move towards a goal, and saying why.

use super::advisor::Goal;
use super::words::{Words, listed};
use super::{Game, Move, Position};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Cell, Id, Layout, Part, Puzzle};
use crate::solver::clues::{Clue, Deduction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub button: Button,
    pub advice: Advice,
    pub reason: Reason,
    /// Whether the solution that the hint follows is proven shortest.
    pub is_proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Press(u64),
    TakeBack(u64),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Clue(Clue),
    /// The player's touch, mark or presses of this button have no place in the solution.
    Mistake,
    /// Only the solver can tell.
    Solver,
}

impl Hint {
    /// The next move in a game: first a mistake, the latest first; then the smallest clue, nearest to the cursor; then
    /// the nearest press. There is none once the puzzle is solved.
    pub fn for_game(game: &Game, goal: Goal<'_>) -> Option<Self> {
        let (puzzle, position) = (game.puzzle(), game.position());
        if position.is_solved() {
            return None;
        }
        let (made, wanted) = (position.presses(), goal.presses);
        let hint = |button, advice, reason| Some(Self { button, advice, reason, is_proven: goal.is_proven });
        let mut suspects = game.latest_buttons();
        let mut to_press = puzzle.wiring().buttons().filter(|&button| made[button] < wanted[button]);

        if position.part() == Part::Counters {
            if let Some(button) = suspects.find(|&button| made[button] > wanted[button]) {
                return hint(button, Advice::TakeBack(made[button] - wanted[button]), Reason::Mistake);
            }
            let button = to_press.next()?;
            return hint(button, Advice::Press(wanted[button] - made[button]), Reason::Solver);
        }

        let is_mistake = |&button: &Button| position.decided().contains(button) && made[button] != wanted[button];
        if let Some(button) = suspects.find(is_mistake) {
            return hint(button, Advice::Press(1), Reason::Mistake);
        }
        let arrangement = puzzle.arrangement();
        let distance = |cell: Cell| arrangement.distance_squared(game.cursor.cell(), cell);
        // The goal leaves every decided button alone, and a clue is true of every solution that does.
        match Deduction::new(puzzle.wiring(), position.decided()).nearest_clue(distance) {
            Some(clue) if wanted[clue.button] > 0 => hint(clue.button, Advice::Press(1), Reason::Clue(clue)),
            Some(clue) if puzzle.layout() != Layout::Machine => hint(clue.button, Advice::Leave, Reason::Clue(clue)),
            _ => hint(to_press.min_by_key(|button| distance(button.cell()))?, Advice::Press(1), Reason::Solver),
        }
    }

    /// The move that follows the hint.
    pub fn to_move(&self) -> Move {
        match self.advice {
            Advice::Press(count) => Move::Press(self.button, count),
            Advice::TakeBack(count) => Move::TakeBack(self.button, count),
            Advice::Leave => Move::Mark(self.button),
        }
    }

    pub fn clue(&self) -> Option<&Clue> {
        match &self.reason {
            Reason::Clue(clue) => Some(clue),
            Reason::Mistake | Reason::Solver => None,
        }
    }

    /// The move in a few words, like `touch C4` or `take back 3`.
    pub fn order(&self, layout: Layout) -> String {
        let verb = match self.advice {
            Advice::Press(_) => Words::of(layout).touch,
            Advice::TakeBack(_) => "take back",
            Advice::Leave => "leave",
        };
        format!("{verb} {}", layout.name(self.button))
    }

    /// The move with how often to make it, like `press 3, 17 times`.
    pub fn full_order(&self, layout: Layout) -> String {
        match self.advice {
            Advice::Press(count @ 2..) | Advice::TakeBack(count @ 2..) => {
                format!("{}, {count} times", self.order(layout))
            }
            _ => self.order(layout),
        }
    }

    /// The reason in plain words that are true of `position`, which is the one that the hint was given in.
    pub fn sentence(&self, puzzle: &Puzzle, position: &Position) -> String {
        let layout = puzzle.layout();
        let (name, order) = (layout.name(self.button), self.full_order(layout));
        let (a_best, no_best) = match self.is_proven {
            true => ("a shortest solution", "No shortest solution keeps"),
            false => ("the best known solution, which is not proven shortest", "The best known solution does not keep"),
        };
        let needs = if self.is_proven { "The shortest way on needs this" } else { "The best known way on needs this" };
        let touch = Words::of(layout).touch;
        match (&self.reason, position.part()) {
            (Reason::Clue(clue), _) => {
                let caveat = if self.is_proven { "" } else { " This follows the best known solution." };
                format!("{}: {order}.{caveat}", explain(clue, layout, position))
            }
            (Reason::Solver, Part::Toggles) if layout == Layout::Machine => {
                format!("Elimination found that button {name} is part of {a_best}.")
            }
            (Reason::Solver, Part::Toggles) => {
                format!("There is no small clue. Elimination found that {name} is part of {a_best}.")
            }
            (Reason::Solver, Part::Counters) => format!("The solver found that this is part of {a_best}: {order}."),
            (Reason::Mistake, Part::Toggles) if position.is_marked(self.button) => {
                format!("The mark on {name} is wrong. {needs}: {order}.")
            }
            (Reason::Mistake, Part::Toggles) => {
                format!("The {touch} on {name} was wrong. {needs}: {order} again to take it back.")
            }
            (Reason::Mistake, Part::Counters) => {
                let targets = puzzle.counters().unwrap_or_default();
                let overshoot = puzzle.wiring().cells_of(self.button).iter().find_map(|&cell| {
                    let excess = puzzle.reading(cell, position.presses()).checked_sub(targets[cell.index()])?;
                    (excess > 0).then(|| format!("Counter {} is {excess} over its target", cell.index()))
                });
                format!("{}: {order}.", overshoot.unwrap_or(format!("{no_best} all your presses")))
            }
        }
    }
}

/// Why a clue decides its button, up to the colon before the move.
fn explain(clue: &Clue, layout: Layout, position: &Position) -> String {
    let Words { cell, button, wrong, right, .. } = Words::of(layout);
    let name = layout.name(clue.button);
    let names = listed(clue.cells.iter().map(|&cell| layout.name(cell)));
    // Bare numbers need a noun to be read as names.
    let names = match (layout.size(), clue.cells.len()) {
        (Some(_), _) => names,
        (None, 1) => format!("The {cell} {names}"),
        (None, _) => format!("The {cell}s {names}"),
    };
    let wrong_count = clue.wrong_count(position.unmet());
    match clue.cells[..] {
        [only] => {
            let state = if wrong_count == 1 { wrong } else { right };
            let itself = if layout != Layout::Machine && only == clue.button.cell() { " itself" } else { "" };
            format!("{names} is {state}, and {name}{itself} is the last undecided {button} that toggles it")
        }
        [_, _] => {
            let state = match wrong_count {
                0 => format!("are both {right}"),
                1 if layout.has_eggs() => "differ in colour".into(),
                1 => format!("are one {wrong} and one {right}"),
                _ => format!("are both {wrong}"),
            };
            format!("{names} {state}, and of the undecided {button}s only {name} toggles one without the other")
        }
        _ => {
            let parity = if wrong_count % 2 == 1 { "odd" } else { "even" };
            let held = counted(wrong_count, &format!("{wrong} {cell}"));
            format!(
                "{names} hold {held}, an {parity} number, and of the undecided {button}s only {name} toggles one or \
                 all three of them"
            )
        }
    }
}
