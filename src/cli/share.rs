//! `eggflip share`: a puzzle as one word.

use std::io::{self, Write};

use anyhow::Result;

use super::args::ShareArgs;
use super::chosen::Chosen;
use super::{Status, note, search};
use crate::formats;
use crate::puzzle::text::counted;
use crate::store::Source;

pub fn run(args: &ShareArgs) -> Result<Status> {
    let source = Source::named(args.file.as_deref());
    let document = search::load(&source, &args.read.reading()?)?;
    let count = counted(document.entries.len(), "puzzle");
    let chosen = Chosen::of(&source, document, args.puzzle)?;
    if chosen.entries().len() > 1 {
        note(format_args!("{source}: this is the first of {count}; --puzzle chooses another"));
    }
    writeln!(io::stdout(), "{}", formats::code(&chosen.entries()[0].puzzle))?;
    Ok(Status::Success)
}
