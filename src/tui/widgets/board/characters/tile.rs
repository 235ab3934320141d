//! One egg or light, or the body of a dial, in characters: its ground, its body, and what is written on that.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::silhouette::{Fragment, Silhouette};
use super::{signs, stone};
use crate::puzzle::Direction;
use crate::tui::animation::Pose;
use crate::tui::canvas::{Canvas, within};
use crate::tui::pixels::Outline;
use crate::tui::scene::{Arms, Coat, Face, Piece, Touch};
use crate::tui::theme::{Art, Paint};

/// Not a tick, which players read as "correct".
pub const TOUCHED: char = '◆';
pub const LEFT: char = '×';
pub const FOLLOWER: char = '·';
/// What a red egg wears, so that colour is not all that tells it from a white one.
pub const PATTERN: char = '≈';

/// Draws `piece` at the top left of `area`.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, silhouette: &Silhouette, piece: &Piece) {
    let theme = canvas.theme;
    let tile = Silhouette::tile(silhouette.outline, silhouette.height);
    let area = within(area, 0, 0, tile.columns, tile.rows);
    let ground = match piece.touch {
        Touch::CursorInOwnReach | Touch::CursorInReach => theme.roles.cursor.backdrop(),
        Touch::Reached => theme.roles.reach.backdrop(),
        Touch::Cursor | Touch::Apart => None,
    };
    canvas.tint(area, ground.unwrap_or_default());

    let paint = if matches!(piece.face, Face::Chick(_)) { theme.paints.chick } else { theme.paints.of(piece.coat) };
    let body = Body {
        area: within(area, 1, 0, silhouette.width, silhouette.height),
        paint: if piece.is_faded { paint.faded() } else { paint },
        silhouette,
        piece,
    };
    match theme.art {
        _ if piece.is_stone => stone::draw(canvas, body.area, silhouette, body.paint, piece),
        _ if silhouette.height == 1 => body.draw_dot(canvas),
        Art::Solid => body.draw_solid(canvas),
        Art::Mono if piece.is_filled => body.draw_solid(canvas),
        Art::Mono | Art::Ascii => body.draw_outline(canvas),
    }
    if let Face::Lever(letter) = piece.face {
        body.draw_plaque(canvas, letter);
    }
    if !theme.has_colours() && piece.is_faded {
        canvas.tint(body.area, theme.roles.faded);
    }
    signs::draw(canvas, area, piece);
}

pub fn digit(number: u8) -> char {
    char::from_digit(number.into(), 10).unwrap_or('+')
}

struct Body<'a> {
    area: Rect,
    paint: Paint,
    silhouette: &'a Silhouette,
    piece: &'a Piece,
}

