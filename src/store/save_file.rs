//! The stored form of a game: the whole puzzle and its turns, checked by replaying them.
//!
//! These types are the format. They are apart from the game's own, so that a refactoring cannot change it by accident.
//! Version 2 added sweeps, the fields that have a default, and puzzle texts that describe themselves. Version 3
//! added the moves of levers, the day begun and the story. Version 5 added dials, and links that add more than one.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Listing;
use super::folder::Stored;
use super::stored_origin::{Pairs, StoredDate, StoredOrigin};
use super::stored_story::StoredStory;
use crate::formats::{self, Format, ReadOptions, TooLong};
use crate::game::{Beat, Bookmark, Effort, Game, GameId, LeverMove, Move, Origin, Story, Turn};
use crate::levers::Row;
use crate::puzzle::text::printable;
use crate::puzzle::{Button, ButtonSet, Id, Part, Puzzle};

#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile {
    puzzle: PuzzleText,
    #[serde(flatten)]
    outline: Outline,
}

/// All of a saved game but its puzzle.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Outline {
    title: String,
    part: u8,
    origin: StoredOrigin,
    /// The turns taken and then those undone, all in the order of play.
    moves: Vec<StoredTurn>,
    undone: usize,
    cursor: u16,
    hints: u64,
    /// Since version 4.
    #[serde(default)]
    nudges: u64,
    saw_solution: bool,
    replaced: Option<String>,
    #[serde(default)]
    about: String,
    #[serde(default)]
    solved: bool,
    #[serde(default)]
    won: bool,
    #[serde(default)]
    milliseconds: u64,
    #[serde(default)]
    ever_pressed: Vec<u16>,
    #[serde(default)]
    ever_left: Vec<u16>,
    begun: Option<StoredDate>,
    story: Option<StoredStory>,
}

impl Stored for SaveFile {
    const VERSION: u64 = 5;
}

impl Stored for Outline {
    const VERSION: u64 = SaveFile::VERSION;
}

/// A puzzle as a puzzle file has it, with the flags that it needs.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PuzzleText {
    options: Pairs,
    text: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredTurn {
    Press(u16, u64),
    TakeBack(u16, u64),
    Mark(u16),
    Restart,
    Sweep {
        after: Option<Box<StoredTurn>>,
        moves: Vec<StoredTurn>,
    },
    Lever(u16),
    /// A button, and the cell that it keeps.
    Follow(u16, u16),
    Aim(u8),
    Pull(u8),
    /// The first row is added to the second.
    Combine(u8, u8),
    Claim,
}

/// A game as it stood at one moment. Making one is quick, because the puzzle is only written out when it is saved.
pub struct Snapshot {
    id: GameId,
    puzzle: Arc<Puzzle>,
    outline: Outline,
}

impl Snapshot {
    pub fn of(game: &Game, bookmark: &Bookmark) -> Self {
        let effort = &game.effort;
        let outline = Outline {
            title: game.puzzle().title().unwrap_or_default().into(),
            part: game.part().number(),
            origin: StoredOrigin::of(&bookmark.origin),
            moves: game.all_turns().map(StoredTurn::of).collect(),
            undone: game.undone_count(),
            cursor: number(bookmark.cursor),
            hints: effort.hints,
            nudges: effort.nudges,
            saw_solution: effort.saw_solution,
            replaced: bookmark.replaced.map(|id| id.to_string()),
            about: game.genre().describe(game.puzzle()),
            solved: game.position().is_over(),
            won: effort.is_won,
            milliseconds: effort.time.as_millis().try_into().unwrap_or(u64::MAX),
            ever_pressed: effort.ever_pressed.iter().map(number).collect(),
            ever_left: effort.ever_left.iter().map(number).collect(),
            begun: effort.begun.map(StoredDate::of),
            story: Some(StoredStory::of(&effort.story)),
        };
        Self { id: game.id(), puzzle: Arc::clone(game.puzzle()), outline }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub(super) fn file(&self, puzzle: PuzzleText) -> SaveFile {
        SaveFile { puzzle, outline: self.outline.clone() }
    }
}

impl SaveFile {
    /// The game, unless any of it fails to make sense.
    pub fn restore(self) -> Option<(Game, Bookmark)> {
        let outline = &self.outline;
        let origin = outline.origin.restore()?;
        let puzzle = self.puzzle.restore(&origin)?.with_title(&outline.title());
        let part = Part::numbered(outline.part).filter(|&part| puzzle.has(part))?;
        let buttons = puzzle.wiring().button_count();
        let set = |numbers: &[u16]| {
            let fits = numbers.iter().all(|&number| usize::from(number) < buttons);
            fits.then(|| ButtonSet::of(buttons, numbers.iter().map(|&number| button(number))))
        };
        let cursor = button(outline.cursor);
        if !puzzle.geometry().has(cursor.cell()) && cursor != puzzle.geometry().first() {
            return None;
        }
        let turns: Vec<Turn> = outline.moves.iter().map(StoredTurn::restore).collect::<Option<_>>()?;
        let mut game = Game::new(puzzle, part).with_turns(turns, outline.undone)?;
        let story = match &outline.story {
            Some(story) => story.restore()?,
            None => outline.retell(&game),
        };
        game.effort = Effort {
            hints: outline.hints,
            nudges: outline.nudges,
            saw_solution: outline.saw_solution,
            time: Duration::from_millis(outline.milliseconds),
            ever_pressed: set(&outline.ever_pressed)?,
            ever_left: set(&outline.ever_left)?,
            is_won: outline.won,
            begun: StoredDate::restore_optional(outline.begun)?,
            story,
        };
        let replaced = outline.replaced.as_deref().and_then(GameId::parse);
        Some((game, Bookmark { origin, cursor, replaced }))
    }
}

impl Outline {
    pub fn listing(&self, path: &Path) -> Option<Listing> {
        let title = self.title();
        let label = self.origin.restore()?.label();
        Some(Listing {
            path: path.into(),
            id: path.file_name()?.to_str()?.split('-').next().and_then(GameId::parse),
            name: if title.is_empty() { label } else { printable(&title) },
            about: printable(&self.about),
            turns: self.moves.len().checked_sub(self.undone)?,
            is_solved: self.solved,
        })
    }

