//! The commands and flags, parsed into checked values.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use strum::VariantArray;

use super::read_args::{BoardArgs, ReadArgs};
use crate::formats::WrittenGoal;
use crate::generate::{Kind, Level, Recipe, UniformGoal};
use crate::puzzle::Part;
use crate::store::Graphics;
use crate::tui::Theme;

/// Play and solve toggle puzzles: eggs, Lights Out and the factory machines of Advent of Code 2025
#[derive(Debug, Parser)]
#[command(name = "eggflip", version, max_term_width = 100, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a file, a new puzzle or your unfinished game (the default)
    #[command(after_help = PLAY_EXAMPLES)]
    Play(PlayArgs),
    /// Print the fewest presses for each puzzle in a file
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve(SolveArgs),
    /// Print a shortest solution one decision a line, each with its reason
    #[command(after_help = EXPLAIN_EXAMPLES)]
    Explain(ExplainArgs),
    /// Say whether an answer solves a puzzle, and how it compares with the fewest presses; or check a pack
    #[command(after_help = CHECK_EXAMPLES)]
    Check(CheckArgs),
    /// Print a new puzzle, which always has a solution
    #[command(after_help = GENERATE_EXAMPLES)]
    Generate(GenerateArgs),
    /// Print a puzzle as one word, which every command takes in place of a file
    #[command(after_help = SHARE_EXAMPLES)]
    Share(ShareArgs),
    /// Print the script that completes eggflip's commands in a shell
    #[command(after_help = "Example:\n  eggflip completions bash > ~/.local/share/bash-completion/completions/eggflip")]
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  eggflip man | man -l -")]
    Man,
}

const EXAMPLES: &str = "\
Examples:
  eggflip                      Resume your game, or start an easy one
  eggflip board.txt            Play a file
  eggflip solve day10.txt      Print the fewest presses
  eggflip generate --level hard --seed 7";

const PLAY_EXAMPLES: &str = "\
Examples:
  eggflip play --level medium --size 8x8
  eggflip play --kind lights --rule torus --seed 7
  eggflip play day10.txt --puzzle 3 --part 2
  cat board.txt | eggflip play -";

const SOLVE_EXAMPLES: &str = "\
Examples:
  eggflip solve board.txt
  eggflip solve --rule torus --lit O board.txt
  eggflip solve --colours 4 --goal same pillars.txt
  eggflip solve --all board.txt
  eggflip solve --part 2 < day10.txt
  eggflip solve --each --part 2 day10.txt
  eggflip solve --puzzle 57 --json day10.txt
  eggflip solve --json --time-limit 60 big.txt";

const EXPLAIN_EXAMPLES: &str = "\
Examples:
  eggflip explain board.txt
  eggflip explain --puzzle 57 --part 2 day10.txt
  eggflip explain --puzzle 57 --part 2 --halving day10.txt
  eggflip generate --kind knots | eggflip explain --json";

const CHECK_EXAMPLES: &str = "\
Examples:
  eggflip check board.txt answer.txt
  echo A1 D2 C4 | eggflip check board.txt
  echo 23027 | eggflip check --part 2 day10.txt
  eggflip check --part 2 day10.txt one-number-each.txt
  echo 86 | eggflip check --puzzle 57 --part 2 day10.txt
  eggflip check my-pack/";

const GENERATE_EXAMPLES: &str = "\
Examples:
  eggflip generate --level hard --seed 7 > eggs.txt
  eggflip generate --kind lights --size 7x7 --rule torus
  eggflip generate --rule hex --colours 6 --size 7x7
  eggflip generate --kind machine --level wild | eggflip solve";

const SHARE_EXAMPLES: &str = "\
Examples:
  eggflip share board.txt
  eggflip share day10.txt --puzzle 3
  eggflip play $(eggflip generate --kind hunt | eggflip share)";

#[derive(Debug, Args)]
pub struct PlayArgs {
    /// A file of puzzles in any format, a folder of them, a share code, or - for standard input
    #[arg(value_hint = ValueHint::FilePath, conflicts_with_all = ["recipe", "daily"])]
    pub file: Option<PathBuf>,
    /// Which of the file's puzzles to start with, from 1
    #[arg(long, value_name = "N", requires = "file")]
    pub puzzle: Option<NonZeroUsize>,
    /// For a machine, start with the lights (1) or the counters (2)
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    /// Play today's puzzle
    #[arg(long, conflicts_with_all = ["recipe", "size", "rule", "colours", "goal"])]
    pub daily: bool,
    /// Play by typed lines, with no control codes, as for a screen reader. It is the default if TERM is dumb
    #[arg(long)]
    pub plain: bool,
    /// The colours and characters to use, now and from now on
    #[arg(long, value_parser = PossibleValuesParser::new(Theme::names()))]
    pub theme: Option<String>,
    /// Draw boards as images by this protocol, by the best there is (auto, the default), or in characters (off)
    #[arg(long, value_parser = graphics())]
    pub graphics: Option<Graphics>,
    #[command(flatten)]
    pub recipe: RecipeArgs,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(Debug, Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    pub recipe: RecipeArgs,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Debug, Default, PartialEq, Eq, Args)]
