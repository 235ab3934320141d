//! Things to do in order, of which those that are done are ticked off.

use std::cmp::Ordering;

use ratatui::style::Style;

use super::Line;
use crate::tui::canvas::{Extent, ellipsed, width_of};
use crate::tui::theme::Theme;

/// The columns of a mark and the space after it, and those between two entries.
const MARK: usize = 2;
const GAP: usize = 1;

pub struct Checklist {
    pub entries: Vec<String>,
    /// How many are done. The one after them is pointed at.
    pub done: usize,
}

impl Checklist {
    /// Down and then across. Where not all fit, it is the page that has the next entry, and its last says how many follow.
    pub(super) fn lines(&self, room: Extent, theme: &Theme) -> Vec<Line> {
        let count = self.entries.len();
        let digits = count.to_string().len();
        let widest = self.entries.iter().map(|entry| width_of(entry)).max().unwrap_or(0);
        let pitch = (MARK + digits + 1 + widest + GAP).min(room.columns.max(1));
        let rows = room.rows.min(count).max(1);
        let places = rows * (room.columns / pitch).max(1);
        let page = if count <= places { places } else { (places - 1).max(1) };
        let first = self.done.min(count.saturating_sub(1)) / page * page;
        let end = count.min(first + page);

        let text = &theme.text;
        let mut lines = vec![Line::new(); rows];
        for place in first..end {
            let (mark, look) = match place.cmp(&self.done) {
                Ordering::Less => ('✓', text.faint),
                Ordering::Equal => ('▸', theme.roles.cursor),
                Ordering::Greater => (' ', text.base),
            };
            let number = format!("{mark} {:>digits$} ", place + 1);
            let entry = ellipsed(&self.entries[place], pitch.saturating_sub(width_of(&number)));
            let padding = " ".repeat(pitch.saturating_sub(width_of(&number) + width_of(&entry)));
            let number_look = if place == self.done { look } else { text.faint };
            let line = &mut lines[(place - first) % rows];
            line.extend([(number, number_look.into()), (entry, look.into()), (padding, Style::new())]);
        }
        if end < count && page < places {
            lines[page % rows].push((format!("  {} more", count - end), text.faint.into()));
        }
        lines
    }
}
