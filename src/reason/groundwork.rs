//! A touch together with the buttons that have to be ruled out before its clue holds.

use super::clues::Clue;
use super::explainer::Explainer;
use super::wording::{MOST_NAMES, listed};
use super::{Figure, Hint, HintStage};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, ButtonSet, Wiring};

/// More buttons than this are only struck out, and not named.
const MOST_LISTED: usize = 8;

/// Those of the `earlier` clues that `last` rests on, however indirectly, in their order.
pub(super) fn needed_for(last: &Clue, earlier: Vec<Clue>, wiring: &Wiring) -> Vec<Clue> {
    let mut needed = ButtonSet::of(wiring.button_count(), odd_flippers(last, wiring));
    let mut kept = Vec::new();
    for clue in earlier.into_iter().rev() {
        if needed.contains(clue.button) {
            for button in odd_flippers(&clue, wiring) {
                needed.insert(button);
            }
            kept.push(clue);
        }
    }
    kept.reverse();
    kept
}

/// The buttons that flip an odd number of a clue's cells. It holds once all but its own are decided.
pub(super) fn odd_flippers(clue: &Clue, wiring: &Wiring) -> Vec<Button> {
    let mut odd = Vec::new();
    for &(cell, _) in &clue.terms {
        for &button in wiring.buttons_of(cell) {
            match odd.iter().position(|&other| other == button) {
                Some(place) => _ = odd.swap_remove(place),
                None => odd.push(button),
            }
        }
    }
    odd
}

impl Explainer<'_> {
    /// The hint for the clue to a touch, which begins where its `groundwork` does.
    pub fn hint_after(&self, groundwork: &[Clue], clue: Clue) -> Hint {
        let mut hint = self.hint(&clue.into());
        let (Some(first), [look, answer]) = (groundwork.first(), &mut hint.stages[..]) else { return hint };
        *look = self.first_look(first, groundwork.len());
        answer.text = format!("{} {}", self.ruling_out(groundwork), answer.text);
        answer.figure.struck.extend(groundwork.iter().map(|clue| clue.button));
        hint
    }

    fn first_look(&self, first: &Clue, count: usize) -> HintStage {
        let words = self.wording.words;
        let ringed = first.cells();
        let cells = if ringed.len() == 1 { words.cell.into() } else { format!("{}s", words.cell) };
        let buttons = counted(count, words.button);
        let text = format!("Start at the ringed {cells}, and rule out {buttons}. Then a touch is forced.");
        HintStage { text, figure: Figure::ringing(ringed) }
    }

    fn ruling_out(&self, clues: &[Clue]) -> String {
        let wording = self.wording;
        if clues.len() > MOST_LISTED {
            return format!("First the {} struck {}s are ruled out, one by one.", clues.len(), wording.words.button);
        }
        if clues.len() > MOST_NAMES {
            let names = clues.iter().map(|clue| wording.button(clue.button)).collect();
            return format!("First {} are ruled out, in that order.", listed(names));
        }
        let right = wording.words.right;
        let ruling = |clue: &Clue| {
            let button = wording.button(clue.button);
            match clue.cells()[..] {
                [cell] if cell == clue.button.cell() => format!("{right} {button} rules itself out"),
                [cell] => format!("{right} {} rules out {button}", wording.cell(cell)),
                ref cells => format!("{} rule out {button}", wording.cells(cells)),
            }
        };
        format!("First {}.", clues.iter().map(ruling).collect::<Vec<_>>().join(", then "))
    }
}
