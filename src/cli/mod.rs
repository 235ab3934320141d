//! The command line, one file for each command.

mod args;
mod at_once;
mod check;
mod explain;
mod generate;
mod json;
mod manual;
mod output;
mod play;
mod read_args;
mod search;
mod selection;
mod share;
mod solve;
mod solve_all;
mod sum;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};

use crate::puzzle::text::printable;
use args::{Cli, Command};

/// How a command ended, from the least to the most serious. The worst of several puzzles counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success,
    OutOfTime,
    /// A puzzle has no solution, or an answer is wrong.
    Failure,
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Success => 0,
            Status::Failure => 1,
            Status::BadInput => 2,
            Status::OutOfTime => 3,
        })
    }
}

/// Runs the `eggflip` command with the arguments of this process.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // clap takes a mistyped command for a file to play, and then blames the word after it.
        Err(error)
            if error.kind() == ErrorKind::ArgumentConflict && error.get(ContextKind::InvalidSubcommand).is_some() =>
        {
            note(
                "give one file to play, or begin with a command: play, solve, explain, check, generate, share, completions or man",
            );
            return Status::BadInput.into();
        }
        Err(error) => error.exit(),
    };
    let result = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(&args),
        Command::Solve(args) if args.all => solve_all::run(&args.answer),
        Command::Solve(args) => solve::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Share(args) => share::run(&args),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man(),
    };
    let status = result.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Success;
        }
        note(format_args!("{error:#}"));
        Status::BadInput
    });
    status.into()
}

/// The keys that end what is typed as standard input.
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter on a new line" } else { "Ctrl-D" };

/// Tells the user something on standard error. If even that is closed, there is nobody left to tell.
fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "eggflip: {}", printable(&message.to_string()));
}
