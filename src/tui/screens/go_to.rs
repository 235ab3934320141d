//! The prompt that moves the cursor to a cell or button by its name.

use ratatui::layout::Rect;

use super::field::Field;
use crate::puzzle::{Button, Puzzle};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::chrome;

/// Closed by default.
#[derive(Default)]
pub struct GoTo(Option<Field>);

impl GoTo {
    pub fn open(&mut self) {
        self.0 = Some(Field::default());
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Takes a key. Once a name is given, returns its button or what to tell the player.
    pub fn update(&mut self, action: Action, puzzle: &Puzzle) -> Option<Result<Button, String>> {
        match action {
            Action::Confirm => {
                let typed = self.0.take()?;
                let name = typed.text().trim();
                return Some(puzzle.button_named(name).ok_or_else(|| format!("Nothing here is called \"{name}\".")));
            }
            Action::Close => self.0 = None,
            _ => self.0.as_mut()?.edit(action),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if let Some(name) = &self.0 {
            chrome::prompt(canvas, area, "Go to:", name.text());
        }
    }
}
