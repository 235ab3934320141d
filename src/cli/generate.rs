//! `eggflip generate`: a bare puzzle on standard output.

use std::io::{self, Write};

use anyhow::Result;

use super::args::GenerateArgs;
use super::{Status, note};
use crate::formats;

pub fn run(args: &GenerateArgs) -> Result<Status> {
    let recipe = args.recipe.recipe(args.rule);
    let text = formats::write(&recipe.generate()?)?;
    if args.recipe.seed.is_none() {
        note(format_args!("seed {}", recipe.seed));
    }
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Success)
}
