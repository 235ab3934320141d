//! The algebra of a puzzle, which knows no name or place.
//!
//! With the [`Wiring`] as a matrix A, the presses x solve a problem if start + A·x = goal. [`Ends`] says what that sum is
//! taken in.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Button, ButtonSet, Cell, CellSet, Colours, Goal, Id, Link, Presses, PuzzleError, Run, Wiring};

/// What a cell holds, counted from 0: a colour, the position of a dial, or the reading of a counter.
pub type Value = u64;

/// What happens when a press takes a cell past its first or last value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    /// It comes round from the other end.
    Wrap,
    /// The press cannot be made, so the order of presses matters.
    Stop,
    /// There is no last value, and no press lowers one.
    Open,
}

/// The kinds of problem that have a solver of their own. Which one a problem is follows from its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    /// Every press adds 1 modulo the one number of colours, and every cell has a goal.
    Colours(Colours),
    /// Any other problem whose cells wrap.
    Modular,
    /// Cells stop at their ends.
    Stops,
    /// A press adds 1 for good, and no counter may pass its target.
    Counters,
}

impl Arithmetic {
    /// The arithmetic of bits, in which a second press undoes the first.
    pub const BINARY: Self = Self::Colours(Colours::TWO);

    /// Whether a solution is given as runs to follow in order, rather than argued button by button.
    pub fn has_runs(self) -> bool {
        matches!(self, Self::Modular | Self::Stops)
    }

    /// How many presses of any button change nothing, if there is one such number.
    pub fn colours(self) -> Option<Colours> {
        if let Self::Colours(colours) = self { Some(colours) } else { None }
    }
}

/// Cells that hold a value, buttons that add amounts to them, and a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    wiring: Arc<Wiring>,
    /// The numbers that no button has, if there are any. They let a board's other buttons keep the numbers of their cells.
    vacant: Option<Arc<ButtonSet>>,
    sizes: Sizes,
    ends: Ends,
    start: Start,
    goal: Goal,
    /// The cells that start unmet.
    wrong: CellSet,
    arithmetic: Arithmetic,
}

/// How many values each cell has.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Sizes {
    All(Value),
    Each(Arc<[Value]>),
}

/// The values that the cells start with. The commonest problems need no list of them.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Start {
    /// The wrong cells have 1 and the others 0.
    Wrong,
    Zero,
    Each(Arc<[Value]>),
}

impl Problem {
    /// The problem of flipping exactly the `wrong` cells, each of which has two values.
    #[inline]
    pub fn flipping(wiring: Arc<Wiring>, wrong: CellSet) -> Result<Self, PuzzleError> {
        if wrong.capacity() != wiring.cell_count() {
            return Err(PuzzleError::Mismatch);
        }
        Ok(Self {
            arithmetic: if wiring.is_plain() { Arithmetic::BINARY } else { Arithmetic::Modular },
            wiring,
            vacant: None,
            sizes: Sizes::All(2),
            ends: Ends::Wrap,
            start: Start::Wrong,
            goal: Goal::OFF,
            wrong,
        })
    }

    /// The problem of raising each counter from 0 to exactly its target.
    pub(super) fn counting(wiring: Arc<Wiring>, targets: &[Value]) -> Self {
        Self {
            arithmetic: Arithmetic::Counters,
            wiring,
            vacant: None,
            sizes: Sizes::All(Value::MAX),
            ends: Ends::Open,
            start: Start::Zero,
            goal: Goal::picture(targets),
            wrong: CellSet::matching(targets, |&target| target > 0),
        }
    }

    /// Makes holes of these cells of a dark board: each has one value and no button.
    #[must_use]
    pub(super) fn with_holes(self, holes: &CellSet) -> Self {
        if holes.is_empty() {
            return self;
        }
        let size = |cell| if holes.contains(cell) { 1 } else { self.size(cell) };
        let sizes = Sizes::Each(self.wiring.cells().map(size).collect());
        Self { sizes, ..self.without_buttons_on(holes) }
    }

    /// Leaves exactly these cells of a board without a button.
    #[must_use]
    pub(super) fn without_buttons_on(&self, cells: &CellSet) -> Self {
        let vacant = ButtonSet::of(cells.capacity(), cells.iter().map(Cell::button));
        Self { vacant: (!vacant.is_empty()).then(|| Arc::new(vacant)), ..self.clone() }
    }

