//! Images on a terminal, by kitty's protocol, sixel or iTerm2's. No other module knows how those differ.

mod brand;
mod detection;
mod encoding;
mod kitty;
mod placeholders;
mod quantise;
mod tmux;

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::thread;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::pixels::{Patch, Sprite};
pub use brand::Brand;
pub use detection::{Detection, Needs, Reply};
pub use kitty::{REMOVE_ALL as REMOVE_KITTY_IMAGES, Route};
pub use tmux::Pane;

/// The colour of the blanks under an image. They look like any others but compare unequal, so they are written again
/// when the image goes.
const UNDER_IMAGE: Color = Color::Rgb(0, 0, 1);
/// So many sprites that are off the screen are kept, in case they come back.
const SPARE_SPRITES: usize = 400;
/// So few sprites are not worth a second thread.
const FEW_SPRITES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty(Route),
    /// With so many colours to an image at the most.
    Sixel(u16),
    Iterm,
}

/// The patches that the terminal is showing. It sends only those that change, and encodes each sprite once.
pub struct Images {
    protocol: Protocol,
    shown: HashMap<Rect, Sprite>,
    encoded: HashMap<Sprite, Encoded>,
    ids: kitty::Ids,
}

enum Encoded {
    /// A PNG or a sixel, which is sent each time.
    Bytes(Vec<u8>),
    /// The terminal has it.
    Stored(kitty::ImageId),
}

impl Images {
    pub fn new(protocol: Protocol) -> Self {
        Self { protocol, shown: HashMap::new(), encoded: HashMap::new(), ids: kitty::Ids::default() }
    }

    pub fn protocol(&self) -> Protocol {
        self.protocol
    }

    /// The first step of a frame. Encodes the sprites that are new, sends them ahead if the terminal stores images, and
    /// puts into `text` what is to lie under each patch.
    pub fn prepare(&mut self, out: &mut impl Write, patches: &[Patch], text: &mut Buffer) -> io::Result<()> {
        self.encode_new(out, patches)?;
        for Patch { area, sprite } in patches {
            if let (Protocol::Kitty(Route::Tmux(_)), Encoded::Stored(id)) = (self.protocol, &self.encoded[sprite]) {
                placeholders::write(text, *id, *area);
            } else {
                for position in area.positions() {
                    text[position].fg = UNDER_IMAGE;
                }
            }
        }
        Ok(())
    }

    /// The second step, before the text goes from `shown` to `next`. Erases the characters that an image is painted on
    /// and that are to have none. Most terminals would do that on writing them, but some versions of xterm.js do not.
    pub fn rub_out(&self, out: &mut impl Write, shown: &Buffer, next: &Buffer) -> io::Result<()> {
        if matches!(self.protocol, Protocol::Kitty(_)) {
            return Ok(());
        }
        for row in next.area.rows() {
            let is_uncovered = |position| shown[position].fg == UNDER_IMAGE && next[position].fg != UNDER_IMAGE;
            let columns: Vec<u16> = row.positions().filter(|&at| is_uncovered(at)).map(|at| at.x).collect();
            for run in columns.chunk_by(|&left, &right| left + 1 == right) {
                queue!(out, MoveTo(run[0], row.y))?;
                write!(out, "\x1b[{}X", run.len())?;
            }
        }
        Ok(())
    }

    /// The last step, after the text. Shows these patches and no others, and says whether it drew any.
    pub fn show(&mut self, out: &mut impl Write, patches: Vec<Patch>) -> io::Result<bool> {
        let mut gone = std::mem::take(&mut self.shown);
        let mut has_drawn = false;
        for Patch { area, sprite } in patches {
            if gone.get(&area) == Some(&sprite) {
                gone.remove(&area);
            } else {
                self.draw(out, area, &sprite)?;
                has_drawn = true;
            }
            self.shown.insert(area, sprite);
        }
        for (area, sprite) in gone {
            if let (Protocol::Kitty(Route::Direct), Some(Encoded::Stored(id))) =
                (self.protocol, self.encoded.get(&sprite))
            {
                kitty::remove(out, *id, area)?;
            }
        }
        if self.encoded.len() > self.shown.len() + SPARE_SPRITES {
            self.drop_spares(out)?;
        }
        Ok(has_drawn)
    }

    /// Has every patch drawn again by the next [`show`](Self::show).
    pub fn assume_none_shown(&mut self) {
        self.shown.clear();
    }

    /// The same, and has the terminal forget all that it has stored.
    pub fn reset(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.assume_none_shown();
        if matches!(self.protocol, Protocol::Kitty(_)) {
            self.drop_spares(out)?;
        }
        Ok(())
    }

    fn draw(&self, out: &mut impl Write, area: Rect, sprite: &Sprite) -> io::Result<()> {
        // Its placeholders have drawn it.
        if matches!(self.protocol, Protocol::Kitty(Route::Tmux(_))) {
            return Ok(());
        }
        queue!(out, MoveTo(area.x, area.y))?;
        match (&self.encoded[sprite], self.protocol) {
            (Encoded::Stored(id), _) => kitty::place(out, *id, area),
            (Encoded::Bytes(png), Protocol::Iterm) => out.write_all(encoding::iterm(png, area).as_bytes()),
            (Encoded::Bytes(sixel), _) => out.write_all(sixel),
        }
    }

    fn encode_new(&mut self, out: &mut impl Write, patches: &[Patch]) -> io::Result<()> {
        let mut seen = HashSet::new();
        let mut new = Vec::new();
        for patch in patches {
            if !self.encoded.contains_key(&patch.sprite) && seen.insert(&patch.sprite) {
                new.push(patch);
            }
        }
        for (patch, bytes) in new.iter().zip(encode_all(&new, self.protocol)) {
            let encoded = match self.protocol {
                Protocol::Kitty(route) => Encoded::Stored(self.ids.store(out, route, &bytes?, patch.area)?),
                Protocol::Sixel(_) | Protocol::Iterm => Encoded::Bytes(bytes?),
            };
            self.encoded.insert(patch.sprite.clone(), encoded);
        }
        Ok(())
    }

    fn drop_spares(&mut self, out: &mut impl Write) -> io::Result<()> {
        let mut spares = std::mem::take(&mut self.encoded);
        self.encoded = self.shown.values().filter_map(|sprite| spares.remove_entry(sprite)).collect();
        for spare in spares.into_values() {
            if let (Protocol::Kitty(route), Encoded::Stored(id)) = (self.protocol, spare) {
                self.ids.forget(out, route, id)?;
            }
        }
        Ok(())
    }
}

/// On two threads if there are many, since a move among large eggs can bring twenty.
fn encode_all(patches: &[&Patch], protocol: Protocol) -> Vec<io::Result<Vec<u8>>> {
    let encode = |patch: &&Patch| match protocol {
        Protocol::Kitty(_) | Protocol::Iterm => encoding::png(&patch.sprite),
        Protocol::Sixel(colours) => encoding::sixel(&patch.sprite, colours),
    };
    if patches.len() <= FEW_SPRITES {
        return patches.iter().map(encode).collect();
    }
    let (first, second) = patches.split_at(patches.len() / 2);
    thread::scope(|scope| {
        let helper = scope.spawn(|| second.iter().map(encode).collect::<Vec<_>>());
        let mut encoded: Vec<_> = first.iter().map(encode).collect();
        encoded.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        encoded
    })
}
