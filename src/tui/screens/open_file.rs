//! Opening a puzzle file: type a path, helped by a list of what it could go on to be.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use ratatui::layout::Rect;

use crate::formats;
use crate::puzzle::Direction;
use crate::puzzle::text::printable;
use crate::runner::Runner;
use crate::session::{Command, Request, Session};
use crate::store::Source;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, row_of, within};
use crate::tui::keymap::{Context, Keys};
use crate::tui::parts::field::Field;
use crate::tui::screen::{Next, Screen, type_in};
use crate::tui::widgets::list::{self, Choice};

/// A folder may be huge, and is read at every key.
const MOST_ENTRIES: usize = 2000;

pub struct OpenFile {
    typed: Field,
    /// The entries of the typed folder that begin with the typed name. With no name yet, the folder comes first.
    matches: Vec<PathBuf>,
    selected: usize,
}

impl Default for OpenFile {
    fn default() -> Self {
        let mut screen = Self { typed: Field::default(), matches: Vec::new(), selected: 0 };
        screen.search();
        screen
    }
}

impl OpenFile {
    fn search(&mut self) {
        let path = self.typed.path();
        let text = path.to_string_lossy();
        let (folder, start) = text.split_at(text.rfind(is_separator).map_or(0, |at| at + 1));
        let entries = fs::read_dir(if folder.is_empty() { "." } else { folder }).into_iter().flatten().flatten();
        let is_match = |name: &std::ffi::OsString| {
            let name = name.to_string_lossy();
            name.starts_with(start) && (!name.starts_with('.') || !start.is_empty())
        };
        let names = entries.map(|entry| entry.file_name()).filter(is_match).take(MOST_ENTRIES);
        self.matches = names.map(|name| Path::new(folder).join(name)).collect();
        self.matches.sort();
        if start.is_empty() && Path::new(folder).is_dir() {
            self.matches.insert(0, folder.into());
        }
        self.selected = 0;
    }

    fn is_whole_folder(&self, index: usize) -> bool {
        self.matches.get(index).is_some_and(|path| path.to_string_lossy().ends_with(is_separator))
    }

    fn choose(&mut self, runner: &mut Runner) -> Next {
        let path = self.matches.get(self.selected).cloned().unwrap_or_else(|| self.typed.path());
        let source = Source::named(Some(&path));
        if path.is_dir() && !self.is_whole_folder(self.selected) {
            self.typed = Field::of(&path.join("").to_string_lossy());
            self.search();
        } else if source == Source::Stdin || (path.exists() && !path.is_file() && !path.is_dir()) {
            // Reading a pipe or a terminal could wait for good.
            runner.tell("That is not an ordinary file.");
        } else {
            runner.send(Command::open(Request::File(source)));
        }
        Next::Stay
    }
}

impl Screen for OpenFile {
    fn name(&self) -> &'static str {
        "Open a file"
    }

    fn invitation(&self) -> &'static str {
        "Type the name of a puzzle file or a folder."
    }

    fn keys(&self, _: &Session) -> Keys {
        Context::Text.into()
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        match action {
            Action::Close => return Next::Close,
            Action::Confirm | Action::Select => return self.choose(runner),
            Action::Move(Direction::Up | Direction::Down) | Action::Point(_) => {
                self.selected = list::selection(self.selected, self.matches.len(), action);
            }
            Action::Type(_) | Action::Erase | Action::EraseAhead | Action::Clear => {
                self.typed.edit(action);
                self.search();
            }
            _ => self.typed.edit(action),
        }
        Next::Stay
    }

    /// A code may be longer than any path, and needs no Enter.
    fn paste(&mut self, text: &str, runner: &mut Runner) -> Next {
        if formats::is_code(text) {
            runner.send(Command::open(Request::File(Source::Code(text.into()))));
        } else {
            type_in(self, text, runner);
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        let row = |index: usize| {
            if self.is_whole_folder(index) {
                return Choice::new("All of this folder", "as a pack");
            }
            let path: &Path = &self.matches[index];
            let ending = if path.is_dir() { MAIN_SEPARATOR.to_string() } else { String::new() };
            Choice::new(printable(&path.file_name().unwrap_or_default().to_string_lossy()) + &ending, "")
        };
        let caption = "Type a path, choose with Up and Down, or paste a share code.";
        list::draw(canvas, within(area, 0, 2, usize::MAX, usize::MAX), self.matches.len(), self.selected, row, caption);
        self.typed.draw(canvas, row_of(area, 1), "File:");
    }
}
