//! Drawing that cannot go wrong: everything is clipped to the window and spelt in the theme's characters.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::action::Action;
use super::capabilities::{Capabilities, Depth};
use super::frame::{Caret, Frame};
use super::pixels::{self, Item, Offset, Palette, Patch, PixelSize, Subject};
use super::remap::Remap;
use super::terminal::Window;
use super::theme::Theme;

/// So many characters across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub columns: usize,
    pub rows: usize,
}

impl Extent {
    pub const fn new(columns: usize, rows: usize) -> Self {
        Self { columns, rows }
    }

    pub fn of(area: Rect) -> Self {
        Self::new(area.width.into(), area.height.into())
    }
}

/// What one frame leaves behind for the next, and for the mouse.
#[derive(Default)]
pub struct View {
    /// What a click on each area does. Later ones lie on top.
    hits: Vec<(Rect, Action)>,
    /// The first column and the first row of the board that are shown.
    pub scroll: (usize, usize),
    /// The same of the table of levers.
    pub table_scroll: (usize, usize),
    /// The first row of a list that is shown.
    pub list_scroll: usize,
    /// Whether the mouse moved the cursor last. The board must then not slide away from under it.
    pub follows_mouse: bool,
    pub size_tip: SizeTip,
}

/// The remark that a larger window would give larger eggs, which is made once.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SizeTip {
    #[default]
    Due,
    /// It stays until the next key.
    Showing,
    Given,
}

impl View {
    pub fn action_at(&self, position: Position) -> Option<Action> {
        self.hits.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, action)| action)
    }
}

pub struct Canvas<'a> {
    buffer: Buffer,
    patches: Vec<Patch>,
    caret: Option<Caret>,
    offer: Option<Arc<str>>,
    pub theme: &'static Theme,
    pub remap: &'a Remap,
    pub has_true_colour: bool,
    /// How many pixels a character has, if images can be shown.
    pub character_size: Option<PixelSize>,
    pub view: &'a mut View,
}

impl<'a> Canvas<'a> {
    pub fn new(
        window: Window,
        theme: &'static Theme,
        remap: &'a Remap,
        capabilities: Capabilities,
        view: &'a mut View,
    ) -> Self {
        let Window { area, character_size } = window;
        let mut buffer = Buffer::empty(area);
        buffer.set_style(area, theme.text.base);
        view.hits.clear();
        Self {
            buffer,
            patches: Vec::new(),
            caret: None,
            offer: None,
            theme,
            remap,
            has_true_colour: capabilities.depth == Depth::True,
            character_size,
            view,
        }
    }

    pub fn into_frame(self) -> Frame {
        Frame { text: self.buffer, patches: self.patches, caret: self.caret, offer: self.offer }
    }

    /// Offers text that the player is to take away.
    pub fn offer(&mut self, text: Arc<str>) {
        self.offer = Some(text);
    }

    /// The theme's colours for pixels and the size of a character, if it has those and images can be shown.
    pub fn pixels(&self) -> Option<(&'static Palette, PixelSize)> {
        self.theme.pixels.as_ref().zip(self.character_size)
    }

    /// Lays one image of the `subjects`, from the back to the front, over all of `area`, if there are pixels.
    pub fn fill_with_pixels(&mut self, area: Rect, subjects: &[Subject]) {
        let Some((palette, character)) = self.pixels() else { return };
        if area.is_empty() {
            return;
        }
        let cell = character.times(Extent::of(area));
        let at = Offset { x: cell.width as i32 / 2, y: cell.height as i32 / 2 };
        let items: Vec<Item> = subjects.iter().map(|&subject| Item { at, cell, subject }).collect();
        self.show(pixels::cut(&items, palette, area, Extent::of(area), character));
    }

    /// Lays images over places that are to have no text.
    pub fn show(&mut self, patches: Vec<Patch>) {
        let window = self.buffer.area;
        self.patches.extend(patches.into_iter().filter(|patch| window.union(patch.area) == window));
    }

