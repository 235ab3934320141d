//! The one model behind every puzzle: buttons wired to cells, with a goal.
//!
//! Eggs, Lights Out and a machine's lights are the same system A·x = b over GF(2), where A is the [`Wiring`] and b the
//! cells that start [wrong](Puzzle::wrong). A machine's counters are that system over the non-negative integers,
//! and a board of k [`Colours`] is that system modulo k.
//! A [`Puzzle`] is valid once constructed.

mod arithmetic;
mod colouring;
mod geometry;
mod goal;
mod grid;
mod id;
mod pattern;
mod presses;
mod rule;
mod set;
mod shape;
mod stones;
pub(crate) mod text;
mod wiring;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use arithmetic::Arithmetic;
pub use arithmetic::Colours;
pub(crate) use geometry::{Direction, Geometry};
pub use goal::{Goal, Mode};
pub(crate) use grid::whole_number;
pub use grid::{Point, Size};
pub use id::{Button, Cell, Id};
use pattern::Chosen;
pub use pattern::{Pattern, Stencil};
pub use presses::Presses;
pub use rule::Rule;
pub use set::{ButtonSet, CellSet, Set};
pub use shape::Shape;
pub use wiring::Wiring;
pub(crate) use wiring::WiringBuilder;

/// The most cells, and the most buttons, that a puzzle may have.
pub const MAX_CELLS: usize = 65_536;
/// The most links from a button to a cell that a [`Pattern`] may make, and that the boards of a file may have in all.
pub const MAX_LINKS: usize = 1 << 28;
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
    #[error("the wiring is past the limit of 268,435,456 links")]
    TooManyLinks,
    #[error("the number of colours is from 2 to 10")]
    ColourCount,
    #[error("there is no colour {colour} among {colours} colours")]
    NoSuchColour { colour: u8, colours: Colours },
    #[error("only lights and numbered eggs can have more than two colours")]
    ColouredEggs,
    #[error("a machine has two colours, and its diagram is its goal")]
    ColouredMachine,
    #[error("a rule is cross, torus, diagonal, knight, row-column, merlin, king, hex, or a stencil like 010/111/010")]
    NotARule,
    #[error("a stencil is rows of 0 and 1 like 010/111/010, with odd sides up to 7 and at least one 1")]
    NotAStencil,
    #[error("the hex rule, and no other, is for rows that each differ in length from the next by one")]
    HexRows,
    #[error("{0} is too narrow for a hexagon, whose width must be more than half its height")]
    HexagonSize(Size),
    #[error("{0} is a hole, so it can have no links")]
    LinkedHole(String),
    #[error("stones are for a hunt: a grid of eggs that are to turn white")]
    StonesOutsideHunt,
    #[error("every cell is a stone, so there is nothing to touch")]
    OnlyStones,
    #[error("{0} is a stone, so it can have no rule")]
    RuledStone(String),
}

/// What the cells are and how they are arranged and named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Eggs on a grid. Each is a button that toggles at least itself, unless it is a [stone](Puzzle::is_stone).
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
    /// Bring every cell to the colour of its goal. Every puzzle has this part; on a machine it is part 1.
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
    /// Unless it is a full rectangle.
    shape: Option<Arc<Shape>>,
    colours: Colours,
    /// Unless there are two colours and the goal is off, when `wrong` says it all.
    start: Option<Arc<[u8]>>,
    goal: Goal,
    mode: Mode,
    chosen: Chosen,
    /// Unless there are none.
    stones: Option<Arc<CellSet>>,
}

