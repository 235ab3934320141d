//! What each button adds to each cell: the matrix A of A·x = b, kept sparse.

use std::sync::OnceLock;

use super::{Button, ButtonSet, Cell, CellSet, Colours, Id, MAX_CELLS, Presses, PuzzleError};

/// What one press adds to a cell.
pub(crate) type Amount = i32;

/// No amount is further from 0 than this.
pub(crate) const MAX_AMOUNT: u64 = 1_000_000;

/// A cell that a button changes, and by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub cell: Cell,
    pub amount: Amount,
}

impl Link {
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { amount: self.amount.saturating_neg(), ..self }
    }
}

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
    /// The amount of each link, in the order of `cells`, unless they are all 1.
    amounts: Option<Box<[Amount]>>,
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

    /// A wiring with one button for each list of links. Links to one cell add up, and are gone if that makes 0.
    pub(crate) fn weighted(
        cell_count: usize,
        buttons: impl IntoIterator<Item = Vec<Link>>,
    ) -> Result<Self, PuzzleError> {
        let mut wiring = WiringBuilder::new(cell_count, 0, 0)?;
        let mut amounts = Vec::new();
        for mut links in buttons {
            links.sort_by_key(|link| link.cell);
            for repeats in links.chunk_by(|one, other| one.cell == other.cell) {
                let amount: i64 = repeats.iter().map(|link| i64::from(link.amount)).sum();
                if amount.unsigned_abs() > MAX_AMOUNT {
                    return Err(PuzzleError::AmountTooLarge);
                }
                if amount != 0 {
                    wiring.link(repeats[0].cell.index())?;
                    amounts.push(amount as Amount);
                }
            }
            wiring.end_button()?;
        }
        let is_plain = amounts.iter().all(|&amount| amount == 1);
        Ok(Self { amounts: (!is_plain).then(|| amounts.into()), ..wiring.finish() })
    }

    /// The wiring of a board, with one button for each list of cells. A cell repeated within a list counts once with two
    /// colours. With more it adds up, and a whole round of the colours comes to nothing.
    pub(crate) fn listed<L>(
        cell_count: usize,
        buttons: impl IntoIterator<Item = L>,
        colours: Colours,
    ) -> Result<Self, PuzzleError>
    where
        L: IntoIterator<Item = Cell>,
    {
        if colours == Colours::TWO {
            return Self::new(cell_count, buttons);
        }
        let link = |repeats: &[Cell]| Link {
            cell: repeats[0],
            amount: (repeats.len() % usize::from(colours.count())) as Amount,
        };
        let links = |list: L| {
            let mut cells: Vec<Cell> = list.into_iter().collect();
            cells.sort_unstable();
            cells.chunk_by(Cell::eq).map(link).collect()
        };
        Self::weighted(cell_count, buttons.into_iter().map(links))
    }

    /// The cells of a board that `button` changes, in order, each as often as its amount.
    pub(crate) fn list_of(&self, button: Button) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.links_of(button).flat_map(|link| std::iter::repeat_n(link.cell, link.amount.unsigned_abs() as usize))
    }

    /// Whether every link adds 1.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.amounts.is_none()
    }

    /// The cells that `button` changes, in order, each with its amount.
    pub(crate) fn links_of(&self, button: Button) -> impl Iterator<Item = Link> + Clone + '_ {
        let places = self.cells.bounds[button.index()]..self.cells.bounds[button.index() + 1];
        places.map(|place| Link {
            cell: self.cells.items[place],
            amount: self.amounts.as_ref().map_or(1, |amounts| amounts[place]),
        })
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

    /// What a press of `button` adds to `cell`.
    pub(crate) fn amount(&self, button: Button, cell: Cell) -> Amount {
        let Ok(place) = self.cells_of(button).binary_search(&cell) else { return 0 };
        self.amounts.as_ref().map_or(1, |amounts| amounts[self.cells.bounds[button.index()] + place])
    }

    /// Whether `button` changes `cell`.
    pub fn links(&self, button: Button, cell: Cell) -> bool {
        self.cells_of(button).binary_search(&cell).is_ok()
    }

    /// Flips in `cells` what `button` toggles.
    pub fn toggle(&self, button: Button, cells: &mut CellSet) {
        for &cell in self.cells_of(button) {
            cells.flip(cell);
        }
    }

    /// The cells left flipped after one press of each of `buttons`.
    pub fn flipped_by(&self, buttons: &ButtonSet) -> CellSet {
        let mut cells = CellSet::empty(self.cell_count);
        for button in buttons.iter() {
            self.toggle(button, &mut cells);
        }
        cells
    }

    /// How often `presses` change each cell, saturating: what the counters of a plain wiring then read.
    pub(crate) fn totals(&self, presses: &Presses) -> Vec<u64> {
        let total =
            |cell| self.buttons_of(cell).iter().fold(0, |sum: u64, &button| sum.saturating_add(presses[button]));
        self.cells().map(total).collect()
    }

    /// A board's plain wiring in which each of `unlinked`, whose buttons change nothing, changes itself.
    pub(super) fn with_own_links(&self, unlinked: &CellSet) -> Self {
        let mut cells = Lists { items: Vec::with_capacity(self.link_count()), bounds: vec![0] };
        for button in self.buttons() {
            cells.items.extend(self.cells_of(button));
            if unlinked.contains(button.cell()) {
                cells.items.push(button.cell());
            }
            cells.bounds.push(cells.items.len());
        }
        Self { cell_count: self.cell_count, cells, amounts: None, buttons: OnceLock::new() }
    }

    fn transpose(&self) -> Lists<Button> {
        let mut bounds = vec![0; self.cell_count + 1];
        for cell in &self.cells.items {
            bounds[cell.index() + 1] += 1;
        }
        for cell in 0..self.cell_count {
            bounds[cell + 1] += bounds[cell];
        }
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
        self.cell_count == other.cell_count && self.cells == other.cells && self.amounts == other.amounts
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

    /// Adds a whole button, wired to the first `count` of `cells`, which must ascend and be in range. Copying all and
    /// dropping the rest is quicker than copying a number that varies.
    #[inline(always)]
    pub fn add_ascending(&mut self, cells: &[Cell], count: usize) -> Result<(), PuzzleError> {
        let end = self.cells.items.len() + count;
        self.cells.items.extend_from_slice(cells);
        self.cells.items.truncate(end);
        self.end_button().map(drop)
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
            if let Some(highest) = cells.iter().max() {
                self.admit(highest.index())?;
            }
            self.is_ascending = cells.is_sorted_by(|earlier, later| earlier < later);
            self.end_button()?;
        }
        Ok(self.finish())
    }

    #[inline]
    pub fn finish(self) -> Wiring {
        Wiring { cell_count: self.cell_count, cells: self.cells, amounts: None, buttons: OnceLock::new() }
    }
}

/// Makes the cells from `start` on ascend.
fn sort_and_dedup(items: &mut Vec<Cell>, start: usize) {
    let mut cells = items.split_off(start);
    cells.sort_unstable();
    cells.dedup();
    items.append(&mut cells);
}
