//! `eggflip share`: a puzzle as one word.

use std::io::{self, Write};

use anyhow::{Result, bail};

use super::args::ShareArgs;
use super::{Status, note, search};
use crate::formats;
use crate::puzzle::text::counted;
use crate::store::Source;

pub fn run(args: &ShareArgs) -> Result<Status> {
    let source = Source::named(args.file.as_deref());
    let document = search::load(&source, &args.read.reading()?)?;
    let count = counted(document.entries.len(), "puzzle");
    let number = args.puzzle.map_or(1, usize::from);
    let Some(entry) = document.entries.get(number - 1) else {
        bail!(source.error(format_args!("there is no puzzle {number}, as it has {count}")));
    };
    if args.puzzle.is_none() && document.entries.len() > 1 {
        note(format_args!("{source}: this is the first of {count}; --puzzle chooses another"));
    }
    writeln!(io::stdout(), "{}", formats::code(&entry.puzzle))?;
    Ok(Status::Success)
}
