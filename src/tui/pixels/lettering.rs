//! The few characters that are drawn on cells, as strokes, so that no font is needed.

use tiny_skia::{Path, PathBuilder};

use super::brush::Brush;
use super::palette::Rgb;

/// Each character and its strokes. A point is a column from 0 to 6 and a row from 0 to 8. `:xy` starts a stroke there,
/// `xy` draws straight to it, and `abxy` curves to it by way of `ab`.
const GLYPHS: &[(char, &str)] = &[
    ('0', ":30 6064 6838 0804 0030"),
    ('1', ":12 40 48"),
    ('2', ":02 0030 6062 6335 08 68"),
    ('3', ":01 1030 6062 6424 6466 6838 1807"),
    ('4', ":58 50 06 66"),
    ('5', ":60 10 04 1333 6366 6838 1807"),
    ('6', ":50 0005 0838 6866 6333 0305"),
    ('7', ":00 60 28"),
    ('8', ":34 0402 0030 6062 6434 0406 0838 6866 6434"),
    ('9', ":18 6863 6030 0002 0535 6563"),
    ('+', ":04 64 :32 36"),
    ('-', ":14 54"),
    ('×', ":13 57 :17 53"),
    ('A', ":08 30 68 :16 56"),
    ('B', ":04 34 6466 6838 08 00 30 6062 6434"),
    ('C', ":61 5030 0004 0838 5867"),
    ('D', ":00 20 6064 6828 08 00"),
    ('E', ":60 00 08 68 :04 54"),
    ('F', ":60 00 08 :04 54"),
    ('G', ":61 5030 0004 0838 6864 34"),
    ('H', ":00 08 :60 68 :04 64"),
    ('I', ":10 50 :30 38 :18 58"),
    ('J', ":50 56 5828 0806"),
    ('K', ":00 08 :60 05 :23 68"),
    ('L', ":00 08 68"),
    ('M', ":08 00 35 60 68"),
    ('N', ":08 00 68 60"),
    ('O', ":30 6064 6838 0804 0030"),
    ('P', ":08 00 30 6062 6535 05"),
    ('Q', ":30 6064 6838 0804 0030 :46 68"),
    ('R', ":08 00 30 6062 6434 04 :34 68"),
    ('S', ":61 5030 0002 0434 6466 6838 1807"),
    ('T', ":00 60 :30 38"),
    ('U', ":00 05 0838 6865 60"),
    ('V', ":00 38 60"),
    ('W', ":00 18 33 58 60"),
    ('X', ":00 68 :08 60"),
    ('Y', ":00 34 60 :34 38"),
    ('Z', ":00 60 08 68"),
    ('a', ":12 2131 6164 67 :64 34 0405 0727 5765"),
    ('b', ":00 08 :04 1333 6365 6838 1807"),
    ('c', ":62 5131 0104 0737 5766"),
    ('d', ":60 68 :64 5333 0305 0838 5867"),
    ('e', ":04 64 6131 0104 0737 57"),
    ('f', ":60 2023 28 :03 53"),
    ('g', ":60 66 6838 18 :61 5030 0002 0535 5564"),
    ('h', ":00 08 :04 1333 6365 68"),
    ('i', ":30 30 :23 33 38 :18 58"),
    ('j', ":40 40 :33 43 46 4818"),
    ('k', ":10 18 :62 16 :35 68"),
    ('l', ":20 30 36 3858"),
    ('m', ":07 01 :02 3133 37 :32 6163 67"),
    ('n', ":07 01 :03 1131 6163 67"),
    ('o', ":31 6164 6737 0704 0131"),
    ('p', ":00 08 :01 1030 6062 6535 1504"),
    ('q', ":60 68 :61 5030 0002 0535 5564"),
    ('r', ":17 11 :14 2161"),
    ('s', ":51 31 0102 0434 6465 6737 17"),
    ('t', ":20 26 2858 :02 52"),
    ('u', ":01 05 0737 5765 :61 67"),
    ('v', ":01 37 61"),
    ('w', ":01 17 33 57 61"),
    ('x', ":01 67 :07 61"),
    ('y', ":00 35 :60 35 2808"),
    ('z', ":01 61 07 67"),
];

/// Half the width of a character that is 2 high, and the distance from one to the next.
const HALF_WIDTH: f32 = 0.56;
const ADVANCE: f32 = 1.66;

/// Writes `text` centred on the origin, 2 high.
pub fn write(brush: &mut Brush<'_>, text: &str, ink: Rgb) {
    let first = -ADVANCE * (text.chars().count() as f32 - 1.0) / 2.0;
    for (place, character) in text.chars().enumerate() {
        brush.at((first + ADVANCE * place as f32, 0.0), 1.0).stroke(&glyph(character), ink, 0.32);
    }
}

pub fn write_row_number(brush: &mut Brush<'_>, number: usize, is_current: bool) {
    let palette = brush.palette;
    let ink = if is_current { palette.touch } else { palette.ground.towards(palette.note, 0.62) };
    write(&mut brush.at((0.0, 0.0), 0.46), &number.to_string(), ink);
}

fn glyph(character: char) -> Option<Path> {
    let &(_, strokes) = GLYPHS.iter().find(|&&(known, _)| known == character)?;
    let across = |digit: u8| (f32::from(digit - b'0') / 3.0 - 1.0) * HALF_WIDTH;
    let down = |digit: u8| f32::from(digit - b'0') / 4.0 - 1.0;
    let mut path = PathBuilder::new();
    for word in strokes.split(' ') {
        match *word.as_bytes() {
            [b':', x, y] => path.move_to(across(x), down(y)),
            [x, y] => path.line_to(across(x), down(y)),
            [bend_x, bend_y, x, y] => path.quad_to(across(bend_x), down(bend_y), across(x), down(y)),
            _ => return None,
        }
    }
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_and_number_can_be_written_within_its_box() {
        for character in ('0'..='9').chain('A'..='Z').chain('a'..='z').chain(['+', '-', '×']) {
            let bounds = glyph(character).unwrap().bounds();
            assert!(bounds.width() <= 2.0 * HALF_WIDTH + 0.001 && bounds.height() <= 2.0, "{character}");
        }
    }
}
