//! From the key that was pressed to the key that the keymap knows: by the player's `keys.toml`, or by their layout.

use std::collections::BTreeMap;

use crossterm::event::KeyEvent;
use serde::Deserialize;
use toml::Spanned;

use super::action::Action;
use super::key::Key::{self, Char, Ctrl};
use super::key::{ESC, SPACE};
use super::keymap::{Binding, Context, Keys, SECTIONS};
use crate::game::name_keys;
use crate::puzzle::text::printable;
use crate::store::{Source, SourceError, Store};

const VERSION: i64 = 1;

/// The player's own keys, in the order of their file.
#[derive(Debug, Default)]
pub struct Remap(Vec<Entry>);

#[derive(Debug)]
struct Entry {
    pressed: Key,
    /// The key of the keymap whose job it does.
    meant: Key,
    line: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeysFile {
    #[serde(rename = "version")]
    _version: i64,
    #[serde(default)]
    keys: BTreeMap<String, Spanned<String>>,
}

#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<i64>>,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
struct Fault {
    line: usize,
    cause: String,
}

impl Remap {
    /// Reads the store's file of keys, if there is one.
    pub fn of(store: &Store) -> Result<Self, SourceError> {
        let path = store.keys_file();
        if !path.is_file() {
            return Ok(Self::default());
        }
        let source = Source::File(path);
        Self::parse(&source.text()?).map_err(|fault| source.error(fault))
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        let line_at = |offset: usize| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let bad_toml = |error: toml::de::Error| Fault {
            line: line_at(error.span().map_or(0, |span| span.start)),
            cause: format!(r#"{}; under [keys], write lines like "z" = "u""#, printable(error.message())),
        };
        // A later version may have fields that this one would only call unknown.
        let header: Header = toml::from_str(text).map_err(bad_toml)?;
        let version = header.version.ok_or(Fault { line: 1, cause: format!("begin with version = {VERSION}") })?;
        if *version.get_ref() != VERSION {
            let cause = format!("this eggflip reads version {VERSION}, not {}", version.get_ref());
            return Err(Fault { line: line_at(version.span().start), cause });
        }
        let file: KeysFile = toml::from_str(text).map_err(bad_toml)?;
        let mut lines: Vec<_> = file.keys.iter().collect();
        lines.sort_by_key(|(_, meant)| meant.span().start);
        let mut remap = Self::default();
        for (pressed, meant) in lines {
            let line = line_at(meant.span().start);
            remap.add(pressed, meant.get_ref(), line).map_err(|cause| Fault { line, cause })?;
        }
        for binding in bindings() {
            remap.check_reachable(binding)?;
        }
        Ok(remap)
    }

    fn add(&mut self, pressed: &str, meant: &str, line: usize) -> Result<(), String> {
        let named = |name| Key::named(name).ok_or(format!("{name:?} is not a key like u, Space, Up or Ctrl-R"));
        let (pressed, meant) = (named(pressed)?, named(meant)?);
        // A terminal sends Backspace, Tab and Enter as Ctrl with H, I, J and M.
        if matches!(pressed, SPACE | Char('0'..='9') | Ctrl('c' | 'h' | 'i' | 'j' | 'm') | Key::Code(_)) {
            return Err(format!("{pressed} keeps its job; the new key goes on the left, and the old on the right"));
        }
        if !is_bound(meant) && !matches!(meant, Char('0'..='9')) {
            return Err(format!("{meant} has no job to give; the new key goes on the left, and the old on the right"));
        }
        if let Some(earlier) = self.entry(pressed) {
            return Err(format!("{pressed} has been given a job on line {}", earlier.line));
        }
        self.0.push(Entry { pressed, meant, line });
        Ok(())
    }

    /// Each action of the binding must be left with a key.
    fn check_reachable(&self, binding: &Binding) -> Result<(), Fault> {
        for &(key, action) in binding.keys() {
            let is_reached = binding.keys().iter().any(|&(other, its)| its == action && self.key_for(other).is_some());
            if !is_reached && let Some(entry) = self.entry(key) {
                let cause = format!(
                    r#"that leaves no key for what {key} did ({}); add a line that ends with = "{key}""#,
                    binding.help
                );
                return Err(Fault { line: entry.line, cause });
            }
        }
        Ok(())
    }

    fn entry(&self, pressed: Key) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.pressed == pressed)
    }

    /// Whether a key of the keymap has been given no other job.
    pub(super) fn keeps(&self, key: Key) -> bool {
        self.entry(key).is_none()
    }

    /// The player's own keys for a key of the keymap.
    pub(super) fn added_for(&self, meant: Key) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |entry| entry.meant == meant).map(|entry| entry.pressed)
    }

    /// The key to tell the player of, for a key of the keymap.
    fn key_for(&self, meant: Key) -> Option<Key> {
        self.added_for(meant).next().or(self.keeps(meant).then_some(meant))
    }

    fn meant_by(&self, pressed: Key) -> Key {
        let latin = pressed.in_latin();
        self.entry(pressed).or(self.entry(latin)).map_or(latin, |entry| entry.meant)
    }

    /// What a key event asks for. In a line of text every key is itself.
    pub(super) fn action(&self, keys: &Keys, event: KeyEvent) -> Option<Action> {
        let pressed = Key::of(event)?;
        keys.action(if keys.context == Context::Text { pressed } else { self.meant_by(pressed) })
    }

    pub(super) fn is_esc(&self, event: KeyEvent) -> bool {
        Key::of(event).is_some_and(|pressed| self.meant_by(pressed) == ESC)
    }

    /// What to say of a letter that does nothing, if the keyboard is the likely reason. With Caps Lock on, to obey the
    /// small letter would hide that some capitals have jobs of their own.
    pub(super) fn why_idle(&self, keys: &Keys, event: KeyEvent) -> Option<String> {
        let Char(letter) = Key::of(event)? else { return None };
        let small = Char(letter.to_lowercase().next()?);
        if keys.action(self.meant_by(small)).is_some() {
            return Some(format!("{letter} does nothing here, but {small} does. Is Caps Lock on?"));
        }
        let is_foreign = letter.is_alphabetic() && matches!(self.meant_by(small), Char('\u{80}'..));
        is_foreign.then(|| format!("{letter} does nothing. Switch to a Latin layout, or give it a job in keys.toml."))
    }

    /// `text` with the player's own keys for those that it has in backquotes.
    pub(super) fn name_keys(&self, text: &str) -> String {
        self.name_keys_between(text, "")
    }

    /// The same, with `mark` on either side of each key.
    pub(super) fn name_keys_between(&self, text: &str, mark: &str) -> String {
        name_keys(text, |name| {
            let meant = Key::named(name).filter(|&key| is_bound(key))?;
            Some(format!("{mark}{}{mark}", self.key_for(meant).unwrap_or(meant)))
        })
    }
}

fn bindings() -> impl Iterator<Item = &'static Binding> {
    SECTIONS.iter().flat_map(|section| section.bindings)
}

fn is_bound(key: Key) -> bool {
    bindings().flat_map(Binding::keys).any(|&(bound, _)| bound == key)
}
