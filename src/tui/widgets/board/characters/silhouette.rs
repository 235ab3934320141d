//! The outline of an egg, a light or a hexagon at any size, fitted with block characters.
//!
//! Each character is sampled at 4×8 points, and gets the block that differs from the true curve at the fewest. A gap is
//! left above and below, since shapes that touch run together into columns.

use std::ops::RangeInclusive;

use crate::tui::canvas::Extent;
use crate::tui::pixels::Outline;

/// What one character of a silhouette shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fragment {
    Empty,
    /// All body, so it can be written on.
    Full,
    Block(char),
    /// The body is what this block leaves out, as Unicode has few blocks that hang from the top.
    Inverse(char),
}

pub struct Silhouette {
    pub outline: Outline,
    pub width: usize,
    pub height: usize,
    fragments: Vec<Fragment>,
}

const ACROSS: usize = 4;
const DOWN: usize = 8;
/// A character is twice as high as it is wide.
const ASPECT: f32 = 2.0;
/// The columns that a tile has besides its silhouette's, for signs.
const MARGINS: usize = 2;

/// The columns that go with so many rows. They are odd, so that there is a middle one.
fn width(outline: Outline, height: usize) -> usize {
    match outline {
        Outline::Egg => [1, 3, 5, 7, 7, 9, 11, 13][height - 1],
        Outline::Square | Outline::Disc | Outline::Hexagon => 2 * height - 1,
    }
}

/// Its width as a share of its height.
fn proportion(outline: Outline) -> f32 {
    match outline {
        Outline::Egg => 0.8,
        Outline::Square | Outline::Disc => 1.0,
        Outline::Hexagon => 0.93,
    }
}

/// Whether a point is inside. Both run from -1 to 1, and `y` runs down. Blocks are too coarse for a small disc.
fn contains(outline: Outline, x: f32, y: f32) -> bool {
    match outline {
        Outline::Egg => y.abs() < 1.0 && 1.03 * x * x < (1.0 - y * y) * (1.0 + 0.36 * y),
        Outline::Square | Outline::Disc => x.powi(4) + y.powi(4) < 1.0,
        Outline::Hexagon => x.abs() < 1.0 && y.abs() < 1.0 - x.abs() / 2.0,
    }
}

/// The same for a stone: a low slab with its corners knocked off, each by a different amount.
fn is_in_stone(x: f32, y: f32) -> bool {
    let has_shoulders = y > -0.52 + 0.12 * x && y > -0.95 - x && y > -1.15 + 1.3 * x;
    has_shoulders && y < 0.62 && x.abs() < 1.0 && x.abs() + y < 1.38
}

impl Silhouette {
    /// The most rows that are worth giving it.
    pub fn tallest(outline: Outline) -> usize {
        if outline == Outline::Egg { 8 } else { 5 }
    }

    /// The room that one of so many rows takes with its signs.
    pub fn tile(outline: Outline, height: usize) -> Extent {
        Extent::new(width(outline, height) + MARGINS, height)
    }

    pub fn new(outline: Outline, height: usize) -> Self {
        let width = width(outline, height);
        let fragments = match (outline, height) {
            (_, 1) => vec![Fragment::Full],
            // At six characters the nearest fit is not the one that the eye takes for an egg.
            (Outline::Egg, 2) => "▗▅▖▜█▛".chars().map(block).collect(),
            (Outline::Square | Outline::Disc, 2) => "▄▄▄███".chars().map(block).collect(),
            (Outline::Hexagon, 2) => "▃▆▃▜█▛".chars().map(block).collect(),
            (Outline::Disc, 6..) => fitted(width, height, 1.0, |x, y| x.hypot(y) < 1.0),
            _ => fitted(width, height, proportion(outline), |x, y| contains(outline, x, y)),
        };
        Self { outline, width, height, fragments }
    }

    /// A stone in the room of an egg of so many rows.
    pub fn stone(height: usize) -> Self {
        let width = width(Outline::Egg, height);
        let fragments = match height {
            1 => vec![Fragment::Full],
            2 => "   ▟█▙".chars().map(block).collect(),
            3 => " ▁▁  ▟███▙▀▀▀▀▀".chars().map(block).collect(),
            _ => fitted(width, height, 1.0, is_in_stone),
        };
        Self { outline: Outline::Egg, width, height, fragments }
    }

