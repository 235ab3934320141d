//! The puzzles of the file that the game in play is from.

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::game::{GameId, Stars};
use crate::genre::Genre;
use crate::puzzle::Part;
use crate::session::{Job, Session};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::widgets::list::{self, Choice};

/// How many puzzles are looked up between two reports.
const BATCH: usize = 64;

pub struct CollectionList {
    selected: usize,
    /// A fingerprint takes as long as its puzzle is large, so the stars are looked up by a job.
    job: Job<Vec<String>>,
    stars: Vec<String>,
}

impl CollectionList {
    pub fn new(session: &Session) -> Self {
        let collection = Arc::clone(session.collection());
        let progress = session.progress().clone();
        let job = session.jobs().start(move |reporter| {
            let stars = |place: usize| {
                let puzzle = &collection.puzzles()[place];
                let row = |part| Stars::row(progress.get(GameId::of(puzzle, part)).map(|record| record.stars));
                match puzzle.has(Part::Counters) {
                    true => format!("lights {}  counters {}", row(Part::Toggles), row(Part::Counters)),
                    false => row(Part::Toggles),
                }
            };
            let count = collection.puzzles().len();
            for first in (0..count).step_by(BATCH).take_while(|_| !reporter.budget().is_spent()) {
                reporter.report((first..count.min(first + BATCH)).map(stars).collect());
            }
            Vec::new()
        });
        Self { selected: session.place().unwrap_or(0), job, stars: Vec::new() }
    }
}

impl Screen for CollectionList {
    fn name(&self) -> &'static str {
        "Puzzles"
    }

    fn title(&self, session: &Session) -> String {
        session.origin().label()
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::List.into()
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        self.selected = list::selection(self.selected, session.collection().puzzles().len(), action);
        match (action, session.collection().request(self.selected, session.game().part())) {
            (Action::Close, _) => return Next::Close,
            (Action::Select, Some(request)) => session.open(request),
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, _: Instant, _: &mut Session) -> Next {
        self.stars.extend(std::iter::from_fn(|| self.job.poll()).flatten());
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let puzzles = session.collection().puzzles();
        let choice = |place: usize| {
            let puzzle = &puzzles[place];
            let about = || Genre::of(puzzle, Part::Toggles).describe(puzzle);
            let name = puzzle.title().map_or_else(about, String::from);
            Choice::new(format!("{:>3}  {name}", place + 1), self.stars.get(place).map_or("…", String::as_str))
        };
        list::draw(canvas, area, puzzles.len(), self.selected, choice, "[ and ] move through these in a game.");
    }
}
