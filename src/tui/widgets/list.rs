//! A column of choices, one of them selected.

use ratatui::layout::Rect;

use crate::puzzle::Direction;
use crate::tui::action::{Action, Spot, sign};
use crate::tui::canvas::{Canvas, centred, row_of, scrolled, width_of, within, wrap};

const WIDTH: usize = 68;
/// In a narrow window a label keeps this much, and the detail is cut instead.
const LEAST_LABEL: usize = 19;
const PAGE: isize = 10;
/// The rows under the list, for a sentence about the selected choice.
const CAPTION: usize = 3;

pub struct Choice {
    pub label: String,
    /// Shown at the right.
    pub detail: String,
}

impl Choice {
    /// A value that Left and Right change.
    pub fn turning(label: impl ToString, value: impl std::fmt::Display) -> Self {
        Self::new(label, format!("◂ {value} ▸"))
    }

    pub fn new(label: impl ToString, detail: impl ToString) -> Self {
        Self { label: label.to_string(), detail: detail.to_string() }
    }
}

/// The selection in a list of `count` rows after `action`.
pub fn selection(selected: usize, count: usize, action: Action) -> usize {
    let last = count.saturating_sub(1);
    match action {
        Action::Move(Direction::Up) => selected.checked_sub(1).unwrap_or(last),
        Action::Move(Direction::Down) => (selected + 1) % count.max(1),
        Action::Leap(direction) => selected.saturating_add_signed(PAGE * sign(direction)),
        Action::First => 0,
        Action::Last => last,
        Action::Point(Spot::Item(row)) => row,
        _ => selected,
    }
    .min(last)
}

/// Draws those of `count` rows that fit, asking `row` only for them.
pub fn draw(
    canvas: &mut Canvas<'_>,
    room: Rect,
    count: usize,
    selected: usize,
    row: impl Fn(usize) -> Choice,
    caption: &str,
) {
    draw_under(canvas, room, "", count, selected, row, caption);
}

/// The same under a heading, which is a question about the selected choice.
pub fn draw_under(
    canvas: &mut Canvas<'_>,
    room: Rect,
    heading: &str,
    count: usize,
    selected: usize,
    row: impl Fn(usize) -> Choice,
    caption: &str,
) {
    let text = &canvas.theme.text;
    let height = usize::from(room.height).saturating_sub(CAPTION + 1);
    let spacing = if 2 * count <= height { 2 } else { 1 };
    let shown = count.min(height);
    let area = centred(room, WIDTH.min(usize::from(room.width).saturating_sub(2)), shown * spacing + CAPTION + 1);
    let first =
        scrolled(canvas.view.list_scroll, selected, shown, count, if canvas.view.follows_mouse { 0 } else { 2 });
    canvas.view.list_scroll = first;
    let heading_row = usize::from(area.y - room.y).saturating_sub(1);
    canvas.write(within(room, usize::from(area.x - room.x) + 2, heading_row, usize::MAX, 1), heading, text.advice);

    for place in 0..shown {
        let index = first + place;
        let line = row_of(area, 1 + place * spacing);
        let Choice { label, detail } = row(index);
        let (pointer, look, detail_look) = match index {
            _ if index == selected => ('▸', text.selected, text.selected),
            _ if place == 0 && first > 0 => ('▲', text.base, text.faint),
            _ if place + 1 == shown && index + 1 < count => ('▼', text.base, text.faint),
            _ => (' ', text.base, text.faint),
        };
        canvas.tint(line, look);
        let room_for_label = usize::from(line.width).saturating_sub(width_of(&detail) + 2).max(LEAST_LABEL);
        let label = format!("{pointer} {label}");
        canvas.write(within(line, 0, 0, room_for_label, 1), &label, look);
        if width_of(&label) > room_for_label {
            canvas.put(line, (room_for_label - 1, 0), '…', look);
        }
        canvas.write_right(within(line, room_for_label, 0, usize::MAX, 1), &format!(" {detail} "), detail_look);
        canvas.on_click(line, Action::Point(Spot::Item(index)));
        if index == selected {
            canvas.rest_caret(line);
            // A value between arrows is changed by clicking on its left or right half.
            if detail.starts_with('◂') {
                let start = usize::from(line.width).saturating_sub(width_of(&detail) + 2);
                let half = width_of(&detail) / 2 + 1;
                canvas.on_click(within(line, start, 0, half, 1), Action::Move(Direction::Left));
                canvas.on_click(within(line, start + half, 0, usize::MAX, 1), Action::Move(Direction::Right));
            }
        }
    }
    for (place, line) in wrap(&canvas.remap.name_keys(caption), area.width.saturating_sub(2)).iter().enumerate() {
        canvas.write(within(area, 2, shown * spacing + 2 + place, usize::MAX, 1), line, text.faint);
    }
}
