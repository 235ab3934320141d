//! The help: how to play, what the signs mean, and the keys of the screen below.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::{Next, Screen, cursor};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, part, row_of, wrap};
use crate::tui::keymap::{Context, SECTIONS};
use crate::tui::session::Session;
use crate::tui::widgets::Mark;

const WIDTH: usize = 96;
/// The width of the column of keys.
const KEYS: usize = 18;

const BOARDS: &[&str] = &[
    "A touch flips an egg or light and the others highlighted with it. Turn every egg white, or every light off. \
     Par is the fewest touches that can do it.",
    "Order never matters and a second touch undoes the first, so each egg is one decision: touch it, or leave it and \
     mark it. The number on an egg is how many undecided eggs toggle it. When that is 1, touch that last egg if this \
     one is red, and leave it if this one is white. When no egg shows 1, compare two or three.",
];
const MACHINES: &[&str] = &[
    "Each row is a button, wired to the lights above its dots. In part 1 a press toggles those lights, and the aim is \
     to match the goal. In part 2 it adds 1 to their counters, and the aim is to reach every goal exactly. Par is the \
     fewest presses that can do it.",
];

pub struct Help {
    topic: Context,
    top: usize,
    /// The furthest that the last frame could scroll, which depends on the window.
    last_top: Cell<usize>,
}

/// A line of help. A heading has no text, and a line of a paragraph no term.
struct Line {
    term: String,
    text: String,
}

impl Help {
    pub fn about(topic: Context) -> Self {
        Self { topic, top: 0, last_top: Cell::new(usize::MAX) }
    }

    fn lines(&self, width: usize) -> Vec<Line> {
        let line = |term: &str, text: &str| Line { term: term.into(), text: text.into() };
        let entry = |term: String, text: &str| {
            let rows = wrap(text, width.saturating_sub(KEYS)).into_iter().enumerate();
            rows.map(move |(row, text)| Line { term: format!("{:KEYS$}", if row == 0 { &term } else { "" }), text })
        };
        let paragraphs = match self.topic {
            Context::Board | Context::Won => BOARDS,
            Context::Lamps | Context::Counters => MACHINES,
            _ => &[],
        };
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            lines.extend(wrap(paragraph, width).iter().map(|text| line("", text)).chain([line("", "")]));
        }
        for section in SECTIONS.iter().filter(|section| section.contexts.contains(&self.topic)) {
            lines.push(line(section.title, ""));
            for binding in section.bindings {
                lines.extend(entry(binding.key_names().collect::<Vec<_>>().join(" "), binding.help));
            }
            lines.push(line("", ""));
        }
        lines.push(line("Signs", ""));
        lines.extend(entry("✓ ×".into(), "touched; marked to be left alone"));
        for &mark in <Mark as strum::VariantArray>::VARIANTS {
            lines.extend(entry(mark.sides().map(String::from).join(" "), mark.meaning()));
        }
        lines
    }
}

impl Screen for Help {
    fn title(&self, _: &Session) -> String {
        "Help".into()
    }

    fn context(&self, _: &Session) -> Context {
        Context::Help
    }

    fn update(&mut self, action: Action, _: &mut Session) -> Next {
        let by = cursor::movement(action).map_or(0, |(direction, distance)| direction.sign() * distance);
        self.top = self.top.min(self.last_top.get()).saturating_add_signed(by);
        if action == Action::Close { Next::Close } else { Next::Stay }
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, room: Rect) {
        let text = &canvas.theme.text;
        let area = centred(
            room,
            WIDTH.min(usize::from(room.width).saturating_sub(4)),
            usize::from(room.height).saturating_sub(2),
        );
        let lines = self.lines(area.width.into());
        self.last_top.set(lines.len().saturating_sub(area.height.into()));
        let top = self.top.min(self.last_top.get());
        for (row, line) in lines.iter().skip(top).take(area.height.into()).enumerate() {
            let rest =
                canvas.write(row_of(area, row), &line.term, if line.text.is_empty() { text.strong } else { text.key });
            canvas.write(rest, &line.text, text.base);
        }
        if top < self.last_top.get() {
            canvas.write_centred(part(room, 0, usize::from(room.height) - 1, usize::MAX, 1), "▼ more ▼", text.faint);
        }
        canvas.place_caret(area);
    }
}
