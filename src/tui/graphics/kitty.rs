//! kitty's graphics protocol, as far back as version 0.20. `q=2` asks for no answer.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;

use super::placeholders;
use super::tmux::{self, Pane};

/// Takes every image off the screen.
pub const REMOVE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The most bytes of an image in one command, which are 4,096 once encoded.
const CHUNK: usize = 3072;

/// Never 0, which means no id.
#[derive(Clone, Copy)]
pub struct ImageId(pub u32);

/// How commands reach the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Direct,
    /// Images are then shown by [`placeholders`], and never placed.
    Tmux(Pane),
}

/// The ids of the images that the terminal has stored.
#[derive(Default)]
pub struct Ids {
    issued: u32,
    /// These are used first, because Konsole frees an image only when another takes its id.
    returned: Vec<ImageId>,
}

impl Ids {
    /// Sends an image that is to cover as many characters as `area`.
    pub fn store(&mut self, out: &mut impl Write, route: Route, png: &[u8], area: Rect) -> io::Result<ImageId> {
        let id = self.take(route);
        let mut keys = match route {
            Route::Direct => format!("a=t,f=100,i={},", id.0),
            Route::Tmux(_) => format!("a=T,U=1,f=100,i={},c={},r={},", id.0, area.width, area.height),
        };
        let mut chunks = png.chunks(CHUNK).peekable();
        while let Some(chunk) = chunks.next() {
            let has_more = u8::from(chunks.peek().is_some());
            send(out, route, &format!("{keys}q=2,m={has_more};{}", STANDARD.encode(chunk)))?;
            keys.clear();
        }
        Ok(id)
    }

    /// Removes an image from everywhere, and frees its memory.
    pub fn forget(&mut self, out: &mut impl Write, route: Route, id: ImageId) -> io::Result<()> {
        self.returned.push(id);
        send(out, route, &format!("a=d,d=I,i={},q=2", id.0))
    }

    fn take(&mut self, route: Route) -> ImageId {
        if let Some(id) = self.returned.pop() {
            return id;
        }
        self.issued += 1;
        match route {
            Route::Direct => ImageId(self.issued),
            Route::Tmux(pane) => placeholders::image_id(pane, self.issued),
        }
    }
}

/// Shows a stored image over `area`, whose corner the cursor is at.
pub fn place(out: &mut impl Write, id: ImageId, area: Rect) -> io::Result<()> {
    let keys = format!("a=p,i={},p={},c={},r={},C=1,q=2", id.0, placement(area), area.width, area.height);
    send(out, Route::Direct, &keys)
}

pub fn remove(out: &mut impl Write, id: ImageId, area: Rect) -> io::Result<()> {
    send(out, Route::Direct, &format!("a=d,d=i,i={},p={},q=2", id.0, placement(area)))
}

fn send(out: &mut impl Write, route: Route, body: &str) -> io::Result<()> {
    let command = format!("\x1b_G{body}\x1b\\");
    match route {
        Route::Direct => out.write_all(command.as_bytes()),
        Route::Tmux(_) => out.write_all(tmux::wrap(&command).as_bytes()),
    }
}

/// A number for the place of an image, which no other place has.
fn placement(area: Rect) -> u32 {
    (u32::from(area.y) << 16 | u32::from(area.x)).saturating_add(1)
}
