//! `eggflip play`: decides what to open, and reports any fault before the terminal is taken over.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail, ensure};

use super::args::{PlayArgs, RecipeArgs};
use super::{Status, note, search};
use crate::game::{Game, Origin};
use crate::puzzle::text::counted;
use crate::solver::SolveError;
use crate::store::{Source, Store};
use crate::tui::{self, Session, Start};

pub fn run(args: &PlayArgs) -> Result<Status> {
    let start = start(args)?;
    ensure!(
        io::stdout().is_terminal(),
        "playing needs a terminal, and standard output is not one; to print an answer, use eggflip solve"
    );
    let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let session = Session::new(Store::at_home(), start, args.theme.as_deref(), no_color)?;
    let ending = tui::play(session).context("the terminal failed")?;
    if let Some(failure) = &ending.save_failure {
        note(format_args!("the game could not be saved in the folder for games (EGGFLIP_HOME), {failure}"));
    }
    // Now that all is saved and restored, die of the signal as whoever sent it expects.
    ending.signal.map(signal_hook::low_level::emulate_default_handler).transpose()?;
    Ok(Status::Success)
}

fn start(args: &PlayArgs) -> Result<Start> {
    let (part, options) = (args.part.unwrap_or_default(), args.read.options());
    let Some(path) = &args.file else {
        ensure!(
            options.format.is_none() && options.lit.is_none(),
            "--format and --lit are for reading a file; name one"
        );
        let origin = match args.daily {
            true => Origin::today(),
            false if args.recipe != RecipeArgs::default() || options.rule.is_some() => {
                Origin::Generated(args.recipe.recipe(options.rule))
            }
            false if args.part.is_some() => bail!("--part is for a machine; name a file, or add --kind factory"),
            false => return Ok(Start::Resume),
        };
        let game = Game::generated(origin, part)?;
        ensure!(game.part() == part, SolveError::NoCounters);
        return Ok(Start::Game(game));
    };
    let source = Source::named(Some(path));
    let document = search::load(&source, &options)?;
    let index = args.puzzle.map_or(0, |number| number.get() - 1);
    match document.entries.get(index) {
        None => bail!(source.error(format_args!(
            "there is no puzzle {}, as it has {}",
            index + 1,
            counted(document.entries.len(), "puzzle")
        ))),
        Some(entry) if !entry.puzzle.has(part) => {
            bail!(source.error(format_args!("line {}: {}", entry.line, SolveError::NoCounters)))
        }
        Some(_) => Ok(Start::File { source, options, document, index, part }),
    }
}
