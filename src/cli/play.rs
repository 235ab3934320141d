//! `eggflip play`: decides what to open, and reports any fault before the terminal is taken over.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

use super::args::PlayArgs;
use super::{Status, note, search};
use crate::formats::ReadOptions;
use crate::game::daily;
use crate::generate::Kind;
use crate::plain::Plain;
use crate::puzzle::Part;
use crate::puzzle::text::counted;
use crate::runner::{Clock, Farewell, Jobs, Runner};
use crate::session::{Collection, Request};
use crate::solver::SolveError;
use crate::store::{self, Source, Store};
use crate::tui::{Capabilities, Overrides, Player, Remap, Theme};

pub fn run(args: &PlayArgs) -> Result<Status> {
    let capabilities = Capabilities::detect();
    if args.plain || !capabilities.is_addressable {
        return by_lines(args);
    }
    let (request, notes) = request(args)?;
    ensure!(
        io::stdout().is_terminal(),
        "playing needs a terminal, and standard output is not one; to play by lines, add --plain; to print an answer, use eggflip solve"
    );
    let remap = Remap::of(&Store::at_home())?;
    let player = Player::new();
    let runner = open(request, notes, player.jobs())?;
    let overrides = Overrides { theme: args.theme.as_deref().and_then(Theme::named), graphics: args.graphics, remap };
    let ending = player.play(runner, capabilities, overrides).context("the terminal failed")?;
    say_goodbye(&ending.farewell, ending.theme);
    // Now that all is saved and restored, die of the signal as whoever sent it expects.
    ending.signal.map(signal_hook::low_level::emulate_default_handler).transpose()?;
    Ok(Status::Success)
}

fn by_lines(args: &PlayArgs) -> Result<Status> {
    let is_piped_in = args.file.as_deref().is_some_and(|path| Source::named(Some(path)) == Source::Stdin);
    ensure!(!is_piped_in, "plain play reads its commands from standard input, so give the puzzle as a file or a code");
    let (request, notes) = request(args)?;
    let plain = Plain::new();
    let mut runner = open(request, notes, plain.jobs())?;
    let prompt = if io::stdin().is_terminal() { "> " } else { "" };
    let played = plain.play(&mut runner, io::stdin().lock(), io::stdout().lock(), prompt);
    say_goodbye(&runner.finish(Instant::now()), Theme::preferred(None, Capabilities::detect()));
    played?;
    Ok(Status::Success)
}

fn open(request: Request, notes: Vec<String>, jobs: Jobs) -> Result<Runner> {
    let mut runner = Runner::new(Store::at_home(), jobs, Clock::system(), request)?;
    runner.notices.extend(notes);
    Ok(runner)
}

fn say_goodbye(farewell: &Farewell, theme: &Theme) {
    for text in &farewell.keepsakes {
        // The terminal may be gone, which must not keep a signal from being answered.
        let _ = writeln!(io::stdout(), "{}", theme.spell(text));
    }
    if let Some(failure) = &farewell.save_failure {
        note(format_args!("the game could not be saved in the folder for games (EGGFLIP_HOME), {failure}"));
    }
}

/// What to open, with the choices made in reading it.
fn request(args: &PlayArgs) -> Result<(Request, Vec<String>)> {
    let part = args.part.unwrap_or_default();
    let Some(path) = &args.file else { return Ok((generated(args, part)?, Vec::new())) };
    if let Some(folder) = store::pack_folder(path) {
        return pack(&folder, args);
    }
    let source = Source::named(Some(path));
    let reading = args.read.reading()?;
    let document = search::load(&source, &reading)?;
    let place = args.puzzle.map_or(0, |number| number.get() - 1);
    let Some(entry) = document.entries.get(place) else {
        let count = counted(document.entries.len(), "puzzle");
        bail!(source.error(format_args!("there is no puzzle {}, as it has {count}", place + 1)));
    };
    ensure!(entry.puzzle.has(part), source.error(format_args!("line {}: {}", entry.line, SolveError::NoCounters)));
    let notes = document.notes.clone();
    let collection = Collection::of_file(&source, reading, document);
    Ok((Request::Collected { collection, place, part }, notes))
}

fn pack(folder: &Path, args: &PlayArgs) -> Result<(Request, Vec<String>)> {
    let source = Source::File(folder.into());
    let has_flags = args.part.is_some() || args.read.reading()? != ReadOptions::default();
    ensure!(!has_flags, source.error("a pack takes no flag on how to read it; each file's header says that"));
    let read = store::read_pack(folder)?;
    let Some(number) = args.puzzle else { return Ok((Request::Pack(read), Vec::new())) };
    let count = counted(read.pack.stage_count(), "puzzle");
    let stage = read.pack.stage(number.get() - 1);
    let stage = stage.ok_or_else(|| source.error(format_args!("there is no puzzle {number}, as it has {count}")))?;
    Ok((Request::Stage(stage), read.notes))
}

fn generated(args: &PlayArgs, part: Part) -> Result<Request> {
    let today = args.daily.then(|| Clock::system().today());
    let recipe = if let Some(today) = today { Some(daily::recipe(today)) } else { args.recipe()? };
    let Some(recipe) = recipe else {
        ensure!(args.part.is_none(), "--part is for a machine; name a file, or add --kind machine");
        return Ok(Request::Resume);
    };
    ensure!(part == Part::Toggles || recipe.kind == Kind::Factory, SolveError::NoCounters);
    Ok(match (today, args.recipe.seed) {
        (Some(today), _) => Request::Daily(today),
        (None, Some(_)) => Request::Recipe(recipe, part),
        (None, None) => Request::Random(recipe, part),
    })
}
