//! The hint with no argument: a move of a shortest solution from here, and how many are left.

use super::board::Board;
use super::wording::{Medium, Wording, capitalised};
use super::{Advice, Figure, Hint, HintStage, Premises, Target};
use crate::puzzle::{Arithmetic, Button};

/// `None` if the puzzle is solved.
pub(super) fn hint(premises: &Premises<'_>, target: Target<'_>) -> Option<Hint> {
    let board = Board::new(premises, target);
    let wording = Wording::new(premises, target, Medium::Drawn);
    let geometry = premises.puzzle.geometry();
    let undoes = |button: Button| board.due(button) < 0 || (board.has_two_colours() && premises.made[button] > 0);
    // What went wrong is mended first. After that the cursor moves as little as it can.
    let rank = |&button: &Button| (!undoes(button), geometry.distance_squared(premises.cursor.cell(), button.cell()));
    let button = board.wiring().buttons().filter(|&button| board.is_due(button)).min_by_key(rank)?;

    let advice = if board.arithmetic == Arithmetic::Counters { board.advice(button) } else { Advice::Press(1) };
    let text = match advice {
        Advice::TakeBack(_) => format!("{}, with fewer of this.", wording.whole_length()),
        Advice::Press(_) | Advice::Leave => {
            let way = format!("From here {} takes {}.", wording.best_way(), wording.touches(board.to_go()));
            if undoes(button) { format!("This undoes a {} of yours. {way}", wording.words.touch) } else { way }
        }
    };
    let stage = HintStage { text: capitalised(&text), figure: Figure::default() };
    Some(Hint { button, advice, pattern: None, stages: vec![stage] })
}
