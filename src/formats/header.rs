//! The lines in which a file says how it is to be read, above the puzzle and below any title.
//!
//! ```text
//! colours: 3
//! rule: king
//! goal: same
//! ```

use strum::VariantArray;

use super::error::quoted;
use super::lines::{Line, Lines, is_separator, is_space};
use super::options::{ReadOptions, mark_named, rule_named};
use super::{Document, Entry, Format, FormatError, dials, eggs, format, links, title};
use crate::puzzle::text::printable;
use crate::puzzle::{Colours, Mode, whole_number};

/// Spellings of a key that can mean nothing else, and so are read with a note.
const SLIPS: [&str; 3] = ["colour", "color", "rules"];

/// What the top of a file says.
#[derive(Default)]
pub(super) struct Header<'a> {
    /// The first line of words above the header lines, or "".
    pub title: &'a str,
    pub options: ReadOptions,
    pub mode: Option<Mode>,
    pub own_egg: Option<OwnEgg>,
    /// The `links:` lines without their key: each a button and all the cells that it changes.
    pub links: Vec<Line<'a>>,
    /// The `stones:` lines without their key.
    pub stones: Vec<Line<'a>>,
    pub notes: Vec<String>,
}

/// Whether a numbered egg toggles itself if its rule does not say so.
#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub(super) enum OwnEgg {
    #[strum(serialize = "yes")]
    Implied,
    #[strum(serialize = "no")]
    AsListed,
}

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
enum Key {
    #[strum(to_string = "colours", serialize = "colors", serialize = "colour", serialize = "color")]
    Colours,
    Goal,
    #[strum(to_string = "rule", serialize = "rules")]
    Rule,
    Hole,
    Lit,
    Mode,
    Links,
    Stones,
    #[strum(to_string = "self")]
    OwnEgg,
}

/// Whether a line is meant as a header line, even if its value is wrong.
pub(super) fn is_header_line(line: Line<'_>) -> bool {
    Header::default().read_line(line) != Ok(false)
}

/// A note for a title that may be meant as a header line, like `rule king`, `gaol: on` or `3 colours`.
pub(super) fn near_miss(line: Line<'_>) -> Option<String> {
    if line.text.len() > 80 || is_header_line(line) {
        return None;
    }
    let is_between = |character| matches!(character, ':' | '=') || is_separator(character);
    let words: Vec<&str> = line.text.split(is_between).filter(|word| !matches!(*word, "" | "-")).collect();
    let [first, second] = words[..] else { return None };
    let is_labelled = line.text.contains([':', '=']);
    let meant = |name: &str, value: &str| {
        let name = name.trim_start_matches('-').to_lowercase();
        let is_typo_of = |key: &Key| is_labelled && strsim::damerau_levenshtein(&name, &key.to_string()) == 1;
        let spelt_key: Option<Key> = name.parse().ok();
        let key = spelt_key.or_else(|| Key::VARIANTS.iter().copied().find(is_typo_of))?;
        let has_value = Header::default().set(key, Line { text: value, ..line }).is_ok();
        let is_other_spelling = is_labelled && spelt_key.is_some() && name != key.to_string();
        (has_value || is_other_spelling).then(|| printable(&format!("{key}: {value}")))
    };
    let meant = meant(first, second).or_else(|| meant(second, first))?;
    Some(format!("line {}: read as a title; a header line would be written {}", line.number, quoted(&meant)))
}

/// What a line says, if it is a header line.
pub(super) fn options_of(line: Line<'_>) -> Option<ReadOptions> {
    let mut header = Header::default();
    (header.read_line(line) == Ok(true)).then_some(header.options)
}

/// The mode that a line names, if it is such a header line.
pub(super) fn mode_of(line: Line<'_>) -> Option<Mode> {
    let mut header = Header::default();
    header.read_line(line).ok()?;
    header.mode
}

impl<'a> Header<'a> {
    /// Takes the header lines and the title above them. With no header line, nothing is taken.
    pub fn take(lines: &mut Lines<'a>) -> Result<Self, FormatError> {
        let mut header = Self::default();
        let mut ahead = lines.clone();
        let mut titles = Vec::new();
        while let Some(line) = ahead.next() {
            if header.read_line(line)? {
                header.title = titles.first().copied().unwrap_or_default();
                *lines = ahead.clone();
            } else if titles.len() < title::MAX_LINES
                && title::has_word(line.text)
                && !format::resembles_data(line, ahead.peek())
            {
                header.notes.extend(near_miss(line));
                titles.push(line.text.trim_matches(is_separator));
            } else {
                break;
            }
        }
        Ok(header)
    }

    pub fn refuse_stray_stones(&self, format: Format) -> Result<(), FormatError> {
        let Some(line) = self.stones.first() else { return Ok(()) };
        if format != Format::Eggs {
            let cause = format!("stones are for the eggs format, and this is in the {format} format");
            return Err(line.error(cause, "remove the line"));
        }
        if self.mode != Some(Mode::Hunt) {
            let remedy = "put \"mode: hunt\" above this line, in place of any other mode";
            return Err(line.error("stones are for a hunt only", remedy));
        }
        Ok(())
    }

