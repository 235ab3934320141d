//! A whole solution as an argument in words, from the untouched puzzle to its last button.

use std::sync::Arc;

use dashu_int::IBig;

use super::board::Board;
use super::choice::ChoiceReason;
use super::explainer::Explainer;
use super::hunt::{Hunter, wrong_cells};
use super::planner::{Planner, Purpose};
use super::prover::Prover;
use super::trace::{Decision, Reason, Trace};
use super::wording::{Medium, Wording, capitalised};
use super::{Premises, Target};
use crate::genre::Shades;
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

/// The lines that lead to `target`: one for each touch of a hunt, among stones also for each egg that a touch needs
/// ruled out, and for each button of any other puzzle.
pub fn explain<'a>(puzzle: &Arc<Puzzle>, part: Part, target: Target<'a>) -> Explanation<'a> {
    let buttons = puzzle.wiring().button_count();
    let cursor = Button::default();
    let premises = Premises {
        puzzle,
        part,
        made: &Presses::none(buttons),
        decided: &ButtonSet::empty(buttons),
        levers: None,
        latest: &[],
        cursor,
        shades: Shades::default(),
    };
    let board = Board::new(&premises, target);
    let finder = match Planner::choose(&premises, &board, Purpose::Explanation) {
        Planner::Hunt => LineFinder::Hunt(Hunter::new(&board, ButtonSet::empty(buttons), cursor)),
        Planner::Proofs => LineFinder::Proofs(Prover::new(cursor)),
        _ => LineFinder::Clues,
    };
    let wording = Wording::new(&premises, target, Medium::Written);
    Explanation { trace: Trace::new(board, [], cursor), wording, finder, presses: target.presses }
}

pub struct Explanation<'a> {
    trace: Trace,
    wording: Wording,
    finder: LineFinder,
    presses: &'a Presses,
}

enum LineFinder {
    Clues,
    Hunt(Hunter),
    Proofs(Prover),
}

impl Explanation<'_> {
    /// The next line, unless there is none or the budget is spent first.
    pub fn next_within(&mut self, budget: Budget<'_>) -> Option<Line> {
        if budget.is_spent() {
            return None;
        }
        let Self { trace, wording, finder, .. } = self;
        let Argued { button, ground, cells, pattern, argument } = match finder {
            LineFinder::Clues => by_decision(trace.next(budget)?, trace, wording),
            LineFinder::Hunt(hunter) => by_fit(hunter, &trace.board, wording)?,
            LineFinder::Proofs(prover) => match prover.next(trace) {
                Some(clue) => by_decision(clue.into(), trace, wording),
                None => by_fit(&mut prover.hunter(trace), &trace.board, wording)?,
            },
        };
        let order = capitalised(&wording.order(button, trace.board.advice(button)));
        let text = format!("{order}. {pattern}: {}", wording.aimed(&argument));
        trace.decide(button);
        Some(Line { button, presses: self.presses[button], ground, cells, text })
    }

    /// Whether every line has been given.
    pub fn is_complete(&self) -> bool {
        match self.finder {
            LineFinder::Clues => self.trace.deduction.undecided_count() == 0,
            LineFinder::Hunt(_) | LineFinder::Proofs(_) => self.trace.board.to_go() == 0,
        }
    }
}

impl Iterator for Explanation<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        self.next_within(Budget::unlimited())
    }
}

/// A decision with its reason, before it is made into a line.
struct Argued {
    button: Button,
    ground: Ground,
    cells: Vec<(Cell, IBig)>,
    pattern: &'static str,
    argument: String,
}

fn by_decision(decision: Decision, trace: &Trace, wording: &Wording) -> Argued {
    let telling = Explainer { trace, wording }.tell(&decision);
    let (ground, cells) = match decision.reason {
        Reason::Clue(clue) => (Ground::Clue, clue.terms),
        Reason::Met(counter) => (Ground::Met, vec![(counter, IBig::ONE)]),
        Reason::Choice(_) => (Ground::Choice, Vec::new()),
    };
    Argued { button: decision.button, ground, cells, pattern: telling.pattern, argument: telling.argument }
}

fn by_fit(hunter: &mut Hunter, board: &Board, wording: &Wording) -> Option<Argued> {
    let fit = hunter.next(board)?;
    let cells = wrong_cells(board, fit.touch).map(|cell| (cell, IBig::ONE)).collect();
    let argument = fit.argument(board, wording);
    Some(Argued { button: fit.touch, ground: Ground::Fit, cells, pattern: fit.pattern(), argument })
}

/// Whether plain reasons lead to `target`: clues of up to `largest` cells that are only added or taken away, met
/// counters, and no more than so many `choices`, each of which can be argued.
pub fn is_plain(puzzle: &Arc<Puzzle>, part: Part, target: Target<'_>, largest: usize, mut choices: usize) -> bool {
    let mut trace = explain(puzzle, part, target).trace;
    while trace.board.to_go() > 0
        && let Some(Decision { button, reason }) = trace.next(Budget::unlimited())
    {
        let is_unit = |(_, weight): &(Cell, IBig)| *weight == IBig::ONE || *weight == IBig::NEG_ONE;
        match reason {
            Reason::Met(_) | Reason::Choice(ChoiceReason::Idle) => {}
            Reason::Clue(clue) if clue.terms.len() <= largest && clue.terms.iter().all(is_unit) => {}
            Reason::Choice(ChoiceReason::Rival(_) | ChoiceReason::Trade(_)) if choices > 0 => choices -= 1,
            Reason::Clue(_) | Reason::Choice(_) => return false,
        }
        trace.decide(button);
    }
    true
}
