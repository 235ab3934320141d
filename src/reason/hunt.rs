//! Hints for a board that is a few touches from its goal: an island, a cell of it to explain, and the touch that does.
//!
//! The techniques are good guesses and not proofs. So the touch is always one of the solution, and the words only say
//! how a player could have come to try it.

use super::board::Board;
use super::wording::Wording;
use super::{Advice, Figure, Hint, HintStage};
use crate::puzzle::text::counted;
use crate::puzzle::{Button, ButtonSet, Cell, Direction, Geometry};

/// How a touch is found, from the easiest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Technique {
    /// Its whole shape is wrong.
    Stamp,
    /// No other explains a cell on the edge as well.
    Peel,
    /// Part of its shape is cancelled by another.
    Hole,
    /// This rival looks better.
    Budget(Button),
}

/// A touch of the solution, and the wrong cell that leads to it.
pub(super) struct Fit {
    pub touch: Button,
    cell: Cell,
    technique: Technique,
    /// The touches still to make whose shapes overlap, in a chain, with this one's.
    island: Vec<Button>,
}

pub(super) struct Hunter {
    geometry: Geometry,
    /// The touches still to make.
    left: Vec<Button>,
    /// The buttons that the player has settled, which are no candidates.
    settled: ButtonSet,
    focus: Cell,
}

impl Hunter {
    pub fn new(board: &Board, settled: ButtonSet, cursor: Button) -> Self {
        let left = board.wiring().buttons().filter(|&button| board.is_due(button)).collect();
        Self { geometry: board.puzzle.geometry(), left, settled, focus: cursor.cell() }
    }

    /// The easiest touch of the nearest island. The caller makes it before asking again.
    pub fn next(&mut self, board: &Board) -> Option<Fit> {
        let nearest = self.left.iter().min_by_key(|touch| self.geometry.distance_squared(self.focus, touch.cell()))?;
        let island = island(board, *nearest);
        let leads = island.iter().flat_map(|&touch| wrong_cells(board, touch).map(move |cell| (touch, cell)));
        let easiest = leads.min_by_key(|&(touch, cell)| {
            (self.technique(board, touch, cell), self.candidates(board, cell).count(), -gain(board, touch))
        });
        // Touches that cancel entirely are only met on a way that is not the shortest.
        let (touch, cell) = easiest.unwrap_or((*nearest, nearest.cell()));
        let technique = self.technique(board, touch, cell);
        self.forget(touch);
        self.settled.insert(touch);
        self.focus = touch.cell();
        Some(Fit { touch, cell, technique, island })
    }

    /// Leaves out a touch that is made by other means.
    pub fn forget(&mut self, touch: Button) {
        self.left.retain(|&other| other != touch);
    }

    fn candidates<'a>(&'a self, board: &'a Board, cell: Cell) -> impl Iterator<Item = Button> + 'a {
        board
            .wiring()
            .buttons_of(cell)
            .iter()
            .copied()
            .filter(|&button| board.is_due(button) || !self.settled.contains(button))
    }

    fn technique(&self, board: &Board, touch: Button, cell: Cell) -> Technique {
        if wrong_cells(board, touch).count() == board.wiring().cells_of(touch).len() {
            return Technique::Stamp;
        }
        let rival =
            self.candidates(board, cell).filter(|&other| !board.is_due(other)).max_by_key(|&other| gain(board, other));
        let is_clear = |&side: &Direction| self.geometry.beside(cell, side).is_none_or(|near| !board.is_wrong(near));
        let is_best = self.candidates(board, cell).all(|other| gain(board, other) <= gain(board, touch));
        match rival.filter(|&rival| gain(board, rival) > gain(board, touch)) {
            Some(rival) => Technique::Budget(rival),
            None if is_best && gain(board, touch) > 0 && Direction::ALL.iter().any(is_clear) => Technique::Peel,
            None => Technique::Hole,
        }
    }

