//! What a cell is and means where the buttons are apart from the cells: a lamp, a gauge, a dial or a slider.

use std::cmp::Ordering;

use super::{Coat, Piece, Scene};
use crate::genre::Widget;
use crate::puzzle::{Button, Cell, Goal, Id, Positions, Value};

/// Where a dial or a slider stands. On a dial, places count clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pointer {
    pub places: i32,
    pub at: i32,
    pub goal: Option<i32>,
    /// How far the press on show would move it.
    pub turn: i32,
}

/// How full a counter's gauge is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gauge {
    /// So many of its `steps`. Only an empty gauge has none, and only one that has reached its target has all.
    pub filled: u32,
    pub steps: u32,
    pub against_target: Ordering,
}

impl Pointer {
    /// Where on a slider the press on show would leave it, unless that is past an end.
    pub fn slid(self) -> Option<i32> {
        Some(self.at + self.turn).filter(|place| (0..self.places).contains(place))
    }

    /// The angle of a place on a dial, clockwise from the top.
    pub fn angle(self, place: i32) -> f32 {
        std::f32::consts::TAU * place as f32 / self.places as f32
    }

    /// How far along a slider a place is, from 0 to 1.
    pub fn share(self, place: i32) -> f32 {
        place.clamp(0, self.places - 1) as f32 / (self.places - 1) as f32
    }
}

impl Scene<'_> {
    /// The button that is drawn on `cell`, if any is.
    pub fn own_button(&self, cell: Cell) -> Option<Button> {
        match &self.own_switches {
            Some(switches) => switches[cell.index()],
            None => self.genre.widget.is_board().then(|| cell.button()),
        }
    }

    /// Whether every switch is drawn on its own dial.
    pub fn has_own_switches(&self) -> bool {
        self.own_switches.is_some()
    }

    pub(super) fn own_dial(&self, button: Button) -> Option<Cell> {
        self.own_switches.as_ref()?.iter().position(|&own| own == Some(button)).map(Cell::new)
    }

    /// A switch as the press on show has it, which may be backwards.
    pub fn as_pressed(&self, switch: Button) -> Button {
        self.reaching.filter(|&pressed| self.puzzle.forwards(pressed) == switch).unwrap_or(switch)
    }

    /// The cell to keep in view, if there is one to choose.
    pub fn cell_in_focus(&self) -> Option<Cell> {
        let chosen = self.cell_cursor.or(self.own_dial(self.focus)).or(self.cell_in_view);
        match self.reaching {
            Some(button) if self.genre.widget == Widget::Dials => {
                chosen.or(self.puzzle.wiring().cells_of(button).first().copied())
            }
            _ => chosen,
        }
    }

    /// Whether a machine's lamp is on. They all begin off, so those that begin wrong are the goal.
    pub fn is_on(&self, light: Cell) -> bool {
        self.position.unmet().contains(light) != self.puzzle.wrong().contains(light)
    }

    /// Where any one position will do, no dial is right until all are.
    pub fn is_met(&self, cell: Cell) -> bool {
        if self.awaits_values {
            false
        } else if *self.puzzle.goal() == Goal::Same {
            self.position.is_solved()
        } else {
            !self.position.unmet().contains(cell)
        }
    }

    /// A dial that only goes between 0 and 1 is a light, and has no needle.
    pub fn has_needle(&self, cell: Cell) -> bool {
        const OFF_AND_ON: Positions = Positions::Numbered { first: 0, count: 2 };
        self.puzzle.layout().dials().is_some_and(|dials| dials.dial(cell).positions != OFF_AND_ON)
    }

    /// The body of an instrument, with its signs.
    pub fn housing(&self, cell: Cell) -> Piece {
        let coat =
            match self.genre.widget {
                Widget::Dials if !self.has_needle(cell) && !self.puzzle.has_stops() => {
                    if self.position.value(cell) == 1 { Coat::Lit } else { Coat::Unlit }
                }
                Widget::Dials if self.is_met(cell) => Coat::GREEN,
                Widget::Dials => Coat::White,
                _ if self.is_on(cell) => Coat::Lit,
                _ => Coat::Unlit,
            };
        let mut piece = Piece { touch: self.touch(cell), is_filled: coat == Coat::Lit, ..Piece::plain(coat) };
        piece.wear(self.reasons(cell));
        piece
    }

    pub fn gauge(&self, counter: Cell, steps: u32) -> Gauge {
        let now = self.position.value(counter);
        let target = self.puzzle.problem(self.position.part()).target(counter).unwrap_or(0);
        let filled = if now >= target {
            steps
        } else {
            let share = (u128::from(now) * u128::from(steps)).div_ceil(target.into());
            (share as u32).min(steps.saturating_sub(1))
        };
        Gauge { filled, steps, against_target: now.cmp(&target) }
    }

    pub fn pointer(&self, dial: Cell) -> Pointer {
        let problem = self.puzzle.first_part();
        let places = problem.size(dial);
        let top = match self.puzzle.layout().dials() {
            Some(dials) if !self.puzzle.has_stops() => top_position(&dials.dial(dial).positions),
            _ => 0,
        };
        let place = |value: Value| ((value + places - top) % places) as i32;
        Pointer {
            places: places as i32,
            at: place(self.position.value(dial)),
            goal: problem.target(dial).map(place),
            turn: self.reaching.map_or(0, |button| self.puzzle.wiring().amount(button, dial)),
        }
    }
}

/// A clock has 12 at the top and a compass north, wherever their positions begin.
fn top_position(positions: &Positions) -> Value {
    let noon = if 12 % positions.count() == 0 { positions.value_named("12") } else { None };
    let north = || ["N", "north", "up"].into_iter().find_map(|name| positions.value_named(name));
    noon.or_else(north).unwrap_or(0)
}
