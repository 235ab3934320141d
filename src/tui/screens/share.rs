//! A puzzle's share code, shown whole and offered to the clipboard.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::{Next, Screen, cursor};
use crate::formats;
use crate::puzzle::Puzzle;
use crate::session::{Job, Session};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, row_of, within, wrap};
use crate::tui::keymap::{Context, Keys};

/// The width of the words. The code takes the whole window if it needs it, so that a selection of it has no margins.
const WIDTH: usize = 64;
const ABOVE: &str = "This code holds the whole puzzle, and none of your moves.";
const COPIED: &str = "It is copied, if your terminal allows that. If not, select it.";
const HOW_TO_PLAY: &str = "Whoever has it can paste it into eggflip.";
const HOW_TO_SCROLL: &str = "↓ shows more. eggflip share prints it.";

pub struct Share {
    writing: Option<Job<String>>,
    code: Option<Arc<str>>,
    /// The first line of the code that is shown.
    top: usize,
    /// The furthest that the last frame could scroll.
    last_top: Cell<usize>,
}

impl Share {
    pub fn new(puzzle: &Arc<Puzzle>, session: &Session) -> Self {
        let puzzle = Arc::clone(puzzle);
        let writing = session.jobs().patient().start(move |_| formats::code(&puzzle));
        Self { writing: Some(writing), code: None, top: 0, last_top: Cell::new(0) }
    }
}

impl Screen for Share {
    fn name(&self) -> &'static str {
        "Share"
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::Sharing.into()
    }

    fn update(&mut self, action: Action, _: &mut Session) -> Next {
        if let Some((direction, distance)) = cursor::movement(action) {
            self.top = cursor::along(self.top.min(self.last_top.get()), direction, distance, usize::MAX);
        }
        if action == Action::Close { Next::Close } else { Next::Stay }
    }

    fn tick(&mut self, _: Instant, _: &mut Session) -> Next {
        if let Some(code) = Job::result(&mut self.writing) {
            self.code = Some(code.into());
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, room: Rect) {
        let text = &canvas.theme.text;
        let Some(code) = &self.code else {
            return canvas.write_centred(centred(room, room.width.into(), 1), "Working…", text.faint);
        };
        canvas.offer(Arc::clone(code));
        let columns = usize::from(room.width).max(1);
        let words = |words: &str| wrap(&canvas.theme.reword(words), WIDTH.min(columns.saturating_sub(2)));
        let above = words(ABOVE);
        let below = |advice: &str| [words(COPIED), words(advice)].concat();
        let room_for_code = usize::from(room.height).saturating_sub(above.len() + below(HOW_TO_PLAY).len() + 2);
        let lines = code.len().div_ceil(columns);
        let shown = lines.min(room_for_code);
        let below = below(if shown < lines { HOW_TO_SCROLL } else { HOW_TO_PLAY });
        self.last_top.set(lines - shown);

        let area = centred(room, columns, above.len() + shown + below.len() + 2);
        let code_area = within(area, 0, above.len() + 1, columns, shown);
        for (row, line) in above.iter().enumerate() {
            canvas.write_centred(row_of(area, row), line, text.base);
        }
        for (row, start) in (0..code.len()).step_by(columns).skip(self.top.min(lines - shown)).take(shown).enumerate() {
            let line = &code[start..code.len().min(start + columns)];
            match lines {
                1 => canvas.write_centred(code_area, line, text.key),
                _ => _ = canvas.write(row_of(code_area, row), line, text.key),
            }
        }
        for (row, line) in below.iter().enumerate() {
            canvas.write_centred(row_of(area, above.len() + shown + 2 + row), line, text.faint);
        }
        canvas.rest_caret(code_area);
    }
}
