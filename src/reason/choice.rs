//! Buttons that nothing forces, and what can be said for deciding them one way.

use super::board::{Amount, Board};
use super::clues::Deduction;
use super::sums::Trade;
use crate::puzzle::{Button, CellSet};
use crate::solver::{Budget, Elimination};

/// The other way is only searched on a wiring with up to so many buttons, and so high a nullity, where that is instant.
const MOST_BUTTONS: usize = 1024;
const HIGHEST_NULLITY: usize = 16;

/// Why a choice is made as it is.
#[derive(Clone, Debug)]
pub(super) enum ChoiceReason {
    /// The button is wired to nothing.
    Idle,
    /// Deciding it the other way takes so many touches from here, at best.
    Rival(Amount),
    Trade(Trade),
    /// Only that a shortest solution does so.
    Unstated,
}

impl ChoiceReason {
    pub fn of(button: Button, board: &Board, deduction: &Deduction, budget: Budget<'_>) -> Self {
        if board.wiring().cells_of(button).is_empty() {
            return Self::Idle;
        }
        rival(button, board, deduction, budget).map_or(Self::Unstated, Self::Rival)
    }
}

fn rival(button: Button, board: &Board, deduction: &Deduction, budget: Budget<'_>) -> Option<Amount> {
    let wiring = board.wiring();
    if !board.has_two_colours() || wiring.button_count() > MOST_BUTTONS {
        return None;
    }
    let elimination = Elimination::new(wiring, budget).ok()?.filter(|it| it.nullity() <= HIGHEST_NULLITY)?;
    let mut wrong = CellSet::of(wiring.cell_count(), wiring.cells().filter(|&cell| board.is_wrong(cell)));
    let is_touched = !board.is_due(button);
    if is_touched {
        wiring.toggle(button, &mut wrong);
    }
    let mut settled = deduction.decided();
    settled.insert(button);
    let best = elimination.fewest_avoiding(&wrong, &settled, budget).filter(|best| best.is_proven())?;
    Some(Amount::from(best.presses.total()) + Amount::from(is_touched))
}

/// The button to decide by the plainest of some trades: if possible one that is pressed, and on the shorter side.
pub(super) fn by_trade(trades: Vec<Trade>, board: &Board) -> Option<(Button, ChoiceReason)> {
    let options = trades.iter().flat_map(|trade| {
        let sides = [(false, &trade.shorter), (true, &trade.longer)].into_iter();
        sides.flat_map(move |(is_longer, side)| side.iter().map(move |&(button, _)| (button, is_longer, trade)))
    });
    let (button, _, trade) = options.min_by_key(|&(button, is_longer, trade)| {
        (!board.is_due(button), is_longer, trade.shorter.len() + trade.longer.len())
    })?;
    Some((button, ChoiceReason::Trade(trade.clone())))
}
