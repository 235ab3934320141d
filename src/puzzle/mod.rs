//! The one model behind every puzzle: buttons wired to cells, with a goal.
//!
//! Eggs, Lights Out and a machine's lights are the same system A·x = b over GF(2), where A is the [`Wiring`] and b the
//! cells that start [wrong](Puzzle::wrong). A machine's counters are that system over the non-negative integers.
//! A [`Puzzle`] is valid once constructed.

mod grid;
mod id;
mod presses;
mod rule;
mod set;
pub(crate) mod text;
mod wiring;

use std::sync::Arc;

pub(crate) use grid::whole_number;
pub use grid::{Point, Size};
pub use id::{Button, Cell, Id};
pub use presses::Presses;
pub use rule::Rule;
pub use set::{ButtonSet, CellSet, Set};
pub use wiring::Wiring;
pub(crate) use wiring::WiringBuilder;

/// The most cells, and the most buttons, that a puzzle may have.
pub const MAX_CELLS: usize = 65_536;
/// The highest target that a counter may have.
pub const MAX_COUNTER: u64 = 1_000_000_000_000_000;
/// A longer title is cut to this many characters.
const MAX_TITLE: usize = 200;

/// Why parts do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum PuzzleError {
    #[error("a puzzle needs at least one cell")]
    NoCells,
    #[error("the puzzle is past the limit of 65,536 cells")]
    TooManyCells,
    #[error("the puzzle is past the limit of 65,536 buttons")]
    TooManyButtons,
    #[error("a counter is past the limit of 10^15")]
    CounterTooHigh,
    #[error("cell {cell} is out of range: the cells are numbered 0 to {}", cells - 1)]
    NoSuchCell { cell: usize, cells: usize },
    #[error("a size is written WxH, like 10x10")]
    NotASize,
    #[error("the merlin rule needs a 3x3 board, and this one is {0}")]
    MerlinSize(Size),
    #[error("the machine has {} but {}", text::counted(*lights, "light"), text::counted(*counters, "counter"))]
    CounterCount { lights: usize, counters: usize },
    #[error("the layout, the wiring and the goal do not fit one another")]
    Mismatch,
    #[error("egg {0} does not toggle itself")]
    EggIgnoresItself(String),
}

/// What the cells are and how they are arranged and named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Eggs on a grid. Each is a button that toggles at least itself.
    Eggs(Size),
    /// Eggs known by number. Each is a button that toggles at least itself.
    Numbered,
    /// Lights on a grid. Each is a button, which need not flip its own light.
    Lights(Size),
    /// Numbered lights or counters, and any number of separate buttons.
    Machine,
}

impl Layout {
    /// The size of the grid, if cells are named by column and row.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Eggs(size) | Self::Lights(size) => Some(size),
            Self::Numbered | Self::Machine => None,
        }
    }

    /// Whether the cells are eggs rather than lights.
    pub fn has_eggs(self) -> bool {
        matches!(self, Self::Eggs(_) | Self::Numbered)
    }

    /// The name of a cell or button: `C4` on a grid, otherwise its number.
    pub fn name(self, id: impl Id) -> String {
        match self.size() {
            Some(size) => size.point(Cell::new(id.index())).to_string(),
            None => id.index().to_string(),
        }
    }

    /// The names of several cells or buttons, with a space between.
    pub fn names<I: Id>(self, ids: impl IntoIterator<Item = I>) -> String {
        ids.into_iter().map(|id| self.name(id)).collect::<Vec<_>>().join(" ")
    }
}

/// Which of a puzzle's goals is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// Flip exactly the wrong cells. Every puzzle has this goal; on a machine it is part 1.
    #[default]
    Toggles,
    /// Raise each counter from 0 to exactly its target: part 2 of a machine.
    Counters,
}

impl Part {
    /// 1 or 2, as Advent of Code numbers the parts.
    pub fn number(self) -> u8 {
        match self {
            Self::Toggles => 1,
            Self::Counters => 2,
        }
    }

    /// The part with this [number](Self::number).
    pub fn numbered(number: u8) -> Option<Self> {
        [Self::Toggles, Self::Counters].into_iter().find(|part| part.number() == number)
    }
}

/// Buttons wired to cells, with a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    layout: Layout,
    wiring: Arc<Wiring>,
    wrong: CellSet,
    counters: Option<Vec<u64>>,
    title: Option<Arc<str>>,
}

