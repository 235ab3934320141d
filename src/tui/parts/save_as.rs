//! Saving a puzzle as a file or into a pack: asking for a name, and before anything is replaced.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;

use crate::puzzle::Puzzle;
use crate::puzzle::text::printable;
use crate::runner::{Job, Runner};
use crate::store::{add_to_pack, count_puzzles, create_puzzle_file, replace_puzzle_file};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Context;
use crate::tui::parts::field::Field;
use crate::tui::widgets::chrome;

#[derive(Default)]
pub struct SaveAs {
    target: Target,
    /// One for each target, kept for the next time.
    names: [Field; 2],
    state: State,
}

#[derive(Clone, Copy, Default)]
pub enum Target {
    #[default]
    File,
    /// A new file in a folder.
    Pack,
}

#[derive(Default)]
enum State {
    #[default]
    Closed,
    Naming,
    Writing(Job<Written>),
    /// The file exists, with so many puzzles if it is a puzzle file.
    Asking(Option<usize>),
}

/// What becomes of a file that has the name already.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Existing {
    Keep,
    Replace,
}

enum Written {
    Saved(Arc<Puzzle>, PathBuf),
    Exists(Option<usize>),
    Failed(std::io::Error),
}

impl SaveAs {
    pub fn open(&mut self, target: Target) {
        self.target = target;
        self.state = State::Naming;
    }

    fn name(&self) -> &Field {
        &self.names[self.target as usize]
    }

    /// Which keys are live, while it is open.
    pub fn context(&self) -> Option<Context> {
        match self.state {
            State::Closed => None,
            State::Naming | State::Writing(_) => Some(Context::Text),
            State::Asking(_) => Some(Context::Question),
        }
    }

    pub fn update(&mut self, action: Action, puzzle: &Arc<Puzzle>, runner: &mut Runner) {
        match (&self.state, action) {
            (State::Asking(_), Action::Confirm) => self.write(puzzle, Existing::Replace, runner),
            (State::Asking(_), Action::Close) => self.state = State::Naming,
            (_, Action::Close) => self.state = State::Closed,
            (State::Naming, Action::Confirm) if self.name().text().trim().is_empty() => {
                runner.tell("Type a name, or press Esc.");
            }
            (State::Naming, Action::Confirm) => self.write(puzzle, Existing::Keep, runner),
            (State::Naming, _) => self.names[self.target as usize].edit(action),
            (State::Closed | State::Writing(_) | State::Asking(_), _) => {}
        }
    }

    fn write(&mut self, puzzle: &Arc<Puzzle>, existing: Existing, runner: &Runner) {
        let path = self.name().path();
        let target = self.target;
        let puzzle = Arc::clone(puzzle);
        self.state = State::Writing(runner.jobs.patient().start(move |_| write(puzzle, target, path, existing)));
    }

    /// Returns the puzzle that has just been saved, if one has.
    pub fn tick(&mut self, runner: &mut Runner) -> Option<Arc<Puzzle>> {
        let State::Writing(job) = &self.state else { return None };
        match job.poll()? {
            Written::Saved(puzzle, path) => {
                runner.tell(printable(&format!("Saved as {}.", path.display())));
                self.state = State::Closed;
                return Some(puzzle);
            }
            Written::Exists(puzzles) => self.state = State::Asking(puzzles),
            Written::Failed(error) => {
                runner.tell(format!("Not saved: {error}."));
                self.state = State::Naming;
            }
        }
        None
    }

    /// Waits for a file that is being written.
    pub fn finish(&mut self) {
        if let State::Writing(job) = std::mem::take(&mut self.state) {
            job.wait();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let loss = match self.state {
            State::Closed => return,
            State::Naming | State::Writing(_) => {
                let label = match self.target {
                    Target::File => "Save as:",
                    Target::Pack => "Add to the pack in folder:",
                };
                return self.name().draw(canvas, area, label);
            }
            State::Asking(Some(count @ 2..)) => {
                format!("That file has {count} puzzles, and all {count} would be lost.")
            }
            State::Asking(Some(_)) => "That file exists.".into(),
            State::Asking(None) => "That file exists, and all that is in it would be lost.".into(),
        };
        chrome::question(canvas, area, &format!("{loss} Overwrite it? `y` or `n`"));
    }
}

fn write(puzzle: Arc<Puzzle>, target: Target, path: PathBuf, existing: Existing) -> Written {
    let written = match target {
        Target::File if existing == Existing::Replace => replace_puzzle_file(&puzzle, &path),
        Target::File => create_puzzle_file(&puzzle, &path),
        Target::Pack => {
            return add_to_pack(&puzzle, &path).map_or_else(Written::Failed, |file| Written::Saved(puzzle, file));
        }
    };
    match written {
        Ok(()) => Written::Saved(puzzle, path),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Written::Exists(count_puzzles(&path)),
        Err(error) => Written::Failed(error),
    }
}
