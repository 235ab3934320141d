//! The main menu.

use ratatui::layout::Rect;

use super::calendar::Calendar;
use super::campaign::Campaign;
use super::copy_board::CopyBoard;
use super::new_game::NewGame;
use super::open_file::OpenFile;
use super::saved_games::SavedGames;
use super::settings::SettingsForm;
use super::statistics::statistics;
use super::{Next, Screen};
use crate::game::daily;
use crate::session::Session;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::widgets::list::{self, Choice};

#[derive(Default)]
pub struct Menu {
    selected: usize,
}

struct Item {
    label: &'static str,
    caption: &'static str,
    detail: fn(&Session) -> String,
    choose: fn(&mut Session) -> Next,
}

const fn item(label: &'static str, caption: &'static str, choose: fn(&mut Session) -> Next) -> Item {
    Item { label, caption, detail: |_| String::new(), choose }
}

const ITEMS: [Item; 9] = [
    Item { detail: game_name, ..item("Continue", "Back to your game.", |_| Next::Close) },
    item("Campaign", "Hunts, knots, lights and machines, one idea at a time.", |session| {
        Next::open(Campaign::new(session))
    }),
    Item {
        detail: daily_news,
        ..item("Daily puzzle", "A hunt that is the same for everyone.", |session| Next::open(Calendar::new(session)))
    },
    item("New game", "Any kind, at the size and level that you choose.", |session| Next::open(NewGame::new(session))),
    item("Copy in a board", "Stuck in another game? Paint, type or paste its board, and get the answer.", |_| {
        Next::open(CopyBoard::default())
    }),
    item("Open a file", "Eggs, Lights Out, POJ 1222, a Flip game or day 10 machines.", |_| {
        Next::open(OpenFile::default())
    }),
    item("Saved games", "Unfinished games, and puzzles from the editor.", |session| {
        Next::open(SavedGames::new(session))
    }),
    item("Statistics", "Your wins, best times and mistakes.", |session| {
        session.reload_wins();
        Next::open(statistics(session))
    }),
    item("Settings", "Theme, animation, and how much the program does for you.", |_| {
        Next::open(SettingsForm::default())
    }),
];

fn game_name(session: &Session) -> String {
    session.game().puzzle().title().map_or_else(|| session.origin().label(), String::from)
}

fn daily_news(session: &Session) -> String {
    let today = session.today();
    let state = if daily::first_win(session.wins(), today).is_some() { "done for today" } else { "today's is waiting" };
    match session.streak().current {
        0 => state.into(),
        days => format!("{state}, streak {days}"),
    }
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "Menu"
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::List.into()
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        self.selected = list::selection(self.selected, ITEMS.len(), action);
        match action {
            Action::Close => Next::Close,
            Action::Select => (ITEMS[self.selected].choose)(session),
            _ => Next::Stay,
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let choice = |index: usize| Choice::new(ITEMS[index].label, (ITEMS[index].detail)(session));
        list::draw(canvas, area, ITEMS.len(), self.selected, choice, ITEMS[self.selected].caption);
    }
}
