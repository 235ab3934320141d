//! Small pictures made of eggs or lights.

use crate::tui::pixels::Outline;
use crate::tui::scene::{Coat, Face, Piece};
use crate::tui::widgets::Mosaic;

/// Rows with blanks between them, and `#` for each cell of the second coat.
fn drawn(outline: Outline, rows: &str, [plain, marked]: [Coat; 2]) -> Mosaic {
    let piece = |mark: char| Piece::plain(if mark == '#' { marked } else { plain });
    let pieces = rows.split(' ').flat_map(str::chars).map(piece).collect();
    Mosaic::new(outline, rows.find(' ').unwrap_or(rows.len()), pieces)
}

pub fn eggs(rows: &str) -> Mosaic {
    drawn(Outline::Egg, rows, [Coat::White, Coat::Red])
}

pub fn lights(rows: &str) -> Mosaic {
    drawn(Outline::Square, rows, [Coat::Unlit, Coat::Lit])
}

/// Rows with blanks between them, a digit for each dial, and `.` for a switch.
pub fn dials(rows: &str) -> Mosaic {
    let piece = |mark: char| match mark.to_digit(10) {
        Some(digit) => Piece { face: Face::Number(digit as u8), ..Piece::plain(Coat::Dye(digit as u8)) },
        None => Piece::plain(Coat::Unlit),
    };
    let pieces = rows.split(' ').flat_map(str::chars).map(piece).collect();
    Mosaic::new(Outline::Disc, rows.find(' ').unwrap_or(rows.len()), pieces)
}

pub fn hundred_eggs() -> Mosaic {
    eggs(
        "..#.##..#. #..#...#.# .##..#.#.. #...#.##.# .#.#....#. ..##.#.#.# #.#..##... .#..#..#.# ##.#..#.#. ..#.##...#",
    )
}
