//! Clues among stones, in words. They speak of who can still flip a cell, which the faded arms show.

use super::clues::Clue;
use super::explainer::{Explainer, Telling};
use super::wording::capitalised;
use crate::genre::{Shades, Words};
use crate::puzzle::{Button, Cell};

impl Explainer<'_> {
    pub fn among_stones(&self, clue: &Clue) -> Telling {
        match clue.cells()[..] {
            [cell] => self.one_cell(cell, clue.button),
            [one, other] => self.two_cells([one, other], clue),
            _ => self.three_cells(clue),
        }
    }

    fn is_stone(&self, cell: Cell) -> bool {
        self.trace.board.puzzle.is_stone(cell)
    }

    fn is_red(&self, cell: Cell) -> bool {
        self.trace.board.is_wrong(cell)
    }

    fn one_cell(&self, cell: Cell, egg: Button) -> Telling {
        let Words { wrong, right, .. } = self.wording.words;
        let name = self.wording.cell(cell);
        let noun = if self.is_stone(cell) { "stone" } else { "egg" };
        let flipper = if egg.cell() == cell { "its own touch".into() } else { self.wording.button(egg) };
        let pattern = match (self.wording.shades, self.is_red(cell), self.is_stone(cell)) {
            (Shades::RedAndWhite, true, true) => "Red stone",
            (Shades::RedAndWhite, true, false) => "Red egg",
            (Shades::RedAndWhite, false, true) => "White stone",
            (Shades::RedAndWhite, false, false) => "White egg",
            (Shades::SolidAndHollow, true, true) => "Solid stone",
            (Shades::SolidAndHollow, true, false) => "Solid egg",
            (Shades::SolidAndHollow, false, true) => "Hollow stone",
            (Shades::SolidAndHollow, false, false) => "Hollow egg",
        };
        if self.is_red(cell) {
            let prompt = format!("The ringed {noun} must turn {right}. Who can still flip it?");
            return Telling {
                pattern,
                prompt,
                argument: format!("{name} is {wrong}, and only {flipper} can still flip it."),
            };
        }
        Telling {
            pattern,
            prompt: format!("The ringed {noun} must stay {right}. Which egg does that rule out?"),
            argument: format!("{name} is {right}. Only {flipper} can still flip it, and nothing could flip it back."),
        }
    }

    fn two_cells(&self, cells: [Cell; 2], clue: &Clue) -> Telling {
        let wording = self.wording;
        let [one, other] = cells.map(|cell| wording.cell(cell));
        let [one_colour, other_colour] = cells.map(|cell| wording.colour(self.is_red(cell)));
        let shared = match &self.cancelled(clue)[..] {
            [egg] => format!("{} flips both", wording.button(*egg)),
            eggs if eggs == cells.map(Cell::button) => "Each flips the other too".into(),
            eggs => format!("{} flip both", wording.buttons(eggs, "struck")),
        };
        let egg = wording.button(clue.button);
        let shared = capitalised(&shared);
        let argument = if one_colour == other_colour {
            format!(
                "{one} and {other} are both {one_colour}, and must end alike. {shared}, which keeps them alike. Only \
                 {egg} flips just one, and nothing could match them again."
            )
        } else {
            format!(
                "{one} is {one_colour} and {other} is {other_colour}, but they must end alike. {shared}, which cannot \
                 help. Only {egg} flips just one."
            )
        };
        let prompt = "The two ringed cells must end alike. Which egg can still flip one without the other?".into();
        Telling { pattern: "Pair", prompt, argument }
    }

    fn three_cells(&self, clue: &Clue) -> Telling {
        let egg = self.wording.button(clue.button);
        let cells = clue.cells();
        let wrong = self.wording.words.wrong;
        let (reds, parity, effect) = match cells.iter().filter(|&&cell| self.is_red(cell)).count() {
            0 => ("none is", "even", "would make it odd for good"),
            1 => ("one is", "odd", "can make it even"),
            2 => ("two are", "even", "would make it odd for good"),
            _ => ("three are", "odd", "can make it even"),
        };
        Telling {
            pattern: "Triple",
            prompt: format!(
                "Count the {wrong} ones among the three ringed cells. Flipping two of them leaves that odd or even. \
                 Which egg can still change it?"
            ),
            argument: format!(
                "Of {}, {reds} {wrong}: an {parity} number. Flipping two keeps it so. \
                 Only {egg} still flips one or three, and {effect}.",
                self.wording.cells(&cells)
            ),
        }
    }
}
