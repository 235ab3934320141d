//! The player, driven by key sequences on a screen in memory.

mod brought;
mod calm;
mod coming_back;
mod copying;
mod copying_dials;
mod daily;
mod dials;
mod editing;
mod journey;
mod keeping;
mod keys_page;
mod layers;
mod levers;
mod looks;
mod modes;
mod pixels;
mod playing;
mod remapping;
mod robustness;
mod scoring;
mod screens;
mod sharing;
mod stepping;
mod stones;
mod waiting;
mod watching;

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;
use tempfile::{TempDir, tempdir};

use super::app::{App, Effect};
use super::frame::Frame;
use super::pixels::PixelSize;
use super::terminal::Window;
use super::{Capabilities, Overrides, Remap, Theme};
use crate::formats::{self, ReadOptions};
use crate::game::Game;
use crate::generate::{Kind, Level, Recipe};
use crate::puzzle::{Button, Part};
use crate::runner::{Jobs, Runner};
use crate::session::{Collection, Command, Request, Session};
use crate::store::{Source, Store};
use crate::testing::WallClock;

const EXAMPLE: &str = include_str!("../../../tests/cases/eggs/example-5x5.txt");
const WILD: &str = include_str!("../../../tests/cases/eggs/wild-10x10-eight-solutions.txt");
const UNIQUE: &str = include_str!("../../../tests/cases/eggs/wild-10x10-unique.txt");
const UNSOLVABLE: &str = include_str!("../../../tests/cases/eggs/wild-10x10-unsolvable.txt");
const NUMBERED: &str = include_str!("../../../tests/cases/eggs/numbered-20.txt");
const POJ: &str = include_str!("../../../tests/cases/lights/poj-example.txt");
const FLIP: &str = include_str!("../../../tests/cases/lights/flip-7x4-random.txt");
const MACHINES: &str =
    "[.##.] (3) (1,3) (2) (0,2) (0,1) {20,25,9,17}\n[##] (0) (1) (0,1) {301,300}\n[#.] (0,1) {1,2}\n";
/// Two touches from white: A1 and B0.
const HUNT: &str = "mode: hunt\nB0 C0 A1 A2\nA0 B0\nB0 C0 B1\nC0 C1\nA1 B1 A2\nB1 B2\nC1 B1\nA2 B2\nB2 C2\nC2 C1\n";
const COLOURS: &str = "colours: 3\n120\n011\n202\n";
const HEXAGON: &str = "colours: 4\nrule: hex\n 1 1\n1 1 1\n 1 1\n";
const HOLES: &str = "hole: _\ngoal: on\n_11\n100\n11_\n";
const PILLARS: &str = "colours: 4\ngoal: same\n3 0 2 2 1\n0: 0 2\n1: 0 1 2\n2: 1 2 3\n3: 2 3 4\n4: 0 3 4\n";

/// The four ways in, and then the quiet row.
const HOME: [&str; 10] = [
    "Journey",
    "Today",
    "The hundred eggs",
    "Solve a board",
    "New game",
    "Open a file",
    "Saved games",
    "Gallery",
    "Statistics",
    "Settings",
];

const MODERN: &str = "LANG=C.UTF-8 TERM=xterm";

struct Player {
    app: App,
    window: Window,
    frame: Frame,
    /// Time passes only when a test lets it.
    now: Instant,
    wall_clock: WallClock,
    /// Whether animations are left running after a key.
    is_watching: bool,
    home: TempDir,
}

impl Player {
    /// Every job runs to its end as soon as it is started.
    fn start(request: Request, home: TempDir) -> Self {
        Self::with(request, home, Jobs::new(Duration::MAX, || {}), MODERN, None)
    }

    fn with(request: Request, home: TempDir, jobs: Jobs, environment: &str, theme: Option<&str>) -> Self {
        let wall_clock = WallClock::default();
        let session = Runner::new(Store::new(home.path().into()), jobs, wall_clock.clock(), request).unwrap();
        let now = Instant::now();
        let remap = Remap::of(&Store::new(home.path().into())).unwrap();
        let overrides = Overrides { theme: theme.and_then(Theme::named), graphics: None, remap };
        let app = App::new(session, Capabilities::under(environment), overrides, now);
        let window = Window { area: Rect::new(0, 0, 80, 24), character_size: None };
        let frame = Frame::default();
        let mut player = Self { app, window, frame, now, wall_clock, is_watching: false, home };
        player.settle();
        player
    }

    fn of(text: &str) -> Self {
        Self::start(piped(text), tempdir().unwrap())
    }

    /// With the board pasted into a first launch.
    fn brought(text: &str) -> Self {
        let mut player = Self::start(Request::Resume, tempdir().unwrap());
        player.paste(text);
        player
    }

    fn themed(request: Request, theme: &str) -> Self {
        Self::with(request, tempdir().unwrap(), Jobs::new(Duration::MAX, || {}), MODERN, Some(theme))
    }

    fn generated(kind: Kind, level: Level, seed: u64) -> Self {
        Self::start(seeded(kind, level, seed), tempdir().unwrap())
    }

    /// Ends as `kill -9` would, with no last save, and starts again in the same folder.
    fn crash_and_start(self, request: Request) -> Self {
        drop(self.app);
        Self::start(request, self.home)
    }

    fn session(&self) -> &Session {
        self.app.session()
    }

    fn game(&self) -> &Game {
        self.session().game()
    }

