//! One egg or light: a sprite with its slots filled in.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::scene::{Mark, Marks};
use crate::tui::canvas::{Canvas, part};
use crate::tui::sprites::Sprite;
use crate::tui::theme::Paint;

pub struct Tile {
    pub is_wrong: bool,
    pub paint: Paint,
    pub marks: Marks,
    /// The tick or cross of a decided cell.
    pub decision: Option<char>,
    /// How many undecided buttons toggle the cell, or 0 to show none.
    pub count: usize,
}

impl Tile {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, sprite: &Sprite) {
        let theme = canvas.theme;
        let has_corners = sprite.has_slot('┏');
        let has_cursor = self.marks.has(Mark::Cursor);
        // The sides show the most important mark that has no better place, and the note shows the next.
        let has_own_place = |mark| mark == Mark::Pending || (mark == Mark::Cursor && has_corners);
        let mut marks = self.marks.iter().filter(|&mark| !has_own_place(mark)).peekable();
        let sides = marks.next_if(|mark| !mark.is_note() || !sprite.has_slot('^'));
        let note = marks.find(|&mark| !(has_cursor && matches!(mark, Mark::Toggled | Mark::Toggler)));

        // Signs take the colour that goes with the backdrop, whichever mark they belong to.
        let backdrop = self.marks.iter().map(|mark| mark.look(theme)).find(|look| look.backdrop().is_some());
        if let Some(style) = backdrop.and_then(|look| look.backdrop()) {
            canvas.tint(area, style);
        }
        let sign = |mark: Mark, character: char| (character, backdrop.unwrap_or(mark.look(theme)).lettering());
        let count =
            Some(self.count).filter(|&count| count > 0).map(|count| char::from_digit(count as u32, 10).unwrap_or('+'));
        let beside = backdrop.unwrap_or(theme.text.faint).lettering();
        // A count of 1 is what the player is looking for, so it stands out.
        let count =
            |plain: Style| count.map(|digit| (digit, if digit == '1' { theme.text.selected.into() } else { plain }));
        let state = self.marks.has(Mark::Pending).then_some(Mark::Pending.sides()[0]).or(self.decision);
        let badge = |plain: Style| state.map(|sign| (sign, plain)).or(count(plain)).unwrap_or((' ', plain));

        for (row, line) in sprite.rows(self.is_wrong).iter().enumerate() {
            for (column, slot) in line.chars().enumerate() {
                let filling: Option<(char, Style)> = match slot {
                    ' ' => None,
                    '<' => sides.map(|mark| sign(mark, mark.sides()[0])),
                    '>' => sides.map(|mark| sign(mark, mark.sides()[1])),
                    '^' => note.map(|mark| sign(mark, mark.sides()[0])),
                    '┏' | '┓' | '┗' | '┛' => has_cursor.then(|| sign(Mark::Cursor, slot)),
                    '$' => state.and(count(beside)),
                    '%' => Some(badge(beside)),
                    '@' => Some(badge(self.paint.ink())),
                    _ if theme.sprites.is_ink(slot) => Some((slot, self.paint.ink())),
                    _ => Some((slot, self.paint.body())),
                };
                if let Some((character, style)) = filling {
                    canvas.put(area, (column, row), character, style);
                }
                if has_cursor && slot == '<' {
                    canvas.place_caret(part(area, column, row, 1, 1));
                }
            }
        }
    }
}
