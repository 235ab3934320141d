//! A few short choices side by side.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, row_of, width_of, within};

/// The room on each side of a name, where the selected one has its pointer.
const PADDING: usize = 1;

pub struct Strip<'a> {
    pub names: Vec<&'a str>,
    pub selected: Option<usize>,
    /// What the mouse does on the name at each place.
    pub action: fn(usize) -> Action,
}

impl Strip<'_> {
    /// The names that go on each row of this width.
    pub fn rows(&self, width: usize) -> Vec<Range<usize>> {
        let mut rows: Vec<Range<usize>> = Vec::new();
        for place in 0..self.names.len() {
            match rows.last_mut() {
                Some(row) if self.width(row.start..place + 1) <= width => row.end += 1,
                _ => rows.push(place..place + 1),
            }
        }
        rows
    }

    fn width(&self, places: Range<usize>) -> usize {
        self.names[places].iter().map(|name| width_of(name) + 2 * PADDING).sum()
    }

    /// If there are more rows than fit, those down to the selected name's are shown.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        const WIDEST_GAP: usize = 2;
        let text = &canvas.theme.text;
        let rows = self.rows(area.width.into());
        let selected_row = rows.iter().position(|row| self.selected.is_some_and(|selected| row.contains(&selected)));
        let skipped = (selected_row.unwrap_or(0) + 1).saturating_sub(area.height.into());
        for (row, places) in rows.into_iter().skip(skipped).enumerate() {
            let width = self.width(places.clone());
            let gap = (usize::from(area.width).saturating_sub(width) / places.len()).min(WIDEST_GAP);
            let mut rest = centred(row_of(area, row), width + gap * (places.len() - 1), 1);
            for place in places {
                let is_selected = self.selected == Some(place);
                let pointer = if is_selected && !canvas.theme.has_colours() { '▸' } else { ' ' };
                let name = format!("{pointer}{} ", self.names[place]);
                let spot = within(rest, 0, 0, width_of(&name), 1);
                canvas.write(spot, &name, if is_selected { text.selected } else { text.faint });
                canvas.on_click(spot, (self.action)(place));
                rest = within(rest, width_of(&name) + gap, 0, usize::MAX, 1);
            }
        }
    }
}
