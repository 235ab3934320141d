//! A matrix under elimination, scaled to fit: labelled squares if it is small, else half blocks, else braille.

use ratatui::layout::Rect;

use crate::puzzle::{Button, Id, Layout};
use crate::solver::textbook::{Reduction, Row, Step};
use crate::tui::canvas::{Canvas, centred, part};
use crate::tui::theme::{Look, Theme};

/// The columns right of the matrix: a rule, a space and the right-hand side.
const SIDE: usize = 3;

/// How bits become characters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pen {
    /// One bit and a space.
    Squares,
    /// Two bits, one above the other.
    Blocks,
    /// Two bits across and four down.
    Braille,
}

impl Pen {
    /// The dots across and down in one character.
    fn dots(self) -> (usize, usize) {
        match self {
            Self::Squares => (1, 1),
            Self::Blocks => (1, 2),
            Self::Braille => (2, 4),
        }
    }

    /// The character for a pattern, in which the dot so many across and down is bit `4 * across + down`.
    fn character(self, pattern: u8) -> char {
        match self {
            Self::Squares => ['·', '■'][usize::from(pattern & 1)],
            Self::Blocks => [' ', '▀', '▄', '█'][usize::from(pattern & 3)],
            // Braille numbers its bottom two dots last.
            Self::Braille => {
                let dots = (pattern & 0x87) | ((pattern & 0x70) >> 1) | ((pattern & 0x08) << 3);
                char::from_u32(0x2800 + u32::from(dots)).filter(|_| dots != 0).unwrap_or(' ')
            }
        }
    }
}

/// Lays `bits` out over at most `room` characters of so many `dots` each. Where they must share, a dot shows if any of
/// its bits is set.
#[derive(Clone, Copy)]
struct Axis {
    bits: usize,
    dots_in_all: usize,
    dots: usize,
}

impl Axis {
    fn new(bits: usize, dots: usize, room: usize) -> Self {
        Self { bits: bits.max(1), dots_in_all: bits.min(room * dots).max(1), dots }
    }

    fn length(self) -> usize {
        self.dots_in_all.div_ceil(self.dots)
    }

    /// The character that a bit falls in, and the dot within it.
    fn place(self, bit: usize) -> (usize, usize) {
        let dot = bit * self.dots_in_all / self.bits;
        (dot / self.dots, dot % self.dots)
    }
}

pub fn draw(canvas: &mut Canvas<'_>, room: Rect, reduction: &Reduction, layout: Layout) {
    let (theme, rows, columns) = (canvas.theme, reduction.rows(), reduction.button_count());
    let (width, height) = (usize::from(room.width).saturating_sub(SIDE + 1), usize::from(room.height));
    let widest_name = rows.iter().take(height).map(|row| layout.name(row.cell).len()).max().unwrap_or(0) + 1;
    let (pen, labels, pitch) = match () {
        () if rows.len() <= height && widest_name + 2 * columns <= width => (Pen::Squares, widest_name, 2),
        () if (rows.len() <= 2 * height && columns <= width) || theme.is_ascii() => (Pen::Blocks, 0, 1),
        () => (Pen::Braille, 0, 1),
    };
    let down = Axis::new(rows.len(), pen.dots().1, height);
    // Shrunk alike in both directions, a square matrix stays square.
    let across =
        Axis::new(columns, pen.dots().0, width.min((columns * down.dots_in_all / down.bits).div_ceil(pen.dots().0)));
    let area = centred(room, labels + across.length() * pitch + SIDE, down.length());

    let patterns = patterns(rows, across, down);
    let step = reduction.steps().last().filter(|_| !reduction.is_done());
    let pivot_column = step.map(|_| across.place(reduction.steps().len() - 1).0);
    let pivot_row = match (step, reduction.conclusion()) {
        (Some(Step::Pivot { .. }), _) => Some(down.place(reduction.rank() - 1).0),
        (_, Some(Err(contradiction))) => Some(down.place(contradiction).0),
        _ => None,
    };
    let reduced = if reduction.is_done() { usize::MAX } else { pivot_column.unwrap_or(0) };
    let side = labels + across.length() * pitch;
    for (row, line) in patterns.chunks(across.length() + 1).enumerate() {
        let is_pivot = Some(row) == pivot_row;
        for (column, &pattern) in line[..across.length()].iter().enumerate() {
            let look = look(theme, is_pivot || Some(column) == pivot_column, column < reduced, pattern);
            canvas.put(area, (labels + column * pitch, row), pen.character(pattern), look);
        }
        canvas.put(area, (side, row), '│', theme.text.rule);
        canvas.put(area, (side + 2, row), pen.character(line[across.length()]), theme.text.bad);
        if pen == Pen::Squares {
            canvas.write(part(area, 0, row, labels, 1), &layout.name(rows[row].cell), theme.text.faint);
        }
        if is_pivot {
            canvas.put(area, (side + 1, row), '◂', theme.text.key);
            canvas.place_caret(part(area, side + 1, row, 1, 1));
        }
    }
}

/// The dots of each character, row by row, with one more at the end of a row for the right-hand side.
fn patterns(rows: &[Row], across: Axis, down: Axis) -> Vec<u8> {
    let stride = across.length() + 1;
    let mut patterns = vec![0u8; stride * down.length()];
    let numbered: Vec<(usize, &Row)> = rows.iter().enumerate().collect();
    for sharing in numbered.chunk_by(|(upper, _), (lower, _)| down.place(*upper) == down.place(*lower)) {
        let (row, dot_down) = down.place(sharing[0].0);
        let mut buttons = sharing[0].1.buttons.clone();
        sharing.iter().for_each(|(_, other)| buttons |= &other.buttons);
        for (column, dot_across) in buttons.iter().map(|button: Button| across.place(button.index())) {
            patterns[row * stride + column] |= 1 << (4 * dot_across + dot_down);
        }
        if sharing.iter().any(|(_, row)| row.is_odd) {
            patterns[(row + 1) * stride - 1] |= 0x11 << dot_down;
        }
    }
    patterns
}

fn look(theme: &Theme, is_pivot: bool, is_reduced: bool, pattern: u8) -> Look {
    match () {
        () if is_pivot => theme.marks.toggled,
        () if pattern == 0 => theme.text.rule,
        () if is_reduced => theme.text.good,
        () => theme.text.base,
    }
}
