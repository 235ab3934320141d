//! `eggflip play`: decides what to open, and reports any fault before the terminal is taken over.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail, ensure};

use super::args::PlayArgs;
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
    let part = args.part.unwrap_or_default();
    let Some(path) = &args.file else {
        let origin = match args.recipe()? {
            _ if args.daily => Origin::today(),
            Some(recipe) => Origin::Generated(recipe),
            None if args.part.is_some() => bail!("--part is for a machine; name a file, or add --kind factory"),
            None => return Ok(Start::Resume),
        };
        let game = Game::generated(origin, part)?;
        ensure!(game.part() == part, SolveError::NoCounters);
        return Ok(Start::Game(game));
    };
    let source = Source::named(Some(path));
    let reading = args.read.reading()?;
    let document = search::load(&source, &reading)?;
    let rule = reading.rule.and_then(|rule| rule.rule());
    let options = crate::formats::ReadOptions { format: reading.format, lit: reading.lit, rule };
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
