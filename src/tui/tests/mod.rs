//! The player, driven by key sequences on a screen in memory.

mod keeping;
mod keys_page;
mod looks;
mod playing;
mod robustness;
mod screens;

use std::sync::atomic::AtomicBool;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use tempfile::{TempDir, tempdir};

use super::app::{App, Effect};
use super::session::{Session, Start};
use crate::formats::{self, ReadOptions};
use crate::game::{Game, Origin};
use crate::generate::Recipe;
use crate::puzzle::Part;
use crate::solver::Solver;
use crate::store::{Source, Store};

const EXAMPLE: &str = include_str!("../../../tests/cases/eggs/example-5x5.txt");
const WILD: &str = include_str!("../../../tests/cases/eggs/wild-10x10-eight-solutions.txt");
const UNSOLVABLE: &str = include_str!("../../../tests/cases/eggs/wild-10x10-unsolvable.txt");
const NUMBERED: &str = include_str!("../../../tests/cases/eggs/numbered-20.txt");
const POJ: &str = include_str!("../../../tests/cases/lights/poj-example.txt");
const FLIP: &str = include_str!("../../../tests/cases/lights/flip-7x4-random.txt");
const MACHINES: &str =
    "[.##.] (3) (1,3) (2) (0,2) (0,1) {20,25,9,17}\n[##] (0) (1) (0,1) {301,300}\n[#.] (0,1) {1,2}\n";

struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
    solver: Solver,
    home: TempDir,
}

impl Player {
    fn start(start: Start, home: TempDir) -> Self {
        let session = Session::new(Store::new(home.path().into()), start, None, false).unwrap();
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut player = Self { app: App::new(session), terminal, solver: Solver::default(), home };
        player.settle();
        player
    }

    fn of(text: &str) -> Self {
        Self::start(piped(text), tempdir().unwrap())
    }

    fn generated(recipe: Recipe) -> Self {
        Self::start(Start::Game(Game::generated(Origin::Generated(recipe), Part::Toggles).unwrap()), tempdir().unwrap())
    }

    /// Ends as `kill -9` would, with no last save, and starts again in the same folder.
    fn crash_and_start(self, start: Start) -> Self {
        Self::start(start, self.home)
    }

    fn game(&self) -> &Game {
        &self.app.session.game
    }

    /// Does what the event loop does between two keys, with every search run to its end.
    fn settle(&mut self) {
        while let Some(question) = self.app.question() {
            self.app.learn(question.answer(&mut self.solver, &AtomicBool::new(false), &|_| {}));
        }
        self.app.session.save();
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
    }

    fn send(&mut self, event: Event) -> Effect {
        let effect = self.app.handle(&event);
        self.settle();
        effect
    }

    /// Presses keys: single characters or names, with spaces between. `tick` lets time pass.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            if name == "tick" {
                self.app.tick();
                self.settle();
            } else {
                self.send(Event::Key(key(name)));
            }
        }
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()));
        self
    }

    fn go_to(&mut self, name: &str) -> &mut Self {
        self.keys("g").type_text(name).keys("enter")
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
        self
    }

    fn click(&mut self, column: u16, row: u16) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row)
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal.backend_mut().resize(columns, rows);
        self.send(Event::Resize(columns, rows));
        self
    }

    fn screen(&self) -> String {
        let buffer = self.terminal.backend().buffer();
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
        };
        buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(line).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// Does what the hints on the screen say until the puzzle is solved.
    fn follow_hints(&mut self) -> &mut Self {
        for _ in 0..2000 {
            match self.screen() {
                screen if screen.contains("Solved") => return self,
                screen if screen.contains("Hint: leave") => self.keys("x"),
                screen if screen.contains("Hint: take back") => self.keys("backspace"),
                screen if screen.contains("Hint: ") => self.keys("space"),
                _ => self.keys("i"),
            };
        }
        panic!("the hints lead nowhere:\n{}", self.screen());
    }
}

fn piped(text: &str) -> Start {
    let options = ReadOptions::default();
    Start::File {
        source: Source::Stdin,
        options,
        document: formats::read(text, &options).unwrap(),
        index: 0,
        part: Part::Toggles,
    }
}

fn key(name: &str) -> KeyEvent {
    if let Some(letter) = name.strip_prefix("ctrl-") {
        return KeyEvent::new(key(letter).code, KeyModifiers::CONTROL);
    }
    KeyEvent::from(match name {
        "left" => KeyCode::Left,
        "right" => KeyCode::Right,
        "up" => KeyCode::Up,
        "down" => KeyCode::Down,
        "home" => KeyCode::Home,
        "end" => KeyCode::End,
        "enter" => KeyCode::Enter,
        "esc" => KeyCode::Esc,
        "tab" => KeyCode::Tab,
        "backspace" => KeyCode::Backspace,
        "space" => KeyCode::Char(' '),
        _ => KeyCode::Char(name.parse().expect(name)),
    })
}
