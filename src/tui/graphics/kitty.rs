//! kitty's graphics protocol, as far back as version 0.20. `q=2` asks for no answer.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;

/// Takes every image off the screen.
pub const REMOVE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// Asks whether an image of one pixel could be shown.
pub const QUESTION: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/// The most bytes of an image in one command, which are 4,096 once encoded.
const CHUNK: usize = 3072;

#[derive(Clone, Copy, Default)]
pub struct ImageId(u32);

impl ImageId {
    /// Never 0, which means no id.
    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0.checked_add(1).unwrap_or(1))
    }
}

pub fn store(out: &mut impl Write, id: ImageId, png: &[u8]) -> io::Result<()> {
    let mut keys = format!("a=t,f=100,i={},", id.0);
    let mut chunks = png.chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let has_more = u8::from(chunks.peek().is_some());
        write!(out, "\x1b_G{}q=2,m={has_more};{}\x1b\\", std::mem::take(&mut keys), STANDARD.encode(chunk))?;
    }
    Ok(())
}

/// Shows a stored image over `area`, whose corner the cursor is at.
pub fn place(out: &mut impl Write, id: ImageId, area: Rect) -> io::Result<()> {
    write!(out, "\x1b_Ga=p,i={},p={},c={},r={},C=1,q=2\x1b\\", id.0, placement(area), area.width, area.height)
}

pub fn remove(out: &mut impl Write, id: ImageId, area: Rect) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=i,i={},p={},q=2\x1b\\", id.0, placement(area))
}

/// Removes an image from everywhere, and frees its memory.
pub fn forget(out: &mut impl Write, id: ImageId) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=I,i={},q=2\x1b\\", id.0)
}

/// A number for the place of an image, which no other place has.
fn placement(area: Rect) -> u32 {
    (u32::from(area.y) << 16 | u32::from(area.x)).saturating_add(1)
}
