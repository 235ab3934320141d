//! The fields of a puzzle in a code, in the order in which `docs/internals/share-codes.md` lists them.

use super::bits::{Reader, Writer};
use super::{dials, links};
use crate::formats::links::nearest_rule;
use crate::puzzle::{
    Button, Cell, CellSet, Colours, Goal, Id, Layout, MAX_CELLS, Mode, Pattern, Puzzle, Shape, Size, Value, Wiring,
};

/// The number of the layout of dials, whose other fields are their own.
const DIALS: u64 = 4;

/// The first version that can hold `puzzle`.
pub fn version(puzzle: &Puzzle) -> usize {
    let wiring = puzzle.wiring();
    let is_newer = match puzzle.layout() {
        Layout::Dials(_) => true,
        Layout::Numbered => !wiring.is_plain() || wiring.buttons().any(|egg| !wiring.links(egg, egg.cell())),
        Layout::Eggs(_) | Layout::Lights(_) | Layout::Machine => !wiring.is_plain(),
    };
    if is_newer { 2 } else { 1 }
}

pub fn write(puzzle: &Puzzle) -> Vec<u8> {
    let mut bits = Writer::default();
    bits.number(match puzzle.layout() {
        Layout::Eggs(_) => 0,
        Layout::Lights(_) => 1,
        Layout::Numbered => 2,
        Layout::Machine => 3,
        Layout::Dials(_) => DIALS,
    });
    match puzzle.layout().dials() {
        Some(names) => dials::write(&mut bits, puzzle, names),
        None => write_cells_and_links(&mut bits, puzzle),
    }
    bits.text(puzzle.title().unwrap_or_default());
    bits.into_bytes()
}

pub fn read(version: usize, bytes: &[u8]) -> Option<Puzzle> {
    let bits = &mut Reader::new(bytes);
    let puzzle = match bits.number()? {
        DIALS => dials::read(bits)?,
        kind => read_cells_and_links(bits, version, kind)?,
    };
    let title = bits.text()?;
    bits.is_finished().then(|| puzzle.with_title(&title))
}

fn write_cells_and_links(bits: &mut Writer, puzzle: &Puzzle) {
    write_size(bits, puzzle);
    bits.count(usize::from(puzzle.colours().count() - 2));
    write_board(bits, puzzle.colours(), &puzzle.first_part().starts());
    write_goal(bits, puzzle);
    write_mode(bits, puzzle);
    write_wiring(bits, puzzle);
    bits.fixed(puzzle.counters().is_some().into(), 1);
    for &target in puzzle.counters().unwrap_or_default() {
        bits.number(target);
    }
    if version(puzzle) > 1 {
        write_amounts(bits, puzzle.wiring());
    }
}

fn read_cells_and_links(bits: &mut Reader<'_>, version: usize, kind: u64) -> Option<Puzzle> {
    let (layout, cells) = read_layout(bits, kind)?;
    let colours = Colours::new(bits.count(8)? as u8 + 2).ok()?;
    // The board comes before the wiring, so that a short code cannot ask for a large one.
    let start = read_board(bits, colours, cells)?;
    let goal = read_goal(bits, colours, cells)?;
    let (mode, stones) = read_mode(bits, cells)?;
    let mut puzzle = read_wiring(bits, &layout, cells)?.with_colours(colours, &start).ok()?.with_goal(goal).ok()?;
    puzzle = puzzle.with_mode(mode).with_stones(&stones).ok()?;
    if bits.fixed(1)? == 1 {
        let targets: Vec<Value> = (0..cells).map(|_| bits.number()).collect::<Option<_>>()?;
        puzzle = puzzle.with_counters(&targets).ok()?;
    }
    if version > 1 { read_amounts(bits, puzzle) } else { Some(puzzle) }
}

fn write_amounts(bits: &mut Writer, wiring: &Wiring) {
    for link in wiring.buttons().flat_map(|button| wiring.links_of(button)) {
        bits.number(u64::from(link.amount.unsigned_abs() - 1));
    }
}

fn read_amounts(bits: &mut Reader<'_>, puzzle: Puzzle) -> Option<Puzzle> {
    let (wiring, colours) = (puzzle.wiring(), puzzle.colours());
    let mut lists = Vec::new();
    for button in wiring.buttons() {
        let mut list = Vec::new();
        for &cell in wiring.cells_of(button) {
            list.extend(std::iter::repeat_n(cell, bits.count(usize::from(colours.count() - 2))? + 1));
        }
        lists.push(list);
    }
    let wiring = Wiring::listed(wiring.cell_count(), lists, colours).ok()?;
    puzzle.with_wiring(wiring).ok()
}

fn write_size(bits: &mut Writer, puzzle: &Puzzle) {
    match puzzle.layout().size() {
        Some(size) => {
            bits.count(size.width());
            bits.count(size.height());
        }
        None => bits.count(puzzle.wiring().cell_count()),
    }
}

/// With the number of cells.
fn read_layout(bits: &mut Reader<'_>, kind: u64) -> Option<(Layout, usize)> {
    let width = bits.count(MAX_CELLS)?;
    let height = if kind < 2 { bits.count(MAX_CELLS)? } else { 1 };
    let size = Size::new(width, height).ok()?;
    let layout = match kind {
        0 => Layout::Eggs(size),
        1 => Layout::Lights(size),
        2 => Layout::Numbered,
        3 => Layout::Machine,
        _ => return None,
    };
    Some((layout, size.area()))
}

