//! The player without its terminal: events in, frames out.

use std::time::Duration;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position};

use super::action::{Action, Direction, Target};
use super::canvas::{Canvas, View};
use super::keymap::Context;
use super::screens::{Help, Next, Play, Screen};
use super::session::Session;
use super::widgets::chrome;
use crate::game::{Finding, Question};
use crate::puzzle::text::printable;

/// What the terminal must do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Draw,
    /// Draw everything, not only what has changed.
    Repaint,
    Suspend,
    Quit,
}

pub struct App {
    pub session: Session,
    play: Play,
    /// The screens open over the game, the top one last.
    screens: Vec<Box<dyn Screen>>,
    view: View,
    /// What the mouse was last over, so that moving within it does nothing.
    hover: Option<Action>,
}

impl App {
    pub fn new(session: Session) -> Self {
        Self { play: Play::new(&session), session, screens: Vec::new(), view: View::default(), hover: None }
    }

    pub fn handle(&mut self, event: &Event) -> Effect {
        let context = self.top().context(&self.session);
        match event {
            Event::Key(key) => context.action(*key).map_or(Effect::Nothing, |action| {
                self.view.follows_mouse = false;
                self.request(action)
            }),
            Event::Mouse(mouse) => self.handle_mouse(*mouse, context),
            // Pasted text is only ever text.
            Event::Paste(text) if context == Context::Text => {
                printable(text.trim()).chars().for_each(|letter| _ = self.request(Action::Type(letter)));
                Effect::Draw
            }
            Event::Paste(_) => {
                self.session.notices =
                    vec!["Pasted text is ignored here. To play a puzzle, open its file from the menu.".into()];
                Effect::Draw
            }
            Event::Resize(..) => Effect::Draw,
            Event::FocusGained | Event::FocusLost => Effect::Nothing,
        }
    }

    /// The search that the top screen needs now.
    pub fn question(&self) -> Option<Question> {
        self.top().question(&self.session)
    }

    /// Takes a finding for the last [`question`](Self::question).
    pub fn learn(&mut self, finding: Finding) {
        self.with_top(|screen, session| screen.learn(finding, session));
    }

    /// Whether the player has asked for something that the solver has yet to give.
    pub fn is_waiting(&self) -> bool {
        self.screens.is_empty() && self.play.is_waiting()
    }

    /// How long until [`tick`](Self::tick) is due, if anything is moving by itself.
    pub fn pace(&self) -> Option<Duration> {
        self.top().pace()
    }

    pub fn tick(&mut self) {
        self.with_top(|screen, session| screen.update(Action::Tick, session));
    }

    /// Saves everything that would otherwise be lost on quitting.
    pub fn finish(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.session);
        }
        self.session.save_on_quitting();
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let (area, session) = (frame.area(), &self.session);
        let screen = self.screens.last().map_or(&self.play as &dyn Screen, Box::as_ref);
        let mut canvas = Canvas::new(frame.buffer_mut(), session.theme, &mut self.view);
        if chrome::fits(&mut canvas, area) {
            let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(chrome::footer_height(area))];
            let [bar, body, footer] = Layout::vertical(rows).areas(area);
            chrome::title_bar(&mut canvas, bar, &screen.title(session), session.store.failure().is_some());
            screen.draw(session, &mut canvas, body);
            chrome::footer(&mut canvas, footer, screen.context(session));
            chrome::notices(&mut canvas, area, &session.notices);
        }
        if let Some(caret) = self.view.caret {
            frame.set_cursor_position(caret);
        }
    }

    fn handle_mouse(&mut self, mouse: MouseEvent, context: Context) -> Effect {
        let hit = self.view.action_at(Position::new(mouse.column, mouse.row));
        let is_new = std::mem::replace(&mut self.hover, hit) != hit;
        let then = match (mouse.kind, hit) {
            (MouseEventKind::ScrollUp, _) => return self.request(Action::Move(Direction::Up)),
            (MouseEventKind::ScrollDown, _) => return self.request(Action::Move(Direction::Down)),
            (MouseEventKind::Moved, Some(Action::Point(_))) if is_new => None,
            // A lamp or gauge is nothing to press, though the editor can change it.
            (MouseEventKind::Down(_), Some(Action::Point(Target::Light(_)))) if context != Context::Editor => None,
            (MouseEventKind::Down(MouseButton::Left), Some(Action::Point(_))) => Some(Action::Select),
            (MouseEventKind::Down(MouseButton::Right), Some(Action::Point(_))) => match context {
                Context::Board => Some(Action::Mark),
                Context::Lamps | Context::Counters => Some(Action::Erase),
                _ => None,
            },
            (MouseEventKind::Down(MouseButton::Left), Some(action)) => return self.request(action),
            _ => return Effect::Nothing,
        };
        self.view.follows_mouse = true;
        if let Some(point) = hit {
            self.with_top(|screen, session| screen.update(point, session));
        }
        then.map_or(Effect::Draw, |action| self.request(action))
    }

    fn request(&mut self, action: Action) -> Effect {
        self.session.notices.clear();
        match action {
            Action::Quit => return Effect::Quit,
            Action::Suspend => return Effect::Suspend,
            Action::Redraw => return Effect::Repaint,
            Action::Help => self.with_top(|screen, session| Next::open(Help::about(screen.context(session)))),
            _ => self.with_top(|screen, session| screen.update(action, session)),
        }
        Effect::Draw
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.play as &dyn Screen, Box::as_ref)
    }

    fn with_top(&mut self, step: impl FnOnce(&mut dyn Screen, &mut Session) -> Next) {
        let screen = self.screens.last_mut().map_or(&mut self.play as &mut dyn Screen, Box::as_mut);
        let next = step(screen, &mut self.session);
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.screens.push(screen),
            Next::Close => {
                if let Some(mut screen) = self.screens.pop() {
                    screen.leave(&mut self.session);
                }
            }
            Next::Play(first) => {
                self.screens.clear();
                self.play = Play::new(&self.session);
                if let Some(first) = first {
                    self.with_top(|play, session| play.update(first, session));
                }
            }
        }
    }
}
