//! The painter for terminals that show images: a board as a picture of [`Item`]s.

use ratatui::layout::Rect;

use super::placement::{Placement, Spacing};
use crate::puzzle::Cell;
use crate::tui::canvas::{Canvas, Extent};
use crate::tui::pixels::{self, Bow, Item, Offset, Outline, Palette, PixelSize, Subject};
use crate::tui::scene::{Detail, Purpose, Scene};

/// The least and the greatest height of a cell, in pixels. Characters serve as well as anything smaller.
const SMALLEST: u32 = 26;
const LARGEST: u32 = 240;
/// The least beside a table, where no arms have to be made out.
const TINIEST: u32 = 16;
const MOST_ROWS: usize = 6;
/// The share of its tile's height that a cell has where wires run between them.
const SHARE_AMONG_WIRES: f32 = 0.68;

pub struct PixelPainter {
    palette: &'static Palette,
    character: PixelSize,
    outline: Outline,
    has_wires: bool,
}

impl PixelPainter {
    /// The largest cells with which the whole board fits, unless those would be too small.
    pub fn fit(canvas: &Canvas<'_>, scene: &Scene<'_>, outline: Outline, room: Extent) -> Option<(Self, Placement)> {
        let (palette, character) = canvas.pixels()?;
        let mut painter = Self { palette, character, outline, has_wires: false };
        let height = |rows: usize| character.height * rows as u32;
        let (fewest_rows, smallest) = if scene.purpose == Purpose::Aside { (1, TINIEST) } else { (2, SMALLEST) };
        let suits = |&rows: &usize| height(rows) >= smallest && (rows <= 2 || height(rows) <= LARGEST);
        let rows = (fewest_rows..=MOST_ROWS).rev().filter(suits);
        let mut spacings = rows.flat_map(|rows| painter.spacings(rows, scene));
        let placement = spacings.find_map(|spacing| Placement::whole(scene, room, spacing))?;
        let wired_height = height(placement.spacing.tile.rows) as f32 * SHARE_AMONG_WIRES;
        painter.has_wires = scene.wants_wires() && wired_height >= (SMALLEST + 6) as f32;
        Some((painter, placement))
    }

    /// The tiles of so many rows that suit the outline, the best first.
    fn spacings(&self, rows: usize, scene: &Scene<'_>) -> impl Iterator<Item = Spacing> + use<> {
        let square = (self.character.height * rows as u32) as f32 / self.character.width as f32;
        let columns = |proportion: f32| ((square * proportion).round() as usize).max(2);
        let (widths, border) = match self.outline {
            Outline::Egg if scene.wants_wires() => ([columns(1.15) | 1, columns(1.0)], 0),
            // An odd width has a middle column for its label.
            Outline::Egg => ([columns(1.0) | 1, columns(0.9)], 0),
            Outline::Square | Outline::Disc => ([columns(1.0); 2], 0),
            // Rows lie half a cell apart, and the points of the outer ones need room.
            Outline::Hexagon => ([2 * columns(1.0 / 3f32.sqrt()); 2], 1),
        };
        widths.into_iter().map(move |width| Spacing { tile: Extent::new(width, rows), gap: Extent::new(0, 0), border })
    }

    /// The room that one cell has. A hexagon reaches into the rows above and below.
    fn cell_size(&self, tile: PixelSize) -> PixelSize {
        let scaled = |share: f32| (tile.height as f32 * share / 2.0) as u32 * 2;
        match self.outline {
            Outline::Hexagon => PixelSize { height: scaled(4.0 / 3.0), ..tile },
            _ if self.has_wires => {
                PixelSize { width: scaled(SHARE_AMONG_WIRES * 1.12), height: scaled(SHARE_AMONG_WIRES) }
            }
            _ => tile,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, tiles: Rect, placement: &Placement, scene: &Scene<'_>) {
        let border = placement.spacing.border as u16;
        let area = Rect { y: tiles.y.saturating_sub(border), height: tiles.height + 2 * border, ..tiles };
        let places: Vec<Cell> = placement.places(scene, tiles).map(|(place, _)| place).collect();
        let items = self.items(&places, placement, scene);
        canvas.show(pixels::cut(&items, self.palette, area, placement.pitch(), self.character));
    }

    /// Writes a row's number in the middle of `area`, where no line of text would be.
    pub fn draw_row_number(&self, canvas: &mut Canvas<'_>, area: Rect, number: usize, is_current: bool) {
        let size = self.character.times(Extent::of(area));
        let at = Offset { x: size.width as i32 / 2, y: size.height as i32 / 2 };
        let cell = PixelSize { height: self.character.height, ..size };
        let item = Item { at, cell, subject: Subject::RowNumber { number, is_current } };
        canvas.show(pixels::cut(&[item], self.palette, area, Extent::of(area), self.character));
    }

    /// From the back to the front.
    fn items(&self, places: &[Cell], placement: &Placement, scene: &Scene<'_>) -> Vec<Item> {
        let tile = self.character.times(placement.spacing.tile);
        let cell = self.cell_size(tile);
        let middle = |place: Cell| {
            let (left, top) = placement.corner(place).unwrap_or_default();
            let corner = self.character.times(Extent::new(left, top + placement.spacing.border));
            Offset { x: (corner.width + tile.width / 2) as i32, y: (corner.height + tile.height / 2) as i32 }
        };
        let item = |place: Cell, subject: Subject| Item { at: middle(place), cell, subject };
        let span = |[from, to]: [Cell; 2]| middle(to) - middle(from);

        let mut items = Vec::new();
        let mut signs = Vec::new();
        for &place in places {
            if !placement.geometry.has(place) {
                items.push(item(place, Subject::Hole(scene.touch(place))));
                continue;
            }
            let piece = scene.piece(place, if self.has_wires { Detail::WithoutArms } else { Detail::WithArms });
            items.push(item(place, Subject::Body(self.outline, piece)));
            if piece.signs().next().is_some() {
                signs.push(item(place, Subject::Signs(self.outline, piece)));
            }
        }
        if self.has_wires {
            for wire in places.iter().flat_map(|&place| scene.wires(place)) {
                items.push(item(
                    wire.ends[0],
                    Subject::Wire { to: span(wire.ends), forth: wire.forth, back: wire.back },
                ));
            }
            for tie in places.iter().filter_map(|&place| scene.tie(place)) {
                items.push(item(tie.ends[0], Subject::Tie { to: span(tie.ends), must_differ: tie.must_differ }));
            }
        }
        let board = self.character.times(placement.tiles());
        let centre = Offset { x: board.width as i32 / 2, y: board.height as i32 / 2 };
        for ends in scene.arrows() {
            // Bowing inwards keeps it on the board.
            let bow = Bow::towards(centre - middle(ends[0]), span(ends));
            items.push(item(ends[0], Subject::Arrow { to: span(ends), bow }));
        }
        items.append(&mut signs);
        items
    }
}
