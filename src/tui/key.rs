//! A key, whatever a terminal sent for it, and its name.

use std::fmt;

use Key::{Char, Code, Ctrl, Digit};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    /// Any of 0 to 9, which is passed on as typed.
    Digit,
}

pub const SPACE: Key = Char(' ');
pub const ENTER: Key = Code(KeyCode::Enter);
pub const ESC: Key = Code(KeyCode::Esc);
pub const TAB: Key = Code(KeyCode::Tab);
pub const BACKSPACE: Key = Code(KeyCode::Backspace);
pub const LEFT: Key = Code(KeyCode::Left);
pub const DOWN: Key = Code(KeyCode::Down);
pub const UP: Key = Code(KeyCode::Up);
pub const RIGHT: Key = Code(KeyCode::Right);

/// Not by crossterm's `Display`, which names keys differently on each platform. A key's first name is the one shown.
const NAMES: &[(&str, Key)] = &[
    ("Space", SPACE),
    ("Enter", ENTER),
    ("Esc", ESC),
    ("Tab", TAB),
    ("Shift-Tab", Code(KeyCode::BackTab)),
    ("Backspace", BACKSPACE),
    ("Delete", Code(KeyCode::Delete)),
    ("Home", Code(KeyCode::Home)),
    ("End", Code(KeyCode::End)),
    ("PageUp", Code(KeyCode::PageUp)),
    ("PageDown", Code(KeyCode::PageDown)),
    ("F1", Code(KeyCode::F(1))),
    ("←", LEFT),
    ("↓", DOWN),
    ("↑", UP),
    ("→", RIGHT),
    ("Left", LEFT),
    ("Down", DOWN),
    ("Up", UP),
    ("Right", RIGHT),
];

/// What the Russian, Ukrainian and Belarusian layouts type, each above what an English one types on the same key.
const CYRILLIC: [&str; 2] = [
    "йцукенгшщзхъфывапролджэячсмитьбюіїєўЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ№",
    "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'oQWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>S}\"O#",
];

impl Key {
    /// A release is no key: two touches would cancel.
    pub fn of(event: KeyEvent) -> Option<Self> {
        let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        let is_alt = event.modifiers.contains(KeyModifiers::ALT);
        Some(match event.code {
            _ if event.kind == KeyEventKind::Release => return None,
            // Ctrl with Alt is how Windows reports AltGr.
            KeyCode::Char(letter) if is_ctrl && !is_alt => match latin(letter).to_ascii_lowercase() {
                // Some terminals send Backspace and Enter as these.
                'h' => BACKSPACE,
                'j' => ENTER,
                letter => Ctrl(letter),
            },
            KeyCode::Char(letter) => Char(letter),
            code => Code(code),
        })
    }

    /// A character, a name in any case, or `Ctrl-` and a letter.
    pub fn named(name: &str) -> Option<Self> {
        if let Some(&(_, key)) = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            return Some(key);
        }
        match name.to_ascii_lowercase().as_bytes() {
            &[b'c', b't', b'r', b'l', b'-' | b'+', letter @ b'a'..=b'z'] => Some(Ctrl(letter.into())),
            _ => name.parse().ok().filter(|character: &char| !character.is_control()).map(Char),
        }
    }

    /// The same key of the keyboard under an English layout, if this is of a Cyrillic one.
    #[must_use]
    pub fn in_latin(self) -> Self {
        if let Char(letter) = self { Char(latin(letter)) } else { self }
    }
}

fn latin(letter: char) -> char {
    let mut pairs = CYRILLIC[0].chars().zip(CYRILLIC[1].chars());
    pairs.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => write!(formatter, "{name}"),
            (None, Char(letter)) => write!(formatter, "{letter}"),
            (None, Ctrl(letter)) => write!(formatter, "Ctrl-{}", letter.to_ascii_uppercase()),
            (None, Digit) => write!(formatter, "0-9"),
            (None, Code(code)) => write!(formatter, "{code:?}"),
        }
    }
}
