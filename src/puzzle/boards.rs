//! Boards of eggs and lights, on which each button lies on the cell with its number: their shapes, colours and stones.

use std::sync::Arc;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{
    Arithmetic, Cell, CellSet, Chosen, Colours, Goal, Id, Layout, Pattern, Puzzle, PuzzleError, Rule, Shape, Size,
    Stencil, Value, Wiring,
};

/// How a board of eggs is played. It changes the aids and the hints, and never the solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// Turn every egg white, by any means.
    #[default]
    Plain,
    /// Find the few touches that the board is from white.
    Hunt,
    /// Decide egg by egg, with no guess.
    Knots,
}

impl Puzzle {
    /// A dark board of lights, wired by a rule or a stencil.
    pub(crate) fn lights(shape: Shape, pattern: impl Into<Pattern>) -> Result<Self, PuzzleError> {
        let pattern = pattern.into();
        let wiring = pattern.wiring(&shape)?;
        Ok(Self { chosen: Chosen(Some(pattern)), ..Self::wired_lights(shape, wiring)? })
    }

    /// A dark board of lights with any wiring that leaves its holes alone.
    pub(crate) fn wired_lights(shape: Shape, wiring: impl Into<Arc<Wiring>>) -> Result<Self, PuzzleError> {
        let mut board = Self::new(Layout::Lights(shape.size()), wiring, CellSet::empty(shape.size().area()))?;
        if !shape.is_plain() {
            board.first = board.first.with_holes(shape.holes());
            board.shape = Some(Arc::new(shape));
            board.check_wiring()?;
        }
        Ok(board)
    }

    /// The same cells, values and goal, wired anew.
    pub(crate) fn with_wiring(mut self, wiring: impl Into<Arc<Wiring>>) -> Result<Self, PuzzleError> {
        self.first = self.first.with_wiring(wiring.into())?;
        if let Some(second) = self.second.take() {
            self.set_counters(second.targets().into())?;
        }
        self.check_wiring()?;
        Ok(self)
    }

    /// Refuses a wiring that does not suit the layout.
    #[inline]
    pub(super) fn check_wiring(&self) -> Result<(), PuzzleError> {
        let wiring = self.wiring();
        if !self.layout.fits(wiring) {
            return Err(PuzzleError::Mismatch);
        }
        if let Some(shape) = &self.shape {
            let is_linked =
                |&hole: &Cell| !wiring.cells_of(hole.button()).is_empty() || !wiring.buttons_of(hole).is_empty();
            if let Some(hole) = shape.holes().iter().find(is_linked) {
                return Err(PuzzleError::LinkedHole(self.layout.name(hole)));
            }
        }
        if matches!(self.layout, Layout::Eggs(_)) {
            for egg in wiring.cells() {
                if self.is_stone(egg) && !wiring.cells_of(egg.button()).is_empty() {
                    return Err(PuzzleError::RuledStone(self.layout.name(egg)));
                }
                if !self.is_stone(egg) && !wiring.links(egg.button(), egg) {
                    return Err(PuzzleError::EggIgnoresItself(self.layout.name(egg)));
                }
            }
        }
        Ok(())
    }

    /// Gives the cells so many colours, and each its colour at the start. Only lights and numbered eggs may have more
    /// than two. The goal stays, and must be among the colours.
    #[inline]
    pub(crate) fn with_colours<V: Copy + Into<Value>>(
        mut self,
        colours: Colours,
        start: &[V],
    ) -> Result<Self, PuzzleError> {
        self.paint(colours, start, self.goal().clone())?;
        Ok(self)
    }

    /// The same, for a puzzle that is too large to move about.
    #[inline]
    pub(crate) fn set_colours(&mut self, colours: Colours, start: &[u8]) -> Result<(), PuzzleError> {
        self.paint(colours, start, self.goal().clone())
    }

    /// Sets the goal, and leaves the cells as they start. A machine takes none, since its diagram is its goal.
    pub(crate) fn with_goal(mut self, goal: Goal) -> Result<Self, PuzzleError> {
        let start = self.first.starts();
        if let Layout::Dials(dials) = &self.layout {
            self.first.pose(&start, dials.admit(goal)?)?;
        } else {
            self.paint(self.colours(), &start, goal)?;
        }
        Ok(self)
    }

    #[inline]
    fn paint<V: Copy + Into<Value>>(&mut self, colours: Colours, start: &[V], goal: Goal) -> Result<(), PuzzleError> {
        let is_usual = colours == Colours::TWO && goal == Goal::OFF;
        match self.layout {
            Layout::Dials(_) => return Err(PuzzleError::Mismatch),
            Layout::Machine if !is_usual => return Err(PuzzleError::ColouredMachine),
            Layout::Eggs(_) if colours != Colours::TWO => return Err(PuzzleError::ColouredEggs),
            Layout::Eggs(_) if !is_usual && self.has_stones() => return Err(PuzzleError::StonesOutsideHunt),
            Layout::Machine | Layout::Eggs(_) | Layout::Numbered | Layout::Lights(_) => {}
        }
        if !is_usual {
            self.mode = Mode::Plain;
        }
        if !self.wiring().is_plain() {
            let old = self.wiring();
            let wiring = Wiring::listed(old.cell_count(), old.buttons().map(|button| old.list_of(button)), colours)?;
            self.first = self.first.clone().with_wiring(Arc::new(wiring))?;
        }
        self.first.set_size(colours.count().into());
        self.first.pose(start, goal)
    }

