//! What each cell of a board looks like in a scene.

use ratatui::layout::Rect;

use super::floor::Floor;
use super::wires;
use crate::genre::{Aid, Widget};
use crate::puzzle::{Cell, Direction, Geometry, Mode, Puzzle};
use crate::tui::animation::Hatching;
use crate::tui::canvas::{Canvas, centred};
use crate::tui::theme::{Look, Paint, Theme};
use crate::tui::widgets::scene::{Highlight, Highlights, Scene};
use crate::tui::widgets::tile::{Arms, Face, Tile};

/// Not a tick, which players read as "correct".
const TOUCHED: char = '◆';
const LEFT: char = '×';

pub fn tile(scene: &Scene<'_>, theme: &Theme, floor: &Floor, cell: Cell) -> Tile {
    let still = || (scene.position.value(cell), false);
    let (colour, is_edge_on) = scene.animation.map_or_else(still, |animation| animation.face(cell));
    let paint = paint(scene.genre.widget, theme, colour);
    let is_filled = match scene.genre.widget {
        Widget::Dials => theme.has_colours() || scene.position.unmet().contains(cell),
        Widget::Eggs | Widget::Lights | Widget::Lamps | Widget::Gauges => colour > 0,
    };
    let mut tile = Tile::new(is_filled, paint, scene.on_cell(cell));
    tile.is_edge_on = is_edge_on;
    tile.is_pending = scene.pending(cell.button()).is_some();
    match scene.genre.widget {
        Widget::Dials => write_dial(&mut tile, scene, theme, cell, colour),
        Widget::Eggs | Widget::Lights | Widget::Lamps | Widget::Gauges => {
            write_toggle(&mut tile, scene, theme, floor, cell)
        }
    }
    if scene.is_won {
        celebrate(&mut tile, scene, theme, cell);
    }
    tile
}

/// The paint of a cell that shows `colour`.
pub fn paint(widget: Widget, theme: &Theme, colour: u64) -> Paint {
    let paints = &theme.paints;
    match (widget, colour) {
        (Widget::Eggs, 0) => paints.white,
        (Widget::Eggs, _) => paints.red,
        (Widget::Lights | Widget::Lamps | Widget::Gauges, 0) => paints.unlit,
        (Widget::Lights | Widget::Lamps | Widget::Gauges, _) => paints.lit,
        (Widget::Dials, _) => paints.dyes[colour as usize % paints.dyes.len()],
    }
}

/// A dial shows its number, and beside it the touches that it has had or is to have.
fn write_dial(tile: &mut Tile, scene: &Scene<'_>, theme: &Theme, cell: Cell, colour: u64) {
    let button = cell.button();
    tile.face = Face::Sign(digit(colour));
    let made = scene.position.presses()[button];
    if tile.highlights.has(Highlight::Struck) {
        tile.corner = Some((Highlight::Struck.signs()[0], theme.highlights.struck));
        return;
    }
    tile.corner = match scene.pending(button) {
        Some(pending) => Some((digit(pending), theme.text.advice)),
        None if made > 0 => Some((digit(made), theme.text.good)),
        None => scene.position.is_left(button).then_some((LEFT, theme.text.faint)),
    };
}

fn write_toggle(tile: &mut Tile, scene: &Scene<'_>, theme: &Theme, floor: &Floor, cell: Cell) {
    let Scene { puzzle, position, genre, .. } = *scene;
    let button = cell.button();
    let is_decided = position.decided().contains(button);
    let decision = is_decided.then_some(if position.is_pressed(button) { TOUCHED } else { LEFT });
    let arms = arms(puzzle, &floor.geometry, cell).filter(|&arms| is_news(arms, scene, floor, cell));
    // Where eggs are not decided one by one, a touched egg may well be touched again, so it keeps its arms.
    let keeps_arms = arms.is_some() && !genre.has(Aid::Leave);
    let is_decision_beside = is_decided && (keeps_arms || floor.silhouette.height == 1);
    tile.face = match (decision, arms) {
        _ if tile.highlights.has(Highlight::Struck) && !keeps_arms => Face::Struck,
        (Some(decision), _) if !is_decision_beside => Face::Sign(decision),
        (_, Some(arms)) => Face::Arms(arms),
        (_, None) => Face::Blank,
    };
    if is_decision_beside {
        tile.corner = decision.map(|decision| (decision, theme.text.good));
    } else if scene.shows_counts {
        tile.corner = count(scene, theme, floor, cell);
    }
    let is_finished = is_decided && position.sources(puzzle, cell).next().is_none() && !position.unmet().contains(cell);
    let is_ringed = tile.highlights.has(Highlight::Ringed);
    if (is_finished && genre.has(Aid::Counts) && !position.is_solved()) || (tile.face == Face::Struck && !is_ringed) {
        tile.paint = tile.paint.faded();
    }
}

