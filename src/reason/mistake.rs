//! Moves that no shortest way keeps, with the clue that shows it where there is one.

use std::collections::VecDeque;

use super::clues::{Clue, LARGEST_CLUE};
use super::explainer::Explainer;
use super::trace::Trace;
use super::wording::{Wording, capitalised};
use super::{Advice, Figure, Hint, HintStage, Premises, Target};
use crate::puzzle::text::counted;
use crate::puzzle::{Arithmetic, Button, ButtonSet, Cell, Colours};
use crate::solver::Budget;

/// So many of the latest mistakes are searched for one that a small clue shows.
const SUSPECTS: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Mistake {
    pub button: Button,
    pub advice: Advice,
    /// Whether the button was pressed too often, rather than called finished too soon.
    pub is_excess: bool,
}

/// The mistakes of a game, latest first.
pub(super) fn find(premises: &Premises<'_>, target: Target<'_>) -> VecDeque<Mistake> {
    let wiring = premises.puzzle.wiring();
    let arithmetic = premises.puzzle.problem(premises.part).arithmetic();
    let mut seen = ButtonSet::empty(wiring.button_count());
    let mut mistakes = VecDeque::new();
    for button in premises.latest.iter().copied().chain(wiring.buttons()) {
        let made = premises.made[button];
        let wanted = target.presses[button];
        let (advice, is_excess) = match arithmetic.colours() {
            Some(Colours::TWO) => (Advice::Press(1), made > wanted),
            // A colour that has gone too far goes on round.
            Some(colours) => (Advice::Press(colours.distance(made, wanted)), false),
            None if made > wanted => (Advice::TakeBack(made - wanted), true),
            None => (Advice::Press(wanted - made), false),
        };
        if !seen.contains(button) && (is_excess || made != wanted && premises.decided.contains(button)) {
            mistakes.push_back(Mistake { button, advice, is_excess });
        }
        seen.insert(button);
    }
    mistakes
}

/// Takes one of the `mistakes`, which the trace must count as undecided, and gives its hint. Only if `may_use_region`
/// is a large clue looked for.
pub(super) fn take(
    mistakes: &mut VecDeque<Mistake>,
    trace: &mut Trace,
    wording: &Wording,
    may_use_region: bool,
    budget: Budget<'_>,
) -> Option<(Mistake, Hint)> {
    let small = mistakes.iter().take(SUSPECTS).enumerate().find_map(|(place, mistake)| {
        let cells = trace.board.wiring().cells_of(mistake.button);
        Some((place, trace.small_clue_to(cells, LARGEST_CLUE, |button| button == mistake.button)?))
    });
    let count = mistakes.len();
    let mistake = mistakes.remove(small.as_ref().map_or(0, |&(place, _)| place))?;
    let Mistake { button, advice, is_excess } = mistake;
    let clue = match small {
        Some((_, clue)) => Some(clue),
        None if may_use_region => trace.large_clue_to(|other| other == button, budget),
        None => None,
    };

    let board = &trace.board;
    let touch = wording.words.touch;
    let name = wording.button(button);
    let explainer = Explainer { trace, wording };
    let overshot = board.wiring().cells_of(button).iter().copied().find(|&cell| is_excess && board.lack(cell) < 0);
    let (ringed, argument): (Vec<Cell>, String) = match (overshot, clue) {
        (Some(counter), _) => {
            let excess = -board.lack(counter);
            let name = wording.cell(counter);
            (vec![counter], format!("{name} is {excess} over its target, and presses only raise it."))
        }
        (None, Some(clue)) if board.has_two_colours() => {
            let blame = if is_excess { format!("The {touch} on {name}") } else { format!("Leaving {name}") };
            (clue.cells(), format!("{} {blame} was wrong.", dead_end(&explainer, &clue)))
        }
        (None, Some(clue)) => (
            clue.cells(),
            format!("Think again about {name}. {}", wording.aimed(&explainer.tell(&clue.into()).argument)),
        ),
        (None, None) => {
            let from_here = || format!("From here {} takes {}", wording.best_way(), counted(board.to_go(), "move"));
            let argument = match (board.has_two_colours(), is_excess) {
                (true, true) => format!("{}, and does without your {touch} on {name}.", from_here()),
                (true, false) => format!("{}, and needs a {touch} on {name}.", from_here()),
                (false, true) => format!("{}, with fewer of {name}. Taking back is free.", wording.whole_length()),
                (false, false) if board.arithmetic != Arithmetic::Counters => {
                    format!("{}, with more of {name}.", from_here())
                }
                (false, false) => format!("{}, with more of {name}.", wording.whole_length()),
            };
            (Vec::new(), argument)
        }
    };
    let (some, lead, were, it) = match count {
        1 => ("One".into(), "leads", "was", "it"),
        _ => (count.to_string(), "lead", "were", "one"),
    };
    let noun = wording.words.cell;
    let prompt = match ringed.len() {
        0 => format!("{some} of your moves {lead} the long way round, or nowhere."),
        1 => format!("{some} of your moves {were} wrong: the ringed {noun} shows {it}."),
        _ => format!("{some} of your moves {were} wrong: the ringed {noun}s show {it}."),
    };
    let again = if is_excess && board.has_two_colours() { " again to undo it" } else { "" };
    let text = format!("{} So {}{again}.", capitalised(&argument), wording.order(button, advice));
    let look = Figure::ringing(ringed);
    let answer = Figure { lit: vec![button], ..look.clone() };
    let stages = vec![HintStage { text: prompt, figure: look }, HintStage { text, figure: answer }];
    Some((mistake, Hint { button, advice, pattern: Some("Mistake"), stages }))
}

/// Why the cells of a clue to a decided button can no longer all come right.
pub(super) fn dead_end(explainer: &Explainer<'_>, clue: &Clue) -> String {
    let wording = explainer.wording;
    let undecided = wording.undecided();
    let wrong = wording.words.wrong;
    wording.aimed(&match clue.cells()[..] {
        [cell] => format!("{} is {wrong}, and no {undecided} flips it any more.", wording.cell(cell)),
        ref pair @ [_, _] => {
            format!("Just one of {} is {wrong}, and every {undecided} flips both or neither.", wording.cells(pair))
        }
        _ => format!("{}, and no {undecided} can make it even.", explainer.tally(clue)),
    })
}