    /// The hint for the [next](Self::next) touch.
    pub fn hint(&mut self, board: &Board, wording: &Wording) -> Option<Hint> {
        let fit = self.next(board)?;
        let noun = wording.words.cell;
        let toucher = wording.words.button;
        let wrong = wording.words.wrong;
        let mut ringed: Vec<Cell> = fit.island.iter().flat_map(|&touch| wrong_cells(board, touch)).collect();
        ringed.sort_unstable();
        ringed.dedup();
        let island = match fit.island.len() {
            1 => format!("One {} clears the ringed island. Whose shape is it?", wording.words.touch),
            count => format!(
                "The ringed {noun}s are one island, which {} clears in {}. Where two shapes overlap, they cancel.",
                wording.best_way(),
                wording.touches(count)
            ),
        };
        let candidates: Vec<Button> = self.candidates(board, fit.cell).collect();
        let question = match candidates.len() {
            1 => format!(
                "Explain {}: it is {wrong}, and only one {toucher} is left that flips it.",
                wording.cell(fit.cell)
            ),
            count => format!(
                "Explain {}: it is {wrong}, so one of the {count} starred {toucher}s that flip it must be touched. Whose shape fits?",
                wording.cell(fit.cell)
            ),
        };
        let explained = if fit.technique == Technique::Stamp { Vec::new() } else { vec![fit.cell] };
        let struck = if let Technique::Budget(rival) = fit.technique { vec![rival] } else { Vec::new() };
        let advice = Advice::Press(1);
        let stages = vec![
            HintStage { text: wording.aimed(&island), figure: Figure::ringing(ringed) },
            HintStage {
                text: question,
                figure: Figure { ringed: vec![fit.cell], lit: candidates, ..Figure::default() },
            },
            HintStage {
                text: wording.concluded(&fit.argument(board, wording), fit.touch, advice),
                figure: Figure { ringed: explained, struck, lit: vec![fit.touch], ..Figure::default() },
            },
        ];
        Some(Hint { button: fit.touch, advice, pattern: Some(fit.pattern()), stages })
    }
}

impl Fit {
    pub fn pattern(&self) -> &'static str {
        match self.technique {
            Technique::Stamp => "Stamp",
            Technique::Peel => "Peel",
            Technique::Hole => "Hole",
            Technique::Budget(_) => "Budget",
        }
    }

    pub fn argument(&self, board: &Board, wording: &Wording) -> String {
        let name = wording.button(self.touch);
        let cell = wording.cell(self.cell);
        let touches = wording.touches(self.island.len());
        let gaps: Vec<Cell> =
            board.wiring().cells_of(self.touch).iter().copied().filter(|&cell| !board.is_wrong(cell)).collect();
        let verb = if gaps.len() == 1 { "is" } else { "are" };
        let gaps = match gaps[..] {
            [_] | [_, _] => wording.cells(&gaps),
            _ => counted(gaps.len(), wording.words.cell),
        };
        let shape =
            if self.touch.cell() == self.cell { "its own shape".into() } else { format!("the shape of {name}") };
        match self.technique {
            Technique::Stamp if self.island.len() == 1 => {
                format!("The shape of {name} is all {}, and is the whole island.", wording.words.wrong)
            }
            Technique::Stamp => {
                format!("The shape of {name} is all {}, and is one of the island's {touches}.", wording.words.wrong)
            }
            Technique::Peel => format!(
                "{cell} is on the island's edge, and nothing explains it better than {shape}. That turns {gaps} {}, \
                 for another shape to clear.",
                wording.words.wrong
            ),
            Technique::Hole => format!(
                "{cell} is explained by {shape}. In that shape {gaps} {verb} {}, because another overlaps it there \
                 and the two cancel.",
                wording.words.right
            ),
            Technique::Budget(rival) => format!(
                "{} seems to explain {cell} better, but the {touches} that clear this island use {name} instead.",
                wording.button(rival)
            ),
        }
    }
}

pub(super) fn wrong_cells(board: &Board, touch: Button) -> impl Iterator<Item = Cell> + '_ {
    board.wiring().cells_of(touch).iter().copied().filter(|&cell| board.is_wrong(cell))
}

/// By how many a touch lowers the number of wrong cells.
fn gain(board: &Board, touch: Button) -> isize {
    board.wiring().cells_of(touch).iter().map(|&cell| if board.is_wrong(cell) { 1 } else { -1 }).sum()
}

fn island(board: &Board, first: Button) -> Vec<Button> {
    let wiring = board.wiring();
    let mut seen = ButtonSet::of(wiring.button_count(), [first]);
    let mut island = vec![first];
    let mut explored = 0;
    while let Some(&touch) = island.get(explored) {
        explored += 1;
        for &other in wiring.cells_of(touch).iter().flat_map(|&cell| wiring.buttons_of(cell)) {
            if board.is_due(other) && !seen.contains(other) {
                seen.insert(other);
                island.push(other);
            }
        }
    }
    island
}