#[group(id = "recipe")]
#[command(next_help_heading = "Making a puzzle")]
pub struct RecipeArgs {
    /// The sort of puzzle [default: eggs, or lights if there is a --rule, --colours or --goal]
    #[arg(long, value_parser = kind(), ignore_case = true)]
    pub kind: Option<Kind>,
    /// How hard it is [default: easy]
    #[arg(long, value_parser = one_of::<Level>(), ignore_case = true)]
    pub level: Option<Level>,
    /// The same flags and seed always give the same puzzle [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl RecipeArgs {
    pub fn recipe(&self, board: &BoardArgs) -> Result<Recipe> {
        let colours = board.colours.unwrap_or_default();
        let goal = match board.goal()? {
            None => UniformGoal::default(),
            Some(WrittenGoal::Colour(digit)) => UniformGoal::Colour(colours.named_by(digit)),
            Some(WrittenGoal::Same) => UniformGoal::Same,
            Some(WrittenGoal::Picture(_) | WrittenGoal::Positions(_)) => {
                bail!("the goal of a new puzzle is off, on, a digit or same")
            }
        };
        let recipe =
            Recipe { size: board.size, level: self.level.unwrap_or_default(), colours, goal, ..Recipe::default() };
        let is_lights = board.rule.is_some() || recipe.has_colour_options();
        let kind = self.kind.unwrap_or(if is_lights { Kind::Lights } else { Kind::Eggs });
        let recipe = Recipe { kind, rule: board.rule, ..recipe };
        Ok(self.seed.map_or_else(|| recipe.reseeded(), |seed| Recipe { seed, ..recipe }))
    }
}

impl PlayArgs {
    /// With no file to read, the puzzle that the flags ask for, if they ask for any.
    pub fn recipe(&self) -> Result<Option<Recipe>> {
        let ReadArgs { format, lit, hole, board } = &self.read;
        ensure!(
            format.is_none() && lit.is_none() && hole.is_none(),
            "--format, --lit and --hole are for reading a file; name one"
        );
        let is_asked_for = self.recipe != RecipeArgs::default() || *board != BoardArgs::default();
        is_asked_for.then(|| self.recipe.recipe(board)).transpose()
    }
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// Print every solution of a two-colour puzzle, shortest first. Past 65,536, only say how many there are
    #[arg(long)]
    pub all: bool,
    /// Print a line for each puzzle: its number, a tab and its fewest presses, with a column for each part of a machine
    #[arg(long, conflicts_with = "all")]
    pub each: bool,
    #[command(flatten)]
    pub answer: AnswerArgs,
}

#[derive(Debug, Args)]
pub struct AnswerArgs {
    /// A file of puzzles in any format, or a share code [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Print one JSON object a line, with the presses and their proof
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(Debug, Args)]
pub struct ExplainArgs {
    /// Give a machine's counters in rounds: make every counter even, halve, and repeat
    #[arg(long)]
    pub halving: bool,
    #[command(flatten)]
    pub answer: AnswerArgs,
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// A file of puzzles in any format, a share code, or the folder of a pack, which takes no answer
    #[arg(value_hint = ValueHint::AnyPath)]
    pub file: PathBuf,
    /// Names, grids of presses, sums, each puzzle's fewest presses, or what solve prints [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    pub answer_file: Option<PathBuf>,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(Debug, Args)]
pub struct ShareArgs {
    /// The puzzles, in any format [default: standard input]
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Which of the file's puzzles, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    pub puzzle: Option<NonZeroUsize>,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(Debug, Args)]
pub struct SearchArgs {
    /// Only this puzzle of the file, from 1
    #[arg(long, value_name = "N")]
    pub puzzle: Option<NonZeroUsize>,
    /// For machines, only the lights (1) or only the counters (2)
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    /// Time for each puzzle, after which the best answer so far is used
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
}

/// Parses the name of a variant, and lists the names in help and completions.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Into<&'static str> + Copy + Send + Sync,
{
    let names = T::VARIANTS.iter().map(|&variant| variant.into());
    PossibleValuesParser::new(names).try_map(|name| name.to_lowercase().parse::<T>())
}

/// A machine also answers to its older name.
fn kind() -> impl TypedValueParser<Value = Kind> {
    let value = |&kind: &Kind| PossibleValue::new(kind.noun()).alias(<&str>::from(kind));
    PossibleValuesParser::new(Kind::VARIANTS.iter().map(value)).try_map(|name| {
        let name = name.to_lowercase();
        Kind::VARIANTS.iter().copied().find(|kind| kind.noun() == name).map_or_else(|| name.parse(), Ok)
    })
}

fn graphics() -> impl TypedValueParser<Value = Graphics> {
    PossibleValuesParser::new(Graphics::VARIANTS.iter().map(<&str>::from)).try_map(|name| name.parse::<Graphics>())
}

fn part() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"]).map(|number| if number == "1" { Part::Toggles } else { Part::Counters })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0).ok_or("give a number of seconds, like 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
