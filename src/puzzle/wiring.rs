//! Which cells each button changes: the matrix A of A·x = b, kept sparse.

use std::sync::OnceLock;

use super::{Button, ButtonSet, Cell, CellSet, Id, MAX_CELLS, PuzzleError};

/// Sorted lists laid end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Lists<T> {
    items: Vec<T>,
    /// List `i` is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<usize>,
}

impl<T> Lists<T> {
    #[inline]
    fn get(&self, index: usize) -> &[T] {
        &self.items[self.bounds[index]..self.bounds[index + 1]]
    }
}

/// One-way links from buttons to cells. Their numbers need not be equal.
#[derive(Clone, Debug)]
pub struct Wiring {
    cell_count: usize,
    cells: Lists<Cell>,
    /// The same links seen from the cells, made when first needed. The box keeps the many wirings of a file small.
    buttons: OnceLock<Box<Lists<Button>>>,
}

impl Wiring {
    /// A wiring with one button for each list of cells. A cell repeated within a list counts once.
    pub fn new<L>(cell_count: usize, buttons: impl IntoIterator<Item = L>) -> Result<Self, PuzzleError>
    where
        L: IntoIterator<Item = Cell>,
    {
        let buttons = buttons.into_iter();
        WiringBuilder::new(cell_count, buttons.size_hint().0.min(MAX_CELLS), 0)?.with_buttons(buttons)
    }

    /// How many cells there are.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.cell_count
    }

    /// How many buttons there are.
    #[inline]
    pub fn button_count(&self) -> usize {
        self.cells.bounds.len() - 1
    }

    /// How many links there are from a button to a cell.
    pub fn link_count(&self) -> usize {
        self.cells.items.len()
    }

    /// Every cell, in order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone + use<> {
        (0..self.cell_count).map(Cell::new)
    }

    /// Every button, in order.
    pub fn buttons(&self) -> impl DoubleEndedIterator<Item = Button> + ExactSizeIterator + Clone + use<> {
        (0..self.button_count()).map(Button::new)
    }

    /// The cells that `button` changes, in order.
    #[inline]
    pub fn cells_of(&self, button: Button) -> &[Cell] {
        self.cells.get(button.index())
    }

    /// The buttons that change `cell`, in order.
    #[inline]
    pub fn buttons_of(&self, cell: Cell) -> &[Button] {
        self.buttons.get_or_init(|| Box::new(self.transpose())).get(cell.index())
    }

    /// Whether `button` changes `cell`.
    pub fn links(&self, button: Button, cell: Cell) -> bool {
        self.cells_of(button).binary_search(&cell).is_ok()
    }

    /// Flips in `cells` what `button` toggles.
    pub fn toggle(&self, button: Button, cells: &mut CellSet) {
        self.cells_of(button).iter().for_each(|&cell| cells.flip(cell));
    }

    /// The cells left flipped after one press of each of `buttons`.
    pub fn flipped_by(&self, buttons: &ButtonSet) -> CellSet {
        let mut cells = CellSet::empty(self.cell_count);
        buttons.iter().for_each(|button| self.toggle(button, &mut cells));
        cells
    }

    /// A board's wiring in which each of `unlinked`, whose buttons change nothing, changes itself.
    pub(super) fn with_own_links(&self, unlinked: &CellSet) -> Self {
        let mut cells = Lists { items: Vec::with_capacity(self.link_count()), bounds: vec![0] };
        for button in self.buttons() {
            cells.items.extend(self.cells_of(button));
            cells.items.extend(unlinked.contains(button.cell()).then_some(button.cell()));
            cells.bounds.push(cells.items.len());
        }
        Self { cell_count: self.cell_count, cells, buttons: OnceLock::new() }
    }

    fn transpose(&self) -> Lists<Button> {
        let mut bounds = vec![0; self.cell_count + 1];
        self.cells.items.iter().for_each(|cell| bounds[cell.index() + 1] += 1);
        (0..self.cell_count).for_each(|cell| bounds[cell + 1] += bounds[cell]);
        let mut next = bounds.clone();
        let mut items = vec![Button::default(); self.link_count()];
        for button in self.buttons() {
            for cell in self.cells_of(button) {
                items[next[cell.index()]] = button;
                next[cell.index()] += 1;
            }
        }
        Lists { items, bounds }
    }
}

