//! The lists of puzzles: the campaign, the saved games, and a file's or chapter's.

use ratatui::layout::Rect;

use super::{Next, Screen, status};
use crate::game::GameId;
use crate::game::campaign::StageId;
use crate::generate::Kind;
use crate::puzzle::text::counted;
use crate::puzzle::{Layout, Part, Puzzle};
use crate::store::{Progress, SavedGame};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Context;
use crate::tui::session::Session;
use crate::tui::widgets::list::{self, Row};

pub struct Chooser {
    choices: Choices,
    selected: usize,
    /// Whether Backspace has been pressed once on the selected game.
    is_deleting: bool,
}

enum Choices {
    Campaign(Vec<(StageId, Puzzle, GameId)>),
    Saved(Vec<SavedGame>),
    Shelf,
}

impl Chooser {
    /// Starts at the stage in play, or else at the first that is not won yet.
    pub fn campaign(session: &mut Session) -> Self {
        session.store.load_progress(&mut session.progress);
        let stage = |id: StageId| {
            let puzzle = id.stage().puzzle().ok()?;
            let game = GameId::of(&puzzle, id.stage().part);
            Some((id, puzzle, game))
        };
        let stages: Vec<_> = StageId::all().filter_map(stage).collect();
        let in_play = session.game.origin.stage().filter(|_| !session.game.position().is_solved());
        let selected = (stages.iter().position(|&(id, ..)| Some(id) == in_play))
            .or_else(|| stages.iter().position(|&(.., game)| session.progress.get(game).is_none()))
            .unwrap_or(0);
        Self { choices: Choices::Campaign(stages), selected, is_deleting: false }
    }

    pub fn saved_games(session: &mut Session) -> Self {
        session.save();
        Self { choices: Choices::Saved(session.store.saved_games(None).collect()), selected: 0, is_deleting: false }
    }

    pub fn shelf(session: &Session) -> Self {
        Self { choices: Choices::Shelf, selected: session.place().unwrap_or(0), is_deleting: false }
    }

    fn count(&self, session: &Session) -> usize {
        match &self.choices {
            Choices::Campaign(stages) => stages.len(),
            Choices::Saved(games) => games.len(),
            Choices::Shelf => session.shelf.len(),
        }
    }

    fn row(&self, index: usize, session: &Session) -> Option<Row> {
        let progress = &session.progress;
        Some(match &self.choices {
            Choices::Campaign(stages) => {
                let (id, puzzle, game) = stages.get(index)?;
                let chapter = if id.index() == 0 { id.chapter().name } else { "" };
                let detail = format!("{:>5} {:<6} {}", shape(puzzle), id.stage().level, record(progress, *game));
                Row::new(format!("{chapter:<11}{}", puzzle.title()?), detail)
            }
            Choices::Saved(games) => {
                let game = &games.get(index)?.game;
                let name = game.name();
                let part = if game.part() == Part::Counters { ", part 2" } else { "" };
                let (kind, moves) = (Kind::of(game.puzzle().layout()), counted(game.position().moves(), "move"));
                Row::new(format!("{name}{part}"), format!("{} {kind}, {moves}", shape(game.puzzle())))
            }
            Choices::Shelf => {
                let puzzle = session.shelf.puzzle(index)?;
                let ticks = |part| Some(if progress.get(GameId::of(puzzle, part)).is_some() { '✓' } else { '·' });
                let detail = match session.game.origin.stage() {
                    None if puzzle.has(Part::Counters) => {
                        format!("lights {}  counters {}", ticks(Part::Toggles)?, ticks(Part::Counters)?)
                    }
                    _ => record(progress, session.shelf.id(index, Part::Toggles)?),
                };
                Row::new(
                    format!("{:>3}  {:<7} {}", index + 1, shape(puzzle), puzzle.title().unwrap_or_default()),
                    detail,
                )
            }
        })
    }

    fn caption(&self, session: &Session) -> String {
        match &self.choices {
            Choices::Campaign(stages) => {
                let stars: usize = stages
                    .iter()
                    .filter_map(|&(.., game)| session.progress.get(game))
                    .map(|record| record.stars as usize)
                    .sum();
                format!("{stars} of {} stars. ★ a win, ★★ unaided, ★★★ unaided in par.", 3 * stages.len())
            }
            Choices::Saved(games) if games.is_empty() => "No game is waiting to be finished.".into(),
            Choices::Saved(_) if self.is_deleting => "Press Backspace again to delete this game for good.".into(),
            Choices::Saved(_) => "The last played is first. Backspace deletes one.".into(),
            Choices::Shelf => "A ✓ marks a puzzle that you have won.".into(),
        }
    }
}

impl Screen for Chooser {
    fn title(&self, session: &Session) -> String {
        match self.choices {
            Choices::Campaign(_) => "Campaign".into(),
            Choices::Saved(_) => "Saved games".into(),
            Choices::Shelf => {
                session.game.origin.stage().map_or_else(|| session.game.origin.label(), |id| id.chapter().name.into())
            }
        }
    }

    fn context(&self, _: &Session) -> Context {
        Context::List
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        let (count, was_deleting) = (self.count(session), std::mem::take(&mut self.is_deleting));
        self.selected = list::selection(self.selected, count, action);
        match (action, &mut self.choices) {
            (Action::Close, _) => return Next::Close,
            _ if count == 0 => return Next::Stay,
            (Action::Select, Choices::Campaign(stages)) => session.open_stage(stages[self.selected].0),
            (Action::Select, Choices::Saved(games)) => session.open_saved(games.remove(self.selected)),
            (Action::Select, Choices::Shelf) => {
                if let Some(game) = session.shelf.game(self.selected, session.game.part()) {
                    session.open(game);
                }
            }
            (Action::Erase, Choices::Saved(games)) => {
                if was_deleting {
                    session.discard(&games.remove(self.selected));
                    self.selected = self.selected.min(games.len().saturating_sub(1));
                }
                self.is_deleting = !was_deleting;
                return Next::Stay;
            }
            _ => return Next::Stay,
        }
        Next::GAME
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let row = |index| self.row(index, session).unwrap_or_else(|| Row::new("", ""));
        list::draw(canvas, area, self.count(session), self.selected, row, &self.caption(session));
    }
}

/// Columns × rows, or a machine's lights × buttons.
fn shape(puzzle: &Puzzle) -> String {
    match (puzzle.layout(), puzzle.wiring()) {
        (Layout::Machine, wiring) => format!("{}x{}", wiring.cell_count(), wiring.button_count()),
        _ => puzzle.arrangement().to_string(),
    }
}

/// A tick, the stars and the personal best, at a fixed width.
fn record(progress: &Progress, game: GameId) -> String {
    let record = progress.get(game);
    let best = record.and_then(|record| record.fewest_moves).map(|moves| format!("best {moves}")).unwrap_or_default();
    format!(
        "{} {} {best:<8}",
        if record.is_some() { '✓' } else { ' ' },
        status::stars(record.map(|record| record.stars))
    )
}
