//! The unfinished games and the editor's puzzles.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::puzzle::text::counted;
use crate::runner::{Job, Runner};
use crate::session::{Command, Request, Session};
use crate::store::Listing;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::list::{self, Choice};

pub struct SavedGames {
    /// Until every file has been read.
    job: Option<Job<Option<Listing>>>,
    games: Vec<Listing>,
    selected: usize,
    mode: Mode,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Choosing,
    /// Backspace has been pressed once on the selected game.
    Deleting,
}

impl SavedGames {
    pub fn new(runner: &mut Runner) -> Self {
        Self { job: Some(runner.list_saved()), games: Vec::new(), selected: 0, mode: Mode::Choosing }
    }
}

impl Screen for SavedGames {
    fn name(&self) -> &'static str {
        "Saved games"
    }

    fn invitation(&self) -> &'static str {
        "Choose a game to go on with."
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        let mode = std::mem::replace(&mut self.mode, Mode::Choosing);
        self.selected = list::selection(self.selected, self.games.len(), action);
        match (action, self.games.get(self.selected)) {
            (Action::Close, _) => return Next::Close,
            (Action::Select, Some(game)) => runner.send(Command::open(Request::Saved(game.path.clone()))),
            (Action::Erase, Some(_)) if mode == Mode::Deleting => {
                runner.send(Command::Discard(self.games.remove(self.selected)));
                self.selected = self.selected.min(self.games.len().saturating_sub(1));
            }
            (Action::Erase, Some(_)) => self.mode = Mode::Deleting,
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, _: Instant, _: &mut Runner) -> Next {
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            match news {
                Some(listing) => self.games.push(listing),
                None => self.job = None,
            }
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let choice = |index: usize| {
            let Listing { name, about, turns, is_solved, .. } = &self.games[index];
            let state = if *is_solved && *turns > 0 { "won".into() } else { counted(*turns, "move") };
            Choice::new(name, if about.is_empty() { state } else { format!("{about}, {state}") })
        };
        let caption = match self.mode {
            Mode::Deleting => "Press Backspace again to delete this game for good.",
            Mode::Choosing if self.job.is_some() => "Reading…",
            Mode::Choosing if self.games.is_empty() => "No game is waiting to be finished.",
            Mode::Choosing => "The last played is first. Backspace deletes one.",
        };
        list::draw(canvas, area, self.games.len(), self.selected, choice, caption);
    }
}