    /// Does what the event loop does between two keys.
    fn settle(&mut self) -> &mut Self {
        self.app.tick(self.now);
        if !self.is_watching && self.app.screen_name() == "Play" && self.session().save_failure().is_none() {
            while let Some(due) = self.app.next_tick() {
                self.now = due + Duration::from_millis(500);
                self.app.tick(self.now);
            }
        }
        self.frame = self.app.draw(self.window);
        self
    }

    /// As on a terminal that shows images, with characters of 10×20 pixels.
    fn with_pixels(mut self) -> Self {
        self.window.character_size = Some(PixelSize { width: 10, height: 20 });
        self.settle();
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.settle()
    }

    fn send(&mut self, event: Event) -> Effect {
        let effect = self.app.handle(event, self.now);
        self.settle();
        effect
    }

    /// Presses keys: single characters or names, with spaces between. `tick` lets a second pass.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            if name == "tick" {
                self.wait(1000);
            } else {
                self.send(Event::Key(key(name)));
            }
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()));
        self
    }

    fn go_to(&mut self, name: &str) -> &mut Self {
        self.keys("g").paste(name).keys("enter")
    }

    /// Touches each of these cells.
    fn touch(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.go_to(name).keys("space");
        }
        self
    }

    /// Moves down a list to the item that has this text.
    #[track_caller]
    fn select(&mut self, item: &str) -> &mut Self {
        for _ in 0..200 {
            if self.screen().lines().any(|line| line.trim_start().starts_with(['▸', '>']) && line.contains(item)) {
                return self;
            }
            self.keys("down");
        }
        panic!("no item {item:?} in\n{}", self.screen());
    }

    #[track_caller]
    fn choose(&mut self, item: &str) -> &mut Self {
        self.select(item).keys("enter")
    }

    /// Goes from a game through the home to the screen of this name.
    #[track_caller]
    fn visit(&mut self, item: &str) -> &mut Self {
        let keys = match HOME.iter().position(|&name| name == item).expect(item) {
            way @ 0..4 => ["", "right", "down", "down right"][way].into(),
            errand => format!("down down {}", "right ".repeat(errand - 4)),
        };
        self.keys("m").is_on("Home").keys(&keys).keys("enter");
        assert!(self.screen().lines().next().unwrap().contains(item), "not on {item:?} but\n{}", self.screen());
        self
    }

    /// Turns a form's value until it reads `value`.
    #[track_caller]
    fn set(&mut self, item: &str, value: &str) -> &mut Self {
        self.select(item);
        for _ in 0..20 {
            if self.screen().lines().any(|line| line.contains(item) && line.contains(&format!(" {value} "))) {
                return self;
            }
            self.keys("right");
        }
        panic!("{item:?} is never {value:?} in\n{}", self.screen());
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
        self
    }

    fn click(&mut self, column: u16, row: u16) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row)
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.window.area = Rect::new(0, 0, columns, rows);
        self.settle()
    }

    fn screen(&self) -> String {
        let buffer = &self.frame.text;
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
        };
        buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(line).collect::<Vec<_>>().join("\n")
    }

    /// The left of an 80-column screen between the title and the footer, where the puzzle is.
    fn board(&self) -> String {
        let screen = self.screen();
        screen.lines().skip(1).take(22).map(|line| line.chars().take(52).collect::<String>() + "\n").collect()
    }

    #[track_caller]
    fn is_on(&mut self, screen: &str) -> &mut Self {
        assert!(self.app.screen_name().starts_with(screen), "not on {screen:?} but\n{}", self.screen());
        self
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
    #[track_caller]
    fn follow_hints(&mut self) -> &mut Self {
        for _ in 0..2000 {
            match self.screen() {
                screen if screen.contains("Solved") => return self,
                screen if screen.contains("Hint: leave") => self.keys("x"),
                screen if screen.contains("Hint: ") => self.keys("space"),
                _ => self.keys("i"),
            };
        }
        panic!("the hints lead nowhere:\n{}", self.screen());
    }

    /// The buttons of the shortest solution from the start.
    fn solution(&self) -> Vec<Button> {
        self.session().advisor().best().unwrap().presses.odd().iter().collect()
    }

    fn name(&self, button: Button) -> String {
        self.game().puzzle().layout().name(button)
    }

    /// Wins a board of two colours in par, with no help.
    fn win(&mut self) -> &mut Self {
        for button in self.solution() {
            if !self.game().position().is_pressed(button) {
                let name = self.name(button);
                self.touch(&name);
            }
        }
        self.shows("Solved")
    }
}

/// As a game, which its share code would be.
fn piped(text: &str) -> Request {
    let mut document = formats::read(text, &ReadOptions::default()).unwrap();
    for entry in &mut document.entries {
        entry.is_game = true;
    }
    let collection = Collection::of_file(&Source::Stdin, ReadOptions::default(), document);
    Request::Collected { collection, place: 0, part: Part::Toggles }
}

fn stage(key: &str) -> Request {
    Request::Stage(crate::game::pack::journey().stage_named(key).expect(key))
}

fn seeded(kind: Kind, level: Level, seed: u64) -> Request {
    Request::Recipe(Recipe { kind, level, seed, ..Recipe::default() }, Part::Toggles)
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
        "delete" => KeyCode::Delete,
        "space" => KeyCode::Char(' '),
        _ => KeyCode::Char(name.parse().expect(name)),
    })
}
