//! Hints about levers. The first stage says how to go on with them, and the last gives a touch away.

use super::board::Board;
use super::chase::Chase;
use super::wording::{Medium, Wording, capitalised, listed};
use super::{Advice, Figure, Hint, HintStage, Situation, Suggestion, Target};
use crate::levers::{Blocked, Cascade, Follower, Role, Standing, Step, Table};
use crate::puzzle::Button;
use crate::puzzle::text::counted;

/// The hint for a board that has levers.
pub(super) fn hint(situation: &Situation<'_>, standing: Standing<'_>, target: Target<'_>) -> Option<Hint> {
    let wording = Wording::new(situation, target, Medium::Drawn);
    let board = Board::new(situation, target);
    if let Some(follower) = standing.next_follower() {
        return Some(following(follower, &wording));
    }
    let first =
        if standing.is_collapsed() { in_table(standing, &board, &wording) } else { next_lever(standing, &wording) };
    let is_free = |&button: &Button| !matches!(standing.levers.role(button), Some(Role::Follower(_)));
    let due = board.wiring().buttons().filter(|&button| board.is_due(button)).filter(is_free);
    // A touch that the solution has comes before one to undo, and a lever before an egg that would become one.
    let button = due.min_by_key(|&button| (situation.made[button], !standing.decided.contains(button)))?;
    Some(giving_away(first, button, situation.made[button] > 0, &wording))
}

fn following(Follower { button, keeps }: Follower, wording: &Wording) -> Hint {
    let text = format!("Only {} is left to flip {}, so it follows.", wording.button(button), wording.cell(keeps));
    let stage = HintStage { text, figure: Figure::ringing(vec![keeps]) };
    Hint { button, advice: Advice::Press(1), pattern: None, stages: vec![stage] }
}

fn giving_away(first: Option<HintStage>, button: Button, is_excess: bool, wording: &Wording) -> Hint {
    let name = wording.button(button);
    let way = capitalised(wording.best_way());
    let text = if is_excess {
        format!("{way} does without {name}. So touch it again to undo it.")
    } else {
        format!("{way} touches {name}.")
    };
    let last = HintStage { text, figure: Figure::default() };
    Hint { button, advice: Advice::Press(1), pattern: None, stages: first.into_iter().chain([last]).collect() }
}

fn next_lever(standing: Standing<'_>, wording: &Wording) -> Option<HintStage> {
    let Standing { puzzle, decided, .. } = standing;
    let in_top_row = Chase::of(puzzle).and_then(|chase| chase.top_row().find(|&button| !decided.contains(button)));
    if let Some(button) = in_top_row {
        let text = "With the whole top row as levers, every other light follows: that is the chase.".into();
        return Some(suggesting(Suggestion::Lever(button), text));
    }
    if standing.levers.is_full() {
        return None;
    }
    let gains = Cascade::new(puzzle, decided).gains();
    let button = standing.undecided().min_by_key(|&button| gains.rank(button))?;
    let name = wording.button(button);
    let text = match gains.of(button) {
        0 => format!("No lever brings a follower yet, so {name} is as good as any."),
        gain => format!("{name} is the best lever now: {} would follow.", counted(gain, wording.words.cell)),
    };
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
