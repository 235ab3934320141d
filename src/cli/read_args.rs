//! The flags that describe a board, whether it is read or made.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Args, Command, ValueHint};
use strum::VariantArray;

use super::args::one_of;
use crate::formats::{AS_DIALS, Format, NEIGHBOURS, ReadOptions, WrittenGoal, mark_named, rule_named};
use crate::puzzle::{Colours, Pattern, Rule, Size};
use crate::store::Source;

#[derive(Debug, Default, PartialEq, Eq, Args)]
#[command(next_help_heading = "The board")]
pub struct BoardArgs {
    /// Columns x rows, a machine's lights x buttons, or dials x switches. With a file, folds one long row into that shape
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// What a press on lights changes: one of these, or a stencil like 010/111/010 [default: cross]
    #[arg(long, value_parser = PatternParser)]
    pub rule: Option<Pattern>,
    /// How many colours a cell cycles through, from 2 to 10. Cells are then digits [default: 2]
    #[arg(long, visible_alias = "colors", value_name = "K", value_parser = colours)]
    pub colours: Option<Colours>,
    /// off, on, a digit, same (any one colour), the board to reach as a file or like 010/111, or positions of dials
    /// [default: off]
    #[arg(long, allow_negative_numbers = true, value_hint = ValueHint::FilePath)]
    pub goal: Option<PathBuf>,
}

impl BoardArgs {
    /// The goal, read from its file if it is one.
    pub fn goal(&self) -> Result<Option<WrittenGoal>> {
        let Some(path) = self.goal.as_deref() else { return Ok(None) };
        let written = path.to_str().and_then(|word| word.parse().ok());
        Ok(Some(match written {
            Some(WrittenGoal::Picture(_)) | None if path.exists() => {
                WrittenGoal::Picture(Source::File(path.into()).text()?)
            }
            Some(goal) => goal,
            None => WrittenGoal::Positions(path.to_string_lossy().into()),
        }))
    }
}

fn colours(text: &str) -> Result<Colours, String> {
    text.parse().map_err(|error| format!("{error}; for more, {AS_DIALS}"))
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Reading puzzles")]
pub struct ReadArgs {
    /// The format, instead of detecting it
    #[arg(long, value_parser = one_of::<Format>(), ignore_case = true)]
    pub format: Option<Format>,
    /// The mark of a lit cell in a grid
    #[arg(long, value_name = "CHAR", value_parser = mark_named)]
    pub lit: Option<char>,
    /// The mark of a place in a grid that is no cell. With ' ', each character is a place
    #[arg(long, value_name = "CHAR", value_parser = mark_named)]
    pub hole: Option<char>,
    #[command(flatten)]
    pub board: BoardArgs,
}

impl ReadArgs {
    pub fn reading(&self) -> Result<ReadOptions> {
        ensure!(self.lit.is_none() || self.lit != self.hole, "--lit and --hole name the same mark");
        let BoardArgs { size, rule, colours, .. } = self.board;
        let goal = self.board.goal()?;
        Ok(ReadOptions { format: self.format, lit: self.lit, hole: self.hole, size, rule, colours, goal })
    }
}

/// Parses a rule or a stencil, and lists the rules in help and completions.
#[derive(Clone)]
struct PatternParser;

impl TypedValueParser for PatternParser {
    type Value = Pattern;

    fn parse_ref(&self, command: &Command, argument: Option<&Arg>, value: &OsStr) -> Result<Pattern, clap::Error> {
        StringValueParser::new().try_map(|text| rule_named(&text)).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = Rule::VARIANTS.iter().map(<&str>::from).chain([NEIGHBOURS]);
        Some(Box::new(names.map(PossibleValue::new)))
    }
}
