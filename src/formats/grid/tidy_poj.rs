//! POJ input exactly as the judge writes it, read straight into puzzles.
//!
//! Such a file may have millions of lines. It leaves nothing to guess, so its rows need not be kept for a second look.

use super::framing::POJ_BOARD;
use crate::formats::error::admit_another;
use crate::formats::lines::Lines;
use crate::formats::marks::Style;
use crate::formats::{Document, Entry, Format, ReadOptions};
use crate::puzzle::{Colours, Pattern, Puzzle, Shape, whole_number};

const WIDTH: usize = POJ_BOARD.width();
const HEIGHT: usize = POJ_BOARD.height();

/// The boards, if `lines` are a count and just so many boards, in rows like `0 1 1 0 1 0`. Empty lines may be anywhere.
pub(super) fn read(lines: &Lines<'_>, options: &ReadOptions) -> Option<Document> {
    let mut rows = lines.raw().filter(|(_, text)| !text.is_empty());
    let (_, top) = rows.next()?;
    if *options != ReadOptions::default() || top.starts_with('0') {
        return None;
    }
    let count = whole_number(top)?;
    admit_another(count - 1, 1).ok()?;
    // Most grids below a number are told from POJ input here, before anything is built.
    cells_of(rows.clone().next()?.1)?;

    let blank = Puzzle::lights(Shape::rectangle(POJ_BOARD), Pattern::default()).ok()?;
    let mut entries = Vec::new();
    for index in 0..count {
        let mut start = [0; WIDTH * HEIGHT];
        let mut first_line = None;
        for cells in start.chunks_exact_mut(WIDTH).rev() {
            let (number, text) = rows.next()?;
            first_line.get_or_insert(number);
            cells.copy_from_slice(&cells_of(text)?);
        }
        entries.push(Entry::new(blank.clone(), first_line?));
        entries[index].puzzle.set_colours(Colours::TWO, &start).ok()?;
    }
    let style = Style { is_spaced: true, ..Style::default() };
    rows.next().is_none().then(|| Document { style, ..Document::new(Format::Poj, entries) })
}

#[inline]
fn cells_of(row: &str) -> Option<[u8; WIDTH]> {
    let row: &[u8; 2 * WIDTH - 1] = row.as_bytes().try_into().ok()?;
    let mut cells = [0; WIDTH];
    let mut is_tidy = true;
    for column in 0..WIDTH {
        cells[column] = row[2 * column].wrapping_sub(b'0');
        is_tidy &= (cells[column] < 2) & (column == 0 || row[2 * column - 1] == b' ');
    }
    is_tidy.then_some(cells)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::{guess, wire};
    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_reads_what_guessing_reads(
            boards in prop::collection::vec(r"\n?(([01] ){5}[01](\n|\r\n|\n\n)){5}|(1 1 1 1 1 1\n){5}", 1..12),
            typo in prop::option::of((any::<prop::sample::Index>(), "[012 !,\n]{0,2}")),
        ) {
            let mut text = format!("{}\n{}", boards.len(), boards.concat());
            if let Some((place, typo)) = &typo {
                let place = place.index(text.len());
                text.replace_range(place..=place, typo);
            }
            let options = ReadOptions::default();
            let lines = Lines::new(&text);
            let Some(tidy) = read(&lines, &options) else {
                prop_assert!(typo.is_some());
                return Ok(());
            };
            let (guessed, notes) = guess::read(lines, &options, |boards, framing| wire(boards, framing, &options)).unwrap();
            prop_assert!(notes.is_empty() && guessed.notes.is_empty());
            prop_assert_eq!((tidy.format, tidy.style, tidy.entries), (guessed.format, guessed.style, guessed.entries));
        }
    }
}
