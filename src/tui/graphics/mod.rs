//! Images on a terminal, by kitty's protocol, sixel or iTerm2's. No other module knows how those differ.

mod detection;
mod encoding;
mod kitty;
mod quantise;

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::thread;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::layout::Rect;

use super::pixels::{Patch, Sprite};
pub use detection::{Detection, Reply};
pub use kitty::REMOVE_ALL as REMOVE_KITTY_IMAGES;

/// So many sprites that are off the screen are kept, in case they come back.
const SPARE_SPRITES: usize = 400;
/// So few sprites are not worth a second thread.
const FEW_SPRITES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    /// With so many colours to an image at the most.
    Sixel(u16),
    Iterm,
}

/// The patches that the terminal is showing. It sends only those that change, and encodes each sprite once.
pub struct Images {
    protocol: Protocol,
    shown: HashMap<Rect, Sprite>,
    encoded: HashMap<Sprite, Encoded>,
    last_id: kitty::ImageId,
}

enum Encoded {
    /// A PNG or a sixel, which is sent each time.
    Bytes(Vec<u8>),
    /// The terminal has it.
    Stored(kitty::ImageId),
}

impl Images {
    pub fn new(protocol: Protocol) -> Self {
        Self { protocol, shown: HashMap::new(), encoded: HashMap::new(), last_id: kitty::ImageId::default() }
    }

    pub fn protocol(&self) -> Protocol {
        self.protocol
    }

    /// Shows these patches and no others, and says whether it drew any. Under sixel and iTerm2's protocol a patch goes
    /// only when its characters are written again, which the caller does first.
    pub fn show(&mut self, out: &mut impl Write, patches: Vec<Patch>) -> io::Result<bool> {
        self.prepare(out, &patches)?;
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
            if let Some(&Encoded::Stored(id)) = self.encoded.get(&sprite) {
                kitty::remove(out, id, area)?;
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
        if self.protocol == Protocol::Kitty { self.drop_spares(out) } else { Ok(()) }
    }

    fn draw(&self, out: &mut impl Write, area: Rect, sprite: &Sprite) -> io::Result<()> {
        queue!(out, MoveTo(area.x, area.y))?;
        match (&self.encoded[sprite], self.protocol) {
            (Encoded::Stored(id), _) => kitty::place(out, *id, area),
            (Encoded::Bytes(png), Protocol::Iterm) => out.write_all(encoding::iterm(png, area).as_bytes()),
            (Encoded::Bytes(sixel), _) => out.write_all(sixel),
        }
    }

    /// Encodes the sprites that are new, and sends them ahead if the terminal stores images.
    fn prepare(&mut self, out: &mut impl Write, patches: &[Patch]) -> io::Result<()> {
        let mut seen = HashSet::new();
        let mut new = Vec::new();
        for Patch { sprite, .. } in patches {
            if !self.encoded.contains_key(sprite) && seen.insert(sprite) {
                new.push(sprite);
            }
        }
        for (&sprite, bytes) in new.iter().zip(encode_all(&new, self.protocol)) {
            let encoded = if self.protocol == Protocol::Kitty {
                self.last_id = self.last_id.next();
                kitty::store(out, self.last_id, &bytes?)?;
                Encoded::Stored(self.last_id)
            } else {
                Encoded::Bytes(bytes?)
            };
            self.encoded.insert(sprite.clone(), encoded);
        }
        Ok(())
    }

    fn drop_spares(&mut self, out: &mut impl Write) -> io::Result<()> {
        let mut spares = std::mem::take(&mut self.encoded);
        self.encoded = self.shown.values().filter_map(|sprite| spares.remove_entry(sprite)).collect();
        for spare in spares.into_values() {
            if let Encoded::Stored(id) = spare {
                kitty::forget(out, id)?;
            }
        }
        Ok(())
    }
}

/// On two threads if there are many, since a move among large eggs can bring twenty.
fn encode_all(sprites: &[&Sprite], protocol: Protocol) -> Vec<io::Result<Vec<u8>>> {
    let encode = |sprite: &&Sprite| match protocol {
        Protocol::Kitty | Protocol::Iterm => encoding::png(sprite),
        Protocol::Sixel(colours) => encoding::sixel(sprite, colours),
    };
    if sprites.len() <= FEW_SPRITES {
        return sprites.iter().map(encode).collect();
    }
    let (first, second) = sprites.split_at(sprites.len() / 2);
    thread::scope(|scope| {
        let helper = scope.spawn(|| second.iter().map(encode).collect::<Vec<_>>());
        let mut encoded: Vec<_> = first.iter().map(encode).collect();
        encoded.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        encoded
    })
}
