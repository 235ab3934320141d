//! Where the wire of a separate button crosses the wire of a cell.

use super::{Highlight, Scene};
use crate::genre::Widget;
use crate::puzzle::{Button, Cell};
use crate::tui::theme::{Look, Theme};

/// The four pieces of wire that may meet there, and the plug if the button changes the cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Junction {
    pub left: Option<Ink>,
    pub right: Option<Ink>,
    pub above: Option<Ink>,
    pub below: Option<Ink>,
    pub plug: Option<(Plug, Ink)>,
    pub has_cursor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plug {
    Live,
    Finished,
    /// It cancels in the reason that is up.
    Struck,
    /// How far the switch turns the dial.
    Amount(i32),
}

/// What a wire or a plug is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Faded,
    Rule,
    Note,
    Plain,
    Touch,
    Notable,
    Wrong,
}

impl Ink {
    pub fn look(self, theme: &Theme) -> Look {
        match self {
            Self::Faded => theme.roles.faded,
            Self::Rule => theme.text.rule,
            Self::Note => theme.roles.note,
            Self::Plain => theme.text.base,
            Self::Touch => theme.text.touch,
            Self::Notable => theme.roles.notable,
            Self::Wrong => theme.roles.wrong,
        }
    }
}

impl Junction {
    /// What is in a blank row above it.
    pub fn lead_in(self) -> Self {
        Self { above: self.above, below: self.above, ..Self::default() }
    }
}

impl Scene<'_> {
    pub fn junction(&self, button: Button, cell: Cell) -> Junction {
        let wiring = self.puzzle.wiring();
        let highlights = self.on_button(button);
        let is_finished = self.shows_decisions() && self.position.decided().contains(button);
        let (wire, dot) = match highlights.iter().next() {
            _ if self.answer(button).is_some() => (Ink::Touch, Ink::Touch),
            Some(Highlight::Cursor | Highlight::Reach) => (Ink::Touch, Ink::Touch),
            Some(Highlight::Struck) => (Ink::Faded, Ink::Note),
            Some(Highlight::Lit | Highlight::Ringed) => (Ink::Notable, Ink::Notable),
            Some(Highlight::Wrong) => (Ink::Wrong, Ink::Wrong),
            None if self.is_faded(button) => (Ink::Faded, Ink::Faded),
            None if is_finished => (Ink::Rule, Ink::Rule),
            None => (Ink::Rule, Ink::Plain),
        };
        // The wire of a ringed cell stands out, so that the buttons which drive it can be read off.
        let is_ringed = self.on_cell(cell).has(Highlight::Ringed);
        let pressed = self.reaching.filter(|&pressed| wiring.links(pressed, cell));
        let pressed = pressed.map(|pressed| self.puzzle.forwards(pressed));
        let upright = |carries_press| match (is_ringed, carries_press) {
            (true, _) => Ink::Notable,
            (false, true) => Ink::Touch,
            (false, false) => Ink::Rule,
        };
        let plug = if self.genre.widget == Widget::Dials {
            Plug::Amount(wiring.amount(self.as_pressed(button), cell))
        } else if highlights.has(Highlight::Struck) && is_ringed {
            Plug::Struck
        } else if is_finished {
            Plug::Finished
        } else {
            Plug::Live
        };
        let dot = if is_ringed && self.is_faded(button) { Ink::Note } else { dot };
        let last_cell = wiring.cells_of(button).last().copied();
        let last_button = wiring.buttons_of(cell).last().map(|&last| self.puzzle.forwards(last));
        Junction {
            left: (last_cell >= Some(cell)).then_some(wire),
            right: (last_cell > Some(cell)).then_some(wire),
            above: (last_button >= Some(button)).then(|| upright(pressed >= Some(button))),
            below: (last_button > Some(button)).then(|| upright(pressed > Some(button))),
            plug: wiring.links(button, cell).then_some((plug, dot)),
            has_cursor: self.cell_cursor == Some(cell) && highlights.has(Highlight::Cursor),
        }
    }
}