    /// The same cells and goal under another wiring.
    pub(super) fn with_wiring(mut self, wiring: Arc<Wiring>) -> Result<Self, PuzzleError> {
        if wiring.cell_count() != self.wiring.cell_count() {
            return Err(PuzzleError::Mismatch);
        }
        self.wiring = wiring;
        self.arithmetic = self.classify();
        Ok(self)
    }

    /// Gives each cell a number of values of its own, which end like this. Follow it with [`pose`](Self::pose).
    pub(super) fn set_sizes(&mut self, sizes: &[Value], ends: Ends) {
        let is_uniform = sizes.iter().all(|&size| size == sizes[0]);
        self.sizes = if is_uniform { Sizes::All(sizes[0]) } else { Sizes::Each(sizes.into()) };
        self.ends = ends;
    }

    /// Gives every cell but the holes so many values. Follow it with [`pose`](Self::pose).
    #[inline]
    pub(super) fn set_size(&mut self, size: Value) {
        self.sizes = match &self.sizes {
            Sizes::All(_) => Sizes::All(size),
            Sizes::Each(sizes) => Sizes::Each(sizes.iter().map(|&old| if old == 1 { 1 } else { size }).collect()),
        };
    }

    /// Sets the start and the goal. This is the one place that does, so that equal problems are stored alike.
    pub(super) fn pose<V: Copy + Into<Value>>(&mut self, start: &[V], goal: Goal) -> Result<(), PuzzleError> {
        if start.len() != self.wiring.cell_count() {
            return Err(PuzzleError::Mismatch);
        }
        if self.sizes == Sizes::All(2) && goal == Goal::OFF && start.iter().all(|&value| value.into() < 2) {
            self.wrong = CellSet::matching(start, |&value| value.into() == 1);
            self.start = Start::Wrong;
            self.goal = goal;
        } else {
            let start = self.wiring.cells().zip(start).map(|(cell, &value)| self.admit(cell, value.into()));
            let start: Vec<Value> = start.collect::<Result<_, _>>()?;
            self.goal = self.admit_goal(goal)?;
            self.wrong = self.wrong_in(&start);
            let is_told_by_wrong = self.widest() == 2 && self.goal == Goal::OFF;
            self.start = if is_told_by_wrong { Start::Wrong } else { Start::Each(start.into()) };
        }
        self.arithmetic = self.classify();
        Ok(())
    }

    /// What is left to solve once the cells have these values.
    pub fn starting_at(&self, values: &[Value]) -> Result<Self, PuzzleError> {
        let mut rest = self.clone();
        rest.pose(values, self.goal.clone())?;
        Ok(rest)
    }

    /// The same, where these buttons change nothing, so that no shortest solution presses them.
    pub fn without_links_of(&self, buttons: &ButtonSet) -> Result<Self, PuzzleError> {
        let links = |button| if buttons.contains(button) { Vec::new() } else { self.wiring.links_of(button).collect() };
        let wiring = Wiring::weighted(self.wiring.cell_count(), self.wiring.buttons().map(links))?;
        self.clone().with_wiring(Arc::new(wiring))
    }

    /// Whatever a hole is given, it has 0.
    fn admit(&self, cell: Cell, value: Value) -> Result<Value, PuzzleError> {
        match self.size(cell) {
            1 => Ok(0),
            size if value < size => Ok(value),
            size => Err(PuzzleError::NoSuchColour { colour: value, colours: size }),
        }
    }

    fn admit_goal(&self, goal: Goal) -> Result<Goal, PuzzleError> {
        match &goal {
            Goal::All(value) => {
                for cell in self.wiring.cells() {
                    self.admit(cell, *value)?;
                }
                Ok(goal)
            }
            Goal::Same => Ok(goal),
            Goal::Each(targets) if targets.len() != self.wiring.cell_count() => Err(PuzzleError::Mismatch),
            Goal::Each(targets) => {
                let mut admitted = Vec::with_capacity(targets.len());
                for (cell, target) in self.wiring.cells().zip(targets.iter()) {
                    admitted.push(target.map(|target| self.admit(cell, target)).transpose()?);
                }
                Ok(Goal::Each(admitted.into()))
            }
        }
    }