impl PartialEq for Wiring {
    fn eq(&self, other: &Self) -> bool {
        self.cell_count == other.cell_count && self.cells == other.cells
    }
}

impl Eq for Wiring {}

/// Builds a [`Wiring`] link by link, for parsers that meet the links that way.
pub(crate) struct WiringBuilder {
    cell_count: usize,
    cells: Lists<Cell>,
    /// Whether the cells of the button being built have each been higher than the one before.
    is_ascending: bool,
    /// The lowest cell that would keep them so.
    next_cell: usize,
}

impl WiringBuilder {
    /// A wiring with no buttons yet, and room for the expected numbers of `buttons` and `links`.
    #[inline]
    pub fn new(cell_count: usize, buttons: usize, links: usize) -> Result<Self, PuzzleError> {
        match cell_count {
            0 => Err(PuzzleError::NoCells),
            1..=MAX_CELLS => {
                let mut bounds = Vec::with_capacity(buttons + 1);
                bounds.push(0);
                let cells = Lists { items: Vec::with_capacity(links), bounds };
                Ok(Self { cell_count, cells, is_ascending: true, next_cell: 0 })
            }
            _ => Err(PuzzleError::TooManyCells),
        }
    }

    /// Wires the button being built to the cell with this number.
    #[inline]
    pub fn link(&mut self, cell: usize) -> Result<(), PuzzleError> {
        self.admit(cell)?;
        self.cells.items.push(Cell::new(cell));
        self.is_ascending &= cell >= self.next_cell;
        self.next_cell = cell + 1;
        Ok(())
    }

    #[inline]
    fn admit(&self, cell: usize) -> Result<(), PuzzleError> {
        if cell < self.cell_count { Ok(()) } else { Err(PuzzleError::NoSuchCell { cell, cells: self.cell_count }) }
    }

    /// Completes a button, and returns how many different cells it is wired to.
    #[inline(always)]
    pub fn end_button(&mut self) -> Result<usize, PuzzleError> {
        let Lists { items, bounds } = &mut self.cells;
        if bounds.len() > MAX_CELLS {
            return Err(PuzzleError::TooManyButtons);
        }
        let start = bounds[bounds.len() - 1];
        if !self.is_ascending {
            sort_and_dedup(items, start);
        }
        self.next_cell = 0;
        self.is_ascending = true;
        bounds.push(items.len());
        Ok(items.len() - start)
    }

    /// Finishes with one more button for each list of cells.
    pub fn with_buttons<L>(mut self, buttons: impl Iterator<Item = L>) -> Result<Wiring, PuzzleError>
    where
        L: IntoIterator<Item = Cell>,
    {
        for cells in buttons {
            let start = self.cells.items.len();
            self.cells.items.extend(cells);
            let cells = &self.cells.items[start..];
            cells.iter().copied().max().map_or(Ok(()), |cell| self.admit(cell.index()))?;
            self.is_ascending = cells.is_sorted_by(|earlier, later| earlier < later);
            self.end_button()?;
        }
        Ok(self.finish())
    }

    #[inline]
    pub fn finish(self) -> Wiring {
        Wiring { cell_count: self.cell_count, cells: self.cells, buttons: OnceLock::new() }
    }
}

/// Makes the cells from `start` on ascend.
fn sort_and_dedup(items: &mut Vec<Cell>, start: usize) {
    let mut cells = items.split_off(start);
    cells.sort_unstable();
    cells.dedup();
    items.append(&mut cells);
}
