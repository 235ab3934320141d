//! What is drawn between the cells: the wires and ties of knots, and rays from the cursor on an unpainted board.

use ratatui::layout::Rect;

use super::floor::Floor;
use super::tiles;
use crate::puzzle::{Button, Cell, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::theme::Look;
use crate::tui::widgets::scene::{Highlight, Scene};

/// More rays than this would hide the board.
const MOST_RAYS: usize = 9;

/// The last two undecided buttons that flip a cell, which must be decided alike or differently.
pub struct Tie {
    buttons: [Button; 2],
    pub sign: char,
}

pub fn tie(scene: &Scene<'_>, cell: Cell) -> Option<Tie> {
    let mut sources = scene.position.sources(scene.puzzle, cell).filter(|_| scene.wants_wires());
    let buttons = [sources.next()?, sources.next()?];
    let sign = if scene.position.unmet().contains(cell) { '≠' } else { '=' };
    sources.next().is_none().then_some(Tie { buttons, sign })
}

/// The place in the gaps half way between the tied buttons, if they are side by side or corner to corner.
pub fn between(floor: &Floor, tie: &Tie) -> Option<(usize, usize)> {
    let [first, second] = tie.buttons.map(Button::cell);
    let one = floor.hub(first)?;
    let other = floor.hub(second)?;
    let gap_row = one.1.min(other.1) - floor.silhouette.middle().1 + floor.tile().1;
    match floor.geometry.distance_squared(first, second) {
        1 if one.1 == other.1 => Some(((one.0 + other.0) / 2, one.1)),
        1 => Some((one.0 + 1, gap_row)),
        2 => Some(((one.0 + other.0) / 2, gap_row)),
        _ => None,
    }
}

/// An arrow from each undecided button to each neighbour that it flips.
pub fn draw_all(canvas: &mut Canvas<'_>, tiles: Rect, floor: &Floor, scene: &Scene<'_>) {
    if scene.position.is_solved() {
        return;
    }
    let is_live = |from: Cell, to: Cell| {
        !scene.position.decided().contains(from.button()) && scene.puzzle.wiring().links(from.button(), to)
    };
    for cell in floor.places() {
        for direction in [Direction::Right, Direction::Down] {
            let Some(next) = floor.geometry.beside(cell, direction) else { continue };
            let wire = Wire { forth: is_live(cell, next), back: is_live(next, cell) };
            if let Some(corner) = floor.corner(cell).filter(|_| wire.forth || wire.back) {
                let look = wire.look(canvas, scene, cell, next);
                wire.draw(canvas, tiles, floor, corner, direction, look);
            }
        }
    }
    for tie in floor.places().filter(|_| scene.shows_counts).filter_map(|cell| tie(scene, cell)) {
        if let Some(spot) = between(floor, &tie) {
            canvas.put(tiles, spot, tie.sign, canvas.theme.wires.tie);
        }
    }
}

/// The links between a cell and the next to the right or below.
struct Wire {
    forth: bool,
    back: bool,
}

impl Wire {
    /// While cells are ringed, only the wires that run into the ring from a button that matters stand out.
    fn look(&self, canvas: &Canvas<'_>, scene: &Scene<'_>, cell: Cell, next: Cell) -> Look {
        let theme = canvas.theme;
        let ends = [(self.forth, cell, next), (self.back, next, cell)];
        let mut into_ring =
            ends.into_iter().filter(|&(is_live, _, to)| is_live && scene.on_cell(to).has(Highlight::Ringed));
        if into_ring.clone().any(|(_, from, _)| scene.on_cell(from).has(Highlight::Lit)) {
            theme.text.good
        } else if into_ring.any(|(_, from, _)| scene.on_cell(from).has(Highlight::Struck)) {
            theme.text.rule
        } else if self.forth && self.back {
            theme.wires.both_ways
        } else {
            theme.wires.one_way
        }
    }

    fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        tiles: Rect,
        floor: &Floor,
        corner: (usize, usize),
        direction: Direction,
        look: Look,
    ) {
        let (left, top) = corner;
        let (width, height) = floor.tile();
        let (middle, waist) = floor.silhouette.middle();
        if direction == Direction::Right {
            let heads = [if self.back { '◀' } else { '━' }, '━', if self.forth { '▶' } else { '━' }];
            for (offset, character) in heads.into_iter().enumerate() {
                canvas.put(tiles, (left + width + offset, top + waist), character, look);
            }
            return;
        }
        let spot = (left + 1 + middle, top + height);
        canvas.put(tiles, spot, if self.forth { '▼' } else { '▲' }, look);
        if self.forth && self.back {
            canvas.put(tiles, (spot.0 - 1, spot.1), '▲', look);
        }
    }
}

/// Dotted lines from an unpainted button to the cells that it flips, wherever they pass between the cells.
pub fn draw_rays(canvas: &mut Canvas<'_>, tiles: Rect, floor: &Floor, scene: &Scene<'_>, button: Button) {
    let targets = scene.puzzle.wiring().cells_of(button);
    let is_painted = tiles::arms(scene.puzzle, &floor.geometry, button.cell()).is_some();
    let Some(from) = floor.hub(button.cell()) else { return };
    if is_painted || floor.silhouette.height < 3 || targets.len() > MOST_RAYS {
        return;
    }
    let look = canvas.theme.highlights.reach.lettering();
    let is_far = |&&cell: &&Cell| floor.geometry.distance_squared(button.cell(), cell) > 1;
    for to in targets.iter().filter(is_far).filter_map(|&cell| floor.hub(cell)) {
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
        let along = |from: usize, to: usize, step: usize| (from * (steps - step) + to * step + steps / 2) / steps;
        for step in 1..steps {
            let spot = (along(from.0, to.0, step), along(from.1, to.1, step));
            canvas.put_behind(tiles, spot, '•', look);
        }
    }
}
