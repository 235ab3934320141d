//! Which lines of a text make up a dials puzzle.
//!
//! A switch and a title can look alike, as `left: inner outer` and `Level 2: the gate` do. The names of the dials tell
//! them apart. Whatever is in doubt is the puzzle's, where it fails with a message instead of vanishing.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, VariantArray};

use super::AS_DIALS;
use super::names::{DialNames, split_at_sign, usual_name, words};
use crate::formats::error::quoted;
use crate::formats::header::Header;
use crate::formats::lines::{Line, Lines, is_separator, tokens};
use crate::formats::{Format, FormatError, code, flip, format, header, title};
use crate::puzzle::{MAX_CELLS, Mode, whole_number};

/// Labels of an answer that came along with its puzzle. No switch has such a name.
const ANSWER_LABELS: [&str; 3] = ["answer", "solution", "output"];

/// What a line that is no switch sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
pub(super) enum Key {
    Dials,
    Positions,
    Goal,
    Reverse,
    Wrap,
}

impl Key {
    /// The key that `label` is a slip or two away from, or is another word for.
    pub fn like(label: &str) -> Option<Self> {
        let label = label.to_lowercase();
        match label.as_str() {
            "target" | "targets" => return Some(Self::Goal),
            "reversible" | "backwards" => return Some(Self::Reverse),
            "stops" => return Some(Self::Wrap),
            _ => {}
        }
        let is_near = |key: &Self| {
            let key = key.to_string();
            strsim::damerau_levenshtein(&label, &key) <= key.len().div_ceil(5) || label.starts_with(&key)
        };
        Self::VARIANTS.iter().copied().find(is_near)
    }
}

/// What stands before a line's colon, and the line with only what stands after it.
pub(super) fn labelled(line: Line<'_>) -> Option<(&str, Line<'_>)> {
    let (label, value) = line.text.split_once([':', '：', '='])?;
    Some((label.trim_matches(is_separator), Line { text: value.trim_start_matches(is_separator), ..line }))
}

fn setting(line: Line<'_>) -> Option<(Key, Line<'_>)> {
    // Every key begins with so many letters, and few other lines of a long file do.
    let beginning = line.text.trim_start_matches(is_separator).as_bytes().first_chunk::<4>()?;
    if !beginning.iter().all(u8::is_ascii_alphabetic) {
        return None;
    }
    let (label, value) = labelled(line)?;
    Some((label.parse().ok()?, value))
}

/// Whether a line sets something that only dials have.
pub fn is_setting(line: Line<'_>) -> bool {
    setting(line).is_some_and(|(key, _)| key != Key::Goal)
}

/// The header of the dials puzzle that `lines` begin with. All that it can say is `mode: plain`.
pub fn header_of<'a>(lines: &Lines<'a>) -> Option<Header<'a>> {
    Some(Header { mode: Block::take(&mut lines.clone())?.mode, ..Header::default() })
}

/// Whether `lines` begin with a dials puzzle, perhaps below a title.
pub fn begins(lines: &Lines<'_>) -> bool {
    Block::take(&mut lines.clone()).is_some()
}

/// Takes the lines of the dials puzzle that `lines` begin with. A note says if the last could be the next puzzle's.
pub fn take<'a>(lines: &mut Lines<'a>) -> Option<(Lines<'a>, Option<String>)> {
    let start = lines.clone();
    let last = Block::take(lines)?.last;
    let is_optional = matches!(setting(last), Some((Key::Goal | Key::Reverse | Key::Wrap, _)));
    let is_in_doubt =
        is_optional && lines.peek().is_some_and(|next| next.gap <= last.gap) && opens_another(lines.clone());
    let note = "read as a line of the dials above; if it is for the next puzzle, put a blank line above it";
    Some((start.before(lines), is_in_doubt.then(|| format!("line {}: {note}", last.number))))
}

/// The numbers of the lines of each dials puzzle in `text`, without its title.
pub fn lines_of_all(text: &str) -> Vec<RangeInclusive<usize>> {
    let mut all = Vec::new();
    let mut lines = Lines::new(text);
    while let Some(line) = lines.peek() {
        if setting(line).is_some()
            && let Some(block) = Block::take(&mut lines)
        {
            all.push(line.number..=block.last.number);
        } else {
            lines.next();
        }
    }
    all
}