    #[inline]
    fn classify(&self) -> Arithmetic {
        match self.ends {
            Ends::Open => return Arithmetic::Counters,
            Ends::Stop => return Arithmetic::Stops,
            Ends::Wrap => {}
        }
        let widest = self.widest();
        let is_uniform = match &self.sizes {
            Sizes::All(_) => true,
            Sizes::Each(sizes) => sizes.iter().all(|&size| size == widest || size == 1),
        };
        let colours = Colours::for_values(widest);
        let has_colours = is_uniform && Value::from(colours.count()) == widest;
        if has_colours && self.wiring.is_plain() && !self.goal.leaves_any() {
            Arithmetic::Colours(colours)
        } else {
            Arithmetic::Modular
        }
    }

    #[inline]
    pub fn wiring(&self) -> &Arc<Wiring> {
        &self.wiring
    }

    /// The wiring with each hole made a cell that only its own button changes. A hole never needs changing, so the
    /// solutions are the same, and no hole is left as a button that could be pressed freely.
    pub fn wiring_for_solving(&self) -> Cow<'_, Arc<Wiring>> {
        match &self.sizes {
            Sizes::All(_) => Cow::Borrowed(&self.wiring),
            Sizes::Each(sizes) => {
                let holes = CellSet::matching(sizes, |&size| size == 1);
                Cow::Owned(Arc::new(self.wiring.with_own_links(&holes)))
            }
        }
    }

    /// Whether there is a button with this number.
    pub fn has_button(&self, button: Button) -> bool {
        let is_vacant = self.vacant.as_ref().is_some_and(|vacant| vacant.contains(button));
        button.index() < self.wiring.button_count() && !is_vacant
    }

    /// The cells of a board that others change, and that have no button.
    pub fn stones(&self) -> impl Iterator<Item = Cell> + '_ {
        let buttonless = self.vacant.iter().flat_map(|vacant| vacant.iter().map(Button::cell));
        buttonless.filter(|&cell| !self.is_hole(cell))
    }

    #[inline]
    pub fn stone_count(&self) -> usize {
        if self.vacant.is_some() { self.stones().count() } else { 0 }
    }

    /// Whether this cell has only one value, and so is no part of the puzzle.
    #[inline]
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.size(cell) == 1
    }

    /// How many values a cell has.
    #[inline]
    pub fn size(&self, cell: Cell) -> Value {
        match &self.sizes {
            Sizes::All(size) => *size,
            Sizes::Each(sizes) => sizes[cell.index()],
        }
    }

    /// The most values that any cell has.
    #[inline]
    pub fn widest(&self) -> Value {
        match &self.sizes {
            Sizes::All(size) => *size,
            Sizes::Each(sizes) => sizes.iter().copied().max().unwrap_or(1),
        }
    }

    pub fn ends(&self) -> Ends {
        self.ends
    }

    pub fn arithmetic(&self) -> Arithmetic {
        self.arithmetic
    }

    /// Whether a second press undoes the first, so that each button is one decision.
    pub fn is_binary(&self) -> bool {
        self.arithmetic == Arithmetic::BINARY
    }

    #[inline]
    pub fn start(&self, cell: Cell) -> Value {
        match &self.start {
            Start::Wrong => self.wrong.contains(cell).into(),
            Start::Zero => 0,
            Start::Each(values) => values[cell.index()],
        }
    }

    /// The value of each cell at the start, in the order of their numbers.
    pub fn starts(&self) -> Vec<Value> {
        self.wiring.cells().map(|cell| self.start(cell)).collect()
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The value that a cell must end with, unless the goal leaves that open. A hole has 0.
    #[inline]
    pub fn target(&self, cell: Cell) -> Option<Value> {
        match &self.goal {
            Goal::All(value) => Some(if self.is_hole(cell) { 0 } else { *value }),
            Goal::Same => None,
            Goal::Each(targets) => targets[cell.index()],
        }
    }

    pub fn wrong(&self) -> &CellSet {
        &self.wrong
    }

    /// The goal as a value for each cell, with 0 where it is open.
    pub fn targets(&self) -> Vec<Value> {
        self.wiring.cells().map(|cell| self.target(cell).unwrap_or(0)).collect()
    }

    /// How many steps forwards a cell that wraps must go from its start. `common` is the value to reach if any one will do.
    #[inline]
    pub fn steps_to_goal(&self, cell: Cell, common: Value) -> Value {
        if self.is_hole(cell) {
            return 0;
        }
        let (start, target) = (self.start(cell), self.target(cell).unwrap_or(common));
        if start <= target { target - start } else { target + self.size(cell) - start }
    }

    /// [Those steps](Self::steps_to_goal) for each cell, in the order of their numbers.
    pub fn all_steps_to_goal(&self, common: Value) -> Vec<Value> {
        self.wiring.cells().map(|cell| self.steps_to_goal(cell, common)).collect()
    }

    /// The value that `presses` leave in the first cell that is no hole. If they reach the goal [`Goal::Same`], all have it.
    pub fn common_value_after(&self, presses: &Presses) -> Value {
        let cell = self.wiring.cells().find(|&cell| !self.is_hole(cell)).unwrap_or_default();
        self.values_after(presses)[cell.index()]
    }

    /// Changes `values` as so many presses of `button` do, or as taking them back does if `times` is below 0.
    ///
    /// Stops are [not looked at](Self::jam): such a cell wraps too, so that the result never depends on the order.
    pub fn press(&self, values: &mut [Value], button: Button, times: i128) {
        for Link { cell, amount } in self.wiring.links_of(button) {
            let sum = i128::from(values[cell.index()]) + i128::from(amount) * times;
            values[cell.index()] = match self.ends {
                Ends::Open => sum.clamp(0, Value::MAX.into()) as Value,
                // The commonest size needs no division.
                _ if self.size(cell) == 2 => (sum & 1) as Value,
                Ends::Wrap | Ends::Stop => sum.rem_euclid(self.size(cell).into()) as Value,
            };
        }
    }

    /// A cell that would pass one of its stops if [`press`](Self::press) were given the same.
    pub fn jam(&self, values: &[Value], button: Button, times: i128) -> Option<Cell> {
        if self.ends != Ends::Stop {
            return None;
        }
        let passes_a_stop = |&Link { cell, amount }: &Link| {
            let sum = i128::from(values[cell.index()]) + i128::from(amount) * times;
            !(0..self.size(cell).into()).contains(&sum)
        };
        self.wiring.links_of(button).find(passes_a_stop).map(|link| link.cell)
    }

    /// The first of `runs` that cannot be made from the start, by its place, with the cell that stops it.
    pub fn first_jam(&self, runs: &[Run]) -> Option<(usize, Cell)> {
        let mut values = self.starts();
        for (place, run) in runs.iter().enumerate() {
            if let Some(cell) = self.jam(&values, run.button, run.times.into()) {
                return Some((place, cell));
            }
            self.press(&mut values, run.button, run.times.into());
        }
        None
    }

    /// The value of each cell after `presses`, in the order of their numbers.
    pub fn values_after(&self, presses: &Presses) -> Vec<Value> {
        let mut values = self.starts();
        for (button, times) in presses.iter() {
            self.press(&mut values, button, times.into());
        }
        values
    }

    /// The cells that are not at their goal after `presses`.
    pub fn unmet(&self, presses: &Presses) -> CellSet {
        if self.is_binary() && self.goal != Goal::Same {
            let mut cells = self.wiring.flipped_by(&presses.odd());
            cells ^= &self.wrong;
            return cells;
        }
        self.wrong_in(&self.values_after(presses))
    }

    /// The cells that are not at their goal if they have these values.
    pub fn wrong_in(&self, values: &[Value]) -> CellSet {
        let common = (self.goal == Goal::Same).then(|| self.commonest(values));
        let is_wrong = |&cell: &Cell| self.is_wrong(cell, values[cell.index()], common);
        CellSet::of(values.len(), self.wiring.cells().filter(is_wrong))
    }

    /// Whether a cell with this value is off its goal. `common` is the value to reach if any one will do.
    #[inline]
    pub fn is_wrong(&self, cell: Cell, value: Value, common: Option<Value>) -> bool {
        !self.is_hole(cell) && common.or(self.target(cell)).is_some_and(|target| target != value)
    }

    /// The lowest of the values that most cells have.
    fn commonest(&self, values: &[Value]) -> Value {
        let mut counts = vec![0usize; self.widest() as usize];
        for cell in self.wiring.cells().filter(|&cell| !self.is_hole(cell)) {
            counts[values[cell.index()] as usize] += 1;
        }
        (0..counts.len()).rev().max_by_key(|&value| counts[value]).unwrap_or(0) as Value
    }
}