    /// How many colours the cells of a board cycle through. Dials may have more positions than this.
    pub(crate) fn colours(&self) -> Colours {
        match self.first.arithmetic() {
            Arithmetic::Colours(colours) => colours,
            Arithmetic::Modular | Arithmetic::Stops | Arithmetic::Counters => Colours::for_values(self.first.widest()),
        }
    }

    /// Whether the first part is all in bits: cells of two colours, which a button flips.
    pub(crate) fn is_binary(&self) -> bool {
        self.first.is_binary()
    }

    /// Sets how the board is played. Only a grid of eggs that are to turn white has modes; any other stays plain. One
    /// with stones stays a hunt.
    #[must_use]
    pub(crate) fn with_mode(mut self, mode: Mode) -> Self {
        let has_modes = matches!(self.layout, Layout::Eggs(_)) && *self.goal() == Goal::OFF;
        if has_modes && !self.has_stones() {
            self.mode = mode;
        }
        self
    }

    /// How the board is played.
    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    /// Makes stones of exactly these cells of a grid of eggs, and a hunt of the board if there are any. A new stone
    /// loses its rule, and one that is a stone no longer becomes an egg that toggles only itself.
    pub(crate) fn with_stones(self, stones: &CellSet) -> Result<Self, PuzzleError> {
        let wiring = self.wiring();
        if stones.capacity() != wiring.cell_count() {
            return Err(PuzzleError::Mismatch);
        }
        if stones.is_empty() && !self.has_stones() {
            return Ok(self);
        }
        if !matches!(self.layout, Layout::Eggs(_)) || *self.goal() != Goal::OFF {
            return Err(PuzzleError::StonesOutsideHunt);
        }
        if stones.count() == wiring.cell_count() {
            return Err(PuzzleError::OnlyStones);
        }
        let rule = |cell: Cell| {
            if stones.contains(cell) {
                Vec::new()
            } else if self.is_stone(cell) {
                vec![cell]
            } else {
                wiring.cells_of(cell.button()).to_vec()
            }
        };
        let wiring = Arc::new(Wiring::new(wiring.cell_count(), wiring.cells().map(rule))?);
        let first = self.first.without_buttons_on(stones).with_wiring(wiring)?;
        Ok(Self { first, mode: Mode::Hunt, ..self })
    }

    /// Whether any cell is a stone.
    pub(crate) fn has_stones(&self) -> bool {
        self.layout.has_eggs() && self.first.stones().next().is_some()
    }

    /// Whether this cell is flipped by others but cannot be touched.
    pub(crate) fn is_stone(&self, cell: Cell) -> bool {
        self.layout.has_eggs() && cell.index() < self.wiring().cell_count() && !self.first.has_button(cell.button())
    }

    /// The cells that are stones.
    pub(crate) fn stones(&self) -> CellSet {
        CellSet::of(self.wiring().cell_count(), self.first.stones())
    }

    /// Whether this place of the grid is no cell.
    pub(crate) fn is_hole(&self, cell: Cell) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.holes().contains(cell))
    }

    /// The outline, if the cells lie on a grid.
    pub(crate) fn shape(&self) -> Option<Shape> {
        self.shape.as_deref().cloned().or_else(|| self.layout.size().map(Shape::rectangle))
    }

    /// Whether the layout, the wiring and [`wrong`](Self::wrong) say all that there is to solve: two colours, the goal
    /// all off or all on, and no holes, hexagons or stones.
    pub(crate) fn is_classic(&self) -> bool {
        self.is_binary() && matches!(self.goal(), Goal::All(_)) && self.shape.is_none() && !self.has_stones()
    }

    /// The rule that wires a board of lights, if one does.
    pub(crate) fn rule(&self) -> Option<Rule> {
        let shape = self.shape_of_lights()?;
        Rule::VARIANTS.iter().copied().find(|&rule| Pattern::from(rule).describes(&shape, self.wiring()))
    }

    /// The rule or else the stencil that wires a board of lights, if one does.
    pub(crate) fn pattern(&self) -> Option<Pattern> {
        if let Some(rule) = self.rule() {
            return Some(rule.into());
        }
        let shape = self.shape_of_lights()?;
        let stencil = Pattern::Stencil(Stencil::covering(shape.size(), self.wiring())?);
        stencil.describes(&shape, self.wiring()).then_some(stencil)
    }

    /// The rule or stencil that a board of lights was made with, even if it has been rewired since, or else one that
    /// wires it. On a small board several come to the same, and [`pattern`](Self::pattern) gives the first.
    pub(crate) fn chosen_pattern(&self) -> Option<Pattern> {
        self.chosen.0.or_else(|| self.pattern())
    }

    /// Numbered eggs and a machine's lights are written as one row.
    pub(crate) fn written_size(&self) -> Size {
        self.layout.size().unwrap_or(Size::fixed(self.wiring().cell_count(), 1))
    }

    fn shape_of_lights(&self) -> Option<Shape> {
        if self.layout.has_eggs() { None } else { self.shape() }
    }
}