impl Puzzle {
    /// The puzzle of flipping exactly the `wrong` cells.
    pub fn new(layout: Layout, wiring: impl Into<Arc<Wiring>>, wrong: CellSet) -> Result<Self, PuzzleError> {
        let wiring = wiring.into();
        let cells = wiring.cell_count();
        let fits = wrong.capacity() == cells
            && layout.size().is_none_or(|size| size.area() == cells)
            && (layout == Layout::Machine || wiring.button_count() == cells);
        if !fits {
            return Err(PuzzleError::Mismatch);
        }
        if layout.has_eggs()
            && let Some(egg) = wiring.cells().find(|&egg| !wiring.links(egg.button(), egg))
        {
            return Err(PuzzleError::EggIgnoresItself(layout.name(egg)));
        }
        Ok(Self { layout, wiring, wrong, counters: None, title: None })
    }

    /// Gives a machine its part 2: a target for the counter behind each light.
    pub fn with_counters(self, targets: Vec<u64>) -> Result<Self, PuzzleError> {
        let (lights, counters) = (self.wiring.cell_count(), targets.len());
        if self.layout != Layout::Machine {
            Err(PuzzleError::Mismatch)
        } else if counters != lights {
            Err(PuzzleError::CounterCount { lights, counters })
        } else if targets.iter().any(|&target| target > MAX_COUNTER) {
            Err(PuzzleError::CounterTooHigh)
        } else {
            Ok(Self { counters: Some(targets), ..self })
        }
    }

    /// Gives the puzzle a title, cleaned of anything that a terminal would obey. A blank one removes the title.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        let title = text::printable(&title.trim().chars().take(MAX_TITLE).collect::<String>());
        Self { title: (!title.is_empty()).then(|| title.into()), ..self }
    }

    /// What the cells are and how they are named.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Which cells each button changes.
    pub fn wiring(&self) -> &Arc<Wiring> {
        &self.wiring
    }

    /// The cells that must be flipped: red eggs, lit lights, or the lights that a machine's diagram has on.
    pub fn wrong(&self) -> &CellSet {
        &self.wrong
    }

    /// The targets of a machine's counters, if it has a part 2.
    pub fn counters(&self) -> Option<&[u64]> {
        self.counters.as_deref()
    }

    /// The title, if there is one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Whether the puzzle has this goal.
    pub fn has(&self, part: Part) -> bool {
        part == Part::Toggles || self.counters.is_some()
    }

    /// The grid that the buttons are shown on, whose last row may be short. Numbered eggs lie in rows of a round number,
    /// and a machine's buttons in one line.
    pub(crate) fn arrangement(&self) -> Size {
        let buttons = self.wiring.button_count().max(1);
        let width = match self.layout {
            Layout::Eggs(size) | Layout::Lights(size) => return size,
            Layout::Numbered => {
                [5, 10, 20, 50, 100].into_iter().find(|width| buttons <= 2 * width * width).unwrap_or(256)
            }
            Layout::Machine => buttons,
        };
        Size::fixed(width.min(buttons), buttons.div_ceil(width))
    }

    /// The rule that wires a board of lights, if one does.
    pub fn rule(&self) -> Option<Rule> {
        let Layout::Lights(size) = self.layout else { return None };
        <Rule as strum::VariantArray>::VARIANTS.iter().copied().find(|rule| rule.describes(size, &self.wiring))
    }

    /// The button with this name, in either case.
    pub fn button_named(&self, name: &str) -> Option<Button> {
        match self.layout.size() {
            Some(size) => size.cell(Point::named(name)?).map(Cell::button),
            None => whole_number(name).filter(|&number| number < self.wiring.button_count()).map(Button::new),
        }
    }

    /// What a counter shows after `presses`, saturating.
    pub fn reading(&self, counter: Cell, presses: &Presses) -> u64 {
        self.wiring.buttons_of(counter).iter().fold(0, |sum, &button| sum.saturating_add(presses[button]))
    }

    /// The cells that are not at their goal after `presses`. None are when the presses solve this part.
    pub fn unmet(&self, part: Part, presses: &Presses) -> CellSet {
        match self.counters().filter(|_| part == Part::Counters) {
            Some(targets) => {
                let off_target = |&cell: &Cell| self.reading(cell, presses) != targets[cell.index()];
                CellSet::of(targets.len(), self.wiring.cells().filter(off_target))
            }
            None => {
                let mut cells = self.wiring.flipped_by(&presses.odd());
                cells ^= &self.wrong;
                cells
            }
        }
    }
}
