//! The hints of a game, from where it stands to the win: first its mistakes, then the argument that suits its genre.

use std::collections::VecDeque;

use super::board::Board;
use super::chase::Chase;
use super::explainer::Explainer;
use super::hunt::Hunter;
use super::mistake::{self, Mistake};
use super::planner::{Planner, Purpose};
use super::prover::Prover;
use super::trace::{Reason, Trace};
use super::wording::{Medium, Wording};
use super::{Advice, Hint, Manner, Premises, Target, bare, groundwork, levers};
use crate::puzzle::{Button, ButtonSet, Cell, Puzzle};
use crate::solver::Budget;

/// From so many wrong touches on, a player whose touches are those of a chase is taught the rest of it instead.
const CHASED_TOUCHES: usize = 3;
/// Up to so many cells, a clue to a press is looked for before any clue to a button that rests.
const SMALL_MACHINE: usize = 64;
/// How many reasons for resting a hint goes through before its press.
const RESTS_TOLD: usize = 2;

/// The next move and its reason, a wrong move first. `None` if the puzzle is solved or the budget is spent.
pub fn hint(premises: &Premises<'_>, target: Target<'_>, manner: Manner, budget: Budget<'_>) -> Option<Hint> {
    if budget.is_spent() || premises.puzzle.unmet(premises.part, premises.made).is_empty() {
        return None;
    }
    let planner = Planner::choose(premises, &Board::new(premises, target), Purpose::Hint(manner));
    let argued = match planner {
        Planner::Bare => None,
        Planner::Presses => press_hint(premises, target, budget),
        Planner::Levers(lever_board) => levers::hint(premises, lever_board, target),
        _ => HintSequence::new(premises, target, planner)?.first(planner, manner, budget),
    };
    if budget.is_spent() {
        return None;
    }
    argued.or_else(|| bare::hint(premises, target))
}

/// A button that has had all its presses is taken to be finished, whether or not the player has said so.
fn press_hint(premises: &Premises<'_>, target: Target<'_>, budget: Budget<'_>) -> Option<Hint> {
    let mut decided = premises.decided.clone();
    for (button, count) in premises.made.iter() {
        if count == target.presses[button] {
            decided.insert(button);
        }
    }
    let mut sequence = HintSequence::new(&Premises { decided: &decided, ..*premises }, target, Planner::Presses)?;
    if budget.is_spent() || !sequence.mistakes.is_empty() {
        return sequence.next(budget);
    }
    sequence.next_press(premises.decided, budget)
}

/// Gives `each` every hint from here to the win, unless the budget is spent first. Each is true of the board once those
/// before it have been followed and, on counters and more than two colours, their buttons called finished.
pub fn walk(premises: &Premises<'_>, target: Target<'_>, budget: Budget<'_>, each: &mut dyn FnMut(Hint)) {
    let planner = Planner::choose(premises, &Board::new(premises, target), Purpose::Steps);
    let Some(mut sequence) = HintSequence::new(premises, target, planner) else { return };
    while let Some(hint) = sequence.next(budget) {
        each(hint);
    }
}

/// A planner at work.
enum HintFinder<'a> {
    Clues,
    SmallClues,
    Hunt(Hunter),
    Proofs(Prover),
    /// With the buttons that it has yet to pass.
    Chase(Chase<'a>, Box<dyn Iterator<Item = Button>>),
}

struct HintSequence<'a> {
    trace: Trace,
    wording: Wording,
    mistakes: VecDeque<Mistake>,
    finder: HintFinder<'a>,
}

impl<'a> HintSequence<'a> {
    /// `None` if the puzzle is solved.
    fn new(premises: &Premises<'a>, target: Target<'_>, planner: Planner<'a>) -> Option<Self> {
        let puzzle: &'a Puzzle = premises.puzzle;
        if puzzle.unmet(premises.part, premises.made).is_empty() {
            return None;
        }
        let board = Board::new(premises, target);
        let mut mistakes = mistake::find(premises, target);
        let sound = premises.decided.iter().filter(|&button| !board.is_due(button));
        let sound = ButtonSet::of(puzzle.wiring().button_count(), sound);

        let finder = match planner {
            Planner::Hunt => {
                let mut hunter = Hunter::new(&board, sound.clone(), premises.cursor);
                for mistake in &mistakes {
                    hunter.forget(mistake.button);
                }
                HintFinder::Hunt(hunter)
            }
            Planner::Proofs => HintFinder::Proofs(Prover::new(premises.cursor)),
            Planner::Chase(chase) => {
                if is_chasing(chase, &mistakes, premises, target) {
                    mistakes.retain(|mistake| !mistake.is_excess);
                }
                HintFinder::Chase(chase, Box::new(chase.order()))
            }
            Planner::NextDecision | Planner::NextTouch => HintFinder::SmallClues,
            Planner::Bare | Planner::Clues | Planner::Presses | Planner::Levers(_) => HintFinder::Clues,
        };
        let trace = Trace::new(board, sound.iter(), premises.cursor);
        Some(Self { trace, wording: Wording::new(premises, target, Medium::Drawn), mistakes, finder })
    }

    /// The hint that a player is given, unless no short argument leads to one.
    fn first(mut self, planner: Planner<'_>, manner: Manner, budget: Budget<'_>) -> Option<Hint> {
        if matches!(planner, Planner::NextTouch) && self.mistakes.is_empty() {
            return self.next_touch(budget);
        }
        loop {
            let hint = self.next(budget)?;
            if hint.advice != Advice::Leave || manner == Manner::EachDecision {
                return Some(hint);
            }
        }
    }

