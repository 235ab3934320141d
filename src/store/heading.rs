//! Where the player was going, in `heading.json`: the next stage, or the level that they had reached.

use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use super::folder::Stored;
use super::stored_origin::StoredOrigin;
use crate::game::Origin;
use crate::puzzle::Part;

const FILE: &str = "heading.json";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    /// A stage, or a recipe whose seed does not matter.
    pub origin: Origin,
    pub part: Part,
    /// Whether no other game has been played since, so that it comes before any that is saved.
    pub is_latest: bool,
}

#[derive(Serialize, Deserialize)]
struct HeadingFile {
    origin: StoredOrigin,
    part: u8,
    is_latest: bool,
}

impl Stored for HeadingFile {
    const VERSION: u64 = 3;
}

impl HeadingFile {
    fn restore(self) -> Option<Heading> {
        Some(Heading { origin: self.origin.restore()?, part: Part::numbered(self.part)?, is_latest: self.is_latest })
    }
}

impl Store {
    pub fn heading(&self) -> Option<Heading> {
        let (heading, _) = self.folder.read(&self.folder.join(FILE), HeadingFile::restore).ok()??;
        Some(heading)
    }

    pub(super) fn set_heading(&self, heading: &Heading) -> io::Result<()> {
        let Heading { origin, part, is_latest } = heading;
        let file = HeadingFile { origin: StoredOrigin::of(origin), part: part.number(), is_latest: *is_latest };
        self.folder.write(&self.folder.join(FILE), &file)?;
        Ok(())
    }
}
