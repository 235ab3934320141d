//! Turns frames into bytes for the terminal, sending only what has changed.

use std::io::{self, Write};
use std::sync::Arc;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Color;

use super::graphics::{Images, Protocol};
use super::pixels::Patch;

/// The colour of the blanks under an image. They look like any others but compare unequal, so they are written again
/// when the image goes, and that rubs it out.
const UNDER_IMAGE: Color = Color::Rgb(0, 0, 1);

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
        if let Some(images) = self.images.as_mut().filter(|images| matches!(images.protocol(), Protocol::Sixel(_))) {
            images.assume_none_shown();
        }
    }

    /// Frees the images that the terminal has stored.
    pub fn release(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.invalidate();
        self.images.as_mut().map_or(Ok(()), |images| images.reset(out))
    }

    /// There are no bytes if nothing has changed.
    pub fn update(&mut self, frame: Frame, protocol: Option<Protocol>) -> io::Result<Update> {
        let Frame { mut text, patches, caret, .. } = frame;
        for position in patches.iter().flat_map(|patch| patch.area.positions()) {
            text[position].fg = UNDER_IMAGE;
        }
        let mut changes = Vec::new();
        if self.images.as_ref().map(Images::protocol) != protocol {
            self.release(&mut changes)?;
            self.images = protocol.map(Images::new);
        }
        let shown = match self.text.take().filter(|shown| shown.area == text.area) {
            Some(shown) => shown,
            None => {
                self.release(&mut changes)?;
                queue!(changes, Clear(ClearType::All))?;
                Buffer::empty(text.area)
            }
        };
        let differences = shown.diff(&text);
        if !differences.is_empty() {
            CrosstermBackend::new(&mut changes).draw(differences.into_iter())?;
        }
        let has_images = self.images.as_mut().map_or(Ok(false), |images| images.show(&mut changes, patches))?;
        self.text = Some(text);

        let has_caret_changed = std::mem::replace(&mut self.caret, caret) != caret;
        let bytes = if changes.is_empty() && !has_caret_changed { changes } else { as_one_step(&changes, caret)? };
        Ok(Update { bytes, has_images })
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
