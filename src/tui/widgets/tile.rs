//! One egg, light or dial, with the signs around it.
//!
//! ```text
//!  *▗▅▖3     top left: lit or wrong          top right: a count, a tie, or the touches made or to make
//!  [▜┣▛]     sides: a ring or the cursor     middle: the arms, a decision or a dial's number
//! ```

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::scene::{Highlight, Highlights};
use super::silhouette::{Piece, Profile, Silhouette};
use crate::puzzle::Direction;
use crate::tui::canvas::{Canvas, within};
use crate::tui::theme::{Art, Look, Paint};

/// The columns that a tile has besides its silhouette's.
pub const MARGINS: usize = 2;

const STROKE: char = '╱';

/// The neighbours that a touch flips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arms(u8);

impl Arms {
    pub fn towards(directions: impl IntoIterator<Item = Direction>) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | Self::bit(direction)))
    }

    pub fn has(self, direction: Direction) -> bool {
        self.0 & Self::bit(direction) != 0
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    fn bit(direction: Direction) -> u8 {
        match direction {
            Direction::Up => 1,
            Direction::Right => 2,
            Direction::Down => 4,
            Direction::Left => 8,
        }
    }

    fn hub(self) -> char {
        "○╹╺┗╻┃┏┣╸┛━┻┓┫┳╋".chars().nth(self.0.into()).unwrap_or(' ')
    }
}

/// What is written on the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Blank,
    Arms(Arms),
    Sign(char),
    /// A stroke right across.
    Struck,
    Chick,
}

pub struct Tile {
    /// Red, lit or dyed. Without colour, that is drawn filled and the rest in outline.
    pub is_filled: bool,
    pub paint: Paint,
    pub face: Face,
    pub is_edge_on: bool,
    pub highlights: Highlights,
    /// Whether the solution on show has a touch here.
    pub is_pending: bool,
    pub corner: Option<(char, Look)>,
}

impl Tile {
    pub fn new(is_filled: bool, paint: Paint, highlights: Highlights) -> Self {
        Self { is_filled, paint, face: Face::Blank, is_edge_on: false, highlights, is_pending: false, corner: None }
    }

