//! The outline of an egg, a light or a hexagon at any size, fitted with block characters.
//!
//! Each character is sampled at 4×8 points, and gets the block that differs from the true curve at the fewest. A gap is
//! left above and below, since shapes that touch run together into columns.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    Egg,
    Light,
    Hexagon,
}

/// What one character of a silhouette shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Empty,
    /// All body, so it can be written on.
    Full,
    Block(char),
    /// The body is what this block leaves out, as Unicode has few blocks that hang from the top.
    Inverse(char),
}

pub struct Silhouette {
    pub profile: Profile,
    pub width: usize,
    pub height: usize,
    pieces: Vec<Piece>,
}

const ACROSS: usize = 4;
const DOWN: usize = 8;
/// A character is twice as high as it is wide.
const ASPECT: f32 = 2.0;

impl Profile {
    /// The most rows that are worth giving it.
    pub fn tallest(self) -> usize {
        match self {
            Self::Egg => 8,
            Self::Light | Self::Hexagon => 5,
        }
    }

    /// The columns that go with so many rows. They are odd, so that there is a middle one.
    pub fn width(self, height: usize) -> usize {
        match self {
            Self::Egg => [1, 3, 5, 7, 7, 9, 11, 13][height - 1],
            Self::Light | Self::Hexagon => 2 * height - 1,
        }
    }

    /// Its width as a share of its height.
    fn proportion(self) -> f32 {
        match self {
            Self::Egg => 0.8,
            Self::Light => 1.0,
            Self::Hexagon => 0.93,
        }
    }

    /// Whether a point is inside. Both run from -1 to 1, and `y` runs down.
    fn contains(self, x: f32, y: f32) -> bool {
        match self {
            Self::Egg => y.abs() < 1.0 && 1.03 * x * x < (1.0 - y * y) * (1.0 + 0.36 * y),
            Self::Light => x.powi(4) + y.powi(4) < 1.0,
            Self::Hexagon => x.abs() < 1.0 && y.abs() < 1.0 - x.abs() / 2.0,
        }
    }
}

impl Silhouette {
    pub fn new(profile: Profile, height: usize) -> Self {
        let width = profile.width(height);
        let pieces = match (profile, height) {
            (_, 1) => vec![Piece::Full],
            // At six characters the nearest fit is not the one that the eye takes for an egg.
            (Profile::Egg, 2) => "▗▅▖▜█▛".chars().map(block).collect(),
            (Profile::Light, 2) => "▄▄▄███".chars().map(block).collect(),
            (Profile::Hexagon, 2) => "▃▆▃▜█▛".chars().map(block).collect(),
            _ => fitted(profile, width, height),
        };
        Self { profile, width, height, pieces }
    }

    pub fn piece(&self, column: usize, row: usize) -> Piece {
        self.pieces[row * self.width + column]
    }

    /// The column and row that arms meet in.
    pub fn middle(&self) -> (usize, usize) {
        (self.width / 2, self.height / 2)
    }

    /// The columns of a row that have some of the body.
    pub fn span(&self, row: usize) -> RangeInclusive<usize> {
        let first =
            (0..self.width / 2).find(|&column| self.piece(column, row) != Piece::Empty).unwrap_or(self.width / 2);
        first..=self.width - 1 - first
    }

    /// How brightly a piece is lit, from above and to the left.
    pub fn brightness(&self, column: usize, row: usize) -> f32 {
        let across = (column as f32 + 0.5) / self.width as f32;
        let down = (row as f32 + 0.5) / self.height as f32;
        1.09 - 0.15 * across - 0.14 * down
    }
}

fn block(character: char) -> Piece {
    if character == '█' { Piece::Full } else { Piece::Block(character) }
}

fn fitted(profile: Profile, width: usize, height: usize) -> Vec<Piece> {
    const GAP_ABOVE: f32 = 0.5;
    const GAP_BELOW: f32 = 0.25;
    let tall = height as f32 * ASPECT - GAP_ABOVE - GAP_BELOW;
    let wide = (tall * profile.proportion()).min(width as f32);
    let candidates = candidates();
    let fit = |place: usize| {
        let left = (place % width) as f32 - width as f32 / 2.0;
        let top = (place / width) as f32;
        let body = samples(|x, y| {
            profile.contains(2.0 * (left + x) / wide, 2.0 * ((top + y) * ASPECT - GAP_ABOVE) / tall - 1.0)
        });
        let nearest = candidates.iter().min_by_key(|(_, covered)| (covered ^ body).count_ones());
        nearest.map_or(Piece::Empty, |&(piece, _)| piece)
    };
    (0..width * height).map(fit).collect()
}

/// Every piece, with the sample points that it covers.
fn candidates() -> Vec<(Piece, u32)> {
    // In the order of their quarters as bits: top left, top right, bottom left, bottom right.
    const QUARTERS: &str = "▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const EIGHTHS: &str = "▁▂▃▄▅▆▇";
    let mut candidates = vec![(Piece::Empty, 0)];
    for (quarters, character) in (1..).zip(QUARTERS.chars()) {
        let covers = |x: f32, y: f32| quarters >> (u8::from(x > 0.5) + 2 * u8::from(y > 0.5)) & 1 == 1;
        candidates.push((block(character), samples(covers)));
    }
    for (eighths, character) in (1u8..).zip(EIGHTHS.chars()) {
        let lower = samples(|_, y| y > 1.0 - f32::from(eighths) / 8.0);
        candidates.extend([(Piece::Block(character), lower), (Piece::Inverse(character), !lower)]);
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
        for height in 2..=Profile::Egg.tallest() {
            let egg = Silhouette::new(Profile::Egg, height);
            let (column, row) = egg.middle();
            assert_eq!(egg.piece(column, row), Piece::Full);
            assert!(matches!(egg.piece(column, 0), Piece::Block(_)), "{height}");
            assert!(egg.span(0).count() <= egg.span(height - 1).count(), "{height}");
        }
    }
}