/// The arms of a cell whose touch flips itself and none but some of its four neighbours.
pub fn arms(puzzle: &Puzzle, geometry: &Geometry, cell: Cell) -> Option<Arms> {
    let wiring = puzzle.wiring();
    let button = cell.button();
    let is_linked =
        |&direction: &Direction| geometry.beside(cell, direction).is_some_and(|next| wiring.links(button, next));
    let arms = Arms::towards(Direction::ALL.into_iter().filter(is_linked));
    let is_whole_rule = wiring.links(button, cell) && wiring.cells_of(button).len() == 1 + arms.count();
    (is_whole_rule && puzzle.layout().size().is_some() && !geometry.is_hex()).then_some(arms)
}

/// A light is expected to flip all its neighbours, so only other arms are worth painting on it. A dot of one character
/// has them only where the game depends on them.
fn is_news(arms: Arms, scene: &Scene<'_>, floor: &Floor, cell: Cell) -> bool {
    let neighbours = Direction::ALL.into_iter().filter_map(|direction| floor.geometry.beside(cell, direction));
    let is_legible = floor.silhouette.height > 1 || scene.puzzle.mode() != Mode::Plain;
    is_legible && (scene.genre.widget == Widget::Eggs || (1..neighbours.count()).contains(&arms.count()))
}

/// How many undecided buttons flip a cell, or their tie if the wires cannot show it.
fn count(scene: &Scene<'_>, theme: &Theme, floor: &Floor, cell: Cell) -> Option<(char, Look)> {
    let tie = wires::tie(scene, cell).filter(|tie| !floor.has_wires || wires::between(floor, tie).is_none());
    if let Some(tie) = tie {
        return Some((tie.sign, theme.wires.tie));
    }
    match scene.position.sources(scene.puzzle, cell).take(10).count() {
        0 => None,
        // A count of 1 is what the player is looking for, so it stands out.
        1 => Some(('1', theme.text.selected)),
        count => Some((digit(count as u64), theme.wires.count)),
    }
}

/// The glow passes over every cell, and leaves the stage's picture or else a chick in each touched egg.
fn celebrate(tile: &mut Tile, scene: &Scene<'_>, theme: &Theme, cell: Cell) {
    let hatching = scene.animation.map_or(Hatching::Done, |animation| animation.hatching(cell));
    if hatching == Hatching::NotYet {
        return;
    }
    tile.corner = None;
    let is_eggs = scene.genre.widget == Widget::Eggs;
    if is_eggs || scene.picture.is_some() {
        tile.face = Face::Sign(' ');
    }
    let dye = scene.picture.map(|picture| picture.dye(scene.puzzle.geometry().size().point(cell)));
    let new_paint = match dye {
        _ if hatching == Hatching::Glowing => theme.paints.glow,
        Some(Some(dye)) => theme.paints.dyes[dye],
        None if is_eggs && scene.position.is_pressed(cell.button()) => {
            tile.face = Face::Chick;
            theme.paints.chick
        }
        Some(None) | None => return,
    };
    tile.paint = new_paint;
    tile.is_filled = true;
}

pub fn draw_hole(canvas: &mut Canvas<'_>, area: Rect, highlights: Highlights) {
    let theme = canvas.theme;
    let middle = centred(area, 3, 1);
    if highlights.has(Highlight::Cursor) {
        canvas.write(middle, "[·]", theme.highlights.cursor);
        canvas.place_caret(middle);
    } else {
        canvas.write(middle, " · ", theme.text.rule);
    }
}

fn digit(number: u64) -> char {
    u32::try_from(number).ok().and_then(|number| char::from_digit(number, 10)).unwrap_or('+')
}
