//! A picture made of eggs or lights, as large as its room allows.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::characters::{Silhouette, draw_tile};
use crate::game::pack::{Dye, Picture};
use crate::store::Tally;
use crate::tui::canvas::{Canvas, Extent, centred, within};
use crate::tui::pixels::{self, Item, Offset, Outline, PixelSize, Subject};
use crate::tui::scene::{Coat, Piece};
use crate::tui::theme::Art;

/// The height of the largest piece, in pixels.
const LARGEST: u32 = 96;

pub struct Mosaic {
    pub outline: Outline,
    pub width: usize,
    /// Row by row, from the top left.
    pub pieces: Vec<Piece>,
    /// Whether it is seen as a whole, so that characters need not draw each piece's shape.
    is_picture: bool,
}

impl Mosaic {
    pub fn new(outline: Outline, width: usize, pieces: Vec<Piece>) -> Self {
        Self { outline, width, pieces, is_picture: false }
    }

    pub fn of_picture(picture: &Picture) -> Self {
        let piece = |dye: Option<Dye>| Piece::plain(dye.map_or(Coat::White, |Dye(number)| Coat::Dye(number)));
        Self {
            outline: Outline::Egg,
            width: picture.width(),
            pieces: picture.dyes().map(piece).collect(),
            is_picture: true,
        }
    }

    /// The picture with a slanting strip of it shown, from the left, for each stage that is won.
    pub fn of_chapter(picture: &Picture, tally: Tally) -> Self {
        let mut mosaic = Self::of_picture(picture);
        let (width, height) = (picture.width(), picture.height());
        for (place, piece) in mosaic.pieces.iter_mut().enumerate() {
            let along = 2 * (place % width) + place / width;
            if along * tally.stages >= (2 * width + height - 2) * tally.won {
                *piece = Piece { is_faded: true, ..Piece::plain(Coat::Unlit) };
            }
        }
        mosaic
    }

    fn height(&self) -> usize {
        self.pieces.len() / self.width
    }

    /// Draws it in the middle of `room`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, room: Rect) {
        if !room.is_empty() && !self.draw_pixels(canvas, room) && !self.draw_tiles(canvas, room) {
            self.draw_blocks(canvas, room);
        }
    }

    fn draw_pixels(&self, canvas: &mut Canvas<'_>, room: Rect) -> bool {
        let Some((palette, character)) = canvas.theme.pixels.as_ref().zip(canvas.character_size) else { return false };
        let all = character.times(Extent::of(room));
        let (across, down) = (self.width as u32, self.height() as u32);
        let eighths = if self.outline == Outline::Egg { 7 } else { 8 };
        // The eggs of a picture overlap like scales, or the gaps between them would break it up.
        let overlap = u32::from(self.is_picture);
        let share = |length: u32, count: u32| 3 * length / (3 * count + overlap);
        let height = share(all.height, down).min(share(all.width, across) * 8 / eighths).clamp(2, LARGEST);
        let pitch = PixelSize { width: height * eighths / 8, height };
        let cell = PixelSize { width: pitch.width * (3 + overlap) / 3, height: height * (3 + overlap) / 3 };
        let left = all.width.saturating_sub(pitch.width * across) / 2;
        let top = all.height.saturating_sub(pitch.height * down) / 2;
        let item = |(place, &piece): (u32, &Piece)| {
            let x = left + place % across * pitch.width + pitch.width / 2;
            let y = top + place / across * pitch.height + pitch.height / 2;
            Item { at: Offset { x: x as i32, y: y as i32 }, cell, subject: Subject::Body(self.outline, piece) }
        };
        let items: Vec<Item> = (0..).zip(&self.pieces).map(item).collect();
        canvas.show(pixels::cut(&items, palette, room, Extent::of(room), character));
        true
    }

    fn draw_tiles(&self, canvas: &mut Canvas<'_>, room: Rect) -> bool {
        let Extent { columns, rows } = Extent::of(room);
        let fits = |&height: &usize| {
            let tile = Silhouette::tile(self.outline, height);
            tile.columns * self.width <= columns && tile.rows * self.height() <= rows
        };
        let tallest = if self.is_picture { 0 } else { Silhouette::tallest(self.outline) };
        let Some(height) = (2..=tallest).rev().find(fits) else { return false };
        let tile = Silhouette::tile(self.outline, height);
        let area = centred(room, tile.columns * self.width, tile.rows * self.height());
        for (place, piece) in self.pieces.iter().enumerate() {
            let (left, top) = (place % self.width * tile.columns, place / self.width * tile.rows);
            let silhouette =
                if piece.is_stone { Silhouette::stone(height) } else { Silhouette::new(self.outline, height) };
            draw_tile(canvas, within(area, left, top, tile.columns, tile.rows), &silhouette, piece);
        }
        true
    }

    /// Every other piece of every other row.
    fn halved(&self) -> Self {
        let rows = self.pieces.chunks(self.width).step_by(2);
        let pieces = rows.flat_map(|row| row.iter().copied().step_by(2)).collect();
        Self { width: self.width.div_ceil(2), pieces, ..*self }
    }

    /// Each piece is a square, so many half rows high and as many columns wide.
    fn draw_blocks(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let theme = canvas.theme;
        let Extent { columns, rows } = Extent::of(room);
        let largest = (columns / self.width).min(2 * rows / self.height());
        if largest == 0 {
            return self.halved().draw_blocks(canvas, room);
        }
        let has_colours = theme.art == Art::Solid;
        // Shades take whole rows.
        let side = if has_colours || largest == 1 { largest } else { largest / 2 * 2 };
        let area = centred(room, side * self.width, (side * self.height()).div_ceil(2));
        let colour = |piece: &Piece| theme.paints.of(piece.coat).body().fg;
        for row in 0..usize::from(area.height) {
            for column in 0..usize::from(area.width) {
                let piece = |half: usize| self.pieces.get(half / side * self.width + column / side);
                let shown = [2 * row, 2 * row + 1].map(|half| piece(half).filter(|piece| !piece.is_faded));
                let [fg, bg] = shown.map(|piece| piece.and_then(colour));
                let (character, style) = match shown {
                    [None, None] if column % 2 == 0 => ('·', theme.text.rule.into()),
                    [None, None] => continue,
                    [Some(upper), _] if !has_colours && side > 1 => (shade(upper), Style { fg, ..Style::new() }),
                    _ if !has_colours => {
                        (halves(shown.map(|piece| piece.is_some_and(|it| it.is_filled))), Style::new())
                    }
                    [None, Some(_)] => ('▄', Style { fg: bg, ..Style::new() }),
                    _ => (if fg == bg { '█' } else { '▀' }, Style { fg, bg, ..Style::new() }),
                };
                canvas.put(area, (column, row), character, style);
            }
        }
    }
}

fn halves(are_filled: [bool; 2]) -> char {
    match are_filled {
        [true, true] => '█',
        [true, false] => '▀',
        [false, true] => '▄',
        [false, false] => ' ',
    }
}

/// The room that one egg of so many rows takes.
pub fn tile_of_egg(rows: usize) -> Extent {
    Silhouette::tile(Outline::Egg, rows)
}

/// What stands for a colour where there may be none.
fn shade(piece: &Piece) -> char {
    match piece.coat {
        Coat::White | Coat::Unlit => ' ',
        Coat::Dye(2 | 7 | 8) => '░',
        Coat::Dye(1 | 4 | 6) => '▒',
        _ => '█',
    }
}