pub fn switch_above(line: Line<'_>) -> FormatError {
    let remedy = "move it below that line or, if it is a title, take out its colon";
    line.error("this looks like a switch above the \"dials:\" line", remedy)
}

pub(super) fn no_setting(line: Line<'_>, text: &str, meant: Key) -> FormatError {
    line.error(format!("{} is no setting", quoted(text)), format!("write \"{meant}:\""))
}

pub(super) fn stray(line: Line<'_>) -> FormatError {
    let remedy = "write a switch as its name, a colon and what it turns, like \"left: A B+2\", or remove the line";
    line.error(format!("{} is neither a switch nor a setting of the dials", quoted(line.text)), remedy)
}

/// The lines of one puzzle. Each is without its label.
pub(super) struct Block<'a> {
    /// The first line of words above it, or "".
    pub title: &'a str,
    /// The `dials:` line.
    pub start: Line<'a>,
    settings: Vec<(Key, Line<'a>)>,
    keys_above: Vec<Key>,
    /// With their names.
    pub switches: Vec<(&'a str, Line<'a>)>,
    mode: Option<Mode>,
    /// The first line that is out of place.
    pub fault: Option<FormatError>,
    names: DialNames,
    last: Line<'a>,
}

/// Whose a line below `dials:` is.
enum Owner {
    This,
    /// It is words: a stray if more of this puzzle follows, and otherwise a title or some prose.
    Unknown,
    Next,
}

impl<'a> Block<'a> {
    /// Takes the puzzle that `lines` begin with, and its title.
    pub fn take(lines: &mut Lines<'a>) -> Option<Self> {
        let mut ahead = lines.clone();
        let mut above: Vec<Line<'a>> = Vec::new();
        while above.len() < title::MAX_LINES {
            let line = ahead.next()?;
            match setting(line) {
                Some((Key::Dials, start)) => {
                    let mut block = Self::new(start, &above);
                    let mut rest = ahead.clone();
                    block.take_below(&mut rest);
                    let is_alone = block.switches.is_empty() && block.setting(Key::Positions).is_none();
                    // "Dials: level 3" above another puzzle is its title.
                    let is_title = is_alone && rest.peek().is_some() && !above.iter().copied().any(is_setting);
                    if !is_title {
                        block.add_above(&above);
                        *lines = rest;
                        return Some(block);
                    }
                }
                Some(_) => {}
                None if header::is_header_line(line) || is_words(line, ahead.peek()) => {}
                None => return None,
            }
            above.push(line);
        }
        None
    }

