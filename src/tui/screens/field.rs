//! Text and numbers being typed.

use std::path::PathBuf;

use crate::puzzle::MAX_COUNTER;
use crate::puzzle::text::printable;
use crate::store::typed_path;
use crate::tui::action::Action;

/// No path or name is longer.
pub const LONGEST: usize = 4096;

#[derive(Clone, Debug, Default)]
pub struct Field(String);

impl Field {
    pub fn of(text: &str) -> Self {
        Self(printable(text))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Applies an action that edits text, and ignores any other.
    pub fn edit(&mut self, action: Action) {
        match action {
            Action::Type(letter) if self.0.len() < LONGEST => self.0 += &printable(&letter.to_string()),
            Action::Erase => _ = self.0.pop(),
            Action::Clear => self.0.clear(),
            _ => {}
        }
    }

    pub fn path(&self) -> PathBuf {
        typed_path(&self.0)
    }
}

/// A count with one more digit typed, up to the highest that a counter can need.
pub fn with_digit(count: Option<u64>, digit: char) -> Option<u64> {
    Some((count.unwrap_or(0) * 10 + u64::from(digit.to_digit(10)?)).min(MAX_COUNTER))
}
