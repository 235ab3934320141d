//! Hints about levers. The first stage says how to go on with them, and the last gives a touch away.
//!
//! Beside levers only the touches that stand are counted, so hints lead to par. A longer solution may lie on the way
//! there, and would end the game. So each move is tried before it is advised.

use super::board::Board;
use super::chase::Chase;
use super::wording::{Medium, Wording, capitalised, listed};
use super::{Advice, Figure, Hint, HintStage, Premises, Suggestion, Target};
use crate::levers::{Blocked, Cascade, Follower, LeverBoard, Role, Table, TableStep};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, Cell, Presses};

/// The hint for a board that has levers.
pub(super) fn hint(premises: &Premises<'_>, lever_board: LeverBoard<'_>, target: Target<'_>) -> Option<Hint> {
    let wording = Wording::new(premises, target, Medium::Drawn);
    let board = Board::new(premises, target);
    if let Some(follower) = lever_board.next_follower() {
        return Some(following(follower, &wording));
    }
    let trial = Trial { premises, lever_board, target };
    let first =
        if lever_board.is_collapsed() { in_table(trial, &board, &wording) } else { next_lever(trial, &wording) };
    let is_free = |&button: &Button| !matches!(lever_board.levers.role(button), Some(Role::Follower(_)));
    let mut due: Vec<Button> =
        board.wiring().buttons().filter(|&button| board.is_due(button)).filter(is_free).collect();
    // Once all that is decided is right, every touch that stands is one of par's, so no other solution is on the way.
    due.sort_by_key(|&button| (!lever_board.decided.contains(button), premises.made[button]));
    let safe = due.iter().find(|&&button| !trial.ends_over_par(vec![button], Some(button)));
    let button = *safe.or(due.first())?;
    Some(giving_away(first, button, premises.made[button] > 0, &wording))
}

/// Tells what a move would come to.
#[derive(Clone, Copy)]
struct Trial<'a> {
    premises: &'a Premises<'a>,
    lever_board: LeverBoard<'a>,
    target: Target<'a>,
}

impl Trial<'_> {
    /// Whether the board would be solved in more than par, with the `touched` buttons touched and `lever` set aside.
    fn ends_over_par(self, touched: Vec<Button>, lever: Option<Button>) -> bool {
        let LeverBoard { puzzle, levers, decided, wrong } = self.lever_board;
        let mut touches = self.premises.made.odd();
        let mut ripple = levers.ripple(puzzle.wiring(), touched);
        for &button in ripple.waves.iter().flatten() {
            touches.flip(button);
        }
        ripple.flipped ^= wrong;
        let mut wrong = ripple.flipped;
        let mut cascade = Cascade::new(puzzle, decided);
        if let Some(lever) = lever.filter(|&lever| !decided.contains(lever)) {
            cascade.put_off(lever);
        }
        for Follower { button, keeps } in cascade.run().into_iter().flatten() {
            if wrong.contains(keeps) {
                puzzle.wiring().toggle(button, &mut wrong);
                touches.flip(button);
            }
        }
        let presses = Presses::from(&touches);
        presses.total() > self.target.presses.total() && puzzle.unmet(self.premises.part, &presses).is_empty()
    }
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

fn next_lever(trial: Trial<'_>, wording: &Wording) -> Option<HintStage> {
    let (button, text) = best_lever(trial.lever_board, wording)?;
    if trial.ends_over_par(Vec::new(), Some(button)) {
        let text = "The best lever would end the game now, but over par. A touch comes first.".into();
        return Some(HintStage { text, figure: Figure::default() });
    }
    Some(suggesting(Suggestion::Lever(button), text))
}

/// With the reason.
fn best_lever(lever_board: LeverBoard<'_>, wording: &Wording) -> Option<(Button, String)> {
    let LeverBoard { puzzle, decided, .. } = lever_board;
    let in_top_row = Chase::of(puzzle).and_then(|chase| chase.top_row().find(|&button| !decided.contains(button)));
    if let Some(button) = in_top_row {
        return Some((
            button,
            "With the whole top row as levers, every other light follows: that is the chase.".into(),
        ));
    }
    if lever_board.levers.is_full() {
        return None;
    }
    let gains = Cascade::new(puzzle, decided).gains();
    let button = lever_board.undecided().min_by_key(|&button| gains.rank(button))?;
    let name = wording.button(button);
    let text = match gains.of(button) {
        0 => format!("No lever brings a follower yet, so {name} is as good as any."),
        gain => format!("{name} is the best lever now: {} would follow.", counted(gain, wording.words.cell)),
    };
    Some((button, text))
}

fn in_table(trial: Trial<'_>, board: &Board, wording: &Wording) -> Option<HintStage> {
    let lever_board = trial.lever_board;
    let table = Table::of(lever_board);
    let wrong = wording.words.wrong;
    let mut next = table.next_step()?;
    if let TableStep::Pull { row, cell } = next
        && trial.ends_over_par(lever_board.levers.levers_of(row), None)
    {
        // Clearing the other columns brings out the quiet rows, which lead to the shorter solutions.
        match table.next_clearing() {
            Some(clearing) => next = clearing,
            None => return shortening(lever_board, &table, cell, board, wording),
        }
    }
    Some(match next {
        step @ TableStep::Pull { cell, .. } => {
            let name = wording.cell(cell);
            suggesting(
                Suggestion::Table(step),
                format!("{name} is {wrong}, and no row below its own flips it. So pull its row."),
            )
        }
        step @ TableStep::Clear { row, cell, others } => {
            let name = wording.cell(cell);
            let others = match others.count() {
                ..=4 => listed(others.iter().map(|other| other.to_string()).collect()),
                count => format!("the {count} others that do"),
            };
            let text = format!("Row {row} flips {name}. Add it to {others}, and it alone will flip {name}.");
            suggesting(Suggestion::Table(step), text)
        }
        TableStep::Stuck(cell) => {
            let Err(Blocked::Decisions(blamed)) = table.proof(lever_board) else { return None };
            let button = blamed.into_iter().find(|&button| board.is_due(button))?;
            let (stuck, name) = (wording.cell(cell), wording.button(button));
            let text = format!(
                "{stuck} is stuck {wrong}, because {name} was decided wrongly. As a lever it would be free again."
            );
            suggesting(Suggestion::Lever(button), text)
        }
    })
}

/// What must be done for par before the last pull, which is for `cell`.
fn shortening(
    lever_board: LeverBoard<'_>,
    table: &Table,
    cell: Cell,
    board: &Board,
    wording: &Wording,
) -> Option<HintStage> {
    let danger = format!("Pulling the row of {} would end the game over par.", wording.cell(cell));
    if let Some(button) = lever_board.fixed().iter().find(|&button| board.is_due(button)) {
        let text = format!("{danger} {} is in the way, and as a lever would be free again.", wording.button(button));
        return Some(suggesting(Suggestion::Lever(button), text));
    }
    let row = (lever_board.levers.rows_for(|lever| board.is_due(lever)) & table.quiet).lowest()?;
    let text = format!("{danger} First pull the quiet row {row}, which leads to a shorter solution.");
    Some(suggesting(Suggestion::Table(TableStep::Pull { row, cell }), text))
}

fn suggesting(suggestion: Suggestion, text: String) -> HintStage {
    HintStage { text, figure: Figure { suggestion: Some(suggestion), ..Figure::default() } }
}