    pub fn fragment(&self, column: usize, row: usize) -> Fragment {
        self.fragments[row * self.width + column]
    }

    /// The column and row that arms meet in.
    pub fn middle(&self) -> (usize, usize) {
        (self.width / 2, self.height / 2)
    }

    /// The columns of a row that have some of the body.
    pub fn span(&self, row: usize) -> RangeInclusive<usize> {
        let first =
            (0..self.width / 2).find(|&column| self.fragment(column, row) != Fragment::Empty).unwrap_or(self.width / 2);
        first..=self.width - 1 - first
    }

    /// How brightly a fragment is lit, from above and to the left.
    pub fn brightness(&self, column: usize, row: usize) -> f32 {
        let across = (column as f32 + 0.5) / self.width as f32;
        let down = (row as f32 + 0.5) / self.height as f32;
        1.09 - 0.15 * across - 0.14 * down
    }
}

fn block(character: char) -> Fragment {
    match character {
        ' ' => Fragment::Empty,
        '█' => Fragment::Full,
        _ => Fragment::Block(character),
    }
}

fn fitted(width: usize, height: usize, proportion: f32, contains: impl Fn(f32, f32) -> bool) -> Vec<Fragment> {
    const GAP_ABOVE: f32 = 0.5;
    const GAP_BELOW: f32 = 0.25;
    let tall = height as f32 * ASPECT - GAP_ABOVE - GAP_BELOW;
    let wide = (tall * proportion).min(width as f32);
    let candidates = candidates();
    let fit = |place: usize| {
        let left = (place % width) as f32 - width as f32 / 2.0;
        let top = (place / width) as f32;
        let body =
            samples(|x, y| contains(2.0 * (left + x) / wide, 2.0 * ((top + y) * ASPECT - GAP_ABOVE) / tall - 1.0));
        let nearest = candidates.iter().min_by_key(|(_, covered)| (covered ^ body).count_ones());
        nearest.map_or(Fragment::Empty, |&(fragment, _)| fragment)
    };
    (0..width * height).map(fit).collect()
}

/// Every fragment, with the sample points that it covers.
fn candidates() -> Vec<(Fragment, u32)> {
    // In the order of their quarters as bits: top left, top right, bottom left, bottom right.
    const QUARTERS: &str = "▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const EIGHTHS: &str = "▁▂▃▄▅▆▇";
    let mut candidates = vec![(Fragment::Empty, 0)];
    for (quarters, character) in (1..).zip(QUARTERS.chars()) {
        let covers = |x: f32, y: f32| quarters >> (u8::from(x > 0.5) + 2 * u8::from(y > 0.5)) & 1 == 1;
        candidates.push((block(character), samples(covers)));
    }
    for (eighths, character) in (1u8..).zip(EIGHTHS.chars()) {
        let lower = samples(|_, y| y > 1.0 - f32::from(eighths) / 8.0);
        candidates.extend([(Fragment::Block(character), lower), (Fragment::Inverse(character), !lower)]);
    }
    candidates
}

/// One bit for each sample point of a character, whose corners are (0, 0) and (1, 1).
fn samples(covers: impl Fn(f32, f32) -> bool) -> u32 {
    let is_covered = |point: usize| {
        covers(((point % ACROSS) as f32 + 0.5) / ACROSS as f32, ((point / ACROSS) as f32 + 0.5) / DOWN as f32)
    };
    (0..ACROSS * DOWN).fold(0, |bits, point| bits | u32::from(is_covered(point)) << point)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_egg_is_narrower_at_the_top_and_never_touches_the_one_above() {
        for height in 2..=Silhouette::tallest(Outline::Egg) {
            let egg = Silhouette::new(Outline::Egg, height);
            let (column, row) = egg.middle();
            assert_eq!(egg.fragment(column, row), Fragment::Full);
            assert!(matches!(egg.fragment(column, 0), Fragment::Block(_)), "{height}");
            assert!(egg.span(0).count() <= egg.span(height - 1).count(), "{height}");
        }
    }
}