impl Puzzle {
    /// The puzzle of flipping exactly the `wrong` cells.
    #[inline]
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
        Ok(Self {
            layout,
            wiring,
            wrong,
            counters: None,
            title: None,
            shape: None,
            colours: Colours::TWO,
            start: None,
            goal: Goal::OFF,
            mode: Mode::Plain,
            chosen: Chosen(None),
            stones: None,
        })
    }

    /// A dark board of lights, wired by a rule or a stencil.
    pub fn lights(shape: Shape, pattern: impl Into<Pattern>) -> Result<Self, PuzzleError> {
        let pattern = pattern.into();
        let wiring = pattern.wiring(&shape)?;
        Ok(Self { chosen: Chosen(Some(pattern)), ..Self::wired_lights(shape, wiring)? })
    }

    /// A dark board of lights with any wiring that leaves its holes alone.
    pub fn wired_lights(shape: Shape, wiring: impl Into<Arc<Wiring>>) -> Result<Self, PuzzleError> {
        let board = Self::new(Layout::Lights(shape.size()), wiring, CellSet::empty(shape.size().area()))?;
        let is_linked = |&hole: &Cell| {
            !board.wiring.cells_of(hole.button()).is_empty() || !board.wiring.buttons_of(hole).is_empty()
        };
        if let Some(hole) = shape.holes().iter().find(is_linked) {
            return Err(PuzzleError::LinkedHole(board.layout.name(hole)));
        }
        Ok(Self { shape: (!shape.is_plain()).then(|| Arc::new(shape)), ..board })
    }

    /// The same cells, colours and goal, wired anew.
    pub fn with_wiring(self, wiring: impl Into<Arc<Wiring>>) -> Result<Self, PuzzleError> {
        if self.has_stones() {
            return self.rewired_among_stones(wiring.into());
        }
        let checked = match &self.shape {
            Some(shape) => Self::wired_lights(Shape::clone(shape), wiring)?,
            None => Self::new(self.layout, wiring, self.wrong.clone())?,
        };
        Ok(Self { wiring: checked.wiring, ..self })
    }

    /// Sets how the board is played. Only a grid of eggs that are to turn white has modes; any other stays plain. One
    /// with stones stays a hunt.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        if self.has_stones() {
            return self;
        }
        let has_modes = matches!(self.layout, Layout::Eggs(_)) && self.goal == Goal::OFF;
        Self { mode: if has_modes { mode } else { Mode::Plain }, ..self }
    }

    /// Gives a machine its part 2: a target for the counter behind each light.
    pub fn with_counters(mut self, targets: Vec<u64>) -> Result<Self, PuzzleError> {
        self.set_counters(targets).map(|()| self)
    }

    #[inline]
    pub(crate) fn set_counters(&mut self, targets: Vec<u64>) -> Result<(), PuzzleError> {
        let lights = self.wiring.cell_count();
        let counters = targets.len();
        if self.layout != Layout::Machine {
            Err(PuzzleError::Mismatch)
        } else if counters != lights {
            Err(PuzzleError::CounterCount { lights, counters })
        } else if targets.iter().any(|&target| target > MAX_COUNTER) {
            Err(PuzzleError::CounterTooHigh)
        } else {
            self.counters = Some(targets);
            Ok(())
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

    /// The cells that must be flipped: red eggs, lit lights, or the lights that a machine's diagram has on. With any
    /// other goal or more colours, the cells that start [unmet](Self::unmet).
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

    /// `part` if the puzzle has it, and otherwise the part that every puzzle has.
    pub(crate) fn part_or_first(&self, part: Part) -> Part {
        if self.has(part) { part } else { Part::Toggles }
    }

    /// How the board is played.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether this place of the grid is no cell.
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.holes().contains(cell))
    }

    /// The outline, if the cells lie on a grid.
    pub fn shape(&self) -> Option<Shape> {
        self.shape.as_deref().cloned().or_else(|| self.layout.size().map(Shape::rectangle))
    }

    /// Whether the layout, the wiring and [`wrong`](Self::wrong) say all that there is to solve: two colours, the goal
    /// all off or all on, and no holes, hexagons or stones.
    pub fn is_classic(&self) -> bool {
        self.colours == Colours::TWO
            && matches!(self.goal, Goal::Colour(_))
            && self.shape.is_none()
            && !self.has_stones()
    }

    /// Where the buttons are shown.
    pub(crate) fn geometry(&self) -> Geometry {
        Geometry::of(self)
    }

    /// The wiring with each hole made a cell that only its own button changes. A hole never needs changing, so the
    /// solutions are the puzzle's, and no hole is left as a button that could be pressed freely.
    pub(crate) fn wiring_for_solving(&self) -> Cow<'_, Arc<Wiring>> {
        let plugged = self.shape.as_ref().map(|shape| Arc::new(self.wiring.with_own_links(shape.holes())));
        plugged.map_or(Cow::Borrowed(&self.wiring), Cow::Owned)
    }

    /// The numbers that this part is worked in.
    pub(crate) fn arithmetic(&self, part: Part) -> Arithmetic {
        match part {
            Part::Toggles => Arithmetic::Cyclic(self.colours),
            Part::Counters => Arithmetic::Counters,
        }
    }

    /// The rule that wires a board of lights, if one does.
    pub fn rule(&self) -> Option<Rule> {
        let shape = self.shape().filter(|_| !self.layout.has_eggs())?;
        let describes = |&rule: &Rule| Pattern::from(rule).describes(&shape, &self.wiring);
        <Rule as strum::VariantArray>::VARIANTS.iter().copied().find(describes)
    }

    /// The rule or else the stencil that wires a board of lights, if one does.
    pub fn pattern(&self) -> Option<Pattern> {
        self.rule().map(Pattern::from).or_else(|| {
            let shape = self.shape().filter(|_| !self.layout.has_eggs())?;
            let stencil = Pattern::from(Stencil::covering(shape.size(), &self.wiring)?);
            stencil.describes(&shape, &self.wiring).then_some(stencil)
        })
    }

    /// The rule or stencil that a board of lights was made with, even if it has been rewired since. On a small board
    /// several come to the same, and [`pattern`](Self::pattern) gives the first.
    pub(crate) fn chosen_pattern(&self) -> Option<Pattern> {
        self.chosen.0
    }

    /// The button with this name, in either case.
    pub fn button_named(&self, name: &str) -> Option<Button> {
        match self.layout.size() {
            Some(size) => size.cell(Point::named(name)?).filter(|&cell| !self.is_hole(cell)).map(Cell::button),
            None => whole_number(name).filter(|&number| number < self.wiring.button_count()).map(Button::new),
        }
    }

    /// What a counter shows after `presses`, saturating.
    pub fn reading(&self, counter: Cell, presses: &Presses) -> u64 {
        self.wiring.buttons_of(counter).iter().fold(0, |sum, &button| sum.saturating_add(presses[button]))
    }

    /// The cells that are not at their goal after `presses`. None are when the presses solve this part. For
    /// [`Goal::Same`] they are the cells that do not have the commonest colour.
    pub fn unmet(&self, part: Part, presses: &Presses) -> CellSet {
        match self.counters().filter(|_| part == Part::Counters) {
            Some(targets) => {
                let off_target = |&cell: &Cell| self.reading(cell, presses) != targets[cell.index()];
                CellSet::of(targets.len(), self.wiring.cells().filter(off_target))
            }
            None if self.start.is_some() => self.wrong_in(&self.colours_after(presses)),
            None => {
                let mut cells = self.wiring.flipped_by(&presses.odd());
                cells ^= &self.wrong;
                cells
            }
        }
    }
}