    /// As much of the story as a file that kept none can tell.
    fn retell(&self, game: &Game) -> Story {
        let mut beats: Vec<Beat> = game.all_turns().filter_map(Beat::of).collect();
        if self.undone > 0 {
            beats.push(Beat::Back);
        }
        if self.hints > 0 {
            beats.push(Beat::Hint);
        }
        if self.saw_solution {
            beats.push(Beat::Solution);
        }
        beats.into_iter().collect()
    }

    fn title(&self) -> String {
        self.origin.title().unwrap_or_else(|| self.title.clone())
    }
}

impl PuzzleText {
    pub fn of(puzzle: &Puzzle) -> Result<Self, TooLong> {
        Ok(Self { options: Pairs::default(), text: formats::write(&puzzle.clone().with_title(""))? })
    }

    fn restore(&self, origin: &Origin) -> Option<Puzzle> {
        let reading = ReadOptions::from_pairs(self.options.iter())?;
        let puzzle = formats::read(&self.text, &reading).ok()?.entries.into_iter().next()?.puzzle;
        // Version 1 wrote lights with a wiring of their own as a Flip ID, but they were to be put out.
        if reading.format == Some(Format::Flip) && *origin == Origin::Editor {
            return Puzzle::new(puzzle.layout().clone(), Arc::clone(puzzle.wiring()), puzzle.wrong().clone()).ok();
        }
        Some(puzzle)
    }
}

impl StoredTurn {
    fn of(turn: &Turn) -> Self {
        match turn.own {
            Some(own) if turn.swept.is_empty() => Self::of_move(own),
            own => Self::Sweep {
                after: own.map(|own| Box::new(Self::of_move(own))),
                moves: turn.swept.iter().copied().map(Self::of_move).collect(),
            },
        }
    }

    fn of_move(a_move: Move) -> Self {
        match a_move {
            Move::Press(button, count) => Self::Press(number(button), count),
            Move::TakeBack(button, count) => Self::TakeBack(number(button), count),
            Move::Leave(button) => Self::Mark(number(button)),
            Move::Restart => Self::Restart,
            Move::Lever(LeverMove::PutOff(button)) => Self::Lever(number(button)),
            Move::Lever(LeverMove::Follow(button, cell)) => Self::Follow(number(button), number(cell.button())),
            Move::Lever(LeverMove::Aim(colour)) => Self::Aim(colour),
            Move::Lever(LeverMove::Pull(row)) => Self::Pull(row.number()),
            Move::Lever(LeverMove::Combine { from, into }) => Self::Combine(from.number(), into.number()),
            Move::Lever(LeverMove::Claim) => Self::Claim,
        }
    }

    fn restore(&self) -> Option<Turn> {
        let Self::Sweep { after, moves } = self else {
            return Some(Turn { own: Some(self.to_move()?), swept: Vec::new() });
        };
        let own = match after {
            Some(after) => Some(after.to_move()?),
            None => None,
        };
        Some(Turn { own, swept: moves.iter().map(Self::to_move).collect::<Option<_>>()? })
    }

    fn to_move(&self) -> Option<Move> {
        match *self {
            Self::Press(number, count) => Some(Move::Press(button(number), count)),
            Self::TakeBack(number, count) => Some(Move::TakeBack(button(number), count)),
            Self::Mark(number) => Some(Move::Leave(button(number))),
            Self::Restart => Some(Move::Restart),
            Self::Sweep { .. } => None,
            Self::Lever(number) => Some(LeverMove::PutOff(button(number)).into()),
            Self::Follow(number, cell) => Some(LeverMove::Follow(button(number), button(cell).cell()).into()),
            Self::Aim(colour) => Some(LeverMove::Aim(colour).into()),
            Self::Pull(number) => Some(LeverMove::Pull(row(number)?).into()),
            Self::Combine(from, into) => Some(LeverMove::Combine { from: row(from)?, into: row(into)? }.into()),
            Self::Claim => Some(LeverMove::Claim.into()),
        }
    }
}

fn number(button: Button) -> u16 {
    button.index() as u16
}

fn row(number: u8) -> Option<Row> {
    Row::numbered(number.into())
}

fn button(number: u16) -> Button {
    Button::new(number.into())
}
