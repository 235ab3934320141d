//! The home: four ways in, and a quiet row for the rest.

mod cards;

use ratatui::layout::Rect;

use crate::puzzle::Direction;
use crate::runner::Runner;
use crate::session::{Command, Request, Session};
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, centred, within};
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::{Card, Selection, Strip};

struct Way {
    card: fn(&Session) -> Card,
    destination: fn(&Session) -> Destination,
}

/// Two by two.
const WAYS: [Way; 4] = [
    Way { card: cards::journey, destination: |session| Destination::Map(cards::journey_stage(session)) },
    Way { card: cards::today, destination: |_| Destination::Calendar },
    Way { card: cards::original, destination: |_| Destination::HundredEggs },
    Way { card: cards::solve, destination: |_| Destination::SolveBoard },
];

struct Errand {
    name: &'static str,
    destination: fn() -> Destination,
}

const ERRANDS: [Errand; 6] = [
    Errand { name: "New game", destination: || Destination::NewGame },
    Errand { name: "Open a file", destination: || Destination::OpenFile },
    Errand { name: "Saved games", destination: || Destination::SavedGames },
    Errand { name: "Gallery", destination: || Destination::Gallery },
    Errand { name: "Statistics", destination: || Destination::Statistics },
    Errand { name: "Settings", destination: || Destination::Settings },
];

/// The largest that the home grows, and the fewest rows with which it has its name over it.
const LARGEST: Extent = Extent::new(112, 36);
const WITH_LOGO: usize = 20;

pub struct Home {
    /// The ways, and then the errands.
    selected: usize,
}

impl Home {
    pub fn new(runner: &mut Runner) -> Self {
        runner.send(Command::Recall);
        Self { selected: 0 }
    }

    fn moved(&self, direction: Direction) -> usize {
        let half = ERRANDS.len() / 2;
        match (self.selected.checked_sub(WAYS.len()), direction) {
            (None, Direction::Left) => self.selected & !1,
            (None, Direction::Right) => self.selected | 1,
            (None, Direction::Up) => self.selected % 2,
            (None, Direction::Down) if self.selected < 2 => self.selected + 2,
            (None, Direction::Down) => WAYS.len() + self.selected % 2 * half,
            (Some(errand), Direction::Left) => WAYS.len() + (errand + ERRANDS.len() - 1) % ERRANDS.len(),
            (Some(errand), Direction::Right | Direction::Down) => WAYS.len() + (errand + 1) % ERRANDS.len(),
            (Some(errand), Direction::Up) => 2 + errand / half,
        }
    }
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "Home"
    }

    fn invitation(&self) -> &'static str {
        "Choose something to play, or a board to solve."
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        match action {
            Action::Move(direction) => self.selected = self.moved(direction),
            Action::First => self.selected = 0,
            Action::Last => self.selected = WAYS.len() + ERRANDS.len() - 1,
            Action::Point(Spot::Item(item)) => self.selected = item.min(WAYS.len() + ERRANDS.len() - 1),
            Action::Close => return Next::Close,
            Action::Select if self.selected < WAYS.len() => {
                return Next::Open((WAYS[self.selected].destination)(runner));
            }
            Action::Select => return Next::Open((ERRANDS[self.selected - WAYS.len()].destination)()),
            _ => {}
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, runner: &mut Runner) -> Next {
        runner.send(Command::open(Request::Pasted(text.into())));
        Next::Stay
    }

    fn shows_date(&self) -> bool {
        true
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, room: Rect) {
        let area = centred(room, LARGEST.columns.min(usize::from(room.width) - 2), LARGEST.rows);
        let Extent { columns, rows } = Extent::of(area);
        let errands = Strip {
            names: ERRANDS.iter().map(|errand| errand.name).collect(),
            selected: self.selected.checked_sub(WAYS.len()),
            action: |errand| Action::Point(Spot::Item(WAYS.len() + errand)),
        };
        let errand_rows = errands.rows(columns).len();
        let logo_rows = if rows >= WITH_LOGO { rows / 7 } else { 0 };
        let gap = (rows / 16).min(1);
        let card = Extent::new((columns - 2 * gap) / 2, rows.saturating_sub(logo_rows + errand_rows + 2 * gap) / 2);

        cards::logo().draw(canvas, within(area, 0, 0, columns, logo_rows));
        let top = rows.saturating_sub(errand_rows + gap + 2 * card.rows).min(logo_rows + gap);
        for (place, way) in WAYS.iter().enumerate() {
            let left = place % 2 * (columns - card.columns);
            let spot = within(area, left, top + place / 2 * card.rows, card.columns, card.rows);
            (way.card)(session).draw(canvas, spot, Selection::of(place, self.selected));
            canvas.on_click(spot, Action::Point(Spot::Item(place)));
        }
        errands.draw(canvas, within(area, 0, top + 2 * card.rows, columns, errand_rows + gap));
    }
}
