//! The one model behind every puzzle: cells that hold a value, buttons that add amounts to them, and a goal.
//!
//! That much is a `Problem`, and it is all that a solver sees. A [`Puzzle`] is a problem with names and places beside it,
//! and is valid once constructed.
//!
//! | Puzzle | Is the case in which |
//! |---|---|
//! | Eggs, Lights Out, a machine's lights | every cell has two values, and every amount is 1 |
//! | A board of colours | every cell has the same number of values |
//! | A machine's counters | values rise from 0 and never wrap |
//! | A stone | a cell has no button |
//! | A hole | a cell has no button and only one value |
//! | Dials | amounts and numbers of values are any; a switch that reverses is two buttons with opposite amounts |

mod boards;
mod colours;
mod counters;
mod dials;
mod error;
mod geometry;
mod goal;
mod grid;
mod id;
mod layout;
mod pattern;
mod presses;
mod problem;
mod rule;
mod set;
mod shape;
pub(crate) mod text;
mod wiring;

use std::sync::Arc;

pub(crate) use boards::Mode;
pub use colours::Colours;
use counters::Counters;
pub(crate) use counters::Targets;
pub(crate) use dials::Dials;
pub(crate) use dials::{Dial, Positions, Switch, Travel};
pub use error::PuzzleError;
pub(crate) use geometry::{Direction, Geometry};
pub(crate) use goal::Goal;
pub(crate) use grid::Point;
pub use grid::Size;
pub(crate) use grid::whole_number;
pub use id::{Button, Cell, Id};
pub use layout::Layout;
use pattern::Chosen;
pub use pattern::Pattern;
pub(crate) use pattern::Stencil;
pub use presses::{Presses, Run};
pub use problem::Value;
pub(crate) use problem::{Arithmetic, Ends, Problem};
pub(crate) use rule::Rule;
pub use set::{ButtonSet, CellSet, Set};
pub(crate) use shape::Shape;
pub(crate) use wiring::Wiring;
pub(crate) use wiring::{Amount, Link, MAX_AMOUNT, WiringBuilder};

/// The most cells, and the most buttons, that a puzzle may have.
pub(crate) const MAX_CELLS: usize = 65_536;
/// The most links from a button to a cell that a [`Pattern`] may make, and that the boards of a file may have in all.
pub(crate) const MAX_LINKS: usize = 1 << 28;
/// The highest target that a counter may have.
pub(crate) const MAX_COUNTER: Value = 1_000_000_000_000_000;
/// A longer title is cut to this many characters.
const MAX_TITLE: usize = 200;

/// Which of a puzzle's goals is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// Bring every cell to the colour of its goal. Every puzzle has this part; on a machine it is part 1.
    #[default]
    Toggles,
    /// Raise each counter from 0 to exactly its target: part 2 of a machine.
    Counters,
}

impl Part {
    /// 1 or 2, as Advent of Code numbers the parts.
    pub(crate) fn number(self) -> u8 {
        match self {
            Self::Toggles => 1,
            Self::Counters => 2,
        }
    }

    /// The part with this [number](Self::number).
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        [Self::Toggles, Self::Counters].into_iter().find(|part| part.number() == number)
    }
}

/// Something to solve, with the names and places of its cells and buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    first: Problem,
    /// Part 2 of a machine, on the same wiring.
    second: Option<Box<Counters>>,
    layout: Layout,
    /// Unless it is a full rectangle.
    shape: Option<Arc<Shape>>,
    title: Option<Arc<str>>,
    mode: Mode,
    chosen: Chosen,
}

impl Puzzle {
    /// The puzzle of flipping exactly the `wrong` cells.
    #[inline]
    pub(crate) fn new(layout: Layout, wiring: impl Into<Arc<Wiring>>, wrong: CellSet) -> Result<Self, PuzzleError> {
        let puzzle = Self::unchecked(layout, Problem::flipping(wiring.into(), wrong)?);
        puzzle.check_wiring()?;
        Ok(puzzle)
    }

