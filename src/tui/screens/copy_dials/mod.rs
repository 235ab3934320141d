//! Copying in the dials of another game: a few questions, and then a table of what its player sees after each press.

mod form;
mod table;
mod view;
mod words;

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use crate::formats;
use crate::game::notebook::{Controls, Need, Notebook, Outline, Record, Stroke, Verdict};
use crate::puzzle::{Direction, Part, Puzzle};
use crate::runner::{Noting, Runner};
use crate::session::{Command, Request, Session};
use crate::tui::action::{Action, EditAction};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Context, Keys};
use crate::tui::parts::save_as::{SaveAs, Target};
use crate::tui::screen::{Destination, Next, Screen, type_in};
use crate::tui::widgets::chrome;
use form::DialForm;

pub struct CopyDials {
    /// There is none for a puzzle that came whole.
    form: Option<DialForm>,
    /// There is none until the form has been sent.
    notebook: Option<Notebook>,
    noting: Noting,
    mode: Mode,
    save_as: SaveAs,
}

enum Mode {
    Describing,
    /// The entries do not fit these dials, so the user is asked whether to begin afresh.
    Restarting(Outline),
    Entering,
    /// This way out was asked for, but the verdict has yet to come.
    Leaving(Exit),
}

#[derive(Clone, Copy)]
enum Exit {
    Answer,
    Play,
}

impl CopyDials {
    pub fn new(controls: Controls) -> Self {
        Self::with(Some(DialForm::new(controls)), None, Mode::Describing)
    }

    pub fn of(record: Record) -> Self {
        Self::with(None, Some(Notebook::new(record)), Mode::Entering)
    }

    fn with(form: Option<DialForm>, notebook: Option<Notebook>, mode: Mode) -> Self {
        let noting = notebook.as_ref().map(Noting::of).unwrap_or_default();
        Self { form, notebook, noting, mode, save_as: SaveAs::default() }
    }

    fn describe(&mut self, action: Action, runner: &mut Runner) -> Next {
        let Some(form) = &mut self.form else { return Next::Close };
        match action {
            Action::Close => return self.close(runner),
            Action::Select if form.is_at_start() => match form.outline() {
                Ok(outline) => self.start(outline),
                Err(cause) => runner.tell(format!("No dials: {cause}.")),
            },
            Action::Select => form.update(Action::Move(Direction::Down)),
            _ => form.update(action),
        }
        Next::Stay
    }

    fn start(&mut self, outline: Outline) {
        let notebook = match &self.notebook {
            Some(notebook) => notebook.refitted(outline.clone()),
            None => Some(Notebook::new(Record::new(outline.clone()))),
        };
        self.mode = if notebook.is_some() { Mode::Entering } else { Mode::Restarting(outline) };
        self.notebook = notebook.or(self.notebook.take());
    }

    fn close(&self, runner: &mut Runner) -> Next {
        if self.noting.is_kept() {
            runner.tell("These dials are on the home, under Saved games. `e` there goes on with them.");
        }
        Next::Close
    }

    fn enter(&mut self, action: Action, runner: &mut Runner) -> Next {
        let Some(notebook) = &mut self.notebook else { return Next::Stay };
        let stroke = match action {
            Action::Close => {
                let Some(form) = &mut self.form else { return self.close(runner) };
                form.follow(&notebook.written().outline.goal);
                self.mode = Mode::Describing;
                return Next::Stay;
            }
            Action::Confirm if notebook.is_complete() => {
                self.mode = Mode::Leaving(Exit::Answer);
                return Next::Stay;
            }
            Action::Copy | Action::Edit(_) => return self.pass_on(action, runner),
            Action::Confirm => Stroke::FinishRow,
            Action::Type(letter) => Stroke::Letter(letter),
            Action::Move(direction) => Stroke::Move(direction),
            Action::Undo => Stroke::Undo,
            Action::Note(stroke) => stroke,
            _ => return Next::Stay,
        };
        if let Err(refusal) = notebook.write(stroke) {
            runner.tell(refusal);
        }
        Next::Stay
    }

    /// Plays, saves or copies the puzzle.
    fn pass_on(&mut self, action: Action, runner: &mut Runner) -> Next {
        let Some(puzzle) = self.puzzle() else {
            runner.tell("First finish this row with Enter, or take it out with Delete.");
            return Next::Stay;
        };
        match action {
            Action::Edit(EditAction::Play) => self.mode = Mode::Leaving(Exit::Play),
            Action::Edit(_) => self.save_as.open(Target::File),
            _ => match formats::write(&puzzle) {
                Ok(text) => {
                    let lead = "This is the puzzle as it stands. Paste it into eggflip, or keep it in a file.".into();
                    return Next::Open(Destination::CopiedAnswer { lead, answer: text });
                }
                Err(error) => runner.tell(format!("Not copied: {error}.")),
            },
        }
        Next::Stay
    }