    /// The next touch that small clues lead to, with the buttons that they rule out on the way.
    fn next_touch(&mut self, budget: Budget<'_>) -> Option<Hint> {
        let mut ruled_out = Vec::new();
        while !budget.is_spent() {
            let clue = self.trace.next_small_clue(budget)?;
            if self.trace.board.is_due(clue.button) {
                let groundwork = groundwork::needed_for(&clue, ruled_out, self.trace.board.wiring());
                return Some(self.explainer().hint_after(&groundwork, clue));
            }
            self.trace.decide(clue.button);
            ruled_out.push(clue);
        }
        None
    }

    fn next(&mut self, budget: Budget<'_>) -> Option<Hint> {
        if self.trace.board.to_go() == 0 || budget.is_spent() {
            return None;
        }
        let uses_clues = matches!(self.finder, HintFinder::Clues);
        if let Some((mistake, hint)) =
            mistake::take(&mut self.mistakes, &mut self.trace, &self.wording, uses_clues, budget)
        {
            // Undoing a touch leaves its button undecided.
            if mistake.is_excess && self.trace.board.has_two_colours() {
                self.trace.board.settle(mistake.button);
                self.trace.review(mistake.button);
            } else {
                self.trace.decide(mistake.button);
            }
            return Some(hint);
        }
        let board = &self.trace.board;
        let hint = match &mut self.finder {
            HintFinder::Hunt(hunter) => hunter.hint(board, &self.wording)?,
            HintFinder::Proofs(prover) => prove(prover, &Explainer { trace: &self.trace, wording: &self.wording })?,
            HintFinder::Chase(chase, order) => {
                chase.hint(order.find(|&button| board.is_due(button))?, board, &self.wording)
            }
            HintFinder::SmallClues => {
                let clue = self.trace.next_small_clue(budget)?;
                self.explainer().hint(&clue.into())
            }
            HintFinder::Clues => {
                let decision = self.trace.next(budget)?;
                self.explainer().hint(&decision)
            }
        };
        self.trace.decide(hint.button);
        Some(hint)
    }

    fn explainer(&self) -> Explainer<'_> {
        Explainer { trace: &self.trace, wording: &self.wording }
    }

    /// The next press that clues lead to. The buttons that rest on the way are its earlier stages, and are struck out
    /// along with any other that is finished without the player having `declared` it so.
    fn next_press(&mut self, declared: &ButtonSet, budget: Budget<'_>) -> Option<Hint> {
        let wiring = self.trace.board.wiring().clone();
        let cells: Vec<Cell> = if wiring.cell_count() <= SMALL_MACHINE { wiring.cells().collect() } else { Vec::new() };
        let mut rests: Vec<Hint> = Vec::new();
        let decision = loop {
            let to_press =
                |largest| self.trace.small_clue_to(&cells, largest, |button| self.trace.board.is_due(button));
            let decision = if let Some(clue) = to_press(1) {
                clue.into()
            } else if let Some(rest) = self.trace.met() {
                rest
            } else if let Some(clue) = to_press(2) {
                clue.into()
            } else {
                self.trace.next(budget)?
            };
            if self.trace.board.is_due(decision.button) {
                break decision;
            }
            let mut rest = self.explainer().hint(&decision);
            self.trace.decide(decision.button);
            if let Reason::Met(counter) = decision.reason {
                let resting: Vec<Button> =
                    [decision.button].into_iter().chain(self.trace.deduction.row(counter)).collect();
                for &button in &resting {
                    self.trace.decide(button);
                }
                rest.stages = vec![self.explainer().resting(counter, resting)];
            }
            rests.push(rest);
        };

        let mut hint = self.explainer().hint(&decision);
        let mut answer = hint.stages.pop()?;
        let near = answer.figure.ringed.iter().flat_map(|&cell| wiring.buttons_of(cell)).copied();
        let is_tacit =
            |button: &Button| !declared.contains(*button) && !self.trace.deduction.undecided().contains(*button);
        let tacit: Vec<Button> = ButtonSet::of(wiring.button_count(), near.filter(is_tacit)).iter().collect();
        if !tacit.is_empty() {
            answer.text = format!("{} {}", self.explainer().finished(&tacit), answer.text);
            answer.figure.struck.extend(tacit.iter().copied());
        }
        // Only the rests that the last decision leans on are worth going through.
        rests.retain(|rest| {
            rest.stages.last().is_some_and(|told| told.figure.lit.iter().any(|button| tacit.contains(button)))
        });
        if !rests.is_empty() {
            let told = rests.split_off(rests.len().saturating_sub(RESTS_TOLD));
            hint.stages = told.into_iter().filter_map(|mut rest| rest.stages.pop()).collect();
        }
        hint.stages.push(answer);
        Some(hint)
    }
}

/// The next hint among stones. Stepping passes over the eggs that are ruled out, so a touch recalls them.
fn prove(prover: &mut Prover, explainer: &Explainer<'_>) -> Option<Hint> {
    let board = &explainer.trace.board;
    let Some(clue) = prover.next(explainer.trace) else {
        return prover.hunter(explainer.trace).hint(board, explainer.wording);
    };
    let groundwork = if board.is_due(clue.button) { prover.groundwork() } else { &[] };
    Some(explainer.hint_after(groundwork, clue))
}

/// Whether the player's surplus touches come from chasing. A second chase undoes those, and so they are no mistakes.
fn is_chasing(chase: Chase<'_>, mistakes: &VecDeque<Mistake>, premises: &Premises<'_>, target: Target<'_>) -> bool {
    let surplus: Vec<Button> =
        mistakes.iter().filter(|mistake| mistake.is_excess).map(|mistake| mistake.button).collect();
    let problem = premises.puzzle.first_part();
    let lacks = || problem.all_steps_to_goal(problem.common_value_after(target.presses));
    surplus.len() >= CHASED_TOUCHES && chase.accounts_for(&surplus, premises.made, lacks())
}
