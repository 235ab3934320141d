//! Lights Out as people solve it. Below the top row there is nothing to decide: once a row is finished, only the button
//! below a light can still change it. *Chasing* does that row after row, and leaves lights in the bottom row alone. The
//! top row is then chosen so that it leaves none.

use super::board::{Amount, Board};
use super::wording::{MOST_NAMES, Wording};
use super::{Figure, Hint, HintStage};
use crate::puzzle::{Button, Cell, Id, Layout, Pattern, Presses, Puzzle, Rule, Size, Value};

/// A board that can be chased.
#[derive(Clone, Copy)]
pub(super) struct Chase<'a> {
    puzzle: &'a Puzzle,
    size: Size,
}

/// The top row of a board that can be chased.
pub fn top_row(puzzle: &Puzzle) -> Option<Vec<Button>> {
    Some(Chase::of(puzzle)?.top_row().collect())
}

/// What a chase does.
pub(super) struct Run {
    /// The presses in each row from the second.
    pub rows: Vec<Vec<(Button, u64)>>,
    /// The cells of the bottom row that stay wrong.
    pub left: Vec<Cell>,
}

impl<'a> Chase<'a> {
    /// For a full rectangle of two rows or more, wired with the cross.
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let &Layout::Lights(size) = puzzle.layout() else { return None };
        let shape = puzzle.shape().filter(|shape| shape.is_plain() && size.height() > 1)?;
        Pattern::from(Rule::Cross).describes(&shape, puzzle.wiring()).then_some(Self { puzzle, size })
    }

    fn row(self, row: usize) -> impl Iterator<Item = Cell> + use<> {
        (row * self.size.width()..(row + 1) * self.size.width()).map(Cell::new)
    }

    pub fn top_row(self) -> impl Iterator<Item = Button> + use<> {
        self.row(self.size.height() - 1).map(Cell::button)
    }

    pub fn is_in_top_row(self, button: Button) -> bool {
        self.above(button).is_none()
    }

    fn above(self, button: Button) -> Option<Cell> {
        self.size.offset(button.cell(), (0, 1))
    }

    /// The buttons in the order of a chase.
    pub fn order(self) -> impl Iterator<Item = Button> + use<> {
        self.size.reading_order().map(Cell::button)
    }

    fn press(self, button: Button, count: u64, lacks: &mut [Value]) {
        for cell in self.puzzle.wiring().cells_of(button) {
            lacks[cell.index()] = self.puzzle.colours().distance(count, lacks[cell.index()]);
        }
    }

    /// Chases a board whose cells lack so many steps.
    pub fn run(self, mut lacks: Vec<Value>) -> Run {
        let mut rows = Vec::new();
        for row in (0..self.size.height() - 1).rev() {
            let mut presses = Vec::new();
            for (button, above) in self.row(row).map(Cell::button).zip(self.row(row + 1)) {
                let count = lacks[above.index()];
                if count > 0 {
                    presses.push((button, count));
                    self.press(button, count, &mut lacks);
                }
            }
            rows.push(presses);
        }
        Run { rows, left: self.row(0).filter(|cell| lacks[cell.index()] > 0).collect() }
    }

    /// Whether a chase explains how often each of `buttons` was pressed: one from the start, or from the top row as it is.
    /// `lacks` is for the board before any press.
    pub fn accounts_for(self, buttons: &[Button], made: &Presses, lacks: Vec<Value>) -> bool {
        let mut after_top_row = lacks.clone();
        for button in self.top_row() {
            self.press(button, made[button], &mut after_top_row);
        }
        [lacks, after_top_row].into_iter().any(|lacks| {
            let mut chased = Presses::none(self.size.area());
            for (button, count) in self.run(lacks).rows.into_iter().flatten() {
                chased[button] = count;
            }
            buttons.iter().all(|&button| chased[button] == made[button])
        })
    }

    /// The hint for the first button in [order](Self::order) on which anything is due.
    pub fn hint(self, button: Button, board: &Board, wording: &Wording) -> Hint {
        let advice = board.advice(button);
        let noun = wording.words.cell;
        let Some(above) = self.above(button) else { return self.top_row_hint(button, board, wording) };
        let (state, verb) = if board.has_two_colours() {
            (format!("is {}", wording.words.wrong), "flip")
        } else {
            (format!("lacks {}", board.lack(above)), "advance")
        };
        let look = Figure::ringing(vec![above]);
        let prompt = format!(
            "The top row needs no more touches, so chase: put each row right from the row below. The ringed {noun} is next."
        );
        let argument = format!(
            "{} {state}. Its row and those above need no more touches, and only the {noun} below can {verb} it.",
            wording.cell(above)
        );
        let answer = HintStage {
            text: wording.concluded(&argument, button, advice),
            figure: Figure { lit: vec![button], ..look.clone() },
        };
        Hint { button, advice, pattern: Some("Chase"), stages: vec![HintStage { text: prompt, figure: look }, answer] }
    }

    fn top_row_hint(self, button: Button, board: &Board, wording: &Wording) -> Hint {
        let advice = board.advice(button);
        let noun = wording.words.cell;
        let wrong = wording.words.wrong;
        let name = wording.button(button);
        let from_here = self.run(self.size.cells().map(|cell| board.lack(cell) as u64).collect());
        let mut alone = vec![0; self.size.area()];
        for cell in board.wiring().cells_of(button) {
            alone[cell.index()] = board.due(button) as u64;
        }
        let effect = self.run(alone).left;
        let partners: Vec<Button> = self.top_row().filter(|&other| other != button && board.is_due(other)).collect();
        let partner_names = wording.buttons(&partners, "other starred");

        let (pattern, prompt, argument) = if from_here.left.is_empty() {
            let length: Amount = from_here.rows.iter().flatten().map(|&(_, count)| Amount::from(count)).sum();
            let prompt =
                "A chase from here would solve the board, but another top row gets there too. Which?".to_owned();
            let partners = if partners.is_empty() { String::new() } else { format!(" and {partner_names}") };
            let argument = format!(
                "Chasing from here takes {}. Starting in the top row with {name}{partners} takes {}.",
                wording.touches(length),
                board.to_go()
            );
            ("Choice", prompt, argument)
        } else {
            let left = match from_here.left.len() {
                ..=MOST_NAMES => wording.cells(&from_here.left),
                count => format!("{count} {noun}s of the bottom row"),
            };
            let forecast = format!("A chase from here leaves {left} {wrong}.");
            let prompt = format!(
                "To chase, touch below each {wrong} {noun}, row by row from the top. {forecast} Only the top row can mend that."
            );
            let change = match effect.len() {
                0 => format!("{name} changes nothing there"),
                _ => format!("{name} changes {}", wording.cells(&effect)),
            };
            let verdict = if partners.is_empty() {
                ", which mends that".into()
            } else {
                format!(". With {partner_names}, that mends it")
            };
            ("Top row", prompt, format!("{forecast} Chased down, {change}{verdict}."))
        };
        let look = Figure { forecast: from_here.left, ..Figure::default() };
        let answer = Figure { ringed: effect, lit: [button].into_iter().chain(partners).collect(), ..look.clone() };
        let stages = vec![
            HintStage { text: prompt, figure: look },
            HintStage { text: wording.concluded(&argument, button, advice), figure: answer },
        ];
        Hint { button, advice, pattern: Some(pattern), stages }
    }
}
