//! The edits that change which cells there are, or all of the wiring.

use strum::VariantArray;

use super::{EditError, ensure_memory};
use crate::puzzle::{
    Amount, Cell, CellSet, Colours, Direction, Goal, Id, Layout, MAX_CELLS, Pattern, Puzzle, PuzzleError, Rule, Shape,
    Size, Wiring,
};

/// Adds or removes a column or a row: on a machine a light or a button, and for numbered eggs an egg. The links that
/// still fit are kept. A new cell follows the rule of the board or, with none, flips only itself.
pub fn resize(old: &Puzzle, direction: Direction) -> Result<Puzzle, EditError> {
    let (across, up) = direction.offset();
    let grown =
        |size: Size| Size::new(size.width().saturating_add_signed(across), size.height().saturating_add_signed(up));
    let cells = old.wiring().cell_count().saturating_add_signed(across);
    let blank = match *old.layout() {
        Layout::Lights(size) => {
            let size = grown(size)?;
            let shape = if old.geometry().is_hex() { Shape::hexagon(size)? } else { with_holes_of(old, size)? };
            lights(old, shape)?
        }
        Layout::Eggs(size) => {
            let size = grown(size)?;
            rewired(old, Layout::Eggs(size), size.area(), size.area())?
        }
        Layout::Numbered => rewired(old, Layout::Numbered, cells, cells)?,
        Layout::Machine => {
            let buttons = old.wiring().button_count().saturating_add_signed(up).clamp(1, MAX_CELLS);
            rewired(old, Layout::Machine, cells, buttons)?
        }
        Layout::Dials(_) => return Err(EditError::Unsuitable("dials are not on a board")),
    };
    Ok(coloured_as(old, blank)?)
}

pub fn switch_hole(old: &Puzzle, cell: Cell) -> Result<Puzzle, EditError> {
    let shape = old.shape().filter(|shape| !shape.is_hex() && !old.layout().has_eggs());
    let shape = shape.filter(|shape| cell.index() < shape.size().area());
    let shape = shape.ok_or(EditError::Unsuitable("only a square grid takes holes or stones"))?;
    let mut holes = shape.holes().clone();
    holes.flip(cell);
    Ok(reshaped(old, Shape::rectangle(shape.size()).with_holes(&holes)?)?)
}

pub fn switch_stone(old: &Puzzle, cell: Cell) -> Result<Puzzle, EditError> {
    let mut stones = old.stones();
    if cell.index() >= stones.capacity() {
        return Err(EditError::Unsuitable("there is no cell here"));
    }
    stones.flip(cell);
    Ok(old.clone().with_stones(&stones)?)
}

/// The lights of `old` in another shape.
pub(super) fn reshaped(old: &Puzzle, shape: Shape) -> Result<Puzzle, PuzzleError> {
    coloured_as(old, lights(old, shape)?)
}

/// Makes a board lights with the next rule that fits it, and after the last of them eggs, if it can be.
pub fn next_rule(old: &Puzzle) -> Result<Puzzle, EditError> {
    let shape = old.shape().filter(|shape| !shape.is_hex());
    let shape = shape.ok_or(EditError::Unsuitable("only a square grid has a choice of rules"))?;
    let current = old.chosen_pattern().and_then(Pattern::rule);
    let next = Rule::VARIANTS.iter().position(|&rule| Some(rule) == current).map_or(0, |place| place + 1);
    let blank =
        match Rule::VARIANTS[next..].iter().map(|&rule| Pattern::from(rule)).find(|rule| rule.admit(&shape).is_ok()) {
            Some(rule) => {
                ensure_memory(rule.most_links(shape.size()))?;
                Puzzle::lights(shape, rule)?
            }
            None if shape.is_plain() && old.colours() == Colours::TWO => {
                let size = shape.size();
                Puzzle::new(Layout::Eggs(size), Rule::Cross.wiring(size)?, CellSet::empty(size.area()))?
            }
            None => Puzzle::lights(shape, Rule::Cross)?,
        };
    Ok(coloured_as(old, blank)?)
}

fn with_holes_of(old: &Puzzle, size: Size) -> Result<Shape, PuzzleError> {
    let is_hole = |&cell: &Cell| earlier(old, Some(size), cell).is_some_and(|was| old.is_hole(was));
    Shape::rectangle(size).with_holes(&CellSet::of(size.area(), size.cells().filter(is_hole)))
}

/// Dark lights of this shape, wired as `old` is.
fn lights(old: &Puzzle, shape: Shape) -> Result<Puzzle, PuzzleError> {
    if let Some((pattern, old_shape)) = old.chosen_pattern().zip(old.shape()) {
        return with_own_links(Puzzle::lights(shape, pattern)?, old, pattern, &old_shape);
    }
    let size = shape.size();
    let kept = rewired(old, Layout::Lights(size), size.area(), size.area())?;
    let is_cell = |cell: &Cell| !shape.holes().contains(*cell);
    let rule = |cell: Cell| kept.wiring().list_of(cell.button()).filter(move |to| is_cell(&cell) && is_cell(to));
    let wiring = Wiring::listed(size.area(), size.cells().map(rule), old.colours())?;
    Puzzle::wired_lights(shape, wiring)
}

