//! The signs in the margins of a tile. Each has a place of its own, so none hides another.
//!
//! ```text
//!  *▗▅▖3     top left: a reason     top right: a note or a count
//!  [▜┣▛]     sides: the touch or a ring, which on a low tile moves to the top row if there are both
//! ```

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tile::{LEFT, TOUCHED, digit};
use crate::puzzle::Point;
use crate::tui::canvas::Canvas;
use crate::tui::scene::{Face, Highlight, Piece, Sign, Touch};
use crate::tui::theme::{Art, Theme};

/// The places in the margins that are still free.
struct Margins {
    area: Rect,
    are_sides_free: bool,
    /// The sides of a tall tile above and below its waist, which the cursor leaves for a ring.
    is_frame_free: bool,
    /// Top left and top right.
    are_corners_free: [bool; 2],
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, piece: &Piece) {
    let theme = canvas.theme;
    let mut margins =
        Margins { area, are_sides_free: true, is_frame_free: area.height > 2, are_corners_free: [true; 2] };
    // In sixteen colours a body may have the same ground.
    let has_ground = theme.art == Art::Solid;
    if piece.touch.has_cursor() {
        margins.enclose(canvas, Highlight::Cursor);
    }
    let is_in_answer = matches!(piece.face, Face::Star | Face::Times(_));
    let is_said_already = has_ground || is_in_answer || piece.touch == Touch::CursorInOwnReach;
    if piece.touch.is_reached() && !is_said_already {
        margins.enclose(canvas, Highlight::Reach);
    }
    if piece.signs().any(|sign| sign == Sign::Ringed) {
        margins.enclose(canvas, Highlight::Ringed);
    }
    for (corner, character, style) in piece.signs().filter_map(|sign| in_corner(sign, piece, theme)) {
        margins.mark(canvas, corner, character, style);
    }
    // A taller hexagon has its whole name on its body.
    if let Some(point) = piece.name
        && area.height < 4
        && margins.is_top_left_free()
    {
        let letter = Point::column_name(point.column).pop().unwrap_or(' ');
        let style = if piece.touch != Touch::Apart {
            theme.roles.cursor.lettering()
        } else if piece.is_faded {
            theme.roles.faded.into()
        } else {
            theme.text.rule.into()
        };
        canvas.put(area, (0, 0), letter, style);
    }
}

/// The corner that a sign prefers, with its character and style. A ring has none.
fn in_corner(sign: Sign, piece: &Piece, theme: &Theme) -> Option<(usize, char, Style)> {
    let reason = |highlight: Highlight| (0, highlight.signs()[0], highlight.look(theme).into());
    let note = if piece.is_faded {
        theme.roles.faded.into()
    } else if piece.touch == Touch::Apart {
        theme.roles.note.into()
    } else {
        theme.roles.cursor.lettering()
    };
    Some(match sign {
        Sign::Ringed => return None,
        Sign::Wrong => reason(Highlight::Wrong),
        Sign::Lit => reason(Highlight::Lit),
        Sign::Struck => reason(Highlight::Struck),
        Sign::Touched => (1, TOUCHED, note),
        Sign::Left => (1, LEFT, note),
        // A count of 1 is what the player is looking for.
        Sign::Count(1) => (1, '1', theme.roles.notable.into()),
        Sign::Count(count) | Sign::Presses(count) => (1, digit(count), note),
    })
}

impl Margins {
    fn is_top_left_free(&self) -> bool {
        self.are_corners_free[0] && (self.area.height > 1 || self.are_sides_free)
    }

    /// Puts a pair of signs at the sides or, if those are taken, in the top corners.
    fn enclose(&mut self, canvas: &mut Canvas<'_>, highlight: Highlight) {
        // The ground of the touch is the tile's, which is drawn already.
        let look = highlight.look(canvas.theme);
        let style = if highlight == Highlight::Ringed { look.into() } else { look.lettering() };
        let height = usize::from(self.area.height);
        let has_waist = std::mem::take(&mut self.are_sides_free);
        let fits_around_cursor = highlight == Highlight::Ringed && self.is_frame_free;
        self.is_frame_free &= highlight == Highlight::Cursor;
        if has_waist || fits_around_cursor {
            for row in (0..height).filter(|&row| has_waist || row != height / 2) {
                if let Some(signs) = side_signs(highlight, row, height) {
                    self.put(canvas, row, signs.map(Some), style);
                }
            }
            return;
        }
        // On one row the first sign keeps the left, and this one has the right.
        let [before, after] = highlight.signs();
        self.put(canvas, 0, [(height > 1).then_some(before), Some(after)], style);
        self.are_corners_free = [false; 2];
    }

    fn mark(&mut self, canvas: &mut Canvas<'_>, preferred: usize, character: char, style: Style) {
        let shares_the_sides = self.area.height == 1 && !self.are_sides_free;
        let choices = if shares_the_sides { [1, 1] } else { [preferred, 1 - preferred] };
        let Some(corner) = choices.into_iter().find(|&corner| self.are_corners_free[corner]) else { return };
        self.are_corners_free[corner] = false;
        let mut characters = [None; 2];
        characters[corner] = Some(character);
        self.put(canvas, 0, characters, style);
    }

    fn put(&self, canvas: &mut Canvas<'_>, row: usize, characters: [Option<char>; 2], style: Style) {
        let columns = [0, usize::from(self.area.width).saturating_sub(1)];
        for (column, character) in columns.into_iter().zip(characters) {
            if let Some(character) = character {
                canvas.put(self.area, (column, row), character, style);
            }
        }
    }
}

/// What stands on the left and on the right of one row. On a tall tile, a ring and the reach run all the way down.
fn side_signs(highlight: Highlight, row: usize, height: usize) -> Option<[char; 2]> {
    match highlight {
        _ if row == height / 2 => Some(highlight.signs()),
        Highlight::Reach if height > 2 => Some(highlight.signs()),
        Highlight::Ringed if height > 2 && row == 0 => Some(['╭', '╮']),
        Highlight::Ringed if height > 2 && row + 1 == height => Some(['╰', '╯']),
        Highlight::Ringed if height > 2 => Some(['│', '│']),
        _ => None,
    }
}
