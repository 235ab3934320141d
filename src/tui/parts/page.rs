//! A page of text that scrolls.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::cursor;
use crate::runner::Runner;
use crate::session::Session;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, row_of, within, wrap};
use crate::tui::keymap::{Context, Keys};
use crate::tui::screen::{Next, Screen};

const WIDTH: usize = 96;

pub enum Block {
    /// With a blank line above.
    Heading(String),
    /// With a blank line above.
    Paragraph(String),
    /// A term in a column of its own, and what it stands for.
    Term(String, String),
}

pub struct Page {
    name: &'static str,
    entries: Vec<Block>,
    /// The width of the column of terms.
    terms: usize,
    top: usize,
    /// The furthest that the last frame could scroll, which depends on the window.
    last_top: Cell<usize>,
    /// How many rows the last frame showed.
    height: Cell<usize>,
}

impl Page {
    pub fn new(name: &'static str, terms: usize, entries: Vec<Block>) -> Self {
        Self { name, entries, terms, top: 0, last_top: Cell::new(usize::MAX), height: Cell::new(0) }
    }

    /// Each row as a term and a text. A heading has no text.
    fn rows(&self, width: usize, canvas: &Canvas<'_>) -> Vec<(String, String)> {
        let mut rows = Vec::new();
        for entry in &self.entries {
            if !rows.is_empty() && !matches!(entry, Block::Term(..)) {
                rows.push(Default::default());
            }
            match entry {
                Block::Heading(heading) => rows.push((heading.clone(), String::new())),
                Block::Paragraph(text) => {
                    rows.extend(
                        wrap(&canvas.remap.name_keys(text), width).into_iter().map(|line| (String::new(), line)),
                    );
                }
                Block::Term(term, text) => {
                    let terms = [term.as_str()].into_iter().chain(std::iter::repeat(""));
                    let padded = terms.map(|term| format!("{term:0$}", self.terms));
                    rows.extend(padded.zip(wrap(&canvas.remap.name_keys(text), width.saturating_sub(self.terms))));
                }
            }
        }
        rows
    }
}

impl Screen for Page {
    fn name(&self) -> &'static str {
        self.name
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::Reading.into()
    }

    fn update(&mut self, action: Action, _: &mut Runner) -> Next {
        if let Action::Move(direction) | Action::Leap(direction) = action {
            // A page keeps one row of the last, so that the eye finds its place.
            let page = self.height.get().saturating_sub(1).max(1);
            let distance = if action == Action::Leap(direction) { page } else { 1 };
            self.top = cursor::along(self.top.min(self.last_top.get()), direction, distance, usize::MAX);
        }
        if action == Action::Close { Next::Close } else { Next::Stay }
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, room: Rect) {
        let text = &canvas.theme.text;
        let height = usize::from(room.height).saturating_sub(2);
        let area = centred(room, WIDTH.min(usize::from(room.width).saturating_sub(4)), height);
        let rows = self.rows(area.width.into(), canvas);
        self.last_top.set(rows.len().saturating_sub(height));
        self.height.set(height);
        let top = self.top.min(self.last_top.get());
        for (place, (term, line)) in rows.iter().skip(top).take(height).enumerate() {
            let rest = canvas.write(row_of(area, place), term, if line.is_empty() { text.strong } else { text.key });
            canvas.write(rest, line, text.base);
        }
        if top < self.last_top.get() {
            canvas.write_centred(within(room, 0, height + 1, usize::MAX, 1), "▼ more ▼", text.faint);
        }
        canvas.rest_caret(area);
    }
}
