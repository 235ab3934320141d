//! Turns frames into bytes for the terminal, sending only what has changed.

use std::io::{self, Write};
use std::sync::Arc;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::style::{self, Attribute, Colors, Print, SetAttribute, SetColors};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::graphics::{Images, Protocol};
use super::pixels::Patch;

/// All that is to be on the screen.
#[derive(Default)]
pub struct Frame {
    pub text: Buffer,
    pub patches: Vec<Patch>,
    pub caret: Option<Caret>,
    /// Text for the clipboard. While it is on offer, the mouse selects as it does outside the player.
    pub offer: Option<Arc<str>>,
}

/// Where the terminal's own cursor is, which a screen reader follows even while it is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caret {
    pub position: Position,
    pub is_visible: bool,
}

/// What the terminal is showing.
#[derive(Default)]
pub struct FrameWriter {
    /// `None` if that is not known.
    text: Option<Buffer>,
    caret: Option<Caret>,
    images: Option<Images>,
}

/// The bytes that bring the screen up to a frame.
pub struct Update {
    pub bytes: Vec<u8>,
    pub has_images: bool,
}

impl FrameWriter {
    /// Has the next frame drawn in full, on a cleared screen.
    pub fn invalidate(&mut self) {
        self.text = None;
    }

    /// Has the next frame draw its images again, if they are of a kind that the terminal may have lost.
    pub fn resend_sixels(&mut self) {
        if let Some(images) = &mut self.images
            && matches!(images.protocol(), Protocol::Sixel(_))
        {
            images.assume_none_shown();
        }
    }

    /// Frees the images that the terminal has stored.
    pub fn release(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.invalidate();
        let Some(images) = &mut self.images else { return Ok(()) };
        images.reset(out)
    }

    /// There are no bytes if nothing has changed.
    pub fn update(&mut self, frame: Frame, protocol: Option<Protocol>) -> io::Result<Update> {
        let Frame { mut text, patches, caret, .. } = frame;
        let mut changes = Vec::new();
        if self.images.as_ref().map(Images::protocol) != protocol {
            self.release(&mut changes)?;
            self.images = protocol.map(Images::new);
        }
        let shown = match self.text.take() {
            Some(shown) if shown.area == text.area => shown,
            _ => {
                self.release(&mut changes)?;
                queue!(changes, Clear(ClearType::All))?;
                Buffer::empty(text.area)
            }
        };
        if let Some(images) = &mut self.images {
            images.prepare(&mut changes, &patches, &mut text)?;
            images.rub_out(&mut changes, &shown, &text)?;
        }
        write_cells(&mut changes, &shown.diff(&text))?;
        let has_images = match &mut self.images {
            Some(images) => images.show(&mut changes, patches)?,
            None => false,
        };
        self.text = Some(text);

        let has_caret_changed = std::mem::replace(&mut self.caret, caret) != caret;
        let bytes = if changes.is_empty() && !has_caret_changed { changes } else { as_one_step(&changes, caret)? };
        Ok(Update { bytes, has_images })
    }
}

/// Writes each cell at its column and row, and leaves the terminal in its plain style.
fn write_cells(out: &mut Vec<u8>, cells: &[(u16, u16, &Cell)]) -> io::Result<()> {
    const ATTRIBUTES: [(Modifier, Attribute); 3] =
        [(Modifier::BOLD, Attribute::Bold), (Modifier::DIM, Attribute::Dim), (Modifier::REVERSED, Attribute::Reverse)];
    const PLAIN: (Color, Color) = (Color::Reset, Color::Reset);
    let mut next = None;
    let mut modifier = Modifier::empty();
    let mut colours = PLAIN;
    for &(column, row, cell) in cells {
        if next != Some((column, row)) {
            queue!(out, MoveTo(column, row))?;
        }
        if cell.modifier != modifier {
            (modifier, colours) = (cell.modifier, PLAIN);
            queue!(out, SetAttribute(Attribute::Reset))?;
            for (flag, attribute) in ATTRIBUTES {
                if modifier.contains(flag) {
                    queue!(out, SetAttribute(attribute))?;
                }
            }
        }
        if (cell.fg, cell.bg) != colours {
            colours = (cell.fg, cell.bg);
            queue!(out, SetColors(Colors::new(terminal_colour(cell.fg), terminal_colour(cell.bg))))?;
        }
        queue!(out, Print(cell.symbol()))?;
        next = Some((column + 1, row));
    }
    if !cells.is_empty() {
        queue!(out, SetAttribute(Attribute::Reset))?;
    }
    Ok(())
}

/// Themes give their colours by number, never by name.
fn terminal_colour(colour: Color) -> style::Color {
    match colour {
        Color::Indexed(index) => style::Color::AnsiValue(index),
        Color::Rgb(r, g, b) => style::Color::Rgb { r, g, b },
        _ => style::Color::Reset,
    }
}

/// `changes`, shown all at once where the terminal can do that, and then the caret.
fn as_one_step(changes: &[u8], caret: Option<Caret>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    queue!(bytes, BeginSynchronizedUpdate, Hide)?;
    bytes.extend(changes);
    if let Some(Caret { position, is_visible }) = caret {
        queue!(bytes, MoveTo(position.x, position.y))?;
        if is_visible {
            queue!(bytes, Show)?;
        }
    }
    queue!(bytes, EndSynchronizedUpdate)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn a_terminal_shows_each_character_in_its_place_and_style() {
        let red = Style::new().fg(Color::Indexed(196)).bg(Color::Rgb(1, 2, 3));
        let mut text = Buffer::empty(Rect::new(0, 0, 9, 2));
        text.set_string(1, 0, "a", red.add_modifier(Modifier::BOLD | Modifier::REVERSED));
        text.set_string(2, 0, "蛋b", red.add_modifier(Modifier::DIM));
        text.set_string(5, 0, "c", Style::new());
        text.set_string(6, 1, "d", red);
        let mut terminal = vt100::Parser::new(2, 9, 0);
        terminal.process(&FrameWriter::default().update(Frame { text, ..Frame::default() }, None).unwrap().bytes);
        terminal.process(b"e");

        let shown = |row, column| {
            let cell = terminal.screen().cell(row, column).unwrap();
            let is_red = (cell.fgcolor(), cell.bgcolor()) == (vt100::Color::Idx(196), vt100::Color::Rgb(1, 2, 3));
            let marks = [(is_red, " red"), (cell.bold(), " bold"), (cell.dim(), " dim"), (cell.inverse(), " reversed")];
            let marks: String = marks.into_iter().filter(|&(is_on, _)| is_on).map(|(_, mark)| mark).collect();
            format!("{}{marks}", cell.contents())
        };
        let found = [shown(0, 1), shown(0, 4), shown(0, 5), shown(1, 6), shown(1, 7)];
        assert_eq!(found, ["a red bold reversed", "b red dim", "c", "d red", "e"]);
    }
}
