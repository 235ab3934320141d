//! Text and numbers being typed.

use std::path::PathBuf;

use ratatui::layout::Rect;
use tui_input::{Input, InputRequest};

use crate::puzzle::Direction;
use crate::puzzle::text::printable;
use crate::store::typed_path;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row_of, width_of};

/// No path or name is longer.
pub const LONGEST: usize = 4096;

/// A line of text with a caret in it.
#[derive(Default)]
pub struct Field(Input);

impl Field {
    /// With the caret at the end.
    pub fn of(text: &str) -> Self {
        Self(Input::new(printable(text)))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Applies an action that edits text or moves the caret, and ignores any other.
    pub fn edit(&mut self, action: Action) {
        let request = match action {
            Action::Type(letter) if self.text().len() < LONGEST => {
                for letter in printable(&letter.to_string()).chars() {
                    self.0.handle(InputRequest::InsertChar(letter));
                }
                return;
            }
            Action::Erase => InputRequest::DeletePrevChar,
            Action::EraseAhead => InputRequest::DeleteNextChar,
            Action::Clear => InputRequest::DeleteLine,
            Action::Move(Direction::Left) => InputRequest::GoToPrevChar,
            Action::Move(Direction::Right) => InputRequest::GoToNextChar,
            Action::First => InputRequest::GoToStart,
            Action::Last => InputRequest::GoToEnd,
            _ => return,
        };
        self.0.handle(request);
    }

    /// Draws it on the last row of `area`. If it is too long, as much is dropped from its start as keeps the caret in view.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, label: &str) {
        let row = row_of(area, usize::from(area.height).saturating_sub(1));
        let look = canvas.theme.text.selected;
        canvas.clear(row, look);
        let room = canvas.write(row, &format!(" {label} "), look);
        let caret = self.text().chars().take(self.0.cursor()).map(char::len_utf8).sum();
        let (before, after) = self.text().split_at(caret);
        let mut start = before.len();
        for (earlier, _) in before.char_indices().rev() {
            if width_of(&before[earlier..]) >= room.width.into() {
                break;
            }
            start = earlier;
        }
        let rest = canvas.write(room, &before[start..], look);
        canvas.write(rest, after, look);
        canvas.place_caret(rest);
    }

    pub fn path(&self) -> PathBuf {
        typed_path(self.text())
    }
}

/// A count with one more digit typed. One that can grow no more is too high for any use, so it is refused all the same.
pub fn with_digit(count: Option<u64>, digit: char) -> Option<u64> {
    let count = count.unwrap_or(0);
    let digit = u64::from(digit.to_digit(10)?);
    Some(count.checked_mul(10).and_then(|tens| tens.checked_add(digit)).unwrap_or(count))
}
