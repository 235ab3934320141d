//! The main menu.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::chooser::Chooser;
use super::editor::Editor;
use super::new_game::NewGame;
use super::open_file::OpenFile;
use super::{Next, Screen};
use crate::game::{Game, Origin, edit};
use crate::puzzle::{Button, Part, Size};
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Context;
use crate::tui::session::Session;
use crate::tui::widgets::list::{self, Row};

#[derive(Default)]
pub struct Menu {
    selected: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Campaign,
    NewGame,
    Daily,
    OpenFile,
    SavedGames,
    CopyBoard,
    Theme,
}

const ITEMS: [(Item, &str, &str); 8] = [
    (Item::Continue, "Continue", "Back to your game."),
    (Item::Campaign, "Campaign", "Start with a short lesson, and climb to a hard 10x10."),
    (Item::NewGame, "New game", "Eggs, lights or a machine, at the size and level that you choose."),
    (Item::Daily, "Daily puzzle", "The same for everyone. Easy on Monday, hard by the weekend."),
    (Item::OpenFile, "Open a file", "Eggs, Lights Out, POJ 1222, a Flip game ID or day 10 machines."),
    (Item::SavedGames, "Saved games", "Unfinished games, and drafts from the editor."),
    (Item::CopyBoard, "Copy in a Lights Out board", "Paint the lights of a real one, then step through its answer."),
    (Item::Theme, "Theme", ""),
];

/// The size of the original toy.
const TOY: Size = Size::fixed(5, 5);

impl Screen for Menu {
    fn title(&self, _: &Session) -> String {
        "Menu".into()
    }

    fn context(&self, _: &Session) -> Context {
        Context::List
    }

    fn update(&mut self, action: Action, session: &mut Session) -> Next {
        self.selected = list::selection(self.selected, ITEMS.len(), action);
        match (action, ITEMS[self.selected].0) {
            (Action::Close, _) | (Action::Select, Item::Continue) => return Next::Close,
            (Action::Select, Item::Campaign) => return Next::open(Chooser::campaign(session)),
            (Action::Select, Item::NewGame) => return Next::open(NewGame::new(session)),
            (Action::Select, Item::OpenFile) => return Next::open(OpenFile::default()),
            (Action::Select, Item::SavedGames) => return Next::open(Chooser::saved_games(session)),
            (Action::Select, Item::Daily) => match Game::generated(Origin::today(), Part::Toggles) {
                Ok(game) => {
                    session.open(game);
                    return Next::GAME;
                }
                Err(error) => session.tell(error),
            },
            (Action::Select, Item::CopyBoard) => match edit::blank_lights(TOY) {
                Ok(board) => {
                    let top_left = TOY.reading_order().next().map_or(Button::default(), |cell| cell.button());
                    return Next::open(Editor::new(&Arc::new(board), Part::Toggles, top_left));
                }
                Err(error) => session.tell(error),
            },
            (Action::Move(Direction::Left), Item::Theme) => session.choose_theme(session.theme.cycled(-1)),
            (Action::Move(Direction::Right) | Action::Select, Item::Theme) => {
                session.choose_theme(session.theme.cycled(1))
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let row = |index: usize| {
            let (item, label, _) = ITEMS[index];
            let detail = match item {
                Item::Continue => session.game.name(),
                Item::Theme => format!("◂ {} ▸", session.theme.name),
                _ => String::new(),
            };
            Row::new(label, detail)
        };
        let (item, _, caption) = ITEMS[self.selected];
        let caption = if item == Item::Theme { &format!("{}.", session.theme.about) } else { caption };
        list::draw(canvas, area, ITEMS.len(), self.selected, row, caption);
    }
}
