//! A framed choice: a picture, a name and a line or two about it.

use ratatui::layout::Rect;

use super::Mosaic;
use crate::tui::canvas::{Canvas, Extent, centred, row_of, within, wrap};

/// The columns of the picture, and the least room inside the frame for it to be there.
const PICTURE: usize = 15;
const WITH_PICTURE: Extent = Extent::new(PICTURE + 17, 5);

/// Whether one of several choices is the one that the keys act on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    Selected,
    Other,
}

impl Selection {
    pub fn of(place: usize, selected: usize) -> Self {
        if place == selected { Self::Selected } else { Self::Other }
    }
}

pub struct Card {
    pub name: &'static str,
    pub lines: Vec<String>,
    pub picture: Mosaic,
}

impl Card {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, selection: Selection) {
        let text = &canvas.theme.text;
        let is_selected = selection == Selection::Selected;
        let mut inside = frame(canvas, area, selection);
        let Extent { columns, rows } = Extent::of(inside);
        if columns >= WITH_PICTURE.columns && rows >= WITH_PICTURE.rows {
            let width = (columns * 3 / 7).max(PICTURE);
            self.picture.draw(canvas, within(inside, 1, 0, width, rows));
            inside = within(inside, width + 1, 0, usize::MAX, rows);
        }
        let words = within(inside, 1, 0, usize::from(inside.width).saturating_sub(2), rows);
        let lines: Vec<String> = self.lines.iter().flat_map(|line| wrap(line, words.width)).collect();
        let gap = usize::from(lines.len() + 2 < rows);
        let words = centred(words, usize::MAX, 1 + gap + lines.len());
        canvas.write(
            Rect { width: words.width + 1, ..words },
            self.name,
            if is_selected { text.advice } else { text.strong },
        );
        if is_selected {
            canvas.rest_caret(words);
        }
        for (row, line) in lines.iter().enumerate() {
            canvas.write(row_of(words, 1 + gap + row), line, if is_selected { text.base } else { text.faint });
        }
    }
}

/// Draws a frame round the edge of `area`, heavy if it is selected, and returns what is inside.
pub fn frame(canvas: &mut Canvas<'_>, area: Rect, selection: Selection) -> Rect {
    let text = &canvas.theme.text;
    let (look, [top_left, top_right, bottom_left, bottom_right, level, upright]) = match selection {
        Selection::Selected => (text.touch, ['┏', '┓', '┗', '┛', '━', '┃']),
        Selection::Other => (text.rule, ['╭', '╮', '╰', '╯', '─', '│']),
    };
    let Extent { columns, rows } = Extent::of(area);
    let (right, bottom) = (columns.saturating_sub(1), rows.saturating_sub(1));
    for column in 1..right {
        canvas.put(area, (column, 0), level, look);
        canvas.put(area, (column, bottom), level, look);
    }
    for row in 1..bottom {
        canvas.put(area, (0, row), upright, look);
        canvas.put(area, (right, row), upright, look);
    }
    canvas.put(area, (0, 0), top_left, look);
    canvas.put(area, (right, 0), top_right, look);
    canvas.put(area, (0, bottom), bottom_left, look);
    canvas.put(area, (right, bottom), bottom_right, look);
    within(area, 1, 1, columns.saturating_sub(2), rows.saturating_sub(2))
}
