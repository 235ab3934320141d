//! Hints about levers. The first stage says how to go on with them, and the last gives a touch away.

use super::board::Board;
use super::chase::Chase;
use super::wording::{Medium, Wording, capitalised, listed};
use super::{Advice, Figure, Hint, HintStage, Situation, Suggestion, Target};
use crate::levers::{self, Blocked, MOST_LEVERS, Role, Standing, Step, Table};
use crate::puzzle::{Button, ButtonSet};
use crate::solver::Budget;

/// The hint for a board that has levers.
pub(super) fn hint(
    situation: &Situation<'_>,
    standing: Standing<'_>,
    target: Target<'_>,
    budget: Budget<'_>,
) -> Option<Hint> {
    let wording = Wording::new(situation, target, Medium::Drawn);
    let board = Board::new(situation, target);
    let first = match standing.is_collapsed() {
        true => in_table(standing, &board, &wording),
        false => next_lever(&board, standing.decided, MOST_LEVERS - standing.levers.count(), &wording, budget),
    };
    let is_free = |&button: &Button| !matches!(standing.levers.role(button), Some(Role::Follower(_)));
    let due = board.wiring().buttons().filter(|&button| board.is_due(button)).filter(is_free);
    // A touch that the solution has comes before one to undo, and a lever before an egg that would become one.
    let button = due.min_by_key(|&button| (situation.made[button], !standing.decided.contains(button)))?;
    Some(giving_away(first, button, situation.made[button] > 0, &wording))
}

/// The hint for a board that no small clue decides, unless it needs too many levers.
pub(super) fn offer(
    board: &Board,
    decided: &ButtonSet,
    near: Button,
    wording: &Wording,
    budget: Budget<'_>,
) -> Option<Hint> {
    let mut first = next_lever(board, decided, MOST_LEVERS, wording, budget)?;
    first.text = format!("No clue of three {}s or fewer is left, so put one off. {}", wording.words.cell, first.text);
    let geometry = board.puzzle.geometry();
    let due = board.wiring().buttons().filter(|&button| board.is_due(button));
    let button = due.min_by_key(|button| geometry.distance_squared(near.cell(), button.cell()))?;
    Some(giving_away(Some(first), button, false, wording))
}

fn giving_away(first: Option<HintStage>, button: Button, is_excess: bool, wording: &Wording) -> Hint {
    let name = wording.button(button);
    let way = capitalised(wording.best_way());
    let text = match is_excess {
        true => format!("{way} does without {name}. So touch it again to undo it."),
        false => format!("{way} touches {name}, though no short reason shows it."),
    };
    let last = HintStage { text, figure: Figure { lit: vec![button], ..Figure::default() } };
    Hint { button, advice: Advice::Press(1), pattern: "Answer", stages: first.into_iter().chain([last]).collect() }
}

fn next_lever(
    board: &Board,
    decided: &ButtonSet,
    most: usize,
    wording: &Wording,
    budget: Budget<'_>,
) -> Option<HintStage> {
    let puzzle = &board.puzzle;
    let in_top_row = Chase::of(puzzle).and_then(|chase| chase.top_row().find(|&button| !decided.contains(button)));
    if let Some(button) = in_top_row {
        let text = "With the whole top row as levers, every other light follows: that is the chase.".into();
        return Some(suggesting(Suggestion::Lever(button), text));
    }
    let button = *levers::choose(puzzle, decided, most, budget).ok()?.first()?;
    let text = format!("{} would make a good lever.", wording.button(button));
    Some(suggesting(Suggestion::Lever(button), text))
}

fn in_table(standing: Standing<'_>, board: &Board, wording: &Wording) -> Option<HintStage> {
    let table = Table::of(standing);
    let wrong = wording.words.wrong;
    Some(match table.next_step()? {
        step @ Step::Pull { cell, .. } => {
            let name = wording.cell(cell);
            suggesting(
                Suggestion::Table(step),
                format!("{name} is {wrong}, and no row below its own flips it. So pull its row."),
            )
        }
        step @ Step::Clear { row, cell, others } => {
            let name = wording.cell(cell);
            let others = match others.count() {
                ..=4 => listed(others.iter().map(|other| other.to_string()).collect()),
                count => format!("the {count} others that do"),
            };
            let text = format!("Row {row} flips {name}. Add it to {others}, and it alone will flip {name}.");
            suggesting(Suggestion::Table(step), text)
        }
        Step::Stuck(cell) => {
            let Err(Blocked::Decisions(blamed)) = table.proof(standing) else { return None };
            let button = blamed.into_iter().find(|&button| board.is_due(button))?;
            let (stuck, name) = (wording.cell(cell), wording.button(button));
            let text = format!(
                "{stuck} is stuck {wrong}, because {name} was decided wrongly. As a lever it would be free again."
            );
            suggesting(Suggestion::Lever(button), text)
        }
    })
}

fn suggesting(suggestion: Suggestion, text: String) -> HintStage {
    HintStage { text, figure: Figure { suggestion: Some(suggestion), ..Figure::default() } }
}