impl Body<'_> {
    fn draw_dot(&self, canvas: &mut Canvas<'_>) {
        let is_filled = self.piece.is_filled;
        let is_inked = is_filled && canvas.theme.art != Art::Solid;
        let writing = match self.piece.face {
            // The colour of a dot matters more than that it follows.
            Face::Follower if !self.piece.is_faded => None,
            Face::Blank | Face::Chick(_) => None,
            Face::Arms(_) | Face::FadedArms(_) if canvas.theme.is_ascii() => None,
            _ => self.writing(0, 0),
        };
        let (character, style) = match writing {
            Some(writing) if is_inked => (writing, self.paint.ink()),
            Some(writing) => (writing, self.paint.body()),
            None => (if is_filled { '●' } else { '○' }, self.paint.body()),
        };
        canvas.put(self.area, (0, 0), character, style);
    }

    /// A lever's letter, on a patch of the ground. A dot has no body around that, so there a filled one is its ground.
    fn draw_plaque(&self, canvas: &mut Canvas<'_>, letter: char) {
        let theme = canvas.theme;
        let plain = Style::from(theme.text.base).remove_modifier(Modifier::REVERSED);
        let style = match self.silhouette.height {
            1 if self.piece.is_filled => self.paint.ink(),
            1 => theme.roles.notable.into(),
            _ => plain.patch(theme.roles.notable),
        };
        canvas.put(self.area, self.silhouette.middle(), letter, style);
    }

    /// Whether a column of the body is hidden because the cell is turning.
    fn is_turned_away(&self, column: usize) -> bool {
        let Pose::Turning(tenths) = self.piece.pose else { return false };
        column.abs_diff(self.silhouette.middle().0) > self.silhouette.width * usize::from(tenths) / 20
    }

    fn draw_solid(&self, canvas: &mut Canvas<'_>) {
        let Self { silhouette, piece, .. } = *self;
        let is_chick = matches!(piece.face, Face::Chick(_));
        let has_faded_arms = matches!(piece.face, Face::FadedArms(_));
        let is_count = matches!(piece.face, Face::Times(_) | Face::Gain(_));
        for row in 0..silhouette.height {
            for column in silhouette.span(row).filter(|&column| !self.is_turned_away(column)) {
                let is_shell = is_chick && row > silhouette.middle().1;
                let mut paint = if is_shell { canvas.theme.paints.white } else { self.paint };
                // On six characters, shading only makes the blocks stand out.
                if canvas.has_true_colour && silhouette.height > 2 {
                    paint = paint.lit_by(silhouette.brightness(column, row));
                }
                let (character, style) = match (silhouette.fragment(column, row), self.writing(column, row)) {
                    (Fragment::Empty, _) => continue,
                    (Fragment::Full, Some(writing)) if has_faded_arms => (writing, paint.pencil()),
                    (Fragment::Full, Some(writing)) => (writing, paint.ink().add_modifier(Modifier::BOLD)),
                    (_, Some(writing)) if is_chick || (is_count && row == silhouette.middle().1) => {
                        (writing, paint.ink())
                    }
                    (Fragment::Inverse('▁'), Some('┃')) if silhouette.height == 4 => ('╹', paint.ink()),
                    // Many fonts draw the block short of its cell, so the ground has the same colour.
                    (Fragment::Full, None) if canvas.theme.has_colours() => ('█', paint.ink().patch(paint.body())),
                    (Fragment::Full, None) => ('█', paint.body()),
                    (Fragment::Block(block), _) => (block, paint.body()),
                    (Fragment::Inverse(block), _) => (block, paint.body().add_modifier(Modifier::REVERSED)),
                };
                canvas.put(self.area, (column, row), character, style);
            }
        }
    }

    fn draw_outline(&self, canvas: &mut Canvas<'_>) {
        let Self { silhouette, piece, paint, .. } = *self;
        let theme = canvas.theme;
        let is_filled = piece.is_filled;
        for row in 0..silhouette.height {
            // The top row has no ground, which keeps a filled cell apart from the one above.
            let style: Style = if is_filled && row > 0 { paint.ink() } else { paint.body() };
            for column in silhouette.span(row).filter(|&column| !self.is_turned_away(column)) {
                let edge = edge(silhouette, column, row);
                let writing = match piece.face {
                    Face::Arms(arms) if theme.is_ascii() => arrow(arms, silhouette, column, row),
                    Face::FadedArms(_) if theme.is_ascii() => None,
                    Face::Blank if piece.name.is_none() => None,
                    Face::Times(_) | Face::Gain(_) => self.writing(column, row),
                    _ if edge.is_none() || (column, row) == silhouette.middle() => self.writing(column, row),
                    _ => None,
                };
                let (character, style) = match writing {
                    Some(writing) => (writing, style.add_modifier(Modifier::BOLD)),
                    None if is_filled && row == 0 => ('#', style),
                    None => (edge.unwrap_or(' '), style),
                };
                canvas.put(self.area, (column, row), character, style);
            }
        }
    }

    /// What is written at one place of the body.
    fn writing(&self, column: usize, row: usize) -> Option<char> {
        let Self { silhouette, piece, .. } = *self;
        let (middle, waist) = silhouette.middle();
        if let Some(point) = piece.name
            && silhouette.height > 3
            && row + 1 == waist
        {
            let name = point.to_string();
            return name.chars().nth((column + name.len() / 2).checked_sub(middle)?);
        }
        let is_middle = (column, row) == (middle, waist);
        match piece.face {
            Face::Arms(arms) if is_middle => "○╹╺┗╻┃┏┣╸┛━┻┓┫┳╋".chars().nth(arms.bits()),
            Face::Arms(arms) if arm_at(silhouette, column, row).is_some_and(|direction| arms.has(direction)) => {
                Some(if row == waist { '━' } else { '┃' })
            }
            Face::FadedArms(arms) if is_middle => "○╵╶└╷│┌├╴┘─┴┐┤┬┼".chars().nth(arms.bits()),
            Face::FadedArms(arms) if arm_at(silhouette, column, row).is_some_and(|direction| arms.has(direction)) => {
                Some(if row == waist { '┄' } else { '┆' })
            }
            Face::Blank if piece.coat == Coat::Red && row == waist => Some(PATTERN),
            Face::Times(_) if (column + 1, row) == (middle, waist) => Some('×'),
            Face::Gain(_) if (column + 1, row) == (middle, waist) => Some('+'),
            Face::Gain(gain @ 10..) if (column, row) == (middle + 1, waist) => Some(digit(gain % 10)),
            Face::Chick(_) if !is_middle => {
                let eyes = if silhouette.height > 3 { waist - 1 } else { waist };
                (row == eyes && column.abs_diff(middle) == 1 + silhouette.width / 9).then_some('•')
            }
            _ if !is_middle => None,
            Face::Blank | Face::Arms(_) | Face::FadedArms(_) => None,
            Face::Number(number) => Some(digit(number)),
            Face::Letter(letter) => Some(letter),
            Face::Times(times) => Some(digit(times)),
            Face::Touched => Some(TOUCHED),
            Face::Left => Some(LEFT),
            Face::Lever(letter) => Some(letter),
            Face::Follower => Some(FOLLOWER),
            Face::Gain(gain) if silhouette.width == 1 && gain > 9 => Some('+'),
            Face::Gain(gain) => Some(digit(if gain > 9 { gain / 10 } else { gain })),
            Face::Star => Some('*'),
            Face::Chick(_) => Some('▾'),
        }
    }
}

