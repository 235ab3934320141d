//! Text for the player to take away, shown whole and offered to the clipboard: an answer, a share code or a result.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use crate::formats;
use crate::puzzle::Puzzle;
use crate::runner::{Job, Runner};
use crate::session::Session;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, row_of, width_of, within, wrap};
use crate::tui::keymap::{Context, Keys};
use crate::tui::parts::cursor;
use crate::tui::screen::{Next, Screen};

/// The width of the words. The text takes the whole window if it needs it.
const WIDTH: usize = 64;
const COPIED: &str = "It is copied, if your terminal allows that. If not, select it, or quit to have it printed.";
const HOW_TO_SCROLL: &str = "↓ shows more.";

pub struct Copied {
    name: &'static str,
    /// What the text is, and what to do with it.
    lead: String,
    writing: Option<Job<String>>,
    text: Option<Arc<str>>,
    /// The first line of the text that is shown.
    top: usize,
    /// The furthest that the last frame could scroll.
    last_top: Cell<usize>,
}

impl Copied {
    pub fn code(puzzle: Arc<Puzzle>, runner: &Runner) -> Self {
        let lead = "Paste this code into eggflip to play. It holds the whole puzzle, and none of your moves.";
        Self::new("Share", lead.into(), move || formats::code(&puzzle), runner)
    }

    pub fn answer(lead: String, answer: String, runner: &Runner) -> Self {
        Self::new("Copy", lead, || answer, runner)
    }

    pub fn result(line: String, runner: &Runner) -> Self {
        Self::new("Share", "Paste your result to a friend. It gives no move away.".into(), || line, runner)
    }

    fn new(name: &'static str, lead: String, write: impl FnOnce() -> String + Send + 'static, runner: &Runner) -> Self {
        let writing = runner.jobs.patient().start(move |_| write());
        Self { name, lead, writing: Some(writing), text: None, top: 0, last_top: Cell::new(0) }
    }
}

impl Screen for Copied {
    fn name(&self) -> &'static str {
        self.name
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::Sharing.into()
    }

    fn update(&mut self, action: Action, _: &mut Runner) -> Next {
        if let Some((direction, distance)) = cursor::movement(action) {
            self.top = cursor::along(self.top.min(self.last_top.get()), direction, distance, usize::MAX);
        }
        if action == Action::Close { Next::Close } else { Next::Stay }
    }

    fn tick(&mut self, _: Instant, runner: &mut Runner) -> Next {
        if let Some(text) = Job::result(&mut self.writing) {
            runner.copied = Some(Arc::clone(self.text.insert(text.into())));
        }
        Next::Stay
    }

    fn finish(&mut self, runner: &mut Runner) {
        if let Some(text) = self.writing.as_ref().and_then(Job::wait) {
            runner.copied = Some(Arc::clone(self.text.insert(text.into())));
            self.writing = None;
        }
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, room: Rect) {
        let looks = &canvas.theme.text;
        let Some(text) = &self.text else {
            return canvas.write_centred(centred(room, room.width.into(), 1), "Working…", looks.faint);
        };
        canvas.offer(Arc::clone(text));
        // A code is broken within its one word, where a margin would spoil a selection of it.
        let margins = if text.contains(' ') { 2 } else { 0 };
        let columns = usize::from(room.width).saturating_sub(margins).max(1);
        let words = |words: &str| wrap(words, WIDTH.min(columns.saturating_sub(2)));
        let above = words(&canvas.remap.name_keys(&self.lead));
        let mut below = words(COPIED);
        let lines: Vec<String> = text.lines().flat_map(|line| wrap(line, columns)).collect();
        let shown = lines.len().min(usize::from(room.height).saturating_sub(above.len() + below.len() + 3));
        if shown < lines.len() {
            below.push(HOW_TO_SCROLL.into());
        }
        self.last_top.set(lines.len() - shown);

        let area = centred(room, columns, above.len() + shown + below.len() + 2);
        canvas.write_centred_lines(area, &above, looks.base);
        let is_wrapped = lines.len() > text.lines().count();
        let width = if is_wrapped { columns } else { lines.iter().map(|line| width_of(line)).max().unwrap_or(0) };
        let text_area = centred(within(area, 0, above.len() + 1, columns, shown), width, shown);
        for (row, line) in lines.iter().skip(self.top.min(self.last_top.get())).take(shown).enumerate() {
            canvas.write(row_of(text_area, row), line, looks.key);
        }
        canvas.write_centred_lines(within(area, 0, above.len() + shown + 2, columns, usize::MAX), &below, looks.faint);
        canvas.rest_caret(text_area);
    }
}
