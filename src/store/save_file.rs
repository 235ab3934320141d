//! The stored form of a game: the whole puzzle and its moves, checked by replaying them.
//!
//! These types are the format. They are apart from the game's own, so that a refactoring cannot change it by accident.

use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use time::Date;

use crate::formats::{self, ReadOptions, TooLong};
use crate::game::campaign::StageId;
use crate::game::{Game, GameId, Help, Move, Origin};
use crate::generate::Recipe;
use crate::puzzle::{Button, Id, Part, Puzzle};

#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile {
    pub puzzle: PuzzleText,
    title: String,
    part: u8,
    origin: StoredOrigin,
    /// The moves made and then those undone, all in the order of play.
    moves: Vec<StoredMove>,
    undone: usize,
    cursor: u16,
    hints: u64,
    saw_solution: bool,
    replaced: Option<String>,
}

/// A puzzle as a puzzle file has it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PuzzleText {
    options: StoredOptions,
    text: String,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredOptions {
    format: Option<String>,
    lit: Option<char>,
    rule: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredMove {
    Press(u16, u64),
    TakeBack(u16, u64),
    Mark(u16),
    Restart,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredOrigin {
    Generated(StoredRecipe),
    Daily { year: i32, day_of_year: u16 },
    Campaign(String),
    File { path: Option<String>, options: StoredOptions, index: usize },
    Editor,
}

#[derive(Serialize, Deserialize)]
struct StoredRecipe {
    kind: String,
    size: Option<String>,
    level: String,
    rule: Option<String>,
    seed: u64,
}

impl SaveFile {
    pub fn of(game: &Game, puzzle: PuzzleText) -> Self {
        Self {
            puzzle,
            title: game.puzzle().title().unwrap_or_default().into(),
            part: game.part().number(),
            origin: StoredOrigin::of(&game.origin),
            moves: game.history().iter().chain(game.undone().iter().rev()).map(|&step| StoredMove::of(step)).collect(),
            undone: game.undone().len(),
            cursor: number(game.cursor),
            hints: game.help.hints,
            saw_solution: game.help.solution,
            replaced: game.replaced.map(|id| id.to_string()),
        }
    }

    /// The game, unless any of it fails to make sense.
    pub fn restore(&self) -> Option<Game> {
        let document = formats::read(&self.puzzle.text, &self.puzzle.options.restore()?).ok()?;
        let puzzle = Arc::new(document.entries.into_iter().next()?.puzzle.with_title(&self.title));
        let part = Part::numbered(self.part).filter(|&part| puzzle.has(part))?;
        let mut game = Game::new(puzzle, part, self.origin.restore()?);
        let is_whole = self.moves.iter().all(|step| game.play(step.restore()))
            && self.undone <= self.moves.len()
            && usize::from(self.cursor) < game.puzzle().wiring().button_count().max(1);
        game.undo(self.undone);
        game.cursor = Button::new(self.cursor.into());
        game.help = Help { hints: self.hints, solution: self.saw_solution };
        game.replaced = self.replaced.as_deref().and_then(GameId::parse);
        is_whole.then_some(game)
    }
}

impl PuzzleText {
    pub fn of(puzzle: &Puzzle) -> Result<Self, TooLong> {
        let (text, options) = formats::write_with_options(puzzle, puzzle.rule())?;
        Ok(Self { options: StoredOptions::of(&options), text })
    }
}

impl StoredOptions {
    fn of(options: &ReadOptions) -> Self {
        Self { format: named(options.format), lit: options.lit, rule: named(options.rule) }
    }

    fn restore(&self) -> Option<ReadOptions> {
        Some(ReadOptions {
            format: parsed(self.format.as_deref())?,
            lit: self.lit,
            rule: parsed(self.rule.as_deref())?,
        })
    }
}

impl StoredMove {
    fn of(step: Move) -> Self {
        match step {
            Move::Press(button, count) => Self::Press(number(button), count),
            Move::TakeBack(button, count) => Self::TakeBack(number(button), count),
            Move::Mark(button) => Self::Mark(number(button)),
            Move::Restart => Self::Restart,
        }
    }

    fn restore(self) -> Move {
        match self {
            Self::Press(button, count) => Move::Press(Button::new(button.into()), count),
            Self::TakeBack(button, count) => Move::TakeBack(Button::new(button.into()), count),
            Self::Mark(button) => Move::Mark(Button::new(button.into())),
            Self::Restart => Move::Restart,
        }
    }
}

impl StoredOrigin {
    fn of(origin: &Origin) -> Self {
        match origin {
            Origin::Generated(recipe) => Self::Generated(StoredRecipe::of(recipe)),
            Origin::Daily(date) => Self::Daily { year: date.year(), day_of_year: date.ordinal() },
            Origin::Campaign(stage) => Self::Campaign(stage.stage().key.into()),
            Origin::File { path, options, index } => Self::File {
                path: path.as_ref().map(|path| path.to_string_lossy().into()),
                options: StoredOptions::of(options),
                index: *index,
            },
            Origin::Editor => Self::Editor,
        }
    }

    fn restore(&self) -> Option<Origin> {
        Some(match self {
            Self::Generated(recipe) => Origin::Generated(recipe.restore()?),
            &Self::Daily { year, day_of_year } => Origin::Daily(Date::from_ordinal_date(year, day_of_year).ok()?),
            // The game outlives its place in the campaign.
            Self::Campaign(key) => StageId::named(key).map_or(Origin::Editor, Origin::Campaign),
            Self::File { path, options, index } => {
                Origin::File { path: path.as_ref().map(Into::into), options: options.restore()?, index: *index }
            }
            Self::Editor => Origin::Editor,
        })
    }
}

impl StoredRecipe {
    fn of(recipe: &Recipe) -> Self {
        let Recipe { kind, size, level, rule, seed, .. } = *recipe;
        Self { kind: kind.to_string(), size: named(size), level: level.to_string(), rule: named(rule), seed }
    }

    fn restore(&self) -> Option<Recipe> {
        Some(Recipe {
            kind: self.kind.parse().ok()?,
            size: parsed(self.size.as_deref())?,
            level: self.level.parse().ok()?,
            rule: parsed(self.rule.as_deref())?,
            seed: self.seed,
            ..Recipe::default()
        })
    }
}

fn number(button: Button) -> u16 {
    button.index() as u16
}

fn named(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}

/// An optional value from its name. The outer `None` is a name that means nothing.
fn parsed<T: FromStr>(name: Option<&str>) -> Option<Option<T>> {
    name.map(str::parse).transpose().ok()
}