/// `ruled` with the links that were added to the `pattern` of `old`, and without those that were taken from it.
fn with_own_links(ruled: Puzzle, old: &Puzzle, pattern: Pattern, old_shape: &Shape) -> Result<Puzzle, PuzzleError> {
    if pattern.describes(old_shape, old.wiring()) {
        return Ok(ruled);
    }
    let size = ruled.layout().size().ok_or(PuzzleError::Mismatch)?;
    let later = |cell: Cell| size.cell(old_shape.size().point(cell)).filter(|&cell| !ruled.is_hole(cell));
    let rule = |cell: Cell| {
        let mut cells = ruled.wiring().cells_of(cell.button()).to_vec();
        let Some(was) = earlier(old, Some(size), cell) else { return cells };
        if ruled.is_hole(cell) {
            return cells;
        }
        let by_rule = pattern.changes(old_shape, was);
        let is_linked = |to: &Cell| old.wiring().links(was.button(), *to);
        let removed: Vec<Cell> = by_rule.iter().copied().filter(|to| !is_linked(to)).filter_map(later).collect();
        cells.retain(|to| !removed.contains(to));
        for link in old.wiring().links_of(was.button()) {
            let added = link.amount - Amount::from(by_rule.binary_search(&link.cell).is_ok());
            cells.extend((0..added).filter_map(|_| later(link.cell)));
        }
        cells
    };
    let wiring = Wiring::listed(size.area(), size.cells().map(rule), old.colours())?;
    ruled.with_wiring(wiring)
}

/// A blank puzzle with those links of `old` that fit.
fn rewired(old: &Puzzle, layout: Layout, cells: usize, buttons: usize) -> Result<Puzzle, PuzzleError> {
    if cells > MAX_CELLS {
        return Err(PuzzleError::TooManyCells);
    }
    let later = |cell: Cell| match old.layout().size().zip(layout.size()) {
        Some((from, to)) => to.cell(from.point(cell)),
        None => Some(cell).filter(|cell| cell.index() < cells),
    };
    let has_own_cell = layout.is_board();
    let rule = |button: Cell| -> Vec<Cell> {
        match earlier(old, layout.size(), button).filter(|&was| old.geometry().has(was)) {
            Some(was) if !old.is_stone(was) => old.wiring().list_of(was.button()).filter_map(later).collect(),
            _ if has_own_cell => vec![button],
            _ => Vec::new(),
        }
    };
    let wiring = Wiring::listed(cells, (0..buttons).map(Cell::new).map(rule), old.colours())?;
    Puzzle::new(layout, wiring, CellSet::empty(cells))
}

/// The place of `old` where `cell` of a board of this size stands. Without a grid, places keep their numbers.
fn earlier(old: &Puzzle, size: Option<Size>, cell: Cell) -> Option<Cell> {
    match old.layout().size().zip(size) {
        Some((from, to)) => from.cell(to.point(cell)),
        None => Some(cell),
    }
}

/// `blank` with all that `old` has besides its cells and wiring.
fn coloured_as(old: &Puzzle, blank: Puzzle) -> Result<Puzzle, PuzzleError> {
    let size = blank.layout().size();
    let places: Vec<Option<Cell>> = blank.wiring().cells().map(|cell| earlier(old, size, cell)).collect();
    fn carried<T: Copy + Default>(places: &[Option<Cell>], values: &[T]) -> Vec<T> {
        places.iter().map(|place| place.and_then(|was| values.get(was.index())).copied().unwrap_or_default()).collect()
    }
    let goal = match old.goal() {
        Goal::Each(_) => Goal::picture(&carried(&places, &old.first_part().targets())),
        goal @ (Goal::All(_) | Goal::Same) => goal.clone(),
    };
    let puzzle = blank.with_colours(old.colours(), &carried(&places, &old.first_part().starts()))?.with_goal(goal)?;
    let mut puzzle = puzzle.with_mode(old.mode()).with_title(old.title().unwrap_or_default());
    if puzzle.layout().has_eggs() {
        let is_stone = |cell: &Cell| places[cell.index()].is_some_and(|was| old.is_stone(was));
        let stones = CellSet::of(places.len(), puzzle.wiring().cells().filter(is_stone));
        puzzle = puzzle.with_stones(&stones)?;
    }
    match old.counters() {
        Some(targets) => puzzle.with_counters(&carried(&places, targets)),
        None => Ok(puzzle),
    }
}
