//! What is drawn between the cells: the wires and ties of knots, and rays from the touch on an unpainted board.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::Placement;
use crate::puzzle::{Cell, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::scene::{Emphasis, Scene, Tie, Wire};
use crate::tui::theme::{Look, Theme};

/// An arrow from each undecided button to each neighbour that it flips.
pub fn draw_wires(canvas: &mut Canvas<'_>, tiles: Rect, placement: &Placement, scene: &Scene<'_>) {
    let theme = canvas.theme;
    let cells: Vec<Cell> = placement.places(scene, tiles).map(|(cell, _)| cell).collect();
    for wire in cells.iter().flat_map(|&cell| scene.wires(cell)) {
        draw_wire(canvas, tiles, placement, &wire);
    }
    // Two diagonals that cross have room for only one sign.
    let mut taken = HashSet::new();
    for tie in cells.iter().filter_map(|&cell| scene.tie(cell)) {
        if let Some(spot) = between(placement, &tie).filter(|&spot| taken.insert(spot)) {
            canvas.put(tiles, spot, if tie.must_differ { '≠' } else { '=' }, theme.text.strong);
            draw_slant(canvas, tiles, placement, &tie, spot);
        }
    }
}

/// A sign among four cells could be for either diagonal, so strokes lead from it to the two that are tied.
fn draw_slant(canvas: &mut Canvas<'_>, tiles: Rect, placement: &Placement, tie: &Tie, (column, row): (usize, usize)) {
    let look = canvas.theme.text.strong;
    let [Some(one), Some(other)] = tie.ends.map(|end| middle(placement, end)) else { return };
    if one.0 == other.0 || one.1 == other.1 {
        return;
    }
    let stroke = if (one.0 < other.0) == (one.1 < other.1) { '\\' } else { '/' };
    let towards = |from: usize, to: usize| if to < from { from - 1 } else { from + 1 };
    for end in [one, other] {
        canvas.put_behind(tiles, (towards(column, end.0), towards(row, end.1)), stroke, look);
    }
}

fn look(theme: &Theme, emphasis: Emphasis) -> Look {
    match emphasis {
        Emphasis::Faded => theme.roles.faded,
        Emphasis::Plain => theme.roles.note,
        Emphasis::Notable => theme.roles.notable,
        Emphasis::Touch => theme.text.touch,
    }
}

fn draw_wire(canvas: &mut Canvas<'_>, tiles: Rect, placement: &Placement, wire: &Wire) {
    let theme = canvas.theme;
    let (Some((left, top)), Some(shaft)) = (placement.corner(wire.ends[0]), wire.forth.max(wire.back)) else { return };
    let tile = placement.spacing.tile;
    if wire.direction == Direction::Right {
        for (offset, head, link) in [(0, '◀', wire.back), (1, '─', None), (2, '▶', wire.forth)] {
            let (character, emphasis) = link.map_or(('─', shaft), |emphasis| (head, emphasis));
            canvas.put(tiles, (left + tile.columns + offset, top + tile.rows / 2), character, look(theme, emphasis));
        }
        return;
    }
    let middle = left + tile.columns / 2;
    let beside_the_other = usize::from(wire.forth.is_some());
    for (column, head, link) in [(middle, '▼', wire.forth), (middle - beside_the_other, '▲', wire.back)] {
        if let Some(emphasis) = link {
            canvas.put(tiles, (column, top + tile.rows), head, look(theme, emphasis));
        }
    }
}

/// The column and row of the middle of a cell, if it is in view.
fn middle(placement: &Placement, cell: Cell) -> Option<(usize, usize)> {
    let (left, top) = placement.corner(cell)?;
    let tile = placement.spacing.tile;
    Some((left + tile.columns / 2, top + tile.rows / 2))
}

/// The place in the gaps half way between the tied buttons.
fn between(placement: &Placement, tie: &Tie) -> Option<(usize, usize)> {
    let one = middle(placement, tie.ends[0])?;
    let other = middle(placement, tie.ends[1])?;
    let gap_row = one.1.min(other.1) + placement.spacing.tile.rows.div_ceil(2);
    let column = if one.0 == other.0 { one.0 + 1 } else { (one.0 + other.0) / 2 };
    let row = if one.1 == other.1 { one.1 } else { gap_row };
    Some((column, row))
}

/// Dotted lines from the touch to the far cells that it flips, wherever they pass between the cells.
pub fn draw_rays(canvas: &mut Canvas<'_>, tiles: Rect, placement: &Placement, scene: &Scene<'_>) {
    let look = canvas.theme.text.touch;
    // Squared. A neighbour needs no line, and the dots of a long one would not be seen as a line.
    const DISTANCES: RangeInclusive<usize> = 3..=32;
    for [touch, target] in scene.arrows() {
        if !DISTANCES.contains(&placement.geometry.distance_squared(touch, target)) {
            continue;
        }
        let Some((from, to)) = middle(placement, touch).zip(middle(placement, target)) else { continue };
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
        let along = |from: usize, to: usize, step: usize| (from * (steps - step) + to * step + steps / 2) / steps;
        for step in 1..steps {
            canvas.put_behind(tiles, (along(from.0, to.0, step), along(from.1, to.1, step)), '·', look);
        }
    }
}