    pub fn setting(&self, key: Key) -> Option<Line<'a>> {
        self.settings.iter().find(|(each, _)| *each == key).map(|&(_, line)| line)
    }

    fn new(start: Line<'a>, above: &[Line<'a>]) -> Self {
        let dials = words(start.text, &["=", ":"]);
        let name = |(place, dial): (usize, &String)| match dial.split_once(['=', ':']) {
            Some((name, _)) => name.into(),
            None => usual_name(place),
        };
        Self {
            title: "",
            start,
            settings: Vec::new(),
            keys_above: above.iter().filter_map(|&line| setting(line)).map(|(key, _)| key).collect(),
            switches: Vec::new(),
            mode: None,
            fault: None,
            names: DialNames::new(dials.iter().take(MAX_CELLS).enumerate().map(name)),
            last: start,
        }
    }

    fn take_below(&mut self, lines: &mut Lines<'a>) {
        let mut ahead = lines.clone();
        let mut in_doubt = Vec::new();
        while let Some(line) = ahead.next() {
            match self.owner(line, &ahead, !in_doubt.is_empty()) {
                Owner::This => {
                    for line in in_doubt.drain(..).chain([line]).filter(|&line| !is_comment(line)) {
                        self.add(line);
                    }
                    self.last = line;
                    *lines = ahead.clone();
                }
                Owner::Unknown if in_doubt.len() < title::MAX_LINES => in_doubt.push(line),
                Owner::Unknown | Owner::Next => break,
            }
        }
    }

    fn owner(&self, line: Line<'a>, below: &Lines<'a>, follows_words: bool) -> Owner {
        if let Some((key, value)) = setting(line) {
            let is_set_off = follows_words || below.peek().is_some_and(|next| line.gap > next.gap);
            let is_of_a_board = key == Key::Goal && (matches!(value.text, "on" | "off") || value.text.contains('/'));
            let is_repeated = self.setting(key).is_some() || self.keys_above.contains(&key);
            let is_foreign = is_repeated || is_set_off || is_of_a_board;
            return if key == Key::Dials || (is_foreign && opens_another(below.clone())) {
                Owner::Next
            } else if is_foreign && title::has_word(value.text) && below.peek().is_some() {
                Owner::Unknown
            } else {
                Owner::This
            };
        }
        if is_comment(line) {
            let is_switch =
                line.gap <= self.last.gap && labelled(line).is_some_and(|(_, value)| self.are_turns(value.text));
            return if is_switch && !follows_words { Owner::This } else { Owner::Unknown };
        }
        let Some((label, value)) = labelled(line) else {
            return if self.is_switch_without_colon(line) {
                Owner::This
            } else if is_words(line, below.peek()) {
                Owner::Unknown
            } else {
                Owner::Next
            };
        };
        let is_flip_id = (label.contains('x') || value.text.contains(','))
            && Format::begun_by(line.text, None) == Some(Format::Flip);
        if self.is_answer(label, value) || flip::begins_save_file(line) {
            Owner::Next
        } else if self.names.get(label).is_some() || self.are_turns(value.text) {
            Owner::This
        } else if is_flip_id || header::is_header_line(line) || line.text.contains('[') {
            Owner::Next
        } else if !title::has_word(line.text) || self.is_slip(label, value, below) {
            Owner::This
        } else {
            Owner::Unknown
        }
    }

    /// Whether a line is like `Sample output: A B`, and not like the switch `resolution: A B`.
    fn is_answer(&self, label: &str, value: Line<'_>) -> bool {
        let label = label.to_lowercase();
        let Some(before) = ANSWER_LABELS.iter().find_map(|answer| label.strip_suffix(answer)) else { return false };
        before.is_empty() || before.ends_with(is_separator) || !self.are_turns(value.text)
    }

    /// Whether most of `text` looks like `A`, `B+2` or `inner-`, even with a typo.
    fn are_turns(&self, text: &str) -> bool {
        let is_dial = |word: &str| self.names.get(word).is_some();
        let is_signed_dial = |word: &str| split_at_sign(word).is_some_and(|(name, _)| is_dial(name));
        let is_like_turn = |word: &str| {
            let is_letter = word.len() == 1 && word.starts_with(char::is_alphabetic);
            is_letter || is_dial(word) || split_at_sign(word).is_some() || self.names.has_one_like(word)
        };
        let words = words(title::head(text), &[]);
        let likely = words.iter().filter(|word| is_like_turn(word)).count();
        2 * likely > words.len() || words.iter().any(|word| is_signed_dial(word))
    }

    fn is_switch_without_colon(&self, line: Line<'_>) -> bool {
        let words = words(&title::head(line.text).replace("->", " "), &[]);
        let is_turn = |word: &String| {
            let name = split_at_sign(word).map_or(word.as_str(), |(name, _)| name);
            self.names.get(name).is_some() && whole_number(word).is_none()
        };
        let Some((name, turns)) = words.split_first() else { return false };
        let has_sign = turns.iter().any(|turn| split_at_sign(turn).is_some());
        let is_setting = name.parse::<Key>().is_ok() && turns.len() == 1;
        is_setting || (turns.iter().all(is_turn) && (is_turn(name) || has_sign || turns.len() > 1))
    }

    /// Whether a line with a label is a misspelt setting, or a faulty switch with no puzzle below to be the title of.
    fn is_slip(&self, label: &str, value: Line<'_>, below: &Lines<'_>) -> bool {
        let is_short = tokens(value.text).count() <= 1 || !title::has_word(value.text);
        let is_one_word = tokens(label).count() == 1;
        let ends_text = below.clone().take(title::MAX_LINES).all(|line| is_words(line, None) && !is_setting(line));
        let is_like_switch = is_short || value.gap <= self.last.gap;
        is_one_word && ((is_short && Key::like(label).is_some()) || (is_like_switch && ends_text))
    }

    fn add(&mut self, line: Line<'a>) {
        if let Some((key, value)) = setting(line) {
            if let Some(other) = self.setting(key).filter(|other| !tokens(other.text).eq(tokens(value.text))) {
                let cause = format!("a second \"{key}:\" line, and line {} says otherwise", other.number);
                self.fault.get_or_insert(line.error(cause, "keep one of them"));
            }
            self.settings.push((key, value));
        } else if let Some((label, value)) = labelled(line) {
            let is_heading = value.text.is_empty() && ["switches", "buttons"].contains(&label.to_lowercase().as_str());
            if !is_heading {
                self.switches.push((label, value));
            }
        } else {
            self.fault.get_or_insert(stray(line));
        }
    }

    fn add_above(&mut self, above: &[Line<'a>]) {
        for &line in above {
            let is_title = match setting(line) {
                Some((Key::Dials, _)) => true,
                Some((Key::Goal, value)) => self.is_goal_in_words(value.text, above),
                Some(_) => false,
                None => true,
            };
            if !is_title {
                self.add(line);
            } else if header::mode_of(line) == Some(Mode::Plain) {
                self.mode = Some(Mode::Plain);
            } else if let Some(key) = meant_setting(line) {
                self.fault.get_or_insert(no_setting(line, line.text, key));
            } else if setting(line).is_none() && header::is_header_line(line) {
                self.fault.get_or_insert(line.error(format!("{} is not for dials", quoted(line.text)), AS_DIALS));
            } else if labelled(line).is_some_and(|(label, value)| !label.contains(' ') && self.are_turns(value.text)) {
                self.fault.get_or_insert(switch_above(line));
            } else if self.title.is_empty() {
                self.title = line.text.trim_matches(is_separator);
            }
        }
    }

    /// Whether a goal is like "turn them all north", which is a title, and not like "north south any".
    fn is_goal_in_words(&self, goal: &str, above: &[Line<'a>]) -> bool {
        let from_above = above.iter().filter_map(|&line| setting(line)).find(|(key, _)| *key == Key::Positions);
        let positions = self.setting(Key::Positions).or(from_above.map(|(_, line)| line));
        let known = format!("all any same {}", positions.map_or("", |line| line.text)).to_lowercase();
        let is_other_word = |word: &&str| title::has_word(word) && !known.contains(&word.to_lowercase());
        !goal.contains('=') && tokens(title::head(goal)).filter(is_other_word).count() > 1
    }
}

/// The setting that a line like `revers: yes`, `wrap no` or `target: 3` is meant as.
fn meant_setting(line: Line<'_>) -> Option<Key> {
    let text = line.text.replace([':', '='], " ").to_lowercase();
    let (label, value) = text.split_once(is_separator)?;
    let key = Key::like(label)?;
    let has_value = match key {
        Key::Dials => false,
        Key::Reverse | Key::Wrap => tokens(value).all(|word| matches!(word, "yes" | "no" | "true" | "false")),
        Key::Positions | Key::Goal => {
            (labelled(line).is_some() || label == "goal") && (!title::has_word(value) || value.trim() == "same")
        }
    };
    (has_value && tokens(value).next().is_some()).then_some(key)
}

/// Whether a line is like `# the top row`, and not like the row of a grid.
fn is_comment(line: Line<'_>) -> bool {
    line.text.starts_with("# ") && (title::has_word(line.text) || line.text.contains(':'))
}

/// Whether a line could be a title.
fn is_words(line: Line<'_>, below: Option<Line<'_>>) -> bool {
    let is_data =
        || format::resembles_data(line, below) || code::is_like_code(line.text) || flip::begins_save_file(line);
    title::has_word(line.text) && !is_data() && !line.text.contains("[[")
}

/// Whether `lines` begin with the data or the header of a puzzle, or with settings that lead to a `dials:` line.
fn opens_another(mut lines: Lines<'_>) -> bool {
    let mut settings = 0;
    while let Some(line) = lines.next() {
        match setting(line) {
            Some((Key::Dials, _)) => return true,
            Some(_) if settings < Key::VARIANTS.len() => settings += 1,
            Some(_) => return false,
            None => {
                let is_data = !is_words(line, lines.peek()) && labelled(line).is_none();
                return settings == 0 && (is_data || header::options_of(line).is_some_and(|_| !is_like_switch(line)));
            }
        }
    }
    false
}

/// A switch may be named as a header line is, like `hole: A`.
fn is_like_switch(line: Line<'_>) -> bool {
    labelled(line).is_some_and(|(_, value)| value.text.len() == 1 && value.text.starts_with(char::is_alphabetic))
}
