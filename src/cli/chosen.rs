//! The puzzles of a file that a command is about: all of them, or that of `--puzzle`.

use std::num::NonZeroUsize;
use std::ops::Range;

use anyhow::{Result, ensure};

use crate::formats::{Document, Entry};
use crate::puzzle::Layout;
use crate::puzzle::text::counted;
use crate::store::Source;

pub struct Chosen {
    pub document: Document,
    /// Their indices in the document, by which they are numbered whatever is left out.
    pub places: Range<usize>,
}

impl Chosen {
    pub fn of(source: &Source, document: Document, number: Option<NonZeroUsize>) -> Result<Self> {
        let count = document.entries.len();
        let places = number.map_or(0..count, |number| number.get() - 1..number.get());
        ensure!(
            places.end <= count,
            source.error(format_args!("there is no puzzle {}, as it has {}", places.end, counted(count, "puzzle")))
        );
        Ok(Self { document, places })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.document.entries[self.places.clone()]
    }

    /// Each with its index in the document.
    pub fn indexed(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.places.clone().zip(self.entries())
    }

    pub fn are_machines(&self) -> bool {
        self.entries().iter().all(|entry| entry.puzzle.layout() == Layout::Machine)
    }
}
