//! The player without its terminal: events and the time in, frames out.

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Position};

use super::action::{Action, GameAction, Spot, TableAction};
use super::canvas::{Canvas, SizeTip, View};
use super::capabilities::Shade;
use super::frame::Frame;
use super::keymap::{Context, Keys};
use super::repeat::RepeatGuard;
use super::screen::{Destination, Next, Screen};
use super::screens::play::Play;
use super::screens::{
    calendar, collection, copied, copy_board, copy_dials, editor, ending, gallery, halving, help, home, hundred, map,
    new_game, open_file, saved_games, settings, solve_board, statistics, stepper,
};
use super::terminal::{Motion, Window};
use super::widgets::chrome;
use super::{Capabilities, Remap, Theme};
use crate::game::edit::Blueprint;
use crate::game::notebook::Record;
use crate::genre::{Aid, Touches};
use crate::puzzle::Direction;
use crate::runner::{Farewell, Runner};
use crate::session::{self, Command};
use crate::store::Graphics;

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

/// What flags and the file of keys have asked for.
#[derive(Default)]
pub struct Overrides {
    /// It is remembered.
    pub theme: Option<&'static Theme>,
    /// It is not, since the next terminal may be another.
    pub graphics: Option<Graphics>,
    pub remap: Remap,
}

pub struct App {
    runner: Runner,
    play: Play,
    /// The screens open over the game, the top one last.
    screens: Vec<Box<dyn Screen>>,
    theme: &'static Theme,
    capabilities: Capabilities,
    remap: Remap,
    view: View,
    /// What the mouse was last over, so that moving within it does nothing.
    hover: Option<Action>,
    /// What a screen wants done in the game that it is opening.
    first_action: Option<Action>,
    /// The keys typed on the way to a game, which are meant for that game.
    typed_ahead: VecDeque<Event>,
    repeats: RepeatGuard,
    /// Since when time is yet to be counted as played. None passes while the window is without the focus.
    uncounted_since: Option<Instant>,
    midnight: Option<Instant>,
}

impl App {
    pub fn new(mut runner: Runner, capabilities: Capabilities, overrides: Overrides, now: Instant) -> Self {
        if let Some(graphics) = overrides.graphics {
            runner.send(Command::OverrideGraphics(graphics));
        }
        let mut app = Self {
            theme: Theme::preferred(runner.settings.theme.as_deref(), capabilities),
            runner,
            play: Play::default(),
            screens: Vec::new(),
            capabilities,
            remap: overrides.remap,
            view: View::default(),
            hover: None,
            first_action: None,
            typed_ahead: VecDeque::new(),
            repeats: RepeatGuard::default(),
            uncounted_since: Some(now),
            midnight: None,
        };
        if let Some(theme) = overrides.theme {
            app.choose_theme(theme);
        }
        if app.runner.settings.has_had_size_tip {
            app.view.size_tip = SizeTip::Given;
        }
        app.advance(now);
        app
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> Effect {
        self.advance(now);
        self.follow_focus(&event, now);
        let mut effect = Effect::Nothing;
        for event in self.repeats.admit(event, now) {
            effect = match self.dispatch(event, now) {
                Effect::Nothing => effect,
                latest => latest,
            };
            self.advance(now);
        }
        effect
    }

    /// Takes the news of jobs, moves what moves by itself, and saves.
    pub fn tick(&mut self, now: Instant) {
        self.advance(now);
        if let Some(event) = self.repeats.release(now) {
            self.dispatch(event, now);
            self.advance(now);
        }
        self.runner.tick(now);
        let wait = if self.top().shows_date() { self.runner.until_tomorrow() } else { None };
        self.midnight = wait.map(|wait| now + wait);
    }

    /// When [`tick`](Self::tick) is next due, even if nothing else happens.
    pub fn next_tick(&self) -> Option<Instant> {
        let screen = if self.runner.shelf.is_opening { None } else { self.top().next_tick() };
        [screen, self.runner.next_tick(), self.repeats.next_tick(), self.midnight].into_iter().flatten().min()
    }

    /// Saves everything that would be lost if the program were now to end.
    pub fn finish(&mut self, now: Instant) -> Farewell {
        self.count_time(now);
        for screen in &mut self.screens {
            screen.finish(&mut self.runner);
        }
        self.runner.finish(now)
    }

    /// The time since [`finish`](Self::finish) was not spent playing.
    pub fn resume(&mut self, now: Instant) {
        self.uncounted_since = Some(now);
    }

    pub fn theme(&self) -> &'static Theme {
        self.theme
    }