    /// Draws it at the top left of `area`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, silhouette: &Silhouette) {
        let area = within(area, 0, 0, silhouette.width + MARGINS, silhouette.height);
        let body = within(area, 1, 0, silhouette.width, silhouette.height);
        let mut looks = self.highlights.iter().map(|highlight| highlight.look(canvas.theme));
        let ground = looks.find(|look| look.backdrop().is_some());
        if let Some(backdrop) = ground.and_then(Look::backdrop) {
            canvas.tint(area, backdrop);
        }
        match canvas.theme.art {
            _ if silhouette.height == 1 => self.draw_dot(canvas, body),
            Art::Solid => self.draw_solid(canvas, body, silhouette),
            Art::Mono if self.is_filled => self.draw_solid(canvas, body, silhouette),
            Art::Mono | Art::Ascii => self.draw_outline(canvas, body, silhouette),
        }
        if silhouette.height == 2 && !canvas.theme.is_ascii() {
            self.draw_side_arms(canvas, area, silhouette);
        }
        self.draw_signs(canvas, area, silhouette, ground);
    }

    /// The smallest egg has only half a character for an arm to the side, so those stick out of it.
    fn draw_side_arms(&self, canvas: &mut Canvas<'_>, area: Rect, silhouette: &Silhouette) {
        let Face::Arms(arms) = self.face else { return };
        let paint = if self.is_filled { self.paint } else { self.paint.faded() };
        for (direction, column, arm) in [(Direction::Left, 0, '╶'), (Direction::Right, silhouette.width + 1, '╴')] {
            if arms.has(direction) {
                canvas.put(area, (column, silhouette.middle().1), arm, paint.body());
            }
        }
    }

    fn draw_dot(&self, canvas: &mut Canvas<'_>, body: Rect) {
        let is_inked = self.is_filled && canvas.theme.art != Art::Solid;
        let written = if is_inked { self.paint.ink() } else { self.paint.body() };
        let (character, style) = match self.face {
            Face::Arms(arms) if !canvas.theme.is_ascii() => (arms.hub(), written),
            Face::Sign(sign) => (sign, written),
            Face::Struck => (STROKE, written),
            Face::Blank | Face::Arms(_) | Face::Chick => (if self.is_filled { '●' } else { '○' }, self.paint.body()),
        };
        canvas.put(body, (0, 0), character, style);
    }

    fn draw_solid(&self, canvas: &mut Canvas<'_>, body: Rect, silhouette: &Silhouette) {
        let (middle, waist) = silhouette.middle();
        for row in 0..silhouette.height {
            for column in silhouette.span(row) {
                if self.is_edge_on && column.abs_diff(middle) > silhouette.width / 5 {
                    continue;
                }
                let is_shell = self.face == Face::Chick && row > waist;
                let mut paint = if is_shell { canvas.theme.paints.white } else { self.paint };
                // On six characters, shading only makes the blocks stand out.
                if canvas.has_true_colour && silhouette.height > 2 {
                    paint = paint.lit_by(silhouette.brightness(column, row));
                }
                let writing = self.writing(silhouette, column, row);
                let (character, style) = match (silhouette.piece(column, row), writing) {
                    (Piece::Empty, _) => continue,
                    (Piece::Full, Some(writing)) => (writing, paint.ink().add_modifier(Modifier::BOLD)),
                    (_, Some(eye)) if self.face == Face::Chick => (eye, paint.ink()),
                    (Piece::Inverse('▁'), Some('┃')) if silhouette.height == 4 => ('╹', paint.ink()),
                    (_, Some(STROKE)) if silhouette.height == 3 => (STROKE, paint.ink().add_modifier(Modifier::BOLD)),
                    // Many fonts draw the block short of its cell, so the ground has the same colour.
                    (Piece::Full, None) if canvas.theme.has_colours() => ('█', paint.ink().patch(paint.body())),
                    (Piece::Full, None) => ('█', paint.body()),
                    (Piece::Block(block), _) => (block, paint.body()),
                    (Piece::Inverse(block), _) => (block, paint.body().add_modifier(Modifier::REVERSED)),
                };
                canvas.put(body, (column, row), character, style);
            }
        }
    }

    /// What the face has at one place of the body.
    fn writing(&self, silhouette: &Silhouette, column: usize, row: usize) -> Option<char> {
        let (middle, waist) = silhouette.middle();
        let is_middle = (column, row) == (middle, waist);
        match self.face {
            Face::Arms(arms) if is_middle => Some(arms.hub()),
            Face::Arms(arms) if arm_at(silhouette, column, row).is_some_and(|direction| arms.has(direction)) => {
                Some(if row == waist { '━' } else { '┃' })
            }
            Face::Sign(sign) if is_middle => Some(sign),
            Face::Struck if column + row == middle + waist => Some(STROKE),
            Face::Blank if is_middle && self.is_filled => Some('•'),
            Face::Chick if is_middle => Some('▾'),
            Face::Chick => {
                let eyes = if silhouette.height > 3 { waist - 1 } else { waist };
                (row == eyes && column.abs_diff(middle) == 1 + silhouette.width / 9).then_some('•')
            }
            Face::Arms(_) | Face::Sign(_) | Face::Struck | Face::Blank => None,
        }
    }

    fn draw_outline(&self, canvas: &mut Canvas<'_>, body: Rect, silhouette: &Silhouette) {
        let (middle, waist) = silhouette.middle();
        for row in 0..silhouette.height {
            // The top row has no ground, which keeps a filled cell apart from the one above.
            let style = if self.is_filled && row > 0 { self.paint.ink() } else { self.paint.body() };
            for column in silhouette.span(row).filter(|&column| !self.is_edge_on || column == middle) {
                let edge =
                    outline(silhouette, column, row).map(|edge| if self.is_filled && row == 0 { '#' } else { edge });
                let writing = match self.face {
                    Face::Arms(arms) if canvas.theme.is_ascii() => arrow(arms, silhouette, column, row),
                    _ if edge.is_none() || (column, row) == (middle, waist) => self.writing(silhouette, column, row),
                    _ => None,
                };
                match writing {
                    Some(writing) => canvas.put(body, (column, row), writing, style.add_modifier(Modifier::BOLD)),
                    None => canvas.put(body, (column, row), edge.unwrap_or(' '), style),
                }
            }
        }
    }

    fn draw_signs(&self, canvas: &mut Canvas<'_>, area: Rect, silhouette: &Silhouette, ground: Option<Look>) {
        let theme = canvas.theme;
        let has = |highlight| self.highlights.has(highlight);
        // A sign takes the colour that goes with the ground, whichever highlight it belongs to.
        let style = |look: Look| ground.unwrap_or(look).lettering();
        let right = silhouette.width + 1;

        let needs_sign = |&highlight: &Highlight| has(highlight) && (highlight != Highlight::Reach || ground.is_none());
        let sides = [Highlight::Ringed, Highlight::Cursor, Highlight::Reach].into_iter().find(needs_sign);
        if let Some(sides) = sides {
            let look = if has(Highlight::Cursor) { Highlight::Cursor } else { sides }.look(theme);
            // Whatever else has the ground, the cursor and a ring keep their colour at the sides.
            for edge in [0, right] {
                canvas.tint(within(area, edge, 0, 1, silhouette.height), look.backdrop().unwrap_or_default());
            }
            for row in 0..silhouette.height {
                if let Some([before, after]) = side_signs(sides, row, silhouette) {
                    canvas.put(area, (0, row), before, look.lettering());
                    canvas.put(area, (right, row), after, look.lettering());
                }
            }
        }
        let is_crowded = silhouette.height == 1 && sides.is_some();
        if let Some((sign, look)) = self.corner.filter(|_| !is_crowded) {
            let style: Style = if look.backdrop().is_some() { look.into() } else { style(look) };
            canvas.put(area, (right, 0), sign, style);
        }
        let flag = [Highlight::Wrong, Highlight::Lit].into_iter().find(|&highlight| has(highlight));
        match flag {
            Some(flag) => canvas.put(area, (0, 0), flag.signs()[0], style(flag.look(theme))),
            None if self.is_pending => canvas.put(area, (0, 0), Highlight::Lit.signs()[0], style(theme.text.advice)),
            None => {}
        }
        if has(Highlight::Cursor) {
            canvas.place_caret(within(area, 0, silhouette.middle().1, 1, 1));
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
    let is_on_outline = outline(silhouette, column, row).is_some();
    let direction = match arm_at(silhouette, column, row) {
        Some(direction) => direction,
        None if (column, row) != silhouette.middle() => return None,
        // With two rows, the middle is the bottom too.
        None if is_on_outline => Direction::Down,
        None => return Some('+'),
    };
    let (shaft, head) = match direction {
        Direction::Up => ('|', '^'),
        Direction::Down => ('|', 'v'),
        Direction::Left => ('-', '<'),
        Direction::Right => ('-', '>'),
    };
    arms.has(direction).then_some(if is_on_outline { head } else { shaft })
}

/// The character of the outline at a place within the silhouette, unless that is inside.
fn outline(silhouette: &Silhouette, column: usize, row: usize) -> Option<char> {
    let last = silhouette.height - 1;
    let [left, between, right] = match (silhouette.profile, row) {
        (Profile::Egg | Profile::Light, 0) => ".-.",
        (Profile::Egg, _) if last == 1 => "(_)",
        (Profile::Egg, _) if row == last => "\\_/",
        (Profile::Egg, _) if row < silhouette.middle().1 => "/ \\",
        (Profile::Egg, _) => "| |",
        (Profile::Light, _) if row == last => "|_|",
        (Profile::Hexagon, 0) => "/\"\\",
        (Profile::Hexagon, _) if row == last => "\\_/",
        (Profile::Light | Profile::Hexagon, _) => "| |",
    }
    .as_bytes() else {
        return None;
    };
    let span = silhouette.span(row);
    let edge = match column {
        _ if column == *span.start() => left,
        _ if column == *span.end() => right,
        _ => between,
    };
    (*edge != b' ').then_some(char::from(*edge))
}

/// What stands on the left and on the right of one row. A tall tile has a whole ring, and corners for the cursor.
fn side_signs(highlight: Highlight, row: usize, silhouette: &Silhouette) -> Option<[char; 2]> {
    let is_tall = silhouette.height > 2;
    let is_last = row + 1 == silhouette.height;
    match highlight {
        Highlight::Ringed if is_tall && row == 0 => Some(['╭', '╮']),
        Highlight::Ringed if is_tall && is_last => Some(['╰', '╯']),
        Highlight::Cursor if is_tall && row == 0 => Some(['┏', '┓']),
        Highlight::Cursor if is_tall && is_last => Some(['┗', '┛']),
        _ if row == silhouette.middle().1 => Some(highlight.signs()),
        Highlight::Ringed if is_tall => Some(['│', '│']),
        _ => None,
    }
}
