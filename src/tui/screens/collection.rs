//! The puzzles of the file that the game in play is from.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::game::Stars;
use crate::genre::Genre;
use crate::puzzle::{Part, Puzzle};
use crate::runner::{Fewest, Runner, Summaries, Summary};
use crate::session::{Command, Session};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::parts::field;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::list::{self, Choice};

/// A narrower window has no room for words in both of a machine's columns.
const WIDE: u16 = 56;

pub struct CollectionList {
    selected: usize,
    /// The number being typed.
    typed: Option<u64>,
    summaries: Summaries,
}

impl CollectionList {
    pub fn new(session: &Session) -> Self {
        Self { selected: session.shelf.place().unwrap_or(0), typed: None, summaries: Summaries::new(session) }
    }

    fn detail(&self, place: usize, puzzle: &Puzzle, width: u16) -> String {
        let write = |part, form: fn(Summary) -> String| self.summaries.summary(place, part).map_or("…".into(), form);
        if !puzzle.has(Part::Counters) {
            write(Part::Toggles, column)
        } else if width < WIDE {
            format!("{}  {:>7}", write(Part::Toggles, brief), write(Part::Counters, brief))
        } else {
            format!("{}  {:>15}", write(Part::Toggles, column), write(Part::Counters, column))
        }
    }

    fn caption(&self, session: &Session) -> String {
        let puzzles = session.shelf.collection.puzzles();
        let count = puzzles.len();
        let has_counters = puzzles.get(self.selected).is_some_and(|puzzle| puzzle.has(Part::Counters));
        match self.typed {
            Some(number) if number > count as u64 => format!("Go to: {number}, but the last is {count}."),
            Some(number) => format!("Go to: {number}"),
            None if has_counters => "Par for lights, then for counters. Type a number to go to it.".into(),
            None => "Type a number to go to it. `[` and `]` move through these in a game.".into(),
        }
    }
}

fn column(summary: Summary) -> String {
    let fewest = match summary.fewest {
        Fewest::Par(presses) => format!("par {presses}"),
        Fewest::BestKnown(presses) => format!("best known {presses}"),
        Fewest::Unsolvable => "no solution".into(),
        Fewest::Unknown if summary.is_final => "par unknown".into(),
        Fewest::Unknown => "…".into(),
    };
    with_stars(fewest, summary)
}

fn brief(summary: Summary) -> String {
    let fewest = match summary.fewest {
        Fewest::Par(presses) => presses.to_string(),
        Fewest::BestKnown(presses) => format!("{presses}?"),
        Fewest::Unsolvable => "none".into(),
        Fewest::Unknown => "?".into(),
    };
    with_stars(fewest, summary)
}

fn with_stars(fewest: String, summary: Summary) -> String {
    if summary.is_game { format!("{fewest} {}", Stars::row(summary.stars)) } else { fewest }
}

/// Both parts of a machine share a row, so its name is that of neither.
fn name(puzzle: &Puzzle) -> String {
    let wiring = puzzle.wiring();
    match puzzle.title() {
        Some(title) => title.into(),
        None if puzzle.has(Part::Counters) => format!("{}x{} machine", wiring.cell_count(), wiring.button_count()),
        None => Genre::of(puzzle, Part::Toggles).describe(puzzle),
    }
}

impl Screen for CollectionList {
    fn name(&self) -> &'static str {
        "Puzzles"
    }

    fn title(&self, session: &Session) -> String {
        session.origin().label()
    }

    fn invitation(&self) -> &'static str {
        "Choose a puzzle to open."
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        let count = runner.shelf.collection.puzzles().len();
        if action == Action::Select && self.typed.is_some_and(|number| number > count as u64) {
            return Next::Stay;
        }
        let typed = match action {
            // After a number that is too high, the next digit starts another.
            Action::Type(digit) => field::with_digit(self.typed.filter(|&number| number <= count as u64), digit),
            Action::Erase => self.typed.map(|number| number / 10),
            _ => None,
        };
        self.typed = typed.filter(|&number| number > 0);
        let wanted = self.typed.map_or(self.selected, |number| number as usize - 1);
        self.selected = list::selection(wanted, count, action);
        match (action, runner.shelf.collection.request(self.selected, runner.game().part())) {
            (Action::Close, _) => return Next::Close,
            (Action::Select, Some(request)) => runner.send(Command::open(request)),
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, _: Instant, runner: &mut Runner) -> Next {
        self.summaries.look_around(self.selected, &runner.jobs);
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let puzzles = session.shelf.collection.puzzles();
        let digits = puzzles.len().to_string().len();
        let choice = |place: usize| {
            let puzzle = &puzzles[place];
            let detail = self.detail(place, puzzle, area.width);
            Choice::new(format!("{:>digits$}  {}", place + 1, name(puzzle)), detail)
        };
        list::draw(canvas, area, puzzles.len(), self.selected, choice, &self.caption(session));
    }
}
