//! A whole solution as an argument in words, from the untouched puzzle to its last button.

use std::sync::Arc;

use dashu_int::IBig;

use super::board::Board;
use super::choice::Merit;
use super::hunt::{Hunter, wrong_cells};
use super::planner::{Planner, Purpose};
use super::tell::Teller;
use super::trace::{Reason, Step, Trace};
use super::voice::{Medium, Voice, capitalised};
use super::{Situation, Target};
use crate::puzzle::{Button, ButtonSet, Cell, Part, Presses, Puzzle};
use crate::solver::Budget;

/// What a line claims, given those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ground {
    /// Of the undecided buttons, only this one changes the weighted sum of the cells.
    Clue,
    /// The one cell is a counter at its target, which this button would raise.
    Met,
    /// Nothing forces this button.
    Choice,
    /// In a hunt, the cells are the reds that this touch turns white.
    Fit,
}

/// One decision.
#[derive(Clone, Debug)]
pub struct Line {
    pub button: Button,
    pub presses: u64,
    pub ground: Ground,
    /// With their weights.
    pub cells: Vec<(Cell, IBig)>,
    /// The move, the name of its pattern, and the reason.
    pub text: String,
}

/// The lines that lead to `target`: one for each touch of a hunt, and for each button of any other puzzle.
pub fn explain<'a>(puzzle: &Arc<Puzzle>, part: Part, target: Target<'a>) -> impl Iterator<Item = Line> + use<'a> {
    let Start { mut trace, voice, is_hunt } = start(puzzle, part, target);
    let untouched = ButtonSet::empty(puzzle.wiring().button_count());
    let mut hunter = is_hunt.then(|| Hunter::new(&trace.board, untouched, Button::default()));
    std::iter::from_fn(move || {
        let (button, ground, cells, pattern, argument) = if let Some(hunter) = &mut hunter {
            let fit = hunter.next(&trace.board)?;
            let cells = wrong_cells(&trace.board, fit.touch).map(|cell| (cell, IBig::ONE)).collect();
            (fit.touch, Ground::Fit, cells, fit.pattern(), fit.argument(&trace.board, &voice))
        } else {
            let step = trace.next(Budget::unlimited())?;
            let telling = Teller { trace: &trace, voice: &voice }.tell(&step);
            let (ground, cells) = match step.reason {
                Reason::Clue(clue) => (Ground::Clue, clue.terms),
                Reason::Met(counter) => (Ground::Met, vec![(counter, IBig::ONE)]),
                Reason::Choice(_) => (Ground::Choice, Vec::new()),
            };
            (step.button, ground, cells, telling.pattern, telling.argument)
        };
        let order = capitalised(&voice.order(button, trace.board.advice(button)));
        let text = format!("{order}. {pattern}: {}", voice.aimed(&argument));
        trace.decide(button);
        Some(Line { button, presses: target.presses[button], ground, cells, text })
    })
}

/// Whether plain reasons lead to `target`: clues of up to `largest` cells that are only added or taken away, met
/// counters, and no more than so many `choices`, each of which can be argued.
pub fn is_plain(puzzle: &Arc<Puzzle>, part: Part, target: Target<'_>, largest: usize, mut choices: usize) -> bool {
    let mut trace = start(puzzle, part, target).trace;
    while let Some(Step { button, reason }) = trace.next(Budget::unlimited()).filter(|_| trace.board.to_go() > 0) {
        let is_unit = |(_, weight): &(Cell, IBig)| *weight == IBig::ONE || *weight == IBig::NEG_ONE;
        match reason {
            Reason::Met(_) | Reason::Choice(Merit::Idle) => {}
            Reason::Clue(clue) if clue.terms.len() <= largest && clue.terms.iter().all(is_unit) => {}
            Reason::Choice(Merit::Rival(_) | Merit::Trade(_)) if choices > 0 => choices -= 1,
            Reason::Clue(_) | Reason::Choice(_) => return false,
        }
        trace.decide(button);
    }
    true
}

/// An argument about the untouched puzzle, before its first line.
struct Start {
    trace: Trace,
    voice: Voice,
    is_hunt: bool,
}

fn start(puzzle: &Arc<Puzzle>, part: Part, target: Target<'_>) -> Start {
    let buttons = puzzle.wiring().button_count();
    let cursor = Button::default();
    let situation = Situation {
        puzzle,
        part,
        made: &Presses::none(buttons),
        decided: &ButtonSet::empty(buttons),
        levers: None,
        latest: &[],
        cursor,
    };
    let board = Board::new(&situation, target);
    let is_hunt = matches!(Planner::choose(&situation, &board, Purpose::Explanation), Planner::Hunt);
    Start { trace: Trace::new(board, [], cursor), voice: Voice::new(&situation, target, Medium::Written), is_hunt }
}
