//! The editor's changes. A puzzle is always valid, so each makes a new puzzle or says why it cannot.

use std::sync::Arc;

use strum::VariantArray;

use crate::puzzle::{Button, Cell, CellSet, Id, Layout, MAX_CELLS, Puzzle, PuzzleError, Rule, Size, Wiring};

type Edited = Result<Puzzle, PuzzleError>;

/// A dark board with the wiring of the classic toy.
pub fn blank_lights(size: Size) -> Edited {
    Puzzle::new(Layout::Lights(size), Rule::Cross.wiring(size)?, CellSet::empty(size.area()))
}

/// Flips the starting colour of `cell`.
pub fn paint(puzzle: &Puzzle, cell: Cell) -> Edited {
    let mut wrong = puzzle.wrong().clone();
    wrong.flip(cell);
    rebuild(puzzle, puzzle.layout(), Arc::clone(puzzle.wiring()), wrong)
}

/// Makes every cell right and every target 0.
pub fn clear(puzzle: &Puzzle) -> Edited {
    let cells = puzzle.wiring().cell_count();
    let cleared = rebuild(puzzle, puzzle.layout(), Arc::clone(puzzle.wiring()), CellSet::empty(cells))?;
    if puzzle.counters().is_some() { cleared.with_counters(vec![0; cells]) } else { Ok(cleared) }
}

/// Sets the target of a counter, giving the machine a part 2 if it has none.
pub fn set_target(puzzle: &Puzzle, counter: Cell, target: u64) -> Edited {
    let mut targets = puzzle.counters().map_or_else(|| vec![0; puzzle.wiring().cell_count()], <[u64]>::to_vec);
    targets[counter.index()] = target;
    puzzle.clone().with_counters(targets)
}

/// Links `button` to `cell`, or unlinks them.
pub fn relink(puzzle: &Puzzle, button: Button, cell: Cell) -> Edited {
    let wiring = puzzle.wiring();
    let mut changed = CellSet::of(wiring.cell_count(), wiring.cells_of(button).iter().copied());
    changed.flip(cell);
    let changed: Vec<Cell> = changed.iter().collect();
    let rules =
        wiring.buttons().map(|each| if each == button { &changed } else { wiring.cells_of(each) }.iter().copied());
    rebuild(puzzle, puzzle.layout(), Wiring::new(wiring.cell_count(), rules)?, puzzle.wrong().clone())
}

/// Makes a board lights with the next rule that fits it, and after the last of them eggs. Others stay as they are.
pub fn next_kind(puzzle: &Puzzle) -> Edited {
    let Some(size) = puzzle.layout().size() else { return Ok(puzzle.clone()) };
    let current = puzzle.rule();
    let next = Rule::VARIANTS.iter().position(|&rule| Some(rule) == current).map_or(0, |place| place + 1);
    let (passed, later) = Rule::VARIANTS.split_at(next);
    // On a small board two rules can come to the same, and going back to an earlier one would never reach the eggs.
    let is_new = |wiring: &Wiring| !passed.iter().any(|rule| rule.describes(size, wiring));
    match later.iter().filter_map(|rule| rule.wiring(size).ok()).find(is_new) {
        Some(wiring) => rebuild(puzzle, Layout::Lights(size), wiring, puzzle.wrong().clone()),
        None => rebuild(puzzle, Layout::Eggs(size), Rule::Cross.wiring(size)?, puzzle.wrong().clone()),
    }
}

/// Adds or removes columns and rows: on a machine lights and buttons, and for numbered eggs just eggs. Lights wired by
/// a rule stay so; otherwise the links that still fit are kept, and a new cell toggles only itself.
pub fn resize(puzzle: &Puzzle, (across, up): (isize, isize)) -> Edited {
    let old = puzzle.wiring();
    let (lights, buttons) =
        (old.cell_count().saturating_add_signed(across), old.button_count().saturating_add_signed(up));
    let grown =
        |size: Size| Size::new(size.width().saturating_add_signed(across), size.height().saturating_add_signed(up));
    let (layout, cells, buttons) = match puzzle.layout() {
        Layout::Eggs(size) => grown(size).map(|size| (Layout::Eggs(size), size.area(), size.area()))?,
        Layout::Lights(size) => grown(size).map(|size| (Layout::Lights(size), size.area(), size.area()))?,
        Layout::Numbered => (Layout::Numbered, lights, lights),
        Layout::Machine => (Layout::Machine, lights, buttons.clamp(1, MAX_CELLS)),
    };
    // The cell of `to` that stands where `cell` of `from` does.
    let moved = |cell: Cell, from: Layout, to: Layout, count: usize| match from.size().zip(to.size()) {
        Some((from, to)) => to.cell(from.point(cell)),
        None => Some(cell).filter(|cell| cell.index() < count),
    };
    let forwards = |cell: Cell| moved(cell, puzzle.layout(), layout, cells);
    let rule = |button: Cell| match moved(button, layout, puzzle.layout(), old.button_count()) {
        Some(was) => old.cells_of(was.button()).iter().copied().filter_map(forwards).collect(),
        None if layout == Layout::Machine => Vec::new(),
        None => vec![button],
    };
    let wiring = match puzzle.rule().zip(layout.size()) {
        Some((rule, size)) => rule.wiring(size)?,
        None => Wiring::new(cells, (0..buttons).map(Cell::new).map(rule))?,
    };
    rebuild(puzzle, layout, wiring, CellSet::of(cells, puzzle.wrong().iter().filter_map(forwards)))
}

/// A puzzle of new parts, with the title and counters of `old`.
fn rebuild(old: &Puzzle, layout: Layout, wiring: impl Into<Arc<Wiring>>, wrong: CellSet) -> Edited {
    let cells = wrong.capacity();
    let puzzle = Puzzle::new(layout, wiring, wrong)?.with_title(old.title().unwrap_or_default());
    match old.counters() {
        Some(targets) => {
            puzzle.with_counters(targets.iter().copied().chain(std::iter::repeat(0)).take(cells).collect())
        }
        None => Ok(puzzle),
    }
}
