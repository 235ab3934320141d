//! Pictures in pixels: what is in one, how it is cut up, and how each part is rasterised.
//!
//! A picture is a list of [`Item`]s. It is cut along the terminal's characters into [`Patch`]es, and each keeps only
//! the items that cross it. A patch is thus a small value that says exactly how it looks. Nothing is rasterised until a
//! patch turns out to differ from the one on the screen, and equal patches are rasterised once.

mod bodies;
mod brush;
mod faces;
mod instruments;
mod lettering;
mod lines;
mod palette;
mod signs;
mod stone;

use std::hash::{Hash, Hasher};

use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::canvas::{Extent, within};
use super::scene::{Coat, Emphasis, Gauge, Junction, Piece, Pointer, Touch};
use brush::Brush;
pub use lines::Bow;
pub use palette::{Palette, Rgb};

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PixelSize {
    pub width: u32,
    pub height: u32,
}

/// So many pixels right and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    pub x: i32,
    pub y: i32,
}

/// The shape of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outline {
    Egg,
    Square,
    Disc,
    Hexagon,
}

/// One thing in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    /// The middle of the cell that it belongs to, or starts from.
    pub at: Offset,
    /// The room that a cell has, which sets the scale of everything.
    pub cell: PixelSize,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A cell's ground, ring, body and face.
    Body(Outline, Piece),
    /// The signs at its corners, which lie over any line.
    Signs(Outline, Piece),
    Hole(Touch),
    /// What lies on the body of a dial that has this coat.
    Needle(Pointer, Coat),
    /// Its first and last places are `travel` pixels apart.
    Slider {
        pointer: Pointer,
        piece: Piece,
        travel: u32,
    },
    Gauge(Gauge, Piece),
    Junction(Junction),
    /// As high as the text around it, whose line is the item's cell.
    RowNumber {
        number: usize,
        is_current: bool,
    },
    /// From the touch to a cell that it flips.
    Arrow {
        to: Offset,
        bow: Bow,
    },
    Wire {
        to: Offset,
        forth: Option<Emphasis>,
        back: Option<Emphasis>,
    },
    Tie {
        to: Offset,
        must_differ: bool,
    },
}

/// A rectangle of the screen's characters, and what is drawn over them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    pub area: Rect,
    pub sprite: Sprite,
}

/// All that decides the pixels of a patch.
#[derive(Clone, Debug)]
pub struct Sprite {
    pub size: PixelSize,
    palette: &'static Palette,
    /// From the back to the front.
    items: Vec<Item>,
}

impl PixelSize {
    /// The size of so many characters of this size.
    pub fn times(self, extent: Extent) -> Self {
        Self { width: self.width * extent.columns as u32, height: self.height * extent.rows as u32 }
    }
}

impl std::ops::Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl std::ops::Sub for Offset {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Item {
    /// Whether any of it may lie in a rectangle that starts at the origin.
    fn crosses(&self, size: PixelSize) -> bool {
        let is_near = |(x, y): (f32, f32), (across, down): (f32, f32)| {
            let (x, y) = (self.at.x as f32 + x, self.at.y as f32 + y);
            x + across > 0.0 && x - across < size.width as f32 && y + down > 0.0 && y - down < size.height as f32
        };
        let radius = self.cell.height as f32 / 2.0;
        match self.subject {
            Subject::Arrow { to, bow } => {
                lines::arrow_course(to, bow, radius).any(|(point, reach)| is_near(point, (reach, reach)))
            }
            Subject::Wire { to, .. } | Subject::Tie { to, .. } => {
                let (x, y) = (to.x as f32 / 2.0, to.y as f32 / 2.0);
                is_near((x, y), (x.abs() + radius * lines::WIDEST, y.abs() + radius * lines::WIDEST))
            }
            // All else keeps to its cell. Rounded down, so that one of an odd size stays within its own patch.
            _ => is_near((0.0, 0.0), ((self.cell.width / 2) as f32, radius.floor())),
        }
    }

    fn draw(&self, pixmap: &mut Pixmap, palette: &'static Palette) {
        let mut brush = Brush::new(pixmap, palette, self.at, self.cell);
        match self.subject {
            Subject::Body(outline, piece) => bodies::draw(&mut brush, outline, &piece),
            Subject::Signs(outline, piece) => signs::draw(&mut brush, outline, &piece),
            Subject::Needle(pointer, coat) => instruments::draw_needle(&mut brush, pointer, coat),
            Subject::Slider { pointer, piece, travel } => instruments::draw_slider(&mut brush, pointer, &piece, travel),
            Subject::Gauge(gauge, piece) => instruments::draw_gauge(&mut brush, gauge, &piece),
            Subject::Junction(junction) => instruments::draw_junction(&mut brush, junction),
            Subject::Hole(touch) => bodies::draw_hole(&mut brush, touch),
            Subject::RowNumber { number, is_current } => lettering::write_row_number(&mut brush, number, is_current),
            Subject::Arrow { to, bow } => lines::draw_arrow(&mut brush, to, bow),
            Subject::Wire { to, forth, back } => lines::draw_wire(&mut brush, to, forth, back),
            Subject::Tie { to, must_differ } => lines::draw_tie(&mut brush, to, must_differ),
        }
    }
}

/// Cuts a picture that fills `area` into patches of at most `pitch`. `character` is the size of one character.
pub fn cut(items: &[Item], palette: &'static Palette, area: Rect, pitch: Extent, character: PixelSize) -> Vec<Patch> {
    let mut patches = Vec::new();
    for row in (0..usize::from(area.height)).step_by(pitch.rows) {
        for column in (0..usize::from(area.width)).step_by(pitch.columns) {
            let area = within(area, column, row, pitch.columns, pitch.rows);
            let size = character.times(Extent::of(area));
            let skipped = character.times(Extent::new(column, row));
            let origin = Offset { x: skipped.width as i32, y: skipped.height as i32 };
            let moved = items.iter().map(|&item| Item { at: item.at - origin, ..item });
            let items: Vec<Item> = moved.filter(|item| item.crosses(size)).collect();
            if !items.is_empty() {
                patches.push(Patch { area, sprite: Sprite { size, palette, items } });
            }
        }
    }
    patches
}

impl Patch {
    /// Gives up its rows from `row` of the screen down.
    pub fn end_above(&mut self, row: u16) {
        let rows = row.saturating_sub(self.area.y).min(self.area.height);
        self.sprite.size.height = self.sprite.size.height / u32::from(self.area.height.max(1)) * u32::from(rows);
        self.area.height = rows;
    }
}

impl Sprite {
    /// Every pixel is opaque. There is none if the size is empty.
    pub fn rasterise(&self) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(self.size.width, self.size.height)?;
        pixmap.fill(self.palette.ground.opaque());
        for item in &self.items {
            item.draw(&mut pixmap, self.palette);
        }
        Some(pixmap)
    }

    /// The colour that is to match the characters around it.
    pub fn ground(&self) -> [u8; 3] {
        self.palette.ground.0
    }

    fn identity(&self) -> (PixelSize, *const Palette, &[Item]) {
        (self.size, self.palette, &self.items)
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Sprite {}

impl Hash for Sprite {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}
