//! `eggflip generate`: a bare puzzle on standard output.

use std::io::{self, Write};

use anyhow::Result;

use super::args::GenerateArgs;
use super::{Status, note};
use crate::formats;
use crate::puzzle::{Pattern, Rule};

pub fn run(args: &GenerateArgs) -> Result<Status> {
    let recipe = args.recipe.recipe(&args.board)?;
    let puzzle = recipe.generate()?;
    // Scripts expect a Flip ID for the other rules.
    let names_its_rule = matches!(recipe.rule, Some(Pattern::Stencil(_) | Pattern::Rule(Rule::King)));
    let text = if names_its_rule { formats::write_any(&puzzle)? } else { formats::write(&puzzle)? };
    if args.recipe.seed.is_none() {
        note(format_args!("seed {}", recipe.seed));
    }
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Success)
}