    /// Writes on the top row of `area`, as much as fits, and returns the rest of the area to the right.
    pub fn write(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return area;
        }
        let (end, _) = self.buffer.set_stringn(area.x, area.y, self.theme.spell(text), area.width.into(), style);
        Rect { x: end, width: area.right().saturating_sub(end), ..area }
    }

    /// Writes in the middle of the top row of `area`.
    pub fn write_centred(&mut self, area: Rect, text: &str, style: impl Into<Style>) {
        let indent = usize::from(area.width).saturating_sub(width_of(text)) / 2;
        self.write(within(area, indent, 0, usize::MAX, 1), text, style);
    }

    /// The same with several lines, from the top row down.
    pub fn write_centred_lines(&mut self, area: Rect, lines: &[String], style: impl Into<Style> + Copy) {
        for (row, line) in lines.iter().enumerate() {
            self.write_centred(row_of(area, row), line, style);
        }
    }

    /// Writes at the right of the top row of `area`.
    pub fn write_right(&mut self, area: Rect, text: &str, style: impl Into<Style>) {
        let indent = usize::from(area.width).saturating_sub(width_of(text));
        self.write(within(area, indent, 0, usize::MAX, 1), text, style);
    }

    /// Puts one narrow character at so many columns and rows into `area`.
    pub fn put(&mut self, area: Rect, (column, row): (usize, usize), character: char, style: impl Into<Style>) {
        let spot = within(area, column, row, 1, 1);
        if !spot.is_empty()
            && let Some(cell) = self.buffer.cell_mut(spot.as_position())
        {
            cell.set_symbol(&self.theme.spell(character.encode_utf8(&mut [0; 4]))).set_style(style);
        }
    }

    /// Like [`put`](Self::put), but only where nothing is drawn yet.
    pub fn put_behind(&mut self, area: Rect, (column, row): (usize, usize), character: char, style: impl Into<Style>) {
        let spot = within(area, column, row, 1, 1);
        if self.buffer.cell(spot.as_position()).is_some_and(|cell| cell.symbol() == " ") {
            self.put(area, (column, row), character, style);
        }
    }

    /// Lays a style over what is there.
    pub fn tint(&mut self, area: Rect, style: impl Into<Style>) {
        self.buffer.set_style(area, style);
    }

    /// Rubs out what is there, for the mouse too. Of an image, only what is above it stays.
    pub fn clear(&mut self, area: Rect, style: impl Into<Style>) {
        let area = area.intersection(self.buffer.area);
        for position in area.positions() {
            self.buffer[position].reset();
        }
        self.tint(area, self.theme.text.base);
        self.tint(area, style);
        self.view.hits.retain(|(hit, _)| !hit.intersects(area));
        for patch in self.patches.iter_mut().filter(|patch| patch.area.intersects(area)) {
            patch.end_above(area.y);
        }
        self.patches.retain(|patch| !patch.area.is_empty());
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.view.hits.push((area, action));
    }

    pub fn place_caret(&mut self, area: Rect) {
        if !area.is_empty() {
            self.caret = Some(Caret { position: area.as_position(), is_visible: true });
        }
    }

    /// Puts the caret on something that is picked out already. It would only hide a sign, so it is shown just on the
    /// plainest terminals, which may not have the means of picking out.
    pub fn rest_caret(&mut self, area: Rect) {
        if !area.is_empty() {
            self.caret = Some(Caret { position: area.as_position(), is_visible: self.theme.is_ascii() });
        }
    }
}

/// The piece of `area` at so many columns and rows in, cut down to what lies within it.
pub fn within(area: Rect, column: usize, row: usize, width: usize, height: usize) -> Rect {
    let clipped = |wanted: usize, room: u16| wanted.min(room.into()) as u16;
    let column = clipped(column, area.width);
    let row = clipped(row, area.height);
    let width = clipped(width, area.width - column);
    let height = clipped(height, area.height - row);
    Rect { x: area.x + column, y: area.y + row, width, height }
}

/// One whole row of `area`.
pub fn row_of(area: Rect, row: usize) -> Rect {
    within(area, 0, row, usize::MAX, 1)
}

/// A piece of the given size in the middle of `area`.
pub fn centred(area: Rect, width: usize, height: usize) -> Rect {
    let margin = |room: u16, wanted| usize::from(room).saturating_sub(wanted) / 2;
    within(area, margin(area.width, width), margin(area.height, height), width, height)
}

/// How many columns `text` takes.
pub fn width_of(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// `text` in at most `width` columns. If it is longer, a sign says so.
pub fn ellipsed(text: &str, width: usize) -> String {
    if width_of(text) <= width {
        return text.into();
    }
    let mut kept = String::new();
    for character in text.chars() {
        kept.push(character);
        if width_of(&kept) >= width {
            kept.pop();
            break;
        }
    }
    kept + "…"
}

/// `text` broken into lines of at most `width` columns.
pub fn wrap(text: &str, width: impl Into<usize>) -> Vec<String> {
    let options = textwrap::Options::new(width.into().max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// The first of `shown` places out of `all` to show so that `focus` is in view with up to `margin` places beside it,
/// moving as little as possible from `first`.
pub fn scrolled(first: usize, focus: usize, shown: usize, all: usize, margin: usize) -> usize {
    let margin = margin.min(shown.saturating_sub(1) / 2);
    first
        .min(focus.saturating_sub(margin))
        .max((focus + margin + 1).saturating_sub(shown))
        .min(all.saturating_sub(shown))
}
