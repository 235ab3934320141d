//! Share codes: a whole puzzle in one word. After `eggflip`, the version and `-` come its [`fields`] and their CRC-32,
//! in the base 64 of URLs.

mod bits;
mod dials;
mod fields;
mod links;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::lines::{Line, Lines, is_separator, symbols};
use super::{Document, Entry, Format, FormatError, title};
use crate::puzzle::{Layout, Puzzle, whole_number};

const NAME: &str = "eggflip";
/// A code has the lowest version that can hold its puzzle, so that as many releases as possible can read it.
const LATEST: usize = 2;
const COPY_AGAIN: &str = "copy all of it again, and nothing else";

/// One word of letters, digits, `-` and `_` that holds the puzzle and its title. [`read`](super::read()) gives the
/// puzzle back equal.
pub fn code(puzzle: &Puzzle) -> String {
    sealed(fields::version(puzzle), fields::write(puzzle))
}

fn sealed(version: usize, mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{NAME}{version}-{}", URL_SAFE_NO_PAD.encode(bytes))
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

/// Whether `text` begins as a code does, or is one word that does so but for one slip.
pub(super) fn resembles(text: &str) -> bool {
    const SHORTEST: usize = 16;
    let is_near = |length: usize| {
        let beginning = &text[..length];
        let is_slip_of = |version: char| {
            beginning.contains(version) && strsim::damerau_levenshtein(beginning, &format!("{NAME}{version}-")) == 1
        };
        beginning.contains('g') && (is_slip_of('1') || is_slip_of('2'))
    };
    is_code(text) || (text.len() >= SHORTEST && text.chars().all(is_of_code) && (8..=10).any(is_near))
}

fn is_of_code(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// Whether `lines` begin with a code, perhaps below some words.
pub(super) fn begins(mut lines: Lines<'_>) -> bool {
    title::take(&mut lines, resembles);
    lines.peek().is_some_and(|line| resembles(line.text))
}

/// Takes the code that `lines` begin with. Its answer is written as that of its sort of puzzle is.
pub(super) fn take(lines: &mut Lines<'_>) -> Result<Document, FormatError> {
    title::take(lines, is_like_code);
    let first = lines.require()?;
    let (version, start) = versioned(first.text).ok_or_else(|| without_beginning(first))?;
    if version > LATEST {
        let cause = format!("this share code is of version {version}, from a newer eggflip");
        return Err(first.error(cause, "update eggflip to open it"));
    }
    let puzzle = unwrapped(version, start, lines);
    let puzzle = puzzle.ok_or_else(|| first.error("this share code is damaged or cut short", COPY_AGAIN))?;
    let format = match puzzle.layout() {
        Layout::Eggs(_) => Format::Eggs,
        Layout::Numbered => Format::Numbered,
        Layout::Lights(_) => Format::Grid,
        Layout::Machine => Format::Factory,
        Layout::Dials(_) => Format::Dials,
    };
    Ok(Document::new(format, vec![Entry { puzzle, line: first.number, is_game: true }]))
}

/// A code may be wrapped over the lines `below`, and its checksum shows where it ends.
fn unwrapped(version: usize, start: &str, below: &mut Lines<'_>) -> Option<Puzzle> {
    /// Past so many lines only the last is tried as the end, so that a long code is not decoded over and over.
    const MOST_TRIES: usize = 40;
    let could_go_on = |line: Line<'_>| {
        !resembles(line.text) && line.text.chars().all(|character| is_of_code(character) || is_wrapping(character))
    };
    let mut word: String = symbols(start).collect();
    for tries in 0.. {
        if !below.peek().is_some_and(could_go_on) {
            break;
        }
        if tries < MOST_TRIES
            && let Some(puzzle) = unsealed(version, &word)
        {
            return Some(puzzle);
        }
        word.extend(symbols(below.next()?.text));
    }
    unsealed(version, &word)
}

fn unsealed(version: usize, word: &str) -> Option<Puzzle> {
    let bytes = URL_SAFE_NO_PAD.decode(word.trim_end_matches(is_wrapping)).ok()?;
    let (body, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
        return None;
    }
    // The checksum does not cover the version.
    fields::read(version, body).filter(|puzzle| fields::version(puzzle) == version)
}

/// Whether a word could be a code, even one that has lost all its beginning.
pub(crate) fn is_like_code(word: &str) -> bool {
    const SHORTEST: usize = 20;
    let has_four = |sort: fn(&u8) -> bool| word.bytes().filter(sort).nth(3).is_some();
    let is_mixed = || has_four(u8::is_ascii_uppercase) && has_four(u8::is_ascii_lowercase);
    resembles(word) || (word.len() >= SHORTEST && word.chars().all(is_of_code) && is_mixed())
}

pub(super) fn without_beginning(line: Line<'_>) -> FormatError {
    line.error(format!("this looks like a damaged share code, as it does not begin {NAME}1- or {NAME}2-"), COPY_AGAIN)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{puzzle, seeded};

    const SAMPLES: [&str; 8] = [
        "dials: inner=N outer=3\npositions: N/E/S/W 1..7\ngoal: * 4\nreverse: yes\nleft: inner-2 outer\nouter:\n",
        "colours: 4\nlinks: A0 > A0 A0 B1\n12\n30\n",
        "1 0\n0: 1\n1: 0 1\n",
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
            let sample = puzzle(SAMPLES[sample]);
            let mut bytes = fields::write(&sample);
            for (place, mask) in flips {
                *place.get_mut(&mut bytes) ^= mask;
            }
            if let Ok(document) = take(&mut Lines::new(&sealed(fields::version(&sample), bytes))) {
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
        let mask = |bit: usize| 0x80 >> (bit % 8);
        let start = (0..).find(|&bit| (bytes[bit / 8] ^ clean[bit / 8]) & mask(bit) != 0).unwrap() - 6;
        let difference = [0, b'x' ^ 0x1b, b'e' ^ b'['];
        for bit in (0..24).filter(|&bit| difference[bit / 8] & mask(bit) != 0) {
            bytes[(start + bit) / 8] ^= mask(start + bit);
        }
        assert_eq!(puzzle(&sealed(1, bytes)).title(), Some("A?[2J"));
    }
}