    #[inline]
    fn unchecked(layout: Layout, first: Problem) -> Self {
        Self { first, second: None, layout, shape: None, title: None, mode: Mode::Plain, chosen: Chosen(None) }
    }

    /// Gives a machine its part 2: a target for the counter behind each light.
    pub(crate) fn with_counters(mut self, targets: &[Value]) -> Result<Self, PuzzleError> {
        self.set_counters(targets.into())?;
        Ok(self)
    }

    #[inline(always)]
    pub(crate) fn set_counters(&mut self, targets: Targets) -> Result<(), PuzzleError> {
        if !self.layout.is_machine() {
            return Err(PuzzleError::Mismatch);
        }
        self.second = Some(Box::new(Counters::new(self.wiring(), targets)?));
        Ok(())
    }

    /// The targets of a machine's counters, if it has a part 2.
    pub(crate) fn counters(&self) -> Option<&[Value]> {
        self.second.as_deref().map(Counters::targets)
    }

    /// Gives the puzzle a title, cleaned of anything that a terminal would obey. A blank one removes the title.
    #[must_use]
    pub(crate) fn with_title(self, title: &str) -> Self {
        let title = text::printable(&title.trim().chars().take(MAX_TITLE).collect::<String>());
        Self { title: (!title.is_empty()).then(|| title.into()), ..self }
    }

    /// The title, if there is one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// What the cells are and how they are named.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Whether the puzzle has this part.
    pub fn has(&self, part: Part) -> bool {
        part == Part::Toggles || self.second.is_some()
    }

    /// `part` if the puzzle has it, and otherwise the part that every puzzle has.
    pub(crate) fn part_or_first(&self, part: Part) -> Part {
        if self.has(part) { part } else { Part::Toggles }
    }

    /// What is to be solved in [this part, or else the first](Self::part_or_first).
    pub(crate) fn problem(&self, part: Part) -> &Problem {
        match (part, &self.second) {
            (Part::Counters, Some(second)) => second.problem(self.wiring()),
            _ => &self.first,
        }
    }

    /// The arithmetic that a part is played in. Dials are played in runs, even those that are solved as colours are.
    pub(crate) fn arithmetic_of_play(&self, part: Part) -> Arithmetic {
        match (self.problem(part).arithmetic(), &self.layout) {
            (Arithmetic::Colours(_), Layout::Dials(_)) => Arithmetic::Modular,
            (arithmetic, _) => arithmetic,
        }
    }

    /// What is to be solved in the part that every puzzle has.
    pub(crate) fn first_part(&self) -> &Problem {
        &self.first
    }

    /// Which cells each button changes, in every part.
    pub(crate) fn wiring(&self) -> &Arc<Wiring> {
        self.first.wiring()
    }

    /// What the cells must show at the end of the first part.
    pub(crate) fn goal(&self) -> &Goal {
        self.first.goal()
    }

    /// The cells that start [unmet](Self::unmet) in the first part: red eggs, lit lights, or the lights that a machine's
    /// diagram has on.
    pub fn wrong(&self) -> &CellSet {
        self.first.wrong()
    }

    /// The cells that are not at their goal after `presses`. None are when the presses solve this part. Where any one
    /// value will do, they are the cells that do not have the commonest.
    pub fn unmet(&self, part: Part, presses: &Presses) -> CellSet {
        self.problem(part).unmet(presses)
    }

    /// Where the buttons are shown.
    pub(crate) fn geometry(&self) -> Geometry {
        Geometry::of(self)
    }

    /// The button with this name, in either case.
    pub(crate) fn button_named(&self, name: &str) -> Option<Button> {
        let button = self.layout.button_named(name)?;
        let is_there = button.index() < self.wiring().button_count() && !self.is_hole(button.cell());
        is_there.then_some(button)
    }
}