    /// Whether the theme depends on the terminal's background.
    pub fn follows_background(&self) -> bool {
        self.theme_on(Shade::Dark).name != self.theme_on(Shade::Light).name
    }

    /// That is no choice of the user's, so it is not remembered.
    pub fn follow_background(&mut self, background: Shade) {
        if self.follows_background() {
            self.theme = self.theme_on(background);
        }
    }

    fn theme_on(&self, background: Shade) -> &'static Theme {
        Theme::preferred(self.runner.settings.theme.as_deref(), Capabilities { background, ..self.capabilities })
    }

    /// How boards are to be drawn. A theme without a palette for pixels means characters, and so does `NO_COLOR`.
    pub fn graphics(&self) -> Graphics {
        let allows_pixels = self.theme.pixels.is_some() && !self.capabilities.no_color;
        if allows_pixels { self.runner.settings.graphics } else { Graphics::Off }
    }

    pub fn wants_mouse(&self) -> bool {
        !self.runner.settings.no_mouse
    }

    pub fn motion(&self) -> Motion {
        if self.top().next_tick().is_some() { Motion::Moving } else { Motion::Still }
    }

    pub fn draw(&mut self, window: Window) -> Frame {
        let area = window.area;
        let runner = &self.runner;
        let screen = self.screens.last().map_or(&self.play as &dyn Screen, Box::as_ref);
        let mut canvas = Canvas::new(window, self.theme, &self.remap, self.capabilities, &mut self.view);
        if chrome::fits(&mut canvas, area) {
            let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
            let [bar, body, footer] = Layout::vertical(rows).areas(area);
            chrome::title_bar(&mut canvas, bar, &screen.title(runner), screen.invitation(), runner);
            screen.draw(runner, &mut canvas, body);
            chrome::footer(&mut canvas, footer, &screen.keys(runner));
            chrome::notices(&mut canvas, area, &runner.notices);
            if runner.shelf.is_opening {
                chrome::question(&mut canvas, body, "Getting the puzzle ready… Esc cancels.");
            }
        }
        canvas.into_frame()
    }

    /// Passes what has happened in the session on to the screens, until nothing more does.
    fn advance(&mut self, now: Instant) {
        if self.runner.shades() != self.theme.shades() {
            self.runner.send(Command::UseShades(self.theme.shades()));
        }
        loop {
            self.runner.poll();
            let mut left = Vec::new();
            for event in self.runner.take_events() {
                if matches!(event, session::Event::Opened) {
                    left = std::mem::take(&mut self.screens);
                }
                if matches!(event, session::Event::Opened | session::Event::Won) {
                    self.repeats.arm();
                }
                self.play.hear(event, &mut self.runner, now);
            }
            if self.runner.shelf.is_opening {
                self.repeats.arm();
                return;
            }
            // If the game could not be opened, the screen that asked for it is still there.
            if let Some(action) = self.first_action.take()
                && self.screens.is_empty()
            {
                self.with_top(|play, runner| play.update(action, runner));
                if !self.screens.is_empty() {
                    self.screens.splice(..0, left);
                }
                continue;
            }
            let has_gone_on = self.with_top(|screen, runner| screen.tick(now, runner));
            if has_gone_on || self.runner.shelf.is_opening || self.runner.has_events() {
                continue;
            }
            if self.top().is_leaving() {
                return;
            }
            let Some(event) = self.typed_ahead.pop_front() else { return };
            self.dispatch(event, now);
        }
    }

    fn dispatch(&mut self, event: Event, now: Instant) -> Effect {
        let keys = self.top().keys(&self.runner);
        if keys.context == Context::Won {
            self.repeats.arm();
        }
        let is_between_screens = self.runner.shelf.is_opening || self.top().is_leaving();
        match &event {
            Event::Key(key) if is_between_screens => match self.remap.action(&Context::List.into(), *key) {
                Some(action @ (Action::Quit | Action::Suspend | Action::Redraw)) => self.request(action, now),
                _ if key.is_press() && self.remap.is_esc(*key) => {
                    self.typed_ahead.clear();
                    if !self.runner.shelf.is_opening {
                        return self.request(Action::Close, now);
                    }
                    self.runner.send(Command::CancelOpening);
                    Effect::Draw
                }
                _ => {
                    self.typed_ahead.push_back(event);
                    Effect::Nothing
                }
            },
            _ if is_between_screens => Effect::Nothing,
            Event::Key(key) => self.handle_key(*key, &keys, now),
            Event::Mouse(_) if !self.wants_mouse() => Effect::Nothing,
            Event::Mouse(mouse) => self.handle_mouse(*mouse, keys.context, now),
            Event::Paste(text) => {
                self.runner.notices.clear();
                self.with_top(|screen, runner| screen.paste(text, runner));
                Effect::Draw
            }
            Event::Resize(..) | Event::FocusGained | Event::FocusLost => Effect::Nothing,
        }
    }

    fn handle_key(&mut self, key: KeyEvent, keys: &Keys, now: Instant) -> Effect {
        if let Some(action) = self.remap.action(keys, key) {
            self.view.follows_mouse = false;
            return self.request(action, now);
        }
        let Some(reason) = self.remap.why_idle(keys, key) else { return Effect::Nothing };
        self.runner.notices.clear();
        self.runner.tell(reason);
        Effect::Draw
    }

    fn handle_mouse(&mut self, mouse: MouseEvent, context: Context, now: Instant) -> Effect {
        const COMBINE: Action = Action::Table(TableAction::Combine);
        let hit = self.view.action_at(Position::new(mouse.column, mouse.row));
        let is_new = std::mem::replace(&mut self.hover, hit) != hit;
        let then = match (mouse.kind, hit) {
            (MouseEventKind::ScrollUp, _) => return self.request(Action::Move(Direction::Up), now),
            (MouseEventKind::ScrollDown, _) => return self.request(Action::Move(Direction::Down), now),
            (MouseEventKind::Moved, Some(Action::Point(_))) if is_new => None,
            // A lamp or gauge is nothing to press, though the editor can change it.
            (MouseEventKind::Down(_), Some(Action::Point(Spot::Cell(_)))) if context != Context::Editor => None,
            (MouseEventKind::Down(_), Some(Action::Point(Spot::Handle(_))))
            | (MouseEventKind::Down(MouseButton::Right), Some(Action::Point(Spot::Square(..)))) => Some(COMBINE),
            (MouseEventKind::Down(_), Some(Action::Point(Spot::Square(..)))) if context == Context::Adding => {
                Some(COMBINE)
            }
            (MouseEventKind::Down(_), Some(Action::Point(Spot::Arrow(_, side)))) if self.screens.is_empty() => {
                Some(if side == Direction::Left { Action::Erase } else { Action::Game(GameAction::Forwards) })
            }
            // Beside the table, the board is only to be looked at.
            (MouseEventKind::Down(_), Some(Action::Point(Spot::Button(_))))
                if matches!(context, Context::Table | Context::Adding | Context::Eliminating) =>
            {
                None
            }
            (MouseEventKind::Down(MouseButton::Left), Some(Action::Point(_))) => Some(Action::Select),
            (MouseEventKind::Down(MouseButton::Right), Some(Action::Point(_))) => self.right_click(),
            (MouseEventKind::Down(MouseButton::Left), Some(action)) => return self.request(action, now),
            _ => return Effect::Nothing,
        };
        self.view.follows_mouse = true;
        if let Some(point) = hit {
            self.with_top(|screen, runner| screen.update(point, runner));
        }
        match then {
            Some(action) => self.request(action, now),
            None => Effect::Draw,
        }
    }

    /// A right click leaves a cell that is one decision, and elsewhere takes a press back.
    fn right_click(&self) -> Option<Action> {
        if !self.screens.is_empty() {
            return None;
        }
        let genre = self.runner.game().genre();
        let leaves = genre.has(Aid::Leave) && genre.widget.is_board() && genre.touches != Touches::Count;
        Some(if leaves { Action::Game(GameAction::Leave) } else { Action::Erase })
    }

    fn request(&mut self, action: Action, now: Instant) -> Effect {
        self.count_time(now);
        self.runner.notices.clear();
        if self.view.size_tip == SizeTip::Showing {
            self.view.size_tip = SizeTip::Given;
            self.runner.send(Command::change_settings(|settings| settings.has_had_size_tip = true));
        }
        match action {
            Action::Quit => return Effect::Quit,
            Action::Suspend => return Effect::Suspend,
            Action::Redraw => return Effect::Repaint,
            Action::ShowHelp => self.open(Destination::Help),
            _ => _ = self.with_top(|screen, runner| screen.update(action, runner)),
        }
        Effect::Draw
    }

    /// Time counts from key to key while the game is on top, so that no clock has to run.
    fn count_time(&mut self, now: Instant) {
        let Some(since) = self.uncounted_since else { return };
        self.uncounted_since = Some(now);
        if self.screens.is_empty() {
            self.runner.send(Command::Spend(now.saturating_duration_since(since)));
        }
    }

    /// A key shows that the focus is back, even if the terminal has not said so.
    fn follow_focus(&mut self, event: &Event, now: Instant) {
        match event {
            Event::FocusLost => {
                self.count_time(now);
                self.uncounted_since = None;
            }
            Event::FocusGained | Event::Key(_) => _ = self.uncounted_since.get_or_insert(now),
            Event::Mouse(_) | Event::Paste(_) | Event::Resize(..) => {}
        }
    }

    fn choose_theme(&mut self, theme: &'static Theme) {
        self.theme = theme;
        self.runner.send(Command::change_settings(|settings| settings.theme = Some(theme.name.into())));
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.play as &dyn Screen, Box::as_ref)
    }

    /// Runs `step` on the top screen and goes where it says. Returns whether that was anywhere.
    fn with_top(&mut self, step: impl FnOnce(&mut dyn Screen, &mut Runner) -> Next) -> bool {
        let screen = self.screens.last_mut().map_or(&mut self.play as &mut dyn Screen, Box::as_mut);
        match step(screen, &mut self.runner) {
            Next::Stay => return false,
            Next::Open(destination) => self.open(destination),
            Next::Replace(destination) => {
                self.screens.pop();
                self.open(destination);
            }
            Next::Close => _ = self.screens.pop(),
            Next::CloseAll => self.screens.clear(),
            Next::OnceOpen(action) => self.first_action = Some(action),
            Next::CycleTheme(by) => self.choose_theme(self.theme.cycled(by)),
        }
        true
    }

    fn open(&mut self, destination: Destination) {
        let keys = self.top().keys(&self.runner);
        let runner = &mut self.runner;
        let screen: Box<dyn Screen> = match destination {
            Destination::Home => Box::new(home::Home::new(runner)),
            Destination::Help => Box::new(help::page(&keys, &self.remap, runner)),
            Destination::NewGame => Box::new(new_game::NewGame::new(runner)),
            Destination::OpenFile => Box::new(open_file::OpenFile::default()),
            Destination::SavedGames => Box::new(saved_games::SavedGames::new(runner)),
            Destination::Gallery => Box::new(gallery::Gallery::new(runner)),
            Destination::Statistics => Box::new(statistics::page(runner)),
            Destination::Settings => Box::new(settings::SettingsForm::default()),
            Destination::Calendar => Box::new(calendar::Calendar::new(runner)),
            Destination::HundredEggs => Box::new(hundred::HundredEggs::new(runner)),
            Destination::Collection => Box::new(collection::CollectionList::new(runner)),
            Destination::Map(stage) => Box::new(map::Map::at(stage)),
            Destination::Ending(stage) => Box::new(ending::Ending::new(stage, runner)),
            Destination::SolveBoard => Box::new(solve_board::SolveBoard::default()),
            Destination::CopyBoard => Box::new(copy_board::CopyBoard::default()),
            Destination::CopyDials(controls) => Box::new(copy_dials::CopyDials::new(controls)),
            Destination::EditorOfDials(puzzle) => match Record::of(&puzzle) {
                Ok(record) => Box::new(copy_dials::CopyDials::of(record)),
                Err(error) => return runner.tell(error),
            },
            Destination::PastedBoard(text) => match Blueprint::default().build() {
                Ok(board) => Box::new(editor::Editor::of_copy(board.into(), Some(text))),
                Err(error) => return runner.tell(error),
            },
            Destination::Editor if matches!(runner.game().puzzle().layout(), crate::puzzle::Layout::Dials(_)) => {
                let puzzle = runner.game().puzzle().clone();
                return self.open(Destination::EditorOfDials(puzzle));
            }
            Destination::Editor => Box::new(editor::Editor::of_game(runner)),
            Destination::EditorOfCopy { board, pasted } => Box::new(editor::Editor::of_copy(board, pasted)),
            Destination::Steps => Box::new(stepper::Stepper::at_first_step(runner)),
            Destination::Answer => Box::new(stepper::Stepper::at_answer(runner)),
            Destination::Halving(solution) => Box::new(halving::Halving::new(runner.game().puzzle(), &solution)),
            Destination::CopiedCode(puzzle) => Box::new(copied::Copied::code(puzzle, runner)),
            Destination::CopiedResult(line) => Box::new(copied::Copied::result(line, runner)),
            Destination::CopiedAnswer { lead, answer } => Box::new(copied::Copied::answer(lead, answer, runner)),
        };
        self.screens.push(screen);
    }
}

#[cfg(test)]
impl App {
    pub fn session(&self) -> &Runner {
        &self.runner
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// Which screen is on top.
    pub fn screen_name(&self) -> &'static str {
        self.top().name()
    }
}
