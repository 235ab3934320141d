//! The puzzles of a file that a command is about: all of them, or that of `--puzzle`.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};

use super::read_args::ReadArgs;
use super::search;
use crate::formats::{Document, Entry};
use crate::puzzle::text::counted;
use crate::store::Source;

pub struct Selection {
    pub source: Source,
    pub document: Document,
    /// Their indices in the document, by which they are numbered whatever is left out.
    pub indices: Range<usize>,
}

impl Selection {
    /// Reads a file, or else standard input.
    pub fn load(file: Option<&Path>, args: &ReadArgs, number: Option<NonZeroUsize>) -> Result<Self> {
        let source = Source::named(file);
        let document = search::load(&source, &args.reading()?)?;
        let count = document.entries.len();
        let indices = number.map_or(0..count, |number| number.get() - 1..number.get());
        ensure!(
            indices.end <= count,
            source.error(format_args!("there is no puzzle {}, as it has {}", indices.end, counted(count, "puzzle")))
        );
        Ok(Self { source, document, indices })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.document.entries[self.indices.clone()]
    }

    /// Each with its index in the document.
    pub fn indexed(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.indices.clone().zip(self.entries())
    }

    pub fn are_machines(&self) -> bool {
        self.entries().iter().all(|entry| entry.puzzle.layout().is_machine())
    }
}