/// The arm that would run through a place of the body.
fn arm_at(silhouette: &Silhouette, column: usize, row: usize) -> Option<Direction> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let (middle, waist) = silhouette.middle();
    match (column.cmp(&middle), row.cmp(&waist)) {
        (Equal, Less) => Some(Direction::Up),
        (Equal, Greater) => Some(Direction::Down),
        (Less, Equal) => Some(Direction::Left),
        (Greater, Equal) => Some(Direction::Right),
        _ => None,
    }
}

/// Arms in ASCII, which has no junctions: each ends in an arrow on the outline.
fn arrow(arms: Arms, silhouette: &Silhouette, column: usize, row: usize) -> Option<char> {
    let is_on_edge = edge(silhouette, column, row).is_some();
    let direction = match arm_at(silhouette, column, row) {
        Some(direction) => direction,
        None if (column, row) != silhouette.middle() => return None,
        // With two rows, the middle is the bottom too.
        None if is_on_edge => Direction::Down,
        None => return Some('+'),
    };
    let (shaft, head) = match direction {
        Direction::Up => ('|', '^'),
        Direction::Down => ('|', 'v'),
        Direction::Left => ('-', '<'),
        Direction::Right => ('-', '>'),
    };
    arms.has(direction).then_some(if is_on_edge { head } else { shaft })
}

/// The character of the outline at a place within the silhouette, unless that is inside.
fn edge(silhouette: &Silhouette, column: usize, row: usize) -> Option<char> {
    let last = silhouette.height - 1;
    let [left, between, right] = match (silhouette.outline, row) {
        (Outline::Hexagon, 0) => ['/', '"', '\\'],
        (_, 0) => ['.', '-', '.'],
        (Outline::Egg, _) if last == 1 => ['(', '_', ')'],
        (Outline::Egg | Outline::Hexagon, _) if row == last => ['\\', '_', '/'],
        (Outline::Disc, _) if last > 1 && row == last => ['\'', '-', '\''],
        (Outline::Disc, 1) if last > 3 => ['/', ' ', '\\'],
        (Outline::Disc, _) if last > 3 && row + 1 == last => ['\\', ' ', '/'],
        (_, _) if row == last => ['|', '_', '|'],
        (Outline::Egg, _) if row < silhouette.middle().1 => ['/', ' ', '\\'],
        (_, _) => ['|', ' ', '|'],
    };
    let mut span = silhouette.span(row);
    // Blocks round off the corners of a disc that an outline has to leave out.
    if silhouette.outline == Outline::Disc && last == 4 && (row == 0 || row == last) {
        span = 1..=silhouette.width - 2;
    }
    let edge = match column {
        _ if !span.contains(&column) => ' ',
        _ if column == *span.start() => left,
        _ if column == *span.end() => right,
        _ => between,
    };
    (edge != ' ').then_some(edge)
}