    /// Once the entries are complete.
    fn puzzle(&self) -> Option<Arc<Puzzle>> {
        let notebook = self.notebook.as_ref().filter(|notebook| notebook.is_complete())?;
        notebook.finished().puzzle().ok().map(Arc::new)
    }

    fn leave(&mut self, exit: Exit, runner: &mut Runner) -> Next {
        let Some(verdict) = self.notebook.as_ref().and_then(Notebook::verdict) else { return Next::Stay };
        self.mode = Mode::Entering;
        match (verdict, self.puzzle()) {
            (Verdict::Solvable | Verdict::Doubtful(..), Some(puzzle)) => {
                runner.send(Command::open(Request::Draft(puzzle, Part::Toggles)));
                if matches!(exit, Exit::Answer) {
                    return Next::OnceOpen(Action::ShowAnswer);
                }
            }
            (Verdict::Faulty(fault), Some(puzzle)) if fault.clash.is_none() => match exit {
                Exit::Answer => runner.tell("With these entries it cannot be won. `p` opens it, and shows why."),
                Exit::Play => runner.send(Command::open(Request::Draft(puzzle, Part::Toggles))),
            },
            (Verdict::AtGoal, _) => runner.tell("There is nothing to press."),
            _ => runner.tell("There is no answer until that is put right."),
        }
        Next::Stay
    }
}

impl Screen for CopyDials {
    fn name(&self) -> &'static str {
        "Copy dials"
    }

    fn title(&self, _: &Session) -> String {
        match (&self.mode, &self.notebook) {
            (Mode::Entering | Mode::Leaving(_), Some(notebook)) => words::title(&notebook.written().outline),
            _ => "Your dials".into(),
        }
    }

    fn keys(&self, _: &Session) -> Keys {
        let is_known = self.notebook.as_ref().is_some_and(|notebook| notebook.need() == Need::Nothing);
        let context = match self.mode {
            Mode::Describing => Context::List,
            Mode::Restarting(_) => Context::Question,
            Mode::Entering | Mode::Leaving(_) if is_known => self.save_as.context().unwrap_or(Context::Noted),
            Mode::Entering | Mode::Leaving(_) => Context::Noting,
        };
        context.into()
    }

    fn update(&mut self, action: Action, runner: &mut Runner) -> Next {
        if self.save_as.context().is_some()
            && let Some(puzzle) = self.puzzle()
        {
            self.save_as.update(action, &puzzle, runner);
            return Next::Stay;
        }
        match (&self.mode, action) {
            (Mode::Describing, _) => return self.describe(action, runner),
            (Mode::Restarting(outline), Action::Confirm) => {
                self.notebook = Some(Notebook::new(Record::new(outline.clone())));
                self.mode = Mode::Entering;
            }
            (Mode::Restarting(_), Action::Close) => self.mode = Mode::Describing,
            (Mode::Entering, _) => return self.enter(action, runner),
            (Mode::Leaving(_), Action::Close) => self.mode = Mode::Entering,
            (Mode::Restarting(_) | Mode::Leaving(_), _) => {}
        }
        Next::Stay
    }

    /// A puzzle opens over these entries, as it does on the screen before. Positions are taken as if they were typed.
    fn paste(&mut self, text: &str, runner: &mut Runner) -> Next {
        match (self.keys(runner).context, &mut self.notebook) {
            (Context::Text | Context::Question, _) => type_in(self, text, runner),
            (Context::Noting | Context::Noted, Some(notebook)) if notebook.takes_as_positions(text) => {
                if let Err(refusal) = notebook.write_positions(text) {
                    runner.tell(refusal);
                }
            }
            _ => return Next::Open(Destination::PastedBoard(text.into())),
        }
        Next::Stay
    }

    fn tick(&mut self, _: Instant, runner: &mut Runner) -> Next {
        let Some(notebook) = &mut self.notebook else { return Next::Stay };
        if let Some(puzzle) = self.save_as.tick(runner) {
            self.noting.saved_as(puzzle);
        }
        self.noting.tick(notebook, runner);
        if let Mode::Leaving(exit) = self.mode { self.leave(exit, runner) } else { Next::Stay }
    }

    fn is_leaving(&self) -> bool {
        matches!(self.mode, Mode::Leaving(_))
    }

    fn finish(&mut self, _: &mut Runner) {
        self.save_as.finish();
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas<'_>, area: Rect) {
        match (&self.mode, &self.form, &self.notebook) {
            (Mode::Describing | Mode::Restarting(_), Some(form), _) => form.draw(canvas, area),
            (_, _, Some(notebook)) => view::draw(notebook, canvas, area),
            _ => {}
        }
        if let Mode::Restarting(_) = self.mode {
            chrome::question(canvas, area, "Your entries do not fit these dials. Begin them afresh? `y` or `n`");
        }
        self.save_as.draw(canvas, area);
    }
}
