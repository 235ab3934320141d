//! `eggflip share`: a puzzle as one word.

use std::io::{self, Write};

use anyhow::Result;

use super::args::ShareArgs;
use super::selection::Selection;
use super::{Status, note};
use crate::formats;

pub fn run(args: &ShareArgs) -> Result<Status> {
    let selection = Selection::load(args.file.as_deref(), &args.read, args.puzzle)?;
    if let count @ 2.. = selection.entries().len() {
        note(format_args!("{}: this is the first of {count} puzzles; --puzzle chooses another", selection.source));
    }
    writeln!(io::stdout(), "{}", formats::code(&selection.entries()[0].puzzle))?;
    Ok(Status::Success)
}
