//! The home: four ways in, and a quiet row for the rest.

mod cards;

use ratatui::layout::Rect;

use super::calendar::Calendar;
use super::copy_board::CopyBoard;
use super::gallery::Gallery;
use super::hundred::HundredEggs;
use super::map::Map;
use super::new_game::NewGame;
use super::open_file::OpenFile;
use super::saved_games::SavedGames;
use super::settings::SettingsForm;
use super::statistics::statistics;
use super::{Next, Screen};
use crate::puzzle::Direction;
use crate::session::{Request, Session};
use crate::tui::action::{Action, Spot};
use crate::tui::canvas::{Canvas, Extent, centred, within};
use crate::tui::keymap::{Context, Keys};
use crate::tui::widgets::{Card, Strip};
pub use cards::hundred_eggs;

struct Way {
    card: fn(&Session) -> Card,
    open: fn(&mut Session) -> Next,
}

struct Errand {
    name: &'static str,
    open: fn(&mut Session) -> Next,
}

/// Two by two.
const WAYS: [Way; 4] = [
    Way { card: cards::journey, open: |session| Next::open(Map::of_journey(session)) },
    Way { card: cards::today, open: |session| Next::open(Calendar::new(session)) },
    Way { card: cards::original, open: |session| Next::open(HundredEggs::new(session)) },
    Way { card: cards::solve, open: |_| Next::open(CopyBoard::default()) },
];

const ERRANDS: [Errand; 6] = [
    Errand { name: "New game", open: |session| Next::open(NewGame::new(session)) },
    Errand { name: "Open a file", open: |_| Next::open(OpenFile::default()) },
    Errand { name: "Saved games", open: |session| Next::open(SavedGames::new(session)) },
    Errand { name: "Gallery", open: |session| Next::open(Gallery::new(session)) },
    Errand { name: "Statistics", open: |session| Next::open(statistics(session)) },
    Errand { name: "Settings", open: |_| Next::open(SettingsForm::default()) },
];

/// The largest that the home grows, and the fewest rows with which it has its name over it.
const LARGEST: Extent = Extent::new(112, 36);
const WITH_LOGO: usize = 20;

pub struct Home {
    /// The ways, and then the errands.
    selected: usize,
}

impl Home {
    pub fn new(session: &mut Session) -> Self {
        session.reload_wins();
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

    fn keys(&self, _: &Session) -> Keys {
        Context::List.into()
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        match action {
            Action::Move(direction) => self.selected = self.moved(direction),
            Action::First => self.selected = 0,
            Action::Last => self.selected = WAYS.len() + ERRANDS.len() - 1,
            Action::Point(Spot::Item(item)) => self.selected = item.min(WAYS.len() + ERRANDS.len() - 1),
            Action::Close => return Next::Close,
            Action::Select if self.selected < WAYS.len() => return (WAYS[self.selected].open)(session),
            Action::Select => return (ERRANDS[self.selected - WAYS.len()].open)(session),
            _ => {}
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Next {
        session.open(Request::Pasted(text.into()));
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
            (way.card)(session).draw(canvas, spot, place == self.selected);
            canvas.on_click(spot, Action::Point(Spot::Item(place)));
        }
        errands.draw(canvas, within(area, 0, top + 2 * card.rows, columns, errand_rows + gap));
    }
}