    /// Gives the puzzles below what only a header can say.
    pub fn apply(self, document: &mut Document) -> Result<(), FormatError> {
        let format = document.format;
        let mode = self.mode.unwrap_or_default();
        if mode != Mode::Plain && format != Format::Eggs {
            let cause = format!("the mode {mode} is for the eggs format, and this is in the {format} format");
            return Err(FormatError::new(document.entries[0].line, cause, "remove the mode's line"));
        }
        if self.own_egg.is_some() && format != Format::Numbered {
            let cause = format!("\"self:\" is for the numbered format, and this is in the {format} format");
            return Err(FormatError::new(document.entries[0].line, cause, "remove that line"));
        }
        if let Some(line) = self.links.first()
            && (format != Format::Grid || document.entries.len() > 1)
        {
            let remedy = "remove the line, or give each board below a header of its own";
            return Err(line.error("links are for one grid", remedy));
        }
        for (index, Entry { puzzle, is_game, .. }) in document.entries.iter_mut().enumerate() {
            *is_game = self.mode.is_some();
            if mode != Mode::Plain || !self.links.is_empty() {
                *puzzle = links::apply(puzzle.clone().with_mode(mode), &self.links)?;
            }
            // Only grids have a title each.
            if !self.title.is_empty() && (index == 0 || format != Format::Grid) {
                *puzzle = puzzle.clone().with_title(self.title);
            }
        }
        document.notes.retain(|note| !self.notes.contains(note));
        document.notes.extend(self.notes);
        Ok(())
    }

    /// Notes what `line` says, and returns whether it is a header line.
    fn read_line(&mut self, line: Line<'a>) -> Result<bool, FormatError> {
        let Some(at) = memchr::memchr2(b':', b'=', line.text.as_bytes()) else { return Ok(false) };
        let name = line.text[..at].trim_matches(is_separator);
        let value = line.text[at + 1..].trim_start_matches(|character| character == ',' || is_space(character));
        let Ok(key) = name.parse::<Key>() else { return Ok(false) };
        let is_exact = line.text[at..].starts_with(':') && !SLIPS.iter().any(|slip| name.eq_ignore_ascii_case(slip));
        let cause = match self.set(key, Line { text: value, ..line }) {
            Ok(()) if is_exact => return Ok(true),
            Ok(()) => {
                let meant = quoted(&printable(&format!("{key}: {value}")));
                self.notes.push(format!("line {}: read as {meant}", line.number));
                return Ok(true);
            }
            // A bare "Goal:" is the title of a board.
            Err(_) if !is_exact || (key == Key::Goal && value.is_empty()) => return Ok(false),
            Err(cause) => cause,
        };
        // "Goal: put out every light" is a title, and "rule: kign" a typo.
        if name.starts_with(char::is_uppercase) || (value.contains(is_space) && title::has_word(value)) {
            self.notes.push(format!("line {}: read as a title, since {cause}", line.number));
            return Ok(false);
        }
        let mut remedy = "correct or remove the line".to_owned();
        if key == Key::Colours && whole_number(value) > Some(Colours::MOST.count().into()) {
            remedy = format!("for more, {}", dials::AS_DIALS);
        }
        Err(line.error(format!("{} cannot be used, since {cause}", quoted(line.text)), remedy))
    }

    fn set(&mut self, key: Key, value: Line<'a>) -> Result<(), String> {
        fn once<T: PartialEq>(slot: &mut Option<T>, value: Result<T, impl ToString>) -> Result<(), String> {
            let value = value.map_err(|error| error.to_string())?;
            if slot.as_ref().is_some_and(|earlier| *earlier != value) {
                return Err("an earlier line says otherwise".into());
            }
            *slot = Some(value);
            Ok(())
        }
        let text = value.text;
        match key {
            Key::Colours => once(&mut self.options.colours, text.parse()),
            Key::Goal => once(&mut self.options.goal, text.parse()),
            Key::Rule => once(&mut self.options.rule, rule_named(text)),
            // Nothing is left of `hole: " "` once the trailing separators are gone.
            Key::Hole => once(&mut self.options.hole, if text.is_empty() { Ok(' ') } else { mark_named(text) }),
            Key::Lit => once(&mut self.options.lit, mark_named(text)),
            Key::Mode => {
                once(&mut self.mode, text.to_lowercase().parse().map_err(|_| "a mode is hunt, knots or plain"))
            }
            Key::OwnEgg => once(&mut self.own_egg, text.parse().map_err(|_| "it is yes or no")),
            Key::Links if text.contains('>') => {
                self.links.push(value);
                Ok(())
            }
            Key::Links => Err("links are written like A0 > A0 B0".into()),
            Key::Stones if eggs::resembles(text) => {
                self.stones.push(value);
                Ok(())
            }
            Key::Stones if text.is_empty() => Ok(()),
            Key::Stones => Err("stones are named like B1 C3".into()),
        }
    }
}
