//! kitty's Unicode placeholders: characters that the terminal draws as parts of an image.
//!
//! tmux keeps, moves and redraws them as it does any text. Each names its image by its colour, and by accents that
//! stand for its row, its column, and the highest byte of the image's id.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::kitty::ImageId;
use super::tmux::Pane;

const PLACEHOLDER: char = '\u{10eeee}';

/// The start of the protocol's list of accents. Each stands for its place in the list.
#[rustfmt::skip]
const ACCENT_CODES: [RangeInclusive<u32>; 38] = [
    0x305..=0x305, 0x30d..=0x30e, 0x310..=0x310, 0x312..=0x312, 0x33d..=0x33f, 0x346..=0x346, 0x34a..=0x34c,
    0x350..=0x352, 0x357..=0x357, 0x35b..=0x35b, 0x363..=0x36f, 0x483..=0x487, 0x592..=0x595, 0x597..=0x599,
    0x59c..=0x5a1, 0x5a8..=0x5a9, 0x5ab..=0x5ac, 0x5af..=0x5af, 0x5c4..=0x5c4, 0x610..=0x617, 0x657..=0x65b,
    0x65d..=0x65e, 0x6d6..=0x6dc, 0x6df..=0x6e2, 0x6e4..=0x6e4, 0x6e7..=0x6e8, 0x6eb..=0x6ec, 0x730..=0x730,
    0x732..=0x733, 0x735..=0x736, 0x73a..=0x73a, 0x73d..=0x73d, 0x73f..=0x741, 0x743..=0x743, 0x745..=0x745,
    0x747..=0x747, 0x749..=0x74a, 0x7eb..=0x7f1,
];
static ACCENTS: LazyLock<Vec<char>> =
    LazyLock::new(|| ACCENT_CODES.into_iter().flatten().filter_map(char::from_u32).collect());

/// Ids are spelt in the colours from 16 to 255, which tmux passes on unchanged even to a terminal without true colour.
const FIRST_COLOUR: u32 = 16;
const COLOURS: u32 = 240;
/// All panes share the terminal's ids, so each starts so many values of the highest byte after the one before.
const HIGH_BYTES_PER_PANE: u32 = 7;

/// The id of a pane's image with this number.
pub fn image_id(pane: Pane, number: u32) -> ImageId {
    let high_bytes = ACCENTS.len() as u32;
    let high_byte = (pane.0 % high_bytes * HIGH_BYTES_PER_PANE + number / COLOURS) % high_bytes;
    ImageId(high_byte << 24 | (FIRST_COLOUR + number % COLOURS))
}

/// Fills `area` with the placeholders of an image.
pub fn write(text: &mut Buffer, id: ImageId, area: Rect) {
    let [high_byte, _, _, colour] = id.0.to_be_bytes();
    for (row, &row_accent) in area.rows().zip(ACCENTS.iter()) {
        for (column, position) in row.positions().enumerate() {
            let mut symbol = String::from_iter([PLACEHOLDER, row_accent]);
            // Without these two, a placeholder carries on from the one to its left.
            if let Some(&column_accent) = ACCENTS.get(column) {
                symbol.extend([column_accent, ACCENTS[usize::from(high_byte)]]);
            }
            let cell = text[position].set_symbol(&symbol).set_fg(Color::Indexed(colour));
            cell.modifier = Modifier::empty();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_placeholder_names_its_image_row_and_column() {
        let mut text = Buffer::empty(Rect::new(0, 0, 9, 4));
        write(&mut text, ImageId(2 << 24 | 42), Rect::new(3, 1, 2, 2));
        let cell = &text[(3, 2)];
        assert_eq!((cell.symbol(), cell.fg), ("\u{10eeee}\u{30d}\u{305}\u{30e}", Color::Indexed(42)));
    }

    #[test]
    fn neighbouring_panes_share_no_id() {
        let mut ids = HashSet::new();
        for pane in (95..110).map(Pane) {
            assert!((0..1500).all(|number| ids.insert(image_id(pane, number).0)));
        }
    }
}
