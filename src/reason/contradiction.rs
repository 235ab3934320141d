//! What a wrong decision on two colours runs into, in the simplest form that there is.

use super::board::Board;
use super::clues::{Clue, LARGEST_CLUE};
use super::explainer::Explainer;
use super::trace::Trace;
use super::wording::{Medium, Wording, capitalised};
use super::{Advice, Figure, HintStage, Premises, Target, mistake, sweep};
use crate::puzzle::Button;
use crate::solver::Budget;

/// The cells that the latest mistake keeps from all coming right, and why.
pub fn contradiction(premises: &Premises<'_>, target: Target<'_>, budget: Budget<'_>) -> Option<HintStage> {
    let wrong = mistake::find(premises, target).pop_front()?.button;
    let board = Board::new(premises, target);
    let sound: Vec<Button> = premises.decided.iter().filter(|&button| !board.is_due(button)).collect();
    let mut trace = Trace::new(board, sound, premises.cursor);
    let wording = Wording::new(premises, target, Medium::Drawn);
    let by_clue = |trace: &Trace, clue: Clue| HintStage {
        text: capitalised(&mistake::dead_end(&Explainer { trace, wording: &wording }, &clue)),
        figure: Figure::ringing(clue.cells()),
    };
    let is_wrong = |button| button == wrong;
    if let Some(clue) = trace.small_clue_to(trace.board.wiring().cells_of(wrong), LARGEST_CLUE, is_wrong) {
        return Some(by_clue(&trace, clue));
    }
    if let Some(stage) = by_forced_moves(premises, &wording) {
        return Some(stage);
    }
    let region = trace.large_clue_to(is_wrong, budget)?;
    Some(by_clue(&trace, region))
}

/// The cell that is left with nobody to put it right once every move that single cells force is made.
fn by_forced_moves(premises: &Premises<'_>, wording: &Wording) -> Option<HintStage> {
    let wiring = premises.puzzle.wiring();
    let mut decided = premises.decided.clone();
    let mut unmet = premises.puzzle.unmet(premises.part, premises.made);
    let mut figure = Figure::default();
    for (button, advice) in sweep(premises).concat() {
        decided.insert(button);
        if advice != Advice::Leave {
            figure.lit.push(button);
            wiring.toggle(button, &mut unmet);
        }
        let is_stranded = |&cell: &_| wiring.buttons_of(cell).iter().all(|&source| decided.contains(source));
        if let Some(cell) = unmet.iter().find(is_stranded) {
            let touches = if figure.lit.is_empty() { "" } else { " (starred)" };
            let (name, wrong) = (wording.cell(cell), wording.words.wrong);
            let is_its_own_choice = !premises.decided.contains(cell.button());
            let why = if is_its_own_choice {
                "Changing its own decision would spoil another."
            } else {
                "Nobody is left to flip it."
            };
            let text = format!("Go on with the forced moves{touches}, and {name} ends up {wrong}. {why}");
            return Some(HintStage { text, figure: Figure { ringed: vec![cell], ..figure } });
        }
    }
    None
}