fn bits_for(colours: Colours) -> u32 {
    (colours.count() - 1).ilog2() + 1
}

fn write_board(bits: &mut Writer, colours: Colours, board: &[Value]) {
    for &colour in board {
        bits.fixed(colour, bits_for(colours));
    }
}

fn read_board(bits: &mut Reader<'_>, colours: Colours, cells: usize) -> Option<Vec<Value>> {
    (0..cells).map(|_| bits.fixed(bits_for(colours))).collect()
}

fn write_goal(bits: &mut Writer, puzzle: &Puzzle) {
    match puzzle.goal() {
        &Goal::All(colour) => {
            bits.number(0);
            bits.number(colour);
        }
        Goal::Same => bits.number(1),
        Goal::Each(_) => {
            bits.number(2);
            write_board(bits, puzzle.colours(), &puzzle.first_part().targets());
        }
    }
}

fn read_goal(bits: &mut Reader<'_>, colours: Colours, cells: usize) -> Option<Goal> {
    match bits.number()? {
        0 => Some(Goal::All(bits.number()?)),
        1 => Some(Goal::Same),
        2 => Some(Goal::picture(&read_board(bits, colours, cells)?)),
        _ => None,
    }
}

fn write_mode(bits: &mut Writer, puzzle: &Puzzle) {
    match puzzle.mode() {
        Mode::Plain => bits.number(0),
        Mode::Hunt if puzzle.has_stones() => {
            bits.number(3);
            write_cells(bits, puzzle.stones().iter());
        }
        Mode::Hunt => bits.number(1),
        Mode::Knots => bits.number(2),
    }
}

/// With the stones.
fn read_mode(bits: &mut Reader<'_>, cells: usize) -> Option<(Mode, CellSet)> {
    let mode = match bits.number()? {
        0 => Mode::Plain,
        1 => Mode::Hunt,
        2 => Mode::Knots,
        3 => return Some((Mode::Hunt, read_cells(bits, cells)?)),
        _ => return None,
    };
    Some((mode, CellSet::empty(cells)))
}

fn write_wiring(bits: &mut Writer, puzzle: &Puzzle) {
    let layout = puzzle.layout();
    let wiring = puzzle.wiring();
    match layout {
        Layout::Eggs(_) | Layout::Numbered => {
            // A stone is read as an egg with no other links, and only then turned to stone.
            let base = |egg: Button| if puzzle.is_stone(egg.cell()) { Vec::new() } else { own_cell(egg) };
            links::write(bits, layout, wiring, base);
        }
        &Layout::Lights(size) => {
            let shape = puzzle.shape().unwrap_or_else(|| Shape::rectangle(size));
            let pattern = puzzle.pattern().unwrap_or_else(|| nearest_rule(puzzle, &shape));
            write_shape(bits, &shape);
            bits.text(&pattern.to_string());
            links::write(bits, layout, wiring, |button| pattern.changes(&shape, button.cell()));
        }
        // They have fields of their own.
        Layout::Dials(_) => {}
        Layout::Machine => {
            bits.count(wiring.button_count());
            links::write(bits, layout, wiring, |_| Vec::new());
        }
    }
}

/// The puzzle with no colours yet.
fn read_wiring(bits: &mut Reader<'_>, layout: &Layout, cells: usize) -> Option<Puzzle> {
    let blank = |wiring: Wiring| Puzzle::new(layout.clone(), wiring, CellSet::empty(cells)).ok();
    match layout {
        Layout::Eggs(_) | Layout::Numbered => blank(links::read(bits, layout, cells, cells, own_cell)?),
        &Layout::Lights(size) => {
            let shape = read_shape(bits, size)?;
            let pattern: Pattern = bits.text()?.parse().ok()?;
            pattern.admit(&shape).ok()?;
            let wiring = links::read(bits, layout, cells, cells, |button| pattern.changes(&shape, button.cell()))?;
            Puzzle::wired_lights(shape, wiring).ok()
        }
        Layout::Dials(_) => None,
        Layout::Machine => {
            let buttons = bits.count(MAX_CELLS)?;
            blank(links::read(bits, layout, cells, buttons, |_| Vec::new())?)
        }
    }
}

fn own_cell(egg: Button) -> Vec<Cell> {
    vec![egg.cell()]
}

fn write_shape(bits: &mut Writer, shape: &Shape) {
    bits.fixed(shape.is_hex().into(), 1);
    if shape.is_hex() {
        for row in 0..shape.size().height() {
            bits.count(shape.indent(row));
        }
    }
    write_cells(bits, shape.holes().iter());
}

fn read_shape(bits: &mut Reader<'_>, size: Size) -> Option<Shape> {
    let mut shape = Shape::rectangle(size);
    if bits.fixed(1)? == 1 {
        let lengths = (0..size.height()).map(|_| Some(size.width() - bits.count(size.width())?));
        shape = Shape::honeycomb(lengths.collect::<Option<_>>()?).ok()?;
    }
    shape.with_holes(&read_cells(bits, size.area())?).ok()
}

fn write_cells(bits: &mut Writer, cells: impl Iterator<Item = Cell>) {
    let numbers: Vec<u64> = cells.map(|cell| cell.index() as u64).collect();
    bits.set(numbers.into_iter());
}

fn read_cells(bits: &mut Reader<'_>, cells: usize) -> Option<CellSet> {
    let mut set = CellSet::empty(cells);
    bits.set(cells as u64, |cell| set.insert(Cell::new(cell as usize)))?;
    Some(set)
}
