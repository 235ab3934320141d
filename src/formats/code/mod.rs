//! Share codes: a whole puzzle in one word. After `eggflip`, the version and `-` come its [`fields`] and their CRC-32,
//! in the base 64 of URLs.

mod bits;
mod fields;
mod links;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::lines::{Line, Lines, is_separator, symbols};
use super::{Document, Entry, Format, FormatError, title};
use crate::puzzle::{Layout, Puzzle, whole_number};

const NAME: &str = "eggflip";
const VERSION: usize = 1;
const COPY_AGAIN: &str = "copy all of it again, and nothing else";

/// One word of letters, digits, `-` and `_` that holds the puzzle and its title. [`read_any`](super::read_any) gives the
/// puzzle back equal.
pub fn code(puzzle: &Puzzle) -> String {
    sealed(fields::write(puzzle))
}

fn sealed(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{NAME}{VERSION}-{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Whether `text` begins as a code does, of whichever version and however damaged after that.
pub(crate) fn is_code(text: &str) -> bool {
    versioned(text).is_some()
}

/// The version of the code that `text` begins with, and the rest of it.
fn versioned(text: &str) -> Option<(usize, &str)> {
    let (name, rest) = text.trim_start_matches(is_wrapping).split_at_checked(NAME.len())?;
    if !name.eq_ignore_ascii_case(NAME) {
        return None;
    }
    let (version, rest) = rest.split_once('-')?;
    Some((whole_number(version)?, rest))
}

/// What may stand round a code in a message.
fn is_wrapping(character: char) -> bool {
    is_separator(character) || matches!(character, '`' | '\'' | '.' | '<' | '>' | '(' | ')' | '“' | '”')
}

/// Whether `lines` are a code, perhaps below some words.
pub(super) fn begins(mut lines: Lines<'_>) -> bool {
    title::take(&mut lines, is_code);
    lines.peek().is_some_and(|line| is_code(line.text))
}

/// Reads a code, which may be wrapped over all of `lines`. Its answer is written as that of its sort of puzzle is.
pub(super) fn read(mut lines: Lines<'_>) -> Result<Document, FormatError> {
    title::take(&mut lines, is_code);
    let first = lines.require()?;
    let damaged = || first.error("this share code is damaged or cut short", COPY_AGAIN);
    let (version, start) = versioned(first.text).ok_or_else(damaged)?;
    if version > VERSION {
        let cause = format!("this share code is of version {version}, from a newer eggflip");
        return Err(first.error(cause, "update eggflip to open it"));
    }
    let word: String = [start].into_iter().chain(lines.map(|line| line.text)).flat_map(symbols).collect();
    let puzzle = if version == VERSION { unsealed(word.trim_end_matches(is_wrapping)) } else { None };
    let puzzle = puzzle.ok_or_else(damaged)?;
    let format = match puzzle.layout() {
        Layout::Eggs(_) => Format::Eggs,
        Layout::Numbered => Format::Numbered,
        Layout::Lights(_) => Format::Grid,
        Layout::Machine => Format::Factory,
    };
    Ok(Document::new(format, vec![Entry { puzzle, line: first.number, is_game: true }]))
}

fn unsealed(word: &str) -> Option<Puzzle> {
    let bytes = URL_SAFE_NO_PAD.decode(word).ok()?;
    let (body, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return None;
    }
    fields::read(body)
}

/// Whether a word that is no code looks like one that has lost its beginning.
pub(crate) fn is_like_code(word: &str) -> bool {
    const SHORTEST: usize = 20;
    let is_of_code = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    let has = |sort: fn(&u8) -> bool| word.as_bytes().iter().filter(|byte| sort(byte)).nth(3).is_some();
    word.len() >= SHORTEST && word.bytes().all(is_of_code) && has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase)
}

/// The error for such a word.
pub(super) fn without_beginning(line: Line<'_>) -> FormatError {
    line.error(format!("this looks like a damaged share code, as it does not begin {NAME}{VERSION}-"), COPY_AGAIN)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{puzzle, seeded};

    const SAMPLES: [&str; 5] = [
        "mode: hunt\nstones: B0\nA0 B0\nA0 B0\nA1 B1\nB1 B0\n",
        "Two by two\nmode: hunt\nA0 B1\nA0 B0\nB0 A1 B1\nA1\nB1 A1\n",
        "colours: 4\nrule: hex\ngoal: 01/230/11\n 1 1\n1 2 1\n 1 3\n",
        "colours: 3\n1 0 2\n0: 0 1\n1: 1 2\n2: 2\n",
        "[.##.] (3) (1,3) (2) {0,5,4,7}\n",
    ];

    proptest! {
        #![proptest_config(seeded(20_000))]

        /// The checksum is put right, so that the fields themselves must stand up to the damage.
        #[test]
        fn any_fields_are_a_valid_puzzle_or_none(
            sample in 0..SAMPLES.len(),
            flips in prop::collection::vec((any::<prop::sample::Index>(), 1..=u8::MAX), 1..4),
        ) {
            let mut bytes = fields::write(&puzzle(SAMPLES[sample]));
            for (place, mask) in flips {
                *place.get_mut(&mut bytes) ^= mask;
            }
            if let Ok(document) = read(Lines::new(&sealed(bytes))) {
                let found = &document.entries[0].puzzle;
                prop_assert!(!found.title().unwrap_or_default().contains(char::is_control));
                prop_assert_eq!(&puzzle(&code(found)).with_title(""), &found.clone().with_title(""));
            }
        }
    }

    #[test]
    fn a_title_in_a_code_stays_text() {
        let mut bytes = fields::write(&puzzle("Axe2J\n10\n01\n"));
        let clean = fields::write(&puzzle("Bxe2J\n10\n01\n"));
        // The two differ in the last two bits of the title's first letter, which shows where the title lies.
        let bits = bitvec::view::BitView::view_bits_mut::<bitvec::order::Msb0>(&mut bytes[..]);
        let start = (0..).find(|&bit| bits[bit] != (clean[bit / 8] << (bit % 8) >= 0x80)).unwrap() - 6;
        bitvec::field::BitField::store_be(&mut bits[start..start + 24], 0x41_1b_5b_u32);
        assert_eq!(puzzle(&sealed(bytes)).title(), Some("A?[2J"));
    }
}
